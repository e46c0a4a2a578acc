"""Moving an obstacle's consequences to a second card, where one cannot hold them."""

from __future__ import annotations

from dataclasses import replace
from math import ceil

from chasegen.core.data import View
from chasegen.engine.pages import Card

# In points, as the tightest setting in templates/cards.css has them.
_CARD, _LINE, _HEADING, _NOTE, _ROW_OF_BOXES = 266, 9.4, 12, 6, 15
# In characters: a line across the card, one beside a DC or a rating, and what the templates add to each note.
_ACROSS, _BESIDE_A_DC, _BESIDE_A_RATING = 50, 44, 36
_AROUND = {"hazard": 15, "timed": 55, "temptation": 36, "facing": 60, "ways": 80}
_FOR_A_WAY, _BOXES_IN_A_ROW, _MOST_ROWS_OF_BOXES = 45, 13, 3
_CONSEQUENCES = ("complication", "timed", "temptation")


def run_on(card: Card) -> list[Card]:
    zone = card.content["zone"]
    if not (zone["hazard"] or zone["timed"] or zone["temptation"]) or height_of(zone) <= _CARD:
        return [card]
    rest = {path: text for path, text in card.texts.items() if path[0] in _CONSEQUENCES}
    first = {path: text for path, text in card.texts.items() if path not in rest}
    return [
        replace(card, content=card.content | {"runs_on": True}, texts=first, fit=1),
        replace(card, kicker="Continued", template="team/consequences.html", texts=rest, fit=0),
    ]


def height_of(zone: View) -> float:
    """About how tall an obstacle's card is at its tightest. It errs on the high side."""

    def lines(characters: int, in_a_line: int = _ACROSS) -> float:
        return _LINE * ceil(characters / in_a_line)

    def said(part: View | None, *keys: str) -> int:
        return sum(len(part.get(key) or "") for key in keys) if part else 0

    notes = {
        "hazard": said(zone["hazard"], "name", "text", "rule"),
        "timed": said(zone["timed"], "text"),
        "temptation": said(zone["temptation"], "text"),
        "facing": len(zone["facing"]),
        "ways": sum(_FOR_A_WAY + len(way["name"]) for way in zone["ways"]),
    }
    height = lines(len(zone["text"])) + sum(_NOTE + lines(n + _AROUND[key]) for key, n in notes.items() if n)
    for row in zone["rows"]:
        words = lines(said(row, "station", "text"), _BESIDE_A_RATING if row["rating"] else _BESIDE_A_DC)
        height += _HEADING + words + _LINE * bool(row["takes_speed"] or row["advantage"])
    boxes = ceil((zone["points"] + zone["spare"]) / _BOXES_IN_A_ROW) if zone["is_showdown"] else 0
    return float(height + _ROW_OF_BOXES * (1 + min(_MOST_ROWS_OF_BOXES, boxes)))
