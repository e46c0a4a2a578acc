"""Showing what is read from a cast's files, and writing a spreadsheet to fill in."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path

from chasegen.app.casts import read_all, read_cast
from chasegen.app.chase import Report
from chasegen.app.road_party import read_road_party
from chasegen.core.errors import Problem, mistake
from chasegen.core.record import plain
from chasegen.files.built_in import built_in_data
from chasegen.files.containers import cast_sources
from chasegen.files.reading import Source
from chasegen.files.writing import write_files
from chasegen.games import DEFAULT_GAME, cast_game
from chasegen.games.recognising import game_of
from chasegen.views.cast_reports import cast_report, road_party_report

ROAD_GAME = "4e"
_ROAD_SKILL = re.compile(r"\b(?:athletics|mechanics|interaction)\b", re.I)


def describe_cast(
    paths: Sequence[Path], game_name: str | None = None, usual_game: str = DEFAULT_GAME
) -> tuple[Report, list[Problem]]:
    """Everyone who could be read, even if someone could not."""
    return describe_sources([source for path in paths for source in cast_sources(path)], game_name, usual_game)


def describe_sources(
    sources: Sequence[Source], game_name: str | None = None, usual_game: str = DEFAULT_GAME
) -> tuple[Report, list[Problem]]:
    if game_name == ROAD_GAME or (game_name is None and _are_for_roads(sources)):
        party, problems = read_all(sources, read_road_party)
        return Report(plain(party), lambda: road_party_report(party)), problems
    key = game_of(sources, game_name, usual_game)
    game = cast_game(key)
    everyone, problems = read_all(sources, lambda source: read_cast(source, game))
    return Report([plain(who) | {"game": key} for who in everyone], lambda: cast_report(everyone, game)), problems


def _are_for_roads(sources: Sequence[Source]) -> bool:
    """Only those characters need no speed. A tab with none of their skills may hold notes, and has no say."""
    texts = [source.text for source in sources if not source.workbook or _ROAD_SKILL.search(source.text)]
    return bool(texts) and all(_ROAD_SKILL.search(text) and "speed" not in text.lower() for text in texts)


def write_template(path: Path, game_name: str | None) -> None:
    """As a workbook if the name ends in .xlsx, and otherwise as CSV."""
    if path.exists() or path.is_symlink():
        raise mistake("There is a file of this name already.", "Give another name.", path)
    rows = built_in_data("cast-templates.yaml")[game_name or DEFAULT_GAME]
    table = [[heading, example] for heading, example in rows.items()]
    if path.suffix.lower() == ".xlsx":
        write_files({path: _workbook(table)})
        return
    text = io.StringIO()
    csv.writer(text, delimiter="\t" if path.suffix.lower() == ".tsv" else ",").writerows(table)
    write_files({path: text.getvalue().encode()})


def _workbook(table: list[list[object]]) -> bytes:
    # This import takes 0.1 s.
    from openpyxl import Workbook

    book, data = Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    for row in table:
        sheet.append(row)
    sheet.column_dimensions["A"].width, sheet.freeze_panes = 28, "B2"
    book.save(data)
    return data.getvalue()
