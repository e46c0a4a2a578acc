"""Choosing a chase's story."""

from __future__ import annotations

from typing import Any

from chasegen.core.words import slug
from chasegen.engine.stories import Story, story_from
from chasegen.files.built_in import built_in_data
from chasegen.zonemap.scene import AnyMap, MapScene

_ANYWHERE = "plain"


def stories_for(scene: MapScene, anywhere: bool = False) -> list[dict[str, Any]]:
    """The tables' stories for who runs, and for where the chase begins or for `anywhere`."""
    stories = built_in_data("zonemap/stories.yaml")
    if scene.is_race:
        return list(stories["rivals"][_ANYWHERE if anywhere else "anywhere"])
    if scene.threat:
        known = {slug(row["name"]): key for key, row in built_in_data("zonemap/threats.yaml")["threats"].items()}
        return [stories["threats"][known.get(slug(scene.threat.name), _ANYWHERE)]]
    place = None if anywhere else stories["places"].get(scene.environment_of(scene.zones[0]))
    return list((place or stories["places"][_ANYWHERE])["clock" if scene.clock else scene.fleeing])


def story_for(scene: MapScene) -> Story:
    return story_from(scene.seed, stories_for(scene), [who.name for who in scene.sides.foes])


def with_story(scene: AnyMap, opening: str | None) -> AnyMap:
    """The scene with a rolled story, or with the GM's opening alone, which our endings would not suit."""
    return scene.but(story=Story(opening=opening) if opening else story_for(scene))
