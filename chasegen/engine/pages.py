"""A card or a page: the template that lays it out, and the plain data that goes on it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from chasegen.core.data import View, view_of
from chasegen.core.errors import KeyPath, mistake
from chasegen.core.words import match, shown, suggestion
from chasegen.engine.scenes import Stamped

CARDS_ON_A_SHEET = 4


@dataclass(frozen=True)
class Card:
    """One printed card, which --only calls by its `key`.

    `texts` are the GM's words on it, by their place in the scene under `path`.
    `fit` is how tightly to set it at first; None leaves that to the length of its text.
    """

    key: str
    name: str
    kicker: str
    template: str
    content: View
    badge: str = ""
    style: str = "rules"
    look: str = "plain"
    fit: int | None = 0
    back: str = ""
    path: KeyPath = ()
    texts: dict[KeyPath, str] = field(default_factory=dict)
    also_called: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return f"{self.badge}. {self.name}" if self.badge.isdigit() else self.name


@dataclass(frozen=True)
class Page:
    """A whole document, whose file is called `name`. One with a `dpi` is wanted as pictures."""

    name: str
    template: str
    content: View
    dpi: int | None = None


@dataclass(frozen=True)
class Listing:
    """One of the tables, for reading or for rolling by hand."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]


def reference_card(template: str, name: str, kicker: str, **content: Any) -> Card:
    """A card that --only calls by its template's name, such as 'dealing' for deck/dealing.html."""
    return Card(Path(template).stem, name, kicker, template, view_of(**content))


def stamp(scene: Stamped) -> str:
    return f"seed {shown(scene.seed, 22)} · edition {scene.edition}"


def cards_named(cards: Sequence[Card], keys: Sequence[str]) -> list[Card]:
    known = list(dict.fromkeys(key for card in cards for key in (card.key, *card.also_called)))
    for key in keys:
        if match(key, known) is None:
            names = [each for each in known if not each.isdigit()]
            remedy = f"Give a card's number, or its name. {suggestion(key, names)}"
            raise mistake(f"There is no card '{shown(key)}'.", remedy)
    return [card for card in cards if any(match(key, keys) for key in (card.key, *card.also_called))]
