"""A saved chase that the GM wrote, whose places, words and numbers no change of setting may take away."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from chasegen.core.words import listed
from chasegen.engine.chase import Chase
from chasegen.files.reading import Source
from chasegen.games.cast import Cast
from chasegen.notes.reading import read_notes
from chasegen.notes.written import WrittenObstacle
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


def obstacles_in(notes: Source, chase: MappedChase[Any]) -> list[WrittenObstacle]:
    """What the notes that gave this chase say."""
    game = chase.game
    return read_notes([notes], list(game.checks) if game.is_own or game.ratings else ())[0].obstacles


def has_other_numbers(chase: MappedChase[Any], notes: Source) -> bool:
    """Whether a card lacks a DC, or the points, that its notes give it."""
    for number, written in enumerate(obstacles_in(notes, chase), 1):
        if zone := chase.scene.by_id.get(number):
            typed = [written.dc, *(check.dc for check in written.checks)]
            has_dcs = {_as_stored(dc, chase) for dc in typed} <= {None, *(check.stored_dc for check in zone.checks)}
            if not has_dcs or written.points not in (None, getattr(zone, "points", written.points)):
                return True
    return False


def _as_stored(dc: int | str | None, chase: MappedChase[Any]) -> int | None:
    """The DC that a card has for what was typed, or None where that is left to fitting."""
    if ratings := chase.game.ratings:
        return ratings.dc_of(dc)
    return dc if isinstance(dc, int) else None


def fitting_told(before: MappedChase[Any], after: MappedChase[Any]) -> str:
    """What fitting changed, in a sentence."""

    def numbers(chase: MappedChase[Any]) -> dict[str, tuple[object, str]]:
        """Each kind of number, in full and in brief."""
        scene = chase.scene
        dcs = [scene.dc_of(zone, check) for zone in scene.zones for check in zone.checks]
        points = [getattr(zone, "points", None) or 0 for zone in scene.zones]
        rounds = scene.showdown.rounds if scene.showdown else 0
        return {
            f"the {chase.game.dcs_called}": (dcs, "–".join(map(chase.game.dc_shown, sorted({min(dcs), max(dcs)})))),
            "the points": (points, f"{sum(points)} in all"),
            "the lead": (scene.lead or 0, str(scene.lead or 0)),
            "the showdown’s rounds": (rounds, str(rounds)),
        }

    was = numbers(before)
    changes = [
        f"{what} from {was[what][1]} to {brief}" if brief != was[what][1] else f"{what} (still {brief})"
        for what, (full, brief) in numbers(after).items()
        if full != was[what][0]
    ]
    if before.scene.zones == after.scene.zones and not changes:
        return "Fitting left the cards as they were."
    return f"Fitting changed {listed(changes or ['the cards'])}. “Undo” brings back the old numbers."


def notes_of(chase: MappedChase[Any]) -> str:
    """Notes for a chase that has none, which give its cards as they now are, less any numbers that were fitted."""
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
