"""The commands that print or change a saved scene."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from chasegen.cli import options as shared
from chasegen.cli.output import asking_unless, say, show_outcome, warn, with_progress
from chasegen.printing.choices import ROAD_PAPERS
from chasegen.printing.workers import warm_up

if TYPE_CHECKING:
    from chasegen.app.editing import Revision
    from chasegen.engine.chase import Chase
    from chasegen.packs.tables import Tables
    from chasegen.printing.options import PrintOptions

_PLACE = shared.text("--place", "PLACE", "Use this place, from any environment. `places` searches them.")
_WRITING = shared.stacked(shared.output, shared.force, shared.as_json, shared.printer(*ROAD_PAPERS))


@shared.command("print tonight", "print tonight --only 3,7 --ink low", "print tonight --level 9", name="print")
@shared.scene_argument
@shared.level("level", "For a chase on foot: move it to this level. A fitted chase stays fitted.")
@click.option("--speed", type=int, help="Pathfinder 1e: rescale the DCs and distances to this average speed.")
@_WRITING
def print_scene(scene: Path, level: int | None, speed: int | None, **given: Any) -> None:
    """Print a saved chase again, with your edits.

    SCENE is a kit's folder, or a scene file. The PDFs are written beside it. --level and --speed change the
    file too, and keep the old one as a backup; with -o, the changed scene goes there instead.
    """
    if not given["as_json"]:
        warm_up()
    from chasegen.app.editing import rescaling

    revision = rescaling(scene, {"level": level, "speed": speed})
    must_match = level or speed or given["only"] or revision.file.is_newer_than_its_cards
    dropped = {} if must_match or given["output"] else shared.options_left_behind(given, scene)
    _save(revision, shared.take_print_options(given, will_print=False, like=scene if must_match else None), given)
    if dropped and not given["as_json"]:
        flags = " ".join(f"--{name.replace('_', '-')} {value}" for name, value in dropped.items())
        say(f"This has your usual print options. To print it as before, add {flags}")


@shared.command("reroll tonight 3", "reroll tonight 5 --place library", "reroll tonight --unlocked")
@shared.scene_argument
@click.argument("number", metavar="[ID]", type=int, required=False)
@click.option("--unlocked", is_flag=True, help="In place of an ID: roll all but the locked and the chosen.")
@_PLACE
@shared.pack
@_WRITING
def reroll(scene: Path, number: int | None, unlocked: bool, place: str | None, **given: Any) -> None:
    """Roll one zone, or one road's hazards, again.

    SCENE is a kit's folder, or a scene file. ID is the number on the zone's card, or the road's number.
    The route, the other zones and your comments stay, and the old file is kept as a backup. reprint.pdf has
    just the cards that changed.
    """
    if unlocked == (number is not None) or (unlocked and place):
        raise click.UsageError("Give a zone's ID, with or without --place; or else --unlocked.")
    if number is None:
        _edit(scene, given, lambda chase, tables: chase.all_rerolled(tables))
    elif place:
        _edit(scene, given, lambda chase, tables: chase.with_place(number, place, tables))
    else:
        _edit(scene, given, lambda chase, tables: chase.rerolled(number, tables))


@shared.command("lock tonight 2 5", "lock tonight 5 --undo")
@shared.scene_argument
@click.argument("numbers", metavar="ID...", type=int, nargs=-1, required=True)
@click.option("--undo", is_flag=True, help="Unlock them. This also frees a place that you chose.")
@_WRITING
def lock(scene: Path, numbers: tuple[int, ...], undo: bool, **given: Any) -> None:
    """Keep zones that you like exactly as they are.

    SCENE is a kit's folder, or a scene file. Each ID is the number on a zone's card. `reroll --unlocked`
    then rolls all the others, and no fitting touches their numbers.
    """
    _edit(scene, given, lambda chase, _: chase.with_locks(numbers, not undo))


@shared.command("refit tonight --party party.csv", "refit tonight --catch 65")
@shared.scene_argument
@shared.side("--party", "The player characters, if not the scene's own.")
@shared.side("--foes", "The other side, likewise.")
@shared.level("level", "The party's level. [default: a new party's, or the scene's]")
@shared.pick(
    "--difficulty",
    ("easy", "normal", "hard"),
    "How hard each check is for the party. [default: the scene's, or normal]",
)
@shared.number("--catch", "How likely a catch should be. [default: the scene's, or 50]", "PERCENT")
@_WRITING
def refit(scene: Path, **given: Any) -> None:
    """Fit the numbers of a chase on foot to the party again.

    Use it after you edit a scene, or when the party changes. SCENE is a kit's folder, or a scene file.
    Every place and word stays, and only numbers move. The old file is kept as a backup.
    """
    wanted = {name: given.pop(name) for name in ("party", "foes", "level", "difficulty", "catch")}
    options = shared.take_print_options(given, will_print=not given["as_json"], like=scene)
    from chasegen.app.editing import refitting

    _save(refitting(scene, wanted), options, given)


@shared.command(
    "add-zone tonight", "add-zone tonight --base 2 --place library", "add-zone tonight --base 2 --to 5", name="add-zone"
)
@shared.scene_argument
@click.option(
    "--base", "--from", "base", type=int, metavar="ID", help="The zone that leads to it. [default: the Finish Zone]"
)
@shared.number("--to", "Make it a side route that rejoins here, not the next in line.", "ID")
@click.option(
    "--skip", is_flag=True, help="Pathfinder 1e: make it the Dead Sprint for flying or burrowing from --base to --to."
)
@click.option("--start", is_flag=True, help="Pathfinder 1e: make it another Start Zone, leading to --base.")
@_PLACE
@shared.pack
@_WRITING
def add_zone(scene: Path, **given: Any) -> None:
    """Add a zone to a chase on foot.

    SCENE is a kit's folder, or a scene file. With no options, the new zone becomes the finish. The old file
    is kept as a backup, and reprint.pdf has just the cards that changed.
    """
    where = {name: given.pop(name) for name in ("base", "to", "skip", "start", "place")}
    options = shared.take_print_options(given, will_print=not given["as_json"], like=scene)
    from chasegen.app.editing import adding_zone

    _save(adding_zone(scene, where, given["tables"]), options, given)


@shared.command("remove-zone tonight 4", name="remove-zone")
@shared.scene_argument
@click.argument("number", metavar="ID", type=int)
@_WRITING
def remove_zone(scene: Path, number: int, **given: Any) -> None:
    """Take a zone out of a chase on foot.

    SCENE is a kit's folder, or a scene file. ID is the number on the zone's card. What led to it leads to the
    next one, and the other cards keep their numbers. The old file is kept as a backup.
    """
    _edit(scene, given, lambda chase, _: chase.without_zone(number))


@shared.command("export tonight")
@shared.scene_argument
@shared.number(
    "--pixels", "The size of a road's square. [default: 70 for PNGs, as Roll20 uses, and 100 for Foundry's .uvtt]"
)
@shared.stacked(shared.output, shared.ink, shared.templates)
def export(scene: Path, pixels: int | None, output: Path | None, **given: Any) -> None:
    """Write pictures, maps and notes for playing online.

    SCENE is a kit's folder, or a scene file. A folder named export appears beside it, with a PNG of each card,
    your notes as Markdown, and maps for a virtual tabletop.
    """
    options = shared.take_print_options(given)
    from chasegen.app import exporting

    show_outcome(exporting.export(scene, output, pixels, options, with_progress))


def _edit(scene: Path, given: dict[str, Any], change: Callable[[Chase[Any], Tables], Chase[Any]]) -> None:
    """Makes the change, and prints the kit again with the options that it last had."""
    options = shared.take_print_options(given, will_print=not given["as_json"], like=scene)
    from chasegen.app.editing import revised
    from chasegen.app.inputs import read_tables

    tables = read_tables(given.get("tables"))
    _save(revised(scene, lambda chase: change(chase, tables)), options, given)


def _save(revision: Revision, options: PrintOptions, given: dict[str, Any]) -> None:
    from chasegen.app.editing import save_revision
    from chasegen.core.record import plain_json

    if given["as_json"]:
        warn(revision.warnings)
        say(plain_json(revision.chase.scene))
    else:
        show_outcome(save_revision(revision, given["output"], options, asking_unless(given["force"]), with_progress))
