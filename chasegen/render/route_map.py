"""The geometry of the route map: boxes and arrows, in strips that read like lines of text. In points."""

from __future__ import annotations

from dataclasses import dataclass, field

from chasegen.render.cast_cards import short_name
from chasegen.render.measure import BOLD, wrapped
from chasegen.render.route_layers import Link, Stop, columns_and_links
from chasegen.zones.model import Zone, ZoneScene

BOX_WIDTH, GAP, EDGE, LINE = 104, 30, 16, 10.5
COLUMNS = 4
WIDTH = COLUMNS * (BOX_WIDTH + GAP) - GAP + 2 * EDGE
SIZES = {"width": WIDTH, "box_width": BOX_WIDTH, "line": LINE}
_SPACING = 8


@dataclass
class Row:
    """A line in a zone's box. Arrows leave from it to `exits`; `mark` is what it says on the right."""

    label: str
    mark: str = ""
    exits: tuple[int, ...] = ()
    changing: tuple[int, ...] = ()


@dataclass
class Box:
    zone: Zone
    type: str
    name: list[str]
    tags: list[str]
    rows: list[Row]
    x: float = 0
    y: float = 0

    @property
    def head(self) -> float:
        return LINE * max(2, len(self.name) + len(self.tags)) + 3

    @property
    def height(self) -> float:
        return self.head + LINE * len(self.rows) + 3 * bool(self.rows)

    def port(self, row: int) -> float:
        return self.y + self.head + LINE * (row + 0.5) + 1.5


@dataclass
class Arrow:
    points: list[tuple[float, float]]
    dashed: bool = False
    head: bool = True
    labels: tuple[str, ...] = ()


@dataclass
class Strip:
    boxes: list[Box] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)
    height: float = 0


def _box(zone: Zone, scene: ZoneScene, for_players: bool) -> Box:
    secret = for_players and zone.hidden
    tags = {"START": zone.start, "FINISH": zone.finish, "hidden": zone.hidden}
    if not secret:
        tags |= {f"{zone.range} ft.": zone.is_sprint, "moves": zone.moves, "fliers": zone.fly_or_burrow}
    if zone.complication and not for_players:
        tags[zone.complication.kind] = True
    name = wrapped("?" if secret else zone.name, BOLD, 8.5, BOX_WIDTH - 26)
    marks = wrapped(", ".join(tag for tag, on in tags.items() if on), BOLD, 8, BOX_WIDTH - 24)
    rows = [Row("", "", tuple(zone.but(timed=None).exits))] if secret else _rows(zone, scene, for_players)
    return Box(zone, "standard" if secret else zone.type, name, [line for line in marks if line], rows)


def _rows(zone: Zone, scene: ZoneScene, for_players: bool) -> list[Row]:
    rows = []
    for check in zone.checks:
        label = short_name(check.check, 16) + ("" if for_players else f" {scene.dc(zone, check)}")
        later = tuple(dict.fromkeys(to for to in check.then if to and to != check.to))
        exits = (check.to,) if check.to else ()
        rows.append(Row(label, "/".join(map(str, exits + later)) or "out", exits, later))
    if len({check.to for check in zone.checks}) > 1:
        # Rows are sorted to untangle the arrows, so the card's first check needs marking.
        rows[0].mark += "" if for_players else " L"
    rows += [Row("or side route", str(to), (), (to,)) for to in zone.side_routes]
    if for_players:
        return rows
    rows += [Row("fall: lands in", str(check.fall.to)) for check in zone.checks if check.fall and check.fall.to]
    if zone.setback:
        rows.append(Row("fail: sent to", str(zone.setback.to)))
    if timed := zone.timed:
        when = f"after round {timed.after_rounds}" if timed.after_rounds else f"after {timed.after_participants} enter"
        rows.append(Row(when, str(timed.to), (), (timed.to,)) if timed.to else Row(f"{when}: DC +{timed.raise_dc}"))
    return rows


def route_strips(scene: ZoneScene, for_players: bool = False) -> list[Strip]:
    boxes = {zone.id: _box(zone, scene, for_players) for zone in scene.zones}
    columns, links = columns_and_links(scene.zones)
    strips = []
    for first in range(0, len(columns), COLUMNS):
        shown = columns[first : first + COLUMNS]
        middles = _middles(shown, links[first:], boxes)
        strip = Strip()
        for index, column in enumerate(shown):
            for stop in column:
                strip.height = max(strip.height, middles[index][stop] + _height(stop, boxes) / 2 + 2)
                if isinstance(stop, int):
                    box = boxes[stop]
                    box.x, box.y = _left(index), middles[index][stop] - box.height / 2
                    strip.boxes.append(box)
        arrivals: dict[Stop, list[int]] = {}
        for origin, target in links[first - 1] if first else []:
            arrivals.setdefault(target, []).append(origin if isinstance(origin, int) else origin[0])
        for target, origins in arrivals.items():
            y = middles[0][target]
            labels = wrapped(", ".join(map(str, sorted(origins))), BOLD, 7, EDGE)
            strip.arrows.append(Arrow([(0, y), (EDGE, y)], head=isinstance(target, int), labels=tuple(labels)))
        for index in range(len(shown)):
            following = columns[first + index + 1] if first + index + 1 < len(columns) else ()
            onward = middles[index + 1] if index + 1 < len(shown) else None
            strip.arrows += _arrows(index, links[first + index], middles[index], following, onward, boxes)
        strips.append(strip)
    return strips


def _left(column: int) -> float:
    return EDGE + column * (BOX_WIDTH + GAP)


def _height(stop: Stop, boxes: dict[int, Box]) -> float:
    return boxes[stop].height if isinstance(stop, int) else 10


def _middles(
    columns: list[tuple[Stop, ...]], links: list[list[Link]], boxes: dict[int, Box]
) -> list[dict[Stop, float]]:
    """Each stop is drawn toward its neighbours, and keeps clear of the stop above it."""
    middles: list[dict[Stop, float]] = [dict.fromkeys(column, 0.0) for column in columns]
    for _ in range(8):
        for index, column in enumerate(columns):
            near = [(b, middles[index - 1][a]) for a, b in links[index - 1]] if index else []
            near += [(a, middles[index + 1][b]) for a, b in links[index]] if index + 1 < len(columns) else []
            wanted = {stop: [y for other, y in near if other == stop] or [middles[index][stop]] for stop in column}
            floor, shift = -1e9, 0.0
            for stop in column:
                want, half = sum(wanted[stop]) / len(wanted[stop]), _height(stop, boxes) / 2
                middles[index][stop] = y = max(want, floor + half)
                floor, shift = y + half + _SPACING, shift + (y - want) / len(column)
            middles[index] = {stop: y - shift for stop, y in middles[index].items()}
    top = min((y - _height(stop, boxes) / 2 for column in middles for stop, y in column.items()), default=0)
    return [{stop: y - top + 9 for stop, y in column.items()} for column in middles]


def _arrows(
    column: int,
    links: list[Link],
    here: dict[Stop, float],
    following: tuple[Stop, ...],
    onward: dict[Stop, float] | None,
    boxes: dict[int, Box],
) -> list[Arrow]:
    """The arrows that leave one column. In a strip's last column they run off the edge."""
    arrows, right = [], _left(column) + BOX_WIDTH
    for origin in here:
        targets = {b if isinstance(b, int) else b[1]: b for a, b in links if a == origin}
        starts: list[tuple[list[tuple[float, float]], int, bool]] = []
        source = boxes[origin if isinstance(origin, int) else origin[0]]
        if isinstance(origin, int):
            rank = {to: following.index(stop) for to, stop in targets.items()}
            source.rows.sort(key=lambda row: min((rank.get(to, 98) for to in row.exits or row.changing), default=99))
            for number, row in enumerate(source.rows):
                starts += [([(right, source.port(number))], to, to in row.changing) for to in row.exits + row.changing]
        elif any(origin[1] in row.exits + row.changing for row in source.rows):
            sure = any(origin[1] in row.exits for row in source.rows)
            starts = [([(_left(column), here[origin]), (right, here[origin])], origin[1], not sure)]
        for points, to, dashed in (start for start in starts if start[1] in targets):
            end = (right + GAP, onward[targets[to]]) if onward else (right + EDGE - 1, points[-1][1])
            labels = (f"to {to}",) if not onward and len(points) > 1 else ()
            arrows.append(Arrow([*points, end], dashed, not onward or targets[to] == to, labels))
    return arrows
