"""Listing and printing the tables in force."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from chasegen.app.kits import Outcome, print_page
from chasegen.app.listings import listing_report, listings, table_names
from chasegen.app.places import place_view, places_report
from chasegen.core.data import view_of
from chasegen.core.errors import mistake
from chasegen.core.words import columns, named, shown
from chasegen.engine.chase import Inputs, Report
from chasegen.engine.pages import Listing, Page
from chasegen.packs.searching import places_like
from chasegen.printing.options import PrintOptions


def table_list(inputs: Inputs) -> str:
    return columns(table_names(inputs.tables).items())


def listings_of(names: Sequence[str], inputs: Inputs) -> list[Listing]:
    """With no names, the die tables of the random procedure."""
    tables = inputs.tables
    wanted = [named(name, table_names(tables), "table") for name in names] or [*tables.dice, "lengths"]
    return [listing for name in wanted for listing in listings(name, tables)]


def tables_as_text(names: Sequence[str], inputs: Inputs) -> str:
    return "\n\n".join(map(listing_report, listings_of(names, inputs)))


def print_tables(names: Sequence[str], inputs: Inputs, folder: Path, options: PrintOptions) -> Outcome:
    content = view_of(title="Chase Tables", listings=listings_of(names, inputs))
    return print_page(Page("tables", "tables.html", content), folder, options)


def places_found(words: Sequence[str], environments: str | None, inputs: Inputs) -> Report:
    tables = inputs.tables
    found = places_like(" ".join(words), tables, tables.environments_named(environments) if environments else ())
    if not found:
        raise mistake(f"There is no place like '{shown(' '.join(words))}'.", "Try one word, or a shorter one.")
    places = [place_view(each) for each in found]
    return Report(places, lambda: places_report(places))
