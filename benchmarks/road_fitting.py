"""How fitted road chases play, by length and vehicles. docs/measurements.md has the results and the method."""

from __future__ import annotations

import argparse
import time
from pathlib import Path
from statistics import mean, median
from typing import Any

import chasegen
from chasegen.kinds.roads.players.forecast import road_forecast

CREW = Path(__file__).parent.parent / "examples/crew.csv"
CASES: dict[str, dict[str, Any]] = {
    "Left open": {},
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
HEADINGS = ["Vehicles", "Roads", "Caught", "Within 10", "Reach the last road", "At least 60%", "Rounds", "Stunts add"]


def row(options: dict[str, Any], roads: int, seeds: list[str]) -> list[str]:
    seconds, odds = [], []
    for seed in seeds:
        began = time.perf_counter()
        scene = chasegen.roll("roads", seed, roads=roads, **options)
        seconds.append(time.perf_counter() - began)
        odds.append(road_forecast(scene))
    gains = [abs(each.catch_chance_plain - each.catch_chance) for each in odds if each.catch_chance_plain is not None]
    return [
        f"{median(each.catch_chance for each in odds):.0%}",
        f"{mean(abs(each.catch_chance - TARGETS[roads]) <= 0.1 for each in odds):.0%}",
        f"{median(each.last_road_chance for each in odds):.0%}",
        f"{mean(each.last_road_chance >= 0.6 for each in odds):.0%}",
        f"{median(each.median_rounds for each in odds):.0f}",
        f"{100 * median(gains):.0f} (least {100 * min(gains):.0f})" if gains else "",
        f"{median(seconds):.2f} (most {max(seconds):.2f})",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=30)
    parser.add_argument("--first", type=int, default=0, help="The number of the first seed.")
    parser.add_argument("--case", default="", help="Only the cases with this in their name.")
    given = parser.parse_args()
    seeds = [f"road-{number}" for number in range(given.first, given.first + given.seeds)]
    print("| " + " | ".join([*HEADINGS, "Seconds"]) + " |\n" + "|---" * (len(HEADINGS) + 1) + "|")
    for name, options in CASES.items():
        for roads in TARGETS if given.case in name else ():
            print("| " + " | ".join([name, str(roads), *row(options, roads, seeds)]) + " |", flush=True)


if __name__ == "__main__":
    main()
