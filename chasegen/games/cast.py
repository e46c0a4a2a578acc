"""A participant, holding only what their file states."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from chasegen.core.record import NUMBER, Bonus, Count, Feet, Name, Positive, Record, Slug, about, one_of
from chasegen.core.words import DASHES, listed, match, shown, squash, suggestion
from chasegen.files.emblems import Emblem
from chasegen.games.approaches import vocabulary
from chasegen.games.built_in import built_in_games
from chasegen.games.speeds import read_speed

MAX_CAST = 40
MAX_IN_FILE = 1000
ABILITY_NAMES = {
    name: name[:3] for name in ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
}
ABILITIES = tuple(ABILITY_NAMES.values())
_Rate = Annotated[int, Field(ge=0, le=1000), NUMBER]
RunMultiplier = Annotated[
    int, Field(ge=3, le=5), BeforeValidator(lambda v: v.strip("xX× ") if isinstance(v, str) else v)
]
# The mightiest creatures have higher modifiers, but write them with a sign.
_HIGHEST_MODIFIER = 7
_SIGNED = range(-5, 14)
_ANY_SPEED = 30


def score_modifier(score: int | None) -> int:
    return 0 if score is None else (score - 10) // 2


def score_for(modifier: int) -> int:
    return max(0, 10 + 2 * modifier)


def is_score(typed: str) -> bool:
    """Whether an ability can only be a score: it has no sign, and is too high for a modifier."""
    return typed.isdigit() and int(typed) > _HIGHEST_MODIFIER


def as_scores(typed: Mapping[str, Any]) -> Mapping[str, Any]:
    """Turns modifiers into scores. A signed number is a modifier, a high one a score, and a low one like the rest."""
    texts = {key: str(value).translate(DASHES).replace(" ", "") for key, value in typed.items()}
    numbers = {key: int(text) for key, text in texts.items() if re.fullmatch(r"[+-]?\d{1,3}", text)}
    signed = [key for key in numbers if texts[key][0] in "+-"]
    scores = [key for key in numbers if is_score(texts[key])]
    low = [key for key in numbers if key not in (*signed, *scores)]

    def as_typed(key: str) -> str:
        return f"{shown(key).title()} {texts[key]}"

    if impossible := [key for key in signed if numbers[key] not in _SIGNED]:
        message = f"{as_typed(impossible[0])} cannot be a modifier, which is from {_SIGNED[0]} to +{_SIGNED[-1]}."
        raise ValueError(f"{message} Write a score with no sign.")
    if low and signed and scores:
        raise ValueError(
            f"{listed(map(as_typed, low))} could be a score or a modifier, since {as_typed(scores[0])} is a score "
            f"and {as_typed(signed[0])} a modifier. Give each modifier a sign, or write them all as scores."
        )
    return {**typed, **{key: score_for(numbers[key]) for key in (signed if scores else numbers)}}


def _ability(name: object) -> object:
    """Shortens an ability's name: 'Strength' to 'str'."""
    return ABILITY_NAMES.get(squash(name).removesuffix("check"), name)


def _bonus_name(name: object, info: ValidationInfo) -> object:
    return info.context["game"].spell_bonus(name) if info.context else name


def _game(typed: str, info: ValidationInfo) -> str:
    known = [*built_in_games(), info.context["game"].key] if info.context else [typed]
    if not (key := match(typed, known)):
        raise ValueError(f"'{shown(typed)}' is not allowed here. {suggestion(typed, known)}")
    return key


def _score(typed: object) -> object:
    if str(typed).startswith("+"):
        raise ValueError(f"{shown(typed)} looks like a modifier. Give the score, such as 16 for +3.")
    return None if str(typed).translate(DASHES) == "-" else typed


def _level(level: int, info: ValidationInfo) -> int:
    if info.context and level < info.context["game"].lowest_level:
        raise ValueError(f"it cannot be {level}. It must be at least {info.context['game'].lowest_level}.")
    return level


_Level = Annotated[int, Field(ge=-1, le=999), NUMBER, AfterValidator(_level)]
Ability = Annotated[str, one_of(ABILITIES), BeforeValidator(_ability)]
Score = Annotated[Count | None, BeforeValidator(_score)]


class Speeds(Record):
    """Regular rates in feet. Leave out those that the creature lacks."""

    land: _Rate | None = None
    climb: _Rate | None = None
    swim: _Rate | None = None
    fly: _Rate | None = None
    burrow: _Rate | None = None


def _speeds(typed: object) -> object:
    return read_speed(str(typed)) if isinstance(typed, str | int) else typed


Speed = Annotated[Speeds, BeforeValidator(_speeds, json_schema_input_type=Speeds | int | str)]


class Conveyance(Record):
    name: Name
    speed: Speed
    run: RunMultiplier | None = about("Run multiplier: 3, 4 (the default) or 5.", None)


class Mount(Conveyance):
    """A mount, or a vehicle drawn by mounts. Its rates replace the rider's."""

    strength: Count = about("The mount's Strength score.")


class Spell(Record):
    """A spell or power that grants a rate, or a short teleport."""

    name: Name
    speed: Speed | None = None
    run: RunMultiplier | None = about("Run multiplier: 3, 4 (the default) or 5.", None)
    ability: Ability | None = about("The casting ability, such as int. A spell with a speed needs it.", None)
    score: Count | None = about("That ability's score, if someone else cast the spell.", None)
    teleport: Annotated[Feet, Field(ge=5)] | None = about("How many feet it teleports.", None)
    uses: Annotated[int, Field(ge=1, le=9), NUMBER] | None = about("Of a teleport, in one chase. 1 if left out.", None)

    @model_validator(mode="after")
    def _does_something(self) -> Any:
        if not (self.speed and self.ability) and not (self.teleport and not self.speed):
            raise ValueError("Give it 'speed' and 'ability', such as {fly: 60} and int; or 'teleport' and its feet.")
        return self


class Item(Conveyance):
    """A magic item that grants a rate."""

    caster_level: Positive


class Participant(Record):
    always_saved = ("level", "abilities", "bonuses")
    also_spelled = dict.fromkeys(("acp", "armourcheckpenalty"), "armor_check_penalty") | {"hp": "hit_points"}
    also_spelled |= {"pawn": "emblem", "class": "character_class"}

    name: Name
    game: Annotated[Slug, AfterValidator(_game)] | None = about("Says which game the file is for.", None)
    level: _Level | None = about("Class levels, or a Pathfinder 2e creature's level.", None)
    character_class: Name | None = about("It only helps to choose their pawn.", None)
    emblem: Emblem | None = about("Their pawn's picture. One is chosen by their name or class if left out.", None)
    cr: Name | None = about("Stands in for the level of a creature with no class.", None)
    initiative: Bonus | None = None
    hit_points: Annotated[int, Field(ge=1, le=9999), NUMBER] | None = about("At 0, they drop out of the chase.", None)
    ac: Bonus | None = None
    cmd: Bonus | None = None
    speed: Speed = about("Feet, a map such as {land: 30, climb: 20}, or a stat block's Speed line.")
    run: RunMultiplier | None = about("Run multiplier: 3, 4 (the default) or 5.", None)
    abilities: dict[Ability, Score] = about("Scores, such as {str: 14}. One left out counts as 10.", {})
    bonuses: dict[Annotated[str, BeforeValidator(_bonus_name)], Bonus] = about(
        "Skills, saves, CMB and single maneuvers. A skill listed here counts as trained.", {}, max_length=200
    )
    armor_check_penalty: Annotated[Bonus, AfterValidator(lambda penalty: -abs(penalty))] | None = about(
        "For the Str- and Dex-based skills that are not listed, such as -6.", None
    )
    untrained_bonus: Bonus | None = about(
        "Pathfinder 2e and fifth edition: added to checks that are not listed, as by Jack of All Trades.", None
    )
    bulwark: bool = about("Pathfinder 2e: +3 replaces Dex on Reflex saves against damage.", False)
    stealth_disadvantage: bool = about("Fifth edition: Stealth is rolled with disadvantage.", False)
    mount: Mount | None = None
    vehicle: Conveyance | None = about("A vehicle with no mounts. Its rates replace the driver's.", None)
    spell: Spell | None = None
    spells: tuple[Spell, ...] = about("Any further spells.", (), max_length=6)
    item: Item | None = None
    start: Positive | None = about("The id of their Start Zone.", None)

    @property
    def all_spells(self) -> tuple[Spell, ...]:
        return (self.spell, *self.spells) if self.spell else self.spells

    @model_validator(mode="before")
    @classmethod
    def _a_name_may_do(cls, typed: Any, info: ValidationInfo) -> Any:
        """In a game with ratings, nobody needs more than a name."""
        if not (info.context and info.context["game"].ratings):
            return typed
        typed = {"name": typed} if isinstance(typed, str) else typed
        return {"speed": _ANY_SPEED} | typed if isinstance(typed, dict) and not match("speed", typed) else typed

    @field_validator("abilities", mode="before")
    @classmethod
    def _as_scores(cls, typed: Any, info: ValidationInfo) -> Any:
        return info.context["game"].scores_from(typed) if info.context and isinstance(typed, dict) else typed

    @field_validator("bonuses")
    @classmethod
    def _every_speciality(cls, bonuses: dict[str, int]) -> dict[str, int]:
        """Spreads 'Knowledge (all)' over each speciality that is not listed by itself."""
        for name, known in vocabulary()["specialities"].items():
            if len(known) > 1 and f"{name} (all)" in bonuses:
                rest = dict(bonuses)
                bonuses = dict.fromkeys((f"{name} ({each})" for each in known), rest.pop(f"{name} (all)")) | rest
        return bonuses

    @model_validator(mode="after")
    def _one_seat(self) -> Any:
        if self.mount and self.vehicle:
            raise ValueError("Nobody is on a mount and in a vehicle at once. Give a drawn vehicle as 'mount'.")
        return self


Side = Literal["party", "foes"]


class Cast(Record):
    party: tuple[Participant, ...] = about("The player characters.", (), max_length=MAX_CAST)
    foes: tuple[Participant, ...] = about("Everyone on the other side.", (), max_length=MAX_CAST)

    @property
    def everyone(self) -> tuple[Participant, ...]:
        return self.party + self.foes
