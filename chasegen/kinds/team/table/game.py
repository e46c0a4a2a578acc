"""A team chase at the table. The other side moves by itself, and the GM times its tricks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from chasegen.core.data import View, view_of
from chasegen.core.dice import D20, Dice
from chasegen.core.errors import bad_option
from chasegen.core.words import counted, listed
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
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.players.choices import Players
from chasegen.kinds.team.players.forecast import games_for
from chasegen.kinds.team.players.records import ending_of, turn_of
from chasegen.kinds.team.rules.course import Course, with_points
from chasegen.kinds.team.rules.degrees import SUCCESS
from chasegen.kinds.team.rules.party import NOBODY, Deed, Party
from chasegen.kinds.team.rules.pursuit import close_round, hurt_by_threat, play_trick, settle, threat_damage
from chasegen.kinds.team.rules.race import are_in_reach, assail, hinder
from chasegen.kinds.team.scene import TeamScene
from chasegen.kinds.team.table.options import ASSAULTS, attacks, character_options, trick_options
from chasegen.kinds.team.views.obstacles import eased_by, harm_of, station_name, steps_of
from chasegen.kinds.team.views.other_side import last_lines
from chasegen.kinds.team.views.riding import ride_view
from chasegen.kinds.team.views.telling import team_ending, turn_told
from chasegen.zonemap.scene import Zone
from chasegen.zonemap.table import MapTable
from chasegen.zonemap.views.climax import foe_name, named


class TeamTable(MapTable[TeamScene]):
    moves_as_one = True

    def __init__(self, scene: TeamScene, game: TeamGame) -> None:
        self.game, self.is_rated = game, bool(game.ratings)
        self._seat(with_points(scene, game))
        self.party = Party(self.course, 1)

    def _seat(self, scene: TeamScene) -> None:
        self.scene, self.course = scene, Course(scene, self.game)
        self.players = Players(self.course)

    @property
    def round(self) -> int:
        return int(self.party.ended_in[0]) or self.party.round

    @property
    def _place(self) -> int:
        return int(self.party.place[0])

    def tokens(self) -> list[Token]:
        course, step = self.course, int(self.party.their_step[0])
        more = self.party.boost[0]
        boost = (f"Helping gives this roll +{more}. It is in the bonuses below; count it in a total.",) if more else ()
        if more and self.is_rated:
            boost = (f"After that help, this roll {eased_by(more, self.game)}. The ratings below count it.",)
        ours = [
            Token(n, who.name, "party", course.ids[self._place], tuple(self._notes(n)), boost, bool(self.options(n)))
            for n, who in enumerate(course.party)
        ]
        has_a_trick = bool(self.options(len(ours)))
        if self.scene.clock:
            return [*ours, *[Token(len(ours), "Bad luck", "foes", None, may_act=has_a_trick)] * bool(course.showdown)]
        theirs = course.ids[self._place] if course.step[self._place] == step else course.zone_at(step)
        name = (
            foe_name(self.scene)
            if self.scene.threat or self.scene.foe or self.scene.rivals
            else f"The {self.scene.against}"
        )
        notes = [f"{counted(-step, 'step')} before the start"] if step < 0 else []
        if self.scene.rivals:
            notes += self._race_notes()
        elif course.showdown:
            left = len(course.showdown.close_calls) - self.party.close_calls[0]
            notes.append(f"{counted(left, 'close call')} left" if left else "drawing level now is a catch")
        return [*ours, Token(len(ours), name, "foes", theirs, tuple(notes), may_act=has_a_trick)]

    def _race_notes(self) -> Iterator[str]:
        party, course, rivals = self.party, self.course, self.scene.rivals
        if not rivals or party.ended_in[0]:
            return
        rounds = len(course.track) - party.their_row[0] + party.held[0]
        if rounds == 1 and course.last_turns < len(course.party):
            yield f"out after {counted(course.last_turns - party.has_acted.sum(), 'more turn')}"
        else:
            yield f"out in round {party.round + rounds - 1}"
        if party.held[0]:
            yield f"will miss {counted(party.held[0], 'move')}"
        if are_in_reach(party, THE_GAME)[0]:
            yield f"may be hindered {counted(rivals.hinders - party.hindrances[0], 'more time')}"

    def _notes(self, who: int) -> Iterator[str]:
        states = {"hindered": self.party.is_hindered, "winded": self.party.is_winded}
        yield from (words for words, holds in states.items() if holds[who, 0])
        if (riding := self.scene.riding) and riding.spurs:
            left = riding.spurs - self.party.spurred[who, 0]
            yield f"{counted(left, 'spur')} left" if left else "horse blown"
        if damage := self.party.damage[who, 0]:
            yield harm_of(int(damage), self.game)

    def options(self, who: int) -> list[Option]:
        is_ours = who < len(self.course.party)
        return list(character_options(self.party, who) if is_ours else trick_options(self.party))

    def helpers(self, who: int) -> list[Token]:
        may_help = self.party.may_help(THE_GAME)[0] & (who < len(self.course.party))
        return [token for token, may in zip(self.tokens(), may_help, strict=False) if may and token.number != who]

    def _dc_shown(self, dc: int) -> str:
        return self.game.dc_shown(dc).capitalize()

    def zone_notes(self) -> dict[int, list[str]]:
        return {zone.id: list(self._zone_notes(place)) for place, zone in enumerate(self.course.zones)}

    def _zone_notes(self, place: int) -> Iterator[str]:
        party, course, rules, is_here = self.party, self.course, self.game.rules, place == self._place
        needed = counted(int(party.needed(THE_GAME, np.array([place]))[0]), rules.points, rules.plural)
        yield f"{party.points[0]} of {needed}" if is_here else needed
        if (
            more := (self.round > course.worsens_after[place]) * course.worsens_by[place]
            + is_here * party.obstructed[0]
        ):
            yield f"Rolls are {steps_of(more, self.game)} harder" if self.is_rated else f"DCs +{more}"
        if is_here and party.is_way_shut[0]:
            yield "The bold way is shut"
        if is_here and party.boost[0]:
            yield (
                f"Next roll {eased_by(party.boost[0], self.game)}" if self.is_rated else f"Next roll +{party.boost[0]}"
            )
        if is_here and party.is_blocked[0]:
            yield "Blocked: the party cannot be reached next round"
        if is_here and (last_round := course.schedule.last_round):
            yield f"{counted(last_round - self.round + 1, 'round')} left"

    def aboard(self) -> View | None:
        ride, party = ride_view(self.scene, self.game), self.party
        if not (ride and ride["stations"]):
            return None
        return view_of(
            ride=ride,
            damage=int(party.wear[0]),
            limps=bool(party.is_flagging(THE_GAME, THE_GAME)[0]),
            is_boarded=bool(party.is_boarded[0]),
            is_driven=bool(party.has_driven[0]),
        )

    def _job(self, zone: Zone, number: int) -> View:
        is_open = zone.id != self.course.ids[self._place] or self.party.may_take(THE_GAME)[0, number]
        station = station_name(self.scene.by_id[zone.id].checks[number], self.scene.ride)
        return view_of(station=station, is_taken=not is_open)

    def catch_chance(self) -> float:
        party = self.party.repeated(games_for(self.course, GAMES_PLAYED_ON))
        return float(self.players.play(party, "table").caught.mean())

    # Acting

    def _take(self, action: TableAction, dice: Dice) -> None:
        self.party = self.party.repeated(1)
        if action.kind in ("option", "pass"):
            self._act(action, dice)
        elif action.kind != "end-round":
            self._overrule(action)
        self._tell_all(settle(self.party, THE_GAME), dice)
        is_anyone_left = self.party.waiting(THE_GAME).any() or self.party.may_dash(THE_GAME).any()
        if not self.party.ended_in[0] and (action.kind == "end-round" or not is_anyone_left):
            self._end_round(dice)
        if self.party.ended_in[0]:
            self.ending = self._ending()

    def _overrule(self, action: TableAction) -> None:
        party = self.party
        if action.kind == "move" and (action.zone in self.scene.by_id or not action.zone):
            party.go(THE_GAME, np.array([self.course.place_of.get(action.zone, self.course.out)]))
            self._say_moved("The party", action.zone)
        elif action.kind == "points":
            party.earn(THE_GAME, action.bonus, self.course.leads_to[party.place, 0])
            self._say(f"The GM gives {action.bonus:+d} to the party's points.")
        elif action.kind == "damage" and self.aboard():
            party.damage_ride(THE_GAME, action.bonus)
            self._say(f"The GM sets the damage to {party.wear[0]}.")
        elif action.kind == "remove" and action.who < len(self.course.party) and len(self.course.party) > 1:
            self._remove(action.who)
        else:
            raise not_now()

    def _act(self, action: TableAction, dice: Dice) -> None:
        option = next((each for each in self.options(action.who) if each.key == action.option), None)
        if not option or action.helper not in (None, *(token.number for token in self.helpers(action.who))):
            raise not_now()
        party, who, key = self.party, np.array([action.who]), option.key
        if action.who >= len(self.course.party):
            self._trick(action, option, dice)
        elif option.dc is not None:
            self._roll(action, option, dice)
        elif attack := attacks(self.course.showdown).get(key):
            self._tell(party.attack(THE_GAME, who, *attack[1:]))
        elif key in ASSAULTS:
            self._tell(assail(party, THE_GAME, who, *ASSAULTS[key][1:]))
        elif key in ("spell", "perfect-spell"):
            self._tell(party.cast_spell(THE_GAME, who, is_perfect=key != "spell"))
        else:
            self._tell((party.stop if key == "stop" else party.pass_turn)(THE_GAME, who))

    def _roll(self, action: TableAction, option: Option, dice: Dice) -> None:
        number, way = map(int, [*filter(str.isdecimal, option.key.split(".")), "0"][:2])
        who, approach, to = (np.array([n]) for n in (action.who, number, self.course.ways(self._place, number)[way]))
        is_block, is_hindrance = option.key.startswith("block."), option.key.startswith("hinder.")
        helper = np.array([NOBODY if action.helper is None or is_block or is_hindrance else action.helper])
        favour = int(self.party.terms(THE_GAME, who, approach, helper != NOBODY)[2][0])
        rolls, extra, faces = _dice_for(action, option, favour, dice)
        if action.save_d20:
            is_dash = self.party.has_acted[action.who, 0]
            rolls = rolls._replace(**{"extra_d20" if is_dash else "hazard_d20": np.array([action.save_d20])})
        if is_block:
            self._tell(self.party.block(THE_GAME, who, approach, rolls, extra), faces)
        elif is_hindrance:
            self._tell(hinder(self.party, THE_GAME, who, approach, rolls, extra), faces)
        else:
            self._tell(
                self.party.roll(THE_GAME, who, approach, to, helper, rolls, extra, option.key.startswith("spur.")),
                faces,
            )

    def _trick(self, action: TableAction, option: Option, dice: Dice) -> None:
        number, target = map(int, option.key.split("."))
        rolls, extra, faces = _dice_for(action, option, 0, dice)
        deed = play_trick(self.party, THE_GAME, number, np.array([target]), rolls, extra)
        self._tell(
            deed,
            told=save_told(self.game.rules.dodge, rolls.d20[0], (option.bonus or 0) + extra, option.dc)
            if option.dc and faces
            else "",
        )

    def _tell(self, deed: Deed, faces: Sequence[int] = (), told: str = "") -> None:
        # Wherever the party has been, the card has been face up.
        turn = turn_of(self.party, deed, 0)
        text = turn_told(turn, self.scene, self.game)
        if not self.is_rated:
            text += dice_told(*faces) + told + "".join(self._saves_told(deed))
        temptation = self.course.zones[deed.place[0]].temptation if deed.action == "temptation" else None
        self._say(f"{text} Later: {temptation.ending}" if temptation else text, text, turn["round"])

    def _tell_all(self, events: Iterator[Deed], dice: Dice) -> None:
        for event in events:
            if len(event.games) and event.action == "overtaken":
                damage = hurt_by_threat(self.party, THE_GAME, np.array([dice.fraction()]))
                dice_rolled = "" if self.is_rated else f" ({threat_damage(self.scene, self.game)})"
                hurt = harm_of(int(damage[0]), self.game) + dice_rolled
                names = listed(who.name for who in self.course.party)
                self._say(f"{foe_name(self.scene)} overtakes the party: {hurt} to {names}.")
            elif len(event.games) and (event.action != "advance" or self.scene.rivals):
                self._tell(event)

    def _saves_told(self, deed: Deed) -> Iterator[str]:
        if not (deed.result and deed.dice) or deed.who is None:
            return
        course, who, dash = self.course, deed.who[0], self.game.rules.dash
        if (hazard := course.zones[deed.place[0]].complication) and deed.result.degree[0] < SUCCESS:
            what = f"Save against {hazard.name or 'the hazard'}"
            yield save_told(what, deed.dice.hazard_d20[0], course.saves_against(hazard)[who], hazard.save_dc or 0)
        if dash and deed.action == "dash":
            yield save_told(f"{dash.save} for the Dash", deed.dice.extra_d20[0], course.saves(dash.save)[who], dash.dc)

    def _remove(self, who: int) -> None:
        self._say(f"{self.course.party[who].name} is out of the chase.")
        others = self.course.party[:who] + self.course.party[who + 1 :]
        self._seat(self.scene.but(cast=self.scene.sides.but(party=others)))
        self.party = self.party.without(who, self.course)

    def _end_round(self, dice: Dice) -> None:
        self._tell_all(close_round(self.party), dice)
        if not self.party.ended_in[0] and (line := last_lines(self.scene).get(self.round)):
            self._say(line)

    def _ending(self) -> Ending:
        party, wording = self.party, self.game.wording
        is_caught, text = bool(party.caught[0]), team_ending(ending_of(party, 0), self.scene)
        for who in np.flatnonzero(party.failed_last[:, 0] & is_caught):
            text = f"{self.course.party[who].name}, the last to fail a roll, is lost in round {self.round}."
        return Ending(
            text,
            is_caught,
            wording.won if is_caught == self.course.schedule.catch_is_a_win else wording.lost,
            tuple(self._spoils()),
        )

    def _spoils(self) -> Iterator[str]:
        party, course = self.party, self.course
        for line in course.showdown.close_calls[: party.close_calls[0]] if course.showdown else ():
            yield f"In a close call: {named(line, self.scene)}"
        for zone, has_stopped in zip(course.zones, party.has_stopped[:, 0], strict=False):
            if has_stopped and zone.temptation:
                yield f"For stopping at {zone.name}: {zone.temptation.ending}"
        if course.riding and course.riding.boxes and party.wear[0] >= course.riding.boxes:
            yield f"The {self.scene.ride} is limping, and needs a day’s repairs."
        if winded := [who.name for who, is_so in zip(course.party, party.is_winded[:, 0], strict=True) if is_so]:
            yield f"Winded ({self.game.wording.winded}): {listed(winded)}."


def _dice_for(action: TableAction, option: Option, favour: int, dice: Dice) -> tuple[TurnDice, int, list[int]]:
    """The dice for a roll, what the GM adds to it, and the faces to show. `favour` is 1 for advantage, or -1."""
    if action.kind == "pass":
        middling = np.array([D20 // 2])
        rolls = action.turn_dice(dice)._replace(d20=middling, second_d20=middling)
        return rolls, (option.dc or 0) - (option.bonus or 0) - D20 // 2, []
    if option.is_own_skill and action.skill is None and action.total is None:
        raise bad_option("The card does not list that skill.", "Give their bonus in it, or their total.", "skill")
    skill = (action.skill or 0) * option.is_own_skill
    face, extra = action.die_and_extra((option.bonus or 0) + skill)
    rolls = action.but(d20=face).turn_dice(dice)
    is_one_die = action.is_final or action.total is not None
    if is_one_die:
        rolls = rolls._replace(second_d20=np.array([1 if favour > 0 else D20]))
    faces = [int(rolls.d20[0]), int(rolls.second_d20[0])][: 2 if favour and not is_one_die else 1]
    return rolls, extra + skill, faces if action.total is None or action.d20 else []
