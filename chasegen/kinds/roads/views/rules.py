"""The rules and people of a road chase, as its cards and its GM sheet show them."""

from __future__ import annotations

from chasegen.core.data import View, view_of
from chasegen.kinds.roads.scene.riders import ATTACK, STUNTS
from chasegen.kinds.roads.scene.roads import RoadScene
from chasegen.kinds.roads.scene.tables import FRONT_ROW, POWERS, ROAD_RULES, TRAITS, worded


def rules_view(scene: RoadScene) -> View:
    return view_of(
        powers={key: worded(power) for key, power in POWERS.items()},
        traits={key: worded(trait) for key, trait in TRAITS.items()},
        stunts=[worded(stunt) for stunt in STUNTS.values()] if scene.stunts else [],
        attack=worded(ATTACK) if scene.crew else None,
        save_dc=ROAD_RULES["save_dc"],
        front_row=FRONT_ROW,
        earned_by_a_lead=ROAD_RULES["earned_by_a_lead"] if scene.party_side == "chased" else 0,
        widest_gap=max(ROAD_RULES["widest_gap"], scene.head_start) if scene.stunts else None,
    )


def party_view(vehicles: list[View]) -> list[View]:
    """Each character once, in the first vehicle that they ride in."""
    party: dict[str, View] = {}
    for vehicle in vehicles:
        for seat, rider in enumerate(vehicle["riders"]):
            if rider["in_party"]:
                party.setdefault(rider["name"], rider | {"vehicle": vehicle["number"], "drives": seat == 0})
    return list(party.values())
