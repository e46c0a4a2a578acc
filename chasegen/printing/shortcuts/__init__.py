"""Quicker ways through WeasyPrint. They reach inside it, which is why its version is pinned.

WeasyPrint still does all the layout: most shortcuts only keep an answer that it would work out again.
Only workers take them, and tests/test_shortcuts.py checks that pages look the same without.
"""

from __future__ import annotations

import zlib
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, TypeVar

import pydyf

from chasegen.printing.shortcuts import boxes, drawings, lines, loading, styles

_SQUEEZE, _STACK_SLOTS = 4, 2**16
_Work = TypeVar("_Work", bound=Callable[..., Any])


def quick_weasyprint() -> Any:
    weasyprint = loading.imported()
    for part in (loading, styles, boxes, lines, drawings):
        part.take_shortcuts(weasyprint)
    # Squeezing hardest takes three times as long, for a file that is a few hundredths smaller.
    pydyf.zlib = SimpleNamespace(compress=zlib.compress, compressobj=lambda level: zlib.compressobj(_SQUEEZE))
    return weasyprint


def parsed_page(weasyprint: Any, html: str, fetcher: Any) -> Any:
    page = drawings.parsed_apart(weasyprint, html, fetcher)
    styles.skip_unused_markers(page, html)
    return page


def on_a_deep_stack(work: _Work) -> _Work:
    """Python asks the system for stack in small pieces, and gives each straight back. Layout goes up and down so often
    that this costs a tenth of its time. One huge frame brings a piece with room for all the rest.
    """
    work.__code__ = work.__code__.replace(co_stacksize=_STACK_SLOTS)
    return work
