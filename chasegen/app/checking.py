"""Every problem in a file of any kind that a GM writes."""

from __future__ import annotations

from pathlib import Path

from chasegen.app.casts import cast_in, is_yaml, read_cast
from chasegen.app.config import Config, print_options, read_config
from chasegen.app.inputs import read_pack_files, tables_with
from chasegen.app.kits import cards_document
from chasegen.app.scenes import SCENE_FILE, chase_in, scene_kind
from chasegen.core.errors import Problem, UserError
from chasegen.files.document import Document, parse_document
from chasegen.files.reading import read_source
from chasegen.files.validation import validated
from chasegen.games import game_named
from chasegen.packs.reading import table_kind
from chasegen.printing.documents import print_documents
from chasegen.printing.options import PrintOptions


def problems_in(path: Path, config_path: Path) -> list[Problem]:
    """A scene's cards are set just as printing with this config file would set them."""
    try:
        return _problems(path / SCENE_FILE if (path / SCENE_FILE).is_file() else path, config_path)
    except UserError as error:
        return list(error.problems)


def _problems(path: Path, config_path: Path) -> list[Problem]:
    if not path.is_dir():
        source = read_source(path)
        if not is_yaml(source):
            return read_cast(source, game_named())[1]
        document = parse_document(source)
        if scene_kind(document) or document.value("kind"):
            return _scene(document, print_options({}, read_config(config_path)))
        if any(document.value(key) for key in Config.model_fields):
            return validated(Config, document)[1]
        if not table_kind(document):
            return cast_in(document, game_named())[1]
    return tables_with(read_pack_files(path)).warnings


def _scene(document: Document, options: PrintOptions) -> list[Problem]:
    chase, problems = chase_in(document)
    try:
        print_documents([cards_document(chase, "cards", chase.cards(), options, "measured")])
    except UserError as error:
        problems += error.problems
    return document.locate(problems)
