"""The geometry of the route map: boxes and arrows, in strips that read like lines of text. In points."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from chasegen.core.data import View, view_of
from chasegen.printing.measure import BOLD, wrapped
from chasegen.printing.route_layers import Link, Stop, columns_and_links

BOX_WIDTH, GAP, EDGE, LINE = 104, 30, 16, 10.5
COLUMNS = 4
WIDTH = COLUMNS * (BOX_WIDTH + GAP) - GAP + 2 * EDGE
_SPACING, _PADDING, _TOP = 8, 3, 9
_NAME_SIZE, _TAG_SIZE, _LABEL_SIZE = 8.5, 8, 7
_NAME_INSET, _TAG_INSET = 26, 24
_PASSING_HEIGHT = 10
_SETTLING_PASSES = 8
# The rank of a zone so far on that it has no arrow.
_FAR = 1000


@dataclass
class _Row:
    label: str
    mark: str
    exits: list[int]
    changing: list[int]
    port: float = 0


class _Box:
    def __init__(self, stop: View) -> None:
        self.id, self.type, self.hidden = stop["id"], stop["type"], stop["hidden"]
        self.name = wrapped(stop["name"], BOLD, _NAME_SIZE, BOX_WIDTH - _NAME_INSET)
        self.tags = [line for line in wrapped(", ".join(stop["tags"]), BOLD, _TAG_SIZE, BOX_WIDTH - _TAG_INSET) if line]
        self.rows = [_Row(**row) for row in stop["rows"]]
        self.head = LINE * max(2, len(self.name) + len(self.tags)) + _PADDING
        self.height = self.head + LINE * len(self.rows) + _PADDING
        self.x = self.y = 0.0

    @property
    def exits(self) -> list[int]:
        return list(dict.fromkeys(to for row in self.rows for to in row.exits + row.changing))

    def order_rows(self, rank: Mapping[int, int]) -> None:
        """Sort the rows by the zones that they lead to, so that their arrows do not cross, and place their ports."""

        def place(row: _Row) -> float:
            return min((rank.get(to, _FAR) for to in row.exits or row.changing), default=math.inf)

        self.rows.sort(key=place)
        for number, row in enumerate(self.rows):
            row.port = self.y + self.head + LINE * (number + 0.5) + _PADDING / 2


@dataclass
class _Arrow:
    points: list[tuple[float, float]]
    dashed: bool = False
    head: bool = True
    labels: tuple[str, ...] = ()


def route_map(route: list[View]) -> View:
    boxes = {stop["id"]: _Box(stop) for stop in route}
    columns, links = columns_and_links({number: box.exits for number, box in boxes.items()})
    strips = [_strip_from(first, columns, links, boxes) for first in range(0, len(columns), COLUMNS)]
    return {"strips": strips, "map": {"width": WIDTH, "box_width": BOX_WIDTH, "line": LINE}}


def _strip_from(first: int, columns: list[tuple[Stop, ...]], links: list[list[Link]], boxes: dict[int, _Box]) -> View:
    middles = _middles(columns[first : first + COLUMNS], links[first:], boxes)
    arrows = _arrivals(links[first - 1], middles[0]) if first else []
    placed = []
    for index, (here, onward) in enumerate(pairwise([*middles, {}])):
        for box in (boxes[stop] for stop in here if isinstance(stop, int)):
            box.x, box.y = _left(index), here[box.id] - box.height / 2
            placed.append(vars(box))
        following = columns[first + index + 1] if first + index + 1 < len(columns) else ()
        arrows += _arrows(index, links[first + index], here, following, onward, boxes)
    height = max(y + _height(stop, boxes) / 2 + 2 for column in middles for stop, y in column.items())
    return view_of(height=height, arrows=arrows, boxes=placed)


def _arrivals(links: list[Link], middles: dict[Stop, float]) -> list[_Arrow]:
    """The arrows that enter a strip from its left edge, labelled with the zones that they come from."""
    arrows = []
    for target in dict.fromkeys(target for _, target in links):
        origins = sorted(a if isinstance(a, int) else a[0] for a, b in links if b == target)
        y, labels = middles[target], wrapped(", ".join(map(str, origins)), BOLD, _LABEL_SIZE, EDGE)
        arrows.append(_Arrow([(0, y), (EDGE, y)], head=isinstance(target, int), labels=tuple(labels)))
    return arrows


def _left(column: int) -> float:
    return EDGE + column * (BOX_WIDTH + GAP)


def _height(stop: Stop, boxes: dict[int, _Box]) -> float:
    return boxes[stop].height if isinstance(stop, int) else _PASSING_HEIGHT


def _middles(
    columns: list[tuple[Stop, ...]], links: list[list[Link]], boxes: dict[int, _Box]
) -> list[dict[Stop, float]]:
    """The y of each stop's middle, by column. Each is drawn toward its neighbours, and clear of the stop above."""
    middles: list[dict[Stop, float]] = [dict.fromkeys(column, 0.0) for column in columns]
    for _ in range(_SETTLING_PASSES):
        for index, column in enumerate(columns):
            near = [(b, middles[index - 1][a]) for a, b in links[index - 1]] if index else []
            near += [(a, middles[index + 1][b]) for a, b in links[index]] if index + 1 < len(columns) else []
            wanted = {stop: [y for other, y in near if other == stop] or [middles[index][stop]] for stop in column}
            floor, shift = -math.inf, 0.0
            for stop in column:
                want, half = sum(wanted[stop]) / len(wanted[stop]), _height(stop, boxes) / 2
                middles[index][stop] = y = max(want, floor + half)
                floor, shift = y + half + _SPACING, shift + (y - want) / len(column)
            middles[index] = {stop: y - shift for stop, y in middles[index].items()}
    top = min((y - _height(stop, boxes) / 2 for column in middles for stop, y in column.items()), default=0)
    return [{stop: y - top + _TOP for stop, y in column.items()} for column in middles]


def _arrows(
    column: int,
    links: list[Link],
    here: dict[Stop, float],
    following: tuple[Stop, ...],
    onward: dict[Stop, float],
    boxes: dict[int, _Box],
) -> list[_Arrow]:
    """The arrows that leave one column. In a strip's last column they run off the edge."""
    arrows, right = [], _left(column) + BOX_WIDTH
    for origin in here:
        targets = {b if isinstance(b, int) else b[1]: b for a, b in links if a == origin}
        starts: list[tuple[list[tuple[float, float]], int, bool]] = []
        source = boxes[origin if isinstance(origin, int) else origin[0]]
        if isinstance(origin, int):
            source.order_rows({to: following.index(stop) for to, stop in targets.items()})
            for row in source.rows:
                starts += [([(right, row.port)], to, to in row.changing) for to in row.exits + row.changing]
        elif any(origin[1] in row.exits + row.changing for row in source.rows):
            sure = any(origin[1] in row.exits for row in source.rows)
            starts = [([(_left(column), here[origin]), (right, here[origin])], origin[1], not sure)]
        for points, to, dashed in (start for start in starts if start[1] in targets):
            end = (right + GAP, onward[targets[to]]) if onward else (right + EDGE - 1, points[-1][1])
            labels = (f"to {to}",) if not onward and len(points) > 1 else ()
            arrows.append(_Arrow([*points, end], dashed, not onward or targets[to] == to, labels))
    return arrows
