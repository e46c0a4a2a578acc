"""Printing a chase, and saving its kit."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from chasegen.app.config import memo_of_printing
from chasegen.app.inputs import unused_templates
from chasegen.app.scenes import SCENE_FILE, MayReplace, slot_for
from chasegen.core.data import view_of
from chasegen.core.errors import Problem, UserError, bad_option
from chasegen.core.words import shown
from chasegen.engine.chase import Chase
from chasegen.engine.pages import Card, Page, cards_named, stamp
from chasegen.files.delivery import Receipt, SceneSlot, deliver, prepare_delivery, printouts_named, stale_printouts
from chasegen.files.document import Document as SceneDocument
from chasegen.printing.documents import Document, Printed, Progress, card_document, page_document, print_documents
from chasegen.printing.options import MM, PrintOptions
from chasegen.printing.paper import PAPERS


@dataclass
class Outcome:
    """What a workflow did, for a door to show. `to_reprint` names the cards that an edit changed."""

    receipt: Receipt
    warnings: list[Problem] = field(default_factory=list)
    summary: list[str] = field(default_factory=list)
    to_reprint: list[str] = field(default_factory=list)
    is_unfair: bool = False

    def notices(self) -> list[Problem]:
        """The warnings, and word of any file that was backed up or removed."""
        return self.warnings + self.receipt.notices()


def publish(
    chase: Chase[Any], folder: Path, options: PrintOptions, may_replace: MayReplace, progress: Progress | None = None
) -> Outcome:
    """Saves a new chase as a kit."""
    path = folder / SCENE_FILE
    if chase.has_scene_file:
        return print_kit(chase, folder, options, slot_for(chase.scene, path, may_replace), progress=progress)
    if path.exists():
        message = f"This folder holds a chase, whose cards {chase.called} would replace."
        raise bad_option(message, "Choose another with $output.", "output", file=folder, in_app="Use another seed.")
    return print_kit(chase, folder, options, SceneSlot(path, None), progress=progress)


def save_scene(chase: Chase[Any], path: Path, may_replace: MayReplace) -> Receipt:
    """Writes the scene file alone. If it is a kit's, the printouts of any other scene go."""
    slot = slot_for(chase.scene, path, may_replace)
    return deliver(path.parent, {}, chase.scene.checksum() if path.name == SCENE_FILE else "", slot)


def print_kit(
    chase: Chase[Any],
    folder: Path,
    options: PrintOptions,
    slot: SceneSlot | None = None,
    before: Chase[Any] | None = None,
    source: SceneDocument | None = None,
    progress: Progress | None = None,
) -> Outcome:
    """Prints the chase into a folder, along with its scene file. The cards that differ from `before` are a reprint."""
    cards, checksum = chase.cards(), chase.scene.checksum()
    if options.only:
        reprint = cards_named(cards, options.only)
    elif before:
        old_cards = before.cards()
        reprint = [card for card in cards if card not in old_cards]
    else:
        reprint = []
    # Asking for a few cards leaves the rest of the kit alone, unless that shows an older scene.
    whole_kit = not options.only or any(
        not name.startswith("reprint") for name in stale_printouts(folder, checksum, slot)
    )

    def documents() -> Iterator[Document]:
        if whole_kit:
            yield cards_document(chase, "cards", cards, options)
        if reprint:
            yield cards_document(chase, "reprint", reprint, options)
        for page in chase.pages() if whole_kit else ():
            yield titled_document(chase, page, options)

    printed = printed_from(documents(), source, progress, lambda: prepare_delivery(slot))
    if before and not reprint:
        # An edit that changes no card, such as a lock, leaves the last one's reprint true.
        printed.files |= printouts_named("reprint", folder, before.scene.checksum())
    summary = [f"{chase.title}, seed {shown(chase.scene.seed, 80)}", *chase.summary()]
    printed.warnings.extend(unused_templates(options.templates) if options.templates else ())
    memo = memo_of_printing(folder, options) if whole_kit else None
    receipt = deliver(folder, printed.files, checksum, slot, layout=options.layout, memo=memo)
    to_reprint = [] if options.only else [card.label for card in reprint]
    return Outcome(receipt, printed.warnings, summary, to_reprint, chase.is_unfair)


def print_page(page: Page, folder: Path, options: PrintOptions) -> Outcome:
    """Prints a page that belongs to no scene."""
    page = replace(page, content=page.content | {"look": "plain", "stamp": "chasegen"})
    printed = print_documents([page_document(page, options)])
    return Outcome(deliver(folder, printed.files), printed.warnings)


def print_calibration(folder: Path, options: PrintOptions) -> Outcome:
    sheet = view_of(size=PAPERS[options.card_paper], offset=options.back_offset, flip=options.flip, mm=MM)
    page = Page("calibration", "calibration.html", sheet | {"title": "Printer Calibration"})
    return print_page(page, folder, options)


def cards_document(
    chase: Chase[Any], name: str, cards: Sequence[Card], options: PrintOptions, product: str | None = None
) -> Document:
    heading = {"title": f"{chase.title}: cards ({shown(chase.scene.seed)})", "stamp": stamp(chase.scene)}
    return card_document(name, cards, heading, options, product)


def refuse_overfull(chase: Chase[Any], cards: Sequence[Card], options: PrintOptions) -> None:
    """Sets these cards without printing them, and raises if any has more on it than fits."""
    print_documents([cards_document(chase, "cards", cards, options, "measured")])


def titled_document(chase: Chase[Any], page: Page, options: PrintOptions) -> Document:
    return page_document(replace(page, content=page.content | {"title": chase.title}), options)


def printed_from(
    documents: Iterable[Document],
    source: SceneDocument | None,
    progress: Progress | None = None,
    meanwhile: Callable[[], object] = lambda: None,
) -> Printed:
    """Prints the documents. Where the scene came from a file, a card that is too full is reported with its line."""
    try:
        return print_documents(documents, progress, meanwhile)
    except UserError as error:
        located = (source.locate([each])[0] if source and each.path else each for each in error.problems)
        raise UserError(*located) from error
