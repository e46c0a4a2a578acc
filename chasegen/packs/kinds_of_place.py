"""Approaches for a place of which only the name is known."""

from __future__ import annotations

from functools import cache
from typing import Any

from chasegen.files.built_in import built_in_data
from chasegen.packs.environment import Obstacle
from chasegen.packs.rides import RIDES
from chasegen.packs.subjects import known_words

_TABLE, _ANYWHERE = "zonemap/kinds-of-place.yaml", "anywhere"


@cache
def _kinds_by_word() -> dict[str, Any]:
    return {word: kind for kind in built_in_data(_TABLE)["kinds"].values() for word in kind.get("words", ())}


def place_called(name: str, text: str = "", ride: str | None = None) -> Obstacle:
    """The place, with the approaches of its kind or of the ride. Its name says which kind it is, or else its text."""
    table, kinds = built_in_data(_TABLE), _kinds_by_word()
    known = sorted(known_words(name, kinds), key=lambda word: word in table["weak"])
    known += [word for word in known_words(text, kinds) if word not in table["weak"]]
    kind = kinds[known[0]] if known else table["kinds"][_ANYWHERE]
    if ride:
        return Obstacle(name=name, text=text, **{ride: RIDES[ride]["anywhere"]}).on(ride)
    return Obstacle(name=name, text=text, approaches=kind["approaches"])
