"""The random procedure, against tables typed here from the source and the house rules."""

from collections import Counter
from functools import cache

import networkx as nx
import pytest
from helpers import by_the_book, problems_with

from chasegen.app.rolling import roller_for
from chasegen.packs.tables import BUILT_IN_TABLES, ENVIRONMENTS_ON_FOOT

COVERS = ["open", "default", "cluttered", "crowded", "closed"]
LAST_STANDARD_AND_SPRINT = dict(zip(COVERS, [(45, 85), (55, 80), (55, 70), (55, 60), (55, 55)], strict=True))
COMMON = "Acrobatics,Climb,Bull Rush,Escape Artist,Feint,Fly,Knowledge (local),Knowledge (geography),Overrun,Perception"
COMMON = [*COMMON.split(","), "Profession (driver)", "Ride", "Swim"]
UNCOMMON = "Bluff,Diplomacy,Disable Device,Dirty Trick,Fortitude,Intimidate,Reflex,Reposition,Sense Motive,Steal,Trip"
UNCOMMON = [*UNCOMMON.split(","), "Strength", *(f"Knowledge ({f})" for f in ("dungeoneering", "engineering", "nature"))]
TRAINED = ("Disable", "Sleight", "Knowledge", "Linguistics", "Spellcraft", "Profession", "Handle", "Use Magic")
COMMON_BY_ABILITY = [
    {"Climb", "Swim", "Bull Rush", "Overrun"},
    {"Acrobatics", "Escape Artist", "Fly", "Ride"},
    {"Knowledge (local)", "Knowledge (geography)"},
    {"Perception", "Profession (driver)"},
]


@cache
def scenes():
    """3,000 chases, across environments, levels, speeds and lengths."""
    rolled = []
    for n in range(120):
        zones = [3, 4, 5, 8, 12, 12, 12, 20][n // 8 % 8]
        options = {"env": ENVIRONMENTS_ON_FOOT[n % 8], "apl": n % 20 + 1, "speed": 20 + n % 7 * 5, "zones": zones}
        roller = roller_for("zones", options | {"difficulty": "book"})
        rolled += [(zones, roller.roll(f"{n}-{seed}").scene) for seed in range(25)]
    return rolled


def every_zone():
    return [(scene, zone) for _, scene in scenes() for zone in scene.zones]


def assert_sound_route(scene, size, starts=1, finishes=1):
    graph = nx.DiGraph((zone.id, check.to or "out") for zone in scene.zones for check in zone.checks)
    graph.add_edges_from(("in", zone.id) for zone in scene.zones if zone.start)
    ids = set(range(1, size + 1))
    assert [zone.id for zone in scene.zones] == sorted(ids)
    assert nx.descendants(graph, "in") - {"out"} == nx.ancestors(graph, "out") - {"in"} == ids
    assert (graph.out_degree("in"), graph.in_degree("out")) == (starts, finishes)
    assert all(zone.finish != bool(zone.exits) and all(to > zone.id for to in zone.exits) for zone in scene.zones)
    shortest, longest = nx.shortest_path_length(graph, "in", "out") - 1, nx.dag_longest_path_length(graph) - 1
    assert shortest >= max(3, longest / 2)


def test_every_zone_is_on_a_way_from_start_to_finish():
    for size, scene in scenes():
        assert_sound_route(scene, size)


@pytest.mark.parametrize(
    "size, starts, finishes", [(4, 1, 2), (4, 2, 1), (8, 2, 2), (15, 4, 4), (20, 3, 3), (200, 2, 4)]
)
def test_several_starts_and_finishes(size, starts, finishes):
    for seed in range(3 if size in (15, 200) else 25):
        scene = by_the_book(str(seed), zones=size, starts=starts, finishes=finishes)
        assert_sound_route(scene, size, starts, finishes)
        for zone in scene.zones[1:starts]:
            assert zone.rolls.base_cover == scene.by_id[zone.checks[0].to].cover


def test_the_dice_give_each_zone_its_cover_type_and_range():
    for scene, zone in every_zone():
        rolls = zone.rolls
        led_here = [other.cover for other in scene.zones if zone.id in other.exits]
        assert rolls.base_cover == [*led_here, BUILT_IN_TABLES.environment(scene.environment).usual_cover][0]
        step = {1: 1, 2: 1, 3: 0, 4: 0, 5: -1, 6: -1}[rolls.cover_d6]
        assert zone.cover == COVERS[min(4, max(0, COVERS.index(rolls.base_cover) + step))]
        standard, sprint = LAST_STANDARD_AND_SPRINT[zone.cover]
        assert (
            zone.type
            == ["standard", "dead-sprint", "complex"][(rolls.type_d100 > standard) + (rolls.type_d100 > sprint)]
        )
        assert zone.range == scene.speed * (rolls.range_d10 if zone.is_sprint else 1)


def test_the_dice_are_fair():
    for die, sides in {"cover_d6": 6, "range_d10": 10, "links_d4": 4, "complication_d4": 4, "type_d100": 100}.items():
        faces = Counter(roll for _, zone in every_zone() if (roll := getattr(zone.rolls, die)))
        expected = faces.total() / sides
        assert sorted(faces) == list(range(1, sides + 1))
        assert all(abs(times - expected) < 4.5 * expected**0.5 for times in faces.values()), die


def test_checks_and_dcs_follow_the_type():
    for scene, zone in every_zone():
        names, pace = [check.check for check in zone.checks], scene.speed // 5
        dcs = sorted(zone.printed_dc(check, scene.speed) - pace for check in zone.checks)
        if zone.is_sprint:
            assert (names, dcs) == (["Strength"], [zone.range // 5])
            continue
        assert len(set(names)) == 2
        assert sum(name.startswith(TRAINED) for name in names) <= 1
        assert any(not name.startswith((*TRAINED, "Fly", "Ride")) for name in names)
        if zone.type == "standard":
            assert dcs == [scene.apl + 15, scene.apl + 20]
            assert set(names) <= set(COMMON) and not any(set(names) <= group for group in COMMON_BY_ABILITY)
            assert len(zone.exits) <= 1 and not (zone.complication or zone.setback or zone.timed or zone.moves)
            continue
        assert dcs == [scene.apl + 10] * 2
        assert not set(names) & set(COMMON)
        assert [name in UNCOMMON for name in names] == [roll <= 50 for roll in zone.rolls.rarity_d100]
        kind = {1: None, 2: "delay", 3: "delay", 4: "trap"}[zone.rolls.complication_d4]
        assert kind == (zone.complication and zone.complication.kind)
        assert kind or not {"Fortitude", "Reflex", "Will"} & set(names)
        assert kind != "delay" or zone.complication.text
        assert kind != "trap" or zone.trap.cr == scene.apl
        assert len(zone.exits) == (0 if zone.finish else 1 if zone.rolls.links_used == 1 else 2)


def test_three_in_four_link_rolls_show_on_a_twelve_zone_map():
    rolls = [z.rolls for size, scene in scenes() if size == 12 for z in scene.zones if (z.rolls.links_d4 or 1) > 1]
    assert sum(roll.links_used == roll.links_d4 for roll in rolls) / len(rolls) >= 0.75


def test_no_repeats_and_not_too_much_acrobatics():
    for size, scene in scenes():
        assert 2 * sum(check.check == "Acrobatics" for zone in scene.zones for check in zone.checks) <= size
        assert size > 12 or len({zone.name for zone in scene.zones}) == size


def test_rolled_scenes_draw_no_warning_and_have_every_twist():
    assert [problem for _, scene in scenes()[::3] for problem in problems_with(scene)] == []
    for twist in ("moves", "setback", "timed"):
        assert any(getattr(zone, twist) for _, zone in every_zone())


def test_a_chase_ends_in_a_place_written_for_that_where_its_cover_has_one():
    for _, scene in scenes():
        obstacles = BUILT_IN_TABLES.environment(scene.environment).obstacles
        last, others = scene.zones[-1], {zone.name for zone in scene.zones[:1]}
        ends = [
            o
            for o in obstacles
            if o.finish and last.cover in o.covers and last.type in o.types and o.name not in others
        ]
        suited = [o for o in ends if o.tone != "serious" and o.levels[0] <= scene.apl <= o.levels[1]]
        assert not suited or last.text in {obstacle.finish for obstacle in suited}


def test_a_long_chase_repeats_only_when_it_must_and_with_other_approaches():
    for seed in range(5):
        zones = [zone for zone in by_the_book(str(seed), zones=80).zones if not zone.is_sprint]
        uses = Counter(zone.name for zone in zones)
        obstacles = [o for o in BUILT_IN_TABLES.environment("city").obstacles if o.tone != "serious" and not o.sprint]
        for name in (name for name, times in uses.items() if times > 1):
            covers = {zone.cover for zone in zones if zone.name == name}
            pools = [[o.name for o in obstacles if cover in o.covers and o.approaches] for cover in covers]
            assert any(all(uses[other] for other in pool) for pool in pools)
        assert len({(zone.name, frozenset(check.check for check in zone.checks)) for zone in zones}) == len(zones)


def test_several_environments_come_in_order():
    zones = by_the_book("tour", zones=9, env="city,rooftops,docks").zones
    assert [zone.environment for zone in zones] == ["city"] * 3 + ["rooftops"] * 3 + ["docks"] * 3
    for zone in zones:
        assert zone.name in {obstacle.name for obstacle in BUILT_IN_TABLES.environment(zone.environment).obstacles}
