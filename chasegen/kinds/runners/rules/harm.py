"""The damage of traps and falls."""

from __future__ import annotations

import numpy as np

from chasegen.core.dice import D20
from chasegen.engine.batches import Ints, damage_rolled
from chasegen.engine.luck import TurnDice
from chasegen.games.pf1.rules import fall_damage
from chasegen.games.pf1.totals import winning_faces
from chasegen.kinds.runners.rules.ways import Runner


def trap_damage(runner: Runner, place: int, games: Ints, rolls: TurnDice) -> Ints:
    """What the trap in this place does to them: nothing if its attack misses, and half if they save."""
    trap = runner.course.zones[place - 1].trap
    assert trap and trap.damage
    damage = damage_rolled(trap.damage, rolls.damage[games])
    if trap.attack is not None and runner.who.ac is not None:
        # With no AC, it always hits.
        damage *= rolls.hazard_d20[games] > D20 - winning_faces("Reflex", trap.attack, runner.who.ac)
    d20 = save_d20(trap.attack, rolls)[games]
    if trap.reflex_dc is None:
        return damage
    saves = d20 > D20 - winning_faces("Reflex", runner.course.trap_bonuses[runner.index].save, trap.reflex_dc)
    return np.where(saves, damage // 2, damage)


def save_d20(attack: int | None, rolls: TurnDice) -> Ints:
    """The die for a save against a trap. One that attacks has used the hazard's own die for that."""
    return rolls.hazard_d20 if attack is None else rolls.second_d20


def fall_damage_rolled(runner: Runner, place: int, way: int, games: Ints, rolls: TurnDice) -> Ints:
    fall = runner.ways[place][way].fall
    dice = fall_damage(fall.feet) if fall else ""
    return damage_rolled(dice, rolls.damage[games]) if "d" in dice else np.zeros(len(games), np.intp)
