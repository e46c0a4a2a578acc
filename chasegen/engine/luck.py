"""Seeded dice for many games at once.

NumPy keeps only a bit generator's raw stream the same in every version, so everything is built on that.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chasegen.core.dice import D20, stream_number
from chasegen.engine.batches import Ints, damage_rolled

# A float holds this many of a raw number's 64 bits.
_FRACTION_BITS = 53
_D20S_IN_A_TURN = 4


class TurnDice(NamedTuple):
    """The dice for one turn in each game. `damage` is from 0 to 1: how far up its range a damage roll falls.

    `extra_d20` is for whatever else the rules ask, such as spotting a trap or paying for a Dash.
    """

    d20: Ints
    second_d20: Ints
    hazard_d20: Ints
    extra_d20: Ints
    damage: NDArray[np.float64]

    def of_games(self, games: Ints) -> TurnDice:
        return TurnDice._make(each[games] for each in self)


class SeededDice:
    """One stream of rolls. Each label has its own."""

    def __init__(self, seed: str, *label: object) -> None:
        self._stream = np.random.PCG64(stream_number(seed, *label))

    def raw(self, count: int) -> NDArray[np.uint64]:
        return self._stream.random_raw(count)

    def fractions(self, count: int) -> NDArray[np.float64]:
        return np.asarray((self.raw(count) >> np.uint64(64 - _FRACTION_BITS)) * 2.0**-_FRACTION_BITS)

    def d20(self, games: int) -> Ints:
        return np.asarray(self.fractions(games) * D20, np.intp) + 1

    def roll(self, dice: str, games: int) -> Ints:
        return damage_rolled(dice, self.fractions(games))

    def turns(self, games: int) -> TurnDice:
        """The next turn's dice, for a stream that goes on from turn to turn."""
        *d20s, damage = self.fractions((_D20S_IN_A_TURN + 1) * games).reshape(-1, games)
        return TurnDice._make([*(np.asarray(each * D20, np.intp) + 1 for each in d20s), damage])

    def one_turn(self, numbers: Ints) -> TurnDice:
        """The dice of the games with these numbers, for a stream that serves one turn. No game's hang on another's."""
        raw = self.raw(int(numbers.max()) + 1)[numbers]
        # The top half of each number gives the d20s, as its digits in base 20, and the bottom half the damage.
        left, d20s = (raw >> np.uint64(32)).astype(np.uint32), []
        for _ in range(_D20S_IN_A_TURN):
            rest = left // D20
            d20s.append((left - rest * D20 + 1).astype(np.intp))
            left = rest
        return TurnDice._make([*d20s, raw.astype(np.uint32) / 2**32])
