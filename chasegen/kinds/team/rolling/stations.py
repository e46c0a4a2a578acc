"""Giving the GM's own checks their stations, aboard a wagon or a ship."""

from __future__ import annotations

from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.scene import TeamZone
from chasegen.packs.rides import DRIVER, LOOKOUT, has_crew, station_for


def with_stations(zone: TeamZone, game: TeamGame, ride: str | None) -> TeamZone:
    """The zone with a station for each check that has none, by its skill. At most one is the driver's."""
    if not has_crew(ride):
        return zone
    checks, has_driver = [], len(zone.checks) < 2 or any(check.station == DRIVER for check in zone.checks)
    for check in zone.checks:
        station = check.station or station_for(game.approach_for(game.stand_in_for(check.check) or check.check) or "")
        if station == DRIVER and not check.station:
            station, has_driver = LOOKOUT if has_driver else DRIVER, True
        checks.append(check.but(station=station))
    return zone.but(checks=checks)
