"""What is shown of a chase's climax in any game: the showdown, the foe, and a fork's ways in words."""

from __future__ import annotations

import re
from collections.abc import Mapping

from chasegen.core.data import View, view_of
from chasegen.zonemap.graph import turns_to_go
from chasegen.zonemap.scene import MapScene, Zone
from chasegen.zonemap.staging import foe_of


def foe_name(scene: MapScene) -> str:
    if foe := foe_of(scene):
        return foe.name
    if scene.is_race:
        return scene.sides.foes[0].name if scene.sides.foes else "The Rivals"
    return scene.threat.name if scene.threat else "The pursuer" if scene.fleeing == "party" else "The quarry"


def named(text: str, scene: MapScene) -> str:
    """The text with the foe's name in it, which in the middle of a sentence has a small 'the'."""
    name = foe_name(scene)
    return re.sub(r"(?<=[\w,] )\$who", lambda _: re.sub("^The ", "the ", name), text).replace("$who", name)


def showdown_lines(scene: MapScene, rounds: int) -> list[str]:
    """A line for each of so many last rounds. Where there are too few, the first rounds have none."""
    lines = [named(line, scene) for line in scene.showdown.lines] if scene.showdown else []
    return ([""] * rounds + lines)[-rounds:]


def showdown_view(scene: MapScene) -> View | None:
    if not (showdown := scene.showdown):
        return None
    return view_of(
        showdown,
        lines=showdown_lines(scene, showdown.rounds),
        close_calls=[named(text, scene) for text in showdown.close_calls],
        who=foe_name(scene),
        foe=foe_of(scene),
        cards=[zone.id for zone in scene.zones if zone.finish],
        temptations=[view_of(zone.temptation, card=zone.id) for zone in scene.zones if zone.temptation],
    )


def fork_views(scene: MapScene, costs: Mapping[int, float]) -> dict[int, list[View]]:
    """What each way from each fork is like, given what each zone costs to cross. A hidden card gives nothing away."""
    to_go, by_id = turns_to_go({zone.id: (zone.exits, costs[zone.id]) for zone in scene.zones}), scene.by_id

    def way(zone: Zone, others: list[int]) -> View:
        longer = to_go[zone.id] - min(to_go[other] for other in others)
        skips = [other for other in others if zone.id in by_id[other].exits]
        # Both ways come to the far end of a shortcut, so what lies there says nothing about either.
        is_told = not (zone.hidden or skips)
        return view_of(
            to=zone.id,
            name="" if zone.hidden else zone.name,
            skips=skips,
            is_skipped=any(other in zone.exits for other in others),
            pace="" if zone.hidden or not longer else "slow" if longer > 0 else "quick",
            hazard=zone.complication.kind if zone.complication and is_told else "",
            tempts=bool(zone.temptation and is_told) and not any(by_id[each].temptation for each in others),
        )

    forks = {zone.id: ways for zone in scene.zones if len(ways := _ways(zone)) > 1}
    return {
        fork: [way(by_id[to], [other for other in ways if other != to]) for to in ways] for fork, ways in forks.items()
    }


def _ways(zone: Zone) -> list[int]:
    return sorted({check.to for check in zone.checks if check.to})
