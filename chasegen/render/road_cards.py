"""The cards of a road chase."""

from __future__ import annotations

from dataclasses import replace
from string import Template

from chasegen.odds.road_checks import bonus_of
from chasegen.render.cards import Card, reference_card
from chasegen.render.road_views import RoadView, road_views
from chasegen.render.studio import Studio
from chasegen.roads.model import RoadScene, Vehicle
from chasegen.roads.tables import DEFENCES, RULES

_HIT_POINT_BOXES = 40


def road_cards(scene: RoadScene, studio: Studio) -> list[Card]:
    cards, seen = [], set()
    for view in road_views(scene):
        cards.append(_road_card(view, studio))
        cards += [] if view.road.type in seen else _hazard_cards(view, studio)
        seen.add(view.road.type)
    cards += [_vehicle_card(scene, vehicle, number, studio) for number, vehicle in enumerate(scene.vehicles, 1)]
    traits = [trait | {"rule": Template(trait["rule"]).substitute(RULES)} for trait in RULES["traits"].values()]
    driving = [power for power in RULES["powers"].values() if power["action"] in ("Standard", "Move", "Minor")]
    triggered = [power for power in RULES["powers"].values() if power not in driving]
    powers = reference_card(studio, "powers", "Driving", "Driver’s reference", powers=driving)
    return [
        *cards,
        reference_card(studio, "traits", "At the Wheel", "Driver’s reference", traits=traits),
        powers,
        replace(powers, name="Crashes and Exits", body=studio.render("cards/powers.html", powers=triggered), fit=1),
        reference_card(studio, "passengers", "Passengers", "For everyone else"),
    ]


def _road_card(view: RoadView, studio: Studio) -> Card:
    kicker = "Road" if view.scene.choose else f"Road {view.number} of {len(view.scene.roads)}"
    body = studio.render("cards/road.html", view=view)
    badge = view.type.name[0] if view.scene.choose else str(view.number)
    return Card(
        str(view.number),
        view.type.name,
        kicker,
        body,
        badge,
        "standard",
        "road",
        path=("rules", "roads", view.road.type),
    )


def _hazard_cards(view: RoadView, studio: Studio) -> list[Card]:
    return [
        Card(
            key=key,
            name=hazard.kind.name,
            kicker=f"Hazard · {view.type.name}",
            body=studio.render("cards/hazard.html", hazard=hazard, view=view, defences=DEFENCES),
            badge="!",
            style="complex",
            look="hazard",
            path=("rules", "hazards", key),
            texts={("rule",): hazard.rule},
        )
        for key, hazard in view.hazards.items()
    ]


def _vehicle_card(scene: RoadScene, vehicle: Vehicle, number: int, studio: Studio) -> Card:
    side, index = ("chased", number - 1) if number <= len(scene.chased) else ("chasing", number - 1 - len(scene.chased))
    least = -(-vehicle.hit_points // _HIT_POINT_BOXES)
    step = next((step for step in range(least, 2 * least) if vehicle.bloodied % step == 0), least)
    # Counting out from the bloodied value gives it a box of its own.
    boxes = {vehicle.hit_points, *range(vehicle.bloodied, vehicle.hit_points, step), *range(vehicle.bloodied, 0, -step)}
    body = studio.render(
        "cards/vehicle.html",
        vehicle=vehicle,
        boxes=sorted(boxes, reverse=True),
        checks={defence: bonus_of(vehicle, defence) for defence in DEFENCES},
        penalty=RULES["bloodied_penalty"],
    )
    kicker = f"{side.title()} vehicle"
    return Card(f"v{number}", vehicle.name, kicker, body, f"V{number}", "cast", side, fit=1, path=(side, index))
