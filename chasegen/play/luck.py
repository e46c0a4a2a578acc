"""Seeded dice for many games at once.

NumPy keeps only a bit generator's raw stream the same in every version, so everything is built on that.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from chasegen.core.dice import D20, stream_number
from chasegen.play.batches import Ints, damage_rolled

# A float holds this many of a raw number's 64 bits.
_FRACTION_BITS = 53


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
