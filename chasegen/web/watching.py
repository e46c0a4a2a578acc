"""The players' screen."""

from __future__ import annotations

from typing import Any

from flask import Blueprint, abort, render_template, request

from chasegen.app.table.screens import players_screen
from chasegen.web.site import is_secret, site

pages = Blueprint("watching", __name__)


@pages.get("/watch/<secret>")
def watch(secret: str) -> Any:
    if not is_secret(secret, site().players_secret):
        abort(404)
    _, running = site().games.latest() or ("", None)
    if request.args.get("version") == (running.version if running else ""):
        return "", 204
    return render_template("watch.html", **players_screen(running) if running else {"version": ""})
