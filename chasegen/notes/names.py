"""The pattern of a check's name, in any game."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

from chasegen.games.approaches import vocabulary
from chasegen.games.built_in import built_in_games, table_of
from chasegen.games.cast import ABILITIES, ABILITY_NAMES
from chasegen.games.own_checks import stand_ins

OR = r"\s*(?:,\s*or\b|\bor\b|\band/or\b|\band\b|[,/&])\s*"
_NOT_A_TOPIC = r"(?!(?:or|and|dc|overcome|with|a|an|the|use|roll)\b)"
_WORD = r"[^\W\d_][\w'-]*"
_LORE = rf"(?:{_NOT_A_TOPIC}(?:(?-i:(?=[^\Wa-z]))){_WORD} ){{0,2}}{_NOT_A_TOPIC}{_WORD} lore"
_TOOLS = r"[^\W\d_]+(?:'s|s') (?:tools|toolkit|supplies|kit|utensils)"
_SPECIALITY = r"(?:knowledge|craft|profession|perform|lore|vehicles) ?(?:\((?!dc\b)[^()\d]{1,40}\)|: ?(?-i:[a-z]+)\b)"


def _built_in_names() -> Iterable[str]:
    yield from (*vocabulary()["names"], *vocabulary()["also_written"])
    yield from (name for group in ("skills", "tools") for name, _ in stand_ins(group).values())
    for game in built_in_games():
        rules = table_of(game, "rules")
        # A game that rates its checks names them for plain actions, which are not marks of a check in other notes.
        if "ratings" not in rules:
            yield from (name for names in rules.get("skills", {}).values() for name in names)


@lru_cache(maxsize=8)
def name_pattern(more: tuple[str, ...] = ()) -> str:
    """Matches the name of any built-in game's check, or one of these, as in 'Strength (Athletics) check'."""
    names = sorted({*_built_in_names(), *more}, key=lambda name: (-len(name), name))
    plain = "|".join(re.escape(name).replace("'", "'?") for name in names)
    one = rf"(?:{_SPECIALITY}|{_TOOLS}|{_LORE}|{plain})"
    with_ability = rf"(?:{'|'.join([*ABILITY_NAMES, *ABILITIES])}) ?\((?!dc\b|easy|standard|hard)[^()\d]{{3,60}}\)"
    return rf"(?<![\w'])(?:{with_ability}|{one}(?![^\W\d]|')(?: sav(?:ing throw|e)\b)?)(?: (?:skill )?checks?\b)?"


def names_in(group: str) -> list[str]:
    """The names in 'Nature or Intimidation', or in 'Strength (Athletics or Acrobatics)'."""
    names = []
    for name in re.split(rf"(?i){OR}(?![^()]*\))", group):
        inner = re.fullmatch(r"(\w+) ?\((.+)\)(?: checks?)?", name, re.I)
        if inner and inner[1].lower() in (*ABILITY_NAMES, *ABILITIES):
            names += re.split(f"(?i){OR}", inner[2])
        elif inner and inner[1].lower() in ("knowledge", "profession", "craft", "lore"):
            names += [f"{inner[1]} ({each})" for each in re.split(f"(?i){OR}", inner[2])]
        else:
            names.append(re.sub(r"(?i) (?:skill )?checks?$", "", name))
    return [name.strip() for name in names if name.strip()]
