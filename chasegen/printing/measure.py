"""The width of text in the bundled fonts, for the places where nothing wraps it for us."""

from __future__ import annotations

from functools import cache, lru_cache

from PIL import ImageFont

from chasegen.files.built_in import TEMPLATES

DISPLAY, BOLD = "Vollkorn-Bold", "FiraSansCondensed-Bold"
_MEASURED_SIZE, _WIDTHS_KEPT = 100, 1000
_FIRST_EAST_ASIAN = "\u2e80"


@cache
def _font(name: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(TEMPLATES / "fonts" / f"{name}.ttf", _MEASURED_SIZE, layout_engine=ImageFont.Layout.BASIC)


def text_width(text: str, font: str, size: float) -> float:
    return _ems(text, font) * size


@lru_cache(_WIDTHS_KEPT)
def _ems(text: str, font: str) -> float:
    # East Asian characters come from a system font, a full em wide.
    wide = sum(char >= _FIRST_EAST_ASIAN for char in text)
    return _font(font).getlength(text) / _MEASURED_SIZE + wide / 2


def wrapped(text: str, font: str, size: float, width: float) -> list[str]:
    lines = [""]
    for word in text.split():
        joined = f"{lines[-1]} {word}".strip()
        if text_width(joined, font, size) <= width:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for char in word:
            if text_width(lines[-1] + char, font, size) > width:
                lines.append("")
            lines[-1] += char
    return lines
