"""What fitting aims at in a chase on foot, and the warning for a locked card that falls short of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from chasegen.core.errors import Problem
from chasegen.engine.odds import Odds
from chasegen.files.built_in import built_in_data
from chasegen.games.cast import Participant
from chasegen.zonemap.scene import Zone

TARGETS = built_in_data("zonemap/difficulty.yaml")


@dataclass(frozen=True)
class CastOdds(Odds):
    """The odds of a chase on foot. The party's two are chances of each character's best check in each zone."""

    party_average: float | None
    party_lowest: float | None
    participants: Sequence[Any]


def locked_and_unfair(zone: Zone, index: int, who: Participant, percent: float) -> Problem:
    message = (
        f"Zone {zone.id}, {zone.name}, is locked, so it keeps checks at which {who.name} has {percent:.0f}% at best."
    )
    return Problem(message, "Unlock it, and refit.", ("zones", index, "locked"), True)
