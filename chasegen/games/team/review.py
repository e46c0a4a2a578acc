"""What would make a team chase unplayable."""

from __future__ import annotations

from collections.abc import Iterator

from chasegen.core.errors import Problem
from chasegen.games.team.game import TeamGame
from chasegen.model.route import stages
from chasegen.model.zone_review import review_map
from chasegen.model.zones import Zone, ZoneScene

_ROLLS_NOTHING = "the other side rolls nothing"


def review_team_chase(scene: ZoneScene, game: TeamGame) -> Iterator[Problem]:
    yield from (broken := list(review_map(scene, lambda zone: _obstacle(zone, game))))
    starts = [index for index, zone in enumerate(scene.zones) if zone.start]
    for index in starts[1:]:
        yield Problem("The party moves as one, so it has one start.", "Remove this.", ("zones", index, "start"))
    if not broken and scene.fleeing == "foes" and not scene.clock:
        most = max(stages(scene.zones).values()) - 1
        if (scene.lead or 1) > most:
            remedy = f"Give {most} or less." if most > 0 else "Make the route longer."
            yield Problem("With this lead the quarry is away before anyone acts.", remedy, ("lead",))
    for key in ("head_start", "edge", "tactics"):
        if getattr(scene, key) and key in scene.model_fields_set:
            yield Problem(f"'{key}' is not for {game.name}, where {_ROLLS_NOTHING}.", "Remove it; use 'lead'.", (key,))
    if scene.clock and (scene.threat or (scene.cast and scene.cast.foes)):
        yield Problem(
            "A race against the clock has no other side.",
            "Remove 'clock', or the foes or threat.",
            ("clock",),
            in_app="Leave out the clock, or the foes or threat.",
        )
    if scene.escape_lead and (scene.fleeing != "party" or scene.threat or scene.clock):
        message = "'escape_lead' does nothing unless the party flees from pursuers."
        yield Problem(message, "Remove it.", ("escape_lead",), warning=True, in_app="It is passed over.")


def _obstacle(zone: Zone, game: TeamGame) -> Iterator[Problem]:
    names = [check.check for check in zone.checks]
    for index, check in enumerate(zone.checks):
        if check.base_dc is None:
            yield Problem(
                f"{check.check} has no DC.", "Add 'base_dc'.", ("checks", index, "base_dc"), in_app="Type one."
            )
        if check.check in names[:index]:
            yield Problem(f"it has {check.check} twice.", "Choose another check.", ("checks", index, "check"))
    alone = {"setback": zone.setback, "moving": zone.moves or zone.moving, "fly_or_burrow": zone.fly_or_burrow}
    alone["fall"] = any(check.fall for check in zone.checks)
    for key in (key for key, present in alone.items() if present):
        yield Problem(f"'{key}' is not for {game.name}, where the party moves as one.", "Remove it.", (key,))
    if zone.timed and (zone.timed.to or not zone.timed.after_rounds or not zone.timed.raise_dc):
        yield Problem("'timed' takes after_rounds and raise_dc.", "Give it both, and no 'to'.", ("timed",))
    hazard = zone.complication
    if hazard and (hazard.reflex_dc is None or (zone.trap and not (hazard.name and hazard.damage))):
        remedy = "Give it 'reflex_dc', and a trap also 'name' and 'damage'."
        yield Problem(
            "the hazard lacks its numbers.",
            remedy,
            ("complication",),
            in_app="Say what happens on a failure, or roll the zone again.",
        )
