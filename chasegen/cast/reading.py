"""A cast file, whether it holds YAML or pasted stat blocks."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from chasegen.cast.model import MAX_IN_FILE, Participant
from chasegen.cast.stat_blocks import read_stat_blocks
from chasegen.errors import KeyPath, Problem, mistake, warnings_only
from chasegen.files.document import Document, parse_document
from chasegen.files.reading import read_text
from chasegen.files.validation import validated
from chasegen.record import Record, about
from chasegen.words import squash


class CastFile(Record):
    cast: tuple[Participant, ...] = about("One entry for each participant.", min_length=1, max_length=MAX_IN_FILE)


def is_yaml(path: Path, text: str) -> bool:
    """By what it holds, since stat blocks get saved as .yaml and YAML as .txt."""
    if re.search(r"""(?im)^[\s\-–{\["']{0,40}(?:name|kind|zones|roads)["']? ?:""", text):
        return True
    return path.suffix.lower() in (".yaml", ".yml", ".json") and not re.search(r"(?im)^init ?[+\-–−]", text)


def load_cast(path: Path) -> tuple[tuple[Participant, ...], list[Problem]]:
    """The participants in a file, and warnings about what was left out."""
    text = read_text(path)
    if is_yaml(path, text):
        return cast_in(parse_document(text, str(path)))
    cast, problems = read_stat_blocks(text)
    return tuple(cast), warnings_only([replace(problem, file=str(path)) for problem in problems])


def cast_in(document: Document) -> tuple[tuple[Participant, ...], list[Problem]]:
    """The list may stand alone or under `cast`, `party` or `foes`, and one participant needs no list."""
    data = document.data
    under: KeyPath = ()
    if isinstance(data, dict) and len(data) == 1 and squash(*data) in ("cast", "party", "foes"):
        under, data = (squash(*data),), next(iter(data.values()))
    if not isinstance(data, list) and document.value("name") is None:
        remedy = "List one side's participants, each starting with '- name:'. See docs/cast.md."
        raise mistake("This is not a cast file.", remedy, document.file, 1)
    prefix: KeyPath = ("cast",) if isinstance(data, list) else ("cast", 0)
    lines = {(*prefix, *path[len(under) :]): line for path, line in document.lines.items()}
    entries = data if isinstance(data, list) else [data]
    listed, warnings = validated(CastFile, replace(document, data={"cast": entries}, lines=lines))
    return listed.cast, warnings
