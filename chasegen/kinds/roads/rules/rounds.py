"""Whose turn it is, and how turns, rounds, roads and the chase begin and end."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import numpy as np

from chasegen.engine.batches import Flags, Ints
from chasegen.kinds.roads.rules.ground import COLS
from chasegen.kinds.roads.rules.harm import terrain_damage, terrain_under
from chasegen.kinds.roads.rules.hazards import whole_road_effects
from chasegen.kinds.roads.rules.moving import body_at, force, is_clear
from chasegen.kinds.roads.rules.starting_grid import starting_grid
from chasegen.kinds.roads.rules.traffic import FAR, NOBODY, Car, Traffic
from chasegen.kinds.roads.rules.turns import DriverChoices, DriverTurn, PassengerChoices, passengers_turn
from chasegen.kinds.roads.scene.tables import FRONT_ROW, ROAD_RULES

# Gives whoever makes a vehicle's choices, for one turn in some games.
Drivers = Callable[[Car, Ints], DriverChoices]
_MOST_ROUNDS_A_ROAD = 7


def play(traffic: Traffic, drivers: Drivers, passengers: PassengerChoices, unfinished: float = 0) -> None:
    """Plays the chase from its start, until no more than the `unfinished` share of the games is still going."""
    begin_chase(traffic)
    for flees, games in _sides_in_order(traffic, unfinished):
        for car in traffic.side(flees):
            if len(acting := games[car.is_driven(games) & ~traffic.over[games]]):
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
    _lay_out_road(traffic, games)
    for number, scene in enumerate(traffic.scenes):
        for place in starting_grid(scene):
            side, index = scene.path_to(place.number)
            car, there = traffic.side(side == "chased")[index], traffic.scene_of == number
            car.col[there], car.row[there] = place.col, place.row
    if traffic.scenes[0].choose:
        _pick_columns(traffic, games)
    whole_road_effects(traffic, games, "placed")
    settle(traffic, games)


def _chased_go_first(traffic: Traffic) -> Flags:
    """Rolls initiative once for each side, with the best modifier aboard. The chased win a tie."""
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
        effect[saving[traffic.dice.d20(len(saving)) >= ROAD_RULES["save_dc"]]] = 0
    across = games[car.has_crossed(games)]
    last = traffic.on_last_road(across)
    if car.flees:
        traffic.note(car, across, action="highway-exit")
        _next_road(traffic, across[~last])
    _end(traffic, across[last], caught=not car.flees)
    settle(traffic, games)


def end_round(traffic: Traffic, games: Ints) -> None:
    traffic.met[:] = False
    whole_road_effects(traffic, games, "round-end")
    for car in traffic.cars:
        adrift = games[car.present[games] & (car.wheel[games] == NOBODY)]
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


def _next_road(traffic: Traffic, games: Ints) -> None:
    """Moves everyone to the next road, with the same gaps between them."""
    if not len(games):
        return
    traffic.row[:, games] -= _foremost(traffic.row[:, games], traffic.present[:, games]) - FRONT_ROW
    was_present = traffic.present[:, games]
    traffic.stage[games] += 1
    _lay_out_road(traffic, games)
    _bring_in_newcomers(traffic, games, was_present)
    if traffic.scenes[0].stunts:
        _cut_the_corner(traffic, games, was_present)
    _pick_columns(traffic, games)
    whole_road_effects(traffic, games, "placed")


def _foremost(rows: Ints, among: Flags) -> Ints:
    return np.asarray(np.where(among, rows, -FAR).max(axis=0))


def _bring_in_newcomers(traffic: Traffic, games: Ints, was_present: Flags) -> None:
    """Puts a newcomer where an ally that cannot travel this road was, or else a chaser the head start behind."""
    rows, present = traffic.row[:, games], traffic.present[:, games]
    chased = traffic.rows_of(flees=True)
    longest = (traffic.length[chased, games] * present[chased]).max(axis=0)
    for flees, usual in {True: FRONT_ROW, False: FRONT_ROW - longest - traffic.head_start[games]}.items():
        side = traffic.rows_of(flees)
        left_behind = was_present[side] & ~present[side]
        entry = np.where(left_behind.any(axis=0), _foremost(rows[side], left_behind), usual)
        traffic.row[side, games] = np.where(was_present[side], rows[side], entry)


def _lay_out_road(traffic: Traffic, games: Ints) -> None:
    ground, stage = traffic.ground, traffic.stage[games]
    layout = ground.layouts_of[traffic.scene_of[games], traffic.route[games, stage]]
    traffic.layout[games], traffic.turned[games], traffic.counters_used[games] = layout, 0, 0
    traffic.squares[games], traffic.whole_road[games] = ground.grids[layout], ground.whole_road[layout]
    for car in traffic.cars:
        can_go = car.travels[games, ground.type_number[layout]] & (stage + 1 >= car.joins[games])
        car.present[games], car.width[games] = can_go & (car.hit_points[games] > 0), car.full_width[games]


def _pick_columns(traffic: Traffic, games: Ints) -> None:
    """Puts everyone as near to the safe line as there is room, and further back if there is none."""
    traffic.col[:, games] = -FAR
    cols = np.arange(1, COLS - 1)[:, None]
    for car in traffic.cars:
        waiting = games[car.present[games]]
        while len(waiting):
            each = np.broadcast_to(waiting, (len(cols), len(waiting))).ravel()
            bodies = body_at(car, each, np.repeat(cols, len(waiting)), car.row[each])
            free = is_clear(traffic, each, bodies).reshape(len(cols), -1)
            off_line = np.where(free, abs(cols - traffic.ground.safe_col[traffic.layout[waiting]]), FAR)
            placed = free.any(axis=0)
            car.col[waiting[placed]] = off_line.argmin(axis=0)[placed] + 1
            waiting = waiting[~placed]
            car.row[waiting] -= 1
    traffic.col[:, games] = np.maximum(traffic.col[:, games], 1)


def _cut_the_corner(traffic: Traffic, games: Ints, was_present: Flags) -> None:
    """Brings up the chasers that are out of touch, and pays a token to a party that had shaken them all off."""
    chasers, leader = traffic.rows_of(flees=False), traffic.leader(True, games)
    rear = traffic.row[leader, games] - traffic.length[leader, games] + 1
    furthest = rear - 1 - np.maximum(traffic.head_start[games], ROAD_RULES["widest_gap"])
    out_of_touch = _foremost(traffic.row[chasers, games], was_present[chasers]) < furthest
    for car in traffic.side(flees=True):
        if car.in_party:
            car.tokens[games[out_of_touch & (leader == car.index)]] += ROAD_RULES["earned_by_a_lead"]
    traffic.row[chasers, games] = np.maximum(traffic.row[chasers, games], furthest)
