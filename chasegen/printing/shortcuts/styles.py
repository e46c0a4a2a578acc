"""Styles, of whose hundreds of properties few are ever set."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from copy import copy
from typing import Any

from chasegen.printing.shortcuts.wrapping import wrap

# WeasyPrint works these out from the parent's, or from one another, even where they are not set.
_ENTANGLED = ("page", "position", "float", "display", "text_decoration")
_LIST_OR_NOTE = re.compile(r"<li\b|<summary\b|list-item|footnote|note\(", re.I)
_STYLE_ATTRIBUTE = (1, 0, 0)
# Its place in cssselect2's record of a selector.
_PSEUDO_ELEMENT = 3


def take_shortcuts(weasyprint: Any) -> None:
    _fill_in_unset_properties(weasyprint.css)
    wrap(weasyprint.css.find_style_attributes, _read_once)


def skip_unused_markers(page: Any, html: str) -> None:
    """WeasyPrint's own style sheet gives each element six more styles, in case it is an item in a list or a note."""
    if not _LIST_OR_NOTE.search(html):
        (defaults,) = map(copy, page._ua_stylesheets())
        matcher = defaults.matcher = copy(defaults.matcher)
        matcher.other_selectors = [each for each in matcher.other_selectors if not each[_PSEUDO_ELEMENT]]
        page._ua_stylesheets = lambda forms: [defaults]


def _read_once(find: Callable[..., Any], *where: Any) -> Iterator[Any]:
    """Elements share a style only if their style attributes are the same objects, and not just the same words."""
    first: dict[str, Any] = {}
    for specificity, element, declarations, address in find(*where):
        if specificity == _STYLE_ATTRIBUTE:
            declarations = first.setdefault(element.get("style"), declarations)
        yield specificity, element, declarations, address


def _fill_in_unset_properties(css: Any) -> None:
    """One at a time, each would go through all the rules of the cascade."""
    plain = {key: value for key, value in css.INITIAL_VALUES.items() if not key.startswith(_ENTANGLED)}
    inherited = plain.keys() & css.INHERITED - css.PHYSICAL_FUNCTIONS.keys()
    initial = {key: plain[key] for key in plain.keys() - css.INHERITED - css.INITIAL_NOT_COMPUTED}
    # margin-inline-start, for one, may set either margin-left or margin-right.
    also_sets = defaultdict(list)
    for key, logical_name in css.PHYSICAL_FUNCTIONS.items():
        for direction in ("ltr", "rtl"):
            also_sets[logical_name(block="ttb", inline=direction)].append(key)
    cascade = css.ComputedStyle.__missing__

    def missing(style: Any, key: str) -> Any:
        if key in inherited and key not in style.cascaded and not style.is_root_element:
            value = style[key] = style.parent_style[key]
            return value
        # A ::first-line style must stay sparse, since all that it holds is laid over another.
        if "is_filled_in" in vars(style) or style.pseudo_type:
            return cascade(style, key)
        style.is_filled_in, unset = True, initial.copy()
        for name in style.cascaded:
            for each in (name, *also_sets.get(name, ())):
                unset.pop(each, None)
        style.update(unset | style)
        return style[key]

    css.ComputedStyle.__missing__ = missing
