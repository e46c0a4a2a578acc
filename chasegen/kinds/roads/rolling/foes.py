"""Who is on the other side of a road chase: their story, their names and their weapon."""

from __future__ import annotations

from chasegen.core.dice import Dice
from chasegen.engine.stories import Story, story_from
from chasegen.files.built_in import built_in_data
from chasegen.kinds.roads.scene.roads import RoadScene


def _plot(scene: RoadScene) -> dict[str, str]:
    return dict(Dice(scene.seed, "story").pick(built_in_data("roads/stories.yaml")[scene.fleeing or "party"]))


def with_named_foes(scene: RoadScene) -> RoadScene:
    """The scene with a name for each of the GM's drivers, and a weapon for their crews."""
    if not scene.crew:
        return scene
    plot, others = _plot(scene), Dice(scene.seed, "names").shuffled(built_in_data("roads/stories.yaml")["others"])
    sides = {}
    for side in ("chased", "chasing"):
        sides[side] = [each.but(driven_by=others.pop()) if each.driver else each for each in getattr(scene, side)]
    # The leader changes over, and so drives the first vehicle of each medium that the route has.
    media = [vehicle.medium for vehicle in sides[scene.foes_side]]
    for first in {0, *(media.index(road.medium) for road in scene.rules.roads.values() if road.medium in media)}:
        sides[scene.foes_side][first] = sides[scene.foes_side][first].but(driven_by=plot["name"])
    return scene.but(crew=scene.crew.but(weapon=plot["weapon"]), **sides)


def road_story(scene: RoadScene) -> Story:
    plot, leader = _plot(scene), getattr(scene, scene.foes_side)[0].driven_by
    return story_from(scene.seed, [plot | {"who": f"{leader}, {plot['who'].lower()},"} if leader else plot])
