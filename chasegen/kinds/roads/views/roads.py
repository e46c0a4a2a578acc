"""The roads, hazards, vehicles, people and rules, as the templates draw and describe them."""

from __future__ import annotations

import re
from itertools import groupby
from string import ascii_uppercase

from chasegen.core.data import View, view_of
from chasegen.core.words import listed
from chasegen.kinds.roads.rules.checks import bonus_of, may_roll, powers_with_dcs
from chasegen.kinds.roads.rules.placement import WHERE, tracks
from chasegen.kinds.roads.rules.seating import seating
from chasegen.kinds.roads.scene.riders import ATTACK, USUAL_LEVEL, stunt_dcs
from chasegen.kinds.roads.scene.roads import Area, Road, RoadScene, Square
from chasegen.kinds.roads.scene.tables import DEFENCES, FRONT_ROW, LENGTH, POWERS, ROAD_RULES, TRAITS, RoadType, worded

# Where a terrain's name may go, near each end of the road, best first; and where the arrows on a lane go.
_LABEL_ROWS = ([1, 3, 4], [LENGTH, LENGTH - 2, LENGTH - 3, LENGTH - 5])
_ARROW_ROWS = (11, 8, 5, 2)
_HALF_A_MARKING = 0.25


def road_views(scene: RoadScene) -> list[View]:
    return [_road_view(scene, road, number) for number, road in enumerate(scene.roads, 1)]


def vehicle_views(scene: RoadScene) -> list[View]:
    return [
        view_of(
            vehicle,
            number=number,
            side=scene.side_of(number),
            bloodied=vehicle.bloodied,
            destroyed_dice=vehicle.destroyed_dice,
            checks={defence: bonus_of(vehicle, riders[0], defence) for defence in DEFENCES},
            rolls_defences=any(
                each.check in DEFENCES and may_roll(vehicle, each) for each in scene.rules.hazards.values()
            ),
            driver={"name": riders[0].name, **riders[0].bonuses},
            grade=vehicle.driver.name if vehicle.driver and vehicle.driven_by else None,
            riders=riders,
            is_backup=_is_backup(scene, number),
        )
        for (number, riders), vehicle in zip(seating(scene).items(), scene.vehicles, strict=True)
    ]


def _is_backup(scene: RoadScene, number: int) -> bool:
    """Whether it joins a road that its side's first vehicle can travel too, so that nobody changes over to it."""
    vehicle, first = scene.vehicles[number - 1], getattr(scene, scene.side_of(number))[0]
    return (vehicle.joins or 1) > 1 and scene.on_road(first, min(vehicle.joins or 1, len(scene.roads)))


def _road_view(scene: RoadScene, road: Road, number: int) -> View:
    kind = scene.type_of(road)
    stunts, has_flag = scene.every_stunt(kind.medium), scene.choose or number < scene.length
    hazards = {key: _hazard_view(scene, key, kind) for key in kind.hazards}
    flag = scene.stakes.flag_on(number - 1) if scene.stakes and has_flag else None
    free = [col for col in road.columns if (col, flag) not in road.occupied]
    return view_of(
        number=number,
        title=kind.name if scene.choose else f"Road {number} of {len(scene.roads)}: {kind.name}",
        road=view_of(road, columns=road.columns),
        type=view_of(kind, edge=kind.edge, fall_out_dice=kind.fall_out_dice, harder_terrain=kind.harder_terrain),
        width=len(road.columns),
        tracks=tracks(road, kind),
        bands=_bands(road, kind, flag),
        posts=[
            {"key": fixture.hazard, "area": Area(col=col, row=row)}
            for fixture in road.fixtures
            for area in fixture.areas
            for col, row in sorted(area.squares)
        ],
        powers=_floor_it(scene, kind)
        + [
            worded(power) | {"dcs": [dc for _, dc in kind.dcs_by_terrain(kind.power_dc(key))]}
            for key, power in powers_with_dcs(kind).items()
        ],
        stunt_dcs=stunt_dcs(scene.level or USUAL_LEVEL, kind.dc_modifier) if scene.stunts else None,
        stunt=next((worded(each) for each in stunts.values() if each.get("road") == road.type), None),
        shot=stunts["shoot-a-tyre"]["name"] if stunts else None,
        flag=flag,
        flag_cols=sorted({*free[:1], *free[-1:]}),
        last_starts=scene.stakes.last_starts(scene.length) if scene.stakes and not has_flag else [],
        hazards=hazards,
        placed=[
            {
                "letter": hazard_letter(index),
                "hazard": hazards[hazard.hazard],
                "areas": hazard.areas,
                "position": _position(hazard.squares),
            }
            for index, hazard in enumerate(road.hazards)
        ],
    )


def _floor_it(scene: RoadScene, road: RoadType) -> list[View]:
    """Its row among the drivers' DCs, if the scene has it."""
    if not scene.floor_it:
        return []
    return [{"name": "Floor It", "check": "Dexterity", "dcs": [dc for _, dc in road.dcs_by_terrain(scene.floor_it.dc)]}]


def _hazard_view(scene: RoadScene, key: str, road: RoadType) -> View:
    """One of a road's hazards. `dcs` are on normal ground, and then in each harder terrain."""
    hazard, numbers = scene.rules.hazards[key], road.hazards[key]
    is_rolled = any(may_roll(vehicle, hazard) for vehicle in scene.vehicles)
    # A check that every vehicle is too large for is not worth its sentence.
    rule = " ".join(each for each in re.split(r"(?<=\.) ", hazard.rule) if is_rolled or "$dc" not in each)
    must_leave_lane = scene.stunts and hazard.bars_way and not hazard.single
    return view_of(
        key=key,
        kind=view_of(hazard, failure=hazard.failure and hazard.with_numbers(hazard.failure, numbers)),
        numbers=numbers,
        rule=hazard.with_numbers(rule or hazard.rule, numbers),
        lane_left=ROAD_RULES["way_through"][0] if must_leave_lane else None,
        where=WHERE[hazard.place],
        dcs=[] if numbers.dc is None else [dc for _, dc in road.dcs_by_terrain(numbers.dc, hazard)],
        place_dc=road.power_dc("place-hazard"),
        defence_base=ROAD_RULES["defence_base"] if hazard.check in DEFENCES and is_rolled else None,
    )


def _bands(road: Road, kind: RoadType, flag: int | None) -> list[View]:
    """Neighbouring lanes of one terrain, and where their markings can go without a hazard or the flag covering them."""
    busy = road.occupied | {(col, flag) for col in road.columns if flag}

    def is_clear(across: float, row: int) -> bool:
        return busy.isdisjoint((int(across + side) + 1, row) for side in (-_HALF_A_MARKING, _HALF_A_MARKING))

    bands = []
    for lane, run in groupby(road.columns, road.columns.get):
        cols = list(run)
        left, width = cols[0] - 1, len(cols)
        painted = max(width // 2, 1) if kind.medium == "land" else 1
        middles = [left + (each + 0.5) * width / painted for each in range(painted)]
        clear_rows = ([row for row in rows if is_clear(left + width / 2, row)] for rows in _LABEL_ROWS)
        bands.append(
            view_of(
                lane=lane,
                col=cols[0],
                width=width,
                terrain=kind.terrain.get(lane or ""),
                painted_lanes=painted,
                arrows=[(across, row) for row in _ARROW_ROWS for across in middles if is_clear(across, row)],
                label_rows=[rows[0] for rows in clear_rows if rows],
            )
        )
    return bands


def hazard_letter(index: int) -> str:
    """A to Z, and then A1, B1 and so on."""
    lap, letter = divmod(index, len(ascii_uppercase))
    return ascii_uppercase[letter] + (str(lap) if lap else "")


def span_of(noun: str, numbers: set[int]) -> str:
    return f"{noun} {min(numbers)}" if len(numbers) == 1 else f"{noun}s {min(numbers)}–{max(numbers)}"


def _position(squares: set[Square]) -> str:
    if not squares:
        return "the whole road"
    cols, rows = {col for col, _ in squares}, {row for _, row in squares}
    across = span_of("column", cols) if max(cols) - min(cols) < len(cols) else f"columns {listed(sorted(cols))}"
    return across if len(rows) == LENGTH else f"{across}, {span_of('row', rows)}"


def media_of(scene: RoadScene) -> list[str]:
    return list(dict.fromkeys(scene.type_of(road).medium for road in scene.roads))


def rules_view(scene: RoadScene, medium: str | None = None) -> View:
    """The rules in force, with the stunts in the words of that medium, or else of the first road's."""
    stunts = scene.every_stunt(medium or media_of(scene)[0]).values()
    return view_of(
        powers={key: worded(power) for key, power in POWERS.items()},
        traits={key: worded(trait) for key, trait in TRAITS.items()},
        stunts=[worded(stunt) for stunt in stunts if "road" not in stunt],
        has_road_stunts=any("road" in stunt for stunt in stunts),
        stakes=scene.stakes and view_of(scene.stakes, last_starts=scene.stakes.last_starts(scene.length)),
        floor_it=scene.floor_it,
        stunts_work_once=scene.stunts_work_once,
        hits_fliers=any(road.hits_fliers for road in scene.rules.roads.values()),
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
