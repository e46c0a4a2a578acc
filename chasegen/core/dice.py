"""Seeded dice. Python keeps only `Random.random()` stable across versions, so everything is built on it."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")
D20 = 20


def stream_number(seed: str, *label: object) -> int:
    text = "\0".join([unicodedata.normalize("NFC", seed), *map(str, label)])
    return int.from_bytes(hashlib.sha256(text.encode()).digest(), "big")


class Dice:
    """One stream of rolls. Each label has its own, so that one stage never moves another's dice."""

    def __init__(self, seed: str, *label: object) -> None:
        self.fraction = Random(stream_number(seed, *label)).random

    def roll(self, sides: int) -> int:
        return int(self.fraction() * sides) + 1

    def between(self, low: int, high: int) -> int:
        return low + self.roll(high - low + 1) - 1

    def pick(self, options: Sequence[T]) -> T:
        return options[self.roll(len(options)) - 1]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self.fraction())


def average(dice: str) -> float:
    """The mean of a roll such as 3d10 or 2d6+3."""
    count, sides, *bonus = map(int, re.findall(r"[+-]?\d+", dice))
    return count * (sides + 1) / 2 + sum(bonus)


def faces_to_reach(dc: int, bonus: int) -> int:
    """How many faces of a d20 reach the DC with this bonus."""
    return min(D20, max(0, D20 + 1 + bonus - dc))
