"""The typical party and quarry that stand in when a scene has no cast."""

from __future__ import annotations

from functools import cache

from chasegen.files.built_in import built_in_data
from chasegen.model.cast import Participant
from chasegen.model.map_rules import MAX_APL


@cache
def typical_side(side: str, level: int, speed: int) -> tuple[Participant, ...]:
    def at_level(numbers: dict[str, list[int]]) -> dict[str, int]:
        share = (level - 1) / (MAX_APL - 1)
        return {name: round(first + share * (last - first)) for name, (first, last) in numbers.items()}

    return tuple(
        Participant.model_validate(
            {"name": name, "level": level, "speed": speed} | {key: at_level(numbers) for key, numbers in row.items()}
        )
        for name, row in built_in_data("pf1/typical-cast.yaml")[side].items()
    )
