"""Range, cover and line of sight from one zone to another."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

import networkx as nx

from chasegen.games.pf1.rules import COVER_RULES, RULES, sprint_dc
from chasegen.kinds.runners.scene import RunnerScene, RunnerZone
from chasegen.packs.map_rules import worst_cover
from chasegen.zonemap.graph import zone_graph

_TELEPORT = RULES["teleport"]


@dataclass(frozen=True)
class Sightline:
    """The range and cover from one zone to another. A Dead Sprint at either end is measured from its start."""

    feet: int
    cover: str
    teleport: str
    perception_dc: int
    estimate: bool
    depends_on_run: bool
    skip_dc: int | None


class Distances:
    def __init__(self, scene: RunnerScene) -> None:
        self.speed, self._has_showdown = scene.speed, bool(scene.showdown)
        self.zones = scene.by_id
        self.graph = zone_graph(scene.zones)
        for origin, to, arrow in self.graph.edges(data=True):
            arrow["feet"] = (self.zones[origin].range + self.zones[to].range) / 2
        # A flight over the zones is not the ground between them.
        ground = nx.subgraph_view(self.graph, filter_edge=lambda origin, _: self.zones[origin].is_for_all)
        self._paths_from = cache(lambda origin: nx.single_source_dijkstra_path(ground, origin, weight="feet"))
        self._along = self._feet_from_start()

    def between(self, origin: RunnerZone, target: RunnerZone) -> Sightline:
        ahead = self._paths_from(origin.id).get(target.id)
        path = [self.zones[number] for number in ahead or self._paths_from(target.id).get(origin.id) or ()]
        if path:
            feet = sum(zone.range for zone in path[:-1]) - _standing(path[0]) + _standing(path[-1])
        else:
            # Parallel branches: one base range apart, plus the difference in how far along they are.
            feet = self.speed + abs(self._along[origin.id] - self._along[target.id])
        cover = worst_cover(zone.shelter for zone in [*path[1:-1], target])
        through = worst_cover([cover, origin.shelter]) if COVER_RULES[origin.shelter]["teleport"] == "blind" else cover
        return Sightline(
            feet=int(feet),
            # With a showdown, players read a target's cover off its card.
            cover=target.shelter if self._has_showdown else cover,
            teleport=COVER_RULES[through]["teleport"],
            perception_dc=int(_TELEPORT["perception_dc"] + feet // _TELEPORT["feet_per_dc"]),
            estimate=not path,
            depends_on_run=origin.is_sprint or target.is_sprint,
            skip_dc=sprint_dc(int(feet), self.speed) if ahead and target.id not in origin.exits else None,
        )

    def adjacent(self, zone: RunnerZone) -> list[int]:
        beside = nx.all_neighbors(self.graph, zone.id)
        return sorted(n for n in beside if not self.zones[n].fly_or_burrow)

    def _feet_from_start(self) -> dict[int, float]:
        firsts = [number for number, ways_in in self.graph.in_degree if not ways_in]
        middles = nx.multi_source_dijkstra_path_length(self.graph, firsts, weight="feet")
        return {n: feet - self.zones[n].range / 2 + _standing(self.zones[n]) for n, feet in middles.items()}


def _standing(zone: RunnerZone) -> float:
    """How far into a zone a runner stands, before any feet run."""
    return 0 if zone.is_sprint else zone.range / 2
