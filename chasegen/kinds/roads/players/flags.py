"""Finding where each road's flag must stand, for either side to have a fair hope of winning it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from chasegen.engine.batches import Ints
from chasegen.kinds.roads.players.forecast import games_to_play, lined_up, play_out
from chasegen.kinds.roads.rolling.line_ups import ROAD_FITTING
from chasegen.kinds.roads.rules.traffic import Car
from chasegen.kinds.roads.scene.house import HOUSE_RULES
from chasegen.kinds.roads.scene.roads import RoadScene
from chasegen.kinds.roads.scene.tables import LENGTH

# Most of the games that are left unfinished are on the last road, which has no flag.
_GAMES, _UNFINISHED = 600, 0.5
_ROWS = np.arange(1, LENGTH + 1)
# Of rows that are as good, the nearest to the usual one.
_TIE = 0.001


def with_flags(scenes: Sequence[RoadScene], catch: int) -> list[RoadScene]:
    """Plays the scenes, and gives each the flags that its chasers reach about as often as they are to catch."""
    traffic = lined_up(scenes, max(1, games_to_play(_GAMES, scenes) // len(scenes)), "flags")
    roads = len(scenes[0].roads)
    # By scene, road and row: the chasers' wins with the flag there, less the wins that are wanted.
    surplus = np.zeros((len(scenes), roads, len(_ROWS)))
    wanted = np.clip(catch, *ROAD_FITTING["roads_won_by_chasers"]) / 100

    def count(_car: Car, games: Ints, facts: dict[str, Any]) -> None:
        if "chasers_row" in facts:
            where = (traffic.scene_of[games], traffic.route[games, traffic.stage[games]])
            np.add.at(surplus, where, (facts["chasers_row"][:, None] >= _ROWS) - wanted)

    traffic.watch = count
    play_out(traffic, unfinished=_UNFINISHED)
    flags = _ROWS[(abs(surplus) + _TIE * abs(_ROWS - HOUSE_RULES["usual_flag"])).argmin(axis=2)][
        :, : roads if scenes[0].choose else -1
    ]
    return [scene.with_stakes(flags=rows.tolist()) for scene, rows in zip(scenes, flags, strict=True)]
