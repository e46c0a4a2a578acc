"""Warnings: where a scene goes against the source's advice, or a hand edit left its numbers out of step."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from chasegen.core.errors import Problem
from chasegen.games.approaches import rationed_approach
from chasegen.games.pf1.checks import dc_band, rule_for
from chasegen.games.pf1.game import PF1
from chasegen.games.pf1.rules import DC_GAP, book_dcs
from chasegen.kinds.runners.rules.traps import rescaled_trap, summed_cr
from chasegen.kinds.runners.scene import RunnerScene, RunnerZone

_APL_SLACK = 2
_RESCALE = "If you changed '{0}' by hand, put it back and use `chasegen print --{0}`, which rescales everything."
_YOUR_CALL = "If that is what you meant, it prints as it is."


def review_advice(scene: RunnerScene) -> Iterator[Problem]:
    yield from _zones(scene)
    party = scene.cast.party if scene.cast else ()
    if party and all(who.level for who in party) and abs((apl := PF1.party_level(party)) - scene.apl) > _APL_SLACK:
        message, remedy = f"The party is APL {apl}, and the scene is APL {scene.apl}.", f"`chasegen print --apl {apl}`"
        yield Problem(message, f"{remedy} rescales it.", ("apl",), True, in_app="Change the level to suit.")
    rationed = rationed_approach()
    using = [n for n, zone in enumerate(scene.zones) if any(check.check == rationed for check in zone.checks)]
    if 2 * len(using) > len(scene.zones) and not all(scene.zones[n].is_written for n in using):
        message = f"{rationed} is in {len(using)} of {len(scene.zones)} zones, so one skill wins the chase."
        yield Problem(message, "Keep it to half of them.", ("zones", using[-1], "checks"), True)


def _zones(scene: RunnerScene) -> Iterator[Problem]:
    # One number out of step is the GM's choice. Most of them means that the APL or the speed was changed by hand.
    checked = [zone for zone in scene.zones if not zone.is_sprint]
    most_dcs = 2 * sum(any(_dcs(zone, scene, "")) for zone in checked) > len(checked)
    most_ranges = 2 * sum(any(_range(zone, scene, "")) for zone in checked) > len(checked)
    for_dcs = _RESCALE.format("apl") if most_dcs else _YOUR_CALL
    for_ranges = _RESCALE.format("speed") if most_ranges else _YOUR_CALL
    for index, zone in enumerate(scene.zones):
        numbers = [*_dcs(zone, scene, for_dcs), *_range(zone, scene, for_ranges), *_trap(zone, scene, for_dcs)]
        # For a chase from notes, the odds say more than this advice would.
        for advice in () if zone.is_written else (*_checks(zone), *([] if zone.locked else numbers)):
            message, path = f"Zone {zone.id}: {advice.message}", ("zones", index, *advice.path)
            yield Problem(message, advice.remedy, path, True, in_app=_YOUR_CALL if "`" in advice.remedy else None)


def _checks(zone: RunnerZone) -> Iterator[Problem]:
    if zone.is_sprint:
        return
    # The random procedure gives a Complex Zone equal DCs.
    keeps_gap = zone.type == "standard" or not zone.rolls
    for (_, first), (index, second) in combinations(enumerate(zone.checks), 2):
        both, path = f"{first.check} and {second.check}", ("checks", index)
        if (ability := rule_for(first.check).ability) == rule_for(second.check).ability:
            yield Problem(f"{both} both use {ability.title()}.", "Choose checks of different abilities.", path)
        if keeps_gap and first.base_dc and second.base_dc and abs(first.base_dc - second.base_dc) < DC_GAP:
            yield Problem(f"the DCs of {both} are less than {DC_GAP} apart.", "Move one.", path)
    rules = [(rule_for(check.check), check) for check in zone.checks]
    if sum(rule.trained_only(check) for rule, check in rules) > 1:
        yield Problem("more than one check is trained only.", "Swap one for another.", ("checks",))
    if not any(rule.open_to_all(check) for rule, check in rules):
        yield Problem("an untrained person on foot can try none of its checks.", "Add one.", ("checks",))
    if any(rule.save for rule, _ in rules) and not (zone.complication or zone.setback or zone.timed):
        yield Problem(
            "it has a save, but failing costs nothing.", "Keep saves to zones with a consequence.", ("checks",)
        )


def _dcs(zone: RunnerZone, scene: RunnerScene, remedy: str) -> Iterator[Problem]:
    by_the_book = book_dcs(zone.type, scene.apl)
    for index, check in enumerate(zone.checks):
        # A fitted DC follows the party, so only the book's says anything about the APL.
        dc = check.book_dc if scene.fitting or check.book_dc is not None else check.base_dc
        band = dc_band(check.check, scene.apl)
        if dc is None or zone.is_sprint or dc in by_the_book or (dc in band and not zone.rolls):
            continue
        usual = " or ".join(map(str, sorted(set(by_the_book)))) if zone.rolls else f"{band[0]} to {band[-1]}"
        message = f"{check.check} has base DC {dc}, where APL {scene.apl} gives {usual}."
        yield Problem(message, remedy, ("checks", index, "base_dc"))


def _range(zone: RunnerZone, scene: RunnerScene, remedy: str) -> Iterator[Problem]:
    in_step = not zone.rolls or zone.range % scene.speed == 0 if zone.is_sprint else zone.range == scene.speed
    if not in_step:
        yield Problem(f"its range of {zone.range} ft. is out of step with speed {scene.speed}.", remedy, ("range",))


def _trap(zone: RunnerZone, scene: RunnerScene, remedy: str) -> Iterator[Problem]:
    trap = zone.trap
    if not trap or not trap.cr:
        return
    if trap.cr != scene.apl:
        yield Problem(f"the trap is CR {trap.cr} at APL {scene.apl}.", remedy, ("complication",))
    if max(1, summed_cr(trap)) != trap.cr and not rescaled_trap(trap, trap.cr):
        message = f"the trap's numbers add up to CR {summed_cr(trap)}, not {trap.cr}."
        yield Problem(message, "`chasegen tables show traps` has numbers for each CR.", ("complication",))
