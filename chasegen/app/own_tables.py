"""The GM's own tables, as the app keeps them: a pack in the folder of kits. A broken file is left out, and named."""

from __future__ import annotations

import threading
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path, PurePosixPath

from chasegen.core.errors import Problem, UserError, mistake
from chasegen.files.delivery import refuse_link
from chasegen.files.ledger import digest_of
from chasegen.files.reading import MAX_FOLDER_BYTES, MAX_FOLDER_FILES, Folder, decoded, read_bytes, visible_in
from chasegen.files.writing import backup_path, remove_if_empty, write_files
from chasegen.kinds import chase_class
from chasegen.packs.reading import read_pack
from chasegen.packs.tables import BUILT_IN_TABLES, Tables

TABLES_FOLDER, BACKUPS = "tables", ".old"
TABLE_SUFFIXES = (".yaml", ".yml")
# By their paths in the pack. None removes one.
Files = Mapping[str, bytes | None]


@dataclass(frozen=True)
class Pack:
    """The files in the folder, the tables that the sound ones make, and what is wrong with the rest."""

    files: Mapping[str, bytes]
    tables: Tables
    errors: tuple[Problem, ...]

    @property
    def broken(self) -> set[str]:
        return {problem.file for problem in self.errors}


class OwnTables:
    def __init__(self, kits: Path) -> None:
        self.kits, self.folder, self.lock = kits, kits / TABLES_FOLDER, threading.RLock()
        self._last_change: tuple[Files, Files] = {}, {}

    def pack(self) -> Pack:
        """The pack as it is on disk now."""
        files, errors = dict[str, bytes](), list[Problem]()
        if self.folder.is_symlink():
            errors.append(Problem("This folder is a link.", "Put the folder itself here.", file=TABLES_FOLDER))
        for path in () if errors else visible_in(self.folder):
            name = path.relative_to(self.folder).as_posix()
            try:
                if path.suffix.lower() in TABLE_SUFFIXES:
                    files[name] = self._read(name, files)
            except UserError as error:
                errors += [replace(each, file=name) for each in error.problems]
        pack = _pack_of(tuple(files.items()))
        return replace(pack, errors=(*errors, *pack.errors))

    def tables(self) -> Tables:
        return self.pack().tables

    def tried(self, changed: Files) -> Pack:
        """The pack as it would be. Raises every problem in the new files, and any that they would make in others."""
        before = self.pack()
        files = {name: data for name, data in sorted({**before.files, **changed}.items()) if data is not None}
        _refuse_too_many(files)
        after, excused = _pack_of(tuple(files.items())), before.broken - {*changed}
        if any(changed.values()) and (errors := [each for each in after.errors if each.file not in excused]):
            raise UserError(*errors)
        return after

    def change(self, changed: Files) -> None:
        """Writes all of the files or none, and keeps a backup of each that was there."""
        with self.lock:
            before = self.pack().files
            if changed := {name: data for name, data in changed.items() if data != before.get(name)}:
                self.tried(changed)
                self._write(changed)
                self._last_change = {name: before.get(name) for name in changed}, changed

    def undoable(self) -> str:
        """A name for the last change, or nothing if its files have been changed again since."""
        after, files = self._last_change[1], self.pack().files
        is_last = after and all(files.get(name) == data for name, data in after.items())
        return digest_of(repr(self._last_change).encode()) if is_last else ""

    def undo(self, change: str) -> None:
        with self.lock:
            if not change or change != self.undoable():
                raise mistake("That change is no longer the last, so it was not undone.")
            self._write(self._last_change[0])
            self._last_change = {}, {}

    def _read(self, name: str, others: Mapping[str, bytes]) -> bytes:
        path = self.folder / name
        if not path.is_file() or not path.resolve().is_relative_to(self.folder.resolve()):
            raise mistake("This is a link to somewhere else, or not a file.", "Put the file itself here.")
        data = read_bytes(path)
        _refuse_too_many({**others, name: data})
        return data

    def _write(self, changed: Files) -> None:
        for name in (*changed, BACKUPS):
            refuse_link(self.kits, f"{TABLES_FOLDER}/{name}")
        old = {name: data for name, data in self.pack().files.items() if name in changed}
        backups = {backup_path(self.folder / BACKUPS / name.replace("/", "-")): data for name, data in old.items()}
        write_files({**backups, **{self.folder / name: data for name, data in changed.items()}})
        for name in changed:
            remove_if_empty((self.folder / name).parent)


def _refuse_too_many(files: Mapping[str, bytes]) -> None:
    if len(files) > MAX_FOLDER_FILES or sum(map(len, files.values())) > MAX_FOLDER_BYTES:
        message = f"Your tables may have {MAX_FOLDER_FILES} files, and {MAX_FOLDER_BYTES // 10**6} MB in all."
        raise mistake(message, "Remove some.")


@lru_cache(maxsize=8)
def _pack_of(files: tuple[tuple[str, bytes], ...]) -> Pack:
    """Reads the files, and then again without any that are at fault, until the rest are sound."""
    sound, errors = dict(files), list[Problem]()
    while sound:
        try:
            pack = Folder(TABLES_FOLDER, TABLES_FOLDER, {name: decoded(name, data) for name, data in sound.items()})
            return Pack(dict(files), read_pack(pack, chase_class("roads").read_tables), tuple(errors))
        except UserError as error:
            errors += [each for each in error.problems if not each.warning]
            at_fault = {part_of(each.file, sound) for each in errors}
            rest = {name: data for name, data in sound.items() if part_of(name, sound) not in at_fault}
            sound = rest if len(rest) < len(sound) else {}
    return Pack(dict(files), BUILT_IN_TABLES, tuple(errors))


def part_of(name: str, files: Mapping[str, bytes]) -> str:
    """What a file stands or falls with: its game's folder, or else only itself."""
    folder = PurePosixPath(name).parent
    is_game = folder.name and any(f"{folder}/rules{suffix}" in files for suffix in TABLE_SUFFIXES)
    return f"{folder}/" if is_game else name
