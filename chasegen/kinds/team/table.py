"""A team chase at the table. The other side moves by itself."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from chasegen.core.dice import D20, Dice
from chasegen.core.words import counted, listed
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
from chasegen.kinds.team.players.records import turn_of
from chasegen.kinds.team.rules.course import Course, points_needed, with_points
from chasegen.kinds.team.rules.degrees import SUCCESS, prospect
from chasegen.kinds.team.rules.party import NOBODY, Deed, Party
from chasegen.kinds.team.rules.pursuit import Pursuit, threat_damage
from chasegen.kinds.team.scene import TeamScene
from chasegen.kinds.team.views.reports import team_ending, team_turn_told
from chasegen.zonemap.table import MapTable


class TeamTable(MapTable[TeamScene]):
    moves_as_one = True

    def __init__(self, scene: TeamScene, game: TeamGame) -> None:
        self.game, self.points = game, points_needed(scene, game)
        self._seat(with_points(scene, game))
        self.party = Party(self.course, 1)

    def _seat(self, scene: TeamScene) -> None:
        self.scene, self.course, self.pursuit = scene, Course(scene, self.game), Pursuit(scene)
        self.players = Players(self.course)

    @property
    def round(self) -> int:
        return int(self.pursuit.standing(self.party).rounds[0])

    @property
    def _place(self) -> int:
        return int(self.party.place[0])

    def tokens(self) -> list[Token]:
        zone = self.course.ids[self._place]
        ours = [
            Token(n, who.name, "party", zone, tuple(self._notes(n)), (), not self.ending and bool(self.options(n)))
            for n, who in enumerate(self.course.party)
        ]
        if self.scene.against == "clock":
            return ours
        last_moved_in = self.round if self.scene.against == "quarry" else len(self.party.steps)
        step = int(self.pursuit.step_in(np.array([last_moved_in]))[0])
        level = [place for place in range(self.course.out) if self.course.step[place] == step]
        theirs = self.course.ids[self._place if self._place in level else level[0]] if level else None
        name = self.scene.threat.name if self.scene.threat else f"The {self.scene.against}"
        where = (f"{counted(-step, 'step')} before the start",) if step < 0 else ()
        return [*ours, Token(len(ours), name, "foes", theirs, where)]

    def _notes(self, who: int) -> Iterator[str]:
        states = {"hindered": self.party.is_hindered, "winded": self.party.is_winded}
        yield from (words for words, holds in states.items() if holds[who, 0])
        if damage := self.party.damage[who, 0]:
            yield f"{damage} damage"

    def options(self, who: int) -> list[Option]:
        party, rules = self.party, self.game.rules
        if party.may_dash(THE_GAME)[0, who]:
            return list(self._approaches(who, "Dash: "))
        if not party.waiting(THE_GAME)[0, who]:
            return []
        options = list(self._approaches(who))
        if party.may_cast(THE_GAME)[0, who]:
            options.append(Option("spell", f"Spend a spell: +{rules.spell.points}", is_special=True))
        return [*options, Option("sit-out", f"Pass the turn: {rules.passing:+d}", is_special=True)]

    def _approaches(self, who: int, heading: str = "") -> Iterator[Option]:
        """An option for each approach and way on. The key of a side route's has the way's number after a dot."""
        course = self.course
        for n, check in enumerate(course.zones[self._place].checks):
            terms = self.party.terms(THE_GAME, np.array([who]), np.array([n]), False)
            bonus, dc, favour = (int(each[0]) for each in terms)
            chance = prospect(self.game, dc - bonus, favour).chance
            detail = check.text + {1: " (advantage)", -1: " (disadvantage)"}.get(favour, "")
            for way, to in enumerate(course.ways(self._place, n)):
                label = f"{heading}{check.check} → {course.ids[to] or 'out'}"
                if to != course.out and course.step[to] > course.step[self._place] + 1:
                    label += ", a shortcut"
                yield Option(
                    f"{n}.{way}" if way else str(n), label, detail, bonus, dc, chance, takes_two_dice=favour != 0
                )

    def helpers(self, who: int) -> list[Token]:
        may_help = self.party.may_help(THE_GAME)[0]
        return [token for token, may in zip(self.tokens(), may_help, strict=False) if may and token.number != who]

    def zone_notes(self) -> dict[int, list[str]]:
        notes, number = {}, self.round
        for place, zone in enumerate(self.course.zones):
            earned = f"{self.party.points[0]} of " if place == self._place else ""
            notes[zone.id] = [earned + counted(self.points[zone.id], self.game.rules.points, self.game.rules.plural)]
            if number > self.course.worsens_after[place]:
                notes[zone.id].append(f"DCs +{self.course.worsens_by[place]}")
            if self.scene.clock and place == self._place:
                notes[zone.id].append(f"{counted(self.scene.clock - number + 1, 'round')} left")
        return notes

    def catch_chance(self) -> float:
        party = self.party.repeated(games_for(self.course, GAMES_PLAYED_ON))
        self.players.play(party, "table")
        return float(self.pursuit.standing(party).caught.mean())

    # Acting

    def _take(self, action: TableAction, dice: Dice) -> None:
        party = self.party = self.party.repeated(1)
        is_in_party = action.who < len(self.course.party)
        if action.kind == "move" and (action.zone in self.scene.by_id or not action.zone):
            party.go(THE_GAME, np.array([self.course.place_of.get(action.zone, self.course.out)]))
            self._say_moved("The party", action.zone)
        elif action.kind == "points":
            party.earn(THE_GAME, action.bonus, self.course.leads_to[party.place, 0])
            self._say(f"The GM gives {action.bonus:+d} to the party's points.")
        elif action.kind == "remove" and is_in_party and len(self.course.party) > 1:
            self._remove(action.who)
        elif action.kind in ("option", "pass") and is_in_party:
            self._act(action, dice)
        elif action.kind != "end-round":
            raise not_now()

        self._judge()
        is_anyone_left = self.party.waiting(THE_GAME).any() or self.party.may_dash(THE_GAME).any()
        if not self.ending and (action.kind == "end-round" or not is_anyone_left):
            self._end_round(dice)
            self._judge()

    def _act(self, action: TableAction, dice: Dice) -> None:
        option = next((each for each in self.options(action.who) if each.key == action.option), None)
        if not option or action.helper not in (None, *(token.number for token in self.helpers(action.who))):
            raise not_now()
        if option.dc is not None:
            self._tell(*self._roll(action, option, dice))
        else:
            turn = self.party.cast_spell if option.key == "spell" else self.party.pass_turn
            self._tell(turn(THE_GAME, np.array([action.who])))

    def _roll(self, action: TableAction, option: Option, dice: Dice) -> tuple[Deed, list[int]]:
        """What came of an approach, and the d20s that had a say in it."""
        number, way = map(int, [*option.key.split("."), "0"][:2])
        who, approach, to = (np.array([n]) for n in (action.who, number, self.course.ways(self._place, number)[way]))
        helper = np.array([NOBODY if action.helper is None else action.helper])
        favour = self.party.terms(THE_GAME, who, approach, helper != NOBODY)[2][0]
        rolls, extra = action.turn_dice(dice), action.bonus
        shown = [int(rolls.d20[0]), int(rolls.second_d20[0])][: 2 if favour and not action.is_final else 1]
        if action.kind == "pass":
            middling, shown = np.array([D20 // 2]), []
            rolls = rolls._replace(d20=middling, second_d20=middling)
            extra = (option.dc or 0) - (option.bonus or 0) - D20 // 2
        elif action.is_final:
            rolls = rolls._replace(second_d20=np.array([1 if favour > 0 else D20]))
        return self.party.roll(THE_GAME, who, approach, to, helper, rolls, extra), shown

    def _tell(self, deed: Deed, faces: Sequence[int] = ()) -> None:
        # Wherever the party has been, the card has been face up.
        turn = turn_of(self.party, deed, 0)
        text = team_turn_told(turn, self.scene, self.game, self.points) + dice_told(*faces)
        self._say(text + "".join(self._saves_told(deed)), in_round=turn["round"])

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
        if len((way_round := self.party.end_round()).games):
            self._tell(way_round)
        damage = self.pursuit.overtake(self.party, lambda: np.array([dice.fraction()]))
        if self.scene.threat and damage is not None:
            hurt = f"{damage[0]} damage ({threat_damage(self.scene, self.game)})"
            names = listed(who.name for who in self.course.party)
            self._say(
                f"{self.scene.threat.name} overtakes the party: {hurt} to {names}.", in_round=len(self.party.steps)
            )

    def _judge(self) -> None:
        endings = self.pursuit.standing(self.party)
        if not endings.is_over[0]:
            return
        is_caught, wording = bool(endings.caught[0]), self.game.wording
        text = team_ending({"caught": is_caught, "rounds": self.round, "by_lead": endings.by_lead[0]}, self.scene)
        for who in np.flatnonzero(self.party.failed_last[:, 0] & is_caught):
            text = f"{self.course.party[who].name}, the last to fail a roll, is lost in round {self.round}."
        has_won = is_caught == (self.scene.against == "quarry")
        self.ending = Ending(text, is_caught, wording.won if has_won else wording.lost)
