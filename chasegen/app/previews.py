"""What the browser shows of a chase that is being prepared."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from chasegen.app.tables import place_view
from chasegen.core.data import View
from chasegen.core.errors import UserError
from chasegen.core.words import capitalised, title
from chasegen.engine.chase import Chase
from chasegen.engine.pages import Card, Page, stamp
from chasegen.files.built_in import outlines
from chasegen.games.built_in import built_in_games, called
from chasegen.games.game import MAX_PLAYERS
from chasegen.packs.emblems import emblems_like, every_figure
from chasegen.packs.rides import ON_FOOT, RIDES
from chasegen.packs.searching import Found, places_like
from chasegen.packs.tables import BUILT_IN_TABLES, Tables
from chasegen.printing.previews import card_faces, piece
from chasegen.sheets.words import SKILL
from chasegen.zonemap.chase import MappedChase

_MOST_CARDS, _MOST_PLACES = 120, 12


@lru_cache(maxsize=4)
def choices(tables: Tables = BUILT_IN_TABLES) -> View:
    """What the options may be."""
    games = {key: called(key) for key in built_in_games()} | {key: each.name for key, each in tables.own_games.items()}
    return {
        "games": {key: capitalised(name) for key, name in games.items()},
        "rated_games": [game.key for game in tables.games if game.ratings],
        "environments": {key: _setting_name(key, tables) for key in tables.environment_names},
        "lengths": {key: title(key) for key in tables.lengths if key != "medium"},
        "threats": {key: threat.name for key, threat in tables.threats.items()},
        "rides": {ON_FOOT: "On foot", **{key: title(key) for key in RIDES}},
        "players": {number: number for number in range(1, MAX_PLAYERS + 1)},
        "emblems": list(outlines()),
    }


@lru_cache(maxsize=8)
def place_names(tables: Tables, ride: str | None) -> list[str]:
    ridden = tables.on(ride)
    return sorted({found.obstacle.name for found in places_like("", ridden, ridden.within_reach())})


def _setting_name(key: str, tables: Tables) -> str:
    is_own = key not in BUILT_IN_TABLES.environment_names
    return (is_own and tables.environment(key).name) or title(key)


def skills_of(game: str, tables: Tables) -> list[str]:
    with suppress(UserError):
        return sorted(tables.game(game).sheet_words.keys_in(SKILL))
    return []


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


def places_for(words: str, tables: Tables, nearby: str = "") -> list[View]:
    """The best matches that suit the ride. Among equals the GM's own come first, and then those from nearby."""
    environments = sorted(tables.within_reach(), key=lambda name: name != nearby)
    found = places_like(words, tables, environments) if words.strip() else []
    found.sort(key=lambda each: (each.distance, each.obstacle.name not in tables.own_obstacles))
    return list(map(place_pictured, found[:_MOST_PLACES]))


def place_pictured(found: Found) -> View:
    view = place_view(found)
    picture = piece("web/emblem.svg", outline=outlines()[view["emblem"]], look=view["environment"])
    return view | {"full_name": found.full_name, "svg": picture}


def emblems_for(words: str) -> dict[str, str]:
    """The outlines of those that match, or with no words, of the usual pawns."""
    return {name: outlines()[name] for name in (emblems_like(words) if words.strip() else every_figure())}
