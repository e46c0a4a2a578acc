"""What would make a Pathfinder 1e chase unplayable."""

from __future__ import annotations

from collections.abc import Iterator

from chasegen.core.errors import Problem
from chasegen.core.words import listed
from chasegen.games.pf1.checks import SPRINT_CHECK, rule_for
from chasegen.games.pf1.rates import usual_speed
from chasegen.kinds.runners.rules.advice import review_advice
from chasegen.kinds.runners.scene import RunnerComplication, RunnerScene, RunnerZone
from chasegen.zonemap.review import ROLL_AGAIN, review_map, unknown_environments

_NO_SUCH_START = "Choose a party whose characters have no start of their own, or a chase with more Start Zones."


def review_runners(scene: RunnerScene) -> Iterator[Problem]:
    yield from review_map(scene, _zone)
    yield from review_cast(scene)
    yield from review_advice(scene)
    yield from unknown_environments(scene)


def _zone(zone: RunnerZone) -> Iterator[Problem]:
    yield from _sprint(zone) if zone.is_sprint else _checks(zone)
    yield from _consequences(zone)
    yield from _trap(zone.trap) if zone.trap else ()
    if zone.fly_or_burrow and (zone.start or zone.finish):
        yield Problem("only a side route can be for fliers alone.", "Remove 'fly_or_burrow'.", ("fly_or_burrow",))


def _sprint(zone: RunnerZone) -> Iterator[Problem]:
    if [check.check for check in zone.checks] != [SPRINT_CHECK]:
        yield Problem(f"a Dead Sprint has one check, {SPRINT_CHECK}.", "Remove any other.", ("checks",))
    elif zone.checks[0].base_dc is not None:
        remedy, path = "Remove base_dc, and set 'range'.", ("checks", 0, "base_dc")
        yield Problem("a Dead Sprint's DC comes from its range.", remedy, path, in_app="Change its length.")


def _checks(zone: RunnerZone) -> Iterator[Problem]:
    if len(zone.checks) < 2:
        yield Problem("it needs at least two checks.", "Add another.", ("checks",))
    if zone.type == "standard" and len(zone.checks) > 2:
        remedy = "Remove one, or write 'type: complex'."
        yield Problem("a Standard Zone has two checks.", remedy, ("checks",), in_app="Remove one.")
    for index, check in enumerate(zone.checks):
        if check.base_dc is None:
            remedy = "Add 'base_dc', before pace."
            yield Problem(f"{check.check} has no DC.", remedy, ("checks", index, "base_dc"), in_app="Type one.")
        if check.fall and not rule_for(check.check).falls:
            message = f"only a climb has a fall, and {check.check} is not one."
            in_app = "Make it Climb again, or roll the zone again."
            yield Problem(message, "Use 'setback' for other checks.", ("checks", index, "fall"), in_app=in_app)


def _consequences(zone: RunnerZone) -> Iterator[Problem]:
    has = {"complication": zone.complication, "setback": zone.setback, "timed": zone.timed, "moving": zone.moves}
    for key, part in (has | {"fall": any(check.fall for check in zone.checks)}).items():
        if part and zone.type != "complex":
            yield Problem(f"only a Complex Zone can have '{key}'.", "Write 'type: complex', or remove it.", (key,))
    if zone.moving and not zone.moves:
        yield Problem(
            "it says 'moving', but no link moves.", "Add 'then: [...]' to a check.", ("moving",), in_app=ROLL_AGAIN
        )
    if timed := zone.timed:
        if (timed.after_rounds is None) == (timed.after_participants is None):
            yield Problem("'timed' needs one trigger.", "Give after_rounds or after_participants.", ("timed",))
        if not (timed.raise_dc or timed.to):
            yield Problem("'timed' has no effect.", "Give it 'raise_dc' or 'to'.", ("timed",))


def _trap(trap: RunnerComplication) -> Iterator[Problem]:
    needed = {key: getattr(trap, key) for key in ("name", "cr", "perception_dc", "disable_dc", "damage")}
    needed["reflex_dc or attack"] = trap.attack if trap.reflex_dc is None else trap.reflex_dc
    if missing := [key for key, value in needed.items() if value is None]:
        remedy = "Add them; `chasegen tables show traps` has numbers for each CR."
        in_app = "Fill that in, or roll the zone again."
        yield Problem(f"the trap has no {listed(missing)}.", remedy, ("complication",), in_app=in_app)


def review_cast(scene: RunnerScene) -> Iterator[Problem]:
    if not scene.cast:
        return
    starts = [zone.id for zone in scene.zones if zone.start]
    for side in ("party", "foes"):
        for index, who in enumerate(getattr(scene.cast, side)):
            path = ("cast", side, index)
            if not usual_speed(who):
                yield Problem(f"{who.name} cannot move.", "Give them a speed, a mount or a vehicle.", (*path, "speed"))
            if who.start and who.start not in starts:
                message = f"{who.name} starts in zone {who.start}, which is not a Start Zone."
                yield Problem(
                    message, f"Use {listed(starts, 'or')}, or add Start Zones.", (*path, "start"), in_app=_NO_SUCH_START
                )
