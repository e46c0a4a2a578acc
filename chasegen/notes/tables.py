"""Reading notes that are a table with headings: a spreadsheet, or one in Markdown or a document."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from operator import itemgetter

from chasegen.core.errors import mistake
from chasegen.core.words import listed, shown
from chasegen.files.reading import Source
from chasegen.files.spreadsheets import Cell, refuse_too_many_rows, ways_to_part
from chasegen.notes.checks import CheckFinder
from chasegen.notes.lines import as_a_name, note_lines, without_markup
from chasegen.notes.names import names_in
from chasegen.notes.preamble import take_preamble, took_setting
from chasegen.notes.written import Notes, WrittenCheck, WrittenObstacle, role_of

_Row = Sequence[Cell]
_ROWS_SEARCHED = 30
_SUMS = ("total", "totals", "sum", "average")
_NOTHING = ("", "-", "n/a", "none")


def notes_in_table(source: Source, finder: CheckFinder) -> Notes | None:
    """The notes, or None if the text has no row of headings."""
    tables = [rows for rows in ways_to_part(source) if rows]
    tables += [
        [list(column) for column in zip_longest(*rows, fillvalue=Cell())] for rows in tables if source.is_spreadsheet
    ]
    tried = [(rows, n, _roles(row, finder)) for rows in tables for n, row in enumerate(rows[:_ROWS_SEARCHED])]
    rows, at, roles = max(tried, key=lambda each: _known(each[2]), default=([], 0, []))
    # Each obstacle may have a small table of its own, under its name.
    if _known(roles) < 2 or ("name" not in roles and sum(each[2] == roles for each in tried) > 1):
        return None
    refuse_too_many_rows(source, "Keep only the chase.")
    notes, headings = Notes(), [_plain(cell.text) for cell in rows[at]]
    above = "\n".join(" ".join(cell.text for cell in row) for row in rows[:at])
    take_preamble([line for line in note_lines(above) if not took_setting(line, notes)], notes, finder)
    body = [[replace(cell, text=_plain(cell.text)) for cell in row] for row in rows[at + 1 :]]
    body = [row for row in body if any(cell.text for cell in row) and [cell.text for cell in row] != headings]
    roles = _with_a_name(roles, body)
    roles = [role or ("check" if _holds_checks(body, n, finder) else "") for n, role in enumerate(roles)]
    if body and "name" not in roles:
        remedy = "Add one, headed 'Obstacle'."
        raise mistake("This table has no column with the obstacles' names.", remedy, source.name, rows[at][0].line)
    for row in body:
        _take_row(row, headings, roles, notes, finder)
    if unread := [f"'{shown(text)}'" for text, role in zip(headings, roles, strict=True) if text and not role]:
        remedy = "Headings such as Obstacle, Skill, DC, Points and Description are."
        notes.warn(rows[at][0].line, f"The column of {listed(unread)} is not read.", remedy)
    return notes


def _plain(text: str) -> str:
    lines = without_markup(re.sub("(?i)<br ?/?>", "; ", text))
    plain = text if re.fullmatch(r"\d+\.?", text) else " ".join(line.text for line in lines)
    return "" if plain.lower() in _NOTHING else plain


def _roles(row: _Row, finder: CheckFinder) -> list[str]:
    """What each cell would head. A skill's own name heads its DCs, but only beside a heading for the obstacles."""
    roles = []
    for cell in row:
        role = role_of(cell.text) or ("skill" if finder.is_names(cell.text[:60].removesuffix(" DC")) else "")
        if role == "number" and re.search(r"\d", cell.text):
            return []
        roles.append(role)
    is_heading = "name" in roles or ("check" in roles and "skill" not in roles)
    return roles if is_heading and not any(re.search(r"\d\d", cell.text) for cell in row) else []


def _known(roles: Sequence[str]) -> int:
    return sum(role not in ("", "number") for role in roles)


def _with_a_name(roles: list[str], body: Sequence[_Row]) -> list[str]:
    """The roles, with just one column of names: the first that may be, and holds words."""

    def has_words(column: int) -> bool:
        return any(re.search(r"[^\W\d]{2}", row[column].text) for row in body if column < len(row))

    first = next(n for n, role in enumerate(roles) if role not in ("", "number"))
    columns = [*(n for n, role in enumerate(roles) if role == "name"), *range(first + (roles[first] == "text"))]
    chosen = next(filter(has_words, columns), None)
    others = [("text" if has_words(n) else "number") if role == "name" else role for n, role in enumerate(roles)]
    return ["name" if n == chosen else role for n, role in enumerate(others)]


def _holds_checks(body: Sequence[_Row], column: int, finder: CheckFinder) -> bool:
    """Whether most of a column's cells are checks, whatever its heading."""
    cells = [finder.in_line(row[column].text, is_item=True) for row in body if column < len(row) and row[column].text]
    return 2 * sum(any(finder.is_names(check.name) for check in cell.checks) for cell in cells) > len(cells)


def _take_row(row: _Row, headings: Sequence[str], roles: Sequence[str], notes: Notes, finder: CheckFinder) -> None:
    cells = list(zip_longest(roles, (cell.text for cell in row), fillvalue=""))
    line, whole = max(cell.line for cell in row), ", ".join(text for _, text in cells if text)

    def column(role: str) -> list[str]:
        return [text for its, text in cells if its == role]

    name = re.sub(r"^\d{1,3}[.)] ", "", "".join(column("name")))
    by_column = _checks(column("check"), column("dc"), column("words"), line, finder)
    numbers = [re.sub(r"\D", "", heading) for heading, role in zip(headings, roles, strict=True) if role == "check"]
    checks = [check for _, some in sorted(zip(numbers, by_column, strict=True), key=itemgetter(0)) for check in some]
    skills = zip(headings, cells, strict=False)
    checks += [WrittenCheck(skill, _dc(text), "", line) for skill, (role, text) in skills if role == "skill" and text]
    # A row that was not parted into cells is a note below the table.
    is_a_note = not checks and (len(row) < 2 < len(roles) or name.lower().strip(":") in _SUMS)
    if is_a_note or not (name or (checks and notes.obstacles)):
        notes.pass_over(line, whole)
        return
    if name and not (notes.obstacles and notes.obstacles[-1].name == as_a_name(name) and len(column("check")) == 1):
        notes.obstacles.append(WrittenObstacle(as_a_name(name), line))
    obstacle = notes.obstacles[-1]
    obstacle.checks += checks
    obstacle.dc = None if obstacle.checks else next(map(_dc, filter(None, column("dc"))), None)
    for text in (text for text in column("text") if text not in obstacle.text):
        obstacle.add_text(text)
    _take_points("".join(column("points")), obstacle, line, notes)
    if beyond := [text for _, text in cells[len(roles) :] if text]:
        notes.pass_over(line, ", ".join(beyond))


def _take_points(cell: str, obstacle: WrittenObstacle, line: int, notes: Notes) -> None:
    if number := re.fullmatch(r"(\d{1,3})[^\d]{0,20}", cell):
        obstacle.points = int(number[1])
    elif cell:
        notes.warn(line, f"'{shown(cell)}' is not a number of points, so those are fitted.", "Give one number.")


def _checks(
    cells: Sequence[str], dcs: Sequence[str], words: Sequence[str], line: int, finder: CheckFinder
) -> Iterator[list[WrittenCheck]]:
    """The checks in each cell. The nth column of them goes with the nth of DCs, or with the only one."""
    for n, cell in enumerate(cells):
        found = finder.in_line(cell, line, is_item=True)
        is_whole = found.checks and not (found.before or found.after)
        checks = found.checks if is_whole else [WrittenCheck(name, line=line) for name in names_in(cell)]
        typed = dcs[n] if n < len(dcs) else "".join(dcs) if len(dcs) == 1 else ""
        each = re.split(r" ?[/,;] ?| or ", typed)
        pairs = zip(checks, each if len(each) == len(checks) else [typed] * len(checks), strict=True)
        text = "".join(words[n : n + 1])
        yield [replace(check, dc=check.dc or _dc(dc), text=check.text or text) for check, dc in pairs]


def _dc(cell: str) -> int | str | None:
    number = re.fullmatch(r"(?:DC ?)?\+?(\d{1,3})", cell, re.I)
    return int(number[1]) if number else cell.lower() or None
