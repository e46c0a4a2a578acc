"""Reading a party that is only names, and perhaps what each is skilled or unskilled at."""

from __future__ import annotations

import re
from collections.abc import Iterator

from chasegen.core.errors import Problem
from chasegen.core.words import listed, shown, squash
from chasegen.files.reading import Source
from chasegen.files.spreadsheets import as_rows, entries_in
from chasegen.games.cast import MAX_IN_FILE, Participant
from chasegen.games.game import Game

_BETTER, _WORSE = "skilled|good", "unskilled|bad|poor"
_LABEL = re.compile(rf"(?i)(?:[:;,.(|]| -| but| and)\s*\b(?:({_BETTER})|{_WORSE})(?: (?:at|in|with)\b:?|:)")
_BULLET = re.compile(r"^(?:[-*•]|\d{1,2}[.)])\s+")
_HEADING = re.compile(r"(?i)#.*|game: ?\S+|(?:the )?(?:names?|party|cast|players|characters|foes)\s*(?::|$)")
_A_NAME = re.compile(r"(?=.*[^\W\d])(?!.*[+-] ?\d)[^:|=]{1,40}")
_BETWEEN = re.compile(r"[,;\t]| and | & ")
_HEADINGS = {"name": "name", "character": "name", "skilled": "skilled", "unskilled": "unskilled", "player": "player"}
_MOST_WORDS, _LONGEST_LINE = 6, 1000
_HOW = "Give a name on each line, such as 'Ana' or 'Ana: skilled at Climb, Sneak; unskilled at Talk'."


def read_names(source: Source, game: Game) -> tuple[list[Participant], list[Problem]]:
    """Everyone in a list or a table. One line that is no name means a sheet, none of whose lines are names."""
    cast, problems = [], list[Problem]()
    for number, text in _lines(source):
        names, *rest = _LABEL.split(text[:_LONGEST_LINE])
        bonuses = {}
        for is_better, actions in zip(rest[::2], rest[1::2], strict=True):
            for action in filter(None, (each.strip(" .()") for each in re.split(r"[,;/&]|\band\b", actions))):
                if check := game.listed_check(action) or game.stand_in_for(action):
                    bonuses[check] = 1 if is_better else -1
                else:
                    message = f"'{shown(action)}' is not one of the cards' actions, so it is not counted."
                    remedy = f"They are {listed(game.always_shown)}."
                    problems.append(Problem(message, remedy, line=number, warning=True))
        for name in filter(None, (each.strip(' *"') for each in _BETWEEN.split(names))):
            if not _A_NAME.fullmatch(name) or len(name.split()) > _MOST_WORDS:
                return [], [Problem(f"'{shown(text)}' is not a name, and no sheets are needed.", _HOW, line=number)]
            who = {"name": name, "bonuses": bonuses}
            cast.append(Participant.model_validate(who, context={"game": game, "remedies": {}, "warnings": []}))
        if len(cast) > MAX_IN_FILE:
            return [], [Problem(f"There are more than {MAX_IN_FILE:,} names here.", "Split the file.", line=number)]
    return cast, problems if cast else [Problem("Found no names here.", _HOW, line=1)]


def _lines(source: Source) -> Iterator[tuple[int, str]]:
    """Each line that should hold names, with its number. A table's row is put as a line would have it."""
    if table := entries_in(source, lambda heading: _HEADINGS.get(squash(heading))):
        for index, entry in enumerate(table.data):
            row = {_HEADINGS.get(squash(heading)): cell for heading, cell in entry.items()}
            skills = (f"; {key}: {row[key]}" for key in ("skilled", "unskilled") if row.get(key))
            yield table.line_of((index, "name")) or 1, _BETWEEN.sub(" ", row.get("name", "")) + "".join(skills)
        return
    for number, line in enumerate((as_rows(source) if source.is_spreadsheet else source.text).split("\n"), 1):
        text = _BULLET.sub("", line.strip())
        heading = _HEADING.match(text)
        yield number, re.sub(r"\s[–—]\s", " - ", text[heading.end() if heading else 0 :])
