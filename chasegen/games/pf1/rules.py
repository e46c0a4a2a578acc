"""The arithmetic of DCs and falls."""

from __future__ import annotations

import math
from typing import Any

from chasegen.files.built_in import built_in_data

RULES = built_in_data("games/pf1/rules.yaml")
COVER_RULES: dict[str, dict[str, Any]] = RULES["covers"]
DC_GAP: int = RULES["dc_gap"]
_FEET_PER_MODIFIER: int = RULES["feet_per_modifier"]


def movement_modifier(feet: float) -> int:
    """The modifier for a rate: +1 per 5 ft. That of the average speed is the pace."""
    return int(feet // _FEET_PER_MODIFIER)


def final_dc(base_dc: int, speed: int) -> int:
    return base_dc + movement_modifier(speed)


def sprint_dc(feet: int, speed: int) -> int:
    return final_dc(math.ceil(feet / _FEET_PER_MODIFIER), speed)


def book_dcs(zone_type: str, apl: int, checks: int = 2) -> list[int]:
    """The random procedure's base DCs, lowest first."""
    offsets = RULES["standard_dcs"] if zone_type == "standard" else [RULES["complex_dc"]] * checks
    return [apl + offset for offset in offsets]


def falls_at(base_dc: int) -> int:
    """The highest Climb total that falls. Pace plays no part."""
    return base_dc - int(RULES["falling"]["margin"])


def fall_damage(feet: int) -> str:
    dice = min(feet // RULES["falling"]["feet_per_d6"], RULES["falling"]["most_dice"])
    return f"{dice}d6" if dice else "no"
