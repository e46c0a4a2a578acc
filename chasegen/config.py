"""The user's printing preferences, set once in a file."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator

from chasegen.errors import UserError
from chasegen.files.document import read_document
from chasegen.files.validation import validated
from chasegen.record import Record, one_of
from chasegen.render.options import FLIPS, INKS, ROAD_PAPERS, offset


def _offset(value: Any) -> tuple[float, float]:
    try:
        return offset(",".join(map(str, value)) if isinstance(value, list) else str(value))
    except UserError as error:
        raise ValueError(error.problems[0].advice) from error


class Config(Record):
    paper: Annotated[str, one_of(ROAD_PAPERS)] | None = None
    ink: (
        Annotated[str, one_of(INKS), BeforeValidator(lambda ink: str(ink).lower().replace("color", "colour"))] | None
    ) = None
    flip: Annotated[str, one_of(FLIPS)] | None = None
    back_offset: Annotated[tuple[float, float], BeforeValidator(_offset)] | None = None


def read_config(path: Path) -> Config:
    document = read_document(path) if path.exists() else None
    return validated(Config, document)[0] if document and document.data else Config()
