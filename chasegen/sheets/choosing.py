"""Which of the facts in one character's lines to believe, and saying what was left."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from chasegen.core.words import listed, shown, signed, suggestion
from chasegen.sheets.facts import Fact, Sheet, Standing
from chasegen.sheets.values import BRACKETS
from chasegen.sheets.words import ABILITY, SAVE, SKILL, SPEED

_A_LIST, _MOST_UNREAD_IN_A_ROW = 3, 12
_SKILLS_LABEL = re.compile(r"\bskills?\b(?! (?:focus|mastery|ranks|points))", re.I)
_STRAY = re.compile(r"(?:^|(?<=[,;:#|]))[ .]*([^\W\d][^\d#,;:|+]{2,40}?[ :]*[+-] ?\d{1,2})\b", re.M)
# What follows a label in a cell that is filled in: any note in brackets, a colon or a bar, and a few words.
_FILLED_CELL = re.compile(r"(?: ?\([^()]*\))? ?[:|] (?!(?:-+|n/a|none|no|untrained)$)([^|;]{1,60})", re.I)
_NO_SKILL = re.compile(
    r"\b(?:base|bab|atk|attack|melee|ranged|concentration|acp|penalty|racial|vs|trait|bonus|class|ranks?)\b", re.I
)


@dataclass(frozen=True)
class Remark:
    line: int
    message: str
    remedy: str = "Check it."
    in_app: str | None = None


def believed(sheet: Sheet, facts: list[Fact], name_line: int) -> tuple[dict[str, Fact], list[Remark]]:
    """Of two for one key: whichever opens an item, is echoed, has the longer list, is below the name, or is first."""
    by_key = defaultdict(list)
    for fact in facts:
        by_key[fact.key].append(fact)
    longest = {family: max(len(f.run) for f in facts if f.family == family) for family in {f.family for f in facts}}
    echoes = Counter(
        _numbers(fact) for fact in facts if fact.family == SAVE and fact.run[0] is fact and len(fact.run) > 1
    )
    chosen, remarks, foreign = {}, [], _someone_elses(facts)
    for key, rivals in by_key.items():
        usable = [
            fact
            for fact in rivals
            if _is_usable(sheet, fact, longest[fact.family]) and fact.run[0].start not in foreign
        ]
        best = max(
            usable,
            key=lambda f: (_standing(f), echoes[_numbers(f)], len(f.run), f.line >= name_line, -f.start),
            default=None,
        )
        if best:
            chosen[key] = best
            if best.value.doubt and _matters(best):
                remarks.append(
                    Remark(best.line, f"'{shown(best.text)}' is read as {_shown(best)}, but {best.value.doubt}.")
                )
            known = sheet.words.specialities.get(key.split(" (")[0], ())
            if len(known) > 1 and key not in (f"{key.split()[0]} ({each})" for each in (*known, "all")):
                remedy = suggestion(key.split("(")[-1], known)
                remarks.append(Remark(best.line, f"no check asks for '{shown(key)}'.", remedy))
        for fact in rivals:
            if _is_worth_naming(fact, best):
                instead = (
                    f"{key} is read as {_shown(best)}" if best else fact.value.doubt or "it stands apart from the rest"
                )
                text = f"Speed {fact.text}" if key == SPEED else fact.text
                remarks.append(Remark(fact.line, f"'{shown(text)}' is not used: {instead}."))
    return chosen, remarks


def _numbers(fact: Fact) -> tuple[int | None, ...]:
    return tuple(each.value.number for each in fact.run) if fact.family == SAVE else ()


def _matters(fact: Fact) -> bool:
    """To the checks of a chase."""
    return fact.key not in ("initiative", "hit_points", "ac", "cmd")


def _someone_elses(facts: list[Fact]) -> set[int]:
    """Where the lists of skills begin that contradict the longest, as a familiar's does."""
    runs = [fact.run for fact in facts if fact.family == SKILL and fact.run[0] is fact]
    ours = {fact.key: fact.value.number for fact in max(runs, key=len, default=[])}
    return {
        run[0].start
        for run in runs
        if len(run) > 1 and any(ours.get(f.key, f.value.number) != f.value.number for f in run)
    }


def _shown(fact: Fact) -> str:
    number = fact.value.number
    return (
        shown(fact.text.rstrip("."))
        if number is None
        else signed(number)
        if fact.family in (SKILL, SAVE)
        else str(number)
    )


def _standing(fact: Fact) -> Standing:
    """Anything in a list counts as an item."""
    return Standing.ITEM if len(fact.run) >= _A_LIST else fact.standing


def _is_usable(sheet: Sheet, fact: Fact, longest_run: int) -> bool:
    if fact.value.number is None and fact.value.doubt:
        return False
    if fact.family == ABILITY:
        return len(fact.run) >= _A_LIST or (_standing(fact) == Standing.ITEM and not fact.is_aside)
    if fact.family == SPEED and fact.key != SPEED:
        return fact.standing == Standing.ITEM and not fact.is_aside
    if fact.family != SKILL or (len(fact.run) >= _A_LIST and not fact.run[0].is_aside):
        return True
    if fact.key == "Perception" and fact.standing == Standing.NOTE:
        return not sheet.is_aside_at(fact.start) or "senses" in sheet.lines[fact.line].text.lower()
    if _standing(fact) != Standing.ITEM or fact.is_aside:
        return False
    is_labelled = _SKILLS_LABEL.search(
        sheet.text, max(sheet.starts[max(0, fact.run[0].line - 1)], fact.run[0].start - 300), fact.run[0].start
    )
    return bool(is_labelled) or len(fact.run) > 1 or longest_run < _A_LIST or fact.key == "Perception"


def _is_worth_naming(fact: Fact, best: Fact | None) -> bool:
    if fact is best or fact.standing == Standing.NOTE or not _matters(fact):
        return False
    if fact.family == ABILITY and len(fact.run) < _A_LIST:
        return False
    if best is None:
        return True
    if fact.key == SPEED:
        return not set(re.findall(r"\d+", fact.text)) <= set(re.findall(r"\d+", best.text))
    return fact.value.number != best.value.number


def unread_skills(
    sheet: Sheet, facts: list[Fact], used: Collection[Fact], lines: range, example: str
) -> Iterator[Remark]:
    """One remark for all the cells whose check could not be read, and one for each other skill that was left out."""
    read = {line for fact in facts for line in range(fact.line, sheet.line_at(fact.end) + 1)}
    keys = {fact.key for fact in used}
    cells = [line for line in lines if line not in read and _check_in_cell(sheet, line) not in (None, *keys)]
    if cells:
        quoted = [f"'{shown(sheet.lines[line].text)}'" for line in cells]
        remedy = f"Write a total, like '{example}', or the check counts as not listed."
        yield Remark(cells[0], f"cannot read {listed(quoted, 'or')}.", remedy)
    yield from (remark for remark in _stray_skills(sheet, facts, used, lines, example) if remark.line not in cells)


def _check_in_cell(sheet: Sheet, line: int) -> str | None:
    """The skill, save or CMB of a line that is only its label and a filled cell, such as 'Stealth: #REF!'."""
    text, words = sheet.lines[line].text, sheet.words
    found = words.pattern.match(text)
    cell = _FILLED_CELL.fullmatch(text, found.end()) if found else None
    if not found or not cell or words.pattern.fullmatch(cell[1]):
        return None
    label = words.label_of(found)
    return label.key if label.family in (SKILL, SAVE) or label.key == "CMB" else None


def _stray_skills(
    sheet: Sheet, facts: list[Fact], used: Iterable[Fact], lines: range, example: str
) -> Iterator[Remark]:
    """What is left of the lines that hold skills, once those that were read are taken out."""
    listed = {
        fact.line for fact in used if fact.family == SKILL and fact.standing != Standing.NOTE and not fact.is_aside
    }
    listed |= {n for n in lines if re.match(r"skills?\b(?! (?:focus|mastery|ranks|points))", sheet.lines[n].text, re.I)}
    between = {n for a, b in pairwise(sorted(listed)) if b - a <= _MOST_UNREAD_IN_A_ROW for n in range(a + 1, b)}
    edges = {
        n
        for n in lines
        if {n - 2, n - 1, n + 1} & listed
        and len(sheet.lines[n].text) < 60
        and not re.search("[,;]", sheet.lines[n].text)
    }
    spans = defaultdict(list)
    for fact in facts:
        for line in range(fact.line, sheet.line_at(fact.end) + 1):
            spans[line].append(range(fact.start, fact.end))
    for line in sorted(listed | between | edges):
        start, text = sheet.starts[line], sheet.lines[line].text
        left = "".join(
            "#" if sheet.is_aside_at(at) or any(at in span for span in spans[line]) else char
            for at, char in enumerate(text, start)
        )
        left = _SKILLS_LABEL.sub(lambda found: ";" * len(found[0]), left)
        strays = [
            found.span(1)
            for found in _STRAY.finditer(re.sub(r"(?<=[^\W\d] )#+(?= [+-]\d)", lambda f: "x" * len(f[0]), left))
        ]
        for found in sheet.words.pattern.finditer(left):
            has_number = re.match(r"[^,;#]*\d", left[found.end() :])
            if (
                sheet.words.label_of(found).family == SKILL
                and (has_number or line in listed)
                and not any(a <= found.start() < b for a, b in strays)
            ):
                strays.append((found.start(), found.start() + len(re.split("[,;#]", left[found.start() :])[0])))
        for begin, end in strays:
            if not _NO_SKILL.search(BRACKETS.sub("", text[begin:end])) and not re.match(r"(?i)feats|lang|sq\b", text):
                remedy = f"It is left out; write it like '{example}' to use it."
                yield Remark(line, f"cannot read the skill '{shown(text[begin:end].strip())}'.", remedy)
