"""The cut-out counters for a route, and how they pack onto sheets. Sizes are in squares."""

from __future__ import annotations

from dataclasses import dataclass, replace

from chasegen.roads.model import RoadScene, Square

# Longer counters are printed in two halves, to fit across a sheet.
_LONGEST = 7


@dataclass(frozen=True)
class Counter:
    """`art` names its picture. `part` is 1 or 2 for the halves of a long one."""

    art: str
    label: str
    width: int
    length: int
    side: str = ""
    number: int = 0
    part: int = 0
    x: int = 0
    y: int = 0


def tokens(scene: RoadScene) -> list[Counter]:
    """One of each vehicle, and of each hazard that can be placed on this route."""
    sides = ["chased"] * len(scene.chased) + ["chasing"] * len(scene.chasing)
    found = [
        Counter(vehicle.picture, vehicle.name, vehicle.width, vehicle.length, f"{side} {vehicle.medium}", number)
        for number, (vehicle, side) in enumerate(zip(scene.vehicles, sides, strict=True), 1)
    ]
    for key, hazard in scene.rules.hazards.items():
        found.append(
            Counter("sign", hazard.name, 2, 1)
            if hazard.place == "whole-road"
            else Counter(key, hazard.name, *hazard.size)
        )
    return found


def counters(scene: RoadScene) -> list[Counter]:
    found = []
    for token in tokens(scene):
        hazard = None if token.number else scene.rules.hazards.get(token.art)
        if token.length > _LONGEST:
            half = token.length // 2
            found += [replace(token, length=half, part=1), replace(token, length=token.length - half, part=2)]
        else:
            found += [token] * (hazard.counters if hazard else 1)
    return found


def packed(pieces: list[Counter], across: int, down: int) -> list[list[Counter]]:
    """Biggest first, each in the first place that it fits."""
    sheets: list[tuple[list[Counter], set[Square]]] = []
    for piece in sorted(pieces, key=lambda piece: (-piece.length, -piece.width)):
        piece = replace(piece, width=min(piece.width, across))
        corners = [(x, y) for x in range(across - piece.width + 1) for y in range(down - piece.length + 1)]
        areas = {(x, y): {(x + a, y + b) for a in range(piece.width) for b in range(piece.length)} for x, y in corners}
        room = ((sheet, corner) for sheet in sheets for corner, area in areas.items() if sheet[1].isdisjoint(area))
        (placed, taken), (x, y) = next(room, None) or (([], set()), (0, 0))
        sheets += [] if placed else [(placed, taken)]
        placed.append(replace(piece, x=x, y=y))
        taken |= areas[x, y]
    return [placed for placed, _ in sheets]
