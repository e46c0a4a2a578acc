"""What each station is worth to the simulated players, as the damage, the boarders and the reins now stand."""

from __future__ import annotations

import numpy as np

from chasegen.engine.batches import Ints
from chasegen.kinds.team.players.worth import SAVING_THE_BEST, Worth, situation
from chasegen.kinds.team.rules.course import Course
from chasegen.kinds.team.rules.party import Party
from chasegen.zonemap.scene import MAX_CHECKS

# In points: a repair to a ride that limps or is about to, one to any other, and being rid of boarders.
_URGENT_REPAIR, _EARLY_REPAIR, _REPELLING = 0.9, 0.15, 0.9


class CrewWorth(Worth):
    def __init__(self, course: Course, takes_highest: bool = False) -> None:
        super().__init__(course, takes_highest)
        self.course, self.weighs_jobs = course, bool(course.riding) and not takes_highest

    def of_each(self, party: Party, games: Ints) -> np.ndarray:
        best = self._by_approach(party, games).max(axis=-1)
        return np.asarray(best - self.weighs_jobs * SAVING_THE_BEST * self.usual[:, party.place[games]].T)

    def best_approach(self, party: Party, games: Ints, who: Ints) -> Ints:
        return np.asarray(self._by_approach(party, games)[np.arange(len(games)), who].argmax(axis=-1))

    def _by_approach(self, party: Party, games: Ints) -> np.ndarray:
        """By game, character and approach."""
        course, place, listed = self.course, party.place[games], np.s_[:, :MAX_CHECKS]
        lacking, earned, is_shut, boost = situation(party, games)
        values = self.values[lacking, earned, is_shut, boost, :, place]
        if course.riding and self.weighs_jobs:
            wear = party.wear[games]
            repair = np.where(wear >= course.riding.boxes - 1, _URGENT_REPAIR, _EARLY_REPAIR * (wear > 0))
            jobs = (
                course.mends[place] * repair[:, None]
                + course.repels[place] * party.is_boarded[games, None] * _REPELLING
            )
            values = values + self.chance[:, place].swapaxes(0, 1) * jobs[listed][:, None]
        return np.where(party.may_take(games)[listed][:, None], values, -np.inf)
