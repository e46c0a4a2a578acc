"""The chance of each check on a road, and the damage to expect from trying it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from chasegen.core.dice import D20, average, faces_to_reach
from chasegen.kinds.roads.rules.seating import Rider, seating
from chasegen.kinds.roads.scene.roads import RoadScene, Vehicle
from chasegen.kinds.roads.scene.tables import DEFENCES, POWERS, ROAD_RULES, SIZES, HazardType, RoadType, Terrain

BONUSES = (0, 5, 10, 15, 20)


@dataclass(frozen=True)
class RoadAttempt:
    bonus: int
    chance: float
    damage: float


@dataclass(frozen=True)
class RoadCheck:
    """One check of a road. `by_vehicle` has None for a vehicle that never makes it."""

    name: str
    check: str
    terrain: str | None
    dc: int
    by_bonus: list[RoadAttempt]
    by_vehicle: list[RoadAttempt | None]
    impossible: bool


def defence_bonus(defence: Any) -> Any:
    """What a Reflex or Fortitude check adds to the d20. The defence may be an array of them."""
    return defence - ROAD_RULES["defence_base"]


def bonus_of(vehicle: Vehicle, driver: Rider, check: str) -> int:
    if check in DEFENCES:
        return int(defence_bonus(getattr(vehicle, check.lower())))
    return driver.bonuses[check.lower()]


def may_roll(vehicle: Vehicle, hazard: HazardType) -> bool:
    """Whether it is small enough to be allowed that hazard's check."""
    return not hazard.largest or SIZES.index(vehicle.size) <= SIZES.index(hazard.largest)


def road_checks(scene: RoadScene, number: int) -> list[RoadCheck]:
    road = scene.type_of(scene.roads[number - 1])
    riders = seating(scene).values()
    drivers = [(v, r[0]) if scene.on_road(v, number) else None for v, r in zip(scene.vehicles, riders, strict=True)]
    exposed = [each if each and not each[0].flies_over(road) else None for each in drivers]
    checks = [
        _check(power["name"], power["check"], dc, terrain, drivers)
        for key, power in powers_with_dcs(road).items()
        for terrain, dc in road.dcs_by_terrain(road.power_dc(key))
    ]
    if gamble := scene.floor_it:
        for terrain, dc in road.dcs_by_terrain(gamble.dc):
            checks.append(_check("Floor It", "Dexterity", dc, terrain, drivers, damage=gamble.damage))
    for key, numbers in road.hazards.items():
        hazard = scene.rules.hazards[key]
        if hazard.check and numbers.dc is not None:
            for terrain, dc in road.dcs_by_terrain(numbers.dc, hazard):
                checks.append(_check(hazard.name, hazard.check, dc, terrain, exposed, hazard, numbers.damage))
    return checks


def powers_with_dcs(road: RoadType) -> dict[str, dict[str, str]]:
    """The powers that take a check on this road. One with no hazards has none to place."""
    usable = {key: power for key, power in POWERS.items() if road.hazards or key != "place-hazard"}
    return {key: power for key, power in usable.items() if "dc" in power}


def _check(
    name: str,
    check: str,
    dc: int,
    terrain: Terrain | None,
    drivers: list[tuple[Vehicle, Rider] | None],
    hazard: HazardType | None = None,
    damage: str | None = None,
) -> RoadCheck:
    on_failure = sum(average(dice) for dice in (damage, terrain and terrain.failure_damage) if dice)

    def attempt(bonus: int) -> RoadAttempt:
        chance = faces_to_reach(dc, bonus) / D20
        return RoadAttempt(bonus, chance, round((1 - chance) * on_failure, 1))

    def by(vehicle: Vehicle, driver: Rider) -> RoadAttempt | None:
        if hazard and not may_roll(vehicle, hazard):
            return None
        return attempt(bonus_of(vehicle, driver, check) + (vehicle.speed if hazard and hazard.adds_speed else 0))

    by_vehicle = [by(*each) if each else None for each in drivers]
    impossible = (any(drivers) or not hazard) and not any(each and each.chance for each in by_vehicle)
    label = f"{check} + Speed" if hazard and hazard.adds_speed else check
    by_bonus = [attempt(bonus) for bonus in BONUSES]
    return RoadCheck(name, label, terrain.name if terrain else None, dc, by_bonus, by_vehicle, impossible)
