"""A spreadsheet of characters, as CSV, TSV or xlsx, with a row or a column for each."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice, zip_longest

from chasegen.core.errors import KeyPath, Problem, mistake
from chasegen.core.words import DASHES, shown, squash
from chasegen.files.document import Document
from chasegen.files.reading import Source

MAX_ROWS, MAX_COLUMNS = 500, 200
_SEPARATORS = ",\t;|"
_FEWEST_HEADINGS, _MOST_OTHER_LINES, _ENOUGH_TO_TELL = 2, 2, 100_000
_NOT_NAMES = ("total", "totals", "sum", "average", "best", "note", "notes", "remarks", "comment", "comments")
_NOTHING = ("", "-", "n/a")


@dataclass(frozen=True)
class Cell:
    text: str = ""
    line: int = 0
    typed: str = ""


def ways_to_part(source: Source) -> list[list[list[Cell]]]:
    """The text as rows of cells, once for each separator that it may have."""
    return [_cells(source, separator) for separator in _SEPARATORS]


def as_rows(source: Source) -> str:
    """A spreadsheet as the lines of a paper sheet, with a bar between the cells that are filled."""
    rows = max(ways_to_part(source), key=lambda rows: sum(map(len, rows)))
    return "\n".join(" | ".join(cell.text for cell in row if cell.text) for row in rows)


def entries_in(
    source: Source, key_of: Callable[[str], str | None], is_a_list: Callable[[str], bool] = lambda _: False
) -> Document | None:
    """A list with an entry for each character, by the headings as typed; or None if the text is no such sheet.

    `key_of` gives the key that a heading stands for, if any. The headings are the line with the most of those.
    Under a heading that `is_a_list`, a cell's line breaks become semicolons.
    """
    by_rows = ways_to_part(source)
    by_columns = [[list(column) for column in zip_longest(*rows, fillvalue=Cell())] for rows in by_rows]
    lines = [(table, index) for table in (*by_rows, *by_columns) for index in range(len(table))]

    def known(line: tuple[list[list[Cell]], int]) -> int:
        return len({key_of(cell.text) for cell in line[0][line[1]] if cell.text} - {None})

    if not lines or known(best := max(lines, key=known)) < _FEWEST_HEADINGS:
        return None
    table, index = best
    keys = [key for cell in table[index] if (key := key_of(cell.text))]
    if not source.is_spreadsheet and not _is_one_table(source.text, keys):
        return None
    refuse_too_many_rows(source, "Keep only the characters.")
    # The headings may come last, as with labels to the right of their numbers.
    body = table[index + 1 :] if any(cell.text for row in table[index + 1 :] for cell in row) else table[:index]
    return _document(source, _headings(table[index], body, key_of), body, key_of, is_a_list)


def refuse_too_many_rows(source: Source, remedy: str) -> None:
    if "".join(source.text.split("\n", MAX_ROWS)[MAX_ROWS:]).strip(f"\n {_SEPARATORS}"):
        raise mistake(f"This spreadsheet is over the limit of {MAX_ROWS} rows.", remedy, source.name)


def _is_one_table(text: str, keys: list[str]) -> bool:
    """Whether text is one table and little else, given the keys of its headings."""
    filled = re.findall(r"(?m)^.*\w.*$", text[:_ENOUGH_TO_TELL])
    with_cells = max(sum(separator in line for line in filled) for separator in _SEPARATORS)
    return with_cells >= len(filled) - _MOST_OTHER_LINES and len(set(keys)) == len(keys)


def with_stand_in_names(table: Document, source: Source) -> tuple[Document, list[Problem]]:
    """Names the characters of a table that has no names. One alone takes its tab's or file's; several are numbered."""
    is_alone = len(table.data) == 1 and bool(source.title)
    names = [source.title] if is_alone else [f"Character {n}" for n, _ in enumerate(table.data, 1)]
    named = replace(table, data=[{"name": name} | entry for name, entry in zip(names, table.data, strict=True)])
    if is_alone and source.tab:
        return named, []
    called = f"this character is called {shown(names[0])}"
    if len(names) > 1:
        called = f"these {len(names)} are called {names[0]} to {names[-1]}"
    message, in_app = f"There is no Name heading, so {called}.", "Correct the names in the table."
    return named, [Problem(message, "Add one, with the names.", warning=True, line=table.line_of((0,)), in_app=in_app)]


def _cells(source: Source, separator: str) -> list[list[Cell]]:
    reader = csv.reader(io.StringIO(source.text), delimiter=separator, skipinitialspace=True)
    try:
        return [
            [Cell(_tidy(text), reader.line_num, text) for text in row[:MAX_COLUMNS]] for row in islice(reader, MAX_ROWS)
        ]
    except csv.Error:
        return []


def _tidy(text: str) -> str:
    """A cell's text with single spaces, and with 4.0 or 4E+00 as 4."""
    text = " ".join(text.split())
    if re.fullmatch(r"[+-]?\d{1,4}(?:\.\d{1,9})?(?:[eE][+-]?0\d)?", text) and float(text).is_integer():
        return f"{int(float(text)):{'+' if text[0] == '+' else ''}d}"
    return text


def _headings(cells: list[Cell], body: list[list[Cell]], key_of: Callable[[str], str | None]) -> list[Cell]:
    """The headings, with 'name' supplied where the names have none of their own."""
    keys = [key_of(cell.text) for cell in cells]
    first = next(index for index, key in enumerate(keys) if key)
    filled = [index for index in range(first) if any(row[index].text for row in body if index < len(row))]
    if "name" in keys or not filled:
        return cells
    return [Cell("name", cell.line) if index == filled[-1] else cell for index, cell in enumerate(cells)]


def _document(
    source: Source,
    headings: list[Cell],
    body: list[list[Cell]],
    key_of: Callable[[str], str | None],
    is_a_list: Callable[[str], bool],
) -> Document:
    entries: list[dict[str, str]] = []
    lines: dict[KeyPath, int] = {}
    for row in body:
        pairs = zip(headings, row, strict=False)
        filled = [(h, c) for h, c in pairs if h.text and c.text.translate(DASHES).lower() not in _NOTHING]
        # A note below the table fills one cell, and a second page repeats the headings.
        if len(filled) < _FEWEST_HEADINGS or all(heading.text == cell.text for heading, cell in filled):
            continue
        if filled[0][1].text.lower() in _NOT_NAMES:
            continue
        entry: dict[str, str] = {}
        for heading, cell in filled:
            if key_of(heading.text) and any(squash(heading.text) == squash(earlier) for earlier in entry):
                message = f"There are two headings '{shown(heading.text)}'."
                raise mistake(message, "Rename one.", source.name, heading.line)
            entry[heading.text] = (
                _tidy(cell.typed.strip().replace("\n", "; ")) if is_a_list(heading.text) else cell.text
            )
            lines[len(entries), squash(key_of(heading.text) or heading.text)] = cell.line
        lines[(len(entries),)] = filled[0][1].line
        entries.append(entry)
    return Document(source.name, source.text, entries, lines)
