"""Rating a card's approaches easy, standard or hard."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import product
from statistics import fmean

from chasegen.games.ratings import Ratings

# What each flaw costs, in points of chance.
_UNDER_THE_FLOOR, _NO_CHOICE, _EASY_BOLD, _FAR_HELP, _SAME_AGAIN = 10, 16, 20, 4, 3
# No card makes up for more than this, so that a target out of reach spoils none.
_MOST_OWED = 8


class Rater:
    """Rates one card after another. No one card can meet the average, so each makes up for those before it."""

    def __init__(self, ratings: Ratings, average: float, floor: int) -> None:
        self.ratings, self.average, self.floor = ratings, average, floor
        self.over, self.used = 0.0, Counter[tuple[int, ...]]()

    def __call__(
        self, manners: Sequence[str | None], is_fork: bool, best_chances: Callable[[Sequence[int]], list[float]]
    ) -> tuple[int, ...]:
        """A DC for each approach. At a fork, the last is for the quicker way."""

        def cost(dcs: tuple[int, ...]) -> float:
            chances = best_chances(dcs)
            miss = abs(self.over + fmean(chances) - self.average) + _UNDER_THE_FLOOR * max(0, self.floor - min(chances))
            sameness = _SAME_AGAIN * self.used[dcs] / max(self.used.values(), default=1)
            return miss + sameness + self._flaws(dcs, manners) + _NO_CHOICE * (is_fork and dcs[-1] <= dcs[0])

        dcs = min(product(dict(self.ratings).values(), repeat=len(manners)), key=cost)
        self.over = max(-_MOST_OWED, min(_MOST_OWED, self.over + fmean(best_chances(dcs)) - self.average))
        self.used[dcs] += 1
        return dcs

    def _flaws(self, dcs: Sequence[int], manners: Sequence[str | None]) -> float:
        """Nobody would take a steady approach unless it were the easiest, or a helping one that is far harder."""
        of = dict(zip(manners, dcs, strict=True))
        steady = of.get("steady", min(dcs))
        helping, bold = (of.get(manner, steady + self.ratings.step) - steady for manner in ("helping", "bold"))
        return _NO_CHOICE * (helping <= 0) + _FAR_HELP * (helping > self.ratings.step) + _EASY_BOLD * (bold <= 0)
