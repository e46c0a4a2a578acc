"""The app's PDFs and exports, and the print options that they are made with."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from chasegen.app.config import Config, kit_memo, print_options, printing_of_kit
from chasegen.app.exporting import export_chase, export_folder
from chasegen.app.kits import Outcome, print_kit, publish
from chasegen.app.shelf import Opened, Shelf
from chasegen.core.errors import UserError, mistake
from chasegen.engine.seeds import folder_name
from chasegen.files.delivery import CARDS_FILE, EXPORT_FOLDER, refuse_link
from chasegen.files.ledger import read_ledger
from chasegen.files.memos import AppMemo
from chasegen.printing.documents import Progress
from chasegen.printing.options import LAYOUT_OPTIONS, PrintOptions

EXPORT_ZIP = f"{EXPORT_FOLDER}.zip"


class Downloads:
    def __init__(self, shelf: Shelf, config: Config, progress: Progress) -> None:
        self.shelf, self.config, self.progress = shelf, config, progress

    def options(self, opened: Opened | None) -> PrintOptions:
        """The print options: the kit's own, or else those last chosen in the app, or else the config file's."""
        last = {name: value for name, value in AppMemo.of(self.shelf.folder).printing.items() if name in LAYOUT_OPTIONS}
        own = printing_of_kit(self.shelf.kit_folder(opened.kit)) if opened and opened.kit else {}
        with suppress(UserError):
            return print_options(last | own | {"format": "pdf"}, self.config)
        return print_options({}, self.config)

    def choose(self, opened: Opened | None, typed: Mapping[str, str]) -> None:
        """Remembers any print options among the fields, for this kit and for every chase to come."""
        usual = PrintOptions().layout
        if not (chosen := {name: typed[name].strip() or usual[name] for name in LAYOUT_OPTIONS if name in typed}):
            return
        print_options(self.options(opened).layout | chosen, self.config)
        memo = AppMemo.of(self.shelf.folder)
        memo.but(printing=memo.printing | chosen).save_in(self.shelf.folder)
        if opened and opened.kit and (own := kit_memo(folder := self.shelf.kit_folder(opened.kit))).printing:
            own.but(printing=own.printing | chosen).save_in(folder)

    def print(self, opened: Opened) -> Outcome:
        """Makes the PDFs of a kit or a deck."""
        options, file = self.options(opened), opened.file
        if file:
            return print_kit(opened.chase, file.path.parent, options, file.slot(), None, file.document, self.progress)
        return publish(opened.chase, self._folder(opened), options, lambda _: False, self.progress)

    def export(self, opened: Opened) -> Outcome:
        folder = export_folder(self._folder(opened))
        return export_chase(opened.chase, folder, self.options(opened), progress=self.progress)

    def ready(self, opened: Opened) -> list[str]:
        """The files that show this very chase, with the print options as they now are."""
        if opened.roll and opened.chase.has_scene_file:
            return []
        folder, options = self._folder(opened), self.options(opened)
        pdfs = [name for name in _current(folder, opened, options.layout) if name.endswith(".pdf")]
        pdfs = sorted(name for name in pdfs if name != "reprint.pdf") if CARDS_FILE in pdfs else []
        return pdfs + ([EXPORT_ZIP] if _current(folder / EXPORT_FOLDER, opened, {"ink": options.ink}) else [])

    def download(self, opened: Opened, name: str) -> bytes:
        """A PDF, or the whole export as a zip. One that is out of date is made again first."""
        if name not in self.ready(opened):
            (self.export if name == EXPORT_ZIP else self.print)(opened)
        if name not in self.ready(opened):
            raise mistake("This chase has no such printout.", "Go back, and make the PDFs.")
        if name != EXPORT_ZIP:
            return (self._folder(opened) / name).read_bytes()
        folder, data = export_folder(self._folder(opened)), io.BytesIO()
        with zipfile.ZipFile(data, "w") as archive:
            for each in read_ledger(folder):
                archive.write(folder / each, each)
        return data.getvalue()

    def _folder(self, opened: Opened) -> Path:
        if opened.kit:
            return self.shelf.kit_folder(opened.kit)
        name = folder_name("deck", opened.chase.scene.seed)
        refuse_link(self.shelf.folder, name)
        return self.shelf.folder / name


def _current(folder: Path, opened: Opened, layout: object) -> list[str]:
    wanted = (opened.chase.scene.checksum(), layout)
    return [name for name, entry in read_ledger(folder).items() if (entry.scene, entry.layout) == wanted]
