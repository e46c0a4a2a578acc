"""The party of a road chase, from YAML or a spreadsheet."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter, ValidationError

from chasegen.core.errors import Problem, mistake, warnings_only, within
from chasegen.core.record import Bonus, Record, about
from chasegen.core.words import listed, shown, squash
from chasegen.files.document import parse_document
from chasegen.files.reading import Source
from chasegen.files.spreadsheets import entries_in, with_stand_in_names
from chasegen.files.validation import validated
from chasegen.games.cast_files import NOBODY, Read, listed_entries, read_all
from chasegen.kinds.roads.scene.riders import MAX_PARTY, RIDER_RULES, Character

_KEYS = {squash(key): key for key in Character.model_fields} | Character.also_spelled
_SOCIAL_SKILLS = ("bluff", "diplomacy", "intimidate")
_GROUPS = ("abilities", "skills", "defences", "defenses")
_TICKS = ("x", "✓", "✔", "drives", "driver")
# A tab with only these may list weapons, powers or loot.
_ALSO_OF_THINGS = {None, "name", "level", "attack", "damage", "ac"}


class PartyFile(Record):
    cast: tuple[Character, ...] = about("One entry for each character.", min_length=1, max_length=MAX_PARTY)


def read_whole_party(sources: Sequence[Source]) -> Read[Character]:
    party, problems = read_all(sources, read_road_party)
    warnings = warnings_only(problems)
    within("The number of characters", len(party), 0, MAX_PARTY)
    if twice := [name for name, times in Counter(who.name for who in party).items() if times > 1]:
        raise mistake(f"Two characters are called {shown(twice[0])}.", "Rename one, or give its file once.")
    return party, warnings


def read_road_party(source: Source) -> Read[Character]:
    """Reads one file's characters. A sheet holds much that a chase does not need, so other keys are passed over."""
    is_yaml = not source.is_spreadsheet and re.search(r"""(?im)^[\s\-–{\["']{0,40}name["']? ?:""", source.text)
    document = parse_document(source) if is_yaml else entries_in(source, _key_of)
    if document is None:
        remedy = "Use YAML, or a spreadsheet with headings such as Name, Level, Dex and Perception. See docs/roads.md."
        in_app = "Give a spreadsheet with headings such as Name, Level, Dex and Perception."
        raise mistake("This is not a party for a road chase.", remedy, source.name, 1, in_app)
    problems: list[Problem] = []
    if not is_yaml:
        keys = {_key_of(heading) for entry in document.data for heading in entry}
        if source.workbook and keys <= _ALSO_OF_THINGS:
            return (), [NOBODY]
        if document.data and "name" not in keys:
            document, problems = with_stand_in_names(document, source)
    document = listed_entries(document)
    entries = document.data["cast"]
    party, warnings = validated(PartyFile, replace(document, data={"cast": list(map(_needed, entries))}))
    for index, (who, entry) in enumerate(zip(party.cast, entries, strict=True)):
        if any(who.name == earlier.name for earlier in party.cast[:index]):
            problems.append(Problem(f"Two characters are called {shown(who.name)}.", "Rename one.", ("cast", index)))
        if missing := [key for key in RIDER_RULES["character"] if getattr(who, key) is None]:
            unused = [shown(key) for key in _flat(entry) if not _key_of(key)]
            message = f"{shown(who.name)} has no {listed(missing, 'or')}, so ordinary numbers stand in."
            remedy = f"Add what you know.{f' Not used: {listed(unused[:12])}.' if unused else ''}"
            problems.append(Problem(message, remedy, ("cast", index), warning=True))
    return party.cast, warnings + warnings_only(document.locate(problems))


def _key_of(heading: str) -> str | None:
    word = squash(heading)
    return word if word in _SOCIAL_SKILLS else _KEYS.get(word)


def _flat(entry: dict[str, Any]) -> dict[str, Any]:
    groups = {key: value for key, value in entry.items() if squash(key) in _GROUPS and isinstance(value, dict)}
    rest = {key: value for key, value in entry.items() if key not in groups}
    return {key: value for group in groups.values() for key, value in group.items()} | rest


def _needed(entry: Any) -> Any:
    if not isinstance(entry, dict):
        return entry
    needed = {key: value for heading, value in _flat(entry).items() if (key := _key_of(heading))}
    if social := [needed.pop(skill) for skill in (*_SOCIAL_SKILLS, "interaction") if needed.get(skill) is not None]:
        needed["interaction"] = max(social, key=_bonus_or_mistake)
    if str(needed.get("drives")).lower() in _TICKS:
        needed["drives"] = True
    return {key: value for key, value in needed.items() if key not in _SOCIAL_SKILLS}


def _bonus_or_mistake(value: object) -> float:
    """The value as a bonus. What is no number counts as the highest, so that it is kept and reported."""
    try:
        return TypeAdapter[int](Bonus).validate_python(value)
    except ValidationError:
        return float("inf")
