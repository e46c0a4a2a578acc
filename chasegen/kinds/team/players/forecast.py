"""How a team chase is likely to play."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from chasegen.engine.batches import Ints
from chasegen.engine.odds import Budget, outcomes
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.players.choices import Players
from chasegen.kinds.team.rules.course import Course
from chasegen.kinds.team.rules.party import Party
from chasegen.kinds.team.rules.pursuit import Pursuit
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
    participants: list[CharacterForecast]


def games_for(course: Course, usual: int) -> int:
    return _BUDGET.games(usual, course.out * len(course.party))


def played(players: Players, games: int, label: str) -> tuple[Ints, Ints]:
    """The party's step and its damage so far, by game and round. It stops once any quarry must be away."""
    course, party = players.course, Party(players.course, games)
    damage = players.play(party, label, course.length if course.scene.against == "quarry" else None)
    return np.array(party.steps).T, damage


def team_forecast(scene: TeamScene, game: TeamGame) -> TeamForecast:
    course = Course(scene, game)
    players, pursuit, games = Players(course), Pursuit(scene), games_for(course, GAMES)
    steps, damage = played(players, games, "odds")
    endings, caught_if_plain = pursuit.endings(steps), np.zeros(0, bool)
    if game.rules.help or game.rules.dash or any(map(game.spells_of, course.party)):
        caught_if_plain = pursuit.endings(played(Players(course, True), games // 2, "odds")[0]).caught
    # A quarry leaves at the top of a round, which is then not played.
    rounds = endings.rounds - (~endings.caught & (scene.against == "quarry"))
    best, chances = players.chance.argmax(axis=-1), players.chance.max(axis=-1)

    def best_checks(who: int) -> list[BestCheck]:
        places = ((zone, course.place_of[zone.id]) for zone in scene.zones)
        return [BestCheck(zone.id, zone.checks[best[who, at]].check, float(chances[who, at])) for zone, at in places]

    is_typical = not scene.sides.party
    return TeamForecast(
        **outcomes(endings.caught, rounds, caught_if_plain),
        party_average=float(chances.mean()),
        party_lowest=float(chances.min()),
        damage=float(damage[np.arange(games), rounds - 1].mean()),
        participants=[CharacterForecast(who.name, is_typical, best_checks(n)) for n, who in enumerate(course.party)],
    )
