"""The chases that fitting may choose from: the same roads, with other vehicles, crews and hazards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from chasegen.files.built_in import built_in_data
from chasegen.kinds.roads.rolling.layout import roll_road
from chasegen.kinds.roads.rolling.options import RoadOptions
from chasegen.kinds.roads.rules.review import review_vehicles
from chasegen.kinds.roads.rules.seating import DRIVING
from chasegen.kinds.roads.rules.ways import safe_line, way_through
from chasegen.kinds.roads.scene.house import HOUSE_RULES
from chasegen.kinds.roads.scene.riders import RIDER_RULES, USUAL_LEVEL
from chasegen.kinds.roads.scene.roads import MAX_ROADS, MAX_VEHICLES, Road, RoadScene, Square, Vehicle, from_roster
from chasegen.kinds.roads.scene.tables import ROAD_RULES, Driver, RoadTables

ROAD_FITTING = built_in_data("roads/fitting.yaml")


@dataclass(frozen=True)
class LineUp:
    """An entry of roads/fitting.yaml. With no `vehicles`, the GM's side keeps those that it has."""

    vehicles: Sequence[str] = ()
    backup: Sequence[str] = ()
    allies: Sequence[str] = ()
    lengths: Sequence[int] = range(1, MAX_ROADS + 1)
    catch: Sequence[int] = (0, 100)
    driver: str = ROAD_RULES["usual_driver"]
    gunners: int = RIDER_RULES["usual_gunners"]
    hazards: str = "eased"
    head_start: int | None = None
    party_vehicle: str | None = None


def ladders_for(scene: RoadScene) -> list[list[int]]:
    """The ladders that this chase may have, which on one road are none."""
    is_quick = scene.party_side == "chasing" or scene.chasing[0].speed >= HOUSE_RULES["quick_speed"]
    return list(HOUSE_RULES["ladders"]["long" if is_quick else "short"].get(scene.length, ()))


def party_vehicles(usual: Sequence[Vehicle], side: str, riders: int, roster: RoadTables) -> tuple[Vehicle, ...]:
    """For each medium of the usual vehicles, the first that seats everyone, or else enough of the roomiest."""
    found: list[Vehicle] = []
    for medium, joins in {vehicle.medium: vehicle.joins for vehicle in usual}.items():
        offered = [from_roster(name, roster).but(joins=joins) for name in ROAD_FITTING["party_vehicles"][medium][side]]
        vehicle = next((each for each in offered if each.seats >= riders), max(offered, key=lambda each: each.seats))
        found += [vehicle] * -(-riders // vehicle.seats)
    return tuple(found[:MAX_VEHICLES])


class LineUps:
    def __init__(self, scene: RoadScene, options: RoadOptions, roster: RoadTables) -> None:
        self.scene, self.options, self.roster = scene, options, roster
        self.ours, self.theirs = scene.party_side, scene.foes_side
        self.target: int = ROAD_FITTING["catch_by_length"][scene.length] if options.catch is None else options.catch
        self.media = {scene.type_of(road).medium for road in scene.roads}
        self.may_change_vehicles = len(self.media) == 1 and not getattr(options, self.theirs)
        self._roads, self._has_way = cache(self._roads_with), cache(self._is_passable)

    def scenes(self) -> list[RoadScene]:
        """The scene of each line-up once, less any whose vehicles have no clear way through."""
        found: list[RoadScene] = []
        for scene in (each for line_up in self._line_ups() for each in self._at_each_head_start(line_up)):
            if scene in found or any(review_vehicles(scene)):
                continue
            if all(self._has_way(road, size) for road in scene.roads for size in scene.footprints()):
                found.append(scene)
        return found or [self._scene_with(LineUp())]

    def _at_each_head_start(self, line_up: LineUp) -> list[RoadScene]:
        scene = self._scene_with(line_up)
        if not scene.stakes or self.options.head_start is not None:
            return [scene]
        head_starts = ROAD_FITTING["head_starts"][self.ours if self.may_change_vehicles else "vehicles_named"]
        return [scene.but(head_start=each) for each in ([line_up.head_start] if line_up.head_start else head_starts)]

    def gaps(self) -> list[int]:
        """The gaps to try on the last road."""
        if not self.scene.stakes and self.options.head_start is not None:
            return [self.options.head_start]
        gaps: dict[str, list[int]] = ROAD_FITTING["gaps"]["more_roads" if self.scene.stakes else "one_road"]
        return gaps["usual" if self.may_change_vehicles else "vehicles_named"]

    def _is_passable(self, road: Road, footprint: Square) -> bool:
        return footprint in self.scene.footprints() or way_through(road, self.scene.rules, footprint) is not None

    def _line_ups(self) -> Iterator[LineUp]:
        medium = min(self.media)
        if self.may_change_vehicles:
            by_speed = ROAD_FITTING["line_ups"][medium][self.theirs]
            speed = max(vehicle.speed for vehicle in getattr(self.scene, self.ours))
            entries = by_speed[min(by_speed, key=lambda listed: (abs(listed - speed), -listed))]
        else:
            entries = ROAD_FITTING["crews_only"]
        line_ups = [each for each in (LineUp(**entry) for entry in entries) if self._suits(each)]
        if not self.may_change_vehicles and len(self.media) == 1 and not getattr(self.options, self.ours):
            line_ups += [LineUp(party_vehicle=name) for name in ROAD_FITTING["party_vehicles"][medium][self.ours]]
        yield from line_ups
        if self.options.head_start is not None and not self.scene.stakes:
            yield from (replace(each, hazards=name) for name in ROAD_FITTING["hazard_settings"] for each in line_ups)

    def _suits(self, line_up: LineUp) -> bool:
        return self.scene.length in line_up.lengths and line_up.catch[0] <= self.target <= line_up.catch[-1]

    def with_usual_crews(self) -> RoadScene:
        return self.scene.but(**{self.theirs: self._their_vehicles(LineUp())})

    def _scene_with(self, line_up: LineUp) -> RoadScene:
        sides = {self.theirs: self._their_vehicles(line_up)}
        if line_up.party_vehicle:
            usual, other = getattr(self.scene, self.ours)[0], from_roster(line_up.party_vehicle, self.roster)
            if other.seats >= len(self.scene.party) + (usual.driver is not None):
                sides[self.ours] = (other.but(driver=usual.driver),)
        if line_up.allies and not getattr(self.options, self.ours):
            crew = {"driver": self._driver(ROAD_RULES["usual_driver"]), "gunners": 1, "joins": self.scene.length}
            crewed = [from_roster(name, self.roster).but(**crew) for name in line_up.allies]
            sides[self.ours] = (*getattr(self.scene, self.ours), *crewed)
        roads = self._roads(line_up.hazards) if self.options.hazards is None else self.scene.roads
        return self.scene.but(roads=roads, **sides)

    def _their_vehicles(self, line_up: LineUp) -> tuple[Vehicle, ...]:
        last = self.scene.length if self.scene.length > 1 else None
        vehicles = [from_roster(name, self.roster) for name in line_up.vehicles] or [*getattr(self.scene, self.theirs)]
        vehicles += [from_roster(name, self.roster).but(joins=last) for name in line_up.backup]
        driver = self._driver(line_up.driver)
        has_own = [":" in typed for typed in getattr(self.options, self.theirs)] or [False] * len(vehicles)
        return tuple(
            vehicle.but(
                driver=vehicle.driver if named else driver, gunners=min(line_up.gunners, vehicle.seats - 1) or None
            )
            for vehicle, named in zip(vehicles, has_own, strict=True)
        )

    def _driver(self, name: str) -> Driver:
        return driver_at_level(self.roster.drivers[name], self.scene.level or USUAL_LEVEL)

    def _roads_with(self, setting: str) -> tuple[Road, ...]:
        """The roads under this setting for hazards. Where the chased pick them, there is no last one to load."""
        scene, most = self.scene, ROAD_FITTING["most_a_road_costs"][setting]
        roads = [_eased(scene, road, most) for road in scene.roads]
        if setting == "loaded" and not scene.choose:
            last = scene.roads[-1]
            footprints = sorted({*scene.footprints(), *map(tuple, ROAD_FITTING["loaded_lets_through"])}, reverse=True)
            wanted = len(last.hazards) + ROAD_FITTING["loaded"]
            more = roll_road(last, scene.rules, footprints, wanted, "loaded", seed=scene.seed)
            roads[-1] = more.but(hazards_asked=None)
        return tuple(roads)


def driver_at_level(driver: Driver, level: int) -> Driver:
    rise = int(RIDER_RULES["driver_rise"] * level) - int(RIDER_RULES["driver_rise"] * USUAL_LEVEL)
    return driver.but(**{check: getattr(driver, check) + rise for check in DRIVING})


def _eased(scene: RoadScene, road: Road, most: int) -> Road:
    """The road less the hazards that make its safe line too costly, the last rolled first. It keeps at least one."""
    while len(road.hazards) > 1 and (line := safe_line(scene, road)) and line.cost > most:
        costly = [hazard for hazard in road.hazards if not hazard.areas or hazard.squares & line.swept]
        gone = (costly or road.hazards)[-1]
        note = f"{scene.rules.hazards[gone.hazard].name} left out, to fit the odds"
        road = road.but(hazards=[hazard for hazard in road.hazards if hazard is not gone], rolls=(*road.rolls, note))
    return road
