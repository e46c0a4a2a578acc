"""What the party's luck before the last road is worth."""

from __future__ import annotations

from typing import Any

import numpy as np

from chasegen.engine.batches import Ints
from chasegen.kinds.roads.players.forecast import lined_up, play_out
from chasegen.kinds.roads.rules.traffic import Car, Traffic
from chasegen.kinds.roads.scene.roads import RoadScene


def played_with_luck(scene: RoadScene, games: int) -> tuple[Traffic, np.ndarray]:
    """The games, and in each the mean of the party's d20s before the last road. Initiative is not among them."""
    traffic = lined_up([scene], games, "luck")
    total, rolls = np.zeros((2, games))

    def count(car: Car, rolled: Ints, facts: dict[str, Any]) -> None:
        if car.in_party and "d20" in facts:
            early = ~traffic.on_last_road(rolled)
            total[rolled[early]] += facts["d20"][early]
            rolls[rolled[early]] += 1

    traffic.watch = count
    return play_out(traffic), total / np.maximum(rolls, 1)


def worth_of_luck(traffic: Traffic, luck: np.ndarray) -> float:
    """How much more often the party wins in the luckiest third of the games than in the unluckiest."""
    wins = traffic.caught == (traffic.scenes[0].party_side == "chasing")
    unluckiest, _, luckiest = np.array_split(wins[luck.argsort(kind="stable")], 3)
    return float(luckiest.mean() - unluckiest.mean())
