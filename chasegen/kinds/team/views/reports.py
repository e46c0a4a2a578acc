"""A team chase for the GM: the sheet, the summary, the odds and a sample game."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from chasegen.core.data import View, view_of
from chasegen.core.words import a_percent, capitalised, columns, counted, listed, percent, signed
from chasegen.engine.origin import command_for
from chasegen.engine.pages import stamp
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.players.forecast import TeamForecast
from chasegen.kinds.team.rules.course import points_needed
from chasegen.kinds.team.scene import TeamScene
from chasegen.kinds.team.views.obstacles import game_view, obstacle_views, other_side_view
from chasegen.zonemap.options import ZoneOptions
from chasegen.zonemap.views.claims import Claim
from chasegen.zonemap.views.route import zone_lines

# A larger party has only its lowest chance shown, for each obstacle.
_MOST_COLUMNS = 7
_SIZES = ("one", "two", "three", "four", "five", "six", "seven", "eight")
_DEGREES = ("a critical failure", "a failure", "a success", "a critical success")


def team_sheet(scene: TeamScene, odds: TeamForecast, claim: Claim, game: TeamGame) -> View:
    return view_of(
        stamp=stamp(scene),
        command=command_for(scene, ZoneOptions),
        scene=scene.model_dump(exclude={"zones", "cast", "origin", "game_tables"}),
        game=game_view(game),
        zones=obstacle_views(scene, game),
        other=other_side_view(scene, game),
        odds=odds,
        outcome=_outcome(scene),
        typical_party=_typical_party(odds),
        in_full=len(odds.participants) <= _MOST_COLUMNS,
        look=scene.environment_of(scene.zones[0]),
        claim=claim,
    )


def _typical_party(odds: TeamForecast) -> str:
    return f"a typical party of {_SIZES[len(odds.participants) - 1]}" if odds.participants[0].typical else ""


def _outcome(scene: TeamScene) -> str:
    if scene.threat or scene.clock:
        return "that someone is lost" if scene.threat else "that time runs out"
    return "that the party is caught" if scene.fleeing == "party" else "of a catch"


def _opening(scene: TeamScene) -> str:
    if scene.threat:
        return f"fleeing from {scene.threat.name}"
    if scene.clock:
        return f"{counted(scene.clock, 'round')} on the clock"
    lead = counted(scene.lead or 1, "step")
    if scene.fleeing != "party":
        return f"the party gives chase, {lead} behind"
    escape = f", and escapes if it leads by {scene.escape_lead}" if scene.escape_lead else ""
    return f"the party flees, {lead} ahead{escape}"


def team_summary(scene: TeamScene, odds: TeamForecast, claim: Claim, game: TeamGame) -> Iterator[str]:
    yield f"{capitalised(game.name)}, level {scene.level}: {_opening(scene)}"
    points = points_needed(scene, game)
    yield from zone_lines(scene, lambda zone: f"{zone.kind}, {counted(points[zone.id], 'point')}")
    party = _typical_party(odds) or "the party"
    yield (
        f"{capitalised(claim.label)}: {party} passes {percent(odds.party_average or 0)} of its checks, "
        f"with {a_percent(odds.catch_chance)} chance {_outcome(scene)} in about {counted(odds.median_rounds, 'round')}."
    )
    yield from claim.notes


def team_odds_report(scene: TeamScene, odds: TeamForecast) -> str:
    rows: list[list[object]] = [["Obstacle", *(who.name for who in odds.participants)]]
    for index, zone in enumerate(scene.zones):
        best = [who.zones[index] for who in odds.participants]
        rows.append([f"{zone.id} {zone.name}", *(f"{percent(each.chance):>4} {each.check}" for each in best)])
    plain = "" if odds.catch_chance_plain is None else f" ({percent(odds.catch_chance_plain)} with rolls alone)"
    return "\n".join(
        [
            "Chance of each one's best check:",
            columns(rows),
            "",
            f"{percent(odds.catch_chance)} chance {_outcome(scene)}{plain}: {_opening(scene)}.",
            odds.expectation,
            *([f"Hazards do about {odds.damage:.0f} damage to the party in all."] if round(odds.damage) else []),
        ]
    )


def team_game_told(played: dict[str, Any], scene: TeamScene, game: TeamGame) -> str:
    lines, number, points, length = [], 0, points_needed(scene, game), scene.length
    for turn in played["turns"]:
        if turn["round"] != number:
            number = turn["round"]
            lines.append(f"Round {number}")
        is_ours = turn["side"] == "party"
        lines.append(f"  {team_turn_told(turn, scene, game, points) if is_ours else _their_turn(turn, scene, length)}")
    return "\n".join([*lines, team_ending(played, scene)])


def team_ending(played: dict[str, Any], scene: TeamScene) -> str:
    if scene.threat or scene.clock:
        loss = "Someone is lost" if scene.threat else "Time runs out"
        ending = loss if played["caught"] else "The party gets through"
    else:
        who = "party" if scene.fleeing == "party" else "quarry"
        ending = f"The {who} {'is caught' if played['caught'] else 'escapes'}"
    how = f", by leading by {counted(scene.escape_lead or 0, 'step')}" if played.get("by_lead") else ""
    return f"{ending} in round {played['rounds']}{how}."


def _their_turn(turn: dict[str, Any], scene: TeamScene, length: int) -> str:
    who = scene.threat.name if scene.threat else f"The {turn['who']}"
    if not 1 <= turn["step"] <= length:
        return f"{who}: {'not yet at the start' if turn['step'] < 1 else 'out of the last obstacle'}."
    return f"{who}: step {turn['step']}{', overtaking the party' if turn.get('overtaken') else ''}."


def team_turn_told(turn: dict[str, Any], scene: TeamScene, game: TeamGame, points: dict[int, int]) -> str:
    onward = f"on to {scene.by_id[turn['to']].name} (step {turn['step']})" if turn["to"] else "out"
    if turn["action"] == "way-round":
        return f"The party finds a way round, and is {onward}."
    if turn["action"] in ("spell", "pass"):
        deed = "passes" if turn["action"] == "pass" else "spends a spell or a feature"
    else:
        how = _DEGREES[turn["degree"]] if game.rules.degrees.naturals else _DEGREES[1 + turn["passed"]]
        helped = f", helped by {turn['helped_by']}" if "helped_by" in turn else ""
        verb = "dashes, and rolls" if turn["action"] == "dash" else "rolls"
        deed = f"{verb} {turn['check']}{helped}: {turn['total']} against DC {turn['dc']}, {how}"
    harm = [f"takes {turn['damage']} damage"] if turn.get("damage") else []
    harm += [f"is {state}" for state in ("hindered", "winded") if turn.get(state)]
    tally = f"{turn['points_now']} of {points[turn['zone']]}" if turn["to"] == turn["zone"] else f"Cleared: {onward}"
    return f"{turn['who']} {deed}{', and ' if harm else ''}{listed(harm)}. {signed(turn['points'])}. {tally}."
