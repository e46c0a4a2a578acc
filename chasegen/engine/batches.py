"""Many games are played at once, so each number of a game is an array with an entry for each."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]
_Entry = TypeVar("_Entry", bound=np.generic)


def games_where(flags: Flags) -> Ints:
    return flags.nonzero()[0]


def picked(table: NDArray[_Entry], rows: Ints) -> NDArray[_Entry]:
    """For each game, its entry in the row that is given for it."""
    return table.take(rows * len(rows) + np.arange(len(rows)))


@lru_cache(maxsize=256)
def _odds_of(dice: str) -> tuple[int, NDArray[np.float64]]:
    """The lowest total, and the chance of rolling each total or less."""
    count, sides, *bonus = map(int, re.findall(r"[+-]?\d+", dice))
    chances = np.ones(1)
    for _ in range(count):
        running = np.cumsum(np.pad(chances, (sides, sides - 1)))
        chances = (running[sides:] - running[:-sides]) / sides
    return count + sum(bonus), np.cumsum(chances)[:-1]


def damage_rolled(dice: str, luck: NDArray[np.float64]) -> Ints:
    lowest, at_most = _odds_of(dice)
    return np.asarray(np.maximum(0, lowest + np.searchsorted(at_most, luck, side="right")))
