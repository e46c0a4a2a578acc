"""The characters in a cast's files, whatever kind each is."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from chasegen.core.errors import KeyPath, Problem, UserError, mistake, warnings_only, within
from chasegen.core.record import Record, about
from chasegen.core.words import DASHES, squash
from chasegen.files.document import Document, parse_document
from chasegen.files.exports import dig, json_in, xml_in
from chasegen.files.reading import Source
from chasegen.files.spreadsheets import as_rows, entries_in
from chasegen.files.validation import validated
from chasegen.model.cast import MAX_CAST, MAX_IN_FILE, Cast, Participant
from chasegen.model.game import CastGame
from chasegen.sheets.markup import Line, plain_lines

_T = TypeVar("_T")
Read = tuple[Sequence[_T], list[Problem]]
_YAML_SUFFIXES = (".yaml", ".yml", ".json")
_SIDES = ("cast", "party", "foes")
_OUR_KEYS = {*map(squash, Participant.model_fields), *Participant.also_spelled}
_OTHER_HEADINGS = {
    **dict.fromkeys(("name", "character", "charactername", "pc", "pcname"), "name"),
    **dict.fromkeys(("level", "lvl", "lv"), "level"),
    **{
        key: key
        for key in ("cr", "class", "classes", "classlevel", "skills", "saves", "gear", "armor", "armour", "feats")
    },
}
_AT_THE_TOP: dict[str | None, int] = {"name": 0, "level": 1, "cr": 1, "class": 1, "classes": 1, "classlevel": 1}


class CastFile(Record):
    cast: tuple[Participant, ...] = about("One entry for each participant.", min_length=1, max_length=MAX_IN_FILE)


def read_sides(party: Sequence[Source], foes: Sequence[Source], game: CastGame) -> tuple[Cast, list[Problem]]:
    (ours, our_problems), (theirs, their_problems) = (
        read_all(side, lambda each: read_cast(each, game)) for side in (party, foes)
    )
    warnings = warnings_only(our_problems + their_problems)
    within("The number of participants", len(ours) + len(theirs), 0, MAX_CAST)
    return Cast(party=tuple(ours), foes=tuple(theirs)), warnings


def read_all(sources: Iterable[Source], read: Callable[[Source], Read[_T]]) -> Read[_T]:
    """Everyone who could be read, and every problem. One bad file does not hide the rest."""
    everyone: list[_T] = []
    problems: list[Problem] = []
    for source in sources:
        try:
            some, found = read(source)
        except UserError as error:
            some, found = (), list(error.problems)
        everyone += some
        problems += source.warnings() + [replace(problem, file=source.name) for problem in found]
    return everyone, problems


def read_cast(source: Source, game: CastGame) -> Read[Participant]:
    if (sheets := _exported_sheets(source, game)) is not None:
        return _each_alone(sheets, game)
    if is_cast_yaml(source):
        return cast_in(parse_document(source), game)
    table = entries_in(source, lambda heading: _key_of(heading, game))
    in_table = _each_alone(_rows_as_sheets(table, game), game) if table and table.data else None
    if in_table and in_table[0]:
        return in_table
    # It may be one character, laid out like a paper sheet.
    text = as_rows(source) if source.is_spreadsheet else source.text
    in_text = game.read_characters(plain_lines(text), Path(source.name).stem if source.name != "standard input" else "")
    return in_table if in_table and not in_text[0] and source.is_spreadsheet else in_text


def _each_alone(sheets: list[list[Line]], game: CastGame) -> Read[Participant]:
    within("The number of characters", len(sheets), 1, MAX_IN_FILE)
    read = [game.read_characters(lines, is_one=True) for lines in sheets]
    return [who for cast, _ in read for who in cast], [problem for _, problems in read for problem in problems]


def _key_of(heading: str, game: CastGame) -> str | None:
    """Each speciality is a key of its own."""
    if squash(heading) in _OTHER_HEADINGS:
        return _OTHER_HEADINGS[squash(heading)]
    words = game.sheet_words()
    found = words.pattern.match(heading + ": 1") if len(heading) < 60 and not re.search(r"\d", heading) else None
    if not found:
        return None
    label = words.label_of(found)
    return label.key if label.family == "speed" else squash(heading)


def _rows_as_sheets(table: Document, game: CastGame) -> list[list[Line]]:
    def line(index: int, heading: str, cell: str) -> Line:
        key = _key_of(heading, game)
        label = key if key in ("name", "level") else heading
        return Line(table.line_of((index, key or heading)) or 1, " ".join(f"{label}: {cell}".translate(DASHES).split()))

    in_order = [
        sorted(entry.items(), key=lambda item: _AT_THE_TOP.get(_key_of(item[0], game), 2)) for entry in table.data
    ]
    return [[line(index, *item) for item in entry] for index, entry in enumerate(in_order)]


def _exported_sheets(source: Source, game: CastGame) -> list[list[Line]] | None:
    """None unless another program wrote the file."""
    document, data = xml_in(source), json_in(source)
    refusal = _refusal_of(data) if document is None else ("This XML holds no character.", "Export it as plain text.")
    if refusal is None:
        return None
    sheets = game.exported_sheets(data if document is None else document)
    if not sheets:
        raise mistake(*refusal, source.name)
    return [[Line(1, " ".join(text.split())) for text in sheet if text] for sheet in sheets]


def _refusal_of(data: Any) -> tuple[str, str] | None:
    """If this is some program's JSON: what to say, should the game find no totals in it."""
    parts = "This is {}, which holds a character's parts and no totals."
    by_hand = "or fill in the spreadsheet that `chasegen cast --template` writes."
    if isinstance(dig(data, "system") or dig(data, "data"), dict) and dig(data, "type"):
        return parts.format("a Foundry actor"), f"Copy its stat block or its totals into a text file, {by_hand}"
    if any(dig(each, "stats") and dig(each, "classes") for each in (data, dig(data, "data"), dig(data, "character"))):
        return parts.format("D&D Beyond's JSON"), f"Export the character's PDF sheet instead, {by_hand}"
    if dig(data, "build", "abilities"):
        return "This Pathbuilder export lacks some of its numbers.", f"Export it again, {by_hand}"
    return None


def is_cast_yaml(source: Source, our_keys: Iterable[str] = _OUR_KEYS) -> bool:
    """By what it holds, since sheets have 'Name:' lines too, and get saved as .yaml as YAML does as .txt."""
    lines = [
        line
        for line in source.text.split("\n", 2000)[:2000]
        if line.strip(" \t-") and not line.lstrip().startswith("#")
    ]
    if not lines or source.is_spreadsheet:
        return False
    depth = min(len(line) - len(line.lstrip()) for line in lines)
    outer = [line.strip() for line in lines if len(line) - len(line.lstrip()) == depth]
    keys = [re.match(r"""[-–\s{\["']*([^:,{}\[\]"']{1,30})["']? ?:""", line) for line in outer]
    known = [bool(key) and squash(key[1]) in (*our_keys, *_SIDES) for key in keys]  # type: ignore[index]
    if Path(source.name).suffix.lower() in _YAML_SUFFIXES or isinstance(json_in(source), dict | list):
        return sum(known) * 2 >= len(known) or not re.search(r"(?im)^(?:init|fort|saves|str)\b", source.text)
    is_list = all(line.startswith(("-", "–")) for line in outer)
    # In a list of ours every entry begins a character, where a sheet's bullets each hold one fact.
    is_bullets = is_list and len(outer) == len(lines) and "{" not in outer[0]
    return all(known) and not is_bullets and (is_list or len(set(map(str.lower, outer))) == len(outer))


def cast_in(document: Document, game: CastGame) -> Read[Participant]:
    listed, warnings = validated(CastFile, listed_entries(document), game=game)
    return listed.cast, warnings


def listed_entries(document: Document) -> Document:
    """Under `cast`. In a file the list may stand alone or under `cast`, `party` or `foes`, and one needs no list."""
    data = document.data
    under: KeyPath = ()
    if isinstance(data, dict) and len(data) == 1 and squash(*data) in _SIDES:
        under, data = (squash(*data),), next(iter(data.values()))
    if not isinstance(data, list) and document.value("name") is None:
        remedy = "List one side's participants, each starting with '- name:'. See docs/cast.md."
        raise mistake("This is not a cast file.", remedy, document.file, 1)
    prefix: KeyPath = ("cast",) if isinstance(data, list) else ("cast", 0)
    lines = {(*prefix, *path[len(under) :]): line for path, line in document.lines.items()}
    return replace(document, data={"cast": data if isinstance(data, list) else [data]}, lines=lines)
