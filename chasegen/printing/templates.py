"""Filling templates: the GM's own where they have one, and otherwise ours."""

from __future__ import annotations

import base64
import hashlib
import re
import traceback
from collections.abc import Iterator
from functools import cache
from typing import Any

from jinja2.exceptions import SecurityError
from markupsafe import Markup

from chasegen.core.errors import UserError, mistake
from chasegen.core.words import shown
from chasegen.files.built_in import TEMPLATES
from chasegen.files.reading import Folder
from chasegen.printing.jobs import Job
from chasegen.printing.measure import DISPLAY, wrapped
from chasegen.printing.route_map import route_map
from chasegen.printing.sandbox import Sandbox

# These can load or go to another address, whatever the page's policy says.
_OUTWARD_TAG = re.compile(r"<(?:meta|link|base|i?frame|object|embed|form)\b", re.I)
_LOAD_NOTHING = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:"
_OWN_META_TAGS = ('<meta charset="utf-8">', '<meta name="generator" content="chasegen">')
_MARKDOWN_THAT_LOADS = re.compile(r"(?<!\\)(?:\\\\)*(?:!\[|<[A-Za-z])")
# What a kit is made from, with a zone kit's first.
_LIKELY = ("page.html", "base.css", "card*.*", "phrases.html", "zonemap/*", "runners/*.html", "sheet.*", "origin.html")
_LIKELY_NEXT = ("runners/sheet/*", "team/*.html", "deck/*.html", "roads/*.html", "roads/*.svg")
# The name's size and lines at each fit, as in cards.css, and the room that it has.
_NAME_FITS = ((17, 1), (14, 2), (11, 2))
_NAME_WIDTH = 142
# About how much text a card holds at each fit.
_CHARACTERS_AT_FIT = (405, 545)
# The room that these take, in characters.
_ROOM_FOR = {"<br>": 25, 'class="note': 40}


def compiling_ahead() -> Iterator[object]:
    """Compile one likely template at each step, for a worker that has nothing else to do."""
    for path in (path for pattern in (*_LIKELY, *_LIKELY_NEXT) for path in TEMPLATES.glob(pattern)):
        yield built_in_templates(False, False).get_template(path.relative_to(TEMPLATES).as_posix())


def filled(job: Job) -> str:
    browser = job.product == "html"
    own = job.own_templates
    sandbox = Sandbox(job.low_ink, browser, own) if own else built_in_templates(job.low_ink, browser)
    content = job.content
    if "route" in content:
        content = content | route_map(content["route"])
    if "cards" in content:
        content = content | {"cards": {n: with_text(card, sandbox) for n, card in content["cards"].items()}}
    return sandbox.get_template(job.template).render(content)


def with_text(card: dict[str, Any], sandbox: Sandbox) -> dict[str, Any]:
    """The card with its text, and a first guess at how tightly to set it. A good guess saves setting it twice."""
    body = Markup(sandbox.get_template(card["template"]).render(card["content"]))
    lines = [len(wrapped(card["name"], DISPLAY, size, _NAME_WIDTH)) for size, _ in _NAME_FITS]
    name_fit = next((fit for fit, (_, most) in enumerate(_NAME_FITS) if lines[fit] <= most), len(_NAME_FITS))
    return card | {
        "body": body,
        "fit": _likely_fit(body) if card["fit"] is None else card["fit"],
        "name_fit": name_fit,
        "name_is_one_line": name_fit == 1 and lines[1] == 1,
    }


def _likely_fit(body: Markup) -> int:
    length = len(body.striptags()) + sum(room * body.count(mark) for mark, room in _ROOM_FOR.items())
    return sum(length > most for most in _CHARACTERS_AT_FIT)


@cache
def built_in_templates(low_ink: bool, browser: bool) -> Sandbox:
    return Sandbox(low_ink, browser)


def blame(error: Exception, own: Folder, template: str) -> UserError:
    """An error in a GM's template, at the line of theirs that it came from."""
    theirs = {source.name for source in own.sources.values()}
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in theirs]
    file, line = (frames[-1].filename, frames[-1].lineno) if frames else (own.name, None)
    reason = f"{type(error).__name__}: {shown(error, 200)}".removesuffix(": ")
    what = "This template failed" if frames else f"These templates failed to make {template}"
    return mistake(f"{what} ({reason}).", "Mend it, or delete it to use the built-in one.", file, line)


def as_web_page(html: str) -> str:
    """The page, under a policy that lets a browser load nothing, and run no script but ours."""
    rest = html
    for tag in _OWN_META_TAGS:
        rest = rest.replace(tag, " ")
    if found := _OUTWARD_TAG.search(rest):
        raise SecurityError(f"a page for a browser may not have a {found[0]}> tag")
    script = built_in_templates(False, True).get_template("fit.js").render().encode()
    policy = f"{_LOAD_NOTHING}; script-src 'sha256-{base64.b64encode(hashlib.sha256(script).digest()).decode()}'"
    head = f'<!DOCTYPE html>\n<html lang="en">\n<meta http-equiv="Content-Security-Policy" content="{policy}">'
    return head + html.removeprefix("<!DOCTYPE html>")


def as_markdown(text: str) -> str:
    """The notes, refused if they could load anything. Their last line of code is shown as it stands."""
    if _MARKDOWN_THAT_LOADS.search(re.sub(r"\n\n {4}chasegen .*\n?\Z", "", text)):
        raise SecurityError("the notes may not hold a picture or HTML")
    return text
