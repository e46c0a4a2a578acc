"""Casts, odds, XP and tables as text for a terminal."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Sequence

from chasegen.core.words import counted, percent
from chasegen.model.game import Award
from chasegen.model.zones import ZoneScene
from chasegen.odds.forecast import Forecast
from chasegen.views.listings import Listing
from chasegen.views.summaries import opening_words

_WIDTH = 100
_CHART_ROWS, _CHART_WIDTH = 12, 30


def columns(rows: Iterable[Sequence[object]]) -> str:
    cells = [list(map(str, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)


def _indented(text: str) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent="  ", subsequent_indent="    ")


def listing_report(listing: Listing) -> str:
    if any(len(str(row[-1])) > _WIDTH * 2 // 3 for row in listing.rows):
        entries = (f"{' - '.join(map(str, row[:-1]))}\n{_indented(str(row[-1]))}" for row in listing.rows)
        return "\n".join([listing.title, *entries])
    return f"{listing.title}\n{columns([listing.headings, *listing.rows])}"


def zone_odds_report(scene: ZoneScene, odds: Forecast) -> str:
    runners = odds.participants
    rows: list[list[object]] = [["Zone", *(runner.name for runner in runners)]]
    for index, zone in enumerate(scene.zones):
        chances = [runner.zones[index] for runner in runners]
        rows.append([f"{zone.id} {zone.name}", *(f"{percent(c.chance):>4} {c.check or 'no check'}" for c in chances)])
    lines = ["Chance of each one's best check (in a Dead Sprint, on the first turn):", columns(rows), ""]
    for runner in runners:
        route = " > ".join(f"{zone}*" if zone in runner.long_way_round else str(zone) for zone in runner.route)
        lines.append(
            f"{runner.name} ({'flees' if runner.flees else 'pursues'}): {route}, {runner.expected_rounds:.1f} rounds"
        )
    if any(runner.long_way_round for runner in runners):
        lines.append("* by the Long Way Round")
    if stall := odds.stall:
        lines.append(f"Likeliest stall: zone {stall.zone}, where {stall.name} can expect {stall.rounds:.1f} rounds.")
    plain = odds.catch_chance_plain
    without_tactics = "" if plain is None else f" with the party's tactics, and {percent(plain)} without"
    first, last = odds.likely_rounds
    lines += [
        "",
        f"Catch chance {percent(odds.catch_chance)}{without_tactics}: {opening_words(scene)}.",
        f"Expect {counted(odds.median_rounds, 'round')}; four chases in five take {first} to {last}.",
        "Ends by round (# caught, . escaped):",
    ]
    bars = odds.bars(_CHART_ROWS)
    scale = _CHART_WIDTH / max(caught + escaped for _, caught, escaped in bars)
    return "\n".join(lines + [f"{n:5} {'#' * round(c * scale)}{'.' * round(e * scale)}".rstrip() for n, c, e in bars])


def xp_report(earned: Award) -> str:
    if not earned.parts:
        return "No zones covered, so no XP."
    each = f"{earned.xp_each:,} each for {counted(earned.characters, 'character')}"
    total = f"Encounter level {earned.encounter_level}: {earned.xp:,} XP, or {each}."
    return f"{columns([part.what, f'CR {part.cr}', f'{part.xp:,} XP'] for part in earned.parts)}\n{total}"
