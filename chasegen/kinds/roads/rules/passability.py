"""Clear ways through a road for a vehicle of a given footprint."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import product

import networkx as nx

from chasegen.kinds.roads.scene.roads import Road, Square
from chasegen.kinds.roads.scene.tables import FRONT_ROW, LENGTH, RoadRules


def barred(road: Road, rules: RoadRules) -> set[Square]:
    """The squares that a way through may not touch."""
    terrain = rules.roads[road.type].terrain
    solid = [*road.fixtures, *(hazard for hazard in road.hazards if rules.hazards[hazard.hazard].bars_way)]
    walls = [col for col, lane in road.columns.items() if lane in terrain and terrain[lane].blocking]
    return {square for hazard in solid for square in hazard.squares} | {
        (c, r) for c in walls for r in range(1, LENGTH + 1)
    }


def damaging_columns(road: Road, rules: RoadRules) -> set[int]:
    terrain = rules.roads[road.type].terrain
    return {col for col, lane in road.columns.items() if lane in terrain and terrain[lane].damage}


def covered(front_left: Square, footprint: Square) -> set[Square]:
    (col, row), (width, length) = front_left, footprint
    return {(col + across, row - back) for across in range(width) for back in range(length)}


def _fronts_over(square: Square, footprint: Square) -> set[Square]:
    """Where a vehicle's front left square would be, if it were on this one."""
    (col, row), (width, length) = square, footprint
    return covered((col - width + 1, row + length - 1), footprint)


def way_through(
    road: Road, rules: RoadRules, footprint: Square, starts: Iterable[int] | None = None
) -> list[Square] | None:
    """A way from the starting rows to off the end, as places for the front left square.

    It may cross a guard rail, but never rides along one.
    """
    (width, length), closed, rails = footprint, barred(road, rules), damaging_columns(road, rules)
    cols, rows = range(1, len(road.columns) - width + 2), range(FRONT_ROW, LENGTH + length + 1)
    free = set(product(cols, rows)).difference(*(_fronts_over(square, footprint) for square in closed))
    graph = nx.Graph()
    graph.add_nodes_from(["start", "end"])
    graph.add_edges_from(
        ("start", (col, rows[0])) for col in (cols if starts is None else starts) if (col, rows[0]) in free
    )
    for col, row in sorted(free):
        if (col + 1, row) in free:
            graph.add_edge((col, row), (col + 1, row))
        if (col, row + 1) in free and rails.isdisjoint(range(col, col + width)):
            graph.add_edge((col, row), (col, row + 1))
        if row == rows[-1]:
            graph.add_edge((col, row), "end")
    try:
        return list(nx.shortest_path(graph, "start", "end")[1:-1])
    except nx.NetworkXNoPath:
        return None
