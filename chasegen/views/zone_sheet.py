"""The GM sheet of a zone chase, and its notes for online play."""

from __future__ import annotations

import math

from chasegen.core.data import View, view_of
from chasegen.generate.options import ZoneOptions
from chasegen.generate.origin import command_for
from chasegen.model.game import Game
from chasegen.model.route import FULL_TABLE_ZONES, zones_in_reach
from chasegen.model.zones import ZoneScene
from chasegen.odds.forecast import Forecast
from chasegen.play.moves import HOUSE_RULES
from chasegen.views.claims import fit_claim
from chasegen.views.house_cards import tactics_card, threat_view
from chasegen.views.pages import stamp
from chasegen.views.route import gm_route
from chasegen.views.zones import long_way_view, short_name, zone_view

# Past this many chances in the table of odds, each zone shows only the party's lowest.
_MOST_CHANCES = 1000
_ODDS_COLUMNS = 7
_CHART_BARS = 30
_TRACKER_ROUNDS, _TRACKER_BLOCKS, _TRACKER_ROWS = 16, 3, 6


def zone_notes(scene: ZoneScene, odds: Forecast, game: Game) -> View:
    """What both the GM sheet and the Markdown notes say."""
    return view_of(
        stamp=stamp(scene),
        command=command_for(scene, ZoneOptions),
        scene=scene.model_dump(exclude={"zones", "cast", "origin"}),
        pace=game.movement_modifier(scene.speed),
        zones=[zone_view(zone, scene.speed, game) for zone in scene.zones],
        long_way=long_way_view(scene.speed, game),
        odds=odds,
        threat=threat_view(scene, game),
        tactics=tactics_card(not scene.threat).content["tactics"] if scene.tactics else [],
    )


def zone_sheet(scene: ZoneScene, odds: Forecast, game: Game) -> View:
    in_full = len(scene.zones) * len(odds.participants) <= _MOST_CHANCES
    return zone_notes(scene, odds, game) | view_of(
        look=scene.environment_of(scene.zones[0]),
        claim=fit_claim(scene, odds),
        pursuers_move_in=scene.head_start + 1,
        route=gm_route(scene, game),
        has_foe_card=scene.has_foe_card,
        counts_flights=scene.counts_book_flights,
        leaps=HOUSE_RULES["leaps"],
        groups=_odds_groups(odds) if in_full else [],
        lowest=[] if in_full else _lowest_chances(odds),
        chart=odds.bars(_CHART_BARS),
        tracker=_tracker(scene, odds),
        combat=_combat(scene, game),
        award=game.award_table(scene),
    )


def _odds_groups(odds: Forecast) -> list[list[View]]:
    """The runners in tables of about equal width."""
    runners = [
        view_of(runner, zones=[view_of(each, check=each.check and short_name(each.check, 17)) for each in runner.zones])
        for runner in odds.participants
    ]
    columns = math.ceil(len(runners) / math.ceil(len(runners) / _ODDS_COLUMNS))
    return [runners[first : first + columns] for first in range(0, len(runners), columns)]


def _lowest_chances(odds: Forecast) -> list[View]:
    party = [runner.zones for runner in odds.participants if runner.side == "party"]
    lowest = (min(chances, key=lambda each: each.chance) for chances in zip(*party, strict=True))
    return [view_of(each) for each in lowest if each.sprint_turns is None]


def _tracker(scene: ZoneScene, odds: Forecast) -> View:
    initiative = {who.name: who.initiative for who in (scene.cast.everyone if scene.cast else ())}
    rows = [
        {
            "name": runner.name,
            "start": runner.start,
            "initiative": initiative.get(runner.name),
            "sits_out": 0 if runner.flees else scene.head_start,
        }
        for runner in odds.participants
        if not runner.typical or (runner.side == "foes" and scene.has_foe_card)
    ]
    last = min(_TRACKER_BLOCKS * _TRACKER_ROUNDS, odds.likely_rounds[1])
    blocks = [list(range(first, first + _TRACKER_ROUNDS)) for first in range(1, last + 1, _TRACKER_ROUNDS)]
    return {"rows": rows, "lines": max(len(rows) + 1, _TRACKER_ROWS), "blocks": blocks}


def _combat(scene: ZoneScene, game: Game) -> View:
    distances, reference = game.distances(scene), game.reference()
    banded, rows = len(scene.zones) > FULL_TABLE_ZONES, []
    for origin, targets in zones_in_reach(scene.zones):
        rows.append(
            {
                "id": origin.id,
                "lines": [target and view_of(distances.between(origin, target), to=target.id) for target in targets],
                "adjacent": distances.adjacent(origin),
                "shunt": reference["covers"][origin.shelter]["shunt"],
            }
        )
    return {"rows": rows, "banded": banded, "covers": reference["covers"], "teleport": reference["teleport"]}
