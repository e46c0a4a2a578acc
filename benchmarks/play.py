"""Whether fitted chases are worth playing, measured from the records of `chasegen simulate --json`.

    python benchmarks/play.py path/to/creatures.jsonl [--casts 120] [--games 1000] [--first 0]

Each cast is five published adventurers of about one level: four in the party, and one foe.
"""

import argparse
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import mean, median

import networkx as nx
import numpy as np
from casts import cast_options, read_adventurers

import chasegen
from chasegen.kinds.runners.players.forecast import forecast
from chasegen.kinds.runners.players.records import simulated_games
from chasegen.zonemap.graph import stages, zone_graph, zones_to_go
from chasegen.zonemap.scene import MANNERS

FAR_BEHIND = 3


def final_zones(game):
    """Where each of the party ended their last turn. Being pulled along after that is not counted."""
    zones = {}
    for turn in (turn for turn in game["turns"] if turn["side"] == "party"):
        zones[turn["who"]] = turn["to"]
    return [zone for zone in zones.values() if zone]


def is_split(game, progress):
    along = [progress[zone] for zone in final_zones(game)]
    return bool(along) and max(along) - min(along) >= FAR_BEHIND


def measure(job):
    adventurers, number, games = job
    with cast_options(adventurers, number % 20 + 1, number) as options:
        started = time.perf_counter()
        scene = chasegen.roll("zones", f"play-{number}", **options)
        seconds = time.perf_counter() - started
        fleeing = chasegen.roll("zones", f"play-{number}", fleeing="party", **options)
    played, plain, fled = (
        list(simulated_games(s, games, p)) for s, p in ((scene, False), (scene, True), (fleeing, False))
    )
    turns = [turn for game in played for turn in game["turns"] if turn["side"] == "party"]
    actions = Counter(turn.get("manner") for turn in turns)
    shares = Counter()
    for game in played:
        shares.update(dict.fromkeys(game["caught_by"], 1 / len(game["caught_by"])) if game["caught_by"] else {})
    caught, fled_caught = (mean(game["caught"] for game in each) for each in (played, fled))
    return {
        "sat out": max(min(turn["round"] for turn in game["turns"] if turn["side"] == "party") - 1 for game in played),
        "rounds": mean(game["rounds"] for game in played),
        "early": mean(game["rounds"] <= 2 for game in played),
        "split": mean(is_split(game, zones_to_go(scene.zones)) for game in played),
        "split by stage": mean(is_split(game, stages(scene.zones)) for game in played),
        "median": median(game["rounds"] for game in played),
        "split from start": mean(
            is_split(game, nx.shortest_path_length(zone_graph(scene.zones), 1)) for game in played
        ),
        "best share": max(shares.values(), default=0) / max(1, shares.total()),
        "down": mean(any(turn.get("down") for turn in game["turns"]) for game in played),
        "gain": caught - mean(game["caught"] for game in plain),
        **{manner: actions[manner] / len(turns) for manner in MANNERS},
        "printed error": abs(forecast(scene).catch_chance - caught),
        "catch error": abs(caught - 0.5),
        "edge": abs(scene.edge or 0),
        "pursuer moves": median(
            min((t["round"] for t in game["turns"] if t["side"] == "foes" and t["to"] != t["zone"]), default=99)
            for game in fled
        ),
        "fleeing error": abs(fled_caught - 0.5),
        "fleeing rounds": mean(game["rounds"] for game in fled),
        "fleeing early": mean(game["rounds"] <= 2 for game in fled),
        "seconds": seconds,
    }


ROWS = {
    "sat out": ("Rounds that the players sit out", "none", "{:.0f}"),
    "rounds": ("Length in rounds, mean", "5 to 9", "{:.1f}"),
    "median": ("Length in rounds, median game", "5 to 9", "{:.1f}"),
    "early": ("Games over by round 2", "at most 10%", "{:.0%}"),
    "split": ("Games that end with a pursuer three or more zones behind, by zones to go", "at most 15%", "{:.0%}"),
    "split from start": ("The same, by the shortest way from the start", "at most 15%", "{:.0%}"),
    "split by stage": ("The same, by the longest way from the start", "at most 15%", "{:.0%}"),
    "best share": ("The best character's share of the catches", "at most 40%", "{:.0%}"),
    "gain": ("What good choices add to the party's chance", "10% to 30%", "{:.0%}"),
    **{manner: (f"Actions that are {manner} checks", "4% to 40%", "{:.0%}") for manner in MANNERS},
    "printed error": ("Printed catch chance against the games played", "within 3%", "{:.1%}"),
    "catch error": ("Catch chance against the 50% asked for", "within 10%", "{:.1%}"),
    "down": ("Games in which a trap or a fall drops someone", "", "{:.0%}"),
    "edge": ("The foe's edge, up or down", "", "{:.0f}"),
    "pursuer moves": ("Party fleeing: round in which the pursuer first gains a zone", "by 3", "{:.0f}"),
    "fleeing error": ("Party fleeing: catch chance against 50%", "within 10%", "{:.1%}"),
    "fleeing rounds": ("Party fleeing: length in rounds", "", "{:.1f}"),
    "fleeing early": ("Party fleeing: games over by round 2", "", "{:.0%}"),
    "seconds": ("Seconds to roll and fit", "under 1", "{:.2f}"),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("creatures", type=Path)
    parser.add_argument("--casts", type=int, default=120)
    parser.add_argument("--games", type=int, default=1000, help="for each cast")
    parser.add_argument("--first", type=int, default=0, help="the number of the first cast")
    args = parser.parse_args()
    adventurers = read_adventurers(args.creatures)
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(measure, [(adventurers, args.first + n, args.games) for n in range(args.casts)]))
    print("| | Target | Median | Eight casts in ten | All casts |\n|---|---|---|---|---|")
    for key, (label, target, form) in ROWS.items():
        lowest, low, middle, high, highest = map(
            form.format, np.quantile([r[key] for r in results], [0, 0.1, 0.5, 0.9, 1])
        )
        print(f"| {label} | {target} | {middle} | {low} to {high} | {lowest} to {highest} |")


if __name__ == "__main__":
    main()
