"""Boxes: their sizes and backgrounds."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from chasegen.printing.shortcuts.wrapping import kept_on, wrap

_SIDES = ("top", "right", "bottom", "left")
_ALONG, _DOWN = ("left-corner", "left", "center", "right", "right-corner"), ("top", "middle", "bottom")
_MARGIN_PLACES = [f"@{side}-{part}" for side in _SIDES for part in (_DOWN if side in ("left", "right") else _ALONG)]
_SIZES = (
    *(name.format(side) for name in ("margin_{}", "padding_{}", "border_{}_width") for side in _SIDES),
    *(limit + axis for limit in ("", "min_", "max_") for axis in ("width", "height")),
)


def take_shortcuts(weasyprint: Any) -> None:
    boxes = weasyprint.formatting_structure.boxes
    boxes.Box.is_in_normal_flow = _with_usual_case_first(boxes.Box.is_in_normal_flow)
    plain_boxes = {boxes.BlockBox, boxes.LineBox, boxes.InlineBox}
    wrap(weasyprint.layout.percent.resolve_percentages, partial(_sized, plain_boxes))
    wrap(weasyprint.layout.background.layout_box_backgrounds, partial(_backed, {boxes.LineBox, boxes.TextBox}))
    wrap(weasyprint.layout.page.make_margin_boxes, _margin_boxes)


def _sized(plain_boxes: set[type], resolve: Callable[..., None], box: Any, containing_block: Any) -> None:
    """Boxes of one style, in containers of one size, have the same margins, padding and limits."""
    # Flex and grid layout change their items' styles as they go.
    if type(box) not in plain_boxes or box.is_flex_item or box.is_grid_item:
        resolve(box, containing_block)
        return
    kept = kept_on(box.style, "sizes")
    key = containing_block if isinstance(containing_block, tuple) else (containing_block.width, containing_block.height)
    if key not in kept:
        resolve(box, containing_block)
        kept[key] = {name: getattr(box, name) for name in _SIZES}
    vars(box).update(kept[key])


def _backed(bare_boxes: set[type], lay_out: Callable[..., None], page: Any, box: Any, *others: Any, **how: Any) -> None:
    """Lines, and the text in them, have no background of their own."""
    if type(box) not in bare_boxes:
        lay_out(page, box, *others, **how)
        return
    box.background = None
    for child in box.all_children():
        _backed(bare_boxes, lay_out, page, child, *others)


def _margin_boxes(make: Callable[..., Any], context: Any, page: Any, state: Any) -> Any:
    """A sheet of cards has nothing written in its margins."""
    styles = (context.style_for(page.page_type, place) for place in _MARGIN_PLACES)
    is_written_in = any(style is not None and "content" in style.cascaded for style in styles)
    return make(context, page, state) if is_written_in else ()


def _with_usual_case_first(is_in_normal_flow: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda box: (box.style["position"] == "static" and box.style["float"] == "none") or is_in_normal_flow(box)
