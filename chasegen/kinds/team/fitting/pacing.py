"""Fitting a team chase's points and lead to a chance of a catch."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from functools import cache, partial

from chasegen.core.dice import Dice
from chasegen.core.errors import Problem
from chasegen.engine.batches import Ints
from chasegen.engine.odds import cost_of_miss
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.fitting.approaches import floor_of
from chasegen.kinds.team.players.choices import Players
from chasegen.kinds.team.players.forecast import TeamForecast, games_for, played
from chasegen.kinds.team.rules.course import TEAM_RULES, Course, party_of
from chasegen.kinds.team.rules.pursuit import Pursuit
from chasegen.kinds.team.scene import MAX_POINTS, TeamScene, TeamZone
from chasegen.zonemap.targets import TARGETS, locked_and_unfair

_GAMES, _EARLY_ROUND = 1200, 2
# What each flaw costs, in points of catch chance.
_EARLY_END, _LONGER_LEAD, _EASED = 0.35, 1.5, 1.0
# In points of catch chance: the tolerance, less what the dice may add.
_SAFE_MISS = 7
_EASINGS = (0, 1, 2)


def fitted_pace(
    scene: TeamScene, game: TeamGame, catch: int, keeps_lead: bool, only: Collection[int] | None = None
) -> TeamScene:
    """Fit the lead, and the points of the unlocked zones, or of `only` those.

    Points come in steps that are coarse for a small party, so lower DCs fill in between. Floors are never broken.
    """
    first = Course(scene, game)
    free = [zone.id for zone in scene.zones if not zone.locked and (only is None or zone.id in only)]
    games, zones = games_for(first, _GAMES), len(free)
    most = min(MAX_POINTS, round(TEAM_RULES["most_points_each"] * len(first.party))) * zones
    order = dict(zip(free, Dice(scene.seed, "points").shuffled(range(zones)), strict=True))
    is_chasing = scene.against == "quarry"
    openings = [scene] if keeps_lead else list(_openings(scene))

    def paced(opening: TeamScene, total: int, easing: int) -> TeamScene:
        points = {number: total // zones + (place < total % zones) for number, place in order.items()}
        changed = (_eased(zone, points[zone.id], easing) if zone.id in points else zone for zone in scene.zones)
        return opening.but(zones=tuple(changed))

    @cache
    def steps(total: int, easing: int) -> Ints:
        return played(Players(Course(paced(scene, total, easing), game)), games, "fitting")[0]

    costs: dict[tuple[int, int, int], tuple[float, float]] = {}

    def too_hard(opening: int, total: int, easing: int) -> bool:
        endings = Pursuit(openings[opening]).endings(steps(total, easing))
        caught, early = 100 * endings.caught.mean(), 100 * (endings.rounds <= _EARLY_ROUND).mean()
        flaws = _EARLY_END * early + _LONGER_LEAD * opening + _EASED * easing
        costs[opening, total, easing] = cost_of_miss(caught, catch, _SAFE_MISS) + flaws, abs(caught - catch)
        return bool(caught < catch if is_chasing else caught > catch)

    for easing in _EASINGS:
        for opening in range(len(openings)):
            if costs and min(costs.values())[0] <= _LONGER_LEAD * opening + _EASED * easing:
                break
            _home_in(zones, most, partial(too_hard, opening, easing=easing))
        best = min(costs, key=costs.__getitem__)
        if costs[best][1] <= TARGETS["close_enough"] + 2:
            break
    return paced(openings[best[0]], *best[1:])


def _eased(zone: TeamZone, points: int, easing: int) -> TeamZone:
    return (zone.with_dcs_shifted(-easing) if easing else zone).but(points=points)


def _home_in(low: int, high: int, is_too_hard: Callable[[int], bool]) -> None:
    """Tries totals of points by halves, toward the lowest that is too hard."""
    while low <= high:
        middle = (low + high) // 2
        low, high = (low, middle - 1) if is_too_hard(middle) else (middle + 1, high)


def _openings(scene: TeamScene) -> Iterator[TeamScene]:
    """The ways to begin, the book's first."""
    for lead in TEAM_RULES["leads"]:
        if scene.threat:
            yield scene.but(threat=scene.threat.but(enters=lead))
        elif scene.clock:
            yield scene.but(clock=scene.clock + lead - 1)
        elif scene.fleeing == "party" or lead == 1 or lead < scene.length - _EARLY_ROUND:
            yield scene.but(lead=lead)


def wanting_approaches(scene: TeamScene, odds: TeamForecast, game: TeamGame) -> Iterator[Problem]:
    """The zones in which someone is under the floor, each with the check that would serve them best."""
    assert scene.fitting
    floor = floor_of(scene.fitting.difficulty)
    for index, zone in enumerate(scene.zones):
        chances = zip(party_of(scene, game), (each.zones[index].chance for each in odds.participants), strict=True)
        who, chance = min(chances, key=lambda pair: pair[1])
        if round(100 * chance) < floor and zone.locked:
            yield locked_and_unfair(zone, index, who, 100 * chance)
        elif round(100 * chance) < floor:
            others = [name for name in game.abilities if name not in {check.check for check in zone.checks}]
            best = max(others, key=partial(game.standing_total, who))
            message = f"Zone {zone.id}, {zone.name}, needs another approach: {who.name} has {chance:.0%} at best."
            yield Problem(message, f"Add {best}, and refit again.", ("zones", index, "checks"), True)
