"""The party's round: who may act, what each turn does, and how the round ends."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass

import numpy as np

from chasegen.engine.batches import Flags, Ints, damage_rolled
from chasegen.engine.luck import TurnDice
from chasegen.kinds.team.rules.course import TEAM_RULES, Course
from chasegen.kinds.team.rules.degrees import SUCCESS, degree

NOBODY = -1


@dataclass(frozen=True)
class Result:
    d20: Ints
    total: Ints
    dc: Ints
    degree: Ints
    points: Ints
    damage: Ints


@dataclass(frozen=True)
class Deed:
    """One kind of turn, in the games that took it. `place` is where they were."""

    action: str
    games: Ints
    place: Ints
    who: Ints | None = None
    approach: Ints | None = None
    helper: Ints | None = None
    result: Result | None = None
    dice: TurnDice | None = None


class Party:
    """Where it stands in each game. What a character has is by character and game.

    `steps` has, for each round that has ended, the step that the party was on.
    """

    def __init__(self, course: Course, games: int) -> None:
        self.course, self.rules = course, course.game.rules
        self.steps: tuple[Ints, ...] = ()
        self.place = np.full(games, course.start, np.intp)
        self.points, self.rounds_here = np.zeros((2, games), np.intp)
        self.has_helped, self.has_dashed = np.zeros((2, games), np.bool_)
        self.damage = np.zeros((len(course.party), games), np.intp)
        self.has_acted, self.is_hindered, self.is_winded, self.failed_last = np.zeros((4, *self.damage.shape), np.bool_)
        self.spells = self.damage + [[course.game.spells_of(who)] for who in course.party]
        self._began_at, self._cast_at = self.place.copy(), np.full(games, course.out)

    @property
    def round(self) -> int:
        return len(self.steps) + 1

    def lacking(self, games: Ints) -> Ints:
        return np.asarray(self.course.points[self.place[games]] - self.points[games])

    def repeated(self, times: int) -> Party:
        """A copy, with each game this many times."""
        party = copy(self)
        vars(party).update(
            {key: each.repeat(times, -1) for key, each in vars(self).items() if isinstance(each, np.ndarray)}
        )
        party.steps = tuple(each.repeat(times) for each in self.steps)
        return party

    def without(self, who: int, course: Course) -> Party:
        """A copy, on a course that lacks this character."""
        party = copy(self)
        vars(party).update(
            {key: np.delete(each, who, 0) for key, each in vars(self).items() if getattr(each, "ndim", 0) == 2}
        )
        party.course = course
        return party

    # What is allowed. Each is by game and character.

    def waiting(self, games: Ints) -> Flags:
        """Who has yet to take a turn this round. They may go in any order."""
        return np.asarray(~self.has_acted[:, games] & (self.place[games] != self.course.out)).T

    def may_help(self, games: Ints) -> Flags:
        return np.asarray(self.waiting(games) & (~self.has_helped[games] & bool(self.rules.help))[:, None])

    def may_cast(self, games: Ints) -> Flags:
        """Who may spend a spell. Where the game gives nobody a number of them, the players keep their own count."""
        has_one = (self.spells[:, games] > 0) | (not self.rules.spell.each)
        return np.asarray(self.waiting(games) & (has_one & (self._cast_at[games] != self.place[games])).T)

    def may_dash(self, games: Ints) -> Flags:
        is_time = (
            self.has_acted[:, games].all(axis=0) & ~self.has_dashed[games] & (self.place[games] != self.course.out)
        )
        return np.asarray(~self.is_winded[:, games] & is_time & bool(self.rules.dash)).T

    def terms(self, games: Ints, who: Ints, approach: Ints, is_helped: Flags | bool) -> tuple[Ints, Ints, Ints]:
        """The bonus, the DC, and 1 for advantage or -1 for disadvantage, which cancel out however many there are."""
        course, place, hindrance = self.course, self.place[games], self.rules.hindered
        is_hindered = self.is_hindered[who, games]
        bonus = course.bonus[who, place, approach] - is_hindered * hindrance.penalty
        dc = course.dc[place, approach] + (self.round > course.worsens_after[place]) * course.worsens_by[place]
        favour = (course.has_advantage[who, place, approach] | is_helped).astype(np.intp)
        against = course.has_disadvantage[who, place, approach] | (is_hindered & hindrance.disadvantage)
        return bonus, dc, favour - against

    # Turns

    def roll(
        self, games: Ints, who: Ints, approach: Ints, to: Ints, helper: Ints, dice: TurnDice, extra: int = 0
    ) -> Deed:
        """Rolls an approach, which is a Dash once everyone has acted. The party goes `to` there if it clears the card.

        `helper` may be NOBODY, and `extra` is whatever the GM adds.
        """
        place, is_dash, is_helped = self.place[games], self.has_acted[who, games].any(), helper != NOBODY
        self.has_acted[who, games] = self.has_acted[helper[is_helped], games[is_helped]] = True
        self.has_helped[games[is_helped]] = True
        result = self._attempt(games, who, approach, is_helped, dice, extra)
        self.earn(games, result.points, to)
        if is_dash and (dash := self.rules.dash):
            self.has_dashed[games] = True
            self.is_winded[who, games] = dice.extra_d20 + self.course.saves(dash.save)[who] < dash.dc
        return Deed("dash" if is_dash else "check", games, place, who, approach, helper, result, dice)

    def _attempt(self, games: Ints, who: Ints, approach: Ints, is_helped: Flags, dice: TurnDice, extra: int) -> Result:
        bonus, dc, favour = self.terms(games, who, approach, is_helped)
        bonus, self.is_hindered[who, games] = bonus + extra, False
        low, high = np.minimum(dice.d20, dice.second_d20), np.maximum(dice.d20, dice.second_d20)
        d20 = np.where(favour > 0, high, np.where(favour < 0, low, dice.d20))
        reached = degree(self.course.game, d20, bonus, dc)
        points, failed = np.take(self.rules.degrees.points, reached), reached < SUCCESS
        if self.rules.help:
            points += (is_helped & (favour > 0) & (low + bonus >= dc)) * self.rules.help.both_dice
        if self.course.scene.threat:
            self.failed_last[:, games[failed]] = np.arange(len(self.failed_last))[:, None] == who[failed]
        damage = self._hazards(games, who, failed & self.course.has_hazard[self.place[games]], dice)
        return Result(d20, d20 + bonus, dc, reached, points, damage)

    def cast_spell(self, games: Ints, who: Ints) -> Deed:
        """Spends a spell for points with no roll. If that clears the card, the party follows its first arrow."""
        place = self.place[games]
        self.spells[who, games] -= 1
        self.has_acted[who, games] = True
        if self.rules.spell.once_a_card:
            self._cast_at[games] = place
        self.earn(games, self.rules.spell.points, self.course.leads_to[place, 0])
        return Deed("spell", games, place, who)

    def pass_turn(self, games: Ints, who: Ints) -> Deed:
        place = self.place[games]
        self.has_acted[who, games] = True
        self.earn(games, self.rules.passing, self.course.leads_to[place, 0])
        return Deed("pass", games, place, who)

    def earn(self, games: Ints, points: Ints | int, to: Ints) -> None:
        """Adds points, and goes on where that clears the card. They never go below 0, and spare ones are lost."""
        self.points[games] = np.maximum(0, self.points[games] + points)
        has_cleared = self.lacking(games) <= 0
        self.go(games[has_cleared], to[has_cleared])

    def end_round(self) -> Deed:
        """Ends the round in every game. A party that has been stuck for too long finds a way round."""
        self.rounds_here += (self.place == self._began_at) & (self.place != self.course.out)
        stuck = np.flatnonzero(self.rounds_here >= TEAM_RULES["stuck_rounds"])
        way_round = Deed("way-round", stuck, self.place[stuck])
        self.go(stuck, self.course.leads_to[self.place[stuck], 0])
        self._began_at, self.steps = self.place.copy(), (*self.steps, self.course.step[self.place])
        self.has_acted[:], self.has_helped[:], self.has_dashed[:] = False, False, False
        return way_round

    def go(self, games: Ints, to: Ints) -> None:
        self.place[games], self.points[games], self.rounds_here[games] = to, 0, 0

    def _hazards(self, games: Ints, who: Ints, is_struck: Flags, dice: TurnDice) -> Ints:
        damage, place = np.zeros(len(games), np.intp), self.place[games]
        for here in np.unique(place[is_struck]):
            hazard, struck = self.course.zones[here].complication, np.flatnonzero(is_struck & (place == here))
            assert hazard
            bonus = self.course.saves_against(hazard)[who[struck]]
            saved = degree(self.course.game, dice.hazard_d20[struck], bonus, hazard.save_dc)
            if hazard.kind == "trap" and hazard.damage:
                share = np.take(self.rules.degrees.damage, saved)
                damage[struck] = damage_rolled(hazard.damage, dice.damage[struck]) * share
            else:
                self.is_hindered[who[struck], games[struck]] = saved < SUCCESS
        self.damage[who, games] += damage
        return damage
