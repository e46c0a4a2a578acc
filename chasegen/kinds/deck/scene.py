"""A deck, and what a user may ask of one. It has no file, but --json shows it."""

from __future__ import annotations

from typing import Annotated, Literal

from chasegen.core.record import NUMBER
from chasegen.engine.options import AverageSpeed, between
from chasegen.engine.scenes import Stamped
from chasegen.kinds.runners.scene import RunnerZone
from chasegen.kinds.team.scene import TeamZone
from chasegen.packs.rides import RideName
from chasegen.zonemap.options import Difficulty, ForAGame
from chasegen.zonemap.scene import Zone

MAX_CARDS = 1000


class DeckOptions(ForAGame):
    cards: Annotated[int, NUMBER, between(1, MAX_CARDS)] = 52
    speed: AverageSpeed | None = None
    difficulty: Difficulty | None = None
    tables: str | None = None


class Deck(Stamped):
    saved_last = ("difficulty", "cover_d6", "zones", "origin")

    kind: Literal["deck"] = "deck"
    environment: str
    ride: RideName | None = None
    tone: str | None = None
    difficulty: str | None = None
    cover_d6: dict[str, str]
    zones: tuple[Zone, ...]


class RunnerDeck(Deck):
    """A 1e deck. With no `apl`, base DCs count from 0. With no `speed`, ranges count in base ranges."""

    always_saved = ("seed", "apl", "speed")

    apl: int | None = None
    speed: int | None = None
    zones: tuple[RunnerZone, ...]


class TeamDeck(Deck):
    game: str
    level: int
    zones: tuple[TeamZone, ...]
