"""What is printed about a team chase's other side: where it is in each round, its tricks, and the showdown."""

from __future__ import annotations

from networkx.utils import groups

from chasegen.core.data import View, view_of
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.rules.course import party_of
from chasegen.kinds.team.rules.schedule import TEAM_RULES, Schedule
from chasegen.kinds.team.scene import TeamScene
from chasegen.kinds.team.views.obstacles import trick_view, wound_of
from chasegen.kinds.team.views.rivals import race_view
from chasegen.zonemap.views.climax import showdown_lines, showdown_view
from chasegen.zonemap.views.threat import threat_view


def other_side_view(scene: TeamScene, game: TeamGame) -> View:
    """The other side, with a `schedule` of its step and zones in each round. Steps count from 1.

    With a showdown that is where it stands as the party acts, and with none, where it is once it has moved.
    """
    schedule, zones_at = Schedule(scene), groups(scene.steps)
    if scene.showdown:
        rounds = range(1, (schedule.last_round or 0) + 1)
    else:
        rounds = {
            "quarry": range(1, schedule.length - schedule.lead + 1),
            "pursuers": range(2, schedule.length + schedule.lead + 1),
        }.get(scene.against, range(0))
    reached = enumerate(map(schedule.step_during, rounds), 1)
    return view_of(
        against=scene.against,
        lead=schedule.lead,
        escape_lead=schedule.escape_lead,
        length=schedule.length,
        clock=scene.clock,
        start=next(zone.id for zone in scene.zones if zone.start),
        schedule=[view_of(round=n, step=at + 1, zones=sorted(zones_at.get(at, ()))) for n, at in reached],
        threat=threat_view(scene, game.hazard_damage(scene.level), True, wound_of(game)),
        foes=[view_of(name=who.name, ac=who.ac, hit_points=who.hit_points) for who in scene.sides.foes],
        characters=len(party_of(scene, game)),
        race=race_view(scene, game),
        showdown=_showdown(scene, game),
    )


def _showdown(scene: TeamScene, game: TeamGame) -> View | None:
    if not (scene.showdown and (view := showdown_view(scene))):
        return None
    lines = last_lines(scene)
    return view | view_of(
        last_round=Schedule(scene).last_round,
        lines=list(lines.values()),
        line_rounds=list(lines),
        dodge=game.rules.dodge,
        wound=wound_of(game),
        tricks=[trick_view(each, game, due=TEAM_RULES["trick_rounds"][each.effect]) for each in scene.showdown.tricks],
    )


def last_lines(scene: TeamScene) -> dict[int, str]:
    """What is read as each of the last rounds begins. A quarry's lines wait until it is on the last card."""
    if not (scene.showdown and (last := Schedule(scene).last_round)):
        return {}
    rounds = scene.showdown.rounds if scene.against == "quarry" else min(last, len(scene.showdown.lines) or 1)
    return {number: line for number, line in enumerate(showdown_lines(scene, rounds), last - rounds + 1) if line}
