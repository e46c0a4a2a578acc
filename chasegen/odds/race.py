"""Playing a chase many times over in the turn engine, with seeded dice."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from chasegen.core.dice import D20
from chasegen.model.game import Game
from chasegen.model.zones import ZoneScene
from chasegen.odds.plan import Plan
from chasegen.odds.players import LieOfTheLand, Player
from chasegen.play.batches import Flags, Ints, games_where
from chasegen.play.chances import catchers, is_running
from chasegen.play.course import Course
from chasegen.play.harm import TurnDice
from chasegen.play.luck import SeededDice
from chasegen.play.moves import Effect
from chasegen.play.rounds import begin_round, has_escaped, is_caught, with_events, with_threat, with_traps_spotted
from chasegen.play.state import State, opening
from chasegen.play.turns import NO_MOVE, Action, Events, apply
from chasegen.play.ways import Runner, runners_on

_DAMAGE_STEPS = 2**32
# Zones times runners, up to which every game is played; and one game in how many is always played.
_USUAL_WORK, _FEWEST_SHARE = 400, 8


@dataclass(frozen=True)
class Step:
    """One action in the games that are still going, whose numbers are `games`. With no runner, a round's end."""

    games: Ints
    before: State
    after: State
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


class Race:
    def __init__(self, scene: ZoneScene, game: Game) -> None:
        self.course = Course(scene, game)
        self.runners = runners_on(self.course)
        self._lie = LieOfTheLand(self.course)
        self.players = [self._player(runner, scene.edge or 0) for runner in self.runners]

    def replan_foes(self, edge: int) -> None:
        """A foe with another edge may do better by another way."""
        self.players = [each if each.runner.in_party else self._player(each.runner, edge) for each in self.players]

    def _player(self, runner: Runner, edge: int) -> Player:
        return Player(self.runners, runner, Plan(runner, edge), self._lie)

    def opening(self, games: int) -> State:
        return opening(self.course, self.runners, games)

    def play(
        self,
        state: State,
        stream: str,
        dice_of: Ints | None = None,
        watch: Callable[[Step], None] | None = None,
        waiting: Sequence[int] | None = None,
    ) -> Results:
        """Games with the same number in `dice_of` get the same dice, and a game's dice never hang on the others.

        With `waiting`, the state's round is under way, and those runners have yet to act in it.
        """
        dice = _Dice(self.course.scene.seed, stream, np.arange(state.games) if dice_of is None else dice_of)
        games, shape = np.arange(state.games), state.place.shape
        results = Results(
            np.zeros(len(games), bool), np.zeros(len(games), np.intp), np.zeros(shape, np.intp), np.zeros(shape, bool)
        )
        if not state.round and self.course.has_trap[state.place].any():
            d20s = [dice.rolls(games, state.round, runner.index, "opening").perception_d20 for runner in self.runners]
            state = with_traps_spotted(self.course, state, np.array(d20s))
        while len(games):
            if waiting is None:
                state = begin_round(self.runners, state)
            order = self._in_order(state.round) if waiting is None else [self.players[n] for n in waiting]
            state, waiting = self._round(state, order, games, dice, watch or (lambda _: None)), None
            caught = is_caught(self.runners, state)
            over = caught | has_escaped(self.runners, state)
            if over.any():
                self._record(results, state.of_games(games_where(over)), games[over], caught[over])
                state, games = state.of_games(games_where(~over)), games[~over]
        return results

    def _round(
        self, state: State, order: list[Player], games: Ints, dice: _Dice, watch: Callable[[Step], None]
    ) -> State:
        def act(player: Player, action: Action, occasion: str) -> None:
            nonlocal state
            if (action.move != NO_MOVE).any():
                rolls, before = dice.rolls(games, state.round, player.runner.index, occasion), state
                state, events = apply(player.runner, before, action, rolls)
                watch(Step(games, before, state, player.runner, action, events))

        everyone = [player for player in self.players if player not in order] + order
        for player in order:
            if is_running(player.runner, state).any():
                act(player, player.choose(state, everyone), "turn")
            if state.goes_again.any():
                act(player, self._again(player, state), "again")
        before = state
        state = with_events(self.runners, state)
        if self.course.scene.threat:
            state = with_threat(self.runners, state, dice.rolls(games, state.round, 0, "threat").damage)
        watch(Step(games, before, state))
        for player in self.players:
            if player.runner.numbers_of(Effect.SLIP):
                act(player, player.slip(state), "slip")
        return state

    def _in_order(self, round_number: int) -> list[Player]:
        """The quarry first. With tactics the party acts in any order, and here they take turns to lead off."""
        order = list(self.players)
        party = next(runner.side for runner in self.runners if runner.in_party)
        if self.course.scene.tactics:
            first = (round_number - 1) % len(order[party])
            order[party] = order[party][first:] + order[party][:first]
        return order

    def _again(self, player: Player, state: State) -> Action:
        again, action = (
            games_where(state.goes_again),
            Action(np.full(state.games, NO_MOVE), np.zeros(state.games, np.intp)),
        )
        action.move[again], action.target[again] = player.choose(state.of_games(again), self.players)
        return action

    def _record(self, results: Results, state: State, games: Ints, caught: Flags) -> None:
        results.caught[games], results.rounds[games], results.damage[:, games] = caught, state.round, state.damage
        for quarry in (runner for runner in self.runners if runner.flees):
            results.catchers[:, games] |= catchers(self.runners, quarry, state)


class _Dice:
    def __init__(self, seed: str, stream: str, numbers: Ints) -> None:
        self.seed, self.stream, self.numbers, self.count = seed, stream, numbers, int(numbers.max()) + 1

    def rolls(self, games: Ints, *occasion: object) -> TurnDice:
        raw = SeededDice(self.seed, self.stream, *occasion).raw(self.count)[self.numbers[games]]
        # The top half of each number gives four d20s, as its digits in base 20, and the bottom half the damage.
        left, faces = (raw >> np.uint64(32)).astype(np.uint32), []
        for _ in range(4):
            rest = left // D20
            faces.append((left - rest * D20 + 1).astype(np.intp))
            left = rest
        first, second, trap, perception = faces
        return TurnDice(first, second, trap, perception, raw.astype(np.uint32) / _DAMAGE_STEPS)


def games_to_play(most: int, scene: ZoneScene, runners: int) -> int:
    """Fewer for a very long chase with a very large cast, where each takes much longer."""
    return max(math.ceil(most / _FEWEST_SHARE), min(most, most * _USUAL_WORK // (len(scene.zones) * runners)))
