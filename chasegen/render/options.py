"""How the user wants things printed."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from pathlib import Path

from chasegen.errors import mistake
from chasegen.words import DASHES, shown

CARD_PAPERS = ("letter", "a4", "index-card")
ROAD_PAPERS = (*CARD_PAPERS, "tabloid", "a3")
INKS = ("colour", "low")
BACKS = ("none", "duplex", "fold")
FLIPS = ("long", "short")
FORMATS = ("pdf", "html")
MM = 72 / 25.4
MAX_OFFSET_MM = 10
_POINTS_PER = {"mm": MM, "cm": 10 * MM, "in": 72, '"': 72, "pt": 1}
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "VE", "PR", "CR", "GT", "PA", "SV", "NI")


def local_paper() -> str:
    """The paper of the country in the user's locale, and Letter where there is none."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    country = re.search(r"_([A-Z]{2})", locale)
    return "a4" if country and country[1] not in _LETTER_COUNTRIES else "letter"


def points(length: str, unit: str | None = None) -> float:
    """A length such as 3mm or 0.125in."""
    typed = length.translate(DASHES).replace(" ", "").lower()
    found = re.fullmatch(r"([+-]?\d{0,3}\.?\d{1,6})(?:/([1-9]\d?))?(mm|cm|in|pt|\")?", typed)
    if not found or not (found[3] or unit or float(found[1]) == 0):
        raise mistake(f"'{shown(length)}' is not a length.", "Write it like 3mm or 0.125in.")
    return float(found[1]) / int(found[2] or 1) * _POINTS_PER[found[3] or unit or "pt"]


def offset(text: str) -> tuple[float, float]:
    """Right and down, in points, from 'X,Y' in millimetres."""
    parts = text.split(",")
    if len(parts) != 2:
        raise mistake(f"'{shown(text)}' is not a back offset.", "Give millimetres right and down, like 1.5,-2.")
    right, down = (points(part, "mm") for part in parts)
    if max(abs(right), abs(down)) > MAX_OFFSET_MM * MM:
        raise mistake(f"The back offset is over {MAX_OFFSET_MM} mm.", "Measure it with `chasegen calibrate`.")
    return right, down


@dataclass(frozen=True)
class PrintOptions:
    """Lengths are in points. `usual_paper` takes whatever `paper` cannot, such as sheets beside index cards."""

    paper: str = "letter"
    usual_paper: str = "letter"
    format: str = "pdf"
    ink: str = "colour"
    backs: str = "none"
    flip: str = "long"
    back_offset: tuple[float, float] = (0, 0)
    bleed: float = 0
    only: tuple[str, ...] = ()
    templates: Path | None = None

    @property
    def sheet_paper(self) -> str:
        return {"index-card": self.usual_paper, "tabloid": "letter", "a3": "a4"}.get(self.paper, self.paper)

    @property
    def card_paper(self) -> str:
        return self.paper if self.paper in CARD_PAPERS else self.sheet_paper

    @property
    def road_paper(self) -> str:
        return self.sheet_paper if self.paper == "index-card" else self.paper
