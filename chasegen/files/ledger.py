"""Which files in a folder chasegen wrote, from which scene, and whether anyone has changed them since."""

from __future__ import annotations

import hashlib
import io
import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from chasegen.core.errors import UserError
from chasegen.files.reading import read_bytes

LEDGER_FILE = ".chasegen.json"
# Version 0.1 kept no ledger, and listed an export's files here.
EXPORT_LIST = ".written"
_KIT_PRINTOUTS = ("cards", "reprint", "roads", "gm-sheet")
_SCENELESS_PRINTOUTS = ("calibration", "tables")
UNKNOWN_SCENE = "unknown"
# A ledger may be a stranger's, so it can name nothing but a printout.
_PRINTOUT_NAME = re.compile(r"(?:[a-z]+/)?[a-z0-9-]+\.(?:pdf|html|png|uvtt|md|json)")
_ONE_RUN_SECONDS = 1


class Entry(NamedTuple):
    """`scene` is the checksum of what was printed, and empty for a page that belongs to no scene.

    `layout` has the options that it was printed with.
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
    entries = {name: entry for name, entry in entries.items() if _is_printout(folder, name)}
    unlisted = [name for name in _written_by_version_0_1(folder, set(entries)) if name not in entries]
    for name in unlisted:
        scene = "" if Path(name).stem in _SCENELESS_PRINTOUTS else UNKNOWN_SCENE
        entries[name] = Entry(digest_of((folder / name).read_bytes()), scene)
    return entries


def ledger_bytes(entries: dict[str, Entry]) -> bytes:
    return json.dumps(entries, indent=0, sort_keys=True).encode()


def _is_printout(folder: Path, name: str) -> bool:
    return bool(_PRINTOUT_NAME.fullmatch(name)) and (folder / name).is_file() and not passes_through_link(folder, name)


def _written_by_version_0_1(folder: Path, listed: set[str]) -> list[str]:
    """Those that nobody has changed, as far as their contents and dates show."""

    def present(suffix: str) -> list[Path]:
        names = (stem + suffix for stem in (*_KIT_PRINTOUTS, *_SCENELESS_PRINTOUTS))
        return [folder / name for name in names if name not in listed and _is_printout(folder, name)]

    pdfs = [path for path in present(".pdf") if _is_untouched_pdf(path.read_bytes())]
    pages = [path for path in present(".html") if _is_whole_page(path.read_bytes())]
    # One run wrote its pages together, so a later one has been edited.
    printed = min((path.stat().st_mtime for path in pages), default=0)
    pages = [path for path in pages if path.stat().st_mtime <= printed + _ONE_RUN_SECONDS]
    return [*(path.name for path in pdfs + pages), *_exported_by_version_0_1(folder)]


def _exported_by_version_0_1(folder: Path) -> list[str]:
    listing = folder / EXPORT_LIST
    if not listing.is_file() or listing.is_symlink():
        return []
    names = [name for name in read_bytes(listing).decode(errors="replace").splitlines() if _is_printout(folder, name)]
    # The list was written last. The notes are what a GM edits, so they are never taken on trust.
    exported = listing.stat().st_mtime + _ONE_RUN_SECONDS
    return [name for name in names if name.endswith((".png", ".uvtt")) and (folder / name).stat().st_mtime <= exported]


def _is_whole_page(html: bytes) -> bool:
    return b'<meta name="generator" content="chasegen">' in html and html.rstrip().endswith(b"</html>")


def _is_untouched_pdf(pdf: bytes) -> bool:
    """A viewer that saves notes into a PDF adds to its end, or writes it anew with them."""
    # This import takes 0.03 s, and only a folder with no ledger needs it.
    import pikepdf

    if not pdf.startswith(b"%PDF") or not pdf.rstrip().endswith(b"%%EOF") or pdf.count(b"%%EOF") > 1:
        return False
    # Whatever a damaged PDF raises, it is not ours.
    with suppress(Exception), pikepdf.open(io.BytesIO(pdf), attempt_recovery=False) as opened:
        about = opened.docinfo
        ours = about.Creator == "chasegen" and str(about.Producer).startswith("WeasyPrint")
        return ours and not any(len(page.obj.get("/Annots", ())) for page in opened.pages)
    return False
