"""Giving a site a team game's approaches, DCs and hazards."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

from chasegen.core.dice import Dice
from chasegen.games.team.game import LORE, TeamGame
from chasegen.kinds.team.rules.schedule import TEAM_RULES
from chasegen.kinds.team.scene import TeamCheck, TeamHazard, TeamScene, TeamZone
from chasegen.packs.environment import Obstacle, Trap
from chasegen.zonemap.sites import Site


@dataclass(frozen=True)
class Offer:
    """A check with no DC yet. `word` is the tables' for it, and a stock one has words that would do for any place."""

    check: TeamCheck
    word: str = ""
    is_stock: bool = False
    # Whether the GM wrote it, so that a stock one may not take its place.
    is_wanted: bool = False


# Given the offers, the number of exits and whether it is an open run: the checks, the quicker way's last.
Picker = Callable[[Sequence[Offer], int, bool, Dice], list[TeamCheck]]


@dataclass(frozen=True)
class Furnisher:
    """Turns sites into obstacles. With no `picker`, approaches fall to the dice and DCs are the book's."""

    game: TeamGame
    level: int
    picker: Picker | None = None

    def zone(self, site: Site, dice: Dice, to_go: Mapping[int, float]) -> TeamZone:
        """The site as an obstacle with no points yet. `to_go` has how far each exit is from the end."""
        place, is_open_run = site.place, site.place.type == "dead-sprint"
        offers = self._offers(site.choice.obstacle, is_open_run, dice)
        exits = sorted(set(place.exits), key=lambda to: (-to_go[to], to))
        if self.picker:
            checks = self.picker(offers, len(exits), is_open_run, dice)
        else:
            checks = self._by_the_book(offers, max(2, len(exits)), place.type == "complex", dice)
        ways: list[int | None] = [*exits[:1] * (len(checks) - len(exits)), *exits] if exits else [None] * len(checks)
        checks = [check.but(to=to) for check, to in zip(checks, ways, strict=True)]
        return TeamZone(**site.zone_keys(), checks=tuple(checks), complication=self._hazard(site.cause))

    def _hazard(self, cause: Trap | str | None) -> TeamHazard | None:
        if isinstance(cause, Trap):
            return _hazard_at(self.level, TeamHazard(kind="trap", name=cause.name, damage_type=cause.damage), self.game)
        return _hazard_at(self.level, TeamHazard(kind="delay", text=cause), self.game) if cause else None

    def _offers(self, obstacle: Obstacle, is_open_run: bool, dice: Dice) -> list[Offer]:
        """One offer for each skill, the place's own first."""
        table, offers = self.game.tables.approaches, dict[str, Offer]()
        if is_open_run:
            lines = dice.shuffled(obstacle.sprint_lines)
            pairs = zip(table.open_run, lines, strict=False)
            own = [Offer(TeamCheck(check=name, text=line)) for name, line in pairs]
        else:
            own = [
                Offer(TeamCheck(check=name, text=obstacle.approaches[word], terrain=self._terrain(word)), word)
                for word in dice.shuffled(obstacle.approaches)
                if (name := self._check_for(word, obstacle))
            ]
            own = [replace(offer, is_wanted=obstacle.is_easygoing) for offer in own]
        stock = [Offer(TeamCheck(check=name, text=text), is_stock=True) for name, text in table.anywhere.items()]
        for offer in [*own, *stock]:
            offers.setdefault(offer.check.check, offer)
        return list(offers.values())

    def _check_for(self, word: str, obstacle: Obstacle) -> str | None:
        return self.game.check_as_written(word) if obstacle.is_easygoing else self.game.check_for(word, obstacle.name)

    def _terrain(self, approach: str) -> Any:
        terrain = TEAM_RULES["terrain"].get(approach)
        return terrain if self.game.speeds_that_help(terrain) else None

    def _by_the_book(self, offers: list[Offer], count: int, is_hard: bool, dice: Dice) -> list[TeamCheck]:
        """Approaches that suit different characters, one easy and the rest not."""

        def flaws(chosen: Sequence[Offer]) -> tuple[int, int]:
            abilities = {self.game.ability_of(offer.check.check) for offer in chosen}
            is_odd = (each.is_stock or (each.check.check.endswith(LORE) and not each.is_wanted) for each in chosen)
            return sum(is_odd), -len(abilities)

        chosen = dice.shuffled(min(combinations(offers, count), key=flaws))
        easy, other = self.game.book_dcs(self.level, is_hard)
        return [offer.check.but(dc=other if n else easy) for n, offer in enumerate(chosen)]


def _hazard_at(level: int, hazard: TeamHazard, game: TeamGame) -> TeamHazard:
    """The hazard with this level's numbers. Only a trap does damage, and with ratings that is a wound."""
    damage = game.hazard_damage(level) if hazard.kind == "trap" and not game.ratings else None
    return hazard.but(save_dc=game.rules.hazard_dc or game.usual_dc(level), damage=damage)


def at_level(scene: TeamScene, level: int, game: TeamGame) -> TeamScene:
    """Moves every DC with the level's usual one. A locked zone stays as it is, and so does the GM's own hazard."""
    more = game.usual_dc(level) - game.usual_dc(scene.level)

    def rescaled(zone: TeamZone) -> TeamZone:
        if zone.locked:
            return zone
        hazard = zone.complication
        if hazard and hazard == _hazard_at(scene.level, hazard, game):
            hazard = _hazard_at(level, hazard, game)
        return zone.with_dcs_shifted(more).but(complication=hazard)

    return scene if level == scene.level else scene.edited(zones=tuple(map(rescaled, scene.zones)), level=level)
