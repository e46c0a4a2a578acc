"""How a batch of games stands. The rules change it in place, which is what makes thousands of games quick."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Protocol

import numpy as np

from chasegen.engine.batches import Flags, Ints
from chasegen.kinds.roads.rules.ground import COLS, FIRST_ROW, FURTHEST_LOOK, LONGEST, ROWS, Ground
from chasegen.kinds.roads.rules.seating import DRIVING, Rider, seating
from chasegen.kinds.roads.scene.riders import USUAL_LEVEL
from chasegen.kinds.roads.scene.roads import RoadScene
from chasegen.kinds.roads.scene.tables import LENGTH, SIZES

NOBODY = -1
# Further than any range, for a vehicle that is not on the road.
FAR = 999
# Someone with no hit points given never drops.
_UNHURT = 10**6


class RoadDice(Protocol):
    def d20(self, games: int) -> Ints: ...

    def roll(self, dice: str, games: int) -> Ints: ...


class Car:
    """One vehicle, in every game. Scenes may differ in what it is, and some may not have it.

    `row` is that of its front, and `col` of its left side. `wheel` is the seat of whoever drives.
    """

    def __init__(self, traffic: Traffic, index: int, flees: bool, numbers: list[int | None]) -> None:
        scenes, scene_of = traffic.scenes, traffic.scene_of
        had = [(scene, number) for scene, number in zip(scenes, numbers, strict=True) if number]
        filled = [(scene, number) if number else had[0] for scene, number in zip(scenes, numbers, strict=True)]
        vehicles = [scene.vehicles[number - 1] for scene, number in filled]
        crews = [traffic.seatings[id(scene)][number] for scene, number in filled]

        def by_game(by_scene: Iterable[Any]) -> np.ndarray:
            return np.array(list(by_scene))[scene_of]

        def its(key: str) -> np.ndarray:
            return by_game(getattr(vehicle, key) for vehicle in vehicles)

        self.index, self.flees, self.number, self.name = index, flees, had[0][1], vehicles[0].name
        self.in_party = flees == (scenes[0].party_side == "chased")
        self.full_width, self.speed, self.doors = its("width"), its("speed"), its("doors")
        self.most_hit_points, self.bloodied = its("hit_points"), its("bloodied")
        self.destroyed_dice = its("destroyed_dice")
        self.defences = {key: its(key) for key in ("ac", "fortitude", "reflex")}
        self.size, self.joins = by_game(SIZES.index(v.size) for v in vehicles), by_game(v.joins or 1 for v in vehicles)
        self.travels = by_game(list(map(v.travels, scenes[0].rules.roads.values())) for v in vehicles)
        self.flies_over = by_game(list(map(v.flies_over, scenes[0].rules.roads.values())) for v in vehicles)

        self.col, self.row, self.width, self.length = traffic.places[:, index]
        self.present, self.wheel = traffic.present[index], traffic.wheel[index]
        self.hit_points = traffic.hit_points[index]
        self.width[:], self.length[:] = self.full_width, its("length")
        self.hit_points[:] = self.most_hit_points * by_game(map(bool, numbers))

        self.riders: list[Rider] = max(crews, key=len)
        healths = [[rider.hit_points or _UNHURT for rider in crew] for crew in crews]
        self.health = by_game(each + [0] * (len(self.riders) - len(each)) for each in healths).T
        self.driving = {check: by_game(crew[0].bonuses[check] for crew in crews) for check in DRIVING}
        self.initiative = by_game(max(rider.initiative for rider in crew) for crew in crews)

        self.damage, self.penalty, self.flat, self.boost, self.tokens = np.zeros((5, len(scene_of)), np.intp)
        self.wounds = np.zeros_like(self.health)
        self.prone, self.rattled, self.flies, self.had_close_call = np.zeros((4, len(scene_of)), bool)
        # By stunt and game: whether it cannot be tried again yet.
        self.spent = {key: np.zeros(len(scene_of), bool) for key in traffic.stunts}

    def renew_stunts(self, games: Ints) -> None:
        for spent in self.spent.values():
            spent[games] = False

    def rear(self, games: Ints) -> Ints:
        return np.asarray(self.row[games] - self.length[games] + 1)

    def speed_now(self, games: Ints) -> Ints:
        return np.asarray(np.maximum(0, self.speed[games] - self.penalty[games] - self.flat[games]))

    def has_crossed(self, games: Ints) -> Flags:
        return np.asarray((self.row[games] > LENGTH) & self.present[games])

    def is_grounded(self, games: Ints) -> Flags:
        return np.asarray(self.present[games] & ~self.flies[games])

    def is_on_two_wheels(self, games: Ints) -> Flags:
        return np.asarray(self.width[games] < self.full_width[games])

    def is_driven(self, games: Ints) -> Flags:
        return np.asarray(self.present[games] & (self.wheel[games] != NOBODY))


class Traffic:
    """A batch of games, whose scenes share their road types, party and level. `stage` counts the complete roads."""

    def __init__(self, scenes: Sequence[RoadScene], games_each: int, dice: RoadDice) -> None:
        self.scenes, self.dice, self.ground = scenes, dice, Ground(scenes)
        self.scene_of = np.repeat(np.arange(len(scenes)), games_each)
        self.seatings = {id(scene): seating(scene) for scene in scenes}
        self.level, self.stages, count = scenes[0].level or USUAL_LEVEL, scenes[0].length, len(self.scene_of)
        self.head_start = np.array([scene.head_start for scene in scenes])[self.scene_of]
        self.stakes, self.stunts = scenes[0].stakes, scenes[0].every_stunt()
        self.floor_it, self.stunts_work_once = scenes[0].floor_it, scenes[0].stunts_work_once
        # By scene: each road's flag, and where the chasers begin the last road after each number of wins by the chased.
        staked = [scene.stakes for scene in scenes if scene.stakes]
        self._flags = np.array([[stakes.flag_on(n) for n in range(len(scenes[0].roads))] for stakes in staked])
        self._last_starts = np.array([stakes.last_starts(self.stages) for stakes in staked])
        self.watch: Callable[[Car, Ints, dict[str, Any]], None] | None = None

        chased, chasing = (max(len(getattr(scene, side)) for scene in scenes) for side in ("chased", "chasing"))
        shape = (chased + chasing, count)
        self.places = np.zeros((4, *shape), np.intp)
        self.col, self.row, self.width, self.length = self.places
        self.hit_points, self.wheel = np.zeros((2, *shape), np.intp)
        self.present = np.zeros(shape, bool)
        self.cars = [Car(self, n, True, [n + 1 if n < len(s.chased) else None for s in scenes]) for n in range(chased)]
        for n in range(chasing):
            numbers = [len(s.chased) + n + 1 if n < len(s.chasing) else None for s in scenes]
            self.cars.append(Car(self, chased + n, False, numbers))
        self._sides = {True: slice(0, chased), False: slice(chased, None)}

        self.round = np.ones(count, np.intp)
        self.route = np.tile(np.arange(self.stages), (count, 1))
        self.stage, self.layout, self.turned, self.bystanders = np.zeros((4, count), np.intp)
        self.won_by_chased = np.zeros(count, np.intp)
        self.over, self.caught, self.just_lined_up = np.zeros((3, count), bool)
        # One more grid than there are games: a look past the last of them finds nothing.
        self.squares = np.zeros((count + 1, ROWS, COLS), np.uint8)
        self.whole_road = np.zeros((count, len(self.ground.pieces)), bool)
        self.counters_used = np.zeros((count, len(self.ground.pieces)), np.intp)
        # What the vehicle whose turn it is has already met, and whether it passed the check.
        self.met, self.dodged = np.zeros((2, len(self.ground.pieces), *shape), bool)

    def side(self, flees: bool) -> list[Car]:
        return self.cars[self._sides[flees]]

    def rows_of(self, flees: bool) -> slice:
        """That side's part of the arrays that have a row for each vehicle."""
        return self._sides[flees]

    def rivals(self, car: Car) -> list[Car]:
        return self.side(not car.flees)

    def driven(self, games: Ints) -> Flags:
        """By vehicle and game: whether it is on the road, with someone at the wheel."""
        return np.asarray(self.present[:, games] & (self.wheel[:, games] != NOBODY))

    def leader(self, flees: bool, games: Ints, among: Flags | bool = True) -> Ints:
        """The index of that side's foremost vehicle."""
        side = self._sides[flees]
        rows = np.where(self.present[side, games] & among, self.row[side, games], -FAR)
        return np.asarray(side.start + rows.argmax(axis=0))

    def on_last_road(self, games: Ints) -> Flags:
        return np.asarray(self.stage[games] == self.stages - 1)

    def flag(self, games: Ints) -> Ints:
        return np.asarray(self._flags[self.scene_of[games], self.route[games, self.stage[games]]])

    def last_start(self, games: Ints) -> Ints:
        return np.asarray(self._last_starts[self.scene_of[games], self.won_by_chased[games]])

    def front_left(self, games: Ints, col: Ints, row: Ints) -> Ints:
        """That square's place in the flattened grids. Far beyond a line, all rows are alike."""
        near = np.minimum(np.maximum(row, -FURTHEST_LOOK), LENGTH + LONGEST)
        return np.asarray((games * ROWS + near - FIRST_ROW) * COLS + col)

    def distances(self, car: Car, games: Ints) -> Ints:
        """The distance to each rival, where 1 is adjacent."""
        rivals = self._sides[not car.flees]
        places = self.places.take(games, axis=2)
        (col, row, width, length), (own_col, own_row, own_width, own_length) = places[:, rivals], places[:, car.index]
        across = np.maximum(col - own_col - own_width, own_col - col - width)
        along = np.maximum(row - length - own_row, own_row - own_length - row)
        return np.where(self.present[rivals, games], np.maximum(across, along) + 1, FAR)

    def note(self, car: Car, games: Ints, **facts: Any) -> None:
        if self.watch and len(games):
            self.watch(car, games, facts)
