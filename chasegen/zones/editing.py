"""Changing a saved zone chase. Each function returns a new scene."""

from __future__ import annotations

from collections.abc import Iterable

import networkx as nx

from chasegen.dice import Dice
from chasegen.errors import mistake, within
from chasegen.packs.tables import Tables
from chasegen.zones import rules
from chasegen.zones.distances import Survey
from chasegen.zones.furnishing import furnish
from chasegen.zones.layout import Place
from chasegen.zones.model import Check, Zone, ZoneScene
from chasegen.zones.obstacles import Candidate, Stock
from chasegen.zones.route import route_graph
from chasegen.zones.traps import trap_at


def zone_numbered(scene: ZoneScene, number: int) -> Zone:
    if number not in scene.by_id:
        raise mistake(
            f"This scene has no zone {number}.", f"Its zones run from {min(scene.by_id)} to {max(scene.by_id)}."
        )
    return scene.by_id[number]


def _with(scene: ZoneScene, zones: Iterable[Zone]) -> ZoneScene:
    changed = scene.by_id | {zone.id: zone for zone in zones}
    within("The number of zones", len(changed), rules.MIN_ZONES, rules.MAX_ZONES)
    return scene.but(zones=tuple(changed.values()), origin=None)


def rescale(scene: ZoneScene, apl: int | None, speed: int | None) -> ZoneScene:
    """DCs keep their distance from the APL and ranges their ratio to the speed, so hand edits carry over."""
    new_apl = rules.chosen_apl(scene.apl if apl is None else apl)
    new_speed = rules.chosen_speed(scene.speed if speed is None else speed)
    shift = new_apl - scene.apl
    if not shift and new_speed == scene.speed:
        return scene

    def shifted(check: Check) -> Check:
        dcs = {key: dc + shift for key in ("base_dc", "book_dc") if (dc := getattr(check, key)) is not None}
        return check.but(**dcs)

    def rescaled(zone: Zone) -> Zone:
        if shift and (trap := zone.trap):
            cr = min(rules.MAX_APL, max(1, (trap.cr or scene.apl) + shift))
            numbers = trap_at(cr, trap.name, trap.reflex_dc is not None, trap.damage_type)
            zone = zone.but(complication=numbers.but(text=trap.text))
        return zone.but(checks=tuple(map(shifted, zone.checks)), range=max(1, zone.range * new_speed // scene.speed))

    return _with(scene, map(rescaled, scene.zones)).but(apl=new_apl, speed=new_speed)


def reroll(scene: ZoneScene, number: int, tables: Tables) -> ZoneScene:
    """Roll one zone again. Its links stay, and with them whatever makes it Complex."""
    old = zone_numbered(scene, number)
    if old.fly_or_burrow:
        raise mistake(f"Zone {number} is a flight past other zones, so no dice shape it.", "Edit it in the scene file.")
    ways = list(dict.fromkeys((check.to, check.then) for check in old.checks))
    sends_on = old.timed if old.timed and old.timed.to else None
    lands = next((check.fall.to for check in old.checks if check.fall and check.fall.to), None)
    linked = len(ways) > 1 or old.moves or old.setback or sends_on
    before = [scene.by_id[n].cover for n in sorted(route_graph(scene.zones).predecessors(number))]
    base_cover = old.rolls.base_cover if old.rolls else [*before, old.cover][0]
    place = Place(number, old.start, old.finish, scene.environment_of(old), type="complex" if linked else "")
    twist = "moving" if old.moves else "setback" if old.setback else "collapse" if sends_on else ""
    new, twist_text = _roll_zone(scene, place, base_cover, tables, len(ways), twist)
    if new.rolls and len(ways) > 1:
        kept = {key: getattr(old.rolls, key, None) for key in ("links_d4", "links_used")}
        new = new.but(rolls=new.rolls.but(**kept))
    checks = [check.but(to=to, then=then) for check, (to, then) in zip(new.checks, ways * 2, strict=False)]
    new = new.but(
        checks=tuple(checks),
        environment=old.environment,
        hidden=old.hidden,
        side_routes=old.side_routes,
        moving=twist_text if old.moves else "",
        setback=old.setback and old.setback.but(text=twist_text if twist == "setback" else ""),
        timed=sends_on and sends_on.but(text=twist_text if twist == "collapse" else ""),
    )
    if lands and not any(lands in zone.exits for zone in scene.zones):
        # The old fall was the only way there.
        new = new.but(side_routes=(*new.side_routes, lands))
    return _with(scene, [new])


def add_zone(
    scene: ZoneScene, tables: Tables, base: int | None = None, to: int | None = None, start: bool = False
) -> ZoneScene:
    """Roll a new zone from a base zone: next in line, as a side route to `to`, or as a Start Zone before it."""
    origin = zone_numbered(scene, base) if base else [zone for zone in scene.zones if zone.finish][-1]
    number = _next_id(scene)
    if start and origin.fly_or_burrow:
        raise mistake(f"Zone {origin.id} is only for fliers, so no Start Zone can lead to it.", "Pick another base.")
    if start:
        exits, changed = [origin.id], origin
    elif to is not None:
        exits, changed = [to], _with_side_route(scene, origin, to, number)
    else:
        ahead = origin.checks[0].to
        exits = [ahead] if ahead else []
        checks = tuple(check.but(to=number) if check.to == ahead else check for check in origin.checks)
        changed = origin.but(checks=checks, finish=False)
    place = Place(number, start, not exits, scene.environment_of(origin), exits=exits)
    new, _ = _roll_zone(scene, place, origin.cover, tables)
    beyond = scene.by_id[exits[0]].checks[0].to if exits else None
    if new.rolls and (new.rolls.links_d4 or 1) > 1 and beyond:
        # Only one zone is being added, so a shortcut is the nearest result that fits.
        checks = (new.checks[0], new.checks[1].but(to=beyond))
        new = new.but(checks=checks, rolls=new.rolls.but(links_used=2))
    return _with(scene, [changed, new.but(environment=origin.environment)])


def add_skip(scene: ZoneScene, base: int, to: int) -> ZoneScene:
    """The Dead Sprint that takes someone who flies or burrows from one zone past others."""
    origin, target, number = zone_numbered(scene, base), zone_numbered(scene, to), _next_id(scene)
    changed = _with_side_route(scene, origin, to, number)
    sprint = Zone(
        id=number,
        name=f"Straight to Zone {to}",
        text="Over it all or under it all, in one straight line.",
        environment=origin.environment,
        type="dead-sprint",
        cover=rules.COVERS[0],
        range=Survey(scene).between(origin, target).feet,
        checks=(Check(check="Strength", to=to, text="Fly or burrow flat out"),),
        fly_or_burrow=True,
    )
    return _with(scene, [changed, sprint])


def _next_id(scene: ZoneScene) -> int:
    return next(number for number in range(len(scene.zones) + 1, 1000) if number not in scene.by_id)


def _with_side_route(scene: ZoneScene, origin: Zone, to: int, number: int) -> Zone:
    target = zone_numbered(scene, to)
    if origin.finish or target.fly_or_burrow or nx.has_path(route_graph(scene.zones), to, origin.id):
        raise mistake(
            f"Zone {to} is not further along than zone {origin.id}.", "Routes lead forward; pick a later zone."
        )
    within(f"The number of side routes from zone {origin.id}", len(origin.side_routes) + 1, 0, 4)
    return origin.but(side_routes=(*origin.side_routes, number))


def _roll_zone(
    scene: ZoneScene, place: Place, base_cover: str, tables: Tables, exits: int = 1, twist: str = ""
) -> tuple[Zone, str]:
    """A zone for this place, and its obstacle's words for the wanted kind of twist, if it has that kind."""
    if scene.tables and not tables.label and place.environment not in tables.environment_names:
        raise mistake(f"This scene was rolled with your tables ({scene.tables}).", "Add --tables with their folder.")
    [place.environment] = tables.environments_named(place.environment)
    others = [zone for zone in scene.zones if zone.id != place.id]
    stock = Stock(tables, len(others) + 1, others)
    stock.used.update(zone.name for zone in scene.zones if zone.id == place.id)
    # The checksum gives each further roll new dice, and keeps every one reproducible.
    for attempt in range(20):
        dice = Dice(scene.seed, "edit", place.id, scene.checksum(), attempt)
        place.record_links(place.roll(base_cover, dice, tables, exits), "straight")
        # Three or four checks of the rolled rarities are more than most obstacles have.
        if exits <= 2 or stock.suits(place):
            break
    candidates = stock.candidates(place)
    twisted: list[Candidate] = [each for each in candidates if each[0].twist and each[0].twist.kind == twist]
    if scene.fitting and place.type != "dead-sprint":
        from chasegen.odds.fitting import Fitter

        choice = Fitter(scene, scene.fitting.difficulty, tables).fit_one(place, twisted or candidates, dice)
    else:
        choice = stock.draw(place, scene.apl, dice, twisted or candidates)
    zone = furnish(place, choice, scene.apl, scene.speed, dice, tables)
    return zone, choice.obstacle.twist.text if twisted and choice.obstacle.twist else ""
