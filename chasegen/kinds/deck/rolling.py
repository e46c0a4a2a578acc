"""Rolling the places of a deck, in any game."""

from __future__ import annotations

from collections import Counter
from typing import Any

from chasegen.core.dice import Dice
from chasegen.engine.chase import Inputs
from chasegen.engine.scenes import EDITION, FORMAT
from chasegen.kinds.deck.scene import DeckOptions
from chasegen.packs.environment import Environment, Obstacle, rarity_sets
from chasegen.packs.map_rules import COVERS, ZONE_TYPES
from chasegen.packs.tables import Tables
from chasegen.packs.taste import Taste
from chasegen.zonemap.layout import Place
from chasegen.zonemap.obstacles import Chooser, ObstaclePile
from chasegen.zonemap.setting import setting_of
from chasegen.zonemap.sites import Site


def settled(options: DeckOptions, inputs: Inputs) -> tuple[DeckOptions, Tables]:
    """The options with their ride and environments in full, and the tables for that ride."""
    ride, environments = setting_of(options, inputs.tables, inputs.game)
    return options.but(ride=ride, env=",".join(environments)), inputs.tables.on(ride)


def taste_of(options: DeckOptions) -> Taste:
    return Taste(options.level, options.tone)


def _suited(environment: Environment, pile: ObstaclePile) -> list[Obstacle]:
    """The places that are in its areas, and of those, the ones that suit the taste best."""
    near = [each for each in environment.obstacles if not each.area or each.area in environment.ways]
    flaws = [(pile.objections(each), each) for each in near or environment.obstacles]
    least = min(cost for cost, _ in flaws)
    return [each for cost, each in flaws if cost == least]


def deck_sites(seed: str, options: DeckOptions, tables: Tables, chooser: Chooser | None = None) -> list[Site]:
    """A site for each card, numbered in order of cover."""
    pile, by_cover, sites = ObstaclePile(tables, options.cards, taste_of(options)), Counter[str](), list[Site]()
    every = [(name, each) for name in str(options.env).split(",") for each in _suited(tables.environment(name), pile)]
    # Every obstacle is dealt once before any is dealt again.
    while len(sites) < options.cards:
        for environment, obstacle in Dice(seed, "deck", len(sites)).shuffled(every)[: options.cards - len(sites)]:
            dice = Dice(seed, "card", len(sites))
            if place := _place_for(obstacle, environment, by_cover, pile, dice, tables):
                by_cover[place.cover] += 1
                choice = pile.chosen(place, dice, [(obstacle, pile.choices(obstacle, place))], chooser)
                sites.append(Site.rolled(place, choice, dice, tables, environment=environment))
    sites.sort(key=lambda site: COVERS.index(site.place.cover))
    for number, site in enumerate(sites, 1):
        site.place.id = number
    return sites


def deck_keys(seed: str, options: DeckOptions, tables: Tables) -> dict[str, Any]:
    """The keys that a deck has in any game, but for its zones."""
    return {
        **{"seed": seed, "format": FORMAT, "edition": EDITION, "tables": tables.label},
        **{"environment": options.env, "ride": options.ride, "tone": options.tone},
        "difficulty": None if options.difficulty == "book" else options.difficulty,
        "cover_d6": tables.dice["cover"].rolls,
    }


def _place_for(
    obstacle: Obstacle, environment: str, by_cover: Counter[str], pile: ObstaclePile, dice: Dice, tables: Tables
) -> Place | None:
    """A place for the obstacle in its smallest pile, of a type that it has fresh approaches for: the d100's, if so."""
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
