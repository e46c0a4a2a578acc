"""A team game in a GM's pack: a folder with a rules.yaml that lists skills, and the files beside it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from pathlib import PurePosixPath
from typing import Any

from chasegen.core.errors import Problem, UserError, mistake, warnings_only
from chasegen.core.words import match, slug
from chasegen.files.document import Document
from chasegen.files.validation import validated
from chasegen.games.built_in import DEFAULT_GAME
from chasegen.games.team.game import TeamGame, team_game
from chasegen.games.team.tables import GameTables

_FILE_NAMES = [name.replace("_", "-") for name in GameTables.model_fields]
# Either of these files, with its key, makes its folder a game.
_MARKS = {"rules": "skills", "approaches": "checks"}
_NOT_TEAM_GAMES = (DEFAULT_GAME, "4e")


def parted_by_game(
    documents: Mapping[str, Document], pack_title: str
) -> tuple[dict[str, dict[str, Document]], list[Document]]:
    """Each game's files, by its folder's name and their own; and the pack's other files."""
    paths = {PurePosixPath(name): document for name, document in documents.items()}
    folders = {path.parent for path, each in paths.items() if _shows_a_game(path.stem, each)}
    games: dict[str, dict[str, Document]] = {}
    others = []
    for path, document in paths.items():
        if path.parent in folders and (part := match(path.stem, GameTables.model_fields)):
            games.setdefault(slug(path.parent.name or pack_title)[:60], {})[part] = document
        elif path.parent in folders and (near := get_close_matches(path.stem, _FILE_NAMES, 1, 0.8)):
            raise mistake("A game has no file of this name.", f"Did you mean {near[0]}.yaml?", document.file, 1)
        else:
            others.append(document)
    return games, others


def _shows_a_game(name: str, document: Document) -> bool:
    return any(match(name, [file]) and document.value(key) for file, key in _MARKS.items())


def read_game(key: str, files: Mapping[str, Document]) -> TeamGame:
    """The game that these files make. Raises every problem in them at once, each with its file and line."""
    rules, parts, problems = files.get("rules", next(iter(files.values()))).file, {}, list[Problem]()
    if not key or key in _NOT_TEAM_GAMES:
        raise mistake(f"A game takes its folder's name, which cannot be '{key}'.", "Rename the folder.", rules)
    for part, about_it in GameTables.model_fields.items():
        if part in files:
            record: Any = about_it.annotation
            try:
                parts[part] = validated(record, files[part])[0]
            except UserError as error:
                problems += error.problems
        elif about_it.is_required():
            message = f"This game has no {part.replace('_', '-')}.yaml beside it."
            problems.append(Problem(message, "`chasegen tables copy DIR --game pf2` makes a start.", file=rules))
    warnings_only(problems)
    game = team_game(key, GameTables(**parts))
    for problem in game.unknown_checks():
        problems += files[str(problem.path[0])].locate([replace(problem, path=problem.path[1:])])
    warnings_only(problems)
    return game
