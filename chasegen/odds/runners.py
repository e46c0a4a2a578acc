"""Who runs in a scene: its cast, with typical characters standing in for a missing side."""

from __future__ import annotations

from dataclasses import dataclass

from chasegen.model.cast import Participant
from chasegen.model.game import Game
from chasegen.model.zones import Check, Zone, ZoneScene


@dataclass(frozen=True)
class Runner:
    who: Participant
    side: str
    flees: bool
    start: int
    typical: bool


def runners_in(scene: ZoneScene, game: Game) -> list[Runner]:
    """The quarry first. They take the first Start Zone, and the pursuers spread over the rest."""
    first, *rest = [zone.id for zone in scene.zones if zone.start]
    runners = []
    for side in sorted(("party", "foes"), key=lambda side: side != scene.fleeing):
        given = getattr(scene.cast, side, ())
        flees = side == scene.fleeing
        starts = rest if rest and not flees else [first]
        for index, who in enumerate(given or game.typical_side(side, scene.apl, scene.speed)):
            runners.append(Runner(who, side, flees, who.start or starts[index % len(starts)], not given))
    return runners


def faces_for(who: Participant, scene: ZoneScene, zone: Zone, check: Check, game: Game, raised: int = 0) -> int | None:
    """How many faces of the d20 pass this check, or None if they cannot try it."""
    bonus = game.total(who, check.but(base_dc=(check.base_dc or 0) + raised) if raised else check)
    return (
        None
        if bonus is None
        else game.winning_faces(check.check, bonus, game.printed_dc(zone, check, scene.speed) + raised)
    )
