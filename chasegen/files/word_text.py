"""A word processor's document as text: a line for each paragraph, and for each row of a table."""

from __future__ import annotations

import io
from collections.abc import Iterator
from xml.etree.ElementTree import Element

import mammoth
from defusedxml import ElementTree
from striprtf.striprtf import rtf_to_text

from chasegen.files.reading import decoded

_BLOCKS = ("p", "li", "br", "h1", "h2", "h3", "h4", "h5", "h6")


def rtf_text(data: bytes) -> str:
    # Only a picture in it has zero bytes.
    rtf = decoded("", data.replace(b"\0", b" ")).text
    text = rtf_to_text(rtf, errors="replace")  # type: ignore[no-untyped-call]
    # A character beyond the first 65,536 comes as two halves.
    return str(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def docx_text(data: bytes) -> str:
    page = mammoth.convert_to_html(
        io.BytesIO(data),
        convert_image=lambda _: [],
        ignore_empty_paragraphs=False,
        include_embedded_style_map=False,
        external_file_access=False,
    )
    return _text(ElementTree.fromstring(f"<body>{page.value}</body>"))


def _text(element: Element) -> str:
    return "".join(_pieces(element))


def _pieces(element: Element) -> Iterator[str]:
    if element.tag == "tr":
        cells = [_text(cell).strip() for cell in element]
        # A cell with several paragraphs is only there for the layout, unless it is the answer to one label.
        is_layout = any("\n" in cell for cell in (cells[:1] if len(cells) == 2 else cells))
        yield ("\n" if is_layout else "\t").join(cells) + "\n"
        return
    yield element.text or ""
    for child in element:
        yield "\n" if child.tag in ("ul", "ol") and element.tag == "li" else ""
        yield from _pieces(child)
        yield child.tail or ""
    yield "\n" if element.tag in _BLOCKS else ""
