"""The files that options name. Doors hand over paths here, and every workflow takes what was read."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from chasegen.core.errors import Problem, bad_option, mistake, within
from chasegen.engine.chase import Inputs
from chasegen.files.built_in import TEMPLATES
from chasegen.files.containers import cast_sources
from chasegen.files.reading import MAX_FOLDER_FILES, Folder, Source, read_folder, read_source
from chasegen.kinds import chase_class
from chasegen.packs.tables import BUILT_IN_TABLES, Tables

_TABLE_SUFFIXES = (".yaml", ".yml")
TEMPLATE_SUFFIXES = (".html", ".css", ".svg", ".md")


def as_path(value: object, option: str) -> Path:
    text = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(text, str) or "\0" in text:
        raise bad_option(f"${option} must be a path.", "Give it as text, or as a Path.", option)
    return Path(text)


def read_inputs(given: Mapping[str, Any]) -> tuple[dict[str, Any], Inputs]:
    """The options with each path as a mere name, and what those paths hold."""
    options = dict(given)
    sides: dict[str, Any] = {}
    for side in (side for side in ("party", "foes") if side in given):
        typed = given[side] if isinstance(given[side], list | tuple) else [] if given[side] is None else [given[side]]
        within(f"The number of files for the {side}", len(typed), 0, MAX_FOLDER_FILES)
        paths = [as_path(each, side) for each in typed]
        options[side], sides[side] = list(map(str, paths)), [source for path in paths for source in cast_sources(path)]
    if (notes := options.pop("from", None) or options.get("from_")) is not None:
        options["from_"], sides["notes"] = str(as_path(notes, "from_")), _notes_at(as_path(notes, "from_"))
    if given.get("avoid"):
        # Reading scenes takes 0.02 s to load.
        from chasegen.app.earlier_chases import kits_among, played_in

        typed = given["avoid"] if isinstance(given["avoid"], list | tuple) else [given["avoid"]]
        kits = kits_among([as_path(each, "avoid") for each in typed])
        options["avoid"], sides["played"] = list(map(str, kits)), played_in(kits)
    if given.get("tables") is None:
        return options, Inputs(**sides)
    pack = as_path(given["tables"], "tables")
    return options | {"tables": str(pack)}, Inputs(**sides, tables=read_tables(pack))


def _notes_at(path: Path) -> list[Source]:
    if path.is_dir():
        raise mistake("This is a folder.", "Give the file that has the chase.", path)
    return cast_sources(path)


def read_tables(path: Path | None) -> Tables:
    """The built-in tables, with any folder or single file of the GM's over them."""
    if path is None:
        return BUILT_IN_TABLES
    # Reading a pack loads every kind of table, which takes 0.02 s.
    from chasegen.packs.reading import read_pack

    if path.is_dir():
        pack = read_folder(path, _TABLE_SUFFIXES)
    else:
        pack = Folder(str(path), path.name, {path.name: read_source(path)})
    if not pack.sources:
        remedy, in_app = "`chasegen tables copy DIR` makes a start.", "Put the tables in it."
        raise mistake("There are no .yaml files in this folder.", remedy, path, in_app=in_app)
    return read_pack(pack, lambda files, tables: chase_class("roads").read_tables(files, tables))


def read_templates(path: Path) -> Folder:
    if not path.is_dir():
        remedy, in_app = "`chasegen tables copy --templates DIR` makes a start.", "Put the templates back there."
        raise mistake("There is no such folder.", remedy, path, in_app=in_app)
    return read_folder(path, TEMPLATE_SUFFIXES)


def unused_templates(own: Folder) -> Iterator[Problem]:
    """A warning for each of the GM's templates that replaces no built-in one, and that none of theirs names."""
    for name, source in own.sources.items():
        if not (TEMPLATES / name).is_file() and not any(name in each.text for each in own.sources.values()):
            remedy = "`chasegen tables copy --templates DIR` shows their names. Move your changes into one of those."
            yield Problem("This is not used, since no template has its name.", remedy, warning=True, file=source.name)
