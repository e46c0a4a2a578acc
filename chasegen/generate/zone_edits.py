"""Changing a saved zone chase. Each function returns a new scene."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from chasegen.core.dice import Dice
from chasegen.core.errors import bad_option, mistake, within
from chasegen.generate.furnishing import furnish
from chasegen.generate.obstacles import Candidate, Chooser, ObstaclePile
from chasegen.generate.origin import edited
from chasegen.generate.steering import shaped_for
from chasegen.generate.zone_map import LINKS, Place
from chasegen.model.game import Game
from chasegen.model.map_rules import COVERS, MAX_ZONES, MIN_ZONES
from chasegen.model.route import routes_through
from chasegen.model.zones import MAX_SIDE_ROUTES, MAX_ZONE_ID, Check, Zone, ZoneScene
from chasegen.packs.searching import Found
from chasegen.packs.tables import Tables

_ATTEMPTS = 20


@dataclass(frozen=True)
class ZoneMaker:
    """What it takes to roll one more zone for a scene."""

    tables: Tables
    game: Game
    chooser: Chooser | None = None
    wanted: Found | None = None

    def environment_for(self, like: Zone, scene: ZoneScene) -> str | None:
        is_elsewhere = self.wanted and self.wanted.environment != scene.environment_of(like)
        return self.wanted.environment if self.wanted and is_elsewhere else like.environment


def zone_numbered(scene: ZoneScene, number: int) -> Zone:
    if number not in scene.by_id:
        raise mistake(
            f"This scene has no zone {number}.", f"Its zones run from {min(scene.by_id)} to {max(scene.by_id)}."
        )
    return scene.by_id[number]


def _with(scene: ZoneScene, zones: Iterable[Zone]) -> ZoneScene:
    changed = scene.by_id | {zone.id: zone for zone in zones}
    within("The number of zones", len(changed), MIN_ZONES, MAX_ZONES)
    return edited(scene, zones=tuple(changed.values()))


def reroll_zone(scene: ZoneScene, number: int, maker: ZoneMaker) -> ZoneScene:
    """Roll one zone again. Its links stay, and with them whatever makes it Complex."""
    old = zone_numbered(scene, number)
    if old.fly_or_burrow:
        message = f"Zone {number} is a flight past other zones, so no dice shape it."
        raise mistake(message, "Edit it in the scene file.", in_app="Change its words, or remove it.")
    ways = list(dict.fromkeys((check.to, check.then) for check in old.checks))
    sends_on = old.timed if old.timed and old.timed.to else None
    lands = next((check.fall.to for check in old.checks if check.fall and check.fall.to), None)
    linked = len(ways) > 1 or old.moves or old.setback or sends_on
    before = [scene.by_id[n].cover for n in sorted(routes_through(scene.zones).entrances[number])]
    base_cover = old.rolls.base_cover if old.rolls else [*before, old.cover][0]
    place = Place(number, old.start, old.finish, scene.environment_of(old), type="complex" if linked else "")
    place.exits, place.stays_complex = [to for to, _ in ways if to], bool(linked)
    twists = {"moving": old.moves, "setback": old.setback, "collapse": sends_on}
    twist = next((kind for kind, present in twists.items() if present), "")
    new, twist_text = _roll_zone(scene, place, base_cover, maker, len(ways), twist)
    if new.rolls and len(ways) > 1:
        kept = {key: getattr(old.rolls, key, None) for key in ("links_d4", "links_used")}
        new = new.but(rolls=new.rolls.but(**kept))
    checks = [check.but(to=to, then=then) for check, (to, then) in zip(new.checks, ways * 2, strict=False)]
    new = new.but(
        checks=tuple(checks),
        environment=maker.environment_for(old, scene),
        hidden=old.hidden,
        locked=old.locked,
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
    scene: ZoneScene, maker: ZoneMaker, base: int | None = None, to: int | None = None, start: bool = False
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
    new, _ = _roll_zone(scene, place, origin.cover, maker)
    beyond = scene.by_id[exits[0]].checks[0].to if exits else None
    if new.type == "complex" and new.rolls and (new.rolls.links_d4 or 1) > 1 and beyond:
        # Only one zone is being added, so a shortcut is the nearest result that fits.
        checks = (new.checks[0], new.checks[1].but(to=beyond))
        new = new.but(checks=checks, rolls=new.rolls.but(links_used=LINKS.index("shortcut") + 1))
    new = new.but(environment=maker.environment_for(origin, scene), hidden=not start and is_hidden(scene))
    return _with(scene, [changed, new])


def add_skip(scene: ZoneScene, base: int, to: int, game: Game) -> ZoneScene:
    """The Dead Sprint that takes someone who flies or burrows from one zone past others."""
    origin, target, number = zone_numbered(scene, base), zone_numbered(scene, to), _next_id(scene)
    changed = _with_side_route(scene, origin, to, number)
    sprint = Zone(
        id=number,
        name=f"Straight to Zone {to}",
        text="Over it all or under it all, in one straight line.",
        environment=origin.environment,
        type="dead-sprint",
        cover=COVERS[0],
        range=game.distances(scene).between(origin, target).feet,
        checks=(Check(check=game.SPRINT_CHECK, to=to, text="Fly or burrow flat out"),),
        fly_or_burrow=True,
        hidden=is_hidden(scene),
    )
    return _with(scene, [changed, sprint])


def is_hidden(scene: ZoneScene) -> bool:
    """Whether at least half of the cards after the start lie face down."""
    later = [zone.hidden for zone in scene.zones if not zone.start]
    return any(later) and 2 * sum(later) >= len(later)


def _next_id(scene: ZoneScene) -> int:
    return next(number for number in range(len(scene.zones) + 1, MAX_ZONE_ID) if number not in scene.by_id)


def _with_side_route(scene: ZoneScene, origin: Zone, to: int, number: int) -> Zone:
    target = zone_numbered(scene, to)
    if origin.finish or target.fly_or_burrow or origin.id in routes_through(scene.zones).quickest(to):
        raise mistake(
            f"Zone {to} is not further along than zone {origin.id}.", "Routes lead forward; pick a later zone."
        )
    within(f"The number of side routes from zone {origin.id}", len(origin.side_routes) + 1, 0, MAX_SIDE_ROUTES)
    return origin.but(side_routes=(*origin.side_routes, number))


def _roll_zone(
    scene: ZoneScene, place: Place, base_cover: str, maker: ZoneMaker, exits: int = 1, twist: str = ""
) -> tuple[Zone, str]:
    """A zone for this place, and its obstacle's words for the wanted kind of twist, if it has that kind."""
    tables = maker.tables
    if maker.wanted:
        place.environment = maker.wanted.environment
    if scene.tables and not tables.label and place.environment not in tables.environment_names:
        message = f"This scene was rolled with your tables ({scene.tables})."
        raise bad_option(
            message,
            "Add $tables with their folder.",
            "tables",
            in_app="The app has only its own places, so swap one of those in.",
        )
    [place.environment] = tables.environments_named(place.environment)
    others = [zone for zone in scene.zones if zone.id != place.id]
    pile = ObstaclePile(tables, maker.game, len(others) + 1, others)
    pile.used.update(zone.name for zone in scene.zones if zone.id == place.id)
    # The checksum gives each further roll new dice, and keeps every one reproducible.
    for attempt in range(_ATTEMPTS):
        dice = Dice(scene.seed, "edit", place.id, scene.checksum(), attempt)
        place.record_links(place.roll(base_cover, dice, tables, exits), "straight")
        # Three or four checks of the rolled rarities are more than most obstacles have.
        if exits <= 2 or pile.suits(place):
            break
    if maker.wanted:
        if not (shaped := shaped_for(place, maker.wanted, maker.game)):
            message = f"{maker.wanted.obstacle.name} cannot be a zone with the ways out that zone {place.id} has."
            raise mistake(message, "Put it in another zone, or choose another place.")
        place = shaped
    candidates = pile.candidates(place)
    twisted: list[Candidate] = [each for each in candidates if each[0].twist and each[0].twist.kind == twist]
    if maker.chooser and place.type != "dead-sprint":
        choice = maker.chooser(place, twisted or candidates, dice)
    else:
        choice = pile.draw(place, scene.apl, dice, twisted or candidates)
    zone = furnish(place, choice, scene.apl, scene.speed, dice, tables, maker.game).but(kept=bool(maker.wanted))
    return zone, choice.obstacle.twist.text if twisted and choice.obstacle.twist else ""


def with_locks(scene: ZoneScene, numbers: Iterable[int], is_locked: bool) -> ZoneScene:
    """Unlocking frees a zone that is only kept, too."""
    zones = [zone_numbered(scene, number) for number in numbers]
    changed = [zone.but(locked=is_locked, kept=zone.kept and (is_locked or zone.locked)) for zone in zones]
    return _with(scene, changed) if changed != zones else scene
