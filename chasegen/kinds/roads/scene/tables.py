"""Road types, hazards, vehicles and drivers: the built-in ones, under any from the GM's pack."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from string import Template
from typing import Annotated, Any, Literal

from pydantic import Field

from chasegen.core.errors import KeyPath, Problem, UserError, warnings_only
from chasegen.core.record import (
    COMMA_LIST,
    NUMBER,
    Bonus,
    Count,
    Name,
    Positive,
    Record,
    Roll,
    Slug,
    Text,
    about,
    one_of,
)
from chasegen.core.words import suggestion
from chasegen.files.built_in import built_in_data
from chasegen.files.document import Document
from chasegen.files.validation import validated
from chasegen.packs.tables import Tables

ROAD_RULES = built_in_data("roads/rules.yaml")
POWERS, TRAITS = ROAD_RULES["powers"], ROAD_RULES["traits"]
LENGTH: int = ROAD_RULES["length"]
FRONT_ROW: int = ROAD_RULES["front_row"]
NORMAL = "normal"
SIZES = ("Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan")
PLACES = ("anywhere", "on-sidewalk", "beside-sidewalk", "beside-edge", "on-track", "edge-to-edge", "whole-road")
DEFENCES = ("Reflex", "Fortitude")

Medium = Annotated[Literal["land", "water", "air"], one_of(["land", "water", "air"])]
Size = Annotated[str, one_of(SIZES)]
Squares = Annotated[int, Field(ge=1, le=LENGTH), NUMBER]
Few = Annotated[int, Field(ge=0, le=12), NUMBER]
Lanes = Annotated[tuple[Slug, ...], Field(min_length=8, max_length=10), COMMA_LIST]


class Terrain(Record):
    name: Name
    dc: Count | None = about("Added to the DC of checks made in it.", None)
    failure_damage: Roll | None = about("To a vehicle that fails a check in it.", None)
    damage: Roll | None = about("For entering it or, if it blocks, for being pushed into it.", None)
    difficult: bool = False
    blocking: bool = False
    edge: bool = about("It lines the road, just outside the grid.", False)
    rails: bool = about("Each two lanes of it are a train track.", False)
    scattered: Few | None = about("About how many single squares of it a road has.", None)


PLAIN = Terrain(name="Normal")


class HazardNumbers(Record):
    dc: Count | None = None
    damage: Roll | None = None


class RoadType(Record):
    name: Name
    medium: Medium = "land"
    dc_modifier: Count = 0
    fall_out: Few = about("Extra Fall Out dice.", 0)
    terrain: dict[Slug, Terrain] = about("What its lanes, edges and fixtures do.", {}, max_length=8)
    hazards: dict[Slug, HazardNumbers] = about("Its hazards, with this road's DC and damage.", {}, max_length=8)
    cross_sections: tuple[Lanes, ...] = about("Lanes from left to right. One is rolled.", min_length=1)
    hits_fliers: bool = about("Flying vehicles do not ignore its hazards.", False)
    usual_hazards: Few = 3
    leads_to: dict[Slug, Few] = about("The roads that can follow it, with weights.", {})

    @property
    def fall_out_dice(self) -> str:
        return f"{ROAD_RULES['fall_out']['dice'] + self.fall_out}d{ROAD_RULES['fall_out']['die']}"

    @property
    def edge(self) -> str | None:
        return next((key for key, terrain in self.terrain.items() if terrain.edge), None)

    @property
    def lane_kinds(self) -> list[str]:
        return [NORMAL, *(key for key, terrain in self.terrain.items() if not terrain.edge and not terrain.scattered)]

    @property
    def harder_terrain(self) -> list[Terrain]:
        return [terrain for terrain in self.terrain.values() if terrain.dc]

    def terrain_of(self, lane: str) -> Terrain:
        return self.terrain.get(lane, PLAIN)

    def power_dc(self, power: str) -> int:
        return int(POWERS[power]["dc"]) + self.dc_modifier

    def dcs_by_terrain(self, dc: int, hazard: HazardType | None = None) -> list[tuple[Terrain | None, int]]:
        """A roll's DC on normal ground, and then in each terrain that makes it harder, unless it is an attack."""
        harder = [] if hazard and hazard.attacks else self.harder_terrain
        return [(None, dc), *((terrain, dc + (terrain.dc or 0)) for terrain in harder)]


class HazardEffect(Record):
    when: Annotated[str, one_of(["entered", "placed", "round-end"])] | None = about(
        "If left out: placed, for a hazard of the whole road, and otherwise entered.", None
    )
    pull: Squares | None = about("Squares toward the start, on a failed check.", None)
    push: Squares | None = about("Likewise, and that move ends unless the hazard has `move_goes_on`.", None)
    penalty: Squares | None = about("To Speed and checks, until a save ends it.", None)
    breaks: bool = about("A piece that is hit is gone.", False)
    kills: bool = about("Each piece is a bystander.", False)


class HazardType(Record):
    name: Name
    place: Annotated[str, one_of(PLACES)] = "anywhere"
    size: tuple[Squares, Squares] = about("Width and length.", (1, 1))
    turns: bool = about("It may lie either way round.", False)
    pieces: Squares = about("How many one Place Hazard makes, at most.", 1)
    single: bool = about("A road holds one at a time.", False)
    terrain: Annotated[str, one_of(["difficult", "blocking"])] | None = None
    bars_way: bool = about("A rolled layout leaves a way past it.", False)
    check: Annotated[str, one_of(["Dexterity", "Constitution", "Wisdom", "Interaction", *DEFENCES])] | None = None
    attacks: bool = about("It attacks that defence, so no penalty to checks and no harder terrain applies.", False)
    move_goes_on: bool = about("A vehicle that it pushes has the rest of its move.", False)
    adds_speed: bool = False
    per_square: bool = about("Its damage is for each square driven through.", False)
    largest: Size | None = about("The largest vehicle that may try the check.", None)
    failure: Name | None = about("What failing the check costs, if not damage.", None)
    counters: Few = 1
    weight: Squares = about("How often it is rolled.", 2)
    effect: HazardEffect | None = about("If left out, that of the built-in hazard of this name.", None)
    rule: Text = about("$dc and $damage stand for the road's numbers, and $pull, $push and $penalty for the effect's.")

    @property
    def is_single(self) -> bool:
        return self.single or self.place == "whole-road"

    def with_numbers(self, text: str, numbers: HazardNumbers) -> str:
        return Template(text).safe_substitute(dict(self.effect or ()) | dict(numbers))


class Driver(Record):
    name: Name = "Driver"
    dexterity: Bonus
    constitution: Bonus
    wisdom: Bonus
    interaction: Bonus = about("The best of Bluff, Diplomacy and Intimidate.")


class VehicleType(Record):
    always_saved = ("doors",)

    name: Name
    medium: Medium = "land"
    size: Size
    width: Annotated[int, Field(ge=1, le=4), NUMBER]
    length: Annotated[int, Field(ge=1, le=7), NUMBER]
    speed: Squares
    hit_points: Positive
    ac: Count
    fortitude: Count
    reflex: Count
    seats: Positive
    doors: bool = True

    @property
    def footprint(self) -> tuple[int, int]:
        return self.width, self.length

    @property
    def destroyed_dice(self) -> str:
        return f"{max(self.width, self.length)}d{POWERS['destroyed']['die']}"

    @property
    def bloodied(self) -> int:
        return self.hit_points // 2

    def travels(self, road: RoadType) -> bool:
        return self.medium in ("air", road.medium)

    def flies_over(self, road: RoadType) -> bool:
        """Whether it ignores that road's hazards."""
        return self.medium == "air" and not road.hits_fliers


class RoadRules(Record):
    """The road types and hazards in play."""

    roads: dict[Slug, RoadType] = about("By name.", {}, max_length=50)
    hazards: dict[Slug, HazardType] = about("By name.", {}, max_length=100)

    def effect_of(self, key: str) -> HazardEffect:
        """What a hazard does. Format 1 gave that in words alone, so there its name tells."""
        hazard, built_in = self.hazards[key], built_in_data("roads/hazards.yaml")["hazards"].get(key, {})
        effect = hazard.effect or HazardEffect(**built_in.get("effect", {}))
        return effect if effect.when else effect.but(when="placed" if hazard.place == "whole-road" else "entered")


class RoadTables(RoadRules):
    vehicles: dict[Slug, VehicleType] = about("By name.", {}, max_length=200)
    drivers: dict[Slug, Driver] = about("By name.", {}, max_length=200)

    def laid_over(self, base: RoadTables) -> RoadTables:
        return self.but(**{key: entries | getattr(self, key) for key, entries in base})


def review_roads(own: RoadRules, known: RoadRules) -> Iterator[Problem]:
    """Review the road types in `own`, which may use the hazards in `known`."""
    for key, road in own.roads.items():
        path = ("roads", key)
        for index, lanes in enumerate(road.cross_sections):
            for lane in dict.fromkeys(lane for lane in lanes if lane not in road.lane_kinds):
                message = f"'{lane}' is not a lane of {road.name}."
                yield Problem(message, suggestion(lane, road.lane_kinds), (*path, "cross_sections", index))
        for name, numbers in road.hazards.items():
            yield from _review_numbers(name, numbers, road, known, (*path, "hazards", name))
    for name, hazard in own.hazards.items():
        if hazard.attacks and hazard.check not in DEFENCES:
            remedy = "Write 'check: Reflex' or 'check: Fortitude', or remove 'attacks'."
            yield Problem(f"{hazard.name} attacks no defence.", remedy, ("hazards", name, "attacks"))


def _review_numbers(
    name: str, numbers: HazardNumbers, road: RoadType, known: RoadRules, path: KeyPath
) -> Iterator[Problem]:
    if not (hazard := known.hazards.get(name)):
        yield Problem(f"There is no hazard called '{name}'.", suggestion(name, known.hazards), path)
        return
    for number, value in numbers:
        if value is None and (f"${number}" in hazard.rule or (number == "dc" and hazard.check)):
            yield Problem(f"{hazard.name} needs a {number} on {road.name}.", f"Add '{number}:'.", path)


def worded(entry: Mapping[str, Any]) -> dict[str, Any]:
    """A trait, power or stunt, with its own numbers in its rule."""
    return {**entry, "rule": Template(entry["rule"]).safe_substitute(entry)}


_FILES = ("roads/roads.yaml", "roads/hazards.yaml", "roads/vehicles.yaml")


@cache
def built_in_roster() -> RoadTables:
    return RoadTables.model_validate({key: rows for file in _FILES for key, rows in built_in_data(file).items()})


def roster_in(tables: Tables) -> RoadTables:
    roster: RoadTables = tables.own_roads or built_in_roster()
    return roster


def read_roster(documents: Sequence[Document], tables: Tables) -> None:
    """Lays these files of a pack over the tables. Raises every problem in them at once."""
    problems, read = list[Problem](), []
    for document in documents:
        try:
            own, warnings = validated(RoadTables, document)
        except UserError as error:
            problems += error.problems
            continue
        tables.warnings += warnings
        tables.own_roads = own.laid_over(roster_in(tables))
        read.append((document, own))
    for document, own in read:
        problems += document.locate(review_roads(own, roster_in(tables)))
    warnings_only(problems)
