"""The GM's screen."""

from __future__ import annotations

from typing import Any
from urllib.parse import urlencode

import segno
from flask import Blueprint, render_template, request

from chasegen.app.table.keeping import Damaged
from chasegen.app.table.screens import gm_screen
from chasegen.core.errors import UserError
from chasegen.engine.table import TableAction
from chasegen.files.validation import validated_options
from chasegen.web.addresses import NEEDS_MENDING
from chasegen.web.site import site
from chasegen.web.wording import by_field

pages = Blueprint("running", __name__)
_FIELDS = ("who", "option", "helper", "d20", "second_d20", "bonus", "zone")


@pages.app_context_processor
def game_under_way() -> dict[str, Any]:
    """For every page: a function that finds the game to go back to, if there is one."""

    def find() -> dict[str, Any] | None:
        kit, running = site().games.latest() or ("", None)
        if not running or not running.file.log or running.now.ending:
            return None
        return {"title": running.title, "round": running.now.round, "query": urlencode({"kit": kit})}

    return {"game_under_way": find}


def _screen(kit: str, error: UserError | None = None) -> str:
    query, games = urlencode({"kit": kit}), site().games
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
        errors=by_field(error.problems if error else (), ("d20", "second_d20", "bonus")),
        is_outdated=games.is_outdated(kit, running),
        watch=f"/watch/{site().players_secret}",
        phones=phones,
        qr_code=phones and segno.make(phones).svg_data_uri(scale=5, light="#fff"),
        **gm_screen(running, request.form.get("next" if not error else "who", type=int), pair),
    )


@pages.get("/table")
def table() -> str:
    return _screen(request.args["kit"])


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
            is_final = "d20" in given and "second_d20" not in given
            games.act(kit, version, validated_options(TableAction, given | {"kind": kind, "is_final": is_final}))
    except UserError as error:
        return _screen(kit, error), NEEDS_MENDING
    return _screen(kit)
