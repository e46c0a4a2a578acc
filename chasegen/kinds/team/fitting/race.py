"""Fitting a race to the party's chance of winning it."""

from __future__ import annotations

from collections.abc import Callable, Collection

from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.fitting.points import Sharing, card_weights, free_zones, more_for
from chasegen.kinds.team.players.choices import Players
from chasegen.kinds.team.players.forecast import games_for, played
from chasegen.kinds.team.players.worth import Worth
from chasegen.kinds.team.rolling.rivals import RACE_RULES, with_track
from chasegen.kinds.team.rules.course import Course
from chasegen.kinds.team.scene import MAX_TRACK, TeamScene

_GAMES = 1500
# In points of the chance of a win: a miss that ends a search, and one that is worth cutting the last round short for.
_NEAR_ENOUGH, _WORTH_A_SHORT_ROUND = 2.5, 4
# How far the points may stray from the first guess, as a share of it.
_STRAY = 0.25


def fitted_race(scene: TeamScene, game: TeamGame, catch: int, only: Collection[int] | None) -> TeamScene:
    """Fits the free cards' points to a track of whole rounds. If that falls short, fits the track to the turn."""
    course, free = Course(scene, game), free_zones(scene, only)
    characters, games = len(course.party), games_for(course, _GAMES)
    tried: list[tuple[float, TeamScene]] = []

    def wins(race: TeamScene, turns: int) -> float:
        race = with_track(race, game, turns)
        won = 100 * float(played(Players(Course(race, game)), games, "fitting").caught.mean())
        tried.append((abs(won - catch) + _WORTH_A_SHORT_ROUND / 2 * bool(turns % characters), race))
        return won

    weights = card_weights(scene, RACE_RULES["last_card_weight"])
    sharing = Sharing([weights[zone.id] for zone in free], characters, bool(scene.showdown))

    def pointed(total: int) -> TeamScene:
        points = dict(zip((zone.id for zone in free), sharing.of(total), strict=True))
        return scene.but(zones=tuple(z.but(points=points[z.id]) if z.id in points else z for z in scene.zones))

    in_a_card = Worth(course).usual.mean() * characters * RACE_RULES["rounds_for_a_card"]
    total = min(max(round(in_a_card * sum(weights[zone.id] for zone in free)), sharing.lowest), sharing.highest)
    needed = _turns_needed(pointed(total), game)
    rounds = min(MAX_TRACK, max(1, round((needed + more_for(50, catch, needed)) / characters)))
    stray = round(_STRAY * total) + 1
    low, high = max(sharing.lowest, total - stray), min(sharing.highest, total + stray)
    _home_in(lambda n: 100 - wins(pointed(n), rounds * characters), 100 - catch, total, low, high)
    miss, best = min(tried, key=lambda each: each[0])
    if miss > _WORTH_A_SHORT_ROUND:
        _home_in(lambda n: wins(best, n), catch, rounds * characters, 1, MAX_TRACK * characters)
    return min(tried, key=lambda each: each[0])[1]


def _turns_needed(scene: TeamScene, game: TeamGame) -> float:
    players = Players(Course(scene, game))
    assert players.racing
    return float(players.racing.turns_from[players.course.start])


def _home_in(chance: Callable[[int], float], target: int, guess: int, low: int, high: int) -> None:
    """Tries numbers, each where the last result suggests, for a chance that rises with them."""
    while low <= high:
        guess = min(max(guess, low), high)
        reached = chance(guess)
        if abs(reached - target) <= _NEAR_ENOUGH:
            return
        low, high = (guess + 1, high) if reached < target else (low, guess - 1)
        guess += round(more_for(reached, target, guess))
