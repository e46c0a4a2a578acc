"""A skill or tool that a game does not have: how its name is written, and what stands in for it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache

from chasegen.core.words import capitalised, shown, squash
from chasegen.files.built_in import built_in_data

_A_NAME = re.compile(r"[^\W\d_](?:[^\W_]|[ '()&.-]){1,39}")
_LITTLE_WORDS = ("a", "an", "and", "at", "in", "of", "on", "the", "to")
_A_SLIP = 0.82


@cache
def stand_ins(group: str) -> dict[str, tuple[str, str]]:
    """By its squashed name, each name in a group of the table, and the approach that stands in for it."""
    rows = built_in_data("games/stand-ins.yaml")[group]
    return {squash(name): (name, approach) for approach, names in rows.items() for name in names}


def _known(name: str) -> tuple[str, str] | None:
    return stand_ins("skills").get(squash(name)) or stand_ins("tools").get(squash(name))


def approach_like(name: str) -> str | None:
    """The word of the approaches' vocabulary that stands in for this name, if any does."""
    row = _known(name) or stand_ins("endings").get(squash(name.rpartition(" ")[2]))
    return row[1] if row else None


def slip_for(text: object, known: Iterable[str]) -> str | None:
    """The known name of which this looks like a misspelling. Another game's skill is not one."""
    names, typed = {squash(name): name for name in known}, squash(text)[:60]
    near = () if approach_like(str(text)) else get_close_matches(typed, names, 1, _A_SLIP)
    return names[near[0]] if near else None


def with_save_in_full(text: str) -> str:
    """Turns 'Con saving throw' into 'Constitution save'."""
    typed = re.fullmatch(r"(?i)([a-z]{3,12}) sav(?:e|ing throw)", text)
    saves = (name for name, _ in stand_ins("skills").values() if name.endswith(" save"))
    return next((name for name in saves if typed and name.lower().startswith(typed[1].lower())), text)


def own_check(text: object) -> str:
    """The name as it is printed. Raises ValueError if it cannot be the name of a skill or a tool."""
    typed = " ".join(str(text)[:99].replace("’", "'").split())
    typed = with_save_in_full(re.sub("(?i) check$", "", typed))
    if row := _known(typed):
        return row[0]
    if not _A_NAME.fullmatch(typed):
        raise ValueError(f"There is no check called '{shown(text)}'. Name a skill or a tool, in up to 40 letters.")
    is_as_printed = (
        not typed.islower() and not approach_like(typed) and (not typed.isupper() or len(typed) <= len("POW"))
    )
    return typed if is_as_printed else in_title_case(typed)


def in_title_case(text: str) -> str:
    return re.sub(r"[^\W\d_][\w'’]*", lambda word: _capital(word[0], word.start()), " ".join(text.lower().split()))


def _capital(word: str, at: int) -> str:
    return word if at and word in _LITTLE_WORDS else capitalised(word)
