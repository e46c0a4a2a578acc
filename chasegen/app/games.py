"""Games in progress. Each is a scene and a log of actions, and is saved in its kit after every action."""

from __future__ import annotations

import json
import secrets
import threading
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field
from pydantic_core import from_json

from chasegen.app.migrating import upgraded_game
from chasegen.app.scenes import chase_from
from chasegen.app.shelf import Shelf
from chasegen.core.dice import Dice
from chasegen.core.errors import Problem, UserError, mistake, within
from chasegen.core.record import Name, Record, plain
from chasegen.engine.table import Table, TableAction
from chasegen.files.delivery import bytes_at, refuse_link
from chasegen.files.ledger import digest_of
from chasegen.files.writing import backup_path, write_files

MAX_ACTIONS = 5000
GAME_FILE = "game.json"
_GAMES_IN_MEMORY = 4


class GameFile(Record):
    """A saved game, with its own copy of the scene, so that editing the kit does not change a game under way.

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
    """A game under way. `tables` has how things stood at the start, and after each action."""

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


def _begun(file: GameFile) -> Running:
    """The game as it stood before any action."""
    chase = chase_from(file.scene)
    return Running(file.but(log=()), chase.title, (chase.table(Dice(file.dice, 0)),))


@lru_cache(_GAMES_IN_MEMORY)
def _replayed(text: bytes) -> tuple[Running | None, bool]:
    """As much of a saved game as can be read, and whether that is all of it."""
    running, is_whole = None, False
    # pydantic's errors are ValueErrors.
    with suppress(UserError, ValueError, TypeError, KeyError):
        data, is_cut = dict(from_json(text, allow_partial=True)), not _is_json(text)
        data = upgraded_game(data, chase_from(data["scene"]).scene)
        running = _begun(GameFile.model_validate(data | {"log": ()}))
        for entry in data.get("log", [])[: -1 if is_cut else None]:
            running = running.after(TableAction.model_validate(entry))
        is_whole = not is_cut
    return running, is_whole


def _is_json(text: bytes) -> bool:
    with suppress(ValueError):
        return bool(from_json(text))
    return False


class Damaged(UserError):
    """A saved game that cannot be read whole. `rest` is as much of it as can be."""

    def __init__(self, rest: Running | None) -> None:
        super().__init__(Problem("This saved game is damaged, or from a newer chasegen."))
        self.rest = rest


class Games:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf, self._lock = shelf, threading.RLock()
        # The game that was last saved, which spares a replay; and the kit whose table the GM last had open.
        self._last: Running | None = None
        self._shown = ""

    def exists(self, kit: str) -> bool:
        return self._path(kit).is_file()

    def load(self, kit: str) -> Running:
        if not self.exists(kit):
            raise mistake("This chase has not been run yet.", "Open it, and press “Run the table”.")
        try:
            found = bytes_at(self._path(kit)) or b""
        except UserError as error:
            raise Damaged(None) from error
        if (last := self._last) and last.text == found:
            return last
        running, is_whole = _replayed(found)
        if not (running and is_whole):
            raise Damaged(running)
        return running

    def open(self, kit: str) -> Running:
        """The kit's game, which the players' screen then shows. One in which nothing is done yet follows the cards."""
        with self._lock:
            if not self.exists(kit):
                self._begin(kit, before="")
            elif not (running := self.load(kit)).file.log and self.is_outdated(kit, running):
                self._begin(kit, running.file.before)
            self._shown = kit
            return self.load(kit)

    def is_outdated(self, kit: str, running: Running) -> bool:
        """Whether the kit's scene has been changed since the game began."""
        with suppress(UserError):
            return bool(self.shelf.open(kit).chase.scene.checksum() != running.file.begun_on)
        return False

    def start_again(self, kit: str, version: str) -> None:
        """Begins a new game. The old one is kept as a backup, and undoing brings it back."""
        with self._lock:
            file, path = self._as_shown(kit, version).file, self._path(kit)
            backup = backup_path(path)
            if file.log:
                write_files({backup: path.read_bytes()})
            self._begin(kit, backup.name if file.log else file.before)

    def mend(self, kit: str, carries_on: bool) -> None:
        """Keeps a damaged game as a backup, and carries on from what can be read of it, or else starts again."""
        with self._lock:
            try:
                self.load(kit)
            except Damaged as damaged:
                path = self._path(kit)
                path.rename(backup_path(path))
                if carries_on and damaged.rest:
                    self._save(kit, damaged.rest)

    def latest(self) -> tuple[str, Running | None]:
        """The game that the players' screen shows, and its kit: the last one opened, or else the last one played."""
        with suppress(UserError, OSError, ValueError):
            files = [each for each in self.shelf.folder.glob(f"*/{GAME_FILE}") if not each.parent.is_symlink()]
            newest = max(files, key=lambda each: (each.parent.name == self._shown, each.lstat().st_mtime_ns))
            return newest.parent.name, self.load(newest.parent.name)
        return "", None

    def act(self, kit: str, version: str, action: TableAction) -> None:
        with self._lock:
            self._save(kit, self._as_shown(kit, version).after(action))

    def undo(self, kit: str, version: str) -> None:
        with self._lock:
            running = self._as_shown(kit, version)
            if running.file.log or not running.file.before:
                self._save(kit, running.undone())
                return
            folder = self.shelf.kit_folder(kit)
            refuse_link(folder, running.file.before)
            if not (earlier := bytes_at(folder / running.file.before)):
                raise mistake("The earlier game's backup is gone.", "So this one cannot be undone any further.")
            write_files({self._path(kit): earlier})

    def _as_shown(self, kit: str, version: str) -> Running:
        """Loads the game, and refuses an action meant for another turn, so that sending one twice does nothing."""
        running = self.load(kit)
        if version != running.version:
            raise mistake("The game had already moved on, so that was not done.", "This is how it stands.")
        return running

    def _begin(self, kit: str, before: str) -> None:
        scene, dice = self.shelf.open(kit).chase.scene, secrets.token_hex(8)
        file = GameFile(format=2, dice=dice, before=before, begun_on=scene.checksum(), scene=plain(scene))
        self._save(kit, _begun(file))

    def _save(self, kit: str, running: Running) -> None:
        write_files({self._path(kit): running.text})
        self._last, self._shown = running, kit

    def _path(self, kit: str) -> Path:
        folder = self.shelf.kit_folder(kit)
        refuse_link(folder, GAME_FILE)
        return folder / GAME_FILE
