"""A simulated driver's turn. docs/odds.md states these rules of thumb."""

from __future__ import annotations

import numpy as np

from chasegen.core.dice import average
from chasegen.engine.batches import Flags, Ints
from chasegen.kinds.roads.players.judging import chance_of_power, side_hit_points
from chasegen.kinds.roads.players.obstructing import Obstructor
from chasegen.kinds.roads.players.steering import Aim, Line, Risks, rows_to_look, squares_at_stake
from chasegen.kinds.roads.rules.ground import COLS
from chasegen.kinds.roads.rules.powers import (
    come_down,
    drive,
    j_turn,
    may_j_turn,
    punch_it,
    ram,
    shift_on_two_wheels,
    spend_tokens,
    wheelie,
)
from chasegen.kinds.roads.rules.rounds import has_crossed
from chasegen.kinds.roads.rules.traffic import FAR, Car, Traffic
from chasegen.kinds.roads.scene.tables import LENGTH, POWERS

# In squares saved, times the chance of the check.
_WORTH_A_WHEELIE = 3
_FAIR_CHANCE = 0.5


class Drivers:
    def __init__(self, traffic: Traffic) -> None:
        self.traffic, self.risks = traffic, Risks(traffic.ground)
        self.obstructor = Obstructor(traffic, self.risks)

    def take_turn(self, car: Car, games: Ints) -> None:
        traffic = self.traffic
        come_down(traffic, car, games, only_if_clear=True)
        spend_tokens(car, games[traffic.on_last_road(games)])
        turns_round = self._wants_j_turn(car, games)
        if turns_round.any():
            j_turn(traffic, car, games[turns_round])
        has_move, aim = ~car.prone[games], self._aim(car, games)
        car.prone[games] = False
        line = self._line(car, games, aim, car.full_width[games])
        has_move &= ~self._try_wheelie(car, games, aim, line, has_move)
        # Shifting first takes a vehicle out of reach of a Side Slam.
        has_move[has_move] = ~drive(traffic, car, games[has_move], line.steer)
        punch_it(traffic, car, games[~turns_round & car.present[games]], line.steer)
        drive(traffic, car, games[has_move], line.steer)
        still_here = games[car.present[games] & ~has_crossed(car, games) & ~car.rattled[games]]
        self.obstructor.try_hazard(car, still_here)
        self._try_ram(car, still_here[car.present[still_here]])

    def _line(self, car: Car, games: Ints, aim: Aim, width: Ints) -> Line:
        return Line(self.traffic, self.risks, car, games, aim, width, rows_to_look(car))

    def _aim(self, car: Car, games: Ints) -> Aim:
        traffic, rivals = self.traffic, self.traffic.rows_of(not car.flees)
        foremost = np.where(traffic.present[rivals, games], traffic.row[rivals, games], -FAR).argmax(axis=0)
        hunts = self._gains_by_ramming(car, games) & (not car.flees)
        return Aim(traffic.col[rivals][foremost, games], traffic.row[rivals][foremost, games], hunts)

    def _gains_by_ramming(self, car: Car, games: Ints) -> Flags:
        """A Ram hurts both alike. If both are wrecked the chasers have won, so the chased want one in hand."""
        margin = average(POWERS["ram"]["damage"]) if car.flees else 0
        ours, theirs = (side_hit_points(self.traffic, flees, games) for flees in (car.flees, not car.flees))
        return np.asarray(ours >= theirs + margin)

    def _try_ram(self, car: Car, games: Ints) -> None:
        games = games[self._gains_by_ramming(car, games)]
        hit_points = self.traffic.hit_points[self.traffic.rows_of(not car.flees), games]
        in_reach = self.traffic.distances(car, games) == 1
        weakest = np.where(in_reach, hit_points, FAR).argmin(axis=0)
        for n, rival in enumerate(self.traffic.rivals(car)):
            if len(rammed := games[in_reach[n] & (weakest == n)]):
                ram(self.traffic, car, rival, rammed)

    def _wants_j_turn(self, car: Car, games: Ints) -> Flags:
        """With no chaser behind: at a fair chance, or on the last road at any."""
        traffic, chasers = self.traffic, self.traffic.rows_of(flees=False)
        if not car.flees:
            return np.zeros(len(games), bool)
        hindmost = np.where(traffic.present[chasers, games], traffic.row[chasers, games], FAR).min(axis=0)
        wants = hindmost > car.row[games]
        passed = games[wants]
        if len(passed):
            chance = chance_of_power(traffic, car, passed, "j-turn")
            can_finish = car.row[passed] + car.speed_now(passed) + car.boost[passed] >= LENGTH
            worth = (chance >= _FAIR_CHANCE) | ((chance > 0) & traffic.on_last_road(passed))
            wants[wants] = may_j_turn(traffic, car, passed) & worth & ~can_finish
        return np.asarray(wants)

    def _try_wheelie(self, car: Car, games: Ints, aim: Aim, line: Line, has_move: Flags) -> Flags:
        """Where two wheels would spare a long detour or heavy damage. Returns where the move action went on it."""
        traffic, tried = self.traffic, np.zeros(len(games), bool)
        is_up = car.width[games] < car.full_width[games]
        detour = line.detour(car.col[games])
        some = np.flatnonzero(is_up | (has_move & (detour > _WORTH_A_WHEELIE) & (car.width[games] > 1)))
        if not len(some):
            return tried
        pinched, was_up = games[some], is_up[some]
        narrow = self._line(car, pinched, aim.among(some), car.full_width[pinched] - POWERS["wheelie"]["shrink"])
        on_left, on_right = (narrow.detour(np.minimum(car.col[pinched] + n, COLS - 2)) for n in (0, 1))
        chance = chance_of_power(traffic, car, pinched, "wheelie")
        gain = (detour[some] - np.minimum(on_left, on_right)) * chance
        gain -= (1 - chance) * squares_at_stake(traffic, self.risks, car, pinched)
        goes = has_move[some] & (chance > 0) & (was_up | (gain > _WORTH_A_WHEELIE))
        rises = np.zeros_like(goes)
        rises[goes] = wheelie(traffic, car, pinched[goes], (on_right < on_left)[goes])
        come_down(traffic, car, pinched[~rises])
        line.adopt(narrow, pinched[car.width[pinched] < car.full_width[pinched]])
        shift_on_two_wheels(traffic, car, pinched[rises], line.steer)
        tried[some] = goes
        return tried
