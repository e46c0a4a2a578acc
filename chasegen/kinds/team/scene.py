"""A team chase as it is stored."""

from __future__ import annotations

from typing import Annotated, ClassVar, Literal

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from chasegen.core.record import COMMA_LIST, NUMBER, Bonus, Count, Name, Positive, Record, Slug, Text, about, one_of
from chasegen.games.game import TOP_LEVEL
from chasegen.games.ratings import in_whole_steps, rated
from chasegen.games.team.tables import GameTables, Terrain
from chasegen.packs.environment import Lines
from chasegen.packs.map_rules import MAX_ZONES
from chasegen.packs.rides import Station
from chasegen.zonemap.graph import stages
from chasegen.zonemap.scene import (
    MAX_CHECKS,
    MAX_CLOCK,
    Check,
    Complication,
    Lead,
    MapScene,
    Showdown,
    Timed,
    Zone,
    shifted_dc,
)

MAX_POINTS, MAX_JUMP, MAX_TRACK = 100, 20, 999
_Few = Annotated[int, Field(ge=0, le=20), NUMBER]
_Steps = Annotated[_Few, BeforeValidator(in_whole_steps)]
_EFFECTS = ("obstruct", "strike", "setback", "boarders")
_AS_ONE = "It is not for a game in which the party moves as one. Remove it."
_NO_ROLLS = "It is not for a game in which the other side rolls nothing. Remove it, and use 'lead'."


_RATED = BeforeValidator(rated, json_schema_input_type=int | str | None)


class TeamCheck(Check):
    dc_key = "dc"
    not_here: ClassVar[dict[str, str]] = dict.fromkeys(("then", "fall"), _AS_ONE)

    dc: Annotated[Bonus | None, _RATED] = about("A number; or a rating, in a game that has them.", None)
    terrain: Terrain | None = about("What it crosses, which says whose speed gives advantage.", None)
    station: Station | None = about("Whose job it is, aboard a wagon or a ship.", None)


class TeamHazard(Complication):
    """What every failed roll risks. A trap does damage, and a delay hinders the next roll."""

    save_dc: Annotated[Count | None, _RATED] = None


class TeamZone(Zone):
    not_here: ClassVar[dict[str, str]] = dict.fromkeys(("setback", "moving", "fly_or_burrow"), _AS_ONE)

    points: Annotated[int, Field(ge=1, le=MAX_POINTS), NUMBER] | None = about(
        "What the party must earn here. The book's if left out.", None
    )
    checks: tuple[TeamCheck, ...] = about("The ways out.", min_length=1, max_length=MAX_CHECKS)
    complication: TeamHazard | None = None

    @field_validator("timed")
    @classmethod
    def _by_steps(cls, timed: Timed | None, info: ValidationInfo) -> Timed | None:
        return timed and timed.but(raise_dc=in_whole_steps(timed.raise_dc, info))

    @property
    def kind(self) -> str:
        if self.is_sprint:
            return "Open run"
        if len(self.exits) > 1:
            return "Fork"
        return "Hazard" if self.complication else "Hard going" if self.type == "complex" else "Obstacle"

    def with_dcs_shifted(self, by: int) -> TeamZone:
        return self.but(checks=tuple(check.but(dc=shifted_dc(check.dc or 0, by)) for check in self.checks))


class Trick(Record):
    """Something that the GM may do once in a chase."""

    name: Name
    effect: Annotated[Literal["obstruct", "strike", "setback", "boarders"], one_of(_EFFECTS)]
    amount: Count = about(
        "What an obstruction adds to DCs, the DC to dodge a strike, the points that a setback undoes, or the boxes of"
        " damage that boarders tick."
    )

    @field_validator("amount", mode="before")
    @classmethod
    def _by_ratings(cls, amount: object, info: ValidationInfo) -> object:
        effect = info.data.get("effect")
        return (
            rated(amount, info)
            if effect == "strike"
            else in_whole_steps(amount, info)
            if effect == "obstruct"
            else amount
        )


class TeamShowdown(Showdown):
    close_call_points: _Few = about("What a close call takes off the last card, or adds when the party flees.", 2)
    quarry_jumps: Annotated[int, Field(ge=1, le=MAX_JUMP), NUMBER] = about(
        "The steps that it gains by a close call.", 2
    )
    bold: _Few = about("What a bold approach adds to a success, and takes from a failure.", 1)
    helping: _Steps = about("Added to the next roll, after a helping approach succeeds.", 3, validate_default=True)
    attack: _Few = about("What a hit on the foe takes off the last card.", 1)
    spell: _Few = about("The same for a critical hit, or a spell that works on it.", 2)
    tricks: tuple[Trick, ...] = about("One may be played in a round.", (), max_length=3)


class Riding(Record):
    """The house rules of a ride: spurs for horses, and damage for a wagon or a ship."""

    spurs: Annotated[int, Field(ge=0, le=6), NUMBER] = about("How often each horse may be spurred.", 0)
    spur_points: _Few = about("What a spur adds to a success.", 0)
    boxes: Annotated[int, Field(ge=0, le=48), NUMBER] = about("The damage at which a wagon or a ship limps.", 0)
    mends: _Few = about("The boxes that a success at repairs erases.", 0)
    penalty: _Steps = about("What a blown horse or a limping ride takes off a roll.", 0)


class Rivals(Record):
    """Another team, which runs the same cards. The first out wins, and a win for the party counts as a catch."""

    track: Annotated[tuple[Positive, ...], COMMA_LIST] = about(
        "Their step in each round, from 1. They are out after the last. A step a round if left out.",
        (),
        max_length=MAX_TRACK,
    )
    last_turns: Positive | None = about("The party's turns in their last round. Everyone's if left out.", None)
    hinders: Annotated[int, Field(ge=0, le=6), NUMBER] = about("How often the party may try to hinder them.", 2)
    harder_by: _Steps = about("What hindering adds to an approach's DC.", 3, validate_default=True)
    holds: Annotated[int, Field(ge=1, le=6), NUMBER] = about("The moves that they miss when hindered.", 1)
    bursts: Lines = about("Read in turn, where they gain two steps or more.", ())
    stumbles: Lines = about("Read in turn, where they gain none and play no trick.", ())
    finish: Annotated[Text, Field(max_length=200)] = about("Read as their last round begins.", "")


def _yes_or_no(value: object) -> object:
    return ({} if value else None) if isinstance(value, bool) else value


class TeamScene(MapScene):
    not_here: ClassVar[dict[str, str]] = dict.fromkeys(("head_start", "edge", "tactics"), _NO_ROLLS)

    game: Slug = about("A built-in team game, such as pf2 or 5e, or the one in game_tables.")
    level: Annotated[int, Field(ge=1, le=TOP_LEVEL), NUMBER] = about("The party's level.")
    clock: Annotated[int, Field(ge=1, le=MAX_CLOCK), NUMBER] | None = about(
        "The rounds that the party has, in place of another side.", None
    )
    escape_lead: Lead | None = about("A fleeing party is away once it leads by this many steps as a round ends.", None)
    rivals: Annotated[Rivals | None, BeforeValidator(_yes_or_no)] = about("With them, the chase is a race.", None)
    zones: tuple[TeamZone, ...] = about("The obstacles.", max_length=MAX_ZONES)
    showdown: TeamShowdown | None = about("With it come close calls and each check's manner.", None)
    riding: Riding | None = None
    game_tables: GameTables | None = about("The game, where it is the GM's own.", None)

    @property
    def by_id(self) -> dict[int, TeamZone]:
        return {zone.id: zone for zone in self.zones}

    @property
    def length(self) -> int:
        """How many steps there are from the start to the end, by the longest way."""
        return max(stages(self.zones).values()) + 1

    @property
    def steps(self) -> dict[int, int]:
        """How far along each zone is, from 0. Every Finish Zone that holds a showdown is on the last step."""
        steps = stages(self.zones)
        return steps | {zone.id: max(steps.values()) for zone in self.zones if zone.finish and self.showdown}

    @property
    def is_race(self) -> bool:
        return self.rivals is not None

    @property
    def against(self) -> Literal["quarry", "pursuers", "threat", "clock", "rivals"]:
        """What the other side is."""
        if self.rivals:
            return "rivals"
        if self.threat or self.clock:
            return "threat" if self.threat else "clock"
        return "quarry" if self.fleeing == "foes" else "pursuers"

    def dc_of(self, zone: TeamZone, check: TeamCheck) -> int:
        return check.dc or 0

    def room_for_a_lead(self) -> tuple[int, str]:
        if self.fleeing == "foes":
            return self.length - 2, "the quarry is away before anyone acts"
        return self.length, "the pursuers are further behind than the chase is long"
