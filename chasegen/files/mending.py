"""Mending what editors and chat windows do to YAML, without touching the GM's own words."""

from __future__ import annotations

import re

_TITLE_LINES = 10
# A line's indent, with any list dashes; its key, if it has one; and what follows.
_LINE = re.compile(r"( *(?:- +)*)((?:\"[^\"]*\"|'[^']*'|[^\s#\"'{\[][^#]*?):(?:\s+|$))?(.*)")
_NO_VALUE_YET = re.compile(r"(?:[&!]\S*\s*)*(?:#.*)?")
_LOOKS_LIKE_DATA = re.compile(r"\s*(?:[-%{\[]|[^#]*:(?:\s|$))")


def mended(text: str) -> str:
    """Puts right tabs, odd spaces and long list dashes, and makes comments of titles and fences, line for line."""
    lines = []
    # While a value runs over several lines, the column that its further lines are indented past.
    value_column: int | None = None
    for typed in text.split("\n"):
        words = typed.lstrip(" \t\xa0")
        indent = typed[: len(typed) - len(words)].replace("\xa0", " ").expandtabs(2)
        if not words or words.startswith("#") or (value_column is not None and len(indent) > value_column):
            lines.append(indent + words)
            continue
        line = indent + re.sub(r"^[-–—][ \xa0]", "- ", words).replace(":\xa0", ": ", 1)
        lines.append(f"# {line}" if line.startswith("```") else line)
        value_column = _column_of_value(lines[-1])
    return "\n".join(_with_title_as_comment(lines))


def _column_of_value(line: str) -> int | None:
    parts = _LINE.match(line)
    if not parts or _NO_VALUE_YET.fullmatch(parts[3]):
        return None
    if parts[2]:
        return len(parts[1])
    return parts[1].rindex("-") if "-" in parts[1] else None


def _with_title_as_comment(lines: list[str]) -> list[str]:
    for number, line in enumerate(lines[:_TITLE_LINES]):
        if _LOOKS_LIKE_DATA.match(line):
            break
        if line.strip() and not line.lstrip().startswith("#"):
            lines[number] = f"# {line}"
    return lines
