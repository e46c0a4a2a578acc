"""Placing a hazard, and the hazards of a whole road."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from chasegen.engine.batches import Flags, Ints
from chasegen.kinds.roads.rules.ground import COLS, EMPTY, FIRST_ROW, ROAD_ROWS, Piece
from chasegen.kinds.roads.rules.moving import Rectangle, body_at, is_bare, is_clear, meet
from chasegen.kinds.roads.rules.placement import Size
from chasegen.kinds.roads.rules.traffic import Car, Traffic
from chasegen.kinds.roads.scene.tables import LENGTH, ROAD_RULES

_NEAR_FIRST = sorted(
    ((col, row) for col in range(-COLS, COLS) for row in range(-LENGTH * 4, 1)), key=lambda s: (max(map(abs, s)), -s[1])
)


class Spots(NamedTuple):
    """By preference and game: where a driver would put a hazard. `row` is its nearest to the start line."""

    wanted: Flags
    col: Ints
    row: Ints


def may_place(traffic: Traffic, games: Ints, piece: Piece) -> Flags:
    """Whether it belongs on this road and has a counter left. A hazard that is `single` moves its one counter."""
    is_here = traffic.ground.is_of_type(traffic.layout[games], piece.road)
    if piece.kind.place == "whole-road":
        return np.asarray(is_here & ~traffic.whole_road[games, piece.number])
    has_counter = traffic.counters_used[games, piece.number] < piece.kind.counters
    return np.asarray(is_here & (has_counter | piece.kind.single))


def first_legal_spot(
    traffic: Traffic, games: Ints, piece: Piece, size: Size | None, spots: Spots
) -> tuple[Flags, Ints, Ints]:
    """Whether any of the wanted spots is legal, and the column and row of the first that is."""
    legal, cols, rows = spots
    if size:
        width, length = size
        suits = traffic.ground.places[piece.number][size][traffic.layout[games], cols.clip(0, COLS - 1)]
        legal = legal & suits & (rows > 0) & (rows + length - 1 <= LENGTH)
        if not piece.kind.single and legal.any():
            trying = np.nonzero(legal)
            area = Rectangle(cols[trying], rows[trying] + length - 1, width, length)
            legal[trying] = has_room_for(traffic, games[trying[1]], piece, area)
    first = (legal.argmax(axis=0), np.arange(len(games)))
    return legal[first], cols[first], rows[first]


def has_room_for(traffic: Traffic, games: Ints, piece: Piece, area: Rectangle) -> Flags:
    """Whether the squares are free. In a chase with stunts, a hazard that bars the way must leave a lane alongside."""
    fits = is_clear(traffic, games, area)
    if not (piece.kind.bars_way and traffic.scenes[0].stunts):
        return fits
    lane, leaves_lane = ROAD_RULES["way_through"][0], np.zeros(len(games), bool)
    for col in (area.col - lane, area.col + area.width):
        rough = traffic.ground.rough_under[
            traffic.layout[games], traffic.turned[games], np.clip(col, 0, COLS - 1), lane
        ]
        leaves_lane |= is_bare(traffic, games, Rectangle(col, area.row, lane, area.length)) & (rough == 0)
    return fits & leaves_lane


def place_on_whole_road(traffic: Traffic, games: Ints, piece: Piece) -> None:
    traffic.whole_road[games, piece.number] = True
    if piece.effect.when == "placed":
        _strike_everyone(traffic, games, piece)


def whole_road_effects(traffic: Traffic, games: Ints, when: str) -> None:
    for piece in (piece for piece in traffic.ground.pieces if piece.effect.when == when):
        if len(there := games[traffic.whole_road[games, piece.number]]):
            _strike_everyone(traffic, there, piece)


def _strike_everyone(traffic: Traffic, games: Ints, piece: Piece) -> None:
    # From the back, so that a vehicle that is pulled back is seldom held up by one that will be too.
    for car in reversed(traffic.cars):
        if len(exposed := games[car.is_grounded(games)]):
            meet(traffic, car, exposed, piece)


def place_on_squares(traffic: Traffic, games: Ints, piece: Piece, size: Size, col: Ints, row: Ints) -> None:
    """Lays a hazard from that square on. One that runs from edge to edge goes round what is there."""
    if piece.kind.single:
        road = traffic.squares[games, ROAD_ROWS]
        traffic.squares[games, ROAD_ROWS] = np.where(road == piece.number, EMPTY, road)
    traffic.counters_used[games, piece.number] += 1
    across, along = np.indices(size)
    area = (games[:, None], row[:, None] + along.ravel() - FIRST_ROW, col[:, None] + across.ravel())
    traffic.squares[area] = np.where(traffic.squares[area] == EMPTY, piece.number, traffic.squares[area])
    for car in traffic.cars if piece.blocking else ():
        under = (car.col[games] < col + size[0]) & (col < car.col[games] + car.width[games])
        under &= (car.row[games] >= row) & (car.rear(games) < row + size[1]) & car.is_grounded(games)
        _slide_clear(traffic, car, games[under])


def _slide_clear(traffic: Traffic, car: Car, games: Ints) -> None:
    """Slides a vehicle to the nearest free squares, and of those the furthest forward."""
    for across, along in _NEAR_FIRST:
        if not len(games):
            return
        col, row = car.col[games] + across, car.row[games] + along
        free = is_clear(traffic, games, body_at(car, games, col, row))
        car.col[games[free]], car.row[games[free]] = col[free], row[free]
        traffic.note(car, games[free], mishap="Slid off the track")
        games = games[~free]
