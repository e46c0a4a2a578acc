"""Rolling the map: each zone's cover, type and links, before it has a name or checks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import networkx as nx

from chasegen.core.dice import Dice
from chasegen.core.errors import mistake
from chasegen.core.words import counted, listed
from chasegen.games.approaches import COMMON
from chasegen.packs.environment import Obstacle
from chasegen.packs.map_rules import COVERS, MIN_ZONES, step_cover
from chasegen.packs.tables import Tables
from chasegen.zonemap.graph import graph_of, stages_in

MAX_ENDS = 4
# Beside the Start Zones.
_ZONES_FOR_FINISHES = {1: 2, 2: 3, 3: 7, 4: 11}
# A branch becomes a further Finish Zone only once there are no more spare places than this for each one wanted.
_SPARE_PER_FINISH = 5
_ZONES_FOR_A_FORK, _CARDS_FOR_A_BRANCH = 2, 4
_MAX_ATTEMPTS, _MOST_ZONES_TURNED_DOWN = 100_000, 5000
_ATTEMPTS_UNTIL_INSISTING, _REROLLS = 6, 20
# The links results in order of how much room they need.
LINKS = ("straight", "shortcut", "detour", "fork")


@dataclass(eq=False)
class Place:
    """A zone that the dice have shaped, but that has no obstacle yet."""

    id: int = 0
    start: bool = False
    finish: bool = False
    environment: str = ""
    cover: str = ""
    type: str = ""
    ranges: int = 1
    exits: list[int] = field(default_factory=list)
    complication: str = "none"
    rarities: tuple[str, ...] = ()
    rolls: dict[str, Any] = field(default_factory=dict)
    chosen: Obstacle | None = None
    # The area that the route has come to, and all that it goes through. An end has the place that it was laid to.
    area: str | None = None
    way: tuple[str, ...] = ()
    planned: Obstacle | None = None
    # For a zone that is being rolled or fitted again: what it keeps.
    stays_complex: bool = False
    dc_rises_by: int = 0

    def roll(self, base_cover: str, dice: Dice, tables: Tables, exits: int = 1) -> str:
        """Roll everything but where the links lead, and return the links result. Several exits force Complex."""

        def on(table: str, record_as: str) -> str:
            self.rolls[record_as] = roll = dice.roll(tables.dice[table].die)
            return tables.dice[table].result(roll, self.cover)

        self.rolls = {"base_cover": base_cover}
        self.cover = step_cover(base_cover, on("cover", "cover_d6"))
        self.type = self.type or on("zone-type", "type_d100")
        if self.type == "dead-sprint" and not tables.environment(self.environment).has_sprints:
            self.type, self.rolls["overridden"] = "standard", ["type"]
        if self.type == "dead-sprint":
            self.ranges = int(on("sprint-range", "range_d10"))
        if self.type != "complex":
            self.rarities = (COMMON, COMMON) if self.type == "standard" else ()
            return LINKS[0]
        links = LINKS[0] if self.finish else on("links", "links_d4")
        self.complication = on("complication", "complication_d4")
        rarity = tables.dice["rarity"]
        self.rolls["rarity_d100"] = [dice.roll(rarity.die) for _ in range(max(2, exits))]
        self.rarities = tuple(map(rarity.result, self.rolls["rarity_d100"]))
        return links

    def as_standard(self) -> Place:
        """The place as a Standard Zone, whatever type the dice gave it."""
        rolls = {key: roll for key, roll in self.rolls.items() if key not in ("type_d100", "range_d10")}
        return replace(self, type="standard", ranges=1, rarities=(COMMON, COMMON), rolls=rolls)

    def in_cover_of(self, obstacle: Obstacle) -> Place:
        """The place in the nearest cover that is true of the obstacle."""
        cover = min(obstacle.covers, key=lambda each: abs(COVERS.index(each) - COVERS.index(self.cover)))
        rolls = self.rolls | {"rolled_cover": self.cover, "overridden": ["cover", *self.rolls.get("overridden", ())]}
        return self if cover == self.cover else replace(self, cover=cover, rolls=self.rolls and rolls)

    def record_links(self, rolled: str, used: str) -> None:
        if "links_d4" in self.rolls:
            self.rolls["links_used"] = self.rolls["links_d4"] if used == rolled else LINKS.index(used) + 1


class MapShape(NamedTuple):
    """How many Start and Finish Zones a map has, and at least how many zones with two exits."""

    starts: int = 1
    finishes: int = 1
    forks: int = 0

    @property
    def beyond_the_usual(self) -> dict[str, str]:
        """What it has more of than a plain map, in words, by the option that asks for each."""
        nouns = {"starts": "Start Zone", "finishes": "Finish Zone", "forks": "fork"}
        return {
            name: counted(number, nouns[name])
            for name, number in self._asdict().items()
            if number != self._field_defaults[name]
        }


def zones_needed(shape: MapShape) -> int:
    """Room for the ends, and for the dice to roll a branch toward each further Finish Zone and at each fork."""
    return shape.starts + max(_ZONES_FOR_FINISHES[shape.finishes], _ZONES_FOR_A_FORK * shape.forks + shape.finishes)


def roll_layout(
    seed: str,
    zones: int,
    environments: Sequence[str],
    shape: MapShape,
    tables: Tables,
    steered: Callable[[list[Place]], list[Place] | None] = list,
    is_tight: bool = False,
) -> list[Place]:
    """Rolls a map of at least `zones_needed`. `steered` puts chosen places into it, or turns it down.

    On a tight map a shortcut skips one card, every route has most of the cards, and Dead Sprints stand apart.
    """
    fewest = max(1, zones - _may_be_missed(zones, shape)) if is_tight else 0
    turned_down = 0
    # Only a rolled detour or fork can end in a further Finish Zone, so roll maps until one has enough.
    for attempt in range(_MAX_ATTEMPTS // zones):
        draft = _MapDraft(zones, shape, min(1, attempt / _ATTEMPTS_UNTIL_INSISTING), fewest)
        if not draft.detail(seed, attempt, environments, tables):
            continue
        if places := steered(draft.numbered()):
            return places
        if (turned_down := turned_down + zones) > _MOST_ZONES_TURNED_DOWN:
            raise mistake("The dice made no map with room for those places.", "Ask for more zones, or fewer places.")
    wanted = listed([counted(zones, "zone"), *shape.beyond_the_usual.values()])
    raise mistake(f"The dice made no map with {wanted}.", "Ask for more zones, or for less.")


def _may_be_missed(zones: int, shape: MapShape) -> int:
    """How many cards of a tight map a route may leave out. One to a further Finish Zone may leave out any."""
    if shape.finishes > 1:
        return zones
    return max(zones // _CARDS_FOR_A_BRANCH, shape.forks) + 2 * (shape.starts - 1)


class _MapDraft:
    """The map as a line of undetailed places, from which detours and forks take the places that they need."""

    def __init__(self, zones: int, shape: MapShape, insistence: float, fewest: int) -> None:
        # `insistence` is the chance that a zone is made a fork, whatever its dice, while more are wanted.
        starts, finishes, self.forks_wanted = shape
        # `fewest` is the least number of cards on a route of a tight map, and 0 for any other.
        self.zones, self.insistence, self.fewest = zones, insistence, fewest
        self.line = [Place() for _ in range(zones - starts + 1)]
        self.line[0].start = self.line[-1].finish = True
        self.more_starts = [Place(start=True) for _ in range(starts - 1)]
        self.finishes_wanted = finishes - 1
        self.onward: dict[Place, list[Place]] = {place: self.line[n + 1 : n + 2] for n, place in enumerate(self.line)}
        # The cover of the zone that first led to each place. A place with none is still spare.
        self.base: dict[Place, str] = {}

    def detail(self, seed: str, attempt: int, environments: Sequence[str], tables: Tables) -> bool:
        self.base[self.line[0]] = tables.environment(environments[0]).usual_cover or "default"
        # Branches reorder the places that are still to come.
        for index in range(len(self.line)):
            place = self.line[index]
            place.environment = environments[index * len(environments) // len(self.line)]
            self._roll(place, Dice(seed, "zone", index, attempt), tables)
        for index, place in enumerate(self.more_starts):
            dice = Dice(seed, "start", index, attempt)
            early = [near for first in self.onward[self.line[0]] for near in (first, *self.onward[first])]
            joins = [near for near in early if self._is_sound(self.onward | {place: [near]})]
            self.onward[place] = [dice.pick(joins)]
            self.base[place] = self.onward[place][0].cover
            place.environment = environments[0]
            self._roll(place, dice, tables)
        return not self.finishes_wanted and self.forks_wanted <= 0

    def numbered(self) -> list[Place]:
        middle = [place for place in self.line[1:] if not place.finish]
        places = [self.line[0], *self.more_starts, *middle, *(place for place in self.line if place.finish)]
        for number, place in enumerate(places, 1):
            place.id = number
        for place in places:
            place.exits = [to.id for to in self.onward[place]]
        return places

    def _roll(self, place: Place, dice: Dice, tables: Tables) -> None:
        must_fork = (
            self.forks_wanted > 0 and not place.finish and self.insistence > 0 and dice.fraction() < self.insistence
        )
        if must_fork:
            place.type = "complex"
        rolled = place.roll(self.base[place], dice, tables)
        for _ in range(_REROLLS):
            if self._is_dull(place):
                place.type, place.ranges = "", 1
                rolled = place.roll(self.base[place], dice, tables)
        # Of two that are equally near, the one that shows more on the map comes first.
        nearest = sorted(LINKS, key=lambda each: (abs(LINKS.index(each) - LINKS.index(rolled)), -LINKS.index(each)))
        if must_fork:
            nearest.sort(key=lambda links: links == LINKS[0])
        used = next(links for links in nearest if self._link(place, links))
        place.record_links(rolled, used)
        if used != LINKS[0]:
            self.forks_wanted -= 1
        for to in self.onward[place]:
            self.base.setdefault(to, place.cover)

    def _is_dull(self, place: Place) -> bool:
        """Whether it is a Dead Sprint where a tight map has none: after another, or as the last card."""
        if not self.fewest or place.type != "dead-sprint":
            return False
        return place.finish or any(place in exits and each.type == place.type for each, exits in self.onward.items())

    def _link(self, place: Place, links: str) -> bool:
        """Give the place these links if the map has room."""
        if links == "straight":
            return True
        [ahead] = self.onward[place]
        if links != "shortcut":
            return self._branch(place, 1 if links == "detour" else 2)
        one_on = self.onward[ahead][:1]
        two_on = [far for near in one_on for far in self.onward[near][:1]]
        return any(self._adopt(self.onward | {place: [ahead, far]}) for far in two_on + one_on)

    def _branch(self, place: Place, new_places: int) -> bool:
        spare = self._spare(place)
        if len(spare) < new_places:
            return False
        taken = spare[:new_places]
        onward = {origin: [self._past(to, taken) for to in exits] for origin, exits in self.onward.items()}
        [rejoin] = onward[place]
        onward |= {side: [rejoin] for side in taken} | {place: taken if new_places == 2 else [rejoin, *taken]}
        late = len(spare) <= _SPARE_PER_FINISH * self.finishes_wanted + new_places
        if self.finishes_wanted and late and self._adopt(onward | {taken[-1]: []}):
            taken[-1].finish = True
            self.finishes_wanted -= 1
        elif not self._adopt(onward):
            return False
        self.line = [other for other in self.line if other not in taken]
        after = self.line.index(place) + 1
        self.line[after:after] = taken
        return True

    def _spare(self, place: Place) -> list[Place]:
        """Undetailed places that no detailed zone leads to."""
        return [p for p in self.line if p is not place and p not in self.base and not p.finish and not p.type]

    def _past(self, place: Place, taken: list[Place]) -> Place:
        while place in taken:
            [place] = self.onward[place]
        return place

    def _adopt(self, onward: dict[Place, list[Place]]) -> bool:
        sound = self._is_sound(onward)
        if sound:
            self.onward = onward
        return sound

    def _is_sound(self, onward: dict[Place, list[Place]]) -> bool:
        """Whether every route has at least three zones, and at least half as many as the longest."""
        graph = graph_of(onward)
        lengths = (nx.single_source_shortest_path_length(graph, place) for place in onward if place.start)
        shortest: int = 1 + min(steps for each in lengths for place, steps in each.items() if not onward[place])
        steps = stages_in(graph)
        forks = [place for place, exits in onward.items() if len(exits) > 1]
        skips = (steps[to] - steps[place] - 1 for place in forks for to in onward[place])
        if self.fewest and (max(skips, default=0) > 1 or len(forks) > self.zones - self.fewest):
            return False
        return shortest >= max(MIN_ZONES, self.fewest) and 2 * shortest > max(steps.values())
