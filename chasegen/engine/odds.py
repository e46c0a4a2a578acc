"""Playing a chase many times: how many games that gets, what they come to, and what missing a target costs."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from chasegen.core.data import View, view_of
from chasegen.core.words import counted
from chasegen.engine.batches import Flags, Ints

_PER_POINT_PAST_SAFE = 3


@dataclass(frozen=True)
class Budget:
    """How many games a chase gets: the usual at `usual_work`, and fewer if larger, so the wait grows no faster."""

    usual_work: int
    least_share: float
    most_share: float = 1

    def games(self, usual: int, work: int) -> int:
        in_proportion = usual * self.usual_work // work
        return max(math.ceil(usual * self.least_share), min(int(usual * self.most_share), in_proportion))


@dataclass(frozen=True)
class Odds:
    """How a chase tends to end. `catch_chance_plain` is for a party that only rolls, or None if that is all it can."""

    catch_chance: float
    catch_chance_plain: float | None
    mean_rounds: float
    median_rounds: int
    likely_rounds: tuple[int, int]

    @property
    def expectation(self) -> str:
        first, last = self.likely_rounds
        spread = f"; four chases in five take {first} to {last}" if first < last else ""
        return f"Expect {counted(self.median_rounds, 'round')}{spread}."

    def outlook(self, is_fleeing: bool, notes: Iterable[str], loss: str = "") -> View:
        """The odds in plain words, for the app."""
        first, last = self.likely_rounds
        shortest = f"{first} to " if first < last else ""
        return view_of(
            chance=self.catch_chance,
            outcome=f"chance that {loss or ('the party is caught' if is_fleeing else 'the party makes the catch')}",
            length=f"It usually takes {shortest}{counted(last, 'round')}.",
            notes=list(notes),
        )


def outcomes(caught: Flags, rounds: Ints, caught_if_plain: Flags) -> dict[str, Any]:
    """The fields of `Odds`, from how each game ended."""
    early, middle, late = map(int, np.quantile(rounds, (0.1, 0.5, 0.9), method="inverted_cdf"))
    return {
        "catch_chance": round(float(caught.mean()), 8),
        "catch_chance_plain": round(float(caught_if_plain.mean()), 4) if len(caught_if_plain) else None,
        "mean_rounds": round(float(rounds.mean()), 2),
        "median_rounds": middle,
        "likely_rounds": (early, late),
    }


def cost_of_miss(percent: float, target: int, safe: float = math.inf) -> float:
    """What a fitting loses for its chance of a catch: 1 for each point off, and much more past a safe distance."""
    miss = abs(percent - target)
    return miss + _PER_POINT_PAST_SAFE * max(0, miss - safe)
