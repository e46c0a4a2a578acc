"""The user's preferences: what they ask for now, over their config file, over the defaults."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from chasegen.app.inputs import as_path, read_templates
from chasegen.core.errors import UserError
from chasegen.core.record import Record
from chasegen.files.delivery import CARDS_FILE
from chasegen.files.document import parse_document
from chasegen.files.ledger import read_ledger
from chasegen.files.reading import read_source
from chasegen.files.validation import validated, validated_options
from chasegen.model.cast import GameName
from chasegen.printing.options import LAYOUT_OPTIONS, BackOffset, Flip, Ink, Paper, PrintOptions

_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "VE", "PR", "CR", "GT", "PA", "SV", "NI")


class Config(Record):
    game: GameName = "pf1"
    paper: Paper | None = None
    ink: Ink | None = None
    flip: Flip | None = None
    back_offset: BackOffset | None = None


def read_config(path: Path) -> Config:
    """With no paper in the file, the locale's."""
    document = parse_document(read_source(path)) if path.exists() else None
    config = validated(Config, document)[0] if document and document.data else Config()
    return config if config.paper else config.but(paper=_local_paper())


def print_options(given: Mapping[str, Any], config: Config | None = None) -> PrintOptions:
    chosen = {name: value for name, value in given.items() if value is not None}
    if "templates" in chosen:
        chosen["templates"] = read_templates(as_path(chosen["templates"], "templates"))
    if config is None:
        return validated_options(PrintOptions, chosen)
    usual = PrintOptions(paper=config.paper or "letter", usual_paper=_local_paper()).sheet_paper
    return validated_options(
        PrintOptions, {**config.model_dump(exclude_none=True, exclude={"game"}), "usual_paper": usual, **chosen}
    )


def layout_of_kit(scene: Path) -> dict[str, Any]:
    """The options that its cards were last printed with. A ledger may be damaged, or a stranger's."""
    cards = read_ledger(scene if scene.is_dir() else scene.parent).get(CARDS_FILE)
    with suppress(UserError, TypeError, KeyError):
        if cards:
            return validated_options(PrintOptions, {name: cards.layout[name] for name in LAYOUT_OPTIONS}).layout
    return {}


def _local_paper() -> str:
    """The paper of the country in the user's locale, and Letter where there is none."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    country = re.search(r"_([A-Z]{2})", locale)
    return "a4" if country and country[1] not in _LETTER_COUNTRIES else "letter"
