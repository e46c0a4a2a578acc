"""The options of each procedure. None leaves the choice to the cast, or to the default.

`party`, `foes` and `tables` are only the names of what was read, for the command that rolls a scene again.
"""

from __future__ import annotations

from typing import Annotated, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from chasegen.core.errors import bad_option
from chasegen.core.record import NUMBER, Name, Positive, Record, Text, one_of
from chasegen.core.words import shown
from chasegen.generate.zone_map import MAX_ENDS
from chasegen.model.cast import GameName, Side
from chasegen.model.map_rules import MAX_APL, MAX_HEAD_START, MAX_SPEED, MAX_ZONES, MIN_ZONES, SPEED_STEP, round_speed
from chasegen.model.stories import MAX_STORY
from chasegen.model.zones import MAX_CLOCK

DIFFICULTIES = ("book", "easy", "normal", "hard")
USUAL_DIFFICULTY = "normal"
MAX_CARDS = 1000
_MOST_NAMES = 4000


def between(low: int, high: int) -> AfterValidator:
    def check(number: int) -> int:
        if not low <= number <= high:
            raise ValueError(f"it cannot be {shown(number)}. It must be from {low} to {high:,}.")
        return number

    return AfterValidator(check)


def with_commas(value: object) -> object:
    return ",".join(map(str, value)) if isinstance(value, list | tuple) else value


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


Names = Annotated[str, Field(max_length=_MOST_NAMES), BeforeValidator(with_commas)]
_Level = Annotated[int, NUMBER, between(1, MAX_APL)]
_Speed = Annotated[int, NUMBER, between(SPEED_STEP, MAX_SPEED), AfterValidator(round_speed)]
_Difficulty = Annotated[str, one_of(DIFFICULTIES)]
_Ends = Annotated[int, NUMBER, between(1, MAX_ENDS)]


class _ForAGame(Record):
    """`level` is another name for `apl`, and the one that a team chase's command has."""

    game: GameName | None = None
    level: _Level | None = None
    apl: _Level | None = None

    def with_one_level(self: _Options) -> _Options:
        if self.level and self.apl and self.level != self.apl:
            raise bad_option("$level and $apl are the same thing.", "Use one of them.", "level", "apl")
        given = self.model_dump(exclude_unset=True, exclude={"level"})
        return self.model_validate(given | {"apl": self.level} if self.level else given)


_Options = TypeVar("_Options", bound=_ForAGame)


class ZoneOptions(_ForAGame):
    speed: _Speed | None = None
    zones: Annotated[int, NUMBER, between(MIN_ZONES, MAX_ZONES)] | None = None
    length: str | None = None
    env: Names = "city"
    first: Name | None = None
    via: Annotated[tuple[Name, ...], Field(max_length=MAX_ZONES), BeforeValidator(_as_list)] = ()
    last: Name | None = None
    opening: Annotated[Text, Field(max_length=MAX_STORY)] | None = None
    party: tuple[str, ...] = ()
    foes: tuple[str, ...] = ()
    fleeing: Annotated[Side, one_of(["foes", "party"])] | None = None
    threat: Name | None = None
    clock: Annotated[int, NUMBER, between(0, MAX_CLOCK)] | None = None
    lead: Annotated[int, NUMBER, between(0, MAX_ZONES)] | None = None
    head_start: Annotated[int, NUMBER, between(0, MAX_HEAD_START)] | None = None
    difficulty: _Difficulty | None = None
    catch: Annotated[int, NUMBER, between(0, 100)] | None = None
    starts: _Ends = 1
    finishes: _Ends = 1
    forks: Annotated[int, NUMBER, between(0, MAX_ZONES)] | None = None
    hidden: bool = False
    tables: str | None = None


class DeckOptions(_ForAGame):
    env: Names = "city"
    cards: Annotated[int, NUMBER, between(1, MAX_CARDS)] = 52
    speed: _Speed | None = None
    difficulty: _Difficulty | None = None
    tables: str | None = None


class Rescaling(Record):
    apl: _Level | None = None
    speed: _Speed | None = None


class NewZone(Record):
    """Where a zone is added: next in line after `base`, as a side route from there, or as a start before it."""

    base: Positive | None = None
    to: Positive | None = None
    skip: bool = False
    start: bool = False
    place: Name | None = None


class Refitting(Record):
    apl: _Level | None = None
    party: tuple[str, ...] = ()
    foes: tuple[str, ...] = ()
    difficulty: Annotated[str, one_of(DIFFICULTIES[1:])] | None = None
    catch: Annotated[int, NUMBER, between(0, 100)] | None = None


class Simulation(Record):
    games: Annotated[int, NUMBER, between(1, 100_000)] = 1
    plain: bool = False
