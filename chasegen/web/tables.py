"""The GM's own places and table files. `back` in the address is the chase that led here."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from flask import Blueprint, render_template, request

from chasegen.app.desk import Clash
from chasegen.app.own_places import OwnPlace, own_place, own_places, place_fields, remove_place, save_place
from chasegen.app.own_tables import BACKUPS, Pack, part_of
from chasegen.app.previews import choices, place_pictured, skills_of
from chasegen.app.table_uploads import table_files
from chasegen.core.errors import Problem, UserError
from chasegen.core.words import listed
from chasegen.packs.searching import Found
from chasegen.web.forms import NEEDS_MENDING, address_in, by_field, going_to, sentences, typed_now
from chasegen.web.site import site

pages = Blueprint("tables", __name__)


def _links() -> dict[str, Any]:
    back = request.args.get("back", "")
    return {"query": urlencode(parse_qsl(back)), "back": urlencode({"back": back})}


def _came_with() -> dict[str, str]:
    """The settings of the chase that led here."""
    with suppress(UserError):
        address = site().desk.current(address_in(dict(parse_qsl(request.args.get("back", "")))))
        return site().desk.settings(site().desk.open(address)) if isinstance(address, str) else address.settings
    return {}


def _game() -> str:
    return _came_with().get("game") or site().config.game


def _with_files(problems: Iterable[Problem]) -> list[str]:
    """Each problem after its file's whole path, since every game has a rules.yaml."""
    return [
        "".join([each.file, f", line {each.line}" if each.line else "", ": " if each.file else "", words])
        for each in dict.fromkeys(problems)
        for words in sentences([replace(each, line=None)])
    ]


def _settings(pack: Pack) -> dict[str, list[dict[str, Any]]]:
    settings: dict[str, list[dict[str, Any]]] = {}
    for place in own_places(pack):
        view = place_pictured(Found(place.setting, place.obstacle))
        settings.setdefault(place.setting, []).append(
            view | {"file": place.file, "skills": [*place.obstacle.approaches]}
        )
    return settings


def _page(done: str = "", problems: Sequence[Problem] = ()) -> str:
    own = site().own_tables
    pack, parts = own.pack(), dict[str, list[Problem]]()
    for name in sorted({*pack.files, *pack.broken}):
        parts.setdefault(part_of(name, pack.files), []).extend(each for each in pack.errors if each.file == name)
    return render_template(
        "tables.html",
        settings=_settings(pack),
        names=choices(pack.tables)["environments"],
        files={part: _with_files(errors) for part, errors in parts.items()},
        errors={"": _with_files(problems)} if problems else {},
        warnings=_with_files(pack.tables.warnings),
        done=done,
        undoable=own.undoable(),
        shared={name: value for name, value in _came_with().items() if name in ("game", "level", "party") and value},
        folder=own.folder,
        backups=BACKUPS,
        **_links(),
    )


@pages.get("/tables")
def tables() -> str:
    return _page()


@pages.post("/tables")
def change_tables() -> Any:
    own, form = site().own_tables, request.form
    uploads = [(file.filename, file.read()) for file in request.files.getlist("files") if file.filename]
    try:
        with own.lock:
            files = own.pack().files
            if "undo" in form:
                own.undo(form["undo"])
                return _page("That is undone.")
            if "remove" in form:
                own.change({name: None for name in files if part_of(name, files) == form["remove"]})
                return _page(f"Removed {form['remove']}.")
            if not uploads:
                return "", 204
            new = table_files(uploads)
            own.change(new)
    except UserError as error:
        errors = [each for each in error.problems if not each.warning]
        return _page(
            problems=[*errors, *([Problem("None of these files was added.")] if uploads else [])]
        ), NEEDS_MENDING
    verbs = {part_of(name, new): "replaced" if name in files else "added" for name in new}
    return _page(listed(f"{verb} {part}" for part, verb in verbs.items()).capitalize() + ".")


def _asked_for(pack: Pack) -> tuple[OwnPlace | None, dict[str, str]]:
    """The place that the address names, or None for a new one, and its fields."""
    args = request.args
    place = own_place(pack, args["file"], args.get("name", "")) if "file" in args else None
    setting = args.get("setting") or _came_with().get("env", "")
    return place, place_fields(place, setting if setting in pack.tables.environment_names else "city")


def _place_page(pack: Pack, place: OwnPlace | None, fields: dict[str, str], error: UserError | None = None) -> str:
    return render_template(
        "place.html",
        place=place,
        values=fields,
        errors=by_field((each for each in (error.problems if error else ()) if not each.warning), fields),
        is_clash=isinstance(error, Clash),
        environments=choices(pack.tables)["environments"],
        lenders=choices()["environments"],
        skills=skills_of(_game(), pack.tables),
        **_links(),
    )


@pages.get("/place")
def place() -> str:
    pack = site().own_tables.pack()
    return _place_page(pack, *_asked_for(pack))


@pages.post("/place")
def change_place() -> Any:
    own = site().own_tables
    with own.lock:
        pack = own.pack()
        place, fields = _asked_for(pack)
        try:
            if place and request.form.get("do") == "remove":
                remove_place(own, place)
            else:
                changed = typed_now().changes_to(fields, guarded=fields if place else ())
                save_place(own, place, fields | changed, _game())
        except UserError as error:
            return _place_page(pack, place, fields, error), NEEDS_MENDING
    return going_to(f"/tables?{_links()['back']}")
