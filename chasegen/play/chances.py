"""What a runner may do, and what they would roll. Nothing here changes a state."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from chasegen.model.map_rules import LONG_WAY_TURNS
from chasegen.play.batches import Flags, Ints
from chasegen.play.course import OUT, SHUT
from chasegen.play.moves import ROLLED, TACTICS, TRICK_EFFECTS, Effect
from chasegen.play.state import State
from chasegen.play.ways import Runner

_BEATEN_PATH = TACTICS["beaten-path"]


class Attempt(NamedTuple):
    """A check with every modifier. `faces` is how many of the d20's pass, and 0 where it cannot be tried."""

    bonus: Ints
    dc: Ints
    faces: Ints
    leads_to: Ints


def attempt(runner: Runner, state: State, games: Ints, way: Ints, penalty: int = 0) -> Attempt:
    course, me = runner.course, runner.index
    place = state.place[me].take(games)
    # One flat index is several times quicker than a pair, and this is where the odds spend their time.
    row, which = course.row.take(place), place * runner.width + way
    leads_to, dc = runner.leads_to[course.phase(state.round)].take(which), runner.dc.take(which)
    track = runner.track.take(runner.gait.take(place) * runner.track.shape[1] + state.turns[me].take(games))
    bonus = runner.bonus.take(which) + track - penalty
    if course.event_raises.any():
        set_in = state.event_set_in[row, games]
        dc += course.event_raises.take(place) * set_in
        leads_to = np.where(set_in & runner.barred_by_event.take(which), SHUT, leads_to)
    if not runner.in_party:
        bonus += state.edge.take(games) - TACTICS["harry"]["penalty"] * state.harried[me].take(games)
    elif course.scene.tactics:
        bonus += _BEATEN_PATH["bonus"] * zones_behind(runner, state, games) * state.uses_tactics.take(games)
        if not runner.flees:
            dc += TRICK_EFFECTS["obstruct"]["raise_dc"] * (state.obstructed_until[row, games] >= state.round)
    return Attempt(bonus, dc, runner.faces(which, bonus - dc) * (leads_to != SHUT), leads_to)


def zones_behind(runner: Runner, state: State, games: Ints) -> Ints:
    """How far they are behind where the party's leader began the round. One who is out has no zones to go."""
    to_go = runner.course.to_go.take(state.place[runner.index].take(games))
    return np.asarray(np.maximum(0, to_go - state.leader_to_go.take(games)))


def is_running(runner: Runner, state: State) -> Flags:
    """Whether they are in the chase: past any head start, not yet out, and on their feet."""
    has_begun = runner.flees or state.round > runner.course.scene.head_start
    return np.asarray(has_begun & (state.place[runner.index] != OUT) & ~is_down(runner, state))


def is_down(runner: Runner, state: State) -> Flags:
    return np.asarray(state.damage[runner.index] >= runner.hit_points)


def is_legal(runners: Sequence[Runner], runner: Runner, state: State, games: Ints, number: int, target: Ints) -> Flags:
    """Whether the runner may make this move. Its target is a way out, a leap's landing or another runner."""
    course, me, effect = runner.course, runner.index, runner.moves[number].effect
    place, turns, delayed = state.place[me][games], state.turns[me][games], state.delayed[me][games]
    if effect is Effect.DELAYED:
        return np.asarray(delayed)
    legal = ~delayed & (state.uses_left[runner.first_use + number][games] > 0)
    if effect not in (Effect.WAIT, Effect.CHECK):
        legal &= ~state.goes_again[games]
    if effect in (Effect.PRESS_ON, Effect.LEND_A_HAND, Effect.HARRY):
        legal &= state.uses_tactics[games]
    if effect in ROLLED:
        legal &= (attempt(runner, state, games, target).leads_to != SHUT) & (turns != runner.far_end)
    if effect is Effect.PRESS_ON:
        legal &= zones_behind(runner, state, games) > 0
    elif effect is Effect.OBSTRUCT:
        legal &= ~course.is_sprint[place]
    elif effect is Effect.SLIP:
        legal &= catchers(runners, runner, state).sum(axis=0)[games] == 1
    elif effect is Effect.LONG_WAY:
        legal &= (course.long_way[place] != OUT) & (turns >= LONG_WAY_TURNS)
    elif effect is Effect.DISABLE:
        can_try = course.trap_bonuses[me].disable is not None
        legal &= can_try & state.sees_trap[me][games] & ~state.trap_disabled[course.row[place], games]
    elif effect is Effect.LEAP:
        legal &= runner.leaps[number][place, target] != SHUT
    elif effect is Effect.LEND_A_HAND:
        is_ally = np.array([other.in_party for other in runners])[target]
        theirs = course.home[state.place[target, games]]
        is_up = state.damage[target, games] < np.array([other.hit_points for other in runners])[target]
        legal &= is_ally & is_up & course.links[course.phase(state.round)][theirs, course.row[place]]
    elif effect is Effect.HARRY:
        is_foe = np.array([not other.in_party for other in runners])[target]
        legal &= is_foe & (state.place[target, games] != OUT) & ~state.harried[target, games]
    return np.asarray(legal)


def catchers(runners: Sequence[Runner], quarry: Runner, state: State) -> Flags:
    """For each runner: whether they are a pursuer in this quarry's zone who, in a Dead Sprint, has run as far."""
    course, caught = quarry.course, np.zeros(state.place.shape, bool)
    zone, pursuers = course.home.take(state.place[quarry.index]), slice(quarry.side.stop, None)
    sharing = (course.home.take(state.place[pursuers]) == zone) & (zone != OUT)
    sprinting = sharing & course.is_open_run.take(zone)
    for pursuer, shares, sprints in zip(runners[pursuers], sharing.any(axis=1), sprinting.any(axis=1), strict=True):
        row = pursuer.index - pursuers.start
        if shares:
            caught[pursuer.index] = sharing[row] & is_running(pursuer, state)
        if sprints:
            games = np.flatnonzero(sprinting[row])
            caught[pursuer.index, games] &= feet_run(pursuer, state, games) >= feet_run(quarry, state, games)
    return caught


def feet_run(runner: Runner, state: State, games: Ints | slice = slice(None)) -> Ints:
    """Into a zone that is a Dead Sprint."""
    place, turns = state.place[runner.index][games], state.turns[runner.index][games]
    return np.asarray(runner.feet_run[runner.gait[place], turns] * runner.course.is_open_run[place])
