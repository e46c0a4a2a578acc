"""What a character's turn does to the party."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from chasegen.core.dice import D20
from chasegen.games.team.degrees import SUCCESS, degree
from chasegen.games.team.game import TEAM_RULES
from chasegen.play.batches import Flags, Ints, damage_rolled
from chasegen.play.team.course import Course


@dataclass(frozen=True)
class TurnDice:
    """One of each for every game that takes the turn. `damage` is from 0 to 1: how far up its range the roll falls."""

    d20: Ints
    second_d20: Ints
    hazard_d20: Ints
    dash_d20: Ints
    damage: NDArray[np.float64]

    @staticmethod
    def from_luck(luck: NDArray[np.float64]) -> TurnDice:
        first, second, hazard, dash = (luck[:4] * D20).astype(np.intp) + 1
        return TurnDice(first, second, hazard, dash, luck[4])


@dataclass(frozen=True)
class Result:
    d20: Ints
    total: Ints
    dc: Ints
    degree: Ints
    points: Ints
    damage: Ints


class Party:
    """Where it stands in each game. What a character has is by character and game."""

    def __init__(self, course: Course, games: int) -> None:
        self.course, self.rules, self.round = course, course.game.rules, 1
        self.place = np.full(games, course.start, np.intp)
        self.points, self.rounds_here = np.zeros((2, games), np.intp)
        self.damage = np.zeros((len(course.party), games), np.intp)
        self.is_hindered, self.is_winded = np.zeros((2, len(course.party), games), np.bool_)
        self.spells = self.damage + [[course.game.spells_of(who)] for who in course.party]
        self._began_at, self._cast_at = self.place.copy(), np.full(games, course.out)

    def lacking(self, games: Ints) -> Ints:
        return np.asarray(self.course.points[self.place[games]] - self.points[games])

    def repeated(self, times: int) -> Party:
        """A copy, with each game this many times."""
        party = copy(self)
        vars(party).update(
            {key: each.repeat(times, -1) for key, each in vars(self).items() if isinstance(each, np.ndarray)}
        )
        return party

    def without(self, who: int, course: Course) -> Party:
        """On a course that lacks this character."""
        party = copy(self)
        vars(party).update({key: np.delete(each, who, 0) for key, each in vars(self).items() if np.ndim(each) == 2})
        party.course = course
        return party

    def terms(self, games: Ints, who: Ints, approach: Ints, is_helped: Flags | bool) -> tuple[Ints, Ints, Ints]:
        """The bonus, the DC, and 1 for advantage or -1 for disadvantage, which cancel out however many there are."""
        course, place, hindrance = self.course, self.place[games], self.rules["hindered"]
        is_hindered = self.is_hindered[who, games]
        bonus = course.bonus[who, place, approach] - is_hindered * hindrance.get("penalty", 0)
        dc = course.dc[place, approach] + (self.round > course.worsens_after[place]) * course.worsens_by[place]
        favour = (course.has_advantage[who, place, approach] | is_helped).astype(np.intp)
        against = course.has_disadvantage[who, place, approach] | (is_hindered & hindrance.get("disadvantage", False))
        return bonus, dc, favour - against

    def attempt(
        self, games: Ints, who: Ints, approach: Ints, to: Ints, dice: TurnDice, is_helped: Flags, extra: int = 0
    ) -> Result:
        """`to` is where the party goes, should this clear the obstacle. `extra` is whatever the GM adds."""
        course, place = self.course, self.place[games]
        bonus, dc, favour = self.terms(games, who, approach, is_helped)
        bonus, self.is_hindered[who, games] = bonus + extra, False
        low, high = np.minimum(dice.d20, dice.second_d20), np.maximum(dice.d20, dice.second_d20)
        d20 = np.where(favour > 0, high, np.where(favour < 0, low, dice.d20))
        reached = degree(course.game, d20, bonus, dc)
        points = np.take(self.rules["degrees"]["points"], reached)
        if "help" in self.rules:
            points += (is_helped & (favour > 0) & (low + bonus >= dc)) * self.rules["help"]["both_dice"]
        damage = self._hazards(games, who, (reached < SUCCESS) & course.has_hazard[place], dice)
        self.earn(games, points, to)
        return Result(d20, d20 + bonus, dc, reached, points, damage)

    def may_cast(self, games: Ints) -> Flags:
        """By game and character."""
        return np.asarray((self.spells[:, games] > 0) & (self._cast_at[games] != self.place[games])).T

    def cast_spell(self, games: Ints, who: Ints) -> None:
        """It takes no shortcut."""
        self.spells[who, games] -= 1
        if self.rules["spell"]["once_a_card"]:
            self._cast_at[games] = self.place[games]
        self.earn(games, self.rules["spell"]["points"], self.course.leads_to[self.place[games], 0])

    def pay_for_dash(self, games: Ints, who: Ints, dice: TurnDice) -> None:
        dash = self.rules["dash"]
        self.is_winded[who, games] = dice.dash_d20 + self.course.saves(dash["save"])[who] < dash["dc"]

    def earn(self, games: Ints, points: Ints | int, to: Ints) -> None:
        """Points never go below 0, and spare ones are lost."""
        self.points[games] = np.maximum(0, self.points[games] + points)
        has_cleared = self.lacking(games) <= 0
        self.go(games[has_cleared], to[has_cleared])

    def end_round(self) -> Ints:
        """Returns the games in which the party was stuck, and has found a way round."""
        self.rounds_here += (self.place == self._began_at) & (self.place != self.course.out)
        stuck = np.flatnonzero(self.rounds_here >= TEAM_RULES["stuck_rounds"])
        self.go(stuck, self.course.leads_to[self.place[stuck], 0])
        self._began_at, self.round = self.place.copy(), self.round + 1
        return stuck

    def go(self, games: Ints, to: Ints) -> None:
        self.place[games], self.points[games], self.rounds_here[games] = to, 0, 0

    def _hazards(self, games: Ints, who: Ints, is_struck: Flags, dice: TurnDice) -> Ints:
        damage, place = np.zeros(len(games), np.intp), self.place[games]
        for here in np.unique(place[is_struck]):
            hazard, struck = self.course.zones[here].complication, np.flatnonzero(is_struck & (place == here))
            assert hazard
            saves = [self.rules["dodge"]] if hazard.kind == "trap" else self.rules["shrug_off"]
            does_damage = hazard.kind == "trap" and bool(hazard.damage)
            bonus = np.max([self.course.saves(save, does_damage) for save in saves], axis=0)[who[struck]]
            saved = degree(self.course.game, dice.hazard_d20[struck], bonus, hazard.reflex_dc)
            if does_damage and hazard.damage:
                share = np.take(self.rules["degrees"]["damage"], saved)
                damage[struck] = damage_rolled(hazard.damage, dice.damage[struck]) * share
            else:
                self.is_hindered[who[struck], games[struck]] = saved < SUCCESS
        self.damage[who, games] += damage
        return damage
