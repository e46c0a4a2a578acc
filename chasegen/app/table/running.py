"""A game in progress: a scene and a log of actions, and how things stand after each."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field
from pydantic_core import from_json

from chasegen.app.scenes import chase_in
from chasegen.app.table.actions import Table, TableAction
from chasegen.app.table.runners import RunnersTable
from chasegen.app.table.team import TeamTable
from chasegen.core.dice import Dice
from chasegen.core.errors import UserError, mistake, within
from chasegen.core.record import Name, Record, plain
from chasegen.files.document import Document
from chasegen.files.ledger import digest_of
from chasegen.model.cast import TEAM_GAMES
from chasegen.model.zones import ZoneScene

MAX_ACTIONS = 5000
GAME_FORMAT = 2


class GameFile(Record):
    """It has its own copy of the scene, so that editing the kit does not change a game under way.

    `before` names the backup of the game that was given up for this one.
    """

    always_saved = ("log",)

    format: Literal[1, 2]
    dice: Name
    before: Annotated[str, Field(pattern=r"^(game\.\d+\.bak\.json)?$")] = ""
    scene: dict[str, Any]
    log: tuple[TableAction, ...] = ()


@dataclass(frozen=True)
class Running:
    """`tables` has how things stood at the start, and after each action."""

    file: GameFile
    title: str
    tables: tuple[Table, ...]

    @property
    def now(self) -> Table:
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


def begun(file: GameFile, spots_traps: bool = True) -> Running:
    """The game as it stood before any action."""
    chase = chase_in(Document("", "", file.scene, {}))[0]
    if not isinstance(chase.scene, ZoneScene):
        raise mistake("Only a chase through zones can be run here.", "Road chases are played on their maps.")
    dice = Dice(file.dice, 0) if spots_traps else None
    table = TeamTable(chase.scene) if chase.scene.game in TEAM_GAMES else RunnersTable(chase.scene, dice)
    return Running(file.but(format=GAME_FORMAT, log=()), chase.title, (table,))


def replayed(text: bytes) -> tuple[Running | None, bool]:
    """As much of a saved game as can be read, and whether that is all of it."""
    running, is_whole = None, False
    # pydantic's errors are ValueErrors.
    with suppress(UserError, ValueError, TypeError, KeyError):
        data, is_cut = dict(from_json(text, allow_partial=True)), not _is_json(text)
        file = GameFile.model_validate(data | {"log": ()})
        log = [dict(entry, is_from_format_1=True) if file.format == 1 else entry for entry in data.get("log", ())]
        # In format 1, nobody could spot a trap where they began.
        running = begun(file, spots_traps=not any("is_from_format_1" in entry for entry in log[:1]))
        for entry in log[: -1 if is_cut else None]:
            running = running.after(TableAction.model_validate(entry))
        is_whole = not is_cut
    return running, is_whole


def _is_json(text: bytes) -> bool:
    with suppress(ValueError):
        return bool(from_json(text))
    return False
