"""A deck of zones with no links, to shuffle and deal at the table."""

from __future__ import annotations

from collections import Counter

from chasegen.core.dice import Dice
from chasegen.generate.furnishing import furnish
from chasegen.generate.obstacles import Chooser, ObstaclePile
from chasegen.generate.options import DeckOptions
from chasegen.generate.origin import stamped
from chasegen.generate.zone_map import Place
from chasegen.model.environment import Obstacle, rarity_sets
from chasegen.model.game import Game
from chasegen.model.map_rules import COVERS, DEFAULT_SPEED
from chasegen.model.provenance import EDITION, FORMAT
from chasegen.model.zones import ZONE_TYPES, Complication, Deck, Zone
from chasegen.packs.tables import Tables


def roll_deck(seed: str, options: DeckOptions, tables: Tables, game: Game, chooser: Chooser | None = None) -> Deck:
    environments, cards, apl = tables.environments_named(options.env), options.cards, options.apl
    speed = options.speed or (DEFAULT_SPEED if apl else None)
    pile, by_cover = ObstaclePile(tables, game, cards), Counter[str]()
    every = [(name, obstacle) for name in environments for obstacle in tables.environment(name).obstacles]
    zones: list[Zone] = []
    # Every obstacle is dealt once before any is dealt again.
    while len(zones) < cards:
        for environment, obstacle in Dice(seed, "deck", len(zones)).shuffled(every)[: cards - len(zones)]:
            dice = Dice(seed, "card", len(zones))
            if place := _place_for(obstacle, environment, by_cover, pile, dice, tables):
                by_cover[place.cover] += 1
                candidates = [(obstacle, pile.choices(obstacle, place))]
                if chooser and place.type != "dead-sprint":
                    choice = chooser(place, candidates, dice)
                    pile.take(place.id, obstacle.name, choice.approaches)
                else:
                    choice = pile.draw(place, apl or 0, dice, candidates)
                place.id = len(zones) + 1
                zone = furnish(place, choice, apl or 1, speed or 1, dice, tables, game).but(environment=environment)
                zones.append(zone if apl or not zone.trap else zone.but(complication=_at_any_level(zone.trap)))
    zones.sort(key=lambda zone: COVERS.index(zone.cover))
    deck = Deck(
        seed=seed,
        format=FORMAT,
        edition=EDITION,
        tables=tables.label,
        environment=",".join(environments),
        apl=apl,
        speed=speed,
        difficulty=options.difficulty if chooser else None,
        cover_d6=tables.dice["cover"].rolls,
        zones=tuple(zone.but(id=number) for number, zone in enumerate(zones, 1)),
    )
    return stamped(deck, options.but(env=deck.environment, speed=speed))


def _place_for(
    obstacle: Obstacle, environment: str, by_cover: Counter[str], pile: ObstaclePile, dice: Dice, tables: Tables
) -> Place | None:
    """The obstacle joins its smallest pile, as a type that the d100 gives there and it has fresh approaches for."""
    cover = min(dice.shuffled(obstacle.covers), key=lambda cover: by_cover[cover])
    type_table, rarities = tables.dice["zone-type"], tables.dice["rarity"].results()
    rolled = type_table.result(dice.roll(type_table.die), cover)
    complication = tables.dice["complication"].result(dice.roll(tables.dice["complication"].die))
    ranges = int(tables.dice["sprint-range"].result(dice.roll(tables.dice["sprint-range"].die)))
    places = [
        Place(
            environment=environment,
            cover=cover,
            type=zone_type,
            ranges=ranges if zone_type == "dead-sprint" else 1,
            complication=complication if zone_type == "complex" else "none",
            rarities=each,
        )
        for zone_type in dict.fromkeys([rolled, *ZONE_TYPES])
        for each in dice.shuffled(rarity_sets(zone_type, rarities))
    ]
    repeats = {
        place: pile.repeats(obstacle, choices[0])[0] for place in places if (choices := pile.choices(obstacle, place))
    }
    return min(repeats, key=lambda place: repeats[place], default=None)


def _at_any_level(trap: Complication) -> Complication:
    """The look-up card has the numbers. A 0 only says whether the trap is dodged or strikes."""
    kind = {"reflex_dc": 0} if trap.reflex_dc else {"attack": 0}
    return Complication(kind="trap", name=trap.name, damage_type=trap.damage_type).but(**kind)
