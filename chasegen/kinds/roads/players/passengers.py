"""What simulated passengers do: whatever is worth the most, times its chance. Worth is counted in squares."""

from __future__ import annotations

from typing import Any

import numpy as np

from chasegen.core.dice import average
from chasegen.engine.batches import Flags, Ints
from chasegen.kinds.roads.players.judging import chance_to_reach
from chasegen.kinds.roads.rules.stunts import (
    attack_driver,
    attack_vehicle,
    penalty_to_hit_someone_in,
    stunt_dc,
    try_stunt,
)
from chasegen.kinds.roads.rules.traffic import Car, Traffic
from chasegen.kinds.roads.scene.riders import ATTACK, STUNTS

# Putting a whole vehicle out of the chase, or keeping one's own in it. Damage is worth its share of that.
_A_VEHICLE = 10
_TURNS_A_SAVE_TAKES = 1.8
_RATTLING_NEAR, _RATTLING_FAR = 1.6, 0.5
_AT_VEHICLE, _AT_DRIVER = "vehicle", "driver"


def passengers_act(traffic: Traffic, car: Car, games: Ints, uses_stunts: Flags) -> None:
    """At the nearest rival. They take turns to go first, so nobody is always left with the last choice."""
    tried = dict(zip(STUNTS, np.tile(~uses_stunts, (len(STUNTS), 1)), strict=True))
    first = int(traffic.round[games].max(initial=0))
    for seat in np.roll(range(1, len(car.riders)), first).tolist():
        acting = games[(car.health[seat, games] > 0) & (car.wheel[games] != seat)]
        distances = traffic.distances(car, acting)
        for n, rival in enumerate(traffic.rivals(car)):
            distances[n] += ~rival.is_driven(acting) * 1000
        nearest = distances.argmin(axis=0)
        for n, rival in enumerate(traffic.rivals(car)):
            among = nearest == n
            if among.any():
                _act(traffic, car, seat, acting[among], rival, distances[n, among], tried)


def _act(
    traffic: Traffic, car: Car, seat: int, games: Ints, rival: Car, distance: Ints, tried: dict[str, Flags]
) -> None:
    rider = car.riders[seat]
    worths = _attacks(car, seat, games, rival, distance)
    for key in rider.stunts:
        stunt = STUNTS[key]
        bonus = rider.bonuses[stunt["skill"]] - (stunt["doors"] * rival.doors[games] if "doors" in stunt else 0)
        legal = ~tried[key][games] & (distance <= stunt["range"]) if "range" in stunt else ~tried[key][games]
        worths[key] = (
            legal * chance_to_reach(stunt_dc(traffic, games, key), bonus) * _worth(stunt, car, games, rival, distance)
        )
    table = np.array(list(worths.values()))
    best = np.where(table.max(axis=0) > 0, table.argmax(axis=0), -1)
    for number, key in enumerate(worths):
        if not len(doing := games[best == number]):
            continue
        if key == _AT_VEHICLE:
            attack_vehicle(traffic, car, seat, doing, rival)
        elif key == _AT_DRIVER:
            attack_driver(traffic, car, seat, doing, rival)
        else:
            tried[key][doing] = True
            try_stunt(traffic, car, seat, doing, key, rival if "range" in STUNTS[key] else car)


def _attacks(car: Car, seat: int, games: Ints, rival: Car, distance: Ints) -> dict[str, np.ndarray]:
    """A vehicle is out when it is wrecked, or when nobody aboard is left to drive it."""
    rider, in_range = car.riders[seat], (distance <= ATTACK["range"]) * _A_VEHICLE
    hits_vehicle = chance_to_reach(rival.defences["ac"][games], rider.bonuses["attack"])
    hits_driver = chance_to_reach(rival.riders[0].ac, rider.bonuses["attack"] - penalty_to_hit_someone_in(rival, games))
    return {
        _AT_VEHICLE: in_range * hits_vehicle * _share(average(ATTACK["damage"]), rival.hit_points[games]),
        _AT_DRIVER: in_range * hits_driver * _share(average(rider.damage), rival.health[:, games].sum(axis=0)),
    }


def _share(part: Any, whole: Ints) -> np.ndarray:
    return np.asarray(part / np.maximum(whole, np.maximum(part, 1)))


def _worth(stunt: dict[str, Any], car: Car, games: Ints, rival: Car, distance: Ints) -> Any:
    if "boost" in stunt:
        # A chaser that is ahead already has no use for more speed.
        return stunt["boost"] * (car.flees | (car.rear(games) <= rival.row[games]))
    if "penalty" in stunt:
        return stunt["penalty"] * _TURNS_A_SAVE_TAKES * (rival.flat[games] == 0)
    if "pull" in stunt:
        return stunt["pull"] * (rival.row[games] < car.row[games])
    if "repair" in stunt:
        mended = np.minimum(average(stunt["repair"]), car.most_hit_points[games] - car.hit_points[games])
        return _A_VEHICLE * _share(mended, car.hit_points[games]) + _TURNS_A_SAVE_TAKES * car.flat[games]
    if stunt.get("rattles"):
        return np.where(distance <= rival.speed_now(games) - 1, _RATTLING_NEAR, _RATTLING_FAR) * ~rival.rattled[games]
    return _A_VEHICLE / np.maximum((rival.health[:, games] > 0).sum(axis=0), 1) / 2
