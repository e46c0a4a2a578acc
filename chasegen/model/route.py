"""A scene's route, as a graph of zone ids."""

from __future__ import annotations

from collections.abc import Iterable

import networkx as nx

from chasegen.model.zones import Zone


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
