"""Printing a scene or a deck: which documents it has, and their bytes. Nothing here touches the disk."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from chasegen.errors import Problem, UserError
from chasegen.render.cards import Card, card_jobs, chosen
from chasegen.render.options import PrintOptions
from chasegen.render.press import Press
from chasegen.render.studio import Studio
from chasegen.render.typesetting import Job, Proof
from chasegen.render.zone_cards import deck_cards, scene_cards
from chasegen.roads.model import RoadScene
from chasegen.words import listed, shown, title
from chasegen.zones.deck import Deck
from chasegen.zones.model import ZoneScene

if TYPE_CHECKING:
    from chasegen.odds.forecast import Forecast

Progress = Callable[[Iterator[Proof], int], Iterable[Proof]]


@dataclass
class Printed:
    """Each file's name and bytes."""

    files: dict[str, bytes] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)


@dataclass(frozen=True)
class Document:
    name: str
    jobs: Iterable[Job]
    cards: Sequence[Card] = ()


class Kit:
    def __init__(self, scene: ZoneScene | RoadScene | Deck, options: PrintOptions) -> None:
        self.scene, self.options, self.studio = scene, options, Studio(options)

    @cached_property
    def title(self) -> str:
        scene = self.scene
        if isinstance(scene, RoadScene):
            return scene.title or "Road Chase"
        places = [title(name.strip()) for name in scene.environment.split(",")]
        where = places[0] if len(places) == 1 else f"{places[0]} to {places[-1]}"
        return scene.title or f"{where} {'Deck' if isinstance(scene, Deck) else 'Chase'}"

    @cached_property
    def cards(self) -> list[Card]:
        if isinstance(self.scene, RoadScene):
            from chasegen.render.road_cards import road_cards

            return road_cards(self.scene, self.studio)
        return (
            deck_cards(self.scene, self.studio)
            if isinstance(self.scene, Deck)
            else scene_cards(self.scene, self.studio)
        )

    @cached_property
    def odds(self) -> Forecast:
        from chasegen.odds.forecast import forecast

        assert isinstance(self.scene, ZoneScene)
        return forecast(self.scene)

    def card_document(self, name: str, cards: Sequence[Card]) -> Document:
        return Document(
            name, card_jobs(cards, f"{self.title}: cards ({shown(self.scene.seed)})", self.scene, self.studio), cards
        )

    def overfull_cards(self) -> list[Problem]:
        """For when no PDF is being made: set just the cards that might not fit. Without Pango there is no telling."""
        full = [card for card in self.cards if card.might_overflow]
        try:
            print_documents([self.card_document("cards", full)] if full else [], "pdf", Press())
        except UserError as error:
            return [problem for problem in error.problems if problem.path]
        return []

    def changed_cards(self, before: ZoneScene | RoadScene) -> list[Card]:
        old = Kit(before, self.options).cards
        return [card for card in self.cards if card not in old]

    def documents(self, reprint: Sequence[Card] = ()) -> Iterator[Document]:
        """Made one at a time, so that the press is busy with one while the next is worked out."""
        if self.options.only:
            yield self.card_document("reprint", chosen(self.cards, self.options.only))
            return
        yield self.card_document("cards", self.cards)
        if reprint:
            yield self.card_document("reprint", reprint)
        if isinstance(self.scene, RoadScene):
            from chasegen.render.road_sheets import battle_maps, road_sheet

            yield Document("roads", [Job(str(battle_maps(self.scene, self.title, self.studio)))])
            yield Document("gm-sheet", [Job(str(road_sheet(self.scene, self.title, self.studio)))])
        elif isinstance(self.scene, ZoneScene):
            from chasegen.render.zone_sheet import zone_sheet

            yield Document("gm-sheet", [Job(str(zone_sheet(self.scene, self.odds, self.title, self.studio)))])


def print_documents(
    documents: Iterable[Document], output: str, press: Press, progress: Progress | None = None
) -> Printed:
    if output == "html":
        return Printed({f"{each.name}.html": next(iter(each.jobs)).html.encode() for each in documents})
    owners: list[Document] = []

    def jobs() -> Iterator[Job]:
        for document in documents:
            for job in document.jobs:
                owners.append(document)
                yield job

    running = press.run(jobs())
    proofs = list(progress(running, len(owners)) if progress else running)
    parts: dict[str, list[bytes]] = {}
    overfull = []
    for document, proof in zip(owners, proofs, strict=True):
        parts.setdefault(f"{document.name}.pdf", []).append(proof.pdf)
        overfull += [document.cards[int(n)].overflow(box) for box, n in (name.split("-") for name in proof.overfull)]
    if overfull:
        raise UserError(*dict.fromkeys(overfull))
    return Printed({name: _joined(pdfs) for name, pdfs in parts.items()}, _missing_characters(proofs))


def _missing_characters(proofs: list[Proof]) -> list[Problem]:
    missing = [f"{shown(char)} (U+{ord(char):04X})" for char in sorted({c for proof in proofs for c in proof.missing})]
    message = (
        f"No font here has {listed(missing[:8])}{' and more' * (len(missing) > 8)}, so the code is printed instead."
    )
    return [Problem(message, "Install a font that has it, or change the text.", warning=True)] if missing else []


def _joined(pdfs: list[bytes]) -> bytes:
    if len(pdfs) == 1:
        return pdfs[0]
    from pypdf import PdfReader, PdfWriter

    writer, joined = PdfWriter(), io.BytesIO()
    for pdf in pdfs:
        writer.append(reader := PdfReader(io.BytesIO(pdf)))
    writer.add_metadata(reader.metadata or {})
    writer.create_viewer_preferences().update(reader.viewer_preferences or {})
    writer.write(joined)
    return joined.getvalue()


def single_document(name: str, options: PrintOptions, **context: object) -> Document:
    """A document that belongs to no scene, from the template of the same name."""
    return Document(name, [Job(str(Studio(options).render(f"{name}.html", look="plain", stamp="chasegen", **context)))])
