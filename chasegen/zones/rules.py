"""The arithmetic of zone chases. Every printed number comes from here."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any

from chasegen.errors import within
from chasegen.files.built_in import built_in_data

RULES = built_in_data("zone-rules.yaml")
COVER_RULES: dict[str, dict[str, Any]] = RULES["covers"]
COVERS = tuple(COVER_RULES)
DEFAULT_SPEED: int = RULES["default_speed"]
DEFAULT_HEAD_START: int = RULES["default_head_start"]
DC_GAP: int = RULES["dc_gap"]
STEP: int = RULES["feet_per_modifier"]
LONG_WAY_TURNS: int = RULES["long_way_round"]["turns"]
LONG_WAY_RANGES: int = RULES["long_way_round"]["ranges"]
MIN_ZONES, MAX_ZONES = 3, 200
MAX_APL = 20
MAX_SPEED = 300
MAX_HEAD_START = 50


def movement_modifier(feet: float) -> int:
    """+1 per 5 ft. Of the average speed, this is the pace."""
    return int(feet // STEP)


def round_speed(feet: float) -> int:
    return min(MAX_SPEED, max(STEP, movement_modifier(feet) * STEP))


def chosen_apl(apl: int) -> int:
    return within("--apl", apl, 1, MAX_APL)


def chosen_speed(feet: int) -> int:
    return round_speed(within("--speed", feet, STEP, MAX_SPEED))


def average_speed(speeds: Iterable[int]) -> int:
    speeds = list(speeds)
    return round_speed(sum(speeds) / len(speeds)) if speeds else DEFAULT_SPEED


def final_dc(base_dc: int, speed: int) -> int:
    return base_dc + movement_modifier(speed)


def sprint_dc(feet: int, speed: int) -> int:
    return final_dc(math.ceil(feet / STEP), speed)


def long_way_range(speed: int) -> int:
    return LONG_WAY_RANGES * speed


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


def step_cover(base: str, change: str) -> str:
    index = COVERS.index(base) + {"more": 1, "same": 0, "less": -1}[change]
    return COVERS[min(max(index, 0), len(COVERS) - 1)]


def worst_cover(covers: Iterable[str]) -> str:
    return max(covers, key=COVERS.index, default=COVERS[0])
