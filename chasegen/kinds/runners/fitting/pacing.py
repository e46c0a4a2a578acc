"""Setting how the other side starts and how well it does, so that a catch is as likely as was asked.

A first pass tries each opening with a few strengths. A second tries those near the best, with more games.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise, product
from statistics import mean

from chasegen.engine.odds import cost_of_miss
from chasegen.kinds.runners.fitting.trials import Trial, mixed, played
from chasegen.kinds.runners.players.race import Race
from chasegen.kinds.runners.rules.entrants import zone_after_lead
from chasegen.kinds.runners.rules.route import shortest_route
from chasegen.kinds.runners.scene import MAX_EDGE, RunnerScene
from chasegen.zonemap.graph import stages, turns_to_go
from chasegen.zonemap.targets import TARGETS

_COARSE_EDGES, _NEAR_EDGES = (-14, -8, -4, -1, 2, 6, 12), (-1, 0, 1)
_COARSE_PACES, _NEAR_PACES = (0.3, 0.6, 0.9, 1.2, 1.6, 2.2, 3, 5), (0.8, 0.87, 0.94, 1, 1.06, 1.13, 1.25)
_THREAT_ENTRIES, _FINALISTS = (1, 2, 3), 5
_COARSE_GAMES, _NEAR_GAMES, _WIDE_GAMES = 140, 800, 350
_MOST_LEADS_TRIED, _MOST_SECOND_PASSES = 4, 3
# In a long chase: leads as multiples of the root of its length, which is how far luck spreads the runners out.
_LONG_ROUTE, _LONG_LEADS, _NEAR_LEADS = 12, (0.7, 1.3), (0.45, 0.65, 0.85, 1, 1.2, 1.5, 1.9)
_LONG_EDGES = range(-13, 14, 2)
_MISS_WORTH_ANOTHER_LEAD = 7
_POINTS_FOR_A_STRIDE, _MOST_STRIDES = 12, 3
# What each flaw of a lead costs, against 1 for a point off the catch chance.
_PER_POINT_OF_EDGE = 0.25
# A foe who can hardly move makes a dull chase.
_PER_POINT_OF_HOBBLING, _MILD_EDGE = 1.5, 5
_PER_ROUND_A_ZONE_OFF_LENGTH = 64
_PER_POINT_OF_EARLY_ENDS = 1
# A fleeing party never plays the zones that its lead skips.
_PER_OBSTACLE_TOO_FEW, _FEWEST_OBSTACLES = 15, 3


def paced_by_the_foes(scene: RunnerScene, target: int, lead: int | None) -> tuple[RunnerScene, float]:
    """The scene, and about the catch chance that it has. A lead that is given is kept."""
    if scene.threat:
        best = _threat_setting(Race(scene.but(lead=lead or None)), target)
        threat = scene.threat.but(enters=best.opening, rounds_per_zone=best.strength)
        return scene.but(lead=lead or None, threat=threat), best.caught
    best = _foes_setting(Race(scene), target, lead)
    return scene.but(lead=best.opening or None, edge=int(best.strength) or None), best.caught


def _threat_setting(race: Race, target: int) -> Trial:
    guesses = _guesses(race, _THREAT_ENTRIES, _COARSE_PACES, target)
    near = {(guess.opening, round(guess.strength * share, 2)) for guess in guesses for share in _NEAR_PACES}
    trials = played(race, sorted(near), _WIDE_GAMES, 1)
    trials.sort(key=lambda trial: cost_of_miss(trial.caught, target) + _PER_POINT_OF_EARLY_ENDS * trial.early)
    # The best of so many owes something to luck, so the best few play again.
    return nearest(played(race, [(t.opening, t.strength) for t in trials[:_FINALISTS]], _NEAR_GAMES, 2), target)


def _foes_setting(race: Race, target: int, lead: int | None) -> Trial:
    scene = race.course.scene
    route = len(shortest_route(scene.zones))
    is_long = route > _LONG_ROUTE
    leads = leads_to_try(scene, route) if lead is None else [lead]
    guesses = _guesses(race, leads, _LONG_EDGES if is_long else _COARSE_EDGES, target)
    first, *others = sorted(guesses, key=lambda guess: _flaw(guess, scene, target))
    if others and is_long:
        # Over many zones, a point of edge is too coarse a step, and the lead is the finer one.
        leads = sorted({max(1, round(first.opening * share)) for share in _NEAR_LEADS})
        edges = (math.floor(first.strength), math.floor(first.strength) + 1)
        race.replan_foes(edges[1])
        best = nearest(played(race, list(product(leads, edges)), _WIDE_GAMES, 1), target)
    else:
        best = _refined(race, first, target)
    has_time = race.games_to_play(_MOST_SECOND_PASSES) > 1
    if others and has_time and abs(best.caught - target) > _MISS_WORTH_ANOTHER_LEAD:
        return nearest([best, _refined(race, others[0], target)], target)
    return best


def leads_to_try(scene: RunnerScene, route: int) -> list[int]:
    """The leads that are worth playing on a route of this many zones. With a head start there is none."""
    if scene.head_start:
        return [0]
    if route > _LONG_ROUTE:
        return sorted({round(math.sqrt(route) * share) for share in _LONG_LEADS})
    return list(range(1, min(_MOST_LEADS_TRIED, max(stages(scene.zones).values())) + 1))


def _guesses(race: Race, openings: Sequence[int], strengths: Sequence[float], target: int) -> list[Trial]:
    """For each opening, the strength that would about meet the target."""
    coarse = played(race, list(product(openings, strengths)), _COARSE_GAMES, 0)
    return [between([trial for trial in coarse if trial.opening == each], target) for each in openings]


def _refined(race: Race, guess: Trial, target: int) -> Trial:
    """Tries the edges round a guess. While they all miss on one side, moves that way."""
    scene, centre, tried = race.course.scene, guess.strength, []
    for attempt in range(1, race.games_to_play(_MOST_SECOND_PASSES) + 1):
        centre = min(max(round(centre), 1 - MAX_EDGE), MAX_EDGE - 1)
        race.replan_foes(centre)
        near = played(race, [(guess.opening, centre + step) for step in _NEAR_EDGES], _NEAR_GAMES, attempt)
        tried += near
        misses = [trial.caught - target for trial in near]
        if min(misses) <= 0 <= max(misses) or min(map(abs, misses)) <= TARGETS["close_enough"]:
            break
        stride = (len(_NEAR_EDGES) - 1) * min(max(abs(mean(misses)) / _POINTS_FOR_A_STRIDE, 1), _MOST_STRIDES)
        foes_need_more = (misses[0] > 0) == (scene.fleeing == "foes")
        centre += stride if foes_need_more else -stride
    return nearest(tried, target)


def between(trials: list[Trial], target: int) -> Trial:
    """The setting between two trials that would meet the target, or else the nearest."""
    for low, high in pairwise(trials):
        if low.caught != high.caught and min(low.caught, high.caught) <= target <= max(low.caught, high.caught):
            return mixed(low, high, (target - low.caught) / (high.caught - low.caught))
    return nearest(trials, target)


def nearest(trials: list[Trial], target: int) -> Trial:
    """The trial nearest to the target, and of those that are as near, the mildest."""
    return min(trials, key=lambda trial: (round(cost_of_miss(trial.caught, target)), abs(trial.strength)))


def _flaw(trial: Trial, scene: RunnerScene, target: int) -> float:
    shortest, longest = TARGETS["rounds_per_zone"]
    rounds_a_zone = trial.rounds / len(scene.zones)
    return float(
        cost_of_miss(trial.caught, target)
        + _PER_POINT_OF_EDGE * abs(trial.strength)
        + _PER_POINT_OF_HOBBLING * max(0, -trial.strength - _MILD_EDGE)
        + _PER_ROUND_A_ZONE_OFF_LENGTH * max(0, shortest - rounds_a_zone, rounds_a_zone - longest)
        + _PER_POINT_OF_EARLY_ENDS * max(0, trial.early - TARGETS["early_ends"])
        + _PER_OBSTACLE_TOO_FEW * _obstacles_too_few(scene, trial.opening)
    )


def _obstacles_too_few(scene: RunnerScene, lead: int) -> int:
    if scene.fleeing != "party" or scene.showdown:
        return 0
    start = zone_after_lead(scene, shortest_route(scene.zones)[0], lead)
    obstacles_to_go = turns_to_go({zone.id: (zone.exits, 0 if zone.is_sprint else 1) for zone in scene.zones})
    return max(0, _FEWEST_OBSTACLES - int(obstacles_to_go[start]))
