"""One action by one runner: a state, an action and its dice give the next state, and what happened."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from chasegen.core.dice import D20
from chasegen.engine.batches import Flags, Ints, games_where
from chasegen.engine.luck import TurnDice
from chasegen.kinds.runners.rules.chances import (
    attempt_by,
    friends_in_reach,
    has_stopped_rolling,
    hit_ticks_a_box,
    shot_at,
)
from chasegen.kinds.runners.rules.course import OUT, SHUT, Course
from chasegen.kinds.runners.rules.harm import fall_damage_rolled, trap_damage
from chasegen.kinds.runners.rules.moves import HOUSE_RULES, ON_THE_LAST_CARD, ROLLED, SPENT_BY_A_PASS, Effect
from chasegen.kinds.runners.rules.state import Changes, State
from chasegen.kinds.runners.rules.ways import Runner
from chasegen.kinds.runners.scene import SHOWDOWN_RULES
from chasegen.packs.map_rules import LONG_WAY_TURNS

NO_MOVE = NOBODY = -1


class Action(NamedTuple):
    """For each game: the number of one of the runner's moves, or NO_MOVE; its target; and whom it would help."""

    move: Ints
    target: Ints
    friend: Ints | None = None


class Events:
    """For each game, what came of the action. `d20` is 0 where nothing was rolled."""

    def __init__(self, games: int) -> None:
        self.d20, self.total, self.dc, self.trap_damage, self.fall_damage = np.zeros((5, games), np.intp)
        self.passed, self.fell, self.sprang_trap = np.zeros((3, games), bool)
        self.helped = np.full(games, NOBODY)


def apply(runner: Runner, state: State, action: Action, rolls: TurnDice, bonus: int = 0) -> tuple[State, Events]:
    """Makes a legal action, which ends the runner's turn unless the new state says that they go again.

    `bonus` is whatever the GM adds to a check.
    """
    turn = _Turn(runner, state, rolls, bonus, action.friend)
    moves = action.move.astype(np.int16)
    for number in range(len(runner.moves)):
        if len(games := games_where(moves == number)):
            turn.make(number, games, action.target[games])
    return turn.changes.state(goes_again=turn.goes_again, has_acted=(*state.has_acted, runner.index)), turn.events


def arrive(changes: Changes, course: Course, who: Any, games: Ints, places: Ints, d20: Ints | None = None) -> None:
    """Puts a runner, or a different one in each game, at the start of a place. The d20 is for spotting a trap there."""
    if not len(games):
        return
    note_visit(changes, course, who, games)
    changes.set("place", (who, games), places)
    changes.set("turns", (who, games), 0)
    note_visit(changes, course, who, games)
    if course.has_trap.any():
        changes.set("sees_trap", (who, games), d20 is not None and spots_trap(course, who, places, d20))


def prepare(changes: Changes, course: Course, games: Ints) -> None:
    """Ticks one of the boxes that make the last roll easier, where any is left."""
    assert course.scene.showdown
    changes.add("prepared", games[changes.now("prepared")[games] < course.scene.showdown.preparations], 1)


def spots_trap(course: Course, who: Any, places: Ints, d20: Ints) -> Flags:
    return np.asarray(course.has_trap[places] & (d20 + course.spot_bonus[who] >= course.trap_spot_dc[places]))


def note_visit(changes: Changes, course: Course, who: Any, games: Ints) -> None:
    if course.crowds:
        row = course.crowd_row[course.home[changes.now("place")[who, games]]]
        counts, bit = row != SHUT, np.broadcast_to(np.left_shift(1, who, dtype=np.int64), games.shape)
        where = (row[counts], games[counts])
        changes.set("visitors", where, changes.now("visitors")[where] | bit[counts])


class _Turn:
    def __init__(self, runner: Runner, state: State, rolls: TurnDice, bonus: int, friend: Ints | None) -> None:
        self.runner, self.state, self.rolls, self.bonus, self.friend = runner, state, rolls, bonus, friend
        self.course, self.me = runner.course, runner.index
        self.changes, self.events = Changes(state), Events(state.games)
        self.goes_again = np.zeros(state.games, bool)

    def make(self, number: int, games: Ints, target: Ints) -> None:
        move = self.runner.moves[number]
        if move.effect in ON_THE_LAST_CARD:
            self._roll_on_the_last_card(move.effect, games, target)
        elif move.effect in ROLLED:
            games = self._roll(move.effect, games, target)
        elif move.key in SHOWDOWN_RULES["asides"]:
            self._turn_aside(move.effect, games, target)
        else:
            self._do(move.effect, number, games, target)
        if move.uses:
            self.changes.add("uses_left", (self.runner.first_use + number, games), -1)

    def _roll(self, effect: Effect, games: Ints, way: Ints) -> Ints:
        """Makes a move that has a check. Returns the games in which a use of it is spent."""
        d20 = np.maximum(self.rolls.d20, self.rolls.second_d20) if effect is Effect.ADVANTAGE else self.rolls.d20
        is_held = effect is Effect.SLIP and "held-slips" not in self.course.scene.without
        passed, onward = self._check(effect, games, way, d20[games], is_held)
        self._pass(passed, self.course.onward[onward] if effect is Effect.SPUR else onward)
        if self.runner.showdown:
            self._play_the_manner(games, way)
        if effect in (Effect.CHECK, Effect.ADVANTAGE):
            self._stay_relentless(passed)
        elif effect in (Effect.PRESS_ON, Effect.SURGE):
            self._go_again(passed)
        elif effect is Effect.OBSTRUCT:
            self.changes.set("obstructed_until", (self._row(passed), passed), self.state.round + 1)
        return passed if effect in SPENT_BY_A_PASS else games

    def _play_the_manner(self, games: Ints, way: Ints) -> None:
        runner, place, passed = self.runner, self._place(games), self.events.passed[games]
        is_bold = runner.is_bold[place, way]
        self._go_again(games[is_bold & passed & ~self.state.goes_again[games]])
        self.changes.set("stumbling", (self.me, games[is_bold & ~passed]), True)
        if self.friend is None or not len(
            games := games[runner.helps[place, way] & passed & (self.friend[games] >= 0)]
        ):
            return
        rows = self.friend[games] - runner.allies.start
        games = games[friends_in_reach(runner, self.state, games)[rows, np.arange(len(games))]]
        self.events.helped[games] = friends = self.friend[games]
        self._go(friends, games, self.course.onward[self.state.place[friends, games]])

    def _roll_on_the_last_card(self, effect: Effect, games: Ints, way: Ints) -> None:
        passed, onward = self._check(effect, games, way, self.rolls.d20[games], is_held=False)
        if effect is Effect.PREPARE:
            prepare(self.changes, self.course, passed)
        elif self.runner.flees:
            self._go(self.me, passed, onward)
        else:
            self.changes.set("has_seized", (self.me, passed), True)

    def _turn_aside(self, effect: Effect, games: Ints, target: Ints) -> None:
        self._stay(games)
        if effect is Effect.STOP:
            self.changes.set("stopped_for", (self._place(games), games), True)
        elif effect is Effect.SHOOT:
            self._shoot(games, target)
        else:
            self.changes.set("spell_is_cast", games, True)
            self._hinder("delayed", games, target)

    def _shoot(self, games: Ints, target: Ints) -> None:
        shot, events, d20 = shot_at(self.runner, self.state, games, target), self.events, self.rolls.d20[games]
        events.d20[games], events.total[games], events.dc[games] = d20, d20 + shot.bonus + self.bonus, shot.dc
        events.passed[games] = hit = (d20 == D20) | (d20 > 1) & (events.total[games] >= shot.dc)
        self._hinder("stumbling", games[hit], target[hit])

    def _hinder(self, how: str, games: Ints, target: Ints) -> None:
        ticks = hit_ticks_a_box(self.runner, self.state, games, target)
        prepare(self.changes, self.course, games[ticks])
        self.changes.set(how, (target[~ticks], games[~ticks]), True)

    def _do(self, effect: Effect, number: int, games: Ints, target: Ints) -> None:
        """Makes a move that has no check of the zone's."""
        if effect not in (Effect.LONG_WAY, Effect.LEAP):
            self._stay(games[~self.state.goes_again[games]])
        match effect:
            case Effect.DELAYED:
                self.changes.set("delayed", (self.me, games), False)
            case Effect.LONG_WAY:
                self._go(self.me, games, self.course.long_way[self._place(games)])
            case Effect.LEAP:
                self._go(self.me, games, self.runner.leaps[number][self._place(games), target])
            case Effect.DISABLE:
                self._disable(games)
            case Effect.LEND_A_HAND:
                self._go(target, games, self._place(games))
            case Effect.HARRY:
                self.changes.set("harried", (target, games), True)

    def _place(self, games: Ints) -> Ints:
        return np.asarray(self.state.place[self.me][games])

    def _row(self, games: Ints) -> Ints:
        return self.course.row[self._place(games)]

    def _go(self, who: Any, games: Ints, places: Ints) -> None:
        arrive(self.changes, self.course, who, games, places, self.rolls.extra_d20[games])

    def _go_again(self, games: Ints) -> None:
        places = self.changes.now("place")[self.me, games]
        self.goes_again[games] = places != OUT
        if self.runner.showdown and not self.runner.in_party:
            self.goes_again[games] &= ~has_stopped_rolling(self.course, self.state, places, games)

    def _stay_relentless(self, passed: Ints) -> None:
        if self.course.scene.has_tactics and not self.runner.in_party and not self.runner.flees:
            easily = self.events.total[passed] >= self.events.dc[passed] + HOUSE_RULES["relentless"]["margin"]
            self._go_again(
                passed[easily & ~self.state.goes_again[passed] & ~self.course.is_sprint[self._place(passed)]]
            )

    def _stay(self, games: Ints) -> None:
        """Counts a turn in a zone toward the Long Way Round. In a Dead Sprint, only running gains ground."""
        self._count_a_turn(games.compress(~self.course.is_sprint[self._place(games)]), LONG_WAY_TURNS)

    def _count_a_turn(self, games: Ints, most: int) -> None:
        self.changes.set("turns", (self.me, games), np.minimum(self.state.turns[self.me][games] + 1, most))

    def _check(self, effect: Effect, games: Ints, way: Ints, d20: Ints, is_held: bool) -> tuple[Ints, Ints]:
        """Rolls a check. Returns the games in which it passed, and where it leads. No failure moves one who is held."""
        tried, events = attempt_by(effect, self.runner, self.state, games, way, self.bonus), self.events
        passed = d20 > D20 - tried.faces
        events.d20[games], events.total[games], events.dc[games] = d20, d20 + tried.bonus, tried.dc
        events.passed[games] = passed
        if not self.runner.in_party:
            self.changes.set("harried", (self.me, games), False)
        if self.runner.showdown:
            self.changes.set("stumbling", (self.me, games), False)
        passes, failures = games_where(passed), games_where(~passed)
        self._fail(games[failures], way[failures])
        if not is_held:
            self._move_after_failing(games[failures], way[failures])
        return games[passes], tried.leads_to[passes]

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
        """Moves them on along a Dead Sprint, or to where a fall or a set-back leads."""
        course, runner, place = self.course, self.runner, self._place(games)
        self._count_a_turn(games.compress(course.is_sprint[place]), runner.most_turns)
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
