"""Pathfinder 1e as a team game, for a party that is all aboard one wagon or ship."""

from __future__ import annotations

from functools import cache

from chasegen.games.built_in import table_of
from chasegen.games.cast import Participant
from chasegen.games.game import DEFAULT_SPEED
from chasegen.games.pf1.checks import NAMES, rule_for
from chasegen.games.pf1.game import PF1, typical_side
from chasegen.games.pf1.rates import ability_modifier
from chasegen.games.team.game import TeamGame
from chasegen.games.team.tables import GameTables


class _Crew(TeamGame):
    """Its characters and checks are 1e's own, and only the rules of the chase are a team's."""

    def __init__(self) -> None:
        parts = {name: table_of(PF1.key, f"crew/{name}") for name in ("rules", "approaches", "wording")}
        super().__init__(PF1.key, GameTables.model_validate(parts | {"typical_cast": {"party": {"Anyone": {}}}}))
        self.abilities = {name: rule_for(name).ability for name in NAMES}

    def listed_check(self, text: object) -> str | None:
        return PF1.listed_check(text)

    def ability_of(self, check: str) -> str:
        return rule_for(check).ability

    def check_for(self, approach: str) -> str | None:
        return approach

    def approach_for(self, check: str) -> str | None:
        return check

    def typical_party(self, level: int, size: int | None = None) -> tuple[Participant, ...]:  # type: ignore[override]
        return typical_side("party", level, DEFAULT_SPEED, size)

    def standing_total(self, who: Participant, name: str) -> int:
        total = PF1.standing_total(who, name)
        return ability_modifier(who, self.ability_of(name)) if total is None else total


@cache
def crew() -> TeamGame:
    return _Crew()
