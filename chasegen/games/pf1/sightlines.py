"""Range, cover and line of sight from one zone to another."""

from __future__ import annotations

from functools import cache

from chasegen.core.routes import Routes
from chasegen.games.pf1.rules import COVER_RULES, RULES, sprint_dc
from chasegen.model.game import Distances, Sightline
from chasegen.model.map_rules import worst_cover
from chasegen.model.route import routes_through
from chasegen.model.zones import Zone, ZoneScene

_TELEPORT = RULES["teleport"]


class _Distances:
    def __init__(self, scene: ZoneScene) -> None:
        self.speed = scene.speed
        self.zones = scene.by_id
        self.routes = routes_through(scene.zones)
        # A flight over the zones is not the ground between them.
        ground = Routes({zone.id: () if zone.fly_or_burrow else zone.exits for zone in scene.zones})
        self._paths_from = cache(lambda origin: ground.quickest(origin, self._between_middles))
        self._along = self._feet_from_start()

    def between(self, origin: Zone, target: Zone) -> Sightline:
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
            cover=cover,
            teleport=COVER_RULES[through]["teleport"],
            perception_dc=int(_TELEPORT["perception_dc"] + feet // _TELEPORT["feet_per_dc"]),
            estimate=not path,
            depends_on_run=origin.is_sprint or target.is_sprint,
            skip_dc=sprint_dc(int(feet), self.speed) if ahead and target.id not in origin.exits else None,
        )

    def adjacent(self, zone: Zone) -> list[int]:
        beside = self.routes.entrances[zone.id] + self.routes.exits[zone.id]
        return sorted(n for n in beside if not self.zones[n].fly_or_burrow)

    def _between_middles(self, origin: int, to: int) -> float:
        return (self.zones[origin].range + self.zones[to].range) / 2

    def _feet_from_start(self) -> dict[int, float]:
        middles: dict[int, float] = {}
        for n in self.routes.order:
            ways_in = (middles[before] + self._between_middles(before, n) for before in self.routes.entrances[n])
            middles[n] = min(ways_in, default=0)
        return {n: feet - self.zones[n].range / 2 + _standing(self.zones[n]) for n, feet in middles.items()}


def distances(scene: ZoneScene) -> Distances:
    return _Distances(scene)


def _standing(zone: Zone) -> float:
    """How far into a zone a runner stands, before any feet run."""
    return 0 if zone.is_sprint else zone.range / 2
