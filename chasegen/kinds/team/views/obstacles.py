"""What is printed about a team chase's obstacles."""

from __future__ import annotations

from itertools import groupby
from string import Template

from chasegen.core.data import View, view_of
from chasegen.core.words import counted, listed
from chasegen.games.team.game import TeamGame
from chasegen.games.team.tables import Degrees
from chasegen.kinds.team.rules.course import points_needed
from chasegen.kinds.team.rules.schedule import TEAM_RULES, Schedule
from chasegen.kinds.team.scene import TeamCheck, TeamHazard, TeamScene, TeamShowdown, TeamZone, Trick
from chasegen.packs.rides import RIDES
from chasegen.zonemap.graph import in_running_order
from chasegen.zonemap.views.climax import foe_name, fork_views
from chasegen.zonemap.views.route import exit_rows, route_stop

_ROWS_WITH_ROOM = 4
_PLAIN: View = {"points": None, "ways": [], "catch_by": None, "is_showdown": False, "spare": 0, "facing": ""}


def game_view(game: TeamGame, showdown: TeamShowdown | None = None) -> View:
    """The game's rules, with the `house` numbers of a chase that has a showdown."""
    stuck_rounds = TEAM_RULES["stuck_rounds"]
    view = view_of(name=game.name, rules=game.rules, wording=game.wording, stuck_rounds=stuck_rounds, house=showdown)
    return view | {"helping_steps": steps_of(showdown.helping, game) if showdown else ""}


def steps_of(amount: int | None, game: TeamGame) -> str:
    """A bonus or a rise as steps of rating, or nothing in a game of DCs."""
    return game.ratings.steps(amount or 0) if game.ratings else ""


def trick_view(trick: Trick, game: TeamGame, **more: object) -> View:
    return view_of(trick, steps=steps_of(trick.amount, game), rating=rating_of(trick.amount, game), **more)


def wound_of(game: TeamGame) -> str:
    """What is taken in place of damage, or nothing in a game of DCs."""
    return game.wording.wound if game.ratings else ""


def eased_by(amount: int, game: TeamGame) -> str:
    return f"is {steps_of(amount, game)} easier" if game.ratings else f"has +{amount}"


def all_raised_by(amount: int, game: TeamGame) -> str:
    return f"Every approach is {steps_of(amount, game)} harder" if game.ratings else f"Every DC is {amount} higher"


def harm_of(amount: int, game: TeamGame) -> str:
    return counted(amount, game.wording.wound) if game.ratings else f"{amount} damage"


def rating_of(dc: int | None, game: TeamGame) -> str:
    return game.ratings.word_for(dc or 0) if game.ratings else ""


def station_name(check: TeamCheck, ride: str | None) -> str:
    return str(RIDES[ride]["stations"][check.station]) if ride and check.station else ""


def obstacle_view(zone: TeamZone, game: TeamGame, ride: str | None, **more: object) -> View:
    checks = [
        view_of(
            name=check.check,
            text=check.text,
            dc=check.dc,
            rating=rating_of(check.dc, game),
            to=check.to,
            manner=check.manner,
            station=station_name(check, ride),
            takes_speed=game.takes_speed(check.check, zone.is_sprint),
            advantage=game.speeds_that_help(check.terrain),
        )
        for check in zone.checks
    ]
    risky = {check.to for check in zone.checks if check.manner == "bold" and check.to != zone.checks[0].to}
    more = {"risky_ways": sorted(filter(None, risky))} | more
    more["timed"] = zone.timed and view_of(zone.timed, steps=steps_of(zone.timed.raise_dc, game))
    hazard = zone.complication and view_of(zone.complication, rule=hazard_rule(zone.complication, game))
    return view_of(
        zone, locked=None, kept=None, kind=zone.kind, checks=checks, rows=_rows(checks), hazard=hazard
    ) | view_of(**_PLAIN | more)


def _rows(checks: list[View]) -> list[View]:
    """The checks as a card lists them. Those that differ only by name share a row, if they have words or are many."""
    if len(checks) <= _ROWS_WITH_ROOM and not all(check["text"] for check in checks):
        return checks
    alike = groupby(checks, lambda check: check | {"name": ""})
    return [rest | {"name": listed((check["name"] for check in group), "or")} for rest, group in alike]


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


def hazard_rule(hazard: TeamHazard, game: TeamGame) -> str:
    """The save against it and what a failure costs, in the game's own words."""
    rules, damage = game.rules, " ".join(filter(None, [hazard.damage, hazard.damage_type]))
    if game.ratings:
        rating = rating_of(hazard.save_dc, game)
        if hazard.kind == "trap":
            return f"{rules.dodge} ({rating}), or take a {game.wording.wound}{f' ({damage})' if hazard.damage else ''}."
        return f"{listed(rules.shrug_off, 'or')} ({rating}), or your next approach is one step harder."
    if hazard.kind == "trap":
        blanks = {"damage": damage, "save": rules.dodge, "shares": _shares(rules.degrees)}
        return Template(game.wording.trap).safe_substitute(blanks, dc=hazard.save_dc)
    penalty = rules.hindered.penalty
    costs = ["disadvantage"] * rules.hindered.disadvantage + [f"−{penalty}"] * bool(penalty)
    terms = {"save": listed(rules.shrug_off, "or"), "penalty": penalty, "hindered": f"{listed(costs) or 'nothing'} on"}
    return Template(game.wording.hindrance).safe_substitute(terms, dc=hazard.save_dc)


def obstacle_views(scene: TeamScene, game: TeamGame) -> list[View]:
    """A view of each zone. `spare` is how many points a fleeing party's close calls can add to a showdown."""
    points, steps, schedule, showdown = points_needed(scene, game), scene.steps, Schedule(scene), scene.showdown
    forks = fork_views(scene, points)
    catch_by = schedule.length - schedule.lead - 1 if schedule.is_chasing and not showdown else None
    spare = len(showdown.close_calls) * showdown.close_call_points if showdown and not schedule.is_chasing else 0
    facing = foe_name(scene) if scene.against in ("quarry", "pursuers") else ""
    return [
        obstacle_view(
            zone, game, scene.ride, points=points[zone.id], step=steps[zone.id] + 1, ways=forks.get(zone.id, [])
        )
        | view_of(catch_by=catch_by if steps[zone.id] == schedule.length - 1 else None)
        | (
            view_of(kind="The showdown", is_showdown=True, spare=spare, facing=facing)
            if showdown and zone.finish
            else {}
        )
        for zone in map(scene.as_read, scene.zones)
    ]


def team_route(scene: TeamScene, game: TeamGame) -> list[View]:
    stops, points, steps = [], points_needed(scene, game), scene.steps
    for zone in in_running_order(scene.zones):
        tags = [f"step {steps[zone.id] + 1}", counted(points[zone.id], "point"), *["hazard"] * bool(zone.complication)]
        stops.append(route_stop(zone, tags, exit_rows(zone, scene, game.dc_shown)))
    return stops
