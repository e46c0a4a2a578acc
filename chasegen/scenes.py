"""Loading and saving scene files of either kind."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from chasegen.errors import Problem, UserError, mistake
from chasegen.files.document import Document, parse_document, read_document
from chasegen.files.validation import validated
from chasegen.files.writing import backup_path, yaml_text
from chasegen.packs.tables import load_tables
from chasegen.provenance import FORMAT
from chasegen.record import plain
from chasegen.roads.completing import completed
from chasegen.roads.model import RoadScene
from chasegen.roads.review import review_road_scene
from chasegen.words import squash
from chasegen.zones.advice import review_advice
from chasegen.zones.model import ZoneScene
from chasegen.zones.review import STAND_INS, review_structure

Scene = ZoneScene | RoadScene
SCENE_FILE = "scene.yaml"
_HEADER = "# A chasegen scene. Edit it freely, then run `chasegen print` on it. `chasegen check` finds mistakes.\n"


@dataclass(frozen=True)
class SceneFile:
    path: Path
    document: Document
    scene: Scene
    warnings: list[Problem]

    def zones(self, what_is: str) -> ZoneScene:
        if not isinstance(self.scene, ZoneScene):
            raise mistake(
                f"{what_is} for zone chases, and this is a road chase.",
                "See docs/roads.md for what it takes.",
                self.path,
            )
        return self.scene


def open_scene(path: Path) -> SceneFile:
    """Read a scene file, or the one in a kit's folder."""
    path = path / SCENE_FILE if path.is_dir() else path
    document = read_document(path)
    return SceneFile(path, document, *scene_in(document))


def scene_kind(document: Document) -> str | None:
    kinds = ("zones", "roads")
    declared = squash(document.value("kind"))
    return declared if declared in kinds else next((k for k in kinds if isinstance(document.value(k), list)), None)


def scene_in(document: Document) -> tuple[Scene, list[Problem]]:
    version = str(document.value("format")).strip()
    if version.isdecimal() and int(version[:9]) > FORMAT:
        message = f"This scene has format {version[:9]}, and this version of chasegen reads format {FORMAT}."
        raise mistake(message, "Upgrade chasegen.", document.file, document.line_of(("format",)))
    kind = scene_kind(document)
    if kind == "zones":
        return validated(ZoneScene, document, review_zone_scene, STAND_INS)
    if kind == "roads":
        scene, warnings = validated(RoadScene, document, review_road_scene, {"col": 1, "row": 1})
        return completed(scene, load_tables()), warnings
    raise mistake(
        "This is not a scene.", "A scene has 'kind: zones' or 'kind: roads', and a list of them.", document.file, 1
    )


def review_zone_scene(scene: ZoneScene) -> Iterator[Problem]:
    yield from review_structure(scene)
    yield from review_advice(scene)


def scene_text(scene: Scene) -> str:
    return _HEADER + yaml_text(plain(scene))


def scene_files(scene: Scene, path: Path, may_replace: Callable[[], bool], text: str = "") -> dict[Path, bytes]:
    """The files to write to save a scene. A file that holds it already is left alone, comments and all."""
    if path.exists():
        with suppress(UserError):
            if open_scene(path).scene == scene:
                return {}
        if not may_replace():
            remedy = "Choose another folder with -o, or add --force to replace it and keep a backup."
            raise mistake("This file holds a different scene.", remedy, path)
    return replacing(path, text or scene_text(scene))


def replacing(path: Path, text: str) -> dict[Path, bytes]:
    """The files to write so that `path` holds this text and what it held before can be had back."""
    return ({backup_path(path): path.read_bytes()} if path.is_file() else {}) | {path: text.encode()}


def edited_text(file: SceneFile, new: Scene) -> str:
    """The scene file with only the changes made. The result is read back before anything is written."""
    from chasegen.files.amending import amended

    text = amended(file.document, plain(file.scene), plain(new))
    if scene_in(parse_document(text, f"{file.path} (as edited)"))[0] != new:
        remedy = "Write out in full anything that it repeats with '&' and '*'."
        raise mistake("This file cannot be edited without changing other parts of it.", remedy, file.path)
    return text
