"""Playing the whole chase many times over, with seeded dice, to find the chance of a catch."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import count

import numpy as np

from chasegen.core.dice import stream_number
from chasegen.model.game import Game
from chasegen.model.zones import ZoneScene
from chasegen.odds.plan import Indices, Plan
from chasegen.odds.runners import runners_in

# The standard error is then half a point at most, so two points is four of them.
TRIALS = 10_000
_FAR_END = 10**9


@dataclass(frozen=True)
class Outcome:
    """The share of chases that end in each round, from round 1."""

    caught: list[float]
    escaped: list[float]

    @property
    def catch_chance(self) -> float:
        return round(sum(self.caught), 4)

    @property
    def mean_rounds(self) -> float:
        return sum(n * (a + b) for n, (a, b) in enumerate(zip(self.caught, self.escaped, strict=True), 1))

    def round_by(self, share: float) -> int:
        """The round by which this share of chases is over."""
        return int(np.searchsorted(np.cumsum(np.add(self.caught, self.escaped)), share - 1e-9)) + 1


class _Piece:
    """A plan as look-up tables. A pursuer has one more spot for each Finish Zone that is a Dead Sprint: its far end."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.flees = plan, plan.runner.flees
        zones, spots = plan.board.zones, plan.spots
        finishes = [] if self.flees else [zone for zone in zones.values() if zone.finish]
        self.far_ends = {zone.id: len(spots) + n for n, zone in enumerate(z for z in finishes if z.is_sprint)}
        self.waits = np.isin(plan.zone_of, [zone.id for zone in finishes if not zone.is_sprint])
        self.zone_of: Indices = np.array([*plan.zone_of, *self.far_ends])
        run = [spot.turns * plan.board.sprint.feet * (spot.state == "sprinting") for spot in spots]
        self.feet: Indices = np.array(run + [_FAR_END] * len(self.far_ends))
        self.after_event: Indices = np.array([*plan.after_event, *self.far_ends.values()])
        self._tables: dict[int, Indices] = {}

    def play(self, spots: Indices, d20: Indices, round_number: int) -> Indices:
        key = self.plan.key(round_number)
        if key not in self._tables:
            faces, leads_to = self.plan.turn(key)
            table = np.repeat(leads_to.ravel(), faces.ravel()).reshape(-1, 20)
            table[self.waits] = np.flatnonzero(self.waits)[:, None]
            for zone, far_end in self.far_ends.items():
                table[(self.plan.zone_of == zone)[:, None] & (table == 0)] = far_end
            self._tables[key] = np.concatenate([table.ravel(), np.repeat([*self.far_ends.values()], 20)]).astype(
                np.intp
            )
        return np.take(self._tables[key], spots * 20 + d20)


class Race:
    def __init__(self, scene: ZoneScene, game: Game) -> None:
        self.scene = scene
        self.plans = [Plan(scene, runner, game) for runner in runners_in(scene, game)]
        self.pieces = [_Piece(plan) for plan in self.plans]
        self.crowds = {z.id: z.timed.after_participants for z in scene.zones if z.timed and z.timed.after_participants}

    def run(self, head_start: int, trials: int = TRIALS) -> Outcome:
        # NumPy keeps a bit generator's raw stream the same in every version.
        dice = np.random.PCG64(stream_number(self.scene.seed, "odds"))
        spots = np.repeat([[piece.plan.start] for piece in self.pieces], trials, axis=1)
        entered = {zone: np.zeros(spots.shape, bool) for zone in self.crowds}
        quarry = sum(piece.flees for piece in self.pieces)
        caught, escaped = [], []
        for round_number in count(1):
            running = self.pieces if round_number > head_start else self.pieces[:quarry]
            d20s = (dice.random_raw((len(running), spots.shape[1])) % np.uint64(20)).astype(np.intp)
            self._note_entries(running, spots, entered)
            for index, piece in enumerate(running):
                spots[index] = piece.play(spots[index], d20s[index], round_number)
            self._note_entries(running, spots, entered)
            self._give_way(running, spots, entered)
            catch = self._catches(running, spots, quarry)
            gone = ~spots[:quarry].any(axis=0)
            caught.append(float(catch.sum()) / trials)
            escaped.append(float(gone.sum()) / trials)
            live = ~(catch | gone)
            if not live.any():
                break
            spots, entered = spots[:, live], {zone: who[:, live] for zone, who in entered.items()}
        return Outcome(caught, escaped)

    def _note_entries(self, running: list[_Piece], spots: Indices, entered: dict[int, np.ndarray]) -> None:
        for zone, who in entered.items():
            for index, piece in enumerate(running):
                who[index] |= piece.zone_of[spots[index]] == zone

    def _give_way(self, running: list[_Piece], spots: Indices, entered: dict[int, np.ndarray]) -> None:
        """Set off the events that wait for a number of participants."""
        for zone, who in entered.items():
            crowded = who.sum(axis=0) >= self.crowds[zone]
            for index, piece in enumerate(running):
                here = crowded & (piece.zone_of[spots[index]] == zone)
                spots[index, here] = piece.after_event[spots[index, here]]

    def _catches(self, running: list[_Piece], spots: Indices, quarry: int) -> np.ndarray:
        places = [(piece.zone_of[spots[n]], piece.feet[spots[n]]) for n, piece in enumerate(running)]
        catch = np.zeros(spots.shape[1], bool)
        for zone, feet in places[:quarry]:
            for pursuer_zone, pursuer_feet in places[quarry:]:
                catch |= (zone == pursuer_zone) & (pursuer_feet >= feet)
        return catch
