"""The options of a chase on foot. None leaves the choice to the cast, or to the default.

`from_`, `party`, `foes`, `avoid` and `tables` only name what was read, for the command that rolls a scene again.
"""

from __future__ import annotations

from typing import Annotated, TypeVar

from pydantic import BeforeValidator, Field

from chasegen.core.errors import bad_option
from chasegen.core.record import NUMBER, Name, Record, Text, as_list, one_of
from chasegen.engine.options import DIFFICULTIES, AverageSpeed, Level, Names, between
from chasegen.engine.stories import MAX_STORY
from chasegen.games.cast import Side
from chasegen.games.game import MAX_PLAYERS
from chasegen.packs.map_rules import MAX_HEAD_START, MAX_ZONES, MIN_ZONES
from chasegen.packs.rides import ON_FOOT, RIDES
from chasegen.packs.taste import AS_MEANT, Tone
from chasegen.zonemap.layout import MAX_ENDS, MapShape
from chasegen.zonemap.scene import MAX_CLOCK

Difficulty = Annotated[str, one_of(DIFFICULTIES)]
_Ends = Annotated[int, NUMBER, between(1, MAX_ENDS)]


class ForAGame(Record):
    """What a chase and a deck share. `apl` is another name for `level`, and the one that a 1e command has."""

    game: Name | None = None
    level: Level | None = None
    apl: Level | None = None
    ride: Annotated[str, one_of([*RIDES, ON_FOOT]), AS_MEANT] | None = None
    env: Names | None = None
    tone: Tone | None = None

    def with_one_level(self: _Options) -> _Options:
        if self.level and self.apl and self.level != self.apl:
            raise bad_option("$level and $apl are the same thing.", "Use one of them.", "level", "apl")
        given = self.model_dump(exclude_unset=True, exclude={"apl"})
        return self.model_validate(given | {"level": self.apl} if self.apl else given)


_Options = TypeVar("_Options", bound=ForAGame)


class ZoneOptions(ForAGame):
    from_: str | None = None
    speed: AverageSpeed | None = None
    zones: Annotated[int, NUMBER, between(MIN_ZONES, MAX_ZONES)] | None = None
    length: str | None = None
    first: Name | None = None
    via: Annotated[tuple[Name, ...], Field(max_length=MAX_ZONES), BeforeValidator(as_list)] = ()
    last: Name | None = None
    opening: Annotated[Text, Field(max_length=MAX_STORY)] | None = None
    party: tuple[str, ...] = ()
    players: Annotated[int, NUMBER, between(1, MAX_PLAYERS)] | None = None
    foes: tuple[str, ...] = ()
    fleeing: Annotated[Side, one_of(["foes", "party"])] | None = None
    threat: Name | None = None
    clock: Annotated[int, NUMBER, between(0, MAX_CLOCK)] | None = None
    rivals: bool = False
    lead: Annotated[int, NUMBER, between(0, MAX_ZONES)] | None = None
    head_start: Annotated[int, NUMBER, between(0, MAX_HEAD_START)] | None = None
    difficulty: Difficulty | None = None
    catch: Annotated[int, NUMBER, between(0, 100)] | None = None
    starts: _Ends = 1
    finishes: _Ends = 1
    forks: Annotated[int, NUMBER, between(0, MAX_ZONES)] | None = None
    hidden: bool = False
    avoid: tuple[str, ...] = ()
    tables: str | None = None

    @property
    def shape(self) -> MapShape:
        return MapShape(self.starts, self.finishes, self.forks or 0)
