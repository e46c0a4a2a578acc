"""The user's preferences: what they ask for now, over their config file, over the defaults."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from chasegen.app.inputs import as_path, read_templates
from chasegen.core.errors import UserError
from chasegen.core.record import Record, one_of
from chasegen.files.delivery import CARDS_FILE
from chasegen.files.document import parse_document
from chasegen.files.ledger import read_ledger
from chasegen.files.memos import KitMemo
from chasegen.files.reading import Folder, Source, read_source
from chasegen.files.validation import validated, validated_options
from chasegen.games.built_in import DEFAULT_GAME, built_in_games
from chasegen.printing.options import LAYOUT_OPTIONS, BackOffset, Flip, Ink, Paper, PrintOptions

_KEPT = (*LAYOUT_OPTIONS, "format")
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "VE", "PR", "CR", "GT", "PA", "SV", "NI")


class Config(Record):
    game: Annotated[str, one_of(built_in_games())] = DEFAULT_GAME
    paper: Paper | None = None
    ink: Ink | None = None
    flip: Flip | None = None
    back_offset: BackOffset | None = None


def read_config(path: Path) -> Config:
    """Reads the config file, if there is one. With no paper in it, the paper is the locale's."""
    document = parse_document(read_source(path)) if path.exists() else None
    config = validated(Config, document)[0] if document and document.data else Config()
    return config if config.paper else config.but(paper=_local_paper())


def print_options(given: Mapping[str, Any], config: Config | None = None) -> PrintOptions:
    chosen = {name: value for name, value in given.items() if value is not None}
    if "templates" in chosen and not isinstance(chosen["templates"], Folder):
        chosen["templates"] = read_templates(as_path(chosen["templates"], "templates"))
    if config is None:
        return validated_options(PrintOptions, chosen)
    usual = PrintOptions(paper=config.paper or "letter", usual_paper=_local_paper()).sheet_paper
    preferred = config.model_dump(exclude_none=True, exclude={"game"}) | {"usual_paper": usual}
    return validated_options(PrintOptions, preferred | chosen)


def printing_of_kit(scene: Path) -> dict[str, Any]:
    """The options that a kit was last printed with. What records them may be damaged, or a stranger's."""
    folder = scene if scene.is_dir() else scene.parent
    memo = kit_memo(folder)
    kept = {name: memo.printing[name] for name in _KEPT if name in memo.printing}
    with suppress(UserError):
        typed = _as_typed(validated_options(PrintOptions, kept))
        chosen = {name: typed[name] for name in kept}
        sources = {name: Source(f"{folder} (its copy of {name})", text) for name, text in memo.templates.items()}
        return chosen | ({"templates": Folder(str(folder), folder.name, sources)} if sources else {})
    return {}


def kit_memo(folder: Path) -> KitMemo:
    """Reads a kit's memo. One from 0.2.0 has its print options in its ledger, with cards that an edit will remove."""
    memo = KitMemo.of(folder)
    cards = None if memo.printing else read_ledger(folder).get(CARDS_FILE)
    return memo.but(printing=cards.layout) if cards and isinstance(cards.layout, dict) else memo


def memo_of_printing(folder: Path, options: PrintOptions) -> KitMemo:
    """The kit's memo, with these print options in it.

    The templates are copied, since a path would name the GM's folders, and a stranger's could name any.
    """
    sources = options.templates.sources if options.templates else {}
    templates = {name: source.text for name, source in sources.items()}
    return KitMemo.of(folder).but(printing=_as_typed(options), templates=templates)


def _as_typed(options: PrintOptions) -> dict[str, str]:
    return options.layout | {"format": options.format}


def _local_paper() -> str:
    """The paper of the country in the user's locale, and Letter where there is none."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    country = re.search(r"_([A-Z]{2})", locale)
    return "a4" if country and country[1] not in _LETTER_COUNTRIES else "letter"
