"""The tabs of a workbook, each as tab-separated text."""

from __future__ import annotations

import csv
import io
import re
import warnings
from dataclasses import replace
from typing import Any

from chasegen.core.errors import Problem, mistake
from chasegen.core.words import shown
from chasegen.files.reading import MAX_FILE_BYTES, Source, within_limit
from chasegen.files.spreadsheets import MAX_COLUMNS, MAX_ROWS

MAX_TABS = 50
# What spreadsheet programs call a tab that nobody has named.
_UNNAMED = re.compile(
    r"(?:sheet|tab|table|tabelle|feuil(?:le)?|hoja|foglio|blad|planilha|arkusz|лист|シート) ?\d*", re.I
)


def tabs_in(name: str, data: bytes) -> list[Source]:
    """Those that are visible and have something on them. The first carries a warning for each hidden one."""
    # This import takes 0.1 s.
    from openpyxl import load_workbook

    texts, hidden = dict[str, str](), list[Problem]()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        sheets = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
        if len(sheets) > MAX_TABS:
            raise mistake(f"This workbook is over the limit of {MAX_TABS} tabs.", "Keep only the characters.", name)
        for sheet in sheets:
            rows = [_filled(row) for row in sheet.iter_rows(1, MAX_ROWS + 1, 1, MAX_COLUMNS, values_only=True)]
            if any(rows) and sheet.sheet_state != "visible":
                message = f"The tab '{shown(sheet.title)}' is hidden, so it is passed over."
                hidden.append(Problem(message, "To use it, unhide it.", warning=True, file=name))
            elif any(rows):
                size = sum(map(len, texts.values())) + sum(len(cell) for row in rows for cell in row)
                within_limit(name, size, MAX_FILE_BYTES, "The text in this file")
                texts[sheet.title] = _text(rows)
    tabs = [_tab(name, title, text, len(texts) > 1) for title, text in texts.items()] or [Source(name, "", True)]
    return [replace(tabs[0], passed_over=tuple(hidden)), *tabs[1:]]


def _filled(row: tuple[Any, ...]) -> list[str]:
    """Up to its last cell that has anything in it."""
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
