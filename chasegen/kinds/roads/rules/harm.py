"""Damage to vehicles and to those aboard, and the checks that risk it."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from chasegen.core.dice import D20
from chasegen.engine.batches import Flags, Ints
from chasegen.kinds.roads.rules.checks import defence_bonus
from chasegen.kinds.roads.rules.traffic import NOBODY, Car, Traffic
from chasegen.kinds.roads.scene.tables import DEFENCES, TRAITS


class Rolled(NamedTuple):
    d20: Ints
    total: Ints
    dc: Ints
    passed: Flags


def roll_against(traffic: Traffic, bonus: Ints | int, dc: Ints) -> Rolled:
    d20 = traffic.dice.d20(len(dc))
    return Rolled(d20, d20 + bonus, dc, d20 + bonus >= dc)


def chance_to_reach(dc: Ints | int, bonus: Ints | int) -> np.ndarray:
    return np.asarray(np.minimum(np.maximum(D20 + 1 + bonus - dc, 0), D20) / D20)


def check_bonus(car: Car, games: Ints, check: str) -> Ints:
    key = check.lower()
    bonus = defence_bonus(car.defences[key][games]) if check in DEFENCES else car.driving[key][games]
    falling_apart = np.where(car.hit_points[games] <= car.bloodied[games], TRAITS["falling-apart"]["penalty"], 0)
    return np.asarray(bonus - falling_apart - car.penalty[games])


def terrain_under(traffic: Traffic, table: Ints, car: Car, games: Ints) -> Ints:
    """The terrain under a vehicle, from one of the ground's tables. There is none behind the start line."""
    terrain = table[traffic.layout[games], traffic.turned[games], car.col[games], car.width[games]]
    return np.where(car.row[games] > 0, terrain, 0)


def vehicle_check(traffic: Traffic, car: Car, games: Ints, check: str, dc: Ints | int, bonus: Ints | int = 0) -> Rolled:
    """Rolls a driver's check. In harder terrain, the DC is higher and a failure deals damage."""
    terrain = terrain_under(traffic, traffic.ground.harder_under, car, games)
    rolled = roll_against(traffic, check_bonus(car, games, check) + bonus, dc + traffic.ground.terrain_dc[terrain])
    terrain_damage(traffic, car, games, np.where(rolled.passed, 0, terrain), "failure_damage")
    return rolled


def chance_of_check(traffic: Traffic, car: Car, games: Ints, check: str, dc: Ints | int) -> np.ndarray:
    harder = traffic.ground.terrain_dc[terrain_under(traffic, traffic.ground.harder_under, car, games)]
    return chance_to_reach(dc + harder, check_bonus(car, games, check))


def defence_roll(traffic: Traffic, car: Car, games: Ints, defence: str, dc: int, bonus: Ints | int = 0) -> Rolled:
    """Rolls against a hazard's attack. It is no check of the driver's, so penalties and terrain do not count."""
    return roll_against(traffic, defence_bonus(car.defences[defence.lower()][games]) + bonus, np.full(len(games), dc))


def terrain_damage(traffic: Traffic, car: Car, games: Ints, terrain: Ints, kind: str) -> None:
    for number in distinct(terrain):
        lane = traffic.ground.terrains[number]
        if dice := getattr(lane, kind):
            hurt = games[terrain == number]
            mishap(traffic, car, hurt, lane.name, traffic.dice.roll(dice, len(hurt)))


def distinct(numbers: np.ndarray) -> list[int]:
    """The different numbers above 0, in order."""
    return [number for number in np.bincount(numbers.ravel()).nonzero()[0].tolist() if number]


def mishap(traffic: Traffic, car: Car, games: Ints, cause: str, damage: Ints) -> None:
    batter(car, games, damage)
    traffic.note(car, games, mishap=cause, damage=damage)
    clear_wrecks(traffic, car, games)


def batter(car: Car, games: Ints, damage: Ints) -> None:
    taken = np.minimum(damage, car.hit_points[games])
    car.hit_points[games] -= taken
    car.damage[games] += taken


def clear_wrecks(traffic: Traffic, car: Car, games: Ints) -> None:
    """Takes a vehicle with no hit points off the road, and hurts all aboard: the Destroyed power."""
    wrecked = games[(car.hit_points[games] == 0) & car.present[games]]
    if len(wrecked) and traffic.stakes and traffic.stakes.close_call:
        is_spared = ~car.had_close_call[wrecked] & ~traffic.on_last_road(wrecked)
        _limp_on(traffic, car, wrecked[is_spared])
        wrecked = wrecked[~is_spared]
    if not len(wrecked):
        return
    car.present[wrecked] = False
    for dice in sorted(set(car.destroyed_dice[wrecked].tolist())):
        alike = wrecked[car.destroyed_dice[wrecked] == dice]
        damage = traffic.dice.roll(dice, len(alike))
        traffic.note(car, alike, action="destroyed", damage=damage)
        for seat in range(len(car.riders)):
            wound(car, seat, alike, damage)


def _limp_on(traffic: Traffic, car: Car, games: Ints) -> None:
    """A close call, which leaves the vehicle bloodied for good."""
    car.had_close_call[games] = True
    car.hit_points[games] = car.most_hit_points[games] = np.maximum(car.bloodied[games], 1)
    traffic.note(car, games, mishap="A close call, and it limps on")


def wound(car: Car, seat: int, games: Ints, damage: Ints) -> None:
    taken = np.minimum(damage, car.health[seat, games])
    car.wounds[seat, games] += taken
    car.health[seat, games] -= taken


def take_the_wheel(traffic: Traffic, car: Car, games: Ints) -> None:
    """Has the next one aboard take over from a driver who is down or gone, which costs their next move action."""
    driven = games[car.is_driven(games)]
    lost = driven[car.health[car.wheel[driven], driven] == 0]
    if not len(lost):
        return
    traffic.note(car, lost, mishap="The driver is out")
    car.wheel[lost], car.prone[lost] = NOBODY, True
    for seat, rider in reversed(list(enumerate(car.riders))):
        able = lost[car.health[seat, lost] > 0]
        car.wheel[able] = seat
        for check, bonuses in car.driving.items():
            bonuses[able] = rider.bonuses[check]
