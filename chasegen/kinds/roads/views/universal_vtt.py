"""A road as a Universal VTT map."""

from __future__ import annotations

import base64
from collections.abc import Iterator

from chasegen.core.data import View
from chasegen.kinds.roads.scene.roads import Area, Road, RoadScene, Square
from chasegen.kinds.roads.scene.tables import LENGTH


def universal_vtt(scene: RoadScene, road: Road, png: bytes, pixels: int) -> View:
    """Coordinates are in squares from the top left of the image, where the end line is."""
    return {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": len(road.columns), "y": LENGTH},
            "pixels_per_grid": pixels,
        },
        "line_of_sight": [[{"x": x, "y": y} for x, y in wall] for wall in _walls(scene, road)],
        "objects_line_of_sight": [],
        "portals": [],
        "lights": [],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "image": base64.b64encode(png).decode(),
    }


def _walls(scene: RoadScene, road: Road) -> Iterator[list[Square]]:
    kind = scene.type_of(road)
    if kind.edge and kind.terrain[kind.edge].blocking:
        yield from ([(x, 0), (x, LENGTH)] for x in (0, len(road.columns)))
    solid = [*road.fixtures, *(each for each in road.hazards if scene.rules.hazards[each.hazard].terrain == "blocking")]
    areas = [area for each in solid for area in each.areas]
    lanes = [col for col, lane in road.columns.items() if lane in kind.terrain and kind.terrain[lane].blocking]
    for area in areas + [Area(col=col, row=1, length=LENGTH) for col in lanes]:
        left, bottom = area.col - 1, LENGTH - area.row + 1
        right, top = left + area.width, bottom - area.length
        yield [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
