"""A GM's notes, from any kind of file, and in the terms of one game."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median_low

from chasegen.core.errors import Problem, UserError, mistake
from chasegen.core.words import DASHES, counted, listed, shown, slug
from chasegen.files.reading import Source
from chasegen.files.spreadsheets import as_rows, refuse_too_many_rows
from chasegen.games.game import TOP_LEVEL, Game
from chasegen.games.own_checks import slip_for
from chasegen.games.team.tables import from_level
from chasegen.notes.checks import finder_for
from chasegen.notes.lists import notes_in_lines
from chasegen.notes.tables import notes_in_table
from chasegen.notes.written import WORDS, Notes, WrittenCheck, WrittenObstacle

MAX_CHARACTERS, MAX_LINES = 100_000, 2000
_FEWEST_OBSTACLES, _HIGHEST_DC, _MOST_WARNINGS = 3, 99, 20
_HIGHEST_RATED = 30
_MOST_POINTS, _LONGEST_NAME, _LONGEST_OPENING, _LONGEST_TEXT = 100, 80, 600, 2000
_LIKE_THIS = "Give each a line of its own, such as 'Fish Market: Athletics 15, Stealth 13', or just its name."


def read_notes(sources: Sequence[Source], own_checks: Sequence[str] = ()) -> tuple[Notes, Source]:
    """The notes with the most checks among these, such as a workbook's tabs, and the source that has them."""
    read = [(_notes_in(source, tuple(own_checks)), source) for source in sources]
    notes, source = max(read, key=lambda each: (sum(bool(o.checks) for o in each[0].obstacles), len(each[0].obstacles)))
    notes.problems = [*source.warnings(), *(replace(each, file=source.name) for each in notes.problems)]
    for other in (other for other in sources if other is not source):
        message = f"A chase is read from one file or tab, {shown(source.name, 200)}, so this is passed over."
        notes.problems.append(Problem(message, "If this is the chase, give it alone.", warning=True, file=other.name))
    if len(notes.obstacles) < _FEWEST_OBSTACLES:
        names = listed(f"'{shown(each.name)}'" for each in notes.obstacles)
        message = f"A chase needs at least {_FEWEST_OBSTACLES} obstacles, and these notes have "
        error = Problem(message + (f"only {names}." if names else "none."), _LIKE_THIS, file=source.name, line=1)
        raise UserError(*notes.problems[:_MOST_WARNINGS], error)
    _restore_punctuation(notes, source.text)
    levels = [each.level for each in notes.obstacles if each.level]
    level = notes.level or (median_low(levels) if levels else None)
    return replace(notes, level=min(level, TOP_LEVEL) if level else None), source


def _restore_punctuation(notes: Notes, text: str) -> None:
    """Puts back the dashes and apostrophes that were made plain for reading."""
    plain = text.translate(DASHES).replace("’", "'")

    def as_typed(words: str) -> str:
        found = re.search(re.escape(words), plain, re.I) if "'" in words or "-" in words else None
        pairs = zip(words, text[found.start() : found.end()] if found else words, strict=True)
        return "".join(typed if char in "'-" else char for char, typed in pairs)

    notes.title, notes.opening = as_typed(notes.title), as_typed(notes.opening)
    for each in notes.obstacles if plain != text else ():
        each.name, each.text = as_typed(each.name), as_typed(each.text)
        each.checks = [replace(check, text=as_typed(check.text)) for check in each.checks]


def _notes_in(source: Source, own_checks: tuple[str, ...]) -> Notes:
    if len(source.text) > MAX_CHARACTERS or len(re.findall(r"(?m)^.*\w", source.text)) > MAX_LINES:
        limit = f"These notes are over the limit of {MAX_CHARACTERS:,} characters and {MAX_LINES:,} lines."
        raise mistake(limit, "Give only the chase.", source.name)
    if re.search(r"(?m)^zones: ?(?:\[|\n\s*- )", source.text):
        remedy, in_app = "Use `chasegen print` on it.", "Write each obstacle on a line of its own."
        raise mistake("This is a scene file, and not notes.", remedy, source.name, 1, in_app)
    finder = finder_for(own_checks)
    if source.is_spreadsheet:
        refuse_too_many_rows(source, "Keep only the chase.")
    if notes := notes_in_table(source, finder):
        return notes
    return notes_in_lines(as_rows(source) if source.is_spreadsheet else source.text, finder)


def game_for(notes: Notes, source: Source, games: Sequence[Game], usual: Game) -> tuple[Game, list[Problem]]:
    """The game that has most of the notes' checks, or the usual one if none has more. It says when it is another."""
    names = {check.name for obstacle in notes.obstacles for check in obstacle.checks}
    marked = [key for key, marks in WORDS["marks"].items() if re.search("|".join(marks), source.text, re.I)]
    has_points = any(obstacle.points for obstacle in notes.obstacles)

    def suits(game: Game) -> tuple[int, bool, bool, bool]:
        is_team, known = game.kind == "team", sum(bool(game.listed_check(name)) for name in names)
        return (
            known,
            game.key in marked or (bool(marked) and game is usual and is_team),
            has_points and is_team,
            game is usual,
        )

    likeliest = {key: rank for rank, key in enumerate(WORDS["likeliest"])}
    others = sorted(
        (each for each in games if not each.ratings), key=lambda each: likeliest.get(each.key, len(likeliest))
    )
    if (named := _game_named(notes, games)) or usual.ratings:
        return named or usual, []
    dcs = [check.dc for obstacle in notes.obstacles for check in obstacle.checks if check.dc]
    is_rated = (
        dcs and all(isinstance(dc, str) for dc in dcs) and 2 * max(suits(each)[0] for each in others) < len(names)
    )
    game = next(each for each in games if each.ratings) if is_rated else max([usual, *others], key=suits)
    if game is usual:
        return usual, []
    message = f"These notes are taken to be for {game.name}."
    remedy, in_app = "For another game, give $game.", "Choose the game, if it is another."
    return game, [Problem(message, remedy, warning=True, file=source.name, options=("game",), in_app=in_app)]


def _game_named(notes: Notes, games: Sequence[Game]) -> Game | None:
    said = f"{notes.game} {notes.about}"
    keys = [key for key, names in WORDS["games"].items() if re.search(rf"(?i)\b(?:{'|'.join(names)})\b", said)]
    return next((game for game in games if game.key in (*keys[:1], slug(notes.game))), None)


def in_terms_of(game: Game, notes: Notes, source: Source, most_checks: int, is_crew: bool = False) -> Notes:
    """The notes with each check as this game prints it, and each DC a number. Whatever that changes is named."""
    notes = replace(notes, problems=list(notes.problems))
    numbered = [check for each in notes.obstacles for check in each.checks if isinstance(check.dc, int)]
    if game.ratings and numbered:
        message = "This game's cards have ratings, so each DC is printed beside the nearest, which the odds use."
        notes.warn(numbered[0].line, message, "For cards with DCs alone, choose fifth edition as the game.")
    obstacles = []
    for obstacle in notes.obstacles:
        checks = list(_checks_in(game, obstacle, notes))
        if left_off := [check.name for check in checks[most_checks:]]:
            message = f"A card has room for {counted(most_checks, 'check')}, and none for {listed(left_off[:9], 'or')}."
            notes.warn(checks[most_checks].line, message, "If those belong to another obstacle, give it a heading.")
        dc, harder_by = _dc_in(game, obstacle.dc, obstacle.line, notes), _harder_by(game, obstacle.dc)
        obstacle = replace(obstacle, points=_points_in(game, is_crew, obstacle, notes), dc=dc, harder_by=harder_by)
        obstacles.append(_within_limits(replace(obstacle, checks=checks[:most_checks]), notes))
    notes.title, notes.opening = (
        _cut_short(notes.title, _LONGEST_NAME, 1, notes),
        _cut_short(notes.opening, _LONGEST_OPENING, 1, notes),
    )
    problems = sorted(
        (replace(each, file=each.file or source.name, remedy=_for(game, each.remedy)) for each in notes.problems),
        key=lambda each: each.line or 0,
    )
    if (more := len(problems) - _MOST_WARNINGS) > 0:
        problems[_MOST_WARNINGS:] = [Problem(f"There are {more:,} more doubts.", warning=True, file=source.name)]
    return replace(notes, obstacles=obstacles, problems=problems)


def _for(game: Game, remedy: str) -> str:
    """The remedy, with its example in ratings where the game has no DCs."""
    return re.sub(r"Athletics 15(?:, Stealth 13)?", "Climb (hard)", remedy) if game.ratings else remedy


def _within_limits(obstacle: WrittenObstacle, notes: Notes) -> WrittenObstacle:
    line = obstacle.line
    return replace(
        obstacle,
        name=_cut_short(obstacle.name or "Obstacle", _LONGEST_NAME, line, notes),
        text=_cut_short(obstacle.text, _LONGEST_TEXT, line, notes),
        checks=[replace(each, text=_cut_short(each.text, _LONGEST_TEXT, each.line, notes)) for each in obstacle.checks],
    )


def _points_in(game: Game, is_crew: bool, obstacle: WrittenObstacle, notes: Notes) -> int | None:
    name, line, points = shown(obstacle.name), obstacle.line, obstacle.points
    if points is None:
        return None
    if game.kind != "team" and not is_crew:
        notes.warn(line, f"A chase in {game.name} has no points, so those of {name} are left off.", "Check the game.")
        return None
    if not 1 <= points <= _MOST_POINTS:
        notes.warn(line, f"{name} cannot need {points} points, so they are fitted.", f"Give 1 to {_MOST_POINTS}.")
        return None
    return points


def _cut_short(text: str, most: int, line: int, notes: Notes) -> str:
    if len(text) > most:
        notes.warn(line, f"'{shown(text)}' is over {most:,} characters, so it is cut short.", "Shorten it.")
    return text if len(text) <= most else text[: most - 1] + "…"


def _checks_in(game: Game, obstacle: WrittenObstacle, notes: Notes) -> Iterator[WrittenCheck]:
    seen = set()
    for check in obstacle.checks:
        try:
            name = game.spell_check(check.name)
        except ValueError:
            if not (name := slip_for(check.name, game.checks) or ""):
                notes.pass_over(check.line, check.name)
                continue
            notes.warn(check.line, f"'{shown(check.name)}' is read as {name}.", "If it is not, give it another name.")
        if name in seen:
            notes.warn(
                check.line, f"{shown(obstacle.name)} has {name} twice, so the second is left off.", "Use another."
            )
        else:
            seen.add(name)
            dc = check.dc or obstacle.dc
            # A card of ratings has no other place for the GM's number.
            text = f"DC {dc} {check.text}".strip() if game.ratings and isinstance(dc, int) else check.text
            yield WrittenCheck(name, _dc_in(game, dc, check.line, notes), text, check.line, _harder_by(game, dc))


def _harder_by(game: Game, dc: int | str | None) -> int:
    return 0 if game.ratings else int(WORDS["harder_by"].get(dc, 0))


def _dc_in(game: Game, dc: int | str | None, line: int, notes: Notes) -> int | None:
    if dc is None or (isinstance(dc, int) and dc <= _HIGHEST_DC and not game.ratings):
        return dc
    if not game.ratings:
        if dc not in WORDS["harder_by"]:
            notes.warn(line, f"'{shown(dc)}' is not a DC, so one is fitted.", "Give a number, such as 15.")
        return None
    if isinstance(dc, int) and 0 < dc <= _HIGHEST_RATED:
        return game.ratings.dc_of(from_level(WORDS["rated_from"], dc))
    word = next((rating for rating, marks in WORDS["ratings"].items() if dc in marks), dc)
    if isinstance(word, str) and (rated := game.ratings.dc_of(word)):
        return rated
    message = f"This game's cards have no numbers, so a rating is fitted in place of '{shown(dc)}'."
    notes.warn(line, message, "Write easy, standard or hard.")
    return None
