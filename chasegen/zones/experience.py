"""The encounter level and XP of a chase that has been played."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from chasegen.errors import mistake, within
from chasegen.words import listed, shown
from chasegen.zones.model import ZoneScene
from chasegen.zones.route import shortest_route
from chasegen.zones.rules import RULES

MAX_CR = 30
_USUAL_PARTY = 4
XP: dict[str, int] = dict(RULES["xp"])
for _cr in range(3, MAX_CR + 1):
    XP[str(_cr)] = 2 * XP[str(_cr - 2)]
CRS = list(XP)


@dataclass(frozen=True)
class Part:
    what: str
    cr: str
    xp: int


@dataclass(frozen=True)
class Award:
    parts: list[Part]
    xp: int
    encounter_level: str | None
    characters: int
    xp_each: int


def chase_bands(apl: int) -> list[tuple[int, str]]:
    """The fewest zones covered that earn each CR."""
    return [(max(1, band["times_apl"] * apl), CRS[CRS.index(str(apl)) + band["cr"]]) for band in RULES["chase_cr"]]


def encounter_level(xp: int) -> str | None:
    return next((cr for cr in reversed(CRS) if XP[cr] <= xp), None)


def award(
    scene: ZoneScene,
    covered: int | None = None,
    traps: Sequence[int] = (),
    combat: Sequence[str] = (),
    characters: int | None = None,
) -> Award:
    if covered is None:
        covered = len(shortest_route(scene.zones))
    if characters is None:
        characters = len(scene.cast.party) if scene.cast and scene.cast.party else _USUAL_PARTY
    within("The number of zones covered", covered, 0, len(scene.zones))
    within("The number of characters", characters, 1, 100)
    earned = [(f"Chase, zones covered: {covered}", cr) for fewest, cr in chase_bands(scene.apl) if covered >= fewest][
        -1:
    ]
    trapped = {zone.id: zone.trap for zone in scene.zones if zone.trap}
    for number in dict.fromkeys(traps):
        if number not in trapped:
            remedy = f"The traps are in zone {listed(trapped)}." if trapped else "This chase has none."
            raise mistake(f"Zone {number} has no trap.", remedy)
        earned.append((f"{trapped[number].name}, zone {number}", str(trapped[number].cr)))
    for cr in combat:
        if cr not in XP:
            raise mistake(f"'{shown(cr)}' is not a CR.", f"Use {', '.join(CRS[:5])} or 1 to {MAX_CR}.")
        earned.append(("Combat", cr))
    parts = [Part(what, cr, XP[cr]) for what, cr in earned]
    xp = sum(part.xp for part in parts)
    return Award(parts, xp, encounter_level(xp), characters, xp // characters)
