"""The commands that print or change a saved scene."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from chasegen.cli import options as shared
from chasegen.cli.output import deliver, may_replace, open_press, printed_from, warn
from chasegen.errors import mistake, warnings_only
from chasegen.render.options import ROAD_PAPERS

if TYPE_CHECKING:
    from chasegen.scenes import Scene, SceneFile

_WRITING = shared.stacked(shared.output, shared.force, shared.as_json, shared.printer(*ROAD_PAPERS))


@click.command("print")
@shared.scene_argument
@click.option("--apl", type=int, help="Rescale the DCs and traps to this level, and save that.")
@click.option("--speed", type=int, help="Rescale the pace and ranges to this speed, and save that.")
@_WRITING
def print_scene(scene: Path, apl: int | None, speed: int | None, **given: Any) -> None:
    """Print a saved scene, edits and all.

    SCENE is a scene file or a kit's folder. The PDFs are written beside it. A rescaled scene replaces
    the file, which is kept as a backup; with -o it goes there instead.
    """

    def change(file: SceneFile) -> Scene:
        from chasegen.zones.editing import rescale

        return file.scene if apl is None and speed is None else rescale(file.zones("--apl and --speed are"), apl, speed)

    _revise(scene, change, given, reprint=False)


@click.command()
@shared.scene_argument
@click.argument("number", metavar="ID", type=int)
@shared.pack
@_WRITING
def reroll(scene: Path, number: int, tables: Path | None, **given: Any) -> None:
    """Roll one zone, or one road's hazards, again.

    The links, your edits and your comments stay, and the file as it was is kept as a backup.
    reprint.pdf has just the cards that changed.
    """

    def change(file: SceneFile) -> Scene:
        from chasegen.packs.tables import load_tables
        from chasegen.roads.procedure import reroll_road
        from chasegen.zones.editing import reroll

        old = file.scene
        return reroll_road(old, number) if old.kind == "roads" else reroll(old, number, load_tables(tables))

    _revise(scene, change, given)


@click.command("add-zone")
@shared.scene_argument
@click.option(
    "--base", "--from", "base", type=int, metavar="ID", help="The zone that leads to it. [default: the Finish Zone]"
)
@click.option("--to", type=int, metavar="ID", help="Make it a side route that rejoins here, not the next in line.")
@click.option("--skip", is_flag=True, help="Make it the Dead Sprint for flying or burrowing from --base to --to.")
@click.option("--start", is_flag=True, help="Make it a Start Zone that leads to --base.")
@shared.pack
@_WRITING
def add_zone(
    scene: Path, base: int | None, to: int | None, skip: bool, start: bool, tables: Path | None, **given: Any
) -> None:
    """Add a rolled zone, or a Dead Sprint past zones.

    The file as it was is kept as a backup. reprint.pdf has just the cards that changed.
    """
    if base is None and (to is not None or start or skip):
        raise mistake("--to, --skip and --start need a base zone.", "Add --base with its number.")
    if (skip and to is None) or (start and to is not None):
        raise mistake("--skip needs --to, and --start cannot have it.", "See `chasegen add-zone --help`.")

    def change(file: SceneFile) -> Scene:
        from chasegen.packs.tables import load_tables
        from chasegen.zones import editing

        old = file.zones("add-zone is")
        if skip and base is not None and to is not None:
            return editing.add_skip(old, base, to)
        return editing.add_zone(old, load_tables(tables), base, to, start)

    _revise(scene, change, given)


@click.command()
@shared.scene_argument
@click.option(
    "--pixels",
    default=70,
    show_default=True,
    metavar="N",
    help="Pixels a square, for roads and tokens. Roll20 uses 70.",
)
@shared.stacked(shared.output, shared.ink, shared.templates)
def export(scene: Path, pixels: int, output: Path | None, **given: Any) -> None:
    """Write PNGs, Universal VTT maps and Markdown for online play.

    They go into a folder named export, beside the scene.
    """
    options = shared.print_options(given)
    with open_press(options) as press:
        from chasegen.files.writing import prune
        from chasegen.render.export import export
        from chasegen.scenes import open_scene

        file = open_scene(scene)
        folder, printed = output or file.path.parent / "export", export(file.scene, options, press, pixels)
        click.echo(deliver(folder, printed))
        prune(folder, printed.files)


def _revise(path: Path, change: Callable[[SceneFile], Scene], given: dict[str, Any], reprint: bool = True) -> None:
    options = shared.print_options(given)
    with open_press(options, wanted=not given["as_json"]) as press:
        from chasegen.record import plain_json
        from chasegen.render.kit import Kit
        from chasegen.scenes import SCENE_FILE, edited_text, open_scene, replacing, scene_files
        from chasegen.summaries import summary

        file = open_scene(path)
        new = change(file)
        if given["as_json"]:
            click.echo(plain_json(new))
            return
        folder = given["output"] or file.path.parent
        text = file.document.text if new == file.scene else edited_text(file, new)
        if folder.resolve() != file.path.parent.resolve():
            copy = folder / SCENE_FILE
            saved = scene_files(new, copy, lambda: may_replace(copy, given["force"]), text)
        else:
            saved = {} if new == file.scene else replacing(folder / file.path.name, text)
        kit = Kit(new, options)
        warnings_only(file.document.locate(kit.overfull_cards()) if options.format == "html" else [])
        changed = kit.changed_cards(file.scene) if reprint and not options.only else []
        printed = printed_from(kit.documents(changed), options, press, file.document)
        warn(file.warnings if new == file.scene else [])
        click.echo(summary(kit))
        if changed:
            click.echo(f"To reprint: {', '.join(card.label for card in changed)}")
        click.echo(deliver(folder, printed, saved))
