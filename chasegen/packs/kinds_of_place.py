"""Approaches and an emblem for a place of which only the name is known."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from chasegen.files.built_in import built_in_data, outlines
from chasegen.packs.environment import Obstacle
from chasegen.packs.rides import RIDES

_TABLE, _ANYWHERE, _MOST_WORDS = "zonemap/kinds-of-place.yaml", "anywhere", 60
# What follows one of these says where the place is or whose, and not what it is.
_QUALIFIER = re.compile(
    r"\b(?:of|in|on|at|with|by|near|behind|under|outside|from|to|full|between|across|beside|above|below|among|inside|onto|into)\b"
)


@cache
def _kinds_by_word() -> dict[str, Any]:
    return {word: kind for kind in built_in_data(_TABLE)["kinds"].values() for word in kind.get("words", ())}


def _words(text: str) -> Iterator[str]:
    """The words that may say what a place is, the likeliest first: the last of each phrase, joined or alone."""
    for phrase in _QUALIFIER.split(text.lower()):
        words = re.findall(r"[^\W\d_]+", phrase)[:_MOST_WORDS]
        for n in reversed(range(len(words))):
            for word in dict.fromkeys(["".join(words[max(0, n - 1) : n + 1]), words[n]]):
                yield from dict.fromkeys(
                    [word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)]
                )


def place_called(name: str, text: str = "", ride: str | None = None) -> Obstacle:
    """The place, with the approaches of its kind or of the ride. Its name says which kind it is, or else its text."""
    table, kinds, own = built_in_data(_TABLE), _kinds_by_word(), list(_words(name))
    known = sorted((word for word in own if word in kinds), key=lambda word: word in table["weak"])
    known += [word for word in _words(text) if word in kinds and word not in table["weak"]]
    kind = kinds[known[0]] if known else table["kinds"][_ANYWHERE]
    emblem = next((word for word in own if word in outlines() and kinds.get(word, kind) is kind), kind.get("emblem"))
    if ride:
        return Obstacle(name=name, text=text, emblem=emblem, **{ride: RIDES[ride]["anywhere"]}).on(ride)
    return Obstacle(name=name, text=text, emblem=emblem, approaches=kind["approaches"])
