"""The people aboard the vehicles of a road chase, with the few 4E numbers that it needs."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from chasegen.core.record import NUMBER, Bonus, Count, Name, Positive, Record, Roll, about
from chasegen.core.words import DASHES
from chasegen.files.built_in import built_in_data

RIDER_RULES = built_in_data("roads/riders.yaml")
STUNTS, ATTACK = RIDER_RULES["stunts"], RIDER_RULES["attack"]
USUAL_LEVEL: int = RIDER_RULES["usual_level"]
SKILLS = ("athletics", "perception", "mechanics", "interaction")
MAX_LEVEL, MAX_PARTY = 30, 12
_LOWEST_SCORE, _AVERAGE_SCORE = 8, 10


def _not_a_modifier(value: object) -> object:
    typed = str(value).translate(DASHES).strip()
    if typed.startswith(("+", "-")) or (len(typed) == 1 and typed.isdigit() and int(typed) < _LOWEST_SCORE):
        raise ValueError(f"'{typed[:9]}' looks like a modifier. Give the score, such as 16.")
    return value


Level = Annotated[int, Field(ge=1, le=MAX_LEVEL), NUMBER]
Score = Annotated[int, Field(ge=_LOWEST_SCORE, le=40), NUMBER, BeforeValidator(_not_a_modifier)]


class Character(Record):
    """One of the party. A number that is left out is that of an ordinary character of the level."""

    also_spelled: ClassVar[dict[str, str]] = {
        **dict.fromkeys(("character", "charactername", "pc"), "name"),
        **dict.fromkeys(("lvl", "lv"), "level"),
        **dict.fromkeys(("hp", "maxhp"), "hit_points"),
        **dict.fromkeys(("armorclass", "armourclass"), "ac"),
        **dict.fromkeys(("atk", "attackbonus", "tohit"), "attack"),
        "dex": "dexterity",
        "con": "constitution",
        "wis": "wisdom",
        "init": "initiative",
        "dmg": "damage",
        "thievery": "mechanics",
        "driver": "drives",
    }

    name: Name
    level: Level | None = None
    drives: bool = about("If nobody does, the best driver takes the wheel.", False)
    dexterity: Score | None = about("The score, such as 16.", None)
    constitution: Score | None = None
    wisdom: Score | None = None
    initiative: Bonus | None = about("If left out, the Dexterity check.", None)
    hit_points: Positive | None = None
    ac: Count | None = None
    attack: Bonus | None = about("The best ranged attack against AC.", None)
    damage: Roll | None = None
    athletics: Bonus | None = None
    perception: Bonus | None = None
    mechanics: Bonus | None = about("Or Thievery.", None)
    interaction: Bonus | None = about("The best of Bluff, Diplomacy and Intimidate.", None)


class Crew(Record):
    initiative: Bonus
    hit_points: Positive
    ac: Count
    fortitude: Count
    reflex: Count
    will: Count
    weapon: Name | None = about("What they attack with.", None)
    attack: Bonus = about("Against AC.")
    damage: Roll
    skills: Bonus = about("A passenger's bonus to any check, at the wheel too.")


def ability_check(score: int, level: int) -> int:
    return (score - _AVERAGE_SCORE) // 2 + level // 2


def at_level(curves: Mapping[str, Any], level: int) -> dict[str, Any]:
    """The numbers of a block of riders.yaml."""

    def point(curve: list[float]) -> int:
        return math.floor(curve[0] + curve[1] * level)

    return {
        key: f"{curve['dice']}+{point(curve['bonus'])}" if isinstance(curve, dict) else point(curve)
        for key, curve in curves.items()
    }


@cache
def _dcs_at(level: int) -> dict[str, Any]:
    return at_level(RIDER_RULES["dcs"], level)


def stunt_dcs(level: int, road_modifier: Any) -> dict[str, Any]:
    """The stunts' DCs on a road with this modifier, which may be an array of them."""
    return {key: dc + road_modifier // 2 for key, dc in _dcs_at(level).items()}
