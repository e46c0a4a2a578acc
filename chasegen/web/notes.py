"""The box that the GM pastes a chase into."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from flask import Blueprint, request

from chasegen.app.notebook import is_notes_file, text_in
from chasegen.app.own_chases import has_other_numbers
from chasegen.core.errors import Problem, UserError
from chasegen.core.words import shown
from chasegen.engine.chase import Chase
from chasegen.web.site import site
from chasegen.zonemap.chase import MappedChase

pages = Blueprint("notes", __name__)


def notes_in(settings: Mapping[str, str]) -> str:
    with suppress(UserError):
        return site().desk.notebook.source(settings.get("notes", "")).text
    return ""


def differs_from(settings: Mapping[str, str], chase: Chase[Any]) -> bool:
    """Whether the chase has notes, and numbers other than theirs."""
    with suppress(UserError):
        notes = site().desk.notebook.source(settings.get("notes", ""))
        return isinstance(chase, MappedChase) and has_other_numbers(chase, notes)
    return False


def quoting(problems: Iterable[Problem], notes: str) -> Iterator[Problem]:
    """Puts each problem in the notes by their box. That has no line numbers, so the line is quoted too."""
    lines = dict(enumerate(notes.split("\n"), 1))
    for problem in problems:
        if not is_notes_file(problem.file):
            yield problem
            continue
        line = shown(lines.get(problem.line or 0, "").strip())
        quoted = f" (“{line}”)" if line and line[:20] not in problem.message else ""
        where = f"Line {problem.line}{quoted}: " if problem.line else ""
        yield replace(problem, message=where + problem.message, file="", line=None, path=("notes",))


@pages.post("/text")
def text() -> Any:
    """The words in the chosen files, which the script puts in the box as if they had been pasted."""
    return {"text": text_in([(file.filename or "", file.read()) for file in request.files.getlist("files")])}
