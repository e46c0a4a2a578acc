"""The spells and the mount in a line that someone typed, such as 'Ana, wizard 5, spells: fly, rides a pony'."""

from __future__ import annotations

import re

from chasegen.games.getting_about import MOUNT, SPELLS, Cell
from chasegen.sheets.markup import Line
from chasegen.sheets.values import BRACKETS
from chasegen.sheets.words import Words

_AN = r"(?:an?|the|his|her|their) "
_OPENING = re.compile(
    r"(?:^|(?<=[,;.|\d)-] )|(?<=[,;(])|(?<= and ))"
    r"(?:(?P<spells>(?:prepared |known )?spells?(?: known| prepared)? ?[:=-]|casts |(?<=, )spells )"
    rf"|(?:rides|(?:riding|mounted)(?= on | {_AN}))(?: on)?:? (?:{_AN})?"
    rf"|(?:mount|steed)(?: ?[:=-]|(?<=, mount) ) ?(?:{_AN})?)"
    r" ?(?=\w)",
    re.I,
)
_BREAK = re.compile(r"(?:[,;|]|(?<!ft)\.(?= )| and\b) ?", re.I)
_A_LABEL = re.compile(r"(?!cantrips?|level)[^\W\d][^\d,;:]{1,20}:", re.I)
_A_RATE = re.compile(r"(?:(?:fly|swim|climb)(?: speed)?[ :]*)?\d", re.I)
_A_SPEED = re.compile(r"speed[ :]*\d", re.I)
# A character in more letters than this is a full sheet.
MOST_TYPED = 600
# For a line with nothing else on it, which must still keep its place.
_NOTHING = "()"


def without_cells(line: Line, words: Words) -> tuple[str, list[Cell]]:
    """The line's text less any spells and mount, and those as a spreadsheet's cells."""
    text, cells = line.text, []
    while len(text) <= MOST_TYPED and (found := _OPENING.search(text)):
        kind = SPELLS if found["spells"] else MOUNT
        rest = text[found.end() :]
        entry = rest[: _length_of(kind, rest, words)]
        cells.append(Cell(kind, entry.rstrip(" .,;"), line.number))
        before = re.sub(r"(?: and)?[ ,;.|(-]*$", "", text[: found.start()])
        after = re.sub(r"^[ ,;.|)]*(?:and )?", "", rest[len(entry) :])
        text = ", ".join(filter(None, (before, after))) or _NOTHING
    return text, cells


def _length_of(kind: str, text: str, words: Words) -> int:
    """How much of the text is the list of spells, or the mount with its speeds."""
    hidden = BRACKETS.sub(lambda found: "#" * len(found[0]), text).split(")")[0]
    for found in _BREAK.finditer(hidden):
        so_far, rest = hidden[: found.start()], hidden[found.end() :]
        if kind == MOUNT:
            is_its_own = _A_RATE.match(rest) or (_A_SPEED.match(rest) and not re.search(r"\d", so_far))
            is_over = not is_its_own or found[0][0] != "," or "#" in so_far
        else:
            label = words.pattern.match(rest)
            has_number = label and re.match(r"[ :#]*[+-]?\d", rest[label.end() :]) and not _A_RATE.match(rest)
            is_over = bool(has_number or _A_LABEL.match(rest) or _OPENING.match(hidden, found.end()))
        if is_over:
            return found.start()
    return len(hidden)
