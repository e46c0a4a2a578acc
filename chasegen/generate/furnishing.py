"""Putting a place and its obstacle together into a zone."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from chasegen.core.dice import Dice
from chasegen.core.routes import Routes
from chasegen.generate.obstacles import Choice
from chasegen.generate.zone_map import Place
from chasegen.model.environment import Obstacle, Twist
from chasegen.model.game import Game
from chasegen.model.map_rules import DEFAULT_HEAD_START, TWISTS
from chasegen.model.route import routes_through
from chasegen.model.zones import Check, Complication, Rolls, Setback, Timed, Zone
from chasegen.packs.tables import Tables


def furnish(place: Place, choice: Choice, apl: int, speed: int, dice: Dice, tables: Tables, game: Game) -> Zone:
    obstacle = choice.obstacle
    return Zone(
        id=place.id,
        name=obstacle.name,
        text=(place.start and obstacle.start) or (place.finish and obstacle.finish) or obstacle.text,
        emblem=obstacle.emblem,
        start=place.start,
        finish=place.finish,
        type=place.type,  # type: ignore[arg-type]
        cover=place.cover,
        range=place.ranges * speed,
        checks=_checks(place, choice, apl, game),
        complication=_complication(place, obstacle, apl, dice, tables, game),
        rolls=Rolls(**place.rolls) if place.rolls else None,
    )


def _checks(place: Place, choice: Choice, apl: int, game: Game) -> tuple[Check, ...]:
    exits: list[int | None] = [*place.exits] or [None]
    if place.type == "dead-sprint":
        return (Check(check=game.SPRINT_CHECK, to=exits[0], text=choice.approaches[0]),)
    book = game.book_dcs(place.type, apl, len(choice.approaches))
    return tuple(
        Check(
            check=game.check_for(name),
            base_dc=base_dc,
            book_dc=book[sorted(choice.base_dcs).index(base_dc)] if choice.fitted else None,
            to=exits[index % len(exits)],
            text=choice.obstacle.approaches[name],
            # A table's Ride approach is only written where the place has a mount.
            mount=game.rule_for(game.check_for(name)).needs == "mount",
            domestic=choice.obstacle.domestic and game.rule_for(game.check_for(name)).untrained_if_domestic,
        )
        for index, (name, base_dc) in enumerate(zip(choice.approaches, choice.base_dcs, strict=True))
    )


def _complication(
    place: Place, obstacle: Obstacle, apl: int, dice: Dice, tables: Tables, game: Game
) -> Complication | None:
    environment = tables.environment(place.environment)
    if place.complication == "delay":
        return Complication(kind="delay", text=obstacle.delay or dice.pick(environment.delays))
    if place.complication == "trap":
        trap = obstacle.trap or dice.pick(environment.traps)
        return game.trap_at(apl, trap.name, trap.against == "reflex", trap.damage)
    return None


def with_twists(zones: Sequence[Zone], choices: Mapping[int, Choice], seed: str) -> tuple[Zone, ...]:
    """Add what comes with each Complex Zone's obstacle. This needs the whole route."""
    twists = {z.id: twist for z in zones if z.type == "complex" and (twist := choices[z.id].obstacle.twist)}
    routes = routes_through(zones)
    return tuple(
        _twisted(zone, twists[zone.id], routes, Dice(seed, "twist", zone.id)) if zone.id in twists else zone
        for zone in zones
    )


def _twisted(zone: Zone, twist: Twist, routes: Routes[int], dice: Dice) -> Zone:
    if twist.kind == "collapse":
        timed = Timed(text=twist.text, raise_dc=TWISTS["collapse_raises_dc"])
        if dice.roll(2) == 1:
            return zone.but(timed=timed.but(after_participants=TWISTS["collapse_participants"]))
        # About when the pursuers arrive, if everyone is making good time.
        depth = max(map(len, Routes(routes.entrances).quickest(zone.id).values())) - 1
        return zone.but(timed=timed.but(after_rounds=depth + DEFAULT_HEAD_START + dice.roll(3)))
    if twist.kind == "setback":
        landing = _other_route(zone.id, routes) or sorted(routes.entrances[zone.id])
        return zone.but(setback=Setback(text=twist.text, to=landing[0])) if landing else zone
    if zone.finish:
        return zone
    if len(zone.exits) > 1:
        swapped = [check.but(then=(to,)) for check, to in zip(zone.checks, reversed(zone.exits), strict=True)]
        return zone.but(moving=twist.text, checks=tuple(swapped))
    then = (*zone.exits * (TWISTS["ferry_rounds_in_reach"] - 1), 0)
    return zone.but(moving=twist.text, checks=tuple(check.but(then=then) for check in zone.checks))


def _other_route(zone: int, routes: Routes[int]) -> list[int]:
    """Zones that branch off beside this one and are no nearer the end."""
    beside = {other for before in routes.entrances[zone] for other in routes.exits[before]}
    ahead = routes.quickest(zone).keys()
    return sorted(other for other in beside - ahead if routes.exits[other] and routes.exits[zone])
