"""Turning rolled zones into a team game's obstacles. The map, its dice and its places stay as they were rolled."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from chasegen.core.dice import Dice
from chasegen.games.team.game import LORE, TEAM_RULES, TeamGame
from chasegen.generate.origin import edited
from chasegen.generate.rescaling import shifted_dc
from chasegen.model.environment import Obstacle
from chasegen.model.route import stages, zones_to_go
from chasegen.model.zones import Check, Timed, Zone, ZoneScene
from chasegen.packs.tables import Tables


@dataclass(frozen=True)
class Offer:
    """A check with no DC yet. A stock one has words that would do for any place."""

    check: Check
    is_stock: bool = False


# Given the offers, the number of exits and whether it is an open run: the checks, the quicker way's last.
Picker = Callable[[Sequence[Offer], int, bool, Dice], list[Check]]


@dataclass(frozen=True)
class Dresser:
    """With no `picker`, approaches fall to the dice and DCs are the book's."""

    game: TeamGame
    tables: Tables
    level: int
    picker: Picker | None = None

    def scene(self, scene: ZoneScene, only: Iterable[int] | None = None) -> ZoneScene:
        wanted, to_go, steps = set(scene.by_id if only is None else only), zones_to_go(scene.zones), stages(scene.zones)
        zones = (
            self.zone(zone, scene.environment_of(zone), Dice(scene.seed, "team", zone.id, zone.name), to_go, steps)
            if zone.id in wanted
            else zone
            for zone in scene.zones
        )
        return scene.but(zones=tuple(zones))

    def zone(
        self, zone: Zone, environment: str, dice: Dice, to_go: Mapping[int, int], steps: Mapping[int, int]
    ) -> Zone:
        obstacle = next(each for each in self.tables.environment(environment).obstacles if each.name == zone.name)
        offers = self._offers(obstacle, zone.is_sprint, dice)
        exits = sorted({check.to for check in zone.checks if check.to}, key=lambda to: (-to_go[to], to))
        if self.picker:
            checks = self.picker(offers, len(exits), zone.is_sprint, dice)
        else:
            checks = self._by_the_book(offers, max(2, len(exits)), zone.type == "complex", dice)
        ways: list[int | None] = [*exits[:1] * (len(checks) - len(exits)), *exits] if exits else [None] * len(checks)
        timed = zone.timed and Timed(
            text=zone.timed.text, after_rounds=steps[zone.id] + 1, raise_dc=TEAM_RULES["collapse_raises_dc"]
        )
        return zone.but(
            checks=tuple(check.but(to=to) for check, to in zip(checks, ways, strict=True)),
            complication=zone.complication and self.game.hazard_at(self.level, zone.complication),
            timed=timed,
            moving="",
            setback=None,
        )

    def _offers(self, obstacle: Obstacle, is_open_run: bool, dice: Dice) -> list[Offer]:
        """One for each skill, the place's own first."""
        table, offers = self.game.approaches, dict[str, Offer]()
        if is_open_run:
            lines = dice.shuffled(obstacle.sprint_lines)
            own = [Check(check=name, text=line) for name, line in zip(table["open_run"], lines, strict=False)]
        else:
            own = [
                Check(check=name, text=obstacle.approaches[approach], terrain=self._terrain(approach))
                for approach in dice.shuffled(obstacle.approaches)
                if (name := self.game.check_for(approach, obstacle.name))
            ]
        stock = [Offer(Check(check=name, text=text), True) for name, text in table["anywhere"].items()]
        for offer in [*map(Offer, own), *stock]:
            offers.setdefault(offer.check.check, offer)
        return list(offers.values())

    def _terrain(self, approach: str) -> Any:
        terrain = TEAM_RULES["terrain"].get(approach)
        return terrain if self.game.speeds_that_help(terrain) else None

    def _by_the_book(self, offers: list[Offer], count: int, is_hard: bool, dice: Dice) -> list[Check]:
        """Approaches that suit different characters, one easy and the rest not."""

        def flaws(chosen: Sequence[Offer]) -> tuple[int, int]:
            abilities = {self.game.ability_of(offer.check.check) for offer in chosen}
            return sum(offer.is_stock or offer.check.check.endswith(LORE) for offer in chosen), -len(abilities)

        chosen = dice.shuffled(min(combinations(offers, count), key=flaws))
        easy, other = self.game.book_dcs(self.level, is_hard)
        return [offer.check.but(base_dc=other if n else easy) for n, offer in enumerate(chosen)]


def at_level(scene: ZoneScene, level: int, game: TeamGame) -> ZoneScene:
    """DCs keep their distance from the level's usual one. A locked zone stays, as does the GM's own hazard."""
    more = game.usual_dc(level) - game.usual_dc(scene.apl)

    def rescaled(zone: Zone) -> Zone:
        if zone.locked:
            return zone
        hazard = zone.complication
        if hazard and hazard == game.hazard_at(scene.apl, hazard):
            hazard = game.hazard_at(level, hazard)
        checks = tuple(check.but(base_dc=shifted_dc(check.base_dc or 0, more)) for check in zone.checks)
        return zone.but(checks=checks, complication=hazard)

    return scene if level == scene.apl else edited(scene, zones=tuple(map(rescaled, scene.zones)), apl=level)
