"""The house rules of a fitted road chase: flags, the last road's start, close calls, and each road's own stunt."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import all_text, font_sizes, pages, text_of
from test_road_powers import AHEAD, GAME, Position, at, with_passenger
from test_road_turns import Players, idle_chase, turn, vehicle

import chasegen
from chasegen.core.errors import UserError
from chasegen.kinds.roads.chase import RoadChase
from chasegen.kinds.roads.players.drivers import SimulatedDriver
from chasegen.kinds.roads.players.forecast import lined_up, play_out
from chasegen.kinds.roads.players.steering import Risks
from chasegen.kinds.roads.rules import harm, powers, rounds, stunts
from chasegen.kinds.roads.scene.house import HOUSE_RULES
from chasegen.kinds.roads.scene.tables import built_in_roster
from chasegen.printing.battle_maps import battle_map_layout

STAKES = {"flags": [7, 4], "ladder": [0, 6, 10], "close_call": True}


def race(*places, **keys):
    keys = {"more_roads": ["bridge", "residential"], "house_rules": {"stakes": STAKES}} | keys
    return Position(*places, **keys)


def finish_road(game, chasers_row):
    game.cars[0].row[0], game.cars[1].row[0] = 13, chasers_row
    game.do(rounds.end_turn, 0, GAME)


@pytest.mark.parametrize("rows, won, start", [((7, 4), 0, 3), ((6, 4), 1, -3), ((7, 3), 1, -3), ((6, 3), 2, -7)])
def test_each_roads_flag_decides_who_wins_it_and_the_wins_decide_the_last_start(rows, won, start):
    game = race(chasing=["police-cruiser", vehicle(joins=3)])
    finish_road(game, rows[0])
    assert [game.of(car)[1] for car in (0, 1)] == [3, -2]
    finish_road(game, rows[1])
    assert (game.traffic.won_by_chased[0], [game.of(car)[1] for car in range(3)]) == (won, [3, start, start])


def test_a_chaser_with_no_driver_holds_no_flag():
    game = race(chasing=["police-cruiser", "sedan"])
    game.cars[1].wheel[0] = -1
    finish_road(game, 9)
    assert game.traffic.won_by_chased[0] == 1


def test_a_chaser_may_cross_an_early_line_which_wins_that_road_and_not_the_chase():
    game = race((6, 5), (1, 11))
    turn(game, 1, step=AHEAD)
    assert (game.traffic.stage[0], game.traffic.won_by_chased[0], game.result) == (1, 0, None)


def test_the_chasers_go_first_on_every_road_with_no_initiative_rolled():
    assert idle_chase(race())[:2] == [(1, 2), (1, 1)]
    game = race(road="open-sky", more_roads=["open-sky"], chased=["helicopter"], chasing=["tiltrotor"], head_start=0)
    game.cars[1].speed[0] = 30
    players = Players(game)

    def round_the_quarry(_power, games):
        chaser = game.cars[1]
        step = (0, 0) if players.turns[-1][1] == 1 else (1, 0) if chaser.col[0] < 8 else AHEAD
        return np.outer(step, np.ones_like(games))

    players.steering = lambda: round_the_quarry
    rounds.play(game.traffic, players.driver, players)
    # The chaser ends the first road at once, so the quarry has no turn in round 1.
    assert players.turns[:2] == [(1, 2), (2, 2)]


def test_a_new_roads_turns_pull_nobody_back_before_they_have_moved():
    roads = [{"type": "highway"}, {"type": "residential", "hazards": [{"hazard": "tight-turns", "areas": []}]}]
    game = race(roads=roads)
    finish_road(game, 1)
    game.end_round()
    game.end_round(dice=[20, 1])
    assert game.of(0)[1] == 1


def crash(game, car, *dice):
    game.do(harm.mishap, car, GAME, "A wall", np.array([200]), dice=dice)
    rounds.settle(game.traffic, GAME)


@pytest.mark.parametrize("car, bloodied, result", [(0, 32, "caught"), (1, 38, "escaped")])
def test_a_vehicle_has_one_close_call(car, bloodied, result):
    game = race()
    crash(game, car)
    assert (game.of(car)[2], game.result) == (bloodied, None)
    crash(game, car, ("3d10", 9))
    assert game.result == result


def test_there_is_no_close_call_on_the_last_road():
    game = race(more_roads=["bridge"])
    finish_road(game, 1)
    crash(game, 0, ("3d10", 9))
    assert game.result == "caught"


def test_a_close_call_cannot_be_patched_away():
    game = with_passenger(more_roads=["bridge"], house_rules={"stakes": STAKES})
    crash(game, 0)
    game.cars[0].hit_points[0] = 25
    game.do(stunts.act, 0, 1, GAME, "patch-the-engine", game.cars[0], dice=[20, ("3d10", 30)])
    assert game.of(0)[2] == 32


FLOOR_IT = {"floor_it": {"dc": 13, "squares": 3, "damage": "1d10"}}


@pytest.mark.parametrize(
    "col, dice, row, left",
    [(6, [5], 10, 64), (6, [4, ("1d10", 6)], 7, 58), (1, [10], 10, 64), (1, [9, ("3d10", 20), ("1d10", 6)], 7, 38)],
)
def test_flooring_it_gains_squares_or_damage_and_is_worse_in_an_oncoming_lane(col, dice, row, left):
    game = Position((col, 3), (8, -9), house_rules=FLOOR_IT)
    turn(game, 0, "floor-it", step=AHEAD, dice=dice)
    assert game.of(0) == (col, row, left)
    turn(game, 0, step=(0, -1))
    assert game.of(0)[1] == row - 4, "the squares are for one turn"


def test_nobody_floors_it_in_a_scene_without_the_rule():
    game = race((6, 3), (8, -9))
    turn(game, 0, "floor-it", step=AHEAD)
    assert game.of(0) == (6, 7, 64)


@pytest.mark.parametrize("car", [0, 1])
@pytest.mark.parametrize(
    "place, left, rivals_row, floors",
    [
        ((6, 3), 60, 1, True),
        ((6, 9), 60, 1, False),
        ((1, 3), 30, 1, False),
        ((1, 7), 5, 1, False),
        ((1, 7), 5, 11, True),
    ],
)
def test_a_simulated_driver_floors_it_when_it_pays_or_is_the_last_chance(car, place, left, rivals_row, floors):
    game = Position(*[place, (8, rivals_row)][:: -1 if car else 1], house_rules=FLOOR_IT)
    game.cars[car].hit_points[0] = left
    driver = SimulatedDriver(game.traffic, Risks(game.traffic.ground), game.cars[car], GAME)
    assert driver.floors_it(GAME)[0] == floors


@pytest.mark.parametrize("once", [True, False])
def test_a_stunt_that_has_worked_is_spent_until_the_next_road(once):
    game = with_passenger(more_roads=["bridge"], house_rules={"stakes": STAKES, "stunts_work_once": once})
    turn(game, 0, "spot-a-gap", dice=[1])
    assert "spot-a-gap" in turn(game, 0, "spot-a-gap", dice=[20]).offered[1]
    offered = turn(game, 0).offered[1]
    assert ("spot-a-gap" in offered) != once and "patch-the-engine" in offered
    finish_road(game, 1)
    assert "spot-a-gap" in turn(game, 0).offered[1]


def on(road, **keys):
    return with_passenger((6, 9), (6, 2), road=road, house_rules={"stunts": HOUSE_RULES["stunts"]}, **keys)


def test_a_roads_stunt_is_the_partys_and_only_on_that_road():
    game = on("highway", more_roads=["bridge"])
    assert {key for key in turn(game, 0).offered[1] if key.endswith("-stunt")} == {"highway-stunt"}
    assert not [key for key in turn(game, 1).offered[1] if key.endswith("-stunt")]


@pytest.mark.parametrize(
    "road, dice, ours, theirs",
    [
        ("highway", [9], (64, 0), (-1, 76, False)),
        ("highway", [8, ("1d10", 6)], (58, 0), (2, 76, False)),
        ("construction-site", [10, ("2d10", 11)], (64, 0), (1, 65, False)),
        ("bridge", [12], (64, 0), (0, 76, True)),
        ("residential", [8], (64, 3), (2, 76, False)),
    ],
)
def test_what_a_roads_stunt_does_and_risks(road, dice, ours, theirs):
    """Ana has +9, and at level 5 the DC is 17 and half the road's modifier."""
    game = on(road)
    game.do(stunts.act, 0, 1, GAME, f"{road}-stunt", game.cars[1], dice=dice)
    assert (game.of(0)[2], game.cars[0].boost[0]) == ours and (*game.of(1)[1:], game.cars[1].rattled[0]) == theirs


def test_a_roads_stunt_takes_the_better_of_its_skills():
    game = on("highway")
    rider = game.cars[0].riders[1]
    for skill in ("interaction", "perception"):
        expert = replace(rider, bonuses=rider.bonuses | {skill: 15})
        assert stunts.stunt_bonus(expert, GAME, game.traffic.stunts["highway-stunt"], game.cars[1]) == 15


def test_every_road_has_a_stunt_and_one_that_is_aimed_needs_a_range():
    assert HOUSE_RULES["stunts"].keys() == built_in_roster().roads.keys()
    stunt = {"name": "Shove", "skills": ["athletics"], "push": 2, "rule": "Shove."}
    with pytest.raises(UserError, match="needs a 'range'"):
        with_passenger(house_rules={"stunts": {"highway": stunt}})


@pytest.mark.parametrize("hits_fliers, dice, left", [(True, [1, ("3d10", 20)], 40), (False, [], 60)])
def test_the_skys_own_hazards_hit_fliers(hits_fliers, dice, left):
    sky = built_in_roster().roads["open-sky"].but(**HOUSE_RULES["roads"]["open-sky"] | {"hits_fliers": hits_fliers})
    rules = {"roads": {"open-sky": sky.model_dump(mode="json")}, "hazards": HOUSE_RULES["hazards"]}
    fliers = {"chased": ["helicopter"], "chasing": ["police-helicopter"]}
    game = Position((4, 3), (1, -9), road="open-sky", placed=[at("thunderhead", 4, 5, 3, 2)], rules=rules, **fliers)
    assert game.move(powers.punch_it, 0, AHEAD, dice=dice)[2] == left


def test_the_book_has_no_house_rules_and_leaves_water_and_sky_clear():
    scene = chasegen.roll("roads", "a", route="open-water,open-sky", difficulty="book", level=5)
    assert scene.house_rules is None and not scene.rules.hazards and not scene.crew.weapon


@pytest.mark.parametrize("fleeing", ["party", "foes"])
def test_in_a_fitted_chase_each_early_road_is_a_contest_and_worth_winning(fleeing):
    games = play_out(lined_up([chasegen.roll("roads", "a", fleeing=fleeing)], 600, "test"))
    last = games.stage == 2
    assert last.mean() > 0.6 and 0.6 < games.won_by_chased[last].mean() < 1.4
    none, both = (games.caught[last & (games.won_by_chased == won)].mean() for won in (0, 2))
    assert none - both > 0.3 and both > 0.1


def test_a_kit_at_sea_has_its_flag_its_words_and_a_named_foe(run):
    run("roads", "--chased", "speedboat", "--roads", 2, "--paper", "index-card", "--seed", "a", "-o", "kit")
    scene, cards, sheet = chasegen.load("kit"), all_text("kit/cards.pdf"), all_text("kit/gm-sheet.pdf")
    foe, flag = scene.chasing[0].driven_by, scene.stakes.flags[0]
    assert all(road.hazards for road in scene.roads) and "tyre" not in cards + sheet
    assert all(words in cards for words in (f"Flag on row {flag}", "Swamp them, DC 17", "Sandbar", "Close call.", foe))
    assert scene.story.opening.startswith(foe) and f"{scene.crew.weapon.lower()} +10" in sheet
    assert "Initiative" not in sheet and f"1 road: {scene.stakes.ladder[1] - 2} behind the line" in sheet
    assert all_text("kit/roads.pdf").replace(" ", "").count("THEFLAG") == 1
    assert " win the road." in run("simulate", "kit")


def test_the_rules_keep_their_type_and_a_lone_hazard_shares_its_roads_card(run):
    route = "train-yard,superhighway,residential"
    run("roads", "--route", route, "--paper", "index-card", "--seed", "a", "-o", "kit")
    cards = pages("kit/cards.pdf")
    [yard] = [card for card in cards if "Train Yard" in text_of(card)]
    assert "A Parallel Train" in text_of(yard)
    letters, sizes = zip(*(each for card in cards for each in font_sizes(card)), strict=True)
    for words, size in (("deals6d12", 9.5), ("alongboth", 9.5), ("limps", 8.5), ("PunchItgoes2", 8.5)):
        assert sizes["".join(letters).index(words)] >= size - 0.05
    assert all(sizes["".join(letters).index(words)] >= 8.45 for words in ("youmayroll", "cannotuseitagain"))


def test_the_paper_has_the_house_rules_and_leaves_out_what_cannot_happen(run):
    vehicles = ["--chased", "sedan", "--chasing", "police-cruiser"]
    run("roads", "--route", "highway,bridge", *vehicles, "--paper", "index-card", "--seed", "a", "-o", "kit")
    cards, sheet = all_text("kit/cards.pdf"), all_text("kit/gm-sheet.pdf")
    assert all(words in cards for words in ("Floor It Dexterity 13 18", "leaving a lane 2 wide", "once a road"))
    assert not [words for words in ("duck", "Reflex check", "nitiative", "Init.") if words in cards + sheet]


@pytest.mark.parametrize("route", ["highway,train-yard,bridge", "highway,construction-site", "train-yard,superhighway"])
@pytest.mark.parametrize("backup", ["police-cruiser", "motorcycle"])
def test_no_sheet_holds_one_counter_and_every_kind_has_one(route, backup):
    scene = chasegen.roll("roads", "a", route=route, chasing=["sedan", backup], difficulty="book", hazards=0)
    counters = next(RoadChase(scene).pages()).content["counters"]
    sheets = battle_map_layout(counters, 12, "letter")["counter_sheets"]
    assert len(sheets[-1]) > 1
    assert {each["label"] for sheet in sheets for each in sheet} == {each["label"] for each in counters}
