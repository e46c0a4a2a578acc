"""What a kit may say about how its DCs were set. A claim is checked against the odds whenever it is made."""

from __future__ import annotations

from dataclasses import dataclass

from chasegen.model.zones import ZoneScene
from chasegen.odds.forecast import Forecast
from chasegen.odds.zone_fitting import TARGETS


@dataclass(frozen=True)
class Claim:
    label: str
    notes: tuple[str, ...] = ()


def fit_claim(scene: ZoneScene, odds: Forecast) -> Claim:
    if not scene.fitting:
        return Claim("DCs by the book" if scene.is_as_rolled() else "the GM’s own DCs")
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
    return (
        Claim(f"as near to {difficulty} as it goes", (*unexplained, *notes))
        if notes
        else Claim(f"no longer {difficulty}", (*misses, *unexplained))
    )
