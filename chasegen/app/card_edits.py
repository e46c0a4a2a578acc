"""Changes to one zone, from what a GM typed. A problem's path leads to the value at fault."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from chasegen.app.chase import Chase
from chasegen.app.scenes import chase_in
from chasegen.core.errors import UserError
from chasegen.core.record import plain
from chasegen.files.document import Document
from chasegen.games import game_named
from chasegen.generate.origin import edited
from chasegen.generate.zone_edits import zone_numbered
from chasegen.model.cast import TEAM_GAMES
from chasegen.model.emblems import emblem_for
from chasegen.model.zones import MAX_CHECKS, ZoneScene

_WORDS = ("name", "text", "emblem", "points")
_NUMBERS = ("points", "range", "base_dc")


def checked(scene: dict[str, Any], within_part: tuple[str, int]) -> Chase[Any]:
    """The chase in this data. The paths of its problems begin inside that part."""
    try:
        return chase_in(Document("", "", scene, {}))[0]
    except UserError as error:
        inside = (replace(each, path=each.path[2:] if each.path[:2] == within_part else ()) for each in error.problems)
        raise UserError(*(each for each in inside if not each.warning)) from error


def _pace(scene: ZoneScene) -> int:
    return 0 if scene.game in TEAM_GAMES else game_named().final_dc(0, scene.speed)


def zone_fields(scene: ZoneScene, number: int) -> dict[str, str]:
    """By the path of each value, with dots between. A DC is as printed, and a blank row is for one more check."""
    zone = zone_numbered(scene, number)
    fields = {key: str(getattr(zone, key) or "") for key in _WORDS if key != "points" or scene.game in TEAM_GAMES}
    is_fixed = zone.is_sprint and scene.game not in TEAM_GAMES
    if is_fixed:
        return fields | {"range": str(zone.range), "checks.0.text": zone.checks[0].text}
    rows = [(check.check, str((check.base_dc or 0) + _pace(scene)), check.text) for check in zone.checks]
    for index, row in enumerate([*rows, ("", "", "")][:MAX_CHECKS]):
        fields |= {f"checks.{index}.{key}": value for key, value in zip(("check", "base_dc", "text"), row, strict=True)}
    if zone.complication:
        key = "name" if zone.trap else "text"
        fields[f"complication.{key}"] = getattr(zone.complication, key) or ""
    return fields


def with_zone_fields(scene: ZoneScene, number: int, typed: Mapping[str, str], holds: bool = True) -> Chase[Any]:
    """`typed` has the changed fields. A check whose name is left blank is dropped.

    With `holds`, a new number locks the card and new words keep it, so that no later fitting or rolling takes them.
    """
    data, index = plain(scene), scene.zones.index(zone_numbered(scene, number))
    zone = data["zones"][index]
    for path in (path for path in zone_fields(scene, number) if path in typed):
        value: Any = typed[path].strip()
        *steps, key = (int(step) if step.isdigit() else step for step in path.split("."))
        if steps == ["checks", len(zone["checks"])]:
            zone["checks"].append({"to": zone["checks"][0].get("to")})
        if key == "base_dc" and value.isdecimal() and len(value) < len("1000"):
            value = int(value) - _pace(scene)
        part = zone
        for step in steps:
            part = part[step]
        part[key] = value if value != "" or key == "name" else None
    for row, check in enumerate(zone["checks"]):
        if (
            not check.get("check")
            and (check.get("text") or check.get("base_dc"))
            and row >= len(scene.zones[index].checks)
        ):
            check["check"] = ""
    zone["checks"] = [check for check in zone["checks"] if check.get("check") is not None]
    if len(zone["checks"]) > 2 and scene.game not in TEAM_GAMES and zone["type"] != "complex":
        # The book's DCs were those of a Standard Zone.
        zone |= {"type": "complex", "checks": [check | {"book_dc": None} for check in zone["checks"]]}
    if "name" in typed and not {"text", "emblem"} & {*typed}:
        # The text still tells of the old place, so the picture stays.
        old = scene.zones[index]
        zone["emblem"] = old.emblem or emblem_for(old.name, scene.environment_of(old))
    if typed and holds:
        zone["locked" if any(path.endswith(_NUMBERS) for path in typed) else "kept"] = True
    chase = checked(data, ("zones", index))
    return type(chase)(edited(chase.scene)) if typed else chase
