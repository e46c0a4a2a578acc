"""Putting a kit on the disk, and telling the user about it."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from chasegen.errors import Problem, UserError

if TYPE_CHECKING:
    from chasegen.files.document import Document as Source
    from chasegen.render.kit import Document, Printed
    from chasegen.render.options import PrintOptions
    from chasegen.render.press import Press

T = TypeVar("T")
_LONG_RUN = 4


def open_press(options: PrintOptions, wanted: bool = True) -> Press:
    from chasegen.render.press import WORKERS, Press

    # Imports make many objects and no garbage, so collecting during them is wasted time.
    gc.set_threshold(50_000)
    return Press(WORKERS if wanted and options.format == "pdf" else 0)


def with_progress(items: Iterable[T], length: int, label: str = "Printing") -> Iterator[T]:
    hidden = length < _LONG_RUN or not sys.stderr.isatty()
    with click.progressbar(items, length, label=label, file=sys.stderr, hidden=hidden) as bar:
        yield from bar


def warn(problems: Iterable[Problem]) -> None:
    for problem in problems:
        click.echo(problem, err=True)


def may_replace(path: Path, force: bool) -> bool:
    asked = not force and sys.stdin is not None and sys.stdin.isatty()
    return (
        click.confirm(f"{path} holds a different scene. Replace it, and keep a backup?", err=True) if asked else force
    )


def printed_from(
    documents: Iterable[Document], options: PrintOptions, press: Press, source: Source | None = None
) -> Printed:
    """Where the scene came from a file, a card that is too full is reported with its line."""
    from chasegen.render.kit import print_documents

    try:
        return print_documents(documents, options.format, press, with_progress)
    except UserError as error:
        raise UserError(*(source.locate([p])[0] if source and p.path else p for p in error.problems)) from error


def deliver(folder: Path, printed: Printed, scene_files: Mapping[Path, bytes] | None = None) -> str:
    """Write everything at once, and say where it is."""
    from chasegen.files.writing import write_files

    files = {**(scene_files or {}), **{folder / name: content for name, content in printed.files.items()}}
    write_files(files)
    # A reprint of the scene as it was would now mislead.
    for stale in {"reprint.pdf", "reprint.html"} - printed.files.keys() if scene_files else ():
        (folder / stale).unlink(missing_ok=True)
    warn(printed.warnings)
    names = dict.fromkeys(path.relative_to(folder).parts[0] for path in files)
    return f"Wrote {folder}: {', '.join(names)}"
