"""A chase as one runner meets it: every position that they can be in, and what a turn there can lead to."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from chasegen.model.cast import Participant
from chasegen.model.game import Game
from chasegen.model.map_rules import LONG_WAY_TURNS, long_way_range
from chasegen.model.zones import Check, Zone, ZoneScene
from chasegen.odds.runners import faces_for


class Spot(NamedTuple):
    """`turns` counts the turns spent in this state. `changed` says that the zone's timed event has set in."""

    zone: int
    state: str = "in"  # in, sprinting, skirting (on the Long Way Round) or out
    turns: int = 0
    changed: bool = False
    delayed: bool = False


OUT = Spot(0, "out")
# One thing to do with a turn: how many faces of the d20 lead to each spot. A success is listed first.
Move = list[tuple[int, Spot]]


class Board:
    def __init__(self, scene: ZoneScene, who: Participant, game: Game) -> None:
        self.game, moves = game, game.movement(who)
        self.scene, self.who, self.zones = scene, who, scene.by_id
        self.sprint = moves.sprints[0]
        self.leaves_the_ground = moves.leaves_the_ground

    def entering(self, zone: int | None) -> Spot:
        if zone is None:
            return OUT
        return Spot(zone, "sprinting" if self.zones[zone].is_sprint else "in")

    def sprint_faces(self, feet: int, turns: int) -> int:
        return self.game.winning_faces(
            self.game.SPRINT_CHECK,
            self.sprint.total + self.game.movement_modifier(turns * self.sprint.feet),
            self.game.sprint_dc(feet, self.scene.speed),
        )

    def after_event(self, spot: Spot) -> Spot:
        """Where a runner is once the timed event of their zone has set in."""
        timed = None if spot == OUT else self.zones[spot.zone].timed
        if not timed or spot.state == "skirting":
            return spot
        return self.entering(timed.to)._replace(delayed=spot.delayed) if timed.to else spot._replace(changed=True)

    def moves(self, spot: Spot, round_number: int) -> Iterator[Move]:
        if spot == OUT:
            yield [(20, OUT)]
            return
        zone = self.zones[spot.zone]
        stay = spot._replace(turns=min(spot.turns + 1, LONG_WAY_TURNS), delayed=False)
        if spot.delayed:
            yield [(20, stay if spot.state == "in" else spot._replace(delayed=False))]
            return
        if spot.state != "in":
            feet = zone.range if zone.is_sprint else long_way_range(self.scene.speed)
            faces = self.sprint_faces(feet, spot.turns)
            for to in [zone.checks[0].to, *(self._side_routes(zone) if zone.is_sprint else ())]:
                yield [(faces, self.entering(to)), (20 - faces, spot._replace(turns=spot.turns + 1))]
            return
        for check in zone.checks:
            yield from self._attempts(zone, check, stay, round_number)
        if spot.turns == LONG_WAY_TURNS:
            yield [(20, Spot(zone.id, "skirting"))]
        yield [(20, stay)]

    def _attempts(self, zone: Zone, check: Check, stay: Spot, round_number: int) -> Iterator[Move]:
        raised = (zone.timed.raise_dc or 0) if zone.timed and stay.changed else 0
        faces, to = faces_for(self.who, self.scene, zone, check, self.game, raised), check.leads_to(round_number)
        if not faces or to == 0:
            return
        falls, landing = 0, None
        if (fall := self.game.fall_from(zone, check)) and fall.to:
            bonus = self.game.total(self.who, check) or 0
            falls, landing = (
                min(20 - faces, max(0, self.game.falls_at((check.base_dc or 0) + raised) - bonus)),
                fall.to,
            )
        failed = self._failure(zone, zone.setback.to if zone.setback else None, stay)
        for destination in [to, *self._side_routes(zone)]:
            yield [
                (faces, self.entering(destination)),
                (20 - faces - falls, failed),
                (falls, self._failure(zone, landing, stay)),
            ]

    def _failure(self, zone: Zone, lands_in: int | None, stay: Spot) -> Spot:
        spot = stay if lands_in in (None, zone.id) else self.entering(lands_in)
        return spot._replace(delayed=zone.complication is not None and zone.complication.kind == "delay")

    def _side_routes(self, zone: Zone) -> list[int]:
        return [to for to in zone.side_routes if self.leaves_the_ground or not self.zones[to].fly_or_burrow]
