"""Simulated team chases, turn by turn, as plain records."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.players.choices import Players
from chasegen.kinds.team.rules.course import Course
from chasegen.kinds.team.rules.degrees import SUCCESS
from chasegen.kinds.team.rules.party import Deed, Party
from chasegen.kinds.team.rules.pursuit import Pursuit
from chasegen.kinds.team.scene import TeamScene
from chasegen.zonemap.graph import stages

_AT_ONCE = 100
Turn = dict[str, Any]
_NO_ROLL: Turn = {"d20": None, "total": None, "dc": None}


def simulated_team_games(scene: TeamScene, game: TeamGame, games: int, is_plain: bool) -> Iterator[dict[str, Any]]:
    """Plays games on other dice than the odds'. The first are the same however many are asked for."""
    course = Course(scene, game)
    players, pursuit = Players(course, is_plain), Pursuit(scene)
    for first in range(0, games, _AT_ONCE):
        kept: list[list[Turn]] = [[] for _ in range(min(_AT_ONCE, games - first))]
        players.play(party := Party(course, _AT_ONCE), f"simulate {first}", watch=partial(_note, kept))
        endings = pursuit.standing(party)
        for n, turns in enumerate(kept):
            caught, rounds = bool(endings.caught[n]), int(endings.rounds[n])
            told = _with_other_side(turns, pursuit, rounds, endings.overtaken[n].tolist())
            how = {"by_lead": True} if endings.by_lead[n] else {}
            yield {"game": first + n + 1, "caught": caught, "rounds": rounds, **how, "turns": list(told)}


def _with_other_side(turns: list[Turn], pursuit: Pursuit, rounds: int, overtaken: list[bool]) -> Iterator[Turn]:
    """The party's turns with the other side's moves among them, up to the one that ends the chase."""
    is_chasing = pursuit.scene.against == "quarry"
    zone_at = {step: zone for zone, step in sorted(stages(pursuit.scene.zones).items(), reverse=True)}
    was = int(pursuit.step_in(np.array([0]))[0])
    for number, step in enumerate(pursuit.step_in(np.arange(1, rounds + 1)).tolist(), 1):
        theirs = {"round": number, "who": pursuit.scene.against, "side": "foes", "action": "advance", "step": step + 1}
        theirs |= _NO_ROLL | {"zone": zone_at.get(was), "to": zone_at.get(step), "points": 0}
        was = step
        if is_chasing:
            yield theirs
        if is_chasing and step >= pursuit.length:
            return
        for turn in (each for each in turns if each["round"] == number):
            yield turn
            if turn["step"] > (step if is_chasing else pursuit.length):
                return
        if not is_chasing and pursuit.scene.against != "clock":
            yield theirs | {"overtaken": overtaken[number - 1]}


def _note(kept: list[list[Turn]], party: Party, deed: Deed) -> None:
    """Adds the deed to the turns of each game that is kept."""
    for n in np.flatnonzero(deed.games < len(kept)).tolist():
        kept[deed.games[n]].append(turn_of(party, deed, n))


def turn_of(party: Party, deed: Deed, n: int) -> Turn:
    course, game = party.course, deed.games[n]
    zone, place = course.zones[deed.place[n]], party.place[game]
    turn: Turn = _NO_ROLL | {
        "round": party.round - (deed.who is None),
        "who": "the party" if deed.who is None else course.party[deed.who[n]].name,
        "side": "party",
        "action": deed.action,
        "zone": zone.id,
        "to": course.ids[place],
        "step": int(course.step[place]) + 1,
        "points": {"spell": party.rules.spell.points, "pass": party.rules.passing}.get(deed.action, 0),
        "points_now": int(party.points[game]),
    }
    if not deed.result or deed.who is None or deed.approach is None or deed.helper is None:
        return turn
    rolled = {key: int(values[n]) for key, values in vars(deed.result).items()}
    more = {
        "helped_by": course.party[deed.helper[n]].name if deed.helper[n] >= 0 else None,
        "hindered": bool(party.is_hindered[deed.who[n], game]),
        "winded": deed.action == "dash" and bool(party.is_winded[deed.who[n], game]),
    }
    check = {"check": zone.checks[deed.approach[n]].check, "passed": rolled["degree"] >= SUCCESS}
    return turn | check | rolled | {key: value for key, value in more.items() if value}
