"""A deck of zones with no links, to shuffle and deal at the table."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import Literal

from chasegen.dice import Dice
from chasegen.errors import within
from chasegen.packs.tables import Tables, load_tables
from chasegen.provenance import Stamped
from chasegen.seeds import settle_seed
from chasegen.zones import rules
from chasegen.zones.environment import Obstacle, rarity_sets
from chasegen.zones.furnishing import furnish
from chasegen.zones.layout import Place
from chasegen.zones.model import ZONE_TYPES, Complication, Zone
from chasegen.zones.obstacles import Stock

MAX_CARDS = 1000


class Deck(Stamped):
    """With no `apl`, base DCs count from 0. With no `speed`, ranges count in base ranges."""

    always_saved = ("seed", "apl", "speed")

    kind: Literal["deck"] = "deck"
    environment: str
    apl: int | None = None
    speed: int | None = None
    cover_d6: dict[str, str]
    zones: tuple[Zone, ...]


def roll_deck(
    seed: str | None = None,
    env: str = "city",
    cards: int = 52,
    apl: int | None = None,
    speed: int | None = None,
    tables: Path | None = None,
) -> Deck:
    seed, pack = settle_seed(seed), load_tables(tables)
    environments = pack.environments_named(env)
    within("--cards", cards, 1, MAX_CARDS)
    if apl is not None:
        apl = rules.chosen_apl(apl)
        speed = rules.DEFAULT_SPEED if speed is None else speed
    if speed is not None:
        speed = rules.chosen_speed(speed)
    stock, piles = Stock(pack, cards), Counter[str]()
    every = [(name, obstacle) for name in environments for obstacle in pack.environment(name).obstacles]
    zones: list[Zone] = []
    # Every obstacle is dealt once before any is dealt again.
    while len(zones) < cards:
        for environment, obstacle in Dice(seed, "deck", len(zones)).shuffled(every)[: cards - len(zones)]:
            dice = Dice(seed, "card", len(zones))
            if place := _place_for(obstacle, environment, piles, stock, dice, pack):
                piles[place.cover] += 1
                choice = stock.draw(place, apl or 0, dice, [(obstacle, stock.choices(obstacle, place))])
                zone = furnish(place, choice, apl or 1, speed or 1, dice, pack).but(environment=environment)
                zones.append(zone if apl or not zone.trap else zone.but(complication=_at_any_level(zone.trap)))
    zones.sort(key=lambda zone: rules.COVERS.index(zone.cover))
    numbered = tuple(zone.but(id=number) for number, zone in enumerate(zones, 1))
    deck = Deck(
        seed=seed,
        tables=pack.label,
        environment=",".join(environments),
        apl=apl,
        speed=speed,
        cover_d6=pack.dice["cover"].rolls,
        zones=numbered,
    )
    return deck.stamped(
        [("env", deck.environment), ("cards", cards), ("apl", apl), ("speed", speed), ("tables", tables)]
    )


def _place_for(
    obstacle: Obstacle, environment: str, piles: Counter[str], stock: Stock, dice: Dice, tables: Tables
) -> Place | None:
    """The obstacle joins its smallest pile, as a type that the d100 gives there and it has fresh approaches for."""
    cover = min(dice.shuffled(obstacle.covers), key=lambda cover: piles[cover])
    type_table, rarities = tables.dice["zone-type"], tables.dice["rarity"].results()
    rolled = type_table.result(dice.roll(type_table.die), cover)
    complication = tables.dice["complication"].result(dice.roll(tables.dice["complication"].die))
    ranges = int(tables.dice["sprint-range"].result(dice.roll(tables.dice["sprint-range"].die)))
    places = [
        Place(
            id=1,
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
        place: stock.wear(obstacle, choices[0])[0] for place in places if (choices := stock.choices(obstacle, place))
    }
    return min(repeats, key=lambda place: repeats[place], default=None)


def _at_any_level(trap: Complication) -> Complication:
    """The look-up card has the numbers. A 0 only says whether the trap is dodged or strikes."""
    kind = {"reflex_dc": 0} if trap.reflex_dc else {"attack": 0}
    return Complication(kind="trap", name=trap.name, damage_type=trap.damage_type).but(**kind)
