"""Reading scene files, and working out what to write in them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from chasegen.app.migrating import stored_checksum, text_with_team_keys, upgraded, with_team_keys
from chasegen.core.errors import Problem, UserError, bad_option, mistake
from chasegen.core.record import plain
from chasegen.core.words import match
from chasegen.engine.chase import Chase, Report
from chasegen.engine.options import Simulation
from chasegen.engine.scenes import FORMAT, Stamped
from chasegen.files.delivery import SceneSlot, bytes_at, stale_printouts
from chasegen.files.document import Document, parse_document
from chasegen.files.reading import Source, decoded, read_bytes
from chasegen.files.validation import validated_options
from chasegen.games.pf1.game import PF1
from chasegen.kinds import SCENE_KINDS, chase_class, kind_played
from chasegen.packs.rides import RIDES

SCENE_FILE = "scene.yaml"
_HEADER = "# A chasegen scene. Edit it freely, then run `chasegen print` on it. `chasegen check` finds mistakes.\n"
_LONGEST_VERSION = 9
# Whether a file that holds another scene may be replaced.
MayReplace = Callable[[Path], bool]


class Stored(NamedTuple):
    """A scene as its file has it, before it is brought up to date; and the checksum that its printouts bear."""

    scene: Stamped
    checksum: str
    is_for_a_team: bool


@dataclass(frozen=True)
class SceneFile:
    """A scene file that has been read. `found` is its bytes, to tell later whether someone has saved it since."""

    path: Path
    found: bytes
    document: Document
    chase: Chase[Any]
    warnings: list[Problem]
    source: Source
    stored: Stored

    @property
    def is_newer_than_its_cards(self) -> bool:
        return bool(stale_printouts(self.path.parent, self.stored.checksum))

    def slot(self) -> SceneSlot:
        """Where the scene is, for printing it unchanged."""
        return SceneSlot(self.path, self.found, printed_as=self.stored.checksum)

    def encoded(self, text: str) -> bytes:
        """The text, with this file's line ends and in its encoding."""
        line_end = re.search("\r\n?|\n|$", self.found.decode(self.source.encoding, errors="replace"))
        try:
            return text.replace("\n", (line_end and line_end[0]) or "\n").encode(self.source.encoding)
        except UnicodeError as error:
            raise _not_while_guessed(self.path) from error


def open_scene(path: Path) -> SceneFile:
    """Reads a scene file, or the one in a kit's folder."""
    path = path / SCENE_FILE if path.is_dir() else path
    found = read_bytes(path)
    source = decoded(str(path), found)
    document = parse_document(source)
    chase, warnings, stored = _loaded(document)
    return SceneFile(path, found, document, chase, source.warnings() + warnings, source, stored)


def scene_kind(document: Document) -> str | None:
    declared = match(document.value("kind"), SCENE_KINDS)
    return declared or next((kind for kind in SCENE_KINDS if isinstance(document.value(kind), list)), None)


def chase_in(document: Document) -> tuple[Chase[Any], list[Problem]]:
    """The chase in a scene of any format, and its warnings."""
    return _loaded(document)[:2]


def _loaded(document: Document) -> tuple[Chase[Any], list[Problem], Stored]:
    version = str(document.value("format")).strip()[:_LONGEST_VERSION]
    if version.isdecimal() and int(version) > FORMAT:
        message = f"This scene has format {version}, and this version of chasegen reads up to format {FORMAT}."
        raise mistake(message, "Upgrade chasegen.", document.file, document.line_of(("format",)))
    kind = scene_kind(document)
    if not kind:
        remedy = "A scene has 'kind: zones' or 'kind: roads', and a list of them. Notes go to `chasegen zones --from`."
        raise mistake("This is not a scene.", remedy, document.file, 1)
    game = document.value("game")
    is_for_a_team = kind == "zones" and bool(game) and not match(game, [PF1.key])
    reader = chase_class(kind, "team" if is_for_a_team else kind_played(PF1, match(document.value("ride"), RIDES)))
    full = with_team_keys(document) if is_for_a_team else document
    chase, warnings = reader.read(replace(full, data=reader.in_full(full.data)))
    checksum = stored_checksum(chase.scene, is_for_a_team and document.data)
    return reader(upgraded(chase.scene, checksum)), warnings, Stored(chase.scene, checksum, is_for_a_team)


def chase_of(scene: object) -> Chase[Any]:
    """The chase of a scene that a program hands over, checked just as its file would be."""
    if not isinstance(scene, Stamped) or getattr(scene, "kind", None) not in SCENE_KINDS:
        raise bad_option("$scene is not a scene.", "Roll one, or load one from a file.", "scene")
    return chase_from(plain(scene))


def chase_from(data: Any) -> Chase[Any]:
    """The chase in a scene's plain data, of any format."""
    return _loaded(Document("", "", data, {}))[0]


def scene_text(scene: Stamped) -> str:
    # Writing YAML takes 0.02 s to load, and is not needed until the printouts are made.
    from chasegen.files.yaml_writing import block_text

    return f"{_HEADER}{block_text(plain(scene))}\n"


def slot_for(scene: Stamped, path: Path, may_replace: MayReplace, text: bytes = b"") -> SceneSlot:
    """Where a scene is to be saved. A file that holds it already is left alone, comments and all."""
    found = bytes_at(path)
    if found is not None:
        with suppress(UserError):
            if scene_in(decoded(str(path), found)) == scene:
                return SceneSlot(path, found, printed_as=open_scene(path).stored.checksum)
        if not may_replace(path):
            remedy = "Choose another place with $output, or give $force to replace it and keep a backup."
            raise bad_option("This file holds a different scene.", remedy, "output", "force", file=path)
    return SceneSlot(path, found, lambda: text or scene_text(scene).encode())


def edited_text(file: SceneFile, new: Stamped) -> str:
    """The scene file with only the changes made. The result is read back before anything is written."""
    from chasegen.files.amending import Outline, amended, written_out
    from chasegen.files.yaml_writing import block_text

    after, is_guessed = plain(new), file.source.is_guessed
    # An older file keeps its format unless its keys change, or the edit needs today's.
    has_new_keys = file.stored.is_for_a_team and file.document.value("format")
    befores = [file.stored.scene] if has_new_keys else [file.chase.scene, file.stored.scene]
    # Aliases can carry a change to where it is not wanted, so the second try has them written out.
    # Where the encoding was a guess, the GM's bytes must stay as they are, and what is added is plain ASCII.
    # Shorthand stays as it was typed, unless the change needs it written out too.
    for keeps_aliases, keeps_shorthand, before in product(
        (True,) if is_guessed else (True, False), (True, False), befores
    ):
        with suppress(UserError):
            text = file.document.text if keeps_aliases else written_out(file.document)
            if file.stored.is_for_a_team:
                text = text_with_team_keys(parse_document(Source(str(file.path), text)), is_guessed)
            if not keeps_shorthand:
                typed = parse_document(Source(str(file.path), text)).data
                text = amended(text, typed, file.chase.in_full(typed), is_guessed)
            edited = amended(text, plain(before), after, is_guessed)
            if scene_in(Source(str(file.path), edited)) == new:
                return edited
    if is_guessed:
        raise _not_while_guessed(file.path)
    # No layout defeats an edit: at worst the file is written afresh, under its comments.
    comments = Outline(file.document.text).comments(0, len(file.document.text))
    return "\n".join([*comments, block_text(after), ""])


def _not_while_guessed(path: Path) -> UserError:
    return mistake("This change cannot be made while the file's encoding is a guess.", "Save it in UTF-8.", path)


def scene_in(source: Source) -> Stamped:
    scene: Stamped = chase_in(parse_document(source))[0].scene
    return scene


def rehearse(path: Path, given: Mapping[str, Any]) -> Iterator[Report]:
    simulation = validated_options(Simulation, given)
    return open_scene(path).chase.rehearsals(simulation)
