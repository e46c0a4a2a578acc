"""The passengers' attacks and stunts. Their numbers are in tables/roads/riders.yaml."""

from __future__ import annotations

from typing import Any

import numpy as np

from chasegen.engine.batches import Flags, Ints
from chasegen.kinds.roads.rules.harm import batter, clear_wrecks, mishap, roll_against, take_the_wheel, wound
from chasegen.kinds.roads.rules.moving import force
from chasegen.kinds.roads.rules.seating import Rider
from chasegen.kinds.roads.rules.traffic import FAR, Car, Traffic
from chasegen.kinds.roads.scene.riders import ATTACK, stunt_dcs
from chasegen.kinds.roads.scene.tables import TRAITS

AT_VEHICLE, AT_DRIVER = "vehicle", "driver"


def legal_actions(traffic: Traffic, car: Car, seat: int, games: Ints, rival: Car, distance: Ints) -> dict[str, Flags]:
    """Where each of a passenger's attacks and stunts may be tried. A vehicle that nobody drives is no target."""
    distance = np.where(rival.is_driven(games), distance, FAR)
    legal = dict.fromkeys((AT_VEHICLE, AT_DRIVER), distance <= ATTACK["range"])
    for key in car.riders[seat].stunts:
        stunt = traffic.stunts[key]
        legal[key] = ~car.spent[key][games] & (distance <= stunt.get("range", FAR))
        if "road" in stunt:
            legal[key] &= traffic.ground.is_of_type(traffic.layout[games], stunt["road"])
        if "pull" in stunt:
            legal[key] &= rival.row[games] < car.row[games]
    return legal


def act(traffic: Traffic, car: Car, seat: int, games: Ints, key: str, rival: Car) -> None:
    if key == AT_VEHICLE:
        _attack_vehicle(traffic, car, seat, games, rival)
    elif key == AT_DRIVER:
        _attack_driver(traffic, car, seat, games, rival)
    else:
        _try_stunt(traffic, car, seat, games, key, rival if "range" in traffic.stunts[key] else car)


def stunt_bonus(rider: Rider, games: Ints, stunt: dict[str, Any], target: Car) -> Ints:
    best = max(rider.bonuses[skill] for skill in stunt["skills"])
    return np.asarray(best - stunt.get("doors", 0) * target.doors[games])


def stunt_dc(traffic: Traffic, games: Ints, key: str) -> Ints:
    dcs = stunt_dcs(traffic.level, traffic.ground.modifier[traffic.layout[games]])
    return np.asarray(dcs[traffic.stunts[key].get("dc", "stunt")])


def _try_stunt(traffic: Traffic, car: Car, seat: int, games: Ints, key: str, target: Car) -> None:
    stunt = traffic.stunts[key]
    rolled = roll_against(traffic, stunt_bonus(car.riders[seat], games, stunt, target), stunt_dc(traffic, games, key))
    done = games[rolled.passed]
    car.spent[key][done if traffic.stunts_work_once else games] = True
    if "boost" in stunt:
        car.boost[done] += stunt["boost"]
    if "penalty" in stunt:
        target.flat[done] = stunt["penalty"]
    if "repair" in stunt:
        mended = car.hit_points[done] + traffic.dice.roll(stunt["repair"], len(done))
        car.hit_points[done], car.flat[done] = np.minimum(mended, car.most_hit_points[done]), 0
    if stunt.get("rattles"):
        target.rattled[done] = True
    traffic.note(car, games, action=key, seat=seat, target=None if target is car else target, **rolled._asdict())
    if "damage" in stunt:
        mishap(traffic, target, done, stunt["name"], traffic.dice.roll(stunt["damage"], len(done)))
    force(traffic, target, done, 0, -1, stunt.get("pull") or stunt.get("push", 0))
    if "risk" in stunt:
        failed = games[~rolled.passed]
        mishap(traffic, car, failed, "A botched stunt", traffic.dice.roll(stunt["risk"], len(failed)))
    if stunt.get("throws_out"):
        _throw_one_out(traffic, target, done)
        slipped = games[~rolled.passed]
        damage = _fall_out_damage(traffic, slipped)
        wound(car, seat, slipped, damage)
        traffic.note(car, slipped, mishap="A bad landing", seat=seat, to_rider=True, damage=damage)


def _throw_one_out(traffic: Traffic, car: Car, games: Ints) -> None:
    """The Fall Out power, on whoever sits furthest from the wheel."""
    for seat in reversed(range(len(car.riders))):
        aboard = car.health[seat, games] > 0
        thrown, games = games[aboard], games[~aboard]
        if not len(thrown):
            continue
        damage = _fall_out_damage(traffic, thrown)
        wound(car, seat, thrown, damage)
        car.health[seat, thrown] = 0
        traffic.note(car, thrown, action="fall-out", seat=seat, damage=damage)
        take_the_wheel(traffic, car, thrown)


def _fall_out_damage(traffic: Traffic, games: Ints) -> Ints:
    damage, layout = np.zeros(len(games), np.intp), traffic.layout[games]
    for number in np.unique(layout).tolist():
        there = layout == number
        damage[there] = traffic.dice.roll(traffic.ground.types[number].fall_out_dice, int(there.sum()))
    return damage


def _attack_vehicle(traffic: Traffic, car: Car, seat: int, games: Ints, target: Car) -> None:
    rolled = roll_against(traffic, car.riders[seat].bonuses["attack"], target.defences["ac"][games])
    damage = np.where(rolled.passed, traffic.dice.roll(ATTACK["damage"], len(games)), 0)
    batter(target, games, damage)
    traffic.note(car, games, action="attack", seat=seat, target=target, damage=damage, **rolled._asdict())
    clear_wrecks(traffic, target, games)


def bonus_against_driver(rider: Rider, games: Ints, target: Car) -> Ints:
    return np.asarray(rider.bonuses["attack"] - ATTACK["sway"] - TRAITS["closed-doors"]["cover"] * target.doors[games])


def _attack_driver(traffic: Traffic, car: Car, seat: int, games: Ints, target: Car) -> None:
    rider, wheel = car.riders[seat], target.wheel[games]
    for driver in np.unique(wheel).tolist():
        aimed = games[wheel == driver]
        ac = np.full(len(aimed), target.riders[driver].ac)
        rolled = roll_against(traffic, bonus_against_driver(rider, aimed, target), ac)
        damage = np.where(rolled.passed, traffic.dice.roll(rider.damage, len(aimed)), 0)
        wound(target, driver, aimed, damage)
        facts = {"target": target, "at_driver": True, "damage": damage, **rolled._asdict()}
        traffic.note(car, aimed, action="attack", seat=seat, **facts)
    take_the_wheel(traffic, target, games)
