"""How the simulated players judge a race, and whether to gamble on hindering the rivals."""

from __future__ import annotations

import numpy as np

from chasegen.engine.batches import Flags, Ints
from chasegen.kinds.team.players.worth import Worth
from chasegen.kinds.team.rules.course import Course
from chasegen.kinds.team.rules.degrees import SUCCESS, degree_chances
from chasegen.kinds.team.rules.party import Party
from chasegen.kinds.team.rules.race import may_hinder
from chasegen.zonemap.graph import turns_to_go
from chasegen.zonemap.scene import MAX_CHECKS

# In points: what is spare as a card is cleared, and the least that a turn is taken to earn.
_SPARE, _LEAST_RATE = 0.2, 0.1
# In turns: what a round's Dash adds, and how far a race's length varies, for the root of each turn.
_DASH, _SPREAD = 0.4, 0.8
# A try that is kept may be worth more later, so it must add this to the chance of a win.
_WORTH_A_TRY = 0.03


class Racing:
    def __init__(self, course: Course, worth: Worth) -> None:
        assert course.scene.rivals
        self.course, self.rivals = course, course.scene.rivals
        self._rate = rate = worth.usual.mean(axis=0).clip(_LEAST_RATE)
        turns = {zone.id: (zone.exits, (course.points[n] + _SPARE) / rate[n]) for n, zone in enumerate(course.zones)}
        to_go = turns_to_go(turns)
        self.turns_from = np.array([to_go[zone.id] for zone in course.zones])
        # By character and place.
        needs = (course.dc + self.rivals.harder_by - course.bonus)[..., :MAX_CHECKS]
        chances = degree_chances(course.game, needs, course.advantage[..., :MAX_CHECKS])[..., SUCCESS:].sum(axis=-1)
        self.approach, self._chance = chances.argmax(axis=-1), chances.max(axis=-1)
        self._turn = worth.usual / rate

    def turns_needed(self, party: Party, games: Ints) -> np.ndarray:
        rate = self._rate[party.place[games]]
        spells = party.spells[:, games].clip(0).sum(axis=0) * np.maximum(0, party.rules.spell.points / rate - 1)
        return np.asarray(np.maximum(1, self.turns_from[party.place[games]] - party.points[games] / rate - spells))

    def turns_spare(self, party: Party, games: Ints) -> np.ndarray:
        """How many more turns the party has than it expects to need."""
        rounds = len(self.course.track) - 1 - party.their_row[games] + party.held[games]
        turns = rounds * self._round(party, games) + self.course.last_turns - party.has_acted[:, games].sum(axis=0)
        return np.asarray(turns - self.turns_needed(party, games))

    def hinderers(self, party: Party, games: Ints) -> tuple[Flags, Ints]:
        """Whether hindering would add to the chance of a win in each game, and who would add most."""
        place, spare, move = party.place[games], self.turns_spare(party, games), self._round(party, games)
        spread = _SPREAD * np.sqrt(self.turns_needed(party, games))

        def win(more: np.ndarray | int) -> np.ndarray:
            return np.asarray((1 + np.tanh(0.85 * (spare + more) / spread)) / 2)

        chance, turn = self._chance[:, place], self._turn[:, place]
        gain = chance * win(self.rivals.holds * move - turn) + (1 - chance) * win(-move - turn) - win(0)
        gain = np.where(may_hinder(party, games).T, gain, -1)
        return gain.max(axis=0) > _WORTH_A_TRY, gain.argmax(axis=0)

    def _round(self, party: Party, games: Ints) -> np.ndarray:
        may_dash = ~party.is_winded[:, games].all(axis=0) & bool(party.rules.dash)
        return np.asarray(len(self.course.party) + _DASH * may_dash)
