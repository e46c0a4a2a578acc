"""Where the vehicles stand when the chase begins."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import count

from chasegen.kinds.roads.rules.passability import barred, covered, way_through
from chasegen.kinds.roads.rules.safe_line import safe_line
from chasegen.kinds.roads.scene.roads import RoadScene, Square, Vehicle
from chasegen.kinds.roads.scene.tables import FRONT_ROW


@dataclass(frozen=True)
class StartingPlace:
    """A vehicle's left column and front row. Row 0 is the first square behind the start line."""

    vehicle: Vehicle
    number: int
    col: int
    row: int

    @property
    def behind(self) -> int:
        return 1 - self.row


def starting_grid(scene: RoadScene) -> list[StartingPlace]:
    """Each side lines up abreast around road 1's safe line, and in further ranks if it does not fit."""
    road, grid = scene.roads[0], list[StartingPlace]()
    line = safe_line(scene, road)
    safest = line.way[0][0] if line else len(road.columns)
    busy = barred(road, scene.rules) | {square for hazard in road.hazards for square in hazard.squares}
    unfit = {col for col, row in busy if row <= FRONT_ROW}
    taken: set[Square] = set()
    front = FRONT_ROW
    for number, vehicle in enumerate(scene.vehicles, 1):
        if number == len(scene.chased) + 1:
            front = min((row for _, row in taken), default=FRONT_ROW) - 1 - scene.head_start
        if (vehicle.joins or 1) > 1 or not scene.on_road(vehicle, 1):
            continue
        footprint = (vehicle.width, vehicle.length)
        cols = list(range(1, len(road.columns) - vehicle.width + 2))
        clear = [col for col in cols if unfit.isdisjoint(range(col, col + vehicle.width))] or cols
        clear.sort(key=lambda col: abs(col - safest))
        if vehicle.medium == "land" and unfit:
            clear = [col for col in clear if way_through(road, scene.rules, footprint, [col])] or clear
        spots = ((col, row) for row in count(front, -1) for col in clear)
        col, row = next(spot for spot in spots if taken.isdisjoint(covered(spot, footprint)))
        taken |= covered((col, row), footprint)
        grid.append(StartingPlace(vehicle, number, col, row))
    return grid


def squares_stood_on(scene: RoadScene) -> set[Square]:
    """By the vehicles on the ground, as the chase begins."""
    places = (place for place in starting_grid(scene) if place.vehicle.medium != "air")
    return {square for p in places for square in covered((p.col, p.row), (p.vehicle.width, p.vehicle.length))}
