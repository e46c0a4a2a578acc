"""Choosing a line-up and a gap, so that a catch is as likely as was asked and the chase lasts.

Scouting puts the flags where each road is a contest. A first pass tries every line-up at a few gaps. A second
plays the most promising settings again, with more games, and if they all miss, the next most promising.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from chasegen.engine.odds import cost_of_miss
from chasegen.kinds.roads.players.flags import with_flags
from chasegen.kinds.roads.players.forecast import games_to_play, lined_up, play_out
from chasegen.kinds.roads.rolling.line_ups import ROAD_FITTING, LineUps, ladders_for
from chasegen.kinds.roads.rolling.options import RoadOptions
from chasegen.kinds.roads.scene.roads import RoadScene
from chasegen.kinds.roads.scene.tables import ROAD_RULES, RoadTables

_FIRST_PASS_GAMES, _SECOND_PASS_GAMES, _FINALISTS = 1000, 1000, 4
# By pass: the share of games that need not end. Each counts as half a catch.
_UNFINISHED = {1: 0.1, 2: 0.04}
# An estimate from between two gaps counts as this share of the games behind it.
_TRUST_IN_A_GUESS = 0.3
# What each flaw costs, against 1 for a point off the catch chance. Luck is allowed for on either side of a limit.
_SAFE_MISS = 6
_PER_POINT_OF_EARLY_ENDS, _SAFE_REACH = 0.8, 68
_PER_SQUARE_OUT_OF_RANGE, _PER_VEHICLE = 0.7, 1
# The ladders beyond this one leave little hope to chasers who have lost every road, and so dull the last.
_PER_STEEPER_LADDER, _LAST_FAIR_LADDER = 5, 2
# The standard error of a chance near a half is 50 points over the root of the games.
_PER_POINT_OF_DOUBT = 0.4
_NAMED = {"chased": "the chased", "chasing": "the chasers", "head_start": "the gap", "hazards": "the hazards"}


@dataclass(frozen=True)
class _Trial:
    """Percentages, and how many games they rest on."""

    scene: RoadScene
    gap: int
    caught: float
    reached: float
    games: float


def fitted_roads(scene: RoadScene, options: RoadOptions, roster: RoadTables) -> RoadScene:
    line_ups = LineUps(scene, options, roster)
    target = line_ups.target
    scenes = with_flags(line_ups.scenes(), target) if scene.stakes else line_ups.scenes()
    first = _trials([(each, gap) for each in scenes for gap in line_ups.gaps()], _FIRST_PASS_GAMES, 1)
    guesses = [
        guess for _, trials in groupby(first, lambda trial: id(trial.scene)) for guess in _at_every_gap([*trials])
    ]
    guesses.sort(key=lambda guess: _flaw(guess, target))
    finalists = _varied(guesses)
    best = _best_of(finalists, target)
    if abs(best.caught - target) > _SAFE_MISS or best.reached < ROAD_FITTING["reach_last_road"]:
        others = [guess for guess in guesses if all(guess is not each for each in finalists)]
        best = _best_of(_varied(others), target, best) if others else best
    kept = [words for option, words in _NAMED.items() if getattr(options, option) not in (None, ())]
    return _at_gap(best.scene, best.gap).but(fitting={"catch": target, "kept": kept})


def _varied(guesses: list[_Trial]) -> list[_Trial]:
    """The first few, each line-up once before any twice: a line-up moves the odds much more than its ladder does."""
    repeats = [sum(guess.scene is each.scene for each in guesses[:n]) for n, guess in enumerate(guesses)]
    order = np.argsort(repeats, kind="stable") if guesses[0].scene.stakes else range(len(guesses))
    return [guesses[n] for n in order[:_FINALISTS]]


def _best_of(guesses: list[_Trial], target: int, *so_far: _Trial) -> _Trial:
    again = _trials([(guess.scene, guess.gap) for guess in guesses], _SECOND_PASS_GAMES, 2)
    return min([*so_far, *map(_pooled, guesses, again)], key=lambda trial: _flaw(trial, target))


def _at_gap(scene: RoadScene, gap: int) -> RoadScene:
    """On one road, the gap is the head start. On more, it is the number of a ladder."""
    if scene.stakes:
        return scene.with_stakes(ladder=ladders_for(scene)[gap])
    return scene.but(head_start=gap)


def _trials(settings: Sequence[tuple[RoadScene, int]], games: int, attempt: int) -> list[_Trial]:
    scenes = [_at_gap(scene, gap) for scene, gap in settings]
    each = max(1, games_to_play(games, scenes) // len(scenes))
    played = play_out(lined_up(scenes, each, "fit", attempt), unfinished=_UNFINISHED[attempt])
    caught = 100 * np.where(played.over, played.caught, 0.5).reshape(-1, each).mean(axis=1)
    reached = 100 * (played.stage == played.stages - 1).reshape(-1, each).mean(axis=1)
    return [_Trial(scene, gap, caught[n], reached[n], each) for n, (scene, gap) in enumerate(settings)]


def _at_every_gap(trials: list[_Trial]) -> list[_Trial]:
    """One line-up's trials, joined by straight lines."""
    gaps, caught, reached = zip(*((trial.gap, trial.caught, trial.reached) for trial in trials), strict=True)
    scene, games = trials[0].scene, trials[0].games * _TRUST_IN_A_GUESS
    return trials + [
        _Trial(scene, gap, float(np.interp(gap, gaps, caught)), float(np.interp(gap, gaps, reached)), games)
        for gap in range(gaps[0], gaps[-1])
        if gap not in gaps
    ]


def _pooled(guess: _Trial, trial: _Trial) -> _Trial:
    games = guess.games + trial.games
    caught = (guess.caught * guess.games + trial.caught * trial.games) / games
    reached = (guess.reached * guess.games + trial.reached * trial.games) / games
    return _Trial(trial.scene, trial.gap, caught, reached, games)


def _cost_of_gap(trial: _Trial) -> float:
    if trial.scene.stakes:
        return _PER_STEEPER_LADDER * max(0, trial.gap - _LAST_FAIR_LADDER)
    return float(_PER_SQUARE_OUT_OF_RANGE * max(0, trial.gap - ROAD_RULES["widest_gap"]))


def _flaw(trial: _Trial, target: int) -> float:
    return float(
        cost_of_miss(trial.caught, target, _SAFE_MISS)
        + _PER_POINT_OF_EARLY_ENDS * max(0, _SAFE_REACH - trial.reached)
        + _cost_of_gap(trial)
        + _PER_VEHICLE * len(trial.scene.vehicles)
        + _PER_POINT_OF_DOUBT * 50 / math.sqrt(trial.games)
    )
