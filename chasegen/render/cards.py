"""A card, and a run of cards laid out as pages."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup

from chasegen.errors import KeyPath, Problem, mistake
from chasegen.provenance import Stamped
from chasegen.render.measure import DISPLAY, wrapped
from chasegen.render.paper import Imposition
from chasegen.render.studio import LOOKS, Studio
from chasegen.render.typesetting import Job
from chasegen.words import match, shown, suggestion

# Each job holds all its pages in memory, so long runs are set in parts.
_MOST_IN_A_JOB = 48
_FEWEST_TO_SHARE = 24
# The name's size and lines at each fit, as in cards.css, and the room that it has.
_NAME_FITS = ((17, 1), (14, 2), (11, 2))
_NAME_WIDTH = 142
_SURE_TO_FIT = 300


@dataclass(frozen=True)
class Card:
    """`key` is what --only calls it. `texts` are the GM's words on it, by their place in the scene."""

    key: str
    name: str
    kicker: str
    body: Markup
    badge: str = ""
    style: str = "rules"
    look: str = "plain"
    fit: int = 0
    back: str = ""
    path: KeyPath = ()
    texts: dict[KeyPath, str] = field(default_factory=dict)

    @property
    def label(self) -> str:
        return f"{self.badge}. {self.name}" if self.badge.isdigit() else self.name

    @property
    def art(self) -> tuple[str, str]:
        return self.look if self.look in LOOKS else "plain", self.style

    @property
    def name_fit(self) -> int:
        fits = (len(wrapped(self.name, DISPLAY, size, _NAME_WIDTH)) <= lines for size, lines in _NAME_FITS)
        return next((fit for fit, holds in enumerate(fits) if holds), len(_NAME_FITS))

    @property
    def name_is_one_line(self) -> bool:
        return self.name_fit == 1 and len(wrapped(self.name, DISPLAY, _NAME_FITS[1][0], _NAME_WIDTH)) == 1

    @property
    def might_overflow(self) -> bool:
        wordy = self.fit > 1 or sum(map(len, self.texts.values())) > _SURE_TO_FIT
        return bool(self.path) and (wordy or self.name_fit == len(_NAME_FITS))

    def overflow(self, box: str) -> Problem:
        path = ("name",) if box == "name" else max(self.texts, key=lambda path: len(self.texts[path]), default=())
        what = " ".join(str(step + 1) if isinstance(step, int) else step for step in path) or "content"
        message = f"Card '{shown(self.label)}' is too full: its '{what}' does not fit, even at 8 pt."
        return Problem(message, "Shorten it, or take something else off the card.", (*self.path, *path))


def reference_card(studio: Studio, key: str, name: str, kicker: str, **context: Any) -> Card:
    return Card(key, name, kicker, studio.render(f"cards/{key}.html", **context))


def stamp(scene: Stamped) -> str:
    return f"seed {shown(scene.seed, 22)} · edition {scene.edition}"


def chosen(cards: Sequence[Card], keys: Sequence[str]) -> list[Card]:
    """The cards that --only asks for."""
    known = list(dict.fromkeys(card.key for card in cards))
    for key in keys:
        if match(key, known) is None:
            named = [each for each in known if not each.isdigit()]
            raise mistake(
                f"There is no card '{shown(key)}'.", f"Give a card's number, or its name. {suggestion(key, named)}"
            )
    return [card for card in cards if match(card.key, keys)]


def card_jobs(cards: Sequence[Card], title: str, scene: Stamped, studio: Studio) -> Iterator[Job]:
    imposition = Imposition(studio.options)
    parts = 1
    if studio.options.format == "pdf" and len(cards) > _FEWEST_TO_SHARE:
        # An even number of parts keeps both cores busy to the end.
        parts = 2 * -(-len(cards) // (2 * _MOST_IN_A_JOB))
    size = 4 * -(-len(cards) // (4 * parts))
    for first in range(0, len(cards), size):
        numbers = range(first, min(first + size, len(cards)))
        html = studio.render(
            "cards.html",
            title=title,
            stamp=stamp(scene),
            cards=cards,
            arts=sorted({cards[number].art for number in numbers}),
            page=imposition,
            sheets=list(imposition.sheets(numbers)),
        )
        yield Job(str(html), imposition.bleed * imposition.alone)
