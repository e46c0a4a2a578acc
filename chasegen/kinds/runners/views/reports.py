"""A chase's summary, odds and XP, and the game's tables, as text for a terminal."""

from __future__ import annotations

from collections.abc import Iterator

from chasegen.core.words import capitalised, columns, counted, listed, percent, title
from chasegen.engine.pages import Listing
from chasegen.games.approaches import COMMON, UNCOMMON, vocabulary
from chasegen.games.pf1.checks import NAMES, rule_for
from chasegen.kinds.runners.players.forecast import Forecast
from chasegen.kinds.runners.rules.experience import Award
from chasegen.kinds.runners.rules.traps import TRAPS
from chasegen.kinds.runners.scene import RunnerScene
from chasegen.packs.rides import with_ride
from chasegen.zonemap.views.claims import Claim
from chasegen.zonemap.views.route import zone_lines

_CHART_ROWS, _CHART_WIDTH = 12, 30


def zone_summary(scene: RunnerScene, odds: Forecast, claim: Claim) -> Iterator[str]:
    level = with_ride(f"APL {scene.apl}", scene.ride)
    yield f"{level}, speed {scene.speed} ft., pace +{scene.pace}, {opening_words(scene)}"
    yield from zone_lines(scene, lambda zone: title(zone.type))
    if any(zone.is_written for zone in scene.zones):
        yield f"Those are base DCs. Each card adds the pace, +{scene.pace}, and each runner adds their own rate."
    facts = []
    if odds.party_average is not None:
        party = "the party" if scene.cast and scene.cast.party else "a typical party"
        facts.append(f"{party} passes {percent(odds.party_average)} of its checks")
    if odds.impossible_zones:
        facts.append(f"someone cannot pass {counted(len(odds.impossible_zones), 'zone')}")
    facts.append(f"{percent(odds.catch_chance)} catch in about {counted(odds.median_rounds, 'round')}")
    if odds.catch_chance_plain is not None:
        facts[-1] += f" ({percent(odds.catch_chance_plain)} with no tactics)"
    yield f"{capitalised(claim.label)}: {', '.join(facts)}."
    yield from claim.notes


def opening_words(scene: RunnerScene) -> str:
    parts = [f"fleeing from {scene.threat.name}"] if scene.threat else []
    if scene.lead:
        parts.append(f"a lead of {counted(scene.lead, 'zone')}")
    if scene.head_start or not parts:
        parts.append(f"a head start of {counted(scene.head_start, 'turn')}")
    if scene.edge:
        parts.append(f"an edge of {scene.edge:+d} for the foes")
    if scene.showdown:
        parts.append(f"a showdown at DC +{scene.showdown.raise_dc}")
    return listed(parts)


def zone_odds_report(scene: RunnerScene, odds: Forecast) -> str:
    runners = odds.participants
    rows: list[list[object]] = [["Zone", *(runner.name for runner in runners)]]
    for index, zone in enumerate(scene.zones):
        chances = [runner.zones[index] for runner in runners]
        rows.append([f"{zone.id} {zone.name}", *(f"{percent(c.chance):>4} {c.check or 'no check'}" for c in chances)])
    lines = ["Chance of each one's best check (in a Dead Sprint, on the first turn):", columns(rows), ""]
    for runner in runners:
        route = " > ".join(f"{zone}*" if zone in runner.long_way_round else str(zone) for zone in runner.route)
        role = "flees" if runner.flees else "pursues"
        lines.append(f"{runner.name} ({role}): {route}, {runner.expected_rounds:.1f} rounds")
    if any(runner.long_way_round for runner in runners):
        lines.append("* by the Long Way Round")
    if stall := odds.stall:
        lines.append(f"Likeliest stall: zone {stall.zone}, where {stall.name} can expect {stall.rounds:.1f} rounds.")
    plain = odds.catch_chance_plain
    without_tactics = "" if plain is None else f" with the party's tactics, and {percent(plain)} without"
    lines += [
        "",
        f"Catch chance {percent(odds.catch_chance)}{without_tactics}: {opening_words(scene)}.",
        odds.expectation,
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


def known_checks() -> list[str]:
    words = vocabulary()
    return sorted({*NAMES, *words[COMMON], *words[UNCOMMON]})


def game_listings() -> dict[str, tuple[str, Listing]]:
    rules = map(rule_for, known_checks())
    rows = [[rule.name, rule.ability.title(), rule.rarity, "trained only" if rule.trained else ""] for rule in rules]
    checks = Listing("Checks", ["Check", "Ability", "Rarity", "Training"], rows)
    headings = ["CR", "Perception DC", "Disable DC", "Reflex DC", "Damage if dodged", "Attack", "Damage if it strikes"]
    traps = Listing("Traps", headings, [[cr, *row.values()] for cr, row in TRAPS["by_cr"].items()])
    return {"checks": ("The checks, by ability and rarity", checks), "traps": ("A trap's numbers at each CR", traps)}
