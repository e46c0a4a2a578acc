"""Problems in the app's words, each beside the field that it is about."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from chasegen.core.errors import Problem
from chasegen.core.words import capitalised

_LABELS = {
    **{"apl": "level", "env": "setting", "party": "the party", "foes": "the foes", "catch": "chance of a catch"},
    **{"first": "“Starts at”", "last": "“Ends at”", "via": "“Passes through”", "threat": "“Flee from”"},
    **{"fleeing": "“Who runs”", "clock": "the clock", "second_d20": "the second d20", "d20": "the d20"},
}
# How a problem in a file begins, where a field's label says as much.
_KEY = re.compile(r"^'\w+'(: | (?=is |has |must ))")


def by_field(problems: Iterable[Problem], fields: Iterable[str] = (), with_lines: bool = True) -> dict[str, list[str]]:
    """Each problem under the field that it is about, or else under ''."""
    found: dict[str, list[str]] = {}
    known = set(fields)
    for problem in problems:
        paths = (".".join(map(str, problem.path[:n])) for n in range(len(problem.path), 0, -1))
        name = next((each for each in (*problem.options, *paths) if each in known), "")
        has_line = with_lines and problem.file and problem.line
        place = f"{Path(problem.file).name}, line {problem.line}: " if has_line else ""
        advice = _advice(problem)
        if name and not problem.file:
            advice = _KEY.sub(lambda key: "" if ":" in key[1] else "This ", advice)
        found.setdefault(name, []).append(place + capitalised(advice))
    return found


def sentences(problems: Iterable[Problem], with_lines: bool = True) -> list[str]:
    return list(dict.fromkeys(by_field(problems, (), with_lines).get("", [])))


def _advice(problem: Problem) -> str:
    problem = problem if problem.in_app is None else replace(problem, remedy=problem.in_app)
    return problem.worded(lambda option: _LABELS.get(option, option.replace("_", " "))).advice
