"""A participant's nine movement rates, and the ways in which they can run a Dead Sprint."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product

from chasegen.games.cast import Conveyance, Participant, Speeds, Spell, score_modifier
from chasegen.games.pf1.rules import RULES, movement_modifier

_MOVEMENT = RULES["movement"]
MODES = tuple(Speeds.model_fields)
_Source = Participant | Conveyance | Spell


@dataclass(frozen=True)
class Rate:
    """Feet, and the modifier that they give."""

    regular: float
    run: float
    regular_modifier: int
    run_modifier: int


@dataclass(frozen=True)
class Sprint:
    """One way to run a Dead Sprint: what is rolled and its bonus, the feet covered in a turn, and the total."""

    mode: str
    means: str
    rolls: str
    bonus: int
    feet: int
    total: int


@dataclass(frozen=True)
class Movement:
    """How a participant gets about. `sprints` has the best first, and `off_the_ground` is flown or dug."""

    rates: dict[str, Rate]
    sprints: list[Sprint]
    off_the_ground: Sprint | None
    accelerated_climb: int
    climbs_accelerated: bool


def ability_modifier(who: Participant, ability: str) -> int:
    return score_modifier(who.abilities.get(ability))


def _run(source: _Source) -> int:
    return int(source.run or _MOVEMENT["run"])


def speed_in(who: Participant, mode: str) -> tuple[int, int]:
    """The best speed that the participant has in a mode, 0 if none, and its run multiplier."""
    sources: list[_Source | None] = [who.mount or who.vehicle or who, *who.all_spells, who.item]
    return max((getattr(source.speed, mode) or 0, _run(source)) for source in sources if source and source.speed)


def rates(who: Participant) -> dict[str, Rate]:
    found = {}
    unaided = speed_in(who, "land")[0] * _MOVEMENT["unaided_share"]
    for mode in MODES:
        speed, multiplier = speed_in(who, mode)
        if mode == "climb" or (mode == "swim" and not speed):
            # No running here, so the run rate is a double move.
            regular, run = speed or unaided, 2 * (speed or unaided)
        else:
            regular, run = speed, 0 if mode == "burrow" else speed * multiplier
        found[mode] = Rate(regular, run, movement_modifier(regular), movement_modifier(run))
    return found


def movement(who: Participant) -> Movement:
    found, accelerated = rates(who), accelerated_climb(who)
    off_the_ground = next((way for way in _every_sprint(who) if way.mode in ("fly", "burrow")), None)
    return Movement(found, sprints(who), off_the_ground, accelerated, accelerated > found["climb"].regular_modifier)


def usual_speed(who: Participant) -> int:
    """Land speed, or for a creature with none, the fastest that it has."""
    return speed_in(who, "land")[0] or max(speed_in(who, mode)[0] for mode in MODES)


def accelerated_climb(who: Participant) -> int:
    """The movement modifier for accelerated climbing, less its penalty."""
    feet = min(2 * rates(who)["climb"].regular, speed_in(who, "land")[0])
    return movement_modifier(feet) - int(_MOVEMENT["accelerated_climb_penalty"])


def check_modifier(who: Participant, mode: str) -> int:
    if mode == "land":
        return movement_modifier(usual_speed(who))
    modifier = rates(who)[mode].regular_modifier
    return max(modifier, accelerated_climb(who)) if mode == "climb" else modifier


def sprints(who: Participant) -> list[Sprint]:
    """The ways of running a Dead Sprint, best first. Only someone who cannot run or fly swims, climbs or digs."""
    ways = _every_sprint(who)
    return [way for way in ways if way.mode in ("land", "fly")] or ways


def _every_sprint(who: Participant) -> list[Sprint]:
    sources: list[tuple[_Source, str, int]]
    if who.mount:
        sources = [(who.mount, "mount’s Str", score_modifier(who.mount.strength))]
    elif who.vehicle:
        sources = [(who.vehicle, "Wis", ability_modifier(who, "wis"))]
    else:
        sources = [(who, "Str", ability_modifier(who, "str"))]
    for spell in who.all_spells:
        if spell.speed and spell.ability:
            score = who.abilities.get(spell.ability) if spell.score is None else spell.score
            sources.append((spell, spell.ability.title(), score_modifier(score)))
    if who.item:
        sources.append((who.item, "¼ caster level", who.item.caster_level // _MOVEMENT["caster_levels_per_bonus"]))
    ways = []
    for (source, rolls, bonus), mode in product(sources, ("land", "fly", "swim", "climb", "burrow")):
        # Nobody runs while climbing or burrowing, so that is a double move.
        feet = (getattr(source.speed, mode) or 0) * (2 if mode in ("climb", "burrow") else _run(source))
        if feet:
            means = mode if source is who else f"{source.name}, {mode}"
            ways.append(Sprint(mode, means, rolls, bonus, feet, bonus + movement_modifier(feet)))
    return sorted(ways, key=lambda way: -way.total)
