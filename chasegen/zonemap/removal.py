"""Taking a zone out of a chase, and joining up the route."""

from __future__ import annotations

from chasegen.core.errors import mistake
from chasegen.packs.map_rules import MIN_ZONES
from chasegen.zonemap.edits import zone_numbered
from chasegen.zonemap.graph import stages
from chasegen.zonemap.scene import AnyMap, Zone


def remove_zone(scene: AnyMap, number: int) -> AnyMap:
    """Takes the zone out. What led to it leads to the nearest zone beyond it, and no number changes."""
    gone, steps = zone_numbered(scene, number), stages(scene.zones)
    if len(scene.zones) <= MIN_ZONES:
        raise mistake(f"A chase needs at least {MIN_ZONES} zones.", "Add another first.")
    beyond = sorted((to for to in gone.exits if scene.by_id[to].is_for_all), key=steps.__getitem__)
    onward = beyond[0] if beyond else None
    heirs = [zone.id for zone in scene.zones if number in zone.exits]
    zones = {zone.id: _bypassing(zone, number, onward, heirs) for zone in scene.zones if zone is not gone}
    entered = {to for zone in zones.values() for to in zone.exits}
    if onward and gone.start and (onward not in entered or not any(zone.start for zone in zones.values())):
        zones[onward], heirs = zones[onward].but(start=True, hidden=False), [onward]
    cut_off = [to for to in gone.exits if to not in entered and not zones[to].start]
    for heir in (heirs or beyond)[:1]:
        # A fork's other way becomes a side route.
        zones[heir] = zones[heir].but(side_routes=(*zones[heir].side_routes, *cut_off))
    return scene.edited(zones=tuple(zones.values()))


def _bypassing(zone: Zone, gone: int, onward: int | None, before: list[int]) -> Zone:
    """The zone, with its links to the one that is gone sent `onward`; or else to another exit, or out of the chase."""
    side_routes = [to for to in zone.side_routes if to != gone]
    target = onward or next((check.to for check in zone.checks if check.to != gone), None)
    checks = [check.redirected(gone, target) for check in zone.checks]
    if not target and side_routes:
        checks = [check.but(to=side_routes[0]) for check in checks]
        side_routes = side_routes[1:]
    relinked = zone.but(checks=checks, side_routes=side_routes, finish=not any(check.to for check in checks))
    return relinked.without_ties_to(gone, before, onward)
