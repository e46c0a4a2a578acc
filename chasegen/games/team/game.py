"""One of the team games: its checks, and what a character adds to them."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from statistics import mean
from typing import Any

from chasegen.core.words import match, shown, suggestion
from chasegen.files.built_in import built_in_data
from chasegen.games.reading import Characters, words_of
from chasegen.games.recognising import called
from chasegen.games.team.exports import exported_sheets
from chasegen.games.team.levels import from_level
from chasegen.games.team.scores import as_scores
from chasegen.games.team.stat_blocks import read_team_sheets
from chasegen.games.typical import typical_cast
from chasegen.model.cast import ABILITY_NAMES, Participant, Speeds, score_modifier
from chasegen.model.map_rules import DEFAULT_APL, DEFAULT_SPEED, MAX_APL
from chasegen.model.zones import Check, Complication, Zone
from chasegen.sheets.markup import Line
from chasegen.sheets.words import Words

TEAM_RULES = built_in_data("team-chase.yaml")
LORE = "Lore"
_A_LORE = re.compile(r"lore ?[(:] ?([^()]{1,40})\)?|([^()]{1,40}) lore", re.I)


class TeamGame:
    """Everything in which the two differ is in their tables."""

    def __init__(self, key: str) -> None:
        self.key, self.name, self.rules = key, called(key), built_in_data(f"{key}/rules.yaml")
        self.skills: dict[str, str] = {name: of for of, names in self.rules["skills"].items() for name in names}
        bare = {name.title(): of for name, of in ABILITY_NAMES.items() if self.rules["ability_checks"]}
        self.abilities: dict[str, str] = self.skills | self.rules["saves"] | bare
        self.ALWAYS_SHOWN = [name for name in self.skills if name != LORE]
        self.LOWEST_LEVEL: int = self.rules["lowest_level"]
        self.features = built_in_data(f"{key}/features.yaml")
        hampered = self.features.get("check_penalty", {"abilities": ()})["abilities"]
        self.hampered_skills = [name for name, of in self.skills.items() if of in hampered]

    # Names

    def spell_check(self, text: object) -> str:
        typed = " ".join(str(text)[:99].split())
        if LORE in self.skills and (lore := _A_LORE.fullmatch(typed)):
            return f"{(lore[1] or lore[2]).strip().title()} {LORE}"
        if name := match(re.sub("(?i) check$", "", typed), self.abilities):
            return name
        found = self.sheet_words().pattern.fullmatch(re.sub("(?i)(?<=[xedtl]) save$", "", typed))
        found = self.sheet_words().pattern.fullmatch(typed) or found
        if found and (key := self.sheet_words().label_of(found).key) in self.abilities:
            return key
        remedy = suggestion(text, self.abilities) or "Use one of its skills or saves."
        raise ValueError(f"There is no check called '{shown(text)}' in {self.name}. {remedy}")

    def spell_bonus(self, text: object) -> str:
        return self.spell_check(text)

    def ability_of(self, check: str) -> str:
        return self.abilities.get(check) or self.skills[LORE]

    @cached_property
    def approaches(self) -> dict[str, Any]:
        table = built_in_data(f"{self.key}/approaches.yaml")
        return dict(table, checks={word: check for check, words in table["checks"].items() for word in words})

    def check_for(self, approach: str, obstacle: str = "") -> str | None:
        """None for one that this game does not offer."""
        checks = self.approaches["checks"]
        usual = checks.get(approach) or checks.get(approach.split(" (")[0])
        check: str | None = self.approaches["except"].get(obstacle, {}).get(approach, usual)
        return check

    # The cast

    def scores_from(self, typed: Mapping[str, Any]) -> Mapping[str, Any]:
        """Pathfinder 2e's sheets give modifiers, where we keep scores."""
        return typed if self.rules["ability_checks"] else as_scores(typed)

    def party_level(self, party: Sequence[Participant]) -> int:
        levels = [who.level for who in party if who.level is not None]
        return min(MAX_APL, max(1, int(mean(levels) + 0.5))) if levels else DEFAULT_APL

    def typical_party(self, level: int) -> tuple[Participant, ...]:
        return typical_cast(self.key, "party", level, DEFAULT_SPEED)

    def standing_total(self, who: Participant, name: str) -> int:
        if name in who.bonuses:
            return who.bonuses[name]
        modifier = score_modifier(who.abilities.get(self.ability_of(name)))
        trained = self.rules.get("always_trained", {"checks": ()})
        if name in trained["checks"]:
            return modifier + (who.level or 1) + int(trained["bonus"])
        if name in self.rules["saves"]:
            return modifier
        penalty = who.armor_check_penalty if name in self.hampered_skills else None
        return modifier + (who.untrained_bonus or 0) + (penalty or 0)

    def has_bulwark(self, who: Participant) -> bool:
        return who.bulwark and "bulwark" in self.features

    def save_against_damage(self, who: Participant, name: str) -> int:
        total = self.standing_total(who, name)
        if not self.has_bulwark(who) or name != self.features["bulwark"]["save"]:
            return total
        replaced = score_modifier(who.abilities.get(self.ability_of(name)))
        return total - replaced + int(self.features["bulwark"]["modifier"])

    def checks_at_disadvantage(self, who: Participant) -> list[str]:
        rule = self.features.get("disadvantage")
        return [rule["check"]] if rule and who.stealth_disadvantage else []

    def speed_bonus(self, who: Participant) -> int:
        if not (rule := self.rules.get("speed")):
            return 0
        fastest = max(self.speeds(who).get(mode, 0) for mode in ("land", "fly"))
        return int(max(-rule["most"], min(rule["most"], (fastest - rule["usual"]) // rule["feet"])))

    def speeds(self, who: Participant) -> dict[str, int]:
        """A mount's or a vehicle's replace their own, and an item's add to them."""
        carrier = who.mount or who.vehicle
        every = [carrier.speed if carrier else who.speed, *([who.item.speed] if who.item else [])]
        best = {mode: max(getattr(each, mode) or 0 for each in every) for mode in Speeds.model_fields}
        return {mode: feet for mode, feet in best.items() if feet}

    def takes_speed(self, name: str, is_open_run: bool) -> bool:
        return "speed" in self.rules and (is_open_run or name in self.rules["speed"]["checks"])

    def total(self, who: Participant, name: str, is_open_run: bool = False) -> int:
        return self.standing_total(who, name) + (self.speed_bonus(who) if self.takes_speed(name, is_open_run) else 0)

    def speeds_that_help(self, terrain: str | None) -> list[str]:
        return list(self.rules.get("advantage", {}).get(terrain, ()))

    def has_advantage(self, who: Participant, check: Check) -> bool:
        return any(mode in self.speeds(who) for mode in self.speeds_that_help(check.terrain))

    def spells_of(self, who: Participant) -> int:
        """How many times in a chase they earn points with no roll."""
        return int(self.rules["spell"]["each"]) + sum(spell.uses or 1 for spell in who.all_spells)

    # The level

    def usual_dc(self, level: int) -> int:
        return int(self.rules["dc_by_level"][level - 1])

    def book_dcs(self, level: int, is_hard: bool) -> list[int]:
        easy, standard = from_level(self.rules["book_dcs"], level)
        return [easy, standard + (self.rules["hard"] if is_hard else 0)]

    def book_points(self, characters: int, obstacle: int) -> int:
        below = self.rules["points_below_party"]
        return int(max(1, characters - below[obstacle % len(below)]))

    def hazard_damage(self, level: int) -> str:
        return str(from_level(self.rules["hazard_damage"], level))

    def hazard_at(self, level: int, cause: Complication) -> Complication:
        """Every hazard is dodged. One that does no damage hinders the next roll."""
        dc = self.rules.get("hazard_dc") or self.usual_dc(level)
        if cause.kind == "delay":
            return Complication(kind="delay", text=cause.text, reflex_dc=dc)
        words = {key: getattr(cause, key) for key in ("kind", "text", "name", "damage_type")}
        return Complication(**words, reflex_dc=dc, damage=self.hazard_damage(level))

    def kind_of(self, zone: Zone) -> str:
        if zone.is_sprint:
            return "Open run"
        if len(zone.exits) > 1:
            return "Fork"
        return "Hazard" if zone.complication else "Hard going" if zone.type == "complex" else "Obstacle"

    # Reading characters

    def sheet_words(self) -> Words:
        return _words(self)

    def read_characters(self, lines: list[Line], name_if_none: str = "", is_one: bool = False) -> Characters:
        return read_team_sheets(lines, self, name_if_none, is_one)

    def exported_sheets(self, export: Any) -> list[list[str]]:
        return exported_sheets(export, self) if LORE in self.skills else []


@cache
def _words(game: TeamGame) -> Words:
    return words_of(game.key, list(game.skills), {LORE: []} if LORE in game.skills else {})


@cache
def team_game(key: str) -> TeamGame:
    return TeamGame(key)
