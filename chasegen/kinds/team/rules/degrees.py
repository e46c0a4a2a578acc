"""How well a roll went, and what it is worth."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from chasegen.core.dice import D20
from chasegen.games.team.game import TeamGame

CRITICAL_FAILURE, FAILURE, SUCCESS, CRITICAL_SUCCESS = DEGREES = range(4)


class Prospect(NamedTuple):
    """The chance of a success or better, and the points to expect."""

    chance: float
    points: float


def face_needed(game: TeamGame, bonus: Any, dc: Any) -> Any:
    """What the d20 must show. With ratings, steps past very easy or very hard count for nothing."""
    return np.clip(dc - bonus, game.ratings.easiest, game.ratings.hardest) if game.ratings else dc - bonus


def degree(game: TeamGame, d20: Any, bonus: Any, dc: Any) -> Any:
    """The degree of success of one roll, or of arrays of them."""
    rule, over = game.rules.degrees, d20 - face_needed(game, bonus, dc)
    reached = np.searchsorted([1 - rule.margin, 0, rule.margin], over, side="right")
    if rule.naturals:
        reached = np.clip(reached + (d20 == D20) - (d20 == 1), CRITICAL_FAILURE, CRITICAL_SUCCESS)
    return reached


def degree_chances(game: TeamGame, needs: Any, advantage: Any) -> Any:
    """The chance of each degree, along a new last axis. `needs` is the DC less the bonus; `advantage` is 1, 0 or -1."""
    faces = np.arange(1, D20 + 1)
    higher_of_two = (2 * faces - 1) / D20**2
    weights = np.array([np.full(D20, 1 / D20), higher_of_two, higher_of_two[::-1]])[advantage]
    degrees = degree(game, faces, 0, np.asarray(needs)[..., None])
    return np.stack([((degrees == each) * weights).sum(axis=-1) for each in DEGREES], axis=-1)


@lru_cache(maxsize=4096)
def prospect(game: TeamGame, needs: int, advantage: int = 0) -> Prospect:
    """What to expect of one roll of a steady approach."""
    chances = degree_chances(game, needs, advantage)
    return Prospect(round(float(chances[SUCCESS:].sum()), 6), float(chances @ game.rules.degrees.points))
