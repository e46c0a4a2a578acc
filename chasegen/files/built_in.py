"""The tables and templates that ship with chasegen."""

from __future__ import annotations

import json
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml

TABLES = Path(str(files("chasegen.tables")))
TEMPLATES = Path(str(files("chasegen.templates")))


@cache
def built_in_data(name: str, folder: Path = TABLES) -> Any:
    return yaml.load((folder / name).read_bytes(), yaml.CSafeLoader)


@cache
def outlines() -> dict[str, str]:
    """The emblems by name, each an SVG path in a square of 512."""
    return dict(json.loads((TEMPLATES / "emblems/outlines.json").read_bytes()))
