"""Mistakes that the user can put right."""

from __future__ import annotations

from dataclasses import dataclass

KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Problem:
    """What is wrong and how to mend it. `path` leads to the value; its file turns that into a line."""

    message: str
    remedy: str = ""
    path: KeyPath = ()
    warning: bool = False
    file: str = ""
    line: int | None = None

    @property
    def advice(self) -> str:
        return f"{self.message} {self.remedy}".strip()

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}" if self.line else self.file
        parts = [place, "warning" if self.warning else "error", self.advice]
        return ": ".join(part for part in parts if part)


class UserError(Exception):
    """One or more problems, shown to the user without a traceback."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def mistake(message: str, remedy: str = "", file: object = "", line: int | None = None) -> UserError:
    return UserError(Problem(message, remedy, file=str(file), line=line))


def warnings_only(problems: list[Problem]) -> list[Problem]:
    """Raise every problem together if one of them is an error; otherwise hand the warnings back."""
    if any(not problem.warning for problem in problems):
        raise UserError(*problems)
    return problems


def within(what: str, number: int, low: int, high: int) -> int:
    if not low <= number <= high:
        raise mistake(f"{what} cannot be {number}.", f"It must be from {low} to {high:,}.")
    return number
