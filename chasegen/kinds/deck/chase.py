"""A deck, as the workflows know it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeVar

from chasegen.core.data import view_of
from chasegen.core.words import counted
from chasegen.engine.chase import Chase
from chasegen.engine.pages import Page, stamp
from chasegen.kinds.deck.scene import Deck
from chasegen.packs.rides import with_ride
from chasegen.zonemap.chase import journey_title

_D = TypeVar("_D", bound=Deck)


class DeckChase(Chase[_D]):
    called = "a deck"
    has_scene_file = False
    other_ways = "To change one, run `deck` again with the same seed."

    @property
    def title(self) -> str:
        return journey_title(self.scene.environment, "Deck")

    def export_pages(self) -> list[Page]:
        return [Page("notes", "deck/notes.md", view_of(zones=self.scene.zones, stamp=stamp(self.scene)))]

    def _summary(self, level: str) -> Iterator[str]:
        yield with_ride(f"{counted(len(self.scene.zones), 'zone card')} for {level}", self.scene.ride)
        if self.scene.difficulty:
            yield f"Fitted to {self.scene.difficulty}, for a typical party"
