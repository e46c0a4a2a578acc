"""Giving a race's rivals their words, their numbers and an uneven track."""

from __future__ import annotations

from math import ceil, sqrt
from typing import Any

import numpy as np

from chasegen.core.dice import Dice
from chasegen.files.built_in import built_in_data
from chasegen.games.team.game import TeamGame
from chasegen.games.team.tables import from_level
from chasegen.kinds.team.rules.course import party_of, points_needed
from chasegen.kinds.team.scene import TeamScene
from chasegen.zonemap.graph import turns_to_go
from chasegen.zonemap.stories import plot_of

RACE_RULES = built_in_data("team/rivals.yaml")
_STEPS_IN_A_SWING = 8


def rivals_keys(scene: TeamScene, game: TeamGame) -> dict[str, Any]:
    """The keys of `Rivals` that go with the story and the party's size."""
    row, numbers = plot_of(scene), from_level(RACE_RULES["hindering"], len(party_of(scene, game)))
    words = {"bursts": tuple(row["bursts"]), "stumbles": tuple(row["stumbles"]), "finish": row["finish"]}
    harder_by = numbers["harder_by"] and game.one_step_or(numbers["harder_by"])
    return {**words, **numbers, "harder_by": harder_by, "hinders": RACE_RULES["hinders"]}


def with_track(scene: TeamScene, game: TeamGame, turns: int) -> TeamScene:
    """The race with rivals who are out after so many of the party's turns, and swing about an even pace till then."""
    assert scene.rivals
    characters, last = len(party_of(scene, game)), scene.length - 1
    steps, earned = _quickest_way(scene, game)
    even = np.arange(ceil(turns / characters)) * characters / turns * earned[-1]
    swing = Dice(scene.seed, "rivals").pick(RACE_RULES["swings"])
    ahead = np.interp(even, np.linspace(0, max(1, earned[-2]), len(swing)), swing) * min(
        1, sqrt(last / _STEPS_IN_A_SWING)
    )
    track = np.maximum.accumulate(np.interp(even, earned, steps) + ahead).clip(0, last).astype(int)
    if len(track) > 1:
        track[-1] = last
    rivals = scene.rivals.but(track=(track + 1).tolist(), last_turns=turns % characters or None)
    return scene.but(rivals=rivals)


def with_track_relaid(scene: TeamScene, game: TeamGame) -> TeamScene:
    """The race with as long a track as it had, over a map that has changed."""
    if not (scene.rivals and scene.rivals.track):
        return scene
    characters = len(party_of(scene, game))
    last_turns = min(scene.rivals.last_turns or characters, characters)
    return with_track(scene, game, (len(scene.rivals.track) - 1) * characters + last_turns)


def _quickest_way(scene: TeamScene, game: TeamGame) -> tuple[list[int], list[int]]:
    """The step of each card on it and then of the way out, and the points earned before each."""
    points, by_id, steps = points_needed(scene, game), scene.by_id, scene.steps
    to_go = turns_to_go({zone.id: (zone.exits, points[zone.id]) for zone in scene.zones})
    way = [next(zone.id for zone in scene.zones if zone.start)]
    while exits := by_id[way[-1]].exits:
        way.append(min(exits, key=to_go.__getitem__))
    return [*(steps[zone] for zone in way), scene.length], np.cumsum([0, *(points[zone] for zone in way)]).tolist()
