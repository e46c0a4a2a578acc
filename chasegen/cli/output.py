"""Asking and telling the user, in the command line's words, and showing that a command is at work."""

from __future__ import annotations

import json
import shlex
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from chasegen.core.errors import Problem

if TYPE_CHECKING:
    from chasegen.app.kits import Outcome
    from chasegen.engine.chase import Report
_T = TypeVar("_T")
_QUIET_SECONDS, _TICK_SECONDS, _BAR_WIDTH = 1.2, 0.1, 30
_WORKING = "Working"


class WaitingLine:
    """The line that turns once a command has kept a terminal waiting, with a bar where the work can be counted."""

    def __init__(self) -> None:
        self.drawing, self._drawn = threading.RLock(), ""
        self._doing, self._quiet_since = _WORKING, 0.0

    @contextmanager
    def shown(self) -> Iterator[None]:
        done, self._quiet_since = threading.Event(), time.monotonic()
        if sys.stderr.isatty():
            threading.Thread(target=self._turn, args=[done], daemon=True).start()
        try:
            yield
        finally:
            with self.out_of_the_way():
                done.set()

    @contextmanager
    def out_of_the_way(self) -> Iterator[None]:
        """Clears the line while anything else is written or asked."""
        with self.drawing:
            self._draw("")
            yield
            self._quiet_since = time.monotonic()

    def counting(self, items: Iterable[_T], length: int, label: str = "Printing") -> Iterator[_T]:
        def bar(done: int) -> str:
            return f"{label} [{'#' * (_BAR_WIDTH * done // length):-<{_BAR_WIDTH}}] {100 * done // length}%"

        try:
            self._doing = bar(0)
            for done, item in enumerate(items, 1):
                self._doing = bar(done)
                yield item
        finally:
            self._doing = _WORKING

    def _turn(self, done: threading.Event) -> None:
        began = time.monotonic()
        for spoke in cycle("|/-\\"):
            time.sleep(_TICK_SECONDS)
            with self.drawing:
                if done.is_set():
                    return
                if time.monotonic() - self._quiet_since >= _QUIET_SECONDS:
                    self._draw(f"{spoke} {self._doing}  {time.monotonic() - began:.0f} s")

    def _draw(self, line: str) -> None:
        if line or self._drawn:
            print(f"\r{line.ljust(len(self._drawn))}\r", end="", file=sys.stderr, flush=True)
        self._drawn = line


WAITING = WaitingLine()
with_progress = WAITING.counting


def as_flags(problem: Problem) -> Problem:
    return problem.worded(lambda option: "-o" if option == "output" else "--" + option.rstrip("_").replace("_", "-"))


def warn(problems: Iterable[Problem]) -> None:
    for problem in problems:
        say(as_flags(problem), err=True)


def say(text: object, err: bool = False) -> None:
    # The line only stops while output goes down a pipe, which may lead to a pager that has the screen.
    with WAITING.out_of_the_way() if err or sys.stdout.isatty() else WAITING.drawing:
        click.echo(text, err=err)


def asking_unless(force: bool) -> Callable[[Path], bool]:
    """Makes the function that asks before a different scene is replaced. With nobody there to ask, it is not."""

    def may_replace(path: Path) -> bool:
        if force or sys.stdin is None or not sys.stdin.isatty():
            return force
        with WAITING.out_of_the_way():
            return click.confirm(f"{path} holds a different scene. Replace it, and keep a backup?", err=True)

    return may_replace


def show_report(report: Report, as_json: bool) -> None:
    say(json.dumps(report.data) if as_json else report.text())


def show_outcome(outcome: Outcome, with_summary: bool = True) -> None:
    receipt = outcome.receipt
    warn(outcome.warnings)
    for line in outcome.summary if with_summary else ():
        say(line)
    if with_summary and outcome.is_unfair:
        say(f"To fit its numbers, and keep your words: chasegen refit {shlex.quote(str(receipt.folder))}")
    if outcome.to_reprint:
        say(f"To reprint: {', '.join(dict.fromkeys(outcome.to_reprint))}")
    for notice in receipt.notices():
        say(notice.message)
    say(f"Wrote {receipt.folder}: {', '.join(receipt.names(receipt.written))}")
