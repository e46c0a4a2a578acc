"""A trap's numbers at a CR, and the CR of a trap's numbers."""

from __future__ import annotations

from chasegen.core.dice import average
from chasegen.files.built_in import built_in_data
from chasegen.model.zones import Complication

TRAPS = built_in_data("pf1/traps.yaml")


def trap_at(cr: int, name: str | None, dodged: bool, damage_type: str | None) -> Complication:
    row = TRAPS["by_cr"][cr]
    return Complication(
        kind="trap",
        name=name,
        cr=cr,
        perception_dc=row["perception_dc"],
        disable_dc=row["disable_dc"],
        reflex_dc=row["reflex_dc"] if dodged else None,
        attack=None if dodged else row["attack"],
        damage=row["reflex_damage" if dodged else "attack_damage"],
        damage_type=damage_type,
    )


def summed_cr(trap: Complication) -> int:
    """The Core Rulebook's sum."""
    parts = [("cr_from_dc", dc) for dc in (trap.perception_dc, trap.disable_dc, trap.reflex_dc)]
    steps = [(TRAPS[table], number) for table, number in [*parts, ("cr_from_attack", trap.attack)]]
    from_numbers = sum(step[max(n for n in step if n <= number)] for step, number in steps if number is not None)
    return int(from_numbers + average(trap.damage or "0d1") // TRAPS["damage_per_cr"])


def rescaled_trap(trap: Complication, cr: int) -> Complication | None:
    """The table's trap at another CR, or None if the GM chose this one's numbers."""
    dodged = trap.reflex_dc is not None
    if not trap.cr or trap != trap_at(trap.cr, trap.name, dodged, trap.damage_type).but(text=trap.text):
        return None
    return trap_at(cr, trap.name, dodged, trap.damage_type).but(text=trap.text)
