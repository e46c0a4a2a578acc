"""What the user may ask of a road chase."""

from __future__ import annotations

from typing import Annotated

from pydantic import BeforeValidator, Field

from chasegen.core.record import NUMBER, Record, one_of
from chasegen.engine.options import USUAL_DIFFICULTY, Names, between, with_commas
from chasegen.games.cast import Side
from chasegen.kinds.roads.scene.riders import MAX_LEVEL
from chasegen.kinds.roads.scene.roads import MAX_GAP, MAX_HAZARDS, MAX_ROADS, MAX_VEHICLES
from chasegen.packs.taste import Tone


def _split(value: object) -> object:
    joined = with_commas(value)
    return [name for name in joined.split(",") if name] if isinstance(joined, str) else joined


_Vehicles = Annotated[tuple[str, ...], Field(max_length=MAX_VEHICLES), BeforeValidator(_split)]


class RoadOptions(Record):
    roads: Annotated[int, NUMBER, between(1, MAX_ROADS)] | None = None
    route: Names | None = None
    chased: _Vehicles = ()
    chasing: _Vehicles = ()
    hazards: Annotated[int, NUMBER, between(0, MAX_HAZARDS)] | None = None
    head_start: Annotated[int, NUMBER, between(0, MAX_GAP)] | None = None
    party: tuple[str, ...] = ()
    level: Annotated[int, NUMBER, between(1, MAX_LEVEL)] | None = None
    fleeing: Annotated[Side, one_of(["foes", "party"])] | None = None
    difficulty: Annotated[str, one_of(["book", USUAL_DIFFICULTY])] | None = None
    catch: Annotated[int, NUMBER, between(0, 100)] | None = None
    tone: Tone | None = None
    avoid: tuple[str, ...] = ()
    tables: str | None = None
