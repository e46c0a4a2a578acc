"""Simulated players. They cannot see the other side, so one playing serves for any lead."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import numpy as np

from chasegen.engine.batches import Ints
from chasegen.engine.luck import SeededDice
from chasegen.kinds.team.rules.course import Course
from chasegen.kinds.team.rules.degrees import prospect
from chasegen.kinds.team.rules.party import NOBODY, Deed, Party
from chasegen.zonemap.graph import turns_to_go
from chasegen.zonemap.scene import MAX_CHECKS

# Help costs a whole turn, so it is only given by someone whose own roll is worth this much less.
_WORTH_HELPING = 0.15
_ACTED = -99.0
Watch = Callable[[Party, Deed], None]


class Players:
    """Plays a party. Whoever gains most goes next, by their best approach. Forks are weighed by the points beyond."""

    def __init__(self, course: Course, is_plain: bool = False) -> None:
        self.course, self.rules, self.is_plain = course, course.game.rules, is_plain
        needs = (course.dc - course.bonus).ravel().tolist()
        prospects = [
            prospect(course.game, *each) for each in zip(needs, course.advantage.ravel().tolist(), strict=True)
        ]
        self.chance, self.worth = np.array(prospects).T.reshape(2, *course.bonus.shape)
        by_id = turns_to_go({zone.id: (zone.exits, course.points[n]) for n, zone in enumerate(course.zones)})
        to_go = np.array([*(by_id[zone.id] for zone in course.zones), 0])
        ways = ([course.ways(place, n) for n in range(MAX_CHECKS)] for place in range(course.out))
        self.to = np.array([[min(each, key=to_go.__getitem__) for each in row] for row in ways])
        saved = to_go[self.to].max(axis=1, keepdims=True) - to_go[self.to]
        self.has_shortcut = saved.any(axis=1)
        # By whether one point would clear the obstacle, then character, place and approach.
        values = np.array([self.worth, self.chance * (1 + saved)])
        self.approach, self.value = values.argmax(axis=-1), values.max(axis=-1)

    def play(self, party: Party, label: str, most_rounds: int | None = None, watch: Watch = lambda *_: None) -> Ints:
        """Plays until the party is out. Returns all its damage so far, by game and by each round that was played."""
        luck, damage = SeededDice(self.course.scene.seed, label), list[Ints]()
        while (party.place != self.course.out).any() and len(damage) != most_rounds:
            _Round(self, party, luck, watch).play()
            damage.append(party.damage.sum(axis=0))
        return np.array(damage).T


class _Round:
    def __init__(self, players: Players, party: Party, luck: SeededDice, watch: Watch) -> None:
        self.players, self.party, self.luck, self.watch = players, party, luck, partial(watch, party)
        self.every_game = np.arange(len(party.place))

    def play(self) -> None:
        for _ in self.party.course.party:
            self._turn(np.flatnonzero(self.party.waiting(self.every_game).any(axis=1)))
        if self.party.rules.dash and not self.players.is_plain:
            self._dash()
        self.watch(self.party.end_round())

    def _values(self, games: Ints) -> np.ndarray:
        """What each character's best approach is worth, by game and character."""
        is_last_point = (self.party.lacking(games) == 1).astype(np.intp)
        return np.asarray(self.players.value[is_last_point, :, self.party.place[games]])

    def _turn(self, games: Ints) -> None:
        party, rows, tries_more = self.party, np.arange(len(games)), not self.players.is_plain
        who = np.where(party.waiting(games), self._values(games), _ACTED).argmax(axis=1)
        worth = self.players.worth.max(axis=-1)[:, party.place[games]].T
        spell, lacking = party.rules.spell.points, party.lacking(games)

        # A spell comes from whoever would roll worst, and only where none of its points are lost, and no shortcut.
        casters = np.where(party.may_cast(games) & (party.spells[:, games].T > 0), worth, np.inf)
        wastes_nothing = lacking >= spell + self.players.has_shortcut[party.place[games]]
        casts = (casters.min(axis=1) < spell) & wastes_nothing & tries_more

        helpers = np.where(party.may_help(games), worth, np.inf)
        helpers[rows, who] = np.inf
        helps = (lacking > 1) & (helpers.min(axis=1) < worth[rows, who] - _WORTH_HELPING) & tries_more
        self._roll(games[~casts], who[~casts], np.where(helps, helpers.argmin(axis=1), NOBODY)[~casts])
        if casts.any():
            self.watch(party.cast_spell(games[casts], casters.argmin(axis=1)[casts]))

    def _dash(self) -> None:
        """Dashes only where one more point would clear the obstacle."""
        may_dash = self.party.may_dash(self.every_game)
        games = np.flatnonzero((self.party.lacking(self.every_game) == 1) & may_dash.any(axis=1))
        who = np.where(may_dash[games], self._values(games), _ACTED).argmax(axis=1)
        self._roll(games, who, np.full(len(games), NOBODY))

    def _roll(self, games: Ints, who: Ints, helper: Ints) -> None:
        party, place = self.party, self.party.place[games]
        dice = self.luck.turns(len(party.place)).of_games(games)
        approach = self.players.approach[(party.lacking(games) == 1).astype(np.intp), who, place]
        self.watch(party.roll(games, who, approach, self.players.to[place, approach], helper, dice))
