"""The notes that the GM has pasted. Each text is kept under a name made from it, which an address can hold."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from chasegen.core.errors import bad_option, mistake, within
from chasegen.files.containers import sources_in
from chasegen.files.delivery import bytes_at, refuse_link
from chasegen.files.ledger import digest_of
from chasegen.files.reading import MAX_FOLDER_FILES, Source, decoded
from chasegen.files.writing import write_files

NOTES_FOLDER = "notes"
_NAME_LENGTH = 12
_A_NAME = re.compile(rf"[0-9a-f]{{{_NAME_LENGTH}}}")


@dataclass(frozen=True)
class Notebook:
    kits: Path

    def keep(self, text: str) -> str:
        """Saves the text, and gives its name. Blank notes have none."""
        if not text.strip():
            return ""
        data = text.replace("\r\n", "\n").encode(errors="replace")
        name = digest_of(data)[:_NAME_LENGTH]
        if bytes_at(path := self._path(name)) != data:
            write_files({path: data})
        return name

    def source(self, name: str) -> Source:
        if not (_A_NAME.fullmatch(name) and (data := bytes_at(self._path(name)))):
            raise bad_option("These notes are no longer in the folder of kits.", "Paste them again.", "notes")
        return decoded(f"{name}.txt", data)

    def _path(self, name: str) -> Path:
        refuse_link(self.kits, f"{NOTES_FOLDER}/{name}.txt")
        return self.kits / NOTES_FOLDER / f"{name}.txt"


def is_notes_file(file: str) -> bool:
    return file.endswith(".txt") and bool(_A_NAME.fullmatch(file.removesuffix(".txt")))


def text_in(uploads: Sequence[tuple[str, bytes]]) -> str:
    """The words in these files, of any kind, for the GM to see and mend."""
    within("The number of files", len(uploads), 1, MAX_FOLDER_FILES)
    text = "\n\n".join(source.text.strip("\n") for name, data in uploads for source in sources_in(name, data))
    if not text.strip():
        raise mistake("There are no words in that file.", "Choose another, or type the chase in.")
    return text
