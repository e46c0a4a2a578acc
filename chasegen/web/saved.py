"""The saved chases: finding, deleting and restoring them."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from typing import Any

from flask import Blueprint, render_template, request

from chasegen.app.own_chases import is_own
from chasegen.app.previews import drawn
from chasegen.app.shelf import BIN, Opened
from chasegen.core.errors import UserError
from chasegen.core.words import counted, listed, squash
from chasegen.engine.chase import Chase
from chasegen.web.forms import sentences
from chasegen.web.site import site
from chasegen.zonemap.chase import MappedChase

pages = Blueprint("saved", __name__)
_MOST_LISTED = 200


def _words_in(opened: Opened) -> list[str]:
    chase = opened.chase
    return [chase.title, chase.scene.seed, chase.scene.story.opening if chase.scene.story else "", *chase.keywords()]


def _about(chase: Chase[Any]) -> str:
    """What tells it from another of the same title."""
    if not isinstance(chase, MappedChase):
        return chase.keywords()[0]
    scene, fitting = chase.scene, chase.scene.fitting
    runs = {"party": "the party flees", "foes": "the party gives chase"}[scene.fleeing]
    numbers = "numbers as written" if is_own(chase) else "by the book"
    parts = [
        chase.keywords()[0],
        "a race" if scene.is_race else "against the clock" if scene.clock else runs,
        counted(len(scene.zones), "card"),
        listed(who.name for who in scene.sides.party) or (scene.players and counted(scene.players, "player")),
        f"fitted, {fitting.difficulty}" if fitting else numbers,
    ]
    return " · ".join(filter(None, parts))


def _kits_like(search: str) -> Iterator[dict[str, Any]]:
    for name, changed, found in site().shelf.saved():
        words = [squash(each) for each in (name, *(_words_in(found) if isinstance(found, Opened) else ()))]
        if not all(any(squash(word) in each for each in words) for word in search.split()):
            continue
        kit = {"name": name, "changed": datetime.fromtimestamp(changed)}
        if isinstance(found, UserError):
            yield kit | {"problem": sentences(found.problems)[0]}
        else:
            chase = found.chase
            more = {"title": chase.title, "about": _about(chase), "pictures": drawn(chase.thumbnail())}
            yield kit | more | {"has_game": site().games.exists(name)}


@pages.route("/saved", methods=["GET", "POST"])
def saved() -> str:
    shelf, form, search = site().shelf, request.form, request.values.get("search", "")
    binned = shelf.delete(form["delete"]) if "delete" in form else ""
    if "restore" in form:
        shelf.restore(form["restore"])
    return render_template(
        "saved.html",
        kits=list(islice(_kits_like(search), _MOST_LISTED)),
        values={"search": search},
        errors={},
        binned=binned,
        deleted=shelf.deleted(),
        folder=site().folder,
        bin=BIN,
    )
