"""Rolling a whole road chase, or one road of it again."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from chasegen.dice import Dice
from chasegen.errors import mistake, warnings_only, within
from chasegen.packs.tables import load_tables
from chasegen.roads.completing import completed
from chasegen.roads.layout import roll_road
from chasegen.roads.model import (
    MAX_HAZARDS,
    MAX_HEAD_START,
    MAX_ROADS,
    MAX_VEHICLES,
    Road,
    RoadScene,
    Vehicle,
    from_roster,
)
from chasegen.roads.review import review_vehicles
from chasegen.roads.tables import RULES, RoadType
from chasegen.seeds import settle_seed
from chasegen.words import named, squash


@dataclass(frozen=True)
class RoadOptions:
    """The options of `chasegen roads`."""

    roads: int | None = None
    route: str | None = None
    hazards: int | None = None
    chased: Sequence[str] = ()
    chasing: Sequence[str] = ()
    head_start: int | None = None
    tables: Path | None = None


def roll_roads(seed: str | None, options: RoadOptions) -> RoadScene:
    seed, tables = settle_seed(seed), load_tables(options.tables)
    within("--hazards", options.hazards or 0, 0, MAX_HAZARDS)
    length = within("--roads", RULES["usual_roads"] if options.roads is None else options.roads, 1, MAX_ROADS)
    head_start = RULES["head_start"] if options.head_start is None else options.head_start
    sides = {side: [n for given in getattr(options, side) for n in given.split(",")] for side in ("chased", "chasing")}
    for side, names in sides.items():
        within(f"The number of {side} vehicles", len(names), 0, MAX_VEHICLES)
    chased, chasing = (tuple(from_roster(name, tables) for name in names) for names in sides.values())
    types = tables.roads.roads
    choose = squash(options.route) == "choose"
    if choose:
        route = [Road(type=name) for name, road in types.items() if road.medium == "land"]
    elif options.route:
        route = [Road(type=named(name, types, "road")) for name in options.route.split(",") if name.strip()]
        within("The number of roads", len(route), 1, MAX_ROADS)
        if options.roads not in (None, len(route)):
            raise mistake(f"--route names {len(route)} roads, and --roads asks for {length}.", "Leave --roads out.")
    else:
        route = _roll_route(types, _medium(chased, chasing), length, Dice(seed, "route"))
    scene = RoadScene(
        seed=seed,
        tables=tables.label,
        head_start=within("--head-start", head_start, 0, MAX_HEAD_START),
        choose=length if choose else None,
        roads=tuple(route),
        chased=chased,
        chasing=chasing,
    )
    scene = completed(scene, tables)
    warnings_only(list(review_vehicles(scene)))
    roads = tuple(
        roll_road(road, scene.rules, scene.footprints(), options.hazards, index, seed=seed)
        for index, road in enumerate(route)
    )
    given = [("roads", length if choose or not options.route else None), ("route", options.route)]
    given += [(side, name) for side, names in sides.items() for name in names]
    rest = [("hazards", options.hazards), ("head-start", options.head_start), ("tables", options.tables)]
    return scene.but(roads=roads).stamped([*given, *rest])


def _medium(chased: Sequence[Vehicle], chasing: Sequence[Vehicle]) -> str:
    """Boats make it a chase on water, and a chased flier with nobody on the ground one in the sky."""
    media = {vehicle.medium for vehicle in (*chased, *chasing)}
    return "water" if "water" in media else "air" if media == {"air"} and chased else "land"


def _roll_route(types: dict[str, RoadType], medium: str, length: int, dice: Dice) -> list[Road]:
    usable = {name: 1 for name, road in types.items() if road.medium == medium}
    if not usable:
        raise mistake(f"The tables have no road for vehicles that travel by {medium}.", "Add one, or change vehicles.")
    route: list[Road] = []
    while len(route) < length:
        weights = usable
        if route:
            last = route[-1].type
            # A pack's new road is not in the built-in roads' lists, so its own list counts both ways.
            links = {name: types[last].leads_to.get(name, 0) for name in usable}
            unlisted = [name for name in usable if not any(name in road.leads_to for road in types.values())]
            links |= {name: types[name].leads_to.get(last, 0) for name in unlisted}
            fresh = {name: weight for name, weight in links.items() if all(name != road.type for road in route)}
            weights = next(each for each in (fresh, links, usable) if any(each.values()))
        faces = [name for name, weight in weights.items() for _ in range(weight)]
        roll = dice.roll(len(faces))
        route.append(Road(type=faces[roll - 1], rolls=(f"Road type: d{len(faces)} = {roll}",) * (len(weights) > 1)))
    return route


def reroll_road(scene: RoadScene, number: int) -> RoadScene:
    """New hazards for one road, as many as it had. Its lanes and fixtures stay."""
    old = scene.roads[within("The road's number", number, 1, len(scene.roads)) - 1]
    bare = old.but(hazards=(), rolls=())
    new = roll_road(bare, scene.rules, scene.footprints(), len(old.hazards), number, scene.checksum(), seed=scene.seed)
    return scene.but(roads=(*scene.roads[: number - 1], new, *scene.roads[number:]), origin=None)
