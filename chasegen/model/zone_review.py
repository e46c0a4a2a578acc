"""Errors in a scene's structure: what would make it unplayable."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from graphlib import CycleError

from chasegen.core.errors import KeyPath, Problem
from chasegen.core.words import listed
from chasegen.model.cast import MAX_CAST
from chasegen.model.game import Game
from chasegen.model.map_rules import MIN_ZONES
from chasegen.model.route import stages
from chasegen.model.zones import Zone, ZoneScene

# What takes a bad value's place, so that the rest of the file can still be reviewed.
ZONE_STAND_INS = {"apl": 5, "name": "?", "check": "Will", "type": "complex", "base_cover": "open", "cover_d6": 1}
_ROLL_AGAIN = "Roll the zone again."
_NO_SUCH_START = "Choose a party whose characters have no start of their own, or a chase with more Start Zones."


def review_structure(scene: ZoneScene, game: Game) -> Iterator[Problem]:
    yield from review_map(scene, lambda zone: (*_checks(zone, game), *_consequences(zone)))
    yield from review_cast(scene, game)
    team_keys: list[KeyPath] = [("zones", n, "points") for n, zone in enumerate(scene.zones) if zone.points]
    team_keys += [(key,) for key in ("clock", "escape_lead") if getattr(scene, key) is not None]
    for path in team_keys:
        remedy = "Remove it, or add 'game: pf2' or 'game: 5e'."
        yield Problem(f"'{path[-1]}' is not for Pathfinder 1e.", remedy, path, in_app="Leave it empty.")


def review_map(scene: ZoneScene, review_zone: Callable[[Zone], Iterable[Problem]]) -> Iterator[Problem]:
    """What holds in every game, and what `review_zone` finds in each zone."""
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
        for problem in (*review_zone(zone), *_links(zone, ids)):
            yield replace(problem, message=f"Zone {zone.id}: {problem.message}", path=(*path, *problem.path))
    yield from _route(scene)
    if scene.cast and len(scene.cast.everyone) > MAX_CAST:
        yield Problem(f"A chase takes at most {MAX_CAST} participants.", "Remove some.", ("cast",))
    if scene.threat and (scene.fleeing != "party" or (scene.cast and scene.cast.foes)):
        remedy = "Write 'fleeing: party', and remove any foes from the cast."
        yield Problem("A threat chases the party, in place of foes.", remedy, ("threat",), in_app="Leave out the foes.")


def _checks(zone: Zone, game: Game) -> Iterator[Problem]:
    names = [check.check for check in zone.checks]
    if zone.is_sprint:
        if names != [game.SPRINT_CHECK]:
            yield Problem(f"a Dead Sprint has one check, {game.SPRINT_CHECK}.", "Remove any other.", ("checks",))
        elif zone.checks[0].base_dc is not None:
            remedy = "Remove base_dc, and set 'range'."
            yield Problem(
                "a Dead Sprint's DC comes from its range.",
                remedy,
                ("checks", 0, "base_dc"),
                in_app="Change its length.",
            )
        return
    if len(names) < 2:
        yield Problem("it needs at least two checks.", "Add another.", ("checks",))
    if zone.type == "standard" and len(names) > 2:
        yield Problem(
            "a Standard Zone has two checks.",
            "Remove one, or write 'type: complex'.",
            ("checks",),
            in_app="Remove one.",
        )
    for index, check in enumerate(zone.checks):
        if check.base_dc is None:
            yield Problem(
                f"{check.check} has no DC.",
                "Add 'base_dc', before pace.",
                ("checks", index, "base_dc"),
                in_app="Type one.",
            )
        if check.check in names[:index]:
            yield Problem(f"it has {check.check} twice.", "Choose another check.", ("checks", index, "check"))
        if check.fall and not game.rule_for(check.check).falls:
            yield Problem(
                f"only a climb has a fall, and {check.check} is not one.",
                "Use 'setback' for other checks.",
                ("checks", index, "fall"),
                in_app="Make it Climb again, or roll the zone again.",
            )


def _links(zone: Zone, ids: Counter[int]) -> Iterator[Problem]:
    links: list[tuple[KeyPath, int | None]] = [(("side_routes",), to) for to in zone.side_routes]
    links += [((key, "to"), part.to) for key, part in (("setback", zone.setback), ("timed", zone.timed)) if part]
    for index, check in enumerate(zone.checks):
        path = ("checks", index)
        links += [((*path, "to"), check.to), ((*path, "fall"), check.fall.to if check.fall else None)]
        links += [((*path, "then"), to) for to in check.then]
        if check.to is None and not zone.finish:
            remedy = "Add 'to' with a zone's id, or mark the zone 'finish: true'."
            yield Problem(f"{check.check} leads nowhere.", remedy, (*path, "to"), in_app=_ROLL_AGAIN)
    for path_to_link, to in links:
        if to and to not in ids:
            yield Problem(
                f"there is no zone {to} to go to.",
                "Use the id of a zone in this file.",
                path_to_link,
                in_app=_ROLL_AGAIN,
            )
    if zone.finish and (zone.exits or zone.moves):
        yield Problem("a Finish Zone leads out of the chase.", "Remove its links to other zones.", ("finish",))
    if zone.type == "standard" and len({check.to for check in zone.checks if check.to in ids}) > 1:
        yield Problem(
            "a Standard Zone has one exit.",
            "Give both checks one 'to', or write 'type: complex'.",
            ("type",),
            in_app=_ROLL_AGAIN,
        )
    if zone.fly_or_burrow and (zone.start or zone.finish):
        yield Problem("only a side route can be for fliers alone.", "Remove 'fly_or_burrow'.", ("fly_or_burrow",))


def _consequences(zone: Zone) -> Iterator[Problem]:
    has = {"complication": zone.complication, "setback": zone.setback, "timed": zone.timed, "moving": zone.moves}
    for key, part in (has | {"fall": any(check.fall for check in zone.checks)}).items():
        if part and zone.type != "complex":
            yield Problem(f"only a Complex Zone can have '{key}'.", "Write 'type: complex', or remove it.", (key,))
    if zone.moving and not zone.moves:
        yield Problem(
            "it says 'moving', but no link moves.", "Add 'then: [...]' to a check.", ("moving",), in_app=_ROLL_AGAIN
        )
    if timed := zone.timed:
        if (timed.after_rounds is None) == (timed.after_participants is None):
            yield Problem("'timed' needs one trigger.", "Give after_rounds or after_participants.", ("timed",))
        if not (timed.raise_dc or timed.to):
            yield Problem("'timed' has no effect.", "Give it 'raise_dc' or 'to'.", ("timed",))
    if trap := zone.trap:
        needed = {key: getattr(trap, key) for key in ("name", "cr", "perception_dc", "disable_dc", "damage")}
        needed["reflex_dc or attack"] = trap.attack if trap.reflex_dc is None else trap.reflex_dc
        if missing := [key for key, value in needed.items() if value is None]:
            remedy = "Add them; `chasegen tables show traps` has numbers for each CR."
            yield Problem(
                f"the trap has no {listed(missing)}.",
                remedy,
                ("complication",),
                in_app="Fill that in, or roll the zone again.",
            )


def _route(scene: ZoneScene) -> Iterator[Problem]:
    by_id = scene.by_id
    paths = {zone.id: ("zones", index, "id") for index, zone in enumerate(scene.zones)}
    try:
        stages(scene.zones)
    except CycleError as circle:
        loop = circle.args[1]
        message = f"The route runs in a circle: {' → '.join(map(str, loop))}."
        yield Problem(message, "Exits lead forward; use 'setback' to send a failure back.", paths[loop[-2]])
    entered = {to for zone in scene.zones for to in zone.exits}
    entered |= {zone.setback.to for zone in scene.zones if zone.setback}
    entered |= {c.fall.to for zone in scene.zones for c in zone.checks if c.fall and c.fall.to}
    any_start = any(zone.start for zone in scene.zones)
    for zone in scene.zones:
        if any_start and not zone.start and zone.id not in entered:
            remedy = "Point a check's 'to' at it, mark it 'start: true', or remove it."
            yield Problem(
                f"Nothing leads to zone {zone.id}.",
                remedy,
                paths[zone.id],
                in_app="Keep the check or the zone that led to it.",
            )
        if any(to in by_id and by_id[to].fly_or_burrow and to not in zone.side_routes for to in zone.exits):
            message = f"Zone {zone.id} has a check that leads to a zone for fliers alone."
            yield Problem(message, "List that zone under 'side_routes' instead.", paths[zone.id])


def review_cast(scene: ZoneScene, game: Game) -> Iterator[Problem]:
    if not scene.cast:
        return
    starts = [zone.id for zone in scene.zones if zone.start]
    for side in ("party", "foes"):
        for index, who in enumerate(getattr(scene.cast, side)):
            path = ("cast", side, index)
            if not game.usual_speed(who):
                yield Problem(f"{who.name} cannot move.", "Give them a speed, a mount or a vehicle.", (*path, "speed"))
            if who.start and who.start not in starts:
                message = f"{who.name} starts in zone {who.start}, which is not a Start Zone."
                yield Problem(
                    message, f"Use {listed(starts, 'or')}, or add Start Zones.", (*path, "start"), in_app=_NO_SUCH_START
                )
