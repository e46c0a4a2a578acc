"""Ready-to-play tabletop chases from a seed. See docs/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from chasegen.api import load, render, roll, save
    from chasegen.core.errors import UserError

__all__ = ["UserError", "load", "render", "roll", "save"]


def __getattr__(name: str) -> Any:
    # Loading on first use keeps `chasegen --help` quick.
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module("chasegen.api"), name)
