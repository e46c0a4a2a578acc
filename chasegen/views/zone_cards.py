"""The cards of a zone chase or a deck."""

from __future__ import annotations

import math
from dataclasses import replace

from chasegen.core.data import View, view_of
from chasegen.core.errors import KeyPath
from chasegen.core.words import title
from chasegen.files.built_in import built_in_data
from chasegen.model.approaches import COMMON, UNCOMMON, vocabulary
from chasegen.model.cast import Participant, Speeds
from chasegen.model.game import Game
from chasegen.model.map_rules import COVERS, DEFAULT_APL, DEFAULT_SPEED, LONG_WAY_TURNS, MAX_APL
from chasegen.model.route import zone_turns_to_go, zones_to_go
from chasegen.model.zones import Deck, Zone, ZoneScene
from chasegen.play.runners import entrants
from chasegen.views.cast_cards import cast_cards
from chasegen.views.house_cards import tactics_card, threat_cards
from chasegen.views.pages import Card, reference_card
from chasegen.views.pawns import pawn_cards
from chasegen.views.zones import (
    long_way_view,
    outline_of,
    paces_in_sprint_dc,
    sprint_track,
    with_exits_weighed,
    zone_view,
)

_BLANKS = ("standard", "standard", "complex", "dead-sprint")
_PILES = dict(zip(COVERS, "ABCDE", strict=True))
_LONGEST_ROLLED_SPRINT = 10 * DEFAULT_SPEED
_BOXES_IN_A_ROW = 10
_LOOK_UP_SPEEDS = range(20, 61, 5)
# At its tightest a card holds this many lines, of about this many characters.
_CARD_LINES, _LINE_LENGTH = 27, 44
# About how many of them each part takes, before the GM's own words.
_CHECK_LINES, _FALL_LINES, _NOTE_LINES, _TRAP_LINES, _SPRINT_LINES = 2.7, 2, 1.6, 3.6, 18


def scene_cards(scene: ZoneScene, game: Game) -> list[Card]:
    cards = []
    to_go, turns = (zones_to_go(scene.zones), zone_turns_to_go(scene)) if scene.tactics else ({}, {})
    for index, zone in enumerate(scene.zones):
        card = _zone_card(zone, scene.speed, game, any_level=False, dealt=False)
        routes = [{"to": to, "fliers_only": scene.by_id[to].fly_or_burrow} for to in zone.side_routes]
        content: View = card.content | {"side_routes": routes, "outline": outline_of(zone, scene.environment_of(zone))}
        if scene.tactics:
            content["zone"] = with_exits_weighed(content["zone"], scene, to_go, turns)
            card = replace(card, kicker=f"{card.kicker} · {to_go[zone.id]} to go")
        card = replace(card, content=content, look=scene.environment_of(zone), path=("zones", index))
        cards += _run_on(card, zone)
    cards += _table_cards(scene.speed, game)
    if scene.tactics:
        cards.append(tactics_card(has_foes=not scene.threat))
    runners = (
        (f"Player {n}" if each.typical and each.side == "party" else each.who.name, each.side)
        for n, each in enumerate(sorted(entrants(scene, game), key=lambda each: each.side != "party"), 1)
    )
    return [*cards, *threat_cards(scene, game), *cast_cards(scene, game), *pawn_cards(runners)]


def deck_cards(deck: Deck, game: Game) -> list[Card]:
    cards = []
    for zone in deck.zones:
        card = _zone_card(zone, deck.speed, game, any_level=deck.apl is None, dealt=True)
        card = replace(card, content=card.content | {"outline": outline_of(zone, card.look)})
        kicker = f"{card.kicker} · No. {zone.id}"
        cards += _run_on(replace(card, kicker=kicker, badge=_PILES[zone.cover], back=title(zone.cover)), zone)
    cards.append(
        reference_card(
            "dealing",
            "Dealing a Chase",
            "For the GM",
            fair=built_in_data("dealing.yaml"),
            piles=_PILES,
            cover_d6=deck.cover_d6,
        )
    )
    cards.append(_writing_card(deck.apl, game))
    if deck.apl is None:
        cards.append(_look_up_card(game))
        cards.append(reference_card("traps", "Traps at Any Level", "Look-up", traps=game.reference()["traps"]))
    cards += _table_cards(deck.speed, game)
    for style in _BLANKS:
        track = sprint_track(_LONGEST_ROLLED_SPRINT, game)
        content = view_of(style=style, covers=game.reference()["covers"], track=track, check=game.SPRINT_CHECK)
        look = deck.environment.split(",")[0]
        cards.append(Card("blank", "", title(style), "cards/blank.html", content, style=style, look=look, fit=1))
    return cards


def _zone_card(zone: Zone, speed: int | None, game: Game, any_level: bool, dealt: bool) -> Card:
    marks = {"Start": zone.start, "Finish": zone.finish, "Hidden": zone.hidden}
    track = sprint_track(zone.range if speed else _LONGEST_ROLLED_SPRINT, game) if zone.is_sprint else []
    view = zone_view(zone, speed, game, any_level)
    return Card(
        key=str(zone.id),
        name=zone.name,
        kicker=" · ".join([title(zone.type), *(mark for mark, present in marks.items() if present)]),
        template="cards/sprint.html" if zone.is_sprint else "cards/zone.html",
        content=view_of(zone=view, dealt=dealt, speed=speed, track=track, side_routes=[], runs_on=False),
        badge=str(zone.id),
        style=zone.type,
        look=zone.environment or "",
        fit=(1 if len(track) <= _BOXES_IN_A_ROW else 2) if zone.is_sprint else None,
        back=str(zone.id),
        texts=own_words(zone),
    )


def _run_on(card: Card, zone: Zone) -> list[Card]:
    """The card, or where it cannot hold the zone's consequences too, a second one for those."""
    notes = [zone.complication, zone.setback, zone.timed, zone.moves, zone.side_routes, zone.fly_or_burrow]
    if not any(notes):
        return [card]
    lines = sum(math.ceil(len(text) / _LINE_LENGTH) for text in card.texts.values())
    lines += sum(check["onward"] is not None for check in card.content["zone"]["checks"])
    lines += sum(len(check.then) // 2 + 1 for check in zone.checks if check.then)
    parts = {
        _SPRINT_LINES if zone.is_sprint else _CHECK_LINES: len(zone.checks),
        _FALL_LINES: sum(check["fall"] is not None for check in card.content["zone"]["checks"]),
        _NOTE_LINES: sum(map(bool, notes)),
        _TRAP_LINES: bool(zone.trap),
    }
    if lines + sum(each * count for each, count in parts.items()) <= _CARD_LINES:
        return [card]
    first = {path: text for path, text in card.texts.items() if path[0] in ("text", "checks")}
    rest = {path: text for path, text in card.texts.items() if path not in first}
    return [
        replace(card, content=card.content | {"runs_on": True}, texts=first),
        replace(card, kicker="Continued", template="cards/consequences.html", texts=rest, fit=0),
    ]


def own_words(zone: Zone) -> dict[KeyPath, str]:
    texts: dict[KeyPath, str] = {("text",): zone.text, ("moving",): zone.moving}
    texts |= {("checks", index, "text"): check.text for index, check in enumerate(zone.checks)}
    parts = {"complication": zone.complication, "setback": zone.setback, "timed": zone.timed}
    return texts | {(key, "text"): part.text for key, part in parts.items() if part}


def _table_cards(speed: int | None, game: Game) -> list[Card]:
    long_way = long_way_view(speed, game)
    example = game.movement(Participant(name="Example", speed=Speeds(land=DEFAULT_SPEED))).rates
    pace = game.movement_modifier(speed) if speed else None
    kicker = "Dead Sprint · House rule"
    rules = view_of(pace=pace, turns=LONG_WAY_TURNS, example=example, run_multiplier=game.reference()["run_multiplier"])
    return [
        Card("long-way", "The Long Way Round", kicker, "cards/long-way.html", long_way, "L", "dead-sprint", fit=1),
        Card("rules", "Running a Chase", "For the players", "cards/rules.html", rules, fit=1),
    ]


def _writing_card(apl: int | None, game: Game) -> Card:
    bands = {rarity: [(apl or 0) + end for end in band] for rarity, band in game.reference()["dc_bands"].items()}
    lists = {rarity: vocabulary()[rarity] for rarity in (COMMON, UNCOMMON)}
    return reference_card("checks", "Writing a Zone", "For the GM", bands=bands, lists=lists, apl=apl, gap=game.DC_GAP)


def _look_up_card(game: Game) -> Card:
    def dcs(apl: int) -> list[int]:
        return sorted({*game.book_dcs("complex", apl), *game.book_dcs("standard", apl)})

    ranges = 3
    example = {
        "apl": DEFAULT_APL,
        "speed": DEFAULT_SPEED,
        "over_apl": game.book_dcs("standard", 0)[0],
        "dc": game.final_dc(game.book_dcs("standard", DEFAULT_APL)[0], DEFAULT_SPEED),
        "paces": paces_in_sprint_dc(ranges),
        "sprint_dc": game.sprint_dc(ranges * DEFAULT_SPEED, DEFAULT_SPEED),
    }
    return reference_card(
        "look-up",
        "DCs at Any Level",
        "Look-up",
        over_apl=dcs(0),
        levels=[(apl, dcs(apl)) for apl in range(1, MAX_APL + 1)],
        paces={speed: game.movement_modifier(speed) for speed in _LOOK_UP_SPEEDS},
        example=example,
    )
