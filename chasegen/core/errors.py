"""Mistakes that the user can put right."""

from __future__ import annotations

import errno
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from string import Template

KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Problem:
    """What is wrong and how to mend it. `path` leads to the value; its file turns that into a line.

    Each of `options` stands in the text as `$name`, for a door to word as a flag, an argument or a form field.
    `in_app` replaces the remedy in the browser, where there are no commands to run and no manual at hand.
    """

    message: str
    remedy: str = ""
    path: KeyPath = ()
    warning: bool = False
    file: str = ""
    line: int | None = None
    options: tuple[str, ...] = ()
    in_app: str | None = None

    def worded(self, name_of: Callable[[str], str]) -> Problem:
        if not self.options:
            return self
        names = {option: name_of(option) for option in self.options}
        message, remedy = (Template(text).safe_substitute(names) for text in (self.message, self.remedy))
        return replace(self, message=message, remedy=remedy, options=())

    @property
    def advice(self) -> str:
        plainly = self.worded(str)
        return f"{plainly.message} {plainly.remedy}".strip()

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


def mistake(
    message: str, remedy: str = "", file: object = "", line: int | None = None, in_app: str | None = None
) -> UserError:
    return UserError(Problem(message, remedy, file=str(file), line=line, in_app=in_app))


def bad_option(message: str, remedy: str, *options: str, file: object = "", in_app: str | None = None) -> UserError:
    return UserError(Problem(message, remedy, file=str(file), options=options, in_app=in_app))


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(not problem.warning for problem in problems)


def warnings_only(problems: list[Problem]) -> list[Problem]:
    """Raises every problem together if one of them is an error, and otherwise hands the warnings back."""
    if has_errors(problems):
        raise UserError(*problems)
    return problems


def within(what: str, number: int, low: int, high: int) -> int:
    if not low <= number <= high:
        raise mistake(f"{what} cannot be {number}.", f"It must be from {low} to {high:,}.")
    return number


def room_remedy(error: OSError) -> str | None:
    """What makes room, if a write failed for lack of it."""
    if error.errno == errno.EFBIG:
        return "Raise the limit on a file's size (ulimit -f), and try again."
    return "Free some space on that disk, and try again." if error.errno in (errno.ENOSPC, errno.EDQUOT) else None


@contextmanager
def disk_errors() -> Iterator[None]:
    """Reports whatever the system refuses about a path as the user's to mend."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        if remedy := room_remedy(error):
            raise mistake(f"No room for the output ({error.strerror}).", remedy, error.filename or "") from error
        raise mistake(f"{error.strerror}.", "Check the path.", error.filename or "") from error
