"""What a GM's notes say. Whatever they leave out is None, or empty."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from chasegen.core.errors import Problem
from chasegen.core.words import shown
from chasegen.files.built_in import built_in_data

WORDS = built_in_data("notes.yaml")


def any_of(key: str) -> str:
    """A pattern for any of a list in the table."""
    return f"(?:{'|'.join(WORDS[key])})"


def is_all(key: str, text: str) -> bool:
    return bool(re.fullmatch(any_of(key), text.strip(" :."), re.I))


def role_of(heading: str) -> str:
    """What a table's column of this heading holds, if it is a known one."""
    words = " ".join(re.sub(r"[\W\d_]+", " ", heading[:60]).split())
    return next((role for role, names in WORDS["columns"].items() if re.fullmatch("|".join(names), words, re.I)), "")


@dataclass(frozen=True)
class WrittenCheck:
    """`dc` is a number, or a word such as 'hard'."""

    name: str
    dc: int | str | None = None
    text: str = ""
    line: int = 0
    # What a rating adds to a fitted DC.
    harder_by: int = 0


@dataclass
class WrittenObstacle:
    """`dc` is one that was given for the whole obstacle, and not beside a check."""

    name: str
    line: int
    text: str = ""
    checks: list[WrittenCheck] = field(default_factory=list)
    points: int | None = None
    dc: int | str | None = None
    level: int | None = None
    harder_by: int = 0

    def add_text(self, text: str) -> None:
        self.text = f"{self.text} {text}".strip()

    @property
    def has_dcs(self) -> bool:
        return bool(self.dc or self.harder_by) or any(check.dc is not None or check.harder_by for check in self.checks)


@dataclass
class Notes:
    obstacles: list[WrittenObstacle] = field(default_factory=list)
    title: str = ""
    opening: str = ""
    foe: str = ""
    party_flees: bool = False
    # For where only a sentence suggests that.
    doubt_of_flight: Problem | None = None
    players: int | None = None
    # What follows 'Game:', and the whole line of the title, which may name it too.
    game: str = ""
    about: str = ""
    level: int | None = None
    problems: list[Problem] = field(default_factory=list)

    @property
    def has_numbers(self) -> bool:
        return any(obstacle.has_dcs or obstacle.points for obstacle in self.obstacles)

    def warn(self, line: int | None, message: str, remedy: str = "") -> None:
        self.problems.append(Problem(message, remedy, warning=True, line=line))

    def pass_over(self, line: int, text: str) -> None:
        remedy = "Write an obstacle like 'Fish Market: Athletics 15, Stealth 13'."
        self.warn(line, f"'{shown(text, 60)}' is not understood, so it is left off.", remedy)
