"""The pawn that a spreadsheet gives a character."""

from __future__ import annotations

from chasegen.core.errors import Problem
from chasegen.core.words import shown, squash
from chasegen.files.emblems import bundled
from chasegen.games.cast import Participant

PAWN_HEADINGS = ("emblem", "pawn")


def with_pawn(who: Participant, cell: str, line: int) -> tuple[Participant, list[Problem]]:
    """An unknown emblem is only a warning, since the column may be about the GM's own miniatures."""
    try:
        return who.but(emblem=bundled(cell)) if squash(cell) else who, []
    except ValueError as error:
        return who, [Problem(f"{shown(who.name)}: {error}", line=line, warning=True)]
