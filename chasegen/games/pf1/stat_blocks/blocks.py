"""Reading Pathfinder 1e characters from text in any layout."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from chasegen.core.words import squash
from chasegen.games.cast import Participant
from chasegen.games.game import Game
from chasegen.games.pf1.checks import ALL_MANEUVERS
from chasegen.games.pf1.game import MANEUVERS, PF1
from chasegen.games.pf1.rules import RULES
from chasegen.games.pf1.stat_blocks.armour import armour_worn
from chasegen.games.pf1.stat_blocks.other_games import other_game
from chasegen.games.reading import Characters, Reading, read_sheets
from chasegen.sheets.choosing import Remark
from chasegen.sheets.facts import Fact
from chasegen.sheets.markup import Line
from chasegen.sheets.words import SAVE, SKILL


def read_characters(lines: list[Line], game: Game, name_if_none: str = "", is_one: bool = False) -> Characters:
    return read_sheets(lines, game.sheet_words(), _FirstEditionReading, name_if_none, is_one)


class _FirstEditionReading(Reading):
    game_called, a_skill = "Pathfinder 1e", "Climb +7"

    def foreign(self) -> str | None:
        where = "the one after this" if re.search(r"\bCMB\b", self.text, re.I) else "this"
        return f"{where} is a stat block for {game}." if (game := other_game(self.text)) else None

    def own_data(self, facts: dict[str, Fact], remarks: list[Remark]) -> dict[str, Any]:
        numbers, armour = {key: fact.value.number for key, fact in facts.items()}, armour_worn(self.text)
        bonuses = {key: numbers[key] for key in self.sheet.words.keys_in(SAVE) if key in facts}
        bonuses |= maneuver_bonuses(facts[ALL_MANEUVERS]) if ALL_MANEUVERS in facts else {}
        bonuses |= {
            PF1.spell_bonus(key): numbers[key]
            for key, fact in sorted(facts.items())
            if fact.family == SKILL and "(untrained)" not in key
        }
        return {
            "cmd": numbers.get("cmd"),
            "run": numbers.get("run") or _run_multiplier(self.text, armour.heavy),
            "armor_check_penalty": numbers.get("armor_check_penalty", armour.penalty) or None,
            "bonuses": bonuses,
        }

    def own_gaps(self, who: Participant, facts: dict[str, Fact]) -> Iterator[Remark]:
        skills = [fact for fact in facts.values() if fact.family == SKILL and len(fact.run) > 2]
        if skills and all(
            fact.text[-1].isdigit()
            and not re.search("[+-]", fact.text)
            and 0 < (fact.value.number or 0) <= (who.level or 0)
            for fact in skills
        ):
            message = "these skills are read as totals, but look like ranks."
            yield Remark(skills[0].line, message, f"Give the totals, like '{self.a_skill}'.")
        yield from self.missing_saves(facts, "it rolls the bare ability")


def maneuver_bonuses(cmb: Fact) -> dict[str, int | None]:
    """'+8 (+10 bull rush)' and '+8 (bull rush +10)' each give CMB 8 and Bull Rush 10."""
    bonuses = {ALL_MANEUVERS: cmb.value.number}
    for note in re.findall(r"\(([^()]*)\)", cmb.text):
        number_first = re.match(r" ?[+-]", note)
        for piece in re.findall(r"[+-] ?\d{1,3}[^+\d]*" if number_first else r"[^+\d]*[+-] ?\d{1,3}", note):
            bonus = int(re.findall(r"[+-] ?\d+", piece)[0].replace(" ", ""))
            # One that holds only with some weapon or in some state is not the usual one, and a small one is an extra.
            if not re.search(r"\b(?:with|while|vs|against|if|bonus)\b", piece, re.I) and bonus > (
                cmb.value.number or 0
            ):
                bonuses |= {name: bonus for name in MANEUVERS if squash(name) in squash(piece)}
    return bonuses


def _run_multiplier(text: str, heavy_armour: bool) -> int | None:
    """None for the usual one. The feat and heavy armour cancel out."""
    feats = re.search(r"(?is)\bfeats\b(.{0,1200}?)(?:\b(?:skills|languages|gear|equipment)\b|\Z)", text[:50_000])
    has_feat = bool(feats and re.search(r"(?im)(?:^|[,;:)]) ?Run ?B?(?: ?[,;(\[]|$)", feats[1]))
    if has_feat == heavy_armour:
        return None
    return int(RULES["movement"]["run_with_feat" if has_feat else "run_in_heavy_armour"])
