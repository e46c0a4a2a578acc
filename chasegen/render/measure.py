"""The width of text in the bundled fonts, for the places where nothing wraps it for us."""

from __future__ import annotations

from functools import cache

from PIL import ImageFont

from chasegen.files.built_in import TEMPLATES

DISPLAY, BOLD = "Vollkorn-Bold", "FiraSansCondensed-Bold"


@cache
def _font(name: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(TEMPLATES / "fonts" / f"{name}.ttf", 100, layout_engine=ImageFont.Layout.BASIC)


def text_width(text: str, font: str, size: float) -> float:
    # East Asian characters come from a system font, a full em wide.
    wide = sum(char >= "\u2e80" for char in text)
    return (_font(font).getlength(text) / 100 + wide / 2) * size


def wrapped(text: str, font: str, size: float, width: float) -> list[str]:
    lines = [""]
    for word in text.split():
        joined = f"{lines[-1]} {word}".strip()
        if text_width(joined, font, size) <= width:
            lines[-1] = joined
            continue
        lines += [""] * bool(lines[-1])
        for char in word:
            lines += [""] * (text_width(lines[-1] + char, font, size) > width)
            lines[-1] += char
    return lines
