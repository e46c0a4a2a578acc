"""A chase's title and story, as the GM types them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from chasegen.core.record import plain
from chasegen.engine.chase import Chase
from chasegen.engine.stories import Story

WORDS = ("title", *(f"story.{part}" for part in Story.model_fields))


def words_of(scene: Any) -> dict[str, str]:
    return {"title": scene.title or "", **{f"story.{part}": text for part, text in scene.story or Story()}}


def own_words(chase: Chase[Any]) -> dict[str, str]:
    """The parts of its title and story that the dice would not have given."""
    scene = chase.scene
    stock = words_of(scene.but(title=None, story=chase.stock_story() if scene.story else None))
    return {name: text for name, text in words_of(scene).items() if text != stock[name]}


def with_words(chase: Chase[Any], typed: Mapping[str, str]) -> Chase[Any]:
    """The chase with these parts of its title and story. Those that `typed` lacks stay as they are."""
    words = {name: typed.get(name, text).strip() for name, text in words_of(chase.scene).items()}
    if words == words_of(chase.scene):
        return chase
    story = {part: words[f"story.{part}"] for part in Story.model_fields}
    data = plain(chase.scene) | {"title": words["title"] or None, "story": story if any(story.values()) else None}
    return chase.checked(data)


def retold(before: Chase[Any], chase: Chase[Any]) -> Chase[Any]:
    """The chase with a story that suits where it now is, but for the parts that were the GM's own."""
    if not before.scene.story:
        return chase
    return with_words(chase, words_of(chase.scene.but(story=chase.stock_story())) | own_words(before))
