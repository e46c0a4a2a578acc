"""What a zone map is like in every game: its covers, speeds, ranges and limits."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from chasegen.core.record import one_of
from chasegen.files.built_in import built_in_data
from chasegen.games.game import DEFAULT_SPEED

MAP_RULES = built_in_data("zonemap/zone-rules.yaml")
COVERS: tuple[str, ...] = tuple(MAP_RULES["covers"])
DEFAULT_HEAD_START: int = MAP_RULES["default_head_start"]
SPEED_STEP: int = MAP_RULES["speed_step"]
LONG_WAY_TURNS: int = MAP_RULES["long_way_round"]["turns"]
LONG_WAY_RANGES: int = MAP_RULES["long_way_round"]["ranges"]
TWISTS: dict[str, int] = MAP_RULES["twists"]
OVERTAKINGS_TO_LOSE: int = MAP_RULES["overtakings_to_lose"]
ZONE_TYPES = ("standard", "dead-sprint", "complex")

MIN_ZONES, MAX_ZONES = 3, 200
MAX_SPEED = 300
MAX_HEAD_START = 50

Cover = Annotated[str, one_of(COVERS), Field(json_schema_extra={"enum": list(COVERS)})]
ZoneType = Annotated[Literal["standard", "dead-sprint", "complex"], one_of(ZONE_TYPES)]


def round_speed(feet: float) -> int:
    return min(MAX_SPEED, max(SPEED_STEP, int(feet // SPEED_STEP) * SPEED_STEP))


def average_speed(speeds: Iterable[int]) -> int:
    speeds = list(speeds)
    return round_speed(sum(speeds) / len(speeds)) if speeds else DEFAULT_SPEED


def long_way_range(speed: int) -> int:
    return LONG_WAY_RANGES * speed


def step_cover(base: str, change: str) -> str:
    index = COVERS.index(base) + {"more": 1, "same": 0, "less": -1}[change]
    return COVERS[min(max(index, 0), len(COVERS) - 1)]


def worst_cover(covers: Iterable[str]) -> str:
    return max(covers, key=COVERS.index, default=COVERS[0])
