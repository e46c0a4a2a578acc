"""A folder of kits, as the browser works on it. A rolled chase becomes a kit when it is first changed or printed."""

from __future__ import annotations

import io
import threading
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from chasegen.app.chase import Chase
from chasegen.app.exporting import export_chase, export_folder
from chasegen.app.inputs import Inputs
from chasegen.app.kits import Outcome, cards_document, print_kit, publish
from chasegen.app.rolling import KINDS, kind_named
from chasegen.app.scenes import SCENE_FILE, SceneFile, chase_in, chase_of, edited_text, open_scene, scene_text
from chasegen.core.errors import Problem, UserError, mistake
from chasegen.core.words import named, shown
from chasegen.files.delivery import EXPORT_FOLDER, SceneSlot, bytes_at, deliver, refuse_link
from chasegen.files.document import parse_document
from chasegen.files.ledger import digest_of, passes_through_link, read_ledger
from chasegen.files.reading import Source, decoded
from chasegen.generate.seeds import folder_name, settle_seed
from chasegen.printing.documents import print_documents
from chasegen.printing.options import PrintOptions
from chasegen.printing.scheduling import Progress

_MOST_LISTED, _MOST_UNDONE = 200, 100
Change = Callable[[Chase[Any]], tuple[Chase[Any], list[Problem]]]


@dataclass(frozen=True)
class Opened:
    """A chase on the screen. One that has only been rolled has no `kit` and no `file`."""

    chase: Chase[Any]
    warnings: list[Problem]
    kit: str = ""
    file: SceneFile | None = None

    @property
    def version(self) -> str:
        return digest_of(self.file.found) if self.file else self.chase.scene.checksum()


@dataclass
class _History:
    """The texts that a scene file has had. It holds only while the file is the one at `now`."""

    texts: list[bytes] = field(default_factory=list)
    now: int = 0


@lru_cache(maxsize=32)
def _rolled(kind: str, seed: str, options: tuple[tuple[str, Any], ...], inputs: Inputs) -> Opened:
    roller = kind_named(named(kind, KINDS, "kind of chase")).roller(dict(options), inputs)
    return Opened(roller.roll(settle_seed(seed)), roller.warnings)


@lru_cache(maxsize=64)
def _opened(path: Path, digest: str) -> SceneFile:
    """The digest tells one version of the file from the next."""
    return open_scene(path)


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder, self._lock = folder, threading.RLock()
        self._histories: dict[str, _History] = {}

    def roll(self, kind: str, seed: str, options: Mapping[str, Any], inputs: Inputs) -> Opened:
        return _rolled(kind, seed, tuple(sorted(options.items())), inputs)

    def kit_folder(self, kit: str) -> Path:
        """A name from outside is only ever compared with those that are there."""
        found = next((each for each in self._folders() if each.name == kit), None)
        if not found:
            raise mistake(f"There is no saved chase called '{shown(kit)}'.", "It may have been moved or renamed.")
        return found

    def open(self, kit: str) -> Opened:
        folder = self.kit_folder(kit)
        refuse_link(folder, SCENE_FILE)
        file = _opened(folder / SCENE_FILE, digest_of(bytes_at(folder / SCENE_FILE) or b""))
        return Opened(file.chase, file.warnings, kit, file)

    def saved(self) -> Iterator[tuple[str, Opened | UserError]]:
        """The newest first."""
        kits = [each for each in self._folders() if (each / SCENE_FILE).is_file()]
        for kit in sorted(kits, key=lambda each: -(each / SCENE_FILE).stat().st_mtime)[:_MOST_LISTED]:
            try:
                yield kit.name, self.open(kit.name)
            except UserError as error:
                yield kit.name, error

    def keep(self, opened: Opened) -> Opened:
        """As a kit, if it is not one yet."""
        if opened.kit:
            return opened
        text = scene_text(opened.chase.scene).encode()
        with self._lock:
            folder = self._free_folder(opened.chase, text)
            if not folder.exists():
                deliver(folder, {}, opened.chase.scene.checksum(), SceneSlot(folder / SCENE_FILE, None, lambda: text))
        return self.open(folder.name)

    def change(self, opened: Opened, version: str, change: Change) -> Opened:
        """Nothing is written unless the result is a scene whose cards can be printed."""
        self._refuse_stale(opened, version)
        chase, warnings = change(opened.chase)
        old_cards, chase = opened.chase.cards(), chase_of(chase.scene)
        if changed := [card for card in chase.cards() if card not in old_cards]:
            print_documents([cards_document(chase, "cards", changed, PrintOptions(), "measured")])
        with self._lock:
            opened = self.keep(opened)
            assert opened.file
            if chase.scene != opened.chase.scene:
                history, text = self._history(opened), edited_text(opened.file, chase.scene).encode()
                self._write(opened, text)
                history.texts = [*history.texts[: history.now + 1][-_MOST_UNDONE:], text]
                history.now = len(history.texts) - 1
        now = self.open(opened.kit)
        return replace(now, warnings=[*warnings, *now.warnings])

    def can_step(self, opened: Opened, by: int) -> bool:
        """-1 is undo, and 1 is redo."""
        return bool(opened.file) and 0 <= self._history(opened).now + by < len(self._history(opened).texts)

    def step(self, opened: Opened, version: str, by: int) -> Opened:
        self._refuse_stale(opened, version)
        with self._lock:
            if self.can_step(opened, by):
                history = self._history(opened)
                self._write(opened, history.texts[history.now + by])
                history.now += by
        return self.open(opened.kit) if opened.kit else opened

    def print(self, opened: Opened, options: PrintOptions, progress: Progress) -> Outcome:
        if not opened.chase.has_scene_file:
            return publish(opened.chase, self._deck_folder(opened), options, lambda _: False, progress)
        file = self.keep(opened).file
        assert file
        slot = SceneSlot(file.path, file.found)
        return print_kit(opened.chase, slot.path.parent, options, slot, source=file.document, progress=progress)

    def export(self, opened: Opened, options: PrintOptions, progress: Progress) -> Outcome:
        folder = self.kit_folder(self.keep(opened).kit) if opened.chase.has_scene_file else self._deck_folder(opened)
        return export_chase(opened.chase, export_folder(folder), options, progress=progress)

    def download(self, kit: str, name: str) -> bytes:
        """A printout that chasegen wrote there, or the whole export as a zip."""
        folder = self.kit_folder(kit)
        if name != f"{EXPORT_FOLDER}.zip":
            if name not in _printouts(folder):
                raise mistake("That printout is no longer there.", "Make the PDFs again.")
            return (folder / name).read_bytes()
        folder, data = export_folder(folder), io.BytesIO()
        with zipfile.ZipFile(data, "w") as archive:
            for each in _printouts(folder):
                archive.write(folder / each, each)
        return data.getvalue()

    def _folders(self) -> list[Path]:
        with suppress(FileNotFoundError):
            return [each for each in self.folder.iterdir() if each.is_dir() and not each.is_symlink()]
        return []

    def _free_folder(self, chase: Chase[Any], text: bytes) -> Path:
        name = folder_name(chase.scene.kind, chase.scene.seed)
        folders = (self.folder / (name if n == 1 else f"{name}-{n}") for n in count(1))
        return next(f for f in folders if not f.is_symlink() and (not f.exists() or bytes_at(f / SCENE_FILE) == text))

    def _deck_folder(self, opened: Opened) -> Path:
        name = folder_name("deck", opened.chase.scene.seed)
        refuse_link(self.folder, name)
        return self.folder / name

    def _history(self, opened: Opened) -> _History:
        assert opened.file
        history = self._histories.get(opened.kit)
        if not history or history.texts[history.now] != opened.file.found:
            history = self._histories[opened.kit] = _History([opened.file.found])
        return history

    def _write(self, opened: Opened, text: bytes) -> None:
        assert opened.file
        path = opened.file.path
        source: Source = decoded(str(path), text)
        checksum = chase_in(parse_document(source))[0].scene.checksum()
        deliver(path.parent, {}, checksum, SceneSlot(path, opened.file.found, lambda: text))

    @staticmethod
    def _refuse_stale(opened: Opened, version: str) -> None:
        if version != opened.version:
            message = "This chase has been changed in another tab or on disk, so nothing was saved."
            raise mistake(message, "It is shown as it now is. Try again, if you still want your change.")


def _printouts(folder: Path) -> list[str]:
    return [name for name in read_ledger(folder) if (folder / name).is_file() and not passes_through_link(folder, name)]
