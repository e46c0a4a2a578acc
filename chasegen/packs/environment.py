"""An environment: the places that a chase can pass through."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from chasegen.core.errors import Problem
from chasegen.core.record import COMMA_LIST, Name, Record, Slug, Text, about, as_list, one_of
from chasegen.core.words import listed, squash
from chasegen.games.approaches import (
    COMMON,
    RARE,
    UNCOMMON,
    AnyApproach,
    listed_approach,
    rarity_of,
    rationed_approach,
    vocabulary,
)
from chasegen.games.pf1.checks import go_together
from chasegen.packs.emblems import Emblem
from chasegen.packs.map_rules import COVERS, Cover, ZoneType

Approaches = tuple[str, ...]
MOST_LINES = 4


class Trap(Record):
    name: Name
    against: Annotated[Literal["reflex", "ac"], one_of(["reflex", "ac"])] = about(
        "reflex for something to dodge, ac for something that strikes.", "reflex"
    )
    damage: Name = about("The type of damage.", "bludgeoning")


class Twist(Record):
    kind: Annotated[Literal["moving", "collapse", "setback"], one_of(["moving", "collapse", "setback"])]
    text: Text


class Temptation(Record):
    """Something that a runner may stop for, at the cost of a turn."""

    text: Text = about("What they see.")
    ending: Text = about("Read after the chase, if someone stopped.", "")


Lines = Annotated[tuple[Text, ...], Field(max_length=MOST_LINES), BeforeValidator(as_list)]


def _with_blank_words(typed: object) -> object:
    """Lets approaches be a bare list of names, and lets any of them have no words."""
    typed = typed.split(",") if isinstance(typed, str) else typed
    if not isinstance(typed, list):
        return {name: words or "" for name, words in typed.items()} if isinstance(typed, dict) else typed
    rows = (each if isinstance(each, dict) else {str(each): ""} for each in typed)
    return {name: words or "" for row in rows for name, words in row.items()}


_WORDS_OR_NOT = BeforeValidator(_with_blank_words, json_schema_input_type=dict[AnyApproach, Text] | list[AnyApproach])


class Obstacle(Record):
    name: Name
    text: Text = about("A line to read aloud.", "")
    covers: Annotated[tuple[Cover, ...], COMMA_LIST] = about(
        "The covers that are true of the place. Left out, it goes anywhere, with any of its approaches.",
        tuple(COVERS),
        min_length=1,
    )
    types: Annotated[tuple[ZoneType, ...], COMMA_LIST] = about("Left out: each that its approaches allow.", ())
    start: Text = about("Replaces the text in a Start Zone.", "")
    finish: Text = about("Replaces the text in a Finish Zone.", "")
    way_out: Name | None = about("How a quarry gets away from here, such as 'the ferry'.", None)
    getaway: Lines = about("Read in the last rounds, as a quarry gets away from here. $who is its name.", ())
    emblem: Emblem | None = about("The card's picture. One is chosen by its name if left out.", None)
    approaches: Annotated[dict[AnyApproach, Text], _WORDS_OR_NOT] = about(
        "Each skill or check, and what the runner does.", {}, max_length=24
    )
    sprint: Annotated[tuple[Text, ...], COMMA_LIST] = about("For a Dead Sprint: ways to describe the run.", ())
    domestic: bool = about("The animal that Handle Animal is tried on is domestic, so anyone may try.", False)
    delay: Text = about("What costs a round here.", "")
    trap: Trap | None = None
    twist: Twist | None = about("Comes with the obstacle whenever it is a Complex Zone.", None)

    def choices(self, zone_type: str, rarities: tuple[str, ...], has_consequence: bool) -> list[Approaches]:
        """Each legal set of approaches with these rarities, in their order. A Dead Sprint's are its lines."""
        if self.types and zone_type not in self.types:
            return []
        if zone_type == "dead-sprint":
            return [(line,) for line in self.sprint_lines]
        if self.is_easygoing:
            every = list(combinations(self.approaches, len(rarities)))
            return [chosen for chosen in every if go_together(chosen, has_consequence)] or every
        return _legal_sets(tuple(self.approaches), rarities, has_consequence)

    @property
    def is_easygoing(self) -> bool:
        """Whether it is written without regard to 1e's covers and rarities, so that it suits whatever the dice roll."""
        is_by_the_book = "covers" in self.model_fields_set and _are_listed(tuple(self.approaches))
        return bool(self.approaches) and not is_by_the_book

    @property
    def sprint_lines(self) -> tuple[str, ...]:
        """Its words for a Dead Sprint: none if it cannot be one, and an empty line if it can but has no words."""
        if not self.types:
            return self.sprint
        return (self.sprint or ("",)) if "dead-sprint" in self.types else ()


@lru_cache(maxsize=2048)
def _are_listed(names: Approaches) -> bool:
    return all(listed_approach(name) == name for name in names)


@lru_cache(maxsize=8192)
def _legal_sets(names: Approaches, rarities: tuple[str, ...], has_consequence: bool) -> list[Approaches]:
    found = []
    for chosen in combinations([name for name in names if rarity_of(name) in rarities], len(rarities)):
        of_rarity = {rarity: [name for name in chosen if rarity_of(name) == rarity] for rarity in rarities}
        fits = all(len(of_rarity[rarity]) == rarities.count(rarity) for rarity in rarities)
        if fits and go_together(chosen, has_consequence):
            found.append(tuple(of_rarity[rarity].pop(0) for rarity in rarities))
    return found


class Environment(Record):
    name: Name | None = None
    extends: Slug | None = about("A built-in environment whose obstacles this one also has.", None)
    replace: bool = about("Drop the built-in environment of the same name, instead of adding to it.", False)
    usual_cover: Cover | None = about("The base for the first zone's cover roll.", None)
    delays: tuple[Text, ...] = about("For obstacles with no delay of their own.", ())
    traps: tuple[Trap, ...] = about("For obstacles with no trap of their own.", ())
    way_out: Name | None = about("For obstacles with no way out of their own.", None)
    getaway: Lines = about("For obstacles with no getaway of their own.", ())
    temptations: tuple[Temptation, ...] = about("They must suit any of its places.", (), max_length=200)
    obstacles: tuple[Obstacle, ...] = about("One with a built-in obstacle's name replaces it.", max_length=2000)

    @property
    def has_sprints(self) -> bool:
        return any(obstacle.sprint_lines for obstacle in self.obstacles)

    def laid_over(self, base: Environment) -> Environment:
        obstacles = {squash(obstacle.name): obstacle for obstacle in base.obstacles + self.obstacles}
        return self.but(
            name=self.name or (None if self.extends else base.name),
            usual_cover=self.usual_cover or base.usual_cover,
            delays=base.delays + self.delays,
            traps=base.traps + self.traps,
            way_out=self.way_out or base.way_out,
            getaway=self.getaway or base.getaway,
            temptations=base.temptations + self.temptations,
            obstacles=tuple(obstacles.values()),
        )


_NEEDS = {
    "standard": "two common checks of different abilities, one of them open to an untrained person on foot"
    f" (the common checks are {listed(vocabulary()[COMMON])})",
    "complex": "two uncommon or rare checks of different abilities, one of them open to an untrained person on foot",
    "dead-sprint": "'types: [dead-sprint]'",
}


def rarity_sets(zone_type: str, rollable: list[str]) -> list[tuple[str, ...]]:
    if zone_type == "complex":
        return [(first, second) for index, first in enumerate(rollable) for second in rollable[index:]]
    return [(COMMON, COMMON) if zone_type == "standard" else ()]


def review_obstacles(environment: Environment) -> Iterator[Problem]:
    seen = set()
    for index, obstacle in enumerate(environment.obstacles):
        path = ("obstacles", index)
        if squash(obstacle.name) in seen:
            yield Problem(f"There are two obstacles called '{obstacle.name}'.", "Rename one.", (*path, "name"))
        seen.add(squash(obstacle.name))
        needs = [(zone_type, each) for zone_type in _NEEDS for each in rarity_sets(zone_type, [UNCOMMON, RARE])]
        usable = {zone_type for zone_type, rarities in needs if obstacle.choices(zone_type, rarities, True)}
        for zone_type in obstacle.types or ([] if usable else ["standard"]):
            if zone_type not in usable:
                yield replace(_unusable(obstacle, zone_type), path=(*path, "approaches"))


def _unusable(obstacle: Obstacle, zone_type: str) -> Problem:
    if len(obstacle.approaches) < 2 and zone_type != "dead-sprint":
        return Problem(f"'{obstacle.name}' needs at least two approaches.", "Name a skill for each way past it.")
    otherwise = "" if zone_type == "dead-sprint" else " Or leave out its 'covers', and any two will do."
    return Problem(f"'{obstacle.name}' cannot be a {zone_type} zone.", f"Give it {_NEEDS[zone_type]}.{otherwise}")


def review_coverage(
    environment: Environment, types_by_cover: dict[str, list[str]], rarities: list[str]
) -> Iterator[Problem]:
    """A problem for whatever the dice can roll and no obstacle fits. `environment` includes what it is laid over."""
    if any(obstacle.is_easygoing for obstacle in environment.obstacles):
        return
    extend = "or write 'extends: city' to borrow a built-in environment's"
    for key in ("delays", "traps"):
        lacking = any(obstacle.approaches and not getattr(obstacle, key[:-1]) for obstacle in environment.obstacles)
        if lacking and not getattr(environment, key):
            yield Problem(f"There are no '{key}' for obstacles without their own.", f"List one, {extend}.", (key,))
    for cover, zone_types in types_by_cover.items():
        for zone_type in zone_types:
            places = [o for o in environment.obstacles if cover in o.covers or zone_type == "dead-sprint"]
            for each in rarity_sets(zone_type, rarities):
                sets = [chosen for obstacle in places for chosen in obstacle.choices(zone_type, each, False)]
                if all(rationed_approach() in chosen for chosen in sets):
                    checks = f" with {' and '.join(each)} checks" if each else ""
                    checks += f" other than {rationed_approach()}" if sets else ""
                    where = f" in {cover} cover" if each else ""
                    message = f"No obstacle can be a {zone_type} zone{where}{checks}."
                    yield Problem(message, f"Add one with {_NEEDS[zone_type]}, {extend}.", ("obstacles",))
