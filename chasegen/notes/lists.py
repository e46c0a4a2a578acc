"""Reading notes that are lines of text."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from chasegen.core.words import shown
from chasegen.notes.checks import CheckFinder
from chasegen.notes.lines import NoteLine, as_a_name, is_prose, note_lines
from chasegen.notes.names import names_in
from chasegen.notes.outline import Outline
from chasegen.notes.preamble import take_preamble, took_setting
from chasegen.notes.wording import Found, trimmed
from chasegen.notes.written import Notes, WrittenCheck, WrittenObstacle, any_of

_TEXT_LABEL = re.compile(rf"^{any_of('text_labels')} ?(?:: ?|$)", re.I)
_NAMES_ALONE = re.compile(
    r"[A-Z][a-z']+(?: [A-Z][a-z']+){0,2}(?:(?:, | or |, or | ?/ ?)[A-Z][a-z']+(?: [A-Z][a-z']+){0,2})+"
)
_HANGS = re.compile(r"(?:[,;/]|\b(?:or|and|to|the|an?|DC|overcome)|(?:^|[,;]|overcome:?|\bor) ?DC \d+)$", re.I)
_A_ROUTE = re.compile(r" ?(?:-+>|=>|→|>|, then |;|,) ?")
_MOST_NAMED, _A_FEW_WORDS = 5, 60


def notes_in_lines(text: str, finder: CheckFinder) -> Notes:
    notes = Notes()
    lines = _as_a_list([line for line in note_lines(text) if not took_setting(line, notes)], finder)
    outline = Outline(lines, finder)
    heads, starts = outline.heads, sorted([*outline.heads, *outline.others])
    take_preamble(lines[: starts[0]] if starts else lines, notes, finder)
    if title := outline.doubtful_title:
        message = f"'{shown(title.text)}' has no checks, so it is taken for the title."
        notes.warn(title.number, message, "If it is an obstacle, number the lines.")
    if head := outline.doubtful_head:
        message = f"'{shown(head.text)}' has no checks, and is taken for the first obstacle."
        notes.warn(head.number, message, "If it is the title, put '#' before it.")
    bodies = {start: lines[start + 1 : end] for start, end in pairwise([*starts, len(lines)])}
    # Where each obstacle is a line and no more, any other line is out of place.
    is_terse = 2 * sum(bool(bodies[n]) for n in heads) < len(heads)
    for start, body in bodies.items():
        if start in outline.others:
            _take_other_part(lines[start], body, notes)
        else:
            notes.obstacles.append(_obstacle(lines[start], body, notes, finder, is_terse))
    _name_the_bare(notes, {lines[n].number for n in heads if lines[n].styles or lines[n] is head})
    return notes


def _as_a_list(lines: list[NoteLine], finder: CheckFinder) -> list[NoteLine]:
    """The lines, or where a whole route is on the last of one or two, a line for each of its places."""
    if not 0 < len(lines) <= 2 or finder.in_line(lines[-1].text, is_head=True).checks:
        return lines
    last = replace(lines[-1], styles=frozenset({"numbered"}))
    places = [replace(last, text=name.rstrip(".")) for name in _A_ROUTE.split(last.text) if name]
    return [*lines[:-1], *places] if len(places) > 2 else lines


def _take_other_part(head: NoteLine, body: Sequence[NoteLine], notes: Notes) -> None:
    if not notes.obstacles:
        notes.opening = " ".join([notes.opening, *(line.text for line in body)]).strip()
    elif body or not head.heading:
        message = f"'{shown(head.text)}' is not taken for an obstacle, so that part is left off."
        notes.warn(head.number, message, "If it is one, give it another name or a check.")


def _obstacle(
    head: NoteLine, body: Sequence[NoteLine], notes: Notes, finder: CheckFinder, is_terse: bool
) -> WrittenObstacle:
    if finder.in_line(head.text, is_head=True).checks:
        head, *body = _unwrapped([head, *body], finder)
    found = finder.in_line(head.text, head.number, is_head=True)
    name, text = _name_and_text(found.before)
    # A list of names in capitals is of checks, whether or not any game has them.
    if _NAMES_ALONE.fullmatch(listed := trimmed(head.text.removeprefix(name))) and not re.search(
        r"\b(?:Easy|Hard)\b", listed
    ):
        found.checks, text = [WrittenCheck(each, line=head.number) for each in names_in(listed)], ""
    obstacle = WrittenObstacle(as_a_name(name), head.number, text, dc=found.dc, level=head.level)
    _take(replace(found, before=""), obstacle)
    _doubt(found, head, notes, finder)
    for line in _unwrapped(body, finder):
        words = _TEXT_LABEL.sub("", line.text)
        found = finder.in_line(words, line.number, is_item=line.is_item, has_points=bool(obstacle.points))
        if is_terse and not (found.checks or found.points or found.dc or line.indent or _TEXT_LABEL.match(line.text)):
            _take_stray(line, obstacle, notes)
        else:
            _take(found, obstacle)
            _doubt(found, line, notes, finder)
    return obstacle


def _name_and_text(text: str) -> tuple[str, str]:
    """Parts 'The bakery: flour everywhere'. A short name keeps its brackets and full stops."""
    cut = re.search(r": | - | \| |; |(?<=\w{4})\. ", text) or (is_prose(text) and re.search(r" \(|, ", text))
    return (text[: cut.start()], trimmed(text[cut.start() :])) if cut and cut.start() else (text, "")


def _take(found: Found, obstacle: WrittenObstacle) -> None:
    obstacle.checks, obstacle.dc = obstacle.checks + found.checks, obstacle.dc or found.dc
    obstacle.points = found.points if obstacle.points is None else obstacle.points
    obstacle.add_text(" ".join(filter(None, [found.before, found.after, found.outcome])))


def _take_stray(line: NoteLine, obstacle: WrittenObstacle, notes: Notes) -> None:
    if line.after_gap or not is_prose(line.text):
        notes.pass_over(line.number, line.text)
    else:
        obstacle.add_text(line.text)
        message = f"'{shown(line.text, 60)}' is taken as words for the card of {shown(obstacle.name)}."
        notes.warn(line.number, message, "If it is not, remove it.")


def _doubt(found: Found, line: NoteLine, notes: Notes, finder: CheckFinder) -> None:
    if finder.has_loose_end(line.text, found):
        message = f"Part of '{shown(line.text, 80)}' is not understood as a check, so it is printed as words."
        notes.warn(line.number, message, "Write a check like 'Athletics 15'.")


def _unwrapped(lines: Sequence[NoteLine], finder: CheckFinder) -> list[NoteLine]:
    """Joins each line that was wrapped to the one that it goes on from."""
    whole: list[NoteLine] = []
    for line in lines:
        if whole and _goes_on(line, whole[-1], finder):
            whole[-1] = replace(whole[-1], text=f"{whole[-1].text} {line.text}")
        else:
            whole.append(line)
    return whole


def _goes_on(line: NoteLine, above: NoteLine, finder: CheckFinder) -> bool:
    if line.after_gap or line.styles & {"bullet", "numbered"}:
        return False
    end, start = above.text[-_A_FEW_WORDS:], re.split("[ ,;.]", line.text)[0]
    is_one_name = finder.is_names(f"{end.split()[-1]} {start}")
    return bool(is_one_name or _HANGS.search(end) or line.runs_on_from(above) or start.lower() == "to")


def _name_the_bare(notes: Notes, set_off: Collection[int]) -> None:
    """Among obstacles with checks, one with none may be a line that was meant as something else.

    A plain name on a line that is `set_off` like the rest is clear enough.
    """
    bare = [each for each in notes.obstacles if not (each.checks or each.dc)]
    doubtful = [each for each in bare if each.line not in set_off or each.text or re.search(r"[?\d]", each.name)]
    for obstacle in doubtful[:_MOST_NAMED] if 2 * len(bare) <= len(notes.obstacles) else ():
        typed = " - ".join(filter(None, [obstacle.name, obstacle.text]))
        message = f"'{shown(typed, 60)}' has no checks, so some are filled in."
        notes.warn(obstacle.line, message, "Your own are written like 'Athletics 15', and a title after '#'.")
