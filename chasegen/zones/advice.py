"""Warnings: where a scene goes against the source's advice, or a hand edit left its numbers out of step."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from chasegen.cast.party_level import average_party_level
from chasegen.errors import Problem
from chasegen.packs.tables import BUILT_IN_ENVIRONMENTS
from chasegen.words import shown, suggestion
from chasegen.zones.checks import dc_band, rule_for
from chasegen.zones.model import Zone, ZoneScene
from chasegen.zones.rules import DC_GAP, book_dcs
from chasegen.zones.traps import summed_cr

_APL_SLACK = 2
_RESCALE = "If you changed '{0}' by hand, put it back and use `chasegen print --{0}`, which rescales everything."


def review_advice(scene: ZoneScene) -> Iterator[Problem]:
    for index, zone in enumerate(scene.zones):
        for advice in (*_checks(zone), *_in_step(zone, scene)):
            yield Problem(f"Zone {zone.id}: {advice.message}", advice.remedy, ("zones", index, *advice.path), True)
    yield from _setting(scene)
    tumbling = [n for n, zone in enumerate(scene.zones) if any(check.check == "Acrobatics" for check in zone.checks)]
    if 2 * len(tumbling) > len(scene.zones):
        message = f"Acrobatics is in {len(tumbling)} of {len(scene.zones)} zones, so one skill wins the chase."
        yield Problem(message, "Keep it to half of them.", ("zones", tumbling[-1], "checks"), True)


def _setting(scene: ZoneScene) -> Iterator[Problem]:
    for name in [] if scene.tables else dict.fromkeys(map(scene.environment_of, scene.zones)):
        if name not in BUILT_IN_ENVIRONMENTS:
            message = f"No built-in environment is called '{shown(name)}', so its cards have the plain look."
            yield Problem(message, suggestion(name, BUILT_IN_ENVIRONMENTS), ("environment",), True)
    party = scene.cast.party if scene.cast else ()
    if party and all(who.level for who in party) and abs((apl := average_party_level(party)) - scene.apl) > _APL_SLACK:
        message = f"The party is APL {apl}, and the scene is APL {scene.apl}."
        yield Problem(message, f"`chasegen print --apl {apl}` rescales it.", ("apl",), True)


def _checks(zone: Zone) -> Iterator[Problem]:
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
    if sum(rule.trained_only(check.base_dc) for rule, check in rules) > 1:
        yield Problem("more than one check is trained only.", "Swap one for another.", ("checks",))
    if not any(rule.open_to_all(check.base_dc, check.mount) for rule, check in rules):
        yield Problem("an untrained person on foot can try none of its checks.", "Add one.", ("checks",))
    if any(rule.save for rule, _ in rules) and not (zone.complication or zone.setback or zone.timed):
        yield Problem(
            "it has a save, but failing costs nothing.", "Keep saves to zones with a consequence.", ("checks",)
        )


def _in_step(zone: Zone, scene: ZoneScene) -> Iterator[Problem]:
    for index, check in enumerate(zone.checks):
        dc = check.base_dc if check.book_dc is None else check.book_dc
        band = dc_band(check.check, scene.apl)
        by_the_book = book_dcs(zone.type, scene.apl)
        if dc is None or zone.is_sprint or dc in by_the_book or (dc in band and not zone.rolls):
            continue
        usual = " or ".join(map(str, sorted(set(by_the_book)))) if zone.rolls else f"{band[0]} to {band[-1]}"
        message = f"{check.check} has base DC {dc}, where APL {scene.apl} gives {usual}."
        yield Problem(message, _RESCALE.format("apl"), ("checks", index, "base_dc"))
    if zone.range % scene.speed if zone.is_sprint and zone.rolls else not zone.is_sprint and zone.range != scene.speed:
        message = f"its range of {zone.range} ft. is out of step with speed {scene.speed}."
        yield Problem(message, _RESCALE.format("speed"), ("range",))
    if (trap := zone.trap) and trap.cr:
        if trap.cr != scene.apl:
            yield Problem(f"the trap is CR {trap.cr} at APL {scene.apl}.", _RESCALE.format("apl"), ("complication",))
        if max(1, summed_cr(trap)) != trap.cr:
            message = f"the trap's numbers add up to CR {summed_cr(trap)}, not {trap.cr}."
            yield Problem(message, "`chasegen tables show traps` has numbers for each CR.", ("complication",))
