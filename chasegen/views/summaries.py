"""The few lines that the terminal shows about a kit."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from chasegen.core.words import counted, listed, percent, tallied, title
from chasegen.model.game import Game
from chasegen.model.roads import RoadScene
from chasegen.model.zones import Deck, ZoneScene
from chasegen.odds.forecast import Forecast
from chasegen.views.claims import fit_claim

_ZONES_NAMED = 12


def zone_summary(scene: ZoneScene, odds: Forecast, game: Game) -> Iterator[str]:
    pace = game.movement_modifier(scene.speed)
    yield f"APL {scene.apl}, speed {scene.speed} ft., pace +{pace}, {opening_words(scene)}"
    for zone in scene.zones[:_ZONES_NAMED]:
        exits = f"to {listed(zone.exits, 'or')}" if zone.exits else "finish"
        yield f"{zone.id:4}  {zone.name} ({title(zone.type)}, {exits})"
    if len(scene.zones) > _ZONES_NAMED:
        yield f"      and {len(scene.zones) - _ZONES_NAMED} more"
    facts = []
    if odds.party_average is not None:
        party = "the party" if scene.cast and scene.cast.party else "a typical party"
        facts.append(f"{party} passes {percent(odds.party_average)} of its checks")
    if odds.impossible_zones:
        facts.append(f"someone cannot pass {counted(len(odds.impossible_zones), 'zone')}")
    facts.append(f"{percent(odds.catch_chance)} catch in about {odds.median_rounds} rounds")
    if odds.catch_chance_plain is not None:
        facts[-1] += f" ({percent(odds.catch_chance_plain)} with no tactics)"
    claim = fit_claim(scene, odds)
    yield f"{claim.label[0].upper()}{claim.label[1:]}: {', '.join(facts)}."
    yield from claim.notes


def opening_words(scene: ZoneScene) -> str:
    parts = [f"fleeing from {scene.threat.name}"] if scene.threat else []
    if scene.lead:
        parts.append(f"a lead of {counted(scene.lead, 'zone')}")
    if scene.head_start or not parts:
        parts.append(f"a head start of {counted(scene.head_start, 'turn')}")
    if scene.edge:
        parts.append(f"an edge of {scene.edge:+d} for the foes")
    return listed(parts)


def road_summary(scene: RoadScene) -> Iterator[str]:
    yield f"{tallied(v.name for v in scene.chased)}, chased by {tallied(v.name for v in scene.chasing)}"
    if scene.choose:
        yield f"The chased pick {counted(scene.choose, 'road')} from:"
    for number, road in enumerate(scene.roads, 1):
        hazards = tallied(scene.rules.hazards[hazard.hazard].name for hazard in road.hazards) or "no hazards"
        fewer = (
            f" (room for only {len(road.hazards)} of the {road.hazards_asked} asked for)" if road.hazards_asked else ""
        )
        yield f"{number:4}  {scene.type_of(road).name}: {hazards}{fewer}"


def deck_summary(deck: Deck) -> Iterator[str]:
    piles = Counter(zone.cover for zone in deck.zones)
    yield f"{counted(len(deck.zones), 'zone card')} for {f'APL {deck.apl}' if deck.apl else 'any level'}"
    if deck.difficulty:
        yield f"Fitted to {deck.difficulty}, for a typical party"
    yield "Piles: " + ", ".join(f"{title(cover)} {cards}" for cover, cards in piles.items())
