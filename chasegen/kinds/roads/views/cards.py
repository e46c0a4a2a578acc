"""The cards of a road chase."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from chasegen.core.data import View, view_of
from chasegen.engine.pages import CARDS_ON_A_SHEET, Card, reference_card
from chasegen.kinds.roads.scene.roads import RoadScene
from chasegen.kinds.roads.scene.tables import TRAITS
from chasegen.kinds.roads.views.roads import media_of, party_view, rules_view, vehicle_views

_HIT_POINT_BOXES = 40
_PARTY_ON_A_CARD = 8
# What a card of hazards holds, where each one's picture and place count as so many letters.
_LETTERS_AT_EACH_FIT, _LETTERS_FOR_THE_REST = (600, 800, 920), 70
# A road's only hazard goes on the road's own card, if it is this short.
_LETTERS_ON_A_ROAD_CARD = 210
_ABOARD = {"": "For everyone else", "land": "On land", "water": "On the water", "air": "In the air"}


def road_cards(scene: RoadScene, roads: list[View]) -> list[Card]:
    cards, seen = [], set()
    for view in roads:
        hazards = list(view["hazards"].values())
        is_lone = len(hazards) == 1 and _letters(hazards) <= _LETTERS_ON_A_ROAD_CARD
        cards.append(_road_card(scene, view, hazards if is_lone else []))
        if view["road"]["type"] not in seen and not is_lone:
            cards += [_hazards_card(cardful, view) for cardful in _cardfuls(hazards)]
        seen.add(view["road"]["type"])
    vehicles = vehicle_views(scene)
    rules = rules_view(scene)
    cards += [_vehicle_card(scene, vehicle, rules) for vehicle in vehicles]
    media = media_of(scene)[: None if scene.house_rules and scene.stunts else 1]
    passengers = [
        _reference("passengers", "Passengers", _ABOARD[medium if len(media) > 1 else ""], **rules_view(scene, medium))
        for medium in media
    ]
    cards += [
        _reference("driving", "Driving", "Driver’s reference", **rules),
        _reference("crashes", "Crashes and Exits", "Driver’s reference", **rules),
        passengers[0],
        *(replace(card, key=f"passengers-{medium}") for card, medium in zip(passengers[1:], media[1:], strict=True)),
    ]
    # The last sheet has room to spare, and every passenger would like their own list.
    party = party_view(vehicles)
    spares = []
    if 0 < len(party) <= _PARTY_ON_A_CARD:
        spares.append(_reference("party", "The Party", "Who is aboard", party=party, **rules))
    spares += [replace(passengers[0], key="spare")] * CARDS_ON_A_SHEET if scene.stunts else []
    return cards + spares[: -len(cards) % CARDS_ON_A_SHEET]


def _reference(key: str, name: str, kicker: str, **content: Any) -> Card:
    return replace(reference_card(f"roads/{key}.html", name, kicker, **content), fit=1)


def _road_card(scene: RoadScene, view: View, hazards: list[View]) -> Card:
    name, number = view["type"]["name"], str(view["number"])
    shown = ("type", "powers", "hazards", "stunt_dcs", "stunt", "shot", "flag", "last_starts")
    return Card(
        key=number,
        name=name,
        kicker="Road" if scene.choose else f"Road {number} of {len(scene.roads)}",
        template="roads/road.html",
        content={"view": {key: view[key] for key in shown}, "hazards": hazards},
        badge=name[0] if scene.choose else number,
        style="standard",
        look="road",
        path=("rules", "roads", view["road"]["type"]),
        also_called=tuple(hazard["key"] for hazard in hazards),
    )


def _cardfuls(hazards: Iterable[View]) -> list[list[View]]:
    groups: list[list[View]] = []
    for hazard in hazards:
        if groups and _letters([*groups[-1], hazard]) <= _LETTERS_AT_EACH_FIT[-1]:
            groups[-1].append(hazard)
        else:
            groups.append([hazard])
    return groups


def _letters(hazards: list[View]) -> int:
    return sum(len(hazard["rule"]) + len(hazard["kind"]["name"]) + _LETTERS_FOR_THE_REST for hazard in hazards)


def _hazards_card(hazards: list[View], view: View) -> Card:
    return Card(
        key=f"{view['road']['type']}-hazards",
        name=view["type"]["name"],
        kicker=f"Hazards · place one at DC {hazards[0]['place_dc']}",
        template="roads/hazards.html",
        content={"hazards": hazards},
        badge="!",
        style="complex",
        look="hazard",
        fit=sum(_letters(hazards) > most for most in _LETTERS_AT_EACH_FIT[:-1]),
        path=("rules", "hazards"),
        texts={(hazard["key"], "rule"): hazard["rule"] for hazard in hazards},
        also_called=tuple(hazard["key"] for hazard in hazards),
    )


def _vehicle_card(scene: RoadScene, vehicle: View, rules: View) -> Card:
    number, side = vehicle["number"], vehicle["side"]
    boxes = _hit_point_boxes(vehicle["hit_points"], vehicle["bloodied"])
    return Card(
        key=f"v{number}",
        name=vehicle["name"],
        kicker=f"{side.title()} vehicle",
        template="roads/vehicle.html",
        content=view_of(
            vehicle=vehicle,
            boxes=boxes,
            penalty=TRAITS["falling-apart"]["penalty"],
            crew=scene.crew,
            **{key: rules[key] for key in ("stakes", "hits_fliers")},
        ),
        badge=f"V{number}",
        style="cast",
        look=side,
        fit=1,
        path=scene.path_to(number),
    )


def _hit_point_boxes(hit_points: int, bloodied: int) -> list[int]:
    least = math.ceil(hit_points / _HIT_POINT_BOXES)
    step = next((step for step in range(least, 2 * least) if bloodied % step == 0), least)
    # Counting out from the bloodied value gives it a box of its own.
    return sorted({hit_points, *range(bloodied, hit_points, step), *range(bloodied, 0, -step)}, reverse=True)
