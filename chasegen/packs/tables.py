"""The tables in force: the built-in ones, with a pack laid over them if the GM gave one."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, cached_property
from typing import Any

from chasegen.core.errors import Problem, bad_option
from chasegen.core.words import match, named, shown, suggestion
from chasegen.files.built_in import TABLES, built_in_data
from chasegen.games.built_in import built_in_games
from chasegen.games.game import Game
from chasegen.games.recognising import built_in_game
from chasegen.packs.die_table import DIE_TABLES, DieTable
from chasegen.packs.environment import Environment, Obstacle
from chasegen.packs.threats import Threat, ThreatTables

BUILT_IN_ENVIRONMENTS = sorted(path.stem for path in (TABLES / "zonemap/environments").glob("*.yaml"))


@cache
def built_in_environment(name: str) -> Environment:
    return Environment.model_validate(built_in_data(f"zonemap/environments/{name}.yaml"))


class Tables:
    """The tables in force. Each built-in one is read when it is first needed."""

    def __init__(self) -> None:
        self.label: str | None = None
        self.own_environments: dict[str, Environment] = {}
        self.own_obstacles: set[str] = set()
        self.own_lengths: dict[str, int] = {}
        self.own_games: dict[str, Game] = {}
        # The roster of road chases, where the pack changes it. That kind reads it, and knows what it holds.
        self.own_roads: Any = None
        self.warnings: list[Problem] = []

    @cached_property
    def dice(self) -> dict[str, DieTable]:
        return {name: DieTable.model_validate(built_in_data(f"zonemap/dice/{name}.yaml")) for name in DIE_TABLES}

    @property
    def lengths(self) -> dict[str, int]:
        return self.lengths_in({})

    def lengths_in(self, game_lengths: Mapping[str, int]) -> dict[str, int]:
        """The lengths by name. A game's own replace the usual ones, and the GM's replace both."""
        return {**built_in_data("zonemap/lengths.yaml")["lengths"], **game_lengths, **self.own_lengths}

    @property
    def games(self) -> list[Game]:
        return list(map(self.game, dict.fromkeys([*built_in_games(), *self.own_games])))

    def game(self, typed: str) -> Game:
        """The game of this name, among the GM's own and then the built-in ones."""
        known = [*built_in_games(), *self.own_games]
        if not (key := match(typed, known)):
            message, remedy = (
                f"There is no game called '{shown(typed)}'.",
                f"{suggestion(typed, known)} 'any' suits every other game.",
            )
            raise bad_option(message, f"{remedy} A game of your own needs $tables.", "tables", in_app=remedy)
        return self.own_games.get(key) or built_in_game(key)

    @cached_property
    def threats(self) -> dict[str, Threat]:
        return dict(ThreatTables.model_validate(built_in_data("zonemap/threats.yaml")).threats)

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
