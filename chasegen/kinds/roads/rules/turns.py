"""What the passengers and the driver of a vehicle may do on its turn, and in what order.

Each choice is put only for the games in which it is open, and is answered for each of them. An answer that is not legal
does nothing.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from chasegen.engine.batches import Flags, Ints
from chasegen.kinds.roads.rules import powers, stunts
from chasegen.kinds.roads.rules.ground import Piece
from chasegen.kinds.roads.rules.hazards import Spots, first_legal_spot, may_place
from chasegen.kinds.roads.rules.placement import Size
from chasegen.kinds.roads.rules.traffic import Car, Traffic
from chasegen.kinds.roads.scene.tables import POWERS


class PassengerChoices(Protocol):
    def target(self, car: Car, games: Ints, distances: Ints) -> Ints:
        """Which of the rivals to face, given the distance to each."""

    def action(self, car: Car, seat: int, games: Ints, rival: Car, distance: Ints, legal: dict[str, Flags]) -> Ints:
        """Which attack or stunt to try, by its place in `legal`, or −1 for none."""


class DriverChoices(Protocol):
    def spends_tokens(self, games: Ints) -> Flags: ...

    def tries_j_turn(self, games: Ints) -> Flags: ...

    def floors_it(self, games: Ints) -> Flags: ...

    def tries_wheelie(self, games: Ints) -> tuple[Flags, Flags]:
        """Whether to try, and whether to lift the left side."""

    def steering(self) -> powers.Steering: ...

    def tries_hazard(self, games: Ints) -> tuple[Flags, Sequence[Piece]]:
        """Whether to try, and the hazards to be asked about, the favourite first."""

    def spots(self, games: Ints, piece: Piece, size: Size | None) -> Spots: ...

    def ram_target(self, games: Ints, in_reach: Flags) -> Ints:
        """Which of the rivals to ram, or −1 for none."""


def passengers_turn(traffic: Traffic, car: Car, games: Ints, choices: PassengerChoices) -> None:
    """Gives one action to each passenger who is on their feet. They take turns to go first."""
    if not traffic.stunts_work_once:
        car.renew_stunts(games)
    for seat in np.roll(range(1, len(car.riders)), traffic.round[games].max(initial=0)).tolist():
        able = games[(car.health[seat, games] > 0) & (car.wheel[games] != seat) & car.present[games]]
        distances = traffic.distances(car, able)
        target = choices.target(car, able, distances)
        for n, rival in enumerate(traffic.rivals(car)):
            facing, distance = able[target == n], distances[n, target == n]
            if not len(facing):
                continue
            legal = stunts.legal_actions(traffic, car, seat, facing, rival, distance)
            chosen = choices.action(car, seat, facing, rival, distance, legal)
            for number, key in enumerate(legal):
                if len(doing := facing[(chosen == number) & legal[key]]):
                    stunts.act(traffic, car, seat, doing, key, rival)


class DriverTurn:
    """A driver's standard, move and minor actions. The table of powers says which of them each power takes."""

    def __init__(self, traffic: Traffic, car: Car, games: Ints, choices: DriverChoices) -> None:
        self.traffic, self.car, self.games, self.choices = traffic, car, games, choices
        self.has_action = {action: np.ones(len(traffic.over), bool) for action in ("Standard", "Move", "Minor")}

    def play(self) -> None:
        traffic, car, games, choices = self.traffic, self.car, self.games, self.choices
        # Getting up is a move action.
        self.has_action["Move"][games] = ~car.prone[games]
        car.prone[games] = False
        powers.come_down(traffic, car, games, only_if_clear=True)
        spending = games[choices.spends_tokens(games)]
        car.boost[spending] += car.tokens[spending]
        car.tokens[spending] = 0
        self._offer_j_turn()
        self._offer_floor_it()
        on_two_wheels = self._offer_wheelie()
        self._offer_moves(on_two_wheels, choices.steering())
        may_hinder = games[car.present[games] & ~car.has_crossed(games) & ~car.rattled[games]]
        self._offer_hazard(may_hinder[car.row[may_hinder] > 0])
        self._offer_ram(may_hinder[car.present[may_hinder]])

    def _able(self, power: str, games: Ints) -> Ints:
        """Those of the games in which the action that this power takes is unspent."""
        return games[self.has_action[POWERS[power]["action"]][games]]

    def _spend(self, power: str, games: Ints) -> Ints:
        self.has_action[POWERS[power]["action"]][games] = False
        return games

    def _offer_j_turn(self) -> None:
        games = self._able("j-turn", self.games)
        games = games[powers.may_j_turn(self.traffic, self.car, games)]
        if len(games) and len(trying := games[self.choices.tries_j_turn(games)]):
            powers.j_turn(self.traffic, self.car, self._spend("j-turn", trying))

    def _offer_floor_it(self) -> None:
        games = self._able("punch-it", self.games[self.car.present[self.games]])
        if self.traffic.floor_it and len(games) and len(trying := games[self.choices.floors_it(games)]):
            powers.floor_it(self.traffic, self.car, trying, self.traffic.floor_it)

    def _offer_wheelie(self) -> Ints:
        """Offers a Wheelie, and returns the games in which it worked. In the others, last turn's ends."""
        car, games = self.car, self._able("wheelie", self.games)
        games = games[car.present[games] & (car.full_width[games] > 1)]
        tries, lifts_left = self.choices.tries_wheelie(games)
        risen = self._spend("wheelie", games[tries])
        if len(risen):
            risen = risen[powers.wheelie(self.traffic, car, risen, lifts_left[tries])]
        if len(up := self.games[car.is_on_two_wheels(self.games)]):
            powers.come_down(self.traffic, car, up[~np.isin(up, risen)])
        return risen

    def _offer_moves(self, on_two_wheels: Ints, steer: powers.Steering) -> None:
        """Offers a Wheelie's shift, and then Punch It, with Drive before it or after."""
        traffic, car = self.traffic, self.car
        powers.move(traffic, car, on_two_wheels, "wheelie", POWERS["wheelie"]["shift"], steer)
        self._spend("drive", powers.drive(traffic, car, self._able("drive", self.games), steer))
        punching = self._able("punch-it", self.games[car.present[self.games]])
        powers.punch_it(traffic, car, self._spend("punch-it", punching), steer)
        powers.drive(traffic, car, self._able("drive", self.games), steer)

    def _offer_hazard(self, games: Ints) -> None:
        traffic = self.traffic
        tries, pieces = self.choices.tries_hazard(games)
        games = games[tries]
        for piece in pieces:
            for size in traffic.ground.places[piece.number] or [None]:
                if not len(able := self._able("place-hazard", games)):
                    return
                if not len(able := able[may_place(traffic, able, piece)]):
                    continue
                found, col, row = first_legal_spot(traffic, able, piece, size, self.choices.spots(able, piece, size))
                if len(placing := self._spend("place-hazard", able[found])):
                    powers.place_hazard(traffic, self.car, placing, piece, size, col[found], row[found])

    def _offer_ram(self, games: Ints) -> None:
        in_reach = self.traffic.distances(self.car, games) == 1
        if not in_reach.any():
            return
        target = self.choices.ram_target(games, in_reach)
        for n, rival in enumerate(self.traffic.rivals(self.car)):
            if len(ramming := games[in_reach[n] & (target == n)]):
                powers.ram(self.traffic, self.car, rival, ramming)
