"""A program that turns a PDF into text: its filled form fields, or with none, its pages."""

from __future__ import annotations

import io
import sys
from typing import Any

import pikepdf
import pypdfium2

from chasegen.files.reading import MAX_FILE_BYTES

MAX_PAGES, MAX_MEMORY = 50, 500_000_000
_FEWEST_FIELDS = 10


def main() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    data = sys.stdin.buffer.read()
    document = pypdfium2.PdfDocument(data)
    if len(document) > MAX_PAGES:
        sys.exit(1)
    lines = _fields(data)
    if len(lines) < _FEWEST_FIELDS:
        lines = [page.get_textpage().get_text_range() for page in document]
    sys.stdout.buffer.write("\n".join(lines).encode(errors="replace")[: MAX_FILE_BYTES + 1])


def _fields(data: bytes) -> list[str]:
    """From each page's widgets, since some sheets have no form that lists them."""
    lines = []
    with pikepdf.open(io.BytesIO(data)) as document:
        widgets: list[Any] = [each for page in document.pages for each in page.obj.get("/Annots", ())]
        for widget in (each for each in widgets if isinstance(each, pikepdf.Dictionary)):
            field = widget if "/T" in widget else widget.get("/Parent", widget)
            if "/T" in field and isinstance(field.get("/V"), pikepdf.String) and (value := str(field.V).strip()):
                lines.append(f"{str(field.T).strip()}: {value}")
    return lines
