"""Who runs in a scene, and where they begin. Typical characters stand in for a missing side."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import islice

from chasegen.games.cast import Participant
from chasegen.games.pf1.game import typical_side
from chasegen.kinds.runners.rules.moves import Move, moves_of
from chasegen.kinds.runners.scene import RunnerScene


@dataclass(frozen=True)
class Entrant:
    who: Participant
    side: str
    flees: bool
    start: int
    typical: bool
    moves: list[Move]


def entrants(scene: RunnerScene) -> list[Entrant]:
    """Everyone, the quarry first. It begins its lead beyond the first Start Zone, and pursuers have the rest."""
    first, *rest = [zone.id for zone in scene.zones if zone.start]
    found = []
    sides = ["party"] if scene.threat else sorted(("party", "foes"), key=lambda side: side != scene.fleeing)
    for side in sides:
        given, flees = getattr(scene.cast, side, ()), side == scene.fleeing
        starts = rest if rest and not flees else [first]
        for index, who in enumerate(given or typical_side(side, scene.apl, scene.speed)):
            if not given and not scene.has_foe_card:
                who = who.but(hit_points=None)
            start = who.start or starts[index % len(starts)]
            if flees:
                start = zone_after_lead(scene, start, scene.lead or 0)
            found.append(Entrant(who, side, flees, start, not given, moves_of(who, side, scene)))
    return found


def zone_after_lead(scene: RunnerScene, start: int, lead: int) -> int:
    """Where a lead ends. It follows each zone's first check, and stops in a Finish Zone."""
    return list(islice(scene.route_of_a_lead(start), lead + 1))[-1]
