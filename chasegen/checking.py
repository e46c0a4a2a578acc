"""Every problem in a file of any kind that a GM writes."""

from __future__ import annotations

from pathlib import Path

from chasegen.cast.reading import cast_in, is_yaml, load_cast
from chasegen.config import Config
from chasegen.errors import Problem, UserError
from chasegen.files.document import Document, parse_document, read_document
from chasegen.files.reading import read_text
from chasegen.files.validation import validated
from chasegen.packs.reading import read_pack, table_kind
from chasegen.render.kit import Kit
from chasegen.render.options import PrintOptions
from chasegen.scenes import SCENE_FILE, scene_in, scene_kind


def problems_in(path: Path) -> list[Problem]:
    try:
        return _problems(path)
    except UserError as error:
        return list(error.problems)


def _problems(path: Path) -> list[Problem]:
    if (path / SCENE_FILE).is_file():
        return _scene(read_document(path / SCENE_FILE))
    if not path.is_dir():
        text = read_text(path)
        if not is_yaml(path, text):
            return load_cast(path)[1]
        document = parse_document(text, str(path))
        if scene_kind(document) or document.value("kind"):
            return _scene(document)
        if any(document.value(key) for key in Config.model_fields):
            return validated(Config, document)[1]
        if not table_kind(document):
            return cast_in(document)[1]
    read_pack(path)
    return []


def _scene(document: Document) -> list[Problem]:
    scene, warnings = scene_in(document)
    return document.locate([*warnings, *Kit(scene, PrintOptions()).overfull_cards()])
