"""What the GM does at the table, and what a game in progress must answer."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import Annotated, ClassVar, Generic, Literal, TypeVar

import numpy as np
from pydantic import Field

from chasegen.core.data import View, view_of
from chasegen.core.dice import D20, Dice
from chasegen.core.errors import UserError, mistake
from chasegen.core.record import NUMBER, Bonus, Count, Name, Record
from chasegen.core.words import listed, signed
from chasegen.engine.luck import TurnDice
from chasegen.engine.scenes import Stamped

_Face = Annotated[int, Field(ge=1, le=D20), NUMBER]
_S = TypeVar("_S", bound=Stamped)
# A table plays a batch of one.
THE_GAME = np.array([0])
# Games played on from where things stand, for the chance of a catch.
GAMES_PLAYED_ON = 500


class TableAction(Record):
    """One thing that the GM does at the table.

    The app rolls any die that is not given, but for the second where the first `is_final`. `zone` 0 is out.
    `total` is all that a player rolled, and `skill` is their bonus in one that the card does not list.
    `save_d20` is a team character's save: for a Dash, or else against a hazard.
    """

    kind: Literal["option", "pass", "auto", "move", "points", "damage", "remove", "end-round"]
    who: Count = 0
    option: Name | None = None
    helper: Count | None = None
    d20: _Face | None = None
    second_d20: _Face | None = None
    save_d20: _Face | None = None
    bonus: Annotated[int, Field(ge=-50, le=50), NUMBER] = 0
    total: Bonus | None = None
    skill: Bonus | None = None
    zone: Annotated[int, Field(ge=0), NUMBER] = 0
    is_final: bool = False

    def die_and_extra(self, bonus: int) -> tuple[int | None, int]:
        """The d20, if it is known, and what to add beside this bonus.

        A total with no die stands for the nearest face that is neither a 1 nor a 20, since those may have rules.
        """
        if self.total is None:
            return self.d20, self.bonus
        face = self.d20 or min(max(self.total - bonus, 2), D20 - 1)
        return face, self.total - bonus - face + self.bonus

    def turn_dice(self, dice: Dice) -> TurnDice:
        """The dice that were given, and the rest from the app's."""
        d20s = [self.d20 or dice.roll(D20), self.second_d20 or dice.roll(D20), dice.roll(D20), dice.roll(D20)]
        return TurnDice._make(np.array([each]) for each in (*d20s, dice.fraction()))


@dataclass(frozen=True)
class Option:
    """Something that a character may do now. One that is not rolled has no `dc`."""

    key: str
    label: str
    detail: str = ""
    bonus: int | None = None
    dc: int | None = None
    chance: float | None = None
    is_special: bool = False
    takes_two_dice: bool = False
    manner: str | None = None
    # The save that may follow it, in words.
    save: str = ""
    # Whether the GM gives the bonus or the total, since the card lists neither.
    is_own_skill: bool = False
    # In a game with ratings, the roll's, once every step is counted.
    rating: str = ""
    # Where this is another option with a spur, that one's key.
    spur_of: str = ""
    # What a success does just now, beside earning points.
    also: str = ""


@dataclass(frozen=True)
class Token:
    """Someone in the chase. `notes` are for all to see; `hidden_notes`, on the board, and `secrets` are the GM's."""

    number: int
    name: str
    side: str
    zone: int | None
    notes: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    may_act: bool = False
    hidden_notes: tuple[str, ...] = ()

    def seen_by(self, is_gm: bool) -> View:
        # A foe that may act as the round closes has a trick to play.
        may_act = self.may_act and (is_gm or self.side == "party")
        notes = (*self.notes, *(self.hidden_notes if is_gm else ()))
        return view_of(name=self.name, side=self.side, notes=notes, may_act=may_act)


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
    # What came of its close calls and temptations.
    spoils: tuple[str, ...] = ()


class Table(ABC, Generic[_S]):
    """A game in progress. It never changes: each action gives a new one, so undoing is going back to the last."""

    moves_as_one: ClassVar[bool] = False
    # Whether its rolls have ratings, so that the GM says only whether each passed.
    is_rated = False
    scene: _S
    lines: tuple[Line, ...] = ()
    ending: Ending | None = None

    def after(self, action: TableAction, dice: Dice) -> Table[_S]:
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
    def tiles(self, tokens: Sequence[Token], is_gm: bool) -> list[View]:
        """The board, with no more than this audience may know."""

    @abstractmethod
    def catch_chance(self) -> float: ...

    @abstractmethod
    def _take(self, action: TableAction, dice: Dice) -> None: ...

    def helpers(self, who: int) -> list[Token]:
        return []

    def aboard(self) -> View | None:
        """How the party's wagon or ship stands, if it has one."""
        return None

    def between(self, one: int, other: int) -> str | None:
        """Range and cover, in a game that has them."""
        return None

    def _say(self, text: str, public: str | None = None, in_round: int | None = None) -> None:
        self.lines = (*self.lines, Line(in_round or self.round, text, text if public is None else public))


def dice_told(*faces: int) -> str:
    return f" (d20: {listed(faces)})" if faces else ""


def save_told(what: str, d20: int, bonus: int, dc: int) -> str:
    """A roll that the app made by itself, such as ' Reflex save, DC 16: 9+4.'"""
    return f" {what}, DC {dc}: {d20}{signed(bonus)}."


def not_now() -> UserError:
    return mistake("That cannot be done now.", "Choose from what is shown.")
