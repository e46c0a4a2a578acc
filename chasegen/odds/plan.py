"""A runner's best play: the move at each spot and round that leaves the fewest expected rounds."""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import NDArray

from chasegen.model.game import Game
from chasegen.model.zones import ZoneScene
from chasegen.odds.board import OUT, Board, Move, Spot
from chasegen.odds.runners import Runner

Indices = NDArray[np.intp]
Numbers = NDArray[np.float64]
_SETTLED = 1e-7
# Tips a tie to the earlier move, so that rounding never chooses differently on another machine.
_TIE_BREAK = 1e-6
_OUTCOMES = 3


class Plan:
    """Spots are numbered, with 0 for out of the chase. Rounds count from the first turn that anyone takes."""

    def __init__(self, scene: ZoneScene, runner: Runner, game: Game) -> None:
        self.runner, self.board = runner, Board(scene, runner.who, game)
        self.cycle = math.lcm(*(len(check.then) + 1 for zone in scene.zones for check in zone.checks))
        self.deadlines = {z.id: z.timed.after_rounds for z in scene.zones if z.timed and z.timed.after_rounds}
        self.last_deadline = max(self.deadlines.values(), default=0)
        self.spots: list[Spot] = [OUT]
        self.numbers = {OUT: 0}
        self.start = self._number(self.board.entering(runner.start))
        self._explore()
        self.zone_of: Indices = np.array([spot.zone for spot in self.spots])
        self._policy: dict[int, Indices] = {}
        self._rounds_left: dict[int, Numbers] = {}
        self._turns: dict[int, tuple[Indices, Indices]] = {}
        self._solve()

    def _number(self, spot: Spot) -> int:
        if spot not in self.numbers:
            self.numbers[spot] = len(self.spots)
            self.spots.append(spot)
        return self.numbers[spot]

    def _explore(self) -> None:
        """Number every spot that can be reached, and table its moves for each round of the moving links' cycle."""
        rows: list[list[list[Move]]] = []
        after_event = []
        for spot in self.spots:
            phases = self.cycle if spot != OUT and self.board.zones[spot.zone].moves else 1
            rows.append([list(self.board.moves(spot, phase + 1)) for phase in range(phases)])
            after_event.append(self._number(self.board.after_event(spot)))
            for moves in rows[-1]:
                for to in (to for move in moves for faces, to in move if faces):
                    self._number(to)
        self.after_event: Indices = np.array(after_event)
        shape = (self.cycle, len(rows), max(len(moves) for row in rows for moves in row), _OUTCOMES)
        self.faces: Indices = np.zeros(shape, np.intp)
        self.leads_to: Indices = np.zeros(shape, np.intp)
        for spot_number, row in enumerate(rows):
            for phase, moves in enumerate(row):
                when = slice(phase, None, len(row))
                for index, move in enumerate(moves):
                    for outcome, (faces, to) in enumerate(each for each in move if each[0]):
                        self.faces[when, spot_number, index, outcome] = faces
                        self.leads_to[when, spot_number, index, outcome] = self.numbers[to]

    def key(self, round_number: int) -> int:
        """The earliest round that plays just as this one does."""
        late = round_number - self.last_deadline
        return round_number if late <= 0 else self.last_deadline + (late - 1) % self.cycle + 1

    def ending(self, round_number: int) -> Indices:
        """Where the end of this round leaves a runner at each spot, given the events that are due by the clock."""
        due = [zone for zone, deadline in self.deadlines.items() if round_number >= deadline]
        unchanged = np.arange(len(self.spots))
        return np.where(np.isin(self.zone_of, due), self.after_event, unchanged) if due else unchanged

    def _solve(self) -> None:
        chances = self.faces / 20
        cost = np.where(self.faces[..., 0] > 0, 1.0, np.inf)
        cost[:, 0, 0] = 0
        tipped = _TIE_BREAK * np.arange(cost.shape[-1])
        spots, settled_ending = np.arange(len(self.spots)), self.ending(self.last_deadline)

        def step_back(round_number: int, later: Numbers, ending: Indices) -> Numbers:
            phase = (round_number - 1) % self.cycle
            rounds = cost[phase] + (chances[phase] * later[ending][self.leads_to[phase]]).sum(axis=-1)
            self._policy[round_number] = best = (rounds + tipped).argmin(axis=-1)
            self._rounds_left[round_number] = rounds[spots, best]
            return self._rounds_left[round_number]

        # After the last deadline only the cycle matters. The Long Way Round is always open, so this settles.
        left, before = np.zeros(len(spots)), np.ones(len(spots))
        while np.abs(left - before).max() > _SETTLED + self.cycle * _TIE_BREAK * 4:
            before = left
            for round_number in range(self.last_deadline + self.cycle, self.last_deadline, -1):
                left = step_back(round_number, left, settled_ending)
        for round_number in range(self.last_deadline, 0, -1):
            left = step_back(round_number, left, self.ending(round_number))

    def expected_rounds(self, first_round: int) -> float:
        return float(self._rounds_left[self.key(first_round)][self.start])

    def turn(self, round_number: int) -> tuple[Indices, Indices]:
        """For each spot, the faces and the spots that the best move's outcomes have, as the round ends."""
        key = self.key(round_number)
        if key not in self._turns:
            chosen = ((key - 1) % self.cycle, np.arange(len(self.spots)), self._policy[key])
            self._turns[key] = self.faces[chosen], self.ending(key)[self.leads_to[chosen]]
        return self._turns[key]
