"""Every table as headings and rows, for reading or for rolling by hand."""

from __future__ import annotations

from chasegen.core.words import TERMINAL_WIDTH, columns, indented, title
from chasegen.engine.pages import Listing
from chasegen.kinds import scene_classes
from chasegen.packs.die_table import DieTable
from chasegen.packs.environment import Environment, Obstacle
from chasegen.packs.map_rules import COVERS
from chasegen.packs.tables import Tables


def table_names(tables: Tables) -> dict[str, str]:
    """Each table's name, and a line about it."""
    names = {name: f"d{table.die}: {table.title}{_ranges(table)}" for name, table in tables.dice.items()}
    names["lengths"] = ", ".join(f"{name} {zones}" for name, zones in tables.lengths.items())
    names["threats"] = ", ".join(tables.threats)
    names["games"] = ", ".join(game.key for game in tables.games)
    for name in tables.environment_names:
        names[name] = f"Environment: {len(tables.environment(name).obstacles)} obstacles"
    return names | {name: about for name, (about, _) in _of_each_kind(tables).items()}


def _of_each_kind(tables: Tables) -> dict[str, tuple[str, Listing]]:
    return {name: listing for kind in scene_classes() for name, listing in kind.listings(tables).items()}


def _lengths(tables: Tables) -> Listing:
    """The lengths, with a column for each game that differs."""
    games = {game.name: tables.lengths_in(game.lengths) for game in tables.games}
    by_game = {"Zones": tables.lengths} | {name: each for name, each in games.items() if each != tables.lengths}
    rows = [[length, *(each[length] for each in by_game.values())] for length in tables.lengths]
    return Listing("Chase lengths", ["Length", *by_game], rows)


def _ranges(table: DieTable) -> str:
    if table.by_cover:
        return ", by cover"
    return "" if len(table.rolls) > 4 else f" ({', '.join(f'{span} {result}' for span, result in table.rolls.items())})"


def listings(name: str, tables: Tables) -> list[Listing]:
    if name in tables.dice:
        return [_die_table(tables.dice[name])]
    if name in tables.environment_names:
        environment = tables.environment(name)
        return _environment(environment.name or title(name), environment)
    if name == "lengths":
        return [_lengths(tables)]
    if name == "threats":
        threats = [[key, each.name, " ".join(each.stages)] for key, each in tables.threats.items()]
        return [Listing("Threats", ["Threat", "Name", "Read aloud"], threats)]
    if name == "games":
        return [Listing("Games", ["Game", "Name"], [[game.key, game.name] for game in tables.games])]
    return [_of_each_kind(tables)[name][1]]


def listing_report(listing: Listing) -> str:
    if any(len(str(row[-1])) > TERMINAL_WIDTH * 2 // 3 for row in listing.rows):
        entries = (f"{' - '.join(map(str, row[:-1]))}\n{indented(str(row[-1]), 4)}" for row in listing.rows)
        return "\n".join([listing.title, *entries])
    return f"{listing.title}\n{columns([listing.headings, *listing.rows])}"


def _die_table(table: DieTable) -> Listing:
    heading = f"{table.title} (d{table.die})"
    if not table.by_cover:
        return Listing(heading, [f"d{table.die}", "Result"], list(table.rolls.items()))
    results = list(dict.fromkeys(result for cover in COVERS for result in table.results(cover)))
    rows = [
        [
            cover,
            *(
                ", ".join(s for s, r in table.by_cover.get(cover, table.rolls).items() if r == result) or "-"
                for result in results
            ),
        ]
        for cover in COVERS
    ]
    return Listing(heading, ["Cover", *results], rows)


def _environment(name: str, environment: Environment) -> list[Listing]:
    sprints = [obstacle for obstacle in environment.obstacles if obstacle.sprint_lines]
    places = [obstacle for obstacle in environment.obstacles if obstacle.approaches]
    piles = {f"{cover} cover": [o for o in places if cover in o.covers] for cover in COVERS} | {"Dead Sprints": sprints}
    found = []
    for pile, obstacles in piles.items():
        die = 100 if len(obstacles) <= 100 else len(obstacles)
        spans = [(n * die // len(obstacles) + 1, (n + 1) * die // len(obstacles)) for n in range(len(obstacles))]
        rows = [
            [f"{low}-{high}" if high > low else low, o.name] for (low, high), o in zip(spans, obstacles, strict=True)
        ]
        found.append(Listing(f"{name}: {pile}", [f"d{die}", "Obstacle"], rows))
    described = [[o.name, o.text, _approaches(o)] for o in sorted(environment.obstacles, key=lambda o: o.name)]
    return [*found, Listing(f"{name}: obstacles", ["Obstacle", "Read aloud", "Approaches"], described)]


def _approaches(obstacle: Obstacle) -> str:
    lines = [f"{check}: {text}" for check, text in obstacle.approaches.items()] or list(obstacle.sprint)
    if obstacle.delay:
        lines.append(f"Delay: {obstacle.delay}")
    if obstacle.trap:
        lines.append(f"Trap: {obstacle.trap.name}")
    return "; ".join(lines)
