"""Parties that are saved by name."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from chasegen.app.party_table import Column, cast_of, columns_read, merged
from chasegen.core.errors import UserError, bad_option, mistake
from chasegen.core.record import plain
from chasegen.core.words import shown, slug
from chasegen.files.delivery import bytes_at, refuse_link
from chasegen.files.ledger import digest_of
from chasegen.files.reading import Source, decoded
from chasegen.files.writing import backup_path, locked, write_files
from chasegen.files.yaml_writing import block_text
from chasegen.games.cast import Participant
from chasegen.games.cast_files import read_cast
from chasegen.games.game import Game
from chasegen.games.recognising import built_in_game

PARTIES_FOLDER = "parties"
_LONGEST_NAME = 60


class NameTaken(UserError):
    """The refusal to save over a party that the GM has not seen."""


@lru_cache(maxsize=64)
def _cast_in(source: Source, game: Game) -> tuple[Participant, ...]:
    return tuple(who.but(game=None) for who in read_cast(source, game)[0])


@dataclass(frozen=True)
class Parties:
    kits: Path

    def names(self) -> list[str]:
        return sorted(each.stem for each in (self.kits / PARTIES_FOLDER).glob("*.yaml"))

    def source(self, name: str) -> Source:
        if name not in self.names():
            raise mistake(f"There is no saved party called '{shown(name)}'.", "Choose another.")
        return decoded(f"{name}.yaml", bytes_at(self._path(name)) or b"")

    def cast(self, name: str, game: Game) -> tuple[Participant, ...]:
        return _cast_in(self.source(name), game)

    def version(self, name: str) -> str:
        found = bytes_at(self._path(name))
        return digest_of(found) if found is not None else ""

    def file_name(self, typed: str) -> str:
        return slug(typed)[:_LONGEST_NAME]

    def save(self, typed_name: str, game: str, columns: Sequence[Column], version: str, was: Sequence[Column]) -> str:
        """Saves a party, and returns its file's name. Changes made elsewhere since it was opened are kept.

        `was` is the party as it was opened, if it has this name. Any other party of the name is replaced only once
        the GM has been told of it, and then kept as a backup.
        """
        name = self.file_name(typed_name)
        if not name:
            raise bad_option("The party needs a $name.", "Any few words will do.", "name")
        text, path = _text_of(columns, game), self._path(name)
        with locked(path.parent):
            old = bytes_at(path)
            if old not in (None, text) and self.version(name) != version:
                both = merged(was, columns, columns_read([self.source(name)], None, game)[1]) if was else None
                if not both:
                    message = "A different party is saved under this $name."
                    remedy = "Save again to replace it and keep a backup, or choose another."
                    raise NameTaken(*bad_option(message, remedy, "name").problems)
                text = _text_of(both, game)
            backup = {} if old in (None, text) else {backup_path(path.with_suffix(".txt")): old}
            write_files(backup | {path: text})
        return name

    def _path(self, name: str) -> Path:
        refuse_link(self.kits, f"{PARTIES_FOLDER}/{name}.yaml")
        return self.kits / PARTIES_FOLDER / f"{name}.yaml"


def _text_of(columns: Sequence[Column], game: str) -> bytes:
    cast = cast_of(columns, built_in_game(game))
    return f"{block_text({'cast': [plain(who.but(game=game)) for who in cast]})}\n".encode()
