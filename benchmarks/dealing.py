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
from chasegen.games.cast import Cast
from chasegen.games.team.game import team_game
from chasegen.kinds.runners.scene import RunnerScene
from chasegen.kinds.team.scene import TeamScene
from chasegen.zonemap.scene import Zone

DEALING = built_in_data("deck/dealing.yaml")
LEVELS = (2, 7, 12, 17)


def hands(game: str, first: int, difficulty: str = "normal") -> Iterator[tuple[int, list[Zone]]]:
    for level in LEVELS:
        deck = roller_for("deck", {"game": game, "apl": level, "difficulty": difficulty}).roll(f"deal-{first + level}")
        for number in range(5):
            yield level, Random(first + level * 10 + number).sample(deck.scene.zones, DEALING["cards"])


def catch_chance(level: int, hand: list[Zone], points: int = 0, **rules: Any) -> float:
    zones = [
        zone.but(
            id=n,
            start=n == 1,
            finish=n == len(hand),
            **({"points": points // len(hand) + (n <= points % len(hand))} if points else {}),
            checks=[check.but(to=n + 1 if n < len(hand) else None) for check in zone.checks],
        )
        for n, zone in enumerate(hand, 1)
    ]
    keys = {"format": FORMAT, "zones": zones, **rules}
    scene = TeamScene(level=level, **keys) if points else RunnerScene(apl=level, head_start=0, **keys)
    return float(chase_of(scene).odds_report().data["catch_chance"])


def party(game: str, level: int, size: int) -> Cast:
    typical = team_game(game).typical_party(level)
    return Cast(party=tuple(typical[(level + n) % len(typical)] for n in range(size)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="Added to every seed.")
    first = parser.parse_args().first
    dealt = list(hands("pf1", first))
    for side, lead in DEALING["runners_lead"].items():
        print(f"pf1, the {side} fleeing: {mean(catch_chance(*each, fleeing=side, lead=lead) for each in dealt):.0%}")
    for game in ("pf2", "5e"):
        dealt, lead = list(hands(game, first)), DEALING["team_lead"]
        for side, by_size in team_game(game).rules.dealing.items():
            chances = [
                mean(
                    catch_chance(level, hand, points, game=game, fleeing=side, lead=lead, cast=party(game, level, size))
                    for level, hand in dealt
                )
                for size, points in by_size.items()
            ]
            print(f"{game}, the {side} fleeing, by party size: {', '.join(f'{each:.0%}' for each in chances)}")


if __name__ == "__main__":
    main()
