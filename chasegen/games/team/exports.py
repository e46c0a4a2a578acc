"""Pathbuilder 2e's characters and Foundry's Pathfinder 2e NPCs, as the lines of a stat block."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from chasegen.core.words import squash
from chasegen.files.exports import dig
from chasegen.model.cast import ABILITIES, score_modifier

_TRAINED, _UNNAMED = 2, "Unnamed"
# Untrained Improvisation, as the remaster has it: from each level, how far below the level an untrained skill is.
_IMPROVISED = {1: 2, 5: 1, 7: 0}
_RESILIENT = {"resilient": 1, "greaterresilient": 2, "majorresilient": 3}


def exported_sheets(export: Any, skills: Mapping[str, str], saves: Mapping[str, str]) -> list[list[str]]:
    """Empty for a file that holds no totals, or whose numbers are not numbers."""
    try:
        if isinstance(dig(export, "build"), dict):
            return [_pathbuilder(_squashed(export["build"]), {**skills, **saves})]
        if dig(export, "type") == "npc" and dig(_system(export), "saves", "fortitude"):
            return [_foundry_npc(export)]
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        pass
    return []


def _system(document: Any) -> Any:
    """Before Foundry 10, this was 'data'."""
    return dig(document, "system") or dig(document, "data")


def _squashed(data: Any) -> Any:
    """Files that were copied by hand have stray spaces in their keys."""
    if isinstance(data, dict):
        return {squash(key): _squashed(value) for key, value in data.items()}
    return list(map(_squashed, data)) if isinstance(data, list) else data


def _pathbuilder(build: dict[str, Any], checks: Mapping[str, str]) -> list[str]:
    level, scores = int(build["level"]), {each: int(build["abilities"][each]) for each in ABILITIES}
    improvises = any(squash(feat[0]) == "untrainedimprovisation" for feat in build.get("feats") or () if feat)
    untrained = max(0, level - _IMPROVISED[max(n for n in _IMPROVISED if n <= level)]) if improvises else None
    worn = [armour for armour in build.get("armor") or () if armour.get("worn", True)]
    rune = max((_RESILIENT.get(squash(armour.get("res")), 0) for armour in worn), default=0)

    def entry(name: str, ability: str, rank: int) -> str:
        extras = {kind: int(value) for kind, value in (dig(build, "mods", squash(name)) or {}).items()}
        if name in ("Fortitude", "Reflex", "Will"):
            extras["itembonus"] = max(rune, extras.get("itembonus", 0))
        training = level + rank if rank >= _TRAINED else untrained
        if training is None and not extras:
            return ""
        return f"{name} {score_modifier(scores[ability]) + (training or 0) + sum(extras.values()):+d}"

    ranks = build["proficiencies"]
    totals = [entry(name, of, int(ranks.get(squash(name)) or 0)) for name, of in checks.items() if name != "Lore"]
    lores = [entry(f"{name} Lore", checks["Lore"], int(rank)) for name, rank in build.get("lores") or ()]
    body = build["attributes"]
    hit_points = int(body.get("ancestryhp", 0)) + int(body.get("bonushp", 0))
    hit_points += level * (
        int(body.get("classhp", 0)) + int(body.get("bonushpperlevel", 0)) + score_modifier(scores["con"])
    )
    return [
        f"Name: {build.get('name') or _UNNAMED}",
        f"Level: {level}",
        f"Speed {int(body['speed']) + int(body.get('speedbonus') or 0)} feet",
        f"HP {hit_points}" if body.get("classhp") else "",
        f"AC {int(dig(build, 'actotal', 'actotal'))}" if dig(build, "actotal", "actotal") else "",
        ", ".join(f"{ability} {score_modifier(score):+d}" for ability, score in scores.items()),
        f"Skills {', '.join(filter(None, totals + lores))}",
    ]


def _foundry_npc(actor: dict[str, Any]) -> list[str]:
    system = _system(actor)
    body = system["attributes"]
    skills = {name: row["base"] for name, row in (system.get("skills") or {}).items()}
    # Lores are items, and in older files so are all skills.
    skills |= {item["name"]: _system(item)["mod"]["value"] for item in actor.get("items", ()) if item["type"] == "lore"}
    perception = dig(system, "perception", "mod") if "perception" in system else body["perception"]["value"]
    speeds = [f"{body['speed']['value']} feet"] if body["speed"].get("value") is not None else []
    speeds += [f"{other['type']} {other['value']} feet" for other in body["speed"].get("otherSpeeds") or ()]
    return [
        f"{actor.get('name') or _UNNAMED} Creature {int(system['details']['level']['value'])}",
        f"Perception {int(perception):+d}",
        f"Skills {', '.join(f'{name} {int(total):+d}' for name, total in skills.items())}" if skills else "",
        ", ".join(f"{each} {int(system['abilities'][each]['mod']):+d}" for each in ABILITIES),
        ", ".join(f"{name} {int(row['value']):+d}" for name, row in system["saves"].items()),
        f"AC {dig(body, 'ac', 'value')}; HP {dig(body, 'hp', 'max')}",
        f"Speed {', '.join(speeds)}",
    ]
