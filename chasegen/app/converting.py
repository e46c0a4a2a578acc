"""Moving a chase on foot to another game or setting, with the route and the GM's own cards kept."""

from __future__ import annotations

from contextlib import suppress

from chasegen.app.mapped_chase import MappedChase
from chasegen.app.staying_fitted import nearest_fit
from chasegen.app.team_chase import TeamChase
from chasegen.app.team_rolling import with_escape_lead
from chasegen.app.zone_chase import ZoneChase
from chasegen.core.errors import UserError, bad_option
from chasegen.games.team.game import team_game
from chasegen.generate.origin import edited
from chasegen.generate.room import with_lead_that_fits
from chasegen.model.cast import TEAM_GAMES
from chasegen.model.map_rules import DEFAULT_HEAD_START, DEFAULT_SPEED
from chasegen.model.provenance import FORMAT
from chasegen.model.zones import Zone, ZoneScene
from chasegen.packs.searching import Found
from chasegen.packs.tables import Tables


def in_setting(chase: MappedChase, environment: str, tables: Tables) -> MappedChase:
    """Every free zone is rolled again there."""
    scene, [name, *_] = chase.scene, tables.environments_named(environment)
    zones = (zone.but(environment=None if zone.is_free else scene.environment_of(zone)) for zone in scene.zones)
    return type(chase)(edited(scene, environment=name, zones=tuple(zones))).all_rerolled(tables)


def in_game(chase: MappedChase, key: str, tables: Tables) -> MappedChase:
    """Every card keeps its name, text and picture, and gets that game's checks. The old game's cast goes."""
    old = chase.scene
    new: MappedChase = TeamChase(_opened(old, key)) if key in TEAM_GAMES else ZoneChase(_opened(old, key))
    for zone in old.zones:
        new = _with_new_checks(new, zone, tables)
    zones = (_worded_like(zone, old.by_id[zone.id], old, tables) for zone in new.scene.zones)
    new = type(new)(new.scene.but(zones=tuple(zones)))
    if old.fitting:
        new = nearest_fit(new.repaced(), new.with_fitted_numbers)
    return new.with_locks([zone.id for zone in old.zones if zone.locked], True)


def _opened(scene: ZoneScene, key: str) -> ZoneScene:
    """The scene, begun as that game begins one."""
    is_team = key in TEAM_GAMES
    if scene.clock and not is_team:
        raise bad_option("Pathfinder 1e has no races against the clock.", "Clear $clock first.", "game", "clock")
    if is_team and (any(zone.fly_or_burrow for zone in scene.zones) or sum(zone.start for zone in scene.zones) > 1):
        message = "In that game the party moves as one, so it has one start and no zone for fliers alone."
        raise bad_option(message, "Remove those cards first.", "game")
    has_sides = is_team and not (scene.threat or scene.clock)
    is_lead_given = "lead" in edited(scene).given and (has_sides or not is_team)
    opened = edited(
        scene,
        format=FORMAT,
        game=key if is_team else None,
        cast=None,
        speed=DEFAULT_SPEED,
        tactics=bool(scene.fitting) and not is_team,
        head_start=0 if is_team or scene.fitting or is_lead_given else DEFAULT_HEAD_START,
        lead=scene.lead or 1 if has_sides or is_lead_given else None,
        given=["lead"] if is_lead_given else [],
        edge=None,
        escape_lead=None,
        threat=scene.threat and scene.threat.but(rounds_per_zone=1),
        zones=tuple(zone.but(points=None, locked=False) for zone in scene.zones),
    )
    opened = with_lead_that_fits(opened)
    return with_escape_lead(opened, team_game(key)) if is_team and not scene.fitting else opened


def _place_of(zone: Zone, scene: ZoneScene, tables: Tables) -> Found | None:
    """The place that the zone was made from, if its name or text still shows which that is."""
    environment = scene.environment_of(zone)
    for place in tables.environment(environment).obstacles if environment in tables.environment_names else ():
        if zone.name == place.name or (zone.text and zone.text in (place.text, place.start, place.finish)):
            return Found(environment, place)
    return None


def _with_new_checks(chase: MappedChase, zone: Zone, tables: Tables) -> MappedChase:
    with suppress(UserError):
        return chase.redrawn(zone.id, tables, _place_of(zone, chase.scene, tables))
    return chase.redrawn(zone.id, tables, None)


def _worded_like(zone: Zone, old: Zone, scene: ZoneScene, tables: Tables) -> Zone:
    """With the old card's name, text and picture. The GM's own words for a check stay in their row."""
    found = _place_of(old, scene, tables)
    stock = {*found.obstacle.approaches.values(), *found.obstacle.sprint} if found else set()
    stock |= {*team_game(scene.game).approaches["anywhere"].values()} if scene.game else set()
    own = {row: check.text for row, check in enumerate(old.checks) if not old.is_free and check.text not in stock}
    checks = tuple(check.but(text=own.get(row) or check.text) for row, check in enumerate(zone.checks))
    return zone.but(checks=checks, **{key: getattr(old, key) for key in ("name", "text", "emblem", "kept")})
