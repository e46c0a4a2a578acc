"""HTML into PDF with WeasyPrint, proving on the way that no text is clipped or missing. Only workers run this."""

from __future__ import annotations

import os
import re
import shutil
import sys
from collections.abc import Iterator
from functools import cache
from logging.handlers import BufferingHandler
from typing import Any
from urllib.request import DataHandler, Request

import pydyf

from chasegen.core.errors import UserError, mistake
from chasegen.printing.jobs import Result
from chasegen.printing.sandbox import FONT_SCHEME, FONTS
from chasegen.printing.shortcuts import take_shortcuts

_TIGHTEST_FIT = 3
_POSTSCRIPT = (b"%!PS", b"\xc5\xd0\xd3\xc6")
# Rounding can put a marker this far below a box that it fits.
_SLACK = 0.5
_INSTALL_PANGO = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "zypper": "sudo zypper install libpango-1_0-0",
    "apk": "sudo apk add pango",
}


def pango_install_line(platform: str = sys.platform) -> str:
    if platform == "darwin":
        return "brew install pango"
    if platform == "win32":
        return "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2, from msys2.org)"
    lines = (line for manager, line in _INSTALL_PANGO.items() if shutil.which(manager))
    return next(lines, "your package manager's pango package")


@cache
def load_weasyprint() -> Any:
    if sys.platform == "darwin":
        # Homebrew's libraries are not on the default search path of Apple silicon.
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", "/opt/homebrew/lib:/usr/local/lib:/usr/lib")
    try:
        # This import takes 0.4 s, and needs Pango, which may be missing.
        import weasyprint
    except OSError as error:
        remedy = f"Install it with: {pango_install_line()}\nOr add --format html, and print from a browser."
        in_app = f"Install it, and start chasegen again. In a terminal, that is: {pango_install_line()}"
        raise mistake("Making PDFs needs the Pango library, which was not found.", remedy, in_app=in_app) from error
    take_shortcuts()
    return weasyprint


@cache
def _fetcher(weasyprint: Any) -> Any:
    class OwnAssetsOnly(weasyprint.urls.URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url.startswith(FONT_SCHEME):
                return weasyprint.urls.URLFetcherResponse(url, FONTS[url.removeprefix(FONT_SCHEME)].read_bytes())
            if url.startswith("data:"):
                response = DataHandler().data_open(Request(url))
                content = response.read()
                # Pillow would hand PostScript to Ghostscript, which runs it.
                if not content.startswith(_POSTSCRIPT):
                    return weasyprint.urls.URLFetcherResponse(url, content, response.headers)
            raise ValueError("only bundled fonts and data: addresses are allowed")

    return OwnAssetsOnly(allowed_protocols=())


def typeset(html: str, bleed: float, measure_only: bool) -> Result:
    """Set the HTML, tightening the cards that overflow and spelling out the characters that no font has."""
    try:
        weasyprint = load_weasyprint()
    except UserError:
        # Without Pango, the page's own script does the measuring.
        if measure_only:
            return Result()
        raise
    result, log = Result(), BufferingHandler(sys.maxsize)
    weasyprint.LOGGER.addHandler(log)
    try:
        while True:
            document = weasyprint.HTML(string=html, url_fetcher=_fetcher(weasyprint)).render()
            result.overfull = _overfull(document, html)
            revised = _tightened(html, result.overfull)
            if revised == html and not measure_only:
                result.content = document.write_pdf(finisher=lambda _, pdf: _finish(pdf, bleed))
                notes = " ".join(each.getMessage() for each in log.buffer if str(each.msg).startswith(".notdef"))
                result.missing = {chr(int(code, 16)) for code in re.findall(r"\(U\+([0-9A-F]+)\)", notes)}
                for char in result.missing:
                    revised = revised.replace(char, f"[U+{ord(char):04X}]")
            if revised == html:
                return result
            html = revised
    finally:
        weasyprint.LOGGER.removeHandler(log)


def _overfull(document: Any, html: str) -> list[str]:
    # WeasyPrint has no public way to its boxes. If they change shape, no box is found to fit.
    fitting = {name for page in document.pages for name in _fitting(page._page_box)}
    return [name for name in re.findall(r' data-box="((?:body|name)-\d+)"', html) if name not in fitting]


def _fitting(box: Any) -> Iterator[str]:
    """The names of the fixed boxes whose text fits: the empty paragraph that ends each is still inside it."""
    children = getattr(box, "children", ())
    if box.element is None or "data-box" not in box.element.attrib:
        for child in children:
            yield from _fitting(child)
    elif children and children[-1].element is box.element[-1]:
        # A box that spills onto the next page ends there, having lost its top.
        is_whole = "top" not in box.remove_decoration_sides
        if is_whole and children[-1].border_box_y() <= box.content_box_y() + box.height + _SLACK:
            yield box.element.get("data-box")


def _tightened(html: str, overfull: list[str]) -> str:
    def tighter(found: re.Match[str]) -> str:
        fit = min(_TIGHTEST_FIT, int(found[1]) + 1)
        return f'fit-{fit}" data-box="{found[2]}"' if found[2] in overfull else found[0]

    return re.sub(r'fit-(\d)" data-box="((?:body|name)-\d+)"', tighter, html)


def _finish(pdf: Any, bleed: float) -> None:
    """Ask viewers to print at true size, and mark where a page with bleed is trimmed."""
    pdf.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None", "DisplayDocTitle": "true"})
    for page in (item for item in pdf.objects if isinstance(item, dict) and item.get("Type") == "/Page" and bleed):
        left, bottom, right, top = page["MediaBox"]
        page["TrimBox"] = pydyf.Array([left + bleed, bottom + bleed, right - bleed, top - bleed])
