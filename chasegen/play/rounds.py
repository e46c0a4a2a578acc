"""Between rounds: timed events, a threat's advance, and who has been caught."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chasegen.model.game import Hazards
from chasegen.model.zones import ZoneScene
from chasegen.play.batches import Flags, Ints, damage_rolled, games_where
from chasegen.play.chances import catchers, is_down, is_running
from chasegen.play.course import OUT, Course
from chasegen.play.moves import HOUSE_RULES
from chasegen.play.state import Changes, State
from chasegen.play.turns import arrive, note_visit, spots_trap
from chasegen.play.ways import Runner


def with_traps_spotted(course: Course, state: State, d20s: Ints) -> State:
    """As the chase opens, everyone may spot a trap in the zone where they begin. The d20s are by runner and game."""
    everyone = np.arange(len(state.place))[:, None]
    return replace(state, sees_trap=spots_trap(course, everyone, state.place, d20s))


def begin_round(runners: Sequence[Runner], state: State) -> State:
    party = next(runner.side for runner in runners if runner.in_party)
    leader_to_go = runners[0].course.to_go[state.place[party]].min(axis=0)
    return replace(state, round=state.round + 1, leader_to_go=leader_to_go)


def with_events(runners: Sequence[Runner], state: State) -> State:
    """Events set in by the clock or by the number of visitors, and then move whoever is in their zone."""
    course, changes = runners[0].course, Changes(state)
    if not course.has_events:
        return state
    every_game = np.arange(state.games)
    running = [(runner, games_where(is_running(runner, state))) for runner in runners]
    for runner, games in running:
        note_visit(changes, course, runner.index, games)
    for zone, deadline in course.deadlines.items():
        if state.round == deadline:
            changes.set("event_set_in", (zone, every_game), True)
    for visitors, (zone, crowd) in zip(changes.now("visitors"), course.crowds.items(), strict=True):
        count = sum(visitors >> runner.index & 1 for runner in runners)
        changes.set("event_set_in", (zone, every_game), count >= crowd)
    for runner, games in running:
        sweep_along(changes, runner, games)
    return changes.state()


def sweep_along(changes: Changes, runner: Runner, games: Ints) -> None:
    course, place = runner.course, changes.now("place")[runner.index, games]
    swept = (course.event_sends[place] != OUT) & changes.now("event_set_in")[course.row[place], games]
    arrive(changes, course, runner.index, games[swept], course.event_sends[place[swept]])


def threat_rounds(stage: Any, enters: Any, pace: Any) -> Any:
    """The round at whose end a threat reaches the zones this many steps from the start."""
    return enters + np.floor(stage * pace + 0.5).astype(int)


def threat_damage(scene: ZoneScene, game: Hazards) -> str:
    assert scene.threat
    return scene.threat.damage or game.hazard_damage(scene.apl)


def with_threat(runners: Sequence[Runner], state: State, luck: NDArray[np.float64]) -> State:
    """A threat overtakes everyone who ends the round in a zone that it has reached."""
    course, changes = runners[0].course, Changes(state)
    if not course.scene.threat:
        return state
    for runner in runners:
        reached = (
            threat_rounds(course.stage[state.place[runner.index]], state.threat_enters, state.threat_pace)
            <= state.round
        )
        games = games_where(reached & is_running(runner, state))
        changes.add("overtaken", (runner.index, games), 1)
        changes.add(
            "damage", (runner.index, games), damage_rolled(threat_damage(course.scene, course.game), luck[games])
        )
    return changes.state()


def is_caught(runners: Sequence[Runner], state: State) -> Flags:
    """Catching any one of the quarry counts, and so does one who drops or is overtaken too often."""
    caught = np.zeros(state.games, bool)
    for quarry in (runner for runner in runners if runner.flees):
        lost = state.overtaken[quarry.index] >= HOUSE_RULES["overtakings_to_lose"]
        caught |= catchers(runners, quarry, state).any(axis=0) | is_down(quarry, state) | lost
    return caught


def has_escaped(runners: Sequence[Runner], state: State) -> Flags:
    """The quarry's side comes first."""
    return np.asarray((state.place[runners[0].side] == OUT).all(axis=0))
