"""Asking and telling the user, in the command line's words."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from chasegen.cli.waiting import WAITING
from chasegen.core.errors import Problem

if TYPE_CHECKING:
    from chasegen.app.kits import Outcome
    from chasegen.engine.chase import Report


def as_flags(problem: Problem) -> Problem:
    return problem.worded(lambda option: "-o" if option == "output" else "--" + option.replace("_", "-"))


def warn(problems: Iterable[Problem]) -> None:
    for problem in problems:
        say(as_flags(problem), err=True)


def say(text: object, err: bool = False) -> None:
    with WAITING.out_of_the_way() if err or sys.stdout.isatty() else WAITING.held_still():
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
    if outcome.to_reprint:
        say(f"To reprint: {', '.join(dict.fromkeys(outcome.to_reprint))}")
    for notice in receipt.notices():
        say(notice.message)
    say(f"Wrote {receipt.folder}: {', '.join(receipt.names(receipt.written))}")
