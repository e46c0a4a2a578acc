"""The first screen: a chase, its settings, and what its buttons do."""

from __future__ import annotations

import io
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, send_file

from chasegen.app.desk import A_RACE, AS_NOW_SAVED, OF_KIT, Clash, Typed
from chasegen.app.own_chases import fitting_told
from chasegen.app.previews import choices, place_names, preview
from chasegen.app.rolling import seeds_from
from chasegen.app.rolls import SETTINGS, Address, Roll, query_of
from chasegen.app.shelf import Opened
from chasegen.app.story_edits import WORDS
from chasegen.core.errors import Problem, UserError, bad_option
from chasegen.core.words import capitalised, counted
from chasegen.engine.chase import Chase, Inputs
from chasegen.engine.options import NewZone, Refitting
from chasegen.kinds import kind_played
from chasegen.kinds.roads.chase import RoadChase
from chasegen.printing.options import LAYOUT_OPTIONS
from chasegen.web.forms import (
    NEEDS_MENDING,
    address_in,
    by_field,
    going_to,
    opened_now,
    refuse_stale,
    sentences,
    shown_at,
    typed_now,
)
from chasegen.web.notes import differs_from, notes_in, quoting
from chasegen.web.site import site, tables_now
from chasegen.zonemap.chase import MappedChase

pages = Blueprint("preparing", __name__)


def _refitted(chase: Chase[Any]) -> tuple[Chase[Any], list[Problem]]:
    fitted, warnings = chase.refitted(Refitting(), Inputs())
    if isinstance(chase, MappedChase) and isinstance(fitted, MappedChase):
        warnings = [Problem(fitting_told(chase, fitted), warning=True), *warnings]
    return fitted, warnings


_EDITS: dict[str, Callable[[Opened], Opened]] = {
    "undo": lambda opened: site().shelf.step(opened, -1),
    "redo": lambda opened: site().shelf.step(opened, 1),
    "refit": lambda opened: site().shelf.change(opened, _refitted),
    "reroll": lambda opened: site().shelf.change(opened, lambda chase: (chase.all_rerolled(tables_now()), [])),
    "add": lambda opened: site().shelf.change(opened, lambda c: (c.with_zone(NewZone(), tables_now()), [])),
}


def _page(address: Address, opened: Opened | None, error: UserError | None = None, **more: Any) -> str:
    """Renders the first screen. With no chase, it has only the settings that failed to roll one."""
    kind = address.kind if isinstance(address, Roll) else opened.chase.scene.kind if opened else abort(404)
    settings = site().desk.settings(opened) if opened else address.settings if isinstance(address, Roll) else {}
    notes, problems = notes_in(settings), sorted(error.problems if error else (), key=lambda each: each.warning)
    typed_notes = request.form.get("notes", notes)
    printing = site().downloads.options(opened).layout
    return render_template(
        "chase.html",
        opened=opened,
        kind=kind,
        query=query_of(address),
        has_notes=bool(settings.get("notes")),
        has_other_numbers=bool(opened and opened.kit and differs_from(settings, opened.chase)),
        values=settings
        | {"notes": notes}
        | ({"fleeing": A_RACE} if settings.get("rivals") else {})
        | {name: "" if value in ("none", "0", "0,0") else value for name, value in printing.items()},
        errors=by_field(quoting(problems, typed_notes), {*SETTINGS[kind], "seed", *LAYOUT_OPTIONS} - {"rivals"}),
        broken_tables=sorted(site().own_tables.pack().broken),
        is_clash=isinstance(error, Clash),
        usual_game=site().config.game,
        choices=_choices(kind, opened),
        avoiding=_avoiding(settings),
        parties={side: _parties(settings.get(side, ""), side) for side in ("party", "foes")},
        **(_shown(opened, notes) if opened else {}) | more,
    )


def _choices(kind: str, opened: Opened | None) -> dict[str, Any]:
    """What the settings may be. A kit's game is among them even if it is the GM's own."""
    tables = tables_now()
    every = choices(tables)
    if kind == "roads":
        return every | {"vehicles": RoadChase.vehicle_names(tables)}
    own = {opened.chase.game.key: opened.chase.game.name} if opened and isinstance(opened.chase, MappedChase) else {}
    ride = getattr(opened.chase.scene, "ride", None) if opened else None
    has_races = (
        not opened or not isinstance(opened.chase, MappedChase) or kind_played(opened.chase.game, ride) == "team"
    )
    every = every | {"places": place_names(tables, ride)}
    every = every | {"runners": {"party": "The party"} | ({A_RACE: "Both: a race"} if has_races else {})}
    return every | {"games": every["games"] | {key: capitalised(name) for key, name in own.items()}}


def _avoiding(settings: Mapping[str, str]) -> dict[str, str]:
    """The ways to avoid earlier chases, each with its label."""
    whose, name = "this party’s" if settings.get("party") else "this game’s", settings.get("avoid")
    ask = {AS_NOW_SAVED: f"Avoid {whose} saved chases"}
    if not (avoided := site().desk.avoided(settings)):
        return ({name: "Avoid a list that has gone"} if name else {}) | ask
    now = f"Avoiding {counted(avoided.chases, 'saved chase')}" if avoided.chases else "Avoiding them: none yet"
    return {str(name): now, AS_NOW_SAVED: f"Avoid {whose}, as now saved"}


def _shown(opened: Opened, notes: str) -> dict[str, Any]:
    chase, shelf = opened.chase, site().shelf
    warnings = [*opened.warnings, *(chase.unfair_zones() if opened.kit else ())]
    return preview(chase) | {
        # The odds take as long as the rest, so the script asks for them once the cards are up.
        "outlook": None if "HX-Request" in request.headers else chase.outlook(),
        "warnings": sentences(quoting(warnings, notes), with_lines=not opened.kit),
        "can_undo": shelf.can_step(opened, -1),
        "can_redo": shelf.can_step(opened, 1),
        "has_game": opened.kit and site().games.exists(opened.kit),
        "downloads": site().downloads.ready(opened),
        "ends": chase.ends if opened.kit and isinstance(chase, MappedChase) else {},
    }


def _parties(chosen: str, side: str) -> dict[str, str]:
    """The parties that a side may be, each with its label."""
    saved = {name: name for name in site().parties.names()}
    if chosen.startswith(OF_KIT):
        with suppress(UserError):
            cast: Any = site().shelf.open(chosen.removeprefix(OF_KIT)).chase.side(side)
            return {chosen: ", ".join(who.name for who in cast)} | saved
    return saved


@pages.get("/")
def chase() -> Any:
    address = site().desk.current(address_in(request.args))
    if not (request.args.get("kit") or (isinstance(address, Roll) and request.args.get("seed", "").strip())):
        return redirect(f"/?{query_of(address)}")
    try:
        return _page(address, site().desk.open(address))
    except UserError as error:
        if not isinstance(address, Roll):
            raise
        return _page(address, None, error), NEEDS_MENDING


@pages.post("/")
def change() -> Any:
    """Applies the changed fields and then the button, so that every button acts on what the form shows."""
    action, typed, desk = request.form.get("do", ""), typed_now(), site().desk
    if action == "another":
        typed = Typed({**typed.values, "seed": seeds_from(None)[0]}, typed.was)
    with site().shelf.lock:
        before = desk.current(address_in(request.args))
        try:
            version = desk.open(before).version if action in _EDITS else ""
            site().downloads.choose(desk.open(before) if isinstance(before, str) else None, typed.values)
            opened = desk.with_typed(before, typed)
        except UserError as error:
            return _page(before, _opened_or_none(before), _about_the_change(error, typed)), NEEDS_MENDING
        refusal, notices = None, list[Problem]()
        try:
            opened, notices = _after(action, opened, version)
        except UserError as error:
            # Printing may have made it a kit before it failed.
            refusal, opened = error, desk.open(opened.address)
    if action == "run" and not refusal:
        return going_to(f"/table?{opened.query}")
    left = before if isinstance(before, str) and opened.address != before else ""
    is_rerolled = isinstance(before, Roll) and opened.roll and opened.roll.wordless != before.wordless
    page = _page(opened.address, opened, refusal, notices=sentences(notices), left=left and (left, query_of(left)))
    return shown_at(f"/?{opened.query}", page, is_new=bool(left or is_rerolled))


def _after(action: str, opened: Opened, version: str) -> tuple[Opened, list[Problem]]:
    if action in _EDITS:
        refuse_stale(version)
        return _EDITS[action](opened), []
    if action == "read" and "notes" not in request.form and not site().desk.settings(opened).get("notes"):
        raise bad_option("The box is empty.", "Type or paste a line for each obstacle, or choose a file.", "notes")
    if action in ("save", "run", "print", "export") and opened.chase.has_scene_file:
        opened = site().shelf.keep(opened)
    if action in ("print", "export"):
        return opened, (site().downloads.print if action == "print" else site().downloads.export)(opened).notices()
    return opened, []


def _opened_or_none(address: Address) -> Opened | None:
    """Opens a chase, or gives None for a roll that fails. A kit that cannot be opened has no page, and raises."""
    try:
        return site().desk.open(address)
    except UserError:
        if not isinstance(address, Roll):
            raise
        return None


def _about_the_change(error: UserError, typed: Typed) -> UserError:
    """Puts each problem that names no setting beside the one that was changed, if only one was."""
    changed = [name for name in typed.values if name not in WORDS and any(name in each for each in SETTINGS.values())]
    if len(changed) != 1 or isinstance(error, Clash):
        return error
    placed = (each if each.path else replace(each, options=(*changed, *each.options)) for each in error.problems)
    return UserError(*placed)


@pages.get("/odds")
def odds() -> str:
    return render_template("odds.html", outlook=opened_now().chase.outlook())


@pages.get("/download")
def download() -> Any:
    name = request.args["name"]
    with site().shelf.lock:
        opened = opened_now()
        content = site().downloads.download(site().shelf.keep(opened) if opened.chase.has_scene_file else opened, name)
    kind = "application/zip" if name.endswith(".zip") else "application/pdf"
    return send_file(io.BytesIO(content), kind, as_attachment=True, download_name=name)


@pages.get("/progress")
def progress() -> Any:
    return list(site().progress)
