"""What a runner may do, and what they would roll. Nothing here changes a state."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from chasegen.core.dice import D20
from chasegen.engine.batches import Flags, Ints, games_where, picked
from chasegen.kinds.runners.rules.attacks import armour_class, to_hit, typical_number
from chasegen.kinds.runners.rules.course import NEVER, OUT, SHUT, Course
from chasegen.kinds.runners.rules.moves import ON_THE_LAST_CARD, ROLLED, TACTICAL, TACTICS, TRICK_EFFECTS, Effect
from chasegen.kinds.runners.rules.state import Phase, State
from chasegen.kinds.runners.rules.ways import Runner
from chasegen.packs.map_rules import LONG_WAY_TURNS

_BEATEN_PATH = TACTICS["beaten-path"]
_PENALTIES = {Effect.PRESS_ON: TACTICS["press-on"]["penalty"], Effect.SLIP: -TRICK_EFFECTS["slip"]["bonus"]}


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


def attempt(runner: Runner, state: State, games: Ints, way: Ints, penalty: Ints | int = 0) -> Attempt:
    footing = _footing(runner, state)
    # One flat index is several times quicker than a pair, and this is where the odds spend their time.
    which = footing.first_way.take(games) + way
    leads_to = runner.leads_to[runner.course.phase(state.round)].take(which)
    if footing.event_set_in is not None:
        leads_to[footing.event_set_in.take(games) & runner.barred_by_event.take(which)] = SHUT
    bonus = runner.bonus.take(which) + footing.bonus.take(games) - penalty
    dc = runner.dc.take(which) + footing.dc_raised.take(games)
    return Attempt(bonus, dc, runner.faces(which, bonus - dc) * (leads_to != SHUT), leads_to)


def attempt_by(effect: Effect, runner: Runner, state: State, games: Ints, way: Ints, bonus: int = 0) -> Attempt:
    """The check as this move makes it, with whatever the GM adds."""
    if effect is not Effect.DECIDE:
        return attempt(runner, state, games, way, _PENALTIES.get(effect, 0) - bonus)
    rise = rise_now(runner, state, games)
    tried = attempt(runner, state, games, way, rise - bonus)
    return tried._replace(bonus=tried.bonus + rise, dc=tried.dc + rise)


def rise_now(runner: Runner, state: State, games: Ints) -> Ints:
    """How far above the last card's DCs it now is to seize the quarry, or to get out."""
    assert runner.showdown
    prepared, close_calls = (each[games].astype(np.intp) for each in (state.prepared, state.close_calls))
    return np.asarray(state.raise_dc[games] - runner.showdown.eased_by(prepared, close_calls, runner.flees))


def hit_ticks_a_box(runner: Runner, state: State, games: Ints, target: Ints) -> Flags:
    """A foe that has stopped rolling has no check to spoil, so the party has a box. A sidekick gives none."""
    has_stopped = has_stopped_rolling(runner.course, state, state.place[target, games], games)
    return np.asarray(has_stopped & runner.in_party & (target < runner.enemies.stop))


def may_attack(runner: Runner, state: State) -> Flags:
    """The first pursuer of a party does in the showdown, but for its last round, when a stumble would come too late."""
    if not runner.showdown or runner.in_party or runner.index != runner.course.pursuers.start:
        return np.zeros(state.games, bool)
    return np.asarray((state.showdown_rounds > 0) & (state.showdown_rounds < runner.showdown.rounds))


def shot_at(runner: Runner, state: State, games: Ints, target: Ints) -> Attempt:
    """A typical character's attack on a foe, who has its card's cover, or the foe's own. A 20 hits, and a 1 misses."""
    course, scene = runner.course, runner.course.scene
    armour = np.array([armour_class(each.who, scene) for each in course.entrants])
    dc = armour[target] + course.cover_ac[state.place[target, games]] * runner.in_party
    bonus = np.full(len(games), typical_number("shot", scene.apl) if runner.in_party else to_hit(scene.foe, scene.apl))
    return Attempt(bonus, dc, np.clip(D20 + 1 + bonus - dc, 1, D20 - 1), np.full(len(games), SHUT))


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
    if runner.showdown:
        bonus -= runner.showdown.stumble * state.stumbling[me] + blown_by(runner, state)
    if not runner.in_party:
        bonus += state.edge - TACTICS["harry"]["penalty"] * state.harried[me]
    elif course.scene.tactics:
        if course.scene.has_tactics:
            bonus += _BEATEN_PATH["bonus"] * behind * state.uses_tactics
        if not runner.flees and (obstructed := state.obstructed_until >= state.round).any():
            dc_raised += TRICK_EFFECTS["obstruct"]["raise_dc"] * picked(obstructed, course.row.take(place))
    return _Footing(place * runner.width, bonus, dc_raised, behind, set_in)


def zones_behind(runner: Runner, state: State, games: Ints) -> Ints:
    """How far they are behind where the party's leader began the round. One who is out has no zones to go."""
    return _footing(runner, state).behind.take(games)


def is_running(runner: Runner, state: State) -> Flags:
    """Whether they are in the chase: past any head start, not yet out, and on their feet."""
    has_begun = runner.flees or state.round >= runner.course.scene.head_start + np.maximum(1, state.lag)
    return np.asarray(has_begun & (state.place[runner.index] != OUT) & ~is_down(runner, state))


def has_stopped_rolling(course: Course, state: State, places: Ints, games: Ints | slice = slice(None)) -> Flags:
    """Whether a foe in these places has no more turns: on the last card, or once the showdown has begun."""
    return np.asarray(course.is_finish[places] | (state.showdown_rounds[games] > 0))


def friends_in_reach(runner: Runner, state: State, games: Ints) -> Flags:
    """For each of their side and each game: whether a helping check can bring them on. They must not be ahead."""
    course, allies = runner.course, runner.allies
    to_go = course.to_go[state.place[allies][:, games]]
    hit_points = np.array([each.who.hit_points or NEVER for each in course.entrants[allies]])
    me = runner.index - allies.start
    in_reach = (to_go >= to_go[me]) & (state.damage[allies][:, games] < hit_points[:, None])
    in_reach[me] = False
    return np.asarray(in_reach)


def blown_by(runner: Runner, state: State) -> Ints | int:
    """What comes off their checks in each game, for having spurred their horse as often as it will bear."""
    if not (runner.showdown and (spurs := runner.numbers_of(Effect.SPUR))):
        return 0
    return np.asarray(runner.showdown.blown * (state.uses_left[runner.first_use + spurs[0]] == 0))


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
    if effect not in (Effect.WAIT, Effect.CHECK, *ON_THE_LAST_CARD):
        legal &= ~state.goes_again[games]
    if runner.showdown and not runner.in_party and effect is not Effect.WAIT:
        legal &= may_attack(runner, state)[games] == (effect is Effect.SHOOT)
    if effect in TACTICAL:
        legal &= state.uses_tactics[games]
    if runner.showdown and (effect in ROLLED or effect is Effect.LONG_WAY):
        legal &= runner.course.is_finish[state.place[runner.index][games]] == (effect in ON_THE_LAST_CARD)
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
        return self.runner.course.has_long_way[self.place] & (turns >= LONG_WAY_TURNS)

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

    def may_decide(self) -> Any:
        """Nothing is sure to seize the quarry or to get someone out, and a quarry must be there to be seized."""
        is_with_quarry = (self.state.place[self.runner.enemies][:, self.games] == self.place).any(axis=0)
        return ~self.runner.is_sure[self.place, self.target] & (self.runner.flees or is_with_quarry)

    def has_a_box_to_prepare(self) -> Any:
        assert self.runner.showdown
        return self.state.prepared[self.games] < self.runner.showdown.preparations

    def has_a_card_to_gain(self) -> Any:
        """A spur goes with a roll, and carries nobody past the last card."""
        onward = attempt(self.runner, self.state, self.games, self.target).leads_to
        return ~self.runner.is_sure[self.place, self.target] & ~self.runner.course.is_finish[onward]

    def is_tempted(self) -> Any:
        return self.runner.course.tempts[self.place] & ~self.state.stopped_for[self.place, self.games]

    def has_a_foe_in_sight(self) -> Any:
        """One that is on the cards, and not shut away from the party in a Closed zone."""
        theirs, place = (self.target, self.games), self.state.place[self.target, self.games]
        is_there = np.array([is_running(each, self.state) for each in self.runners])[theirs]
        is_hidden = self.runner.course.is_closed[place] & (place != self.place) & self.runner.in_party
        return ~self.targets_an_ally & is_there & ~is_hidden

    def has_the_spell(self) -> Any:
        return self.has_a_foe_in_sight() & ~self.state.spell_is_cast[self.games]


_NEEDS: dict[Effect, Callable[[_Asked], Any]] = {
    Effect.PRESS_ON: _Asked.is_behind,
    Effect.OBSTRUCT: _Asked.is_not_sprinting,
    Effect.SLIP: _Asked.has_one_catcher,
    Effect.LONG_WAY: _Asked.has_been_held_up,
    Effect.DISABLE: _Asked.sees_a_live_trap,
    Effect.LEAP: _Asked.has_a_landing,
    Effect.LEND_A_HAND: _Asked.has_an_ally_in_reach,
    Effect.HARRY: _Asked.has_a_foe_to_harry,
    Effect.DECIDE: _Asked.may_decide,
    Effect.PREPARE: _Asked.has_a_box_to_prepare,
    Effect.STOP: _Asked.is_tempted,
    Effect.SHOOT: _Asked.has_a_foe_in_sight,
    Effect.CAST: _Asked.has_the_spell,
    Effect.SPUR: _Asked.has_a_card_to_gain,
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
