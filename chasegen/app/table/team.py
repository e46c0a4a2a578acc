"""A Pathfinder 2e or fifth-edition chase at the table. The other side moves by itself."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from chasegen.app.table.actions import GAMES_PLAYED_ON, Ending, Option, Table, TableAction, Token, dice_told, not_now
from chasegen.core.dice import D20, Dice
from chasegen.core.words import counted, listed
from chasegen.games.team.degrees import prospect
from chasegen.games.team.game import team_game
from chasegen.model.cast import Cast
from chasegen.model.zones import ZoneScene
from chasegen.odds.team.forecast import games_for
from chasegen.odds.team.players import Deed, Players, RoundSoFar
from chasegen.odds.team.records import turn_of
from chasegen.play.batches import damage_rolled
from chasegen.play.rounds import threat_damage
from chasegen.play.team.course import Course, points_needed
from chasegen.play.team.pursuit import Against, Pursuit
from chasegen.play.team.turns import Party, TurnDice
from chasegen.views.team_reports import team_ending, team_turn_told

_GAME = np.array([0])


class TeamTable(Table):
    def __init__(self, scene: ZoneScene) -> None:
        assert scene.game
        self.game = team_game(scene.game)
        self.points = points_needed(scene, self.game)
        self._seat(scene.but(zones=tuple(zone.but(points=self.points[zone.id]) for zone in scene.zones)))
        self.party, self.so_far = Party(self.course, 1), RoundSoFar()
        # The party's step as each round ended.
        self.steps: tuple[int, ...] = ()
        self.last_to_fail = ""

    def _seat(self, scene: ZoneScene) -> None:
        self.scene, self.course = scene, Course(scene, self.game)
        self.players, self.pursuit = Players(self.course), Pursuit(scene, self.course.length)

    @property
    def round(self) -> int:
        return self.party.round

    @property
    def _place(self) -> int:
        return int(self.party.place[0])

    @property
    def _waiting(self) -> list[int]:
        return [n for n in range(len(self.course.party)) if n not in self.so_far.has_acted]

    def _may_dash(self, who: int) -> bool:
        return "dash" in self.game.rules and not (
            self._waiting or self.so_far.has_dashed or self.party.is_winded[who, 0]
        )

    def tokens(self) -> list[Token]:
        zone = None if self._place == self.course.out else self.course.zones[self._place].id
        ours = [
            Token(n, who.name, "party", zone, tuple(self._notes(n)), (), not self.ending and bool(self.options(n)))
            for n, who in enumerate(self.course.party)
        ]
        if self.pursuit.against is Against.CLOCK:
            return ours
        has_moved = self.pursuit.against is Against.QUARRY or (self.ending and self._place != self.course.out)
        step = int(self.pursuit.step_in(np.array([self.round if has_moved else self.round - 1]))[0])
        level = [place for place in range(self.course.out) if self.course.step[place] == step]
        theirs = self.course.zones[self._place if self._place in level else level[0]].id if level else None
        name = self.scene.threat.name if self.scene.threat else f"The {self.pursuit.against.value}"
        where = (f"{counted(-step, 'step')} before the start",) if step < 0 else ()
        return [*ours, Token(len(ours), name, "foes", theirs, where)]

    def _notes(self, who: int) -> Iterator[str]:
        party = self.party
        yield from (
            words for words, holds in (("hindered", party.is_hindered), ("winded", party.is_winded)) if holds[who, 0]
        )
        if party.damage[who, 0]:
            yield f"{party.damage[who, 0]} damage"

    def options(self, who: int) -> list[Option]:
        if self._place == self.course.out or not (who in self._waiting or self._may_dash(who)):
            return []
        options, rules = [], self.game.rules
        for n, check in enumerate(self.course.zones[self._place].checks):
            bonus, dc, favour = (
                int(each[0]) for each in self.party.terms(_GAME, np.array([who]), np.array([n]), False)
            )
            chance = prospect(self.game, dc - bonus, favour > 0).chance ** (2 if favour < 0 else 1)
            label = f"{'' if self._waiting else 'Dash: '}{check.check} → {check.to or 'out'}"
            detail = check.text + {1: " (advantage)", -1: " (disadvantage)"}.get(favour, "")
            if self.course.step[self.course.leads_to[self._place, n]] > self.course.step[self._place] + 1 and check.to:
                label += ", a shortcut"
            options.append(Option(str(n), label, detail, bonus, dc, chance, takes_two_dice=favour != 0))
        if not self._waiting:
            return options
        if self.party.may_cast(_GAME)[0, who] or not rules["spell"]["each"]:
            options.append(Option("spell", f"Spend a spell: +{rules['spell']['points']}", is_special=True))
        return [*options, Option("sit-out", f"Pass the turn: {rules['passing']:+d}", is_special=True)]

    def helpers(self, who: int) -> list[Token]:
        may_help = "help" in self.game.rules and not self.so_far.has_helped
        return [token for token in self.tokens() if may_help and token.number in self._waiting and token.number != who]

    def zone_notes(self) -> dict[int, list[str]]:
        notes = {}
        for place, zone in enumerate(self.course.zones):
            earned = f"{self.party.points[0]} of " if place == self._place else ""
            notes[zone.id] = [earned + counted(self.points[zone.id], self.game.rules["points"])]
            if self.round > self.course.worsens_after[place]:
                notes[zone.id].append(f"DCs +{self.course.worsens_by[place]}")
            if self.scene.clock and place == self._place:
                notes[zone.id].append(f"{counted(self.scene.clock - self.round + 1, 'round')} left")
        return notes

    def catch_chance(self) -> float:
        games = games_for(self.course, GAMES_PLAYED_ON)
        onward = self.players.play_on(self.party.repeated(games), self.so_far, "table")[0]
        return float(
            self.pursuit.endings(np.hstack([np.tile(np.array(self.steps, np.intp), (games, 1)), onward])).caught.mean()
        )

    def _take(self, action: TableAction, dice: Dice) -> None:
        self.party, who = self.party.repeated(1), action.who
        if action.kind == "move" and (action.zone in self.scene.by_id or not action.zone):
            self.party.go(_GAME, np.array([self.course.place_of.get(action.zone, self.course.out)]))
            self._say(
                *(f"The party is moved: {self._zone_names(public)[action.zone or None]}." for public in (False, True))
            )
        elif action.kind == "points":
            self.party.earn(_GAME, action.bonus, self.course.leads_to[self.party.place, 0])
            self._say(f"The GM gives {action.bonus:+d} to the party's points.")
        elif action.kind == "remove" and who < len(self.course.party) > 1:
            self._remove(who)
        elif action.kind in ("option", "pass") and who < len(self.course.party):
            self._act(action, dice)
        elif action.kind != "end-round":
            raise not_now()
        if self.pursuit.against is Against.QUARRY or self._place == self.course.out:
            self._judge(self.steps)
        is_done = not self._waiting and not any(map(self._may_dash, range(len(self.course.party))))
        if not self.ending and (is_done or action.kind == "end-round"):
            self._end_round(dice)

    def _act(self, action: TableAction, dice: Dice) -> None:
        option = next((each for each in self.options(action.who) if each.key == action.option), None)
        if not option or action.helper not in (None, *(token.number for token in self.helpers(action.who))):
            raise not_now()
        who, place, is_dash = np.array([action.who]), self.party.place.copy(), not self._waiting
        helper, faces = action.helper if option.dc is not None else None, list[int]()
        if option.key == "spell":
            self.party.cast_spell(_GAME, who)
            deed = Deed("spell", _GAME, place, who)
        elif option.dc is None:
            self.party.earn(_GAME, self.game.rules["passing"], place)
            deed = Deed("pass", _GAME, place, who)
        else:
            deed, faces = self._roll(action, option, is_dash, dice)
        acted = self.so_far.has_acted | {n for n in (action.who, helper) if n is not None}
        self.so_far = RoundSoFar(acted, self.so_far.has_helped or helper is not None, is_dash)
        turn = turn_of(self.party, deed, 0)
        if turn.get("passed") is False:
            self.last_to_fail = turn["who"]
        # Wherever the party has been, the card has been face up.
        self._say(team_turn_told(turn, self.scene, self.game, self.points) + dice_told(*faces))

    def _roll(self, action: TableAction, option: Option, is_dash: bool, dice: Dice) -> tuple[Deed, list[int]]:
        """What came of an approach, and the d20s that had a say in it."""
        who, place, approach = np.array([action.who]), self.party.place.copy(), np.array([int(option.key)])
        is_helped, bonus = np.array([action.helper is not None]), action.bonus
        favour = self.party.terms(_GAME, who, approach, is_helped)[2][0]
        faces = [action.d20 or dice.roll(D20), action.second_d20 or dice.roll(D20)]
        shown = faces[: 2 if favour and not action.has_one_die else 1]
        if action.kind == "pass":
            faces, shown, bonus = [D20 // 2] * 2, [], (option.dc or 0) - (option.bonus or 0) - D20 // 2
        elif action.has_one_die:
            faces[1] = 1 if favour > 0 else D20
        rolls = TurnDice(*np.array([*faces, dice.roll(D20), dice.roll(D20)])[:, None], np.array([dice.fraction()]))  # type: ignore[call-arg]
        result = self.party.attempt(
            _GAME, who, approach, self.course.leads_to[place, approach], rolls, is_helped, bonus
        )
        if is_dash:
            self.party.pay_for_dash(_GAME, who, rolls)
        helper = np.array([-1 if action.helper is None else action.helper])
        return Deed("dash" if is_dash else "check", _GAME, place, who, approach, helper, result), shown

    def _remove(self, who: int) -> None:
        self._say(f"{self.course.party[who].name} is out of the chase.")
        self.last_to_fail = "" if self.last_to_fail == self.course.party[who].name else self.last_to_fail
        others = self.course.party[:who] + self.course.party[who + 1 :]
        self._seat(self.scene.but(cast=(self.scene.cast or Cast()).but(party=others)))
        self.party = self.party.without(who, self.course)
        acted = frozenset(n - (n > who) for n in self.so_far.has_acted if n != who)
        self.so_far = self.so_far._replace(has_acted=acted)

    def _end_round(self, dice: Dice) -> None:
        place, earlier = self.party.place.copy(), self.steps
        is_stuck = len(self.party.end_round())
        self.party.round -= 1
        if is_stuck:
            self._say(
                team_turn_told(
                    turn_of(self.party, Deed("way-round", _GAME, place), 0), self.scene, self.game, self.points
                )
            )
        if self._judge(earlier) and self.scene.threat:
            roll = threat_damage(self.scene, self.game)
            damage = int(damage_rolled(roll, np.array([dice.fraction()]))[0])
            self.party.damage += damage
            names = listed(who.name for who in self.course.party)
            self._say(f"{self.scene.threat.name} overtakes the party: {damage} damage ({roll}) to {names}.")
        if not self.ending:
            self.steps, self.so_far = (*earlier, int(self.course.step[self._place])), RoundSoFar()
            self.party.round += 1
            if self.pursuit.against is Against.QUARRY:
                self._judge(self.steps)

    def _judge(self, earlier: tuple[int, ...]) -> bool:
        """As if this round ended now. Returns whether the other side is level with the party."""
        endings = self.pursuit.endings(np.array([[*earlier, self.course.step[self._place]]]))
        if endings.is_over[0]:
            is_caught, xp = bool(endings.caught[0]), self.game.rules.get("xp")
            has_won = is_caught == (self.pursuit.against is Against.QUARRY)
            award = "Reward it as you would a medium (2024: moderate) encounter." if has_won else "No XP for this one."
            award = f"{xp['moderate' if has_won else 'minor']} XP each, as an accomplishment." if xp else award
            text = team_ending({"caught": is_caught, "rounds": self.round, "by_lead": endings.by_lead[0]}, self.scene)
            if is_caught and self.scene.threat and self.last_to_fail:
                text = f"{self.last_to_fail}, the last to fail a roll, is lost in round {self.round}."
            self.ending = Ending(text, is_caught, award)
        return bool(endings.overtaken[0, -1])
