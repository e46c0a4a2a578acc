"""Putting a function of ours around one of WeasyPrint's."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from typing import Any


def wrap(function: Callable[..., Any], wrapper: Callable[..., Any]) -> None:
    """In every module that has imported it. The wrapper is given the function, and then its arguments."""
    wrapped = partial(wrapper, function)
    for name, module in list(sys.modules.items()):
        if name.startswith("weasyprint") and vars(module).get(function.__name__) is function:
            setattr(module, function.__name__, wrapped)


def kept_on(owner: object, name: str) -> dict[Any, Any]:
    """Answers are kept on a part of the document, and so go when it does."""
    kept: dict[Any, Any] = vars(owner).setdefault(name, {})
    return kept
