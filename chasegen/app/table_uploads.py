"""Table files as a browser sends them, loose or in a zip, and where each belongs in a pack."""

from __future__ import annotations

import io
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from chasegen.app.own_tables import TABLE_SUFFIXES
from chasegen.core.errors import mistake, within
from chasegen.core.words import match, shown, slug
from chasegen.files.document import parse_document
from chasegen.files.reading import MAX_FILE_BYTES, MAX_FOLDER_BYTES, MAX_FOLDER_FILES, decoded, within_limit
from chasegen.games.team.tables import GameTables

_LONGEST_NAME = 60


def table_files(uploads: Sequence[tuple[str, bytes]]) -> dict[str, bytes]:
    """The files by their paths in a pack, which are made only of letters, digits and dashes."""
    given = [each for name, data in uploads for each in _unpacked(name, data)]
    within("The number of files", len(given), 1, MAX_FOLDER_FILES)
    files: dict[str, bytes] = {}
    for path, data in given:
        within_limit(path.name, len(data), MAX_FILE_BYTES)
        name = f"{_safe(path.stem, path)}.yaml"
        if match(path.stem, GameTables.model_fields):
            name = f"{_safe(path.parent.name or _game_named_in(given, path), path)}/{name}"
        if files.setdefault(name, data) != data:
            raise mistake("Two files have this name.", "Rename one.", name)
    return files


def _unpacked(name: str, data: bytes) -> Iterator[tuple[PurePosixPath, bytes]]:
    path = _path(name)
    if path.suffix.lower() in TABLE_SUFFIXES:
        yield PurePosixPath(path.name), data
        return
    if path.suffix.lower() != ".zip":
        raise mistake("This is not a table file.", "Choose files that end in .yaml, or a zip of them.", path.name)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        entries = [entry for entry in archive.infolist() if _is_table(_path(entry.filename))]
        if not entries:
            raise mistake("There are no table files in this zip.", "Their names end in .yaml.", path.name)
        within_limit(path.name, sum(entry.file_size for entry in entries), MAX_FOLDER_BYTES, "Unpacked, this file")
        for entry in entries:
            # A size may be false, so no more than it is unpacked.
            yield _path(entry.filename), archive.open(entry).read(entry.file_size)
    except (zipfile.BadZipFile, zlib.error, OSError, RuntimeError, EOFError, ValueError) as error:
        raise mistake("This zip cannot be opened.", "Choose the files in it instead.", path.name) from error


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(shown(name, 400).replace("\\", "/"))


def _is_table(path: PurePosixPath) -> bool:
    return path.suffix.lower() in TABLE_SUFFIXES and not any(part.startswith(".") for part in path.parts)


def _safe(words: str, path: PurePosixPath) -> str:
    if not (name := slug(words)[:_LONGEST_NAME]):
        raise mistake("A table takes its name from its file or folder, and this has none.", "Rename it.", path.name)
    return name


def _game_named_in(given: Sequence[tuple[PurePosixPath, bytes]], part: PurePosixPath) -> str:
    """The name in the rules, for a game's files that came without their folder."""
    for path, data in given:
        if path.parent == part.parent and match(path.stem, ["rules"]):
            return str(parse_document(decoded(path.name, data)).value("name") or "My game")
    raise mistake("This is one file of a game.", "Choose all of its files together, or a zip of them.", part.name)
