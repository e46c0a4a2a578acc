"""Playing road chases many times over in the turn engine, with seeded dice."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from chasegen.engine.batches import Flags, Ints
from chasegen.engine.luck import SeededDice
from chasegen.engine.odds import Budget
from chasegen.kinds.roads.players.drivers import Drivers
from chasegen.kinds.roads.players.passengers import passengers_act
from chasegen.kinds.roads.rules.rounds import begin_chase, begin_turn, chased_go_first, end_round, end_turn, settle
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
    """The sides take turns. Initiative only says who begins, and so where each round ends.

    The last few games take as long as all the rest, so a rough count may leave a share of them `unfinished`.
    """
    begin_chase(traffic)
    drivers, chased_first = Drivers(traffic), chased_go_first(traffic)
    uses_stunts = np.broadcast_to(party_uses_stunts, traffic.over.shape)

    def side_acts(flees: bool, games: Ints) -> None:
        for car in traffic.side(flees):
            acting = games[car.is_driven(games) & ~traffic.over[games]]
            if not len(acting):
                continue
            begin_turn(traffic, car, acting)
            passengers_act(traffic, car, acting[car.present[acting]], uses_stunts | (not car.in_party))
            settle(traffic, acting)
            acting = acting[car.present[acting] & ~traffic.over[acting]]
            if len(acting):
                drivers.take_turn(car, acting)
                end_turn(traffic, car, acting)

    side_acts(False, np.flatnonzero(~chased_first))
    flees = True
    while (~traffic.over).mean() > unfinished:
        side_acts(flees, np.flatnonzero(~traffic.over))
        end_round(traffic, np.flatnonzero(~traffic.over & (chased_first != flees)))
        flees = not flees
    return traffic
