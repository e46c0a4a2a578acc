from pathlib import Path

import pytest

import chasegen
from chasegen.kinds.roads.rolling.layout import forces_a_choice
from chasegen.kinds.roads.rules.review import review_road_scene
from chasegen.kinds.roads.rules.starting_grid import starting_grid
from chasegen.kinds.roads.scene.tables import POWERS, TRAITS, built_in_roster, worded

# Typed from the source: DC modifier, Fall Out, a failed check in oncoming traffic, and being pushed into the divider.
ROADS = {
    "residential": (0, "1d10", "2d10", None),
    "highway": (2, "2d10", "3d10", "2d10"),
    "construction-site": (4, "1d10", None, None),
    "train-yard": (6, "1d10", "6d12", "2d10"),
    "bridge": (8, "2d10", "3d10", "2d10"),
    "superhighway": (10, "4d10", "5d10", "4d10"),
    "open-water": (0, "1d10", None, None),
    "open-sky": (0, "1d10", None, None),
}
# Size, pieces, terrain, check, DC and damage.
HAZARDS = {
    ("residential", "pedestrians"): ((1, 1), 8, "difficult", None, None, None),
    ("residential", "parked-car"): ((2, 3), 1, "difficult", None, None, "1d10"),
    ("residential", "tight-turns"): (None, 1, None, "Dexterity", 13, None),
    ("residential", "fruit-stands"): ((2, 2), 1, None, None, None, None),
    ("highway", "slow-traffic"): ((2, 3), 1, "difficult", None, None, "2d10"),
    ("highway", "section-missing"): (None, 1, None, "Wisdom", 17, "4d10"),
    ("highway", "shipping-truck"): ((2, 7), 1, "difficult", "Reflex", 25, "3d10"),
    ("construction-site", "trench"): ((1, 4), 1, None, "Wisdom", 13, "1d10"),
    ("construction-site", "bulldozer"): ((3, 4), 1, None, "Fortitude", 13, "3d10"),
    ("construction-site", "wrecking-ball"): ((1, 12), 1, None, "Reflex", 13, "5d10"),
    ("train-yard", "racing-the-train"): ((2, 12), 1, "blocking", None, None, None),
    ("bridge", "slow-traffic"): ((2, 3), 1, "difficult", None, None, "2d10"),
    ("bridge", "drawbridge"): (None, 1, None, "Wisdom", 20, "4d10"),
    ("bridge", "shipping-truck"): ((2, 7), 1, "difficult", "Reflex", 30, "3d10"),
    ("superhighway", "slow-traffic"): ((2, 3), 1, "difficult", None, None, "4d10"),
    ("superhighway", "shipping-truck"): ((2, 7), 1, "difficult", "Reflex", 35, "5d10"),
    ("superhighway", "water-barrels"): ((1, 1), 8, "difficult", None, None, None),
    ("superhighway", "figure-eight-on-ramps"): (None, 1, None, "Dexterity", 20, None),
}
SOLID = {"parked-car", "slow-traffic", "shipping-truck", "bulldozer", "racing-the-train", "i-beam"}
LAND = list(ROADS)[:6]


def book(seed, **options):
    return chasegen.roll("roads", seed, difficulty="book", **options)


def test_the_roads_are_the_sources():
    def numbers(road):
        oncoming, divider = road.terrain.get("oncoming"), road.terrain.get("concrete-divider")
        return road.dc_modifier, road.fall_out_dice, oncoming and oncoming.failure_damage, divider and divider.damage

    roads = built_in_roster().roads
    assert {name: numbers(road) for name, road in roads.items()} == ROADS
    assert [roads[name].terrain["oncoming"].dc for name in LAND] == [5, 5, None, 5, 5, 5]
    sidewalk, rail = roads["residential"].terrain["sidewalk"], roads["highway"].terrain["guard-rail"]
    assert (sidewalk.dc, sidewalk.failure_damage, rail.difficult, rail.damage) == (5, "1d10", True, "1d10")


def test_the_hazards_are_the_sources():
    tables, found = built_in_roster(), {}
    for name, road in tables.roads.items():
        for key, numbers in road.hazards.items():
            kind = tables.hazards[key]
            size = None if kind.place == "whole-road" else tuple(sorted(kind.size))
            found[name, key] = (size, kind.pieces, kind.terrain, kind.check, numbers.dc, numbers.damage)
            assert all(str(number) in kind.with_numbers(kind.rule, numbers) for _, number in numbers if number)
            assert kind.adds_speed == (kind.check == "Wisdom")
    assert found == HAZARDS


def test_the_powers_are_the_sources():
    powers = {name: worded(power) for name, power in POWERS.items()}
    assert (len(TRAITS), len(powers), TRAITS["falling-apart"]["penalty"]) == (3, 10, 5)
    checks = {name: (power["action"], power["check"], power["dc"]) for name, power in powers.items() if "dc" in power}
    assert checks == {
        "j-turn": ("Standard", "Dexterity", 17),
        "wheelie": ("Move", "Dexterity", 13),
        "place-hazard": ("Minor", "Interaction", 17),
    }
    dice = {"ram": ["1d6+3", "3d10", "1 square"], "side-slam": ["1d10"], "destroyed": ["1d10"], "j-turn": ["3 squares"]}
    assert all(roll in powers[name]["rule"] for name, rolls in dice.items() for roll in rolls)


def can_drive_through(road, width, length):
    """A flood fill, apart from the product's graph search."""
    solid = {square for h in road.fixtures + road.hazards if h.hazard in SOLID for square in h.squares}

    def free(col, front):
        inside = 1 <= col <= len(road.lanes) - width + 1 and 3 <= front <= 12 + length
        return inside and not any((col + a, front - b) in solid for a in range(width) for b in range(length))

    reached = [(col, 3) for col in range(1, 11) if free(col, 3)]
    for col, front in reached:
        steps = [(col, front + 1), (col, front - 1), (col + 1, front), (col - 1, front)]
        reached += [step for step in steps if step not in reached and free(*step)]
    return any(front == 12 + length for _, front in reached)


def assert_placed_by_its_rule(hazard, area, road):
    lanes, width = dict(enumerate(road.lanes, 1)), len(road.lanes)
    under = {lanes[col] for col, _ in area.squares}
    assert {row for _, row in area.squares} <= set(range(1 if area.length == 12 else 4, 13))
    if hazard == "wrecking-ball":
        assert (area.width, area.length) in [(1, 12), (width, 1)]
    else:
        assert tuple(sorted((area.width, area.length))) == HAZARDS[road.type, hazard][0]
    assert hazard != "pedestrians" or under == {"sidewalk"}
    assert hazard != "parked-car" or area.col in (2, width - 2)
    assert hazard != "water-barrels" or area.col in (1, width)
    assert hazard != "racing-the-train" or under in ({"track"}, {"oncoming"})


@pytest.mark.parametrize("name", LAND)
def test_layouts_follow_the_rules_and_can_be_driven(name):
    layouts = set()
    for seed in range(36):
        hazards, vehicle = [None, 2, 6, 30][seed % 4], ["sedan", "truck", "van"][seed % 3]
        scene = book(str(seed), route=name, hazards=hazards, chased=[vehicle], chasing=["motorcycle"])
        [road] = scene.roads
        assert 8 <= len(road.lanes) <= 10 and "oncoming" in road.lanes
        squares = [square for h in road.fixtures + road.hazards for area in h.areas for square in area.squares]
        assert len(squares) == len(set(squares))
        for hazard in road.hazards:
            assert len(hazard.areas) <= HAZARDS[name, hazard.hazard][1]
            for area in hazard.areas:
                assert_placed_by_its_rule(hazard.hazard, area, road)
        singles = [h.hazard for h in road.hazards if not h.areas or h.hazard in ("wrecking-ball", "racing-the-train")]
        assert len(singles) == len(set(singles))
        assert can_drive_through(road, 2, 3) and can_drive_through(road, scene.chased[0].width, scene.chased[0].length)
        assert hazards is None or (len(road.hazards) < hazards) == (road.hazards_asked == hazards)
        assert list(review_road_scene(scene, built_in_roster())) == []
        for position in starting_grid(scene):
            assert not {(position.col + across, 1) for across in range(position.vehicle.width)} & set(squares)
        layouts |= {(road.lanes, road.hazards)} if hazards != 30 else set()
    assert len(layouts) > (10 if name == "train-yard" else 22)


@pytest.mark.parametrize("name", [name for name in LAND if name != "train-yard"])
def test_usual_layouts_force_a_choice_of_lane(name):
    roads = [book(str(seed), route=name).roads[0] for seed in range(40)]
    assert sum(map(forces_a_choice, roads)) >= 36


def test_rolled_routes_suit_the_vehicles():
    leads_to = {name: road.leads_to for name, road in built_in_roster().roads.items()}
    for seed in range(40):
        route = [road.type for road in book(str(seed), roads=5, hazards=0).roads]
        assert set(route) <= set(LAND) and all(route[n + 1] in leads_to[route[n]] for n in range(4))
    assert {road.type for road in book("a", chased=["speedboat"]).roads} == {"open-water"}
    assert {road.type for road in book("a", chased=["helicopter"]).roads} == {"open-sky"}
    assert {road.type for road in book("a", chasing=["helicopter"]).roads} <= set(LAND)
    assert [road.type for road in book("a", route="choose").roads] == LAND


def test_the_starting_grid():
    scene = book("a", hazards=0, chased=["van"], chasing=["sedan"], head_start=4)
    assert [position.row for position in starting_grid(scene)] == [3, -5]


def test_a_full_road_says_so(run):
    assert "room for only 1 of the 3" in run("roads", "--route", "train-yard", "--hazards", 3, "--format", "html")
    assert all(not road.hazards for road in book("a", roads=5, hazards=0).roads)


@pytest.mark.parametrize(
    "words, message",
    [
        (["--route", "higway"], "Did you mean 'highway'?"),
        (["--chased", "sedna"], "Did you mean 'sedan'?"),
        (["--chased", "sedan:acee"], "Did you mean 'ace'?"),
        (["--route", "bridge", "--chased", "speedboat"], "Boats need open water"),
        (["--roads", 6], "from 1 to 5"),
    ],
)
def test_mistaken_options(run, words, message):
    assert message in run("roads", *words, fails=True)


def test_every_misplaced_hazard_is_reported_with_its_line(run):
    Path("scene.yaml").write_text(
        """kind: roads
roads:
  - type: highway
    hazards:
      - {hazard: shipping-truck, areas: [{col: 6, row: 5, width: 2, length: 7}]}
      - {hazard: slow-traffic, areas: [{col: 7, row: 4, width: 2, length: 3}]}
      - {hazard: slow-traffic, areas: [{col: 9, row: 1, width: 2, length: 3}]}
      - {hazard: bulldozer, areas: [{col: 1, row: 4, width: 3, length: 4}]}
  - type: residential
    hazards:
      - {hazard: pedestrians, areas: [{col: 3, row: 4}]}
  - type: brige
"""
    )
    lines = run("print", "scene.yaml", fails=True).splitlines()
    expected = {6: "overlaps", 7: "off the map", 8: "does not belong", 11: "sidewalk", 12: "Did you mean 'bridge'?"}
    assert len(lines) == len(expected)
    for line, (number, words) in zip(lines, expected.items(), strict=True):
        assert line.startswith(f"scene.yaml, line {number}: error") and words in line
