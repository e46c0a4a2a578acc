"""How a zone chase is likely to play, for each participant and as a whole."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from chasegen.core.dice import D20
from chasegen.engine.batches import Flags
from chasegen.engine.odds import outcomes
from chasegen.games.pf1.totals import winning_faces
from chasegen.kinds.runners.players.choices import Player
from chasegen.kinds.runners.players.plan import Numbers, Plan
from chasegen.kinds.runners.players.race import Race
from chasegen.kinds.runners.rules.ways import Way
from chasegen.kinds.runners.scene import RunnerScene
from chasegen.zonemap.targets import CastOdds

# The catch chance then has a standard error of at most 0.65 points, and that without tactics 0.9.
GAMES, PLAIN_GAMES = 6000, 3000
_NEGLIGIBLE = 1e-5
# A chart leaves off the rounds in which fewer games end than this share of the likeliest round's.
_FAR_TAIL = 0.02


@dataclass(frozen=True)
class ZoneChance:
    """A runner's best check in a zone, its chance on a first try, and the rounds to expect there over the chase."""

    zone: int
    check: str | None
    chance: float
    rounds: float
    sprint_turns: float | None


@dataclass(frozen=True)
class RunnerForecast:
    """How one runner fares. All but `damage` and `share_of_catches` is for running alone, with no tactics or tricks."""

    name: str
    side: str
    flees: bool
    typical: bool
    start: int
    zones: list[ZoneChance]
    route: list[int]
    long_way_round: list[int]
    expected_rounds: float
    damage: float
    share_of_catches: float


@dataclass(frozen=True)
class Stall:
    zone: int
    name: str
    rounds: float


@dataclass(frozen=True)
class Forecast(CastOdds):
    caught_by_round: list[float]
    escaped_by_round: list[float]
    impossible_zones: list[int]
    stall: Stall | None
    participants: list[RunnerForecast]

    def bars(self, most: int) -> list[tuple[int, float, float]]:
        """For a chart: each bar's last round, and its shares of catches and escapes."""
        caught, escaped = self.caught_by_round, self.escaped_by_round
        ends = np.add(caught, escaped)
        last = int(np.flatnonzero(ends >= ends.max() * _FAR_TAIL)[-1]) + 1
        step = math.ceil(last / most)
        return [(n + step, sum(caught[n : n + step]), sum(escaped[n : n + step])) for n in range(0, last, step)]


def forecast(scene: RunnerScene) -> Forecast:
    race = Race(scene)
    games = race.games_to_play(GAMES)
    plain = race.games_to_play(PLAIN_GAMES) if scene.tactics else 0
    state = race.opening(games + plain)
    # The games without tactics have the same dice as the first of those with them.
    numbers = np.arange(games + plain)
    takes_highest = (numbers >= games) & bool(scene.showdown)
    state = replace(state, uses_tactics=state.uses_tactics & (numbers < games), takes_highest=takes_highest)
    results = race.play(state, "odds", numbers % games)
    caught, rounds = results.caught[:games], results.rounds[:games]
    catchers = results.catchers[:, :games]
    shares = (catchers / np.maximum(1, catchers.sum(axis=0))).sum(axis=1) / max(1, caught.sum())
    runners = [_runner(player, results.damage[n, :games].mean(), shares[n]) for n, player in enumerate(race.players)]
    checked = {zone.id for zone in scene.zones if not zone.is_sprint}
    party = [each for runner in runners if runner.side == "party" for each in runner.zones if each.zone in checked]
    stalls = [Stall(z.zone, runner.name, z.rounds) for runner in runners for z in runner.zones if z.zone in checked]

    def by_round(ended: Flags) -> list[float]:
        counts = np.bincount(rounds[ended], minlength=rounds.max() + 1)[1:]
        return [round(count / games, 8) for count in counts.tolist()]

    return Forecast(
        **outcomes(caught, rounds, results.caught[games:]),
        caught_by_round=by_round(caught),
        escaped_by_round=by_round(~caught),
        party_average=round(sum(each.chance for each in party) / len(party), 4) if party else None,
        party_lowest=min((each.chance for each in party), default=None),
        impossible_zones=sorted({each.zone for each in party if not each.chance}),
        stall=max(stalls, key=lambda stall: stall.rounds, default=None),
        participants=runners,
    )


def _runner(player: Player, damage: float, share: float) -> RunnerForecast:
    course, plan, entrant = player.runner.course, player.plan, player.runner.entrant
    first_round = (
        1 if entrant.flees else course.scene.head_start + 1 + (course.scene.lead or 0) * course.scene.lead_is_behind
    )
    rounds, places = _rounds_by_zone(plan, first_round), _route(plan, first_round)
    skirted = [course.bypasses[place] for place in places if place in course.bypasses]
    return RunnerForecast(
        name=entrant.who.name,
        side=entrant.side,
        flees=entrant.flees,
        typical=entrant.typical,
        start=entrant.start,
        zones=[_in_zone(player, n, round(float(rounds[n]), 2)) for n in range(1, len(course.zones) + 1)],
        route=list(dict.fromkeys(course.zone_id[places].tolist())),
        long_way_round=[bypass.zone.id for bypass in skirted if not bypass.airborne],
        expected_rounds=round(plan.expected_rounds(first_round), 2),
        damage=round(float(damage), 1),
        share_of_catches=round(float(share), 3),
    )


def _in_zone(player: Player, place: int, rounds: float) -> ZoneChance:
    runner, zone = player.runner, player.runner.course.zones[place - 1]
    ways = [way for way in runner.ways[place] if way.bonus is not None]
    if not ways:
        return ZoneChance(zone.id, None, 0, rounds, None)

    def chance(way: Way, track: int = 0) -> float:
        return winning_faces(way.name, (way.bonus or 0) + player.plan.edge + track, way.dc) / D20

    best = max(ways, key=chance)
    if not zone.is_sprint:
        return ZoneChance(zone.id, best.name, chance(best), rounds, None)
    still_running = np.cumprod([1 - chance(best, track) for track in runner.track[runner.gait[place]].tolist()])
    return ZoneChance(zone.id, best.name, chance(best), rounds, round(1 + float(still_running.sum()), 2))


def _rounds_by_zone(plan: Plan, round_number: int) -> Numbers:
    chances: Any = np.zeros(len(plan.place))
    spent = chances.copy()
    chances[plan.start] = 1
    while chances[1:].sum() > _NEGLIGIBLE:
        spent += chances
        odds, leads_to = plan.outcomes(round_number)
        chances = np.bincount(leads_to.ravel(), (chances[:, None] * odds).ravel(), len(chances))
        round_number += 1
    return np.asarray(np.bincount(plan.course.home[plan.place], spent), float)


def _route(plan: Plan, round_number: int) -> list[int]:
    """The places that the runner means to pass through."""
    places, spot = [], plan.start
    while spot:
        places.append(int(plan.place[spot]))
        odds, leads_to = plan.outcomes(round_number)
        spot = int(leads_to[spot, odds[spot].nonzero()[0][0]])
        round_number += 1
    return list(dict.fromkeys(places))
