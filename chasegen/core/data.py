"""Plain data: dicts, lists, text, numbers and None, and nothing that has a method of ours."""

from __future__ import annotations

from dataclasses import fields, is_dataclass
from typing import Any

from chasegen.core.record import Record

View = dict[str, Any]
_PLAIN = (str, int, float, bool, type(None))


def as_data(value: Any) -> Any:
    """Turns records and dataclasses into dicts of their fields. Anything that is not data is a bug, and raises."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, dict):
        return {as_data(key): as_data(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(as_data, value))
    if isinstance(value, Record):
        return as_data(vars(value))
    if is_dataclass(value):
        return {each.name: as_data(getattr(value, each.name)) for each in fields(value)}
    if isinstance(value, str):
        return str(value)
    raise TypeError(f"A view cannot hold a {type(value).__name__}.")


def view_of(subject: Any = None, /, **more: Any) -> View:
    """The fields of a record or dataclass, if one is given, and these further values."""
    return {**(as_data(subject) or {}), **as_data(more)}
