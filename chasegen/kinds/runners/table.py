"""A Pathfinder 1e chase at the table, where each runs for themselves."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from chasegen.core.dice import D20, Dice, faces_to_reach
from chasegen.core.words import counted, signed
from chasegen.engine.luck import TurnDice
from chasegen.engine.table import (
    GAMES_PLAYED_ON,
    THE_GAME,
    Ending,
    Option,
    TableAction,
    Token,
    dice_told,
    not_now,
    save_told,
)
from chasegen.games.cast import Cast
from chasegen.games.pf1.rules import COVER_RULES
from chasegen.kinds.runners.players.race import Race
from chasegen.kinds.runners.players.records import turn_record
from chasegen.kinds.runners.rules.chances import attempt, feet_run, is_down, legal_moves, zone_of
from chasegen.kinds.runners.rules.course import OUT
from chasegen.kinds.runners.rules.experience import award
from chasegen.kinds.runners.rules.harm import save_d20
from chasegen.kinds.runners.rules.moves import ROLLED, TRICK_EFFECTS, WAIT, Effect
from chasegen.kinds.runners.rules.rounds import caught_by, move_on, waiting, with_traps_spotted, with_turns_given_up
from chasegen.kinds.runners.rules.state import Changes, Phase, State, without_runner
from chasegen.kinds.runners.rules.turns import NO_MOVE, PENALTIES, Action, apply, arrive
from chasegen.kinds.runners.rules.ways import Runner
from chasegen.kinds.runners.scene import RunnerScene
from chasegen.kinds.runners.views.rehearsal import ending_of, sentence
from chasegen.zonemap.table import MapTable
from chasegen.zonemap.threats import threat_rounds

_UNROLLED = {Effect.WAIT: "Wait", Effect.DELAYED: "Lose this turn", Effect.LONG_WAY: "Take the Long Way Round"}


class RunnersTable(MapTable[RunnerScene]):
    def __init__(self, scene: RunnerScene, dice: Dice) -> None:
        self.scene, self.race = scene, Race(scene)
        d20s = np.array([[dice.roll(D20)] for _ in self.race.runners])
        self.state = with_traps_spotted(self.race.course, self.race.opening(1), d20s)
        self.visited: frozenset[tuple[str, int]] = frozenset()
        self.traps_sprung: frozenset[int] = frozenset()
        # What a foe took on a face-down card would give its trap away, even after they have left it.
        self.hurt_unseen: frozenset[str] = frozenset()
        self._move_on(dice)

    @property
    def round(self) -> int:
        return self.state.round

    def tokens(self) -> list[Token]:
        ready = [] if self.ending else self._waiting()
        return [
            Token(
                runner.index,
                runner.who.name,
                runner.entrant.side,
                zone_of(runner, self.state, 0),
                tuple(self._notes(runner)),
                tuple(self._secrets(runner)),
                runner in ready,
                (f"{self.state.damage[runner.index, 0]} damage",) if self._is_hurt_unseen(runner) else (),
            )
            for runner in self.race.runners
        ]

    def options(self, who: int) -> list[Option]:
        runner = self.race.runners[who]
        return [self._option(runner, *move) for move in legal_moves(self.race.runners, runner, self.state, 0)]

    def zone_notes(self) -> dict[int, list[str]]:
        course, threat, notes = self.race.course, self.scene.threat, dict[int, list[str]]()
        for place, zone in enumerate(self.scene.zones, 1):
            here = notes[zone.id] = [f"Dead Sprint, {zone.range} ft."] if zone.is_sprint else []
            if threat and threat_rounds(course.stage[place], threat.enters, threat.rounds_per_zone) < self.round:
                here.append(f"{threat.name} is here")
            if zone.timed and self.state.event_set_in[place, 0]:
                here.append(f"DCs +{zone.timed.raise_dc}" if zone.timed.raise_dc else "Giving way")
            if self.state.obstructed_until[place, 0] >= self.round:
                here.append(f"Obstructed: DCs +{TRICK_EFFECTS['obstruct']['raise_dc']} for pursuers")
            if zone.moves:
                exits = ((check.check, check.leads_to(self.round)) for check in zone.checks)
                here.append(
                    "This round: " + ", ".join(f"{how} to {to}" if to else f"{how} closed" for how, to in exits)
                )
        return notes

    def catch_chance(self) -> float:
        games = np.zeros(self.race.games_to_play(GAMES_PLAYED_ON), np.intp)
        return float(self.race.play(self.state.of_games(games), "table").caught.mean())

    def between(self, one: int, other: int) -> str | None:
        course, pair = self.race.course, [self.race.runners[n % len(self.race.runners)] for n in (one, other)]
        places = course.home[[self.state.place[runner.index, 0] for runner in pair]]
        if OUT in places:
            return "One of them is out of the chase."
        zones = [course.zones[place - 1] for place in places]
        run = [min(zone.range, int(feet_run(runner, self.state)[0])) for runner, zone in zip(pair, zones, strict=True)]
        if zones[0] == zones[1] and zones[0].is_sprint:
            return f"{abs(run[0] - run[1])} ft., with no cover."
        if zones[0] == zones[1]:
            return "The same zone: close enough for melee."
        line = course.distances.between(*zones)
        behind, ahead = run if course.stage[places[0]] <= course.stage[places[1]] else reversed(run)
        cover = COVER_RULES[line.cover]
        shelter = f"+{cover['ac']} AC and +{cover['reflex']} Reflex" if "ac" in cover else "cannot be targeted"
        feet = max(0, line.feet + ahead - behind)
        return f"{'About ' if line.estimate else ''}{feet} ft. {cover['rule']}: {shelter}."

    def _waiting(self) -> list[Runner]:
        return list(waiting(self.race.runners, self.state))

    def _option(self, runner: Runner, number: int, target: int) -> Option:
        course, move, key = self.race.course, runner.moves[number], f"{number}.{target}"
        place = self.state.place[runner.index, 0]
        if move.effect in ROLLED:
            tried = attempt(runner, self.state, THE_GAME, np.array([target]), PENALTIES.get(move.effect, 0))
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
            landing = course.zone_id[runner.leaps[number][place, target]]
            return Option(key, f"{move.name} to zone {landing}", is_special=True)
        if move.effect in _UNROLLED:
            label = "Be caught" if self.state.phase is Phase.CLOSE else _UNROLLED[move.effect]
            return Option(key, label, is_special=move.effect is Effect.WAIT)
        return Option(key, f"{move.name}: {self.race.runners[target].who.name}", is_special=True)

    def _notes(self, runner: Runner) -> Iterator[str]:
        course, state, me = self.race.course, self.state, runner.index
        place, turns = int(state.place[me, 0]), state.turns[me, 0]
        if place in course.bypasses:
            yield "flying" if course.bypasses[place].airborne else "the Long Way Round"
        if course.is_sprint[place] and turns:
            feet = runner.feet_run[runner.gait[place], turns]
            yield "at the far end" if turns == runner.far_end else f"{feet} ft. run"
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
            self.state = with_turns_given_up(self.race.runners, self.state)
        elif action.kind == "auto":
            self._play_foes(dice)
        elif runner in self._waiting() and action.option in [option.key for option in self.options(runner.index)]:
            number, target = map(int, str(action.option).split("."))
            self._act(runner, number, target, action, dice)
        else:
            raise not_now()
        self._move_on(dice)

    def _play_foes(self, dice: Dice) -> None:
        """Plays the foes' turns as the odds do, until it is a player's turn or the next round."""
        number = self.round
        while not self.ending and self.round == number and not (runner := self._waiting()[0]).in_party:
            chosen = self.race.players[runner.index].choose(self.state, self.race.players)
            move = WAIT if chosen.move[0] == NO_MOVE else int(chosen.move[0])
            self._act(runner, move, int(chosen.target[0]), TableAction(kind="auto"), dice)
            self._move_on(dice)

    def _act(self, runner: Runner, number: int, target: int, action: TableAction, dice: Dice) -> None:
        move, before = runner.moves[number], self.state
        if action.kind == "pass":
            action = _just_enough(action, self._option(runner, number, target))
        rolls = action.turn_dice(dice)
        faces = [int(rolls.d20[0])]
        if move.effect is Effect.ADVANTAGE and action.is_final:
            rolls = rolls._replace(second_d20=rolls.d20)
        elif move.effect is Effect.ADVANTAGE:
            faces.append(int(rolls.second_d20[0]))
        chosen = Action(np.array([number]), np.array([target]))
        self.state, events = apply(runner, before, chosen, rolls, action.bonus)
        turn = turn_record(runner, before, self.state, chosen, events, 0)
        if runner.in_party:
            self.visited |= {(runner.who.name, zone) for zone in (turn["zone"], turn["to"]) if zone}
            self.traps_sprung |= {turn["zone"]} if events.sprang_trap[0] else set()
        is_unseen = self._is_unseen(runner, turn["zone"])
        if is_unseen and (events.sprang_trap[0] or events.fell[0]):
            self.hurt_unseen |= {runner.who.name}
        told = dice_told(*faces) if turn["d20"] and action.kind != "pass" else ""
        told += self._trap_told(runner, turn["zone"], rolls) if events.sprang_trap[0] else ""
        text, public = (sentence(turn, self._zone_names(for_players)) + told for for_players in (False, True))
        self._say(text, "" if is_unseen else public)

    def _trap_told(self, runner: Runner, zone: int, rolls: TurnDice) -> str:
        trap, save, told = self.scene.by_id[zone].trap, self.race.course.trap_bonuses[runner.index].save, ""
        if trap and trap.attack is not None and runner.who.ac is not None:
            told += f" The trap attacks AC {runner.who.ac}: {rolls.hazard_d20[0]}{signed(trap.attack)}."
        if trap and trap.reflex_dc is not None:
            told += save_told("Reflex save", save_d20(trap.attack, rolls)[0], save, trap.reflex_dc)
        return told

    def _move(self, runner: Runner, zone: int) -> None:
        if zone and zone not in self.scene.by_id:
            raise not_now()
        changes, place = Changes(self.state), self.race.course.place_of[zone] if zone else OUT
        arrive(changes, self.race.course, runner.index, THE_GAME, np.array([place]))
        self.state = changes.state(goes_again=np.array([False]))
        self._say_moved(runner.who.name, zone)

    def _remove(self, runner: Runner) -> None:
        self._say(f"{runner.who.name} is out of the chase.")
        others = [each for each in self.race.runners if each is not runner]
        if not any(each.flees == runner.flees for each in others):
            self._end(runner.flees, f"Nobody is left to {'flee' if runner.flees else 'give chase'}.")
            return
        party, foes = (tuple(each.who for each in others if each.in_party == side) for side in (True, False))
        self.state = without_runner(self.state, runner)
        self.scene = self.scene.but(cast=Cast(party=party, foes=foes))
        self.race = Race(self.scene)

    def _move_on(self, dice: Dice) -> None:
        """Goes through the end of the round, if nobody is left to act in it."""
        runners = self.race.runners
        while not self.ending and not self._waiting():
            before = self.state
            self.state = move_on(runners, before, lambda: np.array([dice.fraction()]))
            self._tell_of_the_close(before)
            if self.state.is_over[0]:
                is_caught, by = bool(self.state.caught[0]), caught_by(runners, self.state)[:, 0]
                names = sorted({runner.who.name for runner in runners if by[runner.index]})
                self._end(is_caught, ending_of(self.scene, is_caught, self.round, names))

    def _tell_of_the_close(self, before: State) -> None:
        for runner in self.race.runners:
            if self.state.place[runner.index, 0] != before.place[runner.index, 0]:
                thrown = f"The round ends, and throws {runner.who.name} into zone {zone_of(runner, self.state, 0)}."
                self._say(thrown, "" if self._is_unseen(runner, zone_of(runner, before, 0)) else thrown)
            if self.state.overtaken[runner.index, 0] > before.overtaken[runner.index, 0]:
                hurt = self.state.damage[runner.index, 0] - before.damage[runner.index, 0]
                self._say(f"{runner.who.name} is overtaken, for {hurt} damage.")

    def _end(self, is_lost: bool, text: str) -> None:
        names = [name for name, _ in self.visited]
        covered = max(map(names.count, names), default=1)
        awarded = award(self.scene, covered, sorted(self.traps_sprung))
        earned = f"{counted(covered, 'zone')} covered and {counted(len(self.traps_sprung), 'trap')} sprung"
        self.ending = Ending(text, is_lost, f"{awarded.xp:,} XP, or {awarded.xp_each:,} each, for {earned}.")


def _just_enough(action: TableAction, option: Option) -> TableAction:
    """A granted pass, as a die and a bonus that meet the DC and set off nothing that a high roll would."""
    if option.dc is None:
        return action.but(d20=D20)
    needed = option.dc - (option.bonus or 0)
    d20 = min(D20, max(2, needed))
    return action.model_copy(update={"d20": d20, "bonus": needed - d20})
