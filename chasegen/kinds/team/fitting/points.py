"""Sharing a chase's points among its cards."""

from __future__ import annotations

from collections.abc import Sequence

from chasegen.kinds.team.rules.schedule import TEAM_RULES
from chasegen.kinds.team.scene import MAX_POINTS


class Sharing:
    """Deals points out one at a time, so that one more in all is one more on a single card.

    `is_showdown` has an entry for each card, and the earlier ones get any extra point first.
    """

    def __init__(self, is_showdown: Sequence[bool], characters: int, has_showdown: bool) -> None:
        usual = round(TEAM_RULES["most_points_each"] * characters)
        most = min(usual, characters + TEAM_RULES["most_points_over_party"]) if has_showdown else usual
        weights = [TEAM_RULES["showdown_weight"] if each else 1 for each in is_showdown]
        # A card's nth point is dealt at n over its weight. A showdown always has at least two.
        self._least = [1 + each for each in is_showdown]
        self._dealt = [
            card
            for _, card in sorted(
                ((n + 0.5) / weight, card)
                for card, weight in enumerate(weights)
                for n in range(self._least[card], min(MAX_POINTS, round(weight * (most if weight == 1 else usual))))
            )
        ]
        self.lowest, self.highest = sum(self._least), sum(self._least) + len(self._dealt)

    def of(self, total: int) -> list[int]:
        points = list(self._least)
        for card in self._dealt[: max(0, total - self.lowest)]:
            points[card] += 1
        return points
