"""Filling in what a road scene leaves out: lanes, rules, vehicles and crews."""

from __future__ import annotations

import math
from statistics import mean

from chasegen.kinds.roads.scene.riders import RIDER_RULES, USUAL_LEVEL, Crew, at_level
from chasegen.kinds.roads.scene.roads import RoadScene, Vehicle, from_roster
from chasegen.kinds.roads.scene.tables import ROAD_RULES, RoadRules, RoadTables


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
    """With a level and the GM's crews' numbers, where it has none."""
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
