"""A saved chase that the GM wrote, whose places, words and numbers no change of setting may take away."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from chasegen.engine.chase import Chase
from chasegen.games.cast import Cast
from chasegen.zonemap.chase import MappedChase
from chasegen.zonemap.scene import Zone


def is_own(chase: Chase[Any]) -> bool:
    """Whether most of its cards were written, and not rolled."""
    zones = chase.scene.zones if isinstance(chase, MappedChase) else ()
    return 2 * sum(zone.is_written or (zone.locked and not zone.rolls) for zone in zones) > len(zones)


def recast_as_written(chase: MappedChase[Any], cast: Cast, level: int | None, is_new_party: bool) -> MappedChase[Any]:
    """The chase for another level or cast, with every number on its cards as it is."""
    zones = chase.scene.zones
    held = chase.with_locks([zone.id for zone in zones], True).recast(cast, level, is_new_party)
    return type(chase)(held.scene.but(zones=zones))


def notes_of(chase: MappedChase[Any]) -> str:
    """Notes that give its cards as they now are. Numbers that were fitted are left to be fitted again."""
    return "\n".join(line for zone in chase.scene.zones if zone.is_for_all for line in _lines(zone, chase))


def _lines(zone: Zone, chase: MappedChase[Any]) -> Iterator[str]:
    has_numbers, ratings = zone.locked or not chase.scene.fitting, chase.game.ratings
    points = getattr(zone, "points", None)
    yield f"## {zone.name}" + (f" ({points} points)" if points and has_numbers else "")
    if zone.text:
        yield f"Read aloud: {zone.text}"
    for check in () if chase.has_fixed_check(zone) else zone.checks:
        dc = check.stored_dc if has_numbers else None
        number = "" if dc is None else f" ({ratings.word_for(dc)})" if ratings else f" DC {dc}"
        yield f"- {check.check}{number}" + (f": {check.text}" if check.text else "")
    yield ""
