"""Choosing an obstacle's approaches and DCs, so that every character has a fair roll."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Sequence
from itertools import combinations, permutations
from math import ceil, sqrt
from operator import itemgetter
from statistics import fmean
from typing import NamedTuple

from chasegen.core.dice import D20, Dice
from chasegen.games.cast import Participant
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.fitting.ratings import Rater
from chasegen.kinds.team.rolling.furnishing import Offer, crews_among
from chasegen.kinds.team.rules.degrees import prospect
from chasegen.kinds.team.rules.schedule import TEAM_RULES
from chasegen.kinds.team.scene import TeamCheck, TeamZone
from chasegen.packs.rides import DRIVER, STATIONS
from chasegen.zonemap.scene import MAX_CHECKS
from chasegen.zonemap.staging import misfit_of
from chasegen.zonemap.targets import TARGETS

# What each flaw costs, in points of chance.
_IDLE, _STOCK, _REPEATED, _OFF_LEVEL, _SURE_THING, _ONLY_TWO, _WHIM = 10, 12, 2.5, 1.2, 30, 3, 4
_ODD_MANNER, _EASY_BOLD, _NO_CHOICE, _SAME_SET, _SAME_WORDS = 3, 3, 0.3, 30, 15
# A second approach is a real choice while its chance is within this of the first's.
_NEAR_ENOUGH = 15
_LOWEST_DC, _MOST_OFFERS, _RECENT_CARDS = 5, 9, 7
_IN_PRINT = ("steady", "helping", "bold")


def floor_of(difficulty: str) -> int:
    return int(max(TARGETS["difficulties"][difficulty]["lowest"], TEAM_RULES["lowest_floor"]))


class _Bonus(NamedTuple):
    """A character's bonus, which sorts by what it is worth on one die, at the average chance and at the floor."""

    at_average: float
    at_floor: int
    total: int
    advantage: int


_SHUT_OUT = _Bonus(-99, -99, -99, 0)


class _Pick(NamedTuple):
    offer: int
    dc: int
    manner: str | None


def _disadvantage_at(percent: int) -> float:
    """Disadvantage as a penalty on the d20, for a roll that is to have this chance. It squares a chance."""
    return D20 * (sqrt(percent / 100) - percent / 100)


class ApproachFitter:
    """With `has_manners`, each card gets a steady, a helping and a bold approach, the bold one being the hardest."""

    def __init__(
        self, game: TeamGame, party: Sequence[Participant], level: int, difficulty: str, has_manners: bool = True
    ) -> None:
        self.game, self.party, self.level, self.has_manners = game, party, level, has_manners
        self.average, self.floor = TARGETS["difficulties"][difficulty]["average"], floor_of(difficulty)
        self.rater = game.ratings and Rater(game.ratings, self.average, self.floor)
        self.offered: Counter[str] = Counter()
        # The last few cards' checks and words, which should not come again so soon.
        self.recent: deque[dict[str, str]] = deque(maxlen=_RECENT_CARDS)

    def __call__(self, offers: Sequence[Offer], exits: int, is_open_run: bool, dice: Dice) -> list[TeamCheck]:
        """Picks the approaches and DCs with the fewest flaws. At a fork, the last is for the quicker way."""
        crews = list(crews_among(offers))
        own = [offer for offer in offers if not offer.is_stock][: None if crews else _MOST_OFFERS]
        wanted, most = sum(offer.is_wanted for offer in own), max(TEAM_RULES["most_approaches"], exits)
        offers = own + [offer for offer in offers if offer.is_stock and wanted < most]
        bonuses = [self._bonuses(offer.check, is_open_run) for offer in offers]
        cards = max(1, self.offered.total() / (8 * TEAM_RULES["most_approaches"]))
        prices = [
            _STOCK * offer.is_stock + _REPEATED * self.offered[offer.check.check] / cards + _WHIM * dice.fraction()
            for offer in offers
        ]
        said = Counter(text for card in self.recent for text in card.values() if text)
        prices = [price + _SAME_WORDS * said[offer.check.text] for price, offer in zip(prices, offers, strict=True)]
        sets = Counter(map(frozenset, self.recent))
        words = [offer.word or self.game.approach_for(offer.check.check) or "" for offer in offers]

        def tried(chosen: tuple[int, ...]) -> tuple[float, list[_Pick]]:
            rows = [bonuses[n] for n in chosen]
            misfit, manners = (0, self._crews_manners) if crews else self._manners([words[n] for n in chosen], rows)
            cost, dcs = self._fit(rows, manners)
            cost += misfit + sum(prices[n] for n in chosen) * 2 / len(chosen)
            cost += _SAME_SET * sets[frozenset(offers[n].check.check for n in chosen)]
            return cost, list(map(_Pick, chosen, dcs, manners))

        sizes = range(most if self.has_manners else max(2, exits), most + 1)
        every = (chosen for size in sizes for chosen in combinations(range(len(offers)), size))
        every = (chosen for chosen in every if sum(offers[n].is_wanted for n in chosen) == min(wanted, len(chosen)))
        picked = min(map(tried, crews or every), key=itemgetter(0))[1]
        if self.has_manners and not crews:
            picked = sorted(picked, key=lambda pick: _IN_PRINT.index(pick.manner))
        picked = self._settled(picked, bonuses, exits > 1, among=1 if self.has_manners or crews else MAX_CHECKS)
        self.offered.update(offers[pick.offer].check.check for pick in picked)
        self.recent.append({offers[n].check.check: offers[n].check.text for n, *_ in picked})
        return [offers[n].check.but(dc=dc, manner=manner) for n, dc, manner in picked]

    def refitted(self, zone: TeamZone) -> TeamZone:
        """The zone with new DCs for the same approaches. The last of a fork's is taken for the quicker way."""
        bonuses = [self._bonuses(check, zone.is_sprint) for check in zone.checks]
        manners: Sequence[str | None] = [check.manner for check in zone.checks]
        if not any(manners):
            manners = self._manners([self.game.approach_for(check.check) or "" for check in zone.checks], bonuses)[1]
        picked = list(map(_Pick, range(len(manners)), self._fit(bonuses, manners)[1], manners))
        picked = self._settled(picked, bonuses, len({check.to for check in zone.checks}) > 1, among=1)
        return zone.but(checks=tuple(zone.checks[n].but(dc=dc, manner=manner) for n, dc, manner in picked))

    def _settled(self, picked: list[_Pick], bonuses: list[list[_Bonus]], is_fork: bool, among: int) -> list[_Pick]:
        """The picks with their final DCs. At a fork, one of the last `among` becomes the quicker way."""

        def at(dcs: Sequence[int]) -> list[_Pick]:
            return [pick._replace(dc=dc) for pick, dc in zip(picked, dcs, strict=True)]

        if self.rater:
            manners = [pick.manner for pick in picked]
            return at(self.rater(manners, is_fork, lambda dcs: self._best_chances(at(dcs), bonuses)))
        picked = self._at_the_average(picked, bonuses) if self.has_manners else picked
        return self._with_a_shortcut(picked, bonuses, among) if is_fork else picked

    def _manners(self, words: list[str], bonuses: list[list[_Bonus]]) -> tuple[float, Sequence[str | None]]:
        """The manners that best suit these approaches, and what is wrong with them. Of two, neither is helping."""
        if not self.has_manners:
            return 0, [None] * len(words)
        # A DC follows the best bonus, and a bold approach should not have a lower DC than a steady one.
        tops = [max(row).at_average for row in bonuses]

        def flaws(manners: tuple[str, ...]) -> float:
            gap = tops[manners.index("steady")] - tops[manners.index("bold")] if "bold" in manners else 0
            return _ODD_MANNER * sum(map(misfit_of, manners, words)) + _EASY_BOLD * max(0, gap - 1)

        every = ("steady", "bold", "helping", *["steady"] * MAX_CHECKS)[: len(words)]
        return min((flaws(each), each) for each in set(permutations(every)))

    @property
    def _crews_manners(self) -> Sequence[str | None]:
        return [TEAM_RULES["station_manners"][station] if self.has_manners else None for station in STATIONS]

    def _bonuses(self, check: TeamCheck, is_open_run: bool) -> list[_Bonus]:
        """Everyone's bonus. Only one can have the reins, so the others must find a fair roll elsewhere."""
        row = [self._bonus(who, check, is_open_run) for who in self.party]
        driver = row.index(max(row))
        return [each if n == driver else _SHUT_OUT for n, each in enumerate(row)] if check.station == DRIVER else row

    def _bonus(self, who: Participant, check: TeamCheck, is_open_run: bool) -> _Bonus:
        """Their bonus, less what speed and flight add, since a higher DC would only take that back."""
        total = min(self.game.total(who, check.check, is_open_run), self.game.standing_total(who, check.check))
        if check.check not in self.game.checks_at_disadvantage(who):
            return _Bonus(total, total, total, 0)
        return _Bonus(total - _disadvantage_at(self.average), total - ceil(_disadvantage_at(self.floor)), total, -1)

    def _chances(self, bonuses: Sequence[Sequence[_Bonus]], dcs: Sequence[int]) -> list[list[float]]:
        """Each character's chances in percent, the best first."""
        chances = (
            [100 * prospect(self.game, dc - each.total, each.advantage).chance for each in row]
            for dc, row in zip(dcs, bonuses, strict=True)
        )
        return [sorted(theirs, reverse=True) for theirs in zip(*chances, strict=True)]

    def _fit(self, bonuses: list[list[_Bonus]], manners: Sequence[str | None]) -> tuple[float, list[int]]:
        """Gives each approach the DC that suits those who are best at it. Returns what is wrong, and the DCs."""
        tops = [max(theirs).at_average for theirs in zip(*bonuses, strict=True)]
        takers = [[each for each, top in zip(row, tops, strict=True) if each.at_average == top] for row in bonuses]
        dcs = []
        for row, theirs, manner in zip(bonuses, takers, manners, strict=True):
            theirs, aim = theirs or [max(row)], self.average + TEAM_RULES["leans"].get(manner, 0)
            fair = round(fmean([each.at_average for each in theirs]) + D20 + 1 - aim * D20 / 100)
            highest = min(each.at_floor for each in theirs) + D20 + 1 - self.floor * D20 // 100
            dcs.append(max(_LOWEST_DC, min(fair, highest)))
        if "bold" in manners:
            dcs = [
                min(dc, dcs[manners.index("bold")]) if each == "steady" else dc
                for dc, each in zip(dcs, manners, strict=True)
            ]
        every = self._chances(bonuses, dcs)
        chances = [theirs[0] for theirs in every]
        cost = abs(fmean(chances) - self.average) + max(0, self.floor - min(chances)) * _IDLE
        cost += _IDLE * sum(not theirs for theirs in takers) + _ONLY_TWO * (len(dcs) == 2)
        cost += _OFF_LEVEL * sum(abs(dc - self.game.usual_dc(self.level)) for dc in dcs) / len(dcs)
        if self.has_manners:
            cost += _NO_CHOICE * fmean(
                [max(0, theirs[0] - max(theirs[1:], default=0) - _NEAR_ENOUGH) for theirs in every]
            )
        return cost + _SURE_THING * fmean(chance > 90 for chance in chances), dcs

    def _best_chances(self, picked: list[_Pick], bonuses: list[list[_Bonus]]) -> list[float]:
        every = self._chances([bonuses[each.offer] for each in picked], [each.dc for each in picked])
        return [theirs[0] for theirs in every]

    def _at_the_average(self, picked: list[_Pick], bonuses: list[list[_Bonus]]) -> list[_Pick]:
        """Raises every DC, where so many can take the steady approach that the card would be too easy."""
        while True:
            harder = [pick._replace(dc=pick.dc + 1) for pick in picked]
            chances = self._best_chances(harder, bonuses)
            if fmean(chances) < self.average - 1 or min(chances) < self.floor:
                return picked
            picked = harder

    def _with_a_shortcut(self, picked: list[_Pick], bonuses: list[list[_Bonus]], among: int) -> list[_Pick]:
        """Puts one of the last `among` approaches last, made as much harder as the floor allows."""
        for more in range(TEAM_RULES["shortcut_dc"], 0, -1):
            for pick in picked[-among:]:
                tried = [*(each for each in picked if each is not pick), pick._replace(dc=pick.dc + more)]
                if min(self._best_chances(tried, bonuses)) >= self.floor:
                    return tried
        return picked
