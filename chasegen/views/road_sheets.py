"""What the battle maps and the GM sheet of a road chase show."""

from __future__ import annotations

from itertools import groupby, pairwise

from chasegen.core.data import View, view_of
from chasegen.games.modern.checks import BONUSES, road_checks
from chasegen.games.modern.passability import covered, way_through
from chasegen.games.modern.starting_grid import StartingPlace, starting_grid
from chasegen.generate.options import RoadOptions
from chasegen.generate.origin import command_for
from chasegen.model.road_tables import FRONT_ROW, ROAD_RULES
from chasegen.model.roads import Road, RoadScene
from chasegen.views.counters import counters
from chasegen.views.pages import stamp
from chasegen.views.roads import hazard_letter, span_of, vehicle_views


def road_sheet(scene: RoadScene, roads: list[View]) -> View:
    """The Markdown notes say the same."""
    starts = {place.number: _start(place) for place in starting_grid(scene)}
    vehicles = [view | {"start": starts.get(view["number"])} for view in vehicle_views(scene)]
    return view_of(
        stamp=stamp(scene),
        look="road",
        command=command_for(scene, RoadOptions),
        scene=view_of(scene.model_dump(exclude={"roads", "rules", "origin"}), length=scene.length),
        vehicles=vehicles,
        views=[road | _advice(scene, road["number"]) for road in roads],
        bonuses=BONUSES,
        bloodied_penalty=ROAD_RULES["bloodied_penalty"],
        front_row=FRONT_ROW,
    )


def battle_maps(scene: RoadScene, roads: list[View]) -> View:
    return view_of(stamp=stamp(scene), views=roads, vehicles=vehicle_views(scene), counters=counters(scene))


def _start(place: StartingPlace) -> View:
    columns = span_of("column", {place.col, place.col + place.vehicle.width - 1})
    return {"columns": columns, "row": place.row, "behind": place.behind}


def _advice(scene: RoadScene, number: int) -> View:
    return view_of(checks=road_checks(scene, number), safe_line=_safe_line(scene, scene.roads[number - 1]))


def _safe_line(scene: RoadScene, road: Road) -> View | None:
    """`legs` are the columns to be in, each with the row that the vehicle's front is on as it moves over."""
    footprint = scene.footprints()[0]
    way = way_through(road, scene.rules, footprint)
    if not way:
        return None
    swept = {square for spot in way for square in covered(spot, footprint)}
    meets = [
        f"{scene.rules.hazards[hazard.hazard].name} ({hazard_letter(index)})"
        for index, hazard in enumerate(road.hazards)
        if hazard.squares & swept
    ]
    for lane in dict.fromkeys(road.columns[col] for col, _ in sorted(swept)):
        terrain = scene.type_of(road).terrain.get(lane)
        if terrain and (terrain.dc or terrain.damage):
            meets.append(terrain.name)
    forward = [spot for spot, onward in pairwise(way) if onward[1] != spot[1]]
    legs = [
        (span_of("column", {col, col + footprint[0] - 1}), next(run)[1])
        for col, run in groupby(forward, lambda spot: spot[0])
    ]
    return view_of(footprint=footprint, way=way, legs=legs, meets=meets)
