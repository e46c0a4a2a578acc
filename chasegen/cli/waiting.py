"""Showing that a command is at work."""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import cycle
from typing import TypeVar

_T = TypeVar("_T")
_QUIET_SECONDS, _TICK_SECONDS, _BAR_WIDTH = 1.2, 0.1, 30
_WORKING = "Working"


class WaitingLine:
    """The line that turns once a command has kept a terminal waiting, with a bar where the work can be counted."""

    def __init__(self) -> None:
        self._drawing, self._drawn = threading.RLock(), ""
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
        with self._drawing:
            self._draw("")
            yield
            self._quiet_since = time.monotonic()

    @contextmanager
    def held_still(self) -> Iterator[None]:
        """Stops the line while output goes down a pipe, which may lead to a pager that has the screen."""
        with self._drawing:
            yield

    def counting(self, items: Iterable[_T], length: int, label: str = "Printing") -> Iterator[_T]:
        try:
            self._doing = _bar(label, 0, length)
            for done, item in enumerate(items, 1):
                self._doing = _bar(label, done, length)
                yield item
        finally:
            self._doing = _WORKING

    def _turn(self, done: threading.Event) -> None:
        began = time.monotonic()
        for spoke in cycle("|/-\\"):
            time.sleep(_TICK_SECONDS)
            with self._drawing:
                if done.is_set():
                    return
                if time.monotonic() - self._quiet_since >= _QUIET_SECONDS:
                    self._draw(f"{spoke} {self._doing}  {time.monotonic() - began:.0f} s")

    def _draw(self, line: str) -> None:
        if line or self._drawn:
            print(f"\r{line.ljust(len(self._drawn))}\r", end="", file=sys.stderr, flush=True)
        self._drawn = line


def _bar(label: str, done: int, length: int) -> str:
    return f"{label} [{'#' * (_BAR_WIDTH * done // length):-<{_BAR_WIDTH}}] {100 * done // length}%"


WAITING = WaitingLine()
with_progress = WAITING.counting
