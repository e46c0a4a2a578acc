"""Each trait, power, terrain, hazard and stunt, against a position worked by hand.

A sedan is 2×3, Speed 3, 64 hit points, Fortitude 17, Reflex 16. A cruiser is 2×3, Speed 4, 76, 19 and 17.
A professional has Dexterity +8, Constitution +6, Wisdom +6 and Interaction +10.
"""

import numpy as np
import pytest
import yaml
from helpers import read_scene

from chasegen.kinds.roads.rules import hazards, powers, rounds, stunts
from chasegen.kinds.roads.rules.ground import FIRST_ROW
from chasegen.kinds.roads.rules.harm import take_the_wheel
from chasegen.kinds.roads.rules.moving import Rectangle
from chasegen.kinds.roads.rules.traffic import Traffic
from chasegen.kinds.roads.rules.ways import safe_line

GAME = np.array([0])
AHEAD, LEFT, AHEAD_LEFT = (0, 1), (-1, 0), (-1, 1)
ANA = {"name": "Ana", "level": 5, "hit_points": 40, "attack": 10, "damage": "1d8+4", "dexterity": 16}
ANA |= dict.fromkeys(("athletics", "perception", "mechanics", "interaction"), 9)


class ScriptedDice:
    """Each entry is a d20, or the dice that must be asked for and their total."""

    def __init__(self):
        self.script = []

    def d20(self, games):
        return np.array([self.script.pop(0) for _ in range(games)], int)

    def roll(self, dice, games):
        asked = [self.script.pop(0) for _ in range(games)]
        assert all(wanted == dice for wanted, _ in asked)
        return np.array([total for _, total in asked], int)


class Position:
    """A highway's lanes are oncoming 1–4, the guard rail 5, and normal 6–9."""

    def __init__(self, *places, road="highway", placed=(), more_roads=(), **keys):
        roads = [{"type": road, "hazards": list(placed), "fixtures": keys.pop("fixtures", [])}]
        roads += [{"type": each} for each in more_roads]
        scene = {"kind": "roads", "roads": roads, "chased": ["sedan"], "chasing": ["police-cruiser"], **keys}
        self.dice = ScriptedDice()
        self.traffic = Traffic([read_scene(yaml.safe_dump(scene))], 1, self.dice)
        rounds.begin_chase(self.traffic)
        self.cars = self.traffic.cars
        for car, (col, row) in zip(self.cars, places, strict=False):
            car.col[0], car.row[0] = col, row

    def do(self, rule, car, *more, dice=(), **keys):
        self.dice.script = list(dice)
        result = rule(self.traffic, self.cars[car], *more, **keys)
        assert not self.dice.script
        return result

    def move(self, power, car, *steps, dice=()):
        steps = list(steps)

        def steer(_power, _games):
            across, along = steps.pop(0) if len(steps) > 1 else steps[0]
            return np.array([across]), np.array([along])

        self.do(power, car, GAME, steer, dice=dice)
        return self.of(car)

    def piece(self, road, key):
        return next(each for each in self.traffic.ground.pieces if (each.road, each.key) == (road, key))

    def of(self, car):
        return self.cars[car].col[0], self.cars[car].row[0], self.cars[car].hit_points[0]

    def end_round(self, dice=()):
        self.dice.script = list(dice)
        rounds.end_round(self.traffic, GAME)
        assert not self.dice.script

    @property
    def result(self):
        return ("caught" if self.traffic.caught[0] else "escaped") if self.traffic.over[0] else None


def at(hazard, col, row, width=1, length=1):
    return {"hazard": hazard, "areas": [{"col": col, "row": row, "width": width, "length": length}]}


def with_passenger(*places, gunners=1, **keys):
    cruiser = {"name": "Cruiser", "size": "Huge", "width": 2, "length": 3, "speed": 4, "hit_points": 76, "ac": 18}
    cruiser |= {"fortitude": 19, "reflex": 17, "seats": 5, "driver": "professional", "gunners": gunners}
    return Position(*places, party=[ANA], stunts=True, chasing=[cruiser], **keys)


def test_punch_it_moves_up_to_the_speed_in_any_direction_and_drive_one_more():
    game = Position((8, 3), (1, -5))
    assert game.move(powers.punch_it, 0, AHEAD_LEFT, AHEAD) == (7, 6, 64)
    assert game.move(powers.drive, 0, AHEAD) == (7, 7, 64)
    assert game.move(powers.punch_it, 1, AHEAD) == (1, -1, 76)


def test_vehicles_and_walls_stop_a_move():
    game = Position((6, 8), (7, 3), road="construction-site", fixtures=[at("i-beam", 6, 10)])
    assert game.move(powers.punch_it, 1, AHEAD)[:2] == (7, 5)
    assert game.move(powers.punch_it, 0, AHEAD)[:2] == (6, 9)
    assert game.move(powers.punch_it, 1, (1, 0))[:2] == (8, 5)


def test_a_guard_rail_is_difficult_and_hurts_on_entering_and_on_starting_there():
    game = Position((6, 5), (1, -5))
    assert game.move(powers.drive, 0, LEFT) == (6, 5, 64), "nobody shifts into difficult terrain"
    assert game.move(powers.punch_it, 0, LEFT, AHEAD, dice=[("1d10", 7)]) == (5, 5, 57)
    game.do(rounds.begin_turn, 0, GAME, dice=[("1d10", 4)])
    assert game.of(0) == (5, 5, 53)


@pytest.mark.parametrize("d20, turned", [(10, False), (11, True)])
def test_a_j_turn_swaps_the_ends_and_the_lanes(d20, turned):
    game = Position((6, 4), (8, 9), placed=[at("slow-traffic", 1, 2, 2, 3)])
    assert game.do(powers.may_j_turn, 0, GAME) and not game.do(powers.may_j_turn, 1, GAME)
    game.do(powers.j_turn, 0, GAME, dice=[d20])
    # The sedan's rear was on row 2, which is row 11 from the other end.
    assert [game.of(0)[1], game.of(1)[1]] == ([11, 6] if turned else [4, 9])
    assert np.flatnonzero(game.traffic.squares[0, :, 1]).tolist() == [
        row - FIRST_ROW for row in ([9, 10, 11] if turned else [2, 3, 4])
    ]
    assert game.do(powers.power_check, 0, GAME, "wheelie", dice=[20]).dc == (20 if turned else 15)


def test_a_j_turn_needs_three_squares():
    assert not Position((6, 4), (8, 8)).do(powers.may_j_turn, 0, GAME)


def test_a_wheelie_fits_a_gap_of_one_square_and_ends_where_there_is_room():
    game = Position((7, 4), (1, -5), placed=[at("slow-traffic", 8, 5, 2, 3)])
    assert not game.do(powers.wheelie, 0, GAME, np.array([False]), dice=[6])
    assert game.do(powers.wheelie, 0, GAME, np.array([False]), dice=[7])
    game.move(powers.drive, 0, AHEAD)
    assert game.move(powers.punch_it, 0, AHEAD) == (7, 8, 64)
    game.do(powers.come_down, 0, GAME)
    assert game.of(0) == (6, 8, 64) and game.cars[0].width == 2


@pytest.mark.parametrize(
    "road, col, dc, damage",
    [
        ("residential", 2, 22, "2d10"),
        ("residential", 7, 22, "1d10"),
        ("highway", 1, 24, "3d10"),
        ("train-yard", 1, 28, "6d12"),
        ("bridge", 4, 30, "3d10"),
        ("superhighway", 1, 32, "5d10"),
    ],
)
def test_oncoming_lanes_and_sidewalks_raise_the_dc_and_punish_a_failure(road, col, dc, damage):
    game = Position((col, 5), (1, -5), road=road)
    assert game.do(powers.power_check, 0, GAME, "place-hazard", dice=[1, (damage, 9)]).dc == dc
    assert game.of(0)[2] == 55
    assert game.do(powers.power_check, 1, GAME, "place-hazard", dice=[1]).dc == dc - 5, "none behind the line"


def test_falling_apart():
    game = Position((6, 5))
    game.cars[0].hit_points[0] = 33
    assert game.do(powers.power_check, 0, GAME, "wheelie", dice=[10]).total == 18
    game.cars[0].hit_points[0] = 32
    assert game.do(powers.power_check, 0, GAME, "wheelie", dice=[10]).total == 13


def test_a_ram_hurts_both_and_a_hit_pushes_into_the_divider():
    game = with_passenger((8, 6), (6, 5))
    game.do(powers.ram, 1, game.cars[0], GAME, dice=[10, ("3d10", 12)])
    assert (game.of(0), game.of(1), game.cars[0].prone[0]) == ((8, 6, 52), (6, 5, 64), False)
    game.do(powers.ram, 1, game.cars[0], GAME, dice=[11, ("3d10", 10), ("1d6+3", 7), ("2d10", 5)])
    assert (game.of(0), game.of(1), game.cars[0].prone[0]) == ((8, 6, 37), (6, 5, 54), True)
    assert game.cars[0].wounds[:, 0].tolist() == [7, 7]


def test_a_side_slam_stops_a_vehicle_that_moves_past_but_not_one_that_shifts():
    hit = Position((1, 6), (3, 3), road="bridge")
    assert hit.move(powers.punch_it, 1, AHEAD, dice=[9, ("1d10", 6)]) == (4, 4, 70)
    missed = Position((1, 6), (3, 3), road="bridge")
    assert missed.move(powers.punch_it, 1, AHEAD, dice=[8, ("1d10", 6)]) == (3, 7, 76)
    assert missed.move(powers.drive, 1, AHEAD) == (3, 8, 76)


def test_destroyed_hurts_all_aboard_by_the_longest_side_and_ends_the_chase():
    game = with_passenger((8, 6), (8, 3))
    game.cars[0].hit_points[0] = 5
    game.do(powers.ram, 1, game.cars[0], GAME, dice=[1, ("3d10", 5), ("3d10", 21)])
    rounds.settle(game.traffic, GAME)
    assert (game.cars[0].present[0], game.cars[0].health[1, 0], game.result) == (False, 19, "caught")


def test_a_highway_exit_carries_the_gaps_over_and_chasers_wait_for_it():
    game = Position((6, 11), (1, 11), more_roads=["bridge"])
    assert game.move(powers.punch_it, 1, AHEAD)[1] == 12
    assert game.move(powers.punch_it, 0, AHEAD)[1] == 14
    game.do(rounds.end_turn, 0, GAME)
    assert (game.traffic.stage[0], game.of(0)[1], game.of(1)[1], game.result) == (1, 3, 1, None)


@pytest.mark.parametrize("car, result", [(0, "escaped"), (1, "caught")])
def test_the_first_side_over_the_last_line_wins(car, result):
    game = Position((6, 12), (1, 12))
    game.do(rounds.end_turn, car, GAME)
    assert game.result is None
    game.move(powers.drive, car, AHEAD)
    game.do(rounds.end_turn, car, GAME)
    assert game.result == result


def test_with_stunts_a_straggler_closes_to_six_squares_the_party_is_paid_and_backup_comes_at_the_head_start():
    backup = {"name": "Bike", "size": "Large", "width": 1, "length": 2, "speed": 5, "hit_points": 32, "ac": 19}
    backup |= {"fortitude": 13, "reflex": 22, "seats": 2, "driver": "ace", "joins": 2}
    game = Position((6, 13), (1, -4), more_roads=["bridge"], stunts=True, chasing=["police-cruiser", backup])
    game.do(rounds.end_turn, 0, GAME)
    assert [game.of(car)[1] for car in range(3)] == [3, -6, -2]
    assert game.cars[0].tokens == 1


def test_hands_on_the_wheel():
    game = Position((6, 9), (1, 8), chasing=["police-cruiser", "motorcycle"], level=5)
    game.cars[1].health[0, 0] = 0
    take_the_wheel(game.traffic, game.cars[1], GAME)
    game.end_round()
    assert (game.of(1)[1], game.result) == (4, None)


@pytest.mark.parametrize(
    "hazard, road, dice", [("parked-car", "residential", "1d10"), ("slow-traffic", "highway", "2d10")]
)
def test_a_car_deals_damage_for_each_square_driven_through(hazard, road, dice):
    game = Position((6, 4), (1, -5), road=road, placed=[at(hazard, 6, 5, 2, 3)])
    assert game.move(powers.punch_it, 0, AHEAD, dice=[(dice, 3), (dice, 5)]) == (6, 5, 56)


def test_only_a_small_vehicle_ducks_under_a_truck():
    truck = [at("shipping-truck", 6, 5, 2, 7)]
    bike = Position((6, 4), (1, -5), placed=truck, chased=["motorcycle"])
    assert bike.move(powers.punch_it, 0, AHEAD, dice=[13]) == (6, 6, 32)
    bike.do(rounds.begin_turn, 0, GAME)
    assert bike.move(powers.punch_it, 0, AHEAD, dice=[12, ("3d10", 4), ("3d10", 6)]) == (6, 8, 22)
    assert Position((7, 4), placed=truck).move(powers.punch_it, 0, AHEAD, dice=[("3d10", 9)]) == (7, 5, 55)


def test_pedestrians_and_barrels_are_difficult_and_are_gone_once_hit():
    street = Position((1, 4), (5, -5), road="residential", placed=[at("pedestrians", 1, 5)])
    assert street.move(powers.punch_it, 0, AHEAD) == (1, 6, 64) and street.traffic.bystanders == 1
    road = Position((1, 4), (5, -5), road="superhighway", placed=[at("water-barrels", 1, 5)])
    assert road.move(powers.punch_it, 0, AHEAD) == (1, 6, 64) and road.traffic.bystanders == 0
    assert not road.traffic.squares[0, :, 1].any()


def test_a_fruit_stand_slows_until_a_save():
    game = Position((5, 4), (1, -5), road="residential", placed=[at("fruit-stands", 6, 5, 2, 2)])
    assert game.move(powers.drive, 0, AHEAD)[1] == 5 and not game.traffic.squares[0, :, 6:8].any()
    assert game.move(powers.punch_it, 0, AHEAD)[1] == 6
    game.do(rounds.end_turn, 0, GAME, dice=[9])
    assert game.do(powers.power_check, 0, GAME, "wheelie", dice=[10]).total == 16
    game.do(rounds.end_turn, 0, GAME, dice=[10])
    assert game.move(powers.punch_it, 0, AHEAD)[1] == 9


@pytest.mark.parametrize(
    "hazard, road, fails", [("tight-turns", "residential", 4), ("figure-eight-on-ramps", "superhighway", 11)]
)
def test_turns_pull_back_whoever_fails_as_the_round_ends(hazard, road, fails):
    game = Position((5, 12), (5, 6), road=road, placed=[{"hazard": hazard, "areas": []}])
    game.end_round(dice=[fails + 1, fails])
    assert (game.of(0)[1], game.of(1)[1]) == (10, 6)


@pytest.mark.parametrize("hazard, road, dc", [("section-missing", "highway", 17), ("drawbridge", "bridge", 20)])
def test_a_gap_is_jumped_at_once_with_wisdom_and_speed(hazard, road, dc):
    game = Position((6, 12), (6, 6), road=road)
    piece = game.piece(road, hazard)
    game.dice.script = [dc - 10, dc - 10, ("4d10", 20)]
    hazards.place_on_whole_road(game.traffic, GAME, piece)
    assert (game.of(0)[2], game.of(1)[2]) == (44, 76) and not hazards.may_place(game.traffic, GAME, piece)


def test_a_trench_a_bulldozer_and_a_wrecking_ball():
    def site(hazard):
        return Position((5, 5), (1, -5), road="construction-site", placed=[hazard])

    assert site(at("trench", 4, 6, 4)).move(powers.punch_it, 0, AHEAD, dice=[4]) == (5, 8, 64)
    assert site(at("trench", 4, 6, 4)).move(powers.punch_it, 0, AHEAD, dice=[3, ("1d10", 8)]) == (5, 8, 56)
    assert site(at("bulldozer", 5, 6, 3, 4)).move(powers.punch_it, 0, AHEAD, dice=[5, ("3d10", 14)]) == (5, 5, 50)
    assert site(at("bulldozer", 5, 6, 3, 4)).move(powers.punch_it, 0, AHEAD, dice=[6]) == (5, 8, 64)
    # Along the road, it is entered at every step, and strikes once.
    ball = site(at("wrecking-ball", 5, 1, 1, 12))
    assert ball.move(powers.punch_it, 0, AHEAD, dice=[6, ("5d10", 30)]) == (5, 8, 34)


@pytest.mark.parametrize(("hazard", "d20"), [(at("bulldozer", 5, 6, 3, 4), 6), (at("wrecking-ball", 5, 1, 1, 12), 7)])
def test_an_attack_by_a_hazard_takes_no_penalty_to_checks(hazard, d20):
    game = Position((5, 5), (1, -5), road="construction-site", placed=[hazard])
    game.cars[0].hit_points[0], game.cars[0].penalty[0] = 32, 2
    assert game.move(powers.punch_it, 0, AHEAD, dice=[d20]) == (5, 6, 32)


def test_a_scene_whose_bulldozer_is_a_check_that_ends_the_move_still_plays_so():
    printed = {"name": "Bulldozer", "size": [3, 4], "check": "Fortitude", "effect": {"push": 3}, "rule": "It ends."}
    placed, rules = [at("bulldozer", 5, 6, 3, 4)], {"hazards": {"bulldozer": printed}}
    game = Position((5, 5), (1, -5), road="construction-site", placed=placed, rules=rules)
    game.cars[0].hit_points[0] = 32
    assert game.move(powers.punch_it, 0, AHEAD, dice=[10, ("3d10", 14)]) == (5, 3, 18)


def test_the_safe_line_counts_the_squares_that_a_bulldozer_may_cost():
    wall = [at("bulldozer", col, 6, 3, 4) for col in (1, 4, 7)]
    road = {"type": "construction-site", "lanes": ["oncoming"] * 4 + ["normal"] * 5, "hazards": wall}
    scene = read_scene(yaml.safe_dump({"kind": "roads", "roads": [road]}))
    line = safe_line(scene, scene.roads[0])
    assert (line.damage, line.squares_lost) == (pytest.approx(0.3 * 16.5), 1)


def test_a_flier_ignores_hazards():
    game = Position((6, 4), (1, -5), placed=[at("slow-traffic", 6, 5, 2, 3)], chased=["helicopter"])
    assert game.move(powers.punch_it, 0, AHEAD) == (6, 8, 60)


def test_a_train_takes_the_place_of_the_last_and_slides_vehicles_off_its_track():
    game = Position((5, 6), (1, -5), road="train-yard", placed=[at("racing-the-train", 8, 1, 2, 12)])
    train = game.piece("train-yard", "racing-the-train")
    hazards.place_on_squares(game.traffic, GAME, train, (2, 12), np.array([5]), np.array([1]))
    assert np.flatnonzero(game.traffic.squares[0, 6 - FIRST_ROW] == train.number).tolist() == [5, 6]
    assert game.of(0) == (3, 6, 64) and game.move(powers.punch_it, 0, (1, 0))[0] == 3


def test_a_placed_hazard_needs_free_squares_a_counter_and_with_stunts_a_lane_beside_it():
    def fits(game, col, front):
        car = game.piece("highway", "slow-traffic")
        return hazards.has_room_for(game.traffic, GAME, car, Rectangle(np.array([col]), np.array([front]), 2, 3))

    book, fitted = Position((6, 3), (1, -5)), with_passenger((6, 3), (1, -5))
    assert [fits(book, 7, 5), fits(book, 7, 6), fits(fitted, 7, 6), fits(fitted, 6, 6)] == [False, True, False, True]
    truck = book.piece("highway", "shipping-truck")
    assert hazards.may_place(book.traffic, GAME, truck)
    hazards.place_on_squares(book.traffic, GAME, truck, (2, 7), np.array([8]), np.array([4]))
    assert not hazards.may_place(book.traffic, GAME, truck) and not fits(book, 7, 6)


def stunt(game, name, target, dice):
    """On a highway at level 5, a stunt is DC 15 and a tyre DC 18."""
    game.do(stunts.act, 0, 1, GAME, name, game.cars[target], dice=dice)


@pytest.mark.parametrize("d20, row", [(5, 6), (6, 8)])
def test_spot_a_gap(d20, row):
    game = with_passenger((6, 3), (1, -5))
    stunt(game, "spot-a-gap", 0, [d20])
    assert game.move(powers.punch_it, 0, AHEAD)[1] == row
    assert game.move(powers.punch_it, 0, AHEAD)[1] == row + 3


def test_shoot_a_tyre_dump_cargo_and_patch_the_engine():
    game = with_passenger((6, 9), (1, 4))
    stunt(game, "shoot-a-tyre", 1, [7])
    assert game.cars[1].speed_now(GAME) == 4
    stunt(game, "shoot-a-tyre", 1, [8])
    stunt(game, "dump-cargo", 1, [6])
    assert (game.cars[1].speed_now(GAME), game.of(1)[1]) == (2, 2)
    game.cars[0].hit_points[0], game.cars[0].flat[0] = 50, 2
    stunt(game, "patch-the-engine", 0, [6, ("3d10", 20)])
    assert (game.of(0)[2], game.cars[0].speed_now(GAME)) == (64, 3)


def test_a_rattled_driver_cannot_slam_until_their_turn_ends():
    game = with_passenger((8, 4), (6, 5))
    stunt(game, "rattle-the-driver", 1, [6])
    assert not powers.may_slam(game.cars[1], game.cars[0], GAME)
    game.do(rounds.end_turn, 1, GAME)
    assert powers.may_slam(game.cars[1], game.cars[0], GAME)


def test_leaping_across_makes_enemies_fall_out_the_driver_last():
    game = with_passenger((8, 4), (6, 5))
    stunt(game, "leap-across", 1, [7, ("2d10", 11)])
    assert game.cars[0].health[1, 0] == 29
    stunt(game, "leap-across", 1, [8, ("2d10", 11)])
    assert game.cars[1].health[:, 0].tolist() == [64, 0]
    stunt(game, "leap-across", 1, [8, ("2d10", 11)])
    rounds.settle(game.traffic, GAME)
    assert game.result == "escaped"


def test_attacks_and_closed_doors():
    game = with_passenger((8, 4), (6, 5))
    cruiser = game.cars[1]
    game.do(stunts.act, 0, 1, GAME, stunts.AT_VEHICLE, cruiser, dice=[8, ("1d6", 5)])
    game.do(stunts.act, 0, 1, GAME, stunts.AT_DRIVER, cruiser, dice=[12, ("1d8+4", 9)])
    assert (game.of(1)[2], cruiser.health[0, 0]) == (71, 64)
    cruiser.health[0, 0] = 9
    game.do(stunts.act, 0, 1, GAME, stunts.AT_DRIVER, cruiser, dice=[13, ("1d8+4", 9)])
    assert (cruiser.wheel[0], cruiser.prone[0], cruiser.driving["wisdom"][0]) == (1, True, 8)
