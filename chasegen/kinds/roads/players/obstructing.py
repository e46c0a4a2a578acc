"""Which hazard a simulated driver places, and where."""

from __future__ import annotations

import math

import numpy as np

from chasegen.engine.batches import Flags, Ints
from chasegen.kinds.roads.players.judging import chance_of_check, chance_of_power, side_hit_points
from chasegen.kinds.roads.players.steering import Risks, square_cost, squares_at_stake
from chasegen.kinds.roads.rules.ground import COLS, Piece
from chasegen.kinds.roads.rules.hazards import has_room_for, may_place, place_on_squares, place_on_whole_road
from chasegen.kinds.roads.rules.moving import Rectangle
from chasegen.kinds.roads.rules.powers import power_check
from chasegen.kinds.roads.rules.traffic import FAR, Car, Traffic
from chasegen.kinds.roads.scene.tables import LENGTH

# From the square before a rival's front left one, best first.
_ACROSS, _ALONG = np.array([[0, -1, 1, 0, -1, 1], [0, 0, 0, 1, 1, 1]])[:, :, None]
# A hazard of the whole road must be this many times as hard on the other side.
_LOPSIDED = 1.25
_SQUARES_A_HAZARD_GAINS = 1.5


class Obstructor:
    def __init__(self, traffic: Traffic, risks: Risks) -> None:
        self.traffic, self.risks, ground = traffic, risks, traffic.ground
        hazards = [piece for piece in ground.pieces if piece.hazard]
        self.pieces = sorted(hazards, key=_nastiness, reverse=True)
        self.places = {piece.number: ground.places_for(piece) for piece in hazards}

    def try_hazard(self, car: Car, games: Ints) -> None:
        """A driver who is on the road tries whenever there is a good place, unless failing would cost more."""
        traffic = self.traffic
        chance = chance_of_power(traffic, car, games, "place-hazard")
        at_risk = squares_at_stake(traffic, self.risks, car, games)
        games = games[(car.row[games] > 0) & (chance * _SQUARES_A_HAZARD_GAINS > (1 - chance) * at_risk)]
        types_here = {traffic.ground.roads[layout].type for layout in np.unique(traffic.layout[games])}
        for piece in (piece for piece in self.pieces if piece.road in types_here):
            for size in self.places[piece.number] or [None]:
                some = np.flatnonzero(may_place(traffic, games, piece))
                if len(some):
                    games = np.delete(games, some[self._try(car, games[some], piece, size)])

    def _try(self, car: Car, games: Ints, piece: Piece, size: tuple[int, int] | None) -> Flags:
        """Returns where the minor action went on this."""
        traffic = self.traffic
        if size is None:
            suits, col, row = self._is_worse_for_rivals(car, games, piece), games * 0, games * 0
        else:
            suits, col, row = self._spot(car, games, piece, size)
        if not suits.any():
            return suits
        games, col, row = games[suits], col[suits], row[suits]
        rolled = power_check(traffic, car, games, "place-hazard")
        where = {} if size is None else {"hazard_col": col, "hazard_row": row, "size": size}
        traffic.note(car, games, action="place-hazard", hazard=piece.name, **where, **rolled.facts)
        if size is None:
            place_on_whole_road(traffic, games[rolled.passed], piece)
        else:
            place_on_squares(traffic, games[rolled.passed], piece, size, col[rolled.passed], row[rolled.passed])
        return suits

    def _is_worse_for_rivals(self, car: Car, games: Ints, piece: Piece) -> Flags:
        ours, theirs = (self._toll(flees, games, piece) for flees in (car.flees, not car.flees))
        return np.asarray(theirs > _LOPSIDED * ours)

    def _toll(self, flees: bool, games: Ints, piece: Piece) -> np.ndarray:
        """A side's failures to expect: as a share of its hit points if they deal damage, or else of its vehicles."""
        traffic, hazard = self.traffic, piece.hazard
        assert hazard
        failures = np.zeros(len(games))
        for car in traffic.side(flees):
            dc = (piece.numbers.dc or 0) - (car.speed_now(games) if hazard.adds_speed else 0)
            chance = chance_of_check(traffic, car, games, hazard.check, dc) if hazard.check else 0
            failures += (1 - chance) * (car.present[games] & ~car.flies[games])
        vehicles = traffic.present[traffic.rows_of(flees), games].sum(axis=0)
        return failures / np.maximum(side_hit_points(traffic, flees, games) if piece.numbers.damage else vehicles, 1)

    def _spot(self, car: Car, games: Ints, piece: Piece, size: tuple[int, int]) -> tuple[Flags, Ints, Ints]:
        """Right in front of the foremost rival. The chased keep it out of their own way."""
        traffic, rivals, (width, length) = self.traffic, self.traffic.rows_of(not car.flees), size
        assert piece.hazard
        grounded = traffic.present[rivals, games] & ~np.array([rival.flies[games] for rival in traffic.rivals(car)])
        foremost = np.where(grounded, traffic.row[rivals, games], -FAR).argmax(axis=0)
        its_col, its_row, its_width = (
            each[rivals][foremost, games] for each in (traffic.col, traffic.row, traffic.width)
        )
        spans = piece.hazard.place == "edge-to-edge"
        cols = np.clip(its_col + _ACROSS, 1, max(1, COLS - 1 - width))
        cols = np.ones_like(cols) if spans and length < LENGTH else cols
        rows = np.ones_like(cols) if length == LENGTH else np.maximum(its_row, 0) + 1 + _ALONG
        good = self.places[piece.number][size][traffic.layout[games], cols] & (rows + length - 1 <= LENGTH)
        good &= (cols < its_col + its_width) & (its_col < cols + width) & grounded.any(axis=0)
        if car.flees or length == LENGTH:
            beside = (cols >= car.col[games] + car.width[games]) | (cols + width <= car.col[games])
            good &= beside | (rows + length <= car.rear(games))
        if not piece.hazard.single and good.any():
            trying = np.nonzero(good)
            area = Rectangle(cols[trying], rows[trying] + length - 1, width, length)
            good[trying] = has_room_for(traffic, games[trying[1]], piece, area)
        best = (good.argmax(axis=0), np.arange(len(games)))
        return good[best], cols[best], rows[best]


def _nastiness(piece: Piece) -> float:
    """A hazard of the whole road comes first, and a line along the road last, since it is so easily left."""
    assert piece.hazard
    return math.inf if piece.hazard.place == "whole-road" else square_cost(piece) * min(piece.hazard.size) ** 2
