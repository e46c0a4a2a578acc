"""What a participant adds to the d20 on a zone check, and their chance of making it."""

from __future__ import annotations

from chasegen.core.dice import D20, faces_to_reach
from chasegen.games.pf1.checks import ALL_MANEUVERS, rule_for
from chasegen.games.pf1.rates import ability_modifier, check_modifier, speed_in
from chasegen.games.pf1.rules import RULES
from chasegen.model.cast import Participant
from chasegen.model.zones import Check


def _listed_bonus(who: Participant, name: str) -> int | None:
    rule = rule_for(name)
    if (bonus := who.bonuses.get(name, who.bonuses.get(rule.rolls))) is not None:
        return bonus
    if rule.maneuver:
        return who.bonuses.get(ALL_MANEUVERS)
    # A check that names no speciality takes the best of them.
    return max((bonus for key, bonus in who.bonuses.items() if key.startswith(f"{name} (")), default=None)


def total(who: Participant, check: Check) -> int | None:
    """Bonus plus movement modifier, or None if they cannot try."""
    rule = rule_for(check.check)
    bonus = _listed_bonus(who, check.check)
    if bonus is None and rule.trained_only(check):
        return None
    if rule.needs == "flight" and not speed_in(who, "fly")[0]:
        return None
    if rule.needs == "mount" and not (check.mount or who.mount):
        return None
    if bonus is None:
        bonus = ability_modifier(who, rule.ability)
        if rule.armour:
            bonus += who.armor_check_penalty or 0
        if rule.rate in ("climb", "swim") and getattr(who.speed, rule.rate):
            bonus += RULES["movement"]["natural_speed_bonus"]
    return bonus + check_modifier(who, rule.rate)


def winning_faces(name: str, bonus: int | None, dc: int) -> int:
    """How many of the d20's faces make the check."""
    if bonus is None:
        return 0
    rule, faces = rule_for(name), faces_to_reach(dc, bonus)
    if rule.save or rule.maneuver:
        # A natural 20 passes, and a natural 1 fails.
        return min(D20 - 1, max(1, faces))
    return faces
