"""What a kit may say about how it was fitted. A claim is checked against the odds whenever it is made."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from chasegen.core.words import listed
from chasegen.zonemap.scene import MapScene
from chasegen.zonemap.targets import TARGETS, CastOdds


@dataclass(frozen=True)
class Claim:
    label: str
    notes: tuple[str, ...] = ()


def fit_claim(
    scene: MapScene, odds: CastOdds, unfitted: str, held: Sequence[str], pacing_by: str, dcs: str = "DCs"
) -> Claim:
    """What holds of its fitting. `held` names what that could not change, and `pacing_by` what it could."""
    if not scene.fitting:
        return Claim(unfitted if scene.is_as_rolled() else f"the GM’s own {dcs}")
    difficulty = scene.fitting.difficulty
    notes = scene.fitting.notes if scene.is_as_rolled() else ()
    catch = () if any("catch chance" in note for note in notes) else tuple(_catch_missed(scene, odds, held, pacing_by))
    misses = tuple(dcs_missed(scene, odds, dcs))
    if not misses:
        return Claim(f"fitted to {difficulty}", (*catch, *notes))
    if not scene.is_as_rolled():
        return Claim(f"no longer {difficulty}", (*misses, *catch))
    is_explained = any("catch chance" not in note for note in notes)
    return Claim(f"as near to {difficulty} as it goes", (*(() if is_explained else misses), *catch, *notes))


def _catch_missed(scene: MapScene, odds: CastOdds, held: Sequence[str], pacing_by: str) -> Iterator[str]:
    assert scene.fitting
    reached, target = round(100 * odds.catch_chance), scene.fitting.catch
    if abs(reached - target) <= TARGETS["tolerance"]["catch"]:
        return
    if not scene.is_as_rolled() and scene.fitting.reached != reached:
        why = "the chase has been changed since it was fitted, and a refit may come nearer"
    elif held:
        why = f"nothing that was tried comes nearer with {listed(held)}"
    elif len(odds.participants) == 1:
        why = "one character earns too few points in a round for any pace to come nearer"
    else:
        why = f"on this map, no lead or {pacing_by} that was tried comes nearer"
    yield f"The catch chance is {reached}%, not {target}%: {why}."


def dcs_missed(scene: MapScene, odds: CastOdds, dcs: str = "DCs") -> Iterator[str]:
    """A sentence for each target of its difficulty that the party's chances miss."""
    assert scene.fitting
    if odds.party_lowest is None or odds.party_average is None:
        return
    difficulty = scene.fitting.difficulty
    targets = TARGETS["difficulties"][difficulty]
    lowest, average = round(100 * odds.party_lowest), round(100 * odds.party_average)
    too_hard, too_easy = (
        f"the {dcs} go no lower",
        f"harder {dcs} would shut someone out, or spoil the chance of a catch",
    )
    if any(zone.locked for zone in scene.zones):
        too_hard = too_easy = f"a locked card keeps its {dcs}"
    elif not scene.is_as_rolled():
        too_hard = too_easy = "a refit would mend that, or name the check to change"
    if lowest < targets["lowest"]:
        floor = f"{difficulty} keeps it at {targets['lowest']}%"
        yield f"Someone’s best chance is {lowest}% in one zone, where {floor}: {too_hard}."
    if abs(average - targets["average"]) > TARGETS["tolerance"]["average"]:
        why = too_hard if average < targets["average"] else too_easy
        yield f"The party’s average chance is {average}%, where {difficulty} is about {targets['average']}%: {why}."
