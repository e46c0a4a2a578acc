"""What a party may ride, and the stations aboard a wagon or a ship."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from chasegen.core.record import one_of
from chasegen.files.built_in import built_in_data

RIDE_RULES: dict[str, Any] = built_in_data("zonemap/rides.yaml")
RIDES: dict[str, Any] = RIDE_RULES["rides"]
HORSES, ON_FOOT = "horses", "foot"
# The rows of the horses' card: the most that it holds, and how many it has for a party that is not known.
RIDERS_ON_A_CARD, BLANK_RIDERS = 8, 6
LOOKOUT, DEFENCE, REPAIRS, DRIVER = STATIONS = ("lookout", "defence", "repairs", "driver")
RideName = Annotated[Literal["horses", "wagon", "ship"], one_of(RIDES)]
Station = Annotated[Literal["lookout", "defence", "repairs", "driver"], one_of(STATIONS)]


def has_crew(ride: str | None) -> bool:
    """Whether the whole party is aboard one thing, and so has stations."""
    return ride is not None and "stations" in RIDES[ride]


def how_they_go(ride: str | None) -> str:
    return str(RIDES[ride]["called"]) if ride else "on foot"


def with_ride(words: str, ride: str | None) -> str:
    """The words, and after them how the party goes, unless that is on foot."""
    return f"{words}, {how_they_go(ride)}" if ride else words


def station_for(approach: str) -> str:
    """The station that suits a word of the approaches' vocabulary."""
    words = RIDE_RULES["station_words"]
    return next((station for station in words if approach.split(" (")[0] in words[station]), LOOKOUT)
