"""The tabs of a workbook, each as tab-separated text."""

from __future__ import annotations

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any
from xml.etree.ElementTree import Element

from chasegen.core.errors import Problem, mistake
from chasegen.core.words import listed, shown
from chasegen.files.reading import MAX_FILE_BYTES, Source, within_limit
from chasegen.files.spreadsheets import MAX_COLUMNS, MAX_ROWS

MAX_TABS = 50
_MOST_NAMED = 6
# What spreadsheet programs call a tab that nobody has named.
_UNNAMED = re.compile(
    r"(?:sheet|tab|table|tabelle|feuil(?:le)?|hoja|foglio|blad|planilha|arkusz|лист|シート) ?\d*", re.I
)


def tabs_in(name: str, data: bytes) -> list[Source]:
    """The visible tabs that have something on them. The first carries the warnings about all that is passed over."""
    # This import takes 0.1 s.
    from openpyxl import load_workbook

    texts: dict[str, str] = {}
    passed_over: list[Problem] = []
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        sheets = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
        if len(sheets) > MAX_TABS:
            raise mistake(f"This workbook is over the limit of {MAX_TABS} tabs.", "Keep only the characters.", name)
        for sheet in sheets:
            rows, problems = _visible_rows(sheet)
            passed_over += [replace(problem, file=name) for problem in problems]
            if any(rows):
                size = sum(map(len, texts.values())) + sum(len(cell) for row in rows for cell in row)
                within_limit(name, size, MAX_FILE_BYTES, "The text in this file")
                texts[sheet.title] = _text(rows)
    tabs = [_tab(name, title, text, len(texts) > 1) for title, text in texts.items()] or [Source(name, "", True)]
    return [replace(tabs[0], passed_over=tuple(passed_over)), *tabs[1:]]


def _visible_rows(sheet: Any) -> tuple[list[list[str]], list[Problem]]:
    """A tab's rows, and warnings of what is left out. Hidden cells are blanked, so that the rest keep their places."""
    rows = [_filled(row) for row in sheet.iter_rows(1, MAX_ROWS + 1, 1, MAX_COLUMNS, values_only=True)]
    tab = f"tab '{shown(sheet.title)}'"
    if sheet.sheet_state != "visible":
        hidden = Problem(f"The {tab} is hidden, so it is passed over.", "To use it, unhide it.", warning=True)
        return [], [hidden] if any(rows) else []
    unseen = _unseen_in(sheet)
    problems = []
    if hidden_lines := _hidden_lines(rows, unseen):
        message = f"Passed over what is hidden on the {tab}: {_some_of(hidden_lines)}."
        problems.append(Problem(message, "To use a row or a column, unhide it.", warning=True))
    if unseen.formulas:
        message = f"A formula with no saved value is read as blank, on the {tab}: {_some_of(unseen.formulas)}."
        remedy = "Open the workbook in a spreadsheet program and save it, or type the numbers in."
        problems.append(Problem(message, remedy, warning=True))
    kept = [[] if number in unseen.rows else row for number, row in enumerate(rows, 1)]
    return [_filled("" if n in unseen.columns else cell for n, cell in enumerate(row, 1)) for row in kept], problems


@dataclass
class _Unseen:
    """A tab's hidden rows and columns, counted from 1, and its visible cells whose formula has no saved value."""

    rows: set[int] = field(default_factory=set)
    columns: set[int] = field(default_factory=set)
    formulas: list[str] = field(default_factory=list)


def _unseen_in(sheet: Any) -> _Unseen:
    """Finds what is hidden or unsaved in the tab's own XML, since openpyxl's read-only mode tells of neither."""
    from defusedxml.ElementTree import iterparse

    unseen, number = _Unseen(), 0
    with sheet._get_source() as xml:
        for _, element in iterparse(xml):
            is_hidden = element.get("hidden") in ("1", "true")
            if element.tag.endswith("}col") and is_hidden:
                first, last = int(element.get("min", 1)), int(element.get("max", 0))
                unseen.columns.update(range(max(first, 1), min(last, MAX_COLUMNS) + 1))
            elif element.tag.endswith("}row"):
                number = int(float(element.get("r", number + 1)))
                if number > MAX_ROWS:
                    break
                if is_hidden:
                    unseen.rows.add(number)
                else:
                    unseen.formulas += _unsaved_formulas(element, number, unseen.columns)
                element.clear()
    return unseen


def _unsaved_formulas(row: Element, number: int, hidden_columns: set[int]) -> Iterator[str]:
    """The addresses of a row's formulas that have no saved value. One that came to empty text has the type 'str'."""
    from openpyxl.utils import coordinate_to_tuple, get_column_letter

    column = 0
    for cell in row:
        column = coordinate_to_tuple(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
        has_value = cell.findtext("{*}v") or cell.get("t") in ("str", "inlineStr")
        if cell.find("{*}f") is not None and not has_value and column not in hidden_columns:
            yield f"{get_column_letter(column)}{number}"


def _hidden_lines(rows: list[list[str]], unseen: _Unseen) -> list[str]:
    """Names each hidden row and column that has something in it, with its first words."""
    from openpyxl.utils import get_column_letter

    lines = {f"row {number}": row for number, row in enumerate(rows, 1) if number in unseen.rows}
    for number in sorted(unseen.columns):
        lines[f"column {get_column_letter(number)}"] = [row[number - 1] for row in rows if len(row) >= number]
    firsts = {name: next(filter(str.strip, cells), "") for name, cells in lines.items()}
    return [f"{name} ('{shown(first)}')" for name, first in firsts.items() if first]


def _some_of(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{more:,} more"] if more > 0 else names)


def _filled(row: Iterable[Any]) -> list[str]:
    """A row's cells as text, up to the last that has anything in it."""
    cells = ["" if value is None else str(value) for value in row]
    while cells and not cells[-1].strip():
        cells.pop()
    return cells


def _text(rows: list[list[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue()


def _tab(file: str, title: str, text: str, has_others: bool) -> Source:
    tab = Source(file, text, is_spreadsheet=True, tab="" if _UNNAMED.fullmatch(title) else title)
    return replace(tab, name=f"{file}, tab '{shown(title)}'", workbook=file) if has_others else tab
