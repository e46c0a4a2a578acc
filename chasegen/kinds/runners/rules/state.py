"""Where a batch of games stands. The last axis of every array is the game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chasegen.engine.batches import Flags, Ints
from chasegen.kinds.runners.rules.course import Course
from chasegen.kinds.runners.rules.ways import Runner

_NO_LIMIT = np.iinfo(np.int8).max


class Phase(Enum):
    """A round has its turns, then its close, when a quarry may try to slip a catch, and then it is judged."""

    TURNS = "turns"
    CLOSE = "close"
    JUDGED = "judged"


@dataclass(frozen=True, eq=False)
class State:
    # The same in every game. `has_acted` lists the runners who have had their turn in this phase, in order.
    round: int
    phase: Phase
    has_acted: tuple[int, ...]
    # For each game. These can differ so that one batch can try many settings.
    uses_tactics: Flags
    takes_highest: Flags
    edge: Ints
    raise_dc: Ints
    # How many turns the pursuers take to reach their first card.
    lag: Ints
    threat_enters: Ints
    threat_pace: NDArray[np.float64]
    is_over: Flags
    caught: Flags
    # The boxes that are ticked on the Showdown card.
    showdown_rounds: Ints
    close_calls: Ints
    prepared: Ints
    spell_is_cast: Flags
    # Whoever acted last has another check to come.
    goes_again: Flags
    # The fewest zones that any of the party had to go as the round began.
    leader_to_go: Ints
    # For each runner. `turns` are those spent in this place.
    place: Ints
    turns: Ints
    delayed: Flags
    harried: Flags
    stumbling: Flags
    has_seized: Flags
    sees_trap: Flags
    damage: Ints
    overtaken: Ints
    # For each move of each runner.
    uses_left: Ints
    # For each zone.
    obstructed_until: Ints
    event_set_in: Flags
    trap_disabled: Flags
    stopped_for: Flags
    # For each zone that counts its visitors: a bit for each runner.
    visitors: NDArray[np.int64]

    @property
    def games(self) -> int:
        return len(self.edge)

    def of_games(self, games: Ints) -> State:
        arrays: dict[str, Any] = {
            name: each.take(games, axis=-1) for name, each in vars(self).items() if isinstance(each, np.ndarray)
        }
        return replace(self, **arrays)


def opening(course: Course, runners: Sequence[Runner], games: int) -> State:
    """The state of this many games before round 1, all as the scene has them."""

    def each(values: Any, kind: Any) -> Any:
        column = np.asarray(values, kind)
        # Nothing is ever changed in place, so every game can share one column.
        return np.broadcast_to(column[..., None], (*column.shape, games))

    scene = course.scene
    per_runner, per_zone = [0] * len(runners), [0] * (len(course.zones) + 1)
    return State(
        round=0,
        phase=Phase.JUDGED,
        has_acted=(),
        is_over=each(False, bool),
        caught=each(False, bool),
        uses_tactics=each(scene.tactics or bool(scene.showdown), bool),
        takes_highest=each(False, bool),
        raise_dc=each(scene.showdown.raise_dc if scene.showdown else 0, np.intp),
        lag=each((scene.lead or 0) * scene.lead_is_behind, np.int16),
        showdown_rounds=each(0, np.int8),
        close_calls=each(0, np.int8),
        prepared=each(0, np.int8),
        spell_is_cast=each(False, bool),
        edge=each(scene.edge or 0, np.intp),
        threat_enters=each(scene.threat.enters if scene.threat else 0, np.intp),
        threat_pace=each(scene.threat.rounds_per_zone if scene.threat else 0, float),
        leader_to_go=each(0, np.intp),
        goes_again=each(False, bool),
        place=each([runner.start for runner in runners], np.intp),
        turns=each(per_runner, np.int16),
        delayed=each(per_runner, bool),
        harried=each(per_runner, bool),
        stumbling=each(per_runner, bool),
        has_seized=each(per_runner, bool),
        sees_trap=each(per_runner, bool),
        damage=each(per_runner, np.int32),
        overtaken=each(per_runner, np.int8),
        uses_left=each([move.uses or _NO_LIMIT for runner in runners for move in runner.moves], np.int8),
        obstructed_until=each(per_zone, np.int16),
        event_set_in=each(per_zone, bool),
        trap_disabled=each(per_zone, bool),
        stopped_for=each(per_zone, bool),
        visitors=each([0] * len(course.crowds), np.int64),
    )


def without_runner(state: State, runner: Runner) -> State:
    """The state for the same course with one runner fewer. A second check that was to come is lost."""
    rows = ("place", "turns", "delayed", "harried", "stumbling", "has_seized", "sees_trap", "damage", "overtaken")
    arrays: dict[str, Any] = {name: np.delete(getattr(state, name), runner.index, axis=0) for name in rows}
    uses = np.delete(state.uses_left, slice(runner.first_use, runner.first_use + len(runner.moves)), axis=0)
    before_them = (1 << runner.index) - 1
    visitors = state.visitors & before_them | state.visitors >> 1 & ~before_them
    arrays["has_acted"] = tuple(n - (n > runner.index) for n in state.has_acted if n != runner.index)
    return replace(state, uses_left=uses, visitors=visitors, goes_again=np.zeros(state.games, bool), **arrays)


class Changes:
    """A state's successor in the making. An array is copied when it is first changed, so the old state stays whole."""

    def __init__(self, before: State) -> None:
        self.before = before
        self._changed: dict[str, Any] = {}

    def now(self, name: str) -> Any:
        return self._changed.get(name, getattr(self.before, name))

    def set(self, name: str, where: Any, values: Any) -> None:
        games = where[-1] if isinstance(where, tuple) else where
        if not len(games):
            return
        if name not in self._changed:
            self._changed[name] = np.array(getattr(self.before, name), order="C")
        if isinstance(where, tuple) and isinstance(where[0], int):
            # Picking the row first is twice as quick.
            self._changed[name][where[0]][games] = values
        else:
            self._changed[name][where] = values

    def add(self, name: str, where: Any, values: Any) -> None:
        self.set(name, where, self.now(name)[where] + values)

    def state(self, **others: Any) -> State:
        return State(**vars(self.before) | self._changed | others)
