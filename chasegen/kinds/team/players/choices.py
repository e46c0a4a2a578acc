"""The simulated players, and the GM who plays tricks on them."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from chasegen.engine.batches import Flags, Ints
from chasegen.engine.luck import SeededDice, TurnDice
from chasegen.kinds.team.players.crewing import CrewWorth
from chasegen.kinds.team.players.racing import Racing
from chasegen.kinds.team.players.worth import Worth
from chasegen.kinds.team.rules.course import Course
from chasegen.kinds.team.rules.degrees import SUCCESS
from chasegen.kinds.team.rules.party import NOBODY, Deed, Party
from chasegen.kinds.team.rules.pursuit import close_round, may_trick, play_trick, settle
from chasegen.kinds.team.rules.race import are_in_reach, hinder
from chasegen.kinds.team.rules.schedule import TEAM_RULES
from chasegen.packs.rides import has_crew

# Help costs a whole turn, so it is only given by someone whose own roll is worth this much less.
_WORTH_HELPING = 0.15
_WORTH_A_SPUR, _ACTED = 0.7, -99.0
Watch = Callable[[Party, Deed], None]


class Players:
    """Plays a party. A plain one only rolls, and it and one that `takes_highest` always choose their highest chance."""

    def __init__(self, course: Course, is_plain: bool = False, takes_highest: bool = False) -> None:
        self.course, self.is_plain = course, is_plain
        self.worth = (CrewWorth if has_crew(course.scene.ride) else Worth)(
            course, takes_highest or (is_plain and bool(course.showdown))
        )
        self.racing = Racing(course, self.worth, _rehearse) if course.scene.rivals else None

    def play(self, party: Party, label: str, watch: Watch = lambda *_: None) -> Party:
        """Plays every game to its end."""
        luck = SeededDice(self.course.scene.seed, label)
        while len(party.running()):
            _Round(self, party, luck, watch).play()
        return party


def _rehearse(party: Party, watch: Watch) -> None:
    Players(party.course).play(party, "rehearsal", watch)


class _Round:
    def __init__(self, players: Players, party: Party, luck: SeededDice, watch: Watch) -> None:
        self.worth, self.racing, self.tries_more = players.worth, players.racing, not players.is_plain
        self.party, self.course, self.luck, self.watch = party, party.course, luck, watch

    def play(self) -> None:
        party = self.party
        for turn in range(len(self.course.party)):
            if self.racing or not turn:
                self._tricks()
            games = party.running()
            self._turn(games[party.waiting(games).any(axis=1)])
        if party.rules.dash and self.tries_more:
            self._dash(party.running())
        for deed in close_round(party):
            self.watch(party, deed)

    def _did(self, deed: Deed) -> None:
        self.watch(self.party, deed)
        for event in settle(self.party, deed.games):
            self.watch(self.party, event)

    def _dice(self, games: Ints) -> TurnDice:
        return self.luck.turns(len(self.party.place)).of_games(games)

    def _tricks(self) -> None:
        """Plays each trick when the foe's card advises, or as soon as rivals may. A strike is at whoever rolls best."""
        party = self.party
        for number, trick in enumerate(self.course.showdown.tricks if self.course.showdown else ()):
            games, due = party.running(), TEAM_RULES["trick_rounds"][trick.effect]
            in_showdown = self.course.is_showdown[party.place[games]]
            is_time = party.round >= due if due else in_showdown & (party.points[games] >= trick.amount)
            if len(games := games[may_trick(party, games, number) & (is_time | bool(self.racing))]):
                target = np.where(party.waiting(games), self._usual(games), _ACTED).argmax(axis=1)
                self.watch(party, play_trick(party, games, number, target, self._dice(games)))

    def _usual(self, games: Ints) -> np.ndarray:
        return np.asarray(self.worth.usual[:, self.party.place[games]].T)

    def _weakest(self, games: Ints, may: Flags) -> tuple[Ints, np.ndarray]:
        """Of those who may, the one whose roll is worth least, and what it is worth: infinity, if nobody may."""
        worth = np.where(may & self.tries_more, self._usual(games), np.inf)
        return worth.argmin(axis=1), worth.min(axis=1)

    def _turn(self, games: Ints) -> None:
        if self.racing and self.tries_more:
            games = self._hinders(games, self.racing)
        if self.course.showdown and self.tries_more:
            games = self._blocks(self._stops(games))
        party, rows = self.party, np.arange(len(games))
        who = np.where(party.waiting(games), self.worth.of_each(party, games), _ACTED).argmax(axis=1)
        spell, lacking = party.rules.spell.points, party.lacking(games)

        # A spell comes from whoever would roll worst, and only where none of its points are lost, and no shortcut.
        caster, given_up = self._weakest(games, party.may_cast(games) & (party.spells[:, games].T > 0))
        casts = (given_up < spell) & (lacking >= spell + self.worth.has_shortcut[party.place[games]])
        if self.course.showdown and spell <= party.rules.degrees.points[SUCCESS]:
            # A bold roll risks nothing on an empty card, so a spell that earns so little is kept to clear one.
            casts &= lacking == spell
        helper, given_up = self._weakest(games, party.may_help(games) & (np.arange(len(party.spells)) != who[:, None]))
        helps = (lacking > 1) & (given_up < self._usual(games)[rows, who] - _WORTH_HELPING)
        self._roll(games[~casts], who[~casts], np.where(helps, helper, NOBODY)[~casts])
        if casts.any():
            self._did(party.cast_spell(games[casts], caster[casts]))

    def _stops(self, games: Ints) -> Ints:
        """The weakest roller stops for a temptation while the party keeps an even pace. Returns the other games."""
        party = self.party
        if not self.course.tempts[party.place[games]].any():
            return games
        who, given_up = self._weakest(games, party.may_stop(games))
        stops = np.isfinite(given_up) & self._has_time(games)
        self._did(party.stop(games[stops], who[stops]))
        return np.asarray(games[~stops])

    def _has_time(self, games: Ints) -> Flags:
        party, to_go = self.party, self.worth.to_go
        if self.racing:
            return self.racing.turns_spare(party, games) >= 1
        time_used = (party.round - party.waiting(games).mean(axis=1)) / (self.course.schedule.last_round or 1)
        left = to_go[party.place[games]] - party.points[games] - party.eased[games]
        return np.asarray(1 - left / to_go[self.course.start] >= time_used)

    def _hinders(self, games: Ints, racing: Racing) -> Ints:
        """Someone hinders the rivals, where that is the better bet. Returns the other games."""
        party, near = self.party, games[are_in_reach(self.party, games)]
        hinders, who = racing.hinderers(party, near)
        who, hindering = who[hinders], near[hinders]
        if len(hindering):
            approach = self.worth.surest_approach(party, hindering, who)
            self._did(hinder(party, hindering, who, approach, self._dice(hindering)))
        return np.setdiff1d(games, hindering, assume_unique=True)

    def _blocks(self, games: Ints) -> Ints:
        """The last to act blocks the way, against a catch that one point would not stop. Returns the other games."""
        party, course = self.party, self.course
        assert course.showdown
        behind = course.schedule.step_during(party.round + 1) - course.step[party.place[games]]
        may = party.may_block(games)
        is_last_hope = (may.sum(axis=1) == 1) & (party.close_calls[games] == len(course.showdown.close_calls))
        blocks = is_last_hope & (behind >= (party.lacking(games) == 1))
        if blocks.any():
            who, blocking = may.argmax(axis=1)[blocks], games[blocks]
            approach = self.worth.surest_approach(party, blocking, who)
            self._did(party.block(blocking, who, approach, self._dice(blocking)))
        return np.asarray(games[~blocks])

    def _dash(self, games: Ints) -> None:
        """Dashes where one more point would clear the obstacle, and whenever it can in a showdown."""
        party = self.party
        is_worth_it = (party.lacking(games) == 1) | self.course.is_showdown[party.place[games]]
        games = games[is_worth_it & party.may_dash(games).any(axis=1)]
        who = np.where(party.may_dash(games), self.worth.of_each(party, games), _ACTED).argmax(axis=1)
        self._roll(games, who, np.full(len(games), NOBODY))

    def _roll(self, games: Ints, who: Ints, helper: Ints) -> None:
        approach = self.worth.best_approach(self.party, games, who)
        to = self.worth.to[self.party.place[games], approach]
        dice, spurs = self._dice(games), self._spurs(games, who, approach)
        for is_spurred in (False, True)[: 1 + bool(spurs.any())]:
            now = np.flatnonzero(spurs == is_spurred)
            terms = games[now], who[now], approach[now], to[now], helper[now], dice.of_games(now)
            self._did(self.party.roll(*terms, spurs=is_spurred))

    def _spurs(self, games: Ints, who: Ints, approach: Ints) -> Flags:
        """Spurs on a likely roll whose extra point would count. A horse's last spur is kept for the last card."""
        party, riding = self.party, self.course.riding
        if not (riding and riding.spurs and self.tries_more):
            return np.zeros(len(games), bool)
        place, may = party.place[games], party.may_spur(games)[np.arange(len(games)), who]
        would_count = party.lacking(games) > self.course.earns[place, approach, SUCCESS]
        is_likely = self.worth.chance[who, place, approach] >= _WORTH_A_SPUR
        is_spare = party.spurred[who, games] < riding.spurs - 1
        return np.asarray(may & would_count & ((is_likely & is_spare) | self.course.is_showdown[place]))
