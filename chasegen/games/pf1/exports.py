"""Exports that hold totals, written out as the lines of a sheet: Hero Lab's XML, and an older Foundry actor."""

from __future__ import annotations

from typing import Any
from xml.etree.ElementTree import Element

from chasegen.files.exports import dig
from chasegen.games.built_in import table_of
from chasegen.games.cast import ABILITIES, Speeds
from chasegen.games.game import Game


def exported_sheets(export: Any, game: Game) -> list[list[str]]:
    if isinstance(export, Element):
        # Companions stand inside their owner, and are characters too.
        return [_hero_lab_sheet(who) for who in export.iter("character")]
    return [sheet] if (sheet := _foundry_sheet(export)) else []


def _hero_lab_sheet(who: Element) -> list[str]:
    def value(path: str, key: str) -> str:
        found = who.find(path)
        return "" if found is None else found.get(key, "")

    rates = [f"{each.get('name')} {each.get('value', '')}" for each in who.findall("movement/special")]
    scores = [(each, score) for each in who.findall("attributes/attribute") for score in each.findall("attrvalue")]
    usable = [each for each in who.findall("skills/skill") if each.get("usable") != "no"]
    skills = [each for each in usable if each.get("trainedonly") != "yes" or each.get("ranks") != "0"]
    penalty = value("penalties/penalty[@name='Armor Check Penalty']", "value")
    return [
        f"Name: {who.get('name', '')}",
        f"Level: {value('classes', 'level')}",
        f"Class: {value('classes/class', 'name')}",
        value("challengerating", "text"),
        f"Init: {value('initiative', 'total')}",
        f"HP: {value('health', 'hitpoints')}; AC: {value('armorclass', 'ac')}",
        f"Speed: {', '.join([value('movement/speed', 'value'), *rates])}",
        f"CMB: {value('maneuvers', 'cmb')}; CMD: {value('maneuvers', 'cmd')}; ACP: {penalty}",
        "; ".join(f"{each.get('abbr') or each.get('name')}: {each.get('save')}" for each in who.findall("saves/save")),
        *(f"{each.get('name')}: {score.get('modified')}" for each, score in scores),
        "Feats: " + ", ".join(each.get("name", "") for each in who.findall("feats/feat")),
        "Skills:",
        *(f"{each.get('name')}: {each.get('value', '')}" for each in skills),
        "Gear: " + ", ".join(each.get("name", "") for each in who.findall("defenses/armor[@equipped='yes']")),
    ]


def _foundry_sheet(actor: dict[str, Any]) -> list[str] | None:
    """The lines of a Foundry actor, or None if it holds no totals, as newer ones do not."""
    system = actor.get("system") or actor.get("data")
    body = dig(system, "attributes")
    saves = {key: dig(body, "savingThrows", key, "total") for key in ("fort", "ref", "will")}
    skills = [(name, dig(system, "skills", key)) for key, name in table_of("pf1", "sheets")["foundry"].items()]
    if not any(saves.values()) or not any(dig(skill, "mod") for _, skill in skills):
        return None
    for name, skill in list(skills):
        if isinstance(parts := dig(skill, "subSkills"), dict):
            skills += [(f"{name} ({dig(part, 'name')})", part) for part in parts.values()]
    rates = [f"{mode} {feet} ft." for mode in Speeds.model_fields if (feet := dig(body, "speed", mode, "total"))]
    numbers = {
        "Level": dig(system, "details", "level", "value"),
        "CR": None if actor.get("type") == "character" else dig(system, "details", "cr", "total"),
        "Speed": ", ".join(rates),
        "Init": dig(body, "init", "total"),
        "HP": dig(body, "hp", "max"),
        "AC": dig(body, "ac", "normal", "total"),
        **{label: dig(body, label.lower(), "total") for label in ("CMB", "CMD", "ACP")},
        **saves,
        **{key: dig(system, "abilities", key, "total") for key in ABILITIES},
        **{name: dig(skill, "mod") for name, skill in skills if dig(skill, "rank") or not dig(skill, "rt")},
    }
    return [f"Name: {actor.get('name', '')}", *(f"{key}: {each}" for key, each in numbers.items() if each is not None)]
