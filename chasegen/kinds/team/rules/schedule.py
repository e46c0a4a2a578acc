"""Where the other side is in each round, and when the party's time is up. It rolls nothing."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import count

import numpy as np

from chasegen.files.built_in import built_in_data
from chasegen.games.team.tables import from_level
from chasegen.kinds.team.scene import TeamScene
from chasegen.zonemap.staging import foe_of
from chasegen.zonemap.threats import threat_rounds

TEAM_RULES = built_in_data("team/rules.yaml")


@dataclass(frozen=True)
class Schedule:
    scene: TeamScene

    @cached_property
    def length(self) -> int:
        return self.scene.length

    @property
    def is_chasing(self) -> bool:
        """Whether the party gives chase."""
        return self.scene.against == "quarry"

    @property
    def catch_is_a_win(self) -> bool:
        return self.scene.against in ("quarry", "rivals")

    @property
    def lead(self) -> int:
        return self.scene.lead or 1

    @property
    def escape_lead(self) -> int | None:
        """The lead by which the party is away as a round ends, where there is one."""
        return (self.scene.escape_lead or None) if self.scene.against == "pursuers" else None

    @cached_property
    def pace(self) -> float:
        """The steps that a foe gains in a round. Its speed counts only on foot, in a chase with a showdown."""
        foe = None if self.scene.ride else foe_of(self.scene)
        return from_level(TEAM_RULES["paces"], foe.speed) if foe and foe.speed and self.scene.showdown else 1

    @property
    def furthest(self) -> int:
        """Where it stays for a showdown: a quarry on the last step, and any other one step short."""
        return self.length - 1 - (not self.is_chasing)

    def step_during(self, number: int) -> int:
        """Its step while the party takes this round's turns. Below 0 it has yet to reach the start."""
        moves, scene = number - (not self.is_chasing), self.scene
        if scene.clock:
            return -1
        if scene.threat:
            arrivals = threat_rounds(np.arange(self.length), scene.threat.enters, scene.threat.rounds_per_zone)
            step = int(np.searchsorted(arrivals, moves, side="right")) - 1
        else:
            step = int(moves * self.pace + 0.5) + (self.lead if self.is_chasing else -self.lead)
        return min(step, self.furthest) if scene.showdown else step

    @cached_property
    def last_round(self) -> int | None:
        """The round at whose end a party that is not out has lost, where a showdown or a clock sets one."""
        if self.scene.clock or self.scene.rivals or not self.scene.showdown:
            return self.scene.clock
        return next(n for n in count(1) if self.step_during(n) >= self.furthest) + self.scene.showdown.rounds - 1
