"""The GM sheet of a zone chase, and its notes for online play."""

from __future__ import annotations

import math

from chasegen.core.data import View, view_of
from chasegen.engine.origin import command_for
from chasegen.engine.pages import stamp
from chasegen.games.pf1.rules import COVER_RULES, RULES
from chasegen.kinds.runners.players.forecast import Forecast
from chasegen.kinds.runners.rules.experience import award_table
from chasegen.kinds.runners.rules.moves import HOUSE_RULES
from chasegen.kinds.runners.rules.route import FULL_TABLE_ZONES, zones_in_reach
from chasegen.kinds.runners.rules.sightlines import Distances
from chasegen.kinds.runners.scene import RunnerScene
from chasegen.kinds.runners.views.cards import tactics_card
from chasegen.kinds.runners.views.cast_cards import leap_limits
from chasegen.kinds.runners.views.showdown import showdown_of
from chasegen.kinds.runners.views.zones import gm_route, long_way_view, threat_of, zone_view
from chasegen.packs.rides import how_they_go
from chasegen.zonemap.options import ZoneOptions
from chasegen.zonemap.views.claims import Claim
from chasegen.zonemap.views.route import short_name

# Past this many chances in the table of odds, each zone shows only the party's lowest.
_MOST_CHANCES = 1000
_ODDS_COLUMNS = 7
_CHART_BARS = 30
_TRACKER_ROUNDS, _TRACKER_BLOCKS, _TRACKER_ROWS = 16, 3, 6


def zone_notes(scene: RunnerScene, odds: Forecast) -> View:
    """What both the GM sheet and the Markdown notes say."""
    return view_of(
        stamp=stamp(scene),
        command=command_for(scene, ZoneOptions),
        scene=scene.model_dump(exclude={"zones", "cast", "origin"}),
        pace=scene.pace,
        riding=how_they_go(scene.ride) if scene.ride else "",
        zones=[zone_view(scene.as_read(zone), scene.speed, has_showdown=bool(scene.showdown)) for zone in scene.zones],
        long_way=long_way_view(scene.speed),
        odds=odds,
        threat=threat_of(scene),
        tactics=tactics_card(not scene.threat).content["tactics"] if scene.has_tactics else [],
        showdown=showdown_of(scene),
    )


def zone_sheet(scene: RunnerScene, odds: Forecast, claim: Claim) -> View:
    in_full = len(scene.zones) * len(odds.participants) <= _MOST_CHANCES
    return zone_notes(scene, odds) | view_of(
        look=scene.environment_of(scene.zones[0]),
        claim=claim,
        pursuers_move_in=scene.head_start + 1,
        route=gm_route(scene),
        has_foe_card=scene.has_foe_card,
        counts_flights=scene.counts_book_flights,
        leaps=HOUSE_RULES["leaps"] | {"limits": leap_limits(scene)},
        groups=_odds_groups(odds) if in_full else [],
        lowest=[] if in_full else _lowest_chances(odds),
        chart=odds.bars(_CHART_BARS),
        tracker=_tracker(scene, odds),
        combat=_combat(scene),
        award=award_table(scene),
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


def _tracker(scene: RunnerScene, odds: Forecast) -> View:
    initiative = {who.name: who.initiative for who in (scene.cast.everyone if scene.cast else ())}
    # The last turn of a pursuer's lag puts it on the first card.
    waits = scene.head_start + (scene.lead - 1 if scene.lead and scene.lead_is_behind else 0)
    rows = [
        {
            "name": runner.name,
            "start": runner.start,
            "initiative": None if scene.showdown else initiative.get(runner.name),
            "sits_out": 0 if runner.flees else waits,
        }
        for runner in odds.participants
        if not runner.typical or (runner.side == "foes" and scene.has_foe_card)
    ]
    last = min(_TRACKER_BLOCKS * _TRACKER_ROUNDS, odds.likely_rounds[1])
    blocks = [list(range(first, first + _TRACKER_ROUNDS)) for first in range(1, last + 1, _TRACKER_ROUNDS)]
    return {"rows": rows, "lines": max(len(rows) + 1, _TRACKER_ROWS), "blocks": blocks}


def _combat(scene: RunnerScene) -> View:
    distances, banded = Distances(scene), len(scene.zones) > FULL_TABLE_ZONES
    rows = [
        {
            "id": origin.id,
            "lines": [target and view_of(distances.between(origin, target), to=target.id) for target in targets],
            "adjacent": distances.adjacent(origin),
            "shunt": COVER_RULES[origin.shelter]["shunt"],
        }
        for origin, targets in zones_in_reach(scene.zones)
    ]
    return {"rows": rows, "banded": banded, "covers": COVER_RULES, "teleport": RULES["teleport"]}
