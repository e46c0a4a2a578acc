"""A trap's numbers at a CR, and the CR of a trap's numbers."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

from chasegen.core.dice import average
from chasegen.files.built_in import built_in_data
from chasegen.games.cast import Participant
from chasegen.games.pf1.totals import standing_total
from chasegen.kinds.runners.scene import RunnerComplication

TRAPS = built_in_data("runners/traps.yaml")
_ROWS = TRAPS["by_cr"]
_EDITION_1_ROWS = {cr: _ROWS.get(cr + 1, TRAPS["cr_21"]) for cr in _ROWS}


def trap_at(
    cr: int, name: str | None, dodged: bool, damage_type: str | None, rows: dict[int, Any] = _ROWS
) -> RunnerComplication:
    row = rows[cr]
    return RunnerComplication(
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


def summed_cr(trap: RunnerComplication) -> int:
    """The CR that a trap's numbers add up to, by the Core Rulebook's sum."""
    parts = [("cr_from_dc", dc) for dc in (trap.perception_dc, trap.disable_dc, trap.reflex_dc)]
    steps = [(TRAPS[table], number) for table, number in [*parts, ("cr_from_attack", trap.attack)]]
    from_numbers = sum(step[max(n for n in step if n <= number)] for step, number in steps if number is not None)
    from_damage = math.floor(average(trap.damage or "0d1") / TRAPS["damage_per_cr"] + 0.5)
    return int(from_numbers + from_damage + TRAPS["automatic_reset"])


def rescaled_trap(trap: RunnerComplication, cr: int) -> RunnerComplication | None:
    """The trap at another CR, from the table that it came from. None if the GM chose its numbers."""

    def at(rows: dict[int, Any], cr: int) -> RunnerComplication:
        return trap_at(cr, trap.name, trap.reflex_dc is not None, trap.damage_type, rows).but(text=trap.text)

    return next((at(rows, cr) for rows in (_ROWS, _EDITION_1_ROWS) if trap.cr and at(rows, trap.cr) == trap), None)


def hazard_damage(level: int) -> str:
    return str(_ROWS[level]["reflex_damage"])


@dataclass(frozen=True)
class TrapBonuses:
    """What someone adds against traps, with no movement modifier. `disable` is None if they cannot try."""

    spot: int
    save: int
    disable: int | None


def trap_bonuses(who: Participant) -> TrapBonuses:
    spot, save, disable = (standing_total(who, name) for name in ("Perception", "Reflex", "Disable Device"))
    return TrapBonuses(spot or 0, save or 0, disable)
