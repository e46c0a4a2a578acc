"""The other side, which keeps to a schedule, and how a chase ends."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from chasegen.engine.batches import Flags, Ints, damage_rolled
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.rules.party import Party
from chasegen.kinds.team.scene import TeamScene
from chasegen.packs.map_rules import OVERTAKINGS_TO_LOSE
from chasegen.zonemap.threats import threat_rounds


@dataclass(frozen=True)
class Endings:
    """How each game ends. `caught` is a win when the party gives chase, and a loss otherwise.

    `overtaken` is by game and round. `by_lead` is an escape by getting far enough ahead, short of the end.
    """

    is_over: Flags
    caught: Flags
    rounds: Ints
    overtaken: Flags
    by_lead: Flags


@dataclass(frozen=True)
class Pursuit:
    scene: TeamScene

    @cached_property
    def length(self) -> int:
        return self.scene.length

    @property
    def lead(self) -> int:
        return self.scene.lead or 1

    @property
    def escape_lead(self) -> int | None:
        """The lead by which the party is away as a round ends, where there is one."""
        return (self.scene.escape_lead or None) if self.scene.against == "pursuers" else None

    def step_in(self, rounds: Ints) -> Ints:
        """Where it stands once it has moved in each round. Below 0 it has yet to reach the start."""
        if threat := self.scene.threat:
            arrivals = threat_rounds(np.arange(self.length), threat.enters, threat.rounds_per_zone)
            return np.asarray(np.searchsorted(arrivals, rounds, side="right") - 1)
        if self.scene.clock:
            return np.where(rounds < self.scene.clock, -1, self.length - 1)
        return rounds + self.lead if self.scene.against == "quarry" else rounds - self.lead

    def standing(self, party: Party) -> Endings:
        """How the chase stands at this moment, with the party's round under way."""
        return self.endings(np.array([*party.steps, party.course.step[party.place]]).T, is_under_way=True)

    def overtake(self, party: Party, luck: Callable[[], NDArray[np.float64]]) -> Ints | None:
        """Hurts everyone whom a threat overtook as the last round ended. Returns the damage, if it overtook any."""
        is_overtaken = self.endings(np.array(party.steps).T).overtaken[:, -1]
        if not (self.scene.threat and is_overtaken.any()):
            return None
        damage = damage_rolled(threat_damage(self.scene, party.course.game), luck()) * is_overtaken
        party.damage += damage
        return np.asarray(damage)

    def endings(self, steps: Ints, is_under_way: bool = False) -> Endings:
        """How each game ends, from the party's step in each round. In mid-round, only the party's own move counts."""
        other = self.step_in(np.arange(1, steps.shape[1] + 1))
        is_far_ahead = np.zeros(steps.shape, bool)
        if self.scene.against == "quarry":
            is_away = np.broadcast_to(other >= self.length, steps.shape)
            meets = (steps >= other) & ~is_away
        else:
            has_ended = np.arange(steps.shape[1]) < steps.shape[1] - is_under_way
            if self.escape_lead:
                is_far_ahead = (steps - other >= self.escape_lead) & (steps < self.length) & has_ended
            is_away = is_far_ahead | (steps >= self.length)
            meets = (other >= steps) & ~is_away & has_ended
        is_caught = meets.cumsum(axis=1) >= (OVERTAKINGS_TO_LOSE if self.scene.threat else 1)
        is_over = np.asarray((is_caught | is_away).any(axis=1))
        last = np.where(is_over, (is_caught | is_away).argmax(axis=1), steps.shape[1] - 1)
        in_time = np.arange(steps.shape[1]) <= last[:, None]
        at_the_end = (np.arange(len(steps)), last)
        return Endings(is_over, is_caught[at_the_end], last + 1, meets & in_time, is_far_ahead[at_the_end])


def threat_damage(scene: TeamScene, game: TeamGame) -> str:
    return (scene.threat and scene.threat.damage) or game.hazard_damage(scene.level)
