"""Data as YAML text, for new files and for the changed values of old ones."""

from __future__ import annotations

import io
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

# Older YAML readers take these for true and false.
_YES_OR_NO = ("y", "yes", "n", "no", "on", "off")
_NEVER_WRAP = 10**6


def block_text(data: Any, only_ascii: bool = False) -> str:
    """A mapping or list with one entry to a line, from column 0."""
    styled = _styled(data)
    styled.fa.set_block_style()
    lines = _dumped(styled, only_ascii).split("\n")
    return "\n".join(line.removeprefix("  ") for line in lines) if isinstance(data, list) else "\n".join(lines)


def inline_text(value: Any, only_ascii: bool = False) -> str:
    """Any value on one line, safe between brackets too."""
    holder = CommentedMap(value=_styled(value))
    holder.fa.set_flow_style()
    return _dumped(holder, only_ascii).removeprefix("{value: ").removesuffix("}")


def _dumped(data: Any, only_ascii: bool) -> str:
    writer, text = YAML(), io.StringIO()
    writer.width, writer.allow_unicode = _NEVER_WRAP, not only_ascii
    writer.indent(mapping=2, sequence=4, offset=2)
    writer.dump(data, text)
    return text.getvalue().removesuffix("\n")


def _styled(value: Any) -> Any:
    node: CommentedMap | CommentedSeq
    if isinstance(value, dict):
        node = CommentedMap({key: _styled(item) for key, item in value.items()})
    elif isinstance(value, list):
        node = CommentedSeq(map(_styled, value))
    elif isinstance(value, str):
        needs_quotes = not value.isprintable() or value.lower() in _YES_OR_NO or "?" in value or ":" in value
        return DoubleQuotedScalarString(value) if needs_quotes else str(value)
    else:
        return value
    if _is_one_liner(value):
        node.fa.set_flow_style()
    return node


def _is_one_liner(value: Any) -> bool:
    """Whether a list or mapping reads best on one line: it holds only values and lists of values."""
    if isinstance(value, list):
        return not any(isinstance(item, dict | list) for item in value)
    return all(_is_one_liner(item) if isinstance(item, list) else not isinstance(item, dict) for item in value.values())
