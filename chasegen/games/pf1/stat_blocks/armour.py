"""The armour and shield in a stat block's gear."""

from __future__ import annotations

import re
from dataclasses import dataclass

from chasegen.core.words import squash
from chasegen.files.built_in import built_in_data

_TABLE = built_in_data("games/pf1/armour.yaml")
_SUITS = _TABLE["heavy"] | _TABLE["lighter"] | _TABLE["special"]
_HEAVY = [*_TABLE["heavy"], *_TABLE["special_heavy"]]
_GEAR = re.compile(
    r"(?:\b(?:gear|equipment|treasure|possessions|inventory)\b"
    r"|^(?:armou?r|shield|items|worn)\b(?! (?:class|train|prof|check)))"
    r"((?:(?!^(?:special abilities|feats|skills|spells|traits|background|description|appearance)\b).){0,2000})",
    re.I | re.M | re.S,
)
_MOST_SEARCHED = 50_000


@dataclass(frozen=True)
class Armour:
    """`penalty` is the check penalty of the suit and the shield together, as a positive number."""

    penalty: int
    heavy: bool


def armour_worn(sheet: str) -> Armour:
    """An AC that is broken down, with no armour or shield in it, means that any in the gear is only loot."""
    sheet = sheet[:_MOST_SEARCHED]
    parts_of_ac = re.search(r"(?im)\bac\b[^()]{0,80}\(([^()]*)\)", sheet)
    named_in_ac = armour_in(parts_of_ac[1]) if parts_of_ac else None
    is_broken_down = parts_of_ac and re.search(r"(?i)\b(?:dex|size|natural|dodge|deflection)", parts_of_ac[1])
    if is_broken_down and not (re.search("(?i)armou?r|shield", is_broken_down.string) or named_in_ac != armour_in("")):
        return armour_in("")
    gear = [parts_of_ac[1]] if parts_of_ac and named_in_ac != armour_in("") else []
    gear = [
        *(found[1] for found in _GEAR.finditer(sheet)),
        *gear,
        *re.findall(r"(?im)^(.{0,60})\(\+\d+ (?:armou?r|shield)", sheet),
    ]
    training = re.search(r"(?i)armou?r\s+training\s+\(?(\d)", sheet)
    # A line that ends within an item is only wrapped.
    items = re.sub(r"\n(?=[a-z])", " ", "\n,".join(gear)).replace("\n", ",")
    return armour_in(items, int(training[1]) if training else 0)


def armour_in(gear: str, training: int = 0) -> Armour:
    """The first suit and the first shield listed are those in use. `training` is a fighter's armor training."""
    items = re.split(r"[,;]|\band\b|\bwith\b", gear.lower())
    suit, suit_penalty, suit_words = _first(items, _SUITS)
    _, shield_penalty, _ = _first(items, _TABLE["shields"])
    return Armour(max(0, suit_penalty - training) + shield_penalty, suit in _HEAVY and "mithral" not in suit_words)


def _first(items: list[str], kinds: dict[str, int]) -> tuple[str, int, str]:
    """Its kind, its penalty and the words that name it."""
    for item in items:
        makes = [less for make, less in _TABLE["makes"].items() if make in item]
        if re.search(r"\+\d", item):
            makes.append(_TABLE["makes"]["masterwork"])
        # The material can stand inside the name, as in 'heavy mithral shield'.
        spellings = squash(item), squash(re.sub("|".join(_TABLE["makes"]), "", item))
        for kind, penalty in kinds.items():
            if "barding" not in item and any(squash(kind) in spelling for spelling in spellings):
                return kind, penalty if kind in _TABLE["special"] else max(0, penalty - max(makes, default=0)), item
    return "", 0, ""
