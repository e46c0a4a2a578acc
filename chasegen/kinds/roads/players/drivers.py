"""What a simulated driver chooses. docs/odds.md states these rules of thumb."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from chasegen.core.dice import average
from chasegen.engine.batches import Flags, Ints
from chasegen.kinds.roads.players.passengers import worth_of_damage
from chasegen.kinds.roads.players.steering import Aim, Line, Risks, damage_at_stake, squares_at_stake
from chasegen.kinds.roads.rules.ground import COLS, Piece
from chasegen.kinds.roads.rules.harm import chance_of_check
from chasegen.kinds.roads.rules.hazards import Spots
from chasegen.kinds.roads.rules.placement import Size
from chasegen.kinds.roads.rules.powers import Steering, must_wait, power_dc
from chasegen.kinds.roads.rules.traffic import FAR, NOBODY, Car, Traffic
from chasegen.kinds.roads.scene.tables import LENGTH, POWERS

# In squares saved, times the chance of the check.
_WORTH_A_WHEELIE = 3
_FAIR_CHANCE = 0.5
# Where to put a hazard, from the square before a rival's front left one, best first.
_ACROSS, _ALONG = np.array([[0, -1, 1, 0, -1, 1], [0, 0, 0, 1, 1, 1]])[:, :, None]
# A hazard of the whole road must be this many times as hard on the other side.
_LOPSIDED = 1.25
_SQUARES_A_HAZARD_GAINS = 1.5
# Squares that end the road a turn sooner are worth this many times as much.
_FINISHING_NOW = 2
# Damage lasts, so it counts for more early in a chase.
_DEARER_FOR_EACH_ROAD_LEFT = 0.15


def _squares_short(car: Car, games: Ints) -> Ints:
    """How far from crossing the line a clear turn would leave it."""
    reach = car.speed_now(games) + car.boost[games] + POWERS["drive"]["shift"] * ~car.prone[games]
    return np.asarray(LENGTH + 1 - car.row[games] - reach)


class SimulatedDriver:
    """Answers the choices of one turn."""

    def __init__(self, traffic: Traffic, risks: Risks, car: Car, games: Ints) -> None:
        self.traffic, self.risks, self.car, self.games = traffic, risks, car, games
        self.narrow_line: Line | None = None

    @cached_property
    def aim(self) -> Aim:
        traffic, car, games = self.traffic, self.car, self.games
        leader, hunts = traffic.leader(not car.flees, games), self._gains_by_ramming(games) & (not car.flees)
        return Aim(traffic.col[leader, games], traffic.row[leader, games], hunts, self._blocks(games, leader))

    def _blocks(self, games: Ints, leader: Ints) -> Flags:
        """Whether to stay just ahead: when it must wait, or to deny a likely J-Turn while the line is out of reach."""
        traffic, car = self.traffic, self.car
        if car.flees or not traffic.stakes:
            return must_wait(traffic, car, games)
        dc = power_dc(traffic, games, "j-turn")
        chances = [
            chance_of_check(traffic, rival, games, POWERS["j-turn"]["check"], dc) for rival in traffic.rivals(car)
        ]
        return np.asarray((np.choose(leader, chances) >= _FAIR_CHANCE) & ~self._can_finish(games))

    def _can_finish(self, games: Ints) -> Flags:
        return np.asarray(self.car.row[games] + self.car.speed_now(games) + self.car.boost[games] >= LENGTH)

    @cached_property
    def line(self) -> Line:
        return Line(self.traffic, self.risks, self.car, self.games, self.aim, self.car.full_width[self.games])

    def spends_tokens(self, games: Ints) -> Flags:
        return self.traffic.on_last_road(games)

    def tries_j_turn(self, games: Ints) -> Flags:
        """Tries with every chaser past and the line out of reach: at a fair chance, or on the last road at any."""
        traffic, car, chasers = self.traffic, self.car, self.traffic.rows_of(flees=False)
        hindmost = np.where(traffic.present[chasers, games], traffic.row[chasers, games], FAR).min(axis=0)
        chance = self._chance("j-turn", games)
        worth = (chance >= _FAIR_CHANCE) | ((chance > 0) & traffic.on_last_road(games))
        return np.asarray((hindmost > car.row[games]) & worth & ~self._can_finish(games))

    def floors_it(self, games: Ints) -> Flags:
        """Gambles when the squares outweigh the damage, never with the line in reach, and always on a last chance."""
        traffic, car, gamble = self.traffic, self.car, self.traffic.floor_it
        assert gamble
        chance = chance_of_check(traffic, car, games, "Dexterity", gamble.dc)
        damage = average(gamble.damage) + damage_at_stake(traffic, self.risks, car, games)
        damage *= 1 + _DEARER_FOR_EACH_ROAD_LEFT * (traffic.stages - 1 - traffic.stage[games])
        short = _squares_short(car, games)
        gain = np.where(short <= gamble.squares, _FINISHING_NOW, 1) * gamble.squares
        pays = chance * gain > (1 - chance) * worth_of_damage(damage, car, games)
        is_pressed = np.any([r.is_driven(games) & (_squares_short(r, games) <= 0) for r in traffic.rivals(car)], axis=0)
        last_chance = traffic.on_last_road(games) & is_pressed & (short <= gamble.squares) & (chance > 0)
        return np.asarray((short > 0) & (pays | last_chance))

    def tries_wheelie(self, games: Ints) -> tuple[Flags, Flags]:
        """Tries where two wheels would spare a long detour or heavy damage, and to stay up."""
        car, asked = self.car, self.line.slot[games]
        tries, lifts_left, is_asked = np.zeros((3, len(self.games)), bool)
        is_asked[asked] = True
        is_up, detour = car.is_on_two_wheels(self.games), self.line.detour(car.col[self.games])
        some = np.flatnonzero(is_up | (is_asked & (detour > _WORTH_A_WHEELIE)))
        if len(pinched := self.games[some]):
            width = car.full_width[pinched] - POWERS["wheelie"]["shrink"]
            aim = Aim._make(each[some] for each in self.aim)
            self.narrow_line = Line(self.traffic, self.risks, car, pinched, aim, width)
            on_left, on_right = (self.narrow_line.detour(np.minimum(car.col[pinched] + n, COLS - 2)) for n in (0, 1))
            chance = self._chance("wheelie", pinched)
            gain = (detour[some] - np.minimum(on_left, on_right)) * chance
            gain -= (1 - chance) * squares_at_stake(self.traffic, self.risks, car, pinched)
            tries[some] = (chance > 0) & (is_up[some] | (gain > _WORTH_A_WHEELIE))
            lifts_left[some] = on_right < on_left
        return tries[asked], lifts_left[asked]

    def steering(self) -> Steering:
        """Follows the line with every power, so Drive comes first and takes it out of reach of a Side Slam."""
        if self.narrow_line:
            self.line.adopt(self.narrow_line, self.games[self.car.is_on_two_wheels(self.games)])
        return lambda _power, games: self.line.steer(games)

    def tries_hazard(self, games: Ints) -> tuple[Flags, list[Piece]]:
        """Tries the nastiest that has a good place, unless failing would cost more than it gains."""
        traffic, chance = self.traffic, self._chance("place-hazard", games)
        tries = chance * _SQUARES_A_HAZARD_GAINS > (1 - chance) * squares_at_stake(traffic, self.risks, self.car, games)
        types_here = {traffic.ground.roads[layout].type for layout in np.unique(traffic.layout[games[tries]])}
        return tries, [piece for piece in self.risks.nastiest_first if piece.road in types_here]

    def spots(self, games: Ints, piece: Piece, size: Size | None) -> Spots:
        """Wants it right in front of the foremost rival on the ground. The chased keep it out of their own way."""
        traffic, car = self.traffic, self.car
        if size is None:
            ours, theirs = (self._toll(flees, games, piece) for flees in (car.flees, not car.flees))
            return Spots(np.array([theirs > _LOPSIDED * ours]), *np.zeros((2, 1, len(games)), np.intp))
        width, length = size
        grounded = np.array([rival.is_grounded(games) for rival in traffic.rivals(car)])
        its_col, its_row, its_width, _ = traffic.places[:, traffic.leader(not car.flees, games, grounded), games]
        cols = np.clip(its_col + _ACROSS, 1, max(1, COLS - 1 - width))
        if piece.kind.place == "edge-to-edge" and length < LENGTH:
            cols = np.ones_like(cols)
        rows = np.ones_like(cols) if length == LENGTH else np.maximum(its_row, 0) + 1 + _ALONG
        wanted = (cols < its_col + its_width) & (its_col < cols + width) & grounded.any(axis=0)
        if car.flees or length == LENGTH:
            beside = (cols >= car.col[games] + car.width[games]) | (cols + width <= car.col[games])
            wanted &= beside | (rows + length <= car.rear(games))
        return Spots(wanted, cols, rows)

    def ram_target(self, games: Ints, in_reach: Flags) -> Ints:
        hit_points = self.traffic.hit_points[self.traffic.rows_of(not self.car.flees), games]
        weakest = np.where(in_reach, hit_points, FAR).argmin(axis=0)
        return np.where(self._gains_by_ramming(games), weakest, NOBODY)

    def _gains_by_ramming(self, games: Ints) -> Flags:
        """Whether this side would outlast the other. If both are wrecked the chasers win, so the chased want more."""
        flees = self.car.flees
        margin = average(POWERS["ram"]["damage"]) if flees else 0
        return np.asarray(self._hit_points(flees, games) >= self._hit_points(not flees, games) + margin)

    def _toll(self, flees: bool, games: Ints, piece: Piece) -> np.ndarray:
        """A side's failures to expect: as a share of its hit points if they deal damage, or else of its vehicles."""
        traffic, hazard, failures = self.traffic, piece.kind, np.zeros(len(games))
        for car in traffic.side(flees):
            dc = (piece.numbers.dc or 0) - (car.speed_now(games) if hazard.adds_speed else 0)
            chance = chance_of_check(traffic, car, games, hazard.check, dc) if hazard.check else 0
            failures += (1 - chance) * car.is_grounded(games)
        vehicles = traffic.present[traffic.rows_of(flees), games].sum(axis=0)
        return failures / np.maximum(self._hit_points(flees, games) if piece.numbers.damage else vehicles, 1)

    def _hit_points(self, flees: bool, games: Ints) -> Ints:
        side = self.traffic.rows_of(flees)
        return np.asarray((self.traffic.hit_points[side, games] * self.traffic.present[side, games]).sum(axis=0))

    def _chance(self, power: str, games: Ints) -> np.ndarray:
        dc = power_dc(self.traffic, games, power)
        return chance_of_check(self.traffic, self.car, games, POWERS[power]["check"], dc)
