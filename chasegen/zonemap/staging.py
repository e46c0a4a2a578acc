"""The words of a chase's climax: its foe, its close calls, its last lines and its temptations."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from chasegen.core.dice import Dice
from chasegen.core.record import R
from chasegen.core.words import slug
from chasegen.engine.stories import story_row
from chasegen.files.built_in import built_in_data
from chasegen.packs.environment import Temptation
from chasegen.packs.tables import Tables
from chasegen.zonemap.scene import AnyMap, Foe, MapScene, Zone
from chasegen.zonemap.stories import stories_for

CLIMAX = built_in_data("zonemap/climax.yaml")
_Z = TypeVar("_Z", bound=Zone)


def story_words(scene: MapScene) -> dict[str, Any]:
    """The row of the scene's story. The GM's own opening or foe takes one that suits anybody."""
    row = story_row(scene.seed, stories_for(scene))
    return row if _is_about(row, scene) and not scene.sides.foes else story_row(scene.seed, stories_for(scene, True))


def _is_about(row: dict[str, Any], scene: MapScene) -> bool:
    return scene.story is not None and scene.story.opening.startswith(row["who"])


def showdown_words(scene: MapScene, tables: Tables) -> dict[str, Any]:
    """The keys of a `Showdown` that are words."""
    row = story_words(scene)
    words = {"close_calls": tuple(row.get("close_calls", ())), "way_out": None, "lines": tuple(row.get("arrival", ()))}
    return words if scene.fleeing == "party" or scene.is_race else words | _getaway(scene, tables)


def _getaway(scene: MapScene, tables: Tables) -> dict[str, Any]:
    """The last place's own way out, or else its environment's, which also serves for several Finish Zones."""
    last, *others = (zone for zone in scene.zones if zone.finish)
    if (name := scene.environment_of(last)) in tables.environment_names:
        environment = tables.environment(name)
        own = (each for each in environment.obstacles if last.name == each.name or last.text == each.finish != "")
        for each in (*(() if others else own), environment):
            if each.getaway:
                return {"way_out": each.way_out or CLIMAX["way_out"], "lines": each.getaway}
    return {"way_out": CLIMAX["way_out"], "lines": tuple(CLIMAX["getaway"])}


def foe_words(scene: MapScene) -> dict[str, Any]:
    """The keys of a `Foe` that are words. There are none against a threat or the clock."""
    if scene.threat or scene.clock:
        return {}
    if scene.sides.foes:
        return {"name": scene.sides.foes[0].name, "about": None, "attack": CLIMAX["attack"]}
    row = story_words(scene)
    return {"name": row["name"], "about": row["who"] if _is_about(row, scene) else None, "attack": row["attack"]}


def foe_of(scene: MapScene) -> Foe | None:
    """The scene's foe, with whatever the cast says of it."""
    if not (scene.foe and scene.sides.foes):
        return scene.foe
    who = scene.sides.foes[0]
    speeds = (who.mount or who.vehicle or who).speed
    own = {"name": who.name, "ac": who.ac, "hit_points": who.hit_points}
    own["speed"] = max(speeds.land or 0, speeds.fly or 0) or speeds.swim
    return scene.foe.but(**{key: value for key, value in own.items() if value})


def restaged(before: MapScene, scene: AnyMap, tables: Tables) -> AnyMap:
    """The edited scene, with words that suit its new places or foe. Those that the GM has changed stay."""
    if not (before.showdown and scene.showdown):
        return scene

    showdown = renewed(scene.showdown, showdown_words(before, tables), showdown_words(scene, tables))
    return scene.but(showdown=showdown, foe=scene.foe and renewed(scene.foe, foe_words(before), foe_words(scene)))


def renewed(record: R, old: dict[str, Any], new: dict[str, Any]) -> R:
    """The record with its new values, wherever it still has the old."""
    return record.but(**{key: new[key] for key in new if getattr(record, key) == old.get(key)})


def with_temptations(scene: AnyMap, tables: Tables) -> AnyMap:
    zones = tempting(scene.zones, Dice(scene.seed, "temptations"), tables, slug(scene.environment.split(",")[0]))
    return scene.but(zones=tuple(zones))


def tempting(zones: Sequence[_Z], dice: Dice, tables: Tables, usual_environment: str) -> list[_Z]:
    """Puts a temptation on about one card in three, never the last, and on the emptiest cards first."""
    free = dice.shuffled([zone for zone in zones if zone.is_for_all and not (zone.finish or zone.locked)])
    wanted = len(zones) // CLIMAX["cards_for_a_temptation"] - sum(bool(zone.temptation) for zone in zones)
    chosen = {zone.id: zone.temptation for zone in zones}
    used = Counter(chosen.values())
    for zone in sorted((zone for zone in free if not zone.temptation), key=_notes_on)[: max(0, wanted)]:
        every = dice.shuffled(temptations_in(zone.environment or usual_environment, tables))
        chosen[zone.id] = min(every, key=used.__getitem__)
        used[chosen[zone.id]] += 1
    return [zone.but(temptation=chosen[zone.id]) for zone in zones]


def temptations_in(environment: str, tables: Tables) -> Sequence[Temptation]:
    own = tables.environment(environment).temptations if environment in tables.environment_names else ()
    return own or [Temptation.model_validate(each) for each in CLIMAX["temptations"]]


def _notes_on(zone: Zone) -> int:
    return bool(zone.complication) + bool(zone.timed) + (len(zone.exits) > 1)


@cache
def misfit_of(manner: str, approach: str) -> int:
    """How badly a manner suits an approach's word: 0 where it is natural, 1 where it will do, and 2 where it is odd."""
    natural = [name for name, words in CLIMAX["manners"].items() if approach.split(" (")[0] in words]
    if manner in natural or (manner == "steady" and not natural):
        return 0
    return 1 if manner == "steady" or not natural else 2
