"""Whose turn it is, and how turns, rounds, roads and the chase begin and end."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import numpy as np

from chasegen.engine.batches import Flags, Ints
from chasegen.kinds.roads.rules.harm import roll_against, terrain_damage, terrain_under
from chasegen.kinds.roads.rules.hazards import whole_road_effects
from chasegen.kinds.roads.rules.junctions import lay_out_road, next_road, pick_columns
from chasegen.kinds.roads.rules.moving import force
from chasegen.kinds.roads.rules.starting_grid import starting_grid
from chasegen.kinds.roads.rules.traffic import FAR, NOBODY, Car, Traffic
from chasegen.kinds.roads.rules.turns import DriverChoices, DriverTurn, PassengerChoices, passengers_turn
from chasegen.kinds.roads.scene.tables import ROAD_RULES

# Gives whoever makes a vehicle's choices, for one turn in some games.
Drivers = Callable[[Car, Ints], DriverChoices]
_MOST_ROUNDS_A_ROAD = 7


def play(traffic: Traffic, drivers: Drivers, passengers: PassengerChoices, unfinished: float = 0) -> None:
    """Plays the chase from its start, until no more than the `unfinished` share of the games is still going."""
    begin_chase(traffic)
    for flees, games in _sides_in_order(traffic, unfinished):
        for car in traffic.side(flees):
            if len(acting := games[car.is_driven(games) & ~traffic.over[games] & ~traffic.just_lined_up[games]]):
                take_turn(traffic, car, acting, drivers, passengers)


def _sides_in_order(traffic: Traffic, unfinished: float) -> Iterator[tuple[bool, Ints]]:
    """Yields each side with the games in which it is up, and closes a round once both sides have had their turns."""
    chased_first = _chased_go_first(traffic)
    yield False, np.flatnonzero(~chased_first)
    flees = True
    while (~traffic.over).mean() > unfinished:
        yield flees, np.flatnonzero(~traffic.over)
        end_round(traffic, np.flatnonzero(~traffic.over & (chased_first != flees)))
        flees = not flees


def take_turn(traffic: Traffic, car: Car, games: Ints, drivers: Drivers, passengers: PassengerChoices) -> None:
    """Plays one vehicle's turn: its passengers, and then its driver if the chase is still on."""
    begin_turn(traffic, car, games)
    passengers_turn(traffic, car, games[car.present[games]], passengers)
    settle(traffic, games)
    if len(games := games[car.present[games] & ~traffic.over[games]]):
        DriverTurn(traffic, car, games, drivers(car, games)).play()
        end_turn(traffic, car, games)


def begin_chase(traffic: Traffic) -> None:
    games = np.arange(len(traffic.stage))
    lay_out_road(traffic, games)
    for number, scene in enumerate(traffic.scenes):
        for place in starting_grid(scene):
            side, index = scene.path_to(place.number)
            car, there = traffic.side(side == "chased")[index], traffic.scene_of == number
            car.col[there], car.row[there] = place.col, place.row
    if traffic.scenes[0].choose:
        pick_columns(traffic, games)
    whole_road_effects(traffic, games, "placed")
    settle(traffic, games)


def _chased_go_first(traffic: Traffic) -> Flags:
    """Rolls initiative once for each side, with the best modifier aboard. The chased win a tie."""
    if traffic.stakes:
        return np.zeros(len(traffic.stage), bool)
    chased, chasing = (
        traffic.dice.d20(len(traffic.stage))
        + np.max([np.where(car.present, car.initiative, -FAR) for car in traffic.side(flees)], axis=0)
        for flees in (True, False)
    )
    return np.asarray(chased >= chasing)


def begin_turn(traffic: Traffic, car: Car, games: Ints) -> None:
    traffic.met[:] = False
    terrain_damage(traffic, car, games, terrain_under(traffic, traffic.ground.rough_under, car, games), "damage")


def end_turn(traffic: Traffic, car: Car, games: Ints) -> None:
    car.rattled[games] = False
    for effect in (car.penalty, car.flat):
        saving = games[effect[games] > 0]
        rolled = roll_against(traffic, 0, np.full(len(saving), ROAD_RULES["save_dc"]))
        traffic.note(car, saving, mishap="Slowed", check="a save", **rolled._asdict())
        effect[saving[rolled.passed]] = 0
    across = games[car.has_crossed(games)]
    last = traffic.on_last_road(across)
    if car.flees:
        traffic.note(car, across, action="highway-exit")
    next_road(traffic, across[~last & (car.flees or bool(traffic.stakes))])
    _end(traffic, across[last], caught=not car.flees)
    settle(traffic, games)


def end_round(traffic: Traffic, games: Ints) -> None:
    """Closes the round. One that a fresh line-up has cut short does nothing to the new road."""
    traffic.met[:] = False
    whole = games[~traffic.just_lined_up[games]]
    traffic.just_lined_up[games] = False
    whole_road_effects(traffic, whole, "round-end")
    for car in traffic.cars:
        adrift = whole[car.present[whole] & (car.wheel[whole] == NOBODY)]
        for speed in np.unique(car.speed_now(adrift)).tolist():
            force(traffic, car, adrift[car.speed_now(adrift) == speed], 0, -1, speed)
    settle(traffic, games)
    # A quarry that has been boxed in for so long is going nowhere.
    _end(traffic, games[traffic.round[games] >= _MOST_ROUNDS_A_ROAD * (traffic.stages + 1)], caught=True)
    traffic.round[games[~traffic.over[games]]] += 1


def settle(traffic: Traffic, games: Ints) -> None:
    """Ends the chase for a side with no driven vehicle and none to come. If both are out, the chased are caught."""
    driven = traffic.driven(games)
    _end(traffic, games[~driven[traffic.rows_of(flees=True)].any(axis=0)], caught=True)
    unchased = games[~driven[traffic.rows_of(flees=False)].any(axis=0)]
    for car in traffic.side(flees=False):
        if len(unchased) and not car.in_party:
            is_to_come = (car.joins[unchased] > traffic.stage[unchased] + 1) & (car.hit_points[unchased] > 0)
            unchased = unchased[~is_to_come]
    _end(traffic, unchased, caught=False)


def _end(traffic: Traffic, games: Ints, caught: bool) -> None:
    games = games[~traffic.over[games]]
    traffic.over[games], traffic.caught[games] = True, caught
