"""How a zone chase is likely to play, for each participant and as a whole."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from chasegen.model.game import Game
from chasegen.model.zones import Zone, ZoneScene
from chasegen.odds.plan import Plan
from chasegen.odds.race import Race
from chasegen.odds.runners import faces_for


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
    name: str
    side: str
    flees: bool
    typical: bool
    start: int
    zones: list[ZoneChance]
    route: list[int]
    long_way_round: list[int]
    expected_rounds: float


@dataclass(frozen=True)
class Stall:
    zone: int
    name: str
    rounds: float


@dataclass(frozen=True)
class Forecast:
    catch_chance: float
    mean_rounds: float
    median_rounds: int
    likely_rounds: tuple[int, int]
    caught_by_round: list[float]
    escaped_by_round: list[float]
    party_average: float | None
    party_lowest: float | None
    impossible_zones: list[int]
    stall: Stall | None
    participants: list[RunnerForecast]

    def bars(self, most: int) -> list[tuple[int, float, float]]:
        """For a chart: each bar's last round, and its shares of catches and escapes. The far tail is left off."""
        caught, escaped = self.caught_by_round, self.escaped_by_round
        ends = np.add(caught, escaped)
        last = int(np.flatnonzero(ends >= ends.max() / 50)[-1]) + 1
        step = -(-last // most)
        return [(n + step, sum(caught[n : n + step]), sum(escaped[n : n + step])) for n in range(0, last, step)]


def forecast(scene: ZoneScene, game: Game) -> Forecast:
    race = Race(scene, game)
    outcome = race.run(scene.head_start)
    runners = [_runner(scene, plan) for plan in race.plans]
    checked = {zone.id for zone in scene.zones if not zone.is_sprint}
    party = [each for runner in runners if runner.side == "party" for each in runner.zones if each.zone in checked]
    stalls = [Stall(z.zone, runner.name, z.rounds) for runner in runners for z in runner.zones if z.zone in checked]
    return Forecast(
        catch_chance=outcome.catch_chance,
        mean_rounds=round(outcome.mean_rounds, 2),
        median_rounds=outcome.round_by(0.5),
        likely_rounds=(outcome.round_by(0.1), outcome.round_by(0.9)),
        caught_by_round=outcome.caught,
        escaped_by_round=outcome.escaped,
        party_average=round(sum(each.chance for each in party) / len(party), 4) if party else None,
        party_lowest=min((each.chance for each in party), default=None),
        impossible_zones=sorted({each.zone for each in party if not each.chance}),
        stall=max(stalls, key=lambda stall: stall.rounds, default=None),
        participants=runners,
    )


def _runner(scene: ZoneScene, plan: Plan) -> RunnerForecast:
    runner = plan.runner
    first_round = 1 if runner.flees else scene.head_start + 1
    rounds = _rounds_by_zone(plan, first_round)
    route, skirted = _route(plan, first_round)
    return RunnerForecast(
        name=runner.who.name,
        side=runner.side,
        flees=runner.flees,
        typical=runner.typical,
        start=runner.start,
        zones=[_in_zone(scene, plan, zone, round(float(rounds[zone.id]), 2)) for zone in scene.zones],
        route=route,
        long_way_round=skirted,
        expected_rounds=round(plan.expected_rounds(first_round), 2),
    )


def _in_zone(scene: ZoneScene, plan: Plan, zone: Zone, rounds: float) -> ZoneChance:
    if zone.is_sprint:
        still_running = [1.0]
        while still_running[-1]:
            still_running.append(
                still_running[-1] * (1 - plan.board.sprint_faces(zone.range, len(still_running) - 1) / 20)
            )
        first_turn = plan.board.sprint_faces(zone.range, 0) / 20
        return ZoneChance(zone.id, zone.checks[0].check, first_turn, rounds, round(sum(still_running), 2))
    tries = {
        c.check: f
        for c in zone.checks
        if (f := faces_for(plan.runner.who, scene, zone, c, plan.board.game)) is not None
    }
    best = max(tries, key=lambda check: tries[check], default=None)
    return ZoneChance(zone.id, best, tries[best] / 20 if best else 0, rounds, None)


def _rounds_by_zone(plan: Plan, round_number: int) -> np.ndarray:
    chances: np.ndarray = np.zeros(len(plan.spots))
    spent = chances.copy()
    chances[plan.start] = 1
    while chances[1:].sum() > 1e-5:
        spent += chances
        faces, leads_to = plan.turn(round_number)
        chances = np.bincount(leads_to.ravel(), (chances[:, None] * faces / 20).ravel(), len(chances))
        round_number += 1
    return np.bincount(plan.zone_of, spent, max(plan.board.zones) + 1)


def _route(plan: Plan, round_number: int) -> tuple[list[int], list[int]]:
    """The zones that the runner means to pass through, and those that they skirt without trying a check."""
    spots, spot = [], plan.start
    while spot:
        spots.append(plan.spots[spot])
        spot = int(plan.turn(round_number)[1][spot, 0])
        round_number += 1
    return list(dict.fromkeys(s.zone for s in spots)), list(
        dict.fromkeys(s.zone for s in spots if s.state == "skirting")
    )
