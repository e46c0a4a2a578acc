"""A team game as it is played on a ride, where nobody's own legs count."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from chasegen.games.cast import Participant
from chasegen.games.game import Game
from chasegen.games.getting_about import on_horseback, usual_horse
from chasegen.games.pf1.crew import crew
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.rules.schedule import TEAM_RULES
from chasegen.packs.rides import HORSES


class _Ridden(TeamGame):
    """The game with no Dash, and no speed but a mount's."""

    def __init__(self, game: TeamGame, counts_mounts: bool) -> None:
        super().__init__(game.key, game.tables, game.is_own)
        self.rules = game.rules.model_copy(update={"dash": None, "speed": None, "advantage": {}})
        self.counts_mounts = counts_mounts

    def takes_speed(self, name: str, is_open_run: bool) -> bool:
        return self.counts_mounts and (is_open_run or name == self.check_for("Ride"))

    def speed_bonus(self, who: Participant) -> int:
        return mount_bonus(who, self) if self.counts_mounts else 0


def mount_bonus(who: Participant, game: TeamGame) -> int:
    """What a rider's mount adds for being faster than a horse. One with no mount of their own has a horse."""
    rule, rider = TEAM_RULES["mounts"], on_horseback(who, game)
    over = max(game.speeds(rider).get(mode, 0) for mode in ("land", "fly")) - (usual_horse(game).speed.land or 0)
    return 0 if game.ratings else int(max(-rule["most"], min(rule["most"], over // rule["feet"])))


def played_as(game: Game, ride: str | None, party: Sequence[Participant] = ()) -> TeamGame:
    """The rules for a party of this game that travels so. Mounts' speeds are left unsaid where all are a horse's."""
    if not isinstance(game, TeamGame):
        return crew()
    return _ridden(game, ride == HORSES and any(mount_bonus(who, game) for who in party)) if ride else game


@lru_cache(maxsize=16)
def _ridden(game: TeamGame, counts_mounts: bool) -> TeamGame:
    return _Ridden(game, counts_mounts)
