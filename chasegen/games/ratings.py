"""Easy, standard and hard, for a game whose cards show no DCs."""

from __future__ import annotations

import re
from typing import Any

from pydantic import ValidationInfo, model_validator

from chasegen.core.dice import D20
from chasegen.core.record import Positive, Record
from chasegen.core.words import match, shown

_ALSO_CALLED = {"normal": "standard", "regular": "standard", "medium": "standard", "average": "standard"}
_ALSO_CALLED |= {"moderate": "standard", "difficult": "hard", "extreme": "very hard"}
_COUNTS = ("no", "one", "two", "three", "four")


class Ratings(Record):
    """What an average character needs on a bare d20, at each rating."""

    easy: Positive
    standard: Positive
    hard: Positive

    @model_validator(mode="after")
    def _in_even_steps(self) -> Any:
        if self.step < 1 or self.hard - self.standard != self.step:
            raise ValueError("they must rise in even steps, such as {easy: 6, standard: 9, hard: 12}.")
        if self.easiest < 2 or self.hardest > D20:
            raise ValueError(f"a step past each end must still be from 2 to {D20}. Bring them closer together.")
        return self

    @property
    def step(self) -> int:
        return self.standard - self.easy

    @property
    def easiest(self) -> int:
        return self.easy - self.step

    @property
    def hardest(self) -> int:
        return self.hard + self.step

    @property
    def ladder(self) -> dict[str, int]:
        """Each rating's DC, with one more step past each end. No roll goes beyond those."""
        return {"very easy": self.easiest, **dict(self), "very hard": self.hardest}

    def dc_of(self, word: object) -> int | None:
        """The DC of a rating, however it is typed, or None if this is not one."""
        found = match(word, [*self.ladder, *_ALSO_CALLED])
        return self.ladder[_ALSO_CALLED.get(found, found)] if found else None

    def word_for(self, dc: int) -> str:
        """The rating nearest to this DC."""
        return min(self.ladder, key=lambda word: abs(self.ladder[word] - dc))

    def steps(self, amount: int) -> str:
        """A bonus or a rise in words, such as 'one step'."""
        count = min(round(amount / self.step), len(_COUNTS) - 1)
        return f"{_COUNTS[count]} step{'s' * (count != 1)}"


def _ratings_in(info: ValidationInfo) -> Ratings | None:
    return info.context["game"].ratings if info.context else None


def _number(typed: object) -> int | None:
    return int(str(typed)) if re.fullmatch(r"\s*[+-]?\d{1,3}\s*", str(typed)) else None


def rated(typed: object, info: ValidationInfo) -> object:
    """Reads a file's DC. In a game with ratings it is one's word, or its number."""
    if typed is None or not (ratings := _ratings_in(info)):
        return typed
    dc = ratings.dc_of(typed) or _number(typed)
    if dc not in ratings.ladder.values():
        raise ValueError(f"'{shown(typed)}' is not a rating. Write easy, standard or hard.")
    return dc


def in_whole_steps(typed: Any, info: ValidationInfo) -> Any:
    """Reads a file's bonus or rise. In a game with ratings, any at all is at least one step."""
    if not (ratings := _ratings_in(info)) or (number := _number(typed)) is None or number <= 0:
        return typed
    return ratings.step * max(1, round(number / ratings.step))
