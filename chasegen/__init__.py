"""Ready-to-play tabletop chases from a seed. See docs/python.md."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from chasegen.api import load, render, roll, save
    from chasegen.errors import UserError

__all__ = ["UserError", "load", "render", "roll", "save"]


def __getattr__(name: str) -> Any:
    # Loading on first use keeps `chasegen --help` quick.
    if name not in __all__:
        raise AttributeError(name)
    from chasegen import api, errors

    return getattr(errors if name == "UserError" else api, name)
