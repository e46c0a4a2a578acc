"""Choosing a chase's story."""

from __future__ import annotations

from chasegen.core.words import slug
from chasegen.engine.stories import Story, story_from
from chasegen.files.built_in import built_in_data
from chasegen.zonemap.scene import AnyMap, MapScene

_ANYWHERE = "plain"


def story_for(scene: MapScene) -> Story:
    """A story from the tables, for where the chase begins and who runs."""
    stories, foes = built_in_data("zonemap/stories.yaml"), [who.name for who in scene.sides.foes]
    if scene.threat:
        known = {slug(row["name"]): key for key, row in built_in_data("zonemap/threats.yaml")["threats"].items()}
        options = [stories["threats"][known.get(slug(scene.threat.name), _ANYWHERE)]]
    else:
        place = stories["places"].get(scene.environment_of(scene.zones[0]), stories["places"][_ANYWHERE])
        options = place["clock" if scene.clock else scene.fleeing]
    return story_from(scene.seed, options, foes)


def with_story(scene: AnyMap, opening: str | None) -> AnyMap:
    """The scene with a rolled story, or with the GM's opening alone, which our endings would not suit."""
    return scene.but(story=Story(opening=opening) if opening else story_for(scene))
