"""A scene's map as tables. A place is a zone, or a Dead Sprint round or over one; 0 is out of the chase."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from chasegen.engine.batches import Flags, Ints
from chasegen.games.pf1.rates import movement
from chasegen.games.pf1.rules import COVER_RULES
from chasegen.kinds.runners.rules.entrants import entrants
from chasegen.kinds.runners.rules.route import zones_in_reach
from chasegen.kinds.runners.rules.sightlines import Distances
from chasegen.kinds.runners.rules.traps import trap_bonuses
from chasegen.kinds.runners.scene import RunnerScene, RunnerZone
from chasegen.packs.map_rules import long_way_range
from chasegen.zonemap.graph import graph_of, stages, zones_to_go

OUT, SHUT = 0, -1
NEVER = 10**6


@dataclass(frozen=True)
class Bypass:
    """The Long Way Round, or by the book a flight past zones. Whoever is on it counts as in `zone`."""

    zone: RunnerZone
    to: int | None
    feet: int
    airborne: bool


class Course:
    def __init__(self, scene: RunnerScene) -> None:
        self.scene, self.zones = scene, scene.zones
        self.entrants = entrants(scene)
        # The rows of each side, of which the quarry's come first.
        fleeing = sum(entrant.flees for entrant in self.entrants)
        self.quarry, self.pursuers = slice(0, fleeing), slice(fleeing, len(self.entrants))
        # Those of them whose fate decides the chase.
        self.chased = slice(0, fleeing - sum(entrant.is_sidekick for entrant in self.entrants))
        self.sidekicks = slice(self.chased.stop, fleeing)
        self.party = self.quarry if scene.fleeing == "party" else self.pursuers
        self.place_of: dict[int | None, int] = {None: OUT} | {zone.id: n for n, zone in enumerate(self.zones, 1)}
        self.bypasses = dict(enumerate(self._bypasses(), len(self.zones) + 1))
        self.size = 1 + len(self.zones) + len(self.bypasses)
        self.cycle = math.lcm(*(len(check.exits) for zone in self.zones for check in zone.checks))
        self.graph = graph_of({n: [self.place_of[to] for to in zone.exits] for n, zone in enumerate(self.zones, 1)})

        self.home: Ints = np.array(
            [*range(len(self.zones) + 1), *(self.place_of[b.zone.id] for b in self.bypasses.values())]
        )
        self.zone_id: Ints = np.array([0, *(zone.id for zone in self.zones)])[self.home]
        # The row of what lies in a zone, such as a trap. A bypass has none of it, and reads the unused row 0.
        self.row = self._by_zone(lambda zone: self.place_of[zone.id])
        self.is_open_run = self._by_zone(lambda zone: zone.is_sprint) > 0
        self.is_sprint = self.is_open_run | (self.home != self.row)
        self.is_finish = self._by_zone(lambda zone: zone.finish)[self.home] > 0
        # Where a move with no roll leads: by the card's first arrow.
        self.onward = self._by_zone(lambda zone: self.place_of[zone.checks[0].to])
        # With a showdown, the Long Way Round is such a move, and not a Dead Sprint.
        self.has_long_way = self._by_zone(lambda zone: not zone.is_sprint) > 0
        self.long_way: Ints = self.onward.copy()
        for place, bypass in self.bypasses.items():
            if not bypass.airborne:
                self.long_way[self.home[place]] = place
        self.tempts = self._by_zone(lambda zone: zone.temptation is not None) > 0
        self.cover_ac = self._by_zone(lambda zone: COVER_RULES[zone.shelter].get("ac"))
        self.is_closed = self._by_zone(lambda zone: "ac" not in COVER_RULES[zone.shelter]) > 0

        self.to_go: Ints = np.array([0, *map(zones_to_go(self.zones).get, self.zone_id[1:])])
        self.stage: Ints = np.array([0, *map(stages(self.zones).get, self.zone_id[1:])])
        self._table_consequences()
        self._table_events()

    def _table_consequences(self) -> None:
        self.delays = self._by_zone(lambda zone: zone.complication and zone.complication.kind == "delay") > 0
        self.has_trap = self._by_zone(lambda zone: zone.trap is not None) > 0
        self.trap_spot_dc = self._by_zone(lambda zone: zone.trap and zone.trap.perception_dc)
        self.trap_disable_dc = self._by_zone(lambda zone: zone.trap and zone.trap.disable_dc)
        self.trap_bonuses = [trap_bonuses(entrant.who) for entrant in self.entrants]
        self.spot_bonus: Ints = np.array([bonuses.spot for bonuses in self.trap_bonuses])
        self.setback = self._by_zone(lambda zone: zone.setback and self.place_of[zone.setback.to])

    def _table_events(self) -> None:
        self.event_raises = self._by_zone(lambda zone: zone.timed and zone.timed.raise_dc)
        self.event_sends = self._by_zone(lambda zone: zone.timed and self.place_of[zone.timed.to])
        events = {place: zone.timed for place, zone in enumerate(self.zones, 1) if zone.timed}
        self.deadlines = {place: each.after_rounds for place, each in events.items() if each.after_rounds}
        self.crowds = {place: each.after_participants for place, each in events.items() if each.after_participants}
        self.has_events = bool(events)
        self.crowd_row: Ints = np.full(self.size, SHUT)
        self.crowd_row[list(self.crowds)] = range(len(self.crowds))

    def phase(self, round_number: int) -> int:
        """Where a round falls in the cycle of the moving links."""
        return (round_number - 1) % self.cycle

    @cached_property
    def distances(self) -> Distances:
        return Distances(self.scene)

    @cached_property
    def links(self) -> Flags:
        """By phase: whether a check leads from one zone straight into another."""
        links = np.zeros((self.cycle, len(self.zones) + 1, len(self.zones) + 1), bool)
        for (place, zone), phase in product(enumerate(self.zones, 1), range(self.cycle)):
            exits = filter(None, (check.leads_to(phase + 1) for check in zone.checks))
            links[phase, place, [*(self.place_of[to] for to in exits), *self.side_routes(zone, flies=False)]] = True
        return links

    def side_routes(self, zone: RunnerZone, flies: bool) -> list[int]:
        """The places that someone may enter instead, after passing any of a zone's checks."""
        places = [self.place_of[to] for to in zone.side_routes]
        if not flies:
            return [place for place in places if self.zones[place - 1].is_for_all]
        return places + [place for place, bypass in self.bypasses.items() if bypass.airborne and bypass.zone is zone]

    def _bypasses(self) -> Iterator[Bypass]:
        for zone in self.zones:
            if not (zone.is_sprint or self.scene.showdown):
                yield Bypass(zone, zone.checks[0].to, long_way_range(self.scene.speed), airborne=False)
        if not self.scene.counts_book_flights or not any(movement(e.who).off_the_ground for e in self.entrants):
            return
        for origin, targets in zones_in_reach(self.zones):
            for target in filter(None, targets):
                line = self.distances.between(origin, target)
                if line.skip_dc:
                    yield Bypass(origin, target.id, line.feet, airborne=True)

    def _by_zone(self, value: Callable[[RunnerZone], Any]) -> Ints:
        return np.array([0, *(int(value(zone) or 0) for zone in self.zones), *([0] * len(self.bypasses))])
