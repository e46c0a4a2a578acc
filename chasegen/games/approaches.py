"""The one vocabulary in which obstacles are written. Each game maps it to its own checks."""

from __future__ import annotations

import re
from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from chasegen.core.words import match, shown, squash, suggestion
from chasegen.files.built_in import built_in_data
from chasegen.games.own_checks import approach_like, own_check, slip_for, with_save_in_full

COMMON, UNCOMMON, RARE = "common", "uncommon", "rare"
_NAME_AND_SPECIALITY = re.compile(r"([^(:]*)(?:[(:]([^()]{1,40})\)?)?")
_LONGEST_NAME = 99
_WORDS: dict[str, Any] = built_in_data("games/approaches.yaml")
_SPELLINGS = {squash(name): name for name in _WORDS["names"]}
_SPELLINGS |= {squash(other): name for other, name in _WORDS["also_written"].items()}


def vocabulary() -> dict[str, Any]:
    return _WORDS


def listed_approach(text: object) -> str | None:
    """An approach's name as we print it, or None if the vocabulary has no such one."""
    if text in _WORDS["names"]:
        return str(text)
    typed = _NAME_AND_SPECIALITY.fullmatch(" ".join(str(text)[:_LONGEST_NAME].split()))
    name = typed and _SPELLINGS.get(re.sub("(check|save|savingthrow|maneuver)$", "", squash(typed[1])))
    if not typed or not name or (typed[2] and name not in _WORDS["specialities"]):
        return None
    speciality = (typed[2] or "").strip().lower()
    return f"{name} ({match(speciality, _WORDS['specialities'][name]) or speciality})" if speciality else name


def spell_approach(text: object) -> str:
    """Spells an approach, or raises ValueError with the nearest name."""
    if name := listed_approach(text):
        return name
    remedy = suggestion(text, _WORDS["names"]) or "The manual's rules page lists them all."
    raise ValueError(f"There is no check called '{shown(text)}'. {remedy}")


def spell_any_approach(text: object) -> str:
    """Spells an approach, or else a skill of the GM's own game. Only a misspelling raises ValueError."""
    if approach_like(with_save_in_full(str(text))):
        return own_check(text)
    return spell_approach(text) if listed_approach(text) or slip_for(text, _WORDS["names"]) else own_check(text)


@cache
def rarity_of(approach: str) -> str:
    return next((rarity for rarity in (COMMON, UNCOMMON) if approach in _WORDS[rarity]), RARE)


def rationed_approach() -> str:
    """The approach that may be in at most half of a chase's zones."""
    return str(_WORDS["rationed"])


def offer_names(schema: dict[str, Any]) -> None:
    """Adds every approach's name to a JSON Schema, for an editor's completion."""
    specialised = [f"{name} ({each})" for name, known in _WORDS["specialities"].items() for each in known]
    schema["anyOf"] = [{"enum": [*_WORDS["names"], *specialised]}, {"type": schema.pop("type")}]


Approach = Annotated[str, BeforeValidator(spell_approach), Field(json_schema_extra=offer_names)]
AnyApproach = Annotated[str, BeforeValidator(spell_any_approach), Field(json_schema_extra=offer_names)]
