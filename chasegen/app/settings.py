"""A kit's settings, as the app's form shows them, and what changing each one does."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from chasegen.app.converting import in_game, in_setting
from chasegen.app.rolls import Roll
from chasegen.app.story_edits import WORDS, own_words, retold, with_words, words_of
from chasegen.core.errors import Problem, bad_option
from chasegen.engine.chase import Chase, Inputs
from chasegen.engine.options import Refitting
from chasegen.files.validation import validated_options
from chasegen.games.cast import Cast
from chasegen.packs.searching import places_like
from chasegen.packs.tables import BUILT_IN_TABLES
from chasegen.zonemap.chase import MappedChase
from chasegen.zonemap.options import ZoneOptions
from chasegen.zonemap.targets import TARGETS

_NUMBERS = ("party", "foes", "level", "difficulty", "catch", "lead")
# Any other setting shapes the map, so changing it rolls a new chase.
_IN_PLACE = ("game", "env", "first", "last", "hidden", *_NUMBERS, *WORDS)


def settings_of(chase: Chase[Any], rolled_with: Mapping[str, str]) -> dict[str, str]:
    """What the form shows of a kit, but for the party and the foes."""
    shown = {"seed": chase.scene.seed, **words_of(chase.scene), **chase.settings(rolled_with)}
    return {name: "" if value is None or value is False else str(value) for name, value in shown.items()}


def needs_new_roll(chase: Chase[Any], changed: Mapping[str, str]) -> bool:
    in_place = _IN_PLACE if isinstance(chase, MappedChase) else WORDS
    return changed.get("difficulty") == "book" or any(name not in in_place for name in changed)


def rolled_anew(chase: Chase[Any], settings: Mapping[str, str], changed: Mapping[str, str]) -> Roll:
    """A roll with the kit's settings, and those changes. The GM's own words come along, unless the seed changes."""
    carried = {name: value for name, value in settings.items() if name not in WORDS}
    for end in ("first", "last"):
        if not any(found.distance == 0 for found in places_like(carried.get(end, ""), BUILT_IN_TABLES)):
            carried[end] = ""
    if changed.get("difficulty") == "book":
        carried["catch"] = ""
    return Roll.of(chase.scene.kind, carried | ({} if "seed" in changed else own_words(chase)) | dict(changed))


def with_settings(chase: Chase[Any], changed: Mapping[str, str], inputs: Inputs) -> tuple[Chase[Any], list[Problem]]:
    """Changes a kit's chase in place, and gives any warnings. `inputs` has the files of a side that was changed."""
    warnings: list[Problem] = []
    if isinstance(chase, MappedChase) and any(name not in WORDS for name in changed):
        mapped = _with_places(chase, changed)
        if any(name in changed for name in _NUMBERS):
            mapped, warnings = _with_numbers(mapped, changed, inputs)
        chase = retold(chase, mapped)
    return with_words(chase, changed), warnings


def _with_places(chase: MappedChase[Any], changed: Mapping[str, str]) -> MappedChase[Any]:
    tables = BUILT_IN_TABLES
    if changed.get("game"):
        chase = in_game(chase, tables.game(changed["game"]), tables)
    for name, zone in chase.ends.items():
        if changed.get(name):
            chase = chase.with_place(zone.id, changed[name], tables)
        elif name in changed:
            chase = chase.with_locks([zone.id], False)
    if changed.get("env"):
        chase = in_setting(chase, changed["env"], tables)
    if "hidden" in changed:
        zones = (zone.but(hidden=bool(changed["hidden"]) and not zone.start) for zone in chase.scene.zones)
        chase = type(chase)(chase.scene.edited(zones=tuple(zones)))
    return chase


def _with_numbers(
    chase: MappedChase[Any], changed: Mapping[str, str], inputs: Inputs
) -> tuple[MappedChase[Any], list[Problem]]:
    typed = {name: changed[name] for name in ("level", "catch", "lead") if changed.get(name)}
    options, scene = validated_options(ZoneOptions, typed), chase.scene
    if emptied := {side: () for side in ("party", "foes") if changed.get(side) == ""}:
        chase = chase.recast((scene.cast or Cast()).but(**emptied), scene.level, False)
    if "lead" in changed:
        chase = chase.with_lead(options.lead)
    if not scene.fitting and "difficulty" not in changed:
        if options.catch is not None:
            raise bad_option("A chase by the book is not fitted to a $catch.", "Choose another difficulty.", "catch")
        cast, warnings = chase.cast_with(inputs)
        return chase.recast(cast, options.level, bool(inputs.party)), warnings
    usual = {"difficulty": "normal", "catch": TARGETS["usual_catch"]}
    targets = {name: changed[name] or value for name, value in usual.items() if name in changed}
    return chase.refitted(validated_options(Refitting, targets | {"level": options.level}), inputs)
