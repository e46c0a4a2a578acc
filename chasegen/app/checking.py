"""Checking a file of any kind that a GM writes: here, or in an editor by its JSON Schema."""

from __future__ import annotations

import operator
import re
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from chasegen.app.cast_tools import describe_cast, describe_sources
from chasegen.app.config import Config, print_options, read_config
from chasegen.app.inputs import read_tables
from chasegen.app.kits import refuse_overfull
from chasegen.app.scenes import SCENE_FILE, chase_in, scene_kind
from chasegen.core.errors import Problem, UserError
from chasegen.engine.chase import Inputs
from chasegen.files.containers import cast_sources
from chasegen.files.document import Document, parse_document
from chasegen.files.exports import json_in
from chasegen.files.reading import Source
from chasegen.files.validation import validated
from chasegen.games.cast import Participant
from chasegen.games.cast_files import is_cast_yaml
from chasegen.kinds import scene_classes
from chasegen.notes.reading import read_notes
from chasegen.packs.environment import Environment
from chasegen.packs.reading import table_kind
from chasegen.printing.options import PrintOptions


def problems_in(path: Path, config_path: Path) -> list[Problem]:
    """Every error and warning in a file or folder. A scene's cards are set as this config file would print them."""
    try:
        return _problems(path / SCENE_FILE if (path / SCENE_FILE).is_file() else path, config_path)
    except UserError as error:
        return list(error.problems)


def _problems(path: Path, config_path: Path) -> list[Problem]:
    if path.is_dir() and not any(path.rglob("*.y*ml")):
        return describe_cast([path], None, Inputs(usual_game=read_config(config_path).game))[1]
    if not path.is_dir():
        sources = cast_sources(path)
        document = _as_yaml(sources[0])
        if document and (scene_kind(document) or document.value("kind")):
            return sources[0].warnings() + _scene(document, print_options({}, read_config(config_path)))
        if document and any(document.value(key) for key in Config.model_fields):
            return sources[0].warnings() + validated(Config, document)[1]
        if not document or not table_kind(document):
            return (
                _notes(sources) or describe_sources(sources, None, Inputs(usual_game=read_config(config_path).game))[1]
            )
    return read_tables(path).warnings


def _notes(sources: list[Source]) -> list[Problem]:
    """What is doubtful in a chase's notes, and what to do with them. Nothing at all for a character's file."""
    if any(re.search(r"(?i)\b(?:speed|name|mechanics|interaction)\b", source.text) for source in sources):
        return []
    with suppress(UserError):
        notes, source = read_notes(sources)
        if 2 * sum(bool(each.checks) for each in notes.obstacles) > len(notes.obstacles):
            message = f"These are notes for a chase of {len(notes.obstacles)} obstacles."
            return [*notes.problems, Problem(message, "`chasegen zones --from` makes its kit.", (), True, source.name)]
    return []


def _as_yaml(source: Source) -> Document | None:
    """Parses a file of ours, and gives None for a character's sheet or another program's export."""
    if source.is_spreadsheet:
        return None
    is_scene = re.search(r"""(?im)^[\s{"']{0,40}(?:kind|zones|roads|obstacles)["']? ?:""", source.text)
    return parse_document(source) if is_scene or (is_cast_yaml(source) and json_in(source) is None) else None


def _scene(document: Document, options: PrintOptions) -> list[Problem]:
    chase, problems = chase_in(document)
    try:
        refuse_overfull(chase, chase.cards(), options)
    except UserError as error:
        problems += error.problems
    return document.locate(problems)


def json_schema(kind: str) -> dict[str, Any]:
    scenes = reduce(operator.or_, (each.scene_type for each in scene_classes()))
    described: dict[str, Any] = {"scene": scenes, "cast": list[Participant], "environment": Environment}
    heading = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": f"chasegen {kind}"}
    schema = TypeAdapter(described[kind]).json_schema()
    for definition in schema["$defs"].values():
        _allow_shorthand(definition)
    return heading | schema


def _allow_shorthand(definition: dict[str, Any]) -> None:
    keys = definition.get("properties", {})
    if "base_dc" in keys:
        keys["dc"] = keys["base_dc"]
    if {"id", "checks"} <= keys.keys():
        definition["required"].remove("id")
        keys["checks"]["items"] = {"anyOf": [keys["checks"]["items"], {"type": "string"}]}
