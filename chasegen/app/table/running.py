"""A game in progress: a scene and a log of actions, and how things stand after each."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field
from pydantic_core import from_json

from chasegen.app.migrating import upgraded_game
from chasegen.app.scenes import chase_in
from chasegen.core.dice import Dice
from chasegen.core.errors import UserError, within
from chasegen.core.record import Name, Record, plain
from chasegen.engine.chase import Chase
from chasegen.engine.table import Table, TableAction
from chasegen.files.document import Document
from chasegen.files.ledger import digest_of

MAX_ACTIONS = 5000


class GameFile(Record):
    """It has its own copy of the scene, so that editing the kit does not change a game under way.

    `begun_on` is the checksum of the kit's scene then, and `before` names the backup of a game that was given up.
    """

    always_saved = ("log",)

    format: Literal[2]
    dice: Name
    before: Annotated[str, Field(pattern=r"^(game\.\d+\.bak\.json)?$")] = ""
    begun_on: str = ""
    scene: dict[str, Any]
    log: tuple[TableAction, ...] = ()


@dataclass(frozen=True)
class Running:
    """`tables` has how things stood at the start, and after each action."""

    file: GameFile
    title: str
    tables: tuple[Table[Any], ...]

    @property
    def now(self) -> Table[Any]:
        return self.tables[-1]

    @cached_property
    def text(self) -> bytes:
        return json.dumps(plain(self.file)).encode()

    @cached_property
    def version(self) -> str:
        return digest_of(self.text)

    def after(self, action: TableAction) -> Running:
        dice = Dice(self.file.dice, within("The number of actions", len(self.tables), 0, MAX_ACTIONS))
        table = self.now.after(action, dice)
        return Running(self.file.but(log=(*self.file.log, action)), self.title, (*self.tables, table))

    def undone(self) -> Running:
        return Running(self.file.but(log=self.file.log[:-1]), self.title, self.tables[:-1] or self.tables)


def begun(file: GameFile) -> Running:
    """The game as it stood before any action."""
    chase = _chase_of(file.scene)
    return Running(file.but(log=()), chase.title, (chase.table(Dice(file.dice, 0)),))


def _chase_of(scene: Any) -> Chase[Any]:
    return chase_in(Document("", "", scene, {}))[0]


def replayed(text: bytes) -> tuple[Running | None, bool]:
    """As much of a saved game as can be read, and whether that is all of it."""
    running, is_whole = None, False
    # pydantic's errors are ValueErrors.
    with suppress(UserError, ValueError, TypeError, KeyError):
        data, is_cut = dict(from_json(text, allow_partial=True)), not _is_json(text)
        data = upgraded_game(data, _chase_of(data["scene"]).scene)
        running = begun(GameFile.model_validate(data | {"log": ()}))
        for entry in data.get("log", [])[: -1 if is_cut else None]:
            running = running.after(TableAction.model_validate(entry))
        is_whole = not is_cut
    return running, is_whole


def _is_json(text: bytes) -> bool:
    with suppress(ValueError):
        return bool(from_json(text))
    return False
