"""What a party may ride, and the stations aboard a wagon or a ship."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from chasegen.core.record import one_of
from chasegen.files.built_in import built_in_data

RIDE_RULES: dict[str, Any] = built_in_data("zonemap/rides.yaml")
RIDES: dict[str, Any] = RIDE_RULES["rides"]
HORSES, ON_FOOT = "horses", "foot"
LOOKOUT, DEFENCE, REPAIRS, DRIVER = STATIONS = ("lookout", "defence", "repairs", "driver")
RideName = Annotated[Literal["horses", "wagon", "ship"], one_of(RIDES)]
Station = Annotated[Literal["lookout", "defence", "repairs", "driver"], one_of(STATIONS)]


def has_crew(ride: str | None) -> bool:
    """Whether the whole party is aboard one thing, and so has stations."""
    return ride is not None and "stations" in RIDES[ride]


def how_they_go(ride: str | None) -> str:
    return str(RIDES[ride]["called"]) if ride else "on foot"


def station_for(approach: str) -> str:
    """The station that suits a word of the approaches' vocabulary."""
    words = RIDE_RULES["station_words"]
    return next((station for station in words if approach.split(" (")[0] in words[station]), LOOKOUT)
