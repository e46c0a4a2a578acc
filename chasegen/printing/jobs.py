"""What is sent to a worker, and what comes back. This loads nothing heavy, so that workers can start early."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from chasegen.core.errors import UserError, mistake, room_remedy
from chasegen.files.reading import Folder


@dataclass(frozen=True)
class Job:
    """A template and its plain data, to be made into a PDF, a page for a browser or Markdown; or only `measured`.

    `bleed` is given where every page is one card with that much round it. With `png_dpi`, the PDF comes back as PNGs.
    """

    template: str
    content: dict[str, Any]
    product: Literal["pdf", "html", "md", "measured"]
    low_ink: bool = False
    own_templates: Folder | None = None
    bleed: float = 0
    png_dpi: int | None = None


@dataclass
class Result:
    """What a job made, with the boxes whose text does not fit and the characters that no font has."""

    content: bytes = b""
    pngs: list[bytes] = field(default_factory=list)
    overfull: list[str] = field(default_factory=list)
    missing: set[str] = field(default_factory=set)


def cannot_use_scratch(error: OSError, folder: Path | str) -> UserError:
    # Python hides the cause when it can write to none of the usual folders.
    remedy = room_remedy(error) or "The disk may be full: free some space, and try again."
    message = f"Printing cannot write its temporary files ({error.strerror}). Nothing was changed."
    return mistake(message, f"{remedy} Or set TMPDIR to a folder with room.", folder, in_app=remedy)
