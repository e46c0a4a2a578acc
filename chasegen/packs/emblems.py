"""Which emblem suits a place or a pawn, by its name."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from chasegen.core.words import squash
from chasegen.files.built_in import TEMPLATES, built_in_data, outlines
from chasegen.packs.rides import RIDES
from chasegen.packs.subjects import known_words

_OF_PLACES = TEMPLATES / "emblems"
_AN_OWNER = re.compile(r"\w+(?:['’]s|s['’])(?= )")


def emblem_table() -> Any:
    return built_in_data("zonemap/emblems.yaml")


def emblem_for(place: str, environment: str) -> str:
    """A place's emblem: its own if built in, or one for its subject, or the environment's."""
    looks = built_in_data("looks.yaml", TEMPLATES)
    usual: str = looks.get(environment, {}).get("emblem") or looks["plain"]["emblem"]
    return _built_in(place, environment) or next(suiting(place, environment), usual)


def _built_in(place: str, environment: str) -> str | None:
    """Riders meet the places of their ride's home in any environment that they go through."""
    homes = (environment, *(ride["home"] for ride in RIDES.values() if environment in ride["through"]))
    return next(filter(None, (_places_of(home).get(place) for home in homes)), None)


@cache
def _places_of(environment: str) -> Mapping[str, str]:
    is_built_in = any(file.stem == environment for file in _OF_PLACES.glob("*.yaml"))
    return built_in_data(f"{environment}.yaml", _OF_PLACES) if is_built_in else {}


def suiting(name: str, environment: str, use: str = "place") -> Iterator[str]:
    """The emblems that the words of a name call for, the best first."""
    meanings = _meanings(environment if environment in emblem_table()["elsewhere"] else "", use)
    for word in sorted(known_words(name, meanings), key=lambda word: meanings[word][0]):
        yield from meanings[word][1]


def figures_for(name: str, environment: str) -> list[str]:
    """The emblems that suit someone of this name. The lich's butler is no lich."""
    return list(suiting(_AN_OWNER.sub("", name), environment, "pawn"))


@cache
def _meanings(world: str, use: str) -> dict[str, tuple[int, list[str]]]:
    """Each word's rank and emblems."""
    table, meanings = emblem_table(), dict[str, tuple[int, list[str]]]()
    ranks = table["ranks"][use]
    for rank, lists in enumerate(ranks):
        meanings = {
            word: (rank, emblems) for name in lists for word, emblems in _by_word(table["words"][name]).items()
        } | meanings
    of_places = _meanings("", "place") if world and use == "pawn" else {}
    for each in filter(None, (table["borrows"].get(world), world)):
        for word, emblems in _by_word(table["elsewhere"][each]).items():
            if word in meanings or word not in of_places:
                meanings[word] = meanings.get(word, (len(ranks) - 1,))[0], emblems
    return meanings


def _by_word(words: Mapping[str, list[str]]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for emblem, phrases in words.items():
        for phrase in phrases:
            found.setdefault(squash(phrase), []).append(emblem)
    return found


def every_figure() -> list[str]:
    """The emblems that are most used for pawns."""
    table = emblem_table()
    stand_ins = (each for sides in table["stand_ins"].values() for side in sides.values() for each in side)
    by_name = (each for lists in table["ranks"]["pawn"] for name in lists for each in table["words"][name])
    return list(dict.fromkeys([*stand_ins, *by_name]))


def emblems_like(words: str) -> list[str]:
    """Those that the words call for in any world, and then those with any of the words in their names."""
    meant = (each for world in ("", *emblem_table()["elsewhere"]) for each in suiting(words, world))
    typed = [squash(word) for word in words.split() if squash(word)]
    named = (name for name in outlines() if any(word in squash(name) for word in typed))
    return list(dict.fromkeys([*meant, *named]))
