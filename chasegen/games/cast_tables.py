"""A table of characters, as the lines of a sheet for each."""

from __future__ import annotations

import re

from chasegen.core.words import DASHES, squash
from chasegen.files.document import Document
from chasegen.games.game import Game
from chasegen.sheets.markup import Line

_OTHER_HEADINGS = {
    **dict.fromkeys(("name", "character", "charactername", "pc", "pcname"), "name"),
    **dict.fromkeys(("level", "lvl", "lv"), "level"),
    **{
        key: key
        for key in ("cr", "class", "classes", "classlevel", "skills", "saves", "gear", "armor", "armour", "feats")
    },
}
_AT_THE_TOP: dict[str | None, int] = {"name": 0, "level": 1, "cr": 1, "class": 1, "classes": 1, "classlevel": 1}


def key_of(heading: str, game: Game) -> str | None:
    """Each speciality is a key of its own."""
    if squash(heading) in _OTHER_HEADINGS:
        return _OTHER_HEADINGS[squash(heading)]
    words = game.sheet_words()
    found = words.pattern.match(heading + ": 1") if len(heading) < 60 and not re.search(r"\d", heading) else None
    if not found:
        return None
    label = words.label_of(found)
    return label.key if label.family == "speed" else squash(heading)


def rows_as_sheets(table: Document, game: Game) -> list[list[Line]]:
    def line(index: int, heading: str, cell: str) -> Line:
        key = key_of(heading, game)
        label = key if key in ("name", "level") else heading
        return Line(table.line_of((index, key or heading)) or 1, " ".join(f"{label}: {cell}".translate(DASHES).split()))

    in_order = [
        sorted(entry.items(), key=lambda item: _AT_THE_TOP.get(key_of(item[0], game), 2)) for entry in table.data
    ]
    return [[line(index, *item) for item in entry] for index, entry in enumerate(in_order)]


def entries_with(keys: tuple[str, ...], table: Document, game: Game) -> int:
    """How many of its entries give one of these."""
    return sum(any(key_of(heading, game) in keys for heading in entry) for entry in table.data)
