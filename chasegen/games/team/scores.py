"""Ability scores, from abilities that may be written as modifiers."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from chasegen.core.words import DASHES, listed, shown

# A number with no sign that is over HIGHEST_MODIFIER is a score. The mightiest creatures do go higher, with a sign.
HIGHEST_MODIFIER = 7
_SIGNED = range(-5, 14)


def score_for(modifier: int) -> int:
    return max(0, 10 + 2 * modifier)


def as_scores(typed: Mapping[str, Any]) -> Mapping[str, Any]:
    """A signed number is a modifier, and a high one a score. A low one is whatever the rest are."""
    texts = {key: str(value).translate(DASHES).replace(" ", "") for key, value in typed.items()}
    numbers = {key: int(text) for key, text in texts.items() if re.fullmatch(r"[+-]?\d{1,3}", text)}
    signed = [key for key in numbers if texts[key][0] in "+-"]
    scores = [key for key in numbers if key not in signed and numbers[key] > HIGHEST_MODIFIER]
    low = [key for key in numbers if key not in (*signed, *scores)]

    def as_typed(key: str) -> str:
        return f"{shown(key).title()} {texts[key]}"

    if impossible := [key for key in signed if numbers[key] not in _SIGNED]:
        message = f"{as_typed(impossible[0])} cannot be a modifier, which is from {_SIGNED[0]} to +{_SIGNED[-1]}."
        raise ValueError(f"{message} Write a score with no sign.")
    if low and signed and scores:
        raise ValueError(
            f"{listed(map(as_typed, low))} could be a score or a modifier, since {as_typed(scores[0])} is a score "
            f"and {as_typed(signed[0])} a modifier. Give each modifier a sign, or write them all as scores."
        )
    return {**typed, **{key: score_for(numbers[key]) for key in (signed if scores else numbers)}}
