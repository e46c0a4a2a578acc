"""What a name is about: which of its words a table knows, the likeliest first."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator

_MOST_WORDS, _LONGEST_PHRASE = 60, 3
# What follows one of these says where the place is or whose, and not what it is.
_QUALIFIER = re.compile(
    r"\b(?:of|in|on|at|with|by|near|behind|under|outside|from|to|full|between|across|beside|above|below|among|inside|onto|into)\b"
)
_PLURALS = (("s$", ""), ("(?<=[sxho])es$", ""), ("ies$", "y"), ("men$", "man"))


def known_words(name: str, known: Container[str]) -> Iterator[str]:
    """Those that are known, in small letters and with no spaces. Each part of the name is read from its end."""
    for part in _QUALIFIER.split(name.lower()):
        words = re.findall(r"[^\W\d_]+", part)[:_MOST_WORDS]
        while words:
            # A phrase uses up its words: a hot dog is no dog.
            phrases = ((n, form) for n in range(_LONGEST_PHRASE, 0, -1) for form in _forms("".join(words[-n:])))
            length, found = next((each for each in phrases if each[1] in known), (1, ""))
            del words[-length:]
            if found:
                yield found


def _forms(word: str) -> list[str]:
    return [word, *(re.sub(plural, singular, word) for plural, singular in _PLURALS)]
