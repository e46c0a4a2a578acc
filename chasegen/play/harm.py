"""Traps, falls and other damage."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from chasegen.core.dice import D20
from chasegen.play.course import Ints
from chasegen.play.ways import Runner


@dataclass(frozen=True)
class TurnDice:
    """The dice for one action in each game. `damage` is from 0 to 1: how far up its range a damage roll falls."""

    d20: Ints
    second_d20: Ints
    trap_d20: Ints
    perception_d20: Ints
    damage: NDArray[np.float64]


@lru_cache(maxsize=256)
def _odds_of(dice: str) -> tuple[int, NDArray[np.float64]]:
    """The lowest total, and the chance of rolling each total or less."""
    count, sides, *bonus = map(int, re.findall(r"[+-]?\d+", dice))
    chances = np.ones(1)
    for _ in range(count):
        running = np.cumsum(np.pad(chances, (sides, sides - 1)))
        chances = (running[sides:] - running[:-sides]) / sides
    return count + sum(bonus), np.cumsum(chances)[:-1]


def damage_rolled(dice: str, luck: NDArray[np.float64]) -> Ints:
    lowest, at_most = _odds_of(dice)
    return np.asarray(np.maximum(0, lowest + np.searchsorted(at_most, luck, side="right")))


def trap_damage(runner: Runner, place: int, games: Ints, rolls: TurnDice) -> Ints:
    """An attack that misses does nothing, and a save halves it. With no AC to go by, an attack hits."""
    game, trap = runner.course.game, runner.course.zones[place - 1].trap
    assert trap and trap.damage
    damage, d20 = damage_rolled(trap.damage, rolls.damage[games]), rolls.trap_d20[games]
    hit_faces, save_faces = game.trap_faces(runner.who, trap)
    if trap.attack is not None:
        damage *= d20 > D20 - hit_faces
        d20 = rolls.second_d20[games]
    return np.where(d20 > D20 - save_faces, damage // 2, damage)


def fall_damage_rolled(runner: Runner, place: int, way: int, games: Ints, rolls: TurnDice) -> Ints:
    fall = runner.ways[place][way].fall
    dice = runner.course.game.fall_damage(fall.feet) if fall else ""
    return damage_rolled(dice, rolls.damage[games]) if "d" in dice else np.zeros(len(games), np.intp)
