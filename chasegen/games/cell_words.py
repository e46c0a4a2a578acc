"""Taking a cell such as 'Dimension Door (500 ft., 2/day), fly' apart into its names, rates and uses."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from chasegen.core.words import match, squash

MOST_USES = 9
_MODE = r"(land|walk|speed|climb|swim|fly|flight|burrow|teleport)(?:ing|ming|s)?\b"
_MODES = {"walk": "land", "speed": "land", "flight": "fly"}
_UNIT = r"(?:ft\b\.?|feet\b|foot\b|')"
_RATE = re.compile(
    rf"(?:\b{_MODE}(?: speed)?(?: of)?[ :=(]*)?(\+?)(\d{{1,5}})(?!\d|\.\d|d\d| ?(?:m|met\w+|miles?|sq\w*)\b)"
    rf" ?-?{_UNIT}?(?: ?{_MODE}(?![ :]*\d))?",
    re.I,
)
_USES = re.compile(
    rf"(?:(?<![a-z])x|[×*]) ?(\d{{1,2}})\b(?! ?{_UNIT})"
    r"|\b(\d{1,2}(?!\d| ?[x×] ?\d\b)) ?(?:(?:x|×|times?|uses?|slots?|charges?)(?![a-z])|(?=/ ?[a-z]|per |a day))"
    r"(?: ?(?:/|per |a ) ?(?:(?:short|long) )?[a-z]+)?"
    rf"|(?<![\w+.-])([1-9])(?![\w.-]| ?{_UNIT}| m\b)|\b(once|twice|at[ -]will)\b(?: (?:a|per) \w+)?",
    re.I,
)
_TIMES = {"once": 1, "twice": 2, "atwill": MOST_USES}
_NUMBERS = re.compile(r"\b(run|str|score)(?:ength)?[ :x×]*(\d{1,3})\b", re.I)
_ABILITY = re.compile(r"(?<=[(,] )(str|dex|con|int|wis|cha)(?= ?[,)])|(?<=\()(str|dex|con|int|wis|cha)(?= ?[,)])", re.I)
# A spell's level, how it is carried and how long it lasts.
_BESIDE_THE_POINT = re.compile(
    r"\b\d(?:st|nd|rd|th)\b(?:[ -](?:level|rank))?(?: ?\([^()]*\)(?= ?[:-]))?"
    r"|\b(?:level|lvl|rank|cl|dc|l) ?\d+\b|^\d ?:|^cantrips? ?:|\b(?:potions?|scrolls?|wand) of\b"
    r"|\b\d+ ?(?:rounds?|min(?:ute)?s?|hours?|hrs?)\b",
    re.I,
)
_BETWEEN = re.compile(r"(?:[,;|•&]|(?<=[a-z)] )[+/](?= [a-z])|(?<=[a-z])/(?!day|rest)|\band\b)(?![^()]*\))", re.I)


@dataclass
class Entry:
    """One spell or mount as typed. A rate with no mode is under ''."""

    name: str = ""
    rates: dict[str, int] = field(default_factory=dict)
    uses: int | None = None
    numbers: dict[str, int] = field(default_factory=dict)
    ability: str | None = None
    is_clear: bool = True


def entry_in(text: str, known: Iterable[str], own_speed: int) -> Entry:
    entry = Entry(numbers={key.lower(): int(number) for key, number in _NUMBERS.findall(text)})
    text = _BESIDE_THE_POINT.sub(" ", _NUMBERS.sub(" ", text))
    if ability := _ABILITY.search(text):
        entry.ability = ability[0].lower()
    if uses := _USES.search(text):
        times = next(filter(None, uses.groups()))
        entry.uses = min(MOST_USES, _TIMES.get(squash(times)) or int(times))
        text = f"{text[: uses.start()]} {text[uses.end() :]}"
    text = " ".join(text.split()).lstrip(" :-")
    head = re.split(r"[\d(+,;:]", text)[0]
    # 'Spider climb 20' has a name and a rate, and 'wind step fly 20' a name, a mode and a rate.
    rest = len(head) if match(head, known) else 0
    found = list(_RATE.finditer(text, rest))
    for rate in found:
        mode = (rate[1] or rate[4] or "").lower()
        mode = "land" if rate[2] and not mode else _MODES.get(mode, mode)
        entry.is_clear &= mode not in entry.rates
        entry.rates[mode] = int(rate[3]) + own_speed * bool(rate[2])
    entry.name = head[: found[0].start() if found else None].strip(" .-")
    entry.is_clear &= not re.search(r"\d", _RATE.sub("", text)) and entry.uses != 0
    return entry


def pieces_of(text: str) -> list[str]:
    """The entries of a list. Numbers with no name, as in 'misty step, 2/day', belong to the entry before."""
    pieces: list[str] = []
    for piece in filter(None, map(str.strip, _BETWEEN.split(text))):
        words = re.sub(rf"(?i){_UNIT}", "", _USES.sub("", piece))
        is_more_feet = bool(pieces) and _RATE.search(words) and _RATE.search(_USES.sub("", pieces[-1]))
        if pieces and not re.search(r"[^\W\d]", words) and not is_more_feet:
            pieces[-1] += f" {piece}"
        else:
            pieces.append(piece)
    return pieces
