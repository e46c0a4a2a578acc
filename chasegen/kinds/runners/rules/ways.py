"""One runner's ways out of every place, as tables: what they roll, against what, and where it leads."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

import networkx as nx
import numpy as np

from chasegen.core.dice import D20
from chasegen.engine.batches import Ints
from chasegen.games.pf1.checks import SPRINT_CHECK
from chasegen.games.pf1.rates import Sprint, check_modifier, movement
from chasegen.games.pf1.rules import falls_at, movement_modifier, sprint_dc
from chasegen.games.pf1.totals import total, winning_faces
from chasegen.kinds.runners.rules.course import NEVER, OUT, SHUT, Course
from chasegen.kinds.runners.rules.moves import AIMED, ROLLED, Effect, Move
from chasegen.kinds.runners.scene import SHOWDOWN_RULES, Fall, RunnerCheck, RunnerZone
from chasegen.packs.map_rules import COVERS, LONG_WAY_TURNS

# A bonus this far short of the DC, or short by nothing, is as bad or as good as it gets.
_WORST_MARGIN = -D20 - 1
_STANDING, _RUNNING, _AIRBORNE = range(3)
# Feet past a Dead Sprint's end by which even the slowest and most hampered runner has made its check.
_SURELY_THROUGH = 1000


@dataclass(frozen=True)
class Way:
    """One way out of a place. `check` is None in a bypass, and `leads_to` has a place for each phase of the links."""

    check: RunnerCheck | None
    name: str
    bonus: int | None
    dc: int
    leads_to: list[int]
    barred_by_event: bool = False
    falls_at: int = -NEVER
    fall: Fall | None = None
    manner: str | None = None
    # For one that no card lists: "skill", or "sure" for a spell or item that needs no roll.
    idea: str = ""

    @property
    def rolled_as(self) -> str:
        """The check whose rule for a 1 and a 20 it has. An idea has none, like a Dead Sprint."""
        return SPRINT_CHECK if self.idea else self.name


class Runner:
    """An entrant's tables. `index` is their row in a state, and `first_use` the row of their first move's uses.

    Only at the table does a character have ideas: the ways out that no card lists.
    """

    def __init__(self, course: Course, index: int, has_ideas: bool = False) -> None:
        self.course, self.index, self.showdown = course, index, course.scene.showdown
        self.entrant = entrant = course.entrants[index]
        self.first_use = sum(len(other.moves) for other in course.entrants[:index])
        self.who, self.flees, self.moves = entrant.who, entrant.flees, entrant.moves
        self.in_party, self.start = entrant.side == "party", course.place_of[entrant.start]
        self.allies, self.enemies = (course.quarry, course.pursuers) if self.flees else (course.pursuers, course.chased)
        # No trap may end the chase before its showdown, by dropping a foe.
        self.hit_points = NEVER if self.showdown and not self.in_party else entrant.who.hit_points or NEVER
        gets_about = movement(entrant.who)
        self._sprints = {_RUNNING: gets_about.sprints[0], _AIRBORNE: gets_about.off_the_ground}
        self.gait: Ints = np.array(list(map(self._gait, range(course.size))))
        self.ways = [self._ways(place) for place in range(course.size)]
        if has_ideas and self.in_party and self.showdown:
            self.ways = [[*ways, *self._ideas(place, ways)] for place, ways in enumerate(self.ways)]
        self._table_ways()
        self._table_sprints()

    def numbers_of(self, effect: Effect) -> list[int]:
        return [number for number, move in enumerate(self.moves) if move.effect is effect]

    def targets(self, number: int, place: int) -> int:
        """How many targets one of their moves has here: ways out, landings or other runners."""
        effect = self.moves[number].effect
        if effect in ROLLED:
            return len(self.ways[place])
        if effect is Effect.LEAP:
            return int(self.leaps[number].shape[1])
        return len(self.course.entrants) if effect in AIMED else 1

    def faces(self, which: Ints, margin: Ints) -> Ints:
        """How many faces of the d20 pass. `which` is place * width + way, and `margin` the bonus less the DC."""
        margin = np.minimum(np.maximum(margin, _WORST_MARGIN), 0)
        return np.asarray(self._faces.take(self._at_no_margin.take(which) + margin))

    def _gait(self, place: int) -> int:
        course = self.course
        if not course.is_sprint[place]:
            return _STANDING
        bypass = course.bypasses.get(place)
        return _AIRBORNE if (bypass.airborne if bypass else course.zones[place - 1].fly_or_burrow) else _RUNNING

    def _ways(self, place: int) -> list[Way]:
        course, speed = self.course, self.course.scene.speed
        sprint = self._sprints.get(self.gait[place])
        if place == OUT or (course.is_sprint[place] and not sprint):
            return []
        if (bypass := course.bypasses.get(place)) and sprint:
            onward = [course.place_of[bypass.to]] * course.cycle
            return [Way(None, SPRINT_CHECK, sprint.total, sprint_dc(bypass.feet, speed), onward)]
        zone = course.zones[place - 1]
        own_exits = [self._by_check(zone, check, sprint) for check in zone.checks]
        side_routes = course.side_routes(zone, flies=self._sprints[_AIRBORNE] is not None)
        return own_exits + [_aside(way, to) for to in side_routes for way in own_exits]

    def _ideas(self, place: int, listed: list[Way]) -> Iterator[Way]:
        """For each exit: another skill, at the card's highest DC and with only their movement added, and a sure way."""
        dc, on_foot = max((way.dc for way in listed), default=0), check_modifier(self.who, "land")
        for leads_to in map(list, dict.fromkeys(tuple(way.leads_to) for way in listed)):
            if not self.course.is_sprint[place]:
                yield Way(None, SHOWDOWN_RULES["ideas"]["skill"], on_foot, dc, leads_to, idea="skill")
            yield Way(None, SHOWDOWN_RULES["ideas"]["sure"], NEVER, dc, leads_to, idea="sure")

    def _by_check(self, zone: RunnerZone, check: RunnerCheck, sprint: Sprint | None) -> Way:
        course = self.course
        exits = (check.leads_to(phase + 1) for phase in range(course.cycle))
        leads_to = [SHUT if to == 0 else course.place_of[to] for to in exits]
        dc = zone.printed_dc(check, course.scene.speed)
        if sprint:
            return Way(check, check.check, sprint.total, dc, leads_to)
        base_dc, raised, fall = check.base_dc or 0, zone.timed and zone.timed.raise_dc, zone.fall_from(check)
        barred = bool(raised) and total(self.who, check.but(base_dc=base_dc + (raised or 0))) is None
        highest_fall = falls_at(base_dc) if fall else -NEVER
        manner = zone.manner_of(check) if self.in_party and self.showdown else None
        return Way(check, check.check, total(self.who, check), dc, leads_to, barred, highest_fall, fall, manner)

    def _table_ways(self) -> None:
        self.width = width = max(map(len, self.ways))
        nothing = Way(None, SPRINT_CHECK, None, 0, [SHUT] * self.course.cycle)
        padded = [ways + [nothing] * (width - len(ways)) for ways in self.ways]

        def table(value: Callable[[Way], Any]) -> Ints:
            return np.array([[value(way) for way in ways] for ways in padded])

        self.bonus, self.dc = table(lambda way: way.bonus or 0), table(lambda way: way.dc)
        # A check that they cannot try is shut. `leads_to` is by phase, place and way.
        by_place = table(lambda way: nothing.leads_to if way.bonus is None else way.leads_to)
        self.leads_to = by_place.transpose(2, 0, 1).copy()
        self.barred_by_event = table(lambda way: way.barred_by_event)
        self.falls_at = table(lambda way: way.falls_at)
        self.lands_in = table(lambda way: self.course.place_of[way.fall.to] if way.fall else OUT)
        self.is_bold, self.helps = table(lambda way: way.manner == "bold"), table(lambda way: way.manner == "helping")
        self.is_sure = table(lambda way: way.idea == "sure")
        names = sorted({way.rolled_as for ways in padded for way in ways})
        self._faces = np.array([faces_by_margin(name) for name in names])
        self._at_no_margin = table(lambda way: names.index(way.rolled_as)) * self._faces.shape[1] - _WORST_MARGIN

    def _table_sprints(self) -> None:
        course = self.course
        feet = [0, *(sprint.feet if sprint else 0 for sprint in self._sprints.values())]
        longest = max([zone.range for zone in course.zones] + [bypass.feet for bypass in course.bypasses.values()])
        self.most_turns = max(LONG_WAY_TURNS, (longest + _SURELY_THROUGH) // min(filter(None, feet)))
        # By gait and turns spent. One turn more than the most stands for the far end.
        self.feet_run = np.outer(feet, np.arange(self.most_turns + 2))
        self.track = np.array([list(map(movement_modifier, row)) for row in self.feet_run.tolist()])
        self.far_end = self.most_turns + 1
        self.feet_run[:, self.far_end] = NEVER

    @cached_property
    def leaps(self) -> dict[int, Ints]:
        """For each leap, by place: the places that it can reach, padded with SHUT."""
        tables = {}
        for number in self.numbers_of(Effect.LEAP):
            reach = [leap_targets(self.course, place, self.moves[number]) for place in range(self.course.size)]
            width = max(1, *map(len, reach))
            tables[number] = np.array([targets + [SHUT] * (width - len(targets)) for targets in reach])
        return tables


@lru_cache(maxsize=1024)
def faces_by_margin(name: str) -> list[int]:
    return [winning_faces(name, margin, 0) for margin in range(_WORST_MARGIN, 1)]


def leap_targets(course: Course, place: int, leap: Move) -> list[int]:
    """Where a leap can land. It never starts in or crosses a Dead Sprint, touches a Closed zone or leaves the chase."""
    if place == OUT or course.is_sprint[place]:
        return []
    zones = course.zones
    if leap.feet:
        ahead = nx.descendants(course.graph, place)
        lines = {to: course.distances.between(zones[place - 1], zones[to - 1]) for to in ahead}
        in_sight = [to for to, line in lines.items() if line.feet <= leap.feet and line.teleport == "sight"]
        return sorted(to for to in in_sight if not zones[to - 1].fly_or_burrow)

    def is_clear(each: int) -> bool:
        return zones[each - 1].shelter != COVERS[-1] and not zones[each - 1].fly_or_burrow

    reached: set[int] = set()
    front = {place} if is_clear(place) else set()
    for _ in range(leap.zones):
        front = {to for each in front if not course.is_sprint[each] for to in course.graph[each] if is_clear(to)}
        reached |= front
    return sorted(reached)


def _aside(way: Way, place: int) -> Way:
    """The same check, leading by a side route to this place. That is open whenever the check itself is."""
    return replace(way, leads_to=[SHUT if to == SHUT else place for to in way.leads_to])


def runners_on(course: Course, have_ideas: bool = False) -> list[Runner]:
    return [Runner(course, index, have_ideas) for index in range(len(course.entrants))]
