"""Where cards, their backs and their cut marks go on a sheet. Everything is in points."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from chasegen.core.data import view_of
from chasegen.core.errors import bad_option, mistake
from chasegen.files.built_in import TEMPLATES, built_in_data
from chasegen.printing.options import MM, PrintOptions

_DATA = built_in_data("papers.yaml", TEMPLATES)
PAPERS: dict[str, list[float]] = _DATA["papers"]
CARD_WIDTH, CARD_HEIGHT = _DATA["card"]
MARGIN: float = _DATA["printer_margin"]
_TICK = 9
_ROUNDING = 0.01
Line = tuple[float, float, float, float]


@dataclass(frozen=True)
class Slot:
    """The top left corner of a card, as cut."""

    card: int
    x: float
    y: float
    back: bool = False
    upside_down: bool = False


@dataclass(frozen=True)
class Sheet:
    slots: list[Slot]
    cuts: list[Line]
    folds: list[Line]


class CardLayout:
    def __init__(self, options: PrintOptions) -> None:
        self.options, self.bleed = options, options.bleed
        self.alone = options.card_paper == "index-card"
        self.fold = options.backs == "fold"
        if not 0 <= self.bleed <= _DATA["widest_bleed"]:
            raise mistake("The bleed must be from 0 to 0.25in.", "Print shops usually ask for 0.125in or 3mm.")
        if self.alone and self.fold:
            message = "An index card cannot hold a card and a back to fold."
            raise bad_option(message, "Use $backs duplex, or other paper.", "backs")
        page_bleed = self.bleed if self.alone else 0
        self.width, self.height = (side + 2 * page_bleed for side in PAPERS[options.card_paper])
        count = 1 if self.alone else 2
        # A card and its folded back share an edge, with no bleed between them.
        step_x = CARD_WIDTH if self.fold else CARD_WIDTH + 2 * self.bleed
        step_y = CARD_HEIGHT + 2 * self.bleed
        xs = [(self.width - CARD_WIDTH - step_x * (count - 1)) / 2 + n * step_x for n in range(count)]
        ys = [(self.height - CARD_HEIGHT - step_y * (count - 1)) / 2 + n * step_y for n in range(count)]
        if not self.alone and min(xs[0], ys[0]) - self.bleed < MARGIN - _ROUNDING:
            message = f"{options.card_paper.title()} paper cannot hold its cards with that much bleed."
            raise bad_option(message, "Use less bleed, or $paper index-card for one card a page.", "paper")
        columns = xs[:1] if self.fold else xs
        self.corners = [(x, y) for y in ys for x in columns]
        self.page = view_of(width=self.width, height=self.height, bleed=self.bleed, fold=self.fold)
        self.page |= view_of(left=xs[0], top=ys[0], across=len(columns))

    def sheets(self, cards: range) -> Iterator[Sheet]:
        for first in range(0, len(cards), len(self.corners)):
            fronts = [Slot(card, x, y) for card, (x, y) in zip(cards[first:], self.corners, strict=False)]
            if self.fold:
                backs = [Slot(slot.card, slot.x + CARD_WIDTH, slot.y, back=True) for slot in fronts]
                folds = [(back.x, back.y, back.x, back.y + CARD_HEIGHT) for back in backs]
                yield Sheet(fronts + backs, self._cuts(fronts, 2 * CARD_WIDTH), folds)
                continue
            yield Sheet(fronts, self._cuts(fronts, CARD_WIDTH), [])
            if self.options.backs == "duplex":
                yield Sheet(list(map(self._behind, fronts)), [], [])

    def _behind(self, front: Slot) -> Slot:
        right, down = (millimetres * MM for millimetres in self.options.back_offset)
        if self.options.flip == "long":
            return Slot(front.card, self.width - CARD_WIDTH - front.x + right, front.y + down, back=True)
        return Slot(front.card, front.x + right, self.height - CARD_HEIGHT - front.y + down, True, upside_down=True)

    def _cuts(self, slots: list[Slot], width: float) -> list[Line]:
        """The cut marks: a cross on every corner, so that each piece keeps its marks after any cut."""
        if self.alone:
            return []
        corners = sorted({(s.x + dx, s.y + dy) for s in slots for dx in (0, width) for dy in (0, CARD_HEIGHT)})
        left, right, top, bottom = corners[0][0], corners[-1][0], corners[0][1], corners[-1][1]
        reach = 2 * _TICK + self.bleed

        def arm(at: float, edge: float) -> float:
            return reach if at == edge else _TICK

        across = [(x - arm(x, left), y, x + arm(x, right), y) for x, y in corners]
        return across + [(x, y - arm(y, top), x, y + arm(y, bottom)) for x, y in corners]
