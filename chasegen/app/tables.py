"""The tables in force as headings and rows, for reading or for rolling by hand; and the places in them."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from pathlib import Path

from chasegen.app.kits import Outcome, print_page
from chasegen.core.data import View, view_of
from chasegen.core.errors import mistake
from chasegen.core.words import TERMINAL_WIDTH, columns, indented, listed, named, shown, suggestion, title
from chasegen.engine.chase import Report
from chasegen.engine.pages import Listing, Page
from chasegen.files.built_in import outlines
from chasegen.kinds import scene_classes
from chasegen.packs.die_table import DieTable
from chasegen.packs.emblems import emblem_for, emblems_like
from chasegen.packs.environment import Environment, Obstacle
from chasegen.packs.map_rules import COVERS
from chasegen.packs.rides import RIDES, has_crew
from chasegen.packs.searching import Found, places_like
from chasegen.packs.tables import Tables
from chasegen.printing.options import PrintOptions


def table_names(tables: Tables) -> dict[str, str]:
    """Each table's name, and a line about it."""
    names = {name: f"d{table.die}: {table.title}{_ranges(table)}" for name, table in tables.dice.items()}
    names["lengths"] = ", ".join(f"{name} {zones}" for name, zones in tables.lengths.items())
    names["threats"] = ", ".join(tables.threats)
    names["games"] = ", ".join(game.key for game in tables.games)
    for name in tables.environment_names:
        names[name] = f"Environment: {len(tables.as_written(name).obstacles)} obstacles{_for(tables.rides_in(name))}"
    return names | {name: about for name, (about, _) in _of_each_kind(tables).items()}


def _for(rides: Sequence[str]) -> str:
    return f", for {listed(rides, 'or')}" if rides else ""


def _ranges(table: DieTable) -> str:
    if table.by_cover:
        return ", by cover"
    return "" if len(table.rolls) > 4 else f" ({', '.join(f'{span} {result}' for span, result in table.rolls.items())})"


def listings_of(names: Sequence[str], tables: Tables) -> list[Listing]:
    """The tables of these names as rows, or with no names, the die tables of the random procedure."""
    wanted = [named(name, table_names(tables), "table") for name in names] or [*tables.dice, "lengths"]
    return [listing for name in wanted for listing in _listings(name, tables)]


def listing_report(listing: Listing) -> str:
    if any(len(str(row[-1])) > TERMINAL_WIDTH * 2 // 3 for row in listing.rows):
        entries = (f"{' - '.join(map(str, row[:-1]))}\n{indented(str(row[-1]), 4)}" for row in listing.rows)
        return "\n".join([listing.title, *entries])
    return f"{listing.title}\n{columns([listing.headings, *listing.rows])}"


def print_tables(listings: Sequence[Listing], folder: Path, options: PrintOptions) -> Outcome:
    return print_page(Page("tables", "tables.html", view_of(title="Chase Tables", listings=listings)), folder, options)


def _of_each_kind(tables: Tables) -> dict[str, tuple[str, Listing]]:
    return {name: listing for kind in scene_classes() for name, listing in kind.listings(tables).items()}


def _lengths(tables: Tables) -> Listing:
    """The lengths, with a column for each game that differs."""
    games = {game.name: tables.lengths_in(game.lengths) for game in tables.games}
    by_game = {"Zones": tables.lengths} | {name: each for name, each in games.items() if each != tables.lengths}
    rows = [[length, *(each[length] for each in by_game.values())] for length in tables.lengths]
    return Listing("Chase lengths", ["Length", *by_game], rows)


def _listings(name: str, tables: Tables) -> list[Listing]:
    if name in tables.dice:
        return [_die_table(tables.dice[name])]
    if name in tables.environment_names:
        environment = tables.as_written(name)
        return _environment(environment.name or title(name), environment)
    if name == "lengths":
        return [_lengths(tables)]
    if name == "threats":
        threats = [[key, each.name, " ".join(each.stages)] for key, each in tables.threats.items()]
        return [Listing("Threats", ["Threat", "Name", "Read aloud"], threats)]
    if name == "games":
        return [Listing("Games", ["Game", "Name"], [[game.key, game.name] for game in tables.games])]
    return [_of_each_kind(tables)[name][1]]


def _die_table(table: DieTable) -> Listing:
    heading = f"{table.title} (d{table.die})"
    if not table.by_cover:
        return Listing(heading, [f"d{table.die}", "Result"], list(table.rolls.items()))
    results = list(dict.fromkeys(result for cover in COVERS for result in table.results(cover)))
    rows = []
    for cover in COVERS:
        rolls = table.by_cover.get(cover, table.rolls)
        rows.append([cover, *(", ".join(span for span in rolls if rolls[span] == each) or "-" for each in results)])
    return Listing(heading, ["Cover", *results], rows)


def _environment(name: str, environment: Environment) -> list[Listing]:
    sprints = [obstacle for obstacle in environment.obstacles if obstacle.sprint_lines]
    places = [obstacle for obstacle in environment.obstacles if not obstacle.is_open_run]
    piles = {f"{cover} cover": [o for o in places if cover in o.covers] for cover in COVERS}
    piles = ({"any cover": places} if all(pile == places for pile in piles.values()) else piles) | {
        "Dead Sprints": sprints
    }
    found = []
    for pile, obstacles in piles.items():
        die = max(100, len(obstacles))
        rows = []
        for n, obstacle in enumerate(obstacles):
            low, high = n * die // len(obstacles) + 1, (n + 1) * die // len(obstacles)
            rows.append([f"{low}-{high}" if high > low else low, obstacle.name])
        found.append(Listing(f"{name}: {pile}", [f"d{die}", "Obstacle"], rows))
    described = [[o.name, o.text, _approaches(o)] for o in sorted(environment.obstacles, key=lambda o: o.name)]
    return [*found, Listing(f"{name}: obstacles", ["Obstacle", "Read aloud", "Approaches"], described)]


def _approaches(obstacle: Obstacle) -> str:
    jobs = {"": obstacle.approaches, "Horses, ": obstacle.horses}
    for ride in filter(has_crew, RIDES):
        stations = RIDES[ride]["stations"]
        jobs |= {f"{title(ride)}, {stations[key].lower()}, ": each for key, each in getattr(obstacle, ride).items()}
    lines = [*obstacle.sprint, *(f"{job}{check}: {text}" for job in jobs for check, text in jobs[job].items())]
    if obstacle.delay:
        lines.append(f"Delay: {obstacle.delay}")
    if obstacle.trap:
        lines.append(f"Trap: {obstacle.trap.name}")
    return "; ".join(lines)


def place_view(found: Found) -> View:
    place = found.obstacle
    return view_of(
        name=place.name,
        environment=found.environment,
        text=place.text,
        start=place.start,
        finish=place.finish,
        open_run=place.is_open_run,
        rides=[ride for ride in RIDES if getattr(place, ride)],
        emblem=place.emblem or emblem_for(place.name, found.environment),
    )


def places_found(words: str, environments: str | None, tables: Tables) -> Report:
    found = places_like(words, tables, tables.environments_named(environments) if environments else ())
    if not found:
        raise mistake(f"There is no place like '{shown(words)}'.", "Try one word, or a shorter one.")
    places = [place_view(each) for each in found]
    return Report(places, lambda: "\n".join(map(_place_report, places)))


def emblems_found(words: str) -> Report:
    names = emblems_like(words) if words.strip() else list(outlines())
    if not names:
        raise mistake(
            f"There is no emblem like '{shown(words)}'.", suggestion(words, outlines()) or "Try another word."
        )
    return Report(names, lambda: textwrap.fill(", ".join(names), TERMINAL_WIDTH, break_on_hyphens=False))


def _place_report(place: View) -> str:
    good_for = {"start": "a good --first", "finish": "a good --last", "open_run": "an open run"}
    notes = [
        place["environment"] + _for(place["rides"]),
        *(note for key, note in good_for.items() if place[key]),
        f"emblem {place['emblem']}",
    ]
    return f"{place['name']} ({', '.join(notes)})\n{textwrap.indent(textwrap.fill(place['text'], 98), '  ')}"
