"""One action by one runner: a state, an action and its dice give the next state, and what happened."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from chasegen.core.dice import D20
from chasegen.model.map_rules import LONG_WAY_TURNS
from chasegen.play.batches import Flags, Ints, games_where
from chasegen.play.chances import attempt
from chasegen.play.course import OUT, SHUT, Course
from chasegen.play.harm import TurnDice, fall_damage_rolled, trap_damage
from chasegen.play.moves import HOUSE_RULES, TACTICS, TRICK_EFFECTS, Effect
from chasegen.play.state import Changes, State
from chasegen.play.ways import Runner

NO_MOVE = -1
PENALTIES = {Effect.PRESS_ON: TACTICS["press-on"]["penalty"], Effect.SLIP: -TRICK_EFFECTS["slip"]["bonus"]}


class Action(NamedTuple):
    """For each game, the number of one of the runner's moves, or NO_MOVE; and its target."""

    move: Ints
    target: Ints


class Events:
    """For each game, what came of the action. `d20` is 0 where nothing was rolled."""

    def __init__(self, games: int) -> None:
        self.d20, self.total, self.dc, self.trap_damage, self.fall_damage = np.zeros((5, games), np.intp)
        self.passed, self.fell, self.sprang_trap = np.zeros((3, games), bool)


def apply(
    runner: Runner, state: State, action: Action, rolls: TurnDice, bonus: int = 0, failed_slip_moves: bool = False
) -> tuple[State, Events]:
    """The action must be legal. Where the new state says that the runner goes again, their next action is a check.

    `bonus` is whatever the GM adds to a check. `failed_slip_moves` replays a game of version 0.2, in which a
    quarry that failed to slip a catch still ran on, fell or was set back.
    """
    turn = _Turn(runner, state, rolls, bonus, failed_slip_moves)
    moves = action.move.astype(np.int16)
    for number in range(len(runner.moves)):
        if len(games := games_where(moves == number)):
            turn.make(number, games, action.target[games])
    return turn.changes.state(goes_again=turn.goes_again), turn.events


def arrive(changes: Changes, course: Course, who: Any, games: Ints, places: Ints, d20: Ints | None = None) -> None:
    """Put a runner, or a different one in each game, at the start of a place. The d20 is for spotting a trap there."""
    if not len(games):
        return
    note_visit(changes, course, who, games)
    changes.set("place", (who, games), places)
    changes.set("turns", (who, games), 0)
    note_visit(changes, course, who, games)
    if course.has_trap.any():
        changes.set("sees_trap", (who, games), d20 is not None and spots_trap(course, who, places, d20))


def spots_trap(course: Course, who: Any, places: Ints, d20: Ints) -> Flags:
    return np.asarray(course.has_trap[places] & (d20 + course.spot_bonus[who] >= course.trap_spot_dc[places]))


def note_visit(changes: Changes, course: Course, who: Any, games: Ints) -> None:
    if course.crowds:
        row = course.crowd_row[course.home[changes.now("place")[who, games]]]
        counts, bit = row != SHUT, np.broadcast_to(np.left_shift(1, who, dtype=np.int64), games.shape)
        where = (row[counts], games[counts])
        changes.set("visitors", where, changes.now("visitors")[where] | bit[counts])


class _Turn:
    def __init__(self, runner: Runner, state: State, rolls: TurnDice, bonus: int, failed_slip_moves: bool) -> None:
        self.runner, self.state, self.rolls, self.bonus = runner, state, rolls, bonus
        self.course, self.me, self.failed_slip_moves = runner.course, runner.index, failed_slip_moves
        self.changes, self.events = Changes(state), Events(state.games)
        self.goes_again = np.zeros(state.games, bool)

    def make(self, number: int, games: Ints, target: Ints) -> None:
        move, spent = self.runner.moves[number], games
        match move.effect:
            case Effect.WAIT:
                self._stay(games[~self.state.goes_again[games]])
            case Effect.DELAYED:
                self._stay(games)
                self.changes.set("delayed", (self.me, games), False)
            case Effect.CHECK:
                self._stay_relentless(self._check(games, target, self.rolls.d20[games]))
            case Effect.SLIP:
                self._check(games, target, self.rolls.d20[games], PENALTIES[move.effect], not self.failed_slip_moves)
            case Effect.ADVANTAGE:
                self._stay_relentless(
                    self._check(games, target, np.maximum(self.rolls.d20, self.rolls.second_d20)[games])
                )
            case Effect.PRESS_ON:
                self._go_again(self._check(games, target, self.rolls.d20[games], PENALTIES[move.effect]))
            case Effect.SURGE:
                spent = self._check(games, target, self.rolls.d20[games])
                self._go_again(spent)
            case Effect.OBSTRUCT:
                spent = self._check(games, target, self.rolls.d20[games])
                self.changes.set("obstructed_until", (self._row(spent), spent), self.state.round + 1)
            case Effect.LONG_WAY:
                self._go(self.me, games, self.course.long_way[self._place(games)])
            case Effect.LEAP:
                self._go(self.me, games, self.runner.leaps[number][self._place(games), target])
            case Effect.DISABLE:
                self._disable(games)
            case Effect.LEND_A_HAND:
                self._stay(games)
                self._go(target, games, self._place(games))
            case Effect.HARRY:
                self._stay(games)
                self.changes.set("harried", (target, games), True)
        if move.uses:
            self.changes.add("uses_left", (self.runner.first_use + number, spent), -1)

    def _place(self, games: Ints) -> Ints:
        return np.asarray(self.state.place[self.me][games])

    def _row(self, games: Ints) -> Ints:
        return self.course.row[self._place(games)]

    def _go(self, who: Any, games: Ints, places: Ints) -> None:
        arrive(self.changes, self.course, who, games, places, self.rolls.perception_d20[games])

    def _go_again(self, games: Ints) -> None:
        self.goes_again[games] = self.changes.now("place")[self.me, games] != OUT

    def _stay_relentless(self, passed: Ints) -> None:
        if self.course.scene.tactics and not self.runner.in_party and not self.runner.flees:
            easily = self.events.total[passed] >= self.events.dc[passed] + HOUSE_RULES["relentless"]["margin"]
            self._go_again(
                passed[easily & ~self.state.goes_again[passed] & ~self.course.is_sprint[self._place(passed)]]
            )

    def _stay(self, games: Ints) -> None:
        """A turn in a zone counts toward the Long Way Round. In a Dead Sprint, only running gains ground."""
        games = games.compress(~self.course.is_sprint[self._place(games)])
        self.changes.set("turns", (self.me, games), np.minimum(self.state.turns[self.me][games] + 1, LONG_WAY_TURNS))

    def _check(self, games: Ints, way: Ints, d20: Ints, penalty: int = 0, is_held: bool = False) -> Ints:
        """Returns the games in which it was passed. A failure hurts a runner who is held, but never moves them."""
        tried, events = attempt(self.runner, self.state, games, way, penalty - self.bonus), self.events
        passed = d20 > D20 - tried.faces
        events.d20[games], events.total[games], events.dc[games] = d20, d20 + tried.bonus, tried.dc
        events.passed[games] = passed
        if not self.runner.in_party:
            self.changes.set("harried", (self.me, games), False)
        passes, failures = games_where(passed), games_where(~passed)
        self._pass(games[passes], tried.leads_to[passes])
        self._fail(games[failures], way[failures])
        if not is_held:
            self._move_after_failing(games[failures], way[failures])
        return games[passes]

    def _pass(self, games: Ints, onward: Ints) -> None:
        runner, state, row = self.runner, self.state, self._row(games)
        if not runner.flees:
            cleared = games_where(state.obstructed_until[row, games] > 0)
            self.changes.set("obstructed_until", (row[cleared], games[cleared]), 0)
            # A pursuer who runs the whole of a Finish Zone waits at its far end.
            waits = (onward == OUT) & self.course.is_open_run[row]
            self.changes.set("turns", (self.me, games[waits]), runner.far_end)
            games, onward = games[~waits], onward[~waits]
        self._go(self.me, games, onward)

    def _fail(self, games: Ints, way: Ints) -> None:
        course, runner, place = self.course, self.runner, self._place(games)
        self._stay(games)
        self.changes.set("delayed", (self.me, games[course.delays[place]]), True)
        raised = course.event_raises[place] * self.state.event_set_in[course.row[place], games]
        fell = self.events.total[games] <= runner.falls_at[place, way] + raised
        if fell.any():
            self._fall(games[fell], way[fell])
        if (trapped := course.has_trap[place]).any():
            self._spring_traps(games[trapped & ~self.state.trap_disabled[course.row[place], games]])

    def _move_after_failing(self, games: Ints, way: Ints) -> None:
        """On along a Dead Sprint, or to where a fall or a set-back leads."""
        course, runner, place = self.course, self.runner, self._place(games)
        running = games.compress(course.is_sprint[place])
        self.changes.set(
            "turns", (self.me, running), np.minimum(self.state.turns[self.me, running] + 1, runner.most_turns)
        )
        # Where a fall lands takes the place of the zone's own set-back.
        landing = runner.lands_in[place, way] * self.events.fell[games]
        landing = np.where(landing != OUT, landing, course.setback[place])
        moved = (landing != OUT) & (landing != place)
        self._go(self.me, games[moved], landing[moved])

    def _fall(self, games: Ints, way: Ints) -> None:
        place = self._place(games)
        for each_place, each_way in sorted(set(zip(place.tolist(), way.tolist(), strict=True))):
            there = games[(place == each_place) & (way == each_way)]
            self.events.fall_damage[there] = fall_damage_rolled(self.runner, each_place, each_way, there, self.rolls)
        self.events.fell[games] = True
        self.changes.add("damage", (self.me, games), self.events.fall_damage[games])

    def _spring_traps(self, games: Ints) -> None:
        place = self._place(games)
        for each in sorted(set(place.tolist())):
            there = games[place == each]
            self.events.trap_damage[there] = trap_damage(self.runner, each, there, self.rolls)
        self.events.sprang_trap[games] = True
        self.changes.add("damage", (self.me, games), self.events.trap_damage[games])

    def _disable(self, games: Ints) -> None:
        events, row = self.events, self._row(games)
        events.d20[games], events.dc[games] = self.rolls.d20[games], self.course.trap_disable_dc[row]
        events.total[games] = events.d20[games] + (self.course.trap_bonuses[self.me].disable or 0) + self.bonus
        events.passed[games] = events.total[games] >= events.dc[games]
        self.changes.set("trap_disabled", (row, games), events.passed[games])
        self._stay(games)
