"""HTML into PDF with WeasyPrint, proving on the way that no text is clipped or missing."""

from __future__ import annotations

import contextlib
import gc
import io
import logging
import os
import re
import sys
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from chasegen.errors import mistake
from chasegen.files.built_in import TEMPLATES

TIGHTEST_FIT = 3
FONT_SCHEME = "chasegen-font:"
_FONTS = {FONT_SCHEME + path.name: path for path in (TEMPLATES / "fonts").glob("*.ttf")}
_INSTALL_PANGO = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "zypper": "sudo zypper install libpango-1_0-0",
    "apk": "sudo apk add pango",
}


@dataclass(frozen=True)
class Job:
    """A document to set. `bleed` is given where every page is one card with that much round it."""

    html: str
    bleed: float = 0


@dataclass
class Proof:
    """`overfull` names the boxes whose text does not fit, and `missing` the characters that no font has."""

    pdf: bytes = b""
    overfull: list[str] = field(default_factory=list)
    missing: set[str] = field(default_factory=set)


def pango_install_line(platform: str = sys.platform) -> str:
    import shutil

    if platform == "darwin":
        return "brew install pango"
    if platform == "win32":
        return "pacman -S mingw-w64-x86_64-pango (in MSYS2; docs/install.md has the steps)"
    lines = (line for manager, line in _INSTALL_PANGO.items() if shutil.which(manager))
    return next(lines, "your package manager's pango package")


@cache
def load_weasyprint() -> Any:
    # Without this, the fonts inside a PDF carry the time of day, and no two runs give the same bytes.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "1700000000")
    if sys.platform == "darwin":
        # Homebrew's libraries are not on the default search path of Apple silicon.
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", "/opt/homebrew/lib:/usr/local/lib:/usr/lib")
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError as error:
        remedy = f"Install it with: {pango_install_line()}\nOr add --format html, and print from a browser."
        raise mistake("Making PDFs needs the Pango library, which was not found.", remedy) from error
    return weasyprint


def _fetcher(weasyprint: Any) -> Any:
    class OwnAssetsOnly(weasyprint.urls.URLFetcher):  # type: ignore[misc]
        def __init__(self) -> None:
            """Nothing is fetched from outside, so none of the base class's handlers are set up."""

        def fetch(self, url: str, headers: Any = None) -> Any:
            if url in _FONTS:
                return weasyprint.urls.URLFetcherResponse(url, _FONTS[url].read_bytes())
            if url.startswith("data:"):
                from urllib.request import DataHandler, Request

                response = DataHandler().data_open(Request(url))
                return weasyprint.urls.URLFetcherResponse(url, response.read(), response.headers)
            raise ValueError("only bundled fonts and data: addresses are allowed")

        _fail_on_errors = False

    return OwnAssetsOnly()


class _MissingCharacters(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.found: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if str(record.msg).startswith(".notdef") and isinstance(record.args, tuple):
            self.found.add(str(record.args[0]))


def typeset(job: Job) -> Proof:
    """Set the job, tightening the cards that overflow and spelling out the characters that no font has."""
    weasyprint, html, proof = load_weasyprint(), job.html, Proof()
    missing = _MissingCharacters()
    weasyprint.LOGGER.addHandler(missing)
    collecting = gc.isenabled()
    gc.disable()
    try:
        while True:
            document = weasyprint.HTML(string=html, url_fetcher=_fetcher(weasyprint)).render()
            proof.overfull = _overfull(document, html)
            revised = _tightened(html, proof.overfull)
            if revised == html:
                proof.pdf = document.write_pdf(finisher=lambda _, pdf: _finish(pdf, job.bleed))
                revised = html.translate({ord(char): f"[U+{ord(char):04X}]" for char in missing.found})
                proof.missing |= missing.found
            if revised == html:
                return proof
            html = revised
    finally:
        weasyprint.LOGGER.removeHandler(missing)
        if collecting:
            gc.enable()


def _overfull(document: Any, html: str) -> list[str]:
    """Each fixed box ends with an empty marker. If that is lost, or lies below the box, text is being cut."""
    fits: dict[str, bool] = {}
    for page in document.pages:
        for name, (_, _, _, bottom) in page.anchors.items():
            # A box that spills onto the next page appears there again, so only its first page counts.
            end = page.anchors.get(f"{name}-end")
            fits.setdefault(name, end is not None and end[3] <= bottom + 0.5)
    return [name for name in re.findall(r' id="((?:body|name)-\d+)"', html) if not fits.get(name)]


def _tightened(html: str, overfull: list[str]) -> str:
    def tighter(found: re.Match[str]) -> str:
        return f'fit-{min(TIGHTEST_FIT, int(found[1]) + (found[2] in overfull))}" id="{found[2]}"'

    return re.sub(r'fit-(\d)" id="((?:body|name)-\d+)"', tighter, html) if overfull else html


def _finish(pdf: Any, bleed: float) -> None:
    import pydyf

    pdf.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None", "DisplayDocTitle": "true"})
    for page in (item for item in pdf.objects if isinstance(item, dict) and item.get("Type") == "/Page" and bleed):
        left, bottom, right, top = page["MediaBox"]
        page["TrimBox"] = pydyf.Array([left + bleed, bottom + bleed, right - bleed, top - bleed])
