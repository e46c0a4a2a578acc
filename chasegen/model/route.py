"""A scene's route, by zone ids."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

from chasegen.core.routes import Routes, in_order_of_number
from chasegen.model.zones import Zone, ZoneScene

# A longer chase has each zone measured against its neighbours only, so that the work grows in step with it.
FULL_TABLE_ZONES = 12
_ZONES_BACK, _ZONES_AHEAD = 3, 6
_RANGES_IN_A_TURN, _COMPLICATION_TURNS = 6, 0.4


def routes_through(zones: Iterable[Zone]) -> Routes[int]:
    return Routes({zone.id: zone.exits for zone in zones})


def in_running_order(zones: Iterable[Zone]) -> list[Zone]:
    """Every zone before those that it leads to, and otherwise by number."""
    by_id = {zone.id: zone for zone in zones}
    return [by_id[number] for number in in_order_of_number(routes_through(by_id.values()))]


def shortest_route(zones: Iterable[Zone]) -> list[int]:
    """The fewest zones from the first Start Zone to a Finish Zone, for someone on foot."""
    zones = [zone for zone in zones if not zone.fly_or_burrow]
    paths = routes_through(zones).quickest(next(zone.id for zone in zones if zone.start))
    return min((paths[zone.id] for zone in zones if zone.finish and zone.id in paths), key=len)


def route_of_a_lead(scene: ZoneScene, start: int) -> Iterator[int]:
    """The zones from this one to a Finish Zone, by each one's first check."""
    zones, here = scene.by_id, start
    while here:
        yield here
        here = zones[here].checks[0].to or 0


def zones_to_go(zones: Iterable[Zone]) -> dict[int, int]:
    """The fewest zones that someone on foot has still to leave, their own included."""
    zones = list(zones)
    fliers = {zone.id for zone in zones if zone.fly_or_burrow}
    lengths = turns_to_go({zone.id: ([to for to in zone.exits if to not in fliers], 1) for zone in zones})
    return {number: int(length) for number, length in lengths.items()}


def zone_turns_to_go(scene: ZoneScene) -> dict[int, float]:
    return turns_to_go({z.id: (z.exits, turns_in(z.range / scene.speed, bool(z.complication))) for z in scene.zones})


def turns_to_go(steps: Mapping[int, tuple[Sequence[int], float]]) -> dict[int, float]:
    """From each zone by its quickest route, given each one's exits and its own turns."""
    routes = Routes({number: exits for number, (exits, _) in steps.items()})
    lengths: dict[int, float] = {}
    for number in reversed(routes.order):
        exits, turns = steps[number]
        lengths[number] = turns + min((lengths[to] for to in exits), default=0)
    return lengths


def turns_in(base_ranges: float, has_complication: bool) -> float:
    """A rough measure of a zone, in which a plain one is 1, for weighing one route against another."""
    return max(1, base_ranges / _RANGES_IN_A_TURN) + (_COMPLICATION_TURNS if has_complication else 0)


def stages(zones: Iterable[Zone]) -> dict[int, int]:
    """How many steps each zone is from the start by the longest way, so that every route passes them in order."""
    return routes_through(zones).stages()


def zones_in_reach(zones: Iterable[Zone]) -> list[tuple[Zone, list[Zone | None]]]:
    """Each zone, and the others that the GM sheet measures it against: all, or in a long chase its neighbours."""
    ordered, rows = in_running_order(zones), []
    for index, origin in enumerate(ordered):
        near = list(range(len(ordered)))
        if len(ordered) > FULL_TABLE_ZONES:
            near = [n for n in range(index - _ZONES_BACK, index + _ZONES_AHEAD + 1) if n != index]
        rows.append((origin, [ordered[n] if 0 <= n < len(ordered) and n != index else None for n in near]))
    return rows
