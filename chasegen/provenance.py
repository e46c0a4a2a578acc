"""What every scene says about where it came from."""

from __future__ import annotations

import hashlib
import json
import shlex
from collections.abc import Iterable
from typing import Annotated, ClassVar, TypeVar

from pydantic import Field

from chasegen.record import NUMBER, Name, Positive, Record, about
from chasegen.seeds import MAX_SEED_LENGTH

FORMAT = 1
EDITION = 1
S = TypeVar("S", bound="Stamped")


class Origin(Record):
    command: Annotated[str, Field(max_length=12 * MAX_SEED_LENGTH)] = about("The command that rolled the scene.")
    checksum: Name = about("Of the scene as rolled. Once it no longer fits, the command is not printed.")


class Stamped(Record):
    always_saved: ClassVar[tuple[str, ...]] = ("seed",)
    saved_last = ("origin",)

    format: Annotated[int, Field(ge=1, le=FORMAT), NUMBER] = about("The file format's version.", FORMAT)
    kind: str = ""
    seed: Annotated[str, Field(max_length=MAX_SEED_LENGTH + 10)] = about("Any text.", "hand-written")
    edition: Positive = about("Of the procedure and built-in tables that rolled the scene.", EDITION)
    title: Name | None = about("Heads the GM sheet.", None)
    tables: Name | None = about("The pack that rolled the scene, and its checksum. Printing does not need it.", None)
    origin: Origin | None = None

    def checksum(self) -> str:
        # Defaults are left out, so that a later version's new keys do not make a stored scene look edited.
        content = self.model_dump(mode="json", exclude={"origin"}, exclude_defaults=True)
        return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]

    def stamped(self: S, options: Iterable[tuple[str, object]]) -> S:
        """This scene, with the command that rolls it again."""
        given = [("seed", self.seed), *((name, value) for name, value in options if value not in (None, ""))]
        words = [_option(name, value) for name, value in given if value is not False]
        return self.but(origin=Origin(command=" ".join(["chasegen", self.kind, *words]), checksum=self.checksum()))

    def command(self) -> str | None:
        """The command that makes this very scene, unless the scene has been changed since."""
        return self.origin.command if self.origin and self.origin.checksum == self.checksum() else None


def _option(name: str, value: object) -> str:
    if value is True:
        return f"--{name}"
    text = str(value)
    if text.isprintable() and "  " not in text:
        return f"--{name} {shlex.quote(text)}"
    # What paper cannot show goes in the shell's escapes.
    escaped = "".join(chr(byte) if bytes([byte]).isalnum() else f"\\x{byte:02x}" for byte in text.encode())
    return f"--{name} $'{escaped}'"
