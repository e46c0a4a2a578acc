"""A zone chase as it is stored: what was chosen, and nothing that printing can work out."""

from __future__ import annotations

from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator

from chasegen.core.record import (
    COMMA_LIST,
    NUMBER,
    Bonus,
    Count,
    Feet,
    Name,
    Positive,
    Record,
    Roll,
    Slug,
    Text,
    about,
    one_of,
)
from chasegen.core.words import slug, squash
from chasegen.model.approaches import offer_names
from chasegen.model.cast import Cast, GameName, Side
from chasegen.model.emblems import Emblem
from chasegen.model.map_rules import (
    COVERS,
    DEFAULT_HEAD_START,
    DEFAULT_SPEED,
    MAP_RULES,
    MAX_APL,
    MAX_HEAD_START,
    MAX_SPEED,
    MAX_ZONES,
    SPEED_STEP,
    long_way_range,
    round_speed,
)
from chasegen.model.provenance import Stamped
from chasegen.model.stories import Story
from chasegen.model.threats import Threat

ZONE_TYPES = ("standard", "dead-sprint", "complex")
MAX_CHECKS = 4
MAX_EDGE = 30
MAX_SIDE_ROUTES = 4
# As many as the largest deck has cards.
MAX_ZONE_ID = 1000
CLOSED = "closed"
OPENINGS = ("lead", "head_start")
MAX_POINTS, MAX_CLOCK = 100, 999
Cover = Annotated[str, one_of(COVERS), Field(json_schema_extra={"enum": list(COVERS)})]
ZoneType = Annotated[Literal["standard", "dead-sprint", "complex"], one_of(ZONE_TYPES)]
Apl = Annotated[int, Field(ge=1, le=MAX_APL), NUMBER]
AverageSpeed = Annotated[int, Field(ge=SPEED_STEP, le=MAX_SPEED), NUMBER, AfterValidator(round_speed)]
HeadStart = Annotated[int, Field(ge=0, le=MAX_HEAD_START), NUMBER]
Lead = Annotated[int, Field(ge=0, le=MAX_ZONES), NUMBER]
_LaterExit = Annotated[
    int,
    Field(ge=0),
    NUMBER,
    BeforeValidator(lambda v: 0 if squash(v) == CLOSED else v, json_schema_input_type=int | str),
]


def _check_name(name: object, info: ValidationInfo) -> object:
    return info.context["game"].spell_check(name) if info.context else name


class Fall(Record):
    feet: Feet = about("How far a climber falls.", MAP_RULES["fall_feet"])
    to: Positive | None = about("The zone where they land, if not this one.", None)


class Check(Record):
    check: Annotated[str, BeforeValidator(_check_name), Field(json_schema_extra=offer_names)]
    base_dc: Bonus | None = about("Before pace. A Dead Sprint has none.", None)
    book_dc: Bonus | None = about("The base DC before fitting.", None)
    to: Positive | None = about("The zone that it leads to. A Finish Zone's checks have none.", None)
    then: Annotated[tuple[_LaterExit, ...], COMMA_LIST] = about(
        "A moving link: where it leads in round 2, 3 and so on before it repeats. 0 or 'closed' is nowhere.",
        (),
        max_length=5,
    )
    text: Text = about("What the runner does.", "")
    mount: bool = about("For Ride: the zone supplies the mount.", False)
    domestic: bool = about("For Handle Animal: the animal is domestic, so anyone may try.", False)
    terrain: Annotated[Literal["climb", "swim", "leap"], one_of(["climb", "swim", "leap"])] | None = about(
        "Fifth edition: what it crosses, which says whose speed gives advantage.", None
    )
    fall: Fall | None = about("For Climb in a Complex Zone.", None)

    def leads_to(self, round_number: int) -> int | None:
        """The zone that it leads to in this round, 0 while it is closed, and None out of a Finish Zone."""
        return (self.to, *self.then)[(round_number - 1) % (len(self.then) + 1)]


class Complication(Record):
    """What every failed check costs. A trap has reflex_dc or attack."""

    kind: Annotated[Literal["none", "delay", "trap"], one_of(["none", "delay", "trap"])]
    text: Text = about("The cause of a delay.", "")
    name: Name | None = about("The trap's name.", None)
    cr: Apl | None = None
    perception_dc: Count | None = None
    disable_dc: Count | None = None
    reflex_dc: Count | None = None
    attack: Bonus | None = None
    damage: Roll | None = None
    damage_type: Name | None = None


class Setback(Record):
    """A failed check sends the runner to another zone."""

    text: Text = ""
    to: Positive


class Timed(Record):
    """Something that sets in at the end of a round, and lasts for the rest of the chase."""

    text: Text = ""
    after_rounds: Annotated[int, Field(ge=1, le=999), NUMBER] | None = None
    after_participants: Positive | None = about("Sets in once this many have entered the zone.", None)
    raise_dc: Positive | None = about("Added to every DC of the zone from then on.", None)
    to: Positive | None = about("From then on, whoever ends a round here lands in this zone.", None)


class Rolls(Record):
    """The dice that made the zone."""

    base_cover: Cover
    cover_d6: Positive
    type_d100: Positive | None = about("None where the zone's exits settled its type.", None)
    range_d10: Positive | None = None
    links_d4: Positive | None = None
    links_used: Positive | None = about("The nearest result that the map had room for.", None)
    complication_d4: Positive | None = None
    rarity_d100: tuple[Positive, ...] = about("One for each check: uncommon or rare.", (), max_length=MAX_CHECKS)
    overridden: tuple[Literal["cover", "type", "checks"], ...] = about(
        "The dice that gave way to a chosen place.", (), max_length=3
    )


class Unscaled(Record):
    """A number as it was written, and the speed or APL that it was written for."""

    value: Feet
    at: Positive


class Zone(Record):
    id: Annotated[int, Field(ge=1, le=MAX_ZONE_ID), NUMBER]
    name: Name
    text: Text = about("Read aloud on entering.", "")
    environment: Slug | None = about("Sets the card's look, where it is not the scene's.", None)
    emblem: Emblem | None = about("The card's picture. One is chosen by its name if left out.", None)
    locked: bool = about("No command changes it.", False)
    kept: bool = about("Its place and words outlast `reroll --unlocked`, and its numbers may still be fitted.", False)
    start: bool = False
    finish: bool = False
    hidden: bool = about("The card lies face down while nobody is in the zone.", False)
    type: ZoneType = "standard"
    cover: Cover = "default"
    range: Feet = about("In feet. The base range if left out, or five times that for a Dead Sprint.", 0)
    points: Annotated[int, Field(ge=1, le=MAX_POINTS), NUMBER] | None = about(
        "Pathfinder 2e and fifth edition: what the party must earn here. The book's if left out.", None
    )
    checks: tuple[Check, ...] = about("The ways out.", min_length=1, max_length=MAX_CHECKS)
    side_routes: Annotated[tuple[Positive, ...], COMMA_LIST] = about(
        "Zones that a runner may enter instead, after passing any check here.", (), max_length=MAX_SIDE_ROUTES
    )
    fly_or_burrow: bool = about("This side route is only for those who can fly or burrow.", False)
    complication: Complication | None = None
    moving: Text = about("Why the links that have 'then' move.", "")
    setback: Setback | None = None
    timed: Timed | None = None
    range_was: Unscaled | None = about("Kept where rescaling had to round, so that going back is exact.", None)
    trap_cr_was: Unscaled | None = about("Likewise, where the trap's CR reached the end of the table.", None)
    rolls: Rolls | None = None

    @field_validator("complication")
    @classmethod
    def _none_is_none(cls, complication: Complication | None) -> Complication | None:
        return None if complication and complication.kind == "none" else complication

    @property
    def is_sprint(self) -> bool:
        return self.type == "dead-sprint"

    @property
    def is_free(self) -> bool:
        """Whether it goes when the whole chase is rolled again."""
        return not (self.locked or self.kept or self.fly_or_burrow)

    @property
    def moves(self) -> bool:
        return any(check.then for check in self.checks)

    @property
    def trap(self) -> Complication | None:
        return self.complication if self.complication and self.complication.kind == "trap" else None

    @property
    def shelter(self) -> str:
        """The cover that it gives. A Dead Sprint's own is only the base for the next roll."""
        return COVERS[0] if self.is_sprint else self.cover

    @property
    def exits(self) -> list[int]:
        """Every zone that a runner can go on to from here, in any round."""
        ways = [to for check in self.checks for to in (check.to, *check.then)]
        ways += [*self.side_routes, self.timed.to if self.timed else None]
        return list(dict.fromkeys(filter(None, ways)))


class Fitting(Record):
    difficulty: Annotated[Literal["easy", "normal", "hard"], one_of(["easy", "normal", "hard"])]
    catch: Count = about("The catch chance that was asked for, in percent.")
    reached: Count | None = about("Where an edit's fitting missed that, the nearest that it came.", None)
    notes: tuple[Text, ...] = about("The targets that were not met, and why.", (), max_length=10)


class ZoneScene(Stamped):
    also_spelled: ClassVar[dict[str, str]] = {"level": "apl"}

    kind: Annotated[Literal["zones"], one_of(["zones"])] = "zones"
    game: GameName | None = about("pf1 if left out.", None)
    environment: Name = about("One name, or several with commas between.", "city")
    apl: Apl = about("Average Party Level.")
    speed: AverageSpeed = about(
        "Average speed, which gives the pace and the base range. The cast's if left out, or else 30.", DEFAULT_SPEED
    )
    head_start: HeadStart = about("Turns that the quarry takes before the pursuers move.", DEFAULT_HEAD_START)
    fleeing: Annotated[Side, one_of(["party", "foes"])] = "foes"
    lead: Lead | None = about("How many zones along its route the quarry begins.", None)
    edge: Annotated[int, Field(ge=-MAX_EDGE, le=MAX_EDGE), NUMBER] | None = about(
        "Added to every zone check of the foes.", None
    )
    tactics: bool = about("The party has tactics, the foes have tricks, and flight is limited.", False)
    clock: Annotated[int, Field(ge=1, le=MAX_CLOCK), NUMBER] | None = about(
        "Pathfinder 2e and fifth edition: the rounds that the party has, in place of another side.", None
    )
    escape_lead: Lead | None = about(
        "Pathfinder 2e: a fleeing party is away once it leads by this many steps as a round ends.", None
    )
    given: Annotated[tuple[Annotated[str, one_of(OPENINGS)], ...], COMMA_LIST] = about(
        "Those of lead and head_start that the GM set, which fitting leaves alone.", (), max_length=2
    )
    threat: Threat | None = about("What the party runs from, in place of foes.", None)
    story: Story | None = None
    fitting: Fitting | None = None
    zones: tuple[Zone, ...] = about("The first Start Zone listed is the quarry's.", max_length=MAX_ZONES)
    cast: Cast | None = None

    @field_validator("zones")
    @classmethod
    def _fill_ranges(cls, zones: tuple[Zone, ...], info: ValidationInfo) -> Any:
        speed = info.data.get("speed", DEFAULT_SPEED)
        sprint = long_way_range(speed)
        return tuple(zone if zone.range else zone.but(range=sprint if zone.is_sprint else speed) for zone in zones)

    @property
    def by_id(self) -> dict[int, Zone]:
        return {zone.id: zone for zone in self.zones}

    @property
    def counts_book_flights(self) -> bool:
        """Whether fliers skip zones by the book's Dead Sprint. Format 1 left that to the GM, outside the odds."""
        return self.format > 1 and not self.tactics

    @property
    def has_foe_card(self) -> bool:
        """Whether the kit has a card for a typical foe, and every foe's numbers for a fight."""
        return self.format > 1 or self.tactics

    @property
    def pursuers_hunt(self) -> bool:
        """Whether the odds have them make for the quarry. In format 1 they only make for the finish."""
        return self.format > 1 or self.tactics

    def environment_of(self, zone: Zone) -> str:
        return zone.environment or slug(self.environment.split(",")[0])


class Deck(Stamped):
    """With no `apl`, base DCs count from 0. With no `speed`, ranges count in base ranges."""

    always_saved = ("seed", "apl", "speed")

    kind: Literal["deck"] = "deck"
    game: GameName | None = None
    environment: str
    apl: int | None = None
    speed: int | None = None
    difficulty: str | None = None
    cover_d6: dict[str, str]
    zones: tuple[Zone, ...]
