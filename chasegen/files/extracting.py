"""Getting the text out of a PDF, a Word document or RTF.

It is done in a process of its own, since a small file of any of these kinds can take any amount of time or memory.
Only that process loads the library for its kind.
"""

from __future__ import annotations

import io
import subprocess
import sys
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from chasegen.core.errors import UserError, mistake
from chasegen.files.reading import MAX_FILE_BYTES, Source, decoded, within_limit

PDF, WORD, RTF = "PDF", "Word document", "RTF document"
MAX_SECONDS, MAX_MEMORY, MAX_PAGES = 15, 500_000_000, 50
_FEWEST_FIELDS = 10
_BLOCKS = ("p", "li", "br", "h1", "h2", "h3", "h4", "h5", "h6")
# With the caller's own import path, so that nothing is loaded from the working folder, which may be a stranger's.
_PROGRAM = "import sys; sys.path[:] = sys.argv[2:]; from chasegen.files.extracting import main; main(sys.argv[1])"


def extracted(kind: str, name: str, data: bytes) -> Source:
    command = [sys.executable, "-c", _PROGRAM, kind, *map(str, sys.path)]
    try:
        text = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS, check=True).stdout
    except subprocess.SubprocessError as error:
        raise _unreadable(name, f"This {kind} is damaged or locked, or too large inside.") from error
    if not text.strip():
        raise _unreadable(name, f"This {kind} has no text in it.")
    within_limit(name, len(text), MAX_FILE_BYTES, "The text in this file")
    return Source(name, text.decode())


def _unreadable(name: str, message: str) -> UserError:
    remedy = "Copy the character into a text file, or use `chasegen cast --template`."
    return mistake(message, remedy, name, in_app="Paste the character's text, or press “Type one in”.")


def main(kind: str) -> None:
    """Turns the file on standard input into UTF-8 text on standard output."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    text = {PDF: _pdf_text, WORD: _docx_text, RTF: _rtf_text}[kind](sys.stdin.buffer.read())
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    sys.stdout.buffer.write(text[: MAX_FILE_BYTES + 1].encode(errors="replace"))


def _pdf_text(data: bytes) -> str:
    """The filled form fields, or with hardly any, the text of the pages."""
    import pypdfium2

    document = pypdfium2.PdfDocument(data)
    if len(document) > MAX_PAGES:
        raise ValueError("Too many pages")
    lines = _fields(data)
    if len(lines) < _FEWEST_FIELDS:
        lines = [page.get_textpage().get_text_range() for page in document]
    return "\n".join(lines)


def _fields(data: bytes) -> list[str]:
    """A line for each filled field. They come from each page's widgets, since some sheets have no list of them."""
    import pikepdf

    lines = []
    with pikepdf.open(io.BytesIO(data)) as document:
        widgets: list[Any] = [each for page in document.pages for each in page.obj.get("/Annots", ())]
        for widget in (each for each in widgets if isinstance(each, pikepdf.Dictionary)):
            field = widget if "/T" in widget else widget.get("/Parent", widget)
            if "/T" in field and isinstance(field.get("/V"), pikepdf.String) and (value := str(field.V).strip()):
                lines.append(f"{str(field.T).strip()}: {value}")
    return lines


def _rtf_text(data: bytes) -> str:
    from striprtf.striprtf import rtf_to_text

    # Only a picture in it has zero bytes.
    rtf = decoded("", data.replace(b"\0", b" ")).text
    text = rtf_to_text(rtf, errors="replace")  # type: ignore[no-untyped-call]
    # A character beyond the first 65,536 comes as two halves.
    return str(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _docx_text(data: bytes) -> str:
    """A line for each paragraph, and for each row of a table."""
    import mammoth
    from defusedxml import ElementTree

    page = mammoth.convert_to_html(
        io.BytesIO(data),
        convert_image=lambda _: [],
        ignore_empty_paragraphs=False,
        include_embedded_style_map=False,
        external_file_access=False,
    )
    return "".join(_pieces(ElementTree.fromstring(f"<body>{page.value}</body>")))


def _pieces(element: Element) -> Iterator[str]:
    if element.tag == "tr":
        cells = ["".join(_pieces(cell)).strip() for cell in element]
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
