"""A team game as it is played on a ride, where nobody's own legs count."""

from __future__ import annotations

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

    def __init__(self, game: TeamGame, is_mounted: bool) -> None:
        super().__init__(game.key, game.tables, game.is_own)
        self.rules = game.rules.model_copy(update={"dash": None, "speed": None, "advantage": {}})
        self.counts_mounts = is_mounted and not game.ratings

    def speed_bonus(self, who: Participant) -> int:
        """What their mount adds for being faster than a horse. One with no mount of their own has a horse."""
        if not self.counts_mounts:
            return 0
        rule, speeds = TEAM_RULES["mounts"], self.speeds(on_horseback(who, self))
        over = max(speeds.get(mode, 0) for mode in ("land", "fly")) - (usual_horse(self).speed.land or 0)
        return int(max(-rule["most"], min(rule["most"], over // rule["feet"])))

    def total(self, who: Participant, name: str, is_open_run: bool = False) -> int:
        return self.standing_total(who, name) + self.speed_bonus(who)


@lru_cache(maxsize=16)
def played_as(game: Game, ride: str | None) -> TeamGame:
    """The rules for a party of this game that moves as one, on this ride or on foot."""
    if not isinstance(game, TeamGame):
        return crew()
    return _Ridden(game, ride == HORSES) if ride else game
