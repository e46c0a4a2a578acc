"""Book DCs against fitted ones, for casts drawn from published adventurers.

    python benchmarks/fitting.py path/to/creatures.jsonl [--casts 100] [--difficulty normal]

Each line of the data has `level`, `adventurer` and `text`, a stat block.
"""

import argparse
import json
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import mean, median

import chasegen
from chasegen.core.dice import Dice
from chasegen.games import game_named
from chasegen.odds.forecast import forecast
from chasegen.packs.tables import BUILT_IN_ENVIRONMENTS

BANDS = [range(1, 6), range(6, 11), range(11, 16), range(16, 21)]


def draw_cast(adventurers, band, number):
    """Five different adventurers, all within one level of a level in the band."""
    dice = Dice("benchmark", band.start, number)
    level = band[number % len(band)]
    return dice.shuffled(each["text"] for each in adventurers if abs(each["level"] - level) <= 1)[:5]


def measure(scene, catch):
    odds = forecast(scene, game_named())
    party = [runner for runner in odds.participants if runner.side == "party"]
    chances = [z.chance for runner in party for z in runner.zones if z.sprint_turns is None]
    return {
        "impossible": mean(chance == 0 for chance in chances),
        "lowest": min(chances),
        "average": mean(chances),
        "rounds": mean(runner.expected_rounds / len(runner.route) for runner in party),
        "error": abs(100 * odds.catch_chance - catch),
        "head start": scene.head_start,
    }


def play(job):
    cast, number, args = job
    with tempfile.TemporaryDirectory() as folder:
        party, foes = Path(folder, "party.txt"), Path(folder, "foes.txt")
        party.write_text("\n\n".join(cast[:4]), "utf-8")
        foes.write_text(cast[4], "utf-8")
        environment = BUILT_IN_ENVIRONMENTS[number % len(BUILT_IN_ENVIRONMENTS)]
        options = {"party": party, "foes": foes, "fleeing": args.fleeing, "env": environment}
        book = chasegen.roll("zones", f"cast-{number}", difficulty="book", **options)
        started = time.perf_counter()
        fitted = chasegen.roll("zones", f"cast-{number}", difficulty=args.difficulty, catch=args.catch, **options)
        seconds = time.perf_counter() - started
    results = {"book": book, "fitted": fitted, "typical, book": book.but(cast=None)}
    return {name: measure(scene, args.catch) | {"seconds": seconds} for name, scene in results.items()}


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
        f"{median(of('head start')):g}",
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
    creatures = map(json.loads, args.creatures.read_text("utf-8").splitlines())
    adventurers = [each for each in creatures if each["adventurer"]]
    print(
        "| Levels | DCs | Impossible zones | Lowest | Average | Rounds a zone | Catch error | Within 10 | Head start |"
    )
    print("|---" * 9 + "|")
    seconds = []
    with ProcessPoolExecutor() as pool:
        for band in BANDS:
            jobs = [(draw_cast(adventurers, band, n), band.start * 1000 + n, args) for n in range(args.casts)]
            results = list(pool.map(play, jobs))
            seconds += [result["fitted"]["seconds"] for result in results]
            print("\n".join(row(band, name, results) for name in results[0]), flush=True)
    print(f"\nRolling and fitting took {median(seconds):.2f} s at the median, and {max(seconds):.2f} s at most.")


if __name__ == "__main__":
    main()
