"""The map as a networkx graph, whose arrows lead from the starts to the finishes and never in a circle."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import networkx as nx

from chasegen.zonemap.scene import Zone

_Z = TypeVar("_Z", bound=Zone)
_Stop = TypeVar("_Stop", bound=Hashable)


def graph_of(exits: Mapping[_Stop, Iterable[_Stop]]) -> nx.DiGraph:
    """The graph of these stops. An exit to one that is not listed is left out."""
    graph = nx.DiGraph()
    graph.add_nodes_from(exits)
    graph.add_edges_from((stop, to) for stop, onward in exits.items() for to in onward if to in exits)
    return graph


def zone_graph(zones: Iterable[Zone]) -> nx.DiGraph:
    return graph_of({zone.id: zone.exits for zone in zones})


def in_running_order(zones: Iterable[_Z]) -> list[_Z]:
    """Every zone before those that it leads to, and otherwise by number."""
    by_id = {zone.id: zone for zone in zones}
    return [by_id[number] for number in nx.lexicographical_topological_sort(zone_graph(by_id.values()))]


def stages_in(graph: nx.DiGraph) -> dict[Any, int]:
    """How many steps each stop is from a start by the longest way, so that every route passes them in order."""
    return {stop: step for step, stops in enumerate(nx.topological_generations(graph)) for stop in stops}


def stages(zones: Iterable[Zone]) -> dict[int, int]:
    return stages_in(zone_graph(zones))


def unavoidable(graph: nx.DiGraph) -> dict[Any, list[Any]]:
    """For each stop, those that every way from it to an end passes through, itself first."""
    backward, out = graph.reverse(), object()
    backward.add_edges_from((out, stop) for stop in graph if not graph.out_degree(stop))
    next_gate, gates = nx.immediate_dominators(backward, out), {out: list[Any]()}
    for stop in reversed(list(nx.topological_sort(graph))):
        gates[stop] = [stop, *gates[next_gate[stop]]]
    return {stop: gates[stop] for stop in graph}


def turns_to_go(steps: Mapping[int, tuple[Sequence[int], float]]) -> dict[int, float]:
    """The turns from each zone to the end by its quickest route, given each one's exits and its own turns."""
    lengths: dict[int, float] = {}
    for number in reversed(list(nx.topological_sort(graph_of({n: exits for n, (exits, _) in steps.items()})))):
        exits, turns = steps[number]
        lengths[number] = turns + min((lengths[to] for to in exits), default=0)
    return lengths


def zones_to_go(zones: Iterable[Zone]) -> dict[int, int]:
    """The fewest zones that someone on foot has still to leave, their own included."""
    by_id = {zone.id: zone for zone in zones}
    steps = {number: ([to for to in zone.exits if by_id[to].is_for_all], 1) for number, zone in by_id.items()}
    return {number: int(length) for number, length in turns_to_go(steps).items()}
