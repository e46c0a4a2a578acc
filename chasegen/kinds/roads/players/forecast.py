"""Playing a road chase many times over with seeded dice, to see how it is likely to go."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from chasegen.engine.batches import Flags
from chasegen.engine.luck import SeededDice
from chasegen.engine.odds import Budget, Odds, outcomes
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
    """A batch of games, ready to play. Where the chased pick the roads at the table, every route is as likely."""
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
    drivers = partial(SimulatedDriver, traffic, Risks(traffic.ground, bool(traffic.floor_it)))
    play(traffic, drivers, SimulatedPassengers(traffic, party_uses_stunts), unfinished)
    return traffic


_GAMES, _PLAIN_GAMES, _FEWEST_GAMES = 2000, 800, 30


@dataclass(frozen=True)
class VehicleForecast:
    """How one vehicle fares. `damage` is all that it can expect to take, whatever is then repaired."""

    name: str
    side: str
    damage: float
    wrecked: float


@dataclass(frozen=True)
class RoadForecast(Odds):
    """A road chase's odds. `ends_on_road` follows the scene's list, and `party_damage` is for each character.

    `catch_by_roads_won` is for games that reach the last road, by the chased's wins, with None where too few do.
    """

    last_road_chance: float
    ends_on_road: list[float]
    catch_by_roads_won: list[float | None]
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
    on_last_road = counted & (played.stage == played.stages - 1)
    by_wins = [played.caught[on_last_road & (played.won_by_chased == n)] for n in range(scene.length) if scene.stakes]
    return RoadForecast(
        **outcomes(played.caught[counted], played.round[counted], played.caught[~counted]),
        last_road_chance=mean(played.stage == played.stages - 1),
        ends_on_road=ends,
        catch_by_roads_won=[round(float(each.mean()), 4) if len(each) >= _FEWEST_GAMES else None for each in by_wins],
        deciding_road=ends.index(max(ends)) + 1,
        vehicles=[
            VehicleForecast(car.name, scene.side_of(car.number), mean(car.damage), mean(car.hit_points == 0))
            for car in played.cars
        ],
        party_damage=mean(np.sum(wounds, axis=0) / len(scene.party)) if wounds else None,
        bystanders=mean(played.bystanders),
        games=games,
    )
