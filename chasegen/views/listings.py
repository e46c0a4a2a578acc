"""Every table as headings and rows, for reading or for rolling by hand."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from chasegen.core.words import title
from chasegen.files.built_in import built_in_data
from chasegen.games.recognising import called
from chasegen.model.cast import TEAM_GAMES
from chasegen.model.die_table import DieTable
from chasegen.model.environment import Environment, Obstacle
from chasegen.model.game import Game
from chasegen.model.map_rules import COVERS
from chasegen.packs.tables import Tables


@dataclass(frozen=True)
class Listing:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]


def table_names(tables: Tables) -> dict[str, str]:
    """Each table's name, and a line about it."""
    names = {name: f"d{table.die}: {table.title}{_ranges(table)}" for name, table in tables.dice.items()}
    names["lengths"] = ", ".join(f"{name} {zones}" for name, zones in tables.lengths.items())
    names |= {"checks": "The checks, by ability and rarity", "traps": "A trap's numbers at each CR"}
    names["threats"] = ", ".join(tables.threats)
    names |= {
        name: f"Environment: {len(tables.environment(name).obstacles)} obstacles" for name in tables.environment_names
    }
    return names | {name: f"Road chases: {len(entries)} {name}" for name, entries in tables.roads}


def _lengths(tables: Tables) -> Listing:
    """With a column for each game that differs."""
    games = {called(key): tables.lengths_in(built_in_data(f"{key}/rules.yaml")) for key in TEAM_GAMES}
    columns = {"Zones": tables.lengths} | {name: each for name, each in games.items() if each != tables.lengths}
    rows = [[length, *(each[length] for each in columns.values())] for length in tables.lengths]
    return Listing("Chase lengths", ["Length", *columns], rows)


def _ranges(table: DieTable) -> str:
    if table.by_cover:
        return ", by cover"
    return "" if len(table.rolls) > 4 else f" ({', '.join(f'{span} {result}' for span, result in table.rolls.items())})"


def listings(name: str, tables: Tables, game: Game) -> list[Listing]:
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
    if name == "traps":
        headings = [
            "CR",
            "Perception DC",
            "Disable DC",
            "Reflex DC",
            "Damage if dodged",
            "Attack",
            "Damage if it strikes",
        ]
        return [Listing("Traps", headings, [[cr, *row.values()] for cr, row in game.reference()["traps"].items()])]
    if name == "checks":
        rules = game.reference()["checks"]
        rows = [
            [rule.name, rule.ability.title(), rule.rarity, "trained only" if rule.trained else ""] for rule in rules
        ]
        return [Listing("Checks", ["Check", "Ability", "Rarity", "Training"], rows)]
    return [_road_table(name, tables)]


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


def _road_table(name: str, tables: Tables) -> Listing:
    roads = tables.roads
    if name == "roads":
        types = [
            [key, f"+{r.dc_modifier}", r.fall_out_dice, ", ".join(r.terrain), ", ".join(r.hazards)]
            for key, r in roads.roads.items()
        ]
        return Listing("Roads", ["Road", "DC", "Fall Out", "Terrain", "Hazards"], types)
    if name == "hazards":
        pairs = [
            (road, roads.hazards[key], numbers)
            for road in roads.roads.values()
            for key, numbers in road.hazards.items()
        ]
        return Listing("Hazards", ["Road", "Hazard", "Rule"], [[r.name, h.name, h.rule_on(n)] for r, h, n in pairs])
    entries = getattr(roads, name)
    keys = [key for key, _ in next(iter(entries.values())) if key not in ("name", "doors")]
    return Listing(
        name.title(),
        ["Name", *(key.replace("_", " ").capitalize() for key in keys)],
        [[n, *(getattr(e, key) for key in keys)] for n, e in entries.items()],
    )
