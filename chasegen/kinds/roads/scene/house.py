"""The house rules that a fitted road chase carries with it, so that it plays the same whatever the tables say later."""

from __future__ import annotations

from typing import Annotated

from pydantic import Field, model_validator

from chasegen.core.record import NUMBER, Name, Positive, Record, Roll, Slug, Text, about, one_of
from chasegen.files.built_in import built_in_data
from chasegen.kinds.roads.scene.riders import SKILLS
from chasegen.kinds.roads.scene.tables import FRONT_ROW, ROAD_RULES, Squares

HOUSE_RULES = built_in_data("roads/house.yaml")
Behind = Annotated[int, Field(ge=0, le=20), NUMBER]


class RoadStunt(Record):
    name: Name
    skills: tuple[Annotated[str, one_of(SKILLS)], ...] = about(
        "Any of these may be rolled.", min_length=1, max_length=2
    )
    range: Squares | None = about("Needed if it is aimed at another vehicle.", None)
    boost: Squares | None = about("Squares added to the next Punch It.", None)
    push: Squares | None = about("Squares that its target is pushed back.", None)
    damage: Roll | None = about("To its target.", None)
    rattles: bool = about("As Rattle the driver does.", False)
    risk: Roll | None = about("Damage to the passenger's own vehicle, on a failure.", None)
    rule: Text = about("$range, $boost, $push and $damage stand for those numbers.")

    @model_validator(mode="after")
    def _is_aimed(self) -> RoadStunt:
        if (self.push or self.damage or self.rattles) and not self.range:
            raise ValueError("A stunt that pushes, damages or rattles needs a 'range'.")
        return self


class Stakes(Record):
    """What the roads before the last are played for. Each has a fresh line-up, and the chasers go first."""

    flags: tuple[Squares, ...] = about(
        "For each road: the chasers win it if one has reached this row as it ends.", (), max_length=50
    )
    ladder: tuple[Behind, ...] = about(
        "How far from level the chasers begin the last road, if the chased have won 0 roads, 1, and so on.",
        min_length=1,
        max_length=ROAD_RULES["most_roads"],
    )
    close_call: bool = about("A vehicle survives its first wreck before the last road.", False)

    def flag_on(self, index: int) -> int:
        return self.flags[index] if index < len(self.flags) else int(HOUSE_RULES["usual_flag"])

    def last_starts(self, roads: int) -> list[int]:
        """The row of the chasers' fronts as the last road begins, after each number of wins by the chased."""
        return [FRONT_ROW - self.ladder[min(won, len(self.ladder) - 1)] for won in range(roads)]


class FloorIt(Record):
    """A driver's gamble: a Dexterity check before moving, once a turn."""

    dc: Positive = about("The same on every road, but for harder terrain.")
    squares: Squares = about("Added to that turn's Punch It, on a success.")
    damage: Roll = about("To the vehicle, on a failure.")


class HouseRules(Record):
    stakes: Stakes | None = about("If left out, the gaps carry over from road to road.", None)
    stunts: dict[Slug, RoadStunt] = about("Each kind of road's own.", {}, max_length=50)
    floor_it: FloorIt | None = about("If left out, drivers cannot Floor It.", None)
    stunts_work_once: bool = about("A stunt works once a road for each vehicle, in place of one try a round.", False)
