"""The few lines that the terminal shows about a kit."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator

from chasegen.core.words import counted, listed, percent, title
from chasegen.games.recognising import called
from chasegen.model.game import Game
from chasegen.model.zones import Deck, Zone, ZoneScene
from chasegen.odds.forecast import Forecast
from chasegen.views.claims import fit_claim

_ZONES_NAMED = 12


def zone_summary(scene: ZoneScene, odds: Forecast, game: Game) -> Iterator[str]:
    pace = game.movement_modifier(scene.speed)
    yield f"APL {scene.apl}, speed {scene.speed} ft., pace +{pace}, {opening_words(scene)}"
    yield from zone_lines(scene, lambda zone: title(zone.type))
    facts = []
    if odds.party_average is not None:
        party = "the party" if scene.cast and scene.cast.party else "a typical party"
        facts.append(f"{party} passes {percent(odds.party_average)} of its checks")
    if odds.impossible_zones:
        facts.append(f"someone cannot pass {counted(len(odds.impossible_zones), 'zone')}")
    facts.append(f"{percent(odds.catch_chance)} catch in about {counted(odds.median_rounds, 'round')}")
    if odds.catch_chance_plain is not None:
        facts[-1] += f" ({percent(odds.catch_chance_plain)} with no tactics)"
    claim = fit_claim(scene, odds)
    yield f"{claim.label[0].upper()}{claim.label[1:]}: {', '.join(facts)}."
    yield from claim.notes


def zone_lines(scene: ZoneScene, described: Callable[[Zone], str]) -> Iterator[str]:
    for zone in scene.zones[:_ZONES_NAMED]:
        exits = f"to {listed(zone.exits, 'or')}" if zone.exits else "finish"
        yield f"{zone.id:4}  {zone.name} ({described(zone)}, {exits})"
    if len(scene.zones) > _ZONES_NAMED:
        yield f"      and {len(scene.zones) - _ZONES_NAMED} more"


def opening_words(scene: ZoneScene) -> str:
    parts = [f"fleeing from {scene.threat.name}"] if scene.threat else []
    if scene.lead:
        parts.append(f"a lead of {counted(scene.lead, 'zone')}")
    if scene.head_start or not parts:
        parts.append(f"a head start of {counted(scene.head_start, 'turn')}")
    if scene.edge:
        parts.append(f"an edge of {scene.edge:+d} for the foes")
    return listed(parts)


def deck_summary(deck: Deck) -> Iterator[str]:
    piles = Counter(zone.cover for zone in deck.zones)
    level = f"{called(deck.game)}, level" if deck.game else "APL"
    yield f"{counted(len(deck.zones), 'zone card')} for {f'{level} {deck.apl}' if deck.apl else 'any level'}"
    if deck.difficulty:
        yield f"Fitted to {deck.difficulty}, for a typical party"
    if not deck.game:
        yield "Piles: " + ", ".join(f"{title(cover)} {cards}" for cover, cards in piles.items())
