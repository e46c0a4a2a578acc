"""Fitting a rolled map to its cast: each zone's checks first, and then the other side's lead and edge."""

from __future__ import annotations

from collections.abc import Iterator

from chasegen.core.words import counted, listed
from chasegen.games.pf1.game import typical_side
from chasegen.kinds.runners.fitting.showdown import paced
from chasegen.kinds.runners.fitting.zones import Tally, ZoneFitter
from chasegen.kinds.runners.players.forecast import Forecast, forecast
from chasegen.kinds.runners.rolling.new_chase import Rolling
from chasegen.kinds.runners.rolling.staging import staged, with_few_sprints
from chasegen.kinds.runners.rules.entrants import entrants
from chasegen.kinds.runners.rules.route import zone_turns_to_go
from chasegen.kinds.runners.scene import RunnerScene
from chasegen.zonemap.layout import Place
from chasegen.zonemap.obstacles import Chooser
from chasegen.zonemap.options import ZoneOptions
from chasegen.zonemap.targets import TARGETS

_MOST_NAMED = 8
_MISS_WORTH_CHECKING = 6


def fitter_for(scene: RunnerScene, difficulty: str) -> ZoneFitter:
    running = entrants(scene)
    party, foes = ([each.who for each in running if each.side == side] for side in ("party", "foes"))
    return ZoneFitter(party, foes, scene.speed, difficulty, has_manners=bool(scene.showdown))


def fitted_chase(rolling: Rolling, seed: str, places: list[Place]) -> tuple[RunnerScene, Forecast | None]:
    """The scene, and its odds if they had to be worked out to tell whether it missed its target."""
    procedure = rolling.procedure
    options, target = procedure.options, procedure.catch
    places = with_few_sprints(places)
    fitter = fitter_for(rolling.by_the_book(seed, places).but(showdown={}), procedure.difficulty)
    choices, tally = fitter.choose_all(places, procedure.pile(), seed)
    scene = staged(rolling.furnished(seed, places, choices).but(lead=None), procedure.tables)
    scene, about_caught = paced(scene, target, options.lead)
    notes = list(_party_notes(fitter, tally))
    odds = forecast(scene) if abs(about_caught - target) > _MISS_WORTH_CHECKING else None
    if odds:
        notes = [*_catch_note(odds, target, options), *notes]
    return scene.but(fitting={"difficulty": procedure.difficulty, "catch": target, "notes": notes}), odds


def refitter(scene: RunnerScene) -> Chooser | None:
    """What chooses one more zone for a scene that was fitted."""
    if not scene.fitting:
        return None
    fitter = fitter_for(scene, scene.fitting.difficulty)
    lengths = zone_turns_to_go(scene)
    return lambda place, candidates, dice: fitter.choose(
        place, candidates, dice, onward=[lengths[to] for to in place.exits]
    )


def deck_fitter(apl: int, speed: int, difficulty: str) -> Chooser:
    party, foes = (typical_side(side, apl, speed) for side in ("party", "foes"))
    return ZoneFitter(party, foes, speed, difficulty, has_manners=True).choose


def _catch_note(odds: Forecast, target: int, options: ZoneOptions) -> Iterator[str]:
    reached = round(100 * odds.catch_chance)
    if abs(reached - target) <= TARGETS["tolerance"]["catch"]:
        return
    faster = "the pursuit is" if reached > target else "the quarry is"
    if options.head_start:
        why = f"{faster} too quick for the head start of {counted(options.head_start, 'turn')} that you set"
    elif options.lead is not None:
        why = f"{faster} too quick for the lead of {counted(options.lead, 'zone')} that you set"
    else:
        why = f"on this map {faster} too quick, and no other lead or edge that was tried comes nearer"
    yield f"The catch chance is {reached}%, not {target}%: {why}."


def _party_notes(fitter: ZoneFitter, tally: Tally) -> Iterator[str]:
    average = sum(tally.averages) / len(tally.averages) if tally.averages else fitter.average
    if abs(round(average) - fitter.average) > TARGETS["tolerance"]["average"]:
        why = f"harder DCs would drop someone below {fitter.lowest}%"
        if average < fitter.average:
            why = "the party is slow for this pace, and the DCs are as low as they go"
        yield f"The party's average chance is {round(average)}%, not {fitter.average}%: {why}."
    if tally.stuck:
        zones = listed(sorted(tally.stuck)[:_MOST_NAMED])
        yield f"Someone is below {fitter.lowest}% in zone {zones}: too slow for this pace at any DC."
    unlit = [who.name for who, shone in zip(fitter.party, tally.shone, strict=True) if not shone]
    if unlit and len(fitter.party) > 1 and not unlit[0].startswith("Typical "):
        why = "others match or beat them at the checks on offer"
        if len(tally.averages) < len(fitter.party):
            why = "there are more characters than zones with checks"
        yield f"No zone is the best for {listed(unlit[:_MOST_NAMED])}: {why}."
