"""The names of the bundled emblems, and which place has which."""

from __future__ import annotations

import re
from functools import cache
from typing import Annotated

from pydantic import AfterValidator

from chasegen.core.record import Slug
from chasegen.core.words import match, shown, suggestion
from chasegen.files.built_in import TEMPLATES, built_in_data, outlines

_SHORTEST_WORD = 4


def _bundled(name: str) -> str:
    found = name if name in outlines() else match(name, outlines())
    if not found:
        remedy = f"{suggestion(name, outlines())} Leave it out for one that suits the place."
        raise ValueError(f"There is no emblem called '{shown(name)}'. {remedy.strip()}")
    return found


Emblem = Annotated[Slug, AfterValidator(_bundled)]


@cache
def _of_places() -> dict[str, str]:
    files = sorted((TEMPLATES / "emblems").glob("*.yaml"))
    return {name: emblem for file in files for name, emblem in built_in_data(file.name, file.parent).items()}


def _words(text: str) -> list[str]:
    return [word.removesuffix("s") for word in re.findall(r"[^\W\d]+", text.lower()) if len(word) >= _SHORTEST_WORD]


@cache
def _by_word() -> dict[str, str]:
    """Each word's emblem: that of the shortest name that ends in it, or else has it. Emblems go before places."""
    named = [(name, name) for name in sorted(outlines(), key=len)]
    named += sorted(_of_places().items(), key=lambda place: len(place[0]))
    index = {_words(name)[-1]: emblem for name, emblem in reversed(named) if _words(name)}
    return {word: emblem for name, emblem in reversed(named) for word in _words(name)} | index


def emblem_for(place: str, environment: str) -> str:
    """A place's emblem: its own if built in, or one for a word of its name, the last first, or the environment's."""
    looks = built_in_data("looks.yaml", TEMPLATES)
    by_word = (_by_word().get(word) for word in reversed(_words(place)))
    usual: str = looks.get(environment, {}).get("emblem") or looks["plain"]["emblem"]
    return _of_places().get(place) or next(filter(None, by_word), usual)
