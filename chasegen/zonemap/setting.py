"""Settling what the party rides and where the chase happens, since each may follow from the other."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from chasegen.core.errors import UserError, bad_option
from chasegen.core.words import listed, match
from chasegen.files.validation import validated_options
from chasegen.games.cast import Participant
from chasegen.games.game import Game
from chasegen.packs.rides import HORSES, ON_FOOT, RIDES, how_they_go
from chasegen.packs.searching import place_named
from chasegen.packs.tables import SETTINGS, Tables
from chasegen.zonemap.options import ForAGame, ZoneOptions

_SAY_WHERE = ("ride", "env", "first", "via", "last", "threat")


class Setting(NamedTuple):
    ride: str | None
    environments: list[str]


def setting_of(options: ForAGame, tables: Tables, game: Game, party: Sequence[Participant] = ()) -> Setting:
    """What the options say, or else what suits their places or threat. A party that is all mounted rides if it can."""
    given = tables.environments_named(options.env) if options.env else []
    suggested = given or _suggested(options, tables, game)
    ride = options.ride or next((rides[0] for rides in map(tables.rides_in, suggested) if rides), None)
    if not ride and _is_mounted(party, options) and all(map(tables.on(HORSES).suits_the_ride, suggested)):
        ride = HORSES
    ridden = tables.on(None if ride == ON_FOOT else ride)
    for name in (name for name in given if not ridden.suits_the_ride(name)):
        raise _no_way_through(name, ridden)
    return Setting(ridden.ride, list(filter(ridden.suits_the_ride, suggested)) or [usual_environment(ridden.ride)])


def usual_environment(ride: str | None) -> str:
    return str(RIDES[ride]["home"] if ride else SETTINGS["usual"])


def ride_asked_for(given: Mapping[str, Any], tables: Tables, game: Game) -> str | None:
    """The ride that some options come to, before the kind of chase that will check the rest is known."""
    asked = {name: value for name, value in given.items() if name in _SAY_WHERE}
    return setting_of(validated_options(ZoneOptions, asked), tables, game).ride


def _suggested(options: ForAGame, tables: Tables, game: Game) -> list[str]:
    """Where the chase would be, by the first thing that says: a chosen place for riders, the threat or the game."""
    usual = [game.environment] if game.environment in tables.environment_names else []
    if isinstance(options, ZoneOptions):
        if not options.ride and (typed := options.first or options.last or next(iter(options.via), None)):
            name = place_named(typed, tables, usual or [SETTINGS["usual"]], any_ride=True).environment
            return [name] if tables.rides_in(name) or name in SETTINGS["apart"] else usual
        threat = tables.threats.get(match(options.threat, tables.threats) or "")
        if threat and threat.environment in tables.environment_names:
            return [threat.environment]
    return usual


def _is_mounted(party: Sequence[Participant], options: ForAGame) -> bool:
    """Whether everyone has a mount that goes by land, in a chase whose cards and rules are ours to choose."""
    if not isinstance(options, ZoneOptions) or options.difficulty == "book" or options.from_:
        return False
    has_places = options.first or options.via or options.last
    return bool(party) and not has_places and all(who.mount and not who.mount.speed.fly for who in party)


def _no_way_through(name: str, tables: Tables) -> UserError:
    how, suited = how_they_go(tables.ride), listed(sorted(tables.within_reach()), "or")
    cars = " For cars, there are road chases." if name in SETTINGS["apart"] else ""
    return bad_option(
        f"'{name}' has no places for a chase {how}.", f"Choose {suited}; or change $ride.{cars}", "env", "ride"
    )
