"""Fitting a scene that is already written. Its places, words and checks stay, and only numbers move."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from chasegen.core.dice import D20, Dice
from chasegen.core.errors import Problem
from chasegen.core.words import listed
from chasegen.games.approaches import COMMON, UNCOMMON, vocabulary
from chasegen.games.cast import Participant
from chasegen.games.pf1.checks import rule_for
from chasegen.games.pf1.rules import final_dc
from chasegen.games.pf1.totals import total, winning_faces
from chasegen.kinds.runners.fitting.new_chase import fitter_for
from chasegen.kinds.runners.fitting.showdown import paced
from chasegen.kinds.runners.rules.route import zone_turns_to_go
from chasegen.kinds.runners.scene import RunnerCheck, RunnerScene, RunnerZone
from chasegen.packs.kinds_of_place import place_called
from chasegen.zonemap.targets import TARGETS, locked_and_unfair

_MOST_NAMED = 4


def refitted(scene: RunnerScene) -> RunnerScene:
    """Fits the DCs of every unlocked zone, and then the pace, to the scene's own cast and `fitting`."""
    assert scene.fitting
    fitter, lengths = fitter_for(scene, scene.fitting.difficulty), zone_turns_to_go(scene)
    tally, left, zones = fitter.new_tally(), sum(not (z.is_sprint or z.locked) for z in scene.zones), []
    for zone in scene.zones:
        if not (zone.is_sprint or zone.locked):
            zone = _open_to_all(zone, fitter.party, scene.ride) if zone.is_written else zone
            exits = [check.to for check in zone.checks if check.to]
            onward = [lengths[to] for to in exits] if len(set(exits)) > 1 else []
            dcs = fitter.dcs_for(zone, Dice(scene.seed, "refit", zone.id), tally, left - len(tally.averages), onward)
            zone = zone.but(checks=tuple(check.but(base_dc=dc) for check, dc in zip(zone.checks, dcs, strict=True)))
        zones.append(zone)
    return repaced(scene.but(zones=tuple(zones)))


def _open_to_all(zone: RunnerZone, party: Sequence[Participant], ride: str | None) -> RunnerZone:
    """The zone with one more approach, if it has room and someone cannot try any of its own at any DC."""
    is_open = all(any(total(who, check.with_dc(1)) is not None for check in zone.checks) for who in party)
    if is_open or len(zone.checks) == zone.most_checks:
        return zone
    approaches, usual = place_called(zone.name, zone.text, ride=ride).approaches, zone.checks[0]
    name = next(name for name in approaches if rule_for(name).open_to_all())
    added = RunnerCheck(check=name, text=approaches[name], to=usual.to, base_dc=usual.base_dc)
    return zone.but(checks=(*zone.checks, added), type="complex")


def repaced(scene: RunnerScene) -> RunnerScene:
    """Fits the edge, and the lead too unless the GM set it."""
    assert scene.fitting
    lead = scene.lead or 0 if "lead" in scene.given else None
    return paced(scene.but(lead=None, edge=None), scene.fitting.catch, lead)[0]


def unfair_zones(scene: RunnerScene) -> Iterator[Problem]:
    """The zones of a fitted scene in which someone is under the floor, and what would mend each."""
    assert scene.fitting
    fitter = fitter_for(scene, scene.fitting.difficulty)

    def chance(who: Participant, zone: RunnerZone) -> float:
        faces = (winning_faces(check.check, total(who, check), scene.dc_of(zone, check)) for check in zone.checks)
        return 100 * max(faces) / D20

    for index, zone in enumerate(scene.zones):
        stuck = [who for who in fitter.party if not zone.is_sprint and chance(who, zone) < fitter.lowest]
        if stuck and zone.locked:
            yield locked_and_unfair(zone, index, stuck[0], chance(stuck[0], zone))
        elif stuck:
            names, lowest = listed(who.name for who in stuck[:_MOST_NAMED]), min(chance(w, zone) for w in stuck)
            message = (
                f"Zone {zone.id}, {zone.name}, needs another approach: at any DC, the best that it offers {names} is "
                f"{lowest:.0f}%, and the floor is {fitter.lowest}%."
            )
            yield Problem(message, _suggestion(zone, stuck, scene), ("zones", index, "checks"), True)


def _suggestion(zone: RunnerZone, stuck: list[Participant], scene: RunnerScene) -> str:
    taken = {check.check for check in zone.checks}
    names = [name for name in (*vocabulary()[COMMON], *vocabulary()[UNCOMMON]) if name not in taken]
    names = [name for name in names if not scene.ride or rule_for(name).suits_a_rider]
    totals = {name: min(total(who, name) or 0 for who in stuck) for name in names if rule_for(name).open_to_all()}
    best = max(totals, key=totals.__getitem__)
    if totals[best] + D20 // 2 < final_dc(TARGETS["lowest_base_dc"], scene.speed):
        mount = "a faster mount" if scene.ride else "a mount"
        return f"{best} comes nearest, but they are too slow for this pace: try a lower speed, or {mount}."
    return f"Make one of its checks {best}, and refit again."
