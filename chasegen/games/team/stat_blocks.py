"""Reading Pathfinder 2e and fifth-edition characters. Their layouts are first put in the words of any other sheet."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from chasegen.core.words import shown, squash
from chasegen.games.built_in import called
from chasegen.games.cast import ABILITY_NAMES, Participant, as_scores, is_score, score_for
from chasegen.games.reading import Characters, Reading, read_sheets, totals_of
from chasegen.games.recognising import foreign_to, game_shown_by, reads_sheets_of
from chasegen.games.team.exports import ARMOUR_WORN, exported_sheets
from chasegen.games.team.features import suit_called, untrained_feature, with_features
from chasegen.games.team.game import TeamGame
from chasegen.sheets.characters import Part, Parts
from chasegen.sheets.choosing import Remark
from chasegen.sheets.facts import Fact
from chasegen.sheets.grids import with_labels
from chasegen.sheets.markup import Line
from chasegen.sheets.words import SAVE, SKILL

__all__ = ["exported_sheets", "read_characters"]

_ABILITY = rf"\b({'|'.join([*ABILITY_NAMES, *ABILITY_NAMES.values()])})\b"
_GAP = r"[ :|.]*"
_MODIFIER = re.compile(rf"{_ABILITY}(?: mod(?:ifier)?)?{_GAP}([+-]?\d{{1,2}})(?![\dd]| ?[(/] ?[+-]?\d)", re.I)
_SCORE_AND_SAVE = re.compile(rf"{_ABILITY}{_GAP}(\d{{1,2}})[ |]+[+-]?\d{{1,2}}[ |]+([+-]?\d{{1,2}})\b", re.I)
_SAVES = re.compile(r"(?:^|(?<=[,;|.\d] ))(?:saving throws?(?: proficiencies)?|saves)\b(?![ :]*DC)", re.I)
_A_SAVE = re.compile(rf"{_ABILITY}(?={_GAP}(?:\(?[+-] ?\d|\d\b))", re.I)
_PASSIVE = re.compile(
    r"\bpassive(?: (?:wisdom|intelligence))? \(?(?:perception|insight|investigation)\)?[ :|]*\d*", re.I
)
_PASSIVE_PERCEPTION = re.compile(r"\bpassive(?: wisdom)? \(?perception\)?[ :|]*(\d{1,2})\b(?![.-]\d)", re.I)
_UNREADABLE_PASSIVE = re.compile(r"passive perception ?[:|] (?!\d{1,2}\b(?![.-]\d))[^|;,]*$", re.I)
_SIZE_AND_KIND = re.compile(r"(?:tiny|small|medium|large|huge|gargantuan)(?: or \w+)? (?!or\b)[a-z][^:\d]{2,90}$", re.I)
_CHALLENGE = re.compile(r"^(?:challenge(?: rating)?|CR)[ :|]*(\d{1,2}(?:/\d)?)\b.*", re.I)
_CREATURE = re.compile(r"(.{0,120}?)[ |(,-]*?(?:\b|(?<=[a-z])(?=(?-i:C)))creature[ :]*(-?\d{1,2})\)?$", re.I)
_NAMED_LORE = re.compile(r"(^|[,;:|] ?|\bskills )((?!skills\b)[^\W\d][^\d,;:|()+]{1,40}?) lore\b", re.I)
# A trait or an action: its name, a full stop, and a sentence.
# 'Mira, wizard 5. Speed 30' is not one.
_POWER = re.compile(
    r"(?![^.:(]{1,40}[,(][^.:]{1,40} \d\d?\)?\. [^.]*(?:\+|[Ss]peed )\d)[^\W\d][^.:|+]{1,70}\. [A-Z](?:[^ ]* ){5}"
)
_LISTED_MODIFIERS = re.compile(r"^(?:ability ?mod(?:ifier)?s|abilities): \[((?:[+-]?\d, ?){5}[+-]?\d)\]$", re.I)
_RATED = "Rated"
_FORM_MARKS, _FEWEST_FORM_MARKS = {"charactername", "classlevel", "profbonus", "ststrength", "stdexterity", "strmod"}, 3
_FORM_FIELDS = {"charactername": "Name", "classlevel": "Class", "speed": "Speed", "initiative": "Initiative"}
_FORM_FIELDS |= {"init": "Initiative", "ac": "AC", "hpmax": "HP", "maxhp": "HP", "animal": "Animal Handling"}
_FORM_FIELDS |= {f"st{name}": f"{name} save" for name in ABILITY_NAMES}


def read_characters(lines: list[Line], game: TeamGame, name_if_none: str = "", is_one: bool = False) -> Characters:
    if game.has_modifiers:
        lines = _second_edition(with_labels(lines, game.sheet_words))
    elif form := _form_fields(lines, game):
        lines, is_one = form, True
    else:
        lines = _fifth_edition(lines, game)
    return read_sheets(lines, game.sheet_words, partial(_TeamReading, game), name_if_none, is_one)


def _with_texts(lines: list[Line], texts: list[str]) -> list[Line]:
    """Gives each line its new text, which may make several lines, or none."""
    return [
        replace(line, text=each.strip())
        for line, text in zip(lines, texts, strict=True)
        for each in text.split("\n")
        if each.strip(" |;,")
    ]


def _with_abilities(found: re.Match[str]) -> str:
    return ", ".join(map(" ".join, zip(ABILITY_NAMES, found[1].replace(",", " ").split(), strict=True)))


def _second_edition(lines: list[Line]) -> list[Line]:
    texts = [_LISTED_MODIFIERS.sub(_with_abilities, line.text) for line in lines]
    if texts != [line.text for line in lines]:
        # Where the modifiers are a bare list, the one that stands alone is Perception.
        texts = [re.sub(r"^modifier:", "Perception:", text) for text in texts]
    has_scores = any(is_score(number) for text in texts for _, number in _MODIFIER.findall(text))

    def as_score(found: re.Match[str]) -> str:
        return found[0] if has_scores and found[2].isdigit() else f"{found[1]} {score_for(int(found[2]))}"

    for index, text in enumerate(texts):
        if heading := _CREATURE.match(text):
            name = heading[1].strip()
            if not name and index:
                name, texts[index - 1] = texts[index - 1], ""
            texts[index] = f"Name: {name}\n{_RATED} ({heading[2]})"
        else:
            texts[index] = _NAMED_LORE.sub(r"\1Lore (\2)", _MODIFIER.sub(as_score, text))
    return _with_texts(lines, texts)


def _feature_in(text: str, game: TeamGame) -> str:
    """Cuts text that would mislead the reader down to any feature for untrained checks that it names."""
    return f"Features: {feature}" if (feature := untrained_feature(text, game)) else ""


def _fifth_edition(lines: list[Line], game: TeamGame) -> list[Line]:
    texts, in_list = [_without_passives(line.text) for line in lines], False
    for index, text in enumerate(texts):
        if index + 1 < len(texts) and re.fullmatch(r"(?i)challenge(?: rating)?|cr", text):
            text, texts[index + 1] = f"{text} {texts[index + 1]}", ""
        label = _SAVES.search(text)
        has_saves = bool(label) or (in_list and bool(_A_SAVE.match(text)))
        # Only a heading with no numbers of its own has its saves on the lines below.
        in_list = has_saves and not (label and re.search(r"\d", text[label.end() :]))
        if rows := _SCORE_AND_SAVE.findall(text):
            text = "; ".join(f"{ability} {score}; {ability} save {int(save):+d}" for ability, score, save in rows)
        elif _POWER.match(text) or set(text.lower().replace("|", " ").split()) == {"mod", "save"}:
            text = _feature_in(text, game)
        elif has_saves:
            at = label.end() if label else 0
            text = text[: label.start() if label else 0] + _A_SAVE.sub(r"\1 save", text[at:]).lstrip(" :")
        elif index and _SIZE_AND_KIND.match(text) and not re.search(r"[:\d]{2}|: ", texts[index - 1]):
            text, texts[index - 1] = "", f"Name: {texts[index - 1]}"
        # A creature that may climb or fly is taken to fly.
        texts[index] = re.sub(r"(?i)\bclimb or (?=fly)", "", _CHALLENGE.sub(rf"{_RATED} (\1)", text))
    return _with_texts(lines, [text + _passive_note(line.text) for line, text in zip(lines, texts, strict=True)])


def _without_passives(text: str) -> str:
    """The text less its passive scores. A cell that cannot be read stays, for a warning to quote."""
    return text if _UNREADABLE_PASSIVE.match(text) else _PASSIVE.sub("", text)


def _passive_note(text: str) -> str:
    """A line that keeps any passive Perception in this text, in words that are not taken for the skill."""
    found = _PASSIVE_PERCEPTION.search(text)
    return f"\n[passive: {found[1]}]" if found and not _POWER.match(text) else ""


def _form_fields(lines: list[Line], game: TeamGame) -> list[Line]:
    """The fields of a fillable sheet as labelled lines, or none if this is no such sheet."""
    fields = [(squash(key), value.strip(), line) for line in lines for key, _, value in [line.text.partition(":")]]
    if len(_FORM_MARKS & {key for key, _, _ in fields}) < _FEWEST_FORM_MARKS:
        return []
    labels = _FORM_FIELDS | {squash(skill): skill for skill in game.skills}
    found: dict[str, Line] = {}
    for key, value, line in fields:
        if key in labels and value:
            found.setdefault(labels[key], replace(line, text=f"{labels[key]}: {value}"))
    features = _with_texts(lines, [_feature_in(line.text, game) for line in lines])
    gear = [replace(line, text=f"Equipment: {value}") for key, value, line in fields if key == "equipment"]
    passive = [replace(line, text=f"[passive: {value}]") for key, value, line in fields if key == "passive"]
    in_order = (found[label] for label in dict.fromkeys(labels.values()) if label in found)
    return [*in_order, *_form_scores(fields), *features[:1], *gear, *passive]


def _form_scores(fields: list[tuple[str, str, Line]]) -> Iterator[Line]:
    """A line for each score on a fillable sheet, where scores and modifiers swap places between printings."""
    numbers = [(key, value, line) for key, value, line in fields if re.fullmatch(r"[+-]?\d{1,2}", value)]
    for ability in ABILITY_NAMES.values():
        if both := [(value, line) for key, value, line in numbers if key in (ability, f"{ability}mod")]:
            value, line = max(both, key=lambda each: int(each[0]))
            is_the_score = is_score(value) or (value.isdigit() and len(both) > 1)
            yield replace(line, text=f"{ability}: {int(value) if is_the_score else score_for(int(value))}")


class _TeamReading(Reading):
    game: TeamGame
    a_skill = "Athletics +7"

    def __init__(self, game: TeamGame, parts: Parts, part: Part, name_if_none: str) -> None:
        self.modifiers = parts.modifiers_in(part)
        super().__init__(parts, replace(part, facts=[*part.facts, *self.modifiers]), name_if_none)
        self.game = game
        self.rating = re.search(rf"(?m)^{_RATED} \((\S+)\)$", self.text)

    def participant(self) -> Participant | None:
        who = super().participant()
        # A creature's stat block has all that its gear does to it.
        is_creature = self.rating and self.game.has_modifiers
        return with_features(who, self.text, self.game) if who and not is_creature else who

    def _data(self, facts: dict[str, Fact], remarks: list[Remark]) -> dict[str, Any]:
        """Turns abilities that are modifiers into scores. A creature's low numbers with no sign are scores already."""
        data = super()._data(facts, remarks)
        signed = {key: f"{fact.value.number:+d}" for key, fact in facts.items() if fact in self.modifiers}
        if signed or (data["level"] and not self.rating and not self.game.has_modifiers):
            data["abilities"] = as_scores(data["abilities"] | signed)
        return data

    def foreign(self) -> str | None:
        if (key := game_shown_by(self.text)) == self.game.key:
            return None
        other = called(key) if key and not reads_sheets_of(self.game, key) else foreign_to(self.game, self.text)
        return other and f"this is a stat block for {other}."

    def own_data(self, facts: dict[str, Fact]) -> dict[str, Any]:
        bonuses = {self.game.spell_bonus(key): number for key, number in totals_of(facts, SAVE, SKILL).items()}
        # A creature's stat block lists Perception wherever that is more than its Wisdom.
        if not self.rating and (passive := re.search(r"(?m)^\[passive: (\d{1,2})\]$", self.text)):
            bonuses.setdefault("Perception", int(passive[1]) - 10)
        stated = [key for key in ("armor_check_penalty", "untrained_bonus") if key in facts]
        data: dict[str, Any] = {"bonuses": bonuses} | {key: facts[key].value.number or None for key in stated}
        if rated := self.rating:
            data |= {"level": int(rated[1])} if self.game.has_modifiers else {"cr": rated[1]}
        return data

    def own_gaps(self, who: Participant, facts: dict[str, Fact]) -> Iterator[Remark]:
        worn = re.search(rf"(?m)^{ARMOUR_WORN}: (?!none)(.+)", self.text, re.I)
        if worn and self.game.hampered_skills and not suit_called(worn[1], self.game):
            message = f"the armor '{shown(worn[1])}' is not known, so no check penalty is counted."
            remedy = "If it has one that applies, give the character as text, with the totals."
            yield Remark(self.top, message, remedy, "If it has one that applies, correct the table.")
        if self.game.rules.always_trained.checks:
            yield from self.missing_saves(facts, "it counts as trained")
            if "Perception" not in facts:
                yield Remark(self.top, "found no Perception.", "Add it, like 'Perception +5', or it counts as trained.")
        elif self.game.rules.saves and not who.cr and not any(fact.family == SAVE for fact in facts.values()):
            remedy = f"Add them, like '{next(iter(self.game.rules.saves))} +5'."
            yield Remark(self.top, "found no saves, so each rolls its bare ability.", remedy)
