"""How a road chase is likely to go."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from chasegen.engine.odds import Odds, outcomes
from chasegen.kinds.roads.players.race import games_to_play, lined_up, play_out
from chasegen.kinds.roads.scene.roads import RoadScene

_GAMES, _PLAIN_GAMES = 2000, 800


@dataclass(frozen=True)
class VehicleForecast:
    """`damage` is all that it can expect to take, whatever is then repaired."""

    name: str
    side: str
    damage: float
    wrecked: float


@dataclass(frozen=True)
class RoadForecast(Odds):
    """`ends_on_road` is in the order of the scene's list. `party_damage` is for each character."""

    last_road_chance: float
    ends_on_road: list[float]
    deciding_road: int
    vehicles: list[VehicleForecast]
    party_damage: float | None
    bystanders: float
    games: int


def road_forecast(scene: RoadScene) -> RoadForecast:
    games = min(_GAMES, games_to_play(_GAMES, [scene]))
    plain_games = games * _PLAIN_GAMES // _GAMES if scene.stunts and scene.party else 0
    counted = np.arange(games + plain_games) < games
    played = play_out(lined_up([scene], len(counted), "odds"), counted)

    def mean(values: np.ndarray) -> float:
        return round(float(values[counted].mean()), 4)

    last_played = played.route[np.arange(len(counted)), played.stage]
    ends = [mean(last_played == index) for index in range(len(scene.roads))]
    wounds = [car.wounds[seat] for car in played.cars for seat, rider in enumerate(car.riders) if rider.in_party]
    return RoadForecast(
        **outcomes(played.caught[counted], played.round[counted], played.caught[~counted]),
        last_road_chance=mean(played.stage == played.stages - 1),
        ends_on_road=ends,
        deciding_road=ends.index(max(ends)) + 1,
        vehicles=[
            VehicleForecast(car.name, scene.side_of(car.number), mean(car.damage), mean(car.hit_points == 0))
            for car in played.cars
        ],
        party_damage=mean(np.sum(wounds, axis=0) / len(scene.party)) if wounds else None,
        bystanders=mean(played.bystanders),
        games=games,
    )
