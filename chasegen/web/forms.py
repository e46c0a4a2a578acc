"""What every page does with a form: reads what it names and changes, and answers, with each problem by its field."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from flask import Response, make_response, redirect, request
from werkzeug import Response as AnyResponse

from chasegen.app.desk import Typed
from chasegen.app.rolls import SETTINGS, Address, Roll
from chasegen.app.shelf import Opened
from chasegen.core.errors import Problem, mistake
from chasegen.core.words import capitalised
from chasegen.web.site import site

# The status of a page that shows what is wrong with a form.
NEEDS_MENDING = 422
_LABELS = {
    **{"apl": "level", "env": "setting", "party": "the party", "foes": "the foes", "catch": "chance of a catch"},
    **{"first": "“Starts at”", "last": "“Ends at”", "via": "“Passes through”", "threat": "“Flee from”"},
    **{
        "fleeing": "“Who runs”",
        "rivals": "the race",
        "ride": "the ride",
        "avoid": "“Earlier chases”",
        "clock": "the clock",
        "second_d20": "the second d20",
        "d20": "the d20",
    },
}
# How a problem in a file begins, where a field's label says as much.
_KEY = re.compile(r"^'\w+'(: | (?=is |has |must ))")


def address_in(query: Mapping[str, str]) -> Address:
    return query.get("kit") or Roll.of(query["kind"] if query.get("kind") in SETTINGS else "zones", query)


def opened_now() -> Opened:
    return site().desk.open(address_in(request.args))


def typed_now() -> Typed:
    was = {name.removeprefix("was."): value for name, value in request.form.items() if name.startswith("was.")}
    return Typed(request.form, was)


def refuse_stale(version: str) -> None:
    """Refuses an action that was meant for another version, so that sending it twice does nothing."""
    if request.form.get("version") != version:
        message = "This chase had been changed in another tab or on disk, so that was not done."
        raise mistake(message, "It is shown as it now is, with what you typed. Press again if you still want it.")


def going_to(address: str) -> AnyResponse:
    """Sends the browser to another page. Its script first saves whatever has been typed meanwhile."""
    is_script = "HX-Request" in request.headers
    return Response(status=204, headers={"Go-To": address}) if is_script else redirect(address, 303)


def shown_at(address: str, page: str, is_new: bool = False) -> Response:
    """A page, and the address that the browser is to show for it. Back leads from a new one to the last."""
    return make_response(page, {"HX-Push-Url" if is_new else "HX-Replace-Url": address})


def by_field(problems: Iterable[Problem], fields: Iterable[str] = (), with_lines: bool = True) -> dict[str, list[str]]:
    """Each problem under the field that it is about, or else under ''."""
    found: dict[str, list[str]] = {}
    known = set(fields)
    for problem in problems:
        paths = (".".join(map(str, problem.path[:n])) for n in range(len(problem.path), 0, -1))
        name = next((each for each in (*problem.options, *paths) if each in known), "")
        has_line = with_lines and problem.file and problem.line
        place = f"{Path(problem.file).name}, line {problem.line}: " if has_line else ""
        for_app = problem if problem.in_app is None else replace(problem, remedy=problem.in_app)
        advice = for_app.worded(lambda option: _LABELS.get(option, option.replace("_", " "))).advice
        if name and not problem.file:
            advice = _KEY.sub(lambda key: "" if ":" in key[1] else "This ", advice)
        found.setdefault(name, []).append(place + capitalised(advice))
    return found


def sentences(problems: Iterable[Problem], with_lines: bool = True) -> list[str]:
    return list(dict.fromkeys(by_field(problems, (), with_lines).get("", [])))
