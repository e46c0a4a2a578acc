"""Refusing what a chase has no room for, in the words of the options that asked for it."""

from __future__ import annotations

from chasegen.core.errors import bad_option
from chasegen.core.words import counted, listed
from chasegen.packs.map_rules import MAX_ZONES
from chasegen.zonemap.layout import zones_needed
from chasegen.zonemap.options import ZoneOptions
from chasegen.zonemap.scene import AnyMap, MapScene


def refuse_cramped(zones: int, options: ZoneOptions, environments: int) -> None:
    """Raise if so many zones cannot hold the ends, the forks, the places on the way or the environments."""
    shape = options.shape
    places = {"via": counted(len(options.via), "place") + " on the way"}
    has_env = "env" in options.model_fields_set
    settings = {"env" if has_env else "via": f"{'' if has_env else 'places in '}{environments} environments"}
    needs = [
        (zones_needed(shape), shape.beyond_the_usual),
        (len(options.via) + shape.starts + shape.finishes, places),
        (environments + shape.starts - 1, settings),
    ]
    needed, wanted = max(needs, key=lambda need: need[0])
    if zones >= needed:
        return
    message = f"A chase with {listed(wanted.values())} needs at least {needed} zones"
    less = f"less with {listed([f'${option}' for option in wanted], 'or')}"
    if needed > MAX_ZONES:
        raise bad_option(f"{message}, and the most is {MAX_ZONES}.", f"Ask for {less}.", *wanted)
    remedy = f"Give more $zones{' in place of $length' if options.length else ''}, or ask for {less}."
    in_app = "Choose a longer chase, or ask for fewer."
    raise bad_option(f"{message}, and this has {zones}.", remedy, *wanted, "zones", "length", in_app=in_app)


def refuse_long_lead(scene: MapScene, lead: int | None) -> None:
    most, what_would_happen = scene.room_for_a_lead()
    if lead and lead > most:
        remedy = f"This map has room for {most} at most. Give less, or make the chase longer."
        raise bad_option(f"With a $lead of {lead}, {what_would_happen}.", remedy, "lead")


def with_lead_that_fits(scene: AnyMap) -> AnyMap:
    return scene.but(lead=max(1, min(scene.lead, scene.room_for_a_lead()[0]))) if scene.lead else scene
