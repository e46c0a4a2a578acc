"""A chase's title, story and foe's name, as the GM types them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from chasegen.core.record import plain
from chasegen.engine.chase import Chase
from chasegen.engine.stories import Story
from chasegen.packs.tables import BUILT_IN_TABLES
from chasegen.zonemap.chase import MappedChase
from chasegen.zonemap.staging import foe_words

WORDS = ("title", "foe.name", *(f"story.{part}" for part in Story.model_fields))


def words_of(scene: Any) -> dict[str, str]:
    foe = getattr(scene, "foe", None)
    return {
        "title": scene.title or "",
        "foe.name": foe.name if foe else "",
        **{f"story.{part}": text for part, text in scene.story or Story()},
    }


def own_words(chase: Chase[Any]) -> dict[str, str]:
    """The parts of its title and story that the dice would not have given."""
    scene = chase.scene
    stock = words_of(scene.but(title=None, story=chase.stock_story() if scene.story else None))
    if stock["foe.name"]:
        stock["foe.name"] = foe_words(scene).get("name", "")
    return {name: text for name, text in words_of(scene).items() if text != stock[name]}


def with_words(chase: Chase[Any], typed: Mapping[str, str]) -> Chase[Any]:
    """The chase with these parts of its title and story. Those that `typed` lacks stay as they are."""
    words = {name: typed.get(name, text).strip() for name, text in words_of(chase.scene).items()}
    if words == words_of(chase.scene):
        return chase
    story = {part: words[f"story.{part}"] for part in Story.model_fields}
    data = plain(chase.scene) | {"title": words["title"] or None, "story": story if any(story.values()) else None}
    if "foe" in data:
        data["foe"]["name"] = words["foe.name"] or foe_words(chase.scene).get("name")
    told: Any = chase.checked(data)
    # The foe and the showdown follow the story.
    return chase.restaged(told, BUILT_IN_TABLES) if isinstance(chase, MappedChase) else told


def retold(before: Chase[Any], chase: Chase[Any]) -> Chase[Any]:
    """The chase with a story that suits where it now is, but for the parts that were the GM's own."""
    if not before.scene.story:
        return chase
    return with_words(chase, words_of(chase.scene.but(story=chase.stock_story())) | own_words(before))
