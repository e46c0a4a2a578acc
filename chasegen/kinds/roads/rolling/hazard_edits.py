"""Moving, adding, removing and rerolling a road's hazards."""

from __future__ import annotations

from chasegen.core.data import View, view_of
from chasegen.core.errors import mistake, within
from chasegen.core.record import plain
from chasegen.kinds.roads.rolling.layout import roll_road
from chasegen.kinds.roads.rules.placement import WHERE, Size, shapes
from chasegen.kinds.roads.rules.starting_grid import squares_stood_on
from chasegen.kinds.roads.scene.roads import Road, RoadScene
from chasegen.kinds.roads.scene.tables import LENGTH


def road_choices(scene: RoadScene, number: int) -> View:
    road, kinds = _road(scene, number), scene.rules.hazards
    placed = [
        view_of(key=each.key, name=kinds[each.hazard].name, at=each.areas[0] if each.areas else None)
        for each in road.hazards
    ]
    addable = [
        view_of(key=choice, name=kinds[key].name, size=size, where=WHERE[kinds[key].place])
        for choice, (key, size) in _addable(scene, road).items()
    ]
    return view_of(placed=placed, addable=addable, width=len(road.columns), length=LENGTH)


def hazards_with(scene: RoadScene, number: int, choice: str, col: int, row: int) -> list[View]:
    """The road's hazards, unchecked, with one added or moved. Its first piece is on that square, the rest round it."""
    road = _road(scene, number)
    hazards, addable = list(plain(road.hazards)), _addable(scene, road)
    if choice in addable:
        key, size = addable[choice]
        return [*hazards, {"hazard": key, "areas": [_area(road, col, row, *size)] if size else []}]
    index = _index_of(choice, road)
    if not (areas := road.hazards[index].areas):
        raise mistake("That hazard is on the whole road.", "Remove it, or leave it.")
    hazards[index]["areas"] = [
        _area(road, col + each.col - areas[0].col, row + each.row - areas[0].row, each.width, each.length)
        for each in areas
    ]
    return hazards


def hazards_without(scene: RoadScene, number: int, key: str) -> list[View]:
    road = _road(scene, number)
    index = _index_of(key, road)
    return list(plain(road.hazards[:index] + road.hazards[index + 1 :]))


def reroll_road(scene: RoadScene, number: int, attempt: int) -> RoadScene:
    """New hazards for one road, as many as it had. Its lanes and fixtures stay."""
    old, label = _road(scene, number), scene.checksum() + "+" * attempt
    bare = old.but(hazards=(), rolls=())
    new = roll_road(bare, scene.rules, scene.footprints(), len(old.hazards), number, label, seed=scene.seed)
    return scene.but(roads=(*scene.roads[: number - 1], new, *scene.roads[number:]), origin=None)


def refuse_hazards_under_vehicles(before: RoadScene, after: RoadScene) -> None:
    for hazard in (each for each in after.roads[0].hazards if each not in before.roads[0].hazards):
        # The vehicles line up beside one that runs the length of the road.
        scenes = [after] if any(area.length == LENGTH for area in hazard.areas) else [before, after]
        if any(hazard.squares & squares_stood_on(each) for each in scenes):
            name = after.rules.hazards[hazard.hazard].name
            raise mistake(f"{name} cannot lie under a vehicle at the start.", "Put it further up the road.")


def _road(scene: RoadScene, number: int) -> Road:
    return scene.roads[within("The road's number", number, 1, len(scene.roads)) - 1]


def _addable(scene: RoadScene, road: Road) -> dict[str, tuple[str, Size | None]]:
    sizes = {key: shapes(scene.rules.hazards[key], road) for key in scene.type_of(road).hazards}
    return {f"new:{key}:{n}": (key, size) for key in sizes for n, size in enumerate([*sizes[key]] or [None])}


def _index_of(key: str, road: Road) -> int:
    keys = [hazard.key for hazard in road.hazards]
    if key not in keys:
        raise mistake("That hazard has since been moved or removed, so nothing was changed.", "Choose it again.")
    return keys.index(key)


def _area(road: Road, col: int, row: int, width: int, length: int) -> dict[str, int]:
    """The area that begins on that square, or at the edge if it runs from edge to edge."""
    col, row = 1 if width == len(road.columns) else col, 1 if length == LENGTH else row
    return {"col": col, "row": row, "width": width, "length": length}
