"""Moving a zone chase to another level or speed. Going there and back gives what the GM wrote."""

from __future__ import annotations

from collections.abc import Callable

from chasegen.engine.options import Rescaling
from chasegen.games.game import TOP_LEVEL
from chasegen.kinds.runners.rules.traps import rescaled_trap
from chasegen.kinds.runners.scene import RunnerCheck, RunnerScene, RunnerZone, Unscaled
from chasegen.zonemap.scene import shifted_dc


def rescale(scene: RunnerScene, to: Rescaling) -> RunnerScene:
    """Moves every zone that is not locked.

    DCs keep their distance from the APL and ranges their ratio to the speed, so hand edits carry over.
    """
    apl, speed = to.level or scene.apl, to.speed or scene.speed
    if (apl, speed) == (scene.apl, scene.speed):
        return scene

    def shifted(check: RunnerCheck) -> RunnerCheck:
        dcs = {"base_dc": check.base_dc, "book_dc": check.book_dc}
        return check.but(**{key: shifted_dc(dc, apl - scene.apl) for key, dc in dcs.items() if dc is not None})

    def rescaled(zone: RunnerZone) -> RunnerZone:
        if zone.locked:
            return zone
        feet, range_was = _carried(zone.range, zone.range_was, scene.speed, speed, _range_at)
        zone = zone.but(checks=tuple(map(shifted, zone.checks)), range=feet, range_was=range_was)
        if not zone.trap or not zone.trap.cr:
            return zone
        cr, cr_was = _carried(zone.trap.cr, zone.trap_cr_was, scene.apl, apl, _cr_at)
        trap = rescaled_trap(zone.trap, cr)
        return zone.but(complication=trap, trap_cr_was=cr_was) if trap else zone

    return scene.edited(zones=tuple(map(rescaled, scene.zones)), apl=apl, speed=speed)


def _carried(
    value: int, was: Unscaled | None, now: int, then: int, convert: Callable[[Unscaled, int], tuple[int, bool]]
) -> tuple[int, Unscaled | None]:
    """A number at another speed or APL, and what must be remembered to get it back."""
    if was is None or convert(was, now)[0] != value:
        # Nothing was remembered, or the GM has changed the number since.
        was = Unscaled(value=value, at=now)
    new, is_exact = convert(was, then)
    return new, None if is_exact else was


def _range_at(was: Unscaled, speed: int) -> tuple[int, bool]:
    exact = was.value * speed / was.at
    feet = max(1, round(exact))
    return feet, feet == exact


def _cr_at(was: Unscaled, apl: int) -> tuple[int, bool]:
    exact = was.value + apl - was.at
    cr = min(TOP_LEVEL, max(1, exact))
    return cr, cr == exact
