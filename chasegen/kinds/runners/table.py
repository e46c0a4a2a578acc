"""A Pathfinder 1e chase at the table, where each runs for themselves."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from chasegen.core.dice import D20, Dice
from chasegen.core.errors import bad_option
from chasegen.core.words import counted, listed, signed
from chasegen.engine.batches import games_where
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
from chasegen.kinds.runners.players.records import box_record, close_call_records, sidekick_records, turn_record
from chasegen.kinds.runners.rules.chances import blown_by, feet_run, is_down, rise_now, zone_of
from chasegen.kinds.runners.rules.course import OUT
from chasegen.kinds.runners.rules.experience import award
from chasegen.kinds.runners.rules.harm import save_d20
from chasegen.kinds.runners.rules.moves import TRICK_EFFECTS, WAIT, Effect
from chasegen.kinds.runners.rules.rounds import (
    caught_by,
    move_on,
    waiting,
    with_events,
    with_traps_spotted,
    with_turns_given_up,
)
from chasegen.kinds.runners.rules.state import Changes, Phase, State, without_runner
from chasegen.kinds.runners.rules.turns import NO_MOVE, Action, apply, arrive
from chasegen.kinds.runners.rules.ways import Runner, runners_on
from chasegen.kinds.runners.scene import RunnerScene
from chasegen.kinds.runners.views.options import action_of, options_of
from chasegen.kinds.runners.views.rehearsal import ending_of, sentence, spoils_of
from chasegen.zonemap.table import MapTable
from chasegen.zonemap.threats import threat_rounds


class RunnersTable(MapTable[RunnerScene]):
    def __init__(self, scene: RunnerScene, dice: Dice) -> None:
        self._run_by(scene)
        d20s = np.array([[dice.roll(D20)] for _ in self.runners])
        self.state = with_traps_spotted(self.race.course, self.race.opening(1), d20s)
        self.visited: frozenset[tuple[str, int]] = frozenset()
        self.traps_sprung: frozenset[int] = frozenset()
        # What a foe took on a face-down card would give its trap away, even after they have left it.
        self.hurt_unseen: frozenset[str] = frozenset()
        self._move_on(dice)

    def _run_by(self, scene: RunnerScene) -> None:
        self.scene, self.race = scene, Race(scene)
        self.runners = runners_on(self.race.course, have_ideas=True) if scene.showdown else self.race.runners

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
                None if self._turns_behind(runner) else zone_of(runner, self.state, 0),
                tuple(self._notes(runner)),
                tuple(self._secrets(runner)),
                runner in ready,
                (f"{self.state.damage[runner.index, 0]} damage",) if self._is_hurt_unseen(runner) else (),
            )
            for runner in self.runners
        ]

    def options(self, who: int) -> list[Option]:
        return options_of(self.runners, self.runners[who], self.state)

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
            here += self._showdown_notes(place)
        return notes

    def _showdown_notes(self, place: int) -> Iterator[str]:
        course, showdown, state = self.race.course, self.scene.showdown, self.state
        if not showdown:
            return
        if (temptation := course.zones[place - 1].temptation) and not state.stopped_for[place, 0]:
            yield f"One of you may give up a turn: {temptation.text}"
        if place == self.runners[-1].start and (turns := self._turns_behind(self.runners[-1])):
            yield f"The pursuit gets here in round {self.round + turns}"
        if course.is_finish[place]:
            party = self.runners[course.party.start]
            [decide] = party.numbers_of(Effect.DECIDE)
            rise, zone = int(rise_now(party, state, THE_GAME)[0]), course.zones[place - 1]
            dcs = (f"{check.check} {self.scene.dc_of(zone, check) + rise}" for check in zone.checks)
            yield f"{party.moves[decide].name}: {listed(dcs, 'or')}"
            yield f"Boxes ticked: {state.prepared[0]} of {showdown.preparations}"
            yield f"Close calls: {state.close_calls[0]} of {len(showdown.close_calls)}"
            if state.showdown_rounds[0]:
                yield f"Showdown: round {state.showdown_rounds[0]} of {showdown.rounds}"

    def _turns_behind(self, runner: Runner) -> int:
        """How many more rounds a pursuer stays off the cards."""
        lag = int(self.state.lag[0])
        return max(0, self.scene.head_start + lag - self.round) if lag and not runner.flees else 0

    def catch_chance(self) -> float:
        games = np.zeros(self.race.games_to_play(GAMES_PLAYED_ON), np.intp)
        return float(self.race.play(self.state.of_games(games), "table").caught.mean())

    def between(self, one: int, other: int) -> str | None:
        course, pair = self.race.course, [self.runners[n % len(self.runners)] for n in (one, other)]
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
        return list(waiting(self.runners, self.state))

    def _notes(self, runner: Runner) -> Iterator[str]:
        course, state, me = self.race.course, self.state, runner.index
        place, turns = int(state.place[me, 0]), state.turns[me, 0]
        if place in course.bypasses:
            yield "flying" if course.bypasses[place].airborne else "the Long Way Round"
        if course.is_sprint[place] and turns:
            feet = runner.feet_run[runner.gait[place], turns]
            yield "at the far end" if turns == runner.far_end else f"{feet} ft. run"
        states = {"loses a turn": state.delayed, "harried": state.harried, "stumbling": state.stumbling}
        states |= {} if runner.showdown else {"overtaken": state.overtaken > 0}
        if self._turns_behind(runner):
            yield "behind the first card"
        yield from (words for words, holds in states.items() if holds[me, 0])
        if np.any(blown_by(runner, state)):
            yield "horse blown"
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
        if action.who >= len(self.runners):
            raise not_now()
        runner = self.runners[action.who]
        if action.kind == "move":
            self._move(runner, action.zone)
        elif action.kind == "remove":
            self._remove(runner)
        elif action.kind == "end-round":
            self.state = with_turns_given_up(self.runners, self.state)
        elif action.kind == "auto":
            self._play_foes(dice)
        elif runner in self._waiting() and (option := self._option_keyed(runner, action.option)):
            self._act(runner, action_of(option.key), self._as_rolled(action, option, runner), dice)
        else:
            raise not_now()
        self._move_on(dice)

    def _option_keyed(self, runner: Runner, key: str | None) -> Option | None:
        return next((option for option in self.options(runner.index) if option.key == key), None)

    def _as_rolled(self, action: TableAction, option: Option, runner: Runner) -> TableAction:
        """The action as a die and what to add beside the option's bonus, however the GM gave it."""
        if action.kind == "pass":
            return _just_enough(action, option)
        if option.bonus is None:
            return action
        is_shot = runner.moves[action_of(option.key).move[0]].effect is Effect.SHOOT
        if option.is_own_skill and action.total is None and action.skill is None and not is_shot:
            raise bad_option("The card does not list that skill.", "Give their bonus in it, or their total.", "skill")
        # Their own attack bonus takes the place of a typical one.
        own = action.skill - option.bonus * is_shot if option.is_own_skill and action.skill is not None else 0
        d20, extra = action.die_and_extra(option.bonus + own)
        return action.model_copy(update={"d20": d20, "bonus": extra + own})

    def _play_foes(self, dice: Dice) -> None:
        """Plays the foes' turns as the odds do, until it is a player's turn or the next round."""
        number = self.round
        while not self.ending and self.round == number and not (runner := self._waiting()[0]).in_party:
            chosen = self.race.players[runner.index].choose(self.state, self.race.players)
            chosen.move[chosen.move == NO_MOVE] = WAIT
            self._act(runner, chosen, TableAction(kind="auto"), dice)
            self._move_on(dice)

    def _act(self, runner: Runner, chosen: Action, action: TableAction, dice: Dice) -> None:
        move, before = runner.moves[chosen.move[0]], self.state
        rolls = action.turn_dice(dice)
        faces = [int(rolls.d20[0])]
        if move.effect is Effect.ADVANTAGE and action.is_final:
            rolls = rolls._replace(second_d20=rolls.d20)
        elif move.effect is Effect.ADVANTAGE:
            faces.append(int(rolls.second_d20[0]))
        self.state, events = apply(runner, before, chosen, rolls, action.bonus)
        turn = turn_record(runner, before, self.state, chosen, events, 0)
        if runner.in_party:
            self.visited |= {(runner.who.name, zone) for zone in (turn["zone"], turn["to"]) if zone}
            self.traps_sprung |= {turn["zone"]} if events.sprang_trap[0] else set()
        is_unseen = self._is_unseen(runner, turn["zone"])
        if is_unseen and (events.sprang_trap[0] or events.fell[0]):
            self.hurt_unseen |= {runner.who.name}
        is_total_alone = action.total is not None and faces[0] not in (1, D20)
        told = dice_told(*faces) if turn["d20"] and action.kind != "pass" and not is_total_alone else ""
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
        lag = self.state.lag * runner.flees
        self.state = changes.state(goes_again=np.array([False]), lag=lag)
        self._say_moved(runner.who.name, zone)

    def _remove(self, runner: Runner) -> None:
        self._say(f"{runner.who.name} is out of the chase.")
        others = [each for each in self.runners if each is not runner]
        if not any(each.flees == runner.flees and not each.entrant.is_sidekick for each in others):
            self._end(runner.flees, f"Nobody is left to {'flee' if runner.flees else 'give chase'}.")
            return
        party, foes = (tuple(each.who for each in others if each.in_party == side) for side in (True, False))
        self.state = without_runner(self.state, runner)
        self._run_by(self.scene.but(cast=Cast(party=party, foes=foes)))

    def _move_on(self, dice: Dice) -> None:
        """Goes through the end of the round, if nobody is left to act in it."""
        runners = self.runners
        while not self.ending and not self._waiting():
            before = self.state
            self.state = move_on(runners, before, lambda: np.array([dice.fraction()]))
            self._tell_of_the_close(before)
            if self.state.is_over[0]:
                is_caught, by = bool(self.state.caught[0]), caught_by(runners, self.state)[:, 0]
                names = sorted({runner.who.name for runner in runners if by[runner.index]})
                self._end(is_caught, ending_of(self.scene, is_caught, self.round, names))

    def _tell_of_the_close(self, before: State) -> None:
        swept = with_events(self.runners, before) if before.phase is Phase.TURNS else before
        for runner in self.runners:
            if swept.place[runner.index, 0] != before.place[runner.index, 0]:
                thrown = f"The round ends, and throws {runner.who.name} into zone {zone_of(runner, swept, 0)}."
                self._say(thrown, "" if self._is_unseen(runner, zone_of(runner, before, 0)) else thrown)
            if self.state.overtaken[runner.index, 0] > before.overtaken[runner.index, 0]:
                hurt = self.state.damage[runner.index, 0] - before.damage[runner.index, 0]
                self._say(f"{runner.who.name} is overtaken, for {hurt} damage.")
        records = sidekick_records(self.runners, swept, self.state, 0)
        if self.state.close_calls[0] > before.close_calls[0]:
            records += close_call_records(self.runners, swept, self.state, 0)
        elif self.state.showdown_rounds[0] > before.showdown_rounds[0]:
            records += [box_record(self.scene, self.state, 0)]
        for record in records:
            self._say(sentence(record, self._zone_names(False)), sentence(record, self._zone_names(True)))

    def _end(self, is_lost: bool, text: str) -> None:
        names = [name for name, _ in self.visited]
        covered = max(map(names.count, names), default=1)
        awarded = award(self.scene, covered, sorted(self.traps_sprung))
        earned = f"{counted(covered, 'zone')} covered and {counted(len(self.traps_sprung), 'trap')} sprung"
        stopped_on = self.race.course.zone_id[games_where(self.state.stopped_for[:, 0])].tolist()
        spoils = tuple(spoils_of(self.scene, int(self.state.close_calls[0]), stopped_on))
        self.ending = Ending(text, is_lost, f"{awarded.xp:,} XP, or {awarded.xp_each:,} each, for {earned}.", spoils)


def _just_enough(action: TableAction, option: Option) -> TableAction:
    """A granted pass, as a die and a bonus that meet the DC and set off nothing that a high roll would."""
    if option.dc is None:
        return action.but(d20=D20)
    needed = option.dc - (option.bonus or 0)
    d20 = min(D20, max(2, needed))
    return action.model_copy(update={"d20": d20, "bonus": needed - d20})
