"""How fitted road chases play, by length and vehicles. docs/measurements.md has the results and the method."""

from __future__ import annotations

import argparse
import time
from pathlib import Path
from typing import Any

import numpy as np
from road_luck import played_with_luck, worth_of_luck

import chasegen
from chasegen.kinds.roads.rules.traffic import Traffic

CREW = Path(__file__).parent.parent / "examples/crew.csv"
CASES: dict[str, dict[str, Any]] = {
    "Left open, fleeing": {},
    "Left open, chasing": {"fleeing": "foes"},
    "A party of four, fleeing": {"party": CREW},
    "A party of four, chasing": {"party": CREW, "fleeing": "foes"},
    "Level 20": {"level": 20},
    "Van, chased": {"chased": ["van"]},
    "Sports car, chased": {"chased": ["sports-car"]},
    "Speedboat, chased": {"chased": ["speedboat"]},
    "Sedan and two cruisers": {"chased": ["sedan"], "chasing": ["police-cruiser"] * 2},
    "The same, by the book": {"difficulty": "book"},
}
TARGETS = {1: 0.25, 3: 0.5, 5: 0.75}
HEADINGS = [
    "Vehicles",
    "Roads",
    "Caught",
    "Within 10",
    "Reach the last road",
    "Early luck",
    "Last road",
    "Rounds",
    "Seconds",
]
GAMES, FEWEST_GAMES = 1500, 30


def _catch_after(games: Traffic, won: int) -> float:
    """The chance of a catch on the last road once the chased have won so many, if enough games tell."""
    caught = games.caught[(games.stage == games.stages - 1) & (games.won_by_chased == won)]
    return float(caught.mean()) if len(caught) >= FEWEST_GAMES else np.nan


def row(options: dict[str, Any], roads: int, seeds: list[str]) -> list[str]:
    """The median seed, and in brackets what nine seeds in ten do."""
    measured = []
    for seed in seeds:
        began = time.process_time()
        scene = chasegen.roll("roads", seed, roads=roads, **options)
        seconds = time.process_time() - began
        games, luck = played_with_luck(scene, GAMES)
        reached = (games.stage == roads - 1).mean()
        ends = [_catch_after(games, won) for won in (0, roads - 1)]
        measured.append(
            [games.caught.mean(), reached, worth_of_luck(games, luck), np.median(games.round), seconds, *ends]
        )
    caught, reached, worth, rounds, waits, *ends = np.transpose(measured)
    known = [each[~np.isnan(each)] for each in ends]
    return [
        f"{np.median(caught):.0%} ({100 * np.quantile(caught, 0.05):.0f}–{100 * np.quantile(caught, 0.95):.0f})",
        f"{np.mean(abs(caught - TARGETS[roads]) <= 0.1):.0%}",
        f"{np.median(reached):.0%} ({np.quantile(reached, 0.1):.0%})",
        f"{100 * np.median(worth):.0f} ({100 * np.quantile(worth, 0.1):.0f})" if roads > 1 else "",
        " to ".join(f"{np.median(each):.0%}" for each in known) if roads == 3 and all(map(len, known)) else "",
        f"{np.median(rounds):.0f}",
        f"{np.median(waits):.2f} (most {waits.max():.2f})",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=30)
    parser.add_argument("--first", type=int, default=0, help="The number of the first seed.")
    parser.add_argument("--case", default="", help="Only the cases with this in their name.")
    parser.add_argument("--roads", type=int, nargs="+", choices=TARGETS, default=list(TARGETS))
    given = parser.parse_args()
    seeds = [f"road-{number}" for number in range(given.first, given.first + given.seeds)]
    print("| " + " | ".join(HEADINGS) + " |\n" + "|---" * len(HEADINGS) + "|")
    for name, options in CASES.items():
        for roads in given.roads if given.case in name else ():
            print("| " + " | ".join([name, str(roads), *row(options, roads, seeds)]) + " |", flush=True)


if __name__ == "__main__":
    main()
