"""Changing one zone's card."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request

from chasegen.app.desk import Clash
from chasegen.app.previews import choices, emblems_for, faces, places_for
from chasegen.app.shelf import Opened
from chasegen.core.errors import UserError
from chasegen.core.words import match
from chasegen.engine.chase import Chase
from chasegen.engine.options import NewZone
from chasegen.packs.rides import RIDES, how_they_go
from chasegen.web.forms import NEEDS_MENDING, by_field, going_to, opened_now, refuse_stale, shown_at, typed_now
from chasegen.web.site import site, tables_now
from chasegen.zonemap.card_edits import with_zone_fields, zone_fields
from chasegen.zonemap.chase import MappedChase

pages = Blueprint("cards", __name__)
_ACTIONS: dict[str, Callable[[Chase[Any], int], Chase[Any]]] = {
    "reroll": lambda chase, number: chase.rerolled(number, tables_now()),
    "place": lambda chase, number: chase.with_place(number, request.form["place"], tables_now()),
    "add": lambda chase, number: chase.with_zone(NewZone(base=number), tables_now()),
    "remove": lambda chase, number: _mapped(chase).restaged(_mapped(chase).without_zone(number), tables_now()),
    "lock": lambda chase, number: chase.with_locks([number], True),
    "unlock": lambda chase, number: chase.with_locks([number], False),
}
_BACK_TO_THE_CHASE = ("save", "add", "remove")


def _page(opened: Opened, number: int, error: UserError | None = None) -> str:
    chase = _mapped(opened.chase)
    fields, zone = zone_fields(chase, number), chase.scene.by_id[number]
    return render_template(
        "zone.html",
        opened=opened,
        query=opened.query,
        zone=zone,
        dc_key=zone.checks[0].dc_key,
        ratings=list(chase.game.ratings.ladder) if chase.game.ratings else [],
        cards=faces(chase, [card for card in chase.cards() if card.key == str(number) and card.path[:1] == ("zones",)]),
        values=fields,
        errors=by_field(error.problems if error else (), fields),
        is_clash=isinstance(error, Clash),
        checks=chase.check_names(),
        stations=RIDES.get(chase.scene.ride or "", {}).get("stations"),
        where={"ride": chase.scene.ride or "", "env": chase.scene.environment_of(zone)},
        emblems=choices()["emblems"],
    )


def _mapped(chase: Chase[Any]) -> MappedChase[Any]:
    return chase if isinstance(chase, MappedChase) else abort(404)


@pages.get("/zone/<int:number>")
def zone(number: int) -> Any:
    opened = opened_now()
    return _page(opened, number) if number in _mapped(opened.chase).scene.by_id else redirect(f"/?{opened.query}")


@pages.post("/zone/<int:number>")
def change_zone(number: int) -> Any:
    """Saves what was typed, and then does the button's work, so that Undo brings back words that it replaces."""
    action, shelf = "place" if "place" in request.form else request.form.get("do", ""), site().shelf
    with shelf.lock:
        opened = opened_now()
        version, fields = opened.version, zone_fields(_mapped(opened.chase), number)
        try:
            changed, holds = typed_now().changes_to(fields, guarded=fields), action in ("", "save", "add", "lock")
            opened = shelf.change(
                opened, lambda chase: (with_zone_fields(_mapped(chase), number, changed, holds, tables_now()), [])
            )
        except UserError as error:
            return _page(opened, number, error), NEEDS_MENDING
        try:
            if action in _ACTIONS:
                refuse_stale(version)
                opened = shelf.change(opened, lambda chase: (_ACTIONS[action](chase, number), []))
        except UserError as error:
            return shown_at(f"/zone/{number}?{opened.query}", _page(opened, number, error))
    if action in _BACK_TO_THE_CHASE:
        return going_to(f"/?{opened.query}")
    return shown_at(f"/zone/{number}?{opened.query}", _page(opened, number))


@pages.get("/places")
def places() -> str:
    search, ride = request.args.get("search", ""), match(request.args.get("ride"), RIDES)
    found = places_for(search, tables_now().on(ride), request.args.get("env", ""))
    return render_template("places.html", search=search, places=found, how=how_they_go(ride))


@pages.get("/emblems")
def emblems() -> str:
    search = request.args.get("search", "")
    return render_template("emblems.html", search=search, emblems=emblems_for(search))
