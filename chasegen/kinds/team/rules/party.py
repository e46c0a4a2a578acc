"""The party's turns: who may act, and what each turn does."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass, replace

import numpy as np

from chasegen.engine.batches import Flags, Ints, damage_rolled
from chasegen.engine.luck import TurnDice
from chasegen.kinds.team.rules.course import Course
from chasegen.kinds.team.rules.degrees import SUCCESS, degree, face_needed
from chasegen.kinds.team.rules.schedule import TEAM_RULES

NOBODY = -1
_BY_CHARACTER = ("damage", "has_acted", "is_hindered", "is_winded", "failed_last", "spells", "spurred")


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
    """One kind of turn or event, in the games that had it. `place` is where the party was.

    `was` is the other side's step before it moved, and `trick` is the number of one that it played. In a race,
    `works` is for a weapon or a spell on the rivals, and `is_held` says where they missed their move.
    """

    action: str
    games: Ints
    place: Ints
    who: Ints | None = None
    approach: Ints | None = None
    helper: Ints | None = None
    result: Result | None = None
    dice: TurnDice | None = None
    points: int = 0
    was: Ints | None = None
    trick: int | None = None
    works: bool | None = None
    is_held: Flags | None = None
    has_repelled: Flags | None = None


class Party:
    """How the chase stands in each game. What a character has is by character and game.

    `eased` is what has come off the showdown's points, `boost` is added to the next roll, and `obstructed` to each DC.
    """

    def __init__(self, course: Course, games: int) -> None:
        self.course, self.rules, self.round = course, course.game.rules, 1
        self.place = np.full(games, course.start, np.intp)
        self.points, self.rounds_here, self.eased, self.boost, self.obstructed = np.zeros((5, games), np.intp)
        # What may be done once a round.
        self.has_helped, self.has_dashed, self.has_harried, self.is_blocked, self.had_trick = np.zeros((5, games), bool)
        self.damage = np.zeros((len(course.party), games), np.intp)
        self.has_acted, self.is_hindered, self.is_winded, self.failed_last = np.zeros((4, *self.damage.shape), np.bool_)
        self.spells = self.damage + [[course.game.spells_of(who)] for who in course.party]
        # On a ride: how often each horse has been spurred; and a wagon's or a ship's ticked boxes, boarders and reins.
        self.spurred, self.wear = self.damage.copy(), np.zeros(games, np.intp)
        self.is_way_shut, self.is_boarded, self.has_driven = np.zeros((3, games), bool)
        self.has_stopped = np.zeros((course.out + 1, games), bool)
        self._began_at, self._cast_at = self.place.copy(), np.full(games, course.out)

        self.their_step = np.full(games, course.track[0].step if course.track else course.schedule.step_during(1))
        # In a race: where the rivals are on their track, the moves that they must miss, and the party's tries at that.
        self.their_row, self.held, self.hindrances = np.zeros((3, games), np.intp)
        self.has_played = np.zeros((len(course.showdown.tricks) if course.showdown else 0, games), bool)
        # `ended_in` is 0 until the game is over. `caught` is a win when the party gives chase, and a loss otherwise.
        self.close_calls, self.ended_in = np.zeros((2, games), np.intp)
        self.caught, self.by_lead = np.zeros((2, games), bool)

    def needed(self, games: Ints, place: Ints) -> Ints:
        """The points that these cards need. A showdown's never fall below 1."""
        eased = self.course.is_showdown[place] * self.eased[games]
        return np.asarray(np.maximum(1, self.course.points[place] - eased))

    def lacking(self, games: Ints) -> Ints:
        return np.asarray(self.needed(games, self.place[games]) - self.points[games])

    def running(self) -> Ints:
        return np.flatnonzero(self.ended_in == 0)

    def repeated(self, times: int) -> Party:
        """A copy, with each game this many times."""
        party = copy(self)
        vars(party).update(
            {key: each.repeat(times, -1) for key, each in vars(self).items() if isinstance(each, np.ndarray)}
        )
        return party

    def without(self, who: int, course: Course) -> Party:
        """A copy, on a course that lacks this character."""
        party = copy(self)
        vars(party).update({key: np.delete(getattr(self, key), who, 0) for key in _BY_CHARACTER})
        party.course = course
        return party

    # What is allowed. Each is by game and character.

    def waiting(self, games: Ints) -> Flags:
        """Who has yet to take a turn this round. They may go in any order."""
        return np.asarray(~self.has_acted[:, games] & (self.ended_in[games] == 0)).T

    def may_help(self, games: Ints) -> Flags:
        """Who may Help. With a showdown, the helping approaches take its place."""
        has_help = bool(self.rules.help and not self.course.showdown)
        return np.asarray(self.waiting(games) & (~self.has_helped[games] & has_help)[:, None])

    def may_stop(self, games: Ints) -> Flags:
        """Who may give their turn to the card's temptation."""
        place = self.place[games]
        return np.asarray(self.waiting(games) & (self.course.tempts[place] & ~self.has_stopped[place, games])[:, None])

    def may_attack(self, games: Ints) -> Flags:
        """Who may attack the foe, or cast on it. Short of the showdown, one may attack or block in a round."""
        has_foe = bool(self.course.showdown) and self.course.scene.against in ("quarry", "pursuers")
        is_time = ~self.has_harried[games] | self.course.is_showdown[self.place[games]]
        return np.asarray(self.waiting(games) & (is_time & has_foe)[:, None])

    def may_block(self, games: Ints) -> Flags:
        is_followed = bool(self.course.showdown) and self.course.scene.against in ("pursuers", "threat")
        is_time = ~self.has_harried[games] & ~self.course.is_showdown[self.place[games]] & is_followed
        return np.asarray(self.waiting(games) & is_time[:, None])

    def may_cast(self, games: Ints) -> Flags:
        """Who may spend a spell. Where the game gives nobody a number of them, the players keep their own count."""
        has_one = (self.spells[:, games] > 0) | (not self.rules.spell.each)
        return np.asarray(self.waiting(games) & (has_one & (self._cast_at[games] != self.place[games])).T)

    def may_dash(self, games: Ints) -> Flags:
        is_time = self.has_acted[:, games].all(axis=0) & ~self.has_dashed[games] & (self.ended_in[games] == 0)
        return np.asarray(~self.is_winded[:, games] & is_time & bool(self.rules.dash)).T

    def may_spur(self, games: Ints) -> Flags:
        spurs = self.course.riding.spurs if self.course.riding else 0
        return np.asarray(self.waiting(games) & (self.spurred[:, games] < spurs).T)

    def may_take(self, games: Ints) -> Flags:
        """Which approaches are open, by game and approach. One character a round may have the reins."""
        return np.asarray(~(self.course.drives[self.place[games]] & self.has_driven[games, None]))

    def is_flagging(self, games: Ints, who: Ints) -> Flags:
        """Whether this rider's horse is blown, or the wagon or ship limps."""
        if not (riding := self.course.riding):
            return np.zeros(len(games), bool)
        is_blown = (self.spurred[who, games] >= riding.spurs) & bool(riding.spurs)
        return np.asarray(is_blown | (self.wear[games] >= riding.boxes) & bool(riding.boxes))

    def terms(
        self, games: Ints, who: Ints, approach: Ints, is_helped: Flags | bool, harder_by: int = 0
    ) -> tuple[Ints, Ints, Ints]:
        """The bonus, the DC, and 1 for advantage or -1 for disadvantage, which cancel out however many there are."""
        course, place, hindrance = self.course, self.place[games], self.rules.hindered
        is_hindered = self.is_hindered[who, games]
        bonus = course.bonus[who, place, approach] - is_hindered * hindrance.penalty + self.boost[games]
        if course.riding:
            # Repairs are spared, or one run of bad luck would feed on itself.
            bonus -= (self.is_flagging(games, who) & ~course.mends[place, approach]) * course.riding.penalty
        dc = course.dc[place, approach] + (self.round > course.worsens_after[place]) * course.worsens_by[place]
        favour = (course.has_advantage[who, place, approach] | is_helped).astype(np.intp)
        against = course.has_disadvantage[who, place, approach] | (is_hindered & hindrance.disadvantage)
        return bonus, bonus + face_needed(course.game, bonus, dc + self.obstructed[games] + harder_by), favour - against

    # Turns

    def roll(
        self,
        games: Ints,
        who: Ints,
        approach: Ints,
        to: Ints,
        helper: Ints,
        dice: TurnDice,
        extra: int = 0,
        spurs: bool = False,
    ) -> Deed:
        """Rolls an approach, which is a Dash once everyone has acted. The party goes `to` there if it clears the card.

        `helper` may be NOBODY, and `extra` is whatever the GM adds.
        """
        place, is_dash, is_helped = self.place[games], self.has_acted[who, games].any(), helper != NOBODY
        self.has_acted[who, games] = self.has_acted[helper[is_helped], games[is_helped]] = True
        self.has_helped[games[is_helped]] = True
        result = self.attempt(games, who, approach, is_helped, dice, extra)
        has_passed = result.degree >= SUCCESS
        repels = self.is_boarded[games] & self.course.repels[place, approach] & has_passed
        if riding := self.course.riding:
            result = replace(result, points=result.points + spurs * riding.spur_points * has_passed)
            self.spurred[who, games] += spurs
            self.damage_ride(games, -riding.mends * (self.course.mends[place, approach] & has_passed))
            self.is_boarded[games] &= ~repels
        self.boost[games] = self.course.helps_by[place, approach] * has_passed
        risks_way = self.course.risks_way[place, approach]
        self.is_way_shut[games] |= risks_way & ~has_passed
        self.earn(
            games, result.points, np.where(risks_way & self.is_way_shut[games], self.course.leads_to[place, 0], to)
        )
        if is_dash and (dash := self.rules.dash):
            self.has_dashed[games] = True
            self.is_winded[who, games] = dice.extra_d20 + self.course.saves(dash.save)[who] < dash.dc
        action = "dash" if is_dash else "spur" if spurs else "check"
        return Deed(action, games, place, who, approach, helper, result, dice, has_repelled=repels)

    def block(self, games: Ints, who: Ints, approach: Ints, dice: TurnDice, extra: int = 0) -> Deed:
        """Rolls an approach for no points. After a success, nothing reaches the party as this round ends."""
        self.has_acted[who, games] = self.has_harried[games] = True
        result = self.attempt(games, who, approach, np.zeros(len(games), bool), dice, extra)
        self.is_blocked[games], self.boost[games] = result.degree >= SUCCESS, 0
        result = replace(result, points=np.zeros_like(games))
        return Deed("block", games, self.place[games], who, approach, np.full(len(games), NOBODY), result, dice)

    def attempt(
        self, games: Ints, who: Ints, approach: Ints, is_helped: Flags, dice: TurnDice, extra: int, harder_by: int = 0
    ) -> Result:
        """Rolls the dice and suffers any hazard. The points have yet to be earned."""
        bonus, dc, favour = self.terms(games, who, approach, is_helped, harder_by)
        bonus, self.is_hindered[who, games] = bonus + extra, False
        low, high = np.minimum(dice.d20, dice.second_d20), np.maximum(dice.d20, dice.second_d20)
        d20 = np.where(favour > 0, high, np.where(favour < 0, low, dice.d20))
        reached = degree(self.course.game, d20, bonus, dc)
        points, failed = self.course.earns[self.place[games], approach, reached], reached < SUCCESS
        if self.rules.help:
            points += (is_helped & (favour > 0) & (low + bonus >= dc)) * self.rules.help.both_dice
        if self.course.scene.ride:
            self.has_driven[games] |= self.course.drives[self.place[games], approach]
            self.damage_ride(games, failed.astype(np.intp))
        if self.course.scene.threat:
            self.failed_last[:, games[failed]] = np.arange(len(self.failed_last))[:, None] == who[failed]
        damage = self._hazards(games, who, failed & self.course.has_hazard[self.place[games]], dice)
        return Result(d20, d20 + bonus, dc, reached, points, damage)

    def cast_spell(self, games: Ints, who: Ints, is_perfect: bool = False) -> Deed:
        """Spends a spell for points with no roll. If that clears the card, the party follows its first arrow."""
        place = self.place[games]
        self.spells[who, games] -= 1
        self.has_acted[who, games] = True
        if self.rules.spell.once_a_card or self.course.showdown:
            self._cast_at[games] = place
        points = (is_perfect and self.rules.spell.perfect) or self.rules.spell.points
        self.earn(games, points, self.course.leads_to[place, 0])
        return Deed("spell", games, place, who, points=points)

    def stop(self, games: Ints, who: Ints) -> Deed:
        self.has_acted[who, games] = self.has_stopped[self.place[games], games] = True
        return Deed("temptation", games, self.place[games], who)

    def attack(self, games: Ints, who: Ints, is_spell: bool, points: int) -> Deed:
        """A weapon or a spell against the foe, by the game's own rules. Its points come off the showdown for good."""
        place = self.place[games]
        self.has_acted[who, games] = self.has_harried[games] = True
        self.eased[games] += points
        is_won = self.course.is_showdown[place] & (self.points[games] + self.eased[games] >= self.course.points[place])
        self.go(games[is_won & bool(points)], self.course.out)
        return Deed("spell-on-foe" if is_spell else "attack", games, place, who, points=points)

    def pass_turn(self, games: Ints, who: Ints) -> Deed:
        place = self.place[games]
        self.has_acted[who, games] = True
        self.earn(games, self.rules.passing, self.course.leads_to[place, 0])
        return Deed("pass", games, place, who, points=self.rules.passing)

    def earn(self, games: Ints, points: Ints | int, to: Ints) -> None:
        """Adds points, and goes on where that clears the card. They never go below 0, and spare ones are lost."""
        self.points[games] = np.maximum(0, self.points[games] + points)
        has_cleared = self.lacking(games) <= 0
        self.go(games[has_cleared], to[has_cleared])

    def damage_ride(self, games: Ints, boxes: Ints | int) -> None:
        """Ticks a wagon's or a ship's boxes, or erases them, as far as there are any."""
        self.wear[games] = np.clip(self.wear[games] + boxes, 0, self.course.riding.boxes if self.course.riding else 0)

    def find_way_round(self) -> Deed:
        """As a round ends, moves on a party that has been stuck for too long. A showdown leaves no time for that."""
        self.rounds_here += (self.place == self._began_at) & (self.ended_in == 0) & (not self.course.showdown)
        stuck = np.flatnonzero(self.rounds_here >= TEAM_RULES["stuck_rounds"])
        way_round = Deed("way-round", stuck, self.place[stuck])
        self.go(stuck, self.course.leads_to[self.place[stuck], 0])
        return way_round

    def begin_round(self) -> None:
        self.round, self._began_at = self.round + 1, self.place.copy()
        for each in (
            self.has_acted,
            self.has_helped,
            self.has_dashed,
            self.has_harried,
            self.had_trick,
            self.has_driven,
        ):
            each[:] = False
        self.is_blocked[:], self.obstructed[:] = False, 0

    def go(self, games: Ints, to: Ints | int) -> None:
        self.place[games], self.points[games], self.rounds_here[games], self.is_way_shut[games] = to, 0, 0, False

    def _hazards(self, games: Ints, who: Ints, is_struck: Flags, dice: TurnDice) -> Ints:
        damage, place = np.zeros(len(games), np.intp), self.place[games]
        for here in np.unique(place[is_struck]):
            hazard, struck = self.course.zones[here].complication, np.flatnonzero(is_struck & (place == here))
            assert hazard
            bonus = self.course.saves_against(hazard)[who[struck]]
            saved = degree(self.course.game, dice.hazard_d20[struck], bonus, hazard.save_dc)
            if hazard.kind == "trap" and self.rules.ratings:
                damage[struck] = saved < SUCCESS
            elif hazard.kind == "trap" and hazard.damage:
                share = np.take(self.rules.degrees.damage, saved)
                damage[struck] = damage_rolled(hazard.damage, dice.damage[struck]) * share
            else:
                self.is_hindered[who[struck], games[struck]] = saved < SUCCESS
        self.damage[who, games] += damage
        return damage
