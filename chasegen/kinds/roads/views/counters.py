"""The cut-out counters for a route. Sizes are in squares."""

from __future__ import annotations

from dataclasses import dataclass, replace

from chasegen.kinds.roads.scene.roads import RoadScene

# Longer counters are printed in two halves, to fit across a sheet.
_LONGEST = 7


@dataclass(frozen=True)
class Token:
    """`art` names its picture. `part` is 1 or 2 for the halves of a long one."""

    art: str
    label: str
    width: int
    length: int
    side: str = ""
    number: int = 0
    part: int = 0


def tokens(scene: RoadScene) -> list[Token]:
    """One of each vehicle, and of each hazard that can be placed on this route."""
    sides = ["chased"] * len(scene.chased) + ["chasing"] * len(scene.chasing)
    found = [
        Token(vehicle.picture, vehicle.name, vehicle.width, vehicle.length, f"{side} {vehicle.medium}", number)
        for number, (vehicle, side) in enumerate(zip(scene.vehicles, sides, strict=True), 1)
    ]
    for key, hazard in scene.rules.hazards.items():
        found.append(
            Token("sign", hazard.name, 2, 1) if hazard.place == "whole-road" else Token(key, hazard.name, *hazard.size)
        )
    return found


def counters(scene: RoadScene) -> list[Token]:
    found = []
    # A hazard of the whole road needs no counter on paper.
    for token in (token for token in tokens(scene) if token.art != "sign" or token.number):
        hazard = None if token.number else scene.rules.hazards.get(token.art)
        if token.length > _LONGEST:
            half = token.length // 2
            found += [replace(token, length=half, part=1), replace(token, length=token.length - half, part=2)]
        else:
            found += [token] * (hazard.counters if hazard else 1)
    return found
