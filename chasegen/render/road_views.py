"""A road and its hazards, as the templates draw and describe them."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby, pairwise

from chasegen.odds.road_checks import RoadCheck, powers_with_dcs, road_checks
from chasegen.roads.model import Area, Road, RoadScene, Square
from chasegen.roads.passability import covered, way_through
from chasegen.roads.placement import WHERE, tracks
from chasegen.roads.tables import LENGTH, HazardNumbers, HazardType, RoadType, Terrain
from chasegen.words import listed


@dataclass(frozen=True)
class HazardFace:
    """A hazard with one road's numbers. `dcs` are on normal ground and then in each harder terrain."""

    key: str
    kind: HazardType
    numbers: HazardNumbers
    rule: str
    where: str
    dcs: list[int]


@dataclass(frozen=True)
class Placed:
    letter: str
    hazard: HazardFace
    areas: tuple[Area, ...]
    position: str


@dataclass(frozen=True)
class Band:
    """Neighbouring lanes of one terrain."""

    lane: str
    col: int
    width: int
    terrain: Terrain | None


class RoadView:
    def __init__(self, scene: RoadScene, number: int) -> None:
        self.scene, self.number = scene, number
        self.road: Road = scene.roads[number - 1]
        self.type: RoadType = scene.type_of(self.road)
        self.width = len(self.road.columns)
        self.title = self.type.name if scene.choose else f"Road {number} of {len(scene.roads)}: {self.type.name}"
        self._busy = {square for each in self.road.fixtures + self.road.hazards for square in each.squares}
        self.tracks = tracks(self.road, self.type)
        self.powers = [
            power | {"dcs": self.type.dcs_by_terrain(self.type.power_dc(key))}
            for key, power in powers_with_dcs(self.type).items()
        ]
        self.hazards = {key: self._face(key, numbers) for key, numbers in self.type.hazards.items()}
        self.placed = [
            Placed(_letter(index), self.hazards[hazard.hazard], hazard.areas, _position(hazard.squares))
            for index, hazard in enumerate(self.road.hazards)
        ]
        runs = [
            (lane, [col for col, _ in run]) for lane, run in groupby(self.road.columns.items(), lambda each: each[1])
        ]
        self.bands = [Band(lane, cols[0], len(cols), self.type.terrain.get(lane)) for lane, cols in runs]

    def _face(self, key: str, numbers: HazardNumbers) -> HazardFace:
        kind = self.scene.rules.hazards[key]
        dcs = [] if numbers.dc is None else self.type.dcs_by_terrain(numbers.dc)
        return HazardFace(key, kind, numbers, kind.rule_on(numbers), WHERE[kind.place], dcs)

    def is_clear(self, across: float, row: int) -> bool:
        """Whether a road marking this many squares from the left edge would miss every hazard."""
        return self._busy.isdisjoint((int(across + side) + 1, row) for side in (-0.25, 0.25))

    def label_rows(self, band: Band) -> list[int]:
        """Rows near each end of the road where no hazard would cover the name of this terrain."""
        middle = band.col - 1 + band.width / 2
        ends = ([1, 3, 4], [LENGTH, LENGTH - 2, LENGTH - 3, LENGTH - 5])
        return [row for rows in ends for row in [row for row in rows if self.is_clear(middle, row)][:1]]

    def checks(self) -> list[RoadCheck]:
        return road_checks(self.scene, self.number)

    def safe_line(self) -> SafeLine | None:
        footprint = self.scene.footprints()[0]
        way = way_through(self.road, self.scene.rules, footprint)
        if not way:
            return None
        swept = {square for spot in way for square in covered(spot, footprint)}
        lanes = dict.fromkeys(self.road.columns[col] for col, _ in sorted(swept))
        meets = [f"{p.hazard.kind.name} ({p.letter})" for p in self.placed if any(a.squares & swept for a in p.areas)]
        meets += [
            terrain.name
            for lane in lanes
            if (terrain := self.type.terrain.get(lane)) and (terrain.dc or terrain.damage)
        ]
        turns = [spot for spot, onward in pairwise(way) if onward[1] != spot[1]]
        legs = [
            (_span("column", {col, col + footprint[0] - 1}), next(run)[1])
            for col, run in groupby(turns, lambda s: s[0])
        ]
        return SafeLine(footprint, way, legs, meets)


@dataclass(frozen=True)
class SafeLine:
    """`legs` are the columns to be in, each with the row that the vehicle's front is on as it moves over."""

    footprint: Square
    way: list[Square]
    legs: list[tuple[str, int]]
    meets: list[str]


def _letter(index: int) -> str:
    return chr(ord("A") + index % 26) + str(index // 26 or "")


def _span(noun: str, numbers: set[int]) -> str:
    return f"{noun} {min(numbers)}" if len(numbers) == 1 else f"{noun}s {min(numbers)}–{max(numbers)}"


def _position(squares: set[Square]) -> str:
    if not squares:
        return "the whole road"
    cols, rows = {col for col, _ in squares}, {row for _, row in squares}
    across = _span("column", cols) if max(cols) - min(cols) < len(cols) else f"columns {listed(sorted(cols))}"
    return across if len(rows) == LENGTH else f"{across}, {_span('row', rows)}"


def road_views(scene: RoadScene) -> list[RoadView]:
    return [RoadView(scene, number) for number in range(1, len(scene.roads) + 1)]
