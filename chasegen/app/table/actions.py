"""What the GM does at the table, and what a game in progress must answer."""

from __future__ import annotations

from abc import ABC, abstractmethod
from copy import copy
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from chasegen.core.dice import D20, Dice
from chasegen.core.errors import UserError, mistake
from chasegen.core.record import NUMBER, Count, Name, Record
from chasegen.core.words import listed
from chasegen.model.zones import ZoneScene

_Face = Annotated[int, Field(ge=1, le=D20), NUMBER]
# Games played on from where things stand, for the chance of a catch.
GAMES_PLAYED_ON = 500


class TableAction(Record):
    """With no die given, the app rolls, and a die that is given alone is the one that counts. `zone` 0 is out.

    One that `is_from_format_1` is replayed as it was played: the app rolled any second die, disabling a trap took no
    bonus, and a quarry that failed to slip a catch could still move.
    """

    kind: Literal["option", "pass", "auto", "move", "points", "remove", "end-round"]
    who: Count = 0
    option: Name | None = None
    helper: Count | None = None
    d20: _Face | None = None
    second_d20: _Face | None = None
    bonus: Annotated[int, Field(ge=-50, le=50), NUMBER] = 0
    zone: Annotated[int, Field(ge=0), NUMBER] = 0
    is_from_format_1: bool = False

    @property
    def has_one_die(self) -> bool:
        return bool(self.d20) and not (self.second_d20 or self.is_from_format_1)


@dataclass(frozen=True)
class Option:
    """One that is not rolled has no `dc`."""

    key: str
    label: str
    detail: str = ""
    bonus: int | None = None
    dc: int | None = None
    chance: float | None = None
    is_special: bool = False
    takes_two_dice: bool = False


@dataclass(frozen=True)
class Token:
    """`notes` are for everyone to see, and `hidden_notes` and `secrets` for the GM: the first on the board."""

    number: int
    name: str
    side: str
    zone: int | None
    notes: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    may_act: bool = False
    hidden_notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Line:
    """What happened, for the GM; and for the players, if they may know."""

    round: int
    text: str
    public: str


@dataclass(frozen=True)
class Ending:
    text: str
    is_caught: bool
    xp: str


class Table(ABC):
    """Never changed: each action gives a new one, so undoing is going back to the last."""

    scene: ZoneScene
    lines: tuple[Line, ...] = ()
    ending: Ending | None = None

    def after(self, action: TableAction, dice: Dice) -> Table:
        if self.ending:
            raise mistake("The chase is over.", "Undo, or start again.")
        table = copy(self)
        if action.kind == "pass":
            table._say("The GM grants a pass.")
        table._take(action, dice)
        return table

    @property
    @abstractmethod
    def round(self) -> int: ...

    @abstractmethod
    def tokens(self) -> list[Token]: ...

    @abstractmethod
    def options(self, who: int) -> list[Option]: ...

    @abstractmethod
    def zone_notes(self) -> dict[int, list[str]]:
        """What everyone may see has changed in each zone."""

    @abstractmethod
    def catch_chance(self) -> float: ...

    @abstractmethod
    def _take(self, action: TableAction, dice: Dice) -> None: ...

    def helpers(self, who: int) -> list[Token]:
        return []

    def between(self, one: int, other: int) -> str | None:
        """Range and cover, in a game that has them."""
        return None

    def _say(self, text: str, public: str | None = None) -> None:
        self.lines = (*self.lines, Line(self.round, text, text if public is None else public))

    def _zone_names(self, for_players: bool) -> dict[int | None, str]:
        names: dict[int | None, str] = {None: "out of the chase"}
        for zone in self.scene.zones:
            names[zone.id] = f"zone {zone.id}" if for_players and zone.hidden else f"zone {zone.id} ({zone.name})"
        return names


def dice_told(*faces: int) -> str:
    return f" (d20: {listed(faces)})" if faces else ""


def not_now() -> UserError:
    return mistake("That cannot be done now.", "Choose from what is shown.")
