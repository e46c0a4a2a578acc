"""Giving a team chase its foe, its showdown and their numbers."""

from __future__ import annotations

from math import ceil
from typing import Any

from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.rolling.rivals import rivals_keys, with_track_relaid
from chasegen.kinds.team.rules.course import party_of
from chasegen.kinds.team.rules.schedule import TEAM_RULES
from chasegen.kinds.team.scene import MAX_JUMP, Riding, TeamScene, TeamShowdown, Trick
from chasegen.packs.rides import RIDES, has_crew
from chasegen.packs.tables import Tables
from chasegen.zonemap.scene import Foe
from chasegen.zonemap.staging import foe_words, renewed, showdown_words, with_temptations
from chasegen.zonemap.stories import plot_of


def staged(scene: TeamScene, game: TeamGame, tables: Tables) -> TeamScene:
    """The scene with a foe, a showdown and temptations. Its points have yet to be fitted."""
    words = foe_words(scene)
    # On a ride, its own legs do not count.
    numbers: dict[str, Any] = game.foe_numbers(scene.level) | ({"speed": None} if scene.ride else {})
    foe = Foe(**words, **numbers) if words else None
    keys = TEAM_RULES["showdown"] | showdown_words(scene, tables) | showdown_numbers(scene, game)
    keys["helping"] = game.one_step_or(keys["helping"])
    keys["quarry_jumps"] = min(MAX_JUMP, max(keys["quarry_jumps"], scene.length // TEAM_RULES["steps_for_a_jump"]))
    riding = Riding(**riding_numbers(scene, game)) if scene.ride else None
    if rivals := scene.rivals:
        own = rivals.model_dump(include={"bursts", "stumbles", "finish"}, exclude_defaults=True)
        scene = scene.but(rivals=rivals.but(**rivals_keys(scene, game) | own))
    return with_temptations(scene.but(foe=foe, showdown=TeamShowdown(**keys), escape_lead=None, riding=riding), tables)


def showdown_numbers(scene: TeamScene, game: TeamGame) -> dict[str, Any]:
    """The keys of a showdown that go with the party's size and level, and the tricks, whose names are the story's."""
    characters, names = len(party_of(scene, game)), plot_of(scene)["tricks"]
    names = {"strike": TEAM_RULES["strikes"][scene.fleeing]} | names
    amounts: dict[Any, int] = {
        "obstruct": game.one_step_or(TEAM_RULES["obstruct_raises_dc"]),
        "strike": game.usual_dc(scene.level),
        "setback": ceil(TEAM_RULES["setback_points_each"] * characters),
    }
    if has_crew(scene.ride):
        names = {"boarders": RIDES[str(scene.ride)]["boarders"]} | names
        boarders = ceil(TEAM_RULES["boarders_each"] * characters)
        amounts = {"obstruct": amounts["obstruct"], "boarders": boarders, "setback": amounts["setback"]}
    return {
        "close_call_points": ceil(TEAM_RULES["close_call_points_each"][scene.fleeing] * characters),
        "tricks": tuple(Trick(name=names[effect], effect=effect, amount=n) for effect, n in amounts.items()),
    }


def riding_numbers(scene: TeamScene, game: TeamGame) -> dict[str, Any]:
    numbers = TEAM_RULES["riding"]["crew" if has_crew(scene.ride) else "horses"]
    boxes = len(party_of(scene, game)) + TEAM_RULES["boxes_over_party"] if has_crew(scene.ride) else 0
    return {**numbers, "boxes": boxes, "penalty": game.one_step_or(numbers["penalty"])}


def renumbered(before: TeamScene, scene: TeamScene, game: TeamGame) -> TeamScene:
    """The scene with the numbers and tricks of its new level, party or story. Those that the GM has changed stay."""
    if scene.rivals and before.length != scene.length:
        scene = with_track_relaid(scene, game)
    if not (before.showdown and scene.showdown):
        return scene
    showdown = renewed(scene.showdown, showdown_numbers(before, game), showdown_numbers(scene, game))
    foe = scene.foe and renewed(scene.foe, game.foe_numbers(before.level), game.foe_numbers(scene.level))
    if scene.rivals:
        scene = scene.but(rivals=renewed(scene.rivals, rivals_keys(before, game), rivals_keys(scene, game)))
    riding = scene.riding and renewed(scene.riding, riding_numbers(before, game), riding_numbers(scene, game))
    return scene.but(showdown=showdown, foe=foe, riding=riding)
