"""Adding a flight past other zones to a saved chase."""

from __future__ import annotations

from chasegen.games.pf1.checks import SPRINT_CHECK
from chasegen.kinds.runners.rules.sightlines import Distances
from chasegen.kinds.runners.scene import RunnerCheck, RunnerScene, RunnerZone
from chasegen.packs.map_rules import COVERS
from chasegen.zonemap.edits import is_hidden, next_id, with_side_route, with_zones, zone_numbered


def add_skip(scene: RunnerScene, base: int, to: int) -> RunnerScene:
    """The Dead Sprint that takes someone who flies or burrows from one zone past others."""
    origin, target, number = zone_numbered(scene, base), zone_numbered(scene, to), next_id(scene)
    changed = with_side_route(scene, origin, to, number)
    sprint = RunnerZone(
        id=number,
        name=f"Straight to Zone {to}",
        text="Over it all or under it all, in one straight line.",
        environment=origin.environment,
        type="dead-sprint",
        cover=COVERS[0],
        range=Distances(scene).between(scene.by_id[origin.id], scene.by_id[target.id]).feet,
        checks=(RunnerCheck(check=SPRINT_CHECK, to=to, text="Fly or burrow flat out"),),
        fly_or_burrow=True,
        hidden=is_hidden(scene),
    )
    return with_zones(scene, [changed, sprint])
