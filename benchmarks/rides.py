"""What a ride adds to a team chase, from simulated games. docs/measurements.md has the results."""

from __future__ import annotations

import argparse
from collections import Counter
from statistics import mean, median

from shape import LEVELS, games_of

from chasegen.app.rolling import roller_for
from chasegen.packs.rides import HORSES, RIDES, STATIONS


def figures(chase, games: int) -> dict[str, float]:
    played, riding = games_of(chase, games), chase.scene.riding
    turns = [turn for game in played for turn in game["turns"]]

    def share(has) -> float:
        return 100 * mean(any(map(has, game["turns"])) for game in played)

    if chase.scene.ride == HORSES:
        spurs = sum(turn["action"] == "spur" for turn in turns) / games
        return {"spurs in a game": spurs, "% with a blown horse": share(lambda turn: "blown" in turn)}
    rolls = Counter(turn["station"] for turn in turns if "station" in turn)
    return {
        "% that limp": share(lambda turn: turn.get("ride_damage") == riding.boxes),
        "% with boarders aboard as a round ends": share(lambda turn: turn["action"] == "boarded"),
        **{f"% of rolls: {station}": 100 * rolls[station] / rolls.total() for station in STATIONS},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=16)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--game", nargs="*", default=["pf1", "pf2", "5e", "any"])
    given = parser.parse_args()
    for game in given.game:
        for ride in (ride for ride in RIDES if (game, ride) != ("pf1", HORSES)):
            rows = []
            for n in range(given.seeds):
                options = {"level": LEVELS[n % len(LEVELS)], "fleeing": ("foes", "party")[n // len(LEVELS) % 2]}
                chase = roller_for("zones", {"game": game, "ride": ride, **options}).roll(f"ride-{n}")
                rows.append(figures(chase, given.games) | {"miss": abs(100 * chase.odds.catch_chance - 50)})
            told = ", ".join(f"{name} {median(row[name] for row in rows):.0f}" for name in rows[0])
            print(f"{game} {ride}: {told}, worst miss {max(row['miss'] for row in rows):.0f}", flush=True)


if __name__ == "__main__":
    main()
