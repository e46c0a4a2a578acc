"""A zone and its checks, with every number that is printed about them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from chasegen.core.data import View, view_of
from chasegen.games.game import DEFAULT_SPEED
from chasegen.games.pf1.checks import SPRINT_CHECK, rule_for
from chasegen.games.pf1.rules import COVER_RULES, fall_damage, falls_at, final_dc, movement_modifier, sprint_dc
from chasegen.kinds.runners.rules.traps import hazard_damage
from chasegen.kinds.runners.scene import RunnerCheck, RunnerScene, RunnerZone
from chasegen.packs.map_rules import LONG_WAY_RANGES, LONG_WAY_TURNS, long_way_range
from chasegen.zonemap.graph import in_running_order
from chasegen.zonemap.views.route import exit_rows, route_row, route_stop
from chasegen.zonemap.views.threat import threat_view

_TRACK_BOXES = 30
_TRACK_STEPS = (5, 10, 20, 30, 50, 100, 200, 500)


def zone_view(zone: RunnerZone, speed: int | None, any_level: bool = False, has_showdown: bool = False) -> View:
    """All that is printed about a zone. With no speed, ranges count in base ranges; at any level, DCs from the APL."""
    return view_of(
        zone,
        # A lock is not printed, so it must not make a card seem changed.
        locked=None,
        kept=None,
        is_sprint=zone.is_sprint,
        moves=zone.moves,
        trap=zone.trap,
        shelter=zone.shelter,
        shelter_rule=COVER_RULES[zone.shelter],
        paces=None if speed else paces_in_sprint_dc(zone.range),
        has_showdown=has_showdown,
        temptation=zone.temptation if has_showdown else None,
        checks=[
            _check_view(zone, check, speed, any_level) | {"manner": zone.manner_of(check) if has_showdown else None}
            for check in zone.checks
        ],
    )


def _check_view(zone: RunnerZone, check: RunnerCheck, speed: int | None, any_level: bool) -> View:
    rule, fall = rule_for(check.check), zone.fall_from(check)
    dc = zone.printed_dc(check, speed) if speed else check.base_dc or 0
    return view_of(
        name=check.check,
        text=check.text,
        dc=dc,
        base_dc=dc - movement_modifier(speed or 0),
        book_dc=final_dc(check.book_dc, speed) if speed and check.book_dc is not None else None,
        rarity=rule.rarity,
        over_apl=any_level,
        plus_pace=not speed,
        trained=rule.trained_only(check.but(base_dc=None) if any_level else check),
        needs="" if check.mount else rule.needs,
        rate=rule.rate,
        rolls=rule.rolls,
        to=check.to,
        onward=None,
        schedule=_schedule(check),
        leads_to=[to for to in dict.fromkeys(check.exits) if to],
        falls_at=falls_at(check.base_dc or 0) if rule.falls else None,
        fall=view_of(fall, damage=fall_damage(fall.feet)) if fall else None,
    )


def _schedule(check: RunnerCheck) -> list[View]:
    """For a moving link: the first rounds in which it leads to each place, the commonest place first."""
    cycle, rounds = len(check.exits), defaultdict[int | None, list[int]](list)
    for number in range(1, 3 * cycle + 1) if check.then else ():
        rounds[check.leads_to(number)].append(number)
    ordered = sorted(rounds.items(), key=lambda pair: (not pair[0], -len(pair[1])))
    return [{"rounds": numbers[: max(3, len(numbers) * 2 // 3)], "to": to, "cycle": cycle} for to, numbers in ordered]


def paces_in_sprint_dc(base_ranges: int) -> int:
    """How many times a Dead Sprint's DC has the pace: once for each base range, and once more."""
    return base_ranges + 1


def sprint_track(feet: int) -> list[tuple[int, int]]:
    """Boxes for marking feet run, each with its bonus."""
    step = next(step for step in _TRACK_STEPS if step * _TRACK_BOXES >= feet)
    return [(run, movement_modifier(run)) for run in range(step, feet + step, step)]


def long_way_view(speed: int | None) -> View:
    feet = long_way_range(speed or DEFAULT_SPEED)
    return view_of(
        check=SPRINT_CHECK,
        feet=feet,
        dc=sprint_dc(feet, speed) if speed else None,
        track=sprint_track(feet),
        turns=LONG_WAY_TURNS,
        ranges=LONG_WAY_RANGES,
        paces=paces_in_sprint_dc(LONG_WAY_RANGES),
    )


def with_exits_weighed(view: View, scene: RunnerScene, to_go: Mapping[int, int], turns: Mapping[int, float]) -> View:
    """The view, where each check of a fork says what lies down its route, for the players to weigh."""
    exits = {check["to"] for check in view["checks"]}
    if len(exits) < 2 or view["moves"]:
        return view
    zones = scene.by_id
    quickest = min(exits, key=turns.__getitem__)

    def onward(zone: RunnerZone) -> View:
        warning = ""
        if zone.is_sprint and not zone.hidden:
            warning = f"a {zone.range} ft. sprint"
        elif zone.complication and not zone.hidden:
            warning = "a risky zone"
        quicker = zone.id == quickest and any(to_go[other] > to_go[quickest] for other in exits)
        return {"to_go": to_go[zone.id], "quicker": quicker, "warning": warning}

    return view | {"checks": [check | {"onward": onward(zones[check["to"]])} for check in view["checks"]]}


def gm_route(scene: RunnerScene) -> list[View]:
    stops = []
    for zone in in_running_order(scene.zones):
        rows = exit_rows(zone, scene)
        if len({check.to for check in zone.checks}) > 1:
            # Rows are sorted to untangle the arrows, so the card's first check needs marking.
            rows[0]["mark"] += " L"
        consequence = [zone.complication.kind] if zone.complication else []
        stops.append(route_stop(zone, zone.tags() + consequence, rows + _consequence_rows(zone)))
    return stops


def _consequence_rows(zone: RunnerZone) -> list[View]:
    rows = [route_row("fall: lands in", check.fall.to) for check in zone.checks if check.fall and check.fall.to]
    if zone.setback:
        rows.append(route_row("fail: sent to", zone.setback.to))
    if timed := zone.timed:
        when = f"after round {timed.after_rounds}" if timed.after_rounds else f"after {timed.after_participants} enter"
        rows.append(
            route_row(when, timed.to, changing=[timed.to]) if timed.to else route_row(f"{when}: DC +{timed.raise_dc}")
        )
    return rows


def threat_of(scene: RunnerScene) -> View | None:
    return threat_view(scene, hazard_damage(scene.apl), moves_as_one=False)
