"""The pages of a PDF as PNGs."""

from __future__ import annotations

import io
import threading
from itertools import islice

import pypdfium2

from chasegen.printing.options import INCH

# PDFium may be used by one thread at a time.
_PDFIUM = threading.Lock()
_WHITE, _CLEAR = (255, 255, 255, 255), (255, 255, 255, 0)


def pngs(pdf: bytes, per_inch: int, transparent: bool = False, pages: int | None = None) -> list[bytes]:
    """Of every page, or of this many from the first."""
    images = []
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        for page in islice(document, pages):
            image = page.render(per_inch / INCH, fill_color=_CLEAR if transparent else _WHITE).to_pil()
            # PDFium rounds a size up, even by a millionth of a pixel.
            exact = image.crop((0, 0, *(round(side * per_inch / INCH) for side in page.get_size())))
            exact.save(png := io.BytesIO(), "PNG", dpi=(per_inch, per_inch))
            images.append(png.getvalue())
    return images
