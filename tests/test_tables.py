import json
import shutil
from collections import Counter
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from helpers import EXAMPLES, all_text, by_the_book, pages, text_of

import chasegen
from chasegen.app.inputs import read_tables
from chasegen.app.rolling import roller_for
from chasegen.core.dice import Dice
from chasegen.files.built_in import TABLES
from chasegen.games.pf1.checks import rule_for
from chasegen.kinds.runners.rolling.furnishing import furnished, with_twists
from chasegen.kinds.runners.views.cards import scene_cards
from chasegen.packs.map_rules import COVERS
from chasegen.packs.tables import BUILT_IN_ENVIRONMENTS, BUILT_IN_TABLES, ENVIRONMENTS_ON_FOOT
from chasegen.printing.documents import card_document, print_documents
from chasegen.printing.options import PrintOptions
from chasegen.zonemap.layout import Place
from chasegen.zonemap.obstacles import Choice
from chasegen.zonemap.sites import Site

RARITIES = [("common", "common"), ("uncommon", "uncommon"), ("uncommon", "rare"), ("rare", "rare")]


def pack(**files):
    Path("pack").mkdir(exist_ok=True)
    for name, text in files.items():
        Path(f"pack/{name.replace('_', '-')}.yaml").write_text(text, "utf-8")
    return Path("pack")


def test_the_environments_share_no_obstacle():
    assert (
        " ".join(BUILT_IN_ENVIRONMENTS)
        == "city countryside desert docks dungeon forest highroad mansion modern mountains rooftops sea sky-city"
        " station swamp tundra"
    )
    obstacles = [obstacle for name in BUILT_IN_ENVIRONMENTS for obstacle in BUILT_IN_TABLES.environment(name).obstacles]
    assert len({o.name for o in obstacles}) == len({o.text for o in obstacles}) == len(obstacles) >= 16 * 60


@pytest.mark.parametrize("name", ENVIRONMENTS_ON_FOOT)
def test_any_cover_can_fill_twelve_zones_of_any_kind(name):
    obstacles = BUILT_IN_TABLES.environment(name).obstacles
    assert sum(bool(o.sprint) for o in obstacles) >= 12
    for cover, rarities in product(COVERS, RARITIES):
        zone_type = "standard" if "common" in rarities else "complex"
        sets = [o.choices(zone_type, rarities, False) for o in obstacles if cover in o.covers]
        assert sum(any("Acrobatics" not in checks for checks in each) for each in sets) >= 12
    for cover in COVERS:
        abilities = {rule_for(check).ability for o in obstacles if cover in o.covers for check in o.approaches}
        assert abilities >= {"str", "dex", "int", "wis", "cha"}
    assert {o.twist.kind for o in obstacles if o.twist} == {"moving", "collapse", "setback"}


@pytest.mark.parametrize("cover", ["open", "closed"])
def test_twelve_zones_in_one_cover_do_not_repeat(cover):
    tables = pack(cover="title: Stay\ndie: 6\nrolls: {1-6: same}", city=f"usual_cover: {cover}\nobstacles: []")
    for seed in range(15):
        zones = by_the_book(str(seed), zones=12, tables=tables).zones
        assert ({zone.cover for zone in zones}, len({zone.name for zone in zones})) == ({cover}, 12)


def fullest_zones(name, obstacle):
    """The obstacle as each type that it can be, with its longest text and approaches, a trap and its twist."""
    text = max(obstacle.text, obstacle.start, obstacle.finish, key=len)
    wordy = obstacle.but(text=text)
    for zone_type in obstacle.types or ("standard", "complex"):
        rarities = RARITIES[:1] if zone_type == "standard" else RARITIES[1:]
        sets = [checks for each in rarities for checks in obstacle.choices(zone_type, each, True)]
        longest = max(sets, key=lambda s: sum(len(c + obstacle.approaches.get(c, "")) + 60 * (c == "Climb") for c in s))
        exits = [199, 200] if zone_type == "complex" else [200]
        ranges = 10 if zone_type == "dead-sprint" else 1
        place = Place(
            198, False, False, name, "crowded", zone_type, ranges, exits, "trap" if len(exits) > 1 else "none"
        )
        site = Site.rolled(place, Choice(wordy, longest, dcs=(35, 40)), Dice(""), BUILT_IN_TABLES)
        zone = furnished(site, 20, 60)
        plain = zone.but(type="standard")
        before = plain.but(id=1, checks=tuple(check.but(to=198) for check in zone.checks))
        ends = [plain.but(id=n, checks=tuple(check.but(to=None) for check in zone.checks)) for n in (199, 200)]
        yield with_twists([zone, before, *ends], [site, *[replace(site, place=Place())] * 3], "")[0]


@pytest.mark.parametrize("name", [*ENVIRONMENTS_ON_FOOT, "highroad"])
def test_every_obstacle_prints_whole_with_its_longest_approaches_at_apl_20(name):
    zones = [zone for obstacle in BUILT_IN_TABLES.environment(name).obstacles for zone in fullest_zones(name, obstacle)]
    start, scene = zones[0].but(start=True), by_the_book("full", env=name, apl=20, speed=60)
    cards = scene_cards(scene.model_copy(update={"zones": (*zones, start)}))
    heading, options = {"title": "", "stamp": ""}, PrintOptions(paper="index-card")
    # Measuring refuses any card that is too full. The wordiest are then read back, in case it is wrong.
    print_documents([card_document("cards", cards[: len(zones)], heading, options, "measured")])
    wordiest = sorted(zip(zones, cards, strict=False), key=lambda pair: -len(pair[0].model_dump_json()))[:6]
    zones, cards = zip(*wordiest, strict=True)
    printed = print_documents([card_document("cards", cards, heading, options)])
    Path("cards.pdf").write_bytes(printed.files["cards.pdf"])
    assert printed.warnings == []
    for zone, page in zip(zones, pages("cards.pdf"), strict=True):
        on_card = "".join(filter(str.isalnum, text_of(page, (10, 8, 206, 338))))
        twists = [zone.moving, *(part.text for part in (zone.setback, zone.timed) if part)]
        for words in [zone.name, zone.text, *(check.text for check in zone.checks), *twists]:
            assert "".join(filter(str.isalnum, words)) in on_card


def test_a_copy_of_the_tables_is_a_valid_pack_that_rolls_the_same(run):
    run("tables", "copy", "mine")
    assert "no problems" in run("check", "mine")
    for kind in ("zones", "roads"):
        assert chasegen.roll(kind, "a", tables="mine").but(tables=None, origin=None) == chasegen.roll(kind, "a").but(
            origin=None
        )
    Path("mine/lengths.yaml").write_text("lengths: {medium: 4}")
    assert len(chasegen.roll("zones", "a", tables="mine").zones) == 4
    assert "overwrite" in run("tables", "copy", "mine", fails=True)


def test_five_obstacles_on_top_of_the_city_and_printing_without_them(run):
    row = "- {name: Mine %d, text: Here., covers: cluttered, approaches: {Climb: Up, Perception: Look}}\n"
    tables = pack(city="obstacles:\n" + "".join(row % n for n in range(5)))
    assert (
        len(read_tables(tables).environment("city").obstacles) == len(BUILT_IN_TABLES.environment("city").obstacles) + 5
    )
    run("zones", "--tables", tables, "--zones", 12, "--seed", "a", "--format", "html", "-o", "kit")
    before = Path("kit/cards.html").read_text("utf-8")
    shutil.rmtree(tables)
    run("print", "kit", "--format", "html")
    assert "Mine " in before and Path("kit/cards.html").read_text("utf-8") == before
    assert chasegen.load("kit").tables.startswith("pack ")


def test_a_new_road_hazard_and_vehicle_need_no_code(run):
    tables = pack(
        desert="""
roads:
  dunes:
    name: Dunes
    dc_modifier: 3
    terrain: {sand: {name: Soft Sand, difficult: true}}
    hazards: {camel: {damage: 2d6}}
    cross_sections: [[sand, sand, normal, normal, normal, normal, sand, sand]]
hazards:
  camel: {name: Camel, size: [1, 2], rule: It kicks for $damage.}
vehicles:
  buggy: {name: Buggy, size: Large, width: 2, length: 2, speed: 4, hit_points: 999,
    ac: 1, fortitude: 1, reflex: 1, seats: 2}
"""
    )
    run("roads", "--tables", tables, "--route", "dunes", "--chased", "buggy", "-o", "kit")
    shutil.rmtree(tables)
    run("print", "kit")
    assert all(
        words in all_text("kit/cards.pdf") for words in ("It kicks for 2d6.", "Buggy", "Soft Sand", "Dexterity 20")
    )


def test_check_finds_gaps_overlaps_unknown_checks_and_empty_covers(run):
    tables = pack(
        cover="title: Cover\ndie: 6\nrolls:\n  1–3: more\n  3-4: same\n  6: less\n",
        moon="delays: [Dust]\ntraps: [{name: Pit}]\nobstacles:\n- name: Crater\n  text: Wide.\n  covers: [open]\n"
        "  approaches:\n    Climb: Up\n    Perception: Look\n    Acrobatcs: Over\n",
    )
    report = run("check", tables, fails=True)
    for words in (
        "line 3: error: There is a gap in 'rolls': 5 has",
        "line 5: error: 3-4 overlaps 1-3",
        "line 10: error: 'Acrobatcs'",
    ):
        assert words in report
    pack(moon=Path("pack/moon.yaml").read_text().replace("    Acrobatcs: Over\n", ""))
    assert "No obstacle can be a standard zone in closed cover" in run("check", tables / "moon.yaml", fails=True)


def test_a_pack_cannot_reach_other_files(run):
    (pack() / "city.yaml").symlink_to(TABLES / "environments/city.yaml")
    assert "outside the folder" in run("zones", "--tables", "pack", fails=True)


def test_tables_are_shown_with_their_ranges(run):
    assert "carnival" in run("tables", "list", "--tables", EXAMPLES / "my-tables")
    assert "open 1-45 46-85 86-100" in " ".join(run("tables", "show").split())
    names = [line.split()[0] for line in run("tables", "list").splitlines()]
    assert "Reflex" in run("tables", "show", *names)
    run("tables", "show", "zone-type", "swamp", "--pdf")
    assert "46-85" in all_text("output/tables.pdf") and "Swamp: closed cover" in all_text("output/tables.pdf")


def test_a_deck_repeats_only_when_it_must():
    places = [each for each in BUILT_IN_TABLES.environment("forest").obstacles if each.tone != "serious"]
    suited = {each.name for each in places if each.levels[0] <= 4 <= each.levels[1]}
    deck = roller_for("deck", {"env": "forest", "cards": len(suited), "apl": 4, "difficulty": "book"}).roll("a").scene
    assert {zone.name for zone in deck.zones} == suited and len(suited) >= 52
    assert not any(zone.exits or zone.start or zone.finish for zone in deck.zones)
    piles = Counter(zone.cover for zone in deck.zones)
    assert len(piles) == 5 and max(piles.values()) - min(piles.values()) <= 3
    zones = roller_for("deck", {"env": "forest", "cards": 2 * len(places)}).roll("a").scene.zones
    assert set(Counter(zone.name for zone in zones).values()) == {2}
    assert len({(zone.name, frozenset(check.text for check in zone.checks)) for zone in zones}) == len(zones)


def test_deck_cards_have_final_dcs_or_work_at_any_level(run):
    assert len(json.loads(run("deck", "--cards", 1000, "--json"))["zones"]) == 1000
    assert "from 1 to 1,000" in run("deck", "--cards", 1001, fails=True)
    run("deck", "--cards", 30, "--seed", "a", "-o", "any")
    run("deck", "--cards", 30, "--seed", "a", "--apl", 7, "--speed", 40, "--difficulty", "book", "-o", "seven")
    anywhere, seven = all_text("any/cards.pdf"), all_text("seven/cards.pdf")
    assert all(
        words in anywhere for words in ("APL +15 + pace", "DCs at Any Level", "Common: APL + 15 to 20", "Leads to")
    )
    assert "30 base 22" in seven and "Common: DC 22–27" in seven and "→" not in seven
