"""The tables in force: the built-in ones, with a pack laid over them if the GM gave one."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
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
from chasegen.packs.rides import RIDES
from chasegen.packs.taste import as_meant
from chasegen.packs.threats import ListedThreat, ThreatTables

BUILT_IN_ENVIRONMENTS = sorted(path.stem for path in (TABLES / "zonemap/environments").glob("*.yaml"))
ENVIRONMENTS_ON_FOOT = [name for name in BUILT_IN_ENVIRONMENTS if all(row["home"] != name for row in RIDES.values())]
SETTINGS: dict[str, Any] = built_in_data("zonemap/settings.yaml")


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
        self.ride: str | None = None
        self._ridden: dict[tuple[str, str], Environment] = {}

    def on(self, ride: str | None) -> Tables:
        """The same tables, with each environment's places as they are for this ride, or on foot."""
        if ride == self.ride:
            return self
        tables = copy(self)
        tables.ride = ride
        return tables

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
    def threats(self) -> dict[str, ListedThreat]:
        return dict(ThreatTables.model_validate(built_in_data("zonemap/threats.yaml")).threats)

    @property
    def environment_names(self) -> list[str]:
        return sorted({*BUILT_IN_ENVIRONMENTS, *self.own_environments})

    def as_written(self, name: str) -> Environment:
        return self.own_environments.get(name) or built_in_environment(name)

    def rides_in(self, name: str) -> tuple[str, ...]:
        """The rides that an environment's places are written for, the usual one first."""
        if own := self.own_environments.get(name):
            return own.rides
        return tuple(ride for ride, row in RIDES.items() if row["home"] == name)

    def suits_the_ride(self, name: str) -> bool:
        """Whether the party can get through it as it travels. A GM's own places are taken at their word."""
        if rides := self.rides_in(name):
            return self.ride in rides
        return not self.ride or name in RIDES[self.ride]["through"] or name not in BUILT_IN_ENVIRONMENTS

    def within_reach(self) -> list[str]:
        """The environments that suit the ride, with those that are written for it first."""
        return sorted(filter(self.suits_the_ride, self.environment_names), key=lambda name: not self.rides_in(name))

    def environment(self, name: str) -> Environment:
        """Its places, with their approaches for the ride. One that is only for riders has its usual ride's."""
        rides = self.rides_in(name)
        if not (ride := self.ride if self.suits_the_ride(name) else next(iter(rides), None)):
            return self.as_written(name)
        if (name, ride) not in self._ridden:
            self._ridden[name, ride] = (self.as_written(name) if rides else self._for_riders(name, ride)).on(ride)
        return self._ridden[name, ride]

    def _for_riders(self, name: str, ride: str) -> Environment:
        """An environment for going on foot, with the ride's places in place of the built-in ones."""
        home, area = self.as_written(RIDES[ride]["home"]), RIDES[ride]["through"].get(name)
        own = self.own_environments.get(name)
        places = [each for each in own.obstacles if each.name in self.own_obstacles] if own else []
        if own and not area:
            return own.but(obstacles=[*places, *(home.obstacles if own.extends else ())], areas={}, temptations=())
        return home.but(areas={area: ()}, begins=[area], obstacles=[*places, *home.obstacles])

    def additions_to(self, name: str) -> list[Obstacle]:
        """The GM's own obstacles, where they stand among built-in ones."""
        every = self.environment(name).obstacles if name in self.own_environments else ()
        own = [obstacle for obstacle in every if obstacle.name in self.own_obstacles]
        return own if len(own) < len(every) else []

    def environments_named(self, typed: str) -> list[str]:
        names = [name for name in typed.split(",") if name.strip()] or [typed]
        return [
            named(match(name, self.environment_names) or as_meant(name), self.environment_names, "environment")
            for name in names
        ]


BUILT_IN_TABLES = Tables()
