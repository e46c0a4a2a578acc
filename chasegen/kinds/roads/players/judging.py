"""What the simulated people can see for themselves, to weigh a choice."""

from __future__ import annotations

import numpy as np

from chasegen.core.dice import D20
from chasegen.engine.batches import Ints
from chasegen.kinds.roads.rules.harm import check_bonus, terrain_under
from chasegen.kinds.roads.rules.powers import power_dc
from chasegen.kinds.roads.rules.traffic import Car, Traffic
from chasegen.kinds.roads.scene.tables import POWERS


def chance_to_reach(dc: Ints | int, bonus: Ints | int) -> np.ndarray:
    return np.asarray(np.minimum(np.maximum(D20 + 1 + bonus - dc, 0), D20) / D20)


def chance_of_check(traffic: Traffic, car: Car, games: Ints, check: str, dc: Ints | int) -> np.ndarray:
    harder = traffic.ground.terrain_dc[terrain_under(traffic, traffic.ground.harder_under, car, games)]
    return chance_to_reach(dc + harder, check_bonus(car, games, check))


def chance_of_power(traffic: Traffic, car: Car, games: Ints, power: str) -> np.ndarray:
    return chance_of_check(traffic, car, games, POWERS[power]["check"], power_dc(traffic, games, power))


def side_hit_points(traffic: Traffic, flees: bool, games: Ints) -> Ints:
    side = traffic.rows_of(flees)
    return np.asarray((traffic.hit_points[side, games] * traffic.present[side, games]).sum(axis=0))
