"""What every scene says about where it came from."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import Field

from chasegen.core.record import NUMBER, Name, Positive, Record, about

FORMAT = 3
EDITION = 3
MAX_SEED_LENGTH = 10_000
# Room for the number that --count adds, and for every character of a seed written as the shell's escapes.
_LONGEST_STORED_SEED, _LONGEST_COMMAND = MAX_SEED_LENGTH + 10, 20 * MAX_SEED_LENGTH
_CHECKSUM_DIGITS = 12


_S = TypeVar("_S", bound="Stamped")


class Origin(Record):
    command: Annotated[str, Field(max_length=_LONGEST_COMMAND)] = about("The command that rolled the scene.")
    checksum: Name = about("Of the scene as rolled. Once it no longer fits, the command is not printed.")


class Stamped(Record):
    always_saved: ClassVar[tuple[str, ...]] = ("seed",)
    saved_last: ClassVar[tuple[str, ...]] = ("origin",)

    format: Annotated[int, Field(ge=1, le=FORMAT), NUMBER] = about("The file format's version.", 1)
    kind: str = ""
    seed: Annotated[str, Field(max_length=_LONGEST_STORED_SEED)] = about("Any text.", "hand-written")
    edition: Positive = about("Of the procedure and built-in tables that rolled the scene.", 1)
    title: Name | None = about("Heads the GM sheet.", None)
    tables: Name | None = about("The pack that rolled the scene, and its checksum. Printing does not need it.", None)
    origin: Origin | None = None

    def content(self) -> dict[str, Any]:
        """All that a checksum covers. It leaves out defaults, so a later version's new keys do not look like edits."""
        return self.model_dump(mode="json", exclude={"origin"}, exclude_defaults=True)

    def checksum(self) -> str:
        return checksum_of(self.content())

    def edited(self: _S, **changes: Any) -> _S:
        """A copy with these changes, which no command rolls any more."""
        return self.but(origin=None, **changes)

    def is_as_rolled(self) -> bool:
        return self.origin is not None and self.origin.checksum == self.checksum()


def checksum_of(content: Mapping[str, Any]) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:_CHECKSUM_DIGITS]
