"""Ways through a road for a vehicle of a given footprint."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

import networkx as nx

from chasegen.model.road_tables import FRONT_ROW, LENGTH, RoadRules
from chasegen.model.roads import Road, Square

# What the safe line would rather avoid.
_STEP_COST, _HAZARD_COST, _DAMAGING_LANE_COST, _HARDER_LANE_COST = 2, 80, 12, 1


def barred(road: Road, rules: RoadRules) -> set[Square]:
    """The squares that a way through may not touch."""
    terrain = rules.roads[road.type].terrain
    solid = [*road.fixtures, *(hazard for hazard in road.hazards if rules.hazards[hazard.hazard].bars_way)]
    walls = [col for col, lane in road.columns.items() if lane in terrain and terrain[lane].blocking]
    return {square for hazard in solid for square in hazard.squares} | {
        (c, r) for c in walls for r in range(1, LENGTH + 1)
    }


def covered(front_left: Square, footprint: Square) -> set[Square]:
    (col, row), (width, length) = front_left, footprint
    return {(col + across, row - back) for across in range(width) for back in range(length)}


def risks(road: Road, rules: RoadRules) -> Counter[Square]:
    """What it costs to be on each square."""
    costs: Counter[Square] = Counter()
    for col, lane in road.columns.items():
        if terrain := rules.roads[road.type].terrain.get(lane):
            cost = _DAMAGING_LANE_COST if terrain.damage else _HARDER_LANE_COST if terrain.dc else 0
            costs.update({(col, row): cost for row in range(1, LENGTH + 1)})
    costs.update({square: _HAZARD_COST for hazard in road.hazards for square in hazard.squares})
    return costs


def way_through(
    road: Road, rules: RoadRules, footprint: Square, starts: Iterable[int] | None = None
) -> list[Square] | None:
    """The least risky way from the starting rows to off the end, as places for the front left square."""
    (width, length), closed, costs = footprint, barred(road, rules), risks(road, rules)
    cols = range(1, len(road.columns) - width + 2)
    bodies = {
        (col, row): covered((col, row), footprint) for col in cols for row in range(FRONT_ROW, LENGTH + length + 1)
    }
    free = {spot: sum(costs[square] for square in body) for spot, body in bodies.items() if closed.isdisjoint(body)}
    graph = nx.DiGraph()
    graph.add_nodes_from(["start", "end"])
    for col, row in free:
        for to in ((col, row + 1), (col - 1, row), (col + 1, row), (col, row - 1)):
            if to in free:
                graph.add_edge((col, row), to, weight=_STEP_COST + free[to])
        if row == LENGTH + length:
            graph.add_edge((col, row), "end", weight=0)
    for col in cols if starts is None else starts:
        if (col, FRONT_ROW) in free:
            graph.add_edge("start", (col, FRONT_ROW), weight=free[col, FRONT_ROW])
    try:
        return list(nx.dijkstra_path(graph, "start", "end")[1:-1])
    except nx.NetworkXNoPath:
        return None
