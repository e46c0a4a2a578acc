"""Ways through a road: whether a vehicle has a clear one, and which costs the least damage and the fewest squares."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, product

import networkx as nx

from chasegen.core.dice import D20, average, faces_to_reach
from chasegen.kinds.roads.scene.roads import Road, RoadScene, Square
from chasegen.kinds.roads.scene.tables import FRONT_ROW, LENGTH, ROAD_RULES, HazardType, RoadRules


def barred(road: Road, rules: RoadRules) -> set[Square]:
    """The squares that a way through may not touch."""
    solid = [*road.fixtures, *(hazard for hazard in road.hazards if rules.hazards[hazard.hazard].bars_way)]
    walls = [col for col, lane in road.columns.items() if rules.roads[road.type].terrain_of(lane).blocking]
    return set(product(walls, range(1, LENGTH + 1))).union(*(hazard.squares for hazard in solid))


def covered(front_left: Square, footprint: Square) -> set[Square]:
    (col, row), (width, length) = front_left, footprint
    return {(col + across, row - back) for across in range(width) for back in range(length)}


def way_through(
    road: Road, rules: RoadRules, footprint: Square, starts: Iterable[int] | None = None
) -> list[Square] | None:
    """A way from the starting rows to off the end, as places for the front left square.

    It may cross a guard rail, but never rides along one.
    """
    width, length = footprint
    rails = {col for col, lane in road.columns.items() if rules.roads[road.type].terrain_of(lane).damage}
    shut = (covered((col - width + 1, row + length - 1), footprint) for col, row in barred(road, rules))
    cols, rows = range(1, len(road.columns) - width + 2), range(FRONT_ROW, LENGTH + length + 1)
    free = set(product(cols, rows)).difference(*shut)
    graph = nx.Graph()
    graph.add_nodes_from(["start", "end"])
    first_spots = product(cols if starts is None else starts, [FRONT_ROW])
    graph.add_edges_from(("start", spot) for spot in first_spots if spot in free)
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


_STEPS = ((0, 1), (-1, 1), (1, 1), (-1, 0), (1, 0), (0, -1))
# Against 1 for a point of damage. Each counts for far less than the one before, so it only settles ties.
_PER_BYSTANDER, _PER_SQUARE_MOVED, _PER_HARDER_STEP, _PER_SWERVE = 3, 0.05, 0.001, 0.0002
_SQUARES_A_PENALTY_COSTS, _DAMAGE_A_SQUARE_IS_WORTH = 2, 2


@dataclass(frozen=True)
class _Patch:
    """Squares of one hazard or lane. `damage` is the average, for what `per` names.

    That is each square entered, entering it at all, each turn begun in it, each round ended in it, or starting there.
    """

    squares: frozenset[Square]
    damage: float = 0
    per: str = "entry"
    difficult: bool = False
    blocking: bool = False
    harder: bool = False
    kills: bool = False
    squares_lost: int = 0


@dataclass(frozen=True)
class SafeLine:
    """The safest way through. `way` is of the front left square, and `squares_lost` are beyond a straight run's."""

    footprint: Square
    way: tuple[Square, ...]
    damage: float
    squares_lost: int

    @property
    def swept(self) -> set[Square]:
        return {square for spot in self.way for square in covered(spot, self.footprint)}

    @property
    def cost(self) -> float:
        return self.damage + _DAMAGE_A_SQUARE_IS_WORTH * self.squares_lost


def safe_line(scene: RoadScene, road: Road) -> SafeLine | None:
    """The safest way for the largest vehicle on the ground, at the pace and skill of an ordinary one."""
    return _line(len(road.columns), scene.footprints()[0], tuple(_patches(road, scene.rules)))


def chance_to_fail(hazard: HazardType, dc: int | None) -> float:
    """The chance that it strikes an ordinary driver, in a vehicle that is too big to duck under anything."""
    if dc is None or not hazard.check or hazard.largest:
        return 1
    ordinary = ROAD_RULES["ordinary"]
    return 1 - faces_to_reach(dc, ordinary["bonus"] + (ordinary["speed"] if hazard.adds_speed else 0)) / D20


def _patches(road: Road, rules: RoadRules) -> Iterable[_Patch]:
    road_type = rules.roads[road.type]
    for key, terrain in road_type.terrain.items():
        cols = [col for col, lane in road.columns.items() if lane == key]
        squares = frozenset(product(cols, range(1, LENGTH + 1)))
        squares = squares.union(*(fixture.squares for fixture in road.fixtures if fixture.hazard == key))
        damage = average(terrain.damage) if terrain.damage else 0
        yield _Patch(squares, damage, "turn", terrain.difficult, terrain.blocking, bool(terrain.dc))
    yield from _whole_road_patches(road, rules)
    for placed in road.hazards:
        hazard, numbers = rules.hazards[placed.hazard], road_type.hazards[placed.hazard]
        effect, failing = rules.effect_of(placed.hazard), chance_to_fail(hazard, numbers.dc)
        yield _Patch(
            frozenset(placed.squares),
            average(numbers.damage) * failing if numbers.damage else 0,
            "square" if hazard.per_square else "entry",
            hazard.terrain == "difficult",
            hazard.terrain == "blocking",
            kills=effect.kills,
            squares_lost=_SQUARES_A_PENALTY_COSTS * (effect.penalty or 0) + round(failing * (effect.push or 0)),
        )


def _whole_road_patches(road: Road, rules: RoadRules) -> Iterable[_Patch]:
    """What the hazards of the whole road cost everywhere, and what more they cost in harder terrain."""
    road_type, rows = rules.roads[road.type], range(1, LENGTH + 1)
    for key in (placed.hazard for placed in road.hazards if not placed.areas):
        hazard, numbers = rules.hazards[key], road_type.hazards[key]
        per = "round" if rules.effect_of(key).when == "round-end" else "start"
        own = average(numbers.damage) if numbers.damage else 0
        usual = own * chance_to_fail(hazard, numbers.dc)
        yield _Patch(frozenset(product(road.columns, rows)), usual, per)
        for name, terrain in road_type.terrain.items():
            if terrain.dc and not hazard.attacks and numbers.dc is not None:
                both = own + (average(terrain.failure_damage) if terrain.failure_damage else 0)
                cols = [col for col, lane in road.columns.items() if lane == name]
                more = both * chance_to_fail(hazard, numbers.dc + terrain.dc) - usual
                yield _Patch(frozenset(product(cols, rows)), more, per)


@lru_cache(maxsize=256)
def _line(lanes: int, footprint: Square, patches: tuple[_Patch, ...]) -> SafeLine | None:
    spots = product(range(1, lanes - footprint[0] + 2), range(FRONT_ROW, LENGTH + 2))
    bodies = {spot: covered(spot, footprint) for spot in spots}
    under = {spot: [patch for patch in patches if not patch.squares.isdisjoint(body)] for spot, body in bodies.items()}
    free = {spot: body for spot, body in bodies.items() if not any(patch.blocking for patch in under[spot])}
    graph = nx.DiGraph()
    graph.add_nodes_from(["start", "end"])
    for (col, row), body in free.items():
        if row == FRONT_ROW:
            graph.add_edge("start", (col, row), **_step_costs(set(), body, under[col, row], 0))
        if row > LENGTH:
            graph.add_edge((col, row), "end", weight=0, damage=0, squares=0)
        for across, along in _STEPS:
            if (to := (col + across, row + along)) in free:
                graph.add_edge((col, row), to, **_step_costs(body, free[to], under[to], abs(across)))
    try:
        path = nx.dijkstra_path(graph, "start", "end")
    except nx.NetworkXNoPath:
        return None
    steps = [graph.edges[step] for step in pairwise(path)]
    lost = sum(step["squares"] for step in steps[1:]) - (LENGTH + 1 - FRONT_ROW)
    return SafeLine(footprint, tuple(path[1:-1]), sum(step["damage"] for step in steps), lost)


def _step_costs(before: set[Square], after: set[Square], under: list[_Patch], swerve: int) -> dict[str, float]:
    fresh = after - before
    squares = 2 if any(patch.difficult and patch.squares & fresh for patch in under) else 1
    damage, weight = 0.0, _PER_SWERVE * swerve
    for patch in under:
        entered, is_new = len(patch.squares & fresh), patch.squares.isdisjoint(before)
        turns = squares / (ROAD_RULES["ordinary"]["speed"] + 1) if before else 0
        times = {"square": entered, "entry": is_new, "turn": is_new or turns, "round": turns, "start": not before}
        damage += patch.damage * times[patch.per]
        squares += patch.squares_lost if is_new else 0
        weight += (_PER_BYSTANDER * entered if patch.kills else 0) + (_PER_HARDER_STEP if patch.harder else 0)
    return {"weight": weight + damage + _PER_SQUARE_MOVED * squares, "damage": damage, "squares": squares}
