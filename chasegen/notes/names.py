"""The pattern of a check's name, in any game."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

from chasegen.games.approaches import vocabulary
from chasegen.games.built_in import built_in_games, table_of
from chasegen.games.cast import ABILITIES, ABILITY_NAMES
from chasegen.games.own_checks import stand_ins
from chasegen.notes.written import WORDS

OR = r"\s*(?:,\s*or\b|\bor\b|\band/or\b|\band\b|[,/&])\s*"
RATING = r"(?:very )?(?:easy|standard|normal|regular|medium|moderate|hard|difficult|extreme)"
_NOT_A_TOPIC = r"(?!(?:or|and|dc|overcome|with|a|an|the|use|roll)\b)"
_WORD = r"[^\W\d_][\w'-]*"
_LORE = rf"(?:{_NOT_A_TOPIC}(?:(?-i:(?=[^\Wa-z]))){_WORD} ){{0,2}}{_NOT_A_TOPIC}{_WORD} lore"
_TOOLS = r"[^\W\d_]+(?:'s|s') (?:tools|toolkit|supplies|kit|utensils)"
_IN_FULL = {short: name for name, shorts in WORDS["short_names"].items() for short in shorts}
_WITH_TOPICS = ("Knowledge", "Profession", "Craft", "Perform", "Lore", "Vehicles")
_TOPIC_OF = "|".join([*_WITH_TOPICS, *(short for short, name in _IN_FULL.items() if name in _WITH_TOPICS)])
_TOPICS = "|".join(vocabulary()["specialities"]["Knowledge"])
_SPECIALITY = (
    rf"(?:{_TOPIC_OF})\.? ?(?:[(\[](?!dc\b)[^()\[\]\d]{{1,40}}[)\]]|: ?(?-i:[a-z]+)\b|[:/-]? ?(?:{_TOPICS})\b)"
)
# 'Str/Athletics' is one check, and 'Str/Dex' two.
_AN_ABILITY = rf"(?:{'|'.join([*ABILITY_NAMES, *ABILITIES])})\b"
_WITH_A_TOOL = rf"{_AN_ABILITY}(?: check)? (?:using|with) "
_ABILITY_BEFORE = re.compile(rf"\b(?:{_AN_ABILITY}/(?!{_AN_ABILITY})|{_WITH_A_TOOL})", re.I)


def _built_in_names() -> Iterable[str]:
    yield from (*vocabulary()["names"], *vocabulary()["also_written"])
    yield from WORDS["other_skills"]
    yield from (short for short in _IN_FULL if len(short) > len("kn"))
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
    with_ability = rf"{_AN_ABILITY} ?\((?!dc\b|{RATING})[^()\d]{{3,60}}\)"
    with_ability += rf"|{_WITH_A_TOOL}{_TOOLS}"
    as_saved = r"(?![^\W\d]|')(?:\.(?= ?(?:DC ?)?\d))?(?: sav(?:ing throw|e)\b)?"
    return rf"(?<![\w'])(?:{with_ability}|{one}{as_saved})(?: (?:skill )?(?:checks?|rolls?)\b)?"


def names_in(group: str) -> list[str]:
    """The names in 'Nature or Intim', or in 'Strength (Athletics or Acrobatics)', each in full."""
    names, group = [], _ABILITY_BEFORE.sub("", group)
    for typed in re.split(rf"(?i){OR}(?![^(\[]*[)\]])", group):
        name = re.sub(r"(?i) (?:skill )?(?:check|roll)s?$", "", typed).strip(" .")
        parts = re.fullmatch(r"([a-z]+)\b\.? ?[(\[: -] ?(.+?)[)\]]?", name, re.I)
        first = _IN_FULL.get(parts[1].lower(), parts[1].title()) if parts else ""
        if parts and first.lower() in (*ABILITY_NAMES, *ABILITIES) and name.endswith(")"):
            names += names_in(parts[2])
        elif parts and first in _WITH_TOPICS and re.fullmatch(_SPECIALITY, name, re.I):
            names += [f"{first} ({each})" for each in re.split(f"(?i){OR}", parts[2])]
        elif name:
            names.append(_IN_FULL.get(name.lower(), name))
    return names
