"""How far a runner has to go, and which zones are measured against one another."""

from __future__ import annotations

from collections.abc import Iterable

import networkx as nx

from chasegen.kinds.runners.scene import RunnerScene, RunnerZone
from chasegen.zonemap.graph import in_running_order, turns_to_go, zone_graph
from chasegen.zonemap.scene import Zone

# A longer chase has each zone measured against its neighbours only, so that the work grows in step with it.
FULL_TABLE_ZONES = 12
_ZONES_BACK, _ZONES_AHEAD = 3, 6
_RANGES_IN_A_TURN, _COMPLICATION_TURNS = 6, 0.4


def shortest_route(zones: Iterable[Zone]) -> list[int]:
    """The fewest zones from the first Start Zone to a Finish Zone, for someone on foot."""
    zones = [zone for zone in zones if zone.is_for_all]
    paths = nx.single_source_shortest_path(zone_graph(zones), next(zone.id for zone in zones if zone.start))
    return list(min((paths[zone.id] for zone in zones if zone.finish and zone.id in paths), key=len))


def zone_turns_to_go(scene: RunnerScene) -> dict[int, float]:
    return turns_to_go({z.id: (z.exits, turns_in(z.range / scene.speed, bool(z.complication))) for z in scene.zones})


def turns_in(base_ranges: float, has_complication: bool) -> float:
    """A rough measure of a zone, in which a plain one is 1, for weighing one route against another."""
    return max(1, base_ranges / _RANGES_IN_A_TURN) + (_COMPLICATION_TURNS if has_complication else 0)


def zones_in_reach(zones: Iterable[RunnerZone]) -> list[tuple[RunnerZone, list[RunnerZone | None]]]:
    """Each zone, and the others that the GM sheet measures it against: all, or in a long chase its neighbours."""
    ordered, rows = in_running_order(zones), []
    for index, origin in enumerate(ordered):
        near = list(range(len(ordered)))
        if len(ordered) > FULL_TABLE_ZONES:
            near = [n for n in range(index - _ZONES_BACK, index + _ZONES_AHEAD + 1) if n != index]
        rows.append((origin, [ordered[n] if 0 <= n < len(ordered) and n != index else None for n in near]))
    return rows
