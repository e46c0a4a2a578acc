"""Sharing a chase's points among its cards."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from math import sqrt
from statistics import NormalDist

from chasegen.core.dice import Dice
from chasegen.kinds.team.rules.schedule import TEAM_RULES
from chasegen.kinds.team.scene import MAX_POINTS, TeamScene, TeamZone

_SPREAD = 0.8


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


def free_zones(scene: TeamScene, only: Collection[int] | None) -> list[TeamZone]:
    """The zones whose points may be fitted. A card that hurts is the last to get an extra point."""
    free = [zone for zone in scene.zones if not zone.locked and (only is None or zone.id in only)]
    return sorted(Dice(scene.seed, "points").shuffled(free), key=lambda zone: bool(zone.complication))


def card_weights(scene: TeamScene, showdown: float) -> dict[int, float]:
    """Each card's share of the points. A showdown's is large, and that of a card which only the bold reach is small."""
    weights, ways_in = TEAM_RULES["weights"], defaultdict[int | None, set[str | None]](set)
    for check in (check for zone in scene.zones for check in zone.checks):
        ways_in[check.to].add(check.manner)
    return (
        {
            zone.id: showdown if zone.finish else weights["bold_way"] if ways_in[zone.id] == {"bold"} else 1
            for zone in scene.zones
        }
        if scene.showdown
        else dict.fromkeys(scene.by_id, 1)
    )


def _spreads(percent: float) -> float:
    """How many standard deviations from even a chance is."""
    return NormalDist().inv_cdf(min(max(percent, 0.5), 99.5) / 100)


def more_for(percent: float, wanted: float, total: float) -> float:
    """What to add to a total of points or turns, to raise a chance to the one wanted. Each varies by about its root."""
    return (_spreads(wanted) - _spreads(percent)) * _SPREAD * sqrt(total)
