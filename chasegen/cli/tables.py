"""The commands that show and copy the tables."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from chasegen.cli import options as shared
from chasegen.cli.output import deliver, open_press, printed_from
from chasegen.words import counted, named


@click.group()
def tables() -> None:
    """List, show or copy the tables."""


@tables.command("list")
@shared.pack
def list_tables(tables: Path | None) -> None:
    """Name every table."""
    from chasegen.packs.listing import table_names
    from chasegen.packs.tables import load_tables
    from chasegen.reports import columns

    click.echo(columns(table_names(load_tables(tables)).items()))


@tables.command()
@click.argument("names", nargs=-1)
@click.option("--pdf", is_flag=True, help="Write tables.pdf, for rolling by hand, in output/ or the folder of -o.")
@shared.stacked(shared.pack, shared.output, shared.paper("letter", "a4"), shared.ink, shared.file_format)
def show(names: tuple[str, ...], pdf: bool, tables: Path | None, output: Path | None, **given: Any) -> None:
    """Show tables with their dice ranges.

    With no NAMES, it shows the die tables of the random procedure.
    """
    from chasegen.packs.listing import listings, table_names
    from chasegen.packs.tables import load_tables
    from chasegen.reports import listing_report

    pack = load_tables(tables)
    wanted = [named(name, table_names(pack), "table") for name in names] or [*pack.dice, "lengths"]
    shown = [listing for name in wanted for listing in listings(name, pack)]
    if not (pdf or output or given["format"]):
        click.echo("\n\n".join(map(listing_report, shown)))
        return
    from chasegen.render.kit import single_document

    options = shared.print_options(given)
    with open_press(options) as press:
        document = single_document("tables", options, title="Chase Tables", listings=shown)
        click.echo(deliver(output or Path("output"), printed_from([document], options, press)))


@tables.command()
@click.argument("folder", metavar="DIR", type=shared.PATH)
@click.option("--templates", is_flag=True, help="Copy the templates instead, for use with --templates.")
def copy(folder: Path, templates: bool) -> None:
    """Copy the built-in tables to DIR, to edit.

    Delete the files that you do not change; the built-in ones stand in for them.
    """
    from chasegen.packs.copying import copy_tables, copy_templates

    files = copy_templates(folder) if templates else copy_tables(folder)
    click.echo(f"Copied {counted(files, 'file')}. Use them with --{'templates' if templates else 'tables'} {folder}")
