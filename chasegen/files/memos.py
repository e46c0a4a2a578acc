"""What chasegen remembers about a folder, in small hidden files there: a ledger of what it wrote, and memos."""

from __future__ import annotations

import hashlib
import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, TypeVar

from pydantic import Field, ValidationError

from chasegen.core.errors import UserError
from chasegen.core.record import Record, plain_json
from chasegen.files.reading import MAX_FOLDER_BYTES, read_bytes
from chasegen.files.writing import write_files

LEDGER_FILE = ".chasegen.json"
# A ledger may be a stranger's, so it can name nothing but a printout.
_PRINTOUT_NAME = re.compile(r"(?:[a-z]+/)?[a-z0-9-]+\.(?:pdf|html|png|uvtt|md|json)")
_M = TypeVar("_M", bound="Memo")


class Entry(NamedTuple):
    """A ledger's line on one printout: its digest, its scene's checksum, and the options that it was printed with.

    The digest shows whether anyone has changed it since. `scene` is empty for a page that belongs to none.
    """

    digest: str
    scene: str
    layout: Any = None


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def passes_through_link(folder: Path, name: str) -> bool:
    return (folder / name).resolve() != folder.resolve() / name


def read_ledger(folder: Path) -> dict[str, Entry]:
    """The printouts that are still there, by name."""
    entries: dict[str, Entry] = {}
    # A ledger that is lost or damaged costs only some needless backups.
    with suppress(UserError, ValueError, TypeError, AttributeError, RecursionError):
        entries = {name: Entry(*entry) for name, entry in json.loads(read_bytes(folder / LEDGER_FILE)).items()}
    there = (name for name in entries if _PRINTOUT_NAME.fullmatch(name) and (folder / name).is_file())
    return {name: entries[name] for name in there if not passes_through_link(folder, name)}


def ledger_bytes(entries: dict[str, Entry]) -> bytes:
    return json.dumps(entries, indent=0, sort_keys=True).encode()


class Memo(Record):
    file_name: ClassVar[str]

    @classmethod
    def of(cls: type[_M], folder: Path) -> _M:
        """Reads the folder's memo. One that is missing, damaged or a link remembers nothing."""
        path = folder / cls.file_name
        if path.is_file() and not path.is_symlink():
            with suppress(UserError, ValidationError):
                return cls.model_validate_json(read_bytes(path, 2 * MAX_FOLDER_BYTES))
        return cls()

    def as_file_in(self, folder: Path) -> dict[Path, bytes]:
        return {} if self == self.of(folder) else {folder / self.file_name: plain_json(self).encode()}

    def save_in(self, folder: Path) -> None:
        write_files(self.as_file_in(folder))


class KitMemo(Memo):
    """A kit's print options, as they would be typed, and a copy of the GM's own templates.

    `rolls` has the addresses that showed the chase in the app before it was a kit.
    """

    file_name = ".chasegen-kit.json"

    printing: dict[str, Any] = Field(default_factory=dict)
    templates: dict[str, str] = Field(default_factory=dict)
    rolls: tuple[str, ...] = ()


class AppMemo(Memo):
    """The print options last chosen in the app, and the secret of the players' address, for a folder of kits."""

    file_name = ".chasegen-app.json"

    printing: dict[str, Any] = Field(default_factory=dict)
    players_secret: str = ""
