"""Attacks, which no cast gives: a foe's, and a character's shot at it. Typical ones of the level stand in."""

from __future__ import annotations

from chasegen.games.cast import Participant
from chasegen.games.game import TOP_LEVEL
from chasegen.games.pf1.game import typical_side
from chasegen.kinds.runners.scene import SHOWDOWN_RULES, RunnerScene
from chasegen.zonemap.scene import Foe


def typical_number(name: str, level: int) -> int:
    first, last = SHOWDOWN_RULES["typical"][name]
    return round(float(first + (level - 1) / (TOP_LEVEL - 1) * (last - first)))


def armour_class(who: Participant, scene: RunnerScene) -> int:
    return who.ac or typical_side("foes", scene.apl, scene.speed)[0].ac or 0


def to_hit(foe: Foe | None, level: int) -> int:
    return typical_number("to_hit", level) if foe is None or foe.to_hit is None else foe.to_hit


def with_an_attack(foe: Foe, level: int) -> Foe:
    dice, bonus = (typical_number(name, level) for name in ("damage_dice", "damage_bonus"))
    return foe.but(to_hit=to_hit(foe, level), damage=foe.damage or f"{dice}d{SHOWDOWN_RULES['damage_die']}+{bonus}")
