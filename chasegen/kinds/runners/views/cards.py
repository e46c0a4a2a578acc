"""The cards of a chase."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

from chasegen.core.data import View, view_of
from chasegen.core.words import title
from chasegen.engine.pages import Card, reference_card
from chasegen.games.cast import Participant, Speeds
from chasegen.games.game import DEFAULT_SPEED
from chasegen.games.getting_about import on_horseback
from chasegen.games.pf1.game import PF1
from chasegen.games.pf1.rates import movement
from chasegen.games.pf1.rules import RULES, movement_modifier
from chasegen.kinds.runners.rules.entrants import entrants
from chasegen.kinds.runners.rules.moves import rule_text, tactics_on_offer
from chasegen.kinds.runners.rules.route import turns_in, zone_turns_to_go
from chasegen.kinds.runners.scene import RunnerScene, RunnerZone
from chasegen.kinds.runners.views.cast_cards import cast_cards
from chasegen.kinds.runners.views.showdown import (
    choices_card,
    horses_cards,
    showdown_cards,
    showdown_of,
    without_its_dcs,
)
from chasegen.kinds.runners.views.zones import long_way_view, sprint_track, threat_of, with_exits_weighed, zone_view
from chasegen.packs.map_rules import LONG_WAY_TURNS
from chasegen.zonemap.graph import zones_to_go
from chasegen.zonemap.views.climax import fork_views
from chasegen.zonemap.views.pawns import other_side, pawn_cards, pawn_of, typical_pawn
from chasegen.zonemap.views.route import outline_of
from chasegen.zonemap.views.threat import threat_cards

LONGEST_ROLLED_SPRINT = 10 * DEFAULT_SPEED
_BOXES_IN_A_ROW = 10
# At its tightest a card holds this many lines, of about this many characters.
_CARD_LINES, _LINE_LENGTH = 27, 44
# About how many of them each part takes, before the GM's own words.
_CHECK_LINES, _FALL_LINES, _NOTE_LINES, _TRAP_LINES, _SPRINT_LINES = 2.7, 2, 1.6, 3.6, 18


def scene_cards(scene: RunnerScene) -> list[Card]:
    cards, running = [], entrants(scene)
    to_go, turns = (zones_to_go(scene.zones), zone_turns_to_go(scene)) if scene.tactics or scene.showdown else ({}, {})
    showdown, forks = showdown_of(scene), _forks(scene)
    for index, zone in enumerate(map(scene.as_read, scene.zones)):
        card = zone_card(zone, scene.speed, any_level=False, dealt=False, has_showdown=bool(showdown), ride=scene.ride)
        routes = [{"to": to, "fliers_only": scene.by_id[to].fly_or_burrow} for to in zone.side_routes]
        content: View = card.content | {"side_routes": routes, "outline": outline_of(zone, scene.environment_of(zone))}
        if scene.has_tactics:
            content["zone"] = with_exits_weighed(content["zone"], scene, to_go, turns)
        if to_go:
            content["ways"] = [] if zone.moves else forks.get(zone.id, [])
            card = replace(card, kicker=f"{card.kicker} · {to_go[zone.id]} to go")
        card = replace(card, content=content, look=scene.environment_of(zone), path=("zones", index))
        cards += run_on(card, zone)
    if showdown:
        cards += showdown_cards(showdown, scene.environment_of(scene.zones[-1]))
    riders = ["" if each.typical else each.who.name for each in running if each.side == "party"]
    cards += table_cards(scene.speed, showdown and without_its_dcs(showdown), scene.ride, riders)
    if scene.has_tactics:
        cards.append(tactics_card(has_foes=not scene.threat))
    party = (each for each in running if each.side == "party")
    pawns = [
        typical_pawn(each.who, n, scene) if each.typical else pawn_of(each.who, "party", scene)
        for n, each in enumerate(party, 1)
    ]
    pawns += other_side(scene, next((each.who.name for each in running if each.side == "foes"), None))
    return [*cards, *_threat_cards(scene), *cast_cards(scene, running), *pawn_cards(pawns, scene)]


def _forks(scene: RunnerScene) -> dict[int, list[View]]:
    turns = {zone.id: turns_in(zone.range / scene.speed, bool(zone.complication)) for zone in scene.zones}
    return fork_views(scene, turns) if scene.showdown else {}


def _threat_cards(scene: RunnerScene) -> list[Card]:
    cards = threat_cards(threat_of(scene))
    return [replace(cards[0], template="runners/threat.html"), *cards[1:]] if cards and scene.showdown else cards


def zone_card(
    zone: RunnerZone, speed: int | None, any_level: bool, dealt: bool, has_showdown: bool, ride: str | None
) -> Card:
    marks = {"Start": zone.start, "Finish": zone.finish, "Hidden": zone.hidden}
    track = sprint_track(zone.range if speed else LONGEST_ROLLED_SPRINT) if zone.is_sprint else []
    view = zone_view(zone, speed, any_level, has_showdown)
    return Card(
        key=str(zone.id),
        name=zone.name,
        kicker=" · ".join([title(zone.type), *(mark for mark, present in marks.items() if present)]),
        template="runners/sprint.html" if zone.is_sprint else "runners/zone.html",
        content=view_of(
            zone=view, dealt=dealt, speed=speed, track=track, side_routes=[], ways=[], runs_on=False, ride=ride
        ),
        badge=str(zone.id),
        style=zone.type,
        look=zone.environment or "",
        fit=(1 if len(track) <= _BOXES_IN_A_ROW else 2) if zone.is_sprint else None,
        back=str(zone.id),
        texts=zone.own_words,
    )


def run_on(card: Card, zone: RunnerZone) -> list[Card]:
    """The card, or where it cannot hold the zone's consequences too, a second one for those."""
    notes = [zone.complication, zone.setback, zone.timed, zone.moves, zone.side_routes, zone.fly_or_burrow]
    notes += [card.content["zone"]["temptation"], card.content["ways"]]
    if not any(notes):
        return [card]
    lines = sum(math.ceil(len(text) / _LINE_LENGTH) for text in card.texts.values())
    lines += sum(check["onward"] is not None for check in card.content["zone"]["checks"])
    lines += len(card.content["ways"])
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
        replace(card, kicker="Continued", template="runners/consequences.html", texts=rest, fit=0),
    ]


def tactics_card(has_foes: bool) -> Card:
    tactics = [
        view_of(name=tactic["name"], rule=rule_text(tactic), uses=tactic.get("uses"))
        for tactic in tactics_on_offer(has_foes).values()
    ]
    return reference_card("runners/tactics.html", "Tactics", "For the players · House rules", tactics=tactics)


def table_cards(speed: int | None, showdown: View | None, ride: str | None, riders: Sequence[str]) -> list[Card]:
    long_way = long_way_view(speed) | {"ride": ride}
    someone = Participant(name="Example", speed=Speeds(land=DEFAULT_SPEED))
    gets_about = movement(on_horseback(someone, PF1) if ride else someone)
    example = gets_about.rates
    pace = movement_modifier(speed) if speed else None
    kicker = "Dead Sprint · House rule"
    rules = view_of(pace=pace, turns=LONG_WAY_TURNS, example=example, run_multiplier=RULES["movement"]["run"])
    rules |= view_of(horse=gets_about.sprints[0] if ride else None)
    rules_card = Card(
        "rules", "Running a Chase", "For the players", "runners/rules.html", rules | {"showdown": showdown}, fit=1
    )
    if showdown:
        return [rules_card, choices_card(showdown), *horses_cards(showdown, riders)]
    return [
        Card("long-way", "The Long Way Round", kicker, "runners/long-way.html", long_way, "L", "dead-sprint", fit=1),
        rules_card,
    ]
