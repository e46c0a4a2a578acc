"""The name of a bundled emblem, as a GM types it."""

from __future__ import annotations

from typing import Annotated

from pydantic import AfterValidator

from chasegen.core.record import Slug
from chasegen.core.words import match, shown, suggestion
from chasegen.files.built_in import outlines


def bundled(name: str) -> str:
    found = name if name in outlines() else match(name, outlines())
    if not found:
        remedy = f"{suggestion(name, outlines())} Search the emblems for another, or leave it out for one that suits."
        raise ValueError(f"There is no emblem called '{shown(name)}'. {remedy.strip()}")
    return found


Emblem = Annotated[Slug, AfterValidator(bundled)]
