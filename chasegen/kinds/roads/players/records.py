"""Simulated road chases, action by action, as plain records."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from chasegen.core.data import View
from chasegen.engine.batches import Ints
from chasegen.kinds.roads.players.forecast import lined_up, play_out
from chasegen.kinds.roads.rules.traffic import Car, Traffic
from chasegen.kinds.roads.scene.roads import RoadScene

# Always so many, so that the first games are the same however many are asked for.
_GAMES_AT_ONCE = 400
_ROLL = dict.fromkeys(("d20", "total", "dc"))


def simulated_road_games(scene: RoadScene, games: int, plain: bool) -> Iterator[View]:
    """Plays games and yields the record of each. Their dice are not those of the odds."""
    for first in range(0, games, _GAMES_AT_ONCE):
        traffic = lined_up([scene], _GAMES_AT_ONCE, "simulate", first)
        recorder = _Recorder(traffic, min(_GAMES_AT_ONCE, games - first))
        play_out(traffic, not plain)
        for n, (turns, mishaps) in enumerate(zip(recorder.turns, recorder.mishaps, strict=True)):
            yield {
                "caught": bool(traffic.caught[n]),
                "rounds": int(traffic.round[n]),
                "roads": (traffic.route[n, : traffic.stage[n] + 1] + 1).tolist(),
                "bystanders": int(traffic.bystanders[n]),
                "turns": turns,
                "mishaps": mishaps,
            }


class _Recorder:
    """Keeps each game's turns, and its mishaps: what is nobody's action. `after` counts the turns before one."""

    def __init__(self, traffic: Traffic, games: int) -> None:
        self.traffic = traffic
        self.turns: list[list[View]] = [[] for _ in range(games)]
        self.mishaps: list[list[View]] = [[] for _ in range(games)]
        traffic.watch = self._note

    def _note(self, car: Car, games: Ints, facts: dict[str, Any]) -> None:
        traffic, kept = self.traffic, games < len(self.turns)
        seat, target = facts.pop("seat", None), facts.pop("target", None)
        if target:
            facts |= {"target": _label(target), "target_hit_points": target.hit_points[games]}
        names = np.array([_name(car, seat) for seat in range(len(car.riders))] + [_label(car)], object)
        columns = {
            "round": traffic.round[games],
            "who": names[car.wheel[games] if seat is None else seat],
            "vehicle": _label(car),
            "side": "chased" if car.flees else "chasing",
            **({"action": None, **_ROLL} if "action" in facts else {}),
            "road": traffic.stage[games] + 1,
            "row": car.row[games],
            "col": car.col[games],
            "hit_points": car.hit_points[games],
            **facts,
        }
        count = int(kept.sum())
        values = [each[kept].tolist() if isinstance(each, np.ndarray) else [each] * count for each in columns.values()]
        for game, *row in zip(games[kept].tolist(), *values, strict=True):
            record = dict(zip(columns, row, strict=True))
            if "action" in facts:
                self.turns[game].append(record)
            else:
                self.mishaps[game].append(record | {"after": len(self.turns[game])})


def _label(car: Car) -> str:
    return f"{car.name} V{car.number}"


def _name(car: Car, seat: int) -> str:
    rider = car.riders[seat]
    if rider.in_party:
        return rider.name
    return f"{rider.name} in V{car.number}" if seat else _label(car)
