"""A character's spells and mount, written as a GM would type them."""

from __future__ import annotations

import re
from collections.abc import Iterator

from chasegen.games.cast import Mount, Participant, Spell
from chasegen.games.game import Game
from chasegen.games.getting_about import MOUNT, SPELLS, TELEPORT, Cell, rates_text, with_cells


def cells_of(who: Participant, game: Game) -> dict[str, str]:
    """Their spells and mount in the fewest words that read back exactly. A kind that no words would is left out."""
    bare = who.but(spell=None, spells=(), mount=None)

    def read(*cells: Cell) -> Participant:
        return with_cells([(bare, cells)], game)[0][0]

    def words(kind: str, thing: Spell | Mount) -> str:
        for text in _wordings(thing, kind):
            if thing in (*(found := read(Cell(kind, text))).all_spells, found.mount):
                return text
        return ""

    kinds = [TELEPORT if spell.name == "Teleport" else SPELLS for spell in who.all_spells]
    texts = [(kind, words(kind, spell)) for kind, spell in zip(kinds, who.all_spells, strict=True)]
    cells = {kind: ", ".join(text for each, text in texts if each == kind) for kind in (SPELLS, TELEPORT)}
    again = read(*(Cell(kind, text) for kind, text in cells.items()))
    if sorted(map(repr, again.all_spells)) != sorted(map(repr, who.all_spells)):
        cells = {}
    cells[MOUNT] = words(MOUNT, who.mount) if who.mount else ""
    return {kind: text for kind, text in cells.items() if text}


def _wordings(thing: Spell | Mount, kind: str) -> Iterator[str]:
    """Ways to write a spell or a mount, from its bare name to all its numbers."""
    rates, run, uses = rates_text(thing.speed), f"run x{thing.run}" if thing.run else "", ""
    if isinstance(thing, Mount):
        notes = [rates, f"Str {thing.strength}", run]
    else:
        rates = f"teleport {thing.teleport} ft." if thing.teleport else re.sub(r"^(?=\d)", "speed ", rates)
        notes = [rates, (thing.ability or "").title(), "" if thing.score is None else f"score {thing.score}", run]
        uses = f" x{thing.uses}" if thing.uses else ""
    yield f"{rates.removeprefix('teleport ') if kind == TELEPORT else thing.name}{uses}"
    for count in range(1, len(notes) + 1):
        yield f"{thing.name} ({', '.join(map(str, filter(None, notes[:count])))}){uses}"
