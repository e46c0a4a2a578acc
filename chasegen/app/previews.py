"""What the browser shows of a chase that is being prepared."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any

from chasegen.app.chase import Chase
from chasegen.app.mapped_chase import MappedChase
from chasegen.app.road_chase import RoadChase
from chasegen.core.data import View, view_of
from chasegen.files.built_in import outlines
from chasegen.games.modern.starting_grid import starting_grid
from chasegen.games.recognising import GAMES
from chasegen.games.team.game import team_game
from chasegen.model.approaches import vocabulary
from chasegen.model.cast import TEAM_GAMES
from chasegen.model.zones import ZoneScene
from chasegen.packs.searching import places_like
from chasegen.packs.tables import BUILT_IN_TABLES
from chasegen.printing.previews import card_faces, piece, route_picture
from chasegen.views.pages import Card, stamp
from chasegen.views.places import place_view
from chasegen.views.zones import outline_of

_MOST_CARDS, _MOST_PLACES, _EMBLEMS_IN_A_ROW = 120, 12, 4


@cache
def choices() -> View:
    """What the options may be."""
    tables = BUILT_IN_TABLES
    return {
        "games": {key: row["name"][0].upper() + row["name"][1:] for key, row in GAMES.items()},
        "environments": tables.environment_names,
        "lengths": tables.lengths,
        "threats": {key: threat.name for key, threat in tables.threats.items()},
        "vehicles": {key: vehicle.name for key, vehicle in tables.roads.vehicles.items()},
        "places": sorted(found.obstacle.name for found in places_like("", tables)),
        "emblems": list(outlines()),
    }


def check_names(scene: ZoneScene) -> list[str]:
    if scene.game in TEAM_GAMES:
        return sorted(team_game(scene.game).abilities)
    words = vocabulary()
    return sorted({*words["names"], *words["common"], *words["uncommon"]})


def faces(chase: Chase[Any], cards: Sequence[Card]) -> list[View]:
    """`zone` is the number of one that can be changed."""
    is_editable = isinstance(chase, MappedChase)
    return [
        {"html": html, "label": card.label, "zone": card.key if is_editable and card.path[:1] == ("zones",) else None}
        for card, html in zip(cards, card_faces(cards, stamp(chase.scene)), strict=True)
    ]


def preview(chase: Chase[Any]) -> View:
    cards = chase.cards()
    shown = {"cards": faces(chase, cards[:_MOST_CARDS]), "cards_not_shown": max(0, len(cards) - _MOST_CARDS)}
    if isinstance(chase, MappedChase):
        return shown | {"route": route_picture(chase.route(), chase.scene.environment_of(chase.scene.zones[0]))}
    return shown | ({"roads": road_pictures(chase)} if isinstance(chase, RoadChase) else {})


def road_pictures(chase: RoadChase) -> list[View]:
    """The first shows where the vehicles start."""
    grid = [
        view_of(place, width=place.vehicle.width, length=place.vehicle.length) for place in starting_grid(chase.scene)
    ]
    return [
        {"name": view["type"]["name"], "svg": piece("web/road.svg", view=view, grid=[] if index else grid)}
        for index, view in enumerate(chase.road_views)
    ]


def thumbnail(chase: Chase[Any]) -> list[View]:
    """A few of its places, from first to last."""
    if isinstance(chase, RoadChase):
        return road_pictures(chase)
    scene: ZoneScene = chase.scene
    spread = dict.fromkeys(n * (len(scene.zones) - 1) // (_EMBLEMS_IN_A_ROW - 1) for n in range(_EMBLEMS_IN_A_ROW))
    looks = [(scene.zones[n], scene.environment_of(scene.zones[n])) for n in spread]
    return [{"svg": piece("web/emblem.svg", outline=outline_of(zone, look), look=look)} for zone, look in looks]


def places_for(words: str) -> list[View]:
    found = places_like(words, BUILT_IN_TABLES)[:_MOST_PLACES] if words.strip() else []
    views = [place_view(each) | {"full_name": each.full_name} for each in found]
    return [
        view | {"svg": piece("web/emblem.svg", outline=outlines()[view["emblem"]], look=view["environment"])}
        for view in views
    ]
