"""Simulated games, turn by turn, as plain records."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from chasegen.core.data import View
from chasegen.kinds.runners.players.race import Race, Step
from chasegen.kinds.runners.rules.moves import AIMED, Effect, Move
from chasegen.kinds.runners.rules.state import State
from chasegen.kinds.runners.rules.turns import NO_MOVE, Action, Events
from chasegen.kinds.runners.rules.ways import Runner
from chasegen.kinds.runners.scene import RunnerScene
from chasegen.packs.threats import Threat
from chasegen.zonemap.threats import threat_rounds

_GAMES_AT_ONCE = 1000


def simulated_games(scene: RunnerScene, games: int, plain: bool) -> Iterator[View]:
    """Plays games on other dice than the odds'. The first are the same however many are asked for."""
    race = Race(scene)
    for first in range(0, games, _GAMES_AT_ONCE):
        state = race.opening(min(_GAMES_AT_ONCE, games - first))
        recorder = Recorder(race, state.games)
        state = replace(state, uses_tactics=state.uses_tactics & (not plain))
        results = race.play(state, f"simulate {first}", watch=recorder.note)
        for n, turns in enumerate(recorder.turns):
            catchers = [runner.who.name for runner in race.runners if results.catchers[runner.index, n]]
            yield {
                "caught": bool(results.caught[n]),
                "rounds": int(results.rounds[n]),
                "caught_by": catchers,
                "turns": turns,
            }


class Recorder:
    def __init__(self, race: Race, games: int) -> None:
        self.runners, self.course = race.runners, race.course
        self.turns: list[list[View]] = [[] for _ in range(games)]

    def note(self, step: Step) -> None:
        if step.runner and step.action and step.events:
            self._action(step, step.runner, step.action, step.events)
            return
        for runner in self.runners:
            for n in np.flatnonzero(step.before.place[runner.index] != step.after.place[runner.index]):
                # An event moves them as the round ends, so that is where their turn ended.
                latest = next(t for t in reversed(self.turns[step.games[n]]) if t["who"] == runner.who.name)
                latest |= {"swept_from": self._zone(step.before, runner, n), "to": self._zone(step.after, runner, n)}
        if self.course.scene.threat:
            self._threat(step, self.course.scene.threat)

    def _zone(self, state: State, runner: Runner, game: Any) -> int | None:
        return int(self.course.zone_id[state.place[runner.index, game]]) or None

    def _action(self, step: Step, runner: Runner, action: Action, events: Events) -> None:
        for n in np.flatnonzero(action.move != NO_MOVE).tolist():
            turn = self.turn(step, runner, n, runner.moves[action.move[n]], int(action.target[n]), events)
            turns = self.turns[step.games[n]]
            if not step.before.goes_again[n]:
                turns.append(turn)
            elif turn["action"] != Effect.WAIT.value:
                # Pressing on is one turn, with a second check in it.
                turns[-1] |= {"to": turn["to"], "then": turn}

    def turn(self, step: Step, runner: Runner, n: int, move: Move, target: int, events: Events) -> View:
        before, after, course = step.before, step.after, self.course
        place, rolled = int(before.place[runner.index, n]), bool(events.d20[n])
        is_spent = (
            before.uses_left[runner.first_use + runner.moves.index(move), n]
            > after.uses_left[runner.first_use + runner.moves.index(move), n]
        )
        # A trick that waits for a pass has not been played if the check fails.
        is_plain_check = move.effect is Effect.CHECK or (
            move.effect in (Effect.OBSTRUCT, Effect.SURGE) and not is_spent
        )
        turn: View = {
            "round": before.round,
            "who": runner.who.name,
            "side": "party" if runner.in_party else "foes",
            "action": ("sprint" if course.is_sprint[place] else "check") if is_plain_check else move.key,
            "zone": self._zone(before, runner, n),
            "to": self._zone(after, runner, n),
            "d20": int(events.d20[n]) if rolled else None,
            "total": int(events.total[n]) if rolled else None,
            "dc": int(events.dc[n]) if rolled else None,
        }
        if rolled:
            turn["passed"] = bool(events.passed[n])
        if rolled and move.effect is not Effect.DISABLE:
            turn["check"] = runner.ways[place][target].name
        if move.effect in AIMED:
            turn["target"] = self.runners[target].who.name
        if move.effect is Effect.LEAP:
            turn["means"] = move.name
        return turn | self._aftermath(step, runner, n, events)

    def _aftermath(self, step: Step, runner: Runner, n: int, events: Events) -> View:
        after, me = step.after, runner.index
        place, more = int(after.place[me, n]), {}
        if place in self.course.bypasses and (bypass := self.course.bypasses[place]).airborne:
            more["flying_to"] = bypass.to
        if self.course.is_sprint[place] and 0 < after.turns[me, n] < runner.far_end:
            more["feet"] = int(runner.feet_run[runner.gait[place], after.turns[me, n]])
        if events.fell[n]:
            more["fall_damage"] = int(events.fall_damage[n])
        if events.sprang_trap[n]:
            more["trap_damage"] = int(events.trap_damage[n])
        if after.delayed[me, n]:
            more["loses_next_turn"] = True
        if after.damage[me, n] >= runner.hit_points:
            more["down"] = True
        return more

    def _threat(self, step: Step, threat: Threat) -> None:
        before, after, course = step.before, step.after, self.course
        reached = threat_rounds(course.stage, threat.enters, threat.rounds_per_zone)

        def front(round_number: int) -> int | None:
            places = [place for place in range(1, len(course.zones) + 1) if reached[place] <= round_number]
            return int(course.zone_id[max(places, key=lambda place: course.stage[place])]) if places else None

        was, now = front(before.round - 1), front(before.round)
        for n, game in enumerate(step.games if now else ()):
            hurt = after.damage[:, n] - before.damage[:, n]
            overtaken = {
                r.who.name: int(hurt[r.index])
                for r in self.runners
                if after.overtaken[r.index, n] > before.overtaken[r.index, n]
            }
            turn = {
                "round": before.round,
                "who": threat.name,
                "side": "foes",
                "action": "wait" if was == now else "advance",
            }
            self.turns[game].append(
                turn | {"zone": was, "to": now, "d20": None, "total": None, "dc": None, "overtaken": overtaken}
            )
