"""Patches that stop WeasyPrint from doing the same work twice. Only workers apply them, and only on tested versions."""

from __future__ import annotations

import sys

# The patches reach inside both. Add a version once tests/test_shortcuts.py passes with it listed here.
TESTED = {"weasyprint": ("70.0",), "pydyf": ("0.12.1", "0.13.0")}


def take_shortcuts() -> None:
    """Patch the WeasyPrint that has been imported, or leave it alone if its version or pydyf's is untested."""
    if all(getattr(sys.modules.get(name), "__version__", None) in versions for name, versions in TESTED.items()):
        # Not at the top, since another version may lack what these import.
        from chasegen.printing.shortcuts import drawings, lines

        lines.patch(sys.modules["weasyprint"])
        drawings.patch(sys.modules["weasyprint"])
