"""One simulated game, told in words."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby
from string import Template
from typing import Any

from chasegen.core.data import View
from chasegen.core.words import indented, listed
from chasegen.kinds.runners.rules.moves import TACTICS, Effect
from chasegen.kinds.runners.scene import SHOWDOWN_RULES, RunnerScene
from chasegen.zonemap.views.climax import foe_name, named

_LAST_CARD = {words["key"]: words for side in SHOWDOWN_RULES["last_card"].values() for words in side.values()}


def told(played: View, scene: RunnerScene) -> str:
    names = {zone.id: f"zone {zone.id} ({zone.name})" for zone in scene.zones}
    lines = []
    for number, turns in groupby(played["turns"], lambda turn: turn["round"]):
        lines += [f"Round {number}", *(indented(sentence(turn, names), 6) for turn in turns)]
    ending = ending_of(scene, played["caught"], played["rounds"], played["caught_by"])
    stopped_on = [turn["zone"] for turn in played["turns"] if turn["action"] == Effect.STOP.value]
    return "\n".join([*lines, "", ending, *spoils_of(scene, 0, stopped_on)])


def spoils_of(scene: RunnerScene, close_calls: int, stopped_on: Collection[int]) -> Iterator[str]:
    """What the close calls won or cost, and what came of each temptation that someone stopped for."""
    for text in scene.showdown.close_calls[:close_calls] if scene.showdown else ():
        yield f"From a close call: {named(text, scene)}"
    for zone in scene.zones:
        if zone.id in stopped_on and zone.temptation and zone.temptation.ending:
            yield f"For stopping on card {zone.id}: {zone.temptation.ending}"


def ending_of(scene: RunnerScene, is_caught: bool, round_number: int, catchers: Sequence[str]) -> str:
    when = f"in round {round_number}"
    if not is_caught:
        quarry = foe_name(scene) if scene.foe and (scene.showdown or len(scene.sides.foes) < 2) else "The quarry"
        return f"{'The party' if scene.fleeing == 'party' else quarry} gets away {when}."
    if catchers:
        return f"Caught {when}, by {listed(catchers)}."
    if scene.threat:
        return f"The chase is lost to {scene.threat.name} {when}."
    return f"The quarry drops {when}, and is caught."


def sentence(turn: View, names: Mapping[Any, str]) -> str:
    action, who = turn["action"], turn["who"]
    if "overtaken" in turn:
        hurt = [f" {name} is overtaken, for {damage} damage." for name, damage in turn["overtaken"].items()]
        return f"{who} {'reaches' if action == 'advance' else 'fills'} {names[turn['to']]}.{''.join(hurt)}"
    if action == "showdown":
        return f"Showdown, round {turn['box']} of {turn['boxes']}. {turn['text']}".strip()
    if action == "close-call":
        return f"A close call! {who} jumps on to {names[turn['to']]}. {turn.get('text', '')}".strip()
    if action == "taken":
        return f"{who} is reached in {names[turn['zone']]}, and is out of the chase. That helps to cut the quarry off."
    if "check" in turn:
        words = f"{'At once, ' * ('again' in turn)}{who} {_opening(turn)}{_check(turn, names)}"
        words += f" That brings {turn['target']} on to {names[turn['target_to']]}." if "target_to" in turn else ""
        words += " The horse is blown." * turn.get("blown", False)
        if "then" in turn:
            words += f" At once, {who} {_check(turn['then'], names)}"
    else:
        words = f"{who} {_other_action(turn, names)}"
    return words + (f" The round ends, and throws them into {names[turn['to']]}." if "swept_from" in turn else "")


def _opening(turn: View) -> str:
    action = turn["action"]
    if "trick" in turn:
        return f"plays a trick, {turn['trick']}, and "
    if action in _LAST_CARD:
        return f"{_LAST_CARD[action]['begun']}, and "
    return {Effect.PRESS_ON.value: "presses on, and ", Effect.SPUR.value: "spurs, and "}.get(action, "")


def _check(turn: View, names: Mapping[Any, str]) -> str:
    ended_in = turn["then"]["zone"] if "then" in turn else turn.get("swept_from", turn["to"])
    roll = f"{'sprints' if turn['action'] == 'sprint' else 'tries ' + turn['check']} in zone {turn['zone']}"
    roll += f", {turn['total']} against DC {turn['dc']}" if turn["d20"] else ""
    if turn["passed"] and turn["action"] in _LAST_CARD:
        return f"{roll}: {_LAST_CARD[turn['action']]['told']}."
    if turn["passed"] and "flying_to" in turn:
        return f"{roll}: off the ground, making for {names[turn['flying_to']]}."
    if turn["passed"] and ended_in == turn["zone"]:
        return f"{roll}: to its far end."
    if turn["passed"]:
        return f"{roll}: on to {names[ended_in]}." if ended_in else f"{roll}: out and away."
    results = {
        "feet": "{} ft. run",
        "fall_damage": "a fall, for {} damage",
        "trap_damage": "the trap goes off, for {} damage",
        "stumbles": "a stumble",
        "loses_next_turn": "the next turn is lost",
        "down": "they drop, at 0 hit points",
    }
    parts = [words.format(turn[key]) for key, words in results.items() if key in turn]
    if ended_in != turn["zone"]:
        parts.append(f"they land in {names[ended_in]}")
    return f"{roll}: {listed(parts) or 'no luck'}."


def _other_action(turn: View, names: Mapping[Any, str]) -> str:
    zone = f"zone {turn['zone']}"
    if "means" in turn:
        return f"skips from {zone} to {names[turn.get('swept_from', turn['to'])]}, by {turn['means']}."
    if turn["action"] in TACTICS:
        return Template(TACTICS[turn["action"]]["told"]).substitute(target=turn.get("target"), zone=zone)
    if turn["action"] == Effect.STOP.value:
        return f"stops in {zone}. {turn['text']}"
    if "hinders" in turn:
        return _at_a_foe(turn)
    if turn["action"] == Effect.DISABLE.value:
        result = "it is safe" if turn["passed"] else "no luck"
        return f"works on the trap in {zone}, {turn['total']} against DC {turn['dc']}: {result}."
    ended_in = turn.get("swept_from", turn["to"])
    onward = "" if ended_in == turn["zone"] else f" to {names[ended_in]}"
    return {
        Effect.WAIT.value: f"waits in {zone}.",
        Effect.DELAYED.value: f"loses this turn in {zone}.",
        Effect.LONG_WAY.value: f"gives up on {zone}, and takes the Long Way Round{onward}.",
    }[turn["action"]]


def _at_a_foe(turn: View) -> str:
    is_shot = turn["action"] == Effect.SHOOT.value
    verb, stumbles = ("shoots at", "it stumbles") if turn["side"] == "party" else ("attacks", "they stumble")
    result = stumbles if is_shot else "it loses its next turn"
    result = "that ticks a box" if turn["prepares"] else result if turn["hinders"] else "it gains nothing"
    if not is_shot:
        return f"casts a spell on {turn['target']}, and {result}."
    roll = f"{verb} {turn['target']}, {turn['total']} against AC {turn['dc']}"
    return f"{roll}: a hit, and {result}." if turn["passed"] else f"{roll}: a miss."
