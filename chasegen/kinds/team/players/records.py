"""Simulated team chases, turn by turn, as plain records."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from chasegen.engine.options import Simulation
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.players.choices import Players
from chasegen.kinds.team.rules.course import OWN_SKILL, Course
from chasegen.kinds.team.rules.degrees import SUCCESS
from chasegen.kinds.team.rules.party import Deed, Party
from chasegen.kinds.team.scene import TeamScene

_AT_ONCE = 100
Turn = dict[str, Any]
_NO_ROLL: Turn = {"d20": None, "total": None, "dc": None}


def simulated_team_games(scene: TeamScene, game: TeamGame, simulation: Simulation) -> Iterator[dict[str, Any]]:
    """Plays games on other dice than the odds'. The first are the same however many are asked for."""
    course = Course(scene, game)
    players = Players(course, simulation.plain, simulation.highest)
    for first in range(0, simulation.games, _AT_ONCE):
        party = Party(course, _AT_ONCE)
        kept: list[list[Turn]] = [[] for _ in range(min(_AT_ONCE, simulation.games - first))]
        if course.schedule.is_chasing:
            was = np.full(_AT_ONCE, course.schedule.lead)
            _note(kept, party, Deed("advance", party.running(), party.place, was=was))
        players.play(party, f"simulate {first}", partial(_note, kept))
        for n, turns in enumerate(kept):
            yield {"game": first + n + 1, **ending_of(party, n), "turns": turns}


def ending_of(party: Party, game: int) -> dict[str, Any]:
    ending = {"caught": bool(party.caught[game]), "rounds": int(party.ended_in[game])}
    return ending | ({"by_lead": True} if party.by_lead[game] else {})


def _note(kept: list[list[Turn]], party: Party, deed: Deed) -> None:
    """Adds the deed to the turns of each game that is kept."""
    # A threat's advance says whether it overtook the party.
    for n in np.flatnonzero(deed.games < len(kept)).tolist() if deed.action != "overtaken" else ():
        kept[deed.games[n]].append(turn_of(party, deed, n))


def turn_of(party: Party, deed: Deed, n: int) -> Turn:
    is_theirs = deed.action in ("advance", "close-call", "boarded") or deed.trick is not None
    turn: Turn = _NO_ROLL | {"round": party.round, "action": deed.action, "points": deed.points}
    if party.course.riding and party.course.riding.boxes:
        turn |= {"ride_damage": int(party.wear[deed.games[n]]), "boarded": bool(party.is_boarded[deed.games[n]])}
    return turn | (_their_turn(party, deed, n) if is_theirs else _our_turn(party, deed, n))


def _their_turn(party: Party, deed: Deed, n: int) -> Turn:
    course, game = party.course, deed.games[n]
    step, ours = int(party.their_step[game]), party.place[game]
    turn = {"who": course.scene.against, "side": "foes", "step": step + 1}
    if deed.was is not None and deed.is_held is not None:
        turn |= {"row": int(party.their_row[game]) + 1, "held": bool(deed.is_held[n])}
        return turn | {"zone": course.zone_at(deed.was[n]), "to": course.zone_at(step)}
    if deed.was is not None:
        overtaken = {} if course.schedule.is_chasing else {"overtaken": bool(step >= course.step[ours])}
        return turn | {"zone": course.zone_at(deed.was[n]), "to": course.zone_at(step), **overtaken}
    turn |= {"zone": course.ids[deed.place[n]], "to": course.ids[ours], "points_now": int(party.points[game])}
    if deed.action == "boarded":
        return turn
    if deed.trick is None:
        return turn | {"close_call": int(party.close_calls[game])}
    if deed.who is not None:
        turn |= {"target": course.party[deed.who[n]].name, "passed": not party.has_acted[deed.who[n], game]}
    return turn | {"trick": deed.trick + 1}


def _our_turn(party: Party, deed: Deed, n: int) -> Turn:
    course, game = party.course, deed.games[n]
    zone, place = course.zones[deed.place[n]], party.place[game]
    turn: Turn = {
        "who": "the party" if deed.who is None else course.party[deed.who[n]].name,
        "side": "party",
        "zone": zone.id,
        "to": course.ids[place],
        "step": int(course.step[place]) + 1,
        "points_now": int(party.points[game]),
        "points_needed": int(party.needed(game, deed.place[n])),
    }
    if deed.action == "hinder" or deed.works is not None:
        turn |= {"row": int(party.their_row[game]) + 1, "passed": deed.works}
    if not deed.result or deed.who is None or deed.approach is None or deed.helper is None:
        return turn
    rolled = {key: int(values[n]) for key, values in vars(deed.result).items()}
    check = zone.checks[deed.approach[n]] if deed.approach[n] != OWN_SKILL else None
    more = {
        "manner": course.showdown and deed.action not in ("block", "hinder") and check and check.manner,
        "station": check and check.station,
        "blown": deed.action == "spur" and bool(party.is_flagging(deed.games, deed.who)[n]),
        "repelled": deed.has_repelled is not None and bool(deed.has_repelled[n]),
        "helped_by": course.party[deed.helper[n]].name if deed.helper[n] >= 0 else None,
        "shut": bool(party.is_way_shut[game] and course.risks_way[deed.place[n], deed.approach[n]]),
        "hindered": bool(party.is_hindered[deed.who[n], game]),
        "winded": deed.action == "dash" and bool(party.is_winded[deed.who[n], game]),
    }
    turn |= {"check": check.check if check else "another skill", "passed": rolled["degree"] >= SUCCESS}
    return turn | rolled | {key: value for key, value in more.items() if value}
