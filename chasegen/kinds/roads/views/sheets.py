"""What the battle maps and the GM sheet of a road chase show."""

from __future__ import annotations

from itertools import groupby

from chasegen.core.data import View, view_of
from chasegen.core.dice import average
from chasegen.engine.origin import command_for
from chasegen.engine.pages import stamp
from chasegen.kinds.roads.players.forecast import RoadForecast
from chasegen.kinds.roads.rolling.options import RoadOptions
from chasegen.kinds.roads.rules.checks import BONUSES, road_checks
from chasegen.kinds.roads.rules.seating import seating
from chasegen.kinds.roads.rules.starting_grid import StartingPlace, starting_grid
from chasegen.kinds.roads.rules.ways import safe_line
from chasegen.kinds.roads.scene.roads import Road, RoadScene
from chasegen.kinds.roads.scene.tables import LENGTH, POWERS
from chasegen.kinds.roads.views.reports import shortfalls
from chasegen.kinds.roads.views.roads import hazard_letter, media_of, party_view, rules_view, span_of, vehicle_views
from chasegen.kinds.roads.views.tabletop import counters


def road_sheet(scene: RoadScene, roads: list[View], odds: RoadForecast) -> View:
    """What the GM sheet shows, and the Markdown notes too."""
    starts = {place.number: _start(place) for place in starting_grid(scene)}
    vehicles = [view | {"start": starts.get(view["number"])} for view in vehicle_views(scene)]
    facts = scene.model_dump(exclude={"roads", "rules", "origin", "party"})
    their_stunts = {
        key for riders in seating(scene).values() for each in riders if not each.in_party for key in each.stunts
    }
    stunts = scene.every_stunt(media_of(scene)[0])
    advice = [
        view_of(
            checks=road_checks(scene, number),
            safe_line=_safe_line(scene, road),
            vehicles_on=[n for n, vehicle in enumerate(scene.vehicles, 1) if scene.on_road(vehicle, number)],
        )
        for number, road in enumerate(scene.roads, 1)
    ]
    return view_of(
        stamp=stamp(scene),
        look="road",
        command=command_for(scene, RoadOptions),
        scene=view_of(facts, length=scene.length, party_side=scene.party_side),
        vehicles=vehicles,
        party=party_view(vehicles),
        their_stunts={key: stunt["name"] for key, stunt in stunts.items() if key in their_stunts},
        views=[road | more for road, more in zip(roads, advice, strict=True)],
        odds=odds,
        shortfalls=list(shortfalls(scene, odds)),
        bonuses=BONUSES,
        ram_average=round(average(POWERS["ram"]["damage"])),
        **rules_view(scene),
    )


def battle_maps(scene: RoadScene, roads: list[View]) -> View:
    return view_of(
        stamp=stamp(scene), views=roads, vehicles=vehicle_views(scene), counters=counters(scene), road_length=LENGTH
    )


def _start(place: StartingPlace) -> View:
    columns = span_of("column", {place.col, place.col + place.vehicle.width - 1})
    return {"columns": columns, "row": place.row}


def _safe_line(scene: RoadScene, road: Road) -> View | None:
    """The safe line in words. `legs` are the columns to be in, each with the row that the front is then on."""
    line = safe_line(scene, road)
    if not line:
        return None
    footprint, way, swept = line.footprint, line.way, line.swept
    meets = [
        f"{scene.rules.hazards[hazard.hazard].name} ({hazard_letter(index)})"
        for index, hazard in enumerate(road.hazards)
        if hazard.squares & swept or not hazard.areas
    ]
    for lane in dict.fromkeys(road.columns[col] for col, _ in sorted(swept)):
        terrain = scene.type_of(road).terrain_of(lane)
        if terrain.dc or terrain.damage:
            meets.append(terrain.name)
    runs = [list(run) for _, run in groupby(way, lambda spot: spot[0])]
    # A swerve crosses several columns, and only the last is worth naming.
    held = [
        run
        for n, run in enumerate(runs)
        if n in (0, len(runs) - 1) or len(run) > 1 or runs[n - 1][0][0] == runs[n + 1][0][0]
    ]
    legs = [(span_of("column", {col, col + footprint[0] - 1}), row) for (col, row), *_ in held]
    return view_of(line, legs=legs, meets=meets)
