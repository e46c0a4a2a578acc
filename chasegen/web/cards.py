"""Changing one zone's card."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request

from chasegen.app.card_edits import with_zone_fields, zone_fields
from chasegen.app.chase import Chase
from chasegen.app.inputs import tables_with
from chasegen.app.mapped_chase import MappedChase
from chasegen.app.previews import check_names, choices, faces, places_for
from chasegen.app.shelf import Opened
from chasegen.app.typed import Clash
from chasegen.core.errors import UserError
from chasegen.generate.options import NewZone
from chasegen.web.addresses import NEEDS_MENDING, going_to, opened_now, refuse_stale, shown_at, typed_now
from chasegen.web.site import site
from chasegen.web.wording import by_field

pages = Blueprint("cards", __name__)
_ACTIONS: dict[str, Callable[[Chase[Any], int], Chase[Any]]] = {
    "reroll": lambda chase, number: chase.rerolled(number, tables_with(None)),
    "place": lambda chase, number: chase.with_place(number, request.form["place"], tables_with(None)),
    "add": lambda chase, number: chase.with_zone(NewZone(base=number), tables_with(None)),
    "remove": lambda chase, number: chase.without_zone(number),
    "lock": lambda chase, number: chase.with_locks([number], True),
    "unlock": lambda chase, number: chase.with_locks([number], False),
}
_BACK_TO_THE_CHASE = ("save", "add", "remove")


def _page(opened: Opened, number: int, error: UserError | None = None) -> str:
    chase = opened.chase
    fields = zone_fields(chase.scene, number)
    return render_template(
        "zone.html",
        opened=opened,
        query=opened.query,
        zone=chase.scene.by_id[number],
        cards=faces(chase, [card for card in chase.cards() if card.key == str(number) and card.path[:1] == ("zones",)]),
        values=fields,
        errors=by_field(error.problems if error else (), fields),
        is_clash=isinstance(error, Clash),
        checks=check_names(chase.scene),
        emblems=choices()["emblems"],
    )


def _opened() -> Opened:
    opened = opened_now()
    return opened if isinstance(opened.chase, MappedChase) else abort(404)


@pages.get("/zone/<int:number>")
def zone(number: int) -> Any:
    opened = _opened()
    return _page(opened, number) if number in opened.chase.scene.by_id else redirect(f"/?{opened.query}")


@pages.post("/zone/<int:number>")
def change_zone(number: int) -> Any:
    """What was typed is saved first, so that Undo brings it back even if the button then replaces the card."""
    action, shelf = "place" if "place" in request.form else request.form.get("do", ""), site().shelf
    with shelf.lock:
        opened = _opened()
        version, fields = opened.version, zone_fields(opened.chase.scene, number)
        try:
            changed, holds = typed_now().changes_to(fields, guarded=fields), action in ("", "save", "add", "lock")
            opened = shelf.change(opened, lambda chase: (with_zone_fields(chase.scene, number, changed, holds), []))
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
    search = request.args.get("search", "")
    return render_template("places.html", search=search, places=places_for(search))
