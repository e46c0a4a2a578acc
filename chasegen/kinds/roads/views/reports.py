"""A road chase, its odds and its simulated games, in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from chasegen.core.data import View
from chasegen.core.words import columns, counted, indented, listed, percent, shown, signed, tallied
from chasegen.engine.pages import Listing
from chasegen.games.cast_reports import ASSUMED_KEY, WIDEST_NAME
from chasegen.kinds.roads.players.forecast import RoadForecast
from chasegen.kinds.roads.rolling.line_ups import ROAD_FITTING
from chasegen.kinds.roads.rules.checks import RoadAttempt, RoadCheck
from chasegen.kinds.roads.rules.seating import seating
from chasegen.kinds.roads.scene.riders import RIDER_RULES, USUAL_LEVEL, Character, at_level
from chasegen.kinds.roads.scene.roads import RoadScene
from chasegen.kinds.roads.scene.tables import LENGTH, RoadTables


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
        if road.hazards_asked:
            hazards += f" (room for only {len(road.hazards)} of the {road.hazards_asked} asked for)"
        yield f"{number:4}  {scene.type_of(road).name}: {hazards}"
    yield from _outlook(scene, odds)


def _outlook(scene: RoadScene, odds: RoadForecast) -> Iterator[str]:
    plain = "" if odds.catch_chance_plain is None else f" ({percent(odds.catch_chance_plain)} with no stunts)"
    label = "Fitted" if scene.fitting else "As it stands"
    yield f"{label}: {percent(odds.catch_chance)} catch in about {counted(odds.median_rounds, 'round')}{plain}."
    deciding = scene.type_of(scene.roads[odds.deciding_road - 1]).name
    where = deciding if scene.choose else f"road {odds.deciding_road}, {deciding}"
    damage = listed(f"V{number} {vehicle.damage:.0f}" for number, vehicle in enumerate(odds.vehicles, 1))
    yield f"Likeliest to decide it: {where} ({percent(max(odds.ends_on_road))}). Damage to expect: {damage}."
    if chances := [f"{percent(each)} after {n}" for n, each in enumerate(odds.catch_by_roads_won) if each is not None]:
        yield f"A catch on the last road, by the roads that the chased have won: {listed(chances)}."
    yield from shortfalls(scene, odds)


def road_odds_report(scene: RoadScene, odds: RoadForecast, checks: list[list[RoadCheck]]) -> str:
    def cell(attempt: RoadAttempt | None) -> str:
        if attempt is None:
            return "-"
        return percent(attempt.chance) + (f" ({attempt.damage:.0f})" if attempt.damage else "")

    first, last = odds.likely_rounds
    reach = percent(odds.last_road_chance)
    length = f"Four chases in five take {first} to {last} rounds, and {reach} reach the last road."
    vehicles = [
        [f"V{n} {v.name}", v.side, f"{v.damage:.0f}", percent(v.wrecked)] for n, v in enumerate(odds.vehicles, 1)
    ]
    parts = [
        "\n".join([*_outlook(scene, odds), length]),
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
        rows = []
        for road in roads.roads.values():
            for key, numbers in road.hazards.items():
                hazard = roads.hazards[key]
                rows.append([road.name, hazard.name, hazard.with_numbers(hazard.rule, numbers)])
        return Listing("Hazards", ["Road", "Hazard", "Rule"], rows)
    entries = getattr(roads, name)
    keys = [key for key, _ in next(iter(entries.values())) if key not in ("name", "doors")]
    headings = ["Name", *(key.replace("_", " ").capitalize() for key in keys)]
    return Listing(name.title(), headings, [[n, *(getattr(e, key) for key in keys)] for n, e in entries.items()])


# What is tried, and what a success adds.
_TRIES = {
    "j-turn": ("tries a J-Turn", "the road is turned about"),
    "floor-it": ("floors it", "the engine roars"),
    "wheelie": ("tries a Wheelie", "up on two wheels"),
    "place-hazard": ("tries to place {hazard}{where}", "it is there"),
    "ram": ("rams {target}, for {damage} damage to each", "a hit"),
    "side-slam": ("side slams {target}", "a hit, for {damage} damage"),
    "attack": ("attacks {whom}{target}", "a hit, for {damage} damage"),
}


def told_on_roads(played: View, scene: RoadScene) -> str:
    turns = [(index + 0.5, turn) for index, turn in enumerate(played["turns"])]
    happened = [each for _, each in sorted([*turns, *((m["after"], m) for m in played["mishaps"])], key=lambda e: e[0])]
    lines = []
    for (road, number), entries in groupby(happened, lambda entry: (entry["road"], entry["round"])):
        kind = scene.type_of(scene.roads[played["roads"][road - 1] - 1])
        stunts = scene.every_stunt(kind.medium)
        lines.append(f"Round {number}, road {road} ({kind.name})")
        lines += [indented(_sentence(each, stunts), 6) for each in entries]
    ending = "The chased are caught" if played["caught"] else "The chased get away"
    toll = f", and {counted(played['bystanders'], 'bystander')} lost" if played["bystanders"] else ""
    return "\n".join([*lines, "", f"{ending} in round {played['rounds']}, on road {len(played['roads'])}{toll}."])


def _sentence(entry: View, stunts: dict[str, View]) -> str:
    if "mishap" in entry:
        return _mishap(entry)
    action, who = entry["action"], entry["who"]
    if entry["d20"] is None:
        return {
            "punch-it": f"{who} {'punches it' if entry.get('squares') else 'stays put'}: {_place(entry)}.",
            "drive": f"{who} drives: {_place(entry)}.",
            "highway-exit": f"{who} completes the road.",
            "destroyed": f"{entry['vehicle']} is destroyed, for {entry.get('damage')} damage to all aboard.",
            "fall-out": f"{who} is thrown out, for {entry.get('damage')} damage.",
        }[action]
    if action in stunts:
        tries, success = "tries {stunt}" + (" on {target}" if "target" in entry else ""), "it works"
        entry = entry | {"stunt": stunts[action]["name"]}
    else:
        tries, success = _TRIES[action]
    where = f" at column {entry['hazard_col']}, row {entry['hazard_row']}" if "hazard_col" in entry else ""
    words = entry | {"where": where, "whom": "the driver of " if entry.get("at_driver") else ""}
    result = success.format_map(words) if entry["passed"] else "no luck"
    return f"{who} {tries.format_map(words)}, {entry['total']} against {entry['dc']}: {result}."


def _place(entry: View) -> str:
    row, column = entry["row"], f"column {entry['col']}"
    if row < 1:
        return f"{counted(1 - row, 'square')} behind the start, {column}"
    return f"over the line, {column}" if row > LENGTH else f"row {row}, {column}"


def _mishap(entry: View) -> str:
    who, what = entry["who"], entry["mishap"]
    if "flag" in entry:
        there, winner = ("No chaser", "chased") if entry["chased_win"] else ("A chaser", "chasers")
        return f"{there} has reached the flag on row {entry['flag']}: the {winner} win the road."
    if "check" in entry:
        result = "clear" if entry["passed"] else "a failure"
        return f"{what}: {who} rolls {entry['check']}, {entry['total']} against {entry['dc']}: {result}."
    if "damage" not in entry:
        return f"{entry['vehicle']}: {what}."
    if entry.get("to_rider"):
        return f"{what}: {who} takes {entry['damage']} damage."
    return f"{what}: {entry['vehicle']} takes {entry['damage']} damage, and has {entry['hit_points']} hit points."
