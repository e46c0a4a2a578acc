"""A scene's route, as a graph of zone ids."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

import networkx as nx

from chasegen.model.zones import Zone, ZoneScene

# A longer chase has each zone measured against its neighbours only, so that the work grows in step with it.
FULL_TABLE_ZONES = 12
_ZONES_BACK, _ZONES_AHEAD = 3, 6
_RANGES_IN_A_TURN, _COMPLICATION_TURNS = 6, 0.4


def route_graph(zones: Iterable[Zone]) -> nx.DiGraph:
    """Each edge carries the feet from the middle of one zone to the middle of the next."""
    by_id = {zone.id: zone for zone in zones}
    graph = nx.DiGraph()
    graph.add_nodes_from(by_id)
    for zone in by_id.values():
        for to in zone.exits:
            if to in by_id:
                graph.add_edge(zone.id, to, feet=(zone.range + by_id[to].range) / 2)
    return graph


def in_running_order(zones: Iterable[Zone]) -> list[Zone]:
    """Every zone before those that it leads to, and otherwise by number."""
    by_id = {zone.id: zone for zone in zones}
    return [by_id[number] for number in nx.lexicographical_topological_sort(route_graph(by_id.values()))]


def shortest_route(zones: Iterable[Zone]) -> list[int]:
    """The fewest zones from the first Start Zone to a Finish Zone, for someone on foot."""
    zones = [zone for zone in zones if not zone.fly_or_burrow]
    paths: dict[int, list[int]] = nx.single_source_shortest_path(
        route_graph(zones), next(zone.id for zone in zones if zone.start)
    )
    return min((paths[zone.id] for zone in zones if zone.finish and zone.id in paths), key=len)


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
    graph = nx.from_dict_of_lists({number: exits for number, (exits, _) in steps.items()}, nx.DiGraph)
    lengths: dict[int, float] = {}
    for number in reversed(list(nx.topological_sort(graph))):
        exits, turns = steps[number]
        lengths[number] = turns + min((lengths[to] for to in exits), default=0)
    return lengths


def turns_in(base_ranges: float, has_complication: bool) -> float:
    """A rough measure of a zone, in which a plain one is 1, for weighing one route against another."""
    return max(1, base_ranges / _RANGES_IN_A_TURN) + (_COMPLICATION_TURNS if has_complication else 0)


def stages(zones: Iterable[Zone]) -> dict[int, int]:
    """How many steps each zone is from the start by the longest way, so that every route passes them in order."""
    return {number: step for step, each in enumerate(nx.topological_generations(route_graph(zones))) for number in each}


def zones_in_reach(zones: Iterable[Zone]) -> list[tuple[Zone, list[Zone | None]]]:
    """Each zone, and the others that the GM sheet measures it against: all, or in a long chase its neighbours."""
    ordered, rows = in_running_order(zones), []
    for index, origin in enumerate(ordered):
        near = list(range(len(ordered)))
        if len(ordered) > FULL_TABLE_ZONES:
            near = [n for n in range(index - _ZONES_BACK, index + _ZONES_AHEAD + 1) if n != index]
        rows.append((origin, [ordered[n] if 0 <= n < len(ordered) and n != index else None for n in near]))
    return rows
