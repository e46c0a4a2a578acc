"""Rolling a whole team chase, short of fitting its points."""

from __future__ import annotations

from typing import Any

from chasegen.core.dice import Dice
from chasegen.core.errors import bad_option
from chasegen.core.words import listed
from chasegen.games.game import Game
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.rolling.furnishing import Furnisher
from chasegen.kinds.team.rules.schedule import TEAM_RULES
from chasegen.kinds.team.scene import Rivals, TeamScene
from chasegen.zonemap.graph import graph_of, stages_in, turns_to_go
from chasegen.zonemap.options import ForAGame, ZoneOptions
from chasegen.zonemap.procedure import Procedure
from chasegen.zonemap.room import refuse_long_lead
from chasegen.zonemap.scene import Timed
from chasegen.zonemap.sites import Site

_NOT_IN_A_RACE = {"threat", "clock", "fleeing", "lead"}


def rolled(procedure: Procedure, seed: str, furnisher: Furnisher) -> TeamScene:
    """A scene whose zones have no points yet."""
    options, game, places = procedure.options, furnisher.game, procedure.roll_map(seed)
    to_go = turns_to_go({place.id: (place.exits, 1) for place in places})
    steps, zones = stages_in(graph_of({place.id: place.exits for place in places})), []
    for site in procedure.sites(seed, places, procedure.drawn(seed, places)):
        zone = furnisher.zone(site, dice_for(site, seed), to_go)
        if site.twist and site.twist.kind == "collapse":
            raise_dc = game.one_step_or(TEAM_RULES["collapse_raises_dc"])
            zone = zone.but(timed=Timed(text=site.twist.text, after_rounds=steps[zone.id] + 1, raise_dc=raise_dc))
        zones.append(zone)
    scene = TeamScene(**procedure.scene_keys(seed), **keys_of(game), level=procedure.level, zones=tuple(zones))
    return procedure.told(_opened(scene, options))


def dice_for(site: Site, seed: str) -> Dice:
    return Dice(seed, "team", site.place.id, site.choice.obstacle.name)


def keys_of(game: TeamGame) -> dict[str, Any]:
    """What a scene says of its game. It holds the whole of a GM's own, so that it plays without their tables."""
    return {"game": game.key, "game_tables": game.tables if game.is_own else None}


def _opened(scene: TeamScene, options: ZoneOptions) -> TeamScene:
    """The scene with its other side in place. A clock of 0 is the book's: a round for each obstacle."""
    if options.rivals:
        # Hindering is a house rule, and comes with the showdown.
        return scene.but(rivals=Rivals(hinders=0))
    if options.clock is not None:
        return scene.but(clock=options.clock or scene.length, fleeing="party")
    if scene.threat:
        return scene.but(threat=scene.threat.but(rounds_per_zone=1))
    refuse_long_lead(scene, options.lead)
    return scene.but(lead=options.lead or 1)


def with_escape_lead(scene: TeamScene, game: TeamGame) -> TeamScene:
    """Adds the lead by which the game's book lets a fleeing party escape, if it has one."""
    needed = game.rules.escape_lead
    if not needed or scene.fleeing != "party" or not scene.lead:
        return scene
    if scene.lead > needed:
        message = f"By the book, leading by {needed} is an escape, so with a $lead of {scene.lead} there is no chase."
        raise bad_option(message, f"Give {needed} or less, or choose another $difficulty.", "lead", "difficulty")
    return scene.but(escape_lead=needed)


def refuse_misfits(options: ForAGame, game: Game, has_foes: bool = False) -> None:
    given = {name for name, value in options if value is not None and (name != "starts" or value > 1)}
    where = game.name if isinstance(game, TeamGame) else "a wagon or a ship"
    for name in sorted(given & {"speed", "head_start", "starts"}):
        raise bad_option(f"${name} is not for {where}, where the party moves as one.", "Leave it out.", name)
    if isinstance(options, ZoneOptions) and options.rivals and (others := sorted(given & _NOT_IN_A_RACE)):
        remedy = f"Leave out {listed(f'${name}' for name in others)}."
        raise bad_option("With $rivals, two teams start together and nobody flees.", remedy, "rivals", *others)
    if "clock" in given and (given & {"threat", "lead", "fleeing"} or has_foes):
        others = ["clock", "foes", "fleeing", "lead", "threat"]
        raise bad_option(
            "With $clock there is no other side.", "Leave out $foes, $fleeing, $lead and $threat.", *others
        )
    if {"threat", "lead"} <= given:
        raise bad_option("A $threat has a schedule of its own.", "Leave out $lead.", "threat", "lead")
    if isinstance(options, ZoneOptions) and options.lead == 0:
        raise bad_option(f"In {game.name}, a $lead of 0 is a catch before anyone acts.", "Give 1 or more.", "lead")
