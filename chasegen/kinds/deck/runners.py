"""A deck for Pathfinder 1e."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from chasegen.core.data import View, view_of
from chasegen.core.dice import Dice
from chasegen.core.errors import bad_option
from chasegen.core.words import title
from chasegen.engine.chase import Inputs, Roller
from chasegen.engine.options import USUAL_DIFFICULTY
from chasegen.engine.origin import stamped
from chasegen.engine.pages import Card, reference_card
from chasegen.files.built_in import built_in_data
from chasegen.files.validation import validated_options
from chasegen.games.approaches import COMMON, UNCOMMON, vocabulary
from chasegen.games.cast import Cast
from chasegen.games.game import DEFAULT_LEVEL, DEFAULT_SPEED, TOP_LEVEL
from chasegen.games.pf1.checks import CHECK_TABLE, SPRINT_CHECK, rule_for
from chasegen.games.pf1.game import typical_side
from chasegen.games.pf1.rules import COVER_RULES, DC_GAP, book_dcs, final_dc, movement_modifier, sprint_dc
from chasegen.kinds.deck.chase import DeckChase
from chasegen.kinds.deck.rolling import deck_keys, deck_sites, settled, taste_of
from chasegen.kinds.deck.scene import DeckOptions, RunnerDeck
from chasegen.kinds.runners.fitting.new_chase import deck_fitter
from chasegen.kinds.runners.rolling.furnishing import furnished
from chasegen.kinds.runners.rolling.staging import mannered, usual_numbers
from chasegen.kinds.runners.rules.entrants import speed_of
from chasegen.kinds.runners.rules.traps import TRAPS
from chasegen.kinds.runners.scene import SHOWDOWN_RULES, RunnerShowdown, RunnerZone
from chasegen.kinds.runners.views.cards import LONGEST_ROLLED_SPRINT, run_on, table_cards, zone_card
from chasegen.kinds.runners.views.showdown import showdown_cards
from chasegen.kinds.runners.views.zones import paces_in_sprint_dc, sprint_track
from chasegen.packs.map_rules import COVERS
from chasegen.packs.rides import BLANK_RIDERS
from chasegen.packs.tables import Tables
from chasegen.packs.taste import Taste
from chasegen.zonemap.sites import Site
from chasegen.zonemap.staging import tempting
from chasegen.zonemap.views.route import outline_of

_BLANKS = ("standard", "standard", "complex", "dead-sprint")
_PILES = dict(zip(COVERS, "ABCDE", strict=True))
_LOOK_UP_SPEEDS = range(20, 61, 5)
_DEALING, _DEALT = built_in_data("deck/dealing.yaml"), SHOWDOWN_RULES["dealt"]
_LONGEST_SPRINT = SHOWDOWN_RULES["sprints"]["longest"]


class RunnerDeckChase(DeckChase[RunnerDeck]):
    @classmethod
    def roller(cls, given: Mapping[str, Any], inputs: Inputs) -> Roller:
        options, tables = settled(validated_options(DeckOptions, given).with_one_level(), inputs)
        apl, chooser = options.level, None
        usual_speed = speed_of(Cast(), options.ride)
        speed = options.speed or (usual_speed if apl else None)
        if not apl and options.difficulty not in (None, "book"):
            remedy = "Add $level, or leave $difficulty out."
            raise bad_option("A deck can only be fitted to a level.", remedy, "level", "difficulty")
        if apl and options.difficulty != "book":
            difficulty = options.difficulty or USUAL_DIFFICULTY
            options, chooser = options.but(difficulty=difficulty), deck_fitter(apl, speed or DEFAULT_SPEED, difficulty)

        def zone_at(site: Site) -> RunnerZone:
            site.place.ranges = min(site.place.ranges, _LONGEST_SPRINT) if chooser else site.place.ranges
            zone = furnished(site, apl or 1, speed or 1)
            return zone if apl else _at_any_level(zone)

        def roll(seed: str) -> RunnerDeckChase:
            zones = tuple(map(zone_at, deck_sites(seed, options, tables, chooser)))
            deck = RunnerDeck(**deck_keys(seed, options, tables), apl=apl, speed=speed, zones=zones)
            deck = _staged(deck, tables, taste_of(options)) if chooser else deck
            return cls(stamped(deck, options.but(speed=speed, level=None, apl=apl)))

        return Roller(roll)

    def cards(self) -> list[Card]:
        deck, cards = self.scene, []
        for zone in deck.zones:
            card = zone_card(
                zone,
                deck.speed,
                any_level=deck.apl is None,
                dealt=True,
                has_showdown=bool(deck.difficulty),
                ride=deck.ride,
            )
            card = replace(card, content=card.content | {"outline": outline_of(zone, card.look)})
            kicker = f"{card.kicker} · No. {zone.id}"
            cards += run_on(replace(card, kicker=kicker, badge=_PILES[zone.cover], back=title(zone.cover)), zone)
        showdowns = [_showdown(side, deck.ride) for side in ("foes", "party") if deck.difficulty]
        fair = _DEALING | ({"runners_lead": dealt_leads(deck.ride)} if showdowns else {})
        dealing = view_of(fair=fair, piles=_PILES, cover_d6=deck.cover_d6, has_showdown=bool(showdowns))
        cards.append(reference_card("deck/dealing.html", "Dealing a Chase", "For the GM", **dealing))
        cards.append(_writing_card(deck.apl, deck.ride))
        if deck.apl is None:
            cards.append(_look_up_card(speed_of(Cast(), deck.ride)))
            cards.append(reference_card("deck/traps.html", "Traps at Any Level", "Look-up", traps=TRAPS["by_cr"]))
        cards += [card for each in showdowns for card in showdown_cards(each, deck.environment.split(",")[0])]
        either_way = showdowns[0] | {"blown_fleeing": showdowns[1]["blown"]} if showdowns else None
        cards += table_cards(deck.speed, either_way, deck.ride, [""] * BLANK_RIDERS)
        for style in _BLANKS:
            track = sprint_track(LONGEST_ROLLED_SPRINT)
            content = view_of(style=style, covers=COVER_RULES, track=track, check=SPRINT_CHECK)
            look = deck.environment.split(",")[0]
            cards.append(Card("blank", "", title(style), "deck/blank.html", content, style=style, look=look, fit=1))
        return cards

    def summary(self) -> Iterator[str]:
        yield from self._summary(f"APL {self.scene.apl}" if self.scene.apl else "any level")
        piles = Counter(zone.cover for zone in self.scene.zones)
        yield "Piles: " + ", ".join(f"{title(cover)} {cards}" for cover, cards in piles.items())


def dealt_leads(ride: str | None) -> dict[str, int]:
    return dict((_DEALT["on_horseback"] if ride else _DEALT)["lead"])


def dealt_showdown(fleeing: str, ride: str | None = None) -> RunnerShowdown:
    """The showdown of any chase that is dealt from a fitted deck."""
    riding = {"raise_dc": _DEALT["on_horseback"]["raise_dc"][fleeing]} if ride else {}
    return RunnerShowdown.model_validate(usual_numbers(fleeing, ride) | _DEALT["showdowns"][fleeing] | riding)


def _showdown(fleeing: str, ride: str | None) -> View:
    flees = fleeing == "party"
    about_it = {
        "who": "the pursuer" if flees else "the quarry",
        "flees": flees,
        "enters": dealt_leads(ride)[fleeing] * flees,
    }
    showdown = dealt_showdown(fleeing, ride)
    unknown = view_of(cards=[], first=[], checks=[], is_threat=False, is_several=False, sidekicks=0)
    return view_of(showdown, **about_it, **unknown, has_sprints=True, is_ridden=bool(ride))


def _staged(deck: RunnerDeck, tables: Tables, taste: Taste) -> RunnerDeck:
    """The deck with manners and temptations."""
    assert deck.apl and deck.speed
    party, used = typical_side("party", deck.apl, deck.speed), Counter[str | None]()
    zones = [mannered(zone, party, deck.speed, used) for zone in deck.zones]
    # A Dead Sprint's card has no room for one.
    roomy, dice = [zone for zone in zones if not zone.is_sprint], Dice(deck.seed, "temptations")
    changed = {zone.id: zone for zone in tempting(roomy, dice, tables, taste, deck.environment.split(",")[0])}
    return deck.but(zones=[changed.get(zone.id, zone) for zone in zones])


def _at_any_level(zone: RunnerZone) -> RunnerZone:
    """The zone of APL 1 with DCs that count from 0, and no numbers for its trap, which the look-up card has."""
    checks = [check.but(base_dc=check.base_dc and check.base_dc - 1) for check in zone.checks]
    if not (trap := zone.trap):
        return zone.but(checks=checks)
    # A 0 only says whether the trap is dodged or strikes.
    kind = {"reflex_dc": 0} if trap.reflex_dc else {"attack": 0}
    return zone.but(
        checks=checks, complication={"kind": "trap", "name": trap.name, "damage_type": trap.damage_type} | kind
    )


def _writing_card(apl: int | None, ride: str | None) -> Card:
    bands = {rarity: [(apl or 0) + end for end in band] for rarity, band in CHECK_TABLE["dc_bands"].items()}
    lists = {
        rarity: [name for name in vocabulary()[rarity] if not ride or rule_for(name).suits_a_rider]
        for rarity in (COMMON, UNCOMMON)
    }
    return reference_card(
        "deck/checks.html", "Writing a Zone", "For the GM", bands=bands, lists=lists, apl=apl, gap=DC_GAP
    )


def _look_up_card(speed: int) -> Card:
    def dcs(apl: int) -> list[int]:
        return sorted({*book_dcs("complex", apl), *book_dcs("standard", apl)})

    ranges = 3
    example = {
        "apl": DEFAULT_LEVEL,
        "speed": speed,
        "over_apl": book_dcs("standard", 0)[0],
        "dc": final_dc(book_dcs("standard", DEFAULT_LEVEL)[0], speed),
        "paces": paces_in_sprint_dc(ranges),
        "sprint_dc": sprint_dc(ranges * speed, speed),
    }
    return reference_card(
        "deck/look-up.html",
        "DCs at Any Level",
        "Look-up",
        over_apl=dcs(0),
        levels=[(apl, dcs(apl)) for apl in range(1, TOP_LEVEL + 1)],
        paces={speed: movement_modifier(speed) for speed in _LOOK_UP_SPEEDS},
        example=example,
    )
