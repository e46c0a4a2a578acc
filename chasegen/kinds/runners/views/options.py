"""What a runner may do at the live table, in words and numbers. A key has the move, its target and any friend."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from chasegen.core.dice import D20, faces_to_reach
from chasegen.core.words import signed
from chasegen.engine.batches import games_where
from chasegen.engine.table import THE_GAME, Option
from chasegen.kinds.runners.rules.chances import attempt_by, friends_in_reach, hit_ticks_a_box, legal_moves, shot_at
from chasegen.kinds.runners.rules.moves import AT_A_FOE, ON_THE_LAST_CARD, ROLLED, Effect
from chasegen.kinds.runners.rules.state import Phase, State
from chasegen.kinds.runners.rules.turns import NOBODY, Action
from chasegen.kinds.runners.rules.ways import Runner

_UNROLLED = {Effect.WAIT: "Wait", Effect.DELAYED: "Lose this turn", Effect.LONG_WAY: "Take the Long Way Round"}


def options_of(runners: Sequence[Runner], runner: Runner, state: State) -> list[Option]:
    options: list[Option] = []
    for number, target in legal_moves(runners, runner, state, 0):
        if runner.moves[number].effect in ROLLED:
            options += _checks(runners, runner, state, number, target)
        else:
            options.append(_unlisted(runners, runner, state, number, target))
    # They share a field for their bonus, so they go together.
    return sorted(options, key=lambda option: option.is_own_skill)


def action_of(key: str) -> Action:
    number, target, friend = [*map(int, key.split(".")), NOBODY][:3]
    return Action(np.array([number]), np.array([target]), np.array([friend]))


def _checks(runners: Sequence[Runner], runner: Runner, state: State, number: int, target: int) -> Iterator[Option]:
    """The check, or for a helping one, the same for each friend whom it could bring on."""
    course, move, key = runner.course, runner.moves[number], f"{number}.{target}"
    tried = attempt_by(move.effect, runner, state, THE_GAME, np.array([target]))
    way, is_last = runner.ways[state.place[runner.index, 0]][target], move.effect in ON_THE_LAST_CARD
    label = f"{move.name + ': ' if move.name else ''}{way.name}"
    is_spur = move.effect is Effect.SPUR
    if not is_last:
        to = course.onward[tried.leads_to] if is_spur else tried.leads_to
        label += f" → {course.zone_id[to[0]] or 'out'}"
    if way.idea == "sure":
        yield Option(key, label, "It needs no roll", is_special=True)
        return
    chance, takes_two = tried.faces[0] / D20, move.effect is Effect.ADVANTAGE
    terms = int(tried.bonus[0]), int(tried.dc[0]), float(1 - (1 - chance) ** 2 if takes_two else chance)
    detail = way.check.text if way.check and (is_last or not move.name) else ""
    if is_spur:
        is_last_spur = state.uses_left[runner.first_use + number, 0] == 1
        detail = f"A pass goes one card further{'. Pass or fail, the horse is then blown' * bool(is_last_spur)}"
    if way.idea:
        detail = "Give their bonus, and the rest is added; or give their total"
    is_special = bool(way.idea or (move.name and not is_last))
    option = Option(key, label, detail, *terms, is_special, takes_two, way.manner, is_own_skill=bool(way.idea))
    plain = f"{runner.numbers_of(Effect.CHECK)[0]}.{target}" if is_spur else ""
    friends = runner.allies.start + games_where(friends_in_reach(runner, state, THE_GAME)[:, 0])
    if way.manner != "helping" or not len(friends):
        yield replace(option, spur_of=plain)
        return
    for n, friend in enumerate(sorted(friends, key=lambda each: -course.to_go[state.place[each, 0]])):
        onward = course.zone_id[course.onward[state.place[friend, 0]]]
        with_them = f"{label}, bringing {runners[friend].who.name} on to {onward}"
        keys = f"{key}.{friend}", plain and f"{plain}.{friend}"
        yield replace(option, key=keys[0], spur_of=keys[1], label=with_them, is_special=is_special or n > 0)


def _unlisted(runners: Sequence[Runner], runner: Runner, state: State, number: int, target: int) -> Option:
    """A move that is not one of the card's checks."""
    course, move, key, place = runner.course, runner.moves[number], f"{number}.{target}", state.place[runner.index, 0]
    if move.effect is Effect.DISABLE:
        bonus, dc = course.trap_bonuses[runner.index].disable or 0, int(course.trap_disable_dc[course.row[place]])
        return Option(key, "Disable the trap", "", bonus, dc, faces_to_reach(dc, bonus) / D20)
    if move.effect is Effect.LEAP:
        return Option(
            key, f"{move.name} to zone {course.zone_id[runner.leaps[number][place, target]]}", is_special=True
        )
    if move.effect is Effect.STOP and (temptation := course.zones[place - 1].temptation):
        return Option(key, "Give up a turn", temptation.text)
    if move.effect in AT_A_FOE:
        return _at_a_foe(runner, target, state, move.effect, Option(key, f"{move.name} {runners[target].who.name}"))
    if move.effect in _UNROLLED:
        label = "Be caught" if state.phase is Phase.CLOSE else _UNROLLED[move.effect]
        detail = "On to the next card, with no roll" if runner.showdown and move.effect is Effect.LONG_WAY else ""
        label = "Take no second roll" if state.goes_again[0] and move.effect is Effect.WAIT else label
        return Option(key, label, detail, is_special=move.effect is Effect.WAIT)
    return Option(key, f"{move.name}: {runners[target].who.name}", is_special=True)


def _at_a_foe(runner: Runner, target: int, state: State, effect: Effect, option: Option) -> Option:
    ticks = ""
    if runner.showdown and hit_ticks_a_box(runner, state, THE_GAME, np.array([target]))[0]:
        has_a_box = state.prepared[0] < runner.showdown.preparations
        ticks = "ticks a box for the party" if has_a_box else "does nothing, since every box is ticked"
    if effect is Effect.CAST:
        detail = f"A failed save {ticks or 'costs it a turn'}. If it saves, choose Wait"
        return replace(option, detail=detail, is_special=True)
    shot = shot_at(runner, state, THE_GAME, np.array([target]))
    detail = (
        f"At {signed(int(shot.bonus[0]))}, unless you give their bonus or total. A hit {ticks or 'makes it stumble'}"
    )
    terms = int(shot.bonus[0]), int(shot.dc[0]), float(shot.faces[0] / D20)
    if not runner.in_party:
        return Option(option.key, option.label, "A hit makes them stumble, in place of damage", *terms)
    return Option(option.key, option.label, detail, *terms, is_special=True, is_own_skill=True)
