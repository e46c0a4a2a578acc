"""A road chase and its odds, in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from chasegen.core.words import columns, counted, listed, percent, shown, signed, tallied
from chasegen.engine.pages import Listing
from chasegen.games.cast_reports import ASSUMED_KEY, WIDEST_NAME
from chasegen.kinds.roads.players.forecast import RoadForecast
from chasegen.kinds.roads.rolling.line_ups import ROAD_FITTING
from chasegen.kinds.roads.rules.checks import RoadAttempt, RoadCheck
from chasegen.kinds.roads.rules.seating import seating
from chasegen.kinds.roads.scene.riders import RIDER_RULES, USUAL_LEVEL, Character, at_level
from chasegen.kinds.roads.scene.roads import RoadScene
from chasegen.kinds.roads.scene.tables import RoadTables


def shortfalls(scene: RoadScene, odds: RoadForecast) -> Iterator[str]:
    """Where a fitted road chase misses what it was fitted for."""
    if not scene.fitting:
        return
    if not scene.is_as_rolled():
        why = "the scene has been changed since it was fitted"
    elif scene.fitting.kept:
        why = f"nothing that was tried comes nearer with {listed(scene.fitting.kept)} that you set"
    else:
        why = "nothing that was tried on these roads comes nearer"
    caught, reached = round(100 * odds.catch_chance), round(100 * odds.last_road_chance)
    misses = []
    if abs(caught - scene.fitting.catch) > ROAD_FITTING["tolerance"]:
        misses.append(f"the catch chance is {caught}%, not {scene.fitting.catch}%")
    if reached < ROAD_FITTING["reach_last_road"]:
        misses.append(f"only {reached}% of games reach the last road, not {ROAD_FITTING['reach_last_road']}%")
    if misses:
        yield f"Off target: {listed(misses)}, because {why}."


def road_summary(scene: RoadScene, odds: RoadForecast) -> Iterator[str]:
    chased, chasing = (
        tallied(v.name + (f" (from road {v.joins})" if v.joins else "") for v in side)
        for side in (scene.chased, scene.chasing)
    )
    yield f"{chased}, chased by {chasing}, with a gap of {scene.head_start}"
    if scene.party:
        drivers = [f"{riders[0].name} drives V{n}" for n, riders in seating(scene).items() if riders[0].in_party]
        role = "flees" if scene.party_side == "chased" else "gives chase"
        yield f"Level {scene.level}: {listed([f'the party {role}', *drivers])}"
    if scene.choose:
        yield f"The chased pick {counted(scene.choose, 'road')} from:"
    for number, road in enumerate(scene.roads, 1):
        hazards = tallied(scene.rules.hazards[hazard.hazard].name for hazard in road.hazards) or "no hazards"
        fewer = (
            f" (room for only {len(road.hazards)} of the {road.hazards_asked} asked for)" if road.hazards_asked else ""
        )
        yield f"{number:4}  {scene.type_of(road).name}: {hazards}{fewer}"
    yield from road_outlook(scene, odds)


def road_outlook(scene: RoadScene, odds: RoadForecast) -> Iterator[str]:
    plain = "" if odds.catch_chance_plain is None else f" ({percent(odds.catch_chance_plain)} with no stunts)"
    label = "Fitted" if scene.fitting else "As it stands"
    yield f"{label}: {percent(odds.catch_chance)} catch in about {counted(odds.median_rounds, 'round')}{plain}."
    deciding = scene.type_of(scene.roads[odds.deciding_road - 1]).name
    where = deciding if scene.choose else f"road {odds.deciding_road}, {deciding}"
    damage = listed(f"V{number} {vehicle.damage:.0f}" for number, vehicle in enumerate(odds.vehicles, 1))
    yield f"Likeliest to decide it: {where} ({percent(max(odds.ends_on_road))}). Damage to expect: {damage}."
    yield from shortfalls(scene, odds)


def road_odds_report(scene: RoadScene, odds: RoadForecast, checks: list[list[RoadCheck]]) -> str:
    def cell(attempt: RoadAttempt | None) -> str:
        return (
            "-" if attempt is None else percent(attempt.chance) + (f" ({attempt.damage:.0f})" if attempt.damage else "")
        )

    first, last = odds.likely_rounds
    length = (
        f"Four chases in five take {first} to {last} rounds, and {percent(odds.last_road_chance)} reach the last road."
    )
    vehicles = [
        [f"V{n} {v.name}", v.side, f"{v.damage:.0f}", percent(v.wrecked)] for n, v in enumerate(odds.vehicles, 1)
    ]
    parts = [
        "\n".join([*road_outlook(scene, odds), length]),
        columns([["Vehicle", "Side", "Damage", "Wrecked"], *vehicles]),
    ]
    parts += ["Chance of success, and in brackets the damage to expect. Bonuses include Speed where it counts."]
    for number, (road, rows) in enumerate(zip(scene.roads, checks, strict=True), 1):
        names = [row.name + (f" in {row.terrain}" if row.terrain else "") for row in rows]
        heading = ["Check", "DC", *(signed(a.bonus) for a in rows[0].by_bonus), *(v.name for v in scene.vehicles)]
        body = [[n, row.dc, *map(cell, [*row.by_bonus, *row.by_vehicle])] for n, row in zip(names, rows, strict=True)]
        impossible = [name for name, row in zip(names, rows, strict=True) if row.impossible]
        note = f"\nNobody here can make: {listed(impossible)}." if impossible else ""
        title = f"Road {number}: {scene.type_of(road).name}, where {percent(odds.ends_on_road[number - 1])} end"
        parts.append(f"{title}\n{columns([heading, *body])}{note}")
    return "\n\n".join(parts)


def road_party_report(party: Sequence[Character]) -> str:
    usual = [at_level(RIDER_RULES["character"], who.level or USUAL_LEVEL) for who in party]
    rows: list[list[object]] = [["", *(shown(who.name, WIDEST_NAME) for who in party)]]
    rows.append(["Level", *(who.level or "-" for who in party)])
    for key in RIDER_RULES["character"]:
        given = [getattr(who, key) for who in party]
        cells = [f"({numbers[key]})" if value is None else value for value, numbers in zip(given, usual, strict=True)]
        rows.append([key.replace("_", " ").capitalize() if key != "ac" else "AC", *cells])
    return f"{columns(rows)}\n\n{ASSUMED_KEY}" if party else ""


def road_listing(name: str, roads: RoadTables) -> Listing:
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
