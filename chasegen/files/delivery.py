"""Putting printouts and a scene into a folder, so that nothing is lost and nothing stale is left."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from pathlib import Path

from chasegen.core.errors import Problem, mistake
from chasegen.core.words import listed
from chasegen.files.ledger import LEDGER_FILE, Entry, digest_of, passes_through_link, read_ledger
from chasegen.files.memos import KitMemo
from chasegen.files.reading import read_bytes
from chasegen.files.writing import backup_path, locked, remove_if_empty, write_files

EXPORT_FOLDER, CARDS_FILE = "export", "cards.pdf"


@dataclass(frozen=True)
class SceneSlot:
    """A scene file, as this run found it, and what gives its text if that is to be something else.

    An edit changes the file that was read, even where `path` is a link to it. `printed_as` is another
    checksum that printouts of this very scene may bear.
    """

    path: Path
    found: bytes | None
    text: Callable[[], bytes] | None = None
    is_edit: bool = False
    printed_as: str = ""

    @cached_property
    def wanted(self) -> bytes | None:
        return self.text() if self.text else None

    def check_unchanged(self) -> None:
        if bytes_at(self.path) != self.found:
            message = "This file was saved by something else while chasegen was working."
            remedy = "That version is kept, and nothing was written. Run the command again."
            raise mistake(message, remedy, self.path, in_app="That version is kept. Try again.")


@dataclass
class Receipt:
    """What was done in a folder. `backups` has the copy that was kept of each file that was not chasegen's alone."""

    folder: Path
    written: list[Path] = field(default_factory=list)
    removed: list[Path] = field(default_factory=list)
    backups: dict[Path, Path] = field(default_factory=dict)

    def names(self, paths: list[Path]) -> list[str]:
        """The names of these files in the folder, where a subfolder's stands for all that is in it."""
        return list(dict.fromkeys(path.relative_to(self.folder).parts[0] for path in paths))

    def notices(self) -> list[Problem]:
        lines = [f"Kept your own {path.name} as {backup}." for path, backup in self.backups.items()]
        if self.removed:
            names = [f"the old {name}" for name in self.names(self.removed)]
            lines.append(f"Removed {listed(names)}, which no longer matched the scene.")
        return [Problem(line, warning=True) for line in lines]


def bytes_at(path: Path) -> bytes | None:
    return read_bytes(path) if path.is_file() else None


def stale_printouts(folder: Path, scene: str, slot: SceneSlot | None = None) -> list[str]:
    return [name for name, entry in _ledger(folder, scene, slot).items() if entry.scene not in ("", scene)]


def printouts_named(stem: str, folder: Path, scene: str) -> dict[str, bytes]:
    """Reads the printouts with this stem that are of this scene, and just as chasegen wrote them."""
    entries = {name: entry for name, entry in read_ledger(folder).items() if Path(name).stem == stem}
    found = {name: (folder / name).read_bytes() for name in entries}
    return {name: data for name, data in found.items() if entries[name][:2] == (digest_of(data), scene)}


def _ledger(folder: Path, scene: str, slot: SceneSlot | None) -> dict[str, Entry]:
    entries = read_ledger(folder)
    same = [name for name, entry in entries.items() if slot and slot.printed_as and entry.scene == slot.printed_as]
    return entries | {name: entries[name]._replace(scene=scene) for name in same}


def prepare_delivery(slot: SceneSlot | None) -> object:
    """Does the 0.05 s of a delivery that need not wait for the printouts."""
    return import_module("filelock"), slot and slot.wanted


def deliver(
    folder: Path,
    printouts: dict[str, bytes],
    scene: str = "",
    slot: SceneSlot | None = None,
    whole: bool = False,
    layout: object = None,
    memo: KitMemo | None = None,
) -> Receipt:
    """Writes printouts of the scene with this checksum, and clears away those of any other.

    With `whole`, they are a complete export, and what goes is the rest of any earlier export.
    """
    for name in printouts:
        refuse_link(folder, name)
    with locked(folder):
        changes = _Changes(Receipt(folder), slot, layout)
        changes.contents |= memo.as_file_in(folder) if memo else {}
        changes.update(folder, printouts, scene, whole)
        if slot:
            if (folder / EXPORT_FOLDER).is_dir() and not passes_through_link(folder, EXPORT_FOLDER):
                changes.update(folder / EXPORT_FOLDER, {}, scene, whole=False)
            slot.check_unchanged()
            changes.save_scene(slot)
        write_files(changes.contents, slot.check_unchanged if slot else lambda: None)
    for path in (path for path, content in changes.contents.items() if content is None):
        for inside in path.relative_to(folder).parents[:-1]:
            remove_if_empty(folder / inside)
    return changes.receipt


def refuse_link(folder: Path, name: str) -> None:
    if passes_through_link(folder, name):
        link = next(path for path in (folder / name, *(folder / name).parents) if path.is_symlink())
        raise mistake("This is a link, and chasegen never writes through one.", "Remove it, and try again.", link)


@dataclass
class _Changes:
    receipt: Receipt
    slot: SceneSlot | None
    layout: object
    contents: dict[Path, bytes | None] = field(default_factory=dict)

    def update(self, folder: Path, printouts: dict[str, bytes], scene: str, whole: bool) -> None:
        before = _ledger(folder, scene, self.slot)
        after = dict(before)
        for name, entry in before.items():
            is_old = not name.endswith((".pdf", ".html")) if whole else scene and entry.scene not in ("", scene)
            if name not in printouts and is_old:
                self._put(folder / name, None, entry)
                if not whole:
                    self.receipt.removed.append(folder / name)
                del after[name]
        for name, content in printouts.items():
            self._put(folder / name, content, before.get(name))
            self.receipt.written.append(folder / name)
            after[name] = Entry(digest_of(content), scene, self.layout)
        if printouts or after != before:
            self.contents[folder / LEDGER_FILE] = (
                json.dumps(after, indent=0, sort_keys=True).encode() if after else None
            )

    def save_scene(self, slot: SceneSlot) -> None:
        """Adds the scene and its backup. The scene goes last, so that a run which fails has not changed it."""
        if slot.wanted is None:
            return
        if slot.found is not None:
            backup = backup_path(slot.path)
            self.contents[backup] = slot.found
            self.receipt.written.append(backup)
        self.contents[slot.path.resolve() if slot.is_edit and slot.path.is_symlink() else slot.path] = slot.wanted
        self.receipt.written.append(slot.path)

    def _put(self, path: Path, content: bytes | None, entry: Entry | None) -> None:
        old = path.read_bytes() if path.is_file() else None
        if old == content:
            return
        if old is not None and (entry is None or entry.digest != digest_of(old)):
            self.receipt.backups[path] = backup = backup_path(path)
            self.contents[backup] = old
        self.contents[path] = content
