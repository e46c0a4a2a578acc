"""What the GM's screen and the players' show. The players' is built from scratch, so no secret is there to hide."""

from __future__ import annotations

from chasegen.app.table.running import Running
from chasegen.core.data import View, view_of
from chasegen.printing.previews import piece

_LINES_SHOWN, _LINES_FOR_PLAYERS = 40, 5


def _drawn(tile: View) -> View:
    return tile | {"svg": tile["outline"] and piece("web/emblem.svg", **tile)}


def _screen(running: Running, is_gm: bool) -> View:
    table, tokens = running.now, running.now.tokens()
    return {
        "title": running.title,
        "version": running.version,
        "round": table.round,
        "tiles": list(map(_drawn, table.tiles(tokens, is_gm))),
        "elsewhere": [token.seen_by(is_gm) for token in tokens if token.zone is None],
        "ending": table.ending and table.ending.text,
    }


def players_screen(running: Running) -> View:
    lines = [line.public for line in running.now.lines if line.public]
    return _screen(running, False) | {"lines": lines[: -_LINES_FOR_PLAYERS - 1 : -1]}


def gm_screen(running: Running, who: int | None, pair: tuple[int, int] | None) -> View:
    table, tokens = running.now, running.now.tokens()
    waiting = [token for token in tokens if token.may_act]
    acting = next((token for token in waiting if token.number == who), waiting[0] if waiting else None)
    story, ending = table.scene.story, table.ending
    return _screen(running, True) | view_of(
        moves_as_one=table.moves_as_one,
        is_fleeing=table.scene.fleeing == "party",
        tokens=[token for token in tokens if not table.moves_as_one or token.side == "party"],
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
