"""Reading and reviewing a pack: a folder of the GM's own tables, or one file of them."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Annotated, Any

from pydantic import Field

from chasegen.core.errors import Problem, UserError, mistake, warnings_only
from chasegen.core.record import NUMBER, Record, Slug
from chasegen.core.words import match, shown, slug, suggestion
from chasegen.files.document import Document, parse_document
from chasegen.files.reading import Folder
from chasegen.files.validation import validated
from chasegen.games.built_in import DEFAULT_GAME
from chasegen.games.team.game import TeamGame, team_game
from chasegen.games.team.tables import GameTables
from chasegen.packs.die_table import DieTable, review_die_table
from chasegen.packs.environment import Environment, review_areas, review_coverage, review_obstacles
from chasegen.packs.map_rules import COVERS, MAX_ZONES, MIN_ZONES
from chasegen.packs.tables import BUILT_IN_ENVIRONMENTS, Tables, built_in_environment
from chasegen.packs.threats import ThreatTables

# A pack may have had one of these names first, so one that can stand alone does.
_NEWER_THAN_PACKS = ("mansion", "countryside", "desert", "tundra", "highroad", "sea", "modern", "station")
_KEYS = {"environment": ["obstacles", "usual_cover"], "die": ["die", "by_cover", "rolls"], "lengths": ["lengths"]}
_KEYS |= {"threats": ["threats"], "roads": ["roads", "hazards", "vehicles", "drivers"]}
_STAND_INS = {"name": "?", "text": "?", "covers": ["open"], "title": "?"}
_FILE_NAMES = [name.replace("_", "-") for name in GameTables.model_fields]
# Either of these files, with its key, makes its folder a game.
_MARKS = {"rules": "skills", "approaches": "checks"}
_NOT_TEAM_GAMES = (DEFAULT_GAME, "4e")


class Lengths(Record):
    lengths: dict[Slug, Annotated[int, Field(ge=MIN_ZONES, le=MAX_ZONES), NUMBER]]


def table_kind(document: Document) -> str | None:
    """What sort of table a file holds, by its keys."""
    if document.value("kind") or document.value("seed") or isinstance(document.value("roads"), list):
        return None
    return next((kind for kind, keys in _KEYS.items() if any(document.value(key) is not None for key in keys)), None)


def read_pack(pack: Folder, read_roads: Callable[[list[Document], Tables], None]) -> Tables:
    """The built-in tables with this pack over them. Raises every problem in it at once."""
    reader = _Reader()
    documents: dict[str, Document] = {}
    for name, source in pack.sources.items():
        reader.tables.warnings += source.warnings()
        with reader.noting_problems():
            documents[name] = parse_document(source)
    games, others = _parted_by_game(documents, pack.title)
    for key, files in games.items():
        with reader.noting_problems():
            reader.tables.own_games[key] = _read_game(key, files)
    if roads := [each for each in others if table_kind(each) == "roads"]:
        with reader.noting_problems():
            read_roads(roads, reader.tables)
    # Environments come last, because what they must cover depends on the die tables.
    for document in sorted(others, key=lambda document: table_kind(document) == "environment"):
        with reader.noting_problems():
            reader.read(document)
    if reader.problems:
        raise UserError(*reader.problems)
    checksum = hashlib.sha256("\0".join(document.text for document in documents.values()).encode()).hexdigest()[:8]
    reader.tables.label = f"{shown(pack.title)} {checksum}"
    return reader.tables


class _Reader:
    def __init__(self) -> None:
        self.tables = Tables()
        self.problems: list[Problem] = []

    @contextmanager
    def noting_problems(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.problems += error.problems

    def read(self, document: Document) -> None:
        kind, name, tables = table_kind(document), slug(Path(document.file).stem), self.tables
        if kind == "die":
            name = match(name, tables.dice) or name
            tables.dice[name] = validated(DieTable, document, partial(review_die_table, name=name), _STAND_INS)[0]
        elif kind == "lengths":
            tables.own_lengths |= validated(Lengths, document)[0].lengths
        elif kind == "threats":
            own_threats, warnings = validated(ThreatTables, document)
            tables.threats |= own_threats.threats
            tables.warnings += warnings
        elif kind == "environment":
            name = match(name, tables.environment_names) or name[:60]
            own_places, warnings = validated(Environment, document, lambda own: self._review(name, own), _STAND_INS)
            tables.warnings += warnings
            tables.own_environments[name] = self._whole(name, own_places)
            tables.own_obstacles |= {obstacle.name for obstacle in own_places.obstacles}
        elif kind is None:
            remedy = "A table file has obstacles, die, lengths, threats, roads, hazards, vehicles or drivers."
            raise mistake("This is not a table file.", f"{remedy} Move other files out of the pack.", document.file, 1)

    def _whole(self, name: str, own: Environment) -> Environment:
        if own.extends in BUILT_IN_ENVIRONMENTS:
            return own.laid_over(built_in_environment(own.extends))
        adds = name in self.tables.environment_names and not own.replace
        is_easygoing = any(obstacle.is_easygoing or obstacle.is_for_riders for obstacle in own.obstacles)
        if name in _NEWER_THAN_PACKS and not is_easygoing and not any(self._gaps(own)):
            return own
        return own.laid_over(self.tables.as_written(name)) if adds else own

    def _review(self, name: str, own: Environment) -> Iterator[Problem]:
        yield from review_obstacles(own)
        if not name:
            yield Problem("The file's name is the environment's, and it has no letters.", "Rename the file.")
        if own.extends and own.extends not in BUILT_IN_ENVIRONMENTS:
            remedy = suggestion(own.extends, BUILT_IN_ENVIRONMENTS)
            yield Problem(f"There is no built-in environment called '{own.extends}'.", remedy, ("extends",))
            return
        whole = self._whole(name, own)
        yield from review_areas(own, whole)
        yield from self._gaps(whole)

    def _gaps(self, environment: Environment) -> Iterator[Problem]:
        types = {cover: self.tables.dice["zone-type"].results(cover) for cover in COVERS}
        return review_coverage(environment, types, self.tables.dice["rarity"].results())


def _parted_by_game(
    documents: Mapping[str, Document], pack_title: str
) -> tuple[dict[str, dict[str, Document]], list[Document]]:
    """Each game's files, by its folder's name and their own; and the pack's other files.

    A team game is a folder with a rules.yaml that lists skills, and the files beside it.
    """
    paths = {PurePosixPath(name): document for name, document in documents.items()}
    folders = {
        path.parent for path, each in paths.items() if (mark := match(path.stem, _MARKS)) and each.value(_MARKS[mark])
    }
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


def _read_game(key: str, files: Mapping[str, Document]) -> TeamGame:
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
            remedy = "`chasegen tables copy DIR --game pf2` makes a start."
            problems.append(Problem(message, remedy, file=rules, in_app="Add all of its files together."))
    warnings_only(problems)
    game = team_game(key, GameTables(**parts))
    for problem in game.unknown_checks():
        problems += files[str(problem.path[0])].locate([replace(problem, path=problem.path[1:])])
    warnings_only(problems)
    return game
