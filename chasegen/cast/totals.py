"""What a participant adds to the d20 on a zone check, and their chance of making it."""

from __future__ import annotations

from chasegen.cast.model import Participant
from chasegen.cast.movement import ability_modifier, check_modifier, speed_in
from chasegen.zones.checks import rule_for
from chasegen.zones.rules import RULES


def _listed_bonus(who: Participant, name: str) -> int | None:
    rule = rule_for(name)
    if (bonus := who.bonuses.get(name, who.bonuses.get(rule.rolls))) is not None:
        return bonus
    if rule.maneuver:
        return who.bonuses.get("CMB")
    # A check that names no speciality takes the best of them.
    return max((bonus for key, bonus in who.bonuses.items() if key.startswith(f"{name} (")), default=None)


def total(who: Participant, name: str, base_dc: int | None = None, mount: bool = False) -> int | None:
    """Bonus plus movement modifier, or None if they cannot try. `mount` says that the zone supplies one."""
    rule = rule_for(name)
    bonus = _listed_bonus(who, name)
    if bonus is None and rule.trained_only(base_dc):
        return None
    if rule.needs == "flight" and not speed_in(who, "fly")[0]:
        return None
    if rule.needs == "mount" and not (mount or who.mount):
        return None
    if bonus is None:
        bonus = ability_modifier(who, rule.ability)
        if rule.rate in ("climb", "swim") and getattr(who.speed, rule.rate):
            bonus += RULES["movement"]["natural_speed_bonus"]
    return bonus + check_modifier(who, rule.rate)


def winning_faces(name: str, bonus: int | None, dc: int) -> int:
    """How many of the d20's faces make the check."""
    if bonus is None:
        return 0
    rule = rule_for(name)
    naturals = int(rule.save or rule.maneuver)
    return min(20 - naturals, max(naturals, 21 + bonus - dc))
