"""Rolling a whole Pathfinder 1e chase by the book."""

from __future__ import annotations

from collections.abc import Mapping

from chasegen.core.errors import bad_option, warnings_only
from chasegen.kinds.runners.rolling.furnishing import furnished, with_twists
from chasegen.kinds.runners.rules.entrants import speed_of
from chasegen.kinds.runners.rules.review import review_cast
from chasegen.kinds.runners.scene import RunnerScene
from chasegen.packs.map_rules import DEFAULT_HEAD_START
from chasegen.zonemap.layout import Place
from chasegen.zonemap.obstacles import Choice
from chasegen.zonemap.procedure import Procedure
from chasegen.zonemap.room import refuse_long_lead


class Rolling:
    """The procedure, with what only this game asks of the options."""

    def __init__(self, procedure: Procedure) -> None:
        self.procedure, self.options = procedure, procedure.options
        if self.options.rivals:
            remedy = "Choose a $game in which the party moves as one, such as pf2 or 5e."
            raise bad_option("$rivals is not for Pathfinder 1e.", remedy, "rivals", "game")
        if self.options.clock is not None:
            remedy = "Use $threat, or another $game."
            raise bad_option("$clock is not for Pathfinder 1e.", remedy, "clock", "threat", "game")
        self.speed = self.options.speed or speed_of(procedure.cast, procedure.ride)

    def by_the_book(self, seed: str, places: list[Place]) -> RunnerScene:
        scene = self.furnished(seed, places, self.procedure.drawn(seed, places))
        warnings_only(list(review_cast(scene)))
        refuse_long_lead(scene, self.options.lead)
        return scene

    def furnished(self, seed: str, places: list[Place], choices: Mapping[int, Choice]) -> RunnerScene:
        procedure, options, sites = self.procedure, self.options, self.procedure.sites(seed, places, choices)
        usual_head_start = DEFAULT_HEAD_START if procedure.difficulty == "book" and not options.lead else 0
        scene = RunnerScene(
            **procedure.scene_keys(seed),
            apl=procedure.level,
            speed=self.speed,
            head_start=usual_head_start if options.head_start is None else options.head_start,
            zones=with_twists([furnished(site, procedure.level, self.speed) for site in sites], sites, seed),
        )
        return procedure.told(scene)
