"""What a runner may do, and what they would roll. Nothing here changes a state."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from chasegen.engine.batches import Flags, Ints, games_where, picked
from chasegen.kinds.runners.rules.course import OUT, SHUT
from chasegen.kinds.runners.rules.moves import ROLLED, TACTICAL, TACTICS, TRICK_EFFECTS, Effect
from chasegen.kinds.runners.rules.state import Phase, State
from chasegen.kinds.runners.rules.ways import Runner
from chasegen.packs.map_rules import LONG_WAY_TURNS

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
    """Whether the runner may make this move, in a turn that is theirs. `Runner.targets` says what a target is."""
    effect, delayed = runner.moves[number].effect, state.delayed[runner.index][games]
    if effect is not Effect.WAIT and (effect is Effect.SLIP) != (state.phase is Phase.CLOSE):
        return np.zeros(len(games), bool)
    if effect is Effect.DELAYED:
        return np.asarray(delayed)
    legal = ~delayed & (state.uses_left[runner.first_use + number][games] > 0)
    if effect not in (Effect.WAIT, Effect.CHECK):
        legal &= ~state.goes_again[games]
    if effect in TACTICAL:
        legal &= state.uses_tactics[games]
    if effect in ROLLED:
        has_further_to_run = state.turns[runner.index][games] != runner.far_end
        legal &= (attempt(runner, state, games, target).leads_to != SHUT) & has_further_to_run
    needs = _NEEDS.get(effect)
    return np.asarray(legal & needs(_Asked(runners, runner, state, games, number, target)) if needs else legal)


class _Asked(NamedTuple):
    """A move that someone has in mind, and what each kind of move needs of its own."""

    runners: Sequence[Runner]
    runner: Runner
    state: State
    games: Ints
    number: int
    target: Ints

    @property
    def place(self) -> Ints:
        return np.asarray(self.state.place[self.runner.index][self.games])

    @property
    def targets_an_ally(self) -> Any:
        return (self.runner.allies.start <= self.target) & (self.target < self.runner.allies.stop)

    def is_behind(self) -> Any:
        return zones_behind(self.runner, self.state, self.games) > 0

    def is_not_sprinting(self) -> Any:
        return ~self.runner.course.is_sprint[self.place]

    def has_one_catcher(self) -> Any:
        return catchers(self.runners, self.runner, self.state).sum(axis=0)[self.games] == 1

    def has_been_held_up(self) -> Any:
        turns = self.state.turns[self.runner.index][self.games]
        return (self.runner.course.long_way[self.place] != OUT) & (turns >= LONG_WAY_TURNS)

    def sees_a_live_trap(self) -> Any:
        course, state, me = self.runner.course, self.state, self.runner.index
        can_try = course.trap_bonuses[me].disable is not None
        return can_try & state.sees_trap[me][self.games] & ~state.trap_disabled[course.row[self.place], self.games]

    def has_a_landing(self) -> Any:
        return self.runner.leaps[self.number][self.place, self.target] != SHUT

    def has_an_ally_in_reach(self) -> Any:
        course, state, theirs = self.runner.course, self.state, (self.target, self.games)
        is_up = state.damage[theirs] < np.array([other.hit_points for other in self.runners])[self.target]
        links = course.links[course.phase(state.round)]
        return self.targets_an_ally & is_up & links[course.home[state.place[theirs]], course.row[self.place]]

    def has_a_foe_to_harry(self) -> Any:
        theirs = self.target, self.games
        return ~self.targets_an_ally & (self.state.place[theirs] != OUT) & ~self.state.harried[theirs]


_NEEDS: dict[Effect, Callable[[_Asked], Any]] = {
    Effect.PRESS_ON: _Asked.is_behind,
    Effect.OBSTRUCT: _Asked.is_not_sprinting,
    Effect.SLIP: _Asked.has_one_catcher,
    Effect.LONG_WAY: _Asked.has_been_held_up,
    Effect.DISABLE: _Asked.sees_a_live_trap,
    Effect.LEAP: _Asked.has_a_landing,
    Effect.LEND_A_HAND: _Asked.has_an_ally_in_reach,
    Effect.HARRY: _Asked.has_a_foe_to_harry,
}


def legal_moves(runners: Sequence[Runner], runner: Runner, state: State, game: int) -> Iterator[tuple[int, int]]:
    """The number and the target of every move that the runner may make in one game."""
    for number in range(len(runner.moves)):
        targets = np.arange(runner.targets(number, state.place[runner.index, game]))
        legal = is_legal(runners, runner, state, np.full(len(targets), game), number, targets)
        yield from ((number, target) for target in targets[legal].tolist())


def catchers(runners: Sequence[Runner], quarry: Runner, state: State) -> Flags:
    """For each runner: whether they are a pursuer in this quarry's zone who, in a Dead Sprint, has run as far."""
    course, caught = quarry.course, np.zeros(state.place.shape, bool)
    zone, pursuers = course.home.take(state.place[quarry.index]), course.pursuers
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


def zone_of(runner: Runner, state: State, game: int) -> int | None:
    """The id of the zone that they count as in, or None once they are out."""
    return int(runner.course.zone_id[state.place[runner.index, game]]) or None


def feet_run(runner: Runner, state: State, games: Ints | slice = slice(None)) -> Ints:
    """How far they have run into a zone that is a Dead Sprint."""
    place, turns = state.place[runner.index][games], state.turns[runner.index][games]
    return np.asarray(runner.feet_run[runner.gait[place], turns] * runner.course.is_open_run[place])
