"""Filling in what a road scene leaves out, and finding what is wrong with it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from statistics import mean

from chasegen.core.errors import KeyPath, Problem
from chasegen.core.words import counted, listed, suggestion
from chasegen.kinds.roads.rules.placement import WHERE, shapes, suits
from chasegen.kinds.roads.rules.seating import free_seats, seating
from chasegen.kinds.roads.rules.ways import way_through
from chasegen.kinds.roads.scene.riders import RIDER_RULES, USUAL_LEVEL, Crew, at_level
from chasegen.kinds.roads.scene.roads import MAX_ROADS, Hazard, Road, RoadScene, Square, Vehicle, from_roster
from chasegen.kinds.roads.scene.tables import LENGTH, ROAD_RULES, HazardType, RoadRules, RoadTables, review_roads


def completed(scene: RoadScene, tables: RoadTables) -> RoadScene:
    """The scene, holding everything that printing needs. Unknown names are left for the review to report."""
    known = tables.roads | scene.rules.roads
    types = {road.type: known[road.type] for road in scene.roads if road.type in known}
    every_hazard = tables.hazards | scene.rules.hazards
    hazards = {name: every_hazard[name] for road in types.values() for name in road.hazards if name in every_hazard}
    roads = tuple(
        road if road.lanes or road.type not in types else road.but(lanes=types[road.type].cross_sections[0])
        for road in scene.roads
    )
    media: list[str] = [types[road.type].medium if road.type in types else "land" for road in roads]
    has_people = scene.party or scene.level or scene.stunts or any(vehicle.gunners for vehicle in scene.vehicles)
    return (with_crew(scene) if has_people else scene).but(
        roads=roads,
        rules=RoadRules(roads=types, hazards=hazards),
        chased=scene.chased or _usual("chased", media, tables),
        chasing=scene.chasing or _usual("chasing", media, tables),
    )


def with_crew(scene: RoadScene) -> RoadScene:
    """The scene with a level and the numbers of the GM's crews, where it has none."""
    levels = [who.level for who in scene.party if who.level]
    level = scene.level or (math.floor(mean(levels) + 0.5) if levels else USUAL_LEVEL)
    return scene.but(level=level, crew=scene.crew or Crew(**at_level(RIDER_RULES["crew"], level)))


def _usual(side: str, media: list[str], tables: RoadTables) -> tuple[Vehicle, ...]:
    """A side's usual vehicles for each medium on the route, which join where that medium begins."""
    return tuple(
        from_roster(name, tables).but(joins=media.index(medium) + 1 if media.index(medium) else None)
        for medium in dict.fromkeys(media)
        for name in ROAD_RULES["usual_vehicles"][medium][side]
    )


def review_road_scene(scene: RoadScene, tables: RoadTables) -> Iterator[Problem]:
    known = [*tables.roads, *scene.rules.roads]
    scene = completed(scene, tables)
    if broken := list(review_roads(scene.rules, scene.rules)):
        yield from (replace(problem, path=("rules", *problem.path)) for problem in broken)
        return
    if not scene.choose and len(scene.roads) > MAX_ROADS:
        yield Problem(f"A chase has at most {MAX_ROADS} roads.", "Remove some.", ("roads", MAX_ROADS))
    for index, road in enumerate(scene.roads):
        if road.type not in scene.rules.roads:
            message = f"There is no road called '{road.type}'."
            yield Problem(message, suggestion(road.type, known), ("roads", index, "type"))
            continue
        problems = list(_road(road, scene.rules)) or _blocked(road, scene)
        for each in problems:
            yield replace(each, message=f"Road {index + 1}: {each.message}", path=("roads", index, *each.path))
    if all(road.type in scene.rules.roads for road in scene.roads):
        yield from list(review_vehicles(scene)) or _review_seats(scene)


def review_vehicles(scene: RoadScene) -> Iterator[Problem]:
    numbers = range(1, len(scene.roads) + 1)
    for side in ("chased", "chasing"):
        vehicles = getattr(scene, side)
        idle = [n for n, vehicle in enumerate(vehicles) if not any(scene.on_road(vehicle, road) for road in numbers)]
        remedy = "Boats need open water, and open sky needs a flying vehicle. Change the vehicles or the route."
        for index in idle:
            yield Problem(f"The {side} {vehicles[index].name} can travel no road of this route.", remedy, (side, index))
        stranded = [road for road in numbers if not any(scene.on_road(vehicle, road) for vehicle in vehicles)]
        if stranded and not idle:
            yield Problem(f"No {side} vehicle can travel road {listed(stranded)}.", remedy, (side,))


def _review_seats(scene: RoadScene) -> Iterator[Problem]:
    for number, riders in seating(scene).items():
        if not riders:
            remedy = "Give it a driver, such as 'driver: professional'."
            yield Problem(f"Nobody drives V{number}.", remedy, scene.path_to(number))
    if len(scene.party) > free_seats(scene):
        message = f"The party of {len(scene.party)} has {counted(free_seats(scene), 'seat')}."
        yield Problem(message, f"Add a vehicle to '{scene.party_side}', or make one larger.", ("party",))


def _road(road: Road, rules: RoadRules) -> Iterator[Problem]:
    road_type = rules.roads[road.type]
    for lane in dict.fromkeys(lane for lane in road.columns.values() if lane not in road_type.lane_kinds):
        remedy = suggestion(lane, road_type.lane_kinds)
        yield Problem(f"'{lane}' is not a lane of {road_type.name}.", remedy, ("lanes",))
    posts = {
        key: HazardType(name=t.name, rule="", pieces=LENGTH) for key, t in road_type.terrain.items() if t.scattered
    }
    taken: dict[Square, str] = {}
    for among, kinds in (("fixtures", posts), ("hazards", {name: rules.hazards[name] for name in road_type.hazards})):
        placed: tuple[Hazard, ...] = getattr(road, among)
        for index, hazard in enumerate(placed):
            path, kind = (among, index), kinds.get(hazard.hazard)
            if kind is None:
                remedy = suggestion(hazard.hazard, kinds) if kinds else f"It has no {among}; remove this."
                yield Problem(f"'{hazard.hazard}' does not belong on {road_type.name}.", remedy, path)
            elif kind.is_single and any(earlier.hazard == hazard.hazard for earlier in placed[:index]):
                yield Problem(f"a road holds one {kind.name} at a time.", "Remove one.", path)
            else:
                yield from _areas(hazard, kind, road, rules, taken, path)


def _areas(
    hazard: Hazard, kind: HazardType, road: Road, rules: RoadRules, taken: dict[Square, str], path: KeyPath
) -> Iterator[Problem]:
    sizes, where = shapes(kind, road), f"It goes {WHERE[kind.place]}."
    if hazard.areas and not sizes:
        yield Problem(f"{kind.name} has no area.", f"{where} Write 'areas: []'.", path)
        return
    if sizes and not 1 <= len(hazard.areas) <= kind.pieces:
        limit = "one area" if kind.pieces == 1 else f"1 to {kind.pieces} areas"
        yield Problem(f"one {kind.name} hazard has {limit}.", "Give each further one its own entry.", path)
    for index, area in enumerate(hazard.areas):
        here = (*path, "areas", index)
        if not area.squares <= set(product(road.columns, range(1, LENGTH + 1))):
            remedy = f"Keep all of it within columns 1–{len(road.columns)} and rows 1–{LENGTH}."
            yield Problem(f"{kind.name} is off the map.", remedy, here)
        elif (area.width, area.length) not in sizes:
            remedy = f"Give it {listed((f'width {width} and length {length}' for width, length in sizes), 'or')}."
            yield Problem(f"{kind.name} is the wrong size.", remedy, here)
        elif not suits(kind, area.col, area.width, road, rules.roads[road.type]):
            yield Problem(f"{kind.name} cannot be in column {area.col}.", where, here)
        if shared := sorted(area.squares & taken.keys()):
            col, row = shared[0]
            yield Problem(f"{kind.name} overlaps {taken[col, row]} at column {col}, row {row}.", "Move one.", here)
        taken |= dict.fromkeys(area.squares, kind.name)


def _blocked(road: Road, scene: RoadScene) -> list[Problem]:
    stuck = [f"{w}×{length}" for w, length in scene.footprints() if not way_through(road, scene.rules, (w, length))]
    message = f"a {listed(stuck, 'or')} vehicle has no clear way through."
    return [Problem(message, "Move a hazard, unless a crash is the plan.", warning=True)] if stuck else []
