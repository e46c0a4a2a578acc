"""Choosing an obstacle's approaches and DCs, so that every character has a fair roll."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import ceil, sqrt
from statistics import fmean
from typing import NamedTuple

from chasegen.core.dice import D20, Dice
from chasegen.games.cast import Participant
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.rolling.furnishing import Offer
from chasegen.kinds.team.rules.course import TEAM_RULES
from chasegen.kinds.team.rules.degrees import prospect
from chasegen.kinds.team.scene import TeamCheck, TeamZone
from chasegen.zonemap.scene import MAX_CHECKS
from chasegen.zonemap.targets import TARGETS

# What each flaw costs, in points of chance.
_IDLE, _STOCK, _REPEATED, _OFF_LEVEL, _SURE_THING, _ONLY_TWO, _WHIM = 10, 12, 2.5, 1.2, 30, 3, 4
_LOWEST_DC, _MOST_OFFERS = 5, 9


def floor_of(difficulty: str) -> int:
    return int(max(TARGETS["difficulties"][difficulty]["lowest"], TEAM_RULES["lowest_floor"]))


class _Bonus(NamedTuple):
    """A character's bonus, which sorts by what it is worth on one die, at the average chance and at the floor."""

    at_average: float
    at_floor: int
    total: int
    advantage: int


def _disadvantage_at(percent: int) -> float:
    """Disadvantage as a penalty on the d20, for a roll that is to have this chance. It squares a chance."""
    return D20 * (sqrt(percent / 100) - percent / 100)


class ApproachFitter:
    def __init__(self, game: TeamGame, party: Sequence[Participant], level: int, difficulty: str) -> None:
        self.game, self.party, self.level = game, party, level
        self.average, self.floor = TARGETS["difficulties"][difficulty]["average"], floor_of(difficulty)
        self.offered: Counter[str] = Counter()

    def __call__(self, offers: Sequence[Offer], exits: int, is_open_run: bool, dice: Dice) -> list[TeamCheck]:
        """Picks the approaches and DCs with the fewest flaws. At a fork, the last is for the quicker way."""
        own = [offer for offer in offers if not offer.is_stock][:_MOST_OFFERS]
        offers = own + [offer for offer in offers if offer.is_stock]
        bonuses = [[self._bonus(who, offer.check, is_open_run) for who in self.party] for offer in offers]
        cards = max(1, self.offered.total() / (8 * TEAM_RULES["most_approaches"]))
        prices = [
            _STOCK * offer.is_stock + _REPEATED * self.offered[offer.check.check] / cards + _WHIM * dice.fraction()
            for offer in offers
        ]
        sizes = range(max(2, exits), max(TEAM_RULES["most_approaches"], exits) + 1)
        fits = {
            chosen: self._fit([bonuses[n] for n in chosen])
            for size in sizes
            for chosen in combinations(range(len(offers)), size)
        }
        best = min(fits, key=lambda chosen: fits[chosen][0] + sum(prices[n] for n in chosen) * 2 / len(chosen))
        picked = list(zip(best, fits[best][1], strict=True))
        if exits > 1:
            picked = self._with_a_shortcut(picked, bonuses)
        self.offered.update(offers[n].check.check for n in best)
        return [offers[n].check.but(dc=dc) for n, dc in picked]

    def refitted(self, zone: TeamZone) -> TeamZone:
        """The zone with new DCs for the same approaches. The last of a fork's is taken for the quicker way."""
        bonuses = [[self._bonus(who, check, zone.is_sprint) for who in self.party] for check in zone.checks]
        dcs = dict(enumerate(self._fit(bonuses)[1]))
        if len({check.to for check in zone.checks}) > 1:
            dcs = dict(self._with_a_shortcut(list(dcs.items()), bonuses, among=1))
        return zone.but(checks=tuple(check.but(dc=dcs[n]) for n, check in enumerate(zone.checks)))

    def _bonus(self, who: Participant, check: TeamCheck, is_open_run: bool) -> _Bonus:
        """Their bonus, less what speed and flight add, since a higher DC would only take that back."""
        total = min(self.game.total(who, check.check, is_open_run), self.game.standing_total(who, check.check))
        if check.check not in self.game.checks_at_disadvantage(who):
            return _Bonus(total, total, total, 0)
        return _Bonus(total - _disadvantage_at(self.average), total - ceil(_disadvantage_at(self.floor)), total, -1)

    def _chances(self, bonuses: Sequence[Sequence[_Bonus]], dcs: Sequence[int]) -> list[float]:
        """Each character's best, in percent."""
        chances = (
            [prospect(self.game, dc - each.total, each.advantage).chance for each in row]
            for dc, row in zip(dcs, bonuses, strict=True)
        )
        return [100 * max(theirs) for theirs in zip(*chances, strict=True)]

    def _fit(self, bonuses: list[list[_Bonus]]) -> tuple[float, list[int]]:
        """Gives each approach the DC that suits those who are best at it. Returns what is wrong, and the DCs."""
        tops = [max(theirs).at_average for theirs in zip(*bonuses, strict=True)]
        takers = [[each for each, top in zip(row, tops, strict=True) if each.at_average == top] for row in bonuses]
        dcs = []
        for row, theirs in zip(bonuses, takers, strict=True):
            theirs = theirs or [max(row)]
            fair = round(fmean([each.at_average for each in theirs]) + D20 + 1 - self.average * D20 / 100)
            highest = min(each.at_floor for each in theirs) + D20 + 1 - self.floor * D20 // 100
            dcs.append(max(_LOWEST_DC, min(fair, highest)))
        chances = self._chances(bonuses, dcs)
        cost = abs(fmean(chances) - self.average) + max(0, self.floor - min(chances)) * _IDLE
        cost += _IDLE * sum(not theirs for theirs in takers) + _ONLY_TWO * (len(dcs) == 2)
        cost += _OFF_LEVEL * sum(abs(dc - self.game.usual_dc(self.level)) for dc in dcs) / len(dcs)
        return cost + _SURE_THING * fmean(chance > 90 for chance in chances), dcs

    def _with_a_shortcut(
        self, picked: list[tuple[int, int]], bonuses: list[list[_Bonus]], among: int = MAX_CHECKS
    ) -> list[tuple[int, int]]:
        """Puts one of the last `among` approaches last, made as much harder as the floor allows."""
        for more in range(TEAM_RULES["shortcut_dc"], 0, -1):
            for n, dc in picked[-among:]:
                tried = [*(each for each in picked if each[0] != n), (n, dc + more)]
                if min(self._chances([bonuses[n] for n, _ in tried], [dc for _, dc in tried])) >= self.floor:
                    return tried
        return picked
