"""Sharing a chase's points among its cards."""

from __future__ import annotations

from collections.abc import Sequence

from chasegen.kinds.team.rules.schedule import TEAM_RULES
from chasegen.kinds.team.scene import MAX_POINTS


class Sharing:
    """Deals points out one at a time, so that one more in all is one more on a single card.

    Each card's share goes by its weight, and the earlier ones get any extra point first.
    """

    def __init__(self, weights: Sequence[float], characters: int, has_showdown: bool) -> None:
        usual = round(TEAM_RULES["most_points_each"] * characters)
        most = min(usual, characters + TEAM_RULES["most_points_over_party"]) if has_showdown else usual
        # Only a showdown weighs more than 1, and it always has at least two points.
        self._least = [1 + (weight > 1) for weight in weights]
        turns = (
            ((n + 0.5) / weight, card)
            for card, weight in enumerate(weights)
            for n in range(self._least[card], min(MAX_POINTS, round(weight * usual) if weight > 1 else most))
        )
        self._dealt = [card for _, card in sorted(turns)]
        self.lowest, self.highest = sum(self._least), sum(self._least) + len(self._dealt)

    def of(self, total: int) -> list[int]:
        points = list(self._least)
        for card in self._dealt[: max(0, total - self.lowest)]:
            points[card] += 1
        return points
