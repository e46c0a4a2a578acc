"""A kit's settings, as the app's form shows them, and what changing each one does."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from chasegen.app.chase import Chase
from chasegen.app.converting import in_game, in_setting
from chasegen.app.inputs import Inputs, tables_with
from chasegen.app.mapped_chase import MappedChase
from chasegen.app.rolls import Roll
from chasegen.app.story_edits import WORDS, own_words, retold, with_words, words_of
from chasegen.core.errors import Problem, bad_option
from chasegen.files.validation import validated_options
from chasegen.games import DEFAULT_GAME
from chasegen.generate.options import Refitting, ZoneOptions
from chasegen.generate.origin import edited
from chasegen.generate.room import refuse_long_lead
from chasegen.generate.zone_edits import is_hidden
from chasegen.model.cast import Cast
from chasegen.model.roads import RoadScene
from chasegen.model.zones import Zone, ZoneScene
from chasegen.odds.zone_fitting import TARGETS
from chasegen.packs.searching import places_like

_NUMBERS = ("party", "foes", "level", "difficulty", "catch", "lead")
# Any other setting shapes the map, so changing it rolls a new chase.
_IN_PLACE = ("game", "env", "first", "last", "hidden", *_NUMBERS, *WORDS)


def settings_of(scene: ZoneScene | RoadScene, first_roll: Roll | None) -> dict[str, str]:
    """All but the party and the foes. What a scene does not show is as its roll had it."""
    rolled_with = first_roll.settings if first_roll else {}
    shown: dict[str, object] = {"seed": scene.seed, **words_of(scene)}
    if isinstance(scene, RoadScene):
        shown |= {name: rolled_with.get(name) for name in ("chased", "chasing", "hazards", "catch")}
        shown |= {"roads": scene.length, "level": scene.level, "fleeing": scene.fleeing == "foes" and "foes"}
        shown["difficulty"] = not scene.fitting and "book"
    else:
        shown |= {name: rolled_with.get(name) for name in ("via", "forks")} | _zone_settings(scene)
    return {name: "" if value is None or value is False else str(value) for name, value in shown.items()}


def _zone_settings(scene: ZoneScene) -> dict[str, object]:
    fitting, threats = scene.fitting, {each.name: key for key, each in tables_with(None).threats.items()}
    return {
        "game": scene.game or DEFAULT_GAME,
        "level": scene.apl,
        "difficulty": (fitting.difficulty != "normal" and fitting.difficulty) if fitting else "book",
        "env": scene.environment,
        "length": len(scene.zones),
        "fleeing": scene.fleeing == "party" and not scene.clock and "party",
        "threat": scene.threat and threats.get(scene.threat.name, scene.threat.name),
        "clock": scene.clock,
        "catch": fitting.catch if fitting and fitting.catch != TARGETS["usual_catch"] else None,
        "lead": scene.lead or 0 if "lead" in edited(scene).given else None,
        "hidden": is_hidden(scene) and "true",
        **{name: not zone.is_free and zone.name for name, zone in ends_of(scene).items()},
    }


def ends_of(scene: ZoneScene) -> dict[str, Zone]:
    return {"first": next(z for z in scene.zones if z.start), "last": next(z for z in scene.zones if z.finish)}


def needs_new_roll(chase: Chase[Any], changed: Mapping[str, str]) -> bool:
    in_place = _IN_PLACE if isinstance(chase, MappedChase) else WORDS
    return changed.get("difficulty") == "book" or any(name not in in_place for name in changed)


def rolled_anew(scene: ZoneScene | RoadScene, settings: Mapping[str, str], changed: Mapping[str, str]) -> Roll:
    """A roll with the kit's settings, and those changes. The GM's own words come along, unless the seed changes."""
    carried = {name: value for name, value in settings.items() if name not in WORDS}
    for end in ("first", "last"):
        if not any(found.distance == 0 for found in places_like(carried.get(end, ""), tables_with(None))):
            carried[end] = ""
    if changed.get("difficulty") == "book":
        carried["catch"] = ""
    return Roll.of(scene.kind, carried | ({} if "seed" in changed else own_words(scene)) | dict(changed))


def with_settings(chase: Chase[Any], changed: Mapping[str, str], inputs: Inputs) -> tuple[Chase[Any], list[Problem]]:
    """`inputs` has the files of a party or foes that were changed."""
    warnings: list[Problem] = []
    if isinstance(chase, MappedChase) and any(name not in WORDS for name in changed):
        before = chase.scene
        mapped = _with_places(chase, changed)
        if any(name in changed for name in _NUMBERS):
            mapped, warnings = _with_numbers(mapped, changed, inputs)
        chase = retold(before, mapped)
    return with_words(chase, changed), warnings


def _with_places(chase: MappedChase, changed: Mapping[str, str]) -> MappedChase:
    tables = tables_with(None)
    if key := validated_options(ZoneOptions, {"game": changed.get("game") or None}).game:
        chase = in_game(chase, key, tables)
    for name, zone in ends_of(chase.scene).items():
        if changed.get(name):
            chase = chase.with_place(zone.id, changed[name], tables)
        elif name in changed:
            chase = chase.with_locks([zone.id], False)
    if changed.get("env"):
        chase = in_setting(chase, changed["env"], tables)
    if "hidden" in changed:
        zones = (zone.but(hidden=bool(changed["hidden"]) and not zone.start) for zone in chase.scene.zones)
        chase = type(chase)(edited(chase.scene, zones=tuple(zones)))
    return chase


def _with_numbers(chase: MappedChase, changed: Mapping[str, str], inputs: Inputs) -> tuple[MappedChase, list[Problem]]:
    typed = {name: changed[name] for name in ("level", "catch", "lead") if changed.get(name)}
    options, scene = validated_options(ZoneOptions, typed), chase.scene
    if emptied := {side: () for side in ("party", "foes") if changed.get(side) == ""}:
        chase = chase.recast((scene.cast or Cast()).but(**emptied), scene.apl, False)
    if "lead" in changed:
        chase = type(chase)(_with_lead(chase.scene, options.lead))
    if not scene.fitting and "difficulty" not in changed:
        if options.catch is not None:
            raise bad_option("A chase by the book is not fitted to a $catch.", "Choose another difficulty.", "catch")
        cast, warnings = chase.cast_with(inputs)
        return chase.recast(cast, options.level, bool(inputs.party)), warnings
    usual = {"difficulty": "normal", "catch": TARGETS["usual_catch"]}
    targets = {name: changed[name] or value for name, value in usual.items() if name in changed}
    return chase.refitted(validated_options(Refitting, targets | {"apl": options.level}), inputs)


def _with_lead(scene: ZoneScene, lead: int | None) -> ZoneScene:
    given = [name for name in edited(scene).given if name != "lead"]
    if lead is None:
        return edited(scene, given=given, lead=scene.lead if scene.fitting else None)
    if scene.game and (scene.clock or scene.threat):
        raise bad_option(
            "A clock or a threat keeps to its own schedule, so there is no $lead.", "Leave it blank.", "lead"
        )
    if scene.game and not lead:
        raise bad_option("With a $lead of 0, the chase is over before it begins.", "Give 1 or more.", "lead")
    refuse_long_lead(scene, lead)
    return edited(scene, given=["lead", *given], lead=lead or None)
