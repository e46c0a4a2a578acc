"""Asking and telling the user, in the command line's words."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from chasegen.core.errors import Problem

if TYPE_CHECKING:
    from chasegen.app.chase import Report
    from chasegen.app.kits import Outcome

_T = TypeVar("_T")
_LONG_RUN = 4


def as_flags(problem: Problem) -> Problem:
    return problem.worded(lambda option: "-o" if option == "output" else "--" + option.replace("_", "-"))


def warn(problems: Iterable[Problem]) -> None:
    for problem in problems:
        click.echo(as_flags(problem), err=True)


def with_progress(items: Iterable[_T], length: int, label: str = "Printing") -> Iterator[_T]:
    hidden = length < _LONG_RUN or not sys.stderr.isatty()
    with click.progressbar(items, length, label=label, file=sys.stderr, hidden=hidden) as bar:
        yield from bar


def asking_unless(force: bool) -> Callable[[Path], bool]:
    """Whether a different scene may be replaced. With nobody there to ask, it may not."""

    def may_replace(path: Path) -> bool:
        if force or sys.stdin is None or not sys.stdin.isatty():
            return force
        return click.confirm(f"{path} holds a different scene. Replace it, and keep a backup?", err=True)

    return may_replace


def show_report(report: Report, as_json: bool) -> None:
    click.echo(json.dumps(report.data) if as_json else report.text())


def show_outcome(outcome: Outcome, with_summary: bool = True) -> None:
    receipt = outcome.receipt
    warn(outcome.warnings)
    for line in outcome.summary if with_summary else ():
        click.echo(line)
    if outcome.to_reprint:
        click.echo(f"To reprint: {', '.join(dict.fromkeys(outcome.to_reprint))}")
    for notice in receipt.notices():
        click.echo(notice.message)
    click.echo(f"Wrote {receipt.folder}: {', '.join(receipt.names(receipt.written))}")
