"""A table that turns a die roll into a result."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import BeforeValidator

from chasegen.core.errors import KeyPath, Problem
from chasegen.core.record import Name, Positive, Record, Slug, about
from chasegen.core.words import DASHES, listed, shown, suggestion
from chasegen.packs.map_rules import COVERS, ZONE_TYPES, Cover

# The procedure names its dice, so a pack may move the ranges but not change the die or invent a result.
DIE_TABLES: dict[str, tuple[int, tuple[str, ...]]] = {
    "cover": (6, ("more", "same", "less")),
    "zone-type": (100, ZONE_TYPES),
    "sprint-range": (10, tuple(map(str, range(1, 21)))),
    "links": (4, ("straight", "shortcut", "detour", "fork")),
    "complication": (4, ("none", "delay", "trap")),
    "rarity": (100, ("uncommon", "rare")),
}


def _span(typed: object) -> str:
    found = re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", str(typed).translate(DASHES).replace(" ", ""))
    faces = [100 if face == "00" else int(face) for face in found.groups() if face] if found else []
    if not faces or faces[0] > faces[-1]:
        raise ValueError(f"'{shown(typed)}' is not a range of rolls. Write it like 1-45.")
    return "-".join(map(str, dict.fromkeys(faces)))


Rows = dict[Annotated[str, BeforeValidator(_span)], Annotated[Slug, BeforeValidator(str)]]


def faces_of(span: str) -> range:
    low, _, high = span.partition("-")
    return range(int(low), int(high or low) + 1)


class DieTable(Record):
    title: Name
    die: Annotated[Positive, BeforeValidator(lambda die: str(die).lstrip("dD"))] = about("Its number of sides.")
    rolls: Rows = about("Each range of rolls, and its result.", {}, max_length=100)
    by_cover: dict[Cover, Rows] = about("For zone-type: one set of rolls for each cover.", {})

    def result(self, roll: int, cover: str = "") -> str:
        rows = self.by_cover.get(cover, self.rolls)
        return next(result for span, result in rows.items() if roll in faces_of(span))

    def results(self, cover: str = "") -> list[str]:
        return list(dict.fromkeys(self.by_cover.get(cover, self.rolls).values()))


def review_die_table(table: DieTable, name: str) -> Iterator[Problem]:
    if name not in DIE_TABLES:
        yield Problem(f"No die table is called '{shown(name)}'.", f"Rename the file. {suggestion(name, DIE_TABLES)}")
        return
    sides, allowed = DIE_TABLES[name]
    if table.die != sides:
        yield Problem(f"The procedure rolls a d{sides} on this table.", f"Write 'die: {sides}'.", ("die",))
    if name != "zone-type":
        yield from _review_rows(table.rolls, ("rolls",), sides, allowed)
        if table.by_cover:
            yield Problem("Only the zone-type table goes by cover.", "Use 'rolls:' alone.", ("by_cover",))
        return
    for cover in COVERS:
        yield from _review_rows(table.by_cover.get(cover, table.rolls), ("by_cover", cover), sides, allowed)


def _review_rows(rows: dict[str, str], path: KeyPath, sides: int, allowed: tuple[str, ...]) -> Iterator[Problem]:
    taken: dict[int, str] = {}
    for span, result in rows.items():
        faces, here = faces_of(span), (*path, span)
        if result not in allowed:
            yield Problem(f"'{result}' is not a result of this table.", suggestion(result, allowed), here)
        if faces[0] < 1 or faces[-1] > sides:
            yield Problem(f"A d{sides} cannot roll all of {span}.", f"Keep it within 1-{sides}.", here)
        if earlier := sorted({taken[face] for face in faces if face in taken}):
            yield Problem(f"{span} overlaps {listed(earlier)}.", "Give each roll one result.", here)
        taken |= dict.fromkeys(faces, span)
    missing = [face for face in range(1, sides + 1) if face not in taken]
    starts = [face for face in missing if face - 1 not in missing]
    ends = [face for face in missing if face + 1 not in missing]
    if gaps := [_span(f"{start}-{end}") for start, end in zip(starts, ends, strict=True)]:
        yield Problem(f"There is a gap in '{path[-1]}': {listed(gaps)} has no result.", "Widen a range.", path)
