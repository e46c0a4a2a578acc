"""A folder of kits, as the browser works on it. A rolled chase becomes a kit when it is first changed or printed."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from chasegen.app.config import kit_memo
from chasegen.app.editing import within_limits
from chasegen.app.kits import refuse_overfull
from chasegen.app.rolls import Address, Roll, query_of
from chasegen.app.scenes import SCENE_FILE, SceneFile, chase_of, edited_text, open_scene, scene_in, scene_text
from chasegen.core.errors import Problem, UserError, mistake
from chasegen.core.words import shown
from chasegen.engine.chase import Chase
from chasegen.engine.seeds import folder_name
from chasegen.files.delivery import SceneSlot, bytes_at, deliver, refuse_link
from chasegen.files.ledger import digest_of
from chasegen.files.memos import KitMemo
from chasegen.files.reading import decoded
from chasegen.printing.options import PrintOptions

BIN = ".deleted"
_MOST_UNDONE = 100
Change = Callable[[Chase[Any]], tuple[Chase[Any], list[Problem]]]


@dataclass(frozen=True)
class Opened:
    """A chase on the screen. It has a `roll`, or else a `kit` and its `file`."""

    chase: Chase[Any]
    warnings: list[Problem]
    roll: Roll | None = None
    kit: str = ""
    file: SceneFile | None = None

    @property
    def version(self) -> str:
        return digest_of(self.file.found) if self.file else self.chase.scene.checksum()

    @property
    def address(self) -> Address:
        return self.roll or self.kit

    @property
    def query(self) -> str:
        return query_of(self.address)


@dataclass
class _History:
    """The texts that a scene file has had. It holds only while the file is the one at `now`."""

    texts: list[bytes]
    now: int = 0


@lru_cache(maxsize=32)
def _opened(path: Path, digest: str) -> SceneFile:
    """Opens a scene file once for each version of it, which the digest tells from the next."""
    return open_scene(path)


class Shelf:
    """The kits in a folder. Whoever opens one to change it holds `lock` throughout, so that two tabs take turns."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.lock = folder, threading.RLock()
        self._histories: dict[str, _History] = {}

    def kit_folder(self, kit: str) -> Path:
        """Finds a kit's folder. A name from outside is only ever compared with those that are there."""
        return _folder_named(kit, self.folder)

    def open(self, kit: str) -> Opened:
        folder = self.kit_folder(kit)
        refuse_link(folder, SCENE_FILE)
        file = _opened(folder / SCENE_FILE, digest_of(bytes_at(folder / SCENE_FILE) or b""))
        return Opened(file.chase, file.warnings, kit=kit, file=file)

    def kit_of(self, roll: Roll) -> str | None:
        """The kit that this roll became, if it has become one."""
        name = folder_name(roll.kind, roll.seed)
        alike = (each for each in self._kits() if each.name.startswith(name))
        return next((each.name for each in alike if query_of(roll) in KitMemo.of(each).rolls), None)

    def rolled_with(self, opened: Opened) -> dict[str, str]:
        """The settings of the roll that became this kit, if one did."""
        queries = KitMemo.of(self.kit_folder(opened.kit)).rolls
        with suppress(UserError):
            return Roll.of(opened.chase.scene.kind, dict(parse_qsl(queries[0]))).settings if queries else {}
        return {}

    def saved(self) -> Iterator[tuple[str, float, Opened | UserError]]:
        """Each kit's name and when it was last changed, the newest first."""
        times = {kit.name: (kit / SCENE_FILE).stat().st_mtime for kit in self._kits()}
        for name in sorted(times, key=times.__getitem__, reverse=True):
            try:
                yield name, times[name], self.open(name)
            except UserError as error:
                yield name, times[name], error

    def keep(self, opened: Opened) -> Opened:
        """Saves a roll as a kit, if it is not one yet. From then on the roll's address leads to it."""
        if not opened.roll:
            return opened
        with self.lock:
            kit = self.kit_of(opened.roll)
            return self.open(kit) if kit else self.add(opened, may_share=True)

    def add(self, opened: Opened, may_share: bool = False) -> Opened:
        """Saves a chase that began as a roll in a new folder; or if it `may_share`, in one that has the same scene."""
        assert opened.roll
        scene, text = opened.chase.scene, scene_text(opened.chase.scene).encode()
        with self.lock:
            names = _names_like(self.folder / folder_name(scene.kind, scene.seed))
            folder = next(
                each for each in names if not each.exists() or (may_share and bytes_at(each / SCENE_FILE) == text)
            )
            memo = kit_memo(folder)
            memo = memo.but(rolls=list(dict.fromkeys([*memo.rolls, opened.query, query_of(opened.roll.wordless)])))
            slot = None if folder.exists() else SceneSlot(folder / SCENE_FILE, None, lambda: text)
            deliver(folder, {}, scene.checksum(), slot, memo=memo)
        return replace(self.open(folder.name), warnings=opened.warnings)

    def change(self, opened: Opened, change: Change) -> Opened:
        """Makes a change, and saves it as a step to undo. Nothing is written unless its cards can be printed."""
        with within_limits():
            chase, warnings = change(opened.chase)
        if chase.scene == opened.chase.scene:
            return replace(opened, warnings=[*warnings, *opened.warnings])
        old_cards, chase = opened.chase.cards(), chase_of(chase.scene)
        if changed := [card for card in chase.cards() if card not in old_cards]:
            refuse_overfull(chase, changed, PrintOptions())
        opened = self.keep(opened)
        assert opened.file
        history, text = self._history(opened), opened.file.encoded(edited_text(opened.file, chase.scene))
        self._write(opened.file, text)
        history.texts = [*history.texts[: history.now + 1][-_MOST_UNDONE:], text]
        history.now = len(history.texts) - 1
        now = self.open(opened.kit)
        return replace(now, warnings=[*warnings, *now.warnings])

    def can_step(self, opened: Opened, by: int) -> bool:
        """Whether there is a change to undo, with -1, or to redo, with 1."""
        return bool(opened.file) and 0 <= self._history(opened).now + by < len(self._history(opened).texts)

    def step(self, opened: Opened, by: int) -> Opened:
        if not (opened.file and self.can_step(opened, by)):
            return opened
        history = self._history(opened)
        self._write(opened.file, history.texts[history.now + by])
        history.now += by
        return self.open(opened.kit)

    def delete(self, kit: str) -> str:
        """Moves a kit into the bin, and returns its name there."""
        refuse_link(self.folder, BIN)
        (self.folder / BIN).mkdir(exist_ok=True)
        return self._moved(_folder_named(kit, self.folder, holding=SCENE_FILE), self.folder / BIN)

    def restore(self, name: str) -> None:
        refuse_link(self.folder, BIN)
        self._moved(_folder_named(name, self.folder / BIN), self.folder)

    def deleted(self) -> list[str]:
        return [] if (self.folder / BIN).is_symlink() else sorted(each.name for each in _folders(self.folder / BIN))

    def _moved(self, folder: Path, into: Path) -> str:
        with self.lock:
            return folder.rename(next(each for each in _names_like(into / folder.name) if not each.exists())).name

    def _kits(self) -> list[Path]:
        return [each for each in _folders(self.folder) if (each / SCENE_FILE).is_file()]

    def _history(self, opened: Opened) -> _History:
        assert opened.file
        history = self._histories.get(opened.kit)
        if not history or history.texts[history.now] != opened.file.found:
            history = self._histories[opened.kit] = _History([opened.file.found])
        return history

    @staticmethod
    def _write(file: SceneFile, text: bytes) -> None:
        folder, checksum = file.path.parent, scene_in(decoded(str(file.path), text)).checksum()
        deliver(folder, {}, checksum, SceneSlot(file.path, file.found, lambda: text), memo=kit_memo(folder))


def _folders(parent: Path) -> list[Path]:
    with suppress(FileNotFoundError):
        return [each for each in parent.iterdir() if each.is_dir() and not each.is_symlink() and each.name != BIN]
    return []


def _folder_named(name: str, parent: Path, holding: str = "") -> Path:
    found = next((each for each in _folders(parent) if each.name == name and (each / holding).exists()), None)
    if not found:
        raise mistake(f"There is no saved chase called '{shown(name)}'.", "It may have been deleted or renamed.")
    return found


def _names_like(folder: Path) -> Iterator[Path]:
    """The folder, and then its name with -2, -3 and so on, less any that is a link."""
    names = (folder if n == 1 else folder.with_name(f"{folder.name}-{n}") for n in count(1))
    return (name for name in names if not name.is_symlink())
