"""Rolling a whole road chase."""

from __future__ import annotations

from collections.abc import Sequence

from chasegen.core.dice import Dice
from chasegen.core.errors import bad_option, mistake, warnings_only, within
from chasegen.core.words import counted, named, squash
from chasegen.engine.origin import stamped
from chasegen.engine.scenes import EDITION, FORMAT
from chasegen.kinds.roads.rolling.layout import roll_road
from chasegen.kinds.roads.rolling.line_ups import LineUps, driver_at_level, ladders_for, party_vehicles
from chasegen.kinds.roads.rolling.options import RoadOptions
from chasegen.kinds.roads.rules.review import completed, review_vehicles, with_crew
from chasegen.kinds.roads.rules.seating import free_seats, seating
from chasegen.kinds.roads.scene.house import HOUSE_RULES, FloorIt, HouseRules, Stakes
from chasegen.kinds.roads.scene.riders import RIDER_RULES, USUAL_LEVEL, Character, at_level
from chasegen.kinds.roads.scene.roads import MAX_ROADS, Road, RoadScene, Vehicle, from_roster
from chasegen.kinds.roads.scene.tables import ROAD_RULES, RoadRules, RoadTables, RoadType, roster_in
from chasegen.packs.tables import Tables


def roll_roads(seed: str, options: RoadOptions, tables: Tables, party: Sequence[Character]) -> RoadScene:
    """The roads, and everyone aboard the vehicles that the GM named or the usual ones. Nothing is fitted yet."""
    if options.difficulty == "book" and options.catch is not None:
        raise bad_option("$catch needs fitting, and book fits nothing.", "Leave one of them out.", "catch")
    roster, choose = roster_in(tables), squash(options.route) == "choose"
    length = options.roads or ROAD_RULES["usual_roads"]
    chased = tuple(from_roster(name, roster) for name in options.chased)
    chasing = tuple(from_roster(name, roster) for name in options.chasing)
    if choose:
        route = [Road(type=name) for name, road in roster.roads.items() if road.medium == "land"]
    elif options.route:
        route = _named_route(options.route, options.roads, roster.roads)
    else:
        route = _roll_route(roster.roads, _medium(chased, chasing), length, Dice(seed, "route"))
    scene = RoadScene(
        seed=seed,
        format=FORMAT,
        edition=EDITION,
        tables=tables.label,
        head_start=ROAD_RULES["head_start"] if options.head_start is None else options.head_start,
        choose=length if choose else None,
        roads=tuple(route),
        chased=chased,
        chasing=chasing,
    )
    scene = completed(scene, roster)
    if options.difficulty != "book" or party or options.level or options.fleeing:
        scene = _peopled(scene, options, roster, party)
    if options.difficulty != "book":
        scene = _with_house_rules(scene, roster)
    warnings_only(list(review_vehicles(scene)))
    roads = tuple(
        roll_road(road, scene.rules, scene.footprints(), options.hazards, index, seed=seed)
        for index, road in enumerate(route)
    )
    scene = scene.but(roads=roads)
    return LineUps(scene, options, roster).with_usual_crews() if scene.crew else scene


def with_origin(scene: RoadScene, options: RoadOptions) -> RoadScene:
    return stamped(scene, options.but(roads=scene.length if scene.choose or not options.route else None))


def _with_house_rules(scene: RoadScene, roster: RoadTables) -> RoadScene:
    """The scene with the house rules of its roads, and house hazards on those that have none."""
    types = scene.rules.roads
    ladders, gamble = ladders_for(scene), HOUSE_RULES["floor_it"]
    house_rules = HouseRules(
        stakes=Stakes(ladder=tuple(ladders[0]), close_call=True) if ladders else None,
        stunts={key: stunt for key, stunt in HOUSE_RULES["stunts"].items() if key in types},
        floor_it=FloorIt(**gamble | at_level({"dc": gamble["dc"]}, scene.level or USUAL_LEVEL)),
        stunts_work_once=HOUSE_RULES["stunts_work_once"],
    )
    roads = {
        key: road if road.hazards else road.but(**HOUSE_RULES["roads"].get(key, {})) for key, road in types.items()
    }
    rules = RoadRules(roads=roads, hazards=HOUSE_RULES["hazards"] | roster.hazards)
    return completed(scene.but(house_rules=house_rules, rules=rules), roster)


def _peopled(scene: RoadScene, options: RoadOptions, roster: RoadTables, party: Sequence[Character]) -> RoadScene:
    scene = scene.but(fleeing=options.fleeing or "party", stunts=options.difficulty != "book")
    scene = with_crew(scene.but(party=party, level=options.level))
    side, level = scene.party_side, scene.level or USUAL_LEVEL
    typed, vehicles = getattr(options, side), getattr(scene, side)
    typical = [Character(name=name, **at_level(skills, level)) for name, skills in RIDER_RULES["typical_party"].items()]
    if not typed:
        vehicles = party_vehicles(vehicles, side, len(party) or len(typical) + 1, roster)
    # The party drives, unless the GM named a driver or there are more vehicles than characters.
    has_own = [":" in name for name in typed] or [False] * len(vehicles)
    stand_in = driver_at_level(roster.drivers[ROAD_RULES["usual_driver"]], level)
    vehicles = [each if named else each.but(driver=None) for each, named in zip(vehicles, has_own, strict=True)]
    seats = seating(scene.but(**{side: vehicles}))
    first = 1 if side == "chased" else len(scene.chased) + 1
    vehicles = [each if seats[n] else each.but(driver=stand_in) for n, each in enumerate(vehicles, first)]
    scene = scene.but(**{side: vehicles})
    if not party:
        scene = scene.but(party=typical[: free_seats(scene)])
    if len(scene.party) > free_seats(scene):
        message = f"The party of {len(party)} has {counted(free_seats(scene), 'seat')} in the ${side} vehicles."
        raise bad_option(message, "Add a vehicle, or name a larger one. A driver that you name takes a seat.", side)
    return scene


def _medium(chased: Sequence[Vehicle], chasing: Sequence[Vehicle]) -> str:
    """Where the chase is: on water if there are boats, and in the sky if a flier flees and nobody is on the ground."""
    media = {vehicle.medium for vehicle in (*chased, *chasing)}
    return "water" if "water" in media else "air" if media == {"air"} and chased else "land"


def _named_route(names: str, length: int | None, types: dict[str, RoadType]) -> list[Road]:
    route = [Road(type=named(name, types, "road")) for name in names.split(",") if name.strip()]
    within("The number of roads", len(route), 1, MAX_ROADS)
    if length not in (None, len(route)):
        message = f"$route names {len(route)} roads, and $roads asks for {length}."
        raise bad_option(message, "Leave $roads out.", "route", "roads")
    return route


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
        log = (f"Road type: d{len(faces)} = {roll}",) if len(weights) > 1 else ()
        route.append(Road(type=faces[roll - 1], rolls=log))
    return route
