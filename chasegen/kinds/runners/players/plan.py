"""One runner alone, with no tactics: the move at each spot and round that leaves the fewest expected rounds.

A spot is a place, the turns spent there, whether a turn is lost, and whether the zone's timed event has set in.
What each move leads to is found by playing it in the turn engine with every face of the d20.
"""

from __future__ import annotations

import copy
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chasegen.core.dice import D20
from chasegen.engine.batches import Ints, picked
from chasegen.engine.luck import TurnDice
from chasegen.kinds.runners.rules.chances import attempt, is_legal
from chasegen.kinds.runners.rules.course import OUT
from chasegen.kinds.runners.rules.moves import CHECK, DELAYED, LONG_WAY, WAIT
from chasegen.kinds.runners.rules.rounds import sweep_along
from chasegen.kinds.runners.rules.state import Changes, State, opening
from chasegen.kinds.runners.rules.turns import Action, apply
from chasegen.kinds.runners.rules.ways import Runner
from chasegen.packs.map_rules import LONG_WAY_TURNS

Numbers = NDArray[np.float64]
_SETTLED = 1e-7
# Tips a tie to the earlier move, so that rounding never chooses differently on another machine.
_TIE_BREAK = 1e-6
# A pass, a failure and a fall.
_OUTCOMES = 3


class Plan:
    """A runner's best moves. Spot 0 is out of the chase, and rounds count from the first turn that anyone takes."""

    def __init__(self, runner: Runner, foes_edge: int) -> None:
        self.course, self.edge = runner.course, 0 if runner.in_party else foes_edge
        # Alone, even a pursuer runs on to the end.
        self._alone = copy.copy(runner)
        self._alone.index, self._alone.first_use, self._alone.flees = 0, 0, True
        self._alone.showdown = None
        self.last_deadline = max(self.course.deadlines.values(), default=0)
        self._number_spots()
        self.start = int(self._first_spot[runner.start])
        ways = runner.width
        self.moves: Ints = np.array([*([CHECK] * ways), LONG_WAY, WAIT, DELAYED])
        self.targets: Ints = np.array([*range(ways), 0, 0, 0])
        self._tabulate()
        self._policy: dict[int, Ints] = {}
        self._rounds_from_start: dict[int, float] = {}
        self._rounds_left: dict[int, Numbers] = {}
        self._solve()

    def spots_in(self, state: State, index: int) -> Ints:
        place = state.place[index]
        set_in = self.course.has_events and picked(state.event_set_in, self.course.row[place])
        return self._spot(place, state.turns[index], state.delayed[index], set_in)

    def best(self, round_number: int) -> Ints:
        """For each spot, the best of `moves`."""
        return self._policy[self._key(round_number)]

    def expected_rounds(self, first_round: int) -> float:
        return self._rounds_from_start[self._key(first_round)]

    def rounds_left(self, round_number: int) -> Numbers:
        """For each place, the rounds to expect from entering it."""
        return self._rounds_left[self._key(round_number)]

    def outcomes(self, round_number: int) -> tuple[Numbers, Ints]:
        """For each spot, the chances and the spots of the best move's outcomes as the round ends, a pass first."""
        chosen = (self.course.phase(round_number), np.arange(len(self.place)), self.best(round_number))
        return self._chances[chosen], self._ending(round_number)[self._leads_to[chosen]]

    def _number_spots(self) -> None:
        course, runner = self.course, self._alone
        # In a Dead Sprint, the turns after which a 1 passes.
        needed = runner.dc[:, 0] - runner.bonus[:, 0] - self.edge - 1
        sure_after = (runner.track[runner.gait, : runner.most_turns] < needed[:, None]).sum(axis=1)
        self._last_turn = np.where(course.is_sprint, sure_after, LONG_WAY_TURNS)
        self._last_turn[OUT] = 0
        sent_to = np.isin(np.arange(course.size), [*course.setback, *course.event_sends, *runner.lands_in.ravel()])
        self._delays = 1 + ((course.delays | sent_to) & (course.home != OUT))
        self._events = 1 + (course.event_raises > 0)
        sizes = (self._last_turn + 1) * self._delays * self._events
        self._first_spot = np.cumsum(sizes) - sizes
        self.place: Ints = np.repeat(np.arange(course.size), sizes)
        within_place = np.arange(len(self.place)) - self._first_spot[self.place]
        rest, self._set_in = np.divmod(within_place, self._events[self.place])
        self._turns, self._delayed = np.divmod(rest, self._delays[self.place])

    def _spot(self, place: Ints, turns: Ints, delayed: Any, set_in: Any) -> Ints:
        events, delays = self._events[place], self._delays[place]
        within_place = np.minimum(turns, self._last_turn[place]) * delays + delayed * (delays - 1)
        return np.asarray(self._first_spot[place] + within_place * events + set_in * (events - 1))

    def _state_at(self, spots: Ints, round_number: int) -> State:
        blank = opening(self.course, [self._alone], len(spots))
        return replace(
            blank,
            round=round_number,
            uses_tactics=np.zeros(len(spots), bool),
            edge=np.full(len(spots), self.edge),
            place=self.place[None, spots],
            turns=self._turns[None, spots],
            delayed=self._delayed[None, spots] > 0,
            event_set_in=np.broadcast_to(self._set_in[spots] > 0, blank.event_set_in.shape),
        )

    def _tabulate(self) -> None:
        course, every_spot = self.course, np.arange(len(self.place))
        shape = (course.cycle, len(every_spot), len(self.moves), _OUTCOMES)
        self._chances: Numbers = np.zeros(shape)
        self._leads_to: Ints = np.zeros(shape, np.intp)
        self._tabulate_phase(every_spot[1:], 0)
        self._chances[0, OUT, 0, 0] = 1
        self._chances[1:], self._leads_to[1:] = self._chances[0], self._leads_to[0]
        moving = (self._alone.leads_to != self._alone.leads_to[0]).any(axis=(0, 2))
        for phase in range(1, course.cycle):
            self._tabulate_phase(every_spot[moving[self.place]], phase)
        state = self._state_at(every_spot, 1)
        changes = Changes(replace(state, event_set_in=np.broadcast_to(True, state.event_set_in.shape)))
        sweep_along(changes, self._alone, every_spot)
        after = changes.state()
        self._after_event = self._spot(after.place[0], after.turns[0], after.delayed[0], after.place[0] == self.place)

    def _tabulate_phase(self, spots: Ints, phase: int) -> None:
        self._chances[phase, spots] = 0
        spot, option = self._worthwhile(spots, phase)
        games = len(spot) * D20
        d20 = np.tile(np.arange(D20, 0, -1), len(spot))
        before = self._state_at(np.repeat(spot, D20), phase + 1)
        action = Action(np.repeat(self.moves[option], D20), np.repeat(self.targets[option], D20))
        after, events = apply(self._alone, before, action, TurnDice(d20, d20, d20, d20, np.zeros(games)))
        # The event of a zone that they have just entered shows as the round ends.
        still_set_in = before.event_set_in[0] & (after.place[0] == before.place[0])
        reached = self._spot(after.place[0], after.turns[0], after.delayed[0], still_set_in)
        outcome = np.where(events.passed | (events.d20 == 0), 0, 1 + events.fell)
        where: Any = (phase, np.repeat(spot, D20), np.repeat(option, D20), outcome)
        np.add.at(self._chances, where, 1 / D20)
        self._leads_to[where] = reached

    def _worthwhile(self, spots: Ints, phase: int) -> tuple[Ints, Ints]:
        """Each spot and legal move, less checks that cannot be passed and standing still in a Dead Sprint."""
        runner, state, games = self._alone, self._state_at(spots, phase + 1), np.arange(len(spots))
        sprinting = self.course.is_sprint[self.place[spots]]
        usable = np.zeros((len(spots), len(self.moves)), bool)
        for option, (move, target) in enumerate(zip(self.moves, self.targets, strict=True)):
            targets = np.full(len(spots), target)
            usable[:, option] = is_legal([runner], runner, state, games, int(move), targets)
            if move == CHECK:
                usable[:, option] &= sprinting | (attempt(runner, state, games, targets).faces > 0)
        # Someone who cannot fly never gets to a flier's route, but its spots still need a move.
        usable[:, list(self.moves).index(WAIT)] &= ~sprinting | ~usable[:, : runner.width].any(axis=1)
        rows, options = np.nonzero(usable)
        return spots[rows], options

    def _key(self, round_number: int) -> int:
        """The earliest round that plays just as this one does."""
        late = round_number - self.last_deadline
        return round_number if late <= 0 else self.last_deadline + (late - 1) % self.course.cycle + 1

    def _ending(self, round_number: int) -> Ints:
        """Where the end of this round leaves a runner at each spot, given the events that are due by the clock."""
        due = np.zeros(self.course.size, bool)
        due[[zone for zone, deadline in self.course.deadlines.items() if round_number >= deadline]] = True
        return np.where(due[self.place], self._after_event, np.arange(len(self.place)))

    def _solve(self) -> None:
        cost = np.where(self._chances.any(axis=-1), 1.0, np.inf)
        # Being out costs nothing more, and nor does a place that this runner can never be in.
        has_way = np.array([bool(ways) for ways in self._alone.ways])[self.place]
        cost[:, ~has_way] -= 1
        tipped = _TIE_BREAK * np.arange(len(self.moves))
        spots, settled_ending = np.arange(len(self.place)), self._ending(self.last_deadline)

        def step_back(round_number: int, later: Numbers, ending: Ints) -> Numbers:
            phase = self.course.phase(round_number)
            rounds = cost[phase] + np.einsum("smo,smo->sm", self._chances[phase], later[ending][self._leads_to[phase]])
            best = (rounds + tipped).argmin(axis=-1)
            self._policy[round_number] = best.astype(np.int8)
            self._rounds_from_start[round_number] = float(rounds[self.start, best[self.start]])
            self._rounds_left[round_number] = rounds[self._first_spot, best[self._first_spot]]
            return np.asarray(rounds[spots, best])

        # After the last deadline only the cycle matters. The Long Way Round is always open, so this settles.
        cycle = self.course.cycle
        left, before = np.zeros(len(spots)), np.ones(len(spots))
        while np.abs(left - before).max() > _SETTLED + cycle * _TIE_BREAK * len(self.moves):
            before = left
            for round_number in range(self.last_deadline + cycle, self.last_deadline, -1):
                left = step_back(round_number, left, settled_ending)
        for round_number in range(self.last_deadline, 0, -1):
            left = step_back(round_number, left, self._ending(round_number))
