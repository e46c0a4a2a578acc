"""Which files in a folder chasegen wrote, from which scene, and whether anyone has changed them since."""

from __future__ import annotations

import hashlib
import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from chasegen.core.errors import UserError
from chasegen.files.reading import read_bytes

LEDGER_FILE = ".chasegen.json"
# A ledger may be a stranger's, so it can name nothing but a printout.
_PRINTOUT_NAME = re.compile(r"(?:[a-z]+/)?[a-z0-9-]+\.(?:pdf|html|png|uvtt|md|json)")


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
