"""What a participant adds to the d20 on a zone check, and their chance of making it."""

from __future__ import annotations

from chasegen.core.dice import D20, faces_to_reach
from chasegen.core.words import signed
from chasegen.games.cast import Participant
from chasegen.games.pf1.checks import ALL_MANEUVERS, AsWritten, rule_for
from chasegen.games.pf1.rates import ability_modifier, check_modifier, speed_in
from chasegen.games.pf1.rules import RULES


def _listed_bonus(who: Participant, name: str) -> int | None:
    rule = rule_for(name)
    if (bonus := who.bonuses.get(name, who.bonuses.get(rule.rolls))) is not None:
        return bonus
    if rule.maneuver:
        return who.bonuses.get(ALL_MANEUVERS)
    # A check that names no speciality takes the best of them.
    return max((bonus for key, bonus in who.bonuses.items() if key.startswith(f"{name} (")), default=None)


def total(who: Participant, check: AsWritten | str) -> int | None:
    """Bonus plus movement modifier, for a zone's check or one that is only named. None if they cannot try."""
    name, written = (check, None) if isinstance(check, str) else (check.check, check)
    rule, bonus = rule_for(name), _listed_bonus(who, name)
    if bonus is None and rule.trained_only(written):
        return None
    if rule.needs == "flight" and not speed_in(who, "fly")[0]:
        return None
    if rule.needs == "mount" and not (who.mount or (written and written.mount)):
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
    # On a save or a maneuver, a natural 20 passes and a natural 1 fails.
    return min(D20 - 1, max(1, faces)) if rule.save or rule.maneuver else faces


def standing_total(who: Participant, name: str) -> int | None:
    """Their total with no movement modifier. Any maneuver stands for them all."""
    check = "Bull Rush" if name == ALL_MANEUVERS else name
    moving = total(who, check)
    return None if moving is None else moving - check_modifier(who, rule_for(check).rate)


def fighting_numbers(who: Participant) -> dict[str, str]:
    """What a fight after the chase needs, as far as it is known."""
    stated = {"AC": who.ac, "hp": who.hit_points, "CMD": who.cmd}
    numbers = {label: str(value) for label, value in stated.items() if value}
    saves = {"Fort": "Fortitude", "Ref": "Reflex", "Will": "Will"}
    return numbers | {label: signed(who.bonuses[save]) for label, save in saves.items() if save in who.bonuses}
