"""What a team game's sheet says in words that changes a character's checks."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from chasegen.games.team.armour import Suit, check_penalties, suit_in
from chasegen.model.cast import Participant, score_modifier

if TYPE_CHECKING:
    from chasegen.games.team.game import TeamGame

_MOST_SEARCHED = 50_000
# As in a spreadsheet's column for it.
_UNLESS_DENIED = r"\b(?!\?? ?[:|] ?(?:no|n|false|none|0)\b)"
_DISADVANTAGE = r"(?<!\bno )(?<!without )\b(?:dis|disadv|disadvantage)"
_BULWARK = re.compile(rf"(?:^|[,;:(|] ?)bulwark{_UNLESS_DENIED}(?= ?(?:$|[,;:)|+?]))", re.I | re.M)


def has_feature(sheet: str, name: str) -> bool:
    return bool(re.search(r"[\s-]".join(name.split()) + _UNLESS_DENIED, sheet[:_MOST_SEARCHED], re.I))


def untrained_bonus(level: int, game: TeamGame) -> int:
    """For someone who has the game's feature for untrained checks."""
    by_level = game.features["untrained"]["bonus"]
    return int(by_level[max(1, min(level, len(by_level))) - 1])


def with_features(who: Participant, sheet: str, game: TeamGame) -> Participant:
    """A sheet's own totals already count all this, so it changes only what is not listed."""
    sheet = sheet[:_MOST_SEARCHED].replace(who.name, "", 1)
    if who.untrained_bonus is None and has_feature(sheet, game.features["untrained"]["feature"]):
        who = who.but(untrained_bonus=untrained_bonus(who.level or 1, game) or None)
    suit = suit_in(sheet, game)
    if "disadvantage" in game.features:
        who = who.but(stealth_disadvantage=_has_disadvantage(sheet, suit or Suit(), game))
    if "bulwark" in game.features:
        who = who.but(bulwark=bool((suit and suit.bulwark) or _BULWARK.search(sheet)))
    return _in_armour(who, suit, game) if suit and game.hampered_skills else who


def _has_disadvantage(sheet: str, suit: Suit, game: TeamGame) -> bool:
    rule = game.features["disadvantage"]
    after = rf"\b{rule['check']}\b(?: \(dex\w*\))?(?: checks?)?[ :|+\d(\[*-]{{0,12}}(?:(?:with|at|has) )?"
    said = (
        rf"{after}(?:{_DISADVANTAGE}{_UNLESS_DENIED}|(?<=[(\[])D[)\]])",
        rf"{_DISADVANTAGE}[ :]+(?:(?:on|to|for) )?(?:dex\w* \()?{rule['check']}{_UNLESS_DENIED}",
    )
    is_spared = suit.is_light_metal or (suit.medium and has_feature(sheet.replace("rmour", "rmor"), rule["feat"]))
    return (suit.noisy and not is_spared) or any(re.search(each, sheet, re.I) for each in said)


def _in_armour(who: Participant, suit: Suit, game: TeamGame) -> Participant:
    """Where the penalty is not the same for every skill, those that take it are listed."""
    penalties = check_penalties(suit, score_modifier(who.abilities.get("str")), game)
    if all(penalties.values()):
        return who.but(armor_check_penalty=suit.penalty)
    who = who.but(armor_check_penalty=None)
    totals = {skill: game.standing_total(who, skill) + each for skill, each in penalties.items() if each}
    return who.but(bonuses=who.bonuses | {skill: each for skill, each in totals.items() if skill not in who.bonuses})
