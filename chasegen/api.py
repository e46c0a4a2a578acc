"""The public API: roll, load, save and render. Mistakes raise `UserError`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from chasegen.errors import Problem, mistake
from chasegen.files.writing import write_files
from chasegen.render.kit import Kit, print_documents
from chasegen.render.options import PrintOptions
from chasegen.render.press import Press
from chasegen.roads.procedure import RoadOptions, roll_roads
from chasegen.scenes import Scene, open_scene, scene_files
from chasegen.zones.procedure import ZoneOptions, ZoneRoller


def roll(kind: str = "zones", seed: str | None = None, **options: Any) -> Scene:
    """Roll a scene of kind 'zones' or 'roads'. The options are the command's, with _ for -."""
    if kind not in ("zones", "roads"):
        raise mistake(f"There is no kind of chase called '{kind}'.", "Use 'zones' or 'roads'.")
    return (
        ZoneRoller(ZoneOptions(**options)).roll(seed) if kind == "zones" else roll_roads(seed, RoadOptions(**options))
    )


def load(path: str | Path) -> Scene:
    return open_scene(Path(path)).scene


def save(scene: Scene, path: str | Path, overwrite: bool = False) -> None:
    """A file that holds another scene is only replaced with `overwrite`, and then a backup is kept."""
    write_files(scene_files(scene, Path(path), lambda: overwrite))


def render(scene: Scene, folder: str | Path, **options: Any) -> list[Problem]:
    """Write the scene's PDFs into a folder, and return any warnings. The options are those of `PrintOptions`."""
    kit = Kit(scene, PrintOptions(**options))
    printed = print_documents(kit.documents(), kit.options.format, Press())
    write_files({Path(folder) / name: content for name, content in printed.files.items()})
    return printed.warnings
