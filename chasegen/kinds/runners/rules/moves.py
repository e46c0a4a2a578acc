"""What a participant can do with a turn, beyond where it leads."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from string import Template
from typing import Any

from chasegen.files.built_in import built_in_data
from chasegen.games.cast import Participant
from chasegen.games.pf1.rates import movement
from chasegen.games.pf1.totals import total
from chasegen.kinds.runners.scene import SHOWDOWN_RULES, RunnerScene
from chasegen.zonemap.stories import plot_of

HOUSE_RULES = built_in_data("runners/tactics.yaml")
TACTICS: dict[str, dict[str, Any]] = HOUSE_RULES["tactics"]
TRICK_EFFECTS: dict[str, dict[str, Any]] = HOUSE_RULES["trick_effects"]


class Effect(Enum):
    WAIT = "wait"
    DELAYED = "delayed"
    CHECK = "check"
    LONG_WAY = "long-way"
    DISABLE = "disable"
    PRESS_ON = "press-on"
    LEND_A_HAND = "lend-a-hand"
    HARRY = "harry"
    LEAP = "leap"
    ADVANTAGE = "advantage"
    OBSTRUCT = "obstruct"
    SURGE = "surge"
    SLIP = "slip"
    # On the last card: to seize the quarry or get out, and to make that easier.
    DECIDE = "decide"
    PREPARE = "prepare"
    STOP = "stop"
    SHOOT = "shoot"
    CAST = "cast"
    SPUR = "spur"


# Those that are made with a check.
ON_THE_LAST_CARD = (Effect.DECIDE, Effect.PREPARE)
ROLLED = (
    Effect.CHECK,
    Effect.PRESS_ON,
    Effect.ADVANTAGE,
    Effect.OBSTRUCT,
    Effect.SURGE,
    Effect.SLIP,
    Effect.SPUR,
    *ON_THE_LAST_CARD,
)
SPENT_BY_A_PASS = (Effect.OBSTRUCT, Effect.SURGE)
# The tactics that take a turn, and those of them whose target is another runner.
TACTICAL = [effect for effect in Effect if effect.value in TACTICS]
AT_A_FOE = (Effect.SHOOT, Effect.CAST)
AIMED = [*(effect for effect in TACTICAL if "at" in TACTICS[effect.value]), *AT_A_FOE]


@dataclass(frozen=True)
class Move:
    """One use of a turn. `key` names it in records, no `uses` is no limit, and a leap has `zones` or `feet`."""

    effect: Effect
    key: str
    name: str = ""
    uses: int | None = None
    zones: int = 0
    feet: int = 0


# Everyone's moves begin with these, so these are their numbers.
_BASIC_EFFECTS = (Effect.WAIT, Effect.DELAYED, Effect.CHECK, Effect.LONG_WAY, Effect.DISABLE)
WAIT, DELAYED, CHECK, LONG_WAY, DISABLE = range(len(_BASIC_EFFECTS))


def moves_of(who: Participant, side: str, scene: RunnerScene, is_sidekick: bool) -> list[Move]:
    moves = [*(Move(effect, effect.value) for effect in _BASIC_EFFECTS), *_leaps(who, scene)]
    if scene.showdown and side == "party":
        return [*moves, *_showdown_moves(scene)]
    if scene.showdown and scene.fleeing == "party":
        moves.append(Move(Effect.SHOOT, Effect.SHOOT.value, "Attack"))
    if not scene.tactics or is_sidekick:
        return moves
    if side == "foes":
        effects = SHOWDOWN_RULES["trick_effects"] if scene.showdown else list(TRICK_EFFECTS)
        names = plot_of(scene)["tricks"] if scene.showdown else {}
        return moves + list(_tricks(who, "quarry" if side == scene.fleeing else "pursuer", effects, names))
    tactics = tactics_on_offer(has_foes=not scene.threat)
    return moves + [
        Move(effect, effect.value, tactic["name"], tactic.get("uses"))
        for effect in TACTICAL
        if (tactic := tactics.get(effect.value))
    ]


def _showdown_moves(scene: RunnerScene) -> Iterator[Move]:
    for effect, words in SHOWDOWN_RULES["last_card"][scene.fleeing].items():
        yield Move(Effect(effect), words["key"], words["name"])
    for key, name in SHOWDOWN_RULES["asides"].items():
        if not (scene.threat and Effect(key) in AT_A_FOE):
            yield Move(Effect(key), key, name)
    if scene.showdown and scene.showdown.spurs:
        yield Move(Effect.SPUR, Effect.SPUR.value, "Spur", scene.showdown.spurs)


def tactics_on_offer(has_foes: bool) -> dict[str, dict[str, Any]]:
    return {key: tactic for key, tactic in TACTICS.items() if has_foes or tactic.get("at") != "foe"}


def _leaps(who: Participant, scene: RunnerScene) -> Iterator[Move]:
    """Their flights and teleports. By the book, flying past zones is a Dead Sprint and not a leap."""
    limit = HOUSE_RULES["leaps"]
    if scene.tactics and (sprint := movement(who).off_the_ground):
        yield Move(Effect.LEAP, sprint.mode, sprint.mode.title(), limit["uses"], zones=limit["zones"])
    for spell in who.all_spells:
        if spell.teleport and scene.tactics:
            zones = min(limit["zones"], max(1, spell.teleport // scene.speed))
            yield Move(Effect.LEAP, "teleport", spell.name, spell.uses or 1, zones=zones)
        elif spell.teleport:
            yield Move(Effect.LEAP, "teleport", spell.name, spell.uses or 1, feet=spell.teleport)


def _tricks(who: Participant, role: str, on_offer: list[str], story_names: dict[str, str]) -> Iterator[Move]:
    tricks = HOUSE_RULES["tricks"]

    def skill_at(key: str) -> int:
        totals = (total(who, name) for name in tricks[key]["checks"])
        return max((each for each in totals if each is not None), default=-999)

    for effect in (each for each in on_offer if role in TRICK_EFFECTS[each]["for"]):
        key = max((key for key in tricks if tricks[key]["effect"] == effect), key=skill_at)
        in_story = TRICK_EFFECTS[effect].get("in_story", {}).get(role)
        yield Move(Effect(effect), key, story_names.get(in_story, tricks[key]["name"]), uses=1)


def rule_text(entry: dict[str, Any]) -> str:
    return Template(entry["rule"]).substitute(entry)
