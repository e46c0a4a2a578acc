"""A card's text, and a first guess at how tightly to set it. A good guess saves setting the cards twice."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

from chasegen.printing.measure import DISPLAY, wrapped
from chasegen.printing.sandbox import Sandbox

# The name's size and lines at each fit, as in cards.css, and the room that it has.
_NAME_FITS = ((17, 1), (14, 2), (11, 2))
_NAME_WIDTH = 142
# About how much text a card holds at each fit.
_CHARACTERS_AT_FIT = (405, 545)
# The room that these take, in characters.
_ROOM_FOR = {"<br>": 25, 'class="note': 40}


def with_text(card: dict[str, Any], sandbox: Sandbox) -> dict[str, Any]:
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
