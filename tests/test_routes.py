"""The routes of a chase agree with networkx's."""

from graphlib import CycleError

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chasegen.core.routes import Routes, in_order_of_number


@st.composite
def exits(draw):
    stops = draw(st.permutations(range(1, 9)))
    return {
        stop: draw(st.lists(st.sampled_from(stops[n:]), max_size=3)) if stops[n:] else []
        for n, stop in enumerate(stops, 1)
    }


@given(exits())
def test_order_stages_and_quickest_ways(exits):
    routes, graph = Routes(exits), nx.DiGraph(exits)
    assert in_order_of_number(routes) == list(nx.lexicographical_topological_sort(graph))
    assert routes.stages() == {stop: n for n, each in enumerate(nx.topological_generations(graph)) for stop in each}
    for stop in exits:
        ways = nx.single_source_dijkstra_path(graph, stop, weight=lambda a, b, _: 1 + (a + b) % 3)
        assert routes.quickest(stop, lambda a, b: 1 + (a + b) % 3) == ways
        ends = [each for each in ways if not exits[each]]
        every_way = [way for end in ends for way in nx.all_simple_paths(graph, stop, end)] or [[stop]]
        assert routes.unavoidable()[stop] == set.intersection(*map(set, every_way))


def test_a_circle_has_no_order():
    with pytest.raises(CycleError):
        Routes({1: [2], 2: [3], 3: [2]}).stages()
