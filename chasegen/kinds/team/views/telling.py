"""A team chase's turns in words, for a sample game and for the table's log."""

from __future__ import annotations

from typing import Any

from chasegen.core.words import counted, listed, signed
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.players.records import Turn
from chasegen.kinds.team.rules.track import track_of
from chasegen.kinds.team.scene import TeamScene
from chasegen.kinds.team.views.obstacles import all_raised_by, eased_by, harm_of, rating_of
from chasegen.kinds.team.views.other_side import last_lines
from chasegen.packs.rides import REPAIRS, RIDES
from chasegen.zonemap.views.climax import foe_name, named

_DEGREES = ("a critical failure", "a failure", "a success", "a critical success")
_VERBS = {"dash": "dashes, and rolls", "spur": "spurs, and rolls"}
_VERBS |= {"block": "blocks the way with", "hinder": "hinders them with"}
_WITH_NO_ROLL = {
    "pass": "passes",
    "attack-rivals": "attacks the rivals",
    "spell-on-rivals": "casts a spell on the rivals",
}


def team_game_told(played: dict[str, Any], scene: TeamScene, game: TeamGame) -> str:
    lines, number, to_read = [], 0, last_lines(scene)
    for turn in played["turns"]:
        if turn["round"] != number:
            number = turn["round"]
            lines.append(f"Round {number}{f': {to_read[number]}' if number in to_read else ''}")
        lines.append(f"  {turn_told(turn, scene, game)}")
    return "\n".join([*lines, team_ending(played, scene)])


def team_ending(played: dict[str, Any], scene: TeamScene) -> str:
    if scene.rivals:
        ending = "The party wins the race" if played["caught"] else "The rivals win the race"
    elif scene.threat or scene.clock:
        loss = "Someone is lost" if scene.threat else "Time runs out"
        ending = loss if played["caught"] else "The party gets through"
    else:
        who = "party" if scene.fleeing == "party" else "quarry"
        ending = f"The {who} {'is caught' if played['caught'] else 'escapes'}"
    how = f", by leading by {counted(scene.escape_lead or 0, 'step')}" if played.get("by_lead") else ""
    return f"{ending} in round {played['rounds']}{how}."


def turn_told(turn: Turn, scene: TeamScene, game: TeamGame) -> str:
    if turn["action"] == "boarded":
        return f"The boarders do their work.{_wear(turn, scene)}"
    is_wearing = "degree" in turn and (not turn["passed"] or turn.get("station") == REPAIRS)
    wear = _wear(turn, scene) if is_wearing else ""
    if "row" in turn:
        return _in_a_race(turn, scene, game) + wear
    return _advance(turn, scene) if turn["action"] == "advance" else _in_any_chase(turn, scene, game) + wear


def _wear(turn: Turn, scene: TeamScene) -> str:
    if "ride_damage" not in turn or not scene.riding:
        return ""
    limps = f", and the {scene.ride} limps" if turn["ride_damage"] >= scene.riding.boxes else ""
    return f" Damage: {turn['ride_damage']} of {scene.riding.boxes}{limps}."


def _in_any_chase(turn: Turn, scene: TeamScene, game: TeamGame) -> str:
    if turn["action"] == "close-call":
        return _close_call(turn, scene)
    if "trick" in turn:
        return _trick(turn, scene, game)
    onward = f"on to {scene.by_id[turn['to']].name} (step {turn['step']})" if turn["to"] else "out"
    if turn["action"] == "way-round":
        return f"The party finds a way round, and is {onward}."
    if turn["action"] == "temptation" and (temptation := scene.by_id[turn["zone"]].temptation):
        return f"{turn['who']} stops for a turn: {temptation.text}"
    tally = f"{turn['points_now']} of {turn['points_needed']}" if turn["to"] == turn["zone"] else f"Cleared: {onward}"
    if turn["action"] in ("attack", "spell-on-foe"):
        return _attack(turn, scene, tally)
    deed = _deed(turn, scene, game)
    if turn["action"] == "block":
        return deed + (" Their next move stops short." if turn["passed"] else "")
    helps = scene.showdown and turn.get("manner") == "helping" and turn["passed"] and turn["to"]
    boost = f" The next roll {eased_by(scene.showdown.helping, game)}." if scene.showdown and helps else ""
    more = {"shut": " That way is shut.", "blown": " The horse is blown.", "repelled": " The boarders are thrown off."}
    return f"{deed} {signed(turn['points'])}. {tally}.{boost}{''.join(more[key] for key in more if key in turn)}"


def _deed(turn: Turn, scene: TeamScene, game: TeamGame) -> str:
    harm = [f"takes {harm_of(turn['damage'], game)}"] if turn.get("damage") else []
    harm += [f"is {state}" for state in ("hindered", "winded") if turn.get(state)]
    spell = game.wording.spell if game.ratings else "a spell or a feature"
    what = (_WITH_NO_ROLL | {"spell": f"spends {spell}"}).get(turn["action"]) or _roll(turn, scene, game)
    return f"{turn['who']} {what}{', and ' if harm else ''}{listed(harm)}."


def _roll(turn: Turn, scene: TeamScene, game: TeamGame) -> str:
    how = _DEGREES[turn["degree"]] if game.rules.degrees.naturals else _DEGREES[1 + turn["passed"]]
    verb = _VERBS.get(turn["action"], "rolls")
    station = RIDES[str(scene.ride)]["stations"][turn["station"]].lower() if "station" in turn else ""
    manner = f" ({terms})" if (terms := ", ".join(filter(None, [station, turn.get("manner")]))) else ""
    helped = f", helped by {turn['helped_by']}" if "helped_by" in turn else ""
    needs = turn["dc"] - turn["total"] + turn["d20"]
    against = f"{rating_of(needs, game)} roll" if game.ratings else f"{turn['total']} against DC {turn['dc']}"
    return f"{verb} {turn['check']}{manner}{helped}: {against}, {how}"


def _attack(turn: Turn, scene: TeamScene, tally: str) -> str:
    deed = f"{turn['who']} {'attacks' if turn['action'] == 'attack' else 'casts a spell on'} {foe_name(scene)}"
    if not turn["points"]:
        return f"{deed}, to no effect."
    if scene.by_id[turn["zone"]].finish:
        return f"{deed}, and takes {counted(turn['points'], 'point')} off. {tally}."
    return f"{deed}, and takes {counted(turn['points'], 'point')} off the showdown, which always needs at least 1."


def _advance(turn: Turn, scene: TeamScene) -> str:
    who = foe_name(scene) if scene.threat or scene.foe else f"The {turn['who']}"
    if not 1 <= turn["step"] <= scene.length:
        return f"{who}: {'not yet at the start' if turn['step'] < 1 else 'out of the last obstacle'}."
    return f"{who}: step {turn['step']}{', overtaking the party' if turn.get('overtaken') else ''}."


def _in_a_race(turn: Turn, scene: TeamScene, game: TeamGame) -> str:
    if turn["action"] == "advance":
        return f"{foe_name(scene)}: {'held up.' if turn['held'] else _row(turn, scene)}"
    return f"{_deed(turn, scene, game)} {_hindrance(turn, scene)}"


def _row(turn: Turn, scene: TeamScene) -> str:
    """Where the rivals have come to on their track, and what is read there."""
    track = track_of(scene)
    if turn["row"] > len(track):
        return "out of the last obstacle."
    step, line, trick = track[turn["row"] - 1]
    if scene.showdown and trick is not None:
        line = f"They have stopped to play a trick: {scene.showdown.tricks[trick].name}."
    return f"step {step + 1}. {named(line, scene)}".strip()


def _hindrance(turn: Turn, scene: TeamScene) -> str:
    assert scene.rivals
    if turn["passed"]:
        return f"They will miss {counted(scene.rivals.holds, 'move')}."
    return "It fails." if turn["action"] == "spell-on-rivals" else f"They gain a move: {_row(turn, scene)}"


def _close_call(turn: Turn, scene: TeamScene) -> str:
    assert scene.showdown
    price = named(scene.showdown.close_calls[turn["close_call"] - 1], scene)
    needs = f"the showdown needs {counted(scene.showdown.close_call_points, 'point')}"
    if scene.against == "quarry":
        return f"A close call! {price} The quarry gets ahead again, and {needs} fewer."
    return f"A close call! {price} The party scrambles on to {scene.by_id[turn['to']].name}, and {needs} more."


def _trick(turn: Turn, scene: TeamScene, game: TeamGame) -> str:
    assert scene.showdown
    trick = scene.showdown.tricks[turn["trick"] - 1]
    if trick.effect == "strike":
        return f"{trick.name}! {turn['target']} {'dodges' if turn['passed'] else 'loses the turn'}."
    if trick.effect == "boarders":
        return f"{trick.name}!{_wear(turn, scene)} It grows as each round ends, until Defence throws them off."
    if trick.effect == "obstruct":
        return f"{trick.name}! {all_raised_by(trick.amount, game)} this round."
    return f"{trick.name}! The party is back to {counted(turn['points_now'], 'point')}."
