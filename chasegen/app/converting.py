"""Moving a chase on foot to another game or setting, with the route and the GM's own cards kept."""

from __future__ import annotations

from functools import partial
from typing import Any

from chasegen.core.errors import UserError, bad_option
from chasegen.engine.scenes import FORMAT
from chasegen.games.game import Game
from chasegen.kinds import chase_class, kind_played
from chasegen.packs.searching import Found
from chasegen.packs.tables import Tables
from chasegen.packs.taste import NOTHING_PLAYED, Played
from chasegen.zonemap.chase import MappedChase
from chasegen.zonemap.itinerary import place_of
from chasegen.zonemap.scene import MAX_AVOIDED, Check, MapScene, Zone
from chasegen.zonemap.staging import with_temptations
from chasegen.zonemap.staying_fitted import has_unfit_dcs, nearest_fit

_CARRIED = {"seed", "edition", "title", "tables", "environment", "fleeing", "lead", "threat", "story", "fitting"}
_CARRIED |= {"players", "ride", "tone", "avoids"}
_AnyChase = MappedChase[Any]


def in_setting(chase: _AnyChase, environment: str, tables: Tables, played: Played = NOTHING_PLAYED) -> _AnyChase:
    """Moves the chase to another environment, and rolls every free zone again there."""
    scene, [name, *_] = chase.scene, tables.environments_named(environment)
    zones = (
        zone.but(environment=None, temptation=None)
        if zone.is_free
        else zone.but(environment=scene.environment_of(zone))
        for zone in scene.zones
    )
    avoids = {
        *scene.avoids,
        *(played.places & {each.name for each in tables.on(scene.ride).environment(name).obstacles}),
    }
    moved = scene.edited(environment=name, zones=tuple(zones), avoids=sorted(avoids)[:MAX_AVOIDED])
    rolled = type(chase)(with_temptations(moved, tables) if scene.showdown else moved).all_rerolled(tables)
    return chase.restaged(rolled, tables)


def in_game(old: _AnyChase, game: Game, tables: Tables) -> _AnyChase:
    """Gives every card that game's checks. Each keeps its name, text and picture, and the old game's cast goes."""
    kind = chase_class(old.scene.kind, kind_played(game, old.scene.ride))
    assert issubclass(kind, MappedChase)
    if old.scene.is_race and kind is not type(old):
        raise bad_option(f"There are no races against rivals in {game.name}.", "Clear $rivals first.", "game", "rivals")
    new = kind.in_game(_bare(old.scene), old.scene.level, game)
    new = _staged_like(new, old.scene, tables)
    for zone in old.scene.zones:
        try:
            new = new.redrawn(zone.id, tables, _place_of(zone, new.scene, tables))
        except UserError:
            new = new.redrawn(zone.id, tables, None)
    zones = tuple(_worded_like(zone, old, game, tables) for zone in new.scene.zones)
    new = type(new)(new.scene.but(zones=zones))
    if fitting := old.scene.fitting:
        # A check that was swapped for the GM's own needs another DC.
        paced = new.fitted_to(fitting) if has_unfit_dcs(new) else new.repaced()
        new = nearest_fit(paced, partial(new.fitted_to, fitting))
    return new.with_locks([zone.id for zone in old.scene.zones if zone.locked], True)


def _staged_like(chase: _AnyChase, old: MapScene, tables: Tables) -> _AnyChase:
    """The chase with its own game's showdown and foe, in the old scene's words, if that had them."""
    if not old.showdown:
        return chase
    scene = chase.staged(tables).scene
    showdown = scene.showdown.but(**old.showdown.model_dump(include={"way_out", "goal", "lines", "close_calls"}))
    foe = (
        scene.foe.but(**old.foe.model_dump(include={"name", "about", "emblem", "attack"}))
        if scene.foe and old.foe
        else scene.foe
    )
    return type(chase)(scene.but(showdown=showdown, foe=foe))


def _bare(scene: MapScene) -> dict[str, Any]:
    """What the scene has that is the same in every game."""

    def bare(zone: Zone) -> dict[str, Any]:
        keys = {key: getattr(zone, key) for key in Zone.model_fields if key not in ("locked", "complication", "timed")}
        checks = [{key: getattr(check, key) for key in Check.model_fields} for check in zone.checks]
        return keys | {"checks": checks} | ({} if zone.is_for_all else {"fly_or_burrow": True})

    given = [name for name in scene.given if name == "lead"]
    threat = scene.threat and scene.threat.but(rounds_per_zone=1)
    keys = {"format": FORMAT, "clock": scene.clock, "given": given, "threat": threat}
    carried = _CARRIED | ({"rivals"} if scene.is_race else set())
    return {key: getattr(scene, key) for key in carried} | keys | {"zones": list(map(bare, scene.zones))}


def _place_of(zone: Zone, scene: MapScene, tables: Tables) -> Found | None:
    place = place_of(zone, scene, tables)
    return Found(scene.environment_of(zone), place) if place else None


def _worded_like(zone: Zone, old: _AnyChase, game: Game, tables: Tables) -> Zone:
    """The zone with the old card's name, text and picture, and each check that the GM reworded as its nearest here."""
    was, checks = old.scene.by_id[zone.id], list(zone.checks)
    found = _place_of(was, old.scene, tables)
    stock = {*found.obstacle.approaches.values(), *found.obstacle.sprint} if found else set()
    free_rows = list(range(len(checks)))
    for check in was.checks if not was.is_free else ():
        if check.text and free_rows and check.text not in (*stock, *old.game.stock_lines):
            names = [each.check for each in checks]
            name = (not zone.is_sprint and game.nearest_check(check.check, old.game)) or names[free_rows[0]]
            row = names.index(name) if name in names else free_rows[0]
            if row not in free_rows:
                row, name = free_rows[0], names[free_rows[0]]
            if station := getattr(check, "station", None):
                # The words tell of a job, so they stay at their station.
                row = next((n for n in free_rows if getattr(checks[n], "station", None) == station), row)
                name = names[row] if name in names else name
            checks[row] = checks[row].but(check=name, text=check.text)
            free_rows.remove(row)
    return zone.but(checks=checks, **{key: getattr(was, key) for key in ("name", "text", "emblem", "kept")})
