"""The armour that a team game's sheet names, and what it costs its wearer."""

from __future__ import annotations

import re

from chasegen.core.words import squash
from chasegen.games.team.game import TeamGame
from chasegen.games.team.tables import Suit

_WORN = re.compile(
    r"(?:^|[;|] )armou?r\b(?! (?:class|prof|train|check))(?: worn)?[ :|]*(.{0,200})"
    r"|\b(?:AC|armou?r class)[ :|]*\d+ ?\(([^()]{0,200})\)",
    re.I | re.M,
)
_GEAR = re.compile(
    r"\b(?:gear|equipment|items|inventory|wearing)\b((?:(?!^(?:feat|spell|trait|back|note|skill)).){0,1000})",
    re.I | re.M | re.S,
)


def suit_in(sheet: str, game: TeamGame) -> Suit | None:
    """The suit that is given as worn, or else the first in the gear."""
    worn = [found[1] or found[2] or "" for found in _WORN.finditer(sheet)]
    if any(re.match(r"(?i)none|no armou?r|unarmou?red", each) for each in worn):
        return Suit()
    gear = _GEAR.search(sheet)
    suits = [suit_called(item, game) for each in worn for item in re.split("[,;]", each)]
    suits += [suit_called(item, game, in_full=True) for item in re.split("[,;\n]", gear[1] if gear else "")]
    return next(filter(None, suits), None)


def suit_called(item: str, game: TeamGame, in_full: bool = False) -> Suit | None:
    """The suit that an item names. Among other gear the name must be in full, since 'leather' may be a pouch."""
    typed, table = squash(item).replace("armour", "armor"), game.features.armour
    names = {squash(name if in_full else name.removesuffix(" armor")): name for name in table}
    found = max((each for each in names if each in typed), key=len, default=None)
    if not found or "barding" in typed:
        return None
    is_light_metal = any(metal in typed for metal in game.features.light_metals.names)
    return table[names[found]].but(is_light_metal=is_light_metal)


def check_penalties(suit: Suit, strength: int, game: TeamGame) -> dict[str, int]:
    """The penalty to each skill that armour can hamper, for a wearer with this Strength modifier."""
    rule = game.features.check_penalty
    is_strong_enough = strength >= suit.strength + suit.is_light_metal * game.features.light_metals.strength

    def is_hampered(skill: str) -> bool:
        if suit.noisy and skill in rule.noisy:
            return True
        return not is_strong_enough and not (suit.flexible and skill in rule.flexible)

    return {skill: suit.penalty if is_hampered(skill) else 0 for skill in game.hampered_skills}
