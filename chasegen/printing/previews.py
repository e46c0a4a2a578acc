"""Cards and maps as pieces of a web page, from the templates that print them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import Any

from markupsafe import Markup

from chasegen.engine.pages import Card
from chasegen.files.built_in import TEMPLATES, built_in_data
from chasegen.printing.cards import with_look
from chasegen.printing.options import PrintOptions
from chasegen.printing.paper import CardLayout
from chasegen.printing.route_map import route_map
from chasegen.printing.templates import built_in_templates, with_text

_STYLES = ("standard", "complex", "dead-sprint", "cast", "rules")


def piece(template: str, **content: Any) -> Markup:
    if "route" in content:
        content |= route_map(content["route"])
    return Markup(built_in_templates(False, False).get_template(template).render(content))


def card_faces(cards: Sequence[Card], stamp: str) -> list[Markup]:
    laid_out = (with_text(with_look(card), built_in_templates(False, False)) for card in cards)
    return [piece("card-face.html", card=card, number=n, stamp=stamp) for n, card in enumerate(laid_out)]


@cache
def card_styles() -> str:
    """The cards' CSS for every look, applying only inside an element of the class 'paper'."""
    arts = [list(art) for art in product(built_in_data("looks.yaml", TEMPLATES), _STYLES)]
    page = CardLayout(PrintOptions()).page
    return f".paper {{\n{piece('cards.css', arts=arts, page=page, sheets=[])}\n}}"
