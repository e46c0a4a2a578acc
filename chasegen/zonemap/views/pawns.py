"""Fold-up pawns, several to a card."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import cycle

from chasegen.core.data import view_of
from chasegen.engine.pages import Card
from chasegen.files.built_in import TEMPLATES, built_in_data, outlines
from chasegen.games.cast import Participant

_ON_A_CARD = 6


def pawn_cards(runners: Iterable[tuple[str, str]]) -> Iterator[Card]:
    """The cards for these runners, each of which is a name and a side."""
    figures = {side: cycle(built_in_data("looks.yaml", TEMPLATES)[side]["pawns"]) for side in ("party", "foes")}
    pawns = [view_of(name=name, side=side, outline=outlines()[next(figures[side])]) for name, side in runners]
    for first in range(0, len(pawns), _ON_A_CARD):
        content = view_of(pawns=pawns[first : first + _ON_A_CARD])
        yield Card("pawns", "Pawns", "Cut on the solid lines, and fold on the dashed", "zonemap/pawns.html", content)


def rank_of(who: Participant) -> str:
    if who.level is not None:
        return f"Level {who.level}"
    return f"CR {who.cr}" if who.cr else ""
