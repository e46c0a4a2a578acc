"""The roads of a batch of games as tables: what is on each square, and what each lane does."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product

import numpy as np

from chasegen.kinds.roads.rules.placement import Size, shapes, suits
from chasegen.kinds.roads.rules.ways import safe_line
from chasegen.kinds.roads.scene.roads import Road, RoadScene
from chasegen.kinds.roads.scene.tables import LENGTH, NORMAL, PLAIN, HazardEffect, HazardNumbers, HazardType, Terrain

# A grid has a wall on each side, and empty rows beyond both lines for a vehicle to stand on and look along.
COLS, WIDEST, LONGEST, FURTHEST_LOOK = 12, 4, 7, 16
FIRST_ROW, LAST_ROW = -FURTHEST_LOOK - LONGEST, LENGTH + LONGEST + FURTHEST_LOOK
ROWS = LAST_ROW - FIRST_ROW + 1
ROAD_ROWS = slice(1 - FIRST_ROW, LENGTH + 1 - FIRST_ROW)
EMPTY = 0
_WALL = Terrain(name="The edge", blocking=True)


@dataclass(frozen=True)
class Piece:
    """What can be on a square, or on a whole road: one road type's hazard, or else its fixed terrain."""

    number: int
    key: str
    road: str
    name: str
    blocking: bool = False
    difficult: bool = False
    numbers: HazardNumbers = field(default_factory=HazardNumbers)
    effect: HazardEffect = field(default_factory=HazardEffect)
    hazard: HazardType | None = None

    @property
    def kind(self) -> HazardType:
        """The `hazard` of a piece that is known to be one."""
        assert self.hazard
        return self.hazard


class Ground:
    """Tables by layout, which is one road of one scene. Its lanes are given as it begins, and after a J-Turn."""

    def __init__(self, scenes: Sequence[RoadScene]) -> None:
        self.rules = scenes[0].rules
        self._list_pieces()
        owners = {road: scene for scene in scenes for road in scene.roads}
        self.roads = list(owners)
        self.layouts_of = np.array([[self.roads.index(road) for road in scene.roads] for scene in scenes])
        self.types = [self.rules.roads[road.type] for road in self.roads]
        self.type_number = np.array([list(self.rules.roads).index(road.type) for road in self.roads])
        self.modifier = np.array([road_type.dc_modifier for road_type in self.types])
        self.grids = np.array([self._grid(road) for road in self.roads], np.uint8)
        self.whole_road = np.array([self._whole_road(road) for road in self.roads])
        lines = [safe_line(scene, road) for road, scene in owners.items()]
        self.safe_col = np.array([line.way[0][0] if line else 1 for line in lines])
        self._list_terrains()

    def is_of_type(self, layouts: np.ndarray, road_type: str) -> np.ndarray:
        return np.asarray(self.type_number[layouts] == list(self.rules.roads).index(road_type))

    def _list_terrains(self) -> None:
        self.terrains = [PLAIN, *(t for road_type in self.rules.roads.values() for t in road_type.terrain.values())]
        self.terrain_dc = np.array([terrain.dc or 0 for terrain in self.terrains])
        self.terrain_is_difficult = np.array([terrain.difficult for terrain in self.terrains])
        self.lanes = np.array([[self._lanes(road, turned) for turned in (False, True)] for road in self.roads])
        self.harder_under = self._worst_under([bool(terrain.dc) for terrain in self.terrains])
        self.rough_under = self._worst_under([bool(t.damage or t.difficult) and not t.blocking for t in self.terrains])

    def _list_pieces(self) -> None:
        pieces = self.pieces = [Piece(EMPTY, "", "", "")]
        for road, road_type in self.rules.roads.items():
            for key, terrain in (road_type.terrain | {"": _WALL}).items():
                if terrain.blocking or terrain.scattered:
                    traits = (terrain.blocking, terrain.difficult, HazardNumbers(damage=terrain.damage))
                    pieces.append(Piece(len(pieces), key, road, terrain.name, *traits))
            for key, numbers in road_type.hazards.items():
                hazard = self.rules.hazards[key]
                traits = (hazard.terrain == "blocking", hazard.terrain == "difficult", numbers)
                pieces.append(Piece(len(pieces), key, road, hazard.name, *traits, self.rules.effect_of(key), hazard))
        self._numbers = {(piece.road, piece.key): piece.number for piece in pieces}
        self.is_blocking = np.array([piece.blocking for piece in pieces])
        self.is_difficult = np.array([piece.difficult for piece in pieces])
        self.is_hazard = np.array([piece.hazard is not None for piece in pieces])

    def _grid(self, road: Road) -> np.ndarray:
        road_type = self.rules.roads[road.type]
        grid = np.full((ROWS, COLS), self._numbers[road.type, ""])
        grid[ROAD_ROWS] = self._numbers[road.type, road_type.edge or ""]
        for col, lane in road.columns.items():
            grid[:, col] = EMPTY
            if road_type.terrain_of(lane).blocking:
                grid[ROAD_ROWS, col] = self._numbers[road.type, lane]
        for placed in road.fixtures + road.hazards:
            for col, row in placed.squares:
                grid[row - FIRST_ROW, col] = self._numbers[road.type, placed.hazard]
        return grid

    def _whole_road(self, road: Road) -> list[bool]:
        keys = {placed.hazard for placed in road.hazards if not placed.areas}
        return [piece.road == road.type and piece.key in keys for piece in self.pieces]

    def _lanes(self, road: Road, turned: bool) -> list[int]:
        swap = {NORMAL: "oncoming", "oncoming": NORMAL} if turned else {}
        lanes = [road.columns.get(col, "") for col in range(COLS + WIDEST)]
        return [self.terrains.index(self.rules.roads[road.type].terrain_of(swap.get(lane, lane))) for lane in lanes]

    def _worst_under(self, counts: list[bool]) -> np.ndarray:
        """By layout, direction, left column and width: the first listed terrain of this sort under a vehicle, or 0."""
        lanes = np.where(np.array(counts)[self.lanes], self.lanes, len(self.terrains))
        table = np.zeros((*lanes.shape[:2], COLS, WIDEST + 1), np.intp)
        for col, width in product(range(COLS), range(1, WIDEST + 1)):
            table[:, :, col, width] = lanes[:, :, col : col + width].min(axis=2) % len(self.terrains)
        return table

    @cached_property
    def places(self) -> dict[int, dict[Size, np.ndarray]]:
        """For each hazard, and each size that it comes in: by layout and left column, whether it may lie there."""
        places: dict[int, dict[Size, np.ndarray]] = {piece.number: {} for piece in self.pieces}
        for piece, (layout, road) in product(self.pieces, enumerate(self.roads)):
            for width, length in shapes(piece.hazard, road) if piece.hazard and road.type == piece.road else ():
                table = places[piece.number].setdefault((width, length), np.zeros((len(self.roads), COLS), bool))
                for col in range(1, len(road.columns) - width + 2):
                    table[layout, col] = suits(piece.kind, col, width, road, self.types[layout])
        return places
