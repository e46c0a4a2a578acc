"""How the simulated players judge a race, and whether to gamble on hindering the rivals."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from chasegen.engine.batches import Flags, Ints
from chasegen.kinds.team.players.worth import Worth
from chasegen.kinds.team.rules.course import Course
from chasegen.kinds.team.rules.degrees import SUCCESS, degree_chances
from chasegen.kinds.team.rules.party import Deed, Party
from chasegen.kinds.team.rules.race import may_hinder
from chasegen.zonemap.scene import MAX_CHECKS, MAX_CLOCK

_REHEARSALS, _LEAST_RATE = 300, 0.1
# In turns: how far a race's length varies, for the root of each turn. A rehearsal stops after so many for each point.
_SPREAD, _MOST_FOR_A_POINT = 0.9, 6
# What a try must add to the chance of a win, and more for each round that it could still be kept for.
_WORTH_A_TRY, _WORTH_WAITING = 0.02, 0.03
# Plays a party's games out, and shows each deed to a watcher.
Rehearser = Callable[[Party, Callable[[Party, Deed], None]], object]


def turns_from(course: Course, worth: Worth, rehearse: Rehearser) -> np.ndarray:
    """The turns that the party tends to need from each place, found by running the cards with no rivals."""
    scene, characters = course.scene, len(course.party)
    rounds = min(MAX_CLOCK, _MOST_FOR_A_POINT * int(worth.to_go.max()) // characters + 2)
    zones = tuple(zone.but(temptation=None) for zone in scene.zones)
    alone = scene.but(rivals=None, clock=rounds, zones=zones, showdown=scene.showdown and scene.showdown.but(tricks=()))
    party = Party(Course(alone, course.game), _REHEARSALS)
    arrived = np.full((course.out + 1, len(party.place)), np.inf)
    arrived[course.start] = 0

    def note(party: Party, deed: Deed) -> None:
        at = party.place[deed.games], deed.games
        arrived[at] = np.minimum(
            arrived[at], (party.round - 1) * characters + party.has_acted[:, deed.games].sum(axis=0)
        )

    rehearse(party, note)
    left = np.ma.masked_invalid(np.minimum(arrived[-1], rounds * characters) - arrived[:-1]).mean(axis=1)
    # A card that nobody came to is judged by its points.
    return np.asarray(left.filled(worth.to_go[:-1] * left[course.start] / worth.to_go[course.start]))


class Racing:
    def __init__(self, course: Course, worth: Worth, rehearse: Rehearser) -> None:
        assert course.scene.rivals
        self.course, self.rivals, self.turns_from = course, course.scene.rivals, turns_from(course, worth, rehearse)
        self._rate = rate = worth.usual.mean(axis=0).clip(_LEAST_RATE)
        self._rows_in_reach = sum(row.step < course.length - 1 for row in course.track[:-1])
        # By character and place.
        needs = (course.dc + self.rivals.harder_by - course.bonus)[..., :MAX_CHECKS]
        chances = degree_chances(course.game, needs, course.advantage[..., :MAX_CHECKS])[..., SUCCESS:].sum(axis=-1)
        self._chance = chances.max(axis=-1)
        self._turn = worth.usual / rate

    def turns_needed(self, party: Party, games: Ints) -> np.ndarray:
        place = party.place[games]
        return np.asarray(np.maximum(1, self.turns_from[place] - party.points[games] / self._rate[place]))

    def turns_spare(self, party: Party, games: Ints) -> np.ndarray:
        """How many more turns the party has than it expects to need."""
        rounds = len(self.course.track) - 1 - party.their_row[games] + party.held[games]
        turns = rounds * len(self.course.party) + self.course.last_turns - party.has_acted[:, games].sum(axis=0)
        return np.asarray(turns - self.turns_needed(party, games))

    def hinderers(self, party: Party, games: Ints) -> tuple[Flags, Ints]:
        """Whether hindering would add to the chance of a win in each game, and who would add most."""
        place, spare, move = party.place[games], self.turns_spare(party, games), len(self.course.party)
        spread = _SPREAD * np.sqrt(self.turns_needed(party, games))

        def win(more: np.ndarray | int) -> np.ndarray:
            return np.asarray((1 + np.tanh(0.85 * (spare + more) / spread)) / 2)

        chance, turn = self._chance[:, place], self._turn[:, place]
        gain = chance * win(self.rivals.holds * move - turn) + (1 - chance) * win(-move - turn) - win(0)
        gain = np.where(may_hinder(party, games).T, gain, -1)
        could_wait = self._rows_in_reach - 1 - party.their_row[games] + party.held[games]
        return gain.max(axis=0) > _WORTH_A_TRY + _WORTH_WAITING * could_wait, gain.argmax(axis=0)
