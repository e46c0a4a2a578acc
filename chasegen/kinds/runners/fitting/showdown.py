"""Pacing a chase with a showdown. The lead and the edge give its shape, and the rise in the last DCs its odds."""

from __future__ import annotations

from itertools import pairwise, product

from chasegen.engine.odds import cost_of_miss
from chasegen.kinds.runners.fitting.pacing import between, leads_to_try, nearest, paced_by_the_foes
from chasegen.kinds.runners.fitting.trials import Trial, mixed, played
from chasegen.kinds.runners.players.race import Race
from chasegen.kinds.runners.rolling.staging import usual_numbers
from chasegen.kinds.runners.rules.route import shortest_route
from chasegen.kinds.runners.scene import MAX_RISE, SHOWDOWN_RULES, RunnerScene
from chasegen.zonemap.targets import TARGETS

_SHAPE = SHOWDOWN_RULES["shape"]
_EDGES, _PACES, _ENTRIES = (-8, -3, 0, 3, 6, 11), (0.5, 0.8, 1.0, 1.2, 1.5, 2.2), (2, 3)
_MOST_LEADS, _FINALISTS, _STEPS_BETWEEN = 3, 3, 4
_RISES, _SPRINT_RISES, _NEAR_RISES = (0, 6, 12, 18, 26), (0, 12, 24, 40, MAX_RISE), (-1, 0, 1)
_COARSE_GAMES, _FINALIST_GAMES, _NEAR_GAMES = 120, 160, 700
_MISS_WORTH_A_WIDER_SEARCH, _LONG_CHASE = 6, 30
# What each flaw costs, against 1 for a point off the catch chance. Before the rise is set, a miss says less.
_PER_POINT_OF_EARLY_MISS = 0.25
_PER_POINT_SHORT_OF_THE_LAST_CARD, _PER_POINT_SHORT_OF_CLOSE_CALLS, _PER_ROUND_OFF_LENGTH = 0.6, 0.25, 6
# A quarry that starts far ahead is caught by its own bad luck, and not by the party's good.
_PER_CARD_OF_LEAD = 3
_PER_POINT_OF_EDGE, _PER_POINT_OF_HOBBLING, _PER_POINT_OF_ODD_RISE = 0.25, 1.5, 1


def paced(scene: RunnerScene, target: int, lead: int | None) -> tuple[RunnerScene, float]:
    """The scene, and about the catch chance that it has. A lead that is given is kept."""
    if not scene.showdown:
        return paced_by_the_foes(scene, target, lead)
    scene = _with_rise(scene, usual_numbers(scene.fleeing)["raise_dc"])
    if len(scene.zones) > _LONG_CHASE:
        return _paced_at_length(scene, target, lead)
    race = Race(scene.but(lead=lead or None) if scene.threat else scene)
    best = _settled(race, _finalist(race, target, lead), target)
    scene = _with_rise(scene, int(best.rise))
    if abs(best.caught - target) > _MISS_WORTH_A_WIDER_SEARCH:
        other, caught = paced_by_the_foes(scene, target, lead)
        if abs(caught - target) < abs(best.caught - target):
            return other, caught
    if scene.threat:
        threat = scene.threat.but(enters=best.opening, rounds_per_zone=best.strength)
        return scene.but(lead=lead or None, threat=threat), best.caught
    return scene.but(lead=best.opening or None, edge=int(best.strength) or None), best.caught


def _paced_at_length(scene: RunnerScene, target: int, lead: int | None) -> tuple[RunnerScene, float]:
    """Over so many cards, the lead and the edge decide most games, and the rise only mends what they miss."""
    scene, caught = paced_by_the_foes(scene, target, lead)
    if abs(caught - target) <= _MISS_WORTH_A_WIDER_SEARCH:
        return scene, caught
    threat = scene.threat
    setting = (threat.enters, threat.rounds_per_zone) if threat else (scene.lead or 0, scene.edge or 0)
    best = between(played(Race(scene), [setting] * len(_RISES), _NEAR_GAMES, 1, _RISES), target)
    return _with_rise(scene, round(best.rise)), best.caught


def _with_rise(scene: RunnerScene, rise: int) -> RunnerScene:
    assert scene.showdown
    return scene.but(showdown=scene.showdown.but(raise_dc=rise))


def _finalist(race: Race, target: int, lead: int | None) -> Trial:
    """Finds the best strength for each opening, and then tries the best few with a range of rises."""
    scene = race.course.scene
    leads = leads_to_try(scene, len(shortest_route(scene.zones)))[:_MOST_LEADS] if lead is None else [lead]
    openings, strengths = (_ENTRIES, _PACES) if scene.threat else (leads, _EDGES)
    coarse = played(race, list(product(openings, strengths)), _COARSE_GAMES, 0)
    guesses = [
        mixed(low, high, step / _STEPS_BETWEEN)
        for low, high in pairwise(coarse)
        for step in range(_STEPS_BETWEEN + 1)
        if low.opening == high.opening
    ]
    guesses.sort(key=lambda each: _PER_POINT_OF_EARLY_MISS * abs(each.caught - target) + _flaw(each, scene))
    settings: list[tuple[int, float]] = []
    for guess in guesses:
        # Near neighbours would play alike.
        is_new = all(n != guess.opening or _apart(each, guess.strength, strengths) for n, each in settings)
        if is_new and len(settings) < _FINALISTS:
            settings.append((guess.opening, round(guess.strength, 2 if scene.threat else None)))
    rises = _SPRINT_RISES if any(zone.finish and zone.is_sprint for zone in scene.zones) else _RISES
    trials = played(race, [each for each in settings for _ in rises], _FINALIST_GAMES, 1, rises * len(settings))
    finalists = (between(trials[n : n + len(rises)], target) for n in range(0, len(trials), len(rises)))
    return min(finalists, key=lambda each: cost_of_miss(each.caught, target) + _flaw(each, scene))


def _apart(one: float, other: float, strengths: tuple[float, ...]) -> bool:
    return abs(one - other) >= min(high - low for low, high in pairwise(strengths))


def _settled(race: Race, guess: Trial, target: int) -> Trial:
    """Tries the rises round a guess, with more games, and once more if they all miss on one side."""
    scene, centre, tried = race.course.scene, round(guess.rise), []
    if not scene.threat:
        race.replan_foes(round(guess.strength))
    for attempt in (2, 3):
        near = [min(max(centre, 1), MAX_RISE - 1) + step for step in _NEAR_RISES]
        tried += played(race, [(guess.opening, guess.strength)] * len(near), _NEAR_GAMES, attempt, near)
        miss = nearest(tried, target).caught - target
        if abs(miss) <= TARGETS["close_enough"]:
            break
        centre += len(near) if (miss > 0) == (scene.fleeing == "foes") else -len(near)
    return nearest(tried, target)


def _flaw(trial: Trial, scene: RunnerScene) -> float:
    assert scene.showdown
    shortest, longest = (scene.showdown.rounds + each * len(scene.zones) for each in _SHAPE["rounds_per_zone"])
    # A long chase's length is much the same whatever is set.
    off_length = min(max(0, shortest - trial.rounds, trial.rounds - longest), scene.showdown.rounds)
    edge, (gentle, harsh) = 0 if scene.threat else trial.strength, _SHAPE["mild_rise"][scene.fleeing]
    return float(
        _PER_POINT_SHORT_OF_THE_LAST_CARD * max(0, _SHAPE["last_card"] - trial.last_card)
        + _PER_POINT_SHORT_OF_CLOSE_CALLS * max(0, _SHAPE["close_calls"] - trial.close_calls)
        + _PER_ROUND_OFF_LENGTH * off_length
        + _PER_POINT_OF_EDGE * abs(edge)
        + _PER_CARD_OF_LEAD * trial.opening * (scene.fleeing == "foes")
        + _PER_POINT_OF_HOBBLING * max(0, -edge - _SHAPE["mild_edge"])
        + _PER_POINT_OF_ODD_RISE * max(0, gentle - trial.rise, trial.rise - harsh)
    )
