"""What a scene file may leave out or write briefly: the links of a straight route, and checks like 'Athletics 13'."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from chasegen.core.words import match

_LONGEST = 600


def in_full(data: Any, dc_key: str) -> Any:
    """A scene's data with all of that written out. Whatever is not understood is left for its own error."""
    key = match("zones", data) if isinstance(data, dict) else None
    if not key or not isinstance(data[key], list) or not all(isinstance(zone, dict) for zone in data[key]):
        return data
    zones = [_with(_with_checks_in_full(zone, dc_key), "id", n) for n, zone in enumerate(data[key], 1)]
    return data | {key: _linked(zones) if zones and _is_straight(zones) else zones}


def _value(entries: dict[str, Any], key: str) -> Any:
    return entries.get(key) or entries.get(match(key, entries) or key)


def _with(entries: dict[str, Any], key: str, value: object) -> dict[str, Any]:
    """The entries, with this one unless they have it already."""
    return entries if key in entries or match(key, entries) else entries | {key: value}


def _checks_of(zone: dict[str, Any]) -> list[dict[str, Any]]:
    checks = _value(zone, "checks")
    return checks if isinstance(checks, list) and all(isinstance(check, dict) for check in checks) else []


def _with_checks_in_full(zone: dict[str, Any], dc_key: str) -> dict[str, Any]:
    typed = _value(zone, "checks")
    if isinstance(typed, dict) and not match("check", typed):
        typed = [{name: value} for name, value in typed.items()]
    if not typed or not isinstance(typed, str | list):
        return zone
    entries = [typed] if isinstance(typed, str) else typed
    return zone | {match("checks", zone) or "": [check for each in entries for check in _checks(each, dc_key)]}


def _checks(typed: Any, dc_key: str) -> Iterator[Any]:
    if isinstance(typed, dict) and (
        len(typed) != 1 or any(match(key, typed) for key in ("check", "to", "text", "dc", dc_key))
    ):
        is_renamed = dc_key != "dc" and not match(dc_key, typed)
        yield {dc_key if is_renamed and match(key, ["dc"]) else key: value for key, value in typed.items()}
    elif isinstance(typed, dict):
        # YAML takes 'Athletics 13: heave it' and 'Athletics: 13' for a key and its value.
        yield from _read("{}: {}".format(*next(iter(typed.items()))), dc_key)
    else:
        yield from _read(typed, dc_key) if isinstance(typed, str) else [typed]


def _read(text: str, dc_key: str) -> Iterator[dict[str, Any]]:
    # The reader takes 0.05 s to load, and few scenes need it.
    from chasegen.notes.checks import finder_for

    found = finder_for().in_line(text[:_LONGEST], is_item=True)
    if not found.checks or found.before or found.after or found.outcome or len(text) > _LONGEST:
        yield {"check": text}
        return
    for check in found.checks:
        keys = {"check": check.name, dc_key: check.dc, "text": check.text}
        yield {key: value for key, value in keys.items() if value}


def _is_straight(zones: list[dict[str, Any]]) -> bool:
    """Whether most zones name no way on, or every one that is named is simply the next."""
    ways = [{str(to) for check in _checks_of(zone) if (to := _value(check, "to"))} for zone in zones[:-1]]
    nexts = [{str(_value(zone, "id"))} for zone in zones[1:]]
    return 2 * sum(map(bool, ways)) < len(ways) or all(way <= to for way, to in zip(ways, nexts, strict=True))


def _linked(zones: list[dict[str, Any]]) -> list[dict[str, Any]]:
    zones = list(zones)
    for n, end in ((0, "start"), (-1, "finish")):
        if not any(_value(zone, end) for zone in zones):
            zones[n] = _with(zones[n], end, True)
    for n, (zone, following) in enumerate(pairwise(list(zones))):
        if _checks_of(zone) and str(_value(zone, "finish")).lower() in ("none", "false", "no"):
            checks = [_with(check, "to", _value(following, "id")) for check in _checks_of(zone)]
            zones[n] = zone | {match("checks", zone) or "": checks}
    return zones
