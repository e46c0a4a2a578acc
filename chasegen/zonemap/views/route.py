"""The route as one audience may know it. What the players must not see is left out here, before any drawing."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from chasegen.core.data import View, view_of
from chasegen.core.words import listed
from chasegen.files.built_in import outlines
from chasegen.packs.emblems import emblem_for
from chasegen.zonemap.graph import in_running_order
from chasegen.zonemap.scene import MapScene, Zone

_LONGEST_LABEL, _SHORT_WORD, _ZONES_NAMED = 16, 4, 12
FACE_DOWN: View = {"name": "?", "look": "plain", "outline": ""}


def players_route(scene: MapScene) -> list[View]:
    """The route with no DCs, traps or consequences, and of a hidden zone only its number and where it leads."""
    stops = []
    for zone in in_running_order(scene.zones):
        if zone.hidden:
            rows = [route_row("", "", sorted(zone.open_exits))]
            stops.append(route_stop(zone, Zone.tags(zone), rows) | {"name": "?", "type": "standard"})
        else:
            stops.append(route_stop(zone, zone.tags(), exit_rows(zone)))
    return stops


def players_board(scene: MapScene) -> list[View]:
    """A tile for each zone, which tells no more than `players_route`."""
    return [
        view_of(id=zone.id, start=zone.start, exits=sorted(zone.open_exits))
        | (FACE_DOWN if zone.hidden else emblem_view(zone, scene) | {"name": zone.name})
        for zone in in_running_order(scene.zones)
    ]


def route_stop(zone: Zone, tags: list[str], rows: list[View]) -> View:
    return view_of(id=zone.id, hidden=zone.hidden, name=zone.name, type=zone.type, tags=tags, rows=rows)


def route_row(label: str, mark: object = "", exits: Sequence[int] = (), changing: Sequence[int] = ()) -> View:
    """A line in a zone's box. Arrows leave from it to `exits`, and dashed to `changing`."""
    return view_of(label=label, mark=str(mark), exits=exits, changing=changing)


def exit_rows(zone: Zone, dcs_of: MapScene | None = None, shown: Callable[[int], str] = str) -> list[View]:
    """A row for each way out. They have their DCs only if the scene is given."""
    rows = []
    for check in zone.checks:
        dc = f" {shown(dcs_of.dc_of(zone, check))}" if dcs_of else ""
        later = [to for to in dict.fromkeys(check.exits) if to and to != check.to]
        exits = [check.to] if check.to else []
        mark = "/".join(map(str, exits + later)) or "out"
        rows.append(route_row(short_name(check.check, _LONGEST_LABEL) + dc, mark, exits, later))
    return rows + [route_row("or side route", to, changing=[to]) for to in zone.side_routes]


def short_name(check: str, limit: int = 20) -> str:
    """A check's name for a narrow column."""
    name, _, speciality = check.removesuffix(")").partition(" (")
    if len(check) <= limit or not speciality:
        return check
    if len(name) > _SHORT_WORD + 1:
        name = f"{name[:_SHORT_WORD]}."
    whole = f"{name} ({speciality})"
    return whole if len(whole) <= limit else f"{name} ({speciality[:_SHORT_WORD]}.)"


def outline_of(zone: Zone, environment: str) -> str:
    return outlines()[zone.emblem or emblem_for(zone.name, environment)]


def emblem_view(zone: Zone, scene: MapScene) -> View:
    look = scene.environment_of(zone)
    return {"outline": outline_of(zone, look), "look": look}


def zone_lines(scene: MapScene, described: Callable[[Any], str], shown: Callable[[int], str] = str) -> Iterator[str]:
    """A line for each of the first zones, for a terminal. One from notes has its checks, to show how it was read."""
    for zone in scene.zones[:_ZONES_NAMED]:
        exits = f"to {listed(zone.exits, 'or')}" if zone.exits else "finish"
        checks = ", ".join(f"{check.check} {shown(check.stored_dc or 0)}" for check in zone.checks)
        yield f"{zone.id:4}  {zone.name} ({described(zone)}, {exits}){f': {checks}' if zone.is_written else ''}"
    if len(scene.zones) > _ZONES_NAMED:
        yield f"      and {len(scene.zones) - _ZONES_NAMED} more"
