"""How a team chase is likely to play."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from chasegen.engine.odds import Budget, outcomes
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.players.choices import Players
from chasegen.kinds.team.rules.course import Course
from chasegen.kinds.team.rules.party import Party
from chasegen.kinds.team.scene import TeamScene
from chasegen.zonemap.targets import CastOdds

GAMES = 4000
# A game's work is its obstacles times its characters.
_BUDGET = Budget(usual_work=80, least_share=1 / 12)


@dataclass(frozen=True)
class BestCheck:
    zone: int
    check: str
    chance: float


@dataclass(frozen=True)
class CharacterForecast:
    name: str
    typical: bool
    zones: list[BestCheck]


@dataclass(frozen=True)
class TeamForecast(CastOdds):
    """A team chase's odds. `damage` is what hazards do to the party in all."""

    damage: float
    close_call_chance: float | None
    participants: list[CharacterForecast]


def games_for(course: Course, usual: int) -> int:
    return _BUDGET.games(usual, course.out * len(course.party))


def played(players: Players, games: int, label: str) -> Party:
    return players.play(Party(players.course, games), label)


def catch_chance_without_spells(scene: TeamScene, game: TeamGame) -> float | None:
    """For a party that plays its best, but has no spell that suits any card. None if it has none to spend."""
    course = Course(scene, game)
    party = Party(course, games_for(course, GAMES))
    if not party.spells.any():
        return None
    party.spells[:] = 0
    return float(Players(course).play(party, "odds").caught.mean())


def team_forecast(scene: TeamScene, game: TeamGame) -> TeamForecast:
    course = Course(scene, game)
    players, games = Players(course), games_for(course, GAMES)
    party, caught_if_plain = played(players, games, "odds"), np.zeros(0, bool)
    if (
        scene.showdown
        or (scene.rivals and scene.rivals.hinders)
        or game.rules.help
        or game.rules.dash
        or any(map(game.spells_of, course.party))
    ):
        caught_if_plain = played(Players(course, True), games // 2, "odds").caught
    # With no showdown, a quarry leaves at the top of a round, which is then not played.
    rounds = party.ended_in - (~party.caught & (scene.against == "quarry" and not scene.showdown))
    best, chances = players.worth.chance.argmax(axis=-1), players.worth.chance.max(axis=-1)

    def best_checks(who: int) -> list[BestCheck]:
        places = ((zone, course.place_of[zone.id]) for zone in scene.zones)
        return [BestCheck(zone.id, zone.checks[best[who, at]].check, float(chances[who, at])) for zone, at in places]

    is_typical = not scene.sides.party
    return TeamForecast(
        **outcomes(party.caught, rounds, caught_if_plain),
        party_average=float(chances.mean()),
        party_lowest=float(chances.min()),
        damage=float(party.damage.sum(axis=0).mean()),
        close_call_chance=float((party.close_calls > 0).mean()) if scene.showdown else None,
        participants=[CharacterForecast(who.name, is_typical, best_checks(n)) for n, who in enumerate(course.party)],
    )
