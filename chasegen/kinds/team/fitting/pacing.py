"""Fitting a team chase's points and lead to a chance of a catch."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import partial
from math import ceil
from typing import NamedTuple

from chasegen.core.errors import Problem
from chasegen.engine.odds import cost_of_miss
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.fitting.approaches import floor_of
from chasegen.kinds.team.fitting.points import Sharing, card_weights, free_zones, more_for
from chasegen.kinds.team.fitting.race import fitted_race
from chasegen.kinds.team.players.choices import Players
from chasegen.kinds.team.players.forecast import TeamForecast, games_for, played
from chasegen.kinds.team.players.worth import Worth
from chasegen.kinds.team.rules.course import Course, party_of
from chasegen.kinds.team.rules.party import Party
from chasegen.kinds.team.rules.schedule import TEAM_RULES
from chasegen.kinds.team.scene import TeamScene, TeamZone
from chasegen.zonemap.targets import TARGETS, locked_and_unfair

_GAMES, _EARLY_ROUND = 1200, 2
# What each flaw costs, in points of catch chance.
_EARLY_END, _LATER_OPENING, _EASED, _NO_SHOWDOWN, _FEW_CLOSE_CALLS, _ROUND_TOO_MANY = 0.35, 1.5, 1.0, 0.4, 0.15, 3
# In percent of games: those that may end before the last card, and those that should have a close call.
_MAY_END_SOONER, _CLOSE_CALLS = 15, 40
# In points of catch chance: the tolerance, less what the dice may add.
_SAFE_MISS = 7
_NEAR_ENOUGH = 2.5
_EASINGS, _OPENINGS_FOR_SHAPE = (0, 1, 2), 2


def fitted_pace(
    scene: TeamScene,
    game: TeamGame,
    catch: int,
    keeps_lead: bool,
    only: Collection[int] | None = None,
    keeps_dcs: bool = False,
) -> TeamScene:
    """Fit the lead and a showdown's rounds, or a race's track; and the unlocked zones' points, or `only` those.

    Points come in steps that are coarse for a small party, so lower DCs fill in between. Floors are never broken.
    """
    if scene.rivals:
        return fitted_race(scene, game, catch, only)
    search = _Search(scene, game, catch, only)
    openings = list(dict.fromkeys(_openings(scene, keeps_lead)))
    for easing in [0] if keeps_dcs else _EASINGS:
        for rank, opening in enumerate(openings):
            handicap = _LATER_OPENING * rank + _EASED * easing
            if search.tried and search.is_done(handicap, rank):
                break
            search.home_in(_opened(scene, *opening), easing, handicap)
        # A whole step of rating is a last resort.
        if search.best.miss <= (_SAFE_MISS + 1 if game.ratings else TARGETS["close_enough"] + 2):
            break
    return search.best.scene


class _Trial(NamedTuple):
    cost: float
    miss: float
    scene: TeamScene


class _Search:
    def __init__(self, scene: TeamScene, game: TeamGame, catch: int, only: Collection[int] | None) -> None:
        course = Course(scene, game)
        self.game, self.catch, self.games, self.tried = game, catch, games_for(course, _GAMES), list[_Trial]()
        self.free, weights = free_zones(scene, only), card_weights(scene, TEAM_RULES["weights"]["showdown"])
        self.sharing = Sharing([weights[zone.id] for zone in self.free], len(course.party), bool(scene.showdown))
        # The first guess is a round's points for each card, and each search then begins where the last one ended.
        self.total = round(Worth(course).usual.mean() * len(course.party) * len(self.free))

    @property
    def best(self) -> _Trial:
        return min(self.tried, key=lambda trial: trial.cost)

    def is_done(self, handicap: float, openings_tried: int) -> bool:
        """Whether the next opening is not worth trying. After the first few, only a missed catch is worth the wait."""
        is_fair = self.best.miss <= TARGETS["close_enough"]
        return self.best.cost <= handicap + _NEAR_ENOUGH or (is_fair and openings_tried >= _OPENINGS_FOR_SHAPE)

    def home_in(self, opening: TeamScene, easing: int, handicap: float) -> None:
        """Tries totals of points, each time where the last result suggests, until the target lies between two."""
        low, high, sign = self.sharing.lowest, self.sharing.highest, 1 if opening.against == "quarry" else -1
        while low <= high:
            self.total = total = min(max(self.total, low), high)
            caught = self._try(self._paced(opening, total, easing), handicap)
            if abs(caught - self.catch) <= _NEAR_ENOUGH:
                return
            more = sign * more_for(self.catch, caught, total)
            low, high = (total + 1, high) if sign * (caught - self.catch) > 0 else (low, total - 1)
            self.total += round(more)

    def _paced(self, opening: TeamScene, total: int, easing: int) -> TeamScene:
        eased = {zone.id: zone for zone in self._eased(easing)}
        changed = {
            zone.id: eased.get(zone.id, zone).but(points=points)
            for zone, points in zip(self.free, self.sharing.of(total), strict=True)
        }
        return opening.but(zones=tuple(changed.get(zone.id, zone) for zone in opening.zones))

    def _eased(self, easing: int) -> list[TeamZone]:
        """The cards that this changes. With ratings, half or all of those with nothing easy go down a step."""
        if not (ratings := self.game.ratings):
            return [zone.with_dcs_shifted(-easing) for zone in self.free if easing]
        harder = [zone for zone in self.free if all((check.dc or 0) > ratings.easy for check in zone.checks)]
        return [zone.with_dcs_shifted(-ratings.step) for zone in harder[: ceil(len(harder) * easing / max(_EASINGS))]]

    def _try(self, scene: TeamScene, handicap: float) -> float:
        party = played(Players(Course(scene, self.game)), self.games, "fitting")
        caught = 100 * float(party.caught.mean())
        cost = cost_of_miss(caught, self.catch, _SAFE_MISS) + handicap + _flaws(party)
        self.tried.append(_Trial(cost, abs(caught - self.catch), scene))
        return caught


def _flaws(party: Party) -> float:
    """What is wrong with the shape of these games."""
    course = party.course
    cost = _EARLY_END * 100 * float((party.ended_in <= _EARLY_ROUND).mean())
    if not course.showdown:
        return cost
    has_arrived = course.is_showdown[party.place] | (party.place == course.out)
    cost += _NO_SHOWDOWN * max(0, 100 * float(1 - has_arrived.mean()) - _MAY_END_SOONER)
    if course.showdown.close_calls:
        cost += _FEW_CLOSE_CALLS * max(0, _CLOSE_CALLS - 100 * float((party.close_calls > 0).mean()))
    return cost + _ROUND_TOO_MANY * max(0, (course.schedule.last_round or 0) - course.out)


def _openings(scene: TeamScene, keeps_lead: bool) -> Iterator[tuple[int | None, int | None]]:
    """The ways to begin, the likeliest first: a lead and a showdown's rounds, with None for one that stays as it is."""
    has_rounds = scene.showdown and not scene.clock
    pairs = TEAM_RULES["openings"][scene.fleeing] if has_rounds else [(lead, None) for lead in TEAM_RULES["leads"]]
    for lead, rounds in pairs:
        if keeps_lead or scene.fleeing == "party" or lead == 1 or lead < scene.length - _EARLY_ROUND:
            yield None if keeps_lead else lead, rounds


def _opened(scene: TeamScene, lead: int | None, rounds: int | None) -> TeamScene:
    if scene.showdown and rounds:
        scene = scene.but(showdown=scene.showdown.but(rounds=rounds))
    if not lead:
        return scene
    if scene.threat:
        return scene.but(threat=scene.threat.but(enters=lead))
    return scene.but(clock=scene.clock + lead - 1) if scene.clock else scene.but(lead=lead)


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
