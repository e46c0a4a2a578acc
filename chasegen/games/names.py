"""Reading a party that is only names, and perhaps what each is skilled or unskilled at."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import zip_longest

from chasegen.core.errors import Problem
from chasegen.core.words import listed, shown, squash
from chasegen.files.reading import Source
from chasegen.files.spreadsheets import Cell, ways_to_part
from chasegen.games.cast import MAX_IN_FILE, Participant
from chasegen.games.game import Game
from chasegen.games.own_pawns import PAWN_HEADINGS, with_pawn

_BETTER, _WORSE = "skilled|good", "unskilled|bad|poor"
_LABEL = re.compile(rf"(?i)(?:[:;,.(|]| -| but| and)\s*\b(?:({_BETTER})|{_WORSE})(?: (?:at|in|with)\b:?|:)")
_BULLET = re.compile(r"^(?:[-*•]|\d{1,2}[.)])\s+")
_HEADING = re.compile(r"(?i)#.*|game: ?\S+|(?:the )?(?:names?|party|cast|players|characters|foes)\s*(?::|$)")
_A_NAME = re.compile(r"(?=.*[^\W\d])(?!.*[+-] ?\d)[^:|=]{1,40}")
_BETWEEN = re.compile(r"[,;\t]| and | & ")
_HEADINGS = {"name": "name", "character": "name", "skilled": "skilled", "unskilled": "unskilled"}
_HEADINGS |= dict.fromkeys(PAWN_HEADINGS, "emblem")
_MOST_WORDS, _LONGEST_LINE = 6, 1000
_HOW = "Give a name on each line, such as 'Ana' or 'Ana: skilled at Climb, Sneak; unskilled at Talk'."


def read_names(source: Source, game: Game) -> tuple[list[Participant], list[Problem]]:
    """Everyone in a list or a table. One line that is no name means a sheet, none of whose lines are names."""
    cast, problems = [], list[Problem]()
    table = _table(source)
    if any("" in entry for entry in table):
        message = "Only Name, Skilled, Unskilled and Pawn are read, since this game needs no other numbers."
        problems.append(Problem(message, line=1, warning=True))
    for number, text, pawn in _lines(source, table):
        names, *rest = _LABEL.split(text[:_LONGEST_LINE])
        bonuses, unknown = _skills(rest, game)
        for action in unknown:
            message = f"'{shown(action)}' is not one of the cards' actions, so it is not counted."
            problems.append(Problem(message, f"They are {listed(game.always_shown)}.", line=number, warning=True))
        for name in filter(None, (each.strip(' *"') for each in _BETWEEN.split(names))):
            if not _A_NAME.fullmatch(name) or len(name.split()) > _MOST_WORDS:
                return [], [Problem(f"'{shown(text)}' is not a name, and no sheets are needed.", _HOW, line=number)]
            context = {"game": game, "remedies": {}, "warnings": []}
            who = Participant.model_validate({"name": name, "bonuses": bonuses}, context=context)
            who, doubts = with_pawn(who, pawn, number)
            cast.append(who)
            problems += doubts
        if len(cast) > MAX_IN_FILE:
            return [], [Problem(f"There are more than {MAX_IN_FILE:,} names here.", "Split the file.", line=number)]
    return cast, problems if cast else [Problem("Found no names here.", _HOW, line=1)]


def _skills(parts: list[str], game: Game) -> tuple[dict[str, int], list[str]]:
    """The steps for each action, and the words that name none. `parts` are by turns a label and its list."""
    steps, unknown = {}, []
    for is_better, actions in zip(parts[::2], parts[1::2], strict=True):
        for action in filter(None, (each.strip(" .()") for each in re.split(r"[,;/&]|\band\b", actions))):
            if check := game.listed_check(action) or game.stand_in_for(action):
                steps[check] = 1 if is_better else -1
            else:
                unknown.append(action)
    return steps, unknown


def _lines(source: Source, table: list[dict[str, Cell]]) -> Iterator[tuple[int, str, str]]:
    """Each line that should hold names, with its number and any pawn. A table's row is put as a line would have it."""
    for entry in table:
        if (name := entry["name"]).text.strip("-: "):
            skills = (f"; {key}: {entry[key].text}" for key in ("skilled", "unskilled") if key in entry)
            yield name.line, _BETWEEN.sub(" ", name.text) + "".join(skills), entry.get("emblem", Cell()).text
    for number, line in enumerate(() if table else source.text.split("\n"), 1):
        text = _BULLET.sub("", line.strip())
        heading = _HEADING.match(text)
        yield number, re.sub(r"\s[–—]\s", " - ", text[heading.end() if heading else 0 :]), ""


def _table(source: Source) -> list[dict[str, Cell]]:
    """An entry for each character, where the first row or column has headings. Any unknown one's key is ''."""
    rows = [row for row in max(ways_to_part(source), key=lambda rows: sum(map(len, rows))) if any(c.text for c in row)]
    columns = [list(column) for column in zip_longest(*rows, fillvalue=Cell())]

    def headings(table: list[list[Cell]]) -> list[str]:
        return [_HEADINGS.get(squash(cell.text), "") for cell in table[0]] if len(table) > 1 else []

    table = max(rows, columns, key=lambda each: sum(map(bool, headings(each))))
    keys = headings(table)
    if "name" not in keys or len(columns) < 2 or (table is columns and not {"skilled", "emblem"} & {*keys}):
        return []
    return [entry for row in table[1:] if "name" in (entry := dict(zip(keys, row, strict=False)))]
