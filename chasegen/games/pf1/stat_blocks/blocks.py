"""Reading Pathfinder stat blocks, pasted one after another."""

from __future__ import annotations

import html
import re
import unicodedata
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from pydantic import ValidationError

from chasegen.core.errors import Problem
from chasegen.core.words import DASHES, listed, shown
from chasegen.games.pf1.rules import RULES
from chasegen.games.pf1.stat_blocks.armour import Armour, armour_in
from chasegen.games.pf1.stat_blocks.bonus_lists import read_cmb, read_skills
from chasegen.games.pf1.stat_blocks.headings import Heading, heading_above
from chasegen.games.pf1.stat_blocks.other_games import other_game
from chasegen.model.cast import ABILITIES, MAX_IN_FILE, Participant
from chasegen.model.speeds import read_speed

_MAX_BLOCK = 50_000
_FLAGS = re.IGNORECASE | re.MULTILINE
_SIGNED = r"([+-]? ?\d{1,3})\b"
_INIT = re.compile(r"(?:^|\b(?=Init))init(?:iative)?:? ?([+-] ?\d{1,2}|\d{1,2}(?= ?[;,])|0)(?!\d)", re.I)
_SECTIONS = r"(?:defen[cs]es?|offen[cs]e|tactics|statistics|ecology|special abilities)$"
# Where an entry that may wrap over several lines ends.
_NEXT_ENTRY = re.compile(
    rf"\n(?:\n(?![^\n]*[+-] ?\d)|{_SECTIONS}|(?:melee|ranged|space|reach|special|spell-like|spells|languages?|sq"
    r"|skills|feats|gear|combat gear|other gear|traits|environment|organization|treasure|str|base atk|ac|hp|aura"
    r"|equipment)\b)|racial mod|\b(?:cmd|languages)\b",
    _FLAGS,
)
_GEAR_LABELS = (r"^(?:combat )?gear\b", r"\bother\sgear\b", r"^equipment\b", r"^treasure\b")


@dataclass
class _Block:
    """One creature's lines: a heading down to its Init line, and the body from there."""

    heading: Heading
    top_lines: list[str]
    body: str
    problems: list[Problem] = field(default_factory=list)

    def report(self, message: str, remedy: str, at: int | None = None, warning: bool = False) -> None:
        line = self.heading.top + 1 + (0 if at is None else len(self.top_lines) + self.body.count("\n", 0, at))
        who = shown(self.heading.name) or "Stat block"
        self.problems.append(Problem(f"{who}: {message}", remedy, (), warning, line=line))

    def entry(self, label: str, after: int = 0) -> tuple[str, int]:
        """The text that follows a label, over any wrapped lines, and where it starts."""
        start = re.compile(label, _FLAGS).search(self.body, after)
        if not start:
            return "", 0
        end = _NEXT_ENTRY.search(self.body, start.end())
        text = self.body[start.end() : end.start() if end else None][:3000]
        # A word that a PDF hyphenated at the end of a line.
        return " ".join(re.sub(r"(?<=[a-z])-\n+(?=[a-z])", "", text).split()), start.start()


def read_stat_blocks(text: str) -> tuple[list[Participant], list[Problem]]:
    """Everyone who could be read, and a problem for everything that could not."""
    lines = [_clean(line) for line in text.split("\n")]
    blocks = _split(lines)
    if len(blocks) > MAX_IN_FILE:
        return [], [Problem(f"There are more than {MAX_IN_FILE:,} stat blocks here.", "Split the file.")]
    # What stands above the first block is usually a title, but may be a creature that would be missed.
    above = _Block(Heading(0), [], "\n".join(lines[: blocks[0].heading.top] if blocks else lines)[:_MAX_BLOCK])
    if not _refuse_other_game(above) and (not blocks or re.search(r"\bStr\W+\d*\W+Dex\b", above.body, re.I)):
        remedy = "Paste each one whole, from its name down to its skills."
        above.problems.append(Problem("Found no Pathfinder stat block with an Init line here.", remedy, line=1))
    cast = [who for block in blocks if not _refuse_other_game(block) and (who := _participant(block))]
    return cast, [problem for block in (above, *blocks) for problem in block.problems]


def _clean(line: str) -> str:
    line = re.sub(r"</?\w[^<>]{0,200}>|\[/?[biu]\]|\x1b\[[\d;]*m|\*\*|__|^#+ |[\xad\u200b\ufeff]", "", line[:5000])
    line = unicodedata.normalize("NFKC", html.unescape(re.sub(r"&([mn]dash)\b;?", r"&\1;", line)))
    line = " ".join(line.translate(DASHES).replace("⁄", "/").split())
    return "" if re.fullmatch(r"[-=_*]{3,}", line) else line


def _split(lines: list[str]) -> list[_Block]:
    found = (number for number, line in enumerate(lines) if _is_init(lines, number, line))
    inits = list(islice(found, MAX_IN_FILE + 1))
    floors = [0, *(number + 1 for number in inits)]
    headings = [heading_above(lines, floor, init) for floor, init in zip(floors, inits, strict=False)]
    ends = [*(heading.top for heading in headings[1:]), len(lines)]
    return [
        _Block(heading, lines[heading.top : init], "\n".join(lines[init:end])[:_MAX_BLOCK])
        for heading, init, end in zip(headings, inits, ends, strict=False)
    ]


def _is_init(lines: list[str], number: int, line: str) -> bool:
    found = _INIT.search(line)
    # A wrapped list of feats or spells can put the word "initiative" at the start of a line.
    return bool(found) and not (line.lower().startswith("initiative") and lines[number - 1].endswith("Improved"))


def _refuse_other_game(block: _Block) -> bool:
    game = other_game("\n".join([*block.top_lines, block.body]))
    if game:
        where = "the one after this" if re.search(r"\bCMB\b", block.body, re.I) else "this"
        block.report(f"{where} is a stat block for {game}.", "Paste one for Pathfinder 1e, or write it in YAML.")
    return bool(game)


def _participant(block: _Block) -> Participant | None:
    body = " ".join(block.body.split())
    score = r":? ?(\d{1,3}|-+)(?: ?[(\[/][^,;]{0,30}?)?\*?[,;]? ?"
    scores = re.findall("".join(rf"\b{ability}{score}" for ability in ABILITIES), body, re.I)
    saves = re.search(
        rf"\bFort(?:itude)?:? ?{_SIGNED}.{{0,120}}?\bRef(?:lex)?:? ?{_SIGNED}.{{0,120}}?\bWill:? ?{_SIGNED}", body, re.I
    )
    speed, speed_at = block.entry(
        r"(?:^|; ?|(?-i:\b(?=S)))(?:speed|spd):?\s(?=\s*(?:\d|fly|sw|climb|burrow|land|walk))"
    )
    parts = {"name": block.heading.name, "saves (Fort, Ref, Will)": saves, "Speed": speed, "ability scores": scores}
    if missing := [part for part, found in parts.items() if not found]:
        block.report(f"found no {listed(missing, 'or')}.", "Paste the stat block whole, or mend that line.")
    if len(scores) > 1 and len(re.findall(r"^(?:speed|spd)\b", block.body, _FLAGS)) > 1:
        block.report("a second stat block runs on from this one.", "Give that one its name and Init line.")
    if block.problems or not saves:
        return None
    try:
        speeds = read_speed(speed)
    except ValueError as error:
        block.report(str(error), "", speed_at)
        return None
    armour = _armour(block)
    data: dict[str, Any] = {
        "name": block.heading.name[:120],
        "level": block.heading.level,
        "cr": block.heading.cr,
        "initiative": _first(_INIT.pattern, block.body),
        "hit_points": _first(r"^hp:? ?([1-9]\d{0,3})\b", block.body),
        "ac": _first(r"^ac:? ?(\d{1,2})\b", block.body),
        "cmd": next(reversed(re.findall(r"\bCMD:? ?(\d{1,2})\b", body, re.I)), None),
        "speed": speeds,
        "run": _run_multiplier(block, armour.heavy),
        "armor_check_penalty": armour.penalty or None,
        "abilities": {ability: score.strip("-") or None for ability, score in zip(ABILITIES, scores[-1], strict=True)},
        "bonuses": dict(zip(("Fortitude", "Reflex", "Will"), saves.groups(), strict=True)) | _bonuses(block),
    }
    try:
        return Participant.model_validate(data)
    except ValidationError as error:
        value = " ".join(map(str, error.errors()[0]["loc"]))
        block.report(f"the number for {shown(value)} is out of range.", "Mend it.")
        return None


def _first(pattern: str, text: str) -> str | None:
    found = re.search(pattern, text, _FLAGS)
    return found[1] if found else None


def _bonuses(block: _Block) -> dict[str, Any]:
    bonuses: dict[str, Any] = {}
    senses = re.split(r"^(?:defen[cs]e|ac\b)", block.body, maxsplit=1, flags=_FLAGS)[0]
    if perception := _first(r"\bPerception:?\s*([+-] ?\d{1,3})", senses):
        bonuses["Perception"] = perception
    # Tactics can give a second set of numbers, for when the creature is not raging or hasted.
    base_attack = list(re.finditer(r"\bBase\s+At(?:k|tack)", block.body, re.I))
    statistics = base_attack[-1].start() if base_attack else 0
    cmb, cmb_at = block.entry(r"\bCMB\b:?", statistics)
    maneuvers = read_cmb(cmb)
    if maneuvers is None:
        block.report("cannot read its CMB.", "Maneuvers will roll Strength alone until you mend it.", cmb_at, True)
    skills, skills_at = block.entry(
        r"(?:^|; ?|(?-i:\b(?=S)))skill(?:s|(?!\s+(?:focus|mastery)))\b:?(?=\s*[A-Z(])", statistics
    )
    read, unread = read_skills(skills)
    for text in unread:
        remedy = "It is left out; write it like 'Knowledge (local) +5' to use it."
        block.report(f"cannot read the skill '{shown(text)}'.", remedy, skills_at, True)
    return bonuses | (maneuvers or {}) | read


def _armour(block: _Block) -> Armour:
    """An AC that is broken down, with no armour or shield in it, means that any in the gear is only loot."""
    parts_of_ac = _first(r"^ac\b[^()]{0,80}\(([^()]*)\)", block.body)
    if parts_of_ac and not re.search("armou?r|shield", parts_of_ac, re.I):
        return armour_in("")
    gear = ", ".join(block.entry(label)[0] for label in _GEAR_LABELS)
    return armour_in(gear, int(_first(r"armou?r\s+training\s+\(?(\d)", block.body) or 0))


def _run_multiplier(block: _Block, heavy_armour: bool) -> int | None:
    """None for the usual one. The feat and heavy armour cancel out."""
    feats, _ = block.entry(r"^feats\b:?")
    has_feat = bool(re.search(r"(?:^|, ?)Run ?B?\*?(?:,|$)", feats, re.I))
    if has_feat == heavy_armour:
        return None
    return int(RULES["movement"]["run_with_feat" if has_feat else "run_in_heavy_armour"])
