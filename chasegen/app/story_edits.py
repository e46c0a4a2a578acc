"""A chase's title and story, as the GM types them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from chasegen.app.chase import Chase
from chasegen.app.scenes import chase_in
from chasegen.core.record import plain
from chasegen.files.document import Document
from chasegen.generate.stories import road_story, with_story
from chasegen.model.roads import RoadScene
from chasegen.model.stories import Story
from chasegen.model.zones import ZoneScene

WORDS = ("title", *(f"story.{part}" for part in Story.model_fields))


def words_of(scene: ZoneScene | RoadScene) -> dict[str, str]:
    return {"title": scene.title or "", **{f"story.{part}": text for part, text in scene.story or Story()}}


def own_words(scene: ZoneScene | RoadScene) -> dict[str, str]:
    """Those that the dice would not have given."""
    stock = words_of(scene.but(title=None, story=_stock_story(scene) if scene.story else None))
    return {name: text for name, text in words_of(scene).items() if text != stock[name]}


def with_words(chase: Chase[Any], typed: Mapping[str, str]) -> Chase[Any]:
    """Those that `typed` lacks stay as they are."""
    words = {name: typed.get(name, text).strip() for name, text in words_of(chase.scene).items()}
    if words == words_of(chase.scene):
        return chase
    story = {part: words[f"story.{part}"] for part in Story.model_fields}
    data = plain(chase.scene) | {"title": words["title"] or None, "story": story if any(story.values()) else None}
    return chase_in(Document("", "", data, {}))[0]


def retold(before: ZoneScene, chase: Chase[Any]) -> Chase[Any]:
    """With a story that suits where it now is, but for the parts that were the GM's own."""
    if not before.story:
        return chase
    return with_words(chase, words_of(chase.scene.but(story=_stock_story(chase.scene))) | own_words(before))


def _stock_story(scene: ZoneScene | RoadScene) -> Story | None:
    if isinstance(scene, RoadScene):
        return road_story(scene.seed, scene.fleeing or "party")
    return with_story(scene, None).story
