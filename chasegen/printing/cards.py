"""A run of cards, laid out as pages."""

from __future__ import annotations

import math
from collections.abc import Sequence

from chasegen.core.data import View, view_of
from chasegen.core.errors import Problem
from chasegen.core.words import shown
from chasegen.engine.pages import CARDS_ON_A_SHEET, Card
from chasegen.files.built_in import TEMPLATES, built_in_data
from chasegen.printing.paper import CardLayout

# Each job holds all its pages in memory, so long runs are set in parts.
_MOST_IN_A_JOB = 68
_FEWEST_TO_SHARE = 24


def card_runs(count: int) -> list[range]:
    """The cards of each job: whole sheets, in pairs of parts. Cores are not counted, so all machines print alike."""
    parts = 2 * math.ceil(count / (2 * _MOST_IN_A_JOB)) if count > _FEWEST_TO_SHARE else 1
    size = CARDS_ON_A_SHEET * math.ceil(count / (CARDS_ON_A_SHEET * parts))
    return [range(first, min(first + size, count)) for first in range(0, count, size)]


def card_sheets(cards: Sequence[Card], run: range, layout: CardLayout) -> View:
    shown_cards = {number: with_look(cards[number]) for number in run}
    arts = sorted({tuple(card["art"]) for card in shown_cards.values()})
    return view_of(arts=arts, page=layout.page, sheets=list(layout.sheets(run))) | {"cards": shown_cards}


def with_look(card: Card) -> View:
    look = card.look if card.look in built_in_data("looks.yaml", TEMPLATES) else "plain"
    shown_fields = {key: value for key, value in vars(card).items() if key not in ("path", "texts", "also_called")}
    return shown_fields | {
        "content": card.content | {"look": card.content.get("look", look)},
        "label": card.label,
        "art": [look, card.style],
    }


def overflow_of(card: Card, box: str) -> Problem:
    path = ("name",) if box == "name" else max(card.texts, key=lambda path: len(card.texts[path]), default=())
    what = " ".join(str(step + 1) if isinstance(step, int) else step for step in path) or "content"
    message = f"Card '{shown(card.label)}' is too full: its '{what}' does not fit, even at 8 pt."
    return Problem(
        message, "Shorten it, or take something else off the card.", (*card.path, *path) if card.path else ()
    )
