"""Simulated players. They cannot see the other side, so one playing serves for any lead."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import NamedTuple

import numpy as np

from chasegen.games.team.degrees import prospect
from chasegen.model.route import turns_to_go
from chasegen.play.batches import Ints
from chasegen.play.luck import SeededDice
from chasegen.play.team.course import Course
from chasegen.play.team.turns import Party, Result, TurnDice

# Help costs a whole turn, so it is only given by someone whose own roll is worth this much less.
_WORTH_HELPING = 0.15
_NOBODY, _ACTED = -1, -99.0
_DICE_IN_A_TURN = len(fields(TurnDice))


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


class RoundSoFar(NamedTuple):
    has_acted: frozenset[int] = frozenset()
    has_helped: bool = False
    has_dashed: bool = False


class Players:
    """Whoever has the most to gain goes next, by their best approach, and forks are weighed by the points beyond."""

    def __init__(self, course: Course, is_plain: bool = False) -> None:
        self.course, self.rules, self.is_plain = course, course.game.rules, is_plain
        needs = (course.dc - course.bonus).ravel().tolist()
        prospects = [
            prospect(course.game, *each) for each in zip(needs, course.advantage.ravel().tolist(), strict=True)
        ]
        self.chance, self.worth = np.array(prospects).T.reshape(2, *course.bonus.shape)
        by_id = turns_to_go({zone.id: (zone.exits, course.points[n]) for n, zone in enumerate(course.zones)})
        to_go = np.array([*(by_id[zone.id] for zone in course.zones), 0])
        self.to = np.array(
            [
                [min([to, *map(course.place_of.__getitem__, zone.side_routes)], key=to_go.__getitem__) for to in exits]
                for zone, exits in zip(course.zones, course.leads_to, strict=True)
            ]
        )
        saved = to_go[self.to].max(axis=1, keepdims=True) - to_go[self.to]
        self.has_shortcut = saved.any(axis=1)
        # By whether one point would clear the obstacle, then character, place and approach.
        values = np.array([self.worth, self.chance * (1 + saved)])
        self.approach, self.value = values.argmax(axis=-1), values.max(axis=-1)

    def play(
        self, games: int, label: str, most_rounds: int | None = None, watch: Callable[[Party, Deed], None] | None = None
    ) -> tuple[Ints, Ints]:
        """The party's step, and the damage to each character so far, as each round ends. Both are by game and round."""
        return self.play_on(Party(self.course, games), RoundSoFar(), label, most_rounds, watch)

    def play_on(
        self,
        party: Party,
        so_far: RoundSoFar,
        label: str,
        most_rounds: int | None = None,
        watch: Callable[[Party, Deed], None] | None = None,
    ) -> tuple[Ints, Ints]:
        steps, damage = list[Ints](), list[Ints]()
        luck = SeededDice(self.course.scene.seed, label)
        while (party.place != self.course.out).any() and len(steps) != most_rounds:
            _Round(self, party, RoundSoFar() if steps else so_far, luck, watch).play()
            steps.append(self.course.step[party.place])
            damage.append(party.damage.sum(axis=0))
        return np.array(steps).T, np.array(damage).T


class _Round:
    def __init__(
        self,
        players: Players,
        party: Party,
        so_far: RoundSoFar,
        luck: SeededDice,
        watch: Callable[[Party, Deed], None] | None,
    ) -> None:
        self.players, self.party, self.luck, self.course = players, party, luck, players.course
        self.watch = watch or (lambda *_: None)
        self.has_acted = np.zeros(party.damage.shape, np.bool_)
        self.may_help = np.full(len(party.place), "help" in party.rules and not (players.is_plain or so_far.has_helped))
        self.may_dash = "dash" in party.rules and not (players.is_plain or so_far.has_dashed)
        self.has_acted[list(so_far.has_acted)] = True

    def play(self) -> None:
        for _ in self.course.party:
            self._turn(np.flatnonzero((self.party.place != self.course.out) & ~self.has_acted.all(axis=0)))
        if self.may_dash:
            self._dash()
        place = self.party.place.copy()
        stuck = self.party.end_round()
        self.watch(self.party, Deed("way-round", stuck, place[stuck]))

    def _values(self, games: Ints) -> np.ndarray:
        """By game and character."""
        return np.asarray(
            self.players.value[(self.party.lacking(games) == 1).astype(np.intp), :, self.party.place[games]]
        )

    def _turn(self, games: Ints) -> None:
        party, rows, waiting = self.party, np.arange(len(games)), ~self.has_acted[:, games].T
        who = np.where(waiting, self._values(games), _ACTED).argmax(axis=1)
        worth = self.players.worth.max(axis=-1)[:, party.place[games]].T
        spell, lacking = party.rules["spell"]["points"], party.lacking(games)
        # A spell comes from whoever would roll worst, and only where none of its points are lost, and no shortcut.
        casters = np.where(waiting & party.may_cast(games), worth, np.inf)
        casts = (
            (casters.min(axis=1) < spell)
            & (lacking >= spell + self.players.has_shortcut[party.place[games]])
            & (not self.players.is_plain)
        )
        who = np.where(casts, casters.argmin(axis=1), who)
        self.has_acted[who, games], waiting[rows, who] = True, False
        others = np.where(waiting, worth, np.inf)
        helps = self.may_help[games] & ~casts & (lacking > 1) & (others.min(axis=1) < worth[rows, who] - _WORTH_HELPING)
        helper = np.where(helps, others.argmin(axis=1), _NOBODY)
        self.has_acted[helper[helps], games[helps]], self.may_help[games[helps]] = True, False
        self._check("check", games[~casts], who[~casts], helper[~casts])
        if casts.any():
            place = party.place[games[casts]]
            party.cast_spell(games[casts], who[casts])
            self.watch(party, Deed("spell", games[casts], place, who[casts]))

    def _dash(self) -> None:
        """Only where one more point would clear the obstacle."""
        party = self.party
        games = np.flatnonzero((party.lacking(np.arange(len(party.place))) == 1) & ~party.is_winded.all(axis=0))
        who = np.where(party.is_winded[:, games].T, _ACTED, self._values(games)).argmax(axis=1)
        self._check("dash", games, who, np.full(len(games), _NOBODY))

    def _check(self, action: str, games: Ints, who: Ints, helper: Ints) -> None:
        party, place = self.party, self.party.place[games]
        luck = self.luck.fractions(_DICE_IN_A_TURN * len(party.place)).reshape(_DICE_IN_A_TURN, -1)
        dice = TurnDice.from_luck(luck[:, games])
        approach = self.players.approach[(party.lacking(games) == 1).astype(np.intp), who, place]
        result = party.attempt(games, who, approach, self.players.to[place, approach], dice, helper != _NOBODY)
        if action == "dash":
            party.pay_for_dash(games, who, dice)
        self.watch(party, Deed(action, games, place, who, approach, helper, result))
