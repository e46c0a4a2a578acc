"""One simulated road chase, told in words."""

from __future__ import annotations

from itertools import groupby

from chasegen.core.data import View
from chasegen.core.words import counted, indented
from chasegen.kinds.roads.scene.riders import STUNTS
from chasegen.kinds.roads.scene.roads import RoadScene
from chasegen.kinds.roads.scene.tables import LENGTH

# What is tried, and what a success adds.
_TRIES = {
    "j-turn": ("tries a J-Turn", "the road is turned about"),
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
        name = scene.type_of(scene.roads[played["roads"][road - 1] - 1]).name
        lines += [f"Round {number}, road {road} ({name})", *(indented(_sentence(each), 6) for each in entries)]
    ending = "The chased are caught" if played["caught"] else "The chased get away"
    toll = f", and {counted(played['bystanders'], 'bystander')} lost" if played["bystanders"] else ""
    return "\n".join([*lines, "", f"{ending} in round {played['rounds']}, on road {len(played['roads'])}{toll}."])


def _sentence(entry: View) -> str:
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
    if action in STUNTS:
        tries, success = f"tries {STUNTS[action]['name']}{' on {target}' if 'target' in entry else ''}", "it works"
    else:
        tries, success = _TRIES[action]
    where = f" at column {entry['hazard_col']}, row {entry['hazard_row']}" if "hazard_col" in entry else ""
    words = entry | {"where": where, "whom": "the driver of " if entry.get("at_driver") else ""}
    result = success.format_map(words) if entry["passed"] else "no luck"
    return f"{who} {tries.format_map(words)}, {entry['total']} against {entry['dc']}: {result}."


def _place(entry: View) -> str:
    row = entry["row"]
    along = (
        f"{counted(1 - row, 'square')} behind the start"
        if row < 1
        else "over the line"
        if row > LENGTH
        else f"row {row}"
    )
    return f"{along}, column {entry['col']}"


def _mishap(entry: View) -> str:
    who, what = entry["who"], entry["mishap"]
    if "check" in entry:
        result = "clear" if entry["passed"] else "a failure"
        return f"{what}: {who} rolls {entry['check']}, {entry['total']} against {entry['dc']}: {result}."
    if "damage" not in entry:
        return f"{entry['vehicle']}: {what}."
    if entry.get("to_rider"):
        return f"{what}: {who} takes {entry['damage']} damage."
    return f"{what}: {entry['vehicle']} takes {entry['damage']} damage, and has {entry['hit_points']} hit points."
