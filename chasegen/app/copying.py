"""Editable copies of the built-in tables and templates."""

from __future__ import annotations

import re
from pathlib import Path

from chasegen.app.inputs import TEMPLATE_SUFFIXES
from chasegen.core.errors import mistake
from chasegen.core.words import named
from chasegen.files.built_in import TABLES, TEMPLATES
from chasegen.files.delivery import refuse_link
from chasegen.files.writing import write_files
from chasegen.games.built_in import built_in_games
from chasegen.games.pf1.game import PF1

_REPLACE = b"\nreplace: true   # obstacles that you delete here are gone; without this line they come back"
# These words would go on telling the old rule once a GM had changed its numbers.
_RESTATES_A_RULE = re.compile(rb"(?m)^(?:trap|hindrance):")
_NAME = re.compile(rb"(?m)^name:.*")


def copy_tables(folder: Path) -> int:
    zones, roads = TABLES / "zonemap", [TABLES / f"roads/{name}.yaml" for name in ("roads", "hazards", "vehicles")]
    files = {Path(path.name): path.read_bytes() for path in (*roads, zones / "lengths.yaml", zones / "threats.yaml")}
    files |= {path.relative_to(zones): path.read_bytes() for path in zones.glob("dice/*.yaml")}
    for path in zones.glob("environments/*.yaml"):
        files[path.relative_to(zones)] = _NAME.sub(rb"\g<0>" + _REPLACE, path.read_bytes(), 1)
    return _copy(folder, files)


def copy_game(folder: Path, typed: str) -> str:
    """Copies a built-in team game into a folder of its own, and returns its name there."""
    key = named(typed, [key for key in built_in_games() if key != PF1.key], "team game")
    files = {Path(f"my-{key}", path.name): path.read_bytes() for path in TABLES.glob(f"games/{key}/*.yaml")}
    _copy(folder, {name: _RESTATES_A_RULE.sub(rb"# \g<0>", text) for name, text in files.items()})
    return f"my-{key}"


def copy_templates(folder: Path) -> int:
    files = [path for path in TEMPLATES.rglob("*") if path.suffix in TEMPLATE_SUFFIXES and path.parent.name != "web"]
    return _copy(folder, {path.relative_to(TEMPLATES): path.read_bytes() for path in files})


def _copy(folder: Path, files: dict[Path, bytes]) -> int:
    for name in files:
        refuse_link(folder, name.as_posix())
    contents = {folder / name: content for name, content in files.items()}
    if edited := next((path for path in contents if path.exists() and path.read_bytes() != contents[path]), None):
        raise mistake("Copying would overwrite your version of this file.", "Copy to a new folder.", edited)
    write_files(contents)
    return len(contents)
