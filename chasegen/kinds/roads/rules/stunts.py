"""What passengers do. The numbers are in tables/riders.yaml, and whoever calls has chosen a legal use."""

from __future__ import annotations

import numpy as np

from chasegen.engine.batches import Ints
from chasegen.kinds.roads.rules.harm import (
    batter,
    clear_wrecks,
    fall_out,
    fall_out_damage,
    roll_against,
    take_the_wheel,
    wound,
)
from chasegen.kinds.roads.rules.moving import force
from chasegen.kinds.roads.rules.traffic import Car, Traffic
from chasegen.kinds.roads.scene.riders import ATTACK, STUNTS, stunt_dcs
from chasegen.kinds.roads.scene.tables import TRAITS


def stunt_dc(traffic: Traffic, games: Ints, key: str) -> Ints:
    dcs = stunt_dcs(traffic.level, traffic.ground.modifier[traffic.layout[games]])
    return np.asarray(dcs[STUNTS[key].get("dc", "stunt")])


def try_stunt(traffic: Traffic, car: Car, seat: int, games: Ints, key: str, target: Car) -> None:
    """A stunt with no range is on the passenger's own vehicle, which is then the target."""
    stunt = STUNTS[key]
    bonus = car.riders[seat].bonuses[stunt["skill"]] - np.where(target.doors[games], stunt.get("doors", 0), 0)
    rolled = roll_against(traffic, bonus, stunt_dc(traffic, games, key))
    done = games[rolled.passed]
    if "boost" in stunt:
        car.boost[done] += stunt["boost"]
    if "penalty" in stunt:
        target.flat[done] = stunt["penalty"]
    if "repair" in stunt:
        mended = car.hit_points[done] + traffic.dice.roll(stunt["repair"], len(done))
        car.hit_points[done], car.flat[done] = np.minimum(mended, car.most_hit_points[done]), 0
    if stunt.get("rattles"):
        target.rattled[done] = True
    traffic.note(car, games, action=key, seat=seat, target=None if target is car else target, **rolled.facts)
    force(traffic, target, done, 0, -1, stunt.get("pull", 0))
    if stunt.get("throws_out"):
        _throw_one_out(traffic, target, done)
        slipped = games[~rolled.passed]
        damage = fall_out_damage(traffic, slipped)
        wound(car, seat, slipped, damage)
        traffic.note(car, slipped, mishap="A bad landing", seat=seat, to_rider=True, damage=damage)


def _throw_one_out(traffic: Traffic, car: Car, games: Ints) -> None:
    for seat in reversed(range(len(car.riders))):
        aboard = car.health[seat, games] > 0
        fall_out(traffic, car, seat, games[aboard])
        games = games[~aboard]


def attack_vehicle(traffic: Traffic, car: Car, seat: int, games: Ints, target: Car) -> None:
    rolled = roll_against(traffic, car.riders[seat].bonuses["attack"], target.defences["ac"][games])
    damage = np.where(rolled.passed, traffic.dice.roll(ATTACK["damage"], len(games)), 0)
    batter(target, games, damage)
    traffic.note(car, games, action="attack", seat=seat, target=target, damage=damage, **rolled.facts)
    clear_wrecks(traffic, target, games)


def penalty_to_hit_someone_in(car: Car, games: Ints) -> Ints:
    return np.where(car.doors[games], TRAITS["closed-doors"]["cover"], 0) + int(ATTACK["sway"])


def attack_driver(traffic: Traffic, car: Car, seat: int, games: Ints, target: Car) -> None:
    rider, wheel = car.riders[seat], target.wheel[games]
    for driver in np.unique(wheel).tolist():
        aimed = games[wheel == driver]
        ac = np.full(len(aimed), target.riders[driver].ac)
        rolled = roll_against(traffic, rider.bonuses["attack"] - penalty_to_hit_someone_in(target, aimed), ac)
        damage = np.where(rolled.passed, traffic.dice.roll(rider.damage, len(aimed)), 0)
        wound(target, driver, aimed, damage)
        facts = {"target": target, "at_driver": True, "damage": damage, **rolled.facts}
        traffic.note(car, aimed, action="attack", seat=seat, **facts)
    take_the_wheel(traffic, target, games)
