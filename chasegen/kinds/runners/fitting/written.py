"""Filling in what a GM's notes leave out of a Pathfinder 1e chase. Nothing that they give is changed."""

from __future__ import annotations

from chasegen.core.dice import Dice
from chasegen.games.pf1.rules import book_dcs
from chasegen.kinds.runners.fitting.new_chase import fitter_for
from chasegen.kinds.runners.fitting.zones import ZoneFitter
from chasegen.kinds.runners.rolling.new_chase import Rolling
from chasegen.kinds.runners.rolling.staging import staged
from chasegen.kinds.runners.scene import RunnerScene, RunnerZone
from chasegen.notes.written import WrittenObstacle
from chasegen.zonemap.written import in_plain_words, with_written_checks, with_written_dcs, with_written_story

_STANDARD_CHECKS = 2


def as_written(rolling: Rolling, seed: str) -> RunnerScene:
    """The scene with every check and DC. Its lead and its edge have yet to be fitted."""
    procedure, notes, fitter = rolling.procedure, rolling.procedure.notes, None
    assert notes
    places = procedure.roll_map(seed)
    scene = rolling.by_the_book(seed, places)
    if procedure.difficulty != "book":
        fitter = fitter_for(scene.but(showdown={}), procedure.difficulty)
        choices = fitter.choose_all(places, procedure.pile(), seed)[0]
        scene = rolling.furnished(seed, places, choices).but(lead=None)
    zones = [_with_dcs(*each, scene, fitter) for each in zip(scene.zones, notes.obstacles, strict=True)]
    scene = with_written_story(scene.but(zones=zones), notes, procedure.options.opening)
    return in_plain_words(staged(scene, procedure.tables), notes) if fitter else scene


def _with_dcs(zone: RunnerZone, written: WrittenObstacle, scene: RunnerScene, fitter: ZoneFitter | None) -> RunnerZone:
    if not (written.checks or written.has_dcs):
        return zone
    zone = with_written_checks(zone, written, _STANDARD_CHECKS)
    zone = zone.but(type="complex" if len(zone.checks) > _STANDARD_CHECKS else "standard")
    dcs = book_dcs(zone.type, scene.apl, len(zone.checks))
    if fitter:
        dcs = list(fitter.dcs_for(zone, Dice(scene.seed, "written", zone.id), fitter.new_tally(), 0, ()))
    checks = [check.but(base_dc=dc, book_dc=None) for check, dc in zip(zone.checks, dcs, strict=True)]
    return with_written_dcs(zone.but(checks=checks), written)
