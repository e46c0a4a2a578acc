"""Recognising stat blocks whose numbers would be wrong in Pathfinder's first edition."""

from __future__ import annotations

import re

# Each game's marks. A stat block must show all of them.
_MARKS = {
    "Starfinder": [r"\bEAC \d+", r"\bKAC \d+"],
    "Pathfinder 2e": [r"\b(?:Creature|Level) -?\d+|\bSpeed \d+ feet", r"\bStr [+-]\d+, Dex [+-]\d+"],
    "D&D 4e": [r"\bLevel \d+ (?:Elite |Solo )?(?:Brute|Soldier|Skirmisher|Lurker|Controller|Artillery|Minion)"],
    "D&D 5e": [r"\b(?:Armor Class|AC) \d+", r"\bpassive Perception\b|\bChallenge \d+(?:/\d)? \(|\bProficiency Bonus\b"],
    "D&D 3.5": [r"\b(?:Listen|Spot) [+-]\d+|\bBase Attack/Grapple\b|\bGrp [+-]\d+"],
}


def other_game(text: str) -> str | None:
    """The game whose stat block this text holds. Only Pathfinder has CMB, so such a block is passed over."""
    text = " ".join(re.sub(r"(?is)\A.*\bCM[BD]\b(?:.{0,1500}?\bskills\b[^\n]*)?", "", text).split())
    return next((game for game, marks in _MARKS.items() if all(re.search(m, text, re.I) for m in marks)), None)
