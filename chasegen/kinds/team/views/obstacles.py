"""What is printed about a team chase's obstacles and its other side."""

from __future__ import annotations

from string import Template

import numpy as np
from networkx.utils import groups

from chasegen.core.data import View, view_of
from chasegen.core.words import counted, listed
from chasegen.games.team.game import TeamGame
from chasegen.games.team.tables import Degrees
from chasegen.kinds.team.rules.course import TEAM_RULES, party_of, points_needed
from chasegen.kinds.team.rules.pursuit import Pursuit
from chasegen.kinds.team.scene import TeamHazard, TeamScene, TeamZone
from chasegen.zonemap.graph import in_running_order, stages, turns_to_go
from chasegen.zonemap.views.route import exit_rows, route_stop
from chasegen.zonemap.views.threat import threat_view


def game_view(game: TeamGame) -> View:
    return view_of(name=game.name, rules=game.rules, wording=game.wording, stuck_rounds=TEAM_RULES["stuck_rounds"])


def obstacle_view(zone: TeamZone, game: TeamGame, **more: object) -> View:
    checks = [
        view_of(
            name=check.check,
            text=check.text,
            dc=check.dc,
            to=check.to,
            takes_speed=game.takes_speed(check.check, zone.is_sprint),
            advantage=game.speeds_that_help(check.terrain),
        )
        for check in zone.checks
    ]
    hazard = zone.complication and view_of(zone.complication, rule=_hazard_rule(zone.complication, game))
    return view_of(zone, locked=None, kept=None, kind=zone.kind, checks=checks, hazard=hazard, **more)


def _shares(degrees: Degrees) -> str:
    """How much of a hazard's damage each result takes, such as 'half on a pass, none on a pass by 10'."""
    worst, failed, passed, best = (
        {0: "none", 0.5: "half", 1: "all", 2: "double"}.get(n, f"×{n:g}") for n in degrees.damage
    )
    by = f" by {degrees.margin}"
    results = [
        (passed, None, "pass"),
        (best, passed, "pass" + by),
        (failed, "all", "miss"),
        (worst, failed, "miss" + by),
    ]
    return ", ".join(f"{share} on a {result}" for share, implied, result in results if share != implied)


def _hazard_rule(hazard: TeamHazard, game: TeamGame) -> str:
    """The save against it and what a failure costs, in the game's own words."""
    rules, damage = game.rules, " ".join(filter(None, [hazard.damage, hazard.damage_type]))
    if hazard.kind == "trap":
        blanks = {"damage": damage, "save": rules.dodge, "shares": _shares(rules.degrees)}
        return Template(game.wording.trap).safe_substitute(blanks, dc=hazard.save_dc)
    penalty = rules.hindered.penalty
    costs = ["disadvantage"] * rules.hindered.disadvantage + [f"−{penalty}"] * bool(penalty)
    terms = {"save": listed(rules.shrug_off, "or"), "penalty": penalty, "hindered": f"{listed(costs) or 'nothing'} on"}
    return Template(game.wording.hindrance).safe_substitute(terms, dc=hazard.save_dc)


def obstacle_views(scene: TeamScene, game: TeamGame) -> list[View]:
    """A view of each zone. At a fork, `onward` has the fewest points that are left by each exit."""
    points, steps = points_needed(scene, game), stages(scene.zones)
    to_go = turns_to_go({zone.id: (zone.exits, points[zone.id]) for zone in scene.zones})
    pursuit = Pursuit(scene)
    last_round = pursuit.length - pursuit.lead - 1 if scene.against == "quarry" else None
    return [
        obstacle_view(
            zone,
            game,
            points=points[zone.id],
            step=steps[zone.id] + 1,
            last_round=last_round if steps[zone.id] == pursuit.length - 1 else None,
            onward={to: to_go[to] for to in zone.exits} if len({c.to for c in zone.checks}) > 1 else {},
        )
        for zone in scene.zones
    ]


def other_side_view(scene: TeamScene, game: TeamGame) -> View:
    """The other side, with a `schedule` of its step and zones once it has moved in each round. Steps count from 1."""
    pursuit, zones_at = Pursuit(scene), groups(stages(scene.zones))
    rounds = {"quarry": pursuit.length - pursuit.lead, "pursuers": pursuit.length + pursuit.lead - 1}
    reached = pursuit.step_in(np.arange(1, rounds.get(scene.against, 0) + 1)).tolist()
    return view_of(
        against=scene.against,
        lead=pursuit.lead,
        escape_lead=pursuit.escape_lead,
        length=pursuit.length,
        clock=scene.clock,
        start=next(zone.id for zone in scene.zones if zone.start),
        schedule=[view_of(round=n, step=at + 1, zones=sorted(zones_at.get(at, ()))) for n, at in enumerate(reached, 1)],
        threat=threat_view(scene, game.hazard_damage(scene.level), moves_as_one=True),
        foes=[view_of(name=who.name, ac=who.ac, hit_points=who.hit_points) for who in scene.sides.foes],
        characters=len(party_of(scene, game)),
    )


def team_route(scene: TeamScene, game: TeamGame) -> list[View]:
    stops, points, steps = [], points_needed(scene, game), stages(scene.zones)
    for zone in in_running_order(scene.zones):
        tags = [f"step {steps[zone.id] + 1}", counted(points[zone.id], "point"), *["hazard"] * bool(zone.complication)]
        stops.append(route_stop(zone, tags, exit_rows(zone, scene)))
    return stops
