"""Where the vehicles stand when the chase begins."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import count

from chasegen.kinds.roads.rules.ways import barred, covered, safe_line, way_through
from chasegen.kinds.roads.scene.roads import RoadScene, Square, Vehicle
from chasegen.kinds.roads.scene.tables import FRONT_ROW


@dataclass(frozen=True)
class StartingPlace:
    """A vehicle's left column and front row. Row 0 is the first square behind the start line."""

    vehicle: Vehicle
    number: int
    col: int
    row: int


def starting_grid(scene: RoadScene) -> list[StartingPlace]:
    """Lines each side up abreast around road 1's safe line, and in further ranks if it does not fit."""
    grid, taken, front = list[StartingPlace](), set[Square](), FRONT_ROW
    line = safe_line(scene, scene.roads[0])
    safest = line.way[0][0] if line else len(scene.roads[0].columns)
    for number, vehicle in enumerate(scene.vehicles, 1):
        if number == len(scene.chased) + 1:
            front = min((row for _, row in taken), default=FRONT_ROW) - 1 - scene.head_start
        if (vehicle.joins or 1) > 1 or not scene.on_road(vehicle, 1):
            continue
        cols = sorted(_clear_columns(scene, vehicle), key=lambda col: abs(col - safest))
        spots = ((col, row) for row in count(front, -1) for col in cols)
        spot = next(spot for spot in spots if taken.isdisjoint(covered(spot, vehicle.footprint)))
        taken |= covered(spot, vehicle.footprint)
        grid.append(StartingPlace(vehicle, number, *spot))
    return grid


def _clear_columns(scene: RoadScene, vehicle: Vehicle) -> list[int]:
    """Where it can start with nothing under it and a way through, or as near to that as the road allows."""
    road = scene.roads[0]
    unfit = {col for col, row in barred(road, scene.rules) | road.occupied if row <= FRONT_ROW}
    cols = list(range(1, len(road.columns) - vehicle.width + 2))
    clear = [col for col in cols if unfit.isdisjoint(range(col, col + vehicle.width))] or cols
    if vehicle.medium == "land" and unfit:
        return [col for col in clear if way_through(road, scene.rules, vehicle.footprint, [col])] or clear
    return clear


def squares_stood_on(scene: RoadScene) -> set[Square]:
    """The squares under the vehicles on the ground, as the chase begins."""
    places = (place for place in starting_grid(scene) if not place.vehicle.flies_over(scene.type_of(scene.roads[0])))
    return {square for p in places for square in covered((p.col, p.row), p.vehicle.footprint)}
