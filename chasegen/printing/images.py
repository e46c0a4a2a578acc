"""The pages of a PDF as PNGs."""

from __future__ import annotations

import io
import threading
from concurrent.futures import Future, ThreadPoolExecutor, wait
from itertools import islice

import pypdfium2
from PIL.Image import Image

from chasegen.printing.options import INCH

# PDFium may be used by one thread at a time.
_PDFIUM = threading.Lock()
# Not one for each core, since every worker may be doing this at once.
_PACKERS = 2
_QUICK_PACKING = 2
_WHITE, _CLEAR = (255, 255, 255, 255), (255, 255, 255, 0)


def pngs(pdf: bytes, per_inch: int, transparent: bool = False, pages: int | None = None) -> list[bytes]:
    """Draw every page, or the first `pages`. Packing takes longer than drawing, so threads share it."""
    packing: list[Future[bytes]] = []
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document, ThreadPoolExecutor(_PACKERS) as packers:
        for page in islice(document, pages):
            image = page.render(per_inch / INCH, fill_color=_CLEAR if transparent else _WHITE).to_pil()
            # PDFium rounds a size up, even by a millionth of a pixel.
            exact = image.crop((0, 0, *(round(side * per_inch / INCH) for side in page.get_size())))
            packing.append(packers.submit(_packed, exact, per_inch))
            # Only a few pages wait in memory.
            wait(packing[-2 * _PACKERS - 1 : -2 * _PACKERS])
    return [each.result() for each in packing]


def _packed(image: Image, per_inch: int) -> bytes:
    image.save(png := io.BytesIO(), "PNG", dpi=(per_inch, per_inch), compress_level=_QUICK_PACKING)
    return png.getvalue()
