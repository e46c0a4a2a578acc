"""What is played on and with: the counters, and a road's map for a virtual tabletop."""

from __future__ import annotations

import base64
from collections.abc import Iterator
from dataclasses import dataclass, replace

from chasegen.core.data import View
from chasegen.kinds.roads.scene.roads import Area, Road, RoadScene, Square
from chasegen.kinds.roads.scene.tables import LENGTH

# Longer counters are printed in two halves, to fit across a sheet.
_LONGEST = 7


@dataclass(frozen=True)
class Token:
    """A counter, sized in squares. `art` names its picture, and `part` is 1 or 2 for the halves of a long one."""

    art: str
    label: str
    width: int
    length: int
    side: str = ""
    number: int = 0
    part: int = 0


def tokens(scene: RoadScene) -> list[Token]:
    """One of each vehicle, and of each hazard that can be placed on this route."""
    found = [
        Token(each.picture, each.name, *each.footprint, f"{scene.side_of(number)} {each.medium}", number)
        for number, each in enumerate(scene.vehicles, 1)
    ]
    for key, hazard in scene.rules.hazards.items():
        is_sign = hazard.place == "whole-road"
        found.append(Token("sign", hazard.name, 2, 1) if is_sign else Token(key, hazard.name, *hazard.size))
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


def universal_vtt(scene: RoadScene, road: Road, png: bytes, pixels: int) -> View:
    """A road as a Universal VTT map. Coordinates are in squares from the image's top left, where the end line is."""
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
    lanes = [col for col, lane in road.columns.items() if kind.terrain_of(lane).blocking]
    for area in areas + [Area(col=col, row=1, length=LENGTH) for col in lanes]:
        left, bottom = area.col - 1, LENGTH - area.row + 1
        right, top = left + area.width, bottom - area.length
        yield [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
