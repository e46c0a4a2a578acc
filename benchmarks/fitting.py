"""Book DCs against fitted ones, for casts drawn from published adventurers.

    python benchmarks/fitting.py path/to/creatures.jsonl [--casts 100] [--difficulty normal]

Each line of the data has `level`, `adventurer` and `text`, a stat block.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import mean

from casts import cast_options, read_adventurers

import chasegen
from chasegen.kinds.runners.players.forecast import forecast

BANDS = [range(1, 6), range(6, 11), range(11, 16), range(16, 21)]


def measure(scene, catch):
    odds = forecast(scene)
    party = [runner for runner in odds.participants if runner.side == "party"]
    chances = [z.chance for runner in party for z in runner.zones if z.sprint_turns is None]
    return {
        "impossible": mean(chance == 0 for chance in chances),
        "lowest": min(chances),
        "average": mean(chances),
        "rounds": mean(runner.expected_rounds / len(runner.route) for runner in party),
        "error": abs(100 * odds.catch_chance - catch),
    }


def play(job):
    adventurers, level, number, args = job
    with cast_options(adventurers, level, number) as options:
        options["fleeing"] = args.fleeing
        book = chasegen.roll("zones", f"cast-{number}", difficulty="book", **options)
        fitted = chasegen.roll("zones", f"cast-{number}", difficulty=args.difficulty, catch=args.catch, **options)
    results = {"book": book, "fitted": fitted, "typical, book": book.but(cast=None)}
    return {name: measure(scene, args.catch) for name, scene in results.items()}


def row(band, name, results):
    def of(key):
        return [result[name][key] for result in results]

    cells = [
        f"{band[0]}–{band[-1]}",
        name,
        f"{mean(of('impossible')):.1%}",
        f"{min(of('lowest')):.0%}",
        f"{mean(of('average')):.0%}",
        f"{mean(of('rounds')):.2f}",
        f"{mean(of('error')):.1f}",
        f"{mean(error <= 10 for error in of('error')):.0%}",
    ]
    return f"| {' | '.join(cells)} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("creatures", type=Path)
    parser.add_argument("--casts", type=int, default=100, help="for each band of levels")
    parser.add_argument("--difficulty", default="normal")
    parser.add_argument("--catch", type=int, default=50)
    parser.add_argument("--fleeing", default="foes")
    args = parser.parse_args()
    adventurers = read_adventurers(args.creatures)
    print("| Levels | DCs | Impossible zones | Lowest | Average | Rounds a zone | Catch error | Within 10 |")
    print("|---" * 8 + "|")
    with ProcessPoolExecutor() as pool:
        for band in BANDS:
            jobs = [(adventurers, band[n % len(band)], band.start * 1000 + n, args) for n in range(args.casts)]
            results = list(pool.map(play, jobs))
            print("\n".join(row(band, name, results) for name in results[0]), flush=True)


if __name__ == "__main__":
    main()
