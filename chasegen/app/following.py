"""How the form's ride, setting and places follow one another, so that no choice is a dead end."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from chasegen.core.errors import Problem, UserError
from chasegen.core.words import match, shown, title
from chasegen.packs.rides import RIDES, how_they_go
from chasegen.packs.searching import places_like
from chasegen.packs.tables import Tables
from chasegen.zonemap.chase import MappedChase
from chasegen.zonemap.options import ZoneOptions
from chasegen.zonemap.setting import setting_of, usual_environment

_PLACES = ("first", "via", "last")


def agreed(
    settings: Mapping[str, str], changed: Mapping[str, str], tables: Tables
) -> tuple[dict[str, str], list[Problem]]:
    """The changes, with whatever cannot go with a new ride or setting left to suit; and a word on each choice lost."""
    new, cleared = {name for name in changed if changed[name] != settings.get(name, "")}, dict[str, str]()
    if not new & {"ride", "env"}:
        return dict(changed), []
    now, was = {**settings, **changed}, _ride_of(settings, tables)
    ride, usual = match(now.get("ride"), RIDES), usual_environment(was)
    barred = [name for name in _environments(now, tables) if not tables.on(ride).suits_the_ride(name)]
    if "ride" in new and "env" not in new and ride != was and now.get("env") == usual:
        cleared["env"] = ""
    elif barred and now.get("ride"):
        name, label = ("env", "setting") if "ride" in new else ("ride", "ride")
        cleared[name] = f"{title(barred[0])} has no places for a chase {how_they_go(ride)}, so the {label} has changed."
    now |= dict.fromkeys(cleared, "")
    said, changed = list(filter(None, cleared.values())), {**changed, **dict.fromkeys(cleared, "")}
    # With neither a ride nor a setting, the places say what both are.
    if (now.get("ride") or now.get("env")) and ("ride" in changed or not now.get("ride")):
        ridden = tables.on(_ride_of(now, tables))
        for name in (name for name in _PLACES if now.get(name) and name not in new):
            places = now[name].split(",") if name == "via" else [now[name]]
            if lost := [place for place in places if _is_out_of_reach(place, ridden)]:
                changed[name] = ",".join(place for place in places if place not in lost)
                how = how_they_go(ridden.ride)
                said += [f"“{shown(place.strip())}” is no place for a chase {how}, and is left out." for place in lost]
    return changed, [Problem(message, warning=True) for message in said]


def unchosen(chase: MappedChase[Any], settings: Mapping[str, str], tables: Tables) -> Iterator[str]:
    """Those of a saved chase's ride and setting that it would have with neither given."""
    if any(settings.get(name) for name in _PLACES):
        return
    scene, options = chase.scene, ZoneOptions(threat=settings.get("threat") or None)
    if setting_of(options, tables, chase.game, scene.sides.party).ride == scene.ride:
        yield "ride"
    if setting_of(options.but(ride=settings["ride"]), tables, chase.game).environments == [scene.environment]:
        yield "env"


def _environments(settings: Mapping[str, str], tables: Tables) -> list[str]:
    with suppress(UserError):
        return tables.environments_named(settings["env"]) if settings.get("env") else []
    return []


def _ride_of(settings: Mapping[str, str], tables: Tables) -> str | None:
    rides = (ride for name in _environments(settings, tables) for ride in tables.rides_in(name))
    return match(settings.get("ride") or next(rides, None), RIDES)


def _is_out_of_reach(place: str, tables: Tables) -> bool:
    """Whether its best matches are all where the ride cannot go."""
    found = places_like(place, tables)
    suited = places_like(place, tables, tables.within_reach())
    return bool(found) and (not suited or found[0].distance == 0 < suited[0].distance)
