"""What simulated passengers choose: whatever is worth the most, times its chance. Worth is counted in squares."""

from __future__ import annotations

from typing import Any

import numpy as np

from chasegen.core.dice import average
from chasegen.engine.batches import Flags, Ints
from chasegen.kinds.roads.rules.harm import chance_to_reach
from chasegen.kinds.roads.rules.seating import Rider
from chasegen.kinds.roads.rules.stunts import AT_DRIVER, AT_VEHICLE, bonus_against_driver, stunt_bonus, stunt_dc
from chasegen.kinds.roads.rules.traffic import FAR, Car, Traffic
from chasegen.kinds.roads.scene.riders import ATTACK

# Putting a whole vehicle out of the chase, or keeping one's own in it. Damage is worth its share of that.
_A_VEHICLE = 10
_TURNS_A_SAVE_TAKES = 1.8
_RATTLING_NEAR, _RATTLING_FAR = 1.6, 0.5


class SimulatedPassengers:
    """Answers the passengers' choices. In a game where the party does not use stunts, its own only attack."""

    def __init__(self, traffic: Traffic, party_uses_stunts: Flags | bool) -> None:
        self.traffic, self.party_uses_stunts = traffic, np.broadcast_to(party_uses_stunts, traffic.over.shape)

    def target(self, car: Car, games: Ints, distances: Ints) -> Ints:
        """Faces the nearest rival that is driven."""
        adrift = ~self.traffic.driven(games)[self.traffic.rows_of(not car.flees)]
        return np.asarray((distances + adrift * FAR).argmin(axis=0))

    def action(self, car: Car, seat: int, games: Ints, rival: Car, distance: Ints, legal: dict[str, Flags]) -> Ints:
        rider, uses_stunts = car.riders[seat], self.party_uses_stunts[games] | (not car.in_party)
        worths = dict.fromkeys(legal, np.zeros(len(games))) | _attacks(rider, games, rival)
        for key in (key for key in rider.stunts if legal[key].any()):
            stunt = self.traffic.stunts[key]
            chance = chance_to_reach(stunt_dc(self.traffic, games, key), stunt_bonus(rider, games, stunt, rival))
            risk = worth_of_damage(average(stunt["risk"]), car, games) if "risk" in stunt else 0
            worths[key] = uses_stunts * (
                chance * _worth(self.traffic, stunt, car, games, rival, distance) - (1 - chance) * risk
            )
        table = np.array([worths[key] * legal[key] for key in legal])
        return np.where(table.max(axis=0) > 0, table.argmax(axis=0), -1)


def _attacks(rider: Rider, games: Ints, rival: Car) -> dict[str, np.ndarray]:
    """The worth of each attack. A vehicle is out when it is wrecked, or when nobody aboard is left to drive it."""
    hits_vehicle = chance_to_reach(rival.defences["ac"][games], rider.bonuses["attack"])
    hits_driver = chance_to_reach(rival.riders[0].ac, bonus_against_driver(rider, games, rival))
    return {
        AT_VEHICLE: _A_VEHICLE * hits_vehicle * _share(average(ATTACK["damage"]), rival.hit_points[games]),
        AT_DRIVER: _A_VEHICLE * hits_driver * _share(average(rider.damage), rival.health[:, games].sum(axis=0)),
    }


def _share(part: Any, whole: Ints) -> np.ndarray:
    return np.asarray(part / np.maximum(whole, np.maximum(part, 1)))


def worth_of_damage(damage: Any, car: Car, games: Ints) -> np.ndarray:
    return np.asarray(_A_VEHICLE * _share(damage, car.hit_points[games]))


def _worth(traffic: Traffic, stunt: dict[str, Any], car: Car, games: Ints, rival: Car, distance: Ints) -> Any:
    """What a success is worth: the sum of its effects."""
    worth = stunt.get("pull") or stunt.get("push", 0)
    if "boost" in stunt:
        # A chaser that is ahead already has no use for more speed, unless each road is a race.
        worth += stunt["boost"] * (car.flees | bool(traffic.stakes) | (car.rear(games) <= rival.row[games]))
    if "penalty" in stunt:
        worth += stunt["penalty"] * _TURNS_A_SAVE_TAKES * (rival.flat[games] == 0)
    if "damage" in stunt:
        worth = worth + worth_of_damage(average(stunt["damage"]), rival, games)
    if "repair" in stunt:
        mended = np.minimum(average(stunt["repair"]), car.most_hit_points[games] - car.hit_points[games])
        worth += _A_VEHICLE * _share(mended, car.hit_points[games]) + _TURNS_A_SAVE_TAKES * car.flat[games]
    if stunt.get("rattles"):
        is_near = distance <= rival.speed_now(games) - 1
        worth = worth + np.where(is_near, _RATTLING_NEAR, _RATTLING_FAR) * ~rival.rattled[games]
    if stunt.get("throws_out"):
        worth += _A_VEHICLE / np.maximum((rival.health[:, games] > 0).sum(axis=0), 1) / 2
    return worth
