"""What is printed about a team chase's obstacles and its other side."""

from __future__ import annotations

import numpy as np

from chasegen.core.data import View, view_of
from chasegen.games.team.game import TEAM_RULES, TeamGame
from chasegen.model.route import stages, turns_to_go
from chasegen.model.zones import Zone, ZoneScene
from chasegen.play.team.course import party_of, points_needed
from chasegen.play.team.pursuit import Against, Pursuit
from chasegen.views.house_cards import threat_view


def game_view(game: TeamGame) -> View:
    return view_of(key=game.key, name=game.name, rules=game.rules, stuck_rounds=TEAM_RULES["stuck_rounds"])


def obstacle_view(zone: Zone, game: TeamGame, **more: object) -> View:
    checks = [
        view_of(
            name=check.check,
            text=check.text,
            dc=check.base_dc,
            to=check.to,
            takes_speed=game.takes_speed(check.check, zone.is_sprint),
            advantage=game.speeds_that_help(check.terrain),
        )
        for check in zone.checks
    ]
    return view_of(
        zone, locked=None, kept=None, kind=game.kind_of(zone), checks=checks, hazard=zone.complication, **more
    )


def obstacle_views(scene: ZoneScene, game: TeamGame) -> list[View]:
    """At a fork, `onward` has the fewest points that are left by each exit."""
    points, steps = points_needed(scene, game), stages(scene.zones)
    to_go = turns_to_go({zone.id: (zone.exits, points[zone.id]) for zone in scene.zones})
    pursuit = Pursuit(scene, max(steps.values()) + 1)
    last_round = pursuit.length - pursuit.lead - 1 if pursuit.against is Against.QUARRY else None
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


def other_side_view(scene: ZoneScene, game: TeamGame) -> View:
    """`schedule` has its step once it has moved in each round, and the zones there. Steps are printed from 1."""
    steps = stages(scene.zones)
    pursuit = Pursuit(scene, max(steps.values()) + 1)
    zones_at: dict[int, list[int]] = {}
    for zone in sorted(steps):
        zones_at.setdefault(steps[zone], []).append(zone)
    rounds = {Against.QUARRY: pursuit.length - pursuit.lead, Against.PURSUERS: pursuit.length + pursuit.lead - 1}
    reached = pursuit.step_in(np.arange(1, rounds.get(pursuit.against, 0) + 1)).tolist()
    return view_of(
        against=pursuit.against.value,
        lead=pursuit.lead,
        escape_lead=pursuit.escape_lead,
        length=pursuit.length,
        clock=scene.clock,
        start=next(zone.id for zone in scene.zones if zone.start),
        begins=zones_at.get(pursuit.lead, []),
        schedule=[view_of(round=n, step=step + 1, zones=zones_at.get(step, [])) for n, step in enumerate(reached, 1)],
        threat=threat_view(scene, game),
        foes=[view_of(name=who.name, ac=who.ac, hit_points=who.hit_points) for who in scene.cast.foes]
        if scene.cast
        else [],
        characters=len(party_of(scene, game)),
    )
