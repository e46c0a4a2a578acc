"""Reading a stat block's Skills and CMB entries."""

from __future__ import annotations

import re

from chasegen.core.words import squash
from chasegen.games.pf1.checks import NAMES, rule_for, spell_check
from chasegen.model.approaches import vocabulary

_BRACKETS = r"\([^()]*\)"
_SKILL = re.compile(rf"([^\W\d][^\d(),;+]*?)\s*({_BRACKETS})?\s*([+-] ?\d{{1,3}})\b\*?")
_MANEUVERS = [name for name in NAMES if rule_for(name).maneuver]


def read_cmb(text: str) -> dict[str, int] | None:
    """'+8 (+10 bull rush)' gives CMB 8 and Bull Rush 10. A dash gives nothing, and anything else None."""
    found = re.match(r"([+-]? ?\d{1,3})\b\*? ?(?:\(([^()]*)\))?", text)
    if not found:
        return {} if text.startswith("-") else None
    bonuses = {"CMB": _number(found[1])}
    for bonus, uses in re.findall(r"([+-] ?\d{1,3})([^+\d]*)", found[2] or ""):
        # A bonus that holds only with some weapon or in some state is not the creature's usual one.
        if not re.search(r"\b(?:with|while|vs|against|if|bonus)\b", uses, re.I):
            bonuses |= {name: _number(bonus) for name in _MANEUVERS if squash(name) in squash(uses)}
    return bonuses


def read_skills(text: str) -> tuple[dict[str, int], list[str]]:
    """The bonuses, and the pieces that could not be read. Bonuses for special cases are passed over."""
    # "Stealth +5 (+9 in forests)"
    text = re.sub(r"\([^()]*[+-] ?\d[^()]*\)", "", text)
    text = re.split(r"(?i)racial mod|; ?SQ\b", text)[0].replace(";", ",")
    bonuses: dict[str, int] = {}
    unread = []
    for piece in re.split(r",(?![^()]*\))", text):
        piece = piece[:200]
        while found := _SKILL.match(piece.strip()):
            names = _skill_names(found[1], (found[2] or "").strip("()"))
            bonuses |= dict.fromkeys((name for name in names if "(untrained)" not in name), _number(found[3]))
            if not names:
                unread.append(found[0])
            piece = piece.strip()[found.end() :]
        if piece.strip(" .*-").lower() not in ("", "none"):
            unread.append(piece.strip())
    return bonuses, unread


def _skill_names(typed: str, fields: str) -> list[str]:
    """'Knowledge (local, nobility)' is two skills. 'Percep.' and 'S. Motive' are whichever alone they can be."""
    specialised = vocabulary()["specialities"]
    try:
        name = spell_check(typed)
    except ValueError:
        pattern = r"\s*".join(re.escape(word.rstrip(".")) + r"\w*" * word.endswith(".") for word in typed.split())
        fits = [n for n in NAMES if re.fullmatch(pattern, n, re.I) and (n in specialised) == bool(fields)]
        if len(fits) != 1:
            return []
        name = fits[0]
    if not fields:
        return [name]
    if name not in specialised:
        return []
    specialities = [field.strip() for field in re.split(r",|\band\b", fields, flags=re.I)]
    return [spell_check(f"{name} ({field[:40]})") for field in specialities if field]


def _number(text: str) -> int:
    return int(text.replace(" ", ""))
