"""Bringing the files of earlier releases up to date as they are loaded. Nothing below this knows of them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from chasegen.core.dice import D20
from chasegen.core.record import plain
from chasegen.core.words import match, squash
from chasegen.engine.scenes import FORMAT, Stamped, checksum_of
from chasegen.files.document import Document

# Before format 3, a team scene had Pathfinder 1e's keys. Some were renamed, and some played no part.
RENAMED = {"apl": "level", "basedc": "dc", "reflexdc": "save_dc"}
_IDLE = {
    *("speed", "range", "rangewas", "trapcrwas", "bookdc", "mount", "domestic"),
    *("cr", "perceptiondc", "disabledc", "attack", "afterparticipants"),
}
_IDLE_IF_UNSET = {"headstart", "edge", "tactics", "moving", "flyorburrow", "then", "setback", "fall"}
_UNSET = ("", "0", "false", "no", "none", "[]")
# Their keys are their own.
LEFT_ALONE = {"cast", "threat", "story", "foe", "showdown", "fitting", "origin", "gametables"}
# The move that disables a trap, in a saved game of Pathfinder 1e.
_DISABLE = "4.0"


def rekeyed(data: Any, drops_idle: bool = True) -> Any:
    """A team scene's data with today's keys."""
    if isinstance(data, list):
        return [rekeyed(each, drops_idle) for each in data]
    if not isinstance(data, dict):
        return data
    kept = {key: value for key, value in data.items() if not (drops_idle and _is_idle(squash(key), value))}
    return {
        _todays_key(key, kept): value if squash(key) in LEFT_ALONE else rekeyed(value, drops_idle)
        for key, value in kept.items()
    }


def _is_idle(key: str, value: object) -> bool:
    return key in _IDLE or (key in _IDLE_IF_UNSET and str(value).lower() in _UNSET)


def _todays_key(key: str, beside: Iterable[str]) -> str:
    """The key's name today. Where both the old and the new are given, the old stays, to be reported."""
    new = RENAMED.get(squash(key), key)
    return key if new != key and match(new, beside) else new


def with_team_keys(document: Document) -> Document:
    lines = {
        tuple(squash(RENAMED[step]) if step in RENAMED else step for step in path): line
        for path, line in document.lines.items()
    }
    return replace(document, data=rekeyed(document.data), lines=document.lines | lines)


def text_with_team_keys(document: Document, only_ascii: bool) -> str:
    """The text of a team scene with today's keys, and every comment where it was."""
    # Writing YAML takes 0.02 s to load.
    from chasegen.files.amending import amended, with_keys_renamed

    text = with_keys_renamed(document.text, RENAMED, LEFT_ALONE)
    return amended(text, rekeyed(document.data, drops_idle=False), rekeyed(document.data), only_ascii)


def stored_checksum(scene: Stamped, old_team_data: Any) -> str:
    """The checksum that the release which wrote this scene gave it. The data is a team scene's, as it was typed."""
    content = scene.content()
    if old_team_data and scene.format < FORMAT:
        content = _with_old_keys(content) | ({"head_start": 0} if "head_start" in old_team_data else {})
        for zone, old in zip(content["zones"], old_team_data.get("zones", ()), strict=False):
            zone["range"] = int(feet) if (feet := str(old.get("range"))).isdecimal() else feet
    return checksum_of(content)


def _with_old_keys(data: Any) -> Any:
    if isinstance(data, dict):
        old = {"level": "apl", "dc": "base_dc", "save_dc": "reflex_dc"}
        return {old.get(key, key): each if key in LEFT_ALONE else _with_old_keys(each) for key, each in data.items()}
    return list(map(_with_old_keys, data)) if isinstance(data, list) else data


def upgraded(scene: Stamped, checksum: str) -> Stamped:
    """The scene in today's format, with a key for whatever its old one implied. `checksum` is the stored one."""
    if scene.format == FORMAT:
        return scene
    keys, origin = type(scene).model_fields, scene.origin
    changes: dict[str, Any] = {"format": FORMAT}
    if "given" in keys and origin:
        flags = origin.command.split()
        changes["given"] = [name for name in ("lead", "head_start") if f"--{name.replace('_', '-')}" in flags]
    if "without" in keys and scene.format == 1 and not vars(scene)["tactics"] and not vars(scene)["without"]:
        changes["without"] = ("hunting", "book-flights", "foe-card")
    scene = scene.but(**changes)
    return scene.but(origin=origin.but(checksum=scene.checksum())) if origin and origin.checksum == checksum else scene


def upgraded_game(data: dict[str, Any], scene: Stamped) -> dict[str, Any]:
    """A saved game in today's format, which replays just as it was played. `scene` is its own, as it was loaded."""
    if data.get("format") != 1:
        return data
    # A quarry that failed to slip a catch could still move, and nothing was added to the roll to disable a trap.
    rules = {"without": [*vars(scene)["without"], "held-slips"]} if "without" in vars(scene) else {}
    log = [
        each | {"bonus": 0} | ({"kind": "option", "d20": D20} if each.get("kind") == "pass" else {})
        if rules and isinstance(each, dict) and each.get("option") == _DISABLE
        else each
        for each in data.get("log", ())
    ]
    return data | {"format": 2, "begun_on": scene.checksum(), "scene": plain(scene.but(**rules)), "log": log}
