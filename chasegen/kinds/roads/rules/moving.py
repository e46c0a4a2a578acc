"""Moving a square at a time, willingly or not, and what the squares that are entered do."""

from __future__ import annotations

from itertools import product
from typing import NamedTuple

import numpy as np

from chasegen.engine.batches import Flags, Ints
from chasegen.kinds.roads.rules.ground import COLS, EMPTY, LONGEST, WIDEST, Piece
from chasegen.kinds.roads.rules.harm import defence_roll, distinct, mishap, terrain_damage, terrain_under, vehicle_check
from chasegen.kinds.roads.rules.traffic import Car, Traffic
from chasegen.kinds.roads.rules.ways import covered
from chasegen.kinds.roads.scene.tables import SIZES

# Past the end of every grid, where a look is clipped to an empty square.
_NOWHERE = 2**40


def _fresh_offsets() -> Ints:
    """By width, length and step: the squares that a vehicle newly covers, from its front left square before it."""
    table = np.full((WIDEST + LONGEST - 1, WIDEST + 1, LONGEST + 1, 3, 3), _NOWHERE)
    for width, length, across, along in product(range(1, WIDEST + 1), range(1, LONGEST + 1), (-1, 0, 1), (-1, 0, 1)):
        fresh = sorted(covered((across, along), (width, length)) - covered((0, 0), (width, length)))
        table[: len(fresh), width, length, across, along] = [row * COLS + col for col, row in fresh]
    return table


_FRESH = _fresh_offsets()


class Rectangle(NamedTuple):
    """Squares in each game, from the front left one. Its `owner` is not in its own way."""

    col: Ints
    row: Ints
    width: Ints | int
    length: Ints | int
    owner: Car | None = None


def body_at(car: Car, games: Ints, col: Ints, row: Ints) -> Rectangle:
    return Rectangle(col, row, car.width[games], car.length[games], car)


class Step:
    """A vehicle's next square in each of some games, and what lies there. `across` and `along` are −1, 0 or 1."""

    def __init__(self, traffic: Traffic, car: Car, games: Ints, across: Ints | int, along: Ints | int) -> None:
        self.traffic, self.car, self.games = traffic, car, games
        col, row, width, length = car.col[games], car.row[games], car.width[games], car.length[games]
        self.col, self.row = col + across, row + along
        self._body = Rectangle(self.col, self.row, width, length, car)
        fresh = _FRESH[: int((width + length).max(initial=1)) - 1, width, length, across, along]
        self._squares = traffic.front_left(games, col, row) + fresh
        self.pieces = pieces_at(traffic, car, games, self._squares)
        rough = traffic.ground.rough_under[traffic.layout[games], traffic.turned[games], self.col, width]
        self._rough = np.where(self.row > 0, rough, 0)

    def is_difficult(self) -> Flags:
        ground = self.traffic.ground
        return np.asarray(ground.is_difficult[self.pieces].any(axis=0) | ground.terrain_is_difficult[self._rough])

    def is_open(self) -> Flags:
        is_walled = self.traffic.ground.is_blocking[self.pieces].any(axis=0)
        return np.asarray(~is_walled & ~is_taken(self.traffic, self.games, self._body))

    def take(self, going: Flags) -> Flags:
        """Takes the step, and returns where what the vehicle met has ended its move."""
        traffic, car, games = self.traffic, self.car, self.games
        entered = self._rough * going
        if entered.any():
            entered[entered == terrain_under(traffic, traffic.ground.rough_under, car, games)] = 0
        car.col[games[going]], car.row[games[going]] = self.col[going], self.row[going]
        terrain_damage(traffic, car, games, entered, "damage")
        return enter(traffic, car, games, self._squares, np.where(going, self.pieces, EMPTY))


def pieces_at(traffic: Traffic, car: Car, games: Ints, squares: Ints) -> Ints:
    """The pieces on those squares. To a flier, hazards are not there."""
    pieces = traffic.squares.take(squares, mode="clip").astype(np.intp)
    flies = car.flies[games]
    return np.where(flies & traffic.ground.is_hazard[pieces], EMPTY, pieces) if flies.any() else pieces


def is_taken(traffic: Traffic, games: Ints, area: Rectangle) -> Flags:
    """Whether a vehicle is on any of those squares."""
    cols, rows, widths, lengths = traffic.places.take(games, axis=2)
    shared = (cols < area.col + area.width) & (area.col < cols + widths) & traffic.present.take(games, axis=1)
    shared &= (rows > area.row - area.length) & (area.row > rows - lengths)
    if area.owner:
        shared[area.owner.index] = False
    return np.asarray(shared.any(axis=0))


def is_clear(traffic: Traffic, games: Ints, area: Rectangle) -> Flags:
    return is_bare(traffic, games, area) & ~is_taken(traffic, games, area)


def is_bare(traffic: Traffic, games: Ints, area: Rectangle) -> Flags:
    """Whether those squares are between the road's edges, and hold no piece."""
    on_grid = (area.col > 0) & (area.col + area.width < COLS)
    corner = traffic.front_left(games, np.where(on_grid, area.col, 1), area.row)
    across = np.minimum(np.arange(np.max(area.width, initial=1))[:, None, None], area.width - 1)
    back = np.minimum(np.arange(np.max(area.length, initial=1))[:, None], area.length - 1)
    is_empty = ~traffic.squares.take(corner + (across - back * COLS)).any(axis=(0, 1))
    return np.asarray(on_grid & is_empty)


def enter(traffic: Traffic, car: Car, games: Ints, squares: Ints, pieces: Ints) -> Flags:
    """Applies whatever is on the squares entered, and returns where that has ended the move."""
    stopped = np.zeros(len(games), bool)
    for number in distinct(pieces):
        piece, among = traffic.ground.pieces[number], pieces == number
        count = among.sum(axis=0)
        hit = np.flatnonzero((count > 0) & car.present[games])
        if not len(hit):
            continue
        if piece.effect.breaks:
            _break(traffic, piece, games[hit], squares[:, hit][among[:, hit]])
        if piece.effect.kills:
            traffic.bystanders[games[hit]] += count[hit]
        if piece.effect.when in (None, "entered"):
            failed = meet(traffic, car, games[hit], piece, count[hit])
            stopped[hit] |= failed & bool(piece.effect.push and piece.hazard and not piece.hazard.move_goes_on)
    return np.asarray(stopped | ~car.present[games])


def _break(traffic: Traffic, piece: Piece, games: Ints, squares: Ints) -> None:
    flat = traffic.squares.reshape(-1)
    flat[squares] = EMPTY
    width, length = piece.kind.size
    if width * length > 1:
        around = [row * COLS + col for row in range(1 - length, length) for col in range(1 - width, width)]
        rest = squares[:, None] + np.array(around, np.intp)
        flat[rest[flat[rest] == piece.number]] = EMPTY


def _dodge(traffic: Traffic, car: Car, games: Ints, piece: Piece) -> None:
    """Rolls a hazard's check or attack, for a vehicle that is allowed one."""
    hazard, dodged = piece.hazard, traffic.dodged[piece.number, car.index]
    dodged[games] = False
    if not len(games) or not hazard or not hazard.check or piece.numbers.dc is None:
        return
    may_try = car.present[games] if hazard.attacks else car.is_driven(games)
    if len(games := games[may_try & (car.size[games] <= SIZES.index(hazard.largest or SIZES[-1]))]):
        roll = defence_roll if hazard.attacks else vehicle_check
        speed = car.speed_now(games) if hazard.adds_speed else 0
        rolled = roll(traffic, car, games, hazard.check, piece.numbers.dc, speed)
        traffic.note(car, games, mishap=piece.name, check=hazard.check, **rolled._asdict())
        dodged[games] = rolled.passed


def meet(traffic: Traffic, car: Car, games: Ints, piece: Piece, squares: Ints | None = None) -> Flags:
    """Applies a hazard, and returns where it struck. One whose `squares` are entered has its check once a turn."""
    is_new = ~traffic.met[piece.number, car.index, games] | (squares is None)
    traffic.met[piece.number, car.index, games] = True
    _dodge(traffic, car, games[is_new], piece)
    hazard, effect, dodged = piece.hazard, piece.effect, traffic.dodged[piece.number, car.index]
    per_square = squares is not None and hazard is not None and hazard.per_square
    struck: Flags = ~dodged[games] & (is_new | per_square) & car.present[games]
    hurt = games[struck]
    if not len(hurt):
        return struck
    if piece.numbers.damage:
        times = squares[struck] if squares is not None and per_square else np.ones(len(hurt), np.intp)
        rolls = [np.where(n < times, traffic.dice.roll(piece.numbers.damage, len(hurt)), 0) for n in range(times.max())]
        mishap(traffic, car, hurt, piece.name, np.sum(rolls, axis=0))
    elif effect.breaks:
        traffic.note(car, hurt, mishap=piece.name)
    if effect.penalty:
        car.penalty[hurt] = effect.penalty
    force(traffic, car, hurt, 0, -1, effect.push or effect.pull or 0)
    return struck


def force(traffic: Traffic, car: Car, games: Ints, across: Ints | int, along: Ints | int, squares: int) -> None:
    """Pushes or pulls a vehicle. It stops at another vehicle or a wall, and some walls deal damage."""
    if not squares or not len(games):
        return
    going = np.flatnonzero(car.present[games])
    across, along = across + np.zeros_like(games), along + np.zeros_like(games)
    for _ in range(squares):
        if not len(going):
            return
        step = Step(traffic, car, games[going], across[going], along[going])
        walls = np.where(traffic.ground.is_blocking[step.pieces], step.pieces, EMPTY).max(axis=0)
        is_open = step.is_open()
        for number in distinct(walls):
            wall, hurt = traffic.ground.pieces[number], step.games[walls == number]
            if wall.numbers.damage:
                mishap(traffic, car, hurt, wall.name, traffic.dice.roll(wall.numbers.damage, len(hurt)))
        going = going[is_open & ~step.take(is_open)]
