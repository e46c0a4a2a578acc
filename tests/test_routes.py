"""The routes of a chase agree with networkx's."""

import networkx as nx
from hypothesis import given
from hypothesis import strategies as st

from chasegen.zonemap.graph import graph_of, stages_in, unavoidable


@st.composite
def exits(draw):
    stops = draw(st.permutations(range(1, 9)))
    return {
        stop: draw(st.lists(st.sampled_from(stops[n:]), max_size=3)) if stops[n:] else []
        for n, stop in enumerate(stops, 1)
    }


@given(exits())
def test_stages_and_the_stops_that_cannot_be_avoided(exits):
    graph = graph_of(exits)
    steps, gates = stages_in(graph), unavoidable(graph)
    for stop in exits:
        assert steps[stop] == max((steps[before] + 1 for before in exits if stop in exits[before]), default=0)
        ends = [each for each in exits if not exits[each] and each != stop]
        every_way = [way for end in ends for way in nx.all_simple_paths(graph, stop, end)] or [[stop]]
        assert gates[stop] == [each for each in every_way[0] if all(each in way for way in every_way)]
