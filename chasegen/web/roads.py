"""Changing one road's hazards."""

from __future__ import annotations

from typing import Any

from flask import Blueprint, abort, render_template, request

from chasegen.app.previews import drawn
from chasegen.app.shelf import Opened
from chasegen.core.errors import UserError, bad_option, mistake
from chasegen.kinds.roads.chase import RoadChase
from chasegen.web.forms import NEEDS_MENDING, by_field, opened_now, refuse_stale, sentences, shown_at
from chasegen.web.site import site, tables_now

pages = Blueprint("roads", __name__)


def _page(opened: Opened, number: int, chosen: str = "", error: UserError | None = None) -> str:
    if not isinstance(opened.chase, RoadChase):
        abort(404)
    return render_template(
        "road.html",
        road=opened.chase.hazard_choices(number),
        picture=drawn(opened.chase.maps())[number - 1],
        opened=opened,
        query=opened.query,
        number=number,
        chosen=chosen,
        values={"col": request.form.get("col", "1"), "row": request.form.get("row", "6")},
        errors=by_field(error.problems if error else (), ("col", "row")),
        warnings=sentences(opened.warnings, with_lines=False),
        outlook=opened.chase.outlook(),
    )


def _square(name: str) -> int:
    number = request.form.get(name, type=int)
    if number is None:
        raise bad_option("Give a number.", "Or click a square of the map.", name)
    return number


def _changed(chase: RoadChase, number: int, version: str) -> RoadChase:
    form = request.form
    if "remove" in form:
        return chase.without_hazard(number, form["remove"])
    if "reroll" in form:
        refuse_stale(version)
        return chase.rerolled(number, tables_now())
    if "hazard" not in form:
        raise mistake("No hazard is chosen.", "Choose one to move or to add, and then a square.")
    return chase.with_hazard_placed(number, form["hazard"], _square("col"), _square("row"))


@pages.get("/road/<int:number>")
def road(number: int) -> str:
    return _page(opened_now(), number)


@pages.post("/road/<int:number>")
def change_road(number: int) -> Any:
    with site().shelf.lock:
        before = opened_now()
        if not isinstance(chase := before.chase, RoadChase):
            abort(404)
        try:
            opened = site().shelf.change(before, lambda _: (_changed(chase, number, before.version), []))
        except UserError as error:
            return _page(before, number, request.form.get("hazard", ""), error), NEEDS_MENDING
    was, now = (each.chase.scene.roads[number - 1].hazards for each in (before, opened))
    # What was just placed stays chosen, so that the next click moves it again.
    placed = "" if "reroll" in request.form else next((each.key for each in now if each not in was), "")
    return shown_at(f"/road/{number}?{opened.query}", _page(opened, number, placed))
