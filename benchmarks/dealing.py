"""The chance of a catch in chases dealt from decks as their cards say. docs/measurements.md has the results."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from random import Random
from statistics import mean
from typing import Any

from chasegen.app.rolling import roller_for
from chasegen.app.scenes import chase_of
from chasegen.engine.scenes import FORMAT
from chasegen.files.built_in import built_in_data
from chasegen.games.cast import Cast, Side
from chasegen.games.team.game import team_game
from chasegen.kinds.deck.runners import dealt_showdown
from chasegen.kinds.deck.team import dealt as dealt_for_a_team
from chasegen.kinds.runners.scene import SHOWDOWN_RULES, RunnerScene
from chasegen.zonemap.scene import Zone

DEALING = built_in_data("deck/dealing.yaml")
LEVELS = (2, 7, 12, 17)


def hands(game: str, first: int, difficulty: str = "normal") -> Iterator[tuple[int, list[Zone]]]:
    for level in LEVELS:
        deck = roller_for("deck", {"game": game, "apl": level, "difficulty": difficulty}).roll(f"deal-{first + level}")
        for number in range(5):
            *hand, last = Random(first + level * 10 + number).sample(deck.scene.zones, DEALING["cards"])
            spare = (zone for zone in (last, *deck.scene.zones) if not zone.is_sprint and zone not in hand)
            yield level, [*hand, next(spare)]


def catch_chance(level: int, hand: list[Zone], **rules: Any) -> float:
    zones = [
        zone.but(
            id=n,
            start=n == 1,
            finish=n == len(hand),
            checks=[check.but(to=n + 1 if n < len(hand) else None) for check in zone.checks],
        )
        for n, zone in enumerate(hand, 1)
    ]
    keys = {"format": FORMAT, "zones": zones, **rules}
    scene = RunnerScene(apl=level, head_start=0, **keys)
    return float(chase_of(scene).odds_report().data["catch_chance"])


def team_catch_chance(deck: Any, side: Side, size: int, points: tuple[int, int], number: int) -> float:
    level = deck.scene.level
    typical, hand = (
        deck.game.typical_party(level),
        Random(level * 10 + number).sample(deck.scene.zones, DEALING["cards"]),
    )
    scene = dealt_for_a_team(deck.scene, deck.game, side, hand)
    zones = [zone.but(points=points[zone.finish]) for zone in scene.zones]
    cast = Cast(party=tuple(typical[(level + n) % len(typical)] for n in range(size)))
    return float(chase_of(scene.but(zones=zones, cast=cast)).odds.catch_chance)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="Added to every seed.")
    first = parser.parse_args().first
    dealt = list(hands("pf1", first))
    for side, lead in SHOWDOWN_RULES["dealt"]["lead"].items():
        chances = [catch_chance(*each, fleeing=side, lead=lead, showdown=dealt_showdown(side)) for each in dealt]
        print(f"pf1, the {side} fleeing: {mean(chances):.0%}, from {min(chances):.0%} to {max(chances):.0%}")
    for game in ("pf2", "5e", "any"):
        decks = [roller_for("deck", {"game": game, "level": level}).roll(f"deal-{first + level}") for level in LEVELS]
        for side, by_size in team_game(game).rules.dealing.items():
            chances = [
                mean(team_catch_chance(deck, side, size, points, first + n) for deck in decks for n in range(5))
                for size, points in by_size.items()
            ]
            print(f"{game}, the {side} fleeing, by party size: {', '.join(f'{each:.0%}' for each in chances)}")


if __name__ == "__main__":
    main()
