"""How a simulated driver picks a line: the cheapest way over the next rows, weighing damage against squares."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from chasegen.core.dice import average
from chasegen.engine.batches import Flags, Ints
from chasegen.kinds.roads.rules.ground import COLS, FURTHEST_LOOK, Ground, Piece
from chasegen.kinds.roads.rules.harm import terrain_under
from chasegen.kinds.roads.rules.traffic import FAR, Car, Traffic
from chasegen.kinds.roads.rules.ways import chance_to_fail
from chasegen.kinds.roads.scene.tables import LENGTH, Terrain

# Costs are 16-bit whole numbers, for speed. A square gained is worth four hit points.
SQUARE, HIT_POINT, _WALL = 8, 2, 1500
_LOOK, _SWERVES_IN_A_ROW = 9, 3
# In squares: for each step behind a vehicle that may move on, and for each where it could Side Slam.
_HELD_UP, _ALONGSIDE = 4, 1
# Where each road is a race, a chaser would sooner follow than plough through traffic to get by.
_HELD_UP_IN_A_RACE = 1
# In squares: for each row short of where the driver wants to be, and each column beside it.
_RACING, _HUNTING, _OFF_LINE = 12, 3, 2
# In harder terrain: a rival may call for a check at any time, and some hazards do so every round.
_FAILURES_A_STEP, _FAILURES_A_STEP_IF_TESTED = 0.025, 0.25
# A driver who may Floor It either risks the lane or gives up the squares.
_FAILURES_A_STEP_IF_FLOORING = 0.06
_ACROSS, _ALONG = np.array([0, 0, -1, 1, -1, 1]), np.array([0, 1, 1, 1, 0, 0])
_COLUMNS = np.arange(COLS, dtype=np.int16)[:, None]


def _square_cost(piece: Piece) -> int:
    """What a square of it costs a vehicle two wide."""
    if piece.blocking:
        return _WALL
    hazard, effect = piece.hazard, piece.effect
    if hazard is None:
        return SQUARE // 2 if piece.difficult else 0
    cost = HIT_POINT * average(piece.numbers.damage) if piece.numbers.damage else 0
    cost = (cost + SQUARE * (effect.push or 0)) * chance_to_fail(hazard, piece.numbers.dc)
    cost += SQUARE * (2 * (effect.penalty or 0) + (2 if effect.kills else 0))
    share = 1 if hazard.per_square else 1 / (2 * min(hazard.size))
    return round(cost * share + (SQUARE / 2 if piece.difficult else 0))


def _nastiness(piece: Piece) -> float:
    """Ranks a hazard of the whole road first, and a line along the road last, since it is so easily left."""
    return np.inf if piece.kind.place == "whole-road" else _square_cost(piece) * min(piece.kind.size) ** 2


def _lane_cost(terrain: Terrain) -> int:
    """What a step in it costs. In difficult terrain, a turn is about two steps."""
    damage = HIT_POINT * average(terrain.damage) / 2 if terrain.damage else 0
    return round(damage + (SQUARE if terrain.difficult else 0))


class Risks:
    def __init__(self, ground: Ground, may_floor_it: bool = False) -> None:
        on_the_ground = [_square_cost(piece) for piece in ground.pieces]
        in_the_air = [0 if piece.hazard else cost for piece, cost in zip(ground.pieces, on_the_ground, strict=True)]
        self.on_the_ground, self.in_the_air = np.array([on_the_ground, in_the_air], np.int16)
        rough = np.array([_lane_cost(terrain) for terrain in ground.terrains])[ground.rough_under]
        self.failure_damage = np.array([average(t.failure_damage) if t.failure_damage else 0 for t in ground.terrains])
        at_stake = HIT_POINT * self.failure_damage[ground.harder_under]
        usual = _FAILURES_A_STEP_IF_FLOORING if may_floor_it else _FAILURES_A_STEP
        lanes = [rough + np.ceil(at_stake * failures) for failures in (usual, _FAILURES_A_STEP_IF_TESTED)]
        # By column, whether every round ends with a check, layout, direction and width.
        self.lanes = np.array(lanes, np.int16).transpose(3, 0, 1, 2, 4)
        self.tests_each_round = np.array([piece.effect.when == "round-end" for piece in ground.pieces])
        self.nastiest_first = sorted((piece for piece in ground.pieces if piece.hazard), key=_nastiness, reverse=True)


class Aim(NamedTuple):
    """The rival that a driver has an eye on, and whether they mean to ram it or to pull in ahead of it."""

    col: Ints
    row: Ints
    to_ram: Flags
    to_block: Flags


class Line:
    """By row ahead, column and game: the cost of stepping there and going on, and of stopping there.

    Summing the squares under a vehicle counts each one `length` times as it passes, so all costs are on that scale.
    """

    def __init__(self, traffic: Traffic, risks: Risks, car: Car, games: Ints, aim: Aim, width: Ints) -> None:
        look = min(max(_LOOK, int((car.speed + car.boost).max()) + 1), FURTHEST_LOOK)
        self.car, self.from_row, self.scale = car, car.row[games], car.length[games].astype(np.int16)
        self.slot = np.zeros(len(traffic.stage), np.intp)
        self.slot[games] = np.arange(len(games))
        ahead = np.arange(look + 1, dtype=np.int16)[:, None]
        cost = self._squares(traffic, risks, games, width, look)
        is_tested = traffic.whole_road[:, risks.tests_each_round][games].any(axis=1) & ~car.flies[games]
        lanes = risks.lanes[:, is_tested.astype(np.intp), traffic.layout[games], traffic.turned[games], width]
        off_line = abs(_COLUMNS - aim.col.astype(np.int16))
        # Someone who means to ram keeps within reach of the rival's columns.
        cost += (lanes + SQUARE + (off_line > width) * aim.to_ram) * self.scale
        self._add_vehicles(cost, traffic, games, ahead, width, aim)

        hunts = aim.to_block
        just_ahead = np.minimum(aim.row + self.scale, LENGTH) - self.from_row
        goal = np.where(hunts, np.clip(just_ahead, 0, look), look).astype(np.int16)
        unit = SQUARE * self.scale
        short = np.where(ahead > goal, _WALL, (goal - ahead) * np.where(hunts, _HUNTING, _RACING) * unit)
        self.stop = short.astype(np.int16)[:, None] + off_line * (hunts * _OFF_LINE * unit).astype(np.int16)
        self.onward = self._cheapest(cost)
        self.clear_run = goal * unit

    def _squares(self, traffic: Traffic, risks: Risks, games: Ints, width: Ints, look: int) -> np.ndarray:
        car, behind = self.car, int(self.scale.max()) - 1
        first = traffic.front_left(games, np.zeros_like(games), self.from_row) - behind * COLS
        pieces = sliding_window_view(traffic.squares.reshape(-1), (behind + look + 1) * COLS)[first].T
        each = risks.on_the_ground.take(pieces)
        if car.flies[games].any():
            each = np.where(car.flies[games], risks.in_the_air.take(pieces), each)
        each = each.reshape(-1, COLS, len(games))
        across = each.copy()
        for n in range(1, int(width.max())):
            across[:, :-n] += each[:, n:] * (width > n).astype(np.int16)
        under = across[behind:].astype(np.uint16)
        for n in range(1, behind + 1):
            under += across[behind - n : -n].view(np.uint16) * (self.scale > n).astype(np.uint16)
        return np.asarray(np.minimum(under, _WALL).view(np.int16))

    def _add_vehicles(
        self, cost: np.ndarray, traffic: Traffic, games: Ints, ahead: np.ndarray, width: Ints, aim: Aim
    ) -> None:
        unit = SQUARE * self.scale
        held_up = _HELD_UP_IN_A_RACE if traffic.stakes and not self.car.flees else _HELD_UP
        for other in traffic.cars:
            if other is self.car:
                continue
            along = np.where(other.present[games], other.row[games] - self.from_row, FAR)
            level = (ahead > along - other.length[games]) & (ahead < along + self.scale)
            left, right = other.col[games] - width, other.col[games] + other.width[games]
            by_column = ((left < _COLUMNS) & (right > _COLUMNS)) * (held_up * unit)
            if other.flees != self.car.flees:
                by_column += (((left == _COLUMNS) | (right == _COLUMNS)) & ~aim.to_ram) * (_ALONGSIDE * unit)
            cost += level.astype(np.int16)[:, None] * by_column

    def _cheapest(self, cost: np.ndarray) -> np.ndarray:
        onward = np.full((len(cost) + 1, *cost.shape[1:]), np.iinfo(np.int16).max, np.int16)
        for row in reversed(range(len(cost))):
            here, best, after = onward[row], self.stop[row].copy(), onward[row + 1]
            inner = best[1:-1]
            for forward in (after[1:-1], after[:-2], after[2:]):
                np.minimum(inner, forward, out=inner)
            np.add(best, cost[row], out=here)
            for _ in range(_SWERVES_IN_A_ROW - 1):
                np.minimum(inner, np.minimum(here[:-2], here[2:]), out=inner)
                np.add(best, cost[row], out=here)
        return onward

    def _costs(self, slots: Ints, ahead: Ints | int, col: Ints) -> Ints:
        """The cost of stopping, and then of each step."""
        count = self.onward.shape[2]
        here = (ahead * COLS + col) * count + slots
        costs = self.onward.take(here + ((_ALONG * COLS + _ACROSS) * count)[:, None])
        costs[0] = self.stop.take(here)
        return np.asarray(costs)

    def detour(self, col: Ints) -> Ints:
        """What the way on from these columns costs beyond a clear run, in squares."""
        best = self._costs(np.arange(len(col)), 0, col).min(axis=0)
        return np.asarray((best - self.clear_run) / (SQUARE * self.scale))

    def adopt(self, other: Line, games: Ints) -> None:
        ours, theirs = self.slot[games], other.slot[games]
        self.onward[..., ours], self.stop[..., ours] = other.onward[..., theirs], other.stop[..., theirs]
        self.from_row[ours] = other.from_row[theirs]

    def steer(self, games: Ints) -> tuple[Ints, Ints]:
        slots = self.slot[games]
        ahead = np.minimum(np.maximum(self.car.row[games] - self.from_row[slots], 0), len(self.stop) - 1)
        best = self._costs(slots, ahead, self.car.col[games]).argmin(axis=0)
        return _ACROSS[best], _ALONG[best]


def damage_at_stake(traffic: Traffic, risks: Risks, car: Car, games: Ints) -> np.ndarray:
    """What failing a check would deal, where the vehicle is."""
    return np.asarray(risks.failure_damage[terrain_under(traffic, traffic.ground.harder_under, car, games)])


def squares_at_stake(traffic: Traffic, risks: Risks, car: Car, games: Ints) -> np.ndarray:
    return np.asarray(damage_at_stake(traffic, risks, car, games) * HIT_POINT / SQUARE)
