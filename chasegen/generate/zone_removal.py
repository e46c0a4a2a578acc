"""Taking a zone out of a chase, and joining up the route."""

from __future__ import annotations

from chasegen.core.errors import mistake
from chasegen.generate.origin import edited
from chasegen.generate.zone_edits import zone_numbered
from chasegen.model.map_rules import MIN_ZONES
from chasegen.model.route import stages
from chasegen.model.zones import Check, Zone, ZoneScene


def remove_zone(scene: ZoneScene, number: int) -> ZoneScene:
    """What led to it leads to the nearest zone beyond it. The other zones keep their numbers."""
    gone, steps = zone_numbered(scene, number), stages(scene.zones)
    if len(scene.zones) <= MIN_ZONES:
        raise mistake(f"A chase needs at least {MIN_ZONES} zones.", "Add another first.")
    beyond = sorted((to for to in gone.exits if not scene.by_id[to].fly_or_burrow), key=steps.__getitem__)
    onward = beyond[0] if beyond else None
    heirs = [zone.id for zone in scene.zones if number in zone.exits]
    zones = {zone.id: _bypassing(zone, number, onward, heirs) for zone in scene.zones if zone is not gone}
    entered = {to for zone in zones.values() for to in zone.exits}
    if onward and gone.start and (onward not in entered or not any(zone.start for zone in zones.values())):
        zones[onward] = zones[onward].but(start=True, hidden=False)
        heirs = [onward]
    heirs = heirs or beyond[:1]
    if heirs and (cut_off := [to for to in gone.exits if to not in entered and not zones[to].start]):
        # A fork's other way becomes a side route.
        zones[heirs[0]] = zones[heirs[0]].but(side_routes=(*zones[heirs[0]].side_routes, *cut_off))
    return edited(scene, zones=tuple(zones.values()))


def _bypassing(zone: Zone, number: int, onward: int | None, before: list[int]) -> Zone:
    """With its links to that zone sent `onward`; or if that was a finish, to another exit or out of the chase."""
    side_routes = tuple(to for to in zone.side_routes if to != number)
    setback, timed = zone.setback, zone.timed
    if setback and setback.to == number:
        setback = next((setback.but(to=to) for to in before if to != zone.id), None)
    if timed and timed.to == number:
        timed = timed.but(to=onward) if onward else None
    if zone.locked and ((zone.setback and not setback) or (zone.timed and not timed)):
        raise mistake(f"Zone {zone.id} is locked, and sends runners to zone {number}.", f"Unlock zone {zone.id} first.")
    target = onward or next((check.to for check in zone.checks if check.to != number), None)

    def relinked(check: Check) -> Check:
        fall = check.fall.but(to=None) if check.fall and check.fall.to == number else check.fall
        to, *then = (target if each == number else each for each in (check.to, *check.then))
        return check.but(to=to, then=then if target else (), fall=fall)

    zone = zone.but(checks=tuple(map(relinked, zone.checks)), side_routes=side_routes, setback=setback, timed=timed)
    if target or zone.finish:
        return zone
    if side_routes:
        checks = tuple(check.but(to=side_routes[0]) for check in zone.checks)
        return zone.but(checks=checks, side_routes=side_routes[1:], moving="")
    return zone.but(finish=True, moving="")
