"""A Pathfinder 1e chase as it is stored: what was chosen, and nothing that printing can work out."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator

from chasegen.core.errors import KeyPath, mistake
from chasegen.core.record import COMMA_LIST, NUMBER, Bonus, Count, Feet, Positive, Record, Text, about, one_of
from chasegen.core.words import squash
from chasegen.files.built_in import built_in_data
from chasegen.games.approaches import offer_names
from chasegen.games.game import DEFAULT_SPEED, TOP_LEVEL
from chasegen.games.pf1.checks import rule_for
from chasegen.games.pf1.rules import final_dc, movement_modifier, sprint_dc
from chasegen.packs.map_rules import (
    COVERS,
    DEFAULT_HEAD_START,
    MAP_RULES,
    MAX_HEAD_START,
    MAX_SPEED,
    MAX_ZONES,
    SPEED_STEP,
    long_way_range,
    round_speed,
)
from chasegen.zonemap.scene import Check, CheckName, Complication, Link, MapScene, Showdown, Timed, Zone

MAX_EDGE, MAX_RISE = 30, 60
_MOST_PREPARATIONS, _MOST_CHECKS, _MOST_SPURS = 5, 4, 6
_VARIANTS = ("hunting", "book-flights", "foe-card", "held-slips")
_FOR_TEAMS = "It is not for Pathfinder 1e. Remove it, or add 'game: pf2' or 'game: 5e'."
SHOWDOWN_RULES = built_in_data("runners/showdown.yaml")
_USUAL = SHOWDOWN_RULES["numbers"]

_Step = Annotated[int, Field(ge=0, le=20), NUMBER]
Apl = Annotated[int, Field(ge=1, le=TOP_LEVEL), NUMBER]
_LaterExit = Annotated[
    int,
    Field(ge=0),
    NUMBER,
    BeforeValidator(lambda v: 0 if squash(v) == "closed" else v, json_schema_input_type=int | str),
]


class Fall(Record):
    feet: Feet = about("How far a climber falls.", MAP_RULES["fall_feet"])
    to: Positive | None = about("The zone where they land, if not this one.", None)


class RunnerCheck(Check):
    dc_key = "base_dc"

    check: Annotated[CheckName, Field(json_schema_extra=offer_names)]
    base_dc: Bonus | None = about("Before pace. A Dead Sprint has none.", None)
    book_dc: Bonus | None = about("The base DC before fitting.", None)
    then: Annotated[tuple[_LaterExit, ...], COMMA_LIST] = about(
        "A moving link: where it leads in round 2, 3 and so on before it repeats. 0 or 'closed' is nowhere.",
        (),
        max_length=5,
    )
    mount: bool = about("For Ride: the zone supplies the mount.", False)
    domestic: bool = about("For Handle Animal: the animal is domestic, so anyone may try.", False)
    fall: Fall | None = about("For Climb in a Complex Zone.", None)

    @property
    def exits(self) -> tuple[int | None, ...]:
        return (self.to, *self.then)

    def leads_to(self, round_number: int) -> int | None:
        """The zone that it leads to in this round, 0 while it is closed, and None out of a Finish Zone."""
        return self.exits[(round_number - 1) % len(self.exits)]

    def redirected(self, gone: int, to: int | None) -> RunnerCheck:
        first, *then = (to if each == gone else each for each in self.exits)
        fall = self.fall.but(to=None) if self.fall and self.fall.to == gone else self.fall
        return self.but(to=first, then=then if to else (), fall=fall)


class RunnerComplication(Complication):
    """What every failed check costs. A trap has reflex_dc or attack."""

    cr: Apl | None = None
    perception_dc: Count | None = None
    disable_dc: Count | None = None
    reflex_dc: Count | None = None
    attack: Bonus | None = None


class Setback(Record):
    """A failed check sends the runner to another zone."""

    text: Text = ""
    to: Positive


class RunnerTimed(Timed):
    after_participants: Positive | None = about("Sets in once this many have entered the zone.", None)
    to: Positive | None = about("From then on, whoever ends a round here lands in this zone.", None)


class Unscaled(Record):
    """A number as it was written, and the speed or APL that it was written for."""

    value: Feet
    at: Positive


class RunnerZone(Zone):
    not_here: ClassVar[dict[str, str]] = {"points": _FOR_TEAMS}
    most_checks = _MOST_CHECKS

    range: Feet = about("In feet. The base range if left out, or five times that for a Dead Sprint.", 0)
    checks: tuple[RunnerCheck, ...] = about("The ways out.", min_length=1, max_length=_MOST_CHECKS)
    fly_or_burrow: bool = about("This side route is only for those who can fly or burrow.", False)
    complication: RunnerComplication | None = None
    moving: Text = about("Why the links that have 'then' move.", "")
    setback: Setback | None = None
    timed: RunnerTimed | None = None
    range_was: Unscaled | None = about("Kept where rescaling had to round, so that going back is exact.", None)
    trap_cr_was: Unscaled | None = about("Likewise, where the trap's CR reached the end of the table.", None)

    @property
    def is_for_all(self) -> bool:
        return not self.fly_or_burrow

    @property
    def moves(self) -> bool:
        return any(check.then for check in self.checks)

    @property
    def trap(self) -> RunnerComplication | None:
        return self.complication if self.complication and self.complication.kind == "trap" else None

    @property
    def shelter(self) -> str:
        """The cover that it gives. A Dead Sprint's own is only the base for the next roll."""
        return COVERS[0] if self.is_sprint else self.cover

    @property
    def exits(self) -> list[int]:
        swept_to = [self.timed.to] if self.timed and self.timed.to else []
        return list(dict.fromkeys([*super().exits, *swept_to]))

    @property
    def linked_twist(self) -> str:
        twists = {"moving": self.moves, "setback": self.setback, "collapse": self.timed and self.timed.to}
        return next((kind for kind, is_there in twists.items() if is_there), "")

    @property
    def own_words(self) -> dict[KeyPath, str]:
        setback: dict[KeyPath, str] = {("setback", "text"): self.setback.text} if self.setback else {}
        return {**super().own_words, ("moving",): self.moving, **setback}

    def printed_dc(self, check: RunnerCheck, speed: int) -> int:
        return sprint_dc(self.range, speed) if self.is_sprint else final_dc(check.base_dc or 0, speed)

    def manner_of(self, check: RunnerCheck) -> str | None:
        """In a chase with a showdown. A Dead Sprint's check has no manner, and nor have the last card's."""
        return None if self.is_sprint or self.finish else check.manner or "steady"

    def fall_from(self, check: RunnerCheck) -> Fall | None:
        """The fall that a bad failure brings. Outside a Complex Zone it costs only the attempt."""
        return check.fall or Fall() if self.type == "complex" and rule_for(check.check).falls else None

    def links(self) -> Iterator[Link]:
        yield from super().links()
        yield from (((key, "to"), part.to) for key, part in (("setback", self.setback), ("timed", self.timed)) if part)
        for index, check in enumerate(self.checks):
            yield ("checks", index, "fall"), check.fall.to if check.fall else None
            yield from ((("checks", index, "then"), to) for to in check.then)

    def tags(self) -> list[str]:
        tags = {f"{self.range} ft.": self.is_sprint, "moves": self.moves, "fliers": self.fly_or_burrow}
        return super().tags() + [tag for tag, is_so in tags.items() if is_so]

    def in_place_of(self, old: RunnerZone, twist_text: str) -> Zone:
        ways = list(dict.fromkeys((check.to, check.then) for check in old.checks))
        words = defaultdict(str, {old.linked_twist: twist_text})
        return (
            super()
            .in_place_of(old, twist_text)
            .but(
                checks=[check.but(to=to, then=then) for check, (to, then) in zip(self.checks, ways * 2, strict=False)],
                moving=words["moving"],
                setback=old.setback and old.setback.but(text=words["setback"]),
                timed=old.timed.but(text=words["collapse"]) if old.timed and old.timed.to else None,
            )
        )

    def without_ties_to(self, gone: int, before: Sequence[int], onward: int | None) -> Zone:
        setback, timed = self.setback, self.timed
        if setback and setback.to == gone:
            setback = next((setback.but(to=to) for to in before if to != self.id), None)
        if timed and timed.to == gone:
            timed = timed.but(to=onward) if onward else None
        if self.locked and ((self.setback and not setback) or (self.timed and not timed)):
            raise mistake(
                f"Zone {self.id} is locked, and sends runners to zone {gone}.", f"Unlock zone {self.id} first."
            )
        return self.but(setback=setback, timed=timed, moving=self.moving if self.moves else "")


class RunnerShowdown(Showdown):
    saved_last = ("way_out", "lines", "close_calls")

    raise_dc: Annotated[int, Field(ge=0, le=MAX_RISE), NUMBER] = about(
        "Added to the last card's DCs, to seize the quarry or to get out. Fitting sets this.", _USUAL["raise_dc"]
    )
    preparations: Annotated[int, Field(ge=0, le=_MOST_PREPARATIONS), NUMBER] = about(
        "How many times the party may cut the quarry off, or clear its own way.", _USUAL["preparations"]
    )
    prepared: _Step = about("What each of those takes off that DC.", _USUAL["prepared"])
    close_call: _Step = about("What a close call takes off it, or adds if the party flees.", _USUAL["close_call"])
    stumble: _Step = about("Taken off the next check of someone who stumbles.", _USUAL["stumble"])
    spurs: Annotated[int, Field(ge=0, le=_MOST_SPURS), NUMBER] = about("How often each horse may be spurred.", 0)
    blown: _Step = about("Taken off every check of a rider who has no spurs left.", 0)

    def eased_by(self, prepared: Any, close_calls: Any, party_flees: bool) -> Any:
        """What so many ticked boxes of each kind take off that DC. They may be numbers or arrays."""
        return self.prepared * prepared + (-self.close_call if party_flees else self.close_call) * close_calls


class RunnerScene(MapScene):
    also_spelled: ClassVar[dict[str, str]] = {"level": "apl"}
    not_here: ClassVar[dict[str, str]] = dict.fromkeys(("clock", "escape_lead", "rivals"), _FOR_TEAMS)

    game: Annotated[Literal["pf1"], one_of(["pf1"])] | None = None
    apl: Apl = about("Average Party Level.")
    speed: Annotated[int, Field(ge=SPEED_STEP, le=MAX_SPEED), NUMBER, AfterValidator(round_speed)] = about(
        "Average speed, which gives the pace and the base range. The cast's if left out, or else 30.", DEFAULT_SPEED
    )
    head_start: Annotated[int, Field(ge=0, le=MAX_HEAD_START), NUMBER] = about(
        "Turns that the quarry takes before the pursuers move.", DEFAULT_HEAD_START
    )
    edge: Annotated[int, Field(ge=-MAX_EDGE, le=MAX_EDGE), NUMBER] | None = about(
        "Added to every zone check of the foes.", None
    )
    tactics: bool = about(
        "The foes have tricks, and flight is limited. With no showdown, the party has tactics.", False
    )
    without: Annotated[tuple[Annotated[str, one_of(_VARIANTS)], ...], COMMA_LIST] = about(
        "Rules that this chase does without, of hunting, book-flights, foe-card and held-slips.", (), max_length=4
    )
    showdown: RunnerShowdown | None = about("With it come close calls and each check's manner, as house rules.", None)
    zones: tuple[RunnerZone, ...] = about("The first Start Zone listed is the quarry's.", max_length=MAX_ZONES)

    @field_validator("zones")
    @classmethod
    def _fill_ranges(cls, zones: tuple[RunnerZone, ...], info: ValidationInfo) -> Any:
        speed = info.data.get("speed", DEFAULT_SPEED)
        sprint = long_way_range(speed)
        return tuple(zone if zone.range else zone.but(range=sprint if zone.is_sprint else speed) for zone in zones)

    @property
    def by_id(self) -> dict[int, RunnerZone]:
        return {zone.id: zone for zone in self.zones}

    @property
    def level(self) -> int:
        return self.apl

    @property
    def clock(self) -> None:
        return None

    @property
    def pace(self) -> int:
        return movement_modifier(self.speed)

    @property
    def has_sprints(self) -> bool:
        """Whether anyone may run a Dead Sprint. With no showdown, the Long Way Round is one."""
        return not self.showdown or any(zone.is_sprint for zone in self.zones)

    @property
    def has_closed_zones(self) -> bool:
        return any(zone.shelter == COVERS[-1] for zone in self.zones)

    @property
    def has_tactics(self) -> bool:
        """Whether the party has a card of tactics. A showdown's rules take their place."""
        return self.tactics and not self.showdown

    @property
    def lead_is_behind(self) -> bool:
        """Whether the party begins on the first card, and its lead is how far behind that the pursuers begin."""
        return bool(self.showdown) and self.fleeing == "party" and not self.threat

    @property
    def counts_book_flights(self) -> bool:
        """Whether fliers skip zones by the book's Dead Sprint. With tactics they leap instead."""
        return not (self.tactics or self.showdown) and "book-flights" not in self.without

    @property
    def has_foe_card(self) -> bool:
        """Whether the kit has a card for a typical foe, and every foe's numbers for a fight."""
        return "foe-card" not in self.without

    @property
    def pursuers_hunt(self) -> bool:
        """Whether the odds have them make for the quarry, and not only for the finish."""
        return "hunting" not in self.without

    def dc_of(self, zone: RunnerZone, check: RunnerCheck) -> int:
        return zone.printed_dc(check, self.speed)

    def route_of_a_lead(self, start: int) -> Iterator[int]:
        """The zones from this one to a Finish Zone, by each one's first check."""
        zones, here = self.by_id, start
        while here:
            yield here
            here = zones[here].checks[0].to or 0

    def room_for_a_lead(self) -> tuple[int, str]:
        start = next(zone.id for zone in self.zones if zone.start)
        too_far = "the fleeing side would begin beyond the Finish Zone"
        if self.lead_is_behind:
            too_far = "the pursuers would begin further behind than the chase is long"
        return len(list(self.route_of_a_lead(start))) - 1, too_far
