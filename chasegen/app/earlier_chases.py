"""What earlier kits have used, so that a new chase can avoid it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

from chasegen.app.scenes import SCENE_FILE, open_scene
from chasegen.core.errors import bad_option, within
from chasegen.engine.scenes import Stamped
from chasegen.packs.taste import Played
from chasegen.zonemap.scene import MapScene

MAX_AVOIDED_KITS = 200


def kits_among(paths: Sequence[Path]) -> list[Path]:
    """Each kit or scene file, with a folder of kits as the kits in it."""
    kits: list[Path] = []
    for path in paths:
        is_shelf = path.is_dir() and not (path / SCENE_FILE).exists()
        found = sorted(scene.parent for scene in path.glob(f"*/{SCENE_FILE}")) if is_shelf else [path]
        if not found:
            raise bad_option(
                "There is no kit in this folder.", "Give $avoid one that has a scene.yaml.", "avoid", file=path
            )
        kits += found
    within("The number of kits to avoid", len(kits), 0, MAX_AVOIDED_KITS)
    return list(dict.fromkeys(kits))


def played_in(kits: Iterable[Path]) -> Played:
    return played_by([open_scene(kit).chase.scene for kit in kits])


def played_by(scenes: Iterable[Stamped]) -> Played:
    """The places and openings of those that are zone chases."""
    maps = [scene for scene in scenes if isinstance(scene, MapScene)]
    places = frozenset(zone.name for scene in maps for zone in scene.zones)
    return Played(places, tuple(scene.story.opening for scene in maps if scene.story))
