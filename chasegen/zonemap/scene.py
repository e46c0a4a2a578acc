"""What a chase through zones stores in every game. Each kind adds its own numbers."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from chasegen.core.errors import KeyPath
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
from chasegen.core.words import slug
from chasegen.engine.scenes import Stamped
from chasegen.engine.stories import Story
from chasegen.files.emblems import Emblem
from chasegen.games.cast import Cast, Side
from chasegen.games.game import MAX_PLAYERS
from chasegen.packs.environment import Lines, Temptation
from chasegen.packs.map_rules import MAX_ZONES, Cover, ZoneType
from chasegen.packs.rides import RideName
from chasegen.packs.taste import Played, Taste, Tone
from chasegen.packs.threats import Threat

MAX_CHECKS = 6
MAX_SIDE_ROUTES = 4
# As many as the largest deck has cards.
MAX_ZONE_ID = 1000
MAX_CLOCK = 999
MAX_SHOWDOWN_ROUNDS = 6
MAX_AVOIDED = 5000

Lead = Annotated[int, Field(ge=0, le=MAX_ZONES), NUMBER]
MANNERS = ("steady", "bold", "helping")
Manner = Annotated[Literal["steady", "bold", "helping"], one_of(MANNERS)]
Link = tuple[KeyPath, int | None]
_C = TypeVar("_C", bound="Check")
_Z = TypeVar("_Z", bound="Zone")


def _check_name(name: object, info: ValidationInfo) -> object:
    return info.context["game"].spell_check(name) if info.context else name


CheckName = Annotated[str, BeforeValidator(_check_name)]


class Check(Record):
    saved_last = ("manner", "to", "then", "text", "mount", "domestic", "terrain", "fall")
    # The key that holds its DC.
    dc_key: ClassVar[str]

    check: CheckName
    to: Positive | None = about("The zone that it leads to. A Finish Zone's checks have none.", None)
    text: Text = about("What the runner does.", "")
    manner: Manner | None = about("Steady, bold or helping, in a chase with a showdown. Steady if left out.", None)

    @property
    def exits(self) -> tuple[int | None, ...]:
        """Where it leads in each round, before that repeats."""
        return (self.to,)

    @property
    def stored_dc(self) -> int | None:
        dc: int | None = getattr(self, self.dc_key)
        return dc

    def with_dc(self: _C, dc: object) -> _C:
        return self.but(**{self.dc_key: dc})

    def redirected(self: _C, gone: int, to: int | None) -> _C:
        return self.but(to=to) if self.to == gone else self


class Complication(Record):
    """What every failed check costs."""

    saved_last = ("damage", "damage_type")

    kind: Annotated[Literal["none", "delay", "trap"], one_of(["none", "delay", "trap"])]
    text: Text = about("The cause of a delay.", "")
    name: Name | None = about("The trap's name.", None)
    damage: Roll | None = None
    damage_type: Name | None = None


class Timed(Record):
    """Something that sets in at the end of a round, and lasts for the rest of the chase."""

    saved_last = ("raise_dc", "to")

    text: Text = ""
    after_rounds: Positive | None = None
    raise_dc: Positive | None = about("Added to every DC of the zone from then on.", None)


class Rolls(Record):
    """The dice that made the zone."""

    base_cover: Cover
    cover_d6: Positive
    rolled_cover: Cover | None = about("What that die gave, where the place has another cover.", None)
    type_d100: Positive | None = about("None where the zone's exits settled its type.", None)
    range_d10: Positive | None = None
    links_d4: Positive | None = None
    links_used: Positive | None = about("The nearest result that the map had room for.", None)
    complication_d4: Positive | None = None
    rarity_d100: tuple[Positive, ...] = about("One for each check: uncommon or rare.", (), max_length=MAX_CHECKS)
    overridden: tuple[Literal["cover", "type", "checks"], ...] = about(
        "The dice that gave way to the place.", (), max_length=3
    )


class Zone(Record):
    saved_last = (
        *("checks", "side_routes", "fly_or_burrow", "complication", "moving", "setback", "timed", "temptation"),
        *("range_was", "trap_cr_was", "rolls"),
    )

    most_checks: ClassVar[int] = MAX_CHECKS

    id: Annotated[int, Field(ge=1, le=MAX_ZONE_ID), NUMBER]
    name: Name
    lead_in: Text = about("Read before the text: how the chase gets here.", "", max_length=200)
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
    checks: tuple[Check, ...] = about("The ways out.", min_length=1, max_length=MAX_CHECKS)
    side_routes: Annotated[tuple[Positive, ...], COMMA_LIST] = about(
        "Zones that a runner may enter instead, after passing any check here.", (), max_length=MAX_SIDE_ROUTES
    )
    complication: Complication | None = None
    timed: Timed | None = None
    temptation: Temptation | None = None
    rolls: Rolls | None = None

    @field_validator("complication")
    @classmethod
    def _none_is_none(cls, complication: Complication | None) -> Complication | None:
        return None if complication and complication.kind == "none" else complication

    @property
    def is_sprint(self) -> bool:
        return self.type == "dead-sprint"

    @property
    def is_for_all(self) -> bool:
        """Whether anyone may come this way, and not only those with some power."""
        return True

    @property
    def is_free(self) -> bool:
        """Whether it goes when the whole chase is rolled again."""
        return self.is_for_all and not (self.locked or self.kept)

    @property
    def is_written(self) -> bool:
        """Whether it came from a GM's notes, and not from the dice."""
        return self.kept and not self.rolls

    @property
    def exits(self) -> list[int]:
        """Every zone that a runner can go on to from here, in any round."""
        return self.open_exits

    @property
    def open_exits(self) -> list[int]:
        """The exits that the players may know of: those of its checks and side routes."""
        ways = [*(to for check in self.checks for to in check.exits), *self.side_routes]
        return list(dict.fromkeys(filter(None, ways)))

    @property
    def linked_twist(self) -> str:
        """The kind of twist, if any, that is part of the map, and so outlasts a new roll."""
        return ""

    @property
    def own_words(self) -> dict[KeyPath, str]:
        """The GM's words on its card, by their place in the zone."""
        checks: dict[KeyPath, str] = {("checks", index, "text"): check.text for index, check in enumerate(self.checks)}
        parts = {"complication": self.complication, "timed": self.timed, "temptation": self.temptation}
        return {("text",): self.text, **checks, **{(key, "text"): part.text for key, part in parts.items() if part}}

    def links(self) -> Iterator[Link]:
        """Every zone that it names, for any reason, with the path to where it does."""
        yield from ((("checks", index, "to"), check.to) for index, check in enumerate(self.checks))
        yield from ((("side_routes",), to) for to in self.side_routes)

    def tags(self) -> list[str]:
        """What the players' map says of it, beside where it leads."""
        return [
            tag for tag, is_so in {"START": self.start, "FINISH": self.finish, "hidden": self.hidden}.items() if is_so
        ]

    def in_place_of(self, old: Any, twist_text: str) -> Zone:
        """This newly rolled zone, with the old one's links and marks."""
        return self.but(**{key: getattr(old, key) for key in ("hidden", "locked", "side_routes", "temptation")})

    def without_ties_to(self, gone: int, before: Sequence[int], onward: int | None) -> Zone:
        """The zone, with any set-back or event that led to the one that is gone sent `before` it or `onward`."""
        return self


class Fitting(Record):
    difficulty: Annotated[Literal["easy", "normal", "hard"], one_of(["easy", "normal", "hard"])]
    catch: Count = about("The catch chance that was asked for, in percent.")
    reached: Count | None = about("Where an edit's fitting missed that, the nearest that it came.", None)
    notes: tuple[Text, ...] = about("The targets that were not met, and why.", (), max_length=10)


class Showdown(Record):
    """The last card, as the climax. Each kind adds its own numbers. In any text, $who is the foe's name."""

    rounds: Annotated[int, Field(ge=1, le=MAX_SHOWDOWN_ROUNDS), NUMBER] = about(
        "How long a quarry takes to get away from the last card, or a pursuer to arrive there.", 3
    )
    way_out: Name | None = about("How the quarry means to get away.", None)
    lines: Lines = about("One is read in each of the last rounds.", ())
    goal: Text = about("Read after the last card's text: what lies beyond.", "", max_length=200)
    close_calls: Lines = about("What the side that is caught gives up to get free. It may do so once for each.", ())


class Foe(Record):
    """Who the other side is. A foe in the cast has its own name, speed, AC and hit points, which come first."""

    name: Name
    emblem: Emblem | None = about("Its pawn's picture.", None)
    about: Name | None = None
    speed: Annotated[int, Field(ge=5, le=1000), NUMBER] | None = None
    ac: Bonus | None = None
    hit_points: Annotated[int, Field(ge=1, le=9999), NUMBER] | None = None
    save: Bonus | None = None
    attack: Name | None = None
    to_hit: Bonus | None = None
    damage: Roll | None = None


class MapScene(Stamped):
    saved_last = (
        *("players", "fleeing", "lead", "edge", "tactics", "clock", "escape_lead", "without", "given"),
        *("threat", "story", "foe", "rivals", "showdown", "riding", "fitting", "zones", "cast", "avoids"),
        *("game_tables", "origin"),
    )

    kind: Annotated[Literal["zones"], one_of(["zones"])] = "zones"
    game: str | None = None
    environment: Name = about("One name, or several with commas between.", "city")
    ride: RideName | None = about("What the party rides. It is on foot if this is left out.", None)
    tone: Tone | None = about("With serious, nothing that is rolled for it has a joke.", None)
    avoids: tuple[Text, ...] = about("Places and temptations that a reroll passes over.", (), max_length=MAX_AVOIDED)
    players: Annotated[int, Field(ge=1, le=MAX_PLAYERS), NUMBER] | None = about(
        "How many typical characters stand in, where the cast has no party.", None
    )
    fleeing: Annotated[Side, one_of(["party", "foes"])] = "foes"
    lead: Lead | None = about("How many zones along its route the fleeing side begins.", None)
    given: Annotated[tuple[Annotated[str, one_of(["lead", "head_start"])], ...], COMMA_LIST] = about(
        "Those of lead and head_start that the GM set, which fitting leaves alone.", (), max_length=2
    )
    threat: Threat | None = about("What the party runs from, in place of foes.", None)
    story: Story | None = None
    foe: Foe | None = None
    showdown: Showdown | None = about("With it come close calls and each check's manner. All are house rules.", None)
    fitting: Fitting | None = None
    cast: Cast | None = None

    if TYPE_CHECKING:
        # Each kind has these, as keys or as properties.
        @property
        def zones(self) -> tuple[Zone, ...]: ...
        @property
        def level(self) -> int: ...
        @property
        def clock(self) -> int | None: ...

    @property
    def by_id(self) -> Mapping[int, Zone]:
        return {zone.id: zone for zone in self.zones}

    @property
    def sides(self) -> Cast:
        """The cast, which is empty where the scene has none."""
        return self.cast or Cast()

    @property
    def is_race(self) -> bool:
        """Whether the other side is a rival team, which runs the same cards."""
        return False

    @property
    def has_goal(self) -> bool:
        """Whether the party runs to something, such as safety, and nobody is giving anyone the slip."""
        return self.is_race or bool(self.clock or self.threat)

    @property
    def taste(self) -> Taste:
        return Taste(self.level, self.tone, Played(frozenset(self.avoids)), bool(self.threat))

    @property
    def pace(self) -> int:
        """What is added to a check's stored DC, to give the printed one."""
        return 0

    @abstractmethod
    def dc_of(self, zone: Any, check: Any) -> int:
        """The DC as it is printed."""

    @abstractmethod
    def room_for_a_lead(self) -> tuple[int, str]:
        """The longest lead that the map has room for, and what a longer one would mean."""

    def as_read(self, zone: _Z) -> _Z:
        """The zone with all that is read aloud there: how the chase gets there, and on the last card its goal."""
        goal = self.showdown.goal if self.showdown and zone.finish else ""
        return zone.model_copy(update={"text": " ".join(filter(None, [zone.lead_in, zone.text, goal]))})

    def environment_of(self, zone: Zone) -> str:
        return zone.environment or slug(self.environment.split(",")[0])


AnyMap = TypeVar("AnyMap", bound=MapScene)


def shifted_dc(dc: int, by: int) -> int:
    """The DC moved by this much, but never to below 1."""
    return max(dc + by, min(dc, 1))
