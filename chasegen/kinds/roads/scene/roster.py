"""The roads, hazards, vehicles and drivers in force: the built-in ones, under any from the GM's pack."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from chasegen.core.errors import Problem, UserError, warnings_only
from chasegen.files.built_in import built_in_data
from chasegen.files.document import Document
from chasegen.files.validation import validated
from chasegen.kinds.roads.scene.tables import RoadTables, review_roads
from chasegen.packs.tables import Tables

_FILES = ("roads/roads.yaml", "roads/hazards.yaml", "roads/vehicles.yaml")


@cache
def built_in_roster() -> RoadTables:
    return RoadTables.model_validate({key: rows for file in _FILES for key, rows in built_in_data(file).items()})


def roster_in(tables: Tables) -> RoadTables:
    roster: RoadTables = tables.own_roads or built_in_roster()
    return roster


def read_roster(documents: Sequence[Document], tables: Tables) -> None:
    """Lays these files of a pack over the tables. Raises every problem in them at once."""
    problems, read = list[Problem](), []
    for document in documents:
        try:
            own, warnings = validated(RoadTables, document)
        except UserError as error:
            problems += error.problems
            continue
        tables.warnings += warnings
        tables.own_roads = own.laid_over(roster_in(tables))
        read.append((document, own))
    for document, own in read:
        problems += document.locate(review_roads(own, roster_in(tables)))
    warnings_only(problems)
