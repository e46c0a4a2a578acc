"""A chase that has only been rolled, and so lives in its address."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from chasegen.app.earlier_chases import played_file
from chasegen.app.notebook import NOTES_FOLDER
from chasegen.app.own_tables import TABLES_FOLDER
from chasegen.app.rolling import roller_with, seeds_from
from chasegen.app.story_edits import WORDS, with_words
from chasegen.core.errors import Problem
from chasegen.engine.chase import Chase, Inputs

# What an address may hold, beside the seed. None of it is a path.
SETTINGS = {
    "zones": (
        *("game", "level", "env", "first", "via", "last", "length", "difficulty", "party", "foes", "notes"),
        *("players", "fleeing", "rivals", "threat", "clock", "catch", "forks", "lead", "hidden", "opening", *WORDS),
        *("ride", "tone", "avoid"),
    ),
    "roads": ("roads", "level", "party", "fleeing", "chased", "chasing", "difficulty", "catch", "hazards", *WORDS),
    "deck": ("game", "level", "env", "cards", "difficulty", "ride", "tone"),
}
# The settings that another leaves no room for.
SETTLED_BY = {"party": ("players",), "notes": ("first", "via", "last", "length", "forks", "avoid")}


@dataclass(frozen=True)
class Roll:
    kind: str
    seed: str
    chosen: tuple[tuple[str, str], ...]

    @staticmethod
    def of(kind: str, settings: Mapping[str, str]) -> Roll:
        """The roll with these settings. A blank one is left out, unless it is of the story; a blank seed is made up."""
        moot = {name for setting, names in SETTLED_BY.items() if settings.get(setting) for name in names}
        names = (name for name in SETTINGS[kind] if name in settings and name not in moot)
        typed = ((name, " ".join(settings[name].split())) for name in names)
        chosen = tuple((name, value) for name, value in typed if value or name.startswith("story."))
        return Roll(kind, seeds_from(settings.get("seed", "").strip() or None)[0], chosen)

    @property
    def settings(self) -> dict[str, str]:
        return {**dict(self.chosen), "seed": self.seed}

    @property
    def wordless(self) -> Roll:
        return Roll(self.kind, self.seed, tuple((name, value) for name, value in self.chosen if name not in WORDS))

    def but(self, changed: Mapping[str, str]) -> Roll:
        return Roll.of(self.kind, {**self.settings, **changed})


# A kit's name, or a roll.
Address = str | Roll


def query_of(address: Address) -> str:
    return urlencode({"kind": address.kind, **address.settings} if isinstance(address, Roll) else {"kit": address})


@lru_cache(maxsize=16)
def rolled(roll: Roll, inputs: Inputs) -> tuple[Chase[Any], list[Problem]]:
    """Rolls the chase, and gives the warnings about its characters too."""
    if roll != roll.wordless:
        chase, warnings = rolled(roll.wordless, inputs)
        return with_words(chase, roll.settings), warnings
    options: dict[str, Any] = dict(roll.chosen)
    for side in {"party", "foes"} & {*options}:
        options[side] = [f"parties/{each.name}" for each in getattr(inputs, side)]
    if "notes" in options:
        options["from_"] = f"{NOTES_FOLDER}/{options.pop('notes')}.txt"
    if "avoid" in options:
        options["avoid"] = [played_file(options["avoid"])]
    if inputs.tables.label:
        options["tables"] = TABLES_FOLDER
    if "via" in options:
        options["via"] = tuple(filter(str.strip, options["via"].split(",")))
    if options.get("length", "").isdecimal():
        options["zones"] = options.pop("length")
    roller = roller_with(roll.kind, options, inputs)
    return roller.roll(roll.seed), list(roller.warnings)
