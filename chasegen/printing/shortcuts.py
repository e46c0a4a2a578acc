"""Quicker ways through WeasyPrint's slowest steps. They reach inside it, which is why its version is pinned.

Only workers take them, and tests/test_shortcuts.py checks that pages look the same without.
"""

from __future__ import annotations

import ctypes.util
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from functools import lru_cache
from typing import Any, TypeVar
from xml.etree import ElementTree

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

_Point = tuple[float, float]
_OUTLINES_KEPT = 500
_LETTER_BY_LETTER = ("dx", "dy", "rotate", "letter-spacing", "textLength")
_C_TYPES = (
    *("FcChar8 **", "FcResult *", "PangoFcFontMap *", "PangoLogAttr[]", "PangoRectangle *"),
    *("char[]", "char[4]", "hb_codepoint_t[]", "hb_tag_t[100]", "unsigned int *"),
)
_SVG_NAMES = "http://www.w3.org/2000/svg"
_SVG = f"{{{_SVG_NAMES}}}svg"
# After a comma, it is part of a data: address.
_DRAWING = re.compile(r"(?<!,)(<svg\b[^<>]*)(?<!/)>(.*?)</svg>", re.S)
_STACK_SLOTS = 2**16
_Work = TypeVar("_Work", bound=Callable[..., Any])


@contextmanager
def without_searching_for_libraries() -> Iterator[None]:
    """WeasyPrint tries Windows' names first, and on Linux each miss runs a compiler. Its Linux names need no search."""
    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search


def on_a_deep_stack(work: _Work) -> _Work:
    """Python asks the system for stack in small pieces, and gives each straight back. Layout goes up and down so often
    that this costs a tenth of its time. One huge frame brings a piece with room for all the rest.
    """
    work.__code__ = work.__code__.replace(co_stacksize=_STACK_SLOTS)
    return work


def take_shortcuts(weasyprint: Any) -> None:
    svg, lines = weasyprint.svg, weasyprint.text.line_break
    svg.TAGS["path"] = _with_quick_outlines(svg.TAGS["path"])
    weasyprint.html.HTML_HANDLERS[_SVG] = _with_drawing_put_back(weasyprint.html.HTML_HANDLERS[_SVG])
    svg.Node.text = property(_label)
    lines.split_first_line = weasyprint.layout.inline.split_first_line = _with_lines_kept(lines.split_first_line)
    _parse_c_types_once(weasyprint.pdf.fonts)
    # The first of these loads part of the standard library, which is better done before a job is waiting.
    weasyprint.urls.URLFetcherResponse("")


def _parse_c_types_once(fonts: Any) -> None:
    """Each takes 4 ms at its first use, and subsetting a font names a new one for each length of array."""
    ffi = fonts.ffi
    for c_type in _C_TYPES:
        ffi.typeof(c_type)
    fonts.ffi = copy(ffi)
    fonts.ffi.new = lambda c_type, *values: ffi.new(re.sub(r"(?<=hb_codepoint_t\[)\d+", "", c_type), *values)


def parsed_page(weasyprint: Any, html: str, fetcher: Any) -> Any:
    """Drawings are read as XML and held aside, since parsing and styling each of their shapes as HTML is wasted."""
    drawings: list[ElementTree.Element] = []

    def emptied(found: re.Match[str]) -> str:
        try:
            drawings.append(ElementTree.fromstring(f'<svg xmlns="{_SVG_NAMES}">{found[2]}</svg>'))
        except ElementTree.ParseError:
            return found[0]
        return f'{found[1]} held="{len(drawings) - 1}"></svg>'

    page = weasyprint.HTML(string=_DRAWING.sub(emptied, html), url_fetcher=fetcher)
    for frame in page.etree_element.iterfind(f".//{_SVG}[@held]"):
        frame.set("held", drawings[int(frame.get("held"))])
    return page


def _with_drawing_put_back(make_boxes: Callable[..., Any]) -> Callable[..., Any]:
    def made(frame: Any, *others: Any) -> Any:
        frame.extend(frame.attrib.pop("held", ()))
        return make_boxes(frame, *others)

    return made


class _PdfPen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.operators: list[str] = []

    def _moveTo(self, to: _Point) -> None:
        self.operators.append(f"{to[0]:.3f} {to[1]:.3f} m")

    def _lineTo(self, to: _Point) -> None:
        self.operators.append(f"{to[0]:.3f} {to[1]:.3f} l")

    def _curveToOne(self, a: _Point, b: _Point, to: _Point) -> None:
        self.operators.append(f"{a[0]:.3f} {a[1]:.3f} {b[0]:.3f} {b[1]:.3f} {to[0]:.3f} {to[1]:.3f} c")

    def _closePath(self) -> None:
        self.operators.append("h")


@lru_cache(_OUTLINES_KEPT)
def _pdf_outline(path: str) -> bytes:
    parse_path(path, pen := _PdfPen())
    return "\n".join(pen.operators).encode()


def _with_quick_outlines(draw_path: Callable[..., None]) -> Callable[..., None]:
    """WeasyPrint reads a path anew each time, and works out every angle in case it has markers."""

    def draw(svg: Any, node: Any, font_size: float) -> None:
        if any(name.startswith("marker") for name in node.attrib):
            draw_path(svg, node, font_size)
        else:
            svg.stream.stream.append(_pdf_outline(node.get("d", "")))

    return draw


class _Whole(str):
    def __iter__(self) -> Any:
        yield str(self)


def _label(node: Any) -> str | None:
    """WeasyPrint sets SVG text one letter at a time. Handed over as one letter, a label is quicker, and is kerned."""
    text: str | None = node._etree_node.text
    has_one_place = not any(mark in node.get(axis, "") for axis in "xy" for mark in " ,")
    return _Whole(text) if text and has_one_place and node.attrib.keys().isdisjoint(_LETTER_BY_LETTER) else text


def _with_lines_kept(split_first_line: Callable[..., Any]) -> Callable[..., Any]:
    """Cards repeat many lines. Each is kept on its style, and so goes when the document does."""

    def split(text: str, style: Any, context: Any, *room: Any, **how: Any) -> Any:
        kept, key = vars(style).setdefault("lines_kept", {}), (text, *room, *how.items())
        if key not in kept:
            kept[key] = split_first_line(text, style, context, *room, **how)
        layout, *measures = kept[key]
        return copy(layout), *measures

    return split
