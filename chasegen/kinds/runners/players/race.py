"""Playing a chase many times over in the turn engine, with seeded dice."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from chasegen.engine.batches import Flags, Ints, games_where
from chasegen.engine.luck import SeededDice, TurnDice
from chasegen.engine.odds import Budget
from chasegen.kinds.runners.players.choices import LieOfTheLand, Player
from chasegen.kinds.runners.players.showdown import ShowdownPlayer
from chasegen.kinds.runners.rules.course import Course
from chasegen.kinds.runners.rules.rounds import caught_by, move_on, waiting, with_traps_spotted
from chasegen.kinds.runners.rules.state import Phase, State, opening
from chasegen.kinds.runners.rules.turns import Action, Events, apply
from chasegen.kinds.runners.rules.ways import Runner, runners_on
from chasegen.kinds.runners.scene import RunnerScene

# A game's work is its zones times its runners.
_BUDGET = Budget(usual_work=400, least_share=1 / 8)


@dataclass(frozen=True)
class Step:
    """One action in the games that are still going, whose numbers are `games`. With no runner, a round's close,
    or a box ticked as one begins.
    """

    games: Ints
    before: State
    after: State
    dice: TurnDice
    runner: Runner | None = None
    action: Action | None = None
    events: Events | None = None


@dataclass(frozen=True)
class Results:
    """How each game ended. `damage` and `catchers` have a row for each runner."""

    caught: Flags
    rounds: Ints
    damage: Ints
    catchers: Flags
    close_calls: Ints


class Race:
    def __init__(self, scene: RunnerScene) -> None:
        self.course = Course(scene)
        self.runners = runners_on(self.course)
        self._lie, self._player = LieOfTheLand(self.course), ShowdownPlayer if scene.showdown else Player
        self.players = [self._player(self.runners, runner, scene.edge or 0, self._lie) for runner in self.runners]

    def replan_foes(self, edge: int) -> None:
        """Makes the foes' plans again, since with another edge they may do better by another way."""
        for runner in self.runners:
            if not runner.in_party:
                self.players[runner.index] = self._player(self.runners, runner, edge, self._lie)

    def opening(self, games: int) -> State:
        return opening(self.course, self.runners, games)

    def play(
        self, state: State, stream: str, dice_of: Ints | None = None, watch: Callable[[Step], None] = lambda _: None
    ) -> Results:
        """Plays every game to its end. Those with the same number in `dice_of` get the same dice."""
        games, shape = np.arange(state.games), state.place.shape
        numbers = games if dice_of is None else dice_of
        caught, (rounds, close_calls) = np.zeros(len(games), bool), np.zeros((2, len(games)), np.intp)
        results = Results(caught, rounds, np.zeros(shape, np.intp), np.zeros(shape, bool), close_calls)

        def roll(*occasion: object) -> TurnDice:
            return SeededDice(self.course.scene.seed, stream, state.round, *occasion).one_turn(numbers[games])

        if not state.round and self.course.has_trap[state.place].any():
            d20s = [roll(runner.index, "opening").extra_d20 for runner in self.runners]
            state = with_traps_spotted(self.course, state, np.array(d20s))
        while len(games):
            state = self._step(state, games, roll, watch)
            if state.is_over.any():
                over, ended = state.is_over, state.of_games(games_where(state.is_over))
                results.caught[games[over]], results.rounds[games[over]] = ended.caught, ended.round
                results.damage[:, games[over]] = ended.damage
                results.catchers[:, games[over]] = caught_by(self.runners, ended)
                results.close_calls[games[over]] = ended.close_calls
                state, games = state.of_games(games_where(~over)), games[~over]
        return results

    def _step(self, state: State, games: Ints, roll: Callable[..., TurnDice], watch: Callable[[Step], None]) -> State:
        """Has the next runner act, or else moves on to the next phase."""
        order = self.in_order(state.round)
        if runner := next(waiting(self.runners, state, [player.runner for player in order]), None):
            occasion = "slip" if state.phase is Phase.CLOSE else "again" if state.goes_again.any() else "turn"
            action, dice = self.players[runner.index].choose(state, order), roll(runner.index, occasion)
            after, events = apply(runner, state, action, dice)
            watch(Step(games, state, after, dice, runner, action, events))
            return after
        closing_dice = cache(partial(roll, 0, "threat"))
        after = move_on(self.runners, state, lambda: closing_dice().damage)
        if after.phase is Phase.CLOSE or after.showdown_rounds is not state.showdown_rounds:
            watch(Step(games, state, after, closing_dice()))
        return after

    def in_order(self, round_number: int) -> list[Player]:
        """The players as they like to act. With tactics the party may go in any order, and takes turns to lead off."""
        order, party = list(self.players), self.course.party
        if self.course.scene.tactics:
            first = (round_number - 1) % len(order[party])
            order[party] = order[party][first:] + order[party][:first]
        return order

    def games_to_play(self, usual: int) -> int:
        return _BUDGET.games(usual, len(self.course.zones) * len(self.runners))
