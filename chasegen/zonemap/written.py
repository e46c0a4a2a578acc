"""A chase from a GM's notes, as far as that is the same in every game.

It is first furnished as if each obstacle were a bare name, and then whatever was written is laid over that.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TypeVar

from chasegen.core.errors import bad_option, mistake
from chasegen.core.words import capitalised, listed, squash
from chasegen.games.approaches import COMMON
from chasegen.games.own_checks import in_title_case
from chasegen.notes.written import Notes, WrittenObstacle
from chasegen.packs.environment import Obstacle
from chasegen.packs.kinds_of_place import place_called
from chasegen.packs.map_rules import MAX_ZONES
from chasegen.packs.tables import Tables
from chasegen.zonemap.layout import Place
from chasegen.zonemap.options import ZoneOptions
from chasegen.zonemap.scene import AnyMap, Check, Zone, shifted_dc
from chasegen.zonemap.staging import CLIMAX
from chasegen.zonemap.stories import own_story

_Z = TypeVar("_Z", bound=Zone)
_SHAPE_A_MAP = ("zones", "length", "first", "via", "last", "forks", "starts", "finishes")
_LONGEST_TITLE = 50
_A_BAND = re.compile(r"the [\w' -]+(?:[^sui\W]s|men)", re.I)


def refuse_another_map(options: ZoneOptions, notes: Notes, file: str) -> None:
    if given := [name for name in _SHAPE_A_MAP if getattr(options, name) != ZoneOptions.model_fields[name].default]:
        remedy = f"Leave out {listed(f'${name}' for name in given)}."
        raise bad_option("Your notes say what the obstacles are, and in what order.", remedy, *given)
    if len(notes.obstacles) > MAX_ZONES:
        message = f"These notes have {len(notes.obstacles):,} obstacles, and the most is {MAX_ZONES}."
        raise mistake(message, "Give only the chase.", file, notes.obstacles[MAX_ZONES].line)


def straight_route(notes: Notes, environments: Sequence[str], tables: Tables) -> list[Place]:
    own = {squash(each.name): each for name in tables.own_environments for each in tables.environment(name).obstacles}
    last = len(notes.obstacles)
    return [
        Place(
            *(number, number == 1, number == last, environments[(number - 1) * len(environments) // last]),
            cover="default",
            type="standard",
            exits=[] if number == last else [number + 1],
            rarities=(COMMON, COMMON),
            chosen=_place_of(written, own.get(squash(written.name)), tables.ride),
        )
        for number, written in enumerate(notes.obstacles, 1)
    ]


def _place_of(written: WrittenObstacle, own: Obstacle | None, ride: str | None) -> Obstacle:
    """One of that name in the GM's own tables, or else a place of the kind that its name suggests."""
    if own and len(own.approaches) > 1:
        return Obstacle(name=written.name, text=written.text or own.text, emblem=own.emblem, approaches=own.approaches)
    return place_called(written.name, written.text, ride)


def with_written_checks(zone: _Z, written: WrittenObstacle, fewest: int = 1) -> _Z:
    """The zone with the checks that were written, if any, and enough of its own to make up the `fewest`.

    A check has no DC unless one was written.
    """
    usual, names = zone.checks[0], {check.name for check in written.checks}
    checks = [type(usual)(check=check.name, text=check.text, to=usual.to).with_dc(check.dc) for check in written.checks]
    spare = [check.with_dc(written.dc).but(manner=None) for check in zone.checks if check.check not in names]
    return zone.but(checks=[*checks, *spare[: max(0, fewest - len(checks))]] if checks else spare)


def with_written_dcs(fitted: _Z, written: WrittenObstacle) -> _Z:
    """The fitted zone, with each DC that was written. One that was only called hard or easy is moved that way."""
    own = {check.name: check for check in written.checks}

    def dc_of(check: Check) -> object:
        said = own.get(check.check, written)
        return shifted_dc(check.stored_dc or 0, said.harder_by) if said.dc is None else said.dc

    return fitted.but(checks=[check.with_dc(dc_of(check)) for check in fitted.checks])


def with_written_story(scene: AnyMap, notes: Notes, opening: str | None) -> AnyMap:
    """The scene with the notes' title and opening, in place of a rolled story."""
    ends = capitalised(f"{notes.obstacles[0].name} to {notes.obstacles[-1].name}")
    title, opening = notes.title or (ends if len(ends) <= _LONGEST_TITLE else "The Chase"), opening or notes.opening
    return scene.but(title=title, story=own_story(scene, opening) if opening else None)


def in_plain_words(scene: AnyMap, notes: Notes) -> AnyMap:
    """The staged scene with nothing of ours that might not suit the GM's story: no temptations, foe's name or cab."""
    assert scene.showdown
    getaway = {"way_out": CLIMAX["way_out"], "lines": CLIMAX["getaway"]} if scene.fleeing == "foes" else {}
    showdown, foe = scene.showdown.but(goal="", **{} if scene.is_race else getaway), scene.foe
    if foe and not scene.sides.foes:
        foe = foe.but(
            name=(in_title_case(notes.foe) if notes.foe.islower() else capitalised(notes.foe))
            or CLIMAX["names"]["rivals" if scene.is_race else scene.fleeing],
            about=None,
            emblem=None,
            attack=CLIMAX["attack"],
        )
    if _A_BAND.fullmatch(notes.foe):
        showdown = showdown.but(**{key: list(map(_of_one, getattr(showdown, key))) for key in ("lines", "close_calls")})
    return scene.but(showdown=showdown, foe=foe, zones=[zone.but(temptation=None) for zone in scene.zones])


def _of_one(line: str) -> str:
    """A line that was written for one foe, as it suits 'the ghouls'."""
    return capitalised(line.replace("$who", "one of $who"))
