"""Filling in what a GM's notes leave out of a team chase. Nothing that they give is changed."""

from __future__ import annotations

import re
from collections.abc import Collection

from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.fitting.approaches import ApproachFitter
from chasegen.kinds.team.fitting.pacing import fitted_pace
from chasegen.kinds.team.rolling.climax import staged
from chasegen.kinds.team.rolling.furnishing import Furnisher
from chasegen.kinds.team.rolling.new_chase import rolled, with_escape_lead
from chasegen.kinds.team.rolling.stations import with_stations
from chasegen.kinds.team.rules.course import with_points
from chasegen.kinds.team.scene import TeamCheck, TeamScene, TeamZone
from chasegen.notes.written import WrittenObstacle, any_of
from chasegen.zonemap.procedure import Procedure
from chasegen.zonemap.written import in_plain_words, with_written_checks, with_written_dcs, with_written_story


def as_written(procedure: Procedure, seed: str, game: TeamGame, fitter: ApproachFitter | None) -> TeamScene:
    """The whole scene. With no fitter, it is by the book."""
    notes, options = procedure.notes, procedure.options
    assert notes
    scene = rolled(procedure, seed, Furnisher(game, procedure.level, procedure.cast.party, procedure.ride, fitter))
    zones = [
        _with_dcs(zone, written, game.book_dcs(scene.level, False), fitter).but(points=written.points)
        for zone, written in zip(scene.zones, notes.obstacles, strict=True)
    ]
    zones = [with_stations(zone, game, procedure.ride) for zone in zones]
    scene = with_written_story(scene.but(zones=zones), notes, options.opening)
    if not fitter:
        return with_escape_lead(with_points(scene, game), game)
    scene = in_plain_words(staged(scene, game, procedure.tables), notes)
    free, has_dcs = [zone.id for zone in zones if not zone.points], any(each.has_dcs for each in notes.obstacles)
    return fitted_pace(scene, game, procedure.catch, bool(options.lead or options.clock), free, keeps_dcs=has_dcs)


def _with_dcs(zone: TeamZone, written: WrittenObstacle, book: list[int], fitter: ApproachFitter | None) -> TeamZone:
    if not (written.checks or written.has_dcs):
        return zone
    zone = with_written_checks(zone, written)
    if not fitter:
        checks = [check.but(dc=book[bool(n)]) for n, check in enumerate(zone.checks)]
        return with_written_dcs(zone.but(checks=checks), written)
    if dcs := {check.dc for check in zone.checks if check.dc is not None}:
        zone = zone.but(checks=[check.but(manner=_manner(check, dcs)) for check in zone.checks])
    return with_written_dcs(fitter.refitted(zone), written)


def _manner(check: TeamCheck, dcs: Collection[int]) -> str:
    """Gives the harder checks a reason to be chosen, unless the GM's words say that one is taken with care."""
    if check.dc is None or check.dc == min(dcs):
        return "steady"
    is_careful = re.search(rf"(?i)\b{any_of('careful')}\b", check.text)
    return "bold" if check.dc == max(dcs) and not is_careful else "helping"
