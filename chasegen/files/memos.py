"""What chasegen remembers about a folder, in small hidden files there."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from pydantic import Field, ValidationError

from chasegen.core.errors import UserError
from chasegen.core.record import Record, plain_json
from chasegen.files.reading import MAX_FOLDER_BYTES, read_bytes
from chasegen.files.writing import write_files

_M = TypeVar("_M", bound="Memo")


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
