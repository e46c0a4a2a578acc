"""Who sits in which vehicle, and what each of them adds to a d20."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from chasegen.kinds.roads.scene.riders import (
    RIDER_RULES,
    SKILLS,
    STUNTS,
    USUAL_LEVEL,
    Character,
    Crew,
    ability_check,
    at_level,
)
from chasegen.kinds.roads.scene.roads import RoadScene, Vehicle

_ABILITIES = ("dexterity", "constitution", "wisdom")
DRIVING = (*_ABILITIES, "interaction")


@dataclass(frozen=True)
class Rider:
    """Someone aboard. One with no `hit_points` is only a pair of hands: the scene has no numbers for its people."""

    name: str
    bonuses: dict[str, int]
    initiative: int
    hit_points: int | None = None
    ac: int = 0
    damage: str = ""
    stunts: tuple[str, ...] = ()
    in_party: bool = False


def seating(scene: RoadScene) -> dict[int, list[Rider]]:
    """Each vehicle's riders by its number, the driver first. Whoever has no seat is left out."""
    aboard = {number: _own_riders(scene, vehicle) for number, vehicle in enumerate(scene.vehicles, 1)}
    party = [_party_rider(who, scene) for who in scene.party]
    volunteers = {who.name for who in scene.party if who.drives}
    by_skill = sorted(party, key=lambda rider: (rider.name not in volunteers, -_skill_at_the_wheel(rider)))
    for convoy in _convoys(scene):
        open_wheels = [number for number in convoy if not aboard[number]]
        for number, driver in zip(open_wheels, by_skill, strict=False):
            aboard[number].append(driver)
        for rider in (rider for rider in party if rider not in by_skill[: len(open_wheels)]):
            roomy = [number for number in convoy if 0 < len(aboard[number]) < scene.vehicles[number - 1].seats]
            if roomy:
                aboard[min(roomy, key=lambda number: len(aboard[number]))].append(rider)
    return aboard


def _convoys(scene: RoadScene) -> list[list[int]]:
    """The party's vehicles, in the groups that it rides in together. It changes over where a new group sets off.

    A vehicle with gunners is an ally's.
    """
    groups = defaultdict(list)
    for number, vehicle in enumerate(scene.vehicles, 1):
        if scene.side_of(number) == scene.party_side and not vehicle.gunners:
            groups[next((n for n in range(len(scene.roads)) if scene.on_road(vehicle, n + 1)), 0)].append(number)
    return list(groups.values())


def free_seats(scene: RoadScene) -> int:
    """The seats for the party, in the smallest of its groups of vehicles."""
    taken = {number: len(_own_riders(scene, vehicle)) for number, vehicle in enumerate(scene.vehicles, 1)}
    return min((sum(scene.vehicles[n - 1].seats - taken[n] for n in group) for group in _convoys(scene)), default=0)


def _party_rider(who: Character, scene: RoadScene) -> Rider:
    level = who.level or scene.level or USUAL_LEVEL
    numbers = at_level(RIDER_RULES["character"], level) | who.model_dump(exclude_none=True)
    bonuses = {ability: ability_check(numbers[ability], level) for ability in _ABILITIES}
    bonuses |= {skill: numbers[skill] for skill in (*SKILLS, "attack")}
    initiative, stunts = numbers.get("initiative", bonuses["dexterity"]), tuple(scene.every_stunt())
    return Rider(who.name, bonuses, initiative, numbers["hit_points"], numbers["ac"], numbers["damage"], stunts, True)


def _skill_at_the_wheel(rider: Rider) -> int:
    """The sum of their driving checks. Dexterity is rolled the most, so it counts twice."""
    return rider.bonuses["dexterity"] + sum(rider.bonuses[check] for check in DRIVING)


def _own_riders(scene: RoadScene, vehicle: Vehicle) -> list[Rider]:
    driver, crew = vehicle.driver, scene.crew
    if driver is None:
        return []
    driving = {check: getattr(driver, check) for check in DRIVING}
    if crew is None:
        return [Rider(driver.name, driving, driver.dexterity)]
    stunts = tuple(key for key, stunt in STUNTS.items() if scene.stunts and stunt.get("crews"))
    riders = [_crew_member(vehicle.driven_by or driver.name, crew, driving, ())]
    gunners = min(vehicle.gunners or 0, vehicle.seats - 1)
    names = ["Gunner"] if gunners == 1 else [f"Gunner {n + 1}" for n in range(gunners)]
    return riders + [_crew_member(name, crew, {}, stunts) for name in names]


def _crew_member(name: str, crew: Crew, driving: dict[str, int], stunts: tuple[str, ...]) -> Rider:
    bonuses = dict.fromkeys((*_ABILITIES, *SKILLS), crew.skills) | {"attack": crew.attack} | driving
    return Rider(name, bonuses, crew.initiative, crew.hit_points, crew.ac, crew.damage, stunts)
