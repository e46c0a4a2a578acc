"""The shape of fitted zone chases, from what `simulate --json` prints. docs/measurements.md has the results."""

from __future__ import annotations

import argparse
from collections import Counter
from statistics import mean, median
from typing import Any

import numpy as np

from chasegen.app.rolling import roller_for
from chasegen.engine.options import Simulation
from chasegen.packs.rides import RIDES
from chasegen.packs.tables import ENVIRONMENTS_ON_FOOT

KINDS: dict[str, dict[str, Any]] = {
    "chasing": {},
    "fleeing": {"fleeing": "party"},
    "threat": {"threat": "flood"},
    "clock": {"clock": 0},
    **{ride: {"ride": ride, "env": None} for ride in RIDES},
}
LEVELS, EARLY_ROUNDS = (1, 3, 5, 8, 11, 14, 17, 20), 3
# Each figure's heading, and the share of seeds below the second number that is shown. Rounds have both ends.
COLUMNS = {
    "Last card": (0.1,),
    "Cards played": (0.1,),
    "Least used card": (),
    "Rounds": (0.05, 0.95),
    "Most points": (0.9,),
    "Early luck": (),
    "Highest chance loses": (),
    "Plain loses": (),
    "Close call": (),
    "Miss": (0.9,),
}


def games_of(chase: Any, games: int, **players: bool) -> list[dict[str, Any]]:
    return [report.data for report in chase.rehearsals(Simulation(games=games, **players))]


def shape_of(chase: Any, games: int) -> list[float]:
    """One chase's figures, in the order of COLUMNS."""
    zones, is_chasing = chase.scene.zones, chase.scene.fleeing == "foes"
    last, played = {zone.id for zone in zones if zone.finish}, games_of(chase, games)

    def won(some: list[dict[str, Any]]) -> float:
        return 100 * mean(game["caught"] == is_chasing for game in some)

    def rolls(game: dict[str, Any]) -> list[dict[str, Any]]:
        return [turn for turn in game["turns"] if turn["side"] == "party" and turn["d20"]]

    cards = [{turn["zone"] for turn in rolls(game)} for game in played]
    uses = Counter(card for each in cards for card in each)
    by_luck = sorted(
        played, key=lambda game: mean([turn["d20"] for turn in rolls(game) if turn["round"] <= EARLY_ROUNDS] or [10.5])
    )
    return [
        100 * mean(bool(each & last) for each in cards),
        mean(map(len, cards)),
        100 * min(uses[zone.id] for zone in zones) / games,
        median(game["rounds"] for game in played),
        max(getattr(zone, "points", 0) for zone in zones if not zone.finish),
        won(by_luck[-(games // 3) :]) - won(by_luck[: games // 3]),
        won(played) - won(games_of(chase, games, highest=True)),
        won(played) - won(games_of(chase, games, plain=True)),
        100 * mean(any(turn["action"] == "close-call" for turn in game["turns"]) for game in played),
        abs(100 * chase.odds.catch_chance - chase.scene.fitting.catch),
    ]


def row(game: str, options: dict[str, Any], seeds: range, games: int) -> list[str]:
    shapes = []
    for number in seeds:
        setting = {
            "level": LEVELS[number % len(LEVELS)],
            "env": ENVIRONMENTS_ON_FOOT[number * 5 % len(ENVIRONMENTS_ON_FOOT)],
        }
        shapes.append(
            shape_of(roller_for("zones", {"game": game, **setting, **options}).roll(f"shape-{number}"), games)
        )
    cells = []
    for figures, shares in zip(zip(*shapes, strict=True), COLUMNS.values(), strict=True):
        tails = " to ".join(f"{each:.3g}" for each in np.round(np.quantile(figures, shares), 1))
        cells.append(f"{round(median(figures), 1):.3g}" + (f" ({tails})" if tails else ""))
    return cells


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=30)
    parser.add_argument("--first", type=int, default=0, help="The number of the first seed.")
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--game", nargs="*", default=["pf1", "pf2", "5e"])
    parser.add_argument("--kind", nargs="*", default=list(KINDS), choices=KINDS)
    given = parser.parse_args()
    print("| " + " | ".join(["Game", "Chase", *COLUMNS]) + " |\n" + "|---" * (len(COLUMNS) + 2) + "|")
    for game in given.game:
        for kind in (kind for kind in given.kind if (game, kind) != ("pf1", "clock")):
            cells = row(game, KINDS[kind], range(given.first, given.first + given.seeds), given.games)
            print("| " + " | ".join([game, kind, *cells]) + " |", flush=True)


if __name__ == "__main__":
    main()
