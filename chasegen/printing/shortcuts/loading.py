"""Loading WeasyPrint, and what it would otherwise load in the middle of a job."""

from __future__ import annotations

import ctypes.util
import importlib
import re
import sys
from copy import copy
from types import ModuleType
from typing import Any

_C_TYPES = (
    *("FcChar8 **", "FcResult *", "PangoFcFontMap *", "PangoLogAttr[]", "PangoRectangle *"),
    *("char[]", "char[4]", "hb_codepoint_t[]", "hb_tag_t[100]", "unsigned int *"),
)


def imported() -> Any:
    """WeasyPrint tries Windows' names first, and on Linux each miss runs a compiler. Its Linux names need no search."""
    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    # These take a quarter of the time, and only a variable font or a machine without HarfBuzz's subsetter uses them.
    put_off = {"fontTools.subset": ("Options", "Subsetter"), "fontTools.varLib.instancer": ("instantiateVariableFont",)}
    sys.modules |= {name: _imported_when_called(name, functions) for name, functions in put_off.items()}
    try:
        return importlib.import_module("weasyprint")
    finally:
        ctypes.util.find_library = search
        for name in put_off:
            del sys.modules[name]


def _imported_when_called(name: str, functions: tuple[str, ...]) -> ModuleType:
    def calling(function: str) -> Any:
        return lambda *values, **named: getattr(importlib.import_module(name), function)(*values, **named)

    stand_in = ModuleType(name)
    vars(stand_in).update({function: calling(function) for function in functions})
    return stand_in


def take_shortcuts(weasyprint: Any) -> None:
    _parse_c_types_once(weasyprint.pdf.fonts)
    weasyprint.tinyhtml5.inputstream.characters_until_regex = _CharacterRuns()
    # The first of these loads part of the standard library.
    weasyprint.urls.URLFetcherResponse("")


def _parse_c_types_once(fonts: Any) -> None:
    """Each takes 4 ms at its first use, and subsetting a font names a new one for each length of array."""
    ffi = fonts.ffi
    for c_type in _C_TYPES:
        ffi.typeof(c_type)
    fonts.ffi = copy(ffi)
    fonts.ffi.new = lambda c_type, *values: ffi.new(re.sub(r"(?<=hb_codepoint_t\[)\d+", "", c_type), *values)


class _CharacterRuns(dict[tuple[Any, bool], re.Pattern[str]]):
    """The HTML parser means to keep these patterns, but files each under a key that it never asks for."""

    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        characters, are_wanted = key
        self[key] = re.compile(f"[{'' if are_wanted else '^'}{re.escape(''.join(characters))}]+")
        return self[key]
