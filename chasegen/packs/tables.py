"""The tables in force: the built-in ones, with a pack laid over them if the GM gave one."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from chasegen.core.errors import Problem
from chasegen.core.words import named
from chasegen.files.built_in import TABLES, built_in_data
from chasegen.model.die_table import DIE_TABLES, DieTable
from chasegen.model.environment import Environment, Obstacle
from chasegen.model.threats import Threat, ThreatTables

if TYPE_CHECKING:
    from chasegen.model.road_tables import RoadTables

BUILT_IN_ENVIRONMENTS = sorted(path.stem for path in (TABLES / "environments").glob("*.yaml"))
ROAD_FILES = ("roads.yaml", "hazards.yaml", "vehicles.yaml")


@cache
def built_in_environment(name: str) -> Environment:
    return Environment.model_validate(built_in_data(f"environments/{name}.yaml"))


class Tables:
    """Each built-in table is read when it is first needed."""

    def __init__(self) -> None:
        self.label: str | None = None
        self.own_environments: dict[str, Environment] = {}
        self.own_obstacles: set[str] = set()
        self.own_lengths: dict[str, int] = {}
        self.warnings: list[Problem] = []

    @cached_property
    def dice(self) -> dict[str, DieTable]:
        return {name: DieTable.model_validate(built_in_data(f"dice/{name}.yaml")) for name in DIE_TABLES}

    @property
    def lengths(self) -> dict[str, int]:
        return self.lengths_in({})

    def lengths_in(self, game_rules: Mapping[str, Any]) -> dict[str, int]:
        """A game's own lengths replace the usual ones, and the GM's replace both."""
        return {**built_in_data("lengths.yaml")["lengths"], **game_rules.get("lengths", {}), **self.own_lengths}

    @cached_property
    def roads(self) -> RoadTables:
        # A chase on foot starts 0.02 s sooner without the roads' models.
        from chasegen.model.road_tables import RoadTables

        return RoadTables.model_validate(
            {key: rows for file in ROAD_FILES for key, rows in built_in_data(file).items()}
        )

    @cached_property
    def threats(self) -> dict[str, Threat]:
        return dict(ThreatTables.model_validate(built_in_data("threats.yaml")).threats)

    @property
    def environment_names(self) -> list[str]:
        return sorted({*BUILT_IN_ENVIRONMENTS, *self.own_environments})

    def environment(self, name: str) -> Environment:
        return self.own_environments.get(name) or built_in_environment(name)

    def additions_to(self, name: str) -> list[Obstacle]:
        """The GM's own obstacles, where they stand among built-in ones."""
        every = self.own_environments[name].obstacles if name in self.own_environments else ()
        own = [obstacle for obstacle in every if obstacle.name in self.own_obstacles]
        return own if len(own) < len(every) else []

    def environments_named(self, typed: str) -> list[str]:
        names = [name for name in typed.split(",") if name.strip()] or [typed]
        return [named(name, self.environment_names, "environment") for name in names]


BUILT_IN_TABLES = Tables()
