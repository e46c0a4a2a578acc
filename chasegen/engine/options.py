"""What a user may ask of a saved chase, and the kinds of value that options of every kind share."""

from __future__ import annotations

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from chasegen.core.record import NUMBER, Name, Positive, Record, one_of
from chasegen.core.words import shown
from chasegen.games.game import TOP_LEVEL
from chasegen.packs.map_rules import MAX_SPEED, SPEED_STEP, round_speed

DIFFICULTIES = ("book", "easy", "normal", "hard")
USUAL_DIFFICULTY = "normal"
_MOST_NAMES = 4000


def between(low: int, high: int) -> AfterValidator:
    def check(number: int) -> int:
        if not low <= number <= high:
            raise ValueError(f"it cannot be {shown(number)}. It must be from {low} to {high:,}.")
        return number

    return AfterValidator(check)


def with_commas(value: object) -> object:
    return ",".join(map(str, value)) if isinstance(value, list | tuple) else value


Names = Annotated[str, Field(max_length=_MOST_NAMES), BeforeValidator(with_commas)]
Level = Annotated[int, NUMBER, between(1, TOP_LEVEL)]
AverageSpeed = Annotated[int, NUMBER, between(SPEED_STEP, MAX_SPEED), AfterValidator(round_speed)]


class Rescaling(Record):
    level: Level | None = None
    speed: AverageSpeed | None = None


class NewZone(Record):
    """Where a zone is added: next in line after `base`, as a side route from there, or as a start before it."""

    base: Positive | None = None
    to: Positive | None = None
    skip: bool = False
    start: bool = False
    place: Name | None = None


class Refitting(Record):
    level: Level | None = None
    party: tuple[str, ...] = ()
    foes: tuple[str, ...] = ()
    difficulty: Annotated[str, one_of(DIFFICULTIES[1:])] | None = None
    catch: Annotated[int, NUMBER, between(0, 100)] | None = None


class Simulation(Record):
    games: Annotated[int, NUMBER, between(1, 100_000)] = 1
    plain: bool = False
    highest: bool = False
