"""A team chase as arrays. A place is a zone's index in running order, and the place after the last is out."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import numpy as np

from chasegen.engine.batches import Flags, Ints
from chasegen.games.cast import Participant
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.rules.degrees import DEGREES, SUCCESS
from chasegen.kinds.team.rules.schedule import Schedule
from chasegen.kinds.team.rules.track import track_of
from chasegen.kinds.team.scene import TeamCheck, TeamHazard, TeamScene, TeamZone
from chasegen.packs.rides import DEFENCE, DRIVER, REPAIRS
from chasegen.zonemap.graph import in_running_order
from chasegen.zonemap.scene import MAX_CHECKS

_NEVER = 10**6
# The approach that stands for a skill which the card does not list.
OWN_SKILL = MAX_CHECKS


def party_of(scene: TeamScene, game: TeamGame) -> tuple[Participant, ...]:
    return scene.sides.party or game.typical_party(scene.level, scene.players)


def points_needed(scene: TeamScene, game: TeamGame) -> dict[int, int]:
    characters = len(party_of(scene, game))
    return {zone.id: zone.points or game.book_points(characters, n) for n, zone in enumerate(scene.zones)}


def with_points(scene: TeamScene, game: TeamGame) -> TeamScene:
    """The scene with the book's points in each zone that has none."""
    points = points_needed(scene, game)
    return scene.but(zones=tuple(zone.but(points=points[zone.id]) for zone in scene.zones))


class Course:
    """A scene's numbers, in arrays by place; by place and approach; or by character, place and approach."""

    def __init__(self, scene: TeamScene, game: TeamGame) -> None:
        self.scene, self.game, self.party = scene, game, party_of(scene, game)
        self.schedule, self.showdown = Schedule(scene), scene.showdown
        # In a race: the rivals' rows, and the turns that the party has on the last.
        self.track = track_of(scene)
        self.last_turns = min((scene.rivals and scene.rivals.last_turns) or _NEVER, len(self.party))
        self.zones = in_running_order(scene.zones)
        self.out = len(self.zones)
        self.ids = [*(zone.id for zone in self.zones), None]
        self.place_of = {zone.id: place for place, zone in enumerate(self.zones)}
        self.start = self.place_of[next(zone.id for zone in scene.zones if zone.start)]
        steps, points = scene.steps, points_needed(scene, game)
        self.length = max(steps.values()) + 1
        self._first_at = {step: zone for zone, step in sorted(steps.items(), reverse=True)}
        self.step = self._by_place(lambda zone: steps[zone.id], self.length)
        self.points = self._by_place(lambda zone: points[zone.id], _NEVER)
        self.worsens_after = self._by_place(lambda zone: (zone.timed and zone.timed.after_rounds) or _NEVER, _NEVER)
        self.worsens_by = self._by_place(lambda zone: (zone.timed and zone.timed.raise_dc) or 0, 0)
        self.has_hazard = self._by_place(lambda zone: bool(zone.complication), 0) > 0
        self.is_showdown = self._by_place(lambda zone: zone.finish and bool(scene.showdown), 0) > 0
        self.tempts = self._by_place(lambda zone: bool(zone.temptation), 0) > 0

        bold, helping = (scene.showdown.bold, scene.showdown.helping) if scene.showdown else (0, 0)
        self.dc = self._by_approach(lambda _, check: check.dc or 0)
        self.dc[:, OWN_SKILL] = self.dc.max(axis=1)
        self.helps_by = self._by_approach(lambda _, check: helping * (check.manner == "helping"))
        stakes = self._by_approach(lambda _, check: bold * (check.manner == "bold"))
        self.helps_by[:, OWN_SKILL] = stakes[:, OWN_SKILL] = 0
        # By place, approach and degree of success.
        self.earns = game.rules.degrees.points + stakes[..., None] * np.where(np.array(DEGREES) >= SUCCESS, 1, -1)
        self.leads_to = self._by_approach(lambda _, check: self.place_of[check.to] if check.to else self.out)
        self.leads_to[:, OWN_SKILL] = self.leads_to[:, 0]
        # A bold approach that leads another way than the first. A failure at it shuts that way.
        self.risks_way = (stakes > 0) & (self.leads_to != self.leads_to[:, :1])
        self.riding = scene.riding
        self.mends, self.repels, drives = (self._at_station(station) for station in (REPAIRS, DEFENCE, DRIVER))
        # On a card with no other approach, everyone may have the reins.
        self.drives = drives & ~drives[:, :MAX_CHECKS].all(axis=1, keepdims=True)
        self.bonus = self._by_character(lambda who, zone, check: game.total(who, check.check, zone.is_sprint))
        self.has_advantage = self._by_character(lambda who, _, check: game.has_advantage(who, check.terrain)) > 0
        self.has_disadvantage = self._by_character(lambda who, _, c: c.check in game.checks_at_disadvantage(who)) > 0
        # 1 or -1, before any help or hindrance.
        self.advantage = self.has_advantage.astype(np.intp) - self.has_disadvantage

    def ways(self, place: int, approach: int) -> list[int]:
        """Where the party may go when this approach clears the obstacle: its own arrow, and then any side routes."""
        return [int(self.leads_to[place, approach]), *(self.place_of[to] for to in self.zones[place].side_routes)]

    def zone_at(self, step: int) -> int | None:
        """The first zone on this step, if it is on the map."""
        return self._first_at.get(step)

    def _by_place(self, value: Callable[[TeamZone], int], once_out: int) -> Ints:
        return np.array([*map(value, self.zones), once_out], np.intp)

    def _by_approach(self, value: Callable[[TeamZone, TeamCheck], int]) -> Ints:
        """A table by place and approach. A zone with fewer approaches repeats its last."""
        rows = [[value(zone, check) for check in zone.checks] for zone in self.zones]
        return np.array([row + row[-1:] * (OWN_SKILL + 1 - len(row)) for row in rows], np.intp)

    def _at_station(self, station: str) -> Flags:
        table = self._by_approach(lambda _, check: check.station == station) > 0
        table[:, OWN_SKILL] = False
        return np.asarray(table)

    def _by_character(self, value: Callable[[Participant, TeamZone, TeamCheck], int]) -> Ints:
        table = np.array([self._by_approach(partial(value, who)) for who in self.party])
        table[..., OWN_SKILL] = 0
        return table

    def saves_against(self, hazard: TeamHazard) -> Ints:
        """Each character's best save against it."""
        rules, is_trap = self.game.rules, hazard.kind == "trap"
        saves = [rules.dodge] if is_trap else rules.shrug_off
        return np.asarray(np.max([self.saves(save, is_trap and bool(hazard.damage)) for save in saves], axis=0))

    def saves(self, name: str, against_damage: bool = False) -> Ints:
        total = self.game.save_against_damage if against_damage else self.game.standing_total
        return np.array([total(who, name) for who in self.party])
