"""Simulated games, turn by turn, as plain records."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from chasegen.core.data import View
from chasegen.engine.batches import games_where
from chasegen.kinds.runners.players.race import Race, Step
from chasegen.kinds.runners.rules.chances import blown_by, zone_of
from chasegen.kinds.runners.rules.moves import AIMED, AT_A_FOE, HOUSE_RULES, ROLLED, SPENT_BY_A_PASS, Effect, Move
from chasegen.kinds.runners.rules.rounds import with_events
from chasegen.kinds.runners.rules.state import Phase, State
from chasegen.kinds.runners.rules.turns import NO_MOVE, NOBODY, Action, Events
from chasegen.kinds.runners.rules.ways import Runner
from chasegen.kinds.runners.scene import RunnerScene
from chasegen.packs.threats import Threat
from chasegen.zonemap.threats import threat_rounds
from chasegen.zonemap.views.climax import foe_name, named, showdown_lines

_GAMES_AT_ONCE = 1000
_NO_ROLL = dict.fromkeys(("d20", "total", "dc"))


def simulated_games(scene: RunnerScene, games: int, plain: bool, highest: bool = False) -> Iterator[View]:
    """Plays games on other dice than the odds'. The first are the same however many are asked for."""
    race = Race(scene)
    for first in range(0, games, _GAMES_AT_ONCE):
        state = race.opening(min(_GAMES_AT_ONCE, games - first))
        recorder = _Recorder(race, state.games)
        uses_tactics = state.uses_tactics & (not plain)
        takes_highest = state.takes_highest | highest | (plain and bool(scene.showdown))
        state = replace(state, uses_tactics=uses_tactics, takes_highest=takes_highest)
        results = race.play(state, f"simulate {first}", watch=recorder.note)
        for n, turns in enumerate(recorder.turns):
            catchers = [runner.who.name for runner in race.runners if results.catchers[runner.index, n]]
            yield {
                "caught": bool(results.caught[n]),
                "rounds": int(results.rounds[n]),
                "caught_by": catchers,
                "turns": turns,
            }


class _Recorder:
    def __init__(self, race: Race, games: int) -> None:
        self.runners, self.course = race.runners, race.course
        self.turns: list[list[View]] = [[] for _ in range(games)]

    def note(self, step: Step) -> None:
        if step.runner and step.action and step.events:
            self._action(step, step.runner, step.action, step.events)
            return
        if step.after.phase is Phase.TURNS:
            for n in games_where(step.after.showdown_rounds > 0):
                self.turns[step.games[n]].append(box_record(self.course.scene, step.after, n))
            return
        swept = with_events(self.runners, step.before)
        for runner in self.runners:
            for n in games_where(step.before.place[runner.index] != swept.place[runner.index]):
                # An event moves them as the round ends, so that is where their turn ended.
                theirs = (t for t in reversed(self.turns[step.games[n]]) if t["who"] == runner.who.name)
                moved = {"swept_from": zone_of(runner, step.before, n), "to": zone_of(runner, swept, n)}
                next(theirs, View()).update(moved)
        if self.course.scene.threat:
            self._threat(step, self.course.scene.threat)
        self._drawing_level(step, swept)

    def _drawing_level(self, step: Step, swept: State) -> None:
        for n in games_where((step.after.place != swept.place)[self.course.sidekicks].any(axis=0)):
            self.turns[step.games[n]] += sidekick_records(self.runners, swept, step.after, n)
        for n in games_where(step.after.close_calls > step.before.close_calls):
            self.turns[step.games[n]] += close_call_records(self.runners, swept, step.after, n)

    def _action(self, step: Step, runner: Runner, action: Action, events: Events) -> None:
        for n in games_where(action.move != NO_MOVE).tolist():
            turn, turns = turn_record(runner, step.before, step.after, action, events, n), self.turns[step.games[n]]
            if not step.before.goes_again[n]:
                turns.append(turn)
            elif turn["action"] == Effect.WAIT.value:
                continue
            elif runner.showdown:
                turns.append(turn | {"again": True})
            else:
                # Pressing on is one turn, with a second check in it.
                turns[-1] |= {"to": turn["to"], "then": turn}

    def _threat(self, step: Step, threat: Threat) -> None:
        before, after, course = step.before, step.after, self.course
        reached = threat_rounds(course.stage, threat.enters, threat.rounds_per_zone)

        def front(round_number: int) -> int | None:
            places = [place for place in range(1, len(course.zones) + 1) if reached[place] <= round_number]
            return int(course.zone_id[max(places, key=lambda place: course.stage[place])]) if places else None

        was, now = front(before.round - 1), front(before.round)
        action = "wait" if was == now else "advance"
        turn = {"round": before.round, "who": threat.name, "side": "foes", "action": action, "zone": was, "to": now}
        hurt, is_overtaken = after.damage - before.damage, after.overtaken > before.overtaken
        for n, game in enumerate(step.games if now else ()):
            overtaken = {r.who.name: int(hurt[r.index, n]) for r in self.runners if is_overtaken[r.index, n]}
            self.turns[game].append(turn | _NO_ROLL | {"overtaken": overtaken})


def box_record(scene: RunnerScene, state: State, n: int) -> View:
    """The showdown's box that is ticked as this round begins."""
    box, rounds = int(state.showdown_rounds[n]), scene.showdown.rounds if scene.showdown else 0
    turn = {
        "round": state.round,
        "who": foe_name(scene),
        "side": "foes",
        "action": "showdown",
        "zone": None,
        "to": None,
    }
    return turn | _NO_ROLL | {"box": box, "boxes": rounds, "text": showdown_lines(scene, rounds)[box - 1]}


def close_call_records(runners: Sequence[Runner], before: State, after: State, n: int) -> list[View]:
    """A record for each who jumps on. They share a box, so only the first has its `text`."""
    scene = runners[0].course.scene
    assert scene.showdown
    jumps: list[View] = [
        {"round": after.round, "who": each.who.name, "side": each.entrant.side, "action": "close-call"}
        | {"zone": zone_of(each, before, n), "to": zone_of(each, after, n), **_NO_ROLL}
        for each in runners[runners[0].course.chased]
        if before.place[each.index, n] != after.place[each.index, n]
    ]
    jumps[0]["text"] = named(scene.showdown.close_calls[after.close_calls[n] - 1], scene)
    return jumps


def sidekick_records(runners: Sequence[Runner], before: State, after: State, n: int) -> list[View]:
    """A record for each sidekick who was reached as this round closed."""
    return [
        {"round": after.round, "who": each.who.name, "side": each.entrant.side, "action": "taken"}
        | {"zone": zone_of(each, before, n), "to": None, **_NO_ROLL}
        for each in runners
        if each.entrant.is_sidekick and before.place[each.index, n] != after.place[each.index, n]
    ]


def turn_record(runner: Runner, before: State, after: State, action: Action, events: Events, n: int) -> View:
    """What a runner did in game `n` of a batch, and what came of it."""
    course, place = runner.course, before.place[runner.index, n]
    move, target, passed = runner.moves[action.move[n]], action.target[n], bool(events.passed[n])
    # A trick that waits for a pass has not been played if the check fails.
    is_plain_check = move.effect is Effect.CHECK or (move.effect in SPENT_BY_A_PASS and not passed)
    turn: View = {
        "round": before.round,
        "who": runner.who.name,
        "side": runner.entrant.side,
        "action": ("sprint" if course.is_sprint[place] else "check") if is_plain_check else move.key,
        "zone": zone_of(runner, before, n),
        "to": zone_of(runner, after, n),
        **_NO_ROLL,
    }
    if events.d20[n]:
        turn |= {"d20": int(events.d20[n]), "total": int(events.total[n]), "dc": int(events.dc[n]), "passed": passed}
    if move.effect in ROLLED:
        way = runner.ways[place][target]
        turn |= {"check": way.name} | ({"manner": way.manner} if way.manner else {})
        turn |= _NO_ROLL if way.idea == "sure" else {}
    if move.effect is Effect.STOP and (temptation := course.zones[place - 1].temptation):
        turn["text"] = temptation.text
    if events.helped[n] != NOBODY:
        friend = events.helped[n]
        turn |= {"target": course.entrants[friend].who.name, "target_to": int(course.zone_id[after.place[friend, n]])}
    if move.effect in AT_A_FOE:
        turn["prepares"] = bool(after.prepared[n] > before.prepared[n])
        turn["hinders"] = bool(after.stumbling[target, n] if move.effect is Effect.SHOOT else after.delayed[target, n])
    if move.effect in AIMED:
        turn["target"] = course.entrants[target].who.name
    return turn | _what_was_spent(turn["action"], move, runner, after, n) | _aftermath(runner, after, events, n)


def _what_was_spent(action: str, move: Move, runner: Runner, after: State, n: int) -> View:
    if move.effect is Effect.SPUR:
        return {"blown": bool(np.asarray(blown_by(runner, after))[n])}
    if move.effect is Effect.LEAP:
        return {"means": move.name}
    return {"trick": move.name} if action in HOUSE_RULES["tricks"] else {}


def _aftermath(runner: Runner, after: State, events: Events, n: int) -> View:
    course, me = runner.course, runner.index
    place, more = int(after.place[me, n]), {}
    if (bypass := course.bypasses.get(place)) and bypass.airborne:
        more["flying_to"] = bypass.to
    if course.is_sprint[place] and 0 < after.turns[me, n] < runner.far_end:
        more["feet"] = int(runner.feet_run[runner.gait[place], after.turns[me, n]])
    if events.fell[n]:
        more["fall_damage"] = int(events.fall_damage[n])
    if events.sprang_trap[n]:
        more["trap_damage"] = int(events.trap_damage[n])
    if after.stumbling[me, n] and events.d20[n]:
        more["stumbles"] = True
    if after.delayed[me, n]:
        more["loses_next_turn"] = True
    if after.damage[me, n] >= runner.hit_points:
        more["down"] = True
    return more
