"""The DCs worth trying for a set of checks, and what each would mean for the cast."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from chasegen.files.built_in import built_in_data
from chasegen.model.cast import Participant
from chasegen.model.environment import Approaches
from chasegen.model.game import Game
from chasegen.model.zones import Check

TARGETS = built_in_data("difficulty.yaml")


@dataclass(frozen=True)
class Setting:
    """Base DCs for a zone's checks. Chances are in percent, and `stars` are the party members who do best."""

    base_dcs: tuple[int, ...]
    shortfall: int
    party: float
    foes: float
    stars: tuple[int, ...]


class Settings:
    def __init__(
        self, party: Sequence[Participant], foes: Sequence[Participant], speed: int, difficulty: str, game: Game
    ) -> None:
        self.game = game
        self.cast, self.party_size, self.speed = [*party, *foes], len(party), speed
        self.lowest, self.average = (TARGETS["difficulties"][difficulty][key] for key in ("lowest", "average"))
        self._chances: dict[tuple[str, int], list[int]] = {}
        self._ceilings: dict[str, list[int]] = {}
        self._settings: dict[tuple[Approaches, bool, int], list[Setting]] = {}

    def chances(self, check: str, base_dc: int) -> list[int]:
        if (check, base_dc) not in self._chances:
            dc = self.game.final_dc(base_dc, self.speed)
            rolled = Check(check=check, base_dc=base_dc, mount=True)
            bonuses = (self.game.total(who, rolled) for who in self.cast)
            self._chances[check, base_dc] = [5 * self.game.winning_faces(check, bonus, dc) for bonus in bonuses]
        return self._chances[check, base_dc]

    def ceilings(self, check: str) -> list[int]:
        """The highest base DC at which each party member keeps the lowest chance allowed."""
        if check not in self._ceilings:
            bonuses = [self.game.total(who, Check(check=check, mount=True)) for who in self.cast[: self.party_size]]
            room = 21 - self.lowest // 5 - self.game.final_dc(0, self.speed)
            self._ceilings[check] = [-999 if bonus is None else bonus + room for bonus in bonuses]
        return self._ceilings[check]

    def for_checks(self, checks: Approaches, standard: bool, raised: int) -> list[Setting]:
        """`raised` is what a collapse will add to the DCs. The lowest chance has to hold after it too."""
        key = (checks, standard, raised)
        if key not in self._settings:
            gaps = [] if standard else [(0,) * len(checks)]
            gaps += list(permutations((0, self.game.DC_GAP))) if len(checks) == 2 else []
            self._settings[key] = [setting for gap in gaps for setting in self._downward(checks, gap, raised)]
        return self._settings[key]

    def _downward(self, checks: Approaches, gaps: tuple[int, ...], raised: int) -> list[Setting]:
        """From the hardest DCs that nobody gets stuck on, down to where the party's average is well over its target."""
        by_check = [[ceiling - gap for ceiling in self.ceilings(c)] for c, gap in zip(checks, gaps, strict=True)]
        hardest = min(map(max, zip(*by_check, strict=True))) - raised
        floor, found = TARGETS["lowest_base_dc"], list[Setting]()
        for dc in range(max(hardest, floor), floor - 1, -1):
            dcs = tuple(dc + gap for gap in gaps)
            best = list(map(max, zip(*map(self.chances, checks, dcs), strict=True)))
            party, foes = best[: self.party_size], best[self.party_size :]
            top = max(party)
            stars = tuple(n for n, chance in enumerate(party) if chance == top > min(party))
            found.append(Setting(dcs, max(0, dc - hardest), sum(party) / len(party), sum(foes) / len(foes), stars))
            if found[-1].party > self.average + 4 or len(found) > 8:
                break
        return found
