"""The round: whose turn it is, what happens as it closes, and how a chase ends.

Whoever plays a chase calls `move_on` until someone is `waiting`, has them `apply` a legal action, and repeats.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from chasegen.engine.batches import Flags, Ints, damage_rolled, games_where
from chasegen.kinds.runners.rules.chances import (
    catchers,
    has_stopped_rolling,
    is_down,
    is_legal,
    is_running,
    may_attack,
)
from chasegen.kinds.runners.rules.course import OUT, Course
from chasegen.kinds.runners.rules.moves import Effect
from chasegen.kinds.runners.rules.showdown import (
    is_open_to_a_close_call,
    is_time_up,
    level_with,
    with_a_box_ticked,
    with_close_calls,
    with_sidekicks_taken,
)
from chasegen.kinds.runners.rules.state import Changes, Phase, State
from chasegen.kinds.runners.rules.traps import hazard_damage
from chasegen.kinds.runners.rules.turns import arrive, note_visit, spots_trap
from chasegen.kinds.runners.rules.ways import Runner
from chasegen.packs.map_rules import OVERTAKINGS_TO_LOSE
from chasegen.zonemap.threats import threat_rounds


def with_traps_spotted(course: Course, state: State, d20s: Ints) -> State:
    """Lets everyone spot a trap in the zone where they begin. The d20s are by runner and game."""
    everyone = np.arange(len(state.place))[:, None]
    return replace(state, sees_trap=spots_trap(course, everyone, state.place, d20s))


def waiting(runners: Sequence[Runner], state: State, order: Iterable[Runner] = ()) -> Iterator[Runner]:
    """Those who may act next, in any game. The quarry's side goes first, and each side in any `order`."""
    if state.goes_again.any():
        yield runners[state.has_acted[-1]]
        return
    for flees in (True, False) if state.phase is not Phase.JUDGED else ():
        side = (each for each in order or runners if each.flees == flees and each.index not in state.has_acted)
        ready = (each for each in side if may_act(runners, each, state).any())
        if first := next(ready, None):
            yield first
            yield from ready
            return


def may_act(runners: Sequence[Runner], runner: Runner, state: State) -> Flags:
    """The games in which someone who is waiting has a turn. As a round closes, that takes a way to slip a catch."""
    if state.goes_again.any():
        return state.goes_again
    if state.phase is Phase.TURNS:
        return is_running(runner, state) & ~has_escaped(runners, state) & _has_turns(runner, state)
    may_slip = np.zeros(state.games, bool)
    for number in runner.numbers_of(Effect.SLIP):
        games = games_where(catchers(runners, runner, state).any(axis=0) & is_running(runner, state))
        for way in range(runner.width) if len(games) else ():
            may_slip[games] |= is_legal(runners, runner, state, games, number, np.full(len(games), way))
    return may_slip


def _has_turns(runner: Runner, state: State) -> Flags | bool:
    """Nobody has once the quarry is seized. A foe has none before the first card, and in the showdown only attacks."""
    if not runner.showdown:
        return True
    course, has_turns = runner.course, ~state.has_seized.any(axis=0)
    if not runner.in_party:
        has_turns &= ~has_stopped_rolling(course, state, state.place[runner.index]) | may_attack(runner, state)
        has_turns &= runner.flees or state.round > course.scene.head_start + state.lag
    return np.asarray(has_turns)


def move_on(runners: Sequence[Runner], state: State, luck: Callable[[], NDArray[np.float64]]) -> State:
    """Goes to the next phase, once nobody is waiting. `luck` rolls a threat's damage."""
    course = runners[0].course
    if state.phase is Phase.TURNS:
        return replace(_closed(runners, state, luck()), phase=Phase.CLOSE, has_acted=())
    if state.phase is Phase.CLOSE:
        caught = _is_caught(runners, state)
        is_over = caught | has_escaped(runners, state) | (is_time_up(course, state) if course.scene.showdown else False)
        return replace(state, phase=Phase.JUDGED, caught=caught, is_over=is_over)
    leader_to_go = course.to_go[state.place[course.party]].min(axis=0)
    state = replace(state, round=state.round + 1, phase=Phase.TURNS, has_acted=(), leader_to_go=leader_to_go)
    return with_a_box_ticked(course, state) if course.scene.showdown else state


def _closed(runners: Sequence[Runner], state: State, luck: NDArray[np.float64]) -> State:
    """The state once the events, any threat and any close call have come, in that order."""
    course, before = runners[0].course, with_events(runners, state)
    state = _with_threat(runners, before, luck)
    if not course.scene.showdown:
        return state
    if course.scene.threat:
        return with_close_calls(runners, state, (state.overtaken > before.overtaken)[course.quarry])
    state = with_sidekicks_taken(runners, state)
    reached = np.array([level_with(runners, each, state).any(axis=0) for each in runners[course.chased]])
    return with_close_calls(runners, state, reached & ~state.has_seized.any(axis=0))


def with_turns_given_up(runners: Sequence[Runner], state: State) -> State:
    """The state with nobody left to act in this phase."""
    return replace(state, has_acted=tuple(range(len(runners))), goes_again=np.zeros(state.games, bool))


def with_events(runners: Sequence[Runner], state: State) -> State:
    """Sets in the events that are due by the clock or by their visitors, which then move whoever is there."""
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


def _with_threat(runners: Sequence[Runner], state: State, luck: NDArray[np.float64]) -> State:
    """Lets a threat overtake everyone who ends the round in a zone that it has reached."""
    course, changes = runners[0].course, Changes(state)
    if not course.scene.threat:
        return state
    reached = threat_rounds(course.stage[state.place], state.threat_enters, state.threat_pace) <= state.round
    damage = damage_rolled(course.scene.threat.damage or hazard_damage(course.scene.apl), luck)
    for runner in runners:
        is_exposed = is_open_to_a_close_call(runner, state) if runner.showdown else is_running(runner, state)
        games = games_where(reached[runner.index] & is_exposed)
        changes.add("overtaken", (runner.index, games), 1)
        changes.add("damage", (runner.index, games), damage[games])
    return changes.state()


def _is_caught(runners: Sequence[Runner], state: State) -> Flags:
    """Whether any one of the quarry is caught, has dropped or has been overtaken too often."""
    course, quarry = runners[0].course, runners[0].course.quarry
    has_dropped = np.array([is_down(each, state) for each in runners[quarry]])
    if course.scene.showdown:
        return np.asarray(
            state.caught | has_dropped.any(axis=0) | state.has_seized.any(axis=0) | _too_late(runners, state)
        )
    is_lost = (state.overtaken[quarry] >= OVERTAKINGS_TO_LOSE) | has_dropped
    return np.asarray(is_lost.any(axis=0) | caught_by(runners, state).any(axis=0))


def _too_late(runners: Sequence[Runner], state: State) -> Flags:
    """Whether a showdown has ended with some of a fleeing party still in it."""
    course = runners[0].course
    return np.asarray(is_time_up(course, state) & ~has_escaped(runners, state) & (course.scene.fleeing == "party"))


def has_escaped(runners: Sequence[Runner], state: State) -> Flags:
    """Whether all of the quarry is out."""
    return np.asarray((state.place[runners[0].course.chased] == OUT).all(axis=0))


def caught_by(runners: Sequence[Runner], state: State) -> Flags:
    """For each runner and game, whether they have caught any of the quarry."""
    if runners[0].showdown:
        level = np.any([level_with(runners, each, state) for each in runners[runners[0].course.chased]], axis=0)
        arrive_there = np.array([not each.flees for each in runners])[:, None] & _too_late(runners, state)
        return np.asarray(level & state.caught | state.has_seized | arrive_there)
    return np.asarray(np.any([catchers(runners, each, state) for each in runners if each.flees], axis=0))
