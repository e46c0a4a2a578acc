"""SVG drawings: emblems, maps and the art behind the cards."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any
from xml.etree import ElementTree

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from chasegen.printing.shortcuts.wrapping import kept_on, wrap

_Point = tuple[float, float]
_OUTLINES_KEPT, _ATTRIBUTES_KEPT = 500, 2000
_LETTER_BY_LETTER = ("dx", "dy", "rotate", "letter-spacing", "textLength")
_SVG_NAMES = "http://www.w3.org/2000/svg"
_SVG = f"{{{_SVG_NAMES}}}svg"
# After a comma, it is part of a data: address.
_DRAWING = re.compile(r"(?<!,)(<svg\b[^<>]*)(?<!/)>(.*?)</svg>", re.S)


def take_shortcuts(weasyprint: Any) -> None:
    svg = weasyprint.svg
    svg.TAGS["path"] = _with_quick_outlines(svg.TAGS["path"])
    weasyprint.html.HTML_HANDLERS[_SVG] = _with_drawing_put_back(weasyprint.html.HTML_HANDLERS[_SVG])
    svg.Node.text = property(_label)
    for reading in (svg.utils.normalize, svg.utils.size):
        wrap(reading, _read_once)
    wrap(weasyprint.draw.draw_background_image, _drawn_once)


@lru_cache(_ATTRIBUTES_KEPT)
def _read_once(read: Callable[..., Any], *values: Any, **named: Any) -> Any:
    return read(*values, **named)


def _drawn_once(draw: Callable[..., None], page: Any, layer: Any, style: Any) -> None:
    """The art behind many cards is stored once in the PDF, and placed on each."""
    if layer.image is None or layer.unbounded or set(layer.repeat) != {"no-repeat"}:
        draw(page, layer, style)
        return
    (x, y, *size), (left, top, *room) = layer.painting_area, layer.positioning_area
    at_origin = layer._replace(painting_area=(0, 0, *size), positioning_area=(left - x, top - y, *room))
    kept = kept_on(page._resources, "art")
    key = (layer.image, style["image_rendering"], *size, left - x, top - y, *layer.size, *layer.position)
    if key not in kept:
        kept[key] = page.add_group(0, 0, *size)
        draw(kept[key], at_origin, style)
    with page.stacked():
        page.transform(e=x, f=y)
        page.draw_x_object(kept[key].id)


def parsed_apart(weasyprint: Any, html: str, fetcher: Any) -> Any:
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
    pen = _PdfPen()
    # As in a browser, a path is drawn as far as its first mistake.
    with suppress(IndexError, ValueError):
        parse_path(path, pen)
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
