"""Tables whose rows each hold from some level up."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeVar

_T = TypeVar("_T")


def from_level(rows: Mapping[int, _T], level: int) -> _T:
    return rows[max(each for each in rows if each <= level)]
