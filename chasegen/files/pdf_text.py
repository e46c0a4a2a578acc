"""A PDF as text: its filled form fields, or with none, its pages."""

from __future__ import annotations

import io
from typing import Any

import pikepdf
import pypdfium2

MAX_PAGES = 50
_FEWEST_FIELDS = 10


def pdf_text(data: bytes) -> str:
    document = pypdfium2.PdfDocument(data)
    if len(document) > MAX_PAGES:
        raise ValueError("Too many pages")
    lines = _fields(data)
    if len(lines) < _FEWEST_FIELDS:
        lines = [page.get_textpage().get_text_range() for page in document]
    return "\n".join(lines)


def _fields(data: bytes) -> list[str]:
    """A line for each filled field. They come from each page's widgets, since some sheets have no list of them."""
    lines = []
    with pikepdf.open(io.BytesIO(data)) as document:
        widgets: list[Any] = [each for page in document.pages for each in page.obj.get("/Annots", ())]
        for widget in (each for each in widgets if isinstance(each, pikepdf.Dictionary)):
            field = widget if "/T" in widget else widget.get("/Parent", widget)
            if "/T" in field and isinstance(field.get("/V"), pikepdf.String) and (value := str(field.V).strip()):
                lines.append(f"{str(field.T).strip()}: {value}")
    return lines
