"""JSON Schemas of the files that a GM writes."""

from __future__ import annotations

from typing import Any

from pydantic import TypeAdapter

from chasegen.model.cast import Participant
from chasegen.model.environment import Environment
from chasegen.model.scenes import Scene

_KINDS: dict[str, Any] = {"scene": Scene, "cast": list[Participant], "environment": Environment}


def json_schema(kind: str) -> dict[str, Any]:
    heading = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": f"chasegen {kind}"}
    return heading | TypeAdapter(_KINDS[kind]).json_schema()
