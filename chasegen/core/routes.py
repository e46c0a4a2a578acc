"""The ways from the start of a chase to its end, which never run in a circle.

Loading networkx for so little would add a twentieth to the time of a kit.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from graphlib import TopologicalSorter
from heapq import heappop, heappush
from itertools import count
from typing import Generic, TypeVar

Stop = TypeVar("Stop", bound=Hashable)


class Routes(Generic[Stop]):
    """An exit to a stop that is not listed is left out."""

    def __init__(self, exits: Mapping[Stop, Iterable[Stop]]) -> None:
        self.exits = {stop: [to for to in dict.fromkeys(onward) if to in exits] for stop, onward in exits.items()}
        self.entrances: dict[Stop, list[Stop]] = {stop: [] for stop in exits}
        for stop, onward in self.exits.items():
            for to in onward:
                self.entrances[to].append(stop)

    @cached_property
    def order(self) -> list[Stop]:
        """Every stop before those that it leads to. A circle raises graphlib's CycleError."""
        return list(TopologicalSorter(self.entrances).static_order())

    def stages(self) -> dict[Stop, int]:
        """How many steps each stop is from a start by the longest way."""
        stages: dict[Stop, int] = {}
        for stop in self.order:
            stages[stop] = max((stages[before] + 1 for before in self.entrances[stop]), default=0)
        return stages

    def unavoidable(self) -> dict[Stop, set[Stop]]:
        """For each stop, those that every way from it to an end passes through, itself included."""
        gates: dict[Stop, set[Stop]] = {}
        for stop in reversed(self.order):
            onward = [gates[to] for to in self.exits[stop]] or [set()]
            gates[stop] = {stop} | set.intersection(*onward)
        return gates

    def quickest(self, origin: Stop, length: Callable[[Stop, Stop], float] = lambda *_: 1) -> dict[Stop, list[Stop]]:
        """The way from the origin to itself, and to each stop ahead of it."""
        ways: dict[Stop, list[Stop]] = {}
        # Of two ways that are as long, the one that was found first wins.
        found, waiting = count(1), [(0.0, 0, [origin])]
        while waiting:
            so_far, _, way = heappop(waiting)
            if (stop := way[-1]) not in ways:
                ways[stop] = way
                for to in self.exits[stop]:
                    heappush(waiting, (so_far + length(stop, to), next(found), [*way, to]))
        return ways


def in_order_of_number(routes: Routes[int]) -> list[int]:
    """Every stop before those that it leads to, and otherwise by number."""
    sorter, order = TopologicalSorter(routes.entrances), []
    sorter.prepare()
    ready: list[int] = []
    while ready := sorted([*ready, *sorter.get_ready()]):
        order.append(ready.pop(0))
        sorter.done(order[-1])
    return order
