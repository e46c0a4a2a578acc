"""Games in progress, each kept in its kit after every action."""

from __future__ import annotations

import secrets
import threading
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from chasegen.app.shelf import Shelf
from chasegen.app.table.running import GameFile, Running, begun, replayed
from chasegen.core.errors import Problem, UserError, mistake
from chasegen.core.record import plain
from chasegen.engine.table import TableAction
from chasegen.files.delivery import bytes_at, refuse_link
from chasegen.files.writing import backup_path, write_files

GAME_FILE = "game.json"
_GAMES_IN_MEMORY = 4
_replayed = lru_cache(_GAMES_IN_MEMORY)(replayed)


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
        """The old game is kept as a backup, and undoing brings it back."""
        with self._lock:
            running = self._as_shown(kit, version)
            self._begin(kit, self._backed_up(kit) if running.file.log else running.file.before)

    def mend(self, kit: str, carries_on: bool) -> None:
        """Keep a damaged game as a backup, and carry on from what can be read of it, or else start again."""
        with self._lock:
            try:
                self.load(kit)
            except Damaged as damaged:
                path = self._path(kit)
                path.rename(backup_path(path))
                if carries_on and damaged.rest:
                    self._save(kit, damaged.rest)

    def latest(self) -> tuple[str, Running] | None:
        """The game that the players' screen shows, and its kit: the last one opened, or else the last one played."""
        with suppress(UserError, OSError, ValueError):
            files = [each for each in self.shelf.folder.glob(f"*/{GAME_FILE}") if not each.parent.is_symlink()]
            newest = max(files, key=lambda each: (each.parent.name == self._shown, each.lstat().st_mtime_ns))
            return newest.parent.name, self.load(newest.parent.name)
        return None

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
        """An action names the turn that it was meant for, so sending it twice does nothing."""
        running = self.load(kit)
        if version != running.version:
            raise mistake("The game had already moved on, so that was not done.", "This is how it stands.")
        return running

    def _begin(self, kit: str, before: str) -> None:
        scene, dice = self.shelf.open(kit).chase.scene, secrets.token_hex(8)
        file = GameFile(format=2, dice=dice, before=before, begun_on=scene.checksum(), scene=plain(scene))
        self._save(kit, begun(file))

    def _backed_up(self, kit: str) -> str:
        backup = backup_path(self._path(kit))
        write_files({backup: self._path(kit).read_bytes()})
        return backup.name

    def _save(self, kit: str, running: Running) -> None:
        write_files({self._path(kit): running.text})
        self._last, self._shown = running, kit

    def _path(self, kit: str) -> Path:
        folder = self.shelf.kit_folder(kit)
        refuse_link(folder, GAME_FILE)
        return folder / GAME_FILE
