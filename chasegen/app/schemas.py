"""JSON Schemas of the files that a GM writes."""

from __future__ import annotations

import operator
from functools import reduce
from typing import Any

from pydantic import TypeAdapter

from chasegen.games.cast import Participant
from chasegen.kinds import scene_classes
from chasegen.packs.environment import Environment


def json_schema(kind: str) -> dict[str, Any]:
    scenes = reduce(operator.or_, (each.scene_type for each in scene_classes()))
    described: dict[str, Any] = {"scene": scenes, "cast": list[Participant], "environment": Environment}
    heading = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": f"chasegen {kind}"}
    return heading | TypeAdapter(described[kind]).json_schema()
