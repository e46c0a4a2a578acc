"""Setting how the other side starts and how well it does, so that a catch is as likely as was asked."""

from __future__ import annotations

import math
from dataclasses import astuple, dataclass, replace
from itertools import pairwise, product
from statistics import mean

import numpy as np

from chasegen.model.game import Game
from chasegen.model.route import shortest_route, stages
from chasegen.model.threats import MAX_PACE
from chasegen.model.zones import MAX_EDGE, ZoneScene
from chasegen.odds.race import Race, games_to_play
from chasegen.odds.zone_fitting import TARGETS
from chasegen.play.runners import zone_after_lead

# The first pass tries each lead with a few edges. The second tries every edge near the best.
_COARSE_EDGES = (-14, -8, -4, -1, 2, 6, 12)
_NEAR_EDGES = (-1, 0, 1)
_COARSE_PACES = (0.4, 0.7, 1.0, 1.3, 1.7, 2.3, 3.2, 5)
_NEAR_PACES = (0.88, 0.94, 1, 1.06, 1.13)
_COARSE_GAMES, _NEAR_GAMES = 140, 800
_MOST_LEADS_TRIED = 4
_MOST_LEADS_REFINED, _MOST_SECOND_PASSES = 2, 3
_POINTS_FOR_A_STRIDE, _MOST_STRIDES = 12, 3
# What each flaw of a lead costs, against 1 for a point off the catch chance.
_PER_POINT_OF_EDGE = 0.25
_PER_ROUND_A_ZONE_OFF_LENGTH = 64
_PER_POINT_OF_EARLY_ENDS = 1
_EARLY_ROUND = 2


@dataclass(frozen=True)
class _Trial:
    """How one setting played. `strength` is the foes' edge, or a threat's rounds for each zone."""

    lead: int
    strength: float
    caught: float
    rounds: float
    early: float


def paced(scene: ZoneScene, game: Game, target: int, lead: int | None) -> tuple[ZoneScene, float]:
    """The scene with its lead and its foes' edge, or its threat's pace; and about the catch chance that this gives."""
    race = Race(scene, game)
    leads = _leads_to_try(scene) if lead is None else [lead]
    coarse = _trials(race, list(product(leads, _COARSE_PACES if scene.threat else _COARSE_EDGES)), _COARSE_GAMES, 0)
    guesses = [_between([trial for trial in coarse if trial.lead == each], target) for each in leads]
    tried = []
    # The next best lead gets its turn only if no strength meets the target with this one.
    for guess in sorted(guesses, key=lambda guess: _flaw(guess, scene, target))[:_MOST_LEADS_REFINED]:
        tried.append(_refined(race, guess, target))
        if abs(tried[-1].caught - target) <= TARGETS["tolerance"]["catch"] - TARGETS["close_enough"] / 2:
            break
    best = min(tried, key=lambda trial: abs(trial.caught - target))
    if scene.threat:
        return scene.but(lead=best.lead or None, threat=scene.threat.but(rounds_per_zone=best.strength)), best.caught
    return scene.but(lead=best.lead or None, edge=int(best.strength) or None), best.caught


def _refined(race: Race, guess: _Trial, target: int) -> _Trial:
    """Try the strengths round a guess. While they all miss on one side, move that way in growing strides."""
    scene, centre, tried = race.course.scene, guess.strength, []
    for attempt in range(1, _MOST_SECOND_PASSES + 1):
        if scene.threat:
            strengths = [round(min(max(centre * share, _COARSE_PACES[0] / 2), MAX_PACE), 2) for share in _NEAR_PACES]
        else:
            centre = min(max(round(centre), 1 - MAX_EDGE), MAX_EDGE - 1)
            race.replan_foes(centre)
            strengths = [centre + step for step in _NEAR_EDGES]
        near = _trials(race, [(guess.lead, strength) for strength in strengths], _NEAR_GAMES, attempt)
        tried += near
        misses = [trial.caught - target for trial in near]
        if min(misses) <= 0 <= max(misses) or min(map(abs, misses)) <= TARGETS["close_enough"]:
            break
        # More strength means fewer catches, unless it is a pursuing foe's.
        needs_more = (misses[0] > 0) == (scene.fleeing == "foes" or scene.threat is not None)
        strides = min(max(abs(mean(misses)) / _POINTS_FOR_A_STRIDE, 1), _MOST_STRIDES) * (1 if needs_more else -1)
        centre += strides * (strengths[-1] - strengths[0])
    return min(tried, key=lambda trial: (round(abs(trial.caught - target)), abs(trial.strength)))


def _leads_to_try(scene: ZoneScene) -> list[int]:
    """A threat comes in behind the party, and a head start is a lead already."""
    if scene.threat or scene.head_start:
        return [0]
    route = len(shortest_route(scene.zones))
    if route <= 2 * _MOST_LEADS_TRIED:
        longest = max(stages(scene.zones).values())
        return list(range(1, min(_MOST_LEADS_TRIED, longest) + 1))
    # Luck spreads the runners out by about the root of the distance.
    return [round(math.sqrt(route) * share) for share in (0.6, 1, 1.5, 2.2)]


def _trials(race: Race, settings: list[tuple[int, float]], most_games: int, attempt: int) -> list[_Trial]:
    """Every setting is played on the same dice, all in one batch."""
    scene, course = race.course.scene, race.course
    games = games_to_play(most_games, scene, len(race.runners))
    starts = [
        [course.place_of[zone_after_lead(scene, e.start, lead if e.flees else 0)] for lead, _ in settings]
        for e in course.entrants
    ]
    strengths = np.repeat([strength for _, strength in settings], games)
    state = replace(race.opening(len(strengths)), place=np.repeat(starts, games, axis=1))
    state = replace(state, threat_pace=strengths) if scene.threat else replace(state, edge=strengths.astype(np.intp))
    results = race.play(state, f"fit {attempt}", np.arange(len(strengths)) % games)
    caught, rounds = results.caught.reshape(-1, games), results.rounds.reshape(-1, games)
    return [
        _Trial(*setting, 100 * caught[n].mean(), rounds[n].mean(), 100 * (rounds[n] <= _EARLY_ROUND).mean())
        for n, setting in enumerate(settings)
    ]


def _between(trials: list[_Trial], target: int) -> _Trial:
    """The setting between two trials that would meet the target, or else the mildest of those that come nearest."""
    for low, high in pairwise(trials):
        if low.caught != high.caught and min(low.caught, high.caught) <= target <= max(low.caught, high.caught):
            share = (target - low.caught) / (high.caught - low.caught)
            values = (a + share * (b - a) for a, b in zip(astuple(low)[1:], astuple(high)[1:], strict=True))
            return _Trial(low.lead, *values)
    return min(trials, key=lambda trial: (round(abs(trial.caught - target)), abs(trial.strength)))


def _flaw(trial: _Trial, scene: ZoneScene, target: int) -> float:
    shortest, longest = (share * len(scene.zones) for share in TARGETS["rounds_per_zone"])
    return (
        abs(trial.caught - target)
        + _PER_POINT_OF_EDGE * abs(trial.strength)
        + _PER_ROUND_A_ZONE_OFF_LENGTH * max(0, shortest - trial.rounds, trial.rounds - longest) / len(scene.zones)
        + _PER_POINT_OF_EARLY_ENDS * max(0, trial.early - TARGETS["early_ends"])
    )
