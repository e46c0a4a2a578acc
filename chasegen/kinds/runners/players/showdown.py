"""How the simulated players choose in a chase with a showdown. docs/odds.md states these rules of thumb in words."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from chasegen.core.dice import D20
from chasegen.engine.batches import Flags, Ints, games_where
from chasegen.kinds.runners.players.choices import Choice, Player, first_least
from chasegen.kinds.runners.players.plan import Numbers
from chasegen.kinds.runners.rules.chances import (
    attempt,
    blown_by,
    friends_in_reach,
    is_legal,
    is_running,
    may_attack,
    rise_now,
)
from chasegen.kinds.runners.rules.course import NEVER, OUT
from chasegen.kinds.runners.rules.moves import CHECK, DELAYED, LONG_WAY, WAIT, Effect
from chasegen.kinds.runners.rules.state import State
from chasegen.kinds.runners.rules.turns import NO_MOVE, NOBODY, Action
from chasegen.kinds.runners.rules.ways import Runner

# What each is worth, in rounds of the runner's own.
_ANOTHER_ROLL, _STUMBLE, _TRAP, _SET_BACK, _OFF_THE_TRAIL = 0.9, 0.5, 0.3, 1.2, 5.0
_DRAWING_LEVEL, _GETTING_CLEAR = 1.5, 1.5
_A_FRIEND_FLEEING, _A_FRIEND_CHASING, _A_STRAGGLER = 1.4, 1.1, 0.4
_WORSE_THAN_WAITING = -0.3
# In cards, or rounds of a threat: the lead with which a fleeing character stops for a temptation.
_TIME_TO_SPARE = 4
# In rounds gained: what a spur must promise, since it could be kept for later; and the last, which blows the horse.
_SPURS_FLEEING, _SPURS_CHASING = (0.8, 1.4), (1.2, 1.4)
# So that a hopeless friend does not make every choice seem alike.
_LEAST_HOPE = 0.01


class ShowdownPlayer(Player):
    def _turn(self, state: State, order: Sequence[Player]) -> Action:
        choice = _ShowdownChoice(self, state, order)
        choice.pick_an_exit()
        choice.take_the_highest()
        if not self.runner.flees:
            choice.lie_in_wait()
        if not state.goes_again.any():
            choice.use_what_they_have()
        if self.runner.in_party:
            choice.face_the_showdown()
        else:
            choice.attack()
        return Action(choice.move, choice.target, choice.friend)


class _ShowdownChoice(Choice):
    def _second_thoughts(self) -> None:
        """Every way is weighed afresh, so the plan gives only what each card is worth."""

    @cached_property
    def players(self) -> list[Player]:
        return sorted(self.order, key=lambda each: each.runner.index)[self.runner.allies]

    @cached_property
    def friend(self) -> Ints:
        """Whom a helping check would bring on: the furthest behind, and of those the least likely to pass."""
        friend, allies = np.full(self.state.games, NOBODY), self.runner.allies
        games = games_where(np.take(self.runner.helps.any(axis=1), self.place))
        if len(games) and len(self.players) > 1:
            places = self.state.place[allies][:, games]
            faces = np.array([each.best_faces.take(place) for each, place in zip(self.players, places, strict=True)])
            need = faces - (D20 + 1) * self.course.to_go[places]
            row, least = first_least(np.where(friends_in_reach(self.runner, self.state, games), need, NEVER))
            friend[games] = np.where(least < NEVER, row + allies.start, NOBODY)
        return friend

    def pick_an_exit(self) -> None:
        """Takes the check that is worth most, counting its manner, or the Long Way Round if that is worth more."""
        runner, state, course = self.runner, self.state, self.course
        tries = [attempt(runner, state, self.games, np.full(state.games, way)) for way in range(runner.width)]
        worths = np.array([self._worth(way, tried.faces / D20, tried.leads_to) for way, tried in enumerate(tries)])
        # Rounded, so that a tie falls the same way on every machine.
        self.target, best = worths.round(6).argmax(axis=0), worths.max(axis=0).round(6)
        is_free = (self.move != DELAYED) & (self.move != NO_MOVE)
        # Where failing costs more than passing gains, it is better to wait for the Long Way Round.
        is_worth_a_roll = best > np.where(course.has_long_way[self.place], _WORSE_THAN_WAITING, -NEVER)
        self.move[is_free] = np.where(is_worth_a_roll, CHECK, WAIT)[is_free]
        games = games_where(is_free & (state.turns[runner.index] > 0))
        games = games[is_legal(self.player.runners, runner, state, games, LONG_WAY, self.target[games])]
        if len(games):
            self.move[games[self._gain(course.long_way[self.place]).round(6)[games] > best[games]]] = LONG_WAY

    def _gain(self, onward: Ints) -> Numbers:
        """What it is worth to move to these places."""
        left = self.player.plan.rounds_left(self.state.round)
        gain = left.take(self.place) - left.take(onward)
        if self.runner.flees:
            return np.asarray(gain + _GETTING_CLEAR * (self.gap <= 1))
        is_lost = ~self.player.lie.can_meet[onward, self.rival_zone]
        return np.asarray(gain + _DRAWING_LEVEL * (onward == self.rival_zone) - _OFF_THE_TRAIL * is_lost)

    def _worth(self, way: int, chance: Numbers, leads_to: Ints) -> Numbers:
        runner, onward = self.runner, np.maximum(leads_to, OUT)
        is_bold = runner.is_bold[:, way].take(self.place)
        rolls_again = is_bold & ~self.state.goes_again
        if not runner.flees:
            rolls_again &= (onward != self.rival_zone) | self.course.is_finish.take(onward)
        gain = self._gain(onward) + _ANOTHER_ROLL * rolls_again + runner.helps[:, way].take(self.place) * self._help
        worth = chance * gain - (1 - chance) * (self._cost_of_failing + _STUMBLE * is_bold)
        # In a Dead Sprint, even a hopeless roll gains ground.
        return np.where((chance > 0) | self.course.is_sprint.take(self.place) & (leads_to >= OUT), worth, -NEVER)

    @cached_property
    def _help(self) -> Numbers:
        is_straggling = self.to_go((np.maximum(self.friend, 0), self.games)) > self.to_go(self.runner.index)
        worth = (_A_FRIEND_FLEEING if self.runner.flees else _A_FRIEND_CHASING) + _A_STRAGGLER * is_straggling
        return np.asarray(worth * (self.friend != NOBODY))

    @cached_property
    def _cost_of_failing(self) -> Numbers:
        costs = self.course.delays + _TRAP * self.course.has_trap + _SET_BACK * (self.course.setback != OUT)
        return np.asarray(costs.take(self.place))

    def _tactics(self) -> None:
        """Spurs, stops for a temptation if that costs nothing, and shoots if the last card is out of reach in time."""
        showdown, state = self.runner.showdown, self.state
        assert showdown
        self._spur()
        is_idle = self.gap >= _TIME_TO_SPARE if self.runner.flees else self.is_waiting
        self._take(Effect.STOP, is_idle & self.course.tempts[self.place], self.target)
        if not self.runner.flees:
            is_too_far = self.to_go(self.runner.index) > showdown.rounds - state.showdown_rounds + 1
            is_wanted = (state.showdown_rounds > 0) & (state.prepared < showdown.preparations)
            self._take(Effect.SHOOT, is_too_far & is_wanted, self.rival)

    def _spur(self) -> None:
        """Spurs on the check in mind, if the further card is likely to be worth it."""
        for number in self.runner.numbers_of(Effect.SPUR):
            onward = np.maximum(self.tried.leads_to, OUT)
            gain = (self._gain(self.course.onward[onward]) - self._gain(onward)) * self.faces / D20
            is_last = self.state.uses_left[self.runner.first_use + number] == 1
            usual, last = _SPURS_FLEEING if self.runner.flees else _SPURS_CHASING
            wanted = gain.round(6) >= np.where(is_last, last, usual)
            self._take_move(number, self.is_checking & wanted, self.target)

    def attack(self) -> None:
        """Goes for whoever is least likely to get out, of those who are not stumbling already."""
        runners, state, party = self.player.runners, self.state, self.runner.enemies
        games = games_where(may_attack(self.runner, state) & (self.move != DELAYED) & (self.move != NO_MOVE))
        if len(games):
            margins = [
                np.where(is_running(each, state), _last_margins(each)[state.place[each.index]], NEVER)
                for each in runners[party]
            ]
            weakest, _ = first_least(np.array(margins) + D20 * state.stumbling[party])
            [self.move[games]] = self.runner.numbers_of(Effect.SHOOT)
            self.target[games] = party.start + weakest[games]

    def face_the_showdown(self) -> None:
        """On the last card, takes their likeliest check, to decide the chase or to make that easier."""
        runner, state, runners = self.runner, self.state, self.player.runners
        games = games_where(self.course.is_finish[self.place] & (self.move != DELAYED) & (self.move != NO_MOVE))
        if not len(games):
            return
        tries = [attempt(runner, state, games, np.full(len(games), way)) for way in range(runner.width)]
        margins = np.array([np.where(each.leads_to == OUT, each.bonus - each.dc, -NEVER) for each in tries])
        self.target[games] = way = margins.argmax(axis=0)
        [decide], [prepare] = runner.numbers_of(Effect.DECIDE), runner.numbers_of(Effect.PREPARE)
        may_decide, may_prepare = (is_legal(runners, runner, state, games, each, way) for each in (decide, prepare))
        # A party that uses no tactics goes by the bigger number.
        prefers_to = self._is_worth_preparing(games, margins.max(axis=0)) | ~state.uses_tactics[games]
        self.move[games] = np.select([may_prepare & (prefers_to | ~may_decide), may_decide], [prepare, decide], WAIT)

    def _is_worth_preparing(self, games: Ints, margin: Ints) -> Flags:
        """Whether the party's chance is better so, if every later roll were to decide the chase."""
        runner, showdown, me = self.runner, self.runner.showdown, self.runner.index - self.runner.allies.start
        assert showdown
        places, rolls = self.state.place[runner.allies][:, games], self._rolls_to_come(games)
        party, state = [each.runner for each in self.players], self.state
        margins = np.array([_last_margins(who)[state.place[who.index]] - blown_by(who, state) for who in party])
        margins = margins[:, games]
        penalty = rise_now(runner, self.state, games)

        def party_wins(bonus: int, my_chance_now: Numbers | float) -> Numbers:
            all_fail = (1 - _chance(margins - penalty + bonus)) ** rolls
            all_fail[me] *= 1 - my_chance_now
            if runner.flees:
                return np.asarray(np.where(places == OUT, 1, np.maximum(_LEAST_HOPE, 1 - all_fail)).prod(axis=0))
            return np.asarray(1 - all_fail.prod(axis=0))

        passes, now = _chance(margin), _chance(margin - penalty)
        prepared = passes * party_wins(showdown.prepared, 0) + (1 - passes) * party_wins(0, 0)
        return np.asarray(((prepared - party_wins(0, now)).round(9) > 0) | (now == 0))

    def _rolls_to_come(self, games: Ints) -> Ints:
        """For each of the party, how many more rolls they should have on the last card, after this one."""
        state, allies, showdown = self.state, self.runner.allies, self.runner.showdown
        assert showdown
        away = np.maximum(0, self.to_go(allies)[:, games] - 1)
        rounds = showdown.rounds - state.showdown_rounds[games] + (away.max(axis=0) if self.runner.flees else 0)
        acted = (*state.has_acted, self.runner.index)
        is_to_act = np.array([index not in acted for index in range(allies.start, allies.stop)])
        return np.asarray(np.maximum(0, rounds + is_to_act[:, None] - away))


def _last_margins(runner: Runner) -> Ints:
    """By place: their best bonus less its DC on the last card, or on the first such if they are not yet there."""
    margins = np.where(runner.leads_to[0] == OUT, runner.bonus - runner.dc, -NEVER).max(axis=1)
    return np.asarray(np.where(runner.course.is_finish, margins, margins[runner.course.is_finish.argmax()]))


def _chance(margin: Ints) -> Numbers:
    return np.asarray(np.clip(D20 + 1 + margin, 0, D20) / D20)
