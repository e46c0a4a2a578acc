"""The cards of a team chase or deck."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from chasegen.core.data import View, view_of
from chasegen.files.built_in import built_in_data
from chasegen.games.team.game import TeamGame
from chasegen.model.cast import Cast, Participant
from chasegen.model.zones import Deck, Zone, ZoneScene
from chasegen.views.cast_cards import rank_of
from chasegen.views.house_cards import threat_cards
from chasegen.views.pages import Card
from chasegen.views.pawns import pawn_cards
from chasegen.views.team import game_view, obstacle_view, obstacle_views, other_side_view
from chasegen.views.zone_cards import own_words
from chasegen.views.zones import outline_of

_ROWS_ON_A_CARD, _TOTALS_ON_A_CARD, _TOTALS_ABOVE_A_NOTE = 10, 26, 22
_OTHER_SIDES = {"quarry": "The Quarry", "pursuers": "The Pursuers", "clock": "The Clock"}


def team_scene_cards(scene: ZoneScene, game: TeamGame) -> list[Card]:
    cards, other = [], other_side_view(scene, game)
    for index, (zone, view) in enumerate(zip(scene.zones, obstacle_views(scene, game), strict=True)):
        card = _obstacle_card(zone, view, game, scene.environment_of(zone))
        kicker = " · ".join([card.kicker, f"Step {view['step']} of {other['length']}", *["Hidden"] * zone.hidden])
        cards.append(replace(card, kicker=kicker, path=("zones", index)))
    cards.append(_rules_card(game))
    if scene.threat:
        cards += threat_cards(scene, game)
    else:
        content = view_of(other=other, game=game_view(game), rows=_ROWS_ON_A_CARD)
        name = _OTHER_SIDES[other["against"]]
        cards.append(
            Card(other["against"], name, "The other side", "team/other-side.html", content, "!", "cast", "foes")
        )
    for index, who in enumerate(scene.cast.party if scene.cast else ()):
        cards += [replace(card, path=("cast", "party", index)) for card in _character_cards(who, scene, game)]
    cast = scene.cast or Cast()
    others = [who.name for who in cast.foes] or [scene.threat.name if scene.threat else other["against"].title()]
    runners = [(name, "party") for name in ("The party", *(who.name for who in cast.party))]
    return [*cards, *pawn_cards([*runners, *((name, "foes") for name in others if not scene.clock)])]


def team_deck_cards(deck: Deck, game: TeamGame) -> list[Card]:
    """A deck does not know the party's size, so its dealing card has the points."""
    cards = []
    for zone in deck.zones:
        view = obstacle_view(zone, game, points=None, onward={}, last_round=None)
        card = _obstacle_card(zone, view, game, zone.environment or "")
        cards.append(replace(card, kicker=f"{card.kicker} · Level {deck.apl}", back="Obstacle"))
    fair = built_in_data("dealing.yaml")
    points = {
        side: {size: divmod(total, fair["cards"]) for size, total in row.items()}
        for side, row in fair[game.key].items()
    }
    content = view_of(
        points=points, cards=fair["cards"], lead=fair["team_lead"], rules=game.rules, is_fitted=bool(deck.difficulty)
    )
    dealing = Card("dealing", "Dealing a Chase", "For the GM", "team/dealing.html", content, fit=1)
    return [*cards, _rules_card(game), dealing]


def _obstacle_card(zone: Zone, view: View, game: TeamGame, look: str) -> Card:
    return Card(
        key=str(zone.id),
        name=zone.name,
        kicker=view["kind"],
        template="team/obstacle.html",
        content=view_of(zone=view, game=game_view(game), outline=outline_of(zone, look)),
        badge=str(zone.id),
        style=zone.type,
        look=look,
        fit=2 if zone.complication or len(zone.exits) > 1 else 1,
        back=str(zone.id),
        texts=own_words(zone),
    )


def _rules_card(game: TeamGame) -> Card:
    kicker = f"For the players · Compatible with {game.name}"
    return Card("rules", "Running a Chase", kicker, f"team/rules-{game.key}.html", view_of(game=game_view(game)), fit=1)


def _character_cards(who: Participant, scene: ZoneScene, game: TeamGame) -> Iterator[Card]:
    names = {check.check for zone in scene.zones for check in zone.checks}
    names |= {*game.rules["shrug_off"]} if any(zone.complication for zone in scene.zones) else set()
    names |= {game.rules["dash"]["save"]} if "dash" in game.rules else set()
    totals = [(name, game.standing_total(who, name)) for name in sorted(names)]
    content = view_of(
        game=game_view(game),
        speeds=game.speeds(who),
        speed_bonus=game.speed_bonus(who),
        at_disadvantage=game.checks_at_disadvantage(who),
        bulwark=game.save_against_damage(who, game.rules["dodge"]) if game.has_bulwark(who) else None,
        spells=game.spells_of(who),
        spell_names=[spell.name for spell in who.all_spells],
    )
    most = _TOTALS_ABOVE_A_NOTE if game.checks_at_disadvantage(who) or game.has_bulwark(who) else _TOTALS_ON_A_CARD
    for first in range(0, len(totals), most):
        page = content | view_of(totals=totals[first : first + most], first=not first)
        kicker = "Continued" if first else rank_of(who)
        yield Card(who.name, who.name, kicker, "team/character.html", page, who.name[0].upper(), "cast", "party")
