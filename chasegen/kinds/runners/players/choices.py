"""How the simulated players choose. docs/odds.md states these rules of thumb in words."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

import networkx as nx
import numpy as np

from chasegen.core.dice import D20
from chasegen.engine.batches import Flags, Ints, games_where, picked
from chasegen.kinds.runners.players.plan import Plan
from chasegen.kinds.runners.rules.chances import Attempt, attempt, is_legal, is_running, zones_behind
from chasegen.kinds.runners.rules.course import NEVER, OUT, SHUT, Course
from chasegen.kinds.runners.rules.moves import CHECK, DELAYED, DISABLE, LONG_WAY, TACTICS, WAIT, Effect
from chasegen.kinds.runners.rules.rounds import may_act
from chasegen.kinds.runners.rules.state import Phase, State
from chasegen.kinds.runners.rules.turns import NO_MOVE, NOBODY, Action
from chasegen.kinds.runners.rules.ways import Runner
from chasegen.packs.map_rules import LONG_WAY_TURNS
from chasegen.zonemap.graph import unavoidable
from chasegen.zonemap.threats import threat_rounds

# In faces of the d20.
_WORTH_A_TRY, _FAIR, _EVEN, _POOR, _SHAKY = 5, 8, 10, 11, 16
# In zones gained: how much better pressing on must be, since its uses are few.
_WORTH_PRESSING = 0.15
_Rows = int | slice | list[int] | tuple[Ints, Ints]


def first_least(rows: Ints) -> tuple[Ints, Ints]:
    """In each game, the first row with the least value, and that value. It takes half the time of argmin and min."""
    bits = len(rows).bit_length()
    least = ((rows << bits) + np.arange(len(rows))[:, None]).min(axis=0)
    return least & ((1 << bits) - 1), least >> bits


class Player:
    """One runner's judgement. The quickest way alone comes from their plan, and the rest looks at the others."""

    def __init__(self, runners: Sequence[Runner], runner: Runner, foes_edge: int, lie: LieOfTheLand) -> None:
        self.runners, self.runner, self.plan, self.lie = runners, runner, Plan(runner, foes_edge), lie
        every_way = np.arange(runner.bonus.size).reshape(runner.bonus.shape)
        is_open = runner.leads_to != SHUT
        faces = runner.faces(every_way, runner.bonus + self.plan.edge - runner.dc) * is_open.any(axis=0)
        self.likeliest_way: Ints = faces.argmax(axis=1)
        self.best_faces: Ints = faces.max(axis=1)
        self.at_fork: Flags = ((runner.leads_to != runner.leads_to[..., :1]) & is_open).any(axis=(0, 2))

    def choose(self, state: State, order: Sequence[Player]) -> Action:
        """Their action in each game, when it is their turn. `order` has everyone, as they act this round."""
        games = may_act(self.runners, self.runner, state)
        if state.phase is Phase.CLOSE:
            return self._slip(state, games)
        if not state.goes_again.any():
            action = self._turn(state, order)
            action.move[~games] = NO_MOVE
            return action
        move, target, friend = (
            np.full(state.games, NO_MOVE),
            np.zeros(state.games, np.intp),
            np.full(state.games, NOBODY),
        )
        again = self._turn(state.of_games(games_where(games)), order)
        move[games], target[games], friend[games] = (
            again.move,
            again.target,
            NOBODY if again.friend is None else again.friend,
        )
        return Action(move, target, friend)

    def _turn(self, state: State, order: Sequence[Player]) -> Action:
        choice = Choice(self, state, order)
        choice.pick_an_exit()
        choice.take_the_highest()
        if not self.runner.flees:
            choice.lie_in_wait()
        if not state.goes_again.any():
            choice.use_what_they_have()
        return Action(choice.move, choice.target)

    def _slip(self, state: State, may_slip: Flags) -> Action:
        """Plays the trick for being caught at once, by their likeliest way."""
        way, move = self.likeliest_way[state.place[self.runner.index]], np.full(state.games, NO_MOVE)
        games = games_where(may_slip)
        for number in self.runner.numbers_of(Effect.SLIP):
            move[games[is_legal(self.runners, self.runner, state, games, number, way[games])]] = number
        return Action(move, way)


class LieOfTheLand:
    """By pairs of zones: whether their routes can meet, and whether every route from the second has the first."""

    def __init__(self, course: Course) -> None:
        size = len(course.zones) + 1
        ahead, self.must_pass = np.eye(size, dtype=bool), np.eye(size, dtype=bool)
        for place in reversed(list(nx.topological_sort(course.graph))):
            ahead[place] |= ahead[list(course.graph[place])].any(axis=0)
        for place, gates in unavoidable(course.graph).items():
            self.must_pass[gates, place] = True
        self.can_meet: Flags = ahead.astype(np.float32) @ ahead.T.astype(np.float32) > 0


class Choice:
    """A choice in the making, for every game at once. Each rule of thumb overrides those before it."""

    def __init__(self, player: Player, state: State, order: Sequence[Player]) -> None:
        self.player, self.state, self.order = player, state, order
        self.runner, self.course = player.runner, player.runner.course
        self.games, self.place = np.arange(state.games), state.place[self.runner.index]
        option = player.plan.best(state.round)[player.plan.spots_in(state, self.runner.index)]
        self.move, self.target = player.plan.moves[option], player.plan.targets[option]
        self._second_thoughts()
        self.move[state.delayed[self.runner.index]] = DELAYED
        self.move[~is_running(self.runner, state)] = NO_MOVE

    def _second_thoughts(self) -> None:
        """Corrects the plan for tactics, which can make a check better than going round, or a foe's hopeless."""
        player, runner, state = self.player, self.runner, self.state
        in_doubt = LONG_WAY if runner.in_party else CHECK
        games = games_where(~self.course.is_sprint[self.place] & (self.move == in_doubt))
        if not runner.in_party:
            games = games[attempt(runner, state, games, self.target[games]).faces < _WORTH_A_TRY]
        if not len(games):
            return
        way, planned = player.likeliest_way[self.place[games]], player.best_faces[self.place[games]]
        faces = attempt(runner, state, games, way).faces
        changed = (faces >= _EVEN) & (faces > planned) if runner.in_party else faces < planned
        games, way, faces = games[changed], way[changed], faces[changed]
        self.move[games], self.target[games] = np.where(faces > 0, CHECK, WAIT), way
        self.move[games[(faces < _WORTH_A_TRY) & (state.turns[runner.index][games] >= LONG_WAY_TURNS)]] = LONG_WAY

    def to_go(self, who: _Rows) -> Ints:
        return self.course.to_go.take(self.state.place[who])

    @cached_property
    def rival(self) -> Ints:
        """The quarry furthest from getting out, or the pursuer furthest along."""
        to_go = self.to_go(self.runner.enemies)
        return np.asarray(self.runner.enemies.start + first_least(to_go if self.runner.flees else -to_go)[0])

    @cached_property
    def rival_zone(self) -> Ints:
        return self.course.home[picked(self.state.place, self.rival)]

    def gaps(self, who: _Rows) -> Ints:
        """For runners on this side, the zones between them and the rival. From a threat, the rounds in hand."""
        state, place = self.state, self.state.place[who]
        if self.course.scene.threat:
            reached = threat_rounds(self.course.stage.take(place), state.threat_enters, state.threat_pace)
            return np.where(place == OUT, NEVER, reached - state.round + 1)
        behind = self.course.to_go.take(place) - self.course.to_go.take(self.rival_zone)
        return np.where(place == OUT, NEVER, -behind if self.runner.flees else behind)

    @cached_property
    def gap(self) -> Ints:
        return self.gaps(self.runner.index)

    @cached_property
    def tried(self) -> Attempt:
        """The check that they have in mind, once they have settled which."""
        return attempt(self.runner, self.state, self.games, self.target)

    def pick_an_exit(self) -> None:
        """At a fork, takes a fair chance at the quarry, else its trail, else a shortcut that the Beaten path eases."""
        course, state, runner = self.course, self.state, self.runner
        # A foe who flees has nothing to weigh that their plan has not.
        has_reasons = runner.in_party or not runner.flees
        games = games_where(self.player.at_fork[self.place] & (self.move == CHECK) & has_reasons)
        if not len(games):
            return
        planned = attempt(runner, state, games, self.target[games]).leads_to
        has_help = state.uses_tactics[games] & runner.in_party & (zones_behind(runner, state, games) > 0)
        merits = []
        for way in range(runner.width):
            tried, in_mind = attempt(runner, state, games, np.full(len(games), way)), self.target[games] == way
            onward, worth_it = np.maximum(tried.leads_to, OUT), tried.faces >= _WORTH_A_TRY
            is_eased_shortcut = has_help & (tried.faces >= _FAIR) & (course.to_go[onward] < course.to_go[planned])
            reasons = [in_mind, is_eased_shortcut]
            if not runner.flees and course.scene.pursuers_hunt:
                quarry = self.rival_zone[games]
                on_the_trail = self.player.lie.can_meet[course.home[onward], quarry] & (worth_it | in_mind)
                reasons += [on_the_trail, worth_it & (course.row[onward] == quarry)]
            # Each reason outweighs all those before it.
            merits.append(sum(2**rank * reason for rank, reason in enumerate(reasons)))
        self.target[games] = np.argmax(merits, axis=0)

    def take_the_highest(self) -> None:
        """In the games that ask for it, a character takes their likeliest check, wherever it leads."""
        games = games_where(self.state.takes_highest & (self.move == CHECK) & self.runner.in_party)
        if len(games):
            ways = (np.full(len(games), way) for way in range(self.runner.width))
            self.target[games] = np.argmax([attempt(self.runner, self.state, games, way).faces for way in ways], axis=0)

    def lie_in_wait(self) -> None:
        """Keeps a pursuer where the quarry is, or has to come."""
        course, state, zone = self.course, self.state, self.course.home[self.place]
        in_the_way = self.player.lie.must_pass[course.row[self.place], self.rival_zone]
        with_quarry = (course.home.take(state.place[self.runner.enemies]) == zone).any(axis=0)
        waits = ~course.is_open_run[self.place] & (
            course.scene.pursuers_hunt & (in_the_way | with_quarry) | course.is_finish[self.place]
        )
        waits |= state.turns[self.runner.index] == self.runner.far_end
        self.move[waits & (self.move != DELAYED) & (self.move != NO_MOVE)] = WAIT

    def use_what_they_have(self) -> None:
        runner, state = self.runner, self.state
        self.is_free = (self.move != DELAYED) & (self.move != NO_MOVE)
        self.is_checking, self.is_waiting = self.move == CHECK, self.move == WAIT
        # A turn in a Dead Sprint gains ground, whatever is rolled.
        self.is_sprinting = self.course.is_sprint[self.place] & self.is_checking
        self.faces = np.where(self.is_checking, self.tried.faces, 0)
        self.worth = np.where(self.is_sprinting, D20, self.faces)
        if runner.in_party and (self.course.scene.tactics or runner.showdown):
            self.is_free &= state.uses_tactics
            self._disable()
            self._tactics()
        elif not runner.in_party:
            self._tricks()
        self._leap()

    def _tactics(self) -> None:
        self._press_on()
        self._harry()
        self._lend_a_hand()

    def _take(self, effect: Effect, wanted: Flags, target: Ints) -> None:
        for number in self.runner.numbers_of(effect):
            self._take_move(number, wanted, target)

    def _take_move(self, number: int, wanted: Flags, target: Ints) -> None:
        games = games_where(wanted & self.is_free & (self.state.uses_left[self.runner.first_use + number] > 0))
        if len(games):
            games = games[is_legal(self.player.runners, self.runner, self.state, games, number, target[games])]
            self.move[games], self.target[games] = number, target[games]

    def _disable(self) -> None:
        """Disarms a trap that most of the party has yet to pass, if their own check is poor."""
        seen = self.state.sees_trap[self.runner.index]
        if seen.any():
            is_to_come = self.to_go(self.runner.allies) >= self.to_go(self.runner.index)
            most_are_to_come = 2 * is_to_come.sum(axis=0) > len(is_to_come)
            self._take_move(DISABLE, seen & (self.faces < _EVEN) & most_are_to_come, self.target)

    def _press_on(self) -> None:
        """Presses on when that is likely to gain more ground, and one zone would not be enough."""
        course, onward = self.course, np.maximum(self.tried.leads_to, OUT)
        margin = self.tried.bonus - self.tried.dc - TACTICS["press-on"]["penalty"]
        first = self.runner.faces(self.place * self.runner.width + self.target, margin) / D20
        behind = np.maximum(0, course.to_go[onward] - self.state.leader_to_go)
        second = np.minimum(D20, self.player.best_faces[onward] + TACTICS["beaten-path"]["bonus"] * behind) / D20
        # A failure that has a consequence costs about a zone more.
        costly = course.delays[self.place] | course.has_trap[self.place] | (course.setback[self.place] != OUT)
        gain = first * (1 + second) - self.faces / D20 - costly * (self.faces / D20 - first)
        one_is_enough = (onward == OUT) if self.runner.flees else (self.gap <= 1) | (onward == self.rival_zone)
        self._take(Effect.PRESS_ON, self.is_checking & (gain >= _WORTH_PRESSING) & ~one_is_enough, self.target)

    def _harry(self) -> None:
        """Harries a foe who is about to be caught, to catch or to escape, if their own check cannot decide it."""
        if self.course.scene.threat:
            return
        allies = self.runner.allies
        closest = self.gaps(allies).min(axis=0)
        about_to_escape = self.course.is_finish[self.rival_zone] & (not self.runner.flees)
        can_spare_it = self.is_waiting | (self.gap > np.maximum(1, closest)) | (self.worth < _WORTH_A_TRY)
        if self.runner.flees:
            # An ally who has had their turn and is still within its reach is in danger whatever this one does.
            earlier = [each.runner.index for each in self.order[: self.order.index(self.player)]]
            can_spare_it |= (self.gaps(earlier) <= 1).any(axis=0)
        self._take(Effect.HARRY, can_spare_it & ((closest <= 1) | about_to_escape), self.rival)

    def _lend_a_hand(self) -> None:
        """Pulls up the hindmost ally in reach: when waiting, when that one is being left, or will do better here."""
        course, state, me, allies = self.course, self.state, self.runner.index, self.runner.allies
        places, links = state.place[allies], course.links[course.phase(state.round)]
        in_reach = links.take(course.home.take(places) * len(links) + course.row.take(self.place))
        if not in_reach.any():
            return
        by_index = {each.runner.index: each for each in self.order}
        faces = np.array([by_index[ally].best_faces.take(place) for ally, place in enumerate(places, allies.start)])
        ally, their_faces = first_least(np.where(in_reach, faces, NEVER))
        ally += allies.start
        if self.runner.flees:
            in_danger = self.gaps((ally, self.games)) <= 2
            wanted = (self.gap >= 2) & (their_faces <= np.where(in_danger, _SHAKY, _POOR))
        else:
            behind_front = course.stage.take(places).max(axis=0) - course.stage.take(picked(state.place, ally))
            is_front = self.to_go(me) == self.to_go(allies).min(axis=0)
            being_left = (behind_front >= 2) & (their_faces < _SHAKY) & (self.gap > 1) & ~(is_front & self.is_sprinting)
            has_little_to_lose = self.worth < np.where(is_front, _WORTH_A_TRY, _POOR)
            wanted = being_left | has_little_to_lose | (self.is_waiting & (self.move == WAIT))
        self._take(Effect.LEND_A_HAND, wanted & in_reach.any(axis=0), ally)

    def _tricks(self) -> None:
        """Blocks the way when the pursuit is close, and rolls twice when one doubtful check could decide the chase."""
        is_close = self.gap <= 1
        if self.runner.flees:
            self._take(Effect.OBSTRUCT, self.is_checking & is_close & (self.tried.leads_to != OUT), self.target)
        else:
            self._take(Effect.SURGE, self.is_checking & (self.gap == 2), self.target)
        is_decisive = is_close | self.course.is_finish[self.place]
        is_doubtful = (self.faces > 0) & (self.faces <= _SHAKY)
        self._take(Effect.ADVANTAGE, is_decisive & is_doubtful, self.target)

    def _leap(self) -> None:
        """Leaps onto the quarry, or else to gain two zones or pass a poor check, but never past the quarry."""
        course, me = self.course, self.runner.index
        for number, table in self.runner.leaps.items():
            landings = table[self.place]
            gain = np.where(landings != SHUT, self.to_go(me)[:, None] - course.to_go[landings], -NEVER)
            if not self.runner.flees:
                gain = np.where(gain >= self.gap[:, None], -NEVER, gain)
                gain[landings == self.rival_zone[:, None]] = NEVER
            best = gain.max(axis=1)
            is_worth_it = (best >= 2) | ((best >= 1) & (self.faces <= _POOR))
            self._take_move(number, ~self.is_waiting & is_worth_it, gain.argmax(axis=1))
