"""The table's two screens. The players' is built from scratch, so no secret is there to hide."""

from __future__ import annotations

from typing import Any

import segno
from flask import Blueprint, abort, render_template, request

from chasegen.app.games import Damaged, Running
from chasegen.app.rolls import query_of
from chasegen.core.data import View, view_of
from chasegen.core.errors import UserError
from chasegen.engine.table import TableAction
from chasegen.files.validation import validated_options
from chasegen.printing.previews import piece
from chasegen.web.forms import NEEDS_MENDING, by_field
from chasegen.web.site import is_secret, site

pages, players_pages = Blueprint("running", __name__), Blueprint("watching", __name__)
_FIELDS = ("who", "option", "helper", "d20", "second_d20", "save_d20", "bonus", "total", "skill", "zone")
# A rated roll that the GM calls is played as the face that always passes, or always fails.
_FACES = {"passed": "20", "failed": "1"}
_LINES_SHOWN, _LINES_FOR_PLAYERS, _LATEST_LINES = 40, 5, 3


@pages.app_context_processor
def game_under_way() -> dict[str, Any]:
    """Gives every page a function that finds the game to go back to, if there is one."""

    def find() -> dict[str, Any] | None:
        kit, running = site().games.latest()
        if not running or not running.file.log or running.now.ending:
            return None
        return {"title": running.title, "round": running.now.round, "query": query_of(kit)}

    return {"game_under_way": find}


def _page(kit: str, error: UserError | None = None) -> str:
    query, games = query_of(kit), site().games
    try:
        running = games.open(kit)
    except Damaged as damaged:
        return render_template("damaged.html", query=query, rest=damaged.rest)
    site().keep_players_secret()
    one, other = (request.values.get(name, type=int) for name in ("one", "other"))
    pair, phones = None if one is None or other is None else (one, other), site().lan_address
    return render_template(
        "table.html",
        query=query,
        pair=pair,
        values={},
        errors=by_field(error.problems if error else (), ("d20", "second_d20", "save_d20", "bonus", "total", "skill")),
        is_outdated=games.is_outdated(kit, running),
        watch=f"/watch/{site().players_secret}",
        phones=phones,
        qr_code=phones and segno.make(phones).svg_data_uri(scale=5, light="#fff"),
        **_gm_screen(running, request.form.get("next" if not error else "who", type=int), pair),
    )


@pages.get("/table")
def table() -> str:
    return _page(request.args["kit"])


@pages.post("/table")
def play() -> Any:
    kit, form, games = request.args["kit"], request.form, site().games
    kind, version = form.get("kind") or ("pass" if "grant" in form else "option"), form.get("version", "")
    try:
        if kind in ("carry-on", "begin"):
            games.mend(kit, carries_on=kind == "carry-on")
        elif kind == "start-again":
            games.start_again(kit, version)
        elif kind == "undo":
            games.undo(kit, version)
        elif kind != "look":
            given = {name: form[name] for name in _FIELDS if form.get(name, "").strip()}
            for outcome in _FACES.keys() & form.keys():
                given |= {"option": form[outcome], "d20": _FACES[outcome]}
            is_final = ("d20" in given or "total" in given) and "second_d20" not in given
            games.act(kit, version, validated_options(TableAction, given | {"kind": kind, "is_final": is_final}))
    except UserError as error:
        return _page(kit, error), NEEDS_MENDING
    return _page(kit)


@players_pages.get("/watch/<secret>")
def watch(secret: str) -> Any:
    if not is_secret(secret, site().players_secret):
        abort(404)
    _, running = site().games.latest()
    if request.args.get("version") == (running.version if running else ""):
        return "", 204
    if not running:
        return render_template("watch.html", version="")
    lines = [line.public for line in running.now.lines if line.public]
    return render_template("watch.html", **_screen(running, False), lines=lines[: -_LINES_FOR_PLAYERS - 1 : -1])


def _screen(running: Running, is_gm: bool) -> View:
    """What both screens show."""
    table, tokens = running.now, running.now.tokens()
    return {
        "title": running.title,
        "version": running.version,
        "round": table.round,
        "tiles": [t | {"svg": t["outline"] and piece("web/emblem.svg", **t)} for t in table.tiles(tokens, is_gm)],
        "aboard": table.aboard(),
        "elsewhere": [token.seen_by(is_gm) for token in tokens if token.zone is None],
        "ending": table.ending and table.ending.text,
    }


def _gm_screen(running: Running, who: int | None, pair: tuple[int, int] | None) -> View:
    table, tokens = running.now, running.now.tokens()
    waiting = [token for token in tokens if token.may_act]
    acting = next((token for token in waiting if token.number == who), waiting[0] if waiting else None)
    story, ending = table.scene.story, table.ending
    options = table.options(acting.number) if acting else []
    spurs = [option for option in options if any(option.spur_of == plain.key for plain in options)]
    return _screen(running, True) | view_of(
        moves_as_one=table.moves_as_one,
        is_rated=table.is_rated,
        faces=_FACES,
        is_race=getattr(table.scene, "is_race", False),
        is_fleeing=table.scene.fleeing == "party",
        tokens=[token for token in tokens if not table.moves_as_one or token.side == "party"],
        waiting=waiting,
        acting=acting,
        options=[option for option in options if option not in spurs],
        spurs=spurs,
        helpers=table.helpers(acting.number) if acting else [],
        chance=None if ending else table.catch_chance(),
        between=table.between(*pair) if pair else None,
        lines=table.lines[: -_LINES_SHOWN - 1 : -1],
        latest=table.lines[len(running.tables[-2:][0].lines) :][-_LATEST_LINES:],
        can_undo=bool(running.file.log or running.file.before),
        has_begun=bool(running.file.log),
        was_restarted=bool(running.file.before and not running.file.log),
        opening=story.opening if story else "",
        closing=(story.catch if ending.is_caught else story.escape) if story and ending else "",
        spoils=ending.spoils if ending else (),
        has_won=ending and ending.is_caught == (table.scene.fleeing == "foes"),
        xp=ending and ending.xp,
    )
