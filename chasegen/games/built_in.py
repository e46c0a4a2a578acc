"""The games that ship with chasegen: a folder of tables each, found by looking."""

from __future__ import annotations

import math
from functools import cache
from typing import Any

from chasegen.files.built_in import TABLES, built_in_data

DEFAULT_GAME = "pf1"


def table_of(game: str, name: str) -> Any:
    return built_in_data(f"games/{game}/{name}.yaml")


def called(game: str) -> str:
    return str(table_of(game, "rules")["name"])


@cache
def built_in_games() -> list[str]:
    """The built-in games' keys, in the order in which a character's file is tried against them."""
    keys = sorted(path.parent.name for path in TABLES.glob("games/*/sheets.yaml"))
    return sorted(keys, key=lambda key: table_of(key, "sheets").get("order", math.inf))
