"""The Python door: roll, load, save and render. Every mistake raises `UserError`. Any thread may call them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from chasegen.app.config import print_options
from chasegen.app.inputs import as_path
from chasegen.app.kits import print_kit, save_scene
from chasegen.app.rolling import roller_for, seeds_from
from chasegen.app.scenes import chase_of, open_scene
from chasegen.core.errors import Problem, UserError, bad_option, disk_errors
from chasegen.core.record import build_records
from chasegen.core.words import named
from chasegen.kinds import SCENE_KINDS, scene_classes
from chasegen.kinds.roads.scene.roads import RoadScene
from chasegen.kinds.runners.scene import RunnerScene
from chasegen.kinds.team.scene import TeamScene

__all__ = ["UserError", "load", "render", "roll", "save"]

Scene = RunnerScene | TeamScene | RoadScene
_ARGUMENTS = {"force": "overwrite=True", "output": "its path"}

# Every kind is loaded here, so that its records are built before any thread needs them.
scene_classes()
build_records()


def roll(kind: str = "zones", seed: str | int | None = None, **options: Any) -> Scene:
    """Roll a scene of kind 'zones' or 'roads'. The options are the command's, with _ for -."""
    with _in_our_words():
        if not isinstance(seed, str | int | None) or isinstance(seed, bool):
            raise bad_option("$seed must be text.", "Any text will do.", "seed")
        roller = roller_for(named(kind, SCENE_KINDS, "kind of chase"), options)
        [seed] = seeds_from(None if seed is None else str(seed))
        scene: Scene = roller.roll(seed).scene
        return scene


def load(path: str | Path) -> Scene:
    with _in_our_words():
        scene: Scene = open_scene(as_path(path, "path")).chase.scene
        return scene


def save(scene: Scene, path: str | Path, overwrite: bool = False) -> None:
    """Write the scene to a file. One that holds another is only replaced with `overwrite`, and a backup is kept."""
    with _in_our_words():
        if overwrite not in (True, False):
            raise bad_option("$overwrite must be True or False.", "", "overwrite")
        save_scene(chase_of(scene), as_path(path, "path"), lambda _: overwrite)


def render(scene: Scene, folder: str | Path, **options: Any) -> list[Problem]:
    """Write the scene's PDFs into a folder, and return any warnings. The options are the command's."""
    with _in_our_words():
        outcome = print_kit(chase_of(scene), as_path(folder, "folder"), print_options(options))
        return [problem.worded(_argument) for problem in outcome.notices()]


def _argument(option: str) -> str:
    return _ARGUMENTS.get(option, option)


@contextmanager
def _in_our_words() -> Iterator[None]:
    try:
        with disk_errors():
            yield
    except UserError as error:
        raise UserError(*(problem.worded(_argument) for problem in error.problems)) from error
