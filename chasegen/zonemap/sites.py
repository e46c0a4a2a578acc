"""A rolled place together with its obstacle: all that the procedure says of a zone, before a game gives it numbers."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from chasegen.core.dice import Dice
from chasegen.packs.environment import Trap, Twist
from chasegen.packs.tables import Tables
from chasegen.zonemap.layout import Place
from chasegen.zonemap.obstacles import Choice


@dataclass(frozen=True)
class Site:
    """A place with its obstacle. `cause` is its trap, or the words for its delay. `marks` are more keys for a zone."""

    place: Place
    choice: Choice
    cause: Trap | str | None
    marks: Mapping[str, object]

    @staticmethod
    def rolled(place: Place, choice: Choice, dice: Dice, tables: Tables, **marks: object) -> Site:
        """Picks a cause for the place's complication, where its obstacle has none of its own."""
        environment, cause = tables.environment(place.environment), None
        # A Dead Sprint shelters nobody, so its cover is no matter.
        place = place if place.type == "dead-sprint" else place.in_cover_of(choice.obstacle)
        if place.complication == "delay":
            return Site(place, choice, choice.obstacle.delay or dice.pick(environment.delays or [""]), marks)
        if place.complication == "trap" and (choice.obstacle.trap or environment.traps):
            cause = choice.obstacle.trap or dice.pick(environment.traps)
        return Site(place, choice, cause, marks)

    @property
    def twist(self) -> Twist | None:
        return self.choice.obstacle.twist if self.place.type == "complex" else None

    def zone_keys(self) -> dict[str, Any]:
        """The keys that its zone has in any game."""
        place, obstacle = self.place, self.choice.obstacle
        return {
            **{key: getattr(place, key) for key in ("id", "start", "finish", "type", "cover")},
            "name": obstacle.name,
            "text": (place.start and obstacle.start) or (place.finish and obstacle.finish) or obstacle.text,
            "emblem": obstacle.emblem,
            "rolls": place.rolls or None,
            **self.marks,
        }
