"""Changes to one zone, from what a GM typed. A problem's path leads to the value at fault."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from chasegen.core.record import plain
from chasegen.packs.emblems import emblem_for
from chasegen.packs.rides import has_crew
from chasegen.packs.tables import BUILT_IN_TABLES, Tables
from chasegen.zonemap.chase import MappedChase
from chasegen.zonemap.edits import zone_numbered

_WORDS = ("name", "text", "emblem")
_LONGEST_DC = 3


def zone_fields(chase: MappedChase[Any], number: int) -> dict[str, str]:
    """The values that may be typed, by their paths with dots between. A blank row is for one more check."""
    zone: Any = zone_numbered(chase.scene, number)
    fields = {key: str(getattr(zone, key) or "") for key in (*_WORDS, *chase.card_numbers)}
    if chase.has_fixed_check(zone):
        return fields | {"range": str(zone.range), "checks.0.text": zone.checks[0].text}
    keys = ("check", zone.checks[0].dc_key, "text")
    rows = [(check.check, chase.game.dc_shown(chase.scene.dc_of(zone, check)), check.text) for check in zone.checks]
    for index, row in enumerate([*rows, ("", "", "")][: zone.most_checks]):
        fields |= {f"checks.{index}.{key}": value for key, value in zip(keys, row, strict=True)}
        if chase.has_manners(zone):
            fields[f"checks.{index}.manner"] = (index < len(rows) and zone.checks[index].manner) or "steady"
        if has_crew(chase.scene.ride):
            fields[f"checks.{index}.station"] = (index < len(rows) and zone.checks[index].station) or ""
    if zone.complication:
        key = "name" if zone.complication.kind == "trap" else "text"
        fields[f"complication.{key}"] = getattr(zone.complication, key) or ""
    return fields


def with_zone_fields(
    chase: MappedChase[Any], number: int, typed: Mapping[str, str], holds: bool = True, tables: Tables = BUILT_IN_TABLES
) -> MappedChase[Any]:
    """The chase with these fields changed. A check whose name is left blank is dropped.

    With `holds`, a new number, manner or station locks the card and new words keep it, against fitting or rolling.
    """
    if not typed:
        return chase
    scene, old = chase.scene, zone_numbered(chase.scene, number)
    data, index, dc_key = plain(scene), scene.zones.index(old), old.checks[0].dc_key
    zone = data["zones"][index]
    for path in (path for path in zone_fields(chase, number) if path in typed):
        value: Any = typed[path].strip()
        if path.endswith(dc_key) and value.isdecimal() and len(value) <= _LONGEST_DC:
            value = int(value) - scene.pace
        _set(zone, path, value)
    zone["checks"] = _checks_kept(zone["checks"], len(old.checks), dc_key)
    if "name" in typed and old.text and not {"text", "emblem"} & {*typed}:
        # The text still tells of the old place, so the picture stays.
        zone["emblem"] = old.emblem or emblem_for(old.name, scene.environment_of(old))
    if holds:
        has_new_number = any(
            path.endswith((dc_key, "manner", "station", "range", *chase.card_numbers)) for path in typed
        )
        zone["locked" if has_new_number else "kept"] = True
    data["zones"][index], data["origin"] = chase.with_room_for_checks(zone), None
    edited = chase.checked(data, ("zones", index)).with_stations(number)
    # The opening names the first card.
    return chase.restaged(edited, tables) if old.start and "name" in typed else edited


def _set(zone: dict[str, Any], path: str, value: object) -> None:
    *steps, key = (int(step) if step.isdigit() else step for step in path.split("."))
    if steps == ["checks", len(zone["checks"])]:
        zone["checks"].append({"to": zone["checks"][0].get("to")})
    part: Any = zone
    for step in steps:
        part = part[step]
    part[key] = value if value != "" or key == "name" else None


def _checks_kept(checks: list[dict[str, Any]], old_rows: int, dc_key: str) -> list[dict[str, Any]]:
    """Those that have a name. A new row with only words or a DC stays too, so that its missing name is reported."""
    unnamed = [
        row | {"check": ""}
        for row in checks[old_rows:]
        if not row.get("check") and (row.get("text") or row.get(dc_key))
    ]
    return [row for row in checks if row.get("check")] + unnamed
