"""The commands that print or change a saved scene."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from chasegen.cli import options as shared
from chasegen.cli.output import asking_unless, say, show_outcome, warn, with_progress
from chasegen.printing.choices import ROAD_PAPERS

if TYPE_CHECKING:
    from chasegen.app.editing import Revision
    from chasegen.printing.options import PrintOptions

_PLACE = click.option("--place", metavar="PLACE", help="Use this place, from any environment. `places` searches them.")
_WRITING = shared.stacked(shared.output, shared.force, shared.as_json, shared.printer(*ROAD_PAPERS))


@click.command("print")
@shared.scene_argument
@click.option("--level", "--apl", "apl", type=int, help="Rescale the DCs and traps to this level, and save that.")
@click.option("--speed", type=int, help="Rescale the pace and ranges to this speed, and save that.")
@_WRITING
def print_scene(scene: Path, apl: int | None, speed: int | None, **given: Any) -> None:
    """Print a saved scene, edits and all.

    SCENE is a scene file or a kit's folder. The PDFs are written beside it. A rescaled scene replaces
    the file, which is kept as a backup; with -o it goes there instead.
    """
    options = shared.take_print_options(given, will_print=not given["as_json"])
    from chasegen.app.editing import rescaling

    _save(rescaling(scene, {"apl": apl, "speed": speed}), options, given)


@click.command()
@shared.scene_argument
@click.argument("number", metavar="[ID]", type=int, required=False)
@click.option("--unlocked", is_flag=True, help="In place of an ID: roll every zone that is not locked.")
@_PLACE
@shared.pack
@_WRITING
def reroll(scene: Path, number: int | None, unlocked: bool, place: str | None, **given: Any) -> None:
    """Roll one zone, or one road's hazards, again.

    The links, your edits and your comments stay, and the file as it was is kept as a backup.
    reprint.pdf has just the cards that changed.
    """
    if unlocked == (number is not None) or (unlocked and place):
        raise click.UsageError("Give a zone's ID, with or without --place; or else --unlocked.")
    options = shared.take_print_options(given, will_print=not given["as_json"])
    from chasegen.app.editing import rerolling
    from chasegen.app.inputs import read_inputs

    _save(rerolling(scene, number, read_inputs(given)[1], place), options, given)


@click.command()
@shared.scene_argument
@click.argument("numbers", metavar="ID...", type=int, nargs=-1, required=True)
@click.option("--undo", is_flag=True, help="Unlock them.")
@_WRITING
def lock(scene: Path, numbers: tuple[int, ...], undo: bool, **given: Any) -> None:
    """Keep zones from being rolled again."""
    options = shared.take_print_options(given, will_print=not given["as_json"])
    from chasegen.app.editing import locking

    _save(locking(scene, numbers, not undo), options, given)


@click.command()
@shared.scene_argument
@shared.side("--party", "The player characters, if not the scene's own.")
@shared.side("--foes", "The other side, likewise.")
@click.option("--level", "--apl", "apl", type=int, help="The party's level. [default: a new party's, or the scene's]")
@click.option("--difficulty", type=shared.choice("easy", "normal", "hard"), help="[default: the scene's, or normal]")
@click.option("--catch", type=int, metavar="PERCENT", help="The chance of a catch. [default: the scene's, or 50]")
@_WRITING
def refit(scene: Path, **given: Any) -> None:
    """Fit an edited or hand-written scene to a cast.

    Every place and word stays, and only numbers move. The file as it was is kept as a backup.
    """
    wanted = {name: given.pop(name) for name in ("party", "foes", "apl", "difficulty", "catch")}
    options = shared.take_print_options(given, will_print=not given["as_json"])
    from chasegen.app.editing import refitting

    _save(refitting(scene, wanted), options, given)


@click.command("add-zone")
@shared.scene_argument
@click.option(
    "--base", "--from", "base", type=int, metavar="ID", help="The zone that leads to it. [default: the Finish Zone]"
)
@click.option("--to", type=int, metavar="ID", help="Make it a side route that rejoins here, not the next in line.")
@click.option("--skip", is_flag=True, help="Make it the Dead Sprint for flying or burrowing from --base to --to.")
@click.option("--start", is_flag=True, help="Make it a Start Zone that leads to --base.")
@_PLACE
@shared.pack
@_WRITING
def add_zone(scene: Path, base: int | None, to: int | None, skip: bool, start: bool, **given: Any) -> None:
    """Add a rolled zone, or a Dead Sprint past zones.

    The file as it was is kept as a backup. reprint.pdf has just the cards that changed.
    """
    options = shared.take_print_options(given, will_print=not given["as_json"])
    from chasegen.app.editing import adding_zone
    from chasegen.app.inputs import read_inputs

    where = {"base": base, "to": to, "skip": skip, "start": start, "place": given.pop("place")}
    _save(adding_zone(scene, where, read_inputs(given)[1]), options, given)


@click.command()
@shared.scene_argument
@click.option(
    "--pixels",
    type=int,
    metavar="N",
    help="Pixels a square. [default: 70 for PNGs, as Roll20 uses, and 100 for Foundry's .uvtt]",
)
@shared.stacked(shared.output, shared.ink, shared.templates)
def export(scene: Path, pixels: int | None, output: Path | None, **given: Any) -> None:
    """Write PNGs, Universal VTT maps and Markdown for online play.

    They go into a folder named export, beside the scene.
    """
    options = shared.take_print_options(given)
    from chasegen.app import exporting

    show_outcome(exporting.export(scene, output, pixels, options, with_progress))


def _save(revision: Revision, options: PrintOptions, given: dict[str, Any]) -> None:
    from chasegen.app.editing import save_revision
    from chasegen.core.record import plain_json

    if given["as_json"]:
        warn(revision.warnings)
        say(plain_json(revision.chase.scene))
    else:
        show_outcome(save_revision(revision, given["output"], options, asking_unless(given["force"]), with_progress))
