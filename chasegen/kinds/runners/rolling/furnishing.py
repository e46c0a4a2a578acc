"""Giving a site Pathfinder 1e's checks, DCs, traps and twists."""

from __future__ import annotations

from collections.abc import Sequence

import networkx as nx

from chasegen.core.dice import Dice
from chasegen.games.pf1.checks import SPRINT_CHECK, rule_for
from chasegen.games.pf1.rules import book_dcs
from chasegen.kinds.runners.rules.traps import trap_at
from chasegen.kinds.runners.scene import RunnerCheck, RunnerComplication, RunnerTimed, RunnerZone, Setback
from chasegen.packs.environment import Trap, Twist
from chasegen.packs.map_rules import DEFAULT_HEAD_START, TWISTS
from chasegen.zonemap.graph import zone_graph
from chasegen.zonemap.layout import Place
from chasegen.zonemap.obstacles import Choice
from chasegen.zonemap.sites import Site


def furnished(site: Site, apl: int, speed: int) -> RunnerZone:
    complication = None
    if isinstance(site.cause, Trap):
        complication = trap_at(apl, site.cause.name, site.cause.against == "reflex", site.cause.damage)
    elif site.cause:
        complication = RunnerComplication(kind="delay", text=site.cause)
    feet, checks = site.place.ranges * speed, _checks(site.place, site.choice, apl)
    return RunnerZone(**site.zone_keys(), range=feet, checks=checks, complication=complication)


def _checks(place: Place, choice: Choice, apl: int) -> tuple[RunnerCheck, ...]:
    exits: list[int | None] = [*place.exits] or [None]
    if place.type == "dead-sprint":
        return (RunnerCheck(check=SPRINT_CHECK, to=exits[0], text=choice.approaches[0]),)
    book = book_dcs(place.type, apl, len(choice.approaches))
    dcs = choice.dcs or [book[rank] for rank in choice.ranks]
    return tuple(
        RunnerCheck(
            check=name,
            base_dc=base_dc,
            book_dc=book[sorted(dcs).index(base_dc)] if choice.dcs else None,
            to=exits[index % len(exits)],
            text=choice.obstacle.approaches[name],
            # A table's Ride approach is only written where the place has a mount.
            mount=rule_for(name).needs == "mount",
            domestic=choice.obstacle.domestic and rule_for(name).untrained_if_domestic,
        )
        for index, (name, base_dc) in enumerate(zip(choice.approaches, dcs, strict=True))
    )


def with_twists(zones: Sequence[RunnerZone], sites: Sequence[Site], seed: str) -> tuple[RunnerZone, ...]:
    """Adds what comes with each Complex Zone's obstacle. This needs the whole route."""
    graph = zone_graph(zones)
    return tuple(
        _twisted(zone, site.twist, graph, Dice(seed, "twist", zone.id)) if site.twist else zone
        for zone, site in zip(zones, sites, strict=True)
    )


def _twisted(zone: RunnerZone, twist: Twist, graph: nx.DiGraph, dice: Dice) -> RunnerZone:
    if twist.kind == "collapse":
        timed = RunnerTimed(text=twist.text, raise_dc=TWISTS["collapse_raises_dc"])
        if dice.roll(2) == 1:
            return zone.but(timed=timed.but(after_participants=TWISTS["collapse_participants"]))
        # About when the pursuers arrive, if everyone is making good time.
        depth = max(nx.shortest_path_length(graph, target=zone.id).values())
        return zone.but(timed=timed.but(after_rounds=depth + DEFAULT_HEAD_START + dice.roll(3)))
    if twist.kind == "setback":
        landing = _other_route(zone.id, graph) or sorted(graph.predecessors(zone.id))
        return zone.but(setback=Setback(text=twist.text, to=landing[0])) if landing else zone
    if zone.finish:
        return zone
    if len(zone.exits) > 1:
        swapped = [check.but(then=(to,)) for check, to in zip(zone.checks, reversed(zone.exits), strict=True)]
        return zone.but(moving=twist.text, checks=tuple(swapped))
    then = (*zone.exits * (TWISTS["ferry_rounds_in_reach"] - 1), 0)
    return zone.but(moving=twist.text, checks=tuple(check.but(then=then) for check in zone.checks))


def _other_route(zone: int, graph: nx.DiGraph) -> list[int]:
    """Zones that branch off beside this one and are no nearer the end."""
    beside = {other for before in graph.predecessors(zone) for other in graph[before]}
    ahead = {zone, *nx.descendants(graph, zone)}
    return sorted(other for other in beside - ahead if graph[other] and graph[zone])
