"""Fitting a scene that is already written. Its places, words and checks stay, and only numbers move."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from chasegen.core.dice import D20, Dice
from chasegen.core.errors import Problem
from chasegen.core.words import listed
from chasegen.model.approaches import COMMON, UNCOMMON, vocabulary
from chasegen.model.cast import Participant
from chasegen.model.game import Game
from chasegen.model.route import zone_turns_to_go
from chasegen.model.zones import Check, Zone, ZoneScene
from chasegen.odds.fitting import fitter_for
from chasegen.odds.pacing import paced
from chasegen.odds.zone_fitting import TARGETS

_MOST_NAMED = 4


def refitted(scene: ZoneScene, game: Game) -> ZoneScene:
    """With the DCs of every unlocked zone, and then the pace, fitted to the scene's own cast and `fitting`."""
    assert scene.fitting
    fitter, lengths = fitter_for(scene, scene.fitting.difficulty, game), zone_turns_to_go(scene)
    tally, left, zones = fitter.new_tally(), sum(not (z.is_sprint or z.locked) for z in scene.zones), []
    for zone in scene.zones:
        if not (zone.is_sprint or zone.locked):
            exits = [check.to for check in zone.checks if check.to]
            onward = [lengths[to] for to in exits] if len(set(exits)) > 1 else []
            dcs = fitter.dcs_for(zone, Dice(scene.seed, "refit", zone.id), tally, left - len(tally.averages), onward)
            zone = zone.but(checks=tuple(check.but(base_dc=dc) for check, dc in zip(zone.checks, dcs, strict=True)))
        zones.append(zone)
    return repaced(scene.but(zones=tuple(zones)), game)


def repaced(scene: ZoneScene, game: Game) -> ZoneScene:
    """With the edge fitted, and the lead too unless the GM set it."""
    assert scene.fitting
    head_start = scene.head_start if "head_start" in scene.given else 0
    lead = scene.lead or 0 if "lead" in scene.given else None
    return paced(scene.but(head_start=head_start, lead=None, edge=None), game, scene.fitting.catch, lead)[0]


def unfair_zones(scene: ZoneScene, game: Game) -> Iterator[Problem]:
    """The zones of a fitted scene in which someone is under the floor, and what would mend each."""
    assert scene.fitting
    fitter = fitter_for(scene, scene.fitting.difficulty, game)

    def chance(who: Participant, checks: Sequence[Check]) -> float:
        dcs = (game.final_dc(check.base_dc or 0, scene.speed) for check in checks)
        faces = (game.winning_faces(c.check, game.total(who, c), dc) for c, dc in zip(checks, dcs, strict=True))
        return 100 * max(faces) / D20

    for index, zone in enumerate(scene.zones):
        stuck = [who for who in fitter.party if not zone.is_sprint and chance(who, zone.checks) < fitter.lowest]
        if stuck and zone.locked:
            yield locked_and_unfair(zone, index, stuck[0], chance(stuck[0], zone.checks))
        elif stuck:
            names, lowest = listed(who.name for who in stuck[:_MOST_NAMED]), min(chance(w, zone.checks) for w in stuck)
            message = (
                f"Zone {zone.id}, {zone.name}, needs another approach: at any DC, the best that it offers {names} is "
                f"{lowest:.0f}%, and the floor is {fitter.lowest}%."
            )
            yield Problem(message, _suggestion(zone, stuck, scene.speed, game), ("zones", index, "checks"), True)


def locked_and_unfair(zone: Zone, index: int, who: Participant, percent: float) -> Problem:
    message = f"Zone {zone.id}, {zone.name}, is locked, so it keeps DCs at which {who.name} has {percent:.0f}% at best."
    return Problem(message, "Unlock it, and refit.", ("zones", index, "locked"), True)


def _suggestion(zone: Zone, stuck: list[Participant], speed: int, game: Game) -> str:
    taken = {check.check for check in zone.checks}
    names = [name for name in (*vocabulary()[COMMON], *vocabulary()[UNCOMMON]) if name not in taken]
    totals = {
        name: min(game.total(who, Check(check=name)) or 0 for who in stuck)
        for name in names
        if game.rule_for(name).open_to_all()
    }
    best = max(totals, key=totals.__getitem__)
    if totals[best] + D20 // 2 < game.final_dc(TARGETS["lowest_base_dc"], speed):
        return f"{best} comes nearest, but they are too slow for this pace: try a lower speed, or a mount."
    return f"Make one of its checks {best}, and refit again."
