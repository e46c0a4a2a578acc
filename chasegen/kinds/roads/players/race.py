"""Playing road chases many times over in the turn engine, with seeded dice."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np

from chasegen.engine.batches import Flags
from chasegen.engine.luck import SeededDice
from chasegen.engine.odds import Budget
from chasegen.kinds.roads.players.drivers import SimulatedDriver
from chasegen.kinds.roads.players.passengers import SimulatedPassengers
from chasegen.kinds.roads.players.steering import Risks
from chasegen.kinds.roads.rules.rounds import play
from chasegen.kinds.roads.rules.traffic import Traffic
from chasegen.kinds.roads.scene.roads import RoadScene

# A game's work is its vehicles times their roads.
_BUDGET = Budget(usual_work=10, least_share=0.25, most_share=2)


def games_to_play(usual: int, scenes: Sequence[RoadScene]) -> int:
    work = max(sum(scene.length + 1 - (vehicle.joins or 1) for vehicle in scene.vehicles) for scene in scenes)
    return _BUDGET.games(usual, work)


def lined_up(scenes: Sequence[RoadScene], games_each: int, *stream: object) -> Traffic:
    """Where the chased pick the roads at the table, every route is as likely."""
    dice = SeededDice(scenes[0].seed, *stream)
    traffic = Traffic(scenes, games_each, dice)
    if scenes[0].choose:
        shape = (len(traffic.stage), len(scenes[0].roads))
        orders = dice.fractions(shape[0] * shape[1]).reshape(shape).argsort(axis=1, kind="stable")
        traffic.route = orders[:, np.arange(traffic.stages) % shape[1]]
    return traffic


def play_out(traffic: Traffic, party_uses_stunts: Flags | bool = True, unfinished: float = 0) -> Traffic:
    """Plays the games with simulated people.

    The last few games take as long as all the rest, so a rough count may leave a share of them `unfinished`.
    """
    drivers = partial(SimulatedDriver, traffic, Risks(traffic.ground))
    play(traffic, drivers, SimulatedPassengers(traffic, party_uses_stunts), unfinished)
    return traffic
