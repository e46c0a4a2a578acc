"""A Pathfinder 1e chase at the table, where each runs for themselves."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from chasegen.app.table.actions import GAMES_PLAYED_ON, Ending, Option, Table, TableAction, Token, dice_told, not_now
from chasegen.core.dice import D20, Dice, faces_to_reach
from chasegen.core.words import counted
from chasegen.games import game_named
from chasegen.model.cast import Cast
from chasegen.model.zones import ZoneScene
from chasegen.odds.race import Race, Step, games_to_play
from chasegen.odds.records import Recorder
from chasegen.play.chances import attempt, catchers, feet_run, is_down, is_legal, is_running
from chasegen.play.course import OUT
from chasegen.play.harm import TurnDice
from chasegen.play.moves import ROLLED, Effect
from chasegen.play.rounds import (
    begin_round,
    has_escaped,
    is_caught,
    threat_rounds,
    with_events,
    with_threat,
    with_traps_spotted,
)
from chasegen.play.state import Changes, without_runner
from chasegen.play.turns import NO_MOVE, PENALTIES, Action, apply, arrive
from chasegen.play.ways import Runner
from chasegen.views.rehearsal import ending_of, sentence

_GAME = np.array([0])
_UNROLLED = {Effect.WAIT: "Wait", Effect.DELAYED: "Lose this turn", Effect.LONG_WAY: "Take the Long Way Round"}


class RunnersTable(Table):
    def __init__(self, scene: ZoneScene, dice: Dice | None = None) -> None:
        """The dice are for spotting a trap where the chase begins."""
        self.scene, self.game = scene, game_named()
        self.race = Race(scene, self.game)
        opening = self.race.opening(1)
        if dice:
            opening = with_traps_spotted(self.race.course, opening, np.array([[dice.roll(D20)] for _ in opening.place]))
        self.state = begin_round(self.race.runners, opening)
        self.has_acted: frozenset[int] = frozenset()
        # Who has another check to come; and whether the round is over but for a trick to slip a catch.
        self.goes_again: int | None = None
        self.is_closing = False
        self.visited: frozenset[tuple[str, int]] = frozenset()
        self.traps_sprung: frozenset[int] = frozenset()
        # What a foe took on a face-down card would give its trap away, even after they have left it.
        self.hurt_unseen: frozenset[str] = frozenset()

    @property
    def round(self) -> int:
        return self.state.round

    def tokens(self) -> list[Token]:
        waiting = [] if self.ending else self._waiting()
        return [
            Token(
                runner.index,
                runner.who.name,
                "party" if runner.in_party else "foes",
                self._zone_of(runner),
                tuple(self._notes(runner)),
                tuple(self._secrets(runner)),
                runner in waiting,
                (f"{self.state.damage[runner.index, 0]} damage",) if self._is_hurt_unseen(runner) else (),
            )
            for runner in self.race.runners
        ]

    def options(self, who: int) -> list[Option]:
        runner = self.race.runners[who]
        return [self._option(runner, number, target) for number, target in self._legal(runner)]

    def zone_notes(self) -> dict[int, list[str]]:
        course, threat, notes = self.race.course, self.scene.threat, dict[int, list[str]]()
        for place, zone in enumerate(self.scene.zones, 1):
            here = notes[zone.id] = [f"Dead Sprint, {zone.range} ft."] if zone.is_sprint else []
            if threat and threat_rounds(course.stage[place], threat.enters, threat.rounds_per_zone) < self.round:
                here.append(f"{threat.name} is here")
            if zone.timed and self.state.event_set_in[place, 0]:
                here.append(f"DCs +{zone.timed.raise_dc}" if zone.timed.raise_dc else "Giving way")
            if self.state.obstructed_until[place, 0] >= self.round:
                here.append("Obstructed")
            if zone.moves:
                exits = dict.fromkeys(check.leads_to(self.round) for check in zone.checks)
                here.append("This round: " + ", ".join(f"to {to}" if to else "closed" for to in exits))
        return notes

    def catch_chance(self) -> float:
        games = games_to_play(GAMES_PLAYED_ON, self.scene, len(self.race.runners))
        waiting = [] if self.is_closing else [n for n in range(len(self.race.runners)) if n not in self.has_acted]
        waiting.sort(key=lambda n: n != self.goes_again)
        return float(
            self.race.play(self.state.of_games(np.zeros(games, np.intp)), "table", waiting=waiting).caught.mean()
        )

    def between(self, one: int, other: int) -> str | None:
        pair = [self.race.runners[n % len(self.race.runners)] for n in (one, other)]
        zones = [self.scene.by_id.get(self._zone_of(runner) or 0) for runner in pair]
        if not zones[0] or not zones[1]:
            return "One of them is out of the chase."
        run = [
            min(zone.range, int(feet_run(runner, self.state)[0]))
            for runner, zone in zip(pair, zones, strict=True)
            if zone
        ]
        if zones[0] == zones[1]:
            return (
                f"{abs(run[0] - run[1])} ft., with no cover."
                if zones[0].is_sprint
                else "The same zone: close enough for melee."
            )
        line, stages = (
            self.race.course.distances.between(zones[0], zones[1]),
            self.race.course.stage[self.state.place[:, 0]],
        )
        behind, ahead = run if stages[pair[0].index] <= stages[pair[1].index] else reversed(run)
        cover = self.game.reference()["covers"][line.cover]
        shelter = f"+{cover['ac']} AC and +{cover['reflex']} Reflex" if "ac" in cover else "cannot be targeted"
        return (
            f"{'About ' if line.estimate else ''}{max(0, line.feet + ahead - behind)} ft. {cover['rule']}: {shelter}."
        )

    # Whose turn it is

    def _waiting(self) -> list[Runner]:
        """The quarry goes first, and each side in any order."""
        runners = self.race.runners
        if self.goes_again is not None:
            return [runners[self.goes_again]]
        free = [each for each in runners if each.index not in self.has_acted and is_running(each, self.state)[0]]
        if self.is_closing:
            return [each for each in free if any(each.moves[n].effect is Effect.SLIP for n, _ in self._legal(each))]
        return [each for each in free if each.flees == free[0].flees]

    def _legal(self, runner: Runner) -> Iterator[tuple[int, int]]:
        place, runners = self.state.place[runner.index, 0], self.race.runners
        for number, move in enumerate(runner.moves):
            if move.effect is not Effect.WAIT and (move.effect is Effect.SLIP) != self.is_closing:
                continue
            if move.effect in ROLLED:
                targets = len(runner.ways[place])
            elif move.effect is Effect.LEAP:
                targets = runner.leaps[number].shape[1]
            else:
                targets = len(runners) if move.effect in (Effect.LEND_A_HAND, Effect.HARRY) else 1
            for target in range(targets):
                is_free = self.is_closing and move.effect is Effect.WAIT
                if is_free or is_legal(runners, runner, self.state, _GAME, number, np.array([target]))[0]:
                    yield number, target

    def _option(self, runner: Runner, number: int, target: int) -> Option:
        course, move, key = self.race.course, runner.moves[number], f"{number}.{target}"
        place = self.state.place[runner.index, 0]
        if move.effect in ROLLED:
            tried = attempt(runner, self.state, _GAME, np.array([target]), PENALTIES.get(move.effect, 0))
            way, to, chance = runner.ways[place][target], course.zone_id[tried.leads_to[0]], tried.faces[0] / D20
            label = f"{move.name + ': ' if move.name else ''}{way.name} → {to or 'out'}"
            chance = 1 - (1 - chance) ** 2 if move.effect is Effect.ADVANTAGE else chance
            detail = way.check.text if way.check and not move.name else ""
            terms = int(tried.bonus[0]), int(tried.dc[0]), float(chance)
            return Option(key, label, detail, *terms, bool(move.name), move.effect is Effect.ADVANTAGE)
        if move.effect is Effect.DISABLE:
            bonus, dc = course.trap_bonuses[runner.index].disable or 0, int(course.trap_disable_dc[course.row[place]])
            return Option(key, "Disable the trap", "", bonus, dc, faces_to_reach(dc, bonus) / D20)
        if move.effect is Effect.LEAP:
            return Option(
                key, f"{move.name} to zone {course.zone_id[runner.leaps[number][place, target]]}", is_special=True
            )
        if move.effect in _UNROLLED:
            return Option(
                key, "Be caught" if self.is_closing else _UNROLLED[move.effect], is_special=move.effect is Effect.WAIT
            )
        return Option(key, f"{move.name}: {self.race.runners[target].who.name}", is_special=True)

    def _zone_of(self, runner: Runner) -> int | None:
        return int(self.race.course.zone_id[self.state.place[runner.index, 0]]) or None

    def _notes(self, runner: Runner) -> Iterator[str]:
        course, state, me = self.race.course, self.state, runner.index
        place, turns = int(state.place[me, 0]), state.turns[me, 0]
        if place in course.bypasses:
            yield "flying" if course.bypasses[place].airborne else "the Long Way Round"
        if course.is_sprint[place] and turns:
            yield (
                "at the far end" if turns == runner.far_end else f"{runner.feet_run[runner.gait[place], turns]} ft. run"
            )
        states = {"loses a turn": state.delayed, "harried": state.harried, "overtaken": state.overtaken}
        yield from (words for words, holds in states.items() if holds[me, 0])
        if is_down(runner, state)[0]:
            yield "down"
        elif state.damage[me, 0] and not self._is_hurt_unseen(runner):
            yield f"{state.damage[me, 0]} damage"

    def _is_hurt_unseen(self, runner: Runner) -> bool:
        return not runner.in_party and runner.who.name in self.hurt_unseen

    def _is_unseen(self, runner: Runner, zone: int | None) -> bool:
        return not runner.in_party and zone is not None and self.scene.by_id[zone].hidden

    def _secrets(self, runner: Runner) -> Iterator[str]:
        if self.state.sees_trap[runner.index, 0]:
            yield "has spotted the trap"
        for number, move in enumerate(runner.moves):
            if move.uses and (left := self.state.uses_left[runner.first_use + number, 0]):
                yield f"{move.name} ×{left}"

    # Acting

    def _take(self, action: TableAction, dice: Dice) -> None:
        if action.who >= len(self.race.runners):
            raise not_now()
        runner = self.race.runners[action.who]
        if action.kind == "move":
            self._move(runner, action.zone)
        elif action.kind == "remove":
            self._remove(runner)
        elif action.kind == "end-round":
            self.has_acted, self.goes_again = frozenset(range(len(self.race.runners))), None
            self.state = replace(self.state, goes_again=np.array([False]))
        elif action.kind == "auto":
            self._play_foes(TableAction(kind="auto", is_from_format_1=action.is_from_format_1), dice)
        elif runner in self._waiting() and action.option in [option.key for option in self.options(runner.index)]:
            number, target = map(int, str(action.option).split("."))
            self._act(runner, number, target, action, dice)
        else:
            raise not_now()
        self._move_on(dice)

    def _play_foes(self, action: TableAction, dice: Dice) -> None:
        """Until it is a player's turn, or the next round."""
        number = self.round
        while not self.ending and self.round == number and not (runner := self._waiting()[0]).in_party:
            player = self.race.players[runner.index]
            chosen = player.slip(self.state) if self.is_closing else player.choose(self.state, self.race.players)
            move = runner.numbers_of(Effect.WAIT)[0] if chosen.move[0] == NO_MOVE else int(chosen.move[0])
            self._act(runner, move, int(chosen.target[0]), action, dice)
            self._move_on(dice)

    def _act(self, runner: Runner, number: int, target: int, action: TableAction, dice: Dice) -> None:
        move, before, d20, bonus = runner.moves[number], self.state, action.d20, action.bonus
        takes_bonus = move.effect in ROLLED or (move.effect is Effect.DISABLE and not action.is_from_format_1)
        if action.kind == "pass" and takes_bonus:
            # Just enough, so that it sets off nothing that a high roll would.
            option = self._option(runner, number, target)
            needed = (option.dc or 0) - (option.bonus or 0)
            d20 = min(D20, max(2, needed))
            bonus = needed - d20
        elif action.kind == "pass":
            d20 = D20
        rolled = [d20 or dice.roll(D20), action.second_d20 or dice.roll(D20), dice.roll(D20), dice.roll(D20)]
        is_twice = move.effect is Effect.ADVANTAGE
        if is_twice and action.has_one_die:
            rolled[1], is_twice = rolled[0], False
        rolls = TurnDice(*np.array(rolled)[:, None], np.array([dice.fraction()]))  # type: ignore[call-arg]
        chosen = Action(np.array([number]), np.array([target]))
        self.state, events = apply(runner, before, chosen, rolls, bonus * takes_bonus, action.is_from_format_1)
        self.goes_again = runner.index if self.state.goes_again[0] else None
        self.has_acted |= {runner.index} if self.goes_again is None else set()
        turn = Recorder(self.race, 1).turn(Step(_GAME, before, self.state), runner, 0, move, target, events)
        if runner.in_party:
            self.visited |= {(runner.who.name, zone) for zone in (turn["zone"], turn["to"]) if zone}
            self.traps_sprung |= {turn["zone"]} if events.sprang_trap[0] else set()
        is_unseen = self._is_unseen(runner, turn["zone"])
        if is_unseen and (events.sprang_trap[0] or events.fell[0]):
            self.hurt_unseen |= {runner.who.name}
        faces = dice_told(*rolled[: 1 + is_twice]) if turn["d20"] and action.kind != "pass" else ""
        self._say(
            sentence(turn, self._zone_names(False)) + faces,
            "" if is_unseen else sentence(turn, self._zone_names(True)) + faces,
        )

    def _move(self, runner: Runner, zone: int) -> None:
        if zone and zone not in self.scene.by_id:
            raise not_now()
        changes, place = Changes(self.state), self.race.course.place_of[zone] if zone else OUT
        arrive(changes, self.race.course, runner.index, _GAME, np.array([place]))
        self.state = changes.state(goes_again=np.array([False]))
        self._drop_second_check()
        self._say(
            *(f"{runner.who.name} is moved: {self._zone_names(public)[zone or None]}." for public in (False, True))
        )

    def _remove(self, runner: Runner) -> None:
        self._say(f"{runner.who.name} is out of the chase.")
        others = [each for each in self.race.runners if each is not runner]
        if not any(each.flees == runner.flees for each in others):
            self._end(runner.flees, f"Nobody is left to {'flee' if runner.flees else 'give chase'}.")
            return
        party, foes = (tuple(each.who for each in others if each.in_party == side) for side in (True, False))
        self.state = without_runner(self.state, runner)
        self.scene = self.scene.but(cast=Cast(party=party, foes=foes))
        self.race = Race(self.scene, self.game)
        self._drop_second_check()
        self.has_acted = frozenset(n - (n > runner.index) for n in self.has_acted if n != runner.index)

    def _drop_second_check(self) -> None:
        if self.goes_again is not None:
            self.has_acted, self.goes_again = self.has_acted | {self.goes_again}, None

    def _move_on(self, dice: Dice) -> None:
        """Through the end of the round, if nobody is left to act in it."""
        runners = self.race.runners
        while not self.ending and (has_escaped(runners, self.state)[0] or not self._waiting()):
            if not self.is_closing:
                self._close_round(dice)
            elif (is_lost := bool(is_caught(runners, self.state)[0])) or has_escaped(runners, self.state)[0]:
                by = {
                    r.who.name
                    for q in runners
                    if q.flees
                    for r in runners
                    if catchers(runners, q, self.state)[r.index, 0]
                }
                self._end(
                    is_lost, ending_of({"caught": is_lost, "rounds": self.round, "caught_by": sorted(by)}, self.scene)
                )
            else:
                self.state, self.has_acted, self.is_closing = begin_round(runners, self.state), frozenset(), False

    def _close_round(self, dice: Dice) -> None:
        runners, before = self.race.runners, self.state
        self.state = with_threat(runners, with_events(runners, before), np.array([dice.fraction()]))
        self.has_acted, self.is_closing = frozenset(), True
        for runner in runners:
            if self.state.place[runner.index, 0] != before.place[runner.index, 0]:
                left = int(self.race.course.zone_id[before.place[runner.index, 0]])
                thrown = f"The round ends, and throws {runner.who.name} into zone {self._zone_of(runner)}."
                self._say(thrown, "" if self._is_unseen(runner, left) else thrown)
            if self.state.overtaken[runner.index, 0] > before.overtaken[runner.index, 0]:
                hurt = self.state.damage[runner.index, 0] - before.damage[runner.index, 0]
                self._say(f"{runner.who.name} is overtaken, for {hurt} damage.")

    def _end(self, is_lost: bool, text: str) -> None:
        names = [name for name, _ in self.visited]
        covered = max(map(names.count, names), default=1)
        award = self.game.award(self.scene, covered, sorted(self.traps_sprung), (), None)
        earned = f"{counted(covered, 'zone')} covered and {counted(len(self.traps_sprung), 'trap')} sprung"
        self.ending = Ending(text, is_lost, f"{award.xp:,} XP, or {award.xp_each:,} each, for {earned}.")
