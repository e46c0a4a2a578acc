"""A sheet's bonuses with tools, and with skills that its game lacks."""

from __future__ import annotations

import re
from contextlib import suppress

from chasegen.core.words import squash
from chasegen.games.game import Game
from chasegen.games.own_checks import approach_like, stand_ins
from chasegen.sheets.wording import ASIDE

_A_BONUS = re.compile(r"([^\W\d](?:[^\d,;:|+()]|\([^\d()]{1,20}\)){2,40}?)[ :|]*([+-] ?\d{1,2})\b(?!d\d)")
_AN_ITEM = re.compile(rf"(?:^(?:(?:tools?|skills?)(?: proficiencies)?\b(?! ?[+-]))?|[,;:|]) ?{_A_BONUS.pattern}", re.I)


def is_tool_or_lore(name: str) -> bool:
    return name.lower().endswith(" lore") or bool(approach_like(name) and squash(name) not in stand_ins("skills"))


def own_bonus(text: str, game: Game) -> dict[str, int]:
    """The bonus in words such as 'Juggling +5'. None at all for one of the game's checks, or a slip for one."""
    found = _A_BONUS.fullmatch(text.strip())
    if found and not game.listed_check(found[1]):
        with suppress(ValueError):
            return {game.spell_bonus(found[1]): int(found[2].replace(" ", ""))}
    return {}


def tool_bonuses(line: str, game: Game) -> dict[str, int]:
    """The tools and Lores that a line gives totals for. In a line of gear or feats, a number is only a part of one."""
    items = (found for found in _AN_ITEM.finditer(line) if is_tool_or_lore(found[1].strip()))
    totals = (own_bonus(f"{found[1]} {found[2]}", game) for found in items if not ASIDE.search(line, 0, found.start(1)))
    return {name: bonus for each in totals for name, bonus in each.items()}
