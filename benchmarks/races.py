"""How races against rivals play: `python benchmarks/races.py [SEEDS [PLAYERS [ZONES]]]`."""

import sys
from statistics import mean

import numpy as np

import chasegen
from chasegen.app.scenes import chase_of
from chasegen.kinds.team.players.choices import Players
from chasegen.kinds.team.rules.course import Course
from chasegen.kinds.team.rules.party import Party
from chasegen.kinds.team.rules.race import may_hinder

GAMES = 2000


def wins_hindering(course, always):
    """The chance of a win for a party that hinders as soon as it may, or never."""
    players = Players(course)
    judged = players.racing.hinderers
    players.racing.hinderers = lambda party, games: (
        may_hinder(party, games).any(axis=1) & always,
        judged(party, games)[1],
    )
    return players.play(Party(course, GAMES), "benchmark").caught.mean()


def figures(chase):
    course = Course(chase.scene, chase.game)
    leader, changes = np.zeros((2, GAMES), int)

    def note(games, now):
        changes[games] += now * leader[games] < 0
        leader[games] = np.where(now, now, leader[games])

    def watch(party, deed):
        # The lead is judged once both sides have moved, so taking turns does not count as a change.
        if deed.action == "advance":
            note(deed.games, np.sign(course.step[party.place[deed.games]] - party.their_step[deed.games]))

    party = Players(course).play(Party(course, GAMES), "benchmark", watch)
    note(np.arange(GAMES), np.where(party.caught, 1, -1))
    return {
        "wins": party.caught.mean(),
        "wins, never hindering": wins_hindering(course, False),
        "wins, always hindering": wins_hindering(course, True),
        "hinders": (party.hindrances > 0).mean(),
        "last card played": (course.step[party.place] >= course.length - 1).mean(),
        "lead changes": (changes > 0).mean(),
        "lead changes twice": (changes > 1).mean(),
        "short last round": float(course.last_turns < len(course.party)),
        "rounds": party.ended_in.mean() / 100,
    }


def main(seeds=12, players=4, zones=8):
    for game in ("pf2", "5e"):
        options = {"game": game, "rivals": True, "zones": zones} | ({} if players == 4 else {"players": players})
        rows = [figures(chase_of(chasegen.roll("zones", f"race {n}", level=1 + n, **options))) for n in range(seeds)]
        print(game)
        for name in rows[0]:
            values = [100 * row[name] for row in rows]
            print(f"  {name:24}{mean(values):4.0f} ({min(values):.0f} to {max(values):.0f})")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
