"""Print options, and reading them as they are typed."""

from __future__ import annotations

import re
from typing import Annotated

from pydantic import BeforeValidator, InstanceOf

from chasegen.core.record import Record, one_of
from chasegen.core.words import DASHES, shown, squash
from chasegen.files.reading import Folder
from chasegen.printing.choices import BACKS, CARD_PAPERS, FLIPS, FORMATS, INKS, ROAD_PAPERS, USUAL_BLEED

INCH = 72
MM = INCH / 25.4
MAX_OFFSET_MM = 10
LAYOUT_OPTIONS = ("paper", "ink", "backs", "flip", "back_offset", "bleed")
_POINTS_PER = {"mm": MM, "cm": 10 * MM, "in": INCH, '"': INCH, "pt": 1}
_LENGTH = re.compile(r"([+-]?\d{0,3}\.?\d{1,6})(?:/([1-9]\d?))?(mm|cm|in|pt|\")?")


def _points(length: object, unit: str | None = None) -> float:
    found = _LENGTH.fullmatch(str(length).translate(DASHES).replace(" ", "").lower())
    if not found or not (found[3] or unit or float(found[1]) == 0):
        raise ValueError(f"'{shown(length)}' is not a length. Write it like 3mm or 0.125in.")
    return float(found[1]) / int(found[2] or 1) * _POINTS_PER[found[3] or unit or "pt"]


def _bleed(typed: object) -> float:
    if isinstance(typed, bool):
        return _points(USUAL_BLEED) if typed else 0
    return _points(typed)


def _offset(typed: object) -> tuple[float, float]:
    parts = typed if isinstance(typed, list | tuple) else str(typed).split(",")
    if len(parts) != 2:
        raise ValueError(f"'{shown(typed)}' is not a back offset. Give millimetres right and down, like 1.5,-2.")
    right, down = (round(_points(part, "mm") / MM, 4) for part in parts)
    if max(abs(right), abs(down)) > MAX_OFFSET_MM:
        raise ValueError(f"The back offset is over {MAX_OFFSET_MM} mm. No printer is so far out.")
    return right, down


def _card_keys(typed: object) -> list[str]:
    keys = typed if isinstance(typed, list | tuple) else str(typed).split(",")
    return [str(key).strip() for key in keys if str(key).strip()]


Paper = Annotated[str, one_of(ROAD_PAPERS)]
Ink = Annotated[str, one_of(INKS), BeforeValidator(lambda ink: "colour" if squash(ink) == "color" else ink)]
Flip = Annotated[str, one_of(FLIPS)]
BackOffset = Annotated[tuple[float, float], BeforeValidator(_offset)]


class PrintOptions(Record):
    """The paper, ink and layout to print with. `back_offset` is in millimetres, and `bleed` in points.

    `usual_paper` takes whatever `paper` cannot, such as sheets beside index cards.
    """

    paper: Paper = "letter"
    usual_paper: Annotated[str, one_of(["letter", "a4"])] = "letter"
    format: Annotated[str, one_of(FORMATS)] = "pdf"
    ink: Ink = "colour"
    backs: Annotated[str, one_of(BACKS)] = "none"
    flip: Flip = "long"
    back_offset: BackOffset = (0, 0)
    bleed: Annotated[float, BeforeValidator(_bleed)] = 0
    only: Annotated[tuple[str, ...], BeforeValidator(_card_keys)] = ()
    templates: InstanceOf[Folder] | None = None

    @property
    def layout(self) -> dict[str, str]:
        """The options that a reprinted card needs to match the rest, as they would be typed."""
        offset, bleed = ",".join(f"{mm:g}" for mm in self.back_offset), f"{round(self.bleed / MM, 4):g}mm"
        typed = {"back_offset": offset, "bleed": bleed if self.bleed else "0"}
        return self.model_dump(include=set(LAYOUT_OPTIONS)) | typed

    @property
    def sheet_paper(self) -> str:
        return {"index-card": self.usual_paper, "tabloid": "letter", "a3": "a4"}.get(self.paper, self.paper)

    @property
    def card_paper(self) -> str:
        return self.paper if self.paper in CARD_PAPERS else self.sheet_paper

    @property
    def road_paper(self) -> str:
        return self.sheet_paper if self.paper == "index-card" else self.paper
