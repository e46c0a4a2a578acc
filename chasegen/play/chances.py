"""What a runner may do, and what they would roll. Nothing here changes a state."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from chasegen.model.map_rules import LONG_WAY_TURNS
from chasegen.play.batches import Flags, Ints, games_where, picked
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


class _Footing(NamedTuple):
    """What a runner's checks have in common in each game, whichever way out they try."""

    first_way: Ints
    bonus: Ints
    dc_raised: Ints
    behind: Ints
    event_set_in: Flags | None


def attempt(runner: Runner, state: State, games: Ints, way: Ints, penalty: int = 0) -> Attempt:
    footing = _footing(runner, state)
    # One flat index is several times quicker than a pair, and this is where the odds spend their time.
    which = footing.first_way.take(games) + way
    leads_to = runner.leads_to[runner.course.phase(state.round)].take(which)
    if footing.event_set_in is not None:
        leads_to[footing.event_set_in.take(games) & runner.barred_by_event.take(which)] = SHUT
    bonus = runner.bonus.take(which) + footing.bonus.take(games) - penalty
    dc = runner.dc.take(which) + footing.dc_raised.take(games)
    return Attempt(bonus, dc, runner.faces(which, bonus - dc) * (leads_to != SHUT), leads_to)


# A runner weighs several checks in a state, and then makes one.
@lru_cache(maxsize=1)
def _footing(runner: Runner, state: State) -> _Footing:
    course, me = runner.course, runner.index
    place, set_in = state.place[me], None
    bonus = runner.track.take((runner.gait * runner.track.shape[1]).take(place) + state.turns[me])
    behind, dc_raised = np.maximum(0, course.to_go.take(place) - state.leader_to_go), np.zeros(len(place), np.intp)
    if course.has_events:
        set_in = picked(state.event_set_in, course.row.take(place))
        dc_raised += course.event_raises.take(place) * set_in
    if not runner.in_party:
        bonus += state.edge - TACTICS["harry"]["penalty"] * state.harried[me]
    elif course.scene.tactics:
        bonus += _BEATEN_PATH["bonus"] * behind * state.uses_tactics
        if not runner.flees and (obstructed := state.obstructed_until >= state.round).any():
            dc_raised += TRICK_EFFECTS["obstruct"]["raise_dc"] * picked(obstructed, course.row.take(place))
    return _Footing(place * runner.width, bonus, dc_raised, behind, set_in)


def zones_behind(runner: Runner, state: State, games: Ints) -> Ints:
    """How far they are behind where the party's leader began the round. One who is out has no zones to go."""
    return _footing(runner, state).behind.take(games)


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
            games = games_where(sprinting[row])
            caught[pursuer.index, games] &= feet_run(pursuer, state, games) >= feet_run(quarry, state, games)
    return caught


def feet_run(runner: Runner, state: State, games: Ints | slice = slice(None)) -> Ints:
    """Into a zone that is a Dead Sprint."""
    place, turns = state.place[runner.index][games], state.turns[runner.index][games]
    return np.asarray(runner.feet_run[runner.gait[place], turns] * runner.course.is_open_run[place])
