"""The table in which a GM corrects a party: a column for each character, and a row for each thing about them."""

from __future__ import annotations

import json
import re
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from chasegen.app.party_cells import cells_of
from chasegen.core.errors import Problem, warnings_only, within
from chasegen.core.record import plain
from chasegen.core.words import capitalised
from chasegen.files.built_in import built_in_data
from chasegen.files.document import Document
from chasegen.files.ledger import digest_of
from chasegen.files.reading import Source
from chasegen.files.validation import validated
from chasegen.games.cast import ABILITIES, MAX_CAST, Participant, score_modifier
from chasegen.games.cast_files import CastFile, read_all, read_cast
from chasegen.games.game import Game
from chasegen.games.getting_about import FLIGHT, KINDS, MOUNT, SPELLS, TELEPORT, Cell, kinds_in, with_cells
from chasegen.games.recognising import built_in_game, game_of
from chasegen.sheets.words import SAVE

# A character, as text by the path of each value, with dots between. Three keys are the table's own: `id` tells the
# column from the others, `read` is a digest of what it held when it was read, and `more` has further skills. The
# KINDS hold spells, flight and a mount as a spreadsheet would.
Column = dict[str, str]
_OWN_KEYS = ("id", "read", "more")
_ROWS = built_in_data("games/party-table.yaml")
_DEEPEST = 3


def rows_for(game_name: str, columns: Sequence[Column]) -> dict[str, str]:
    """Each row's key, and its label: those that the game uses, and any other that someone has."""
    game, had = built_in_game(game_name), list(dict.fromkeys(key for column in columns for key in column))
    saves = game.sheet_words.keys_in(SAVE)
    skills = {*(key.removeprefix("bonuses.") for key in had if key.startswith("bonuses.")), *game.always_shown}
    if game.ratings:
        steps = {f"bonuses.{name}": f"{name} (+1 skilled, −1 not)" for name in sorted(skills)}
        return {key: _label(key) for key in ("name", "emblem")} | steps
    numbers = [
        "name",
        "emblem",
        *game.rows,
        *KINDS,
        *(key for key in had if not key.startswith(("bonuses.", "abilities."))),
    ]
    ability = "modifier" if game.has_modifiers else "score"
    return (
        {key: _label(key) for key in numbers if key not in _OWN_KEYS}
        | {kind: f"{_label(kind)} (no part in this game)" for kind in KINDS if kind not in kinds_in(game)}
        | {f"abilities.{each}": f"{each.title()} {ability}" for each in ABILITIES}
        | {f"bonuses.{name}": name for name in (*saves, *sorted(skills - {*saves}))}
        | {"more": "Other skills"}
    )


def _label(key: str) -> str:
    if key in KINDS:
        return key.title()
    parts = [str(int(part) + 2) if part.isdecimal() and len(part) < len("100") else part for part in key.split(".")]
    return capitalised(" ".join(_ROWS["labels"].get(part, part.replace("_", " ")) for part in parts))


def new_column(level: str) -> Column:
    return {"id": secrets.token_hex(4), "speed": "30 ft.", "level": level}


def column_of(who: Participant, game_name: str) -> Column:
    game = built_in_game(game_name)
    data, has_modifiers, worded = plain(who.but(game=None)), game.has_modifiers, cells_of(who, game)
    # Whatever cannot be put in a few words keeps a row for each of its numbers.
    keys = {"spell": {SPELLS, TELEPORT}, "spells": {SPELLS, TELEPORT}, "mount": {MOUNT}}
    data = {key: value for key, value in data.items() if not worded.keys() & keys.get(key, ())}
    if who.speed.fly and len(data["speed"]) > 1:
        worded[FLIGHT] = f"{data['speed'].pop('fly')} ft."
    data["bonuses"] = {name: f"{bonus:+d}" for name, bonus in who.bonuses.items()}
    data["abilities"] = {
        name: "-" if score is None else f"{score_modifier(score):+d}" if has_modifiers else score
        for name, score in who.abilities.items()
    }
    cells = dict(_cells(data)) | worded
    return cells | {"id": secrets.token_hex(4), "read": digest_of(json.dumps(cells, sort_keys=True).encode())[:12]}


def _cells(data: Any, path: str = "") -> Iterator[tuple[str, str]]:
    if path.rpartition(".")[2] == "speed":
        yield path, ", ".join(f"{'' if mode == 'land' else mode + ' '}{feet} ft." for mode, feet in data.items())
    elif isinstance(data, list) and all(isinstance(each, str) for each in data):
        yield path, ", ".join(data)
    elif isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _cells(value, f"{path}.{key}" if path else str(key))
    elif data is not None:
        yield path, "yes" if data is True else str(data)


def cast_of(columns: Sequence[Column], game: Game) -> list[Participant]:
    """The table's characters. Anything typed that would be lost is an error in its cell."""
    entries = Document("", "", {"cast": list(map(_entry_of, columns))}, {})
    cast, problems = list[Participant](), list[Problem]()
    for index, who in enumerate(validated(CastFile, entries, game=game)[0].cast):
        some, found = with_cells([(who, [Cell(kind, columns[index].get(kind, "")) for kind in KINDS])], game)
        cast += some
        problems += [replace(each, path=("cast", index, *each.path)) for each in found]
    warnings_only(problems)
    return cast


def _entry_of(column: Column) -> dict[str, Any]:
    """The character as a cast file would have them, less the cells of how they get about."""
    entry: dict[str, Any] = {}
    for key, value in column.items():
        if value.strip() and key not in (*_OWN_KEYS, *KINDS):
            *groups, name = key.split(".", 1 if key.startswith("bonuses.") else _DEEPEST - 1)
            holder = entry
            for group in groups:
                if not isinstance(holder.get(group), dict):
                    holder[group] = {}
                holder = holder[group]
            holder[name] = value
    for other in filter(str.strip, re.split(r"[,;](?![^()]*\))", column.get("more", ""))):
        name, _, bonus = other.strip().rpartition(" ")
        entry.setdefault("bonuses", {})[name or bonus] = bonus
    return entry | ({"spells": list(entry["spells"].values())} if isinstance(entry.get("spells"), dict) else {})


def columns_read(sources: Sequence[Source], game: str | None, usual: str) -> tuple[str, list[Column], list[Problem]]:
    found = game_of(sources, built_in_game(game) if game else None, built_in_game(usual))
    everyone, problems = read_all(sources, lambda source: read_cast(source, found))
    within("The number of characters", len(everyone), 0, MAX_CAST)
    return found.key, [column_of(who, found.key) for who in everyone], problems


def with_columns(columns: Sequence[Column], more: Sequence[Column]) -> list[Column]:
    """Adds those who are new. The same sheet again leaves its corrections, and a changed one replaces them."""
    unmatched, table = list(columns), list(columns)
    for new in more:
        same = [old for old in unmatched if old.get("read") == new["read"]]
        namesakes = [old for old in unmatched if old.get("read") and old.get("name") == new["name"]]
        if old := next(iter(same + namesakes), None):
            unmatched.remove(old)
            table[table.index(old)] = old if same else new
        else:
            table.append(new)
    within("The number of characters", len(table), 0, MAX_CAST)
    return table


def merged(was: Sequence[Column], mine: Sequence[Column], theirs: Sequence[Column]) -> list[Column] | None:
    """Two sets of changes to one party, put together. None where both changed one cell, or a name was changed."""
    before, now = {column.get("id"): column for column in was}, {column["name"]: column for column in theirs}
    names = {column.get("name") for column in was}
    if len(now) < len(theirs) or not names <= {*now}:
        return None
    table = []
    for column in mine:
        old = before.get(column.get("id"))
        saved = now[old["name"]] if old else {}
        changed = {key: value for key, value in column.items() if value != (old or {}).get(key, "")}
        if old and any(saved.get(key, "") not in (old.get(key, ""), value) for key, value in changed.items()):
            return None
        table.append(saved | changed)
    return table + [column for column in theirs if column["name"] not in names]
