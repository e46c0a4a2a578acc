"""The few lines that the terminal shows about a kit."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from chasegen.render.kit import Kit
from chasegen.roads.model import RoadScene
from chasegen.words import counted, listed, percent, shown, tallied, title
from chasegen.zones.deck import Deck
from chasegen.zones.model import ZoneScene

if TYPE_CHECKING:
    from chasegen.odds.forecast import Forecast

_ZONES_NAMED = 12


def summary(kit: Kit) -> str:
    scene = kit.scene
    if isinstance(scene, ZoneScene):
        lines = _zones(scene, kit.odds)
    else:
        lines = _deck(scene) if isinstance(scene, Deck) else _roads(scene)
    return "\n".join([f"{kit.title}, seed {shown(scene.seed, 80)}", *lines])


def _zones(scene: ZoneScene, odds: Forecast) -> Iterator[str]:
    head_start = counted(scene.head_start, "turn")
    yield f"APL {scene.apl}, speed {scene.speed} ft., pace +{scene.pace}, head start {head_start}"
    for zone in scene.zones[:_ZONES_NAMED]:
        exits = f"to {listed(zone.exits, 'or')}" if zone.exits else "finish"
        yield f"{zone.id:4}  {zone.name} ({title(zone.type)}, {exits})"
    if len(scene.zones) > _ZONES_NAMED:
        yield f"      and {len(scene.zones) - _ZONES_NAMED} more"
    outcome = f"{percent(odds.catch_chance)} catch in about {odds.median_rounds} rounds"
    party = "the party" if scene.cast and scene.cast.party else "a typical party"
    passes = "" if odds.party_average is None else f"{party} passes {percent(odds.party_average)} of its checks, "
    if scene.fitting:
        yield f"Fitted to {scene.fitting.difficulty}: {passes}{outcome}."
        yield from scene.fitting.notes if scene.command() else ()
        return
    stuck = f"someone cannot pass {counted(len(odds.impossible_zones), 'zone')}, " if odds.impossible_zones else ""
    remedy = "--difficulty normal" if scene.cast and scene.cast.party else "--party FILE or --difficulty normal"
    if scene.command():
        yield f"By the book, {passes}{stuck}{outcome}. To fit it, add {remedy}."
    else:
        yield f"As written, {passes}{stuck}{outcome}."


def _roads(scene: RoadScene) -> Iterator[str]:
    yield f"{tallied(v.name for v in scene.chased)}, chased by {tallied(v.name for v in scene.chasing)}"
    if scene.choose:
        yield f"The chased pick {counted(scene.choose, 'road')} from:"
    for number, road in enumerate(scene.roads, 1):
        hazards = tallied(scene.rules.hazards[hazard.hazard].name for hazard in road.hazards) or "no hazards"
        fewer = (
            f" (room for only {len(road.hazards)} of the {road.hazards_asked} asked for)" if road.hazards_asked else ""
        )
        yield f"{number:4}  {scene.type_of(road).name}: {hazards}{fewer}"


def _deck(deck: Deck) -> Iterator[str]:
    piles = Counter(zone.cover for zone in deck.zones)
    yield f"{counted(len(deck.zones), 'zone card')} for {f'APL {deck.apl}' if deck.apl else 'any level'}"
    yield "Piles: " + ", ".join(f"{title(cover)} {cards}" for cover, cards in piles.items())
