"""Errors in a scene's structure: what would make it unplayable."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

import networkx as nx

from chasegen.core.errors import Problem
from chasegen.core.words import shown, suggestion
from chasegen.games.cast import MAX_CAST
from chasegen.packs.map_rules import MIN_ZONES
from chasegen.packs.tables import BUILT_IN_ENVIRONMENTS
from chasegen.zonemap.graph import zone_graph
from chasegen.zonemap.scene import MapScene, Zone

# What takes a bad value's place, so that the rest of the file can still be reviewed.
ZONE_STAND_INS = {"name": "?", "type": "complex", "base_cover": "open", "cover_d6": 1}
ROLL_AGAIN = "Roll the zone again."


def review_map(scene: MapScene, review_zone: Callable[[Any], Iterable[Problem]]) -> Iterator[Problem]:
    """What is wrong with the map in any game, and what `review_zone` finds in each zone."""
    ids = Counter(zone.id for zone in scene.zones)
    if len(scene.zones) < MIN_ZONES:
        yield Problem(f"A chase needs at least {MIN_ZONES} zones.", "Add some.", ("zones",))
    for end in ("start", "finish"):
        if not any(getattr(zone, end) for zone in scene.zones):
            remedy, in_app = f"Add '{end}: true' to a zone.", "A chase must keep one."
            yield Problem(f"There is no {end.title()} Zone.", remedy, ("zones", end), in_app=in_app)
    for index, zone in enumerate(scene.zones):
        path = ("zones", index)
        if ids[zone.id] > 1:
            yield Problem(f"Two zones have the id {zone.id}.", "Give each its own.", (*path, "id"))
        for problem in (*review_zone(zone), *_repeats(zone), *_links(zone, ids)):
            yield replace(problem, message=f"Zone {zone.id}: {problem.message}", path=(*path, *problem.path))
    yield from _circles(scene)
    yield from _ways_in(scene)
    yield from _sides(scene)


def _sides(scene: MapScene) -> Iterator[Problem]:
    if len(scene.sides.everyone) > MAX_CAST:
        yield Problem(f"A chase takes at most {MAX_CAST} participants.", "Remove some.", ("cast",))
    if scene.threat and (scene.fleeing != "party" or scene.sides.foes):
        remedy = "Write 'fleeing: party', and remove any foes from the cast."
        yield Problem("A threat chases the party, in place of foes.", remedy, ("threat",), in_app="Leave out the foes.")


def _repeats(zone: Zone) -> Iterator[Problem]:
    names = [check.check for check in zone.checks]
    for index, name in enumerate(names):
        if name in names[:index]:
            yield Problem(f"it has {name} twice.", "Choose another check.", ("checks", index, "check"))


def _links(zone: Zone, ids: Counter[int]) -> Iterator[Problem]:
    for index, check in enumerate(zone.checks):
        if check.to is None and not zone.finish:
            remedy = "Add 'to' with a zone's id, or mark the zone 'finish: true'."
            yield Problem(f"{check.check} leads nowhere.", remedy, ("checks", index, "to"), in_app=ROLL_AGAIN)
    for path, to in zone.links():
        if to and to not in ids:
            remedy = "Use the id of a zone in this file."
            yield Problem(f"there is no zone {to} to go to.", remedy, path, in_app=ROLL_AGAIN)
    if zone.finish and (zone.exits or any(len(check.exits) > 1 for check in zone.checks)):
        yield Problem("a Finish Zone leads out of the chase.", "Remove its links to other zones.", ("finish",))
    if zone.type == "standard" and len({check.to for check in zone.checks if check.to in ids}) > 1:
        yield Problem(
            "a Standard Zone has one exit.",
            "Give both checks one 'to', or write 'type: complex'.",
            ("type",),
            in_app=ROLL_AGAIN,
        )


def _circles(scene: MapScene) -> Iterator[Problem]:
    if not nx.is_directed_acyclic_graph(graph := zone_graph(scene.zones)):
        loop = [origin for origin, _ in nx.find_cycle(graph)]
        message = f"The route runs in a circle: {' → '.join(map(str, [*loop, loop[0]]))}."
        index = [zone.id for zone in scene.zones].index(loop[-1])
        yield Problem(message, "Exits lead forward; use 'setback' to send a failure back.", ("zones", index, "id"))


def _ways_in(scene: MapScene) -> Iterator[Problem]:
    by_id, entered = scene.by_id, {to for zone in scene.zones for _, to in zone.links()}
    any_start = any(zone.start for zone in scene.zones)
    for index, zone in enumerate(scene.zones):
        path = ("zones", index, "id")
        if any_start and not zone.start and zone.id not in entered:
            remedy = "Point a check's 'to' at it, mark it 'start: true', or remove it."
            in_app = "Keep the check or the zone that led to it."
            yield Problem(f"Nothing leads to zone {zone.id}.", remedy, path, in_app=in_app)
        if any(to in by_id and not by_id[to].is_for_all and to not in zone.side_routes for to in zone.exits):
            message = f"Zone {zone.id} has a check that leads to a zone for fliers alone."
            yield Problem(message, "List that zone under 'side_routes' instead.", path)


def unknown_environments(scene: MapScene) -> Iterator[Problem]:
    for name in () if scene.tables else dict.fromkeys(map(scene.environment_of, scene.zones)):
        if name not in BUILT_IN_ENVIRONMENTS:
            message = f"No built-in environment is called '{shown(name)}', so its cards have the plain look."
            yield Problem(message, suggestion(name, BUILT_IN_ENVIRONMENTS), ("environment",), True)
