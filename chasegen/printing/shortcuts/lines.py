"""Lines of text. Cards repeat many, so each is broken and drawn once for each kind of type that it is set in."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from operator import itemgetter
from typing import Any

from chasegen.printing.shortcuts.wrapping import kept_on, wrap

# All that breaking or drawing a line reads from its style. The lengths stand apart, as `2ex` needs a line set first.
_SPACING = itemgetter("hyphenate_limit_zone", "letter_spacing", "tab_size", "word_spacing")
_TYPE_PROPERTIES = (
    *("direction", "lang", "overflow_wrap", "text_decoration_line", "white_space", "word_break"),
    *("hyphens", "hyphenate_character", "hyphenate_limit_chars"),
    *(f"font_{name}" for name in ("family", "kerning", "language_override", "size", "stretch", "style", "weight")),
    *(f"font_{name}_settings" for name in ("feature", "variation")),
    *(f"font_variant_{name}" for name in ("alternates", "caps", "east_asian", "ligatures", "numeric", "position")),
)
_MARKS_THE_PAGE = ("set_font_size", "set_text_rise", "show_text")


@dataclass(eq=False)
class _Type:
    """What is known of one kind of type, shared by many styles."""

    blank_layout: dict[str, Any] | None = None
    broken: dict[Any, Any] = field(default_factory=dict)


def patch(weasyprint: Any) -> None:
    line_break = weasyprint.text.line_break
    wrap(line_break.split_first_line, _broken)
    wrap(weasyprint.draw.text.draw_first_line, _drawn)
    _copy_blank_layouts(line_break)
    _keep_lines_shaped(line_break)


def _type_of(style: Any) -> _Type:
    found: _Type | None = getattr(style, "type", None)
    if not found:
        properties = repr([style[name] for name in _TYPE_PROPERTIES])
        found = style.type = kept_on(style.font_config, "types").setdefault(properties, _Type())
    return found


def _broken(split_first_line: Callable[..., Any], text: str, style: Any, context: Any, *room: Any, **how: Any) -> Any:
    kept, key = _type_of(style).broken, (text, _SPACING(style), *room, *how.items())
    if key not in kept:
        kept[key] = split_first_line(text, style, context, *room, **how)
    layout, *measures = kept[key]
    return copy(layout), *measures


def _copy_blank_layouts(line_break: Any) -> None:
    """Make each line's Pango layout by copying a blank one, which is quicker than setting one up."""
    ffi, pango, set_up = line_break.ffi, line_break.pango, line_break.Layout.setup
    ffi.cdef("PangoLayout *pango_layout_copy(PangoLayout *source);")

    def copied(layout: Any, style: Any) -> None:
        kind = _type_of(style)
        if not kind.blank_layout:
            set_up(blank := line_break.Layout.__new__(line_break.Layout), style)
            kind.blank_layout = vars(blank)
        vars(layout).update(kind.blank_layout, style=style)
        layout.layout = ffi.gc(pango.pango_layout_copy(layout.layout), line_break.gobject.g_object_unref)

    line_break.Layout.setup = copied


def _keep_lines_shaped(line_break: Any) -> None:
    """Keep each line's glyphs until it is drawn. WeasyPrint would drop them to save memory, and find them again."""
    layouts = line_break.Layout
    set_text, layouts.shape_again = layouts.set_text, layouts.reactivate

    def set_as_for_drawing(layout: Any, text: str, justify: bool = False) -> None:
        set_text(layout, text, justify)
        # Drawing turns this on, and Pango starts afresh if that is a change.
        line_break.pango.pango_layout_set_single_paragraph_mode(layout.layout, layout.text.isprintable())

    def reactivate(layout: Any, style: Any) -> None:
        if layout.justification_spacing or _type_of(layout.style) is not _type_of(style):
            layout.shape_again(style)

    layouts.set_text, layouts.reactivate, layouts.deactivate = set_as_for_drawing, reactivate, lambda layout: None


class _Recording:
    """Stands in for a page, and notes what would mark it."""

    def __init__(self, page: Any) -> None:
        self.add_font, self.ink_rect, self.logical_rect = page.add_font, page.ink_rect, page.logical_rect
        self.marks: list[tuple[Any, ...]] = []
        for name in _MARKS_THE_PAGE:
            setattr(self, name, partial(self._note, name))

    def _note(self, *mark: Any) -> None:
        self.marks.append(mark)

    def set_text_matrix(self, *_: float) -> None:
        """Ignore where the line goes, since that differs each time."""


def _drawn(draw: Callable[..., Any], page: Any, box: Any, overflow: str, ellipsis: Any, matrix: Any) -> Any:
    line, kept = box.pango_layout, kept_on(page._resources, "lines")
    if overflow != "clip" or ellipsis != "none":
        # Cutting a line short changes it, and others may share it.
        line.shape_again(box.style)
        return draw(page, box, overflow, ellipsis, matrix)
    if (key := (line.text, _type_of(box.style), _SPACING(box.style), line.justification_spacing)) not in kept:
        recording = _Recording(page)
        kept[key] = recording.marks, draw(recording, box, overflow, ellipsis, matrix)
    marks, emojis = kept[key]
    if marks:
        page.set_text_matrix(*matrix.values)
    for name, *values in marks:
        getattr(page, name)(*values)
    return emojis
