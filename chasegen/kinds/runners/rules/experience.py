"""The encounter level and XP of a chase that has been played."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from chasegen.core.errors import mistake, within
from chasegen.core.words import listed, shown
from chasegen.games.pf1.rules import RULES
from chasegen.kinds.runners.rules.route import shortest_route
from chasegen.kinds.runners.scene import RunnerScene

MAX_CR = 30
_USUAL_PARTY, _LARGEST_PARTY = 4, 100
_CRS_SHOWN, _CRS_SHOWN_BELOW = 11, 4
XP: dict[str, int] = dict(RULES["xp"])
for _cr in range(3, MAX_CR + 1):
    XP[str(_cr)] = 2 * XP[str(_cr - 2)]
CRS = list(XP)


@dataclass(frozen=True)
class AwardPart:
    what: str
    cr: str
    xp: int


@dataclass(frozen=True)
class Award:
    parts: list[AwardPart]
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
    scene: RunnerScene,
    covered: int | None = None,
    traps: Sequence[int] = (),
    combat: Sequence[str] = (),
    characters: int | None = None,
) -> Award:
    if covered is None:
        covered = len(shortest_route(scene.zones))
    if characters is None:
        characters = len(scene.sides.party) or scene.players or _USUAL_PARTY
    within("The number of zones covered", covered, 0, len(scene.zones))
    within("The number of characters", characters, 1, _LARGEST_PARTY)
    reached = [cr for fewest, cr in chase_bands(scene.apl) if covered >= fewest]
    earned = [(f"Chase, zones covered: {covered}", reached[-1])] if reached else []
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
    parts = [AwardPart(what, cr, XP[cr]) for what, cr in earned]
    xp = sum(part.xp for part in parts)
    return Award(parts, xp, encounter_level(xp), characters, xp // characters)


def award_table(scene: RunnerScene) -> dict[str, Any]:
    """What the GM needs to work the award out by hand."""
    # At APL 1 two bands begin at one zone, and the later one counts.
    bands = {fewest: cr for fewest, cr in chase_bands(scene.apl) if fewest <= len(scene.zones)}
    lowest_shown = max(0, CRS.index(str(scene.apl)) - _CRS_SHOWN_BELOW)
    return {
        "bands": [{"zones": fewest, "cr": cr, "xp": XP[cr]} for fewest, cr in bands.items()],
        "traps": {cr: XP[str(cr)] for cr in sorted(zone.trap.cr or 1 for zone in scene.zones if zone.trap)},
        "levels": {cr: XP[cr] for cr in CRS[lowest_shown : lowest_shown + _CRS_SHOWN]},
        "shortest_route": len(shortest_route(scene.zones)),
    }
