"""The Average Party Level, by the Core Rulebook."""

from __future__ import annotations

from collections.abc import Sequence

from chasegen.cast.model import Participant
from chasegen.errors import mistake
from chasegen.zones.rules import MAX_APL, RULES


def average_party_level(party: Sequence[Participant]) -> int:
    levels = [_level(who) for who in party]
    sizes = RULES["party_size"]
    for_size = (len(party) >= sizes["large"]) - (len(party) <= sizes["small"])
    return min(MAX_APL, max(1, int(sum(levels) / len(levels) + 0.5) + for_size))


def _level(who: Participant) -> int:
    if who.level:
        return who.level
    if who.cr:
        return int(who.cr) if who.cr.isdecimal() else 1
    raise mistake(f"{who.name} has no level, so the party gives no APL.", "Add 'level:' for them, or pass --apl.")
