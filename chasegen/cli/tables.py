"""The commands that show and copy the tables."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from chasegen.cli import options as shared
from chasegen.cli.output import say, show_outcome, show_report
from chasegen.core.words import columns, counted


@click.group()
def tables() -> None:
    """List, show or copy the tables."""


@tables.command("list")
@shared.pack
def list_tables(tables: Path | None) -> None:
    """Name every table."""
    from chasegen.app.inputs import read_tables
    from chasegen.app.tables import table_names

    say(columns(table_names(read_tables(tables)).items()))


@tables.command()
@click.argument("names", nargs=-1)
@click.option("--pdf", is_flag=True, help="Write tables.pdf, for rolling by hand, in output/ or the folder of -o.")
@shared.stacked(shared.pack, shared.output, shared.paper("letter", "a4"), shared.ink, shared.file_format)
def show(names: tuple[str, ...], pdf: bool, tables: Path | None, output: Path | None, **given: Any) -> None:
    """Show tables with their dice ranges.

    With no NAMES, it shows the die tables of the random procedure.
    """
    wants_pages = bool(pdf or output or given["format"])
    options = shared.take_print_options(given, will_print=wants_pages)
    from chasegen.app.inputs import read_tables
    from chasegen.app.tables import listing_report, listings_of, print_tables

    listings = listings_of(names, read_tables(tables))
    if wants_pages:
        show_outcome(print_tables(listings, output or shared.USUAL_OUTPUT, options))
    else:
        say("\n\n".join(map(listing_report, listings)))


@tables.command()
@click.argument("folder", metavar="DIR", type=shared.PATH)
@click.option("--templates", is_flag=True, help="Copy the templates instead, for use with --templates.")
@shared.game("Copy this team game instead, such as pf2, as the start of one of your own.")
def copy(folder: Path, templates: bool, game: str | None) -> None:
    """Copy the built-in tables to DIR, to edit.

    Delete the files that you do not change; the built-in ones stand in for them.
    """
    from chasegen.app.copying import copy_game, copy_tables, copy_templates

    if game:
        name = copy_game(folder, game)
        say(f"Copied it to {folder / name}. Use it with --tables {folder} --game {name}")
        return
    files = copy_templates(folder) if templates else copy_tables(folder)
    say(f"Copied {counted(files, 'file')}. Use them with --{'templates' if templates else 'tables'} {folder}")


@shared.command("places ballroom", "places --env docks")
@click.argument("words", nargs=-1)
@shared.text("--env", "NAMES", "Look only in these environments, with commas between.")
@shared.stacked(shared.pack, shared.as_json)
def places(words: tuple[str, ...], env: str | None, tables: Path | None, as_json: bool) -> None:
    """Search the places that a chase can run through.

    Give what you find to `zones --first`, `--via` or `--last`, or to `reroll --place`.
    """
    from chasegen.app.inputs import read_tables
    from chasegen.app.tables import places_found

    show_report(places_found(" ".join(words), env, read_tables(tables)), as_json)


@shared.command("emblems dog", "emblems wizard")
@click.argument("words", nargs=-1)
@shared.as_json
def emblems(words: tuple[str, ...], as_json: bool) -> None:
    """Search the pictures for pawns and cards.

    Write one as the `emblem` of the `foe` or a zone in a kit's scene.yaml, and `print` it again; or under Pawn in your
    party's spreadsheet. With no WORDS, it names them all. The app shows them.
    """
    from chasegen.app.tables import emblems_found

    show_report(emblems_found(" ".join(words)), as_json)
