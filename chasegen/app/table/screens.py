"""What the GM's screen and the players' show. The players' is built from scratch, so no secret is there to hide."""

from __future__ import annotations

from chasegen.app.table.actions import Table, Token
from chasegen.app.table.running import Running
from chasegen.core.data import View, view_of
from chasegen.games import game_named
from chasegen.model.cast import TEAM_GAMES
from chasegen.model.route import stages
from chasegen.model.zones import Check, Zone
from chasegen.printing.previews import piece
from chasegen.views.zones import outline_of

_LINES_SHOWN, _LINES_FOR_PLAYERS = 40, 5


def _tiles(table: Table, tokens: list[Token], is_gm: bool) -> list[View]:
    """A hidden zone is shown to the players only while one of the party is in it."""
    scene, notes, steps = table.scene, table.zone_notes(), stages(table.scene.zones)
    seen = {token.zone for token in tokens if token.side == "party"}

    def dc(zone: Zone, check: Check) -> int | None:
        return check.base_dc if scene.game in TEAM_GAMES else game_named().printed_dc(zone, check, scene.speed)

    def tile(zone: Zone) -> View:
        exits = [to for check in zone.checks for to in (check.to, *check.then) if to] + list(zone.side_routes)
        here = [_token(token, is_gm) for token in tokens if token.zone == zone.id]
        outside = {"id": zone.id, "exits": sorted({*exits}), "tokens": here}
        if zone.hidden and not is_gm and zone.id not in seen:
            return outside | {
                "tokens": [token | {"notes": []} for token in here],
                "name": "?",
                "look": "plain",
                "svg": "",
                "text": "",
                "checks": [],
                "notes": [],
                "secrets": [],
            }
        look, secrets = scene.environment_of(zone), {"Hidden": zone.hidden, "Hazard": zone.complication}
        return outside | {
            "name": zone.name,
            "look": look,
            "svg": piece("web/emblem.svg", outline=outline_of(zone, look), look=look),
            "text": zone.text if zone.id in seen else "",
            "checks": [(check.check, dc(zone, check)) for check in zone.checks],
            "notes": notes[zone.id],
            "secrets": [
                zone.trap.name if zone.trap and label == "Hazard" else label
                for label, holds in secrets.items()
                if holds and is_gm
            ],
        }

    return list(map(tile, sorted(scene.zones, key=lambda zone: (steps[zone.id], zone.id))))


def _token(token: Token, is_gm: bool) -> View:
    # A foe that may act as the round closes has a trick to play.
    may_act = token.may_act and (is_gm or token.side == "party")
    notes = (*token.notes, *(token.hidden_notes if is_gm else ()))
    return view_of(name=token.name, side=token.side, notes=notes, may_act=may_act)


def _screen(running: Running, is_gm: bool) -> View:
    table, tokens = running.now, running.now.tokens()
    return {
        "title": running.title,
        "version": running.version,
        "round": table.round,
        "tiles": _tiles(table, tokens, is_gm),
        "elsewhere": [_token(token, is_gm) for token in tokens if token.zone is None],
        "ending": table.ending and table.ending.text,
    }


def players_screen(running: Running) -> View:
    lines = [line.public for line in running.now.lines if line.public]
    return _screen(running, False) | {"lines": lines[: -_LINES_FOR_PLAYERS - 1 : -1]}


def gm_screen(running: Running, who: int | None, pair: tuple[int, int] | None) -> View:
    table, tokens = running.now, running.now.tokens()
    waiting = [token for token in tokens if token.may_act]
    acting = next((token for token in waiting if token.number == who), waiting[0] if waiting else None)
    story, ending, is_team = table.scene.story, table.ending, table.scene.game in TEAM_GAMES
    return _screen(running, True) | view_of(
        is_team=is_team,
        is_fleeing=table.scene.fleeing == "party",
        tokens=[token for token in tokens if not is_team or token.side == "party"],
        waiting=waiting,
        acting=acting,
        options=table.options(acting.number) if acting else [],
        helpers=table.helpers(acting.number) if acting else [],
        chance=None if ending else table.catch_chance(),
        between=table.between(*pair) if pair else None,
        lines=table.lines[: -_LINES_SHOWN - 1 : -1],
        can_undo=bool(running.file.log or running.file.before),
        has_begun=bool(running.file.log),
        was_restarted=bool(running.file.before and not running.file.log),
        opening=story.opening if story else "",
        closing=(story.catch if ending.is_caught else story.escape) if story and ending else "",
        xp=ending and ending.xp,
    )
