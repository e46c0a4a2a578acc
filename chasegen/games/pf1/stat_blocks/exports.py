"""Exports that hold totals, written out as the lines of a sheet: Hero Lab's XML, and an older Foundry actor."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from chasegen.files.built_in import built_in_data
from chasegen.files.exports import dig
from chasegen.games.game import Game


def exported_sheets(export: Any, game: Game) -> list[list[str]]:
    if isinstance(export, Element):
        return list(_hero_lab_sheets(export))
    return [sheet] if (sheet := _foundry_sheet(export)) else []


def _hero_lab_sheets(document: Element) -> Iterator[list[str]]:
    """Companions too, which stand inside their owner."""
    for who in document.iter("character"):

        def value(path: str, key: str) -> str:
            found = who.find(path)  # noqa: B023
            return "" if found is None else found.get(key, "")

        rates = [f"{each.get('name')} {each.get('value', '')}" for each in who.findall("movement/special")]
        usable = [each for each in who.findall("skills/skill") if each.get("usable") != "no"]
        worn = [each.get("name", "") for each in who.findall("defenses/armor") if each.get("equipped") == "yes"]
        penalty = value("penalties/penalty[@name='Armor Check Penalty']", "value")
        yield [
            f"Name: {who.get('name', '')}",
            f"Level: {value('classes', 'level')}",
            value("challengerating", "text"),
            f"Init: {value('initiative', 'total')}",
            f"HP: {value('health', 'hitpoints')}; AC: {value('armorclass', 'ac')}",
            f"Speed: {', '.join([value('movement/speed', 'value'), *rates])}",
            f"CMB: {value('maneuvers', 'cmb')}; CMD: {value('maneuvers', 'cmd')}; ACP: {penalty}",
            "; ".join(
                f"{each.get('abbr') or each.get('name')}: {each.get('save')}" for each in who.findall("saves/save")
            ),
            *(
                f"{each.get('name')}: {score.get('modified')}"
                for each in who.findall("attributes/attribute")
                for score in each.findall("attrvalue")
            ),
            "Feats: " + ", ".join(each.get("name", "") for each in who.findall("feats/feat")),
            "Skills:",
            *(
                f"{each.get('name')}: {each.get('value', '')}"
                for each in usable
                if each.get("trainedonly") != "yes" or each.get("ranks") != "0"
            ),
            "Gear: " + ", ".join(worn),
        ]


def _foundry_sheet(actor: dict[str, Any]) -> list[str] | None:
    """None if it holds no totals, as newer ones do not."""
    system = actor.get("system") or actor.get("data")
    saves = {key: dig(system, "attributes", "savingThrows", key, "total") for key in ("fort", "ref", "will")}
    skills = [
        (name, dig(system, "skills", key)) for key, name in built_in_data("games/pf1/sheets.yaml")["foundry"].items()
    ]
    if not any(saves.values()) or not any(dig(skill, "mod") for _, skill in skills):
        return None
    for name, skill in list(skills):
        parts = dig(skill, "subSkills")
        skills += (
            [(f"{name} ({dig(part, 'name')})", part) for part in parts.values()] if isinstance(parts, dict) else []
        )
    rates = {
        mode: dig(system, "attributes", "speed", mode, "total") for mode in ("land", "climb", "swim", "fly", "burrow")
    }
    numbers = {
        "Level": dig(system, "details", "level", "value"),
        "CR": None if actor.get("type") == "character" else dig(system, "details", "cr", "total"),
        "Speed": ", ".join(f"{mode} {feet} ft." for mode, feet in rates.items() if feet),
        "Init": dig(system, "attributes", "init", "total"),
        "HP": dig(system, "attributes", "hp", "max"),
        "AC": dig(system, "attributes", "ac", "normal", "total"),
        "CMB": dig(system, "attributes", "cmb", "total"),
        "CMD": dig(system, "attributes", "cmd", "total"),
        "ACP": dig(system, "attributes", "acp", "total"),
        **saves,
        **{key: dig(system, "abilities", key, "total") for key in ("str", "dex", "con", "int", "wis", "cha")},
        **{name: dig(skill, "mod") for name, skill in skills if dig(skill, "rank") or not dig(skill, "rt")},
    }
    return [
        f"Name: {actor.get('name', '')}",
        *(f"{key}: {value}" for key, value in numbers.items() if value is not None),
    ]
