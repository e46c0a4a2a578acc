"""Where each hazard may lie. Rolling and reviewing both ask here."""

from __future__ import annotations

from chasegen.kinds.roads.scene.roads import Road
from chasegen.kinds.roads.scene.tables import LENGTH, HazardType, RoadType

# A width and a length.
Size = tuple[int, int]
WHERE = {
    "anywhere": "on any free squares",
    "on-sidewalk": "on the sidewalk",
    "beside-sidewalk": "beside the sidewalk",
    "beside-edge": "beside the divider",
    "on-track": "along the whole of one track",
    "edge-to-edge": "from edge to edge, across or along",
    "whole-road": "on the whole road, so it takes up no squares",
}


def tracks(road: Road, road_type: RoadType) -> list[int]:
    """The left column of each train track."""
    lefts: list[int] = []
    for col, lane in road.columns.items():
        if road_type.terrain_of(lane).rails and road.columns.get(col + 1) == lane and col - 1 not in lefts:
            lefts.append(col)
    return lefts


def shapes(hazard: HazardType, road: Road) -> list[Size]:
    width, length = hazard.size
    if hazard.place == "whole-road":
        return []
    if hazard.place == "edge-to-edge":
        return [(width, LENGTH), (len(road.columns), width)]
    return [(width, length), (length, width)] if hazard.turns and width != length else [(width, length)]


def suits(hazard: HazardType, col: int, width: int, road: Road, road_type: RoadType) -> bool:
    """Whether the hazard's own rule lets it lie on these columns."""
    lanes = road.columns
    under = {lanes[each] for each in range(col, col + width)}
    beside = {lanes.get(col - 1), lanes.get(col + width)}
    return {
        "on-sidewalk": under == {"sidewalk"},
        "beside-sidewalk": "sidewalk" in beside and "sidewalk" not in under,
        "beside-edge": None in beside,
        "on-track": col in tracks(road, road_type),
    }.get(hazard.place, True)
