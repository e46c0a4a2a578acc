"""SVG drawings: emblems, maps and the art behind the cards."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from chasegen.printing.shortcuts.wrapping import kept_on, wrap

_Point = tuple[float, float]
_OUTLINES_KEPT = 500
_LETTER_BY_LETTER = ("dx", "dy", "rotate", "letter-spacing", "textLength")


def patch(weasyprint: Any) -> None:
    svg = weasyprint.svg
    svg.TAGS["path"] = _with_quick_outlines(svg.TAGS["path"])
    svg.Node.text = property(_label)
    wrap(weasyprint.draw.draw_background_image, _drawn_once)


def _drawn_once(draw: Callable[..., None], page: Any, layer: Any, style: Any) -> None:
    """Store a background once in the PDF, and place it on each card that has it."""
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
    """Draw a path that has no markers from its cached outline. WeasyPrint would read it anew each time."""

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
    """A node's text, passed off as one letter so that WeasyPrint shapes and kerns it whole."""
    text: str | None = node._etree_node.text
    has_one_place = not any(mark in node.get(axis, "") for axis in "xy" for mark in " ,")
    return _Whole(text) if text and has_one_place and node.attrib.keys().isdisjoint(_LETTER_BY_LETTER) else text
