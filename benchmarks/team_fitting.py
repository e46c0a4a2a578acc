"""How fitted Pathfinder 2e and fifth-edition chases play. docs/measurements.md has the results and the method."""

from __future__ import annotations

import argparse
import time
from random import Random
from statistics import mean, median
from typing import Any

from chasegen.app.rolling import roller_with
from chasegen.core.record import plain_json
from chasegen.engine.chase import Inputs
from chasegen.files.reading import Source
from chasegen.games.cast import ABILITIES, Cast, Participant
from chasegen.games.team.game import TeamGame, team_game
from chasegen.packs.tables import ENVIRONMENTS_ON_FOOT

KINDS: dict[str, dict[str, Any]] = {
    "Chasing": {},
    "Fleeing": {"fleeing": "party"},
    "The clock": {"clock": 0},
    "A threat": {"threat": "flood"},
}
LEVELS, SIZES = (1, 3, 5, 8, 11, 14, 17, 20), (2, 3, 4, 5, 6)


def character(game: TeamGame, level: int, dice: Random, name: str) -> Participant:
    """Random abilities and skills, with the game's own arithmetic for them."""
    is_fifth = game.key == "5e"
    array = [3 + min(2, level // 4), 2, 2, 1, 0, -1] if is_fifth else [4 + level // 10, 3, 2 + level // 5, 1, 0, 0]
    modifiers = dict(zip(dice.sample(ABILITIES, len(ABILITIES)), array, strict=True))
    skills = sorted(game.always_shown, key=lambda skill: dice.uniform(0, 5) - modifiers[game.ability_of(skill)])
    if is_fifth:
        proficiency = 2 + (level - 1) // 4
        training = dict.fromkeys([*skills[: dice.randint(4, 6)], *dice.sample(list(game.rules.saves), 2)], proficiency)
        training[skills[0]] *= dice.choice([1, 1, 2])
    else:
        top = 2 * (1 + sum(level >= each for each in (3, 7, 15)))
        training = dict.fromkeys(skills[: dice.randint(4, 7)], level + 2) | dict.fromkeys(skills[:2], level + top)
        always = game.rules.always_trained.checks
        training |= {check: level + dice.randrange(2, max(4, top) + 1, 2) for check in always}
    speed = {"land": dice.choice([25, 30, 30, 30, 35, 45])} | ({"fly": 30} if dice.random() < 0.1 else {})
    return Participant.model_validate(
        {
            "name": name,
            "level": level,
            "speed": speed,
            "abilities": {ability: 10 + 2 * modifier for ability, modifier in modifiers.items()},
            "bonuses": {check: bonus + modifiers[game.ability_of(check)] for check, bonus in training.items()},
        }
    )


def row(game: TeamGame, options: dict[str, Any], numbers: range) -> list[str]:
    odds, seconds = [], []
    for number in numbers:
        dice = Random(number)
        level, size = LEVELS[number % len(LEVELS)], SIZES[number % len(SIZES)]
        cast = Cast(party=tuple(character(game, level, dice, f"Runner {n}") for n in range(size)))
        party = Source("party.json", plain_json(cast.party))
        given = options | {"game": game.key, "env": dice.choice(ENVIRONMENTS_ON_FOOT)}
        roller = roller_with("zones", given, Inputs(party=[party]))
        began = time.process_time()
        chase = roller.roll(f"team-{number}")
        seconds.append(time.process_time() - began)
        odds.append(chase.odds)
    return [
        f"{mean(abs(each.catch_chance - 0.5) <= 0.1 for each in odds):.0%}",
        f"{max(abs(each.catch_chance - 0.5) for each in odds) * 100:.0f}",
        f"{min(each.party_lowest for each in odds):.0%}",
        f"{median(each.party_average for each in odds):.0%}",
        f"{median(each.median_rounds for each in odds):.0f}",
        f"{median(seconds):.2f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--casts", type=int, default=40)
    parser.add_argument("--first", type=int, default=0, help="The number of the first cast.")
    given = parser.parse_args()
    print(
        "| Game | Chase | Within 10 | Worst miss | Lowest chance | Average chance | Rounds | Seconds |\n"
        + "|---" * 8
        + "|"
    )
    for key in ("pf2", "5e"):
        for kind, options in KINDS.items():
            cells = row(team_game(key), options, range(given.first, given.first + given.casts))
            print("| " + " | ".join([key, kind, *cells]) + " |", flush=True)


if __name__ == "__main__":
    main()
