"""From road to road: who won the one that is complete, and where everyone stands on the next."""

from __future__ import annotations

import numpy as np

from chasegen.engine.batches import Flags, Ints
from chasegen.kinds.roads.rules.ground import COLS
from chasegen.kinds.roads.rules.hazards import whole_road_effects
from chasegen.kinds.roads.rules.moving import body_at, is_clear
from chasegen.kinds.roads.rules.traffic import FAR, Traffic
from chasegen.kinds.roads.scene.tables import FRONT_ROW, ROAD_RULES


def next_road(traffic: Traffic, games: Ints) -> None:
    if not len(games):
        return
    if traffic.stakes:
        _award_road(traffic, games)
    was_present = traffic.present[:, games]
    traffic.stage[games] += 1
    lay_out_road(traffic, games)
    if traffic.stakes:
        _line_up_afresh(traffic, games)
    else:
        _keep_the_gaps(traffic, games, was_present)
    pick_columns(traffic, games)
    whole_road_effects(traffic, games, "placed")


def _award_road(traffic: Traffic, games: Ints) -> None:
    chasers = traffic.rows_of(flees=False)
    nearest, flag = _foremost(traffic.row[chasers, games], traffic.driven(games)[chasers]), traffic.flag(games)
    traffic.won_by_chased[games] += nearest < flag
    traffic.note(traffic.cars[0], games, mishap="The flag", flag=flag, chasers_row=nearest, chased_win=nearest < flag)


def _line_up_afresh(traffic: Traffic, games: Ints) -> None:
    start = np.where(traffic.on_last_road(games), traffic.last_start(games), _head_start_behind(traffic, games))
    traffic.row[traffic.rows_of(flees=True), games] = FRONT_ROW
    traffic.row[traffic.rows_of(flees=False), games] = start
    traffic.just_lined_up[games] = True


def _head_start_behind(traffic: Traffic, games: Ints) -> Ints:
    chased = traffic.rows_of(flees=True)
    longest = (traffic.length[chased, games] * traffic.present[chased, games]).max(axis=0)
    return np.asarray(FRONT_ROW - longest - traffic.head_start[games])


def _keep_the_gaps(traffic: Traffic, games: Ints, was_present: Flags) -> None:
    traffic.row[:, games] -= _foremost(traffic.row[:, games], was_present) - FRONT_ROW
    _bring_in_newcomers(traffic, games, was_present)
    if traffic.scenes[0].stunts:
        _cut_the_corner(traffic, games, was_present)


def _foremost(rows: Ints, among: Flags) -> Ints:
    return np.asarray(np.where(among, rows, -FAR).max(axis=0))


def _bring_in_newcomers(traffic: Traffic, games: Ints, was_present: Flags) -> None:
    """Puts a newcomer where an ally that cannot travel this road was, or else a chaser the head start behind."""
    rows, present = traffic.row[:, games], traffic.present[:, games]
    for flees in (True, False):
        usual = FRONT_ROW if flees else _head_start_behind(traffic, games)
        side = traffic.rows_of(flees)
        left_behind = was_present[side] & ~present[side]
        entry = np.where(left_behind.any(axis=0), _foremost(rows[side], left_behind), usual)
        traffic.row[side, games] = np.where(was_present[side], rows[side], entry)


def lay_out_road(traffic: Traffic, games: Ints) -> None:
    ground, stage = traffic.ground, traffic.stage[games]
    layout = ground.layouts_of[traffic.scene_of[games], traffic.route[games, stage]]
    traffic.layout[games], traffic.turned[games], traffic.counters_used[games] = layout, 0, 0
    traffic.squares[games], traffic.whole_road[games] = ground.grids[layout], ground.whole_road[layout]
    for car in traffic.cars:
        can_go = car.travels[games, ground.type_number[layout]] & (stage + 1 >= car.joins[games])
        car.present[games], car.width[games] = can_go & (car.hit_points[games] > 0), car.full_width[games]
        car.flies[games] = car.flies_over[games, ground.type_number[layout]]
        car.renew_stunts(games)


def pick_columns(traffic: Traffic, games: Ints) -> None:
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
