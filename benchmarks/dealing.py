"""The chance of a catch in chases dealt from decks as their cards say. docs/measurements.md has the results."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from itertools import product
from random import Random
from statistics import mean
from typing import Any

from chasegen.app.rolling import roller_for
from chasegen.app.scenes import chase_of
from chasegen.engine.scenes import FORMAT
from chasegen.files.built_in import built_in_data
from chasegen.games.cast import Cast, Side
from chasegen.kinds.deck.runners import dealt_leads, dealt_showdown
from chasegen.kinds.deck.team import dealing_points
from chasegen.kinds.deck.team import dealt as dealt_for_a_team
from chasegen.kinds.runners.rules.entrants import speed_of
from chasegen.kinds.runners.scene import RunnerScene
from chasegen.kinds.team.players.choices import Players
from chasegen.kinds.team.players.forecast import played
from chasegen.kinds.team.rolling.climax import riding_numbers, showdown_numbers
from chasegen.kinds.team.rules.course import Course
from chasegen.packs.rides import HORSES, ON_FOOT, RIDES
from chasegen.zonemap.scene import Zone

DEALING = built_in_data("deck/dealing.yaml")
LEVELS = (2, 7, 12, 17)
GAMES, NEAR_ENOUGH, POINTS_FOR_A_CERTAINTY = 200, 0.025, 4
# The boxes on the card.
MOST_ON_THE_LAST = 22


def deck_of(game: str, ride: str, level: int, first: int) -> Any:
    return roller_for("deck", {"game": game, "level": level, "ride": ride}).roll(f"deal-{first + level}")


def hands(ride: str, first: int) -> Iterator[tuple[int, list[Zone]]]:
    for level in LEVELS:
        deck = deck_of("pf1", ride, level, first)
        for number in range(5):
            *hand, last = Random(first + level * 10 + number).sample(deck.scene.zones, DEALING["cards"])
            spare = (zone for zone in (last, *deck.scene.zones) if not zone.is_sprint and zone not in hand)
            yield level, [*hand, next(spare)]


def catch_chance(level: int, hand: list[Zone], **rules: Any) -> float:
    zones = [
        zone.but(
            id=n,
            start=n == 1,
            finish=n == len(hand),
            checks=[check.but(to=n + 1 if n < len(hand) else None) for check in zone.checks],
        )
        for n, zone in enumerate(hand, 1)
    ]
    keys = {"format": FORMAT, "zones": zones, **rules}
    scene = RunnerScene(apl=level, head_start=0, **keys)
    return float(chase_of(scene).odds_report().data["catch_chance"])


def team_catch_chance(decks: list[Any], side: Side, size: int, points: tuple[int, int], first: int) -> float:
    """The mean of five deals from each deck. As the cards say, only a ride's boxes and boarders follow the size."""
    chances = []
    for deck, number in product(decks, range(first, first + 5)):
        level, game = deck.scene.level, deck.game
        typical, hand = (
            game.typical_party(level),
            Random(level * 10 + number).sample(deck.scene.zones, DEALING["cards"]),
        )
        scene = dealt_for_a_team(deck.scene, game, side, hand).but(
            cast=Cast(party=tuple(typical[(level + n) % len(typical)] for n in range(size)))
        )
        pairs = zip(scene.showdown.tricks, showdown_numbers(scene, game)["tricks"], strict=True)
        scene = scene.but(
            zones=[zone.but(points=points[zone.finish]) for zone in scene.zones],
            showdown=scene.showdown.but(
                tricks=[sized if usual.effect == "boarders" else usual for usual, sized in pairs]
            ),
            riding=scene.riding and riding_numbers(scene, game),
        )
        chances.append(played(Players(Course(scene, game)), GAMES, "odds").caught.mean())
    return float(mean(chances))


def fair_points(decks: list[Any], side: Side, size: int, guess: tuple[int, int], first: int) -> tuple[int, int]:
    """Moves the last card's points toward an even chance, and the others' if the last would be out of proportion."""
    (each, last), tried = guess, {}
    while (each, last) not in tried:
        caught = tried[each, last] = team_catch_chance(decks, side, size, (each, last), first)
        too_easy_by = caught - 0.5 if side == "foes" else 0.5 - caught
        if abs(too_easy_by) < NEAR_ENOUGH:
            break
        # Each step is shorter, or it could leap to and fro over the answer.
        last += round(too_easy_by * size * POINTS_FOR_A_CERTAINTY / len(tried)) or (1 if too_easy_by > 0 else -1)
        if last > MOST_ON_THE_LAST:
            each, last = each + 1, last - DEALING["cards"]
        elif last < each and each > 1:
            each, last = each - 1, last + DEALING["cards"]
        last = max(1, min(MOST_ON_THE_LAST, last))
    return min(tried, key=lambda points: abs(tried[points] - 0.5))


def report_runners(ride: str, first: int) -> None:
    dealt, on = list(hands(ride, first)), None if ride == ON_FOOT else ride
    for side, lead in dealt_leads(on).items():
        rules = {
            "fleeing": side,
            "lead": lead,
            "showdown": dealt_showdown(side, on),
            "ride": on,
            "speed": speed_of(Cast(), on),
        }
        chances = [catch_chance(*each, **rules) for each in dealt]
        print(f"pf1, {ride}, the {side} fleeing: {mean(chances):.0%}, from {min(chances):.0%} to {max(chances):.0%}")


def report_team(game: str, ride: str, first: int, finds: bool) -> None:
    decks = [deck_of(game, ride, level, first) for level in LEVELS]
    for side, by_size in dealing_points(decks[0].game, ride).items():
        if finds:
            found = {size: list(fair_points(decks, side, size, points, first)) for size, points in by_size.items()}
            print(f"{game}, {ride}, {side}: {found}", flush=True)
            continue
        chances = [team_catch_chance(decks, side, size, points, first) for size, points in by_size.items()]
        print(
            f"{game}, {ride}, the {side} fleeing, by party size: {', '.join(f'{n:.0%}' for n in chances)}", flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="Added to every seed.")
    parser.add_argument("--games", nargs="+", default=["pf1", "pf2", "sf2", "5e", "any"])
    parser.add_argument("--rides", nargs="+", default=[ON_FOOT, *RIDES])
    parser.add_argument("--find", action="store_true", help="Search from a team's printed points for fairer ones.")
    args = parser.parse_args()
    for game, ride in product(args.games, args.rides):
        if game != "pf1" or ride not in (ON_FOOT, HORSES):
            report_team(game, ride, args.first, args.find)
        elif not args.find:
            report_runners(ride, args.first)


if __name__ == "__main__":
    main()
