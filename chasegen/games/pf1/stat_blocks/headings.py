"""The lines above a stat block's Init: where they begin, and the name, CR and level in them."""

from __future__ import annotations

import re
from dataclasses import dataclass

# Copying from a web page can glue the CR to the name.
_CR = re.compile(r"\(?(?:\bCR|(?-i:(?<=[a-z])CR)):? ?(\d{1,2}(?:/\d)?|-)\)?(?: ?/ ?MR ?\d+)?(?: ?\(?XP.*)?$", re.I)
_SIZES = "Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal"
_ALIGNMENT = rf"\b(?:[LNC][GNE]|N|any[\w -]{{0,20}}?) (?:{_SIZES})\b"
_DETAIL = re.compile(rf"^(?:XP\b|Source\b|(?:fe)?male\b|{_ALIGNMENT})|\d(?: ?\([^()]*\))?$", re.I)
_STATISTICS = re.compile(r"^(?:str \d|(?:skills?|feats|languages?|sq|base atk|(?:\w+ )?gear|treasure) )| [+-]\d", re.I)
_UNFINISHED_NAME = re.compile(r"(?:\b(?:of|the|and)|,)$", re.I)


@dataclass(frozen=True)
class Heading:
    top: int
    name: str = ""
    cr: str | None = None
    level: int | None = None


def heading_above(lines: list[str], floor: int, init: int) -> Heading:
    """Look upward from the Init line, no further than `floor` or the statistics of the creature before."""
    above: list[int] = []
    for number in (n for n in range(init - 1, max(floor, init - 24) - 1, -1) if lines[n]):
        if _STATISTICS.search(lines[number]) and not _CR.search(lines[number]):
            break
        above.append(number)
    rated = next((number for number in above[:10] if _CR.search(lines[number])), None)
    # The name shares the CR's line, or else is the nearest line that is no other part of a heading.
    plain = (number for number in above[:8] if not _DETAIL.search(lines[number]) and number != rated)
    named = rated if rated is not None and _CR.sub("", lines[rated]).strip() else next(plain, None)
    if named is None:
        return Heading(init)
    name, top = _CR.sub("", lines[named]).strip(" -,:"), named if rated is None else min(named, rated)
    if top == named and top - 1 in above and _UNFINISHED_NAME.search(lines[top - 1]) and len(lines[top - 1]) < 40:
        name, top = f"{lines[top - 1]} {name}", top - 1
    cr = _CR.search(lines[rated]) if rated is not None else None
    rest = [lines[number] for number in range(named + 1, init) if number != rated]
    return Heading(top, name, cr[1] if cr and cr[1] != "-" else None, _level(rest))


def _level(lines: list[str]) -> int | None:
    """The sum of the class levels in a line such as 'elf fighter 2/wizard 5'. Mythic tiers are not levels."""
    text = " ".join(line for line in lines if not re.match(r"(?:XP|Source)\b", line, re.I))
    classes = re.sub(r"\([^()]*\)", "", re.split(_ALIGNMENT, text, flags=re.I)[0])
    classes = re.sub(r"(?i)/ ?(?:archmage|champion|guardian|hierophant|marshal|trickster) \d+", "", classes)
    return sum(map(int, re.findall(r"[^\W\d] {1,2}(\d{1,2})(?= *(?:[/,;]|$))", classes))) or None
