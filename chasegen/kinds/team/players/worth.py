"""What each roll is worth to the simulated players, in points."""

from __future__ import annotations

from typing import Any

import numpy as np

from chasegen.engine.batches import Ints
from chasegen.kinds.team.rules.course import Course
from chasegen.kinds.team.rules.degrees import SUCCESS, degree_chances
from chasegen.kinds.team.rules.party import Party
from chasegen.zonemap.graph import turns_to_go
from chasegen.zonemap.scene import MAX_CHECKS

# Beyond these, more points lacking or earned change no choice.
_MOST_LACKING, _MOST_EARNED = 4, 2
# What +1 on the next roll tends to earn.
_POINTS_FOR_A_BONUS = 0.09
_SAVING_THE_BEST = 0.5


class Worth:
    """Tables by character and place, and by situation where that matters. Forks are weighed by the points beyond.

    With `takes_highest`, a roll is worth its chance and nothing else.
    """

    def __init__(self, course: Course, takes_highest: bool = False) -> None:
        by_id = turns_to_go({zone.id: (zone.exits, course.points[n]) for n, zone in enumerate(course.zones)})
        self.to_go = to_go = np.array([*(by_id[zone.id] for zone in course.zones), 0])
        ways = ([course.ways(place, n) for n in range(MAX_CHECKS)] for place in range(course.out))
        self.to = np.array([[min(each, key=to_go.__getitem__) for each in row] for row in ways])
        saved = to_go[self.to].max(axis=1, keepdims=True) - to_go[self.to]
        self.has_shortcut = saved.any(axis=1)

        # By boost, character, place, approach and degree.
        listed = np.s_[..., :MAX_CHECKS]
        needs, boosts = (course.dc - course.bonus)[listed], np.array([0, course.helps_by.max()])
        degrees = degree_chances(course.game, needs - boosts[:, None, None, None], course.advantage[listed])
        chance, earns = degrees[..., SUCCESS:].sum(axis=-1), course.earns[:, :MAX_CHECKS]
        self.chance = chance[0].round(6)

        def value(lacking: int, earned: int) -> Any:
            gains = earns.clip(-earned, lacking) + saved[..., None] * (earns >= lacking)
            return (degrees * gains).sum(axis=-1) + chance * course.helps_by[listed] * _POINTS_FOR_A_BONUS

        values = np.array([[value(n + 1, m) for m in range(_MOST_EARNED + 1)] for n in range(_MOST_LACKING)])
        # Each character's best in the middle of a card.
        self.usual = values[-1, -1, 0].max(axis=-1)
        if takes_highest:
            values[:] = chance
        self._approach, self._value = values.argmax(axis=-1), values.max(axis=-1)
        # Where manners make the moment matter, it goes to whoever gains most by it, and not to whoever is best.
        if course.showdown and not takes_highest:
            self._value -= self.usual * _SAVING_THE_BEST

    def of_each(self, party: Party, games: Ints) -> np.ndarray:
        """How much reason each character has to go next, by game and character."""
        lacking, earned, boost = _situation(party, games)
        return np.asarray(self._value[lacking, earned, boost, :, party.place[games]])

    def best_approach(self, party: Party, games: Ints, who: Ints) -> Ints:
        lacking, earned, boost = _situation(party, games)
        return np.asarray(self._approach[lacking, earned, boost, who, party.place[games]])


def _situation(party: Party, games: Ints) -> tuple[Ints, Ints, Ints]:
    lacking, earned = np.minimum(party.lacking(games), _MOST_LACKING), np.minimum(party.points[games], _MOST_EARNED)
    return lacking - 1, earned, np.minimum(party.boost[games], 1)
