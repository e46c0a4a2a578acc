"""Putting a game's own words for its numbers together with those that every sheet has."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from chasegen.files.built_in import built_in_data
from chasegen.sheets.words import ABILITY, NUMBER, SAVE, SKILL, SPEED, Label, Words, skill_spelling


def words_of(own: Mapping[str, Any], skills: Sequence[str], specialities: Mapping[str, Sequence[str]]) -> Words:
    """`own` is laid out like games/pf1/sheets.yaml, where each spelling is a regular expression."""
    common = built_in_data("games/sheets.yaml")
    groups: dict[str, Any] = {
        SAVE: own["saves"],
        NUMBER: common["numbers"] | own["numbers"],
        SPEED: {SPEED: common["speed"]},
    }
    labels = [Label(key, family, spelling) for family, group in groups.items() for key, spelling in group.items()]
    for name in skills:
        usual = skill_spelling(name, own["shortest"][name]) if name in own["shortest"] else skill_spelling(name)
        labels.append(Label(name, SKILL, "|".join(filter(None, [own["skills_also"].get(name), usual]))))
    labels += [Label(key, ABILITY, spelling) for key, spelling in common["abilities"].items()]
    descriptions = [*common["descriptions"], *own.get("descriptions", ())]
    return Words(labels, specialities, own["classes"], own.get("not_levels", ()), descriptions)
