"""Who runs in a scene, and where they begin. Typical characters stand in for a missing side."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import islice

from chasegen.games.cast import Cast, Participant
from chasegen.games.getting_about import on_horseback, usual_horse
from chasegen.games.pf1.game import PF1, typical_side
from chasegen.games.pf1.rates import usual_speed
from chasegen.kinds.runners.rules.moves import Move, moves_of
from chasegen.kinds.runners.scene import RunnerScene
from chasegen.packs.map_rules import average_speed
from chasegen.zonemap.scene import Foe


@dataclass(frozen=True)
class Entrant:
    who: Participant
    side: str
    flees: bool
    start: int
    typical: bool
    moves: list[Move]
    # With a showdown, only the first of the foes who flee is the quarry.
    is_sidekick: bool


def entrants(scene: RunnerScene) -> list[Entrant]:
    """Everyone, the quarry first. It begins its lead beyond the first Start Zone, and pursuers have the rest."""
    first, *rest = [zone.id for zone in scene.zones if zone.start]
    found = []
    sides = ["party"] if scene.threat else sorted(("party", "foes"), key=lambda side: side != scene.fleeing)
    for side in sides:
        given, flees = getattr(scene.cast, side, ()), side == scene.fleeing
        starts = rest if rest and not flees else [first]
        size = scene.players if side == "party" else None
        for index, who in enumerate(given or typical_side(side, scene.apl, scene.speed, size)):
            if not given and not scene.has_foe_card:
                who = who.but(hit_points=None)
            if not given and side == "foes" and scene.foe:
                who = _as_the_foe(who, scene.foe)
            if scene.ride:
                who = _riding(who, side) if given else on_horseback(who, PF1, who.speed.land)
            start = who.start or starts[index % len(starts)]
            if flees and not scene.lead_is_behind:
                start = zone_after_lead(scene, start, scene.lead or 0)
            is_sidekick = bool(scene.showdown) and flees and side == "foes" and index > 0
            moves = moves_of(who, side, scene, is_sidekick)
            found.append(Entrant(who, side, flees, start, not given, moves, is_sidekick))
    return found


def _riding(who: Participant, side: str) -> Participant:
    """On a horse, unless they are a foe that is as fast without one."""
    rider = on_horseback(who, PF1)
    return who if side == "foes" and max(usual_speed(who), who.speed.fly or 0) >= usual_speed(rider) else rider


def speed_of(cast: Cast, ride: str | None) -> int:
    """The average speed of a cast that travels so."""
    if not ride:
        return average_speed(map(usual_speed, cast.everyone))
    riders = [_riding(who, side) for side in ("party", "foes") for who in getattr(cast, side)]
    # A typical party goes at this speed, and its cards say that it has horses.
    return average_speed(map(usual_speed, riders)) if cast.party else usual_horse(PF1).speed.land or 0


def _as_the_foe(typical: Participant, foe: Foe) -> Participant:
    """The typical foe, with the scene's name for it and any number that the GM has given it."""
    own = {key: value for key in ("name", "speed", "ac", "hit_points") if (value := getattr(foe, key))}
    saves = {} if foe.save is None else dict.fromkeys(("Fortitude", "Reflex", "Will"), foe.save)
    return typical.but(**own, bonuses=typical.bonuses | saves)


def zone_after_lead(scene: RunnerScene, start: int, lead: int) -> int:
    """Where a lead ends. It follows each zone's first check, and stops in a Finish Zone."""
    return list(islice(scene.route_of_a_lead(start), lead + 1))[-1]
