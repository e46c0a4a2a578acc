"""Simulated road chases, their odds, and fitting."""

import json
from collections import Counter

import pytest
from helpers import EXAMPLES, all_text, pages, read_scene

import chasegen
from chasegen.kinds.roads.players.forecast import lined_up, play_out, road_forecast
from chasegen.kinds.roads.players.records import simulated_road_games
from chasegen.kinds.roads.rules.ways import covered, safe_line
from chasegen.kinds.roads.scene.riders import STUNTS
from chasegen.kinds.roads.scene.tables import POWERS

CREW = EXAMPLES / "crew.csv"


def book(seed, **options):
    return chasegen.roll("roads", seed, difficulty="book", **options)


def test_a_race_with_nothing_in_the_way_goes_by_speed_and_initiative():
    """The speedboat needs two turns. The patrol boat, 21 squares from the line, needs four."""
    assert road_forecast(book("a", chased=["speedboat"], roads=1, head_start=7)).catch_chance < 0.02
    slow = road_forecast(book("a", chased=["truck"], chasing=["sports-car"], route="bridge", hazards=0, head_start=0))
    assert slow.catch_chance > 0.6


@pytest.mark.parametrize(
    "options",
    [
        {"route": "residential,construction-site,train-yard", "chased": ["truck", "motorcycle"], "head_start": 0},
        {"route": "highway,open-water,open-sky", "level": 5},
        {"route": "choose", "chasing": ["van", "motorcycle", "police-helicopter"], "hazards": 8, "fleeing": "foes"},
    ],
)
def test_vehicles_never_share_a_square_or_enter_a_wall(options):
    traffic, looks = lined_up([book("crowd", **options).but(stunts="level" in options)], 40, "test"), Counter()

    def look(car, games, facts):
        for game in games if facts.get("action") in ("punch-it", "drive", "ram") else ():
            cars = [each for each in traffic.cars if each.present[game]]
            bodies = [covered((c.col[game], c.row[game]), (c.width[game], c.length[game])) for c in cars]
            assert sum(map(len, bodies)) == len(set().union(*bodies))
            for each, body in zip(cars, bodies, strict=True):
                under = [traffic.squares.flat[traffic.front_left(game, col, row)] for col, row in body]
                assert each.flies[game] or not traffic.ground.is_blocking[under].any()
                assert each.flees or each.row[game] <= 12 or traffic.on_last_road(game)
            looks[game] += 1

    traffic.watch = look
    assert play_out(traffic).over.all() and len(looks) == 40


def test_simulated_drivers_go_round_a_car_and_use_every_power():
    scene = read_scene(
        "roads: [{type: bridge, hazards: [{hazard: slow-traffic, areas: [{col: 5, row: 6, width: 2, length: 3}]}]}]\n"
        "head_start: 20\n"
    )
    assert road_forecast(scene).vehicles[0].damage < 2
    scenes = [chasegen.roll("roads", seed, fleeing="foes") for seed in "ab"]
    games = [game for scene in scenes for game in simulated_road_games(scene, 400, False)]
    own_stunts = {f"{road.type}-stunt" for scene in scenes for road in scene.roads}
    assert {turn["action"] for game in games for turn in game["turns"]} == {
        *POWERS,
        *STUNTS,
        *own_stunts,
        "attack",
        "floor-it",
    }


def test_simulate_agrees_with_the_odds_and_the_sheet(run):
    summary = run("roads", "--seed", "getaway", "--party", CREW, "-o", "kit")
    odds = json.loads(run("odds", "kit", "--json"))
    games, plain = (
        list(map(json.loads, run("simulate", "kit", "--games", 800, "--json", *flag).splitlines()))
        for flag in ([], ["--plain"])
    )
    assert sum(game["caught"] for game in games) / 800 == pytest.approx(odds["catch_chance"], abs=0.06)
    assert sum(game["caught"] for game in plain) / 800 == pytest.approx(odds["catch_chance_plain"], abs=0.06)
    assert odds["catch_chance_plain"] - odds["catch_chance"] >= 0.1
    stunts = set(chasegen.load("kit").every_stunt())
    assert not [t for game in plain for t in game["turns"] if t["side"] == "chased" and t["action"] in stunts]
    for name in ("Dutch", "Ines Okoro", "Teddy Lim"):
        assert len({t["action"] for game in games for t in game["turns"] if t["who"] == name} & stunts) >= 4
    assert json.loads(run("simulate", "kit", "--json")) == games[0]
    assert {"round", "who", "side", "action", "road", "row", "col", "hit_points"} <= set(games[0]["turns"][0])
    told = run("simulate", "kit", "--games", 60)
    assert "Mara Voss punches it" in told and "are caught in round" in told and "get away in round" in told
    chance, sheet = f"{round(100 * odds['catch_chance'])}%", all_text("kit/gm-sheet.pdf")
    assert f"{chance} catch" in summary and f"{chance} chance of a catch" in sheet and chance in run("odds", "kit")
    assert all(
        words in sheet for words in ("Likeliest to decide it: road 3", "Steer.", "Hit.", "Hinder.", "64 hp, AC 19")
    )
    assert sum(len(pages(f"kit/{name}.pdf")) for name in ("cards", "roads", "gm-sheet")) <= 13


@pytest.mark.parametrize("roads, target", [(1, 0.25), (3, 0.5), (5, 0.75)])
def test_fitting_meets_its_targets_and_keeps_the_roads(roads, target):
    hits = 0
    for seed in "abcd":
        scene, by_the_book = chasegen.roll("roads", seed, roads=roads), book(seed, roads=roads)
        odds = road_forecast(scene)
        hits += abs(odds.catch_chance - target) <= 0.1 and odds.last_road_chance >= 0.6
        assert [(r.type, r.lanes) for r in scene.roads] == [(r.type, r.lanes) for r in by_the_book.roads]
        assert scene.rules == by_the_book.rules
    assert hits >= 3


def test_fitting_keeps_what_was_named_and_says_when_that_misses(run):
    named = ["--chased", "truck:rookie", "--chasing", "sports-car:ace,van:ace", "--head-start", 0, "--hazards", 2]
    summary = run("roads", "--seed", "a", *named, "--catch", 5, "--format", "html", "-o", "kit")
    scene = chasegen.load("kit")
    assert [(v.name, v.driver.name) for v in scene.vehicles] == [
        ("Truck", "Rookie"),
        ("Sports Car", "Ace"),
        ("Van", "Ace"),
    ]
    assert scene.head_start == 0 and {len(road.hazards) for road in scene.roads} == {2}
    assert "not 5%" in summary and "the gap and the hazards that you set" in summary
    assert road_forecast(chasegen.roll("roads", "a", catch=80)).catch_chance == pytest.approx(0.8, abs=0.1)


def test_the_book_fits_nothing(run):
    scene = book("a")
    assert [vehicle.name for vehicle in scene.vehicles] == ["Sedan", "Police Cruiser", "Police Cruiser"]
    assert (scene.head_start, scene.stunts, scene.party, scene.fitting) == (2, False, (), None)
    assert "book fits nothing" in run("roads", "--difficulty", "book", "--catch", 50, fails=True)


def test_the_level_scales_the_other_side():
    low, high = (book("a", level=level) for level in (1, 21))
    assert [(s.crew.hit_points, s.crew.ac, s.crew.attack, s.crew.damage) for s in (low, high)] == [
        (32, 15, 6, "1d8+4"),
        (192, 35, 26, "1d8+24"),
    ]
    assert [s.chasing[0].driver.dexterity for s in (low, high)] == [6, 16]
    assert book("a", level=21, chasing=["sedan:rookie"]).chasing[0].driver.dexterity == 3


def test_the_safe_line_is_the_least_damage_and_no_layout_rides_a_guard_rail():
    scene = book("green-wolf-18")
    assert [safe_line(scene, road).damage for road in scene.roads] == [0, 0, 0]
    hemmed_in = read_scene(
        """
roads:
  - type: highway
    lanes: [oncoming, oncoming, oncoming, guard-rail, normal, normal, normal, normal]
    hazards:
      - {hazard: shipping-truck, areas: [{col: 1, row: 4, width: 2, length: 7}]}
      - {hazard: shipping-truck, areas: [{col: 5, row: 4, width: 2, length: 7}]}
      - {hazard: section-missing, areas: []}
"""
    )
    line = safe_line(hemmed_in, hemmed_in.roads[0])
    # Only the jump costs anything: +9 against DC 17 fails 35% of the time, for 4d10.
    assert {col for col, _ in line.way} == {7} and line.damage == pytest.approx(0.35 * 22)
