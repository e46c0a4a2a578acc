"""Finding places by a few words, in every environment."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from chasegen.core.errors import mistake
from chasegen.core.words import match, shown, squash
from chasegen.packs.environment import Obstacle
from chasegen.packs.rides import how_they_go
from chasegen.packs.tables import SETTINGS, Tables

_LITTLE_WORDS = {"a", "an", "the", "of", "s"}
_NEAR_ENOUGH, _MOST_WORDS, _LONGEST_NAME = 0.8, 12, 120
# Short of its whole name, a place in another world or for a ride is this much further from a search.
_ANOTHER_WORLD = 2


@dataclass(frozen=True)
class Found:
    """A place that matches a search. The lower its `distance`, the better the match."""

    environment: str
    obstacle: Obstacle
    distance: int = 0

    @property
    def full_name(self) -> str:
        return f"{self.environment}:{self.obstacle.name}"[:_LONGEST_NAME]


@lru_cache(maxsize=8192)
def _words(text: str) -> list[str]:
    plain = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return [word.removesuffix("s") for word in re.findall(r"[^\W_]+", plain.casefold()) if word not in _LITTLE_WORDS]


def _distance(wanted: list[str], obstacle: Obstacle) -> int | None:
    """Ranks a match: the whole name, words of it, their beginnings, words of its texts, and last a misspelt name."""
    name = _words(obstacle.name)
    told = name + _words(" ".join([obstacle.text, obstacle.start, obstacle.finish]))
    tests: tuple[Callable[[], bool], ...] = (
        lambda: squash("".join(wanted)) == squash("".join(name)),
        lambda: set(wanted) <= set(name),
        lambda: all(any(each.startswith(word) for each in name) for word in wanted),
        lambda: all(any(each.startswith(word) for each in told) for word in wanted),
        lambda: all(get_close_matches(word, name, 1, _NEAR_ENOUGH) for word in wanted),
    )
    return next((distance for distance, test in enumerate(tests) if test()), None)


def places_like(typed: str, tables: Tables, environments: Sequence[str] = ()) -> list[Found]:
    """The places that match, best first. 'docks:crane' looks in one environment, and no words match every place."""
    where, colon, rest = typed.partition(":")
    if colon and (environment := match(where, tables.environment_names)):
        environments, typed = [environment], rest
    wanted, found = _words(typed[:400])[:_MOST_WORDS], dict[tuple[str, str], Found]()
    for environment in environments or tables.environment_names:
        for obstacle in tables.environment(environment).obstacles:
            if (distance := _distance(wanted, obstacle) if wanted else 0) is not None:
                # An environment that extends another has its places too.
                found.setdefault((obstacle.name, obstacle.text), Found(environment, obstacle, distance))
    return sorted(found.values(), key=lambda each: each.distance)


def place_named(typed: str, tables: Tables, nearby: Sequence[str] = (), end: str = "", any_ride: bool = False) -> Found:
    """The best match that suits the ride. A tie goes to the GM's own, then one from nearby, then one for this end."""
    every = places_like(typed, tables, [*nearby, *tables.environment_names]) if _words(typed) else []
    if not every:
        message, remedy = f"There is no place like '{shown(typed)}'.", "`chasegen places WORD` searches them."
        raise mistake(message, remedy, in_app="Try one word, or pick from the list that opens as you type.")
    if not (found := [each for each in every if any_ride or tables.suits_the_ride(each.environment)]):
        message = f"{every[0].obstacle.name} is no place for a chase {how_they_go(tables.ride)}."
        raise mistake(message, "Choose another place, or another ride.")

    def rank(each: Found) -> tuple[int, bool, bool, bool]:
        is_far, is_own = each.environment not in nearby, each.obstacle.name in tables.own_obstacles
        is_apart = is_far and bool(each.environment in SETTINGS["apart"] or tables.rides_in(each.environment))
        distance = each.distance and each.distance + _ANOTHER_WORLD * is_apart
        return distance, not is_own, is_far, not (end and getattr(each.obstacle, end))

    return min(found, key=rank)
