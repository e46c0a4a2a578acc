"""Telling which game a character's file is for."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress

from chasegen.core.errors import UserError, bad_option, mistake
from chasegen.core.words import DASHES, listed, shown, squash
from chasegen.files.built_in import built_in_data
from chasegen.files.reading import Source
from chasegen.files.spreadsheets import entries_in

GAMES = built_in_data("games.yaml")
_MARKUP = re.compile(r"</?[a-z][^<>]{0,200}>|\[/?[a-z]{1,8}\]|[*_]", re.I)
_A_SPEED = re.compile(built_in_data("sheet-words.yaml")["speed"], re.I | re.M)
_COMMON_HEADINGS = {key: key for key in ("name", "character", "level", "speed", "str", "dex", "saves", "skills")}
_ENOUGH, _FILES_NAMED = 300_000, 4


def called(game: str) -> str:
    return str(GAMES[game]["name"])


def game_shown_by(text: str) -> str | None:
    """None where nothing in it belongs to one game alone."""
    text = _plain(text)
    if stated := re.search(rf"""(?i)(?<![a-z])game"?: "?({"|".join(GAMES)})\b""", text):
        return stated[1].lower()
    return next(iter(_games_with("marks", text)), None)


def game_of(sources: Sequence[Source], asked: str | None, usual: str) -> str:
    """The one that was asked for, or else the one that the files show or hint at, or else the usual one."""
    # A tab with no speed on it holds no character, and may be notes on any game.
    texts = [(each.name, _labelled(each)) for each in sources if not each.workbook or _A_SPEED.search(each.text)]
    files: dict[str, list[str]] = {}
    for name, text in texts:
        if game := game_shown_by(text):
            files.setdefault(game, []).append(name)
    found = "; ".join(
        f"{called(game)} in {listed(shown(name, 200) for name in names[:_FILES_NAMED])}"
        for game, names in files.items()
    )
    if len(files) > 1:
        raise mistake(f"These characters are from different games: {found}.", "Give files for one game.")
    if asked and files and asked not in files:
        message, remedy = f"$game is {asked}, but there is {found}.", f"give characters for {called(asked)}."
        in_app = f"Choose {called(*files)} as the Game, or {remedy}"
        raise bad_option(message, f"Leave $game out, or {remedy}", "game", in_app=in_app)
    if asked or files:
        return asked or next(iter(files))
    hinted = _games_with("hints", " ".join(_plain(text) for _, text in texts))
    return hinted[0] if hinted and "hints" not in GAMES[usual] else usual


def _plain(text: str) -> str:
    return " ".join(_MARKUP.sub(" ", text[:_ENOUGH].translate(DASHES)).split())


def _games_with(signs: str, text: str) -> list[str]:
    return [
        game
        for game, row in GAMES.items()
        if any(all(re.search(sign, text, re.I) for sign in line) for line in row.get(signs, ()))
    ]


def _labelled(source: Source) -> str:
    """Its text, and then any table in it again, with each cell beside its heading."""
    with suppress(UserError):
        if table := entries_in(source, lambda heading: _COMMON_HEADINGS.get(squash(heading))):
            return "; ".join([source.text, *(f"{key}: {cell}" for row in table.data for key, cell in row.items())])
    return source.text
