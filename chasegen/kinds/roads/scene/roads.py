"""A road chase as it is stored."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationInfo

from chasegen.core.errors import UserError
from chasegen.core.record import NUMBER, Bonus, Count, Name, Positive, Record, Slug, Text, about, one_of
from chasegen.core.words import named
from chasegen.engine.scenes import Stamped
from chasegen.engine.stories import Story
from chasegen.games.cast import Side
from chasegen.kinds.roads.scene.house import HOUSE_RULES, FloorIt, HouseRules, Stakes
from chasegen.kinds.roads.scene.riders import MAX_PARTY, STUNTS, Character, Crew, Level
from chasegen.kinds.roads.scene.tables import (
    ROAD_RULES,
    Driver,
    Lanes,
    RoadRules,
    RoadTables,
    RoadType,
    Squares,
    VehicleType,
)

MAX_ROADS: int = ROAD_RULES["most_roads"]
MAX_HAZARDS = 100
MAX_VEHICLES = 6
MAX_GAP = 20
Square = tuple[int, int]


class Area(Record):
    col: Bonus = about("Its left column, from 1.")
    row: Bonus = about("Its row nearest the start line, from 1.")
    width: Squares = 1
    length: Squares = 1

    @property
    def squares(self) -> set[Square]:
        return {(self.col + across, self.row + along) for across in range(self.width) for along in range(self.length)}


class Hazard(Record):
    always_saved = ("areas",)

    hazard: Slug
    areas: tuple[Area, ...] = about("None for a hazard of the whole road.", (), max_length=120)

    @property
    def key(self) -> str:
        """Names it by what and where it is, which no edit to another hazard shifts."""
        return self.hazard + "".join(f"@{area.col},{area.row}" for area in self.areas[:1])

    @property
    def squares(self) -> set[Square]:
        return {square for area in self.areas for square in area.squares}


class Road(Record):
    always_saved = ("fixtures", "hazards")

    type: Slug
    lanes: Lanes | None = about("From left to right. The road type's first cross-section if left out.", None)
    fixtures: tuple[Hazard, ...] = about("I-beams.", (), max_length=MAX_HAZARDS)
    hazards: tuple[Hazard, ...] = about("The starting layout.", (), max_length=MAX_HAZARDS)
    hazards_asked: Count | None = about("Set where the road could not hold that many.", None)
    rolls: tuple[Text, ...] = about("The dice that made the road.", (), max_length=MAX_HAZARDS + 5)

    @property
    def columns(self) -> dict[int, str]:
        return dict(enumerate(self.lanes or (), 1))

    @property
    def occupied(self) -> set[Square]:
        return {square for each in self.fixtures + self.hazards for square in each.squares}


def _by_name(look_up: Callable[[str, RoadTables], Record], written_out: type[Record]) -> BeforeValidator:
    """Lets a name from the roster stand for its entry in a file."""

    def settle(value: Any, info: ValidationInfo) -> Any:
        try:
            return look_up(value, info.context["roster"]) if isinstance(value, str) and info.context else value
        except UserError as error:
            raise ValueError(error.problems[0].advice) from error

    return BeforeValidator(settle, json_schema_input_type=written_out | str)


def _driver(name: str, roster: RoadTables) -> Driver:
    return roster.drivers[named(name, roster.drivers, "driver")]


class Vehicle(VehicleType):
    picture: Slug = about("The roster vehicle that it is drawn as.", "sedan")
    driver: Annotated[Driver, _by_name(_driver, Driver)] | None = about("If left out, one of the party drives.", None)
    driven_by: Name | None = about("The name of its driver, if that is one of the GM's.", None)
    gunners: Annotated[int, Field(ge=0, le=3), NUMBER] | None = about("The GM's passengers in it.", None)
    joins: Positive | None = about("The first road that it is on, if not road 1.", None)


def from_roster(typed: str, roster: RoadTables) -> Vehicle:
    """The vehicle that 'sedan' or 'sedan:ace' names."""
    name, _, driver = typed.partition(":")
    name = named(name, roster.vehicles, "vehicle")
    return Vehicle(
        **dict(roster.vehicles[name]), picture=name, driver=_driver(driver or ROAD_RULES["usual_driver"], roster)
    )


Vehicles = Annotated[tuple[Annotated[Vehicle, _by_name(from_roster, Vehicle)], ...], Field(max_length=MAX_VEHICLES)]


class RoadFitting(Record):
    catch: Annotated[int, Field(ge=0, le=100), NUMBER] = about("The chance of a catch that was asked for.")
    kept: tuple[Name, ...] = about("What the GM named, which fitting could not change.", (), max_length=8)


class RoadScene(Stamped):
    kind: Annotated[Literal["roads"], one_of(["roads"])] = "roads"
    head_start: Annotated[int, Field(ge=0, le=MAX_GAP), NUMBER] = about(
        "Empty squares between the chased and the chasers.", ROAD_RULES["head_start"]
    )
    choose: Annotated[int, Field(ge=1, le=MAX_ROADS), NUMBER] | None = about(
        "The chased pick this many roads at the table, from those listed.", None
    )
    roads: tuple[Road, ...] = about("In the order driven.", min_length=1, max_length=50)
    chased: Vehicles = about("Full statistics, or a name such as sedan or 'sedan:ace'.", ())
    chasing: Vehicles = about("Likewise.", ())
    fleeing: Annotated[Side, one_of(["foes", "party"])] | None = about("The party, if left out.", None)
    level: Level | None = about("It sets the stunts' DCs and the crews. If left out, the party's.", None)
    party: tuple[Character, ...] = about("They are seated in this order.", (), max_length=MAX_PARTY)
    crew: Crew | None = about("The numbers of everyone in the GM's vehicles.", None)
    stunts: bool = about("Passengers have stunts.", False)
    house_rules: HouseRules | None = about("What the early roads are played for, and their stunts.", None)
    story: Story | None = None
    fitting: RoadFitting | None = None
    rules: RoadRules = about(
        "The rules of these roads. Any that are left out come from the built-in tables.", RoadRules()
    )

    @property
    def vehicles(self) -> tuple[Vehicle, ...]:
        return self.chased + self.chasing

    @property
    def party_side(self) -> str:
        return "chasing" if self.fleeing == "foes" else "chased"

    @property
    def foes_side(self) -> str:
        return "chased" if self.fleeing == "foes" else "chasing"

    def side_of(self, number: int) -> str:
        return "chased" if number <= len(self.chased) else "chasing"

    def path_to(self, number: int) -> tuple[str, int]:
        """That vehicle's side, and its index there."""
        return self.side_of(number), number - 1 - (len(self.chased) if number > len(self.chased) else 0)

    @property
    def length(self) -> int:
        return self.choose or len(self.roads)

    def type_of(self, road: Road) -> RoadType:
        return self.rules.roads[road.type]

    @property
    def stakes(self) -> Stakes | None:
        return self.house_rules.stakes if self.house_rules and self.length > 1 else None

    @property
    def floor_it(self) -> FloorIt | None:
        return self.house_rules.floor_it if self.house_rules else None

    @property
    def stunts_work_once(self) -> bool:
        return bool(self.house_rules and self.house_rules.stunts_work_once)

    def with_stakes(self, **changes: Any) -> RoadScene:
        assert self.house_rules and self.stakes
        return self.but(house_rules=self.house_rules.but(stakes=self.stakes.but(**changes)))

    def every_stunt(self, medium: str = "land") -> dict[str, dict[str, Any]]:
        """The stunts of this chase, in that medium's words. One with a `road` is that kind of road's own."""
        words = HOUSE_RULES["worded"].get(medium, {}) if self.house_rules else {}
        stunts = {key: stunt | {"skills": [stunt["skill"]]} | words.get(key, {}) for key, stunt in STUNTS.items()}
        for road, stunt in self.house_rules.stunts.items() if self.house_rules else ():
            if road in self.rules.roads:
                stunts[f"{road}-stunt"] = stunt.model_dump(exclude_none=True) | {"road": road, "dc": "road"}
        return stunts if self.stunts else {}

    def on_road(self, vehicle: Vehicle, number: int) -> bool:
        """Whether it takes part on that road. Where the chased pick the roads, a latecomer may be on any."""
        has_joined = (self.choose or number) >= (vehicle.joins or 1)
        return vehicle.travels(self.type_of(self.roads[number - 1])) and has_joined

    def footprints(self) -> list[Square]:
        """The widths and lengths that every layout must let through, the widest first."""
        media = {road.medium for road in self.rules.roads.values()}
        media = media if self.house_rules and "land" not in media else {"land"}
        ground = [vehicle.footprint for vehicle in self.vehicles if vehicle.medium in media]
        sizes = {tuple(ROAD_RULES["way_through"]), *ground}
        return [
            a for a in sorted(sizes, reverse=True) if not any(b != a and b[0] >= a[0] and b[1] >= a[1] for b in sizes)
        ]
