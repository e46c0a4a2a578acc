"""The cards of a road chase."""

from __future__ import annotations

import math
from dataclasses import replace
from string import Template

from chasegen.core.data import View
from chasegen.model.road_tables import ROAD_RULES
from chasegen.model.roads import RoadScene
from chasegen.views.pages import Card, reference_card
from chasegen.views.roads import vehicle_views

_HIT_POINT_BOXES = 40
_DRIVING_ACTIONS = ("Standard", "Move", "Minor")


def road_cards(scene: RoadScene, roads: list[View]) -> list[Card]:
    cards, seen = [], set()
    for view in roads:
        cards.append(_road_card(scene, view))
        if view["road"]["type"] not in seen:
            cards += [_hazard_card(hazard, view) for hazard in view["hazards"].values()]
        seen.add(view["road"]["type"])
    cards += [_vehicle_card(scene, vehicle) for vehicle in vehicle_views(scene)]
    traits = [
        trait | {"rule": Template(trait["rule"]).substitute(ROAD_RULES)} for trait in ROAD_RULES["traits"].values()
    ]
    driving = [power for power in ROAD_RULES["powers"].values() if power["action"] in _DRIVING_ACTIONS]
    triggered = [power for power in ROAD_RULES["powers"].values() if power not in driving]
    return [
        *cards,
        reference_card("traits", "At the Wheel", "Driver’s reference", traits=traits),
        reference_card("powers", "Driving", "Driver’s reference", powers=driving),
        replace(reference_card("powers", "Crashes and Exits", "Driver’s reference", powers=triggered), fit=1),
        reference_card("passengers", "Passengers", "For everyone else"),
    ]


def _road_card(scene: RoadScene, view: View) -> Card:
    name, number = view["type"]["name"], str(view["number"])
    return Card(
        key=number,
        name=name,
        kicker="Road" if scene.choose else f"Road {number} of {len(scene.roads)}",
        template="cards/road.html",
        content={"view": {key: view[key] for key in ("type", "powers", "hazards")}},
        badge=name[0] if scene.choose else number,
        style="standard",
        look="road",
        path=("rules", "roads", view["road"]["type"]),
    )


def _hazard_card(hazard: View, view: View) -> Card:
    return Card(
        key=hazard["key"],
        name=hazard["kind"]["name"],
        kicker=f"Hazard · {view['type']['name']}",
        template="cards/hazard.html",
        content={"hazard": hazard, "harder_terrain": view["type"]["harder_terrain"]},
        badge="!",
        style="complex",
        look="hazard",
        path=("rules", "hazards", hazard["key"]),
        texts={("rule",): hazard["rule"]},
    )


def _vehicle_card(scene: RoadScene, vehicle: View) -> Card:
    number, side = vehicle["number"], vehicle["side"]
    boxes = _hit_point_boxes(vehicle["hit_points"], vehicle["bloodied"])
    return Card(
        key=f"v{number}",
        name=vehicle["name"],
        kicker=f"{side.title()} vehicle",
        template="cards/vehicle.html",
        content={"vehicle": vehicle, "boxes": boxes, "penalty": ROAD_RULES["bloodied_penalty"]},
        badge=f"V{number}",
        style="cast",
        look=side,
        fit=1,
        path=(side, number - 1 if side == "chased" else number - 1 - len(scene.chased)),
    )


def _hit_point_boxes(hit_points: int, bloodied: int) -> list[int]:
    least = math.ceil(hit_points / _HIT_POINT_BOXES)
    step = next((step for step in range(least, 2 * least) if bloodied % step == 0), least)
    # Counting out from the bloodied value gives it a box of its own.
    return sorted({hit_points, *range(bloodied, hit_points, step), *range(bloodied, 0, -step)}, reverse=True)
