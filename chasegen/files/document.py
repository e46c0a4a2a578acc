"""A user's YAML file as plain data that remembers its lines.

Every value stays text until a record says what it is, so `seed: 007` and `name: No` mean what they say,
and no tag can build an object.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import yaml

from chasegen.core.errors import KeyPath, Problem, UserError, mistake
from chasegen.core.record import TextBeforeHash
from chasegen.core.words import shown, squash
from chasegen.files.reading import Source

MAX_DEPTH = 20
MAX_VALUES = 100_000
_CHARACTERS_PER_VALUE = 100
_NULLS = ("", "~", "null", "Null", "NULL")
_SYNTAX_REMEDY = (
    "Check the indentation here and on the line above, that brackets and quotes are closed, "
    "and that text which holds ': ' or ' #' is in quotes."
)
# A '#' with more space before it is plainly a comment.
_HASH = re.compile(r" (#.*)")
_TITLE_LINES = 10
# A line's indent, with any list dashes; its key, if it has one; and what follows.
_LINE = re.compile(r"( *(?:- +)*)((?:\"[^\"]*\"|'[^']*'|[^\s#\"'{\[][^#]*?):(?:\s+|$))?(.*)")
_NO_VALUE_YET = re.compile(r"(?:[&!]\S*\s*)*(?:#.*)?")
_LOOKS_LIKE_DATA = re.compile(r"\s*(?:[-%{\[]|[^#]*:(?:\s|$))")


@dataclass(frozen=True)
class Document:
    file: str
    text: str
    data: Any
    lines: dict[KeyPath, int]

    def line_of(self, path: KeyPath) -> int | None:
        steps = tuple(map(_step, path))
        known = (steps[:length] for length in range(len(steps), -1, -1))
        return next((self.lines[prefix] for prefix in known if prefix in self.lines), 1 if self.file else None)

    def locate(self, problems: Iterable[Problem]) -> list[Problem]:
        located = [replace(each, file=self.file, line=each.line or self.line_of(each.path)) for each in problems]
        return sorted(dict.fromkeys(located), key=lambda problem: problem.line or 0)

    def value(self, key: str) -> Any:
        """A top-level value, however its key is typed."""
        entries = self.data.items() if isinstance(self.data, dict) else ()
        return next((value for name, value in entries if squash(name) == squash(key)), None)


def yaml_events(text: str) -> Iterator[Any]:
    """Parses a user's YAML into events. Nothing else reads it."""
    return iter(yaml.parse(text, yaml.CSafeLoader))


def parse_document(source: Source) -> Document:
    text, file = _mended(source.text), source.name
    try:
        builder = _Builder(text, file)
        return Document(file, text, builder.document(), builder.lines)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        # An unclosed bracket or quote is only noticed further down.
        if error.context_mark and re.search("flow|quoted|simple key", error.context or ""):
            mark = error.context_mark
        line = mark.line + 1 if mark else None
        remedy = _SYNTAX_REMEDY
        if re.search(r"^ *\t", source.text, re.MULTILINE) and re.search(r"^ +\S", source.text, re.MULTILINE):
            remedy += " The file is indented with both tabs and spaces: use spaces alone."
        raise mistake(f"This is not valid YAML: {error.problem}.", remedy, file, line) from error
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise mistake("There is an invisible control character here.", "Retype the line.", file, line) from error


def _step(step: str | int) -> str | int:
    return step if isinstance(step, int) else squash(step)


class _Builder:
    """Builds data from the parser's events, counting an alias at its full size."""

    def __init__(self, text: str, file: str) -> None:
        self.events = yaml_events(text)
        self.text, self.file = text, file
        self.lines: dict[KeyPath, int] = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.size = 0

    def document(self) -> Any:
        data = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                found = self._value(event, ())
                if data is not None and found is not None:
                    raise self._refusal(event, "A second document starts here.", "Remove the '---' above it.")
                data = data if found is None else found
        return data

    def _value(self, event: Any, path: KeyPath) -> Any:
        self.lines.setdefault(path, event.start_mark.line + 1)
        if len(path) > MAX_DEPTH:
            raise self._refusal(event, f"This is nested more than {MAX_DEPTH} deep.", "Flatten it.")
        before = self.size
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._refusal(event, "A '*' here refers to nothing above.", "Put the text in quotes.")
            value, size = self.anchors[event.anchor]
            self.size += size
        elif isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
            self.size += 1 + len(event.value) // _CHARACTERS_PER_VALUE
        else:
            self.size += 1
            value = self._mapping(path) if isinstance(event, yaml.MappingStartEvent) else self._list(path)
        if self.size > MAX_VALUES:
            message = f"The file holds more than {MAX_VALUES:,} values, counting what its aliases repeat."
            raise self._refusal(event, message, "Check that it is the right file.")
        if event.anchor:
            self.anchors[event.anchor] = (value, self.size - before)
        return value

    def _scalar(self, event: Any) -> str | None:
        if event.style:
            return str(event.value)
        if comment := _HASH.match(self.text, event.end_mark.index):
            text = TextBeforeHash(event.value)
            text.rest, text.line = comment[1], event.end_mark.line + 1
            if event.value not in _NULLS or text.goes_on:
                return text
        return None if event.value in _NULLS else str(event.value)

    def _list(self, path: KeyPath) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self._value(event, (*path, len(items))))
        return items

    def _mapping(self, path: KeyPath) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        seen: set[str] = set()
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refusal(event, "A key must be plain text.", "Write it as 'key: value'.")
            key = event.value
            # Digits keep their punctuation, since 1-10 and 11-0 are different keys.
            spelling = key if key.lstrip("-")[:1].isdigit() else squash(key)
            if spelling in seen:
                raise self._refusal(event, f"'{shown(key)}' is given twice.", "Keep one of them.")
            seen.add(spelling)
            self.lines[(*path, _step(key))] = event.start_mark.line + 1 if event.start_mark else 1
            value = self._value(next(self.events), (*path, _step(key)))
            if key == "<<" and isinstance(value, dict):
                merged = value
            else:
                entries[key] = value
        return merged | entries

    def _refusal(self, event: Any, message: str, remedy: str) -> UserError:
        return mistake(message, remedy, self.file, event.start_mark.line + 1)


def _mended(text: str) -> str:
    """Mends what editors and chat windows do to YAML, line for line, without touching the GM's own words.

    It puts right tabs, odd spaces and long list dashes, and makes comments of titles and fences.
    """
    lines = []
    # While a value runs over several lines, the column that its further lines are indented past.
    value_column: int | None = None
    for typed in text.split("\n"):
        words = typed.lstrip(" \t\xa0")
        indent = typed[: len(typed) - len(words)].replace("\xa0", " ").expandtabs(2)
        if not words or words.startswith("#") or (value_column is not None and len(indent) > value_column):
            lines.append(indent + words)
            continue
        line = indent + re.sub(r"^[-–—][ \xa0]", "- ", words).replace(":\xa0", ": ", 1)
        lines.append(f"# {line}" if line.startswith("```") else line)
        value_column = _column_of_value(lines[-1])
    return "\n".join(_with_title_as_comment(lines))


def _column_of_value(line: str) -> int | None:
    parts = _LINE.match(line)
    if not parts or _NO_VALUE_YET.fullmatch(parts[3]):
        return None
    if parts[2]:
        return len(parts[1])
    return parts[1].rindex("-") if "-" in parts[1] else None


def _with_title_as_comment(lines: list[str]) -> list[str]:
    for number, line in enumerate(lines[:_TITLE_LINES]):
        if _LOOKS_LIKE_DATA.match(line):
            break
        if line.strip() and not line.lstrip().startswith("#"):
            lines[number] = f"# {line}"
    return lines
