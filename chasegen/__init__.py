"""Ready-to-play tabletop chases from a seed. See docs/python.md."""

from importlib import import_module
from typing import Any

__all__ = ["UserError", "load", "render", "roll", "save"]

# Importing a subpackage binds its name here, once. Do that now, so that `chasegen.render` can be the function.
import_module("chasegen.render")
del globals()["render"]


def __getattr__(name: str) -> Any:
    # Loading on first use keeps `chasegen --help` quick.
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module("chasegen.errors" if name == "UserError" else "chasegen.api"), name)
