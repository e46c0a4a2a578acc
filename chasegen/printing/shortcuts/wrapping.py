"""What the patches share."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from typing import Any


def wrap(function: Callable[..., Any], wrapper: Callable[..., Any]) -> None:
    """Replace the function in all of WeasyPrint's modules. The wrapper is given it, and then its arguments."""
    wrapped = partial(wrapper, function)
    for name, module in list(sys.modules.items()):
        if name.startswith("weasyprint") and vars(module).get(function.__name__) is function:
            setattr(module, function.__name__, wrapped)


def kept_on(owner: object, name: str) -> dict[Any, Any]:
    """A cache that is stored on a part of the document, and so goes when that does."""
    kept: dict[Any, Any] = vars(owner).setdefault(name, {})
    return kept
