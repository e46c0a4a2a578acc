"""What each check is, and which checks may share a zone."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from pydantic import BeforeValidator, WithJsonSchema

from chasegen.files.built_in import built_in_data
from chasegen.words import match, shown, squash, suggestion

TABLE = built_in_data("checks.yaml")
ABILITIES: tuple[str, ...] = tuple(TABLE["checks"])
KNOWLEDGE_FIELDS: list[str] = TABLE["knowledge_fields"]
_ROWS = {name: {"ability": ability, **row} for ability, rows in TABLE["checks"].items() for name, row in rows.items()}
NAMES = list(_ROWS)
_SPELLINGS = {squash(name): name for name in NAMES} | {
    squash(other): name for other, name in TABLE["also_written"].items()
}


@dataclass(frozen=True)
class CheckRule:
    name: str
    rarity: str
    ability: str
    trained: bool = False
    save: bool = False
    maneuver: bool = False
    fields: bool = False
    rate: str = "land"
    rolls: str = ""
    needs: str = ""
    untrained_up_to: int | None = None

    def trained_only(self, base_dc: int | None) -> bool:
        easy = self.untrained_up_to is not None and base_dc is not None and base_dc <= self.untrained_up_to
        return self.trained and not easy

    def open_to_all(self, base_dc: int | None = None, mount: bool = False) -> bool:
        """Whether an untrained person on foot can try it."""
        return not self.trained_only(base_dc) and (not self.needs or (self.needs == "mount" and mount))


def spell_check(text: object) -> str:
    """A check's name as we print it. Raises ValueError, with the nearest name, if there is no such check."""
    typed = re.fullmatch(r"([^(:]*)(?:[(:]([^()]{1,40})\)?)?", " ".join(str(text)[:99].split()))
    name = typed and _SPELLINGS.get(re.sub("(check|save|maneuver)$", "", squash(typed[1])))
    if not typed or not name or (typed[2] and not _ROWS[name].get("fields")):
        remedy = suggestion(text, NAMES) or "The manual's rules page lists them all."
        raise ValueError(f"There is no check called '{shown(text)}'. {remedy}")
    field = (typed[2] or "").strip().lower()
    return f"{name} ({match(field, KNOWLEDGE_FIELDS) or field})" if field else name


@lru_cache(maxsize=1024)
def rule_for(name: str) -> CheckRule:
    rarity = next((rarity for rarity in ("common", "uncommon") if name in TABLE[rarity]), "rare")
    return CheckRule(name, rarity, **_ROWS[name.split(" (")[0]])


def dc_band(name: str, apl: int) -> range:
    """The base DCs that the source recommends for this check."""
    low, high = TABLE["dc_bands"][rule_for(name).rarity]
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


_EXAMPLES = [*NAMES, *(f"Knowledge ({field})" for field in KNOWLEDGE_FIELDS), "Profession (driver)"]
CheckName = Annotated[
    str,
    BeforeValidator(lambda text: text if text in NAMES else spell_check(text)),
    WithJsonSchema({"anyOf": [{"enum": _EXAMPLES}, {"type": "string"}]}),
]
