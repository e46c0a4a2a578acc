"""Arranging a route in columns, in the order that crosses the fewest arrows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise, permutations

# A zone's id, or (from, to) for an arrow that is passing through the column.
Stop = int | tuple[int, int]
Link = tuple[Stop, Stop]
_MOST_IN_A_COLUMN = 5
# A longer arrow is left to its label.
_LONGEST_ARROW = 10
_ORDERS_KEPT = 24
_MOST_TO_TRY_ALL = 4


def columns_and_links(exits: Mapping[int, Sequence[int]]) -> tuple[list[tuple[Stop, ...]], list[list[Link]]]:
    """The stops of each column from top to bottom, and the links from each column to the next."""
    column_of = _columns(exits)
    columns: list[list[Stop]] = [[] for _ in range(max(column_of.values()) + 1)]
    links: list[list[Link]] = [[] for _ in columns]
    for zone, onward in exits.items():
        here = column_of[zone]
        columns[here].append(zone)
        for to in (to for to in onward if column_of[to] - here <= _LONGEST_ARROW):
            stops: list[Stop] = [zone, *[(zone, to)] * (column_of[to] - here - 1), to]
            for column, (origin, target) in enumerate(pairwise(stops), here):
                links[column].append((origin, target))
                if target != to:
                    columns[column + 1].append(target)
    return _untangled(columns, links), links


def _columns(exits: Mapping[int, Sequence[int]]) -> dict[int, int]:
    """Each zone's column. Every zone must be listed before those that it leads to."""
    column_of: dict[int, int] = {}
    earliest: Counter[int] = Counter()
    filled: Counter[int] = Counter()
    for zone in exits:
        column = earliest[zone]
        while filled[column] >= _MOST_IN_A_COLUMN:
            column += 1
        column_of[zone] = column
        filled[column] += 1
        for to in exits[zone]:
            earliest[to] = max(earliest[to], column + 1)
    return column_of


def _untangled(columns: list[list[Stop]], links: list[list[Link]]) -> list[tuple[Stop, ...]]:
    """Carry the best few orders of each column on to the next. With up to four stops a column, that is all of them."""
    best: dict[tuple[Stop, ...], tuple[int, list[tuple[Stop, ...]]]] = {(): (0, [])}
    for stops, arriving in zip(columns, [[], *links], strict=False):
        options: dict[tuple[Stop, ...], tuple[int, list[tuple[Stop, ...]]]] = {}
        for before, (crossed, history) in best.items():
            for order in _orders(stops, before, arriving):
                total = crossed + crossings(before, order, arriving)
                if order not in options or total < options[order][0]:
                    options[order] = (total, [*history, order])
        best = dict(sorted(options.items(), key=lambda option: option[1][0])[:_ORDERS_KEPT])
    return next(iter(best.values()))[1]


def _orders(stops: list[Stop], before: tuple[Stop, ...], arriving: list[Link]) -> Iterator[tuple[Stop, ...]]:
    if len(stops) <= _MOST_TO_TRY_ALL:
        yield from permutations(stops)
        return

    def pull(stop: Stop) -> float:
        origins = [before.index(origin) for origin, target in arriving if target == stop]
        return sum(origins) / len(origins) if origins else len(before)

    yield tuple(sorted(stops, key=pull))
    yield tuple(sorted(stops, key=lambda stop: (pull(stop), -stops.index(stop))))


def crossings(left: Sequence[Stop], right: Sequence[Stop], links: list[Link]) -> int:
    ends = [(left.index(origin), right.index(target)) for origin, target in links]
    return sum((a - c) * (b - d) < 0 for (a, b), (c, d) in combinations(ends, 2))
