"""Pathbuilder 2e's characters and Foundry's Pathfinder 2e NPCs, as the lines of a stat block."""

from __future__ import annotations

from typing import Any

from chasegen.core.words import squash
from chasegen.files.exports import dig
from chasegen.games.cast import ABILITIES, score_modifier
from chasegen.games.team.features import check_penalties, suit_called, untrained_bonus, untrained_feature
from chasegen.games.team.game import TeamGame
from chasegen.games.team.tables import Suit, from_level

ARMOUR_WORN = "Armor worn"
_TRAINED, _UNNAMED = 2, "Unnamed"


def exported_sheets(export: Any, game: TeamGame) -> list[list[str]]:
    """The lines of the character in an export. Empty for one with no totals, or whose numbers are not numbers."""
    exports = game.tables.sheets.exports
    try:
        if "pathbuilder-2e" in exports and isinstance(dig(export, "build"), dict):
            return [_pathbuilder(_squashed(export["build"]), game)]
        if "foundry-pf2e" in exports and dig(export, "type") == "npc" and dig(_system(export), "saves", "fortitude"):
            return [_foundry_npc(export, game)]
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        pass
    return []


def _system(document: Any) -> Any:
    """A Foundry document's numbers, which were under 'data' before Foundry 10."""
    return dig(document, "system") or dig(document, "data")


def _squashed(data: Any) -> Any:
    """Squashes every key, since files that were copied by hand have stray spaces in them."""
    if isinstance(data, dict):
        return {squash(key): _squashed(value) for key, value in data.items()}
    return list(map(_squashed, data)) if isinstance(data, list) else data


def _armour_worn(build: dict[str, Any], game: TeamGame) -> tuple[str, int]:
    """The suit's name with its metal, and what a resilient rune adds to saves."""
    worn = [armour for armour in build.get("armor") or () if armour.get("worn", True)]
    rune = max((game.features.resilient_runes.get(squash(each.get("res")), 0) for each in worn), default=0)
    # Shields and clothes are listed with the armour, and have no check penalty.
    suits = (each for each in worn if squash(each.get("prof")) not in ("shield", "unarmored"))
    return next((f"{each.get('mat') or ''} {each.get('name') or _UNNAMED}".strip() for each in suits), ""), rune


def _pathbuilder(build: dict[str, Any], game: TeamGame) -> list[str]:
    level, scores = int(build["level"]), {each: int(build["abilities"][each]) for each in ABILITIES}
    feats = "; ".join(feat[0] for feat in build.get("feats") or () if feat)
    checks, feature = game.abilities, untrained_feature(feats, game)
    untrained = untrained_bonus(level, game) if feature else None
    armour, rune = _armour_worn(build, game)
    penalties = check_penalties(suit_called(armour, game) or Suit(), score_modifier(scores["str"]), game)

    def entry(name: str, ability: str, rank: int) -> str:
        extras = {kind: int(value) for kind, value in (dig(build, "mods", squash(name)) or {}).items()}
        if name in ("Fortitude", "Reflex", "Will"):
            extras["itembonus"] = max(rune, extras.get("itembonus", 0))
        training = level + rank if rank >= _TRAINED else untrained
        if training is None and not extras:
            return ""
        total = score_modifier(scores[ability]) + (training or 0) + sum(extras.values()) + penalties.get(name, 0)
        return f"{name} {total:+d}"

    ranks = build["proficiencies"]
    totals = [entry(name, of, int(ranks.get(squash(name)) or 0)) for name, of in checks.items() if name != "Lore"]
    lores = [entry(f"{name} Lore", checks["Lore"], int(rank)) for name, rank in build.get("lores") or ()]
    body = build["attributes"]
    per_level = int(body.get("classhp", 0)) + int(body.get("bonushpperlevel", 0)) + score_modifier(scores["con"])
    hit_points = int(body.get("ancestryhp", 0)) + int(body.get("bonushp", 0)) + level * per_level
    return [
        f"Name: {build.get('name') or _UNNAMED}",
        f"Level: {level}",
        f"Class: {build['class']}" if build.get("class") else "",
        f"Speed {int(body['speed']) + int(body.get('speedbonus') or 0)} feet",
        f"HP {hit_points}" if body.get("classhp") else "",
        f"AC {int(dig(build, 'actotal', 'actotal'))}" if dig(build, "actotal", "actotal") else "",
        ", ".join(f"{ability} {score_modifier(score):+d}" for ability, score in scores.items()),
        f"Skills {', '.join(filter(None, totals + lores))}",
        f"Feats: {feature}" if feature else "",
        f"{ARMOUR_WORN}: {armour}" if armour else "",
    ]


def _adjustment(system: dict[str, Any], level: int, game: TeamGame) -> tuple[int, int, int]:
    """What Elite or Weak adds to checks, level and hit points. Foundry saves the numbers from before it."""
    # In older files it is a trait.
    traits = dig(system, "traits", "value") or dig(system, "traits", "traits", "value") or ()
    for name, row in game.features.adjustments.items():
        if name in (dig(system, "attributes", "adjustment"), *traits):
            return row.checks, from_level(row.level, level), from_level(row.hit_points, level)
    return 0, 0, 0


def _foundry_npc(actor: dict[str, Any], game: TeamGame) -> list[str]:
    system = _system(actor)
    level = int(system["details"]["level"]["value"])
    more, more_levels, more_hit_points = _adjustment(system, level, game)
    body = system["attributes"]
    skills = {name: row["base"] for name, row in (system.get("skills") or {}).items()}
    # Lores are items, and in older files so are all skills.
    skills |= {item["name"]: _system(item)["mod"]["value"] for item in actor.get("items", ()) if item["type"] == "lore"}
    perception = dig(system, "perception", "mod") if "perception" in system else body["perception"]["value"]
    speeds = [f"{body['speed']['value']} feet"] if body["speed"].get("value") is not None else []
    speeds += [f"{other['type']} {other['value']} feet" for other in body["speed"].get("otherSpeeds") or ()]
    return [
        f"{actor.get('name') or _UNNAMED} Creature {level + more_levels}",
        f"Perception {int(perception) + more:+d}",
        f"Skills {', '.join(f'{name} {int(total) + more:+d}' for name, total in skills.items())}" if skills else "",
        ", ".join(f"{each} {int(system['abilities'][each]['mod']):+d}" for each in ABILITIES),
        ", ".join(f"{name} {int(row['value']) + more:+d}" for name, row in system["saves"].items()),
        f"AC {int(ac) + more}" if (ac := dig(body, "ac", "value")) else "",
        f"HP {max(1, int(hit_points) + more_hit_points)}" if (hit_points := dig(body, "hp", "max")) else "",
        f"Speed {', '.join(speeds)}",
        f"Untrained bonus: {more:+d}" if more else "",
    ]
