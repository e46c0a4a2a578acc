"""What each check is, and which checks may share a zone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Protocol

from chasegen.files.built_in import built_in_data
from chasegen.games.approaches import rarity_of
from chasegen.games.own_checks import approach_like

CHECK_TABLE = built_in_data("games/pf1/checks.yaml")
SPRINT_CHECK: str = CHECK_TABLE["sprint_check"]
ALL_MANEUVERS = "CMB"
_ROWS = {name: {"ability": of, **row} for of, rows in CHECK_TABLE["checks"].items() for name, row in rows.items()}
NAMES = list(_ROWS)


class AsWritten(Protocol):
    """A check as it stands in one zone."""

    check: str
    base_dc: int | None
    mount: bool
    domestic: bool


@dataclass(frozen=True)
class CheckRule:
    """A check's rules: the movement `rate` it adds, another check whose bonus it `rolls`, and what it `needs`."""

    name: str
    rarity: str
    ability: str
    trained: bool = False
    save: bool = False
    maneuver: bool = False
    falls: bool = False
    armour: bool = False
    rate: str = "land"
    rolls: str = ""
    needs: str = ""
    untrained_up_to: int | None = None
    untrained_if_domestic: bool = False

    @property
    def suits_a_rider(self) -> bool:
        return self.rate == "land"

    def trained_only(self, check: AsWritten | None = None) -> bool:
        """Whether it takes training: in general, or as it stands in one zone."""
        if check is None or not self.trained:
            return self.trained
        easy = self.untrained_up_to is not None and check.base_dc is not None and check.base_dc <= self.untrained_up_to
        return not easy and not (self.untrained_if_domestic and check.domestic)

    def open_to_all(self, check: AsWritten | None = None) -> bool:
        """Whether an untrained person on foot can try it."""
        supplied = self.needs == "mount" and check is not None and check.mount
        return not self.trained_only(check) and (not self.needs or supplied)


@lru_cache(maxsize=1024)
def rule_for(name: str) -> CheckRule:
    """A check's rules. One that the game lacks has those of its stand-in, or else is a bare roll."""
    if row := _ROWS.get(name.split(" (")[0]):
        return CheckRule(name, rarity_of(name), **row)
    like = approach_like(name)
    return replace(rule_for(like), name=name, rolls=like) if like else CheckRule(name, rarity_of(name), ability=name)


def dc_band(name: str, apl: int) -> range:
    """The base DCs that the source recommends for this check."""
    low, high = CHECK_TABLE["dc_bands"][rule_for(name).rarity]
    return range(apl + low, apl + high + 1)


def go_together(names: Sequence[str], has_consequence: bool) -> bool:
    """Whether the random procedure may put these checks in one zone."""
    rules = [rule_for(name) for name in names]
    return (
        len({rule.ability for rule in rules}) == len(rules)
        and sum(rule.trained for rule in rules) <= 1
        and any(rule.open_to_all() for rule in rules)
        and (has_consequence or not any(rule.save for rule in rules))
    )
