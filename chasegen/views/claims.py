"""What a kit may say about how it was fitted. A claim is checked against the odds whenever it is made."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from chasegen.core.data import View, view_of
from chasegen.core.words import counted
from chasegen.model.zones import ZoneScene
from chasegen.odds.forecast import Forecast
from chasegen.odds.zone_fitting import TARGETS

if TYPE_CHECKING:
    from chasegen.odds.roads.forecast import RoadForecast
    from chasegen.odds.team.forecast import TeamForecast


@dataclass(frozen=True)
class Claim:
    label: str
    notes: tuple[str, ...] = ()


def fit_claim(scene: ZoneScene, odds: Forecast | TeamForecast) -> Claim:
    if not scene.fitting:
        unfitted = "standard DCs" if scene.game == "5e" else "DCs by the book"
        return Claim(unfitted if scene.is_as_rolled() else "the GM’s own DCs")
    difficulty = scene.fitting.difficulty
    targets = TARGETS["difficulties"][difficulty]
    notes = scene.fitting.notes if scene.is_as_rolled() else ()
    reached, target = round(100 * odds.catch_chance), scene.fitting.catch
    unexplained: tuple[str, ...] = ()
    if abs(reached - target) > TARGETS["tolerance"]["catch"] and not any("catch chance" in note for note in notes):
        unexplained = (f"The catch chance is {reached}%, not the {target}% that it was fitted for.",)
    if odds.party_lowest is None or odds.party_average is None:
        return Claim(f"fitted to {difficulty}", (*unexplained, *notes))
    lowest, average = round(100 * odds.party_lowest), round(100 * odds.party_average)
    misses = []
    if lowest < targets["lowest"]:
        misses.append(
            f"Someone’s best chance is {lowest}% in one zone, where {difficulty} keeps it at {targets['lowest']}%."
        )
    if abs(average - targets["average"]) > TARGETS["tolerance"]["average"]:
        misses.append(f"The party’s average chance is {average}%, where {difficulty} is about {targets['average']}%.")
    if not misses:
        return Claim(f"fitted to {difficulty}", (*unexplained, *notes))
    if scene.game and scene.is_as_rolled():
        return Claim(f"as near to {difficulty} as it goes", (*misses, *unexplained))
    return (
        Claim(f"as near to {difficulty} as it goes", (*unexplained, *notes))
        if notes
        else Claim(f"no longer {difficulty}", (*misses, *unexplained))
    )


def outlook(
    odds: Forecast | TeamForecast | RoadForecast, is_fleeing: bool, notes: Iterable[str], loss: str = ""
) -> View:
    """The odds in plain words."""
    first, last = odds.likely_rounds
    shortest = f"{first} to " if first < last else ""
    return view_of(
        chance=odds.catch_chance,
        outcome=f"chance that {loss or ('the party is caught' if is_fleeing else 'the party makes the catch')}",
        length=f"It usually takes {shortest}{counted(last, 'round')}.",
        notes=list(notes),
    )
