"""A zone and its checks, with every number that is printed about them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from chasegen.core.data import View, view_of
from chasegen.files.built_in import outlines
from chasegen.model.emblems import emblem_for
from chasegen.model.game import Game
from chasegen.model.map_rules import DEFAULT_SPEED, LONG_WAY_RANGES, LONG_WAY_TURNS, long_way_range
from chasegen.model.zones import Check, Zone, ZoneScene

_TRACK_BOXES = 30
_TRACK_STEPS = (5, 10, 20, 30, 50, 100, 200, 500)
_SHORT_WORD = 4


def zone_view(zone: Zone, speed: int | None, game: Game, any_level: bool = False) -> View:
    """With no speed, ranges count in base ranges. At any level, DCs count from the APL."""
    return view_of(
        zone,
        # A lock is not printed, so it must not make a card seem changed.
        locked=None,
        kept=None,
        is_sprint=zone.is_sprint,
        moves=zone.moves,
        trap=zone.trap,
        shelter=zone.shelter,
        shelter_rule=game.reference()["covers"][zone.shelter],
        paces=None if speed else paces_in_sprint_dc(zone.range),
        checks=[_check_view(zone, check, speed, game, any_level) for check in zone.checks],
    )


def _check_view(zone: Zone, check: Check, speed: int | None, game: Game, any_level: bool) -> View:
    rule, fall = game.rule_for(check.check), game.fall_from(zone, check)
    dc = game.printed_dc(zone, check, speed) if speed else check.base_dc or 0
    return view_of(
        name=check.check,
        text=check.text,
        dc=dc,
        base_dc=dc - game.movement_modifier(speed or 0),
        book_dc=game.final_dc(check.book_dc, speed) if speed and check.book_dc is not None else None,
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
        leads_to=[to for to in dict.fromkeys([check.to, *check.then]) if to],
        falls_at=game.falls_at(check.base_dc or 0) if rule.falls else None,
        fall=view_of(fall, damage=game.fall_damage(fall.feet)) if fall else None,
    )


def _schedule(check: Check) -> list[View]:
    """For a moving link: the first rounds in which it leads to each place, the commonest place first."""
    cycle, rounds = len(check.then) + 1, defaultdict[int | None, list[int]](list)
    for number in range(1, 3 * cycle + 1) if check.then else ():
        rounds[check.leads_to(number)].append(number)
    ordered = sorted(rounds.items(), key=lambda pair: (not pair[0], -len(pair[1])))
    return [{"rounds": numbers[: max(3, len(numbers) * 2 // 3)], "to": to, "cycle": cycle} for to, numbers in ordered]


def paces_in_sprint_dc(base_ranges: int) -> int:
    """Each base range adds the pace to a Dead Sprint's DC, and the pace itself adds it once more."""
    return base_ranges + 1


def sprint_track(feet: int, game: Game) -> list[tuple[int, int]]:
    """Boxes for marking feet run, each with its bonus."""
    step = next(step for step in _TRACK_STEPS if step * _TRACK_BOXES >= feet)
    return [(run, game.movement_modifier(run)) for run in range(step, feet + step, step)]


def long_way_view(speed: int | None, game: Game) -> View:
    feet = long_way_range(speed or DEFAULT_SPEED)
    return view_of(
        check=game.SPRINT_CHECK,
        feet=feet,
        dc=game.sprint_dc(feet, speed) if speed else None,
        track=sprint_track(feet, game),
        turns=LONG_WAY_TURNS,
        ranges=LONG_WAY_RANGES,
        paces=paces_in_sprint_dc(LONG_WAY_RANGES),
    )


def short_name(check: str, limit: int = 20) -> str:
    """A check's name for a narrow column."""
    name, _, speciality = check.removesuffix(")").partition(" (")
    if len(check) <= limit or not speciality:
        return check
    if len(name) > _SHORT_WORD + 1:
        name = f"{name[:_SHORT_WORD]}."
    whole = f"{name} ({speciality})"
    return whole if len(whole) <= limit else f"{name} ({speciality[:_SHORT_WORD]}.)"


def with_exits_weighed(view: View, scene: ZoneScene, to_go: Mapping[int, int], turns: Mapping[int, float]) -> View:
    """At a fork, each check says what lies down its route, so that the players can weigh it against its DC."""
    exits = {check["to"] for check in view["checks"]}
    if len(exits) < 2 or view["moves"]:
        return view
    zones = scene.by_id
    quickest = min(exits, key=turns.__getitem__)

    def onward(zone: Zone) -> View:
        warning = ""
        if zone.is_sprint and not zone.hidden:
            warning = f"a {zone.range} ft. sprint"
        elif zone.complication and not zone.hidden:
            warning = "a risky zone"
        quicker = zone.id == quickest and any(to_go[other] > to_go[quickest] for other in exits)
        return {"to_go": to_go[zone.id], "quicker": quicker, "warning": warning}

    return view | {"checks": [check | {"onward": onward(zones[check["to"]])} for check in view["checks"]]}


def outline_of(zone: Zone, environment: str) -> str:
    return outlines()[zone.emblem or emblem_for(zone.name, environment)]
