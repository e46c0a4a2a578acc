"""Pathfinder's first edition. These names fill `model.game.Game`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from chasegen.games.pf1.advice import review_advice
from chasegen.games.pf1.checks import (
    ALWAYS_SHOWN,
    SPRINT_CHECK,
    check_for,
    go_together,
    rule_for,
    spell_bonus,
    spell_check,
)
from chasegen.games.pf1.experience import award, award_table
from chasegen.games.pf1.levels import LOWEST_LEVEL, party_level, typical_side
from chasegen.games.pf1.lookups import reference
from chasegen.games.pf1.rates import movement, usual_speed
from chasegen.games.pf1.rules import (
    DC_GAP,
    book_dcs,
    fall_damage,
    fall_from,
    falls_at,
    final_dc,
    movement_modifier,
    printed_dc,
    sprint_dc,
)
from chasegen.games.pf1.sightlines import distances
from chasegen.games.pf1.totals import (
    fighting_numbers,
    scores_from,
    standing_total,
    total,
    trap_bonuses,
    trap_faces,
    winning_faces,
)
from chasegen.games.pf1.traps import hazard_damage, rescaled_trap, trap_at

if TYPE_CHECKING:
    from chasegen.games.pf1.stat_blocks.blocks import read_characters
    from chasegen.games.pf1.stat_blocks.exports import exported_sheets
    from chasegen.games.pf1.stat_blocks.words import sheet_words

_READERS = {"read_characters": "blocks", "exported_sheets": "exports", "sheet_words": "words"}

__all__ = [
    "ALWAYS_SHOWN",
    "DC_GAP",
    "LOWEST_LEVEL",
    "SPRINT_CHECK",
    "award",
    "award_table",
    "book_dcs",
    "check_for",
    "distances",
    "exported_sheets",
    "fall_damage",
    "fall_from",
    "falls_at",
    "fighting_numbers",
    "final_dc",
    "go_together",
    "hazard_damage",
    "movement",
    "movement_modifier",
    "party_level",
    "printed_dc",
    "read_characters",
    "reference",
    "rescaled_trap",
    "review_advice",
    "rule_for",
    "scores_from",
    "sheet_words",
    "spell_bonus",
    "spell_check",
    "sprint_dc",
    "standing_total",
    "total",
    "trap_at",
    "trap_bonuses",
    "trap_faces",
    "typical_side",
    "usual_speed",
    "winning_faces",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    # The readers of sheets take 0.02 s to load, and most commands read none.
    if name not in _READERS:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.stat_blocks.{_READERS[name]}"), name)
