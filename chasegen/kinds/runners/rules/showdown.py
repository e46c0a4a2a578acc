"""What a showdown adds to the round: its boxes as a round begins, and close calls as one ends."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from chasegen.engine.batches import Flags, games_where
from chasegen.kinds.runners.rules.chances import catchers, is_running
from chasegen.kinds.runners.rules.course import OUT, Course
from chasegen.kinds.runners.rules.state import Changes, State
from chasegen.kinds.runners.rules.turns import arrive, prepare
from chasegen.kinds.runners.rules.ways import Runner
from chasegen.zonemap.threats import threat_rounds


def with_a_box_ticked(course: Course, state: State) -> State:
    """Ticks a box in each round from when the whole fleeing side is on the last card, or what chases the party is."""
    is_there = course.is_finish[state.place]
    has_begun = (state.showdown_rounds > 0) | (is_there | (state.place == OUT))[course.chased].all(axis=0)
    if course.scene.threat:
        last = course.stage[course.is_finish].max()
        has_begun |= threat_rounds(last, state.threat_enters, state.threat_pace) < state.round
    elif course.scene.fleeing == "party":
        has_begun |= is_there[course.pursuers].any(axis=0)
    return replace(state, showdown_rounds=state.showdown_rounds + has_begun) if has_begun.any() else state


def is_open_to_a_close_call(runner: Runner, state: State) -> Flags:
    """Whether one of the fleeing side is still short of the last card."""
    return np.asarray(is_running(runner, state) & ~runner.course.is_finish[state.place[runner.index]])


def level_with(runners: Sequence[Runner], quarry: Runner, state: State) -> Flags:
    """For each runner: whether they have drawn level with this one before the last card."""
    return np.asarray(catchers(runners, quarry, state) & is_open_to_a_close_call(quarry, state))


def with_close_calls(runners: Sequence[Runner], state: State, reached: Flags) -> State:
    """All who are `reached` jump a card on, for one box between them. With no box left, they are caught."""
    course, changes, showdown = runners[0].course, Changes(state), runners[0].showdown
    assert showdown
    has_a_box = state.close_calls < len(showdown.close_calls)
    changes.add("close_calls", games_where(reached.any(axis=0) & has_a_box), 1)
    for runner in runners[course.chased]:
        games = games_where(reached[runner.index] & has_a_box)
        arrive(changes, course, runner.index, games, course.onward[state.place[runner.index, games]])
    return changes.state(caught=reached.any(axis=0) & ~has_a_box)


def with_sidekicks_taken(runners: Sequence[Runner], state: State) -> State:
    """A sidekick who is reached is out of the chase, and the party ticks a box of its own."""
    course, changes = runners[0].course, Changes(state)
    for runner in runners[course.sidekicks]:
        games = games_where(np.asarray(level_with(runners, runner, state).any(axis=0)))
        arrive(changes, course, runner.index, games, np.full(len(games), OUT))
        prepare(changes, course, games)
    return changes.state()


def is_time_up(course: Course, state: State) -> Flags:
    """Whether this is the round of the last box."""
    assert course.scene.showdown
    return state.showdown_rounds >= course.scene.showdown.rounds
