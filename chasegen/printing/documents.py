"""Cards and pages as the bytes of files. Nothing here touches the disk."""

from __future__ import annotations

import io
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field, replace
from typing import Any, cast

from chasegen.core.data import View, view_of
from chasegen.core.errors import Problem, UserError
from chasegen.core.words import listed, shown
from chasegen.engine.pages import Card, Page
from chasegen.printing.battle_maps import battle_map_layout
from chasegen.printing.cards import card_runs, card_sheets, overflow_of
from chasegen.printing.jobs import Job, Result
from chasegen.printing.options import PrintOptions
from chasegen.printing.paper import PAPERS, CardLayout
from chasegen.printing.workers import WORKERS, run_job

_MISSING_NAMED = 8
Progress = Callable[[Iterable[Any], int], Iterable[Any]]


@dataclass(frozen=True)
class Document:
    """One file, and the jobs whose results make it up."""

    file: str
    jobs: list[Job]
    cards: Sequence[Card] = ()

    def as_pngs(self, per_inch: int) -> Document:
        return replace(self, jobs=[replace(job, png_dpi=per_inch) for job in self.jobs])


@dataclass
class Printed:
    """Each file's name and bytes, or its pages as PNGs."""

    files: dict[str, bytes] = field(default_factory=dict)
    pngs: dict[str, list[bytes]] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)


def card_document(
    name: str, cards: Sequence[Card], heading: View, options: PrintOptions, product: Any = None
) -> Document:
    """The jobs that print these cards. Those for a browser are measured too, so that every format refuses alike."""
    layout, product = CardLayout(options), product or options.format

    def job(run: range, product: Any) -> Job:
        content = heading | card_sheets(cards, run, layout)
        bleed = layout.bleed if layout.alone else 0
        return Job("cards.html", content, product, options.ink == "low", options.templates, bleed)

    jobs = [job(run, "pdf" if product == "pdf" else "measured") for run in card_runs(len(cards))]
    if product == "html":
        jobs.append(job(range(len(cards)), "html"))
    return Document(f"{name}.{product}", jobs, cards)


def page_document(page: Page, options: PrintOptions) -> Document:
    content = page.content | view_of(paper=PAPERS[options.sheet_paper])
    if "counters" in content:
        content |= battle_map_layout(content["counters"], content["road_length"], options.road_paper)
    product: Any = "md" if page.template.endswith(".md") else options.format
    job = Job(page.template, content, product, options.ink == "low", options.templates)
    return Document(f"{page.name}.{product}", [job])


def print_documents(
    documents: Iterable[Document], progress: Progress | None = None, meanwhile: Callable[[], object] = lambda: None
) -> Printed:
    """Print each document while the next is worked out. Any card that is too full is an error."""
    owners: list[Document] = []

    def jobs() -> Iterator[Job]:
        for document in documents:
            owners.extend([document] * len(document.jobs))
            yield from document.jobs

    results = _results_of(jobs(), progress, meanwhile)
    parts: dict[str, list[bytes]] = {}
    pngs: dict[str, list[bytes]] = {}
    overfull = []
    for document, result in zip(owners, results, strict=True):
        if result.content:
            parts.setdefault(document.file, []).append(result.content)
        pngs.setdefault(document.file, []).extend(result.pngs)
        for box, number in (name.split("-") for name in result.overfull if document.cards):
            overfull += [overflow_of(card, box) for card in document.cards[int(number) : int(number) + 1]]
    if overfull:
        raise UserError(*dict.fromkeys(overfull))
    missing = sorted({char for result in results for char in result.missing})
    return Printed({file: _joined(each) for file, each in parts.items()}, pngs, _missing_warning(missing))


def _results_of(jobs: Iterable[Job], progress: Progress | None, meanwhile: Callable[[], object]) -> list[Result]:
    """Share the jobs among the cores as they are made, and give the results in order. `meanwhile` gets an idle one."""
    waiting: list[tuple[int, Job]] = []
    threads, cores, tasks = ThreadPoolExecutor(WORKERS), threading.Semaphore(WORKERS), []

    def do_one() -> tuple[int, Result]:
        with cores:
            # The latest first, since a long chase's sheet comes last and takes longest.
            number, job = waiting.pop()
            return number, run_job(job)

    try:
        # The last job waits for the odds, so working them out keeps a core to itself.
        with cores:
            for numbered in enumerate(jobs):
                waiting.append(numbered)
                tasks.append(threads.submit(do_one))
        spare_work, done = threads.submit(meanwhile), as_completed(tasks)
        results = dict(task.result() for task in (progress(done, len(tasks)) if progress else done))
        spare_work.result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
    return [results[number] for number in sorted(results)]


def _missing_warning(missing: list[str]) -> list[Problem]:
    if not missing:
        return []
    names = [f"{shown(char)} (U+{ord(char):04X})" for char in missing[:_MISSING_NAMED]]
    if len(missing) > _MISSING_NAMED:
        names.append("more")
    message = f"No font here has {listed(names)}, so the code is printed instead."
    return [Problem(message, "Install a font that has it, or change the text.", warning=True)]


def _joined(pdfs: list[bytes]) -> bytes:
    """One PDF from the workers' parts, with the first's title and settings, and the bookmarks of all."""
    if len(pdfs) == 1:
        return pdfs[0]
    # This import takes 0.03 s, and only long runs of cards need it.
    import pikepdf

    whole, *others = (pikepdf.open(io.BytesIO(pdf)) for pdf in pdfs)
    with whole.open_outline() as outline:
        for part in others:
            whole.pages.extend(part.pages)
            for bookmark in part.open_outline().root:
                page, *spot = cast(Any, bookmark.destination)
                target = pikepdf.Array([whole.copy_foreign(page), *spot])
                outline.root.append(pikepdf.OutlineItem(bookmark.title, target))
    whole.save(saved := io.BytesIO(), deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return saved.getvalue()
