"""Reading a stat block's Speed line."""

from __future__ import annotations

import re

from chasegen.core.words import DASHES, shown

_MODES = {"sw": "swim", "": "land", "base": "land", "walk": "land"}
_RATE = re.compile(
    r"(?:^|[,;(]|\band\b) ?(?:(land|base|walk|climb|swim|sw|fly|burrow)\.?(?: speed)? ?(?:\([^()]*\) ?)?)?"
    r"(\d{1,4})(?: ?-?(?:ft\b|feet\b|')|(?= ?(?:$|[,;(])))"
)
# "30 ft. (20 ft. in armor)" and "50 ft., fly 150 ft.; 35 ft., fly 100 ft. in armor"
_WORN = r"(?:in|with|wearing) [^();]*(?:armou?r|mail|plate|load)"
_ARMOURED = re.compile(rf"\(([^()]*?){_WORN}\)|;([^;]*?){_WORN}|, ?(\d+ ft\.? ){_WORN}")


def read_speed(text: str) -> dict[str, int]:
    """Each rate that the line states. A creature in armour moves at its armoured rate."""
    line = " ".join(text.translate(DASHES).lower().split())[:300]
    if re.search(r"\d ?(?:m\b|met[er])", line):
        raise ValueError(f"The speed '{shown(text)}' is not in feet. Write it like 30 ft.")
    armoured = _ARMOURED.search(line)
    rates = _rates(re.sub(r"\([^()]*\d[^()]*\)", "", line))
    if armoured:
        rates |= _rates((next(filter(None, armoured.groups()), "")).strip())
    if not rates:
        raise ValueError(f"Cannot read the speed '{shown(text)}'. Write it like 30 ft., fly 60 ft.")
    return rates


def _rates(line: str) -> dict[str, int]:
    rates: dict[str, int] = {}
    for mode, feet in _RATE.findall(line.strip()):
        rates.setdefault(_MODES.get(mode, mode), int(feet))
    return rates
