"""A scene for an online table: PNGs, Universal VTT files and Markdown."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from chasegen.app.kits import Outcome, cards_document, printed_from, titled_document
from chasegen.app.scenes import open_scene
from chasegen.core.errors import bad_option
from chasegen.core.words import file_word
from chasegen.engine.chase import Chase, Exported
from chasegen.engine.pages import Card
from chasegen.files.delivery import EXPORT_FOLDER, deliver, refuse_link
from chasegen.files.document import Document
from chasegen.printing.documents import Document as PrintedDocument
from chasegen.printing.documents import Progress
from chasegen.printing.images import pngs
from chasegen.printing.options import PrintOptions

_CARD_DPI = 300
_FEWEST_PIXELS, _MOST_PIXELS = 20, 300


def export(path: Path, folder: Path | None, pixels: int | None, options: PrintOptions, progress: Progress) -> Outcome:
    if pixels is not None and not _FEWEST_PIXELS <= pixels <= _MOST_PIXELS:
        remedy = f"It must be from {_FEWEST_PIXELS} to {_MOST_PIXELS}."
        raise bad_option(f"$pixels cannot be {pixels}.", remedy, "pixels")
    file = open_scene(path)
    folder = folder or export_folder(file.path.parent)
    return export_chase(file.chase, folder, options, pixels, file.document, progress)


def export_folder(kit: Path) -> Path:
    refuse_link(kit, EXPORT_FOLDER)
    return kit / EXPORT_FOLDER


def export_chase(
    chase: Chase[Any],
    folder: Path,
    options: PrintOptions,
    pixels: int | None = None,
    source: Document | None = None,
    progress: Progress | None = None,
) -> Outcome:
    cards = chase.cards()
    single = PrintOptions(paper="index-card", backs="duplex", ink=options.ink, templates=options.templates)

    def documents() -> Iterator[PrintedDocument]:
        yield cards_document(chase, "cards", cards, single).as_pngs(_CARD_DPI)
        for page in chase.export_pages():
            document = titled_document(chase, page, single)
            yield document.as_pngs(page.dpi) if page.dpi else document

    printed = printed_from(documents(), source, progress)
    files = dict(zip(_card_files(cards), printed.pngs["cards.pdf"], strict=False))
    files["notes.md"] = printed.files.get("notes.md", b"")
    render = partial(pngs, printed.files.get("pictures.pdf", b""))
    files |= chase.export_files(Exported(files["notes.md"].decode(), printed.pngs, render, pixels, printed.warnings))
    receipt = deliver(folder, files, chase.scene.checksum(), whole=True, layout={"ink": options.ink})
    return Outcome(receipt, printed.warnings)


def _card_files(cards: Sequence[Card]) -> Iterator[str]:
    for number, card in enumerate(cards, 1):
        # A card's name could give a hidden zone away to anyone who sees the file list.
        name = "zone" if card.back.isdigit() else file_word(card.name)
        yield from (f"cards/{number:02}-{name}-{face}.png" for face in ("front", "back"))
