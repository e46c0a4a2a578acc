"""What each roll is worth to the simulated players, in points."""

from __future__ import annotations

from typing import Any

import numpy as np

from chasegen.core.dice import D20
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
SAVING_THE_BEST = 0.5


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

        helps = chance * course.helps_by[listed]
        at_stake = course.risks_way[listed] * saved

        def value(lacking: int, earned: int, is_shut: bool) -> Any:
            gains = earns.clip(-earned, lacking) + (saved - is_shut * at_stake)[..., None] * (earns >= lacking)
            # Trying it too soon puts the way at risk, for nothing.
            too_soon = (1 - chance) * at_stake * chance * (earns[..., SUCCESS] < lacking) * (not is_shut)
            # With ratings, a bonus on the roll for a card's last point can only make that one point likelier.
            for_a_bonus = 1 / D20 if course.game.ratings and lacking == 2 else _POINTS_FOR_A_BONUS
            return (degrees * gains).sum(axis=-1) + helps * for_a_bonus - too_soon

        shape = (_MOST_LACKING, _MOST_EARNED + 1, 2)
        values = np.array([value(n + 1, m, bool(is_shut)) for n, m, is_shut in np.ndindex(shape)])
        values = values.reshape(*shape, *chance.shape)
        in_mid_card = values[-1, -1, 1, 0].copy()
        if takes_highest:
            values[:] = chance
        # What each character's choice earns in the middle of a card.
        self.usual = np.take_along_axis(in_mid_card, values[-1, -1, 1, 0].argmax(axis=-1)[..., None], -1)[..., 0]
        self.values = values
        self._approach, self._value = values.argmax(axis=-1), values.max(axis=-1)
        # Where manners make the moment matter, it goes to whoever gains most by it, and not to whoever is best.
        if course.showdown and not takes_highest:
            self._value -= self.usual * SAVING_THE_BEST

    def of_each(self, party: Party, games: Ints) -> np.ndarray:
        """How much reason each character has to go next, by game and character."""
        lacking, earned, is_shut, boost = situation(party, games)
        return np.asarray(self._value[lacking, earned, is_shut, boost, :, party.place[games]])

    def best_approach(self, party: Party, games: Ints, who: Ints) -> Ints:
        lacking, earned, is_shut, boost = situation(party, games)
        return np.asarray(self._approach[lacking, earned, is_shut, boost, who, party.place[games]])

    def surest_approach(self, party: Party, games: Ints, who: Ints) -> Ints:
        """For a roll that earns no points."""
        chances = self.chance[who, party.place[games]]
        return np.asarray(np.where(party.may_take(games)[:, :MAX_CHECKS], chances, -1).argmax(axis=1))


def situation(party: Party, games: Ints) -> tuple[Ints, ...]:
    lacking, earned = np.minimum(party.lacking(games), _MOST_LACKING), np.minimum(party.points[games], _MOST_EARNED)
    return lacking - 1, earned, party.is_way_shut[games].astype(np.intp), np.minimum(party.boost[games], 1)
