"""What the browser shows of a chase that is being prepared."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from chasegen.app.tables import place_view
from chasegen.core.data import View
from chasegen.core.words import capitalised
from chasegen.engine.chase import Chase
from chasegen.engine.pages import Card, Page, stamp
from chasegen.files.built_in import outlines
from chasegen.games.built_in import built_in_games, called
from chasegen.packs.searching import places_like
from chasegen.packs.tables import BUILT_IN_TABLES
from chasegen.printing.previews import card_faces, piece
from chasegen.zonemap.chase import MappedChase

_MOST_CARDS, _MOST_PLACES = 120, 12


@cache
def choices() -> View:
    """What the options may be."""
    tables = BUILT_IN_TABLES
    return {
        "games": {key: capitalised(called(key)) for key in built_in_games()},
        "environments": tables.environment_names,
        "threats": {key: threat.name for key, threat in tables.threats.items()},
        "places": sorted(found.obstacle.name for found in places_like("", tables)),
        "emblems": list(outlines()),
    }


def faces(chase: Chase[Any], cards: Sequence[Card]) -> list[View]:
    """Each card's HTML and label, and as `zone`, its number if it can be changed."""
    is_editable = isinstance(chase, MappedChase)
    return [
        {"html": html, "label": card.label, "zone": card.key if is_editable and card.path[:1] == ("zones",) else None}
        for card, html in zip(cards, card_faces(cards, stamp(chase.scene)), strict=True)
    ]


def preview(chase: Chase[Any]) -> View:
    cards = chase.cards()
    shown = {"cards": faces(chase, cards[:_MOST_CARDS]), "cards_not_shown": max(0, len(cards) - _MOST_CARDS)}
    maps = drawn(chase.maps())
    return shown | ({"route": maps[0]["svg"]} if isinstance(chase, MappedChase) else {"roads": maps})


def drawn(pages: Iterable[Page]) -> list[View]:
    return [{"name": page.name, "svg": piece(page.template, **page.content)} for page in pages]


def places_for(words: str) -> list[View]:
    found = places_like(words, BUILT_IN_TABLES)[:_MOST_PLACES] if words.strip() else []
    views = [place_view(each) | {"full_name": each.full_name} for each in found]
    return [
        view | {"svg": piece("web/emblem.svg", outline=outlines()[view["emblem"]], look=view["environment"])}
        for view in views
    ]
