"""The GM sheet of a zone chase."""

from __future__ import annotations

import math
from typing import Any

from chasegen.odds.forecast import Forecast
from chasegen.render import route_map
from chasegen.render.cards import stamp
from chasegen.render.cast_cards import short_name
from chasegen.render.studio import Studio
from chasegen.render.zone_cards import check_face
from chasegen.zones import rules
from chasegen.zones.distances import TELEPORT, Survey
from chasegen.zones.experience import CRS, XP, chase_bands
from chasegen.zones.model import ZoneScene
from chasegen.zones.route import in_running_order, shortest_route

# A longer chase shows each zone against its neighbours only, so that the table grows in step with it.
_FULL_TABLE_ZONES = 12
_ZONES_BACK, _ZONES_AHEAD = 3, 6
_ODDS_COLUMNS = 7
_CHART_BARS = 30


def zone_context(scene: ZoneScene, odds: Forecast) -> dict[str, Any]:
    """What both the GM sheet and the Markdown notes say."""
    feet = rules.long_way_range(scene.speed)
    return {
        "scene": scene,
        "stamp": stamp(scene),
        "command": scene.command(),
        "odds": odds,
        "covers": rules.COVER_RULES,
        "checks": {zone.id: [check_face(zone, check, scene.speed) for check in zone.checks] for zone in scene.zones},
        "long_way": {"feet": feet, "dc": rules.sprint_dc(feet, scene.speed), "turns": rules.LONG_WAY_TURNS},
        "quarry": [runner for runner in odds.participants if runner.flees],
        "pursuers": [runner for runner in odds.participants if not runner.flees],
    }


def zone_sheet(scene: ZoneScene, odds: Forecast, title: str, studio: Studio) -> str:
    survey, runners = Survey(scene), odds.participants
    columns = math.ceil(len(runners) / math.ceil(len(runners) / _ODDS_COLUMNS))
    level = CRS.index(str(scene.apl))
    return studio.render(
        "zone-sheet.html",
        **zone_context(scene, odds),
        title=title,
        look=scene.environment_of(scene.zones[0]),
        strips=route_map.route_strips(scene),
        map=route_map.SIZES,
        short_name=short_name,
        survey=survey,
        sightlines=_sightlines(scene, survey),
        banded=len(scene.zones) > _FULL_TABLE_ZONES,
        teleport=TELEPORT,
        groups=[runners[first : first + columns] for first in range(0, len(runners), columns)],
        chart=odds.bars(_CHART_BARS),
        initiative={who.name: who.initiative for who in (scene.cast.everyone if scene.cast else ())},
        chase_bands=chase_bands(scene.apl),
        shortest=len(shortest_route(scene.zones)),
        xp=XP,
        xp_crs=CRS[max(0, level - 4) :][:11],
    )


def _sightlines(scene: ZoneScene, survey: Survey) -> list[tuple[Any, list[Any]]]:
    zones, rows = in_running_order(scene.zones), []
    for index, origin in enumerate(zones):
        near = list(range(len(zones)))
        if len(zones) > _FULL_TABLE_ZONES:
            near = [n for n in range(index - _ZONES_BACK, index + _ZONES_AHEAD + 1) if n != index]
        targets = [zones[n] if 0 <= n < len(zones) and n != index else None for n in near]
        rows.append((origin, [target and (target, survey.between(origin, target)) for target in targets]))
    return rows
