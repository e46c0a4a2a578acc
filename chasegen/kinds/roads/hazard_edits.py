"""Moving, adding and removing a road's hazards. Each is named by what and where it is, which no other edit shifts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from chasegen.core.data import View, view_of
from chasegen.core.errors import mistake, within
from chasegen.core.record import plain
from chasegen.engine.chase import Chase
from chasegen.kinds.roads.chase import RoadChase
from chasegen.kinds.roads.rules.placement import WHERE, shapes
from chasegen.kinds.roads.rules.starting_grid import squares_stood_on
from chasegen.kinds.roads.scene.roads import Hazard, Road, RoadScene
from chasegen.kinds.roads.scene.tables import LENGTH


def road_choices(scene: RoadScene, number: int) -> View:
    road, kinds = _road(scene, number), scene.rules.hazards
    placed = [
        view_of(key=key_of(each), name=kinds[each.hazard].name, at=each.areas[0] if each.areas else None)
        for each in road.hazards
    ]
    addable = [
        view_of(key=choice, name=kinds[key].name, size=size, where=WHERE[kinds[key].place])
        for choice, (key, size) in _addable(scene, road).items()
    ]
    return view_of(placed=placed, addable=addable, width=len(road.columns), length=LENGTH)


def key_of(hazard: Hazard) -> str:
    return hazard.hazard + "".join(f"@{area.col},{area.row}" for area in hazard.areas[:1])


def with_hazard_placed(scene: RoadScene, number: int, choice: str, col: int, row: int) -> Chase[Any]:
    """Add a hazard, or move one. Its first piece goes to that square, and the others keep their places round it."""
    road = _road(scene, number)
    hazards, addable = list(plain(road.hazards)), _addable(scene, road)
    if choice in addable:
        key, size = addable[choice]
        hazards.append({"hazard": key, "areas": [_area(road, col, row, *size)] if size else []})
        return _with_hazards(scene, number, hazards)
    index = _index_of(choice, road)
    if not (areas := road.hazards[index].areas):
        raise mistake("That hazard is on the whole road.", "Remove it, or leave it.")
    hazards[index]["areas"] = [
        _area(road, col + each.col - areas[0].col, row + each.row - areas[0].row, each.width, each.length)
        for each in areas
    ]
    return _with_hazards(scene, number, hazards)


def without_hazard(scene: RoadScene, number: int, key: str) -> Chase[Any]:
    road = _road(scene, number)
    index = _index_of(key, road)
    return _with_hazards(scene, number, plain(road.hazards[:index] + road.hazards[index + 1 :]))


def _road(scene: RoadScene, number: int) -> Road:
    return scene.roads[within("The road's number", number, 1, len(scene.roads)) - 1]


def _addable(scene: RoadScene, road: Road) -> dict[str, tuple[str, tuple[int, int] | None]]:
    sizes = {key: shapes(scene.rules.hazards[key], road) for key in scene.type_of(road).hazards}
    return {f"new:{key}:{n}": (key, size) for key in sizes for n, size in enumerate([*sizes[key]] or [None])}


def _index_of(key: str, road: Road) -> int:
    keys = list(map(key_of, road.hazards))
    if key not in keys:
        raise mistake("That hazard has since been moved or removed, so nothing was changed.", "Choose it again.")
    return keys.index(key)


def _area(road: Road, col: int, row: int, width: int, length: int) -> dict[str, int]:
    """What runs from edge to edge can only begin at one."""
    col, row = 1 if width == len(road.columns) else col, 1 if length == LENGTH else row
    return {"col": col, "row": row, "width": width, "length": length}


def _with_hazards(scene: RoadScene, number: int, hazards: Sequence[Any]) -> Chase[Any]:
    data = plain(scene)
    data["roads"][number - 1] |= {"hazards": hazards, "hazards_asked": None}
    chase = RoadChase.checked(data, ("roads", number - 1))
    for hazard in chase.scene.roads[0].hazards if number == 1 else ():
        # The vehicles line up beside one that runs the length of the road.
        grids = [chase.scene] if any(area.length == LENGTH for area in hazard.areas) else [scene, chase.scene]
        if hazard not in scene.roads[0].hazards and any(hazard.squares & squares_stood_on(each) for each in grids):
            name = scene.rules.hazards[hazard.hazard].name
            raise mistake(f"{name} cannot lie under a vehicle at the start.", "Put it further up the road.")
    return chase
