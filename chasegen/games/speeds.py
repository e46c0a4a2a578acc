"""Reading a sheet's Speed entry."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator

from chasegen.core.words import DASHES, shown

_MODES = {"sw": "swim", "flight": "fly", "base": "land", "walk": "land"}
_MODE = r"(land|base|walk|climb|swim|sw|flight|fly|burrow)(?:ing|ming)?\b"
_RATE = re.compile(
    rf"(?:\b{_MODE}\.?(?: speed)?(?: of)?[ :]*(?:\([^()\d]*\) ?)?|(?:^|(?<=[,;(/|])|(?<=\band)) ?)"
    rf"(\d{{1,4}})(?![\d.]*d\d|\d)"
    rf"( ?-?(?:ft\b\.?|feet\b|foot\b|'|sq(?:uares?)?\b))?(?: ?\(?{_MODE}\)?(?= ?(?:$|[,;/(|])))?"
)
_WORN = re.compile(r"armou?r|mail\b|plate\b|load\b|encumb")
_UNWORN = re.compile(r"\b(?:without|w/o|no|unarmou?red|unencumbered|out of|light load)\b")
_EXPLAINED = re.compile(rf"{_UNWORN.pattern}|\bbase|\brun|\bnormal|{_WORN.pattern}")
_FEET_IN_A_SQUARE = 5


def read_speed(text: str) -> dict[str, int]:
    return speeds_and_unused(text)[0]


def speeds_and_unused(text: str) -> tuple[dict[str, int], list[str]]:
    """Each rate that the entry states, and any that might be right instead. A rate in armour or under a load wins."""
    rates: dict[str, int] = {}
    unused = []
    for clause, is_note in _clauses(text):
        is_worn = _WORN.search(clause) and not _UNWORN.search(clause)
        may_add_a_rate = not is_note or len(clause.split()) <= len(["fly", 60, "ft", "good"])
        for mode, feet in _rates(re.sub(r"^\D*(?:armou?r\w*|encumb\w*|load)\W*", "", clause.strip())):
            if is_worn and rates and feet < max(rates.values()):
                slowed = [each for each, full in rates.items() if _in_armour(full) == feet]
                rates[mode or next(iter(slowed), "land")] = feet
            elif (mode or "land") not in rates and may_add_a_rate:
                rates[mode or "land"] = feet
            elif feet != rates.get(mode or "land") and not _EXPLAINED.search(clause):
                unused.append(clause.strip())
    if not rates:
        raise ValueError(f"Cannot read the speed '{shown(text)}'. Write it like 30 ft., fly 60 ft.")
    return rates, list(dict.fromkeys(unused))


def _clauses(text: str) -> list[tuple[str, bool]]:
    """The entry's clauses and then its notes in brackets, each with whether it is a note."""
    line = " ".join(text.translate(DASHES).lower().replace("[", "(").replace("]", ")").split())[:300]
    if re.search(r"\d ?(?:m\b|met[er])", line) and not re.search(r"ft\b|feet", line):
        raise ValueError(f"The speed '{shown(text)}' is not in feet. Write it like 30 ft.")
    # '30 ft. (fly 90 ft.) in armor', and 'with armor: 20 ft.'
    line = re.sub(r"\(((?:fly|swim|climb) [^()]*)\)(?= in )", r", \1", line)
    line = re.sub(r"(?<![(;])[ ,]+((?:in|with|w/) \w* ?armou?r|armou?red|encumbered)[ :]+(\d+)", r"; \2 \1", line)
    line = re.sub(r"[,/] ?(?=\d+[^,;()]*(?:armou?r|mail|plate|load|encumb))", "; ", line) if ";" not in line else line
    line = re.sub(r"\b(?:jet|sprint|run|charge) \([^()]*\)", "", line)
    notes = re.findall(r"\(([^()]*\d[^()]*)\)", line)
    clauses = re.sub(r" ?\([^()]*\d[^()]*\)", "", line).split(";")
    return [*((each, False) for each in clauses), *((each, True) for each in notes)]


def _rates(clause: str) -> Iterator[tuple[str, int]]:
    """Each mode in a clause, and its feet. The mode is empty where none is named."""
    for before, number, unit, after in _RATE.findall(clause):
        mode = before or after
        yield _MODES.get(mode, mode), int(number) * (_FEET_IN_A_SQUARE if "sq" in unit else 1)


def _in_armour(feet: int) -> int:
    return math.ceil(feet * 2 / 3 / _FEET_IN_A_SQUARE) * _FEET_IN_A_SQUARE
