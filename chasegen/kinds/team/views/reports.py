"""A team chase for the GM: the sheet, the summary and the odds."""

from __future__ import annotations

from collections.abc import Iterator

from chasegen.core.data import View, view_of
from chasegen.core.words import a_percent, capitalised, columns, counted, percent
from chasegen.engine.origin import command_for
from chasegen.engine.pages import stamp
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.players.forecast import TeamForecast
from chasegen.kinds.team.rules.course import points_needed
from chasegen.kinds.team.scene import TeamScene
from chasegen.kinds.team.views.obstacles import game_view, harm_of, obstacle_views
from chasegen.kinds.team.views.other_side import other_side_view
from chasegen.kinds.team.views.riding import ride_view
from chasegen.packs.rides import with_ride
from chasegen.zonemap.options import ZoneOptions
from chasegen.zonemap.views.claims import Claim
from chasegen.zonemap.views.climax import foe_name
from chasegen.zonemap.views.route import zone_lines

# A larger party has only its lowest chance shown, for each obstacle.
_MOST_COLUMNS = 7
_SIZES = ("one", "two", "three", "four", "five", "six", "seven", "eight")


def team_sheet(scene: TeamScene, odds: TeamForecast, claim: Claim, game: TeamGame) -> View:
    return view_of(
        stamp=stamp(scene),
        command=command_for(scene, ZoneOptions),
        scene=scene.model_dump(exclude={"zones", "cast", "origin", "game_tables"}),
        game=game_view(game, scene.showdown),
        zones=obstacle_views(scene, game),
        other=other_side_view(scene, game),
        ride=ride_view(scene, game),
        odds=odds,
        harm=harm_of(round(odds.damage), game) if round(odds.damage) else "",
        outcome=_outcome(scene),
        typical_party=_typical_party(odds),
        in_full=len(odds.participants) <= _MOST_COLUMNS,
        look=scene.environment_of(scene.zones[0]),
        claim=claim,
    )


def _typical_party(odds: TeamForecast) -> str:
    return f"a typical party of {_SIZES[len(odds.participants) - 1]}" if odds.participants[0].typical else ""


def _outcome(scene: TeamScene) -> str:
    if scene.rivals:
        return "that the party wins"
    if scene.threat or scene.clock:
        return "that someone is lost" if scene.threat else "that time runs out"
    return "that the party is caught" if scene.fleeing == "party" else "of a catch"


def _opening(scene: TeamScene) -> str:
    if scene.rivals:
        return f"the party races {foe_name(scene)}"
    if scene.threat:
        return f"fleeing from {scene.threat.name}"
    if scene.clock:
        return f"{counted(scene.clock, 'round')} on the clock"
    lead = counted(scene.lead or 1, "step")
    if scene.foe:
        return f"the party {'flees from' if scene.fleeing == 'party' else 'gives chase to'} {foe_name(scene)}"
    if scene.fleeing != "party":
        return f"the party gives chase, {lead} behind"
    escape = f", and escapes if it leads by {scene.escape_lead}" if scene.escape_lead else ""
    return f"the party flees, {lead} ahead{escape}"


def team_summary(scene: TeamScene, odds: TeamForecast, claim: Claim, game: TeamGame) -> Iterator[str]:
    yield f"{with_ride(capitalised(game.name_at(scene.level)), scene.ride)}: {_opening(scene)}"
    points = points_needed(scene, game)
    yield from zone_lines(
        scene,
        lambda zone: (
            f"{'Showdown' if zone.finish and scene.showdown else zone.kind}, {counted(points[zone.id], 'point')}"
        ),
        game.dc_shown,
    )
    party = _typical_party(odds) or "the party"
    yield (
        f"{capitalised(claim.label)}: {party} passes {percent(odds.party_average or 0)} of its checks, "
        f"with {a_percent(odds.catch_chance)} chance {_outcome(scene)} in about {counted(odds.median_rounds, 'round')}."
    )
    yield from claim.notes


def team_odds_report(scene: TeamScene, odds: TeamForecast, game: TeamGame) -> str:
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
            *([f"{percent(odds.close_call_chance)} of chases have a close call."] if odds.close_call_chance else []),
            *(
                [f"Hazards do about {harm_of(round(odds.damage), game)} to the party in all."]
                if round(odds.damage)
                else []
            ),
        ]
    )
