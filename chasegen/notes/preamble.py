"""What notes say of the whole chase: its title, opening, game and level, and who runs from whom."""

from __future__ import annotations

import re
from collections.abc import Sequence

from chasegen.core.errors import Problem
from chasegen.core.words import capitalised, shown
from chasegen.notes.checks import CheckFinder
from chasegen.notes.lines import NoteLine, as_a_name, is_prose
from chasegen.notes.written import Notes, any_of, is_all, role_of

_LEVEL = re.compile(
    r"\b(?:party |character )?(?:level|lvl|lv|apl)[ :=.]*(\d{1,2})\b|\b(\d{1,2})(?:st|nd|rd|th)[ -]level", re.I
)
_PLAYERS = re.compile(r"\b([1-8]) (?:players|pcs|characters)\b|\b(?:players|party size)[ :=]+([1-8])\b", re.I)
_OTHER_SIDE = re.compile(rf"(?:the )?(?:{any_of('other_side')}|({any_of('pursuer')})) ?: ?(\D{{1,60}})", re.I)
_GAME = re.compile(r"(?:game|system|edition) ?: ?(.{1,40})", re.I)
_BESIDE_A_TITLE = re.compile(
    r"^(?:chase|title) ?: | \([^()]*\d[^()]*\)|(?: -|,) (?:level|lvl|\d (?:pcs|players)).*", re.I
)
_WHO = r"(?:the [\w'-]+(?: [\w'-]+)??|[A-Z][\w'-]+(?: the [\w'-]+)?)"
_QUARRY = re.compile(
    rf"(?:(?i:\b(?:after|chasing|catch)|^(?:chase: )?get)|(?i:^chase)(?= the )) ({_WHO})"
    r"(?=$| (?:before|thru|through|across|over|in)\b| \(|,| -)"
)
_FLIGHT = re.compile(rf"\b{any_of('party_flees')}(?: (?P<foe>(?:the|an?) [\w' -]{{2,30}})(?:[.,!]|$))?", re.I)


def took_setting(line: NoteLine, notes: Notes) -> bool:
    """Takes a line such as 'Level 3' or 'Quarry: the goblin', and says whether it was one."""
    text = line.text.rstrip(".")
    if not re.search(r"\w", _PLAYERS.sub("", _LEVEL.sub("", text))):
        _take_numbers(text, notes)
    elif foe := _OTHER_SIDE.fullmatch(text):
        notes.foe, notes.party_flees = foe[2], bool(foe[1])
    elif game := _GAME.fullmatch(text):
        notes.game = game[1]
        _take_numbers(text, notes)
    else:
        return False
    return True


def _take_numbers(text: str, notes: Notes) -> None:
    if level := _LEVEL.search(text):
        notes.level = notes.level or int(level[1] or level[2])
    if players := _PLAYERS.search(text):
        notes.players = notes.players or int(players[1] or players[2])


def take_preamble(lines: Sequence[NoteLine], notes: Notes, finder: CheckFinder) -> None:
    """Takes the title and the opening from the lines above the first obstacle."""
    for line in lines:
        _take_numbers(line.text, notes)
        notes.level = notes.level or line.level
        title, more = _BESIDE_A_TITLE.sub("", line.text), ""
        if is_prose(title):
            title, _, more = title.partition(" - ")
        if not notes.title and not is_prose(title) and (quarry := _QUARRY.search(line.text)):
            notes.foe = notes.foe or quarry[1]
        if any(check.dc for check in finder.in_line(line.text).checks if finder.is_names(check.name)):
            notes.pass_over(line.number, line.text)
        elif is_all("other_parts", line.text) or role_of(line.text) == "name":
            continue
        elif not (notes.title or notes.opening or is_prose(title)):
            notes.title, notes.opening = as_a_name(title), capitalised(more)
            notes.about += f" {line.text}"
        else:
            notes.opening = f"{notes.opening} {line.text}".strip()
    _take_flight(lines, notes)


def _take_flight(lines: Sequence[NoteLine], notes: Notes) -> None:
    # 'Escape from the Tower' names a place, where 'The party flees from the guards' names a foe.
    found = [(line, "") for line in lines if re.search(any_of("title_of_a_flight"), line.text, re.I)]
    found += [(line, flight["foe"] or "") for line in lines if (flight := _FLIGHT.search(line.text))]
    if found and not notes.foe:
        (line, notes.foe), notes.party_flees = found[-1], True
        message = f"From '{shown(line.text, 60)}', the party is taken to be fleeing."
        remedy, in_app = (
            "If it gives chase, add $fleeing foes.",
            "If it gives chase, add a line such as 'Quarry: the thief'.",
        )
        notes.doubt_of_flight = Problem(
            message, remedy, (), True, line=line.number, options=("fleeing",), in_app=in_app
        )
