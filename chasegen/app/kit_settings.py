"""Changing a saved chase's settings in place, where its map can stay."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from chasegen.app.converting import in_game, in_setting
from chasegen.app.own_chases import is_own, recast_as_written
from chasegen.app.story_edits import WORDS, with_words
from chasegen.core.errors import Problem, bad_option
from chasegen.engine.chase import Chase, Inputs
from chasegen.engine.options import Refitting
from chasegen.files.validation import validated_options
from chasegen.games.cast import Cast
from chasegen.zonemap.chase import MappedChase
from chasegen.zonemap.options import ZoneOptions
from chasegen.zonemap.staging import retold
from chasegen.zonemap.targets import TARGETS

SIDES = ("party", "foes")
_NUMBERS = (*SIDES, "players", "level", "difficulty", "catch", "lead")
# Any other setting shapes the map, so changing it rolls a new chase.
_IN_PLACE = ("game", "env", "first", "last", "hidden", *_NUMBERS, *WORDS)
# These would roll new cards, so the GM's own chase is read again instead.
_READ_AGAIN = ("game", "env")


def needs_new_roll(chase: Chase[Any], changed: Mapping[str, str]) -> bool:
    if not isinstance(chase, MappedChase):
        return any(name not in WORDS for name in changed)
    if changed.get("difficulty") == "book" or any(name not in _IN_PLACE for name in changed):
        return True
    if is_own(chase):
        return any(name in changed for name in _READ_AGAIN)
    # By the book, the size of the party sets the points.
    return "players" in changed and not chase.scene.fitting


def with_settings(chase: Chase[Any], changed: Mapping[str, str], inputs: Inputs) -> tuple[Chase[Any], list[Problem]]:
    """Changes a kit's chase in place, and gives any warnings. `inputs` has the files of a side that was changed."""
    warnings: list[Problem] = []
    if isinstance(chase, MappedChase) and any(name not in WORDS for name in changed):
        mapped = _with_places(chase, changed, inputs)
        if any(name in changed for name in _NUMBERS):
            mapped, warnings = _with_numbers(mapped, changed, inputs)
        chase = type(mapped)(retold(chase.scene, mapped.scene, inputs.tables))
    return with_words(chase, changed), warnings


def _with_places(chase: MappedChase[Any], changed: Mapping[str, str], inputs: Inputs) -> MappedChase[Any]:
    tables = inputs.tables
    if changed.get("game"):
        chase = in_game(chase, tables.game(changed["game"]), tables)
    for name, zone in chase.ends.items():
        if changed.get(name):
            chase = chase.with_place(zone.id, changed[name], tables)
        elif name in changed:
            chase = chase.with_locks([zone.id], False)
    if changed.get("env"):
        chase = in_setting(chase, changed["env"], tables, inputs.played)
    if "hidden" in changed:
        zones = (zone.but(hidden=bool(changed["hidden"]) and not zone.start) for zone in chase.scene.zones)
        chase = type(chase)(chase.scene.edited(zones=tuple(zones)))
    return chase


def _with_numbers(
    chase: MappedChase[Any], changed: Mapping[str, str], inputs: Inputs
) -> tuple[MappedChase[Any], list[Problem]]:
    typed = {name: changed[name] for name in ("level", "catch", "lead", "players") if changed.get(name)}
    options, scene = validated_options(ZoneOptions, typed), chase.scene
    recast = recast_as_written if is_own(chase) and not scene.fitting else type(chase).recast
    if emptied := {side: () for side in SIDES if changed.get(side) == ""}:
        chase = recast(chase, (scene.cast or Cast()).but(**emptied), scene.level, False)
    if "players" in changed:
        chase = type(chase)(chase.scene.edited(players=options.players))
    if "lead" in changed:
        chase = chase.with_lead(options.lead)
    if not scene.fitting and "difficulty" not in changed:
        if options.catch is not None:
            message = f"A chase {'as written' if is_own(chase) else 'by the book'} is not fitted to a $catch."
            raise bad_option(message, "Choose another difficulty.", "catch")
        cast, warnings = chase.cast_with(inputs)
        return recast(chase, cast, options.level, bool(inputs.party)), warnings
    usual = {"difficulty": "normal", "catch": TARGETS["usual_catch"]}
    targets = {name: changed[name] or value for name, value in usual.items() if name in changed}
    return chase.refitted(validated_options(Refitting, targets | {"level": options.level}), inputs)
