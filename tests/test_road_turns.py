"""Whose turn it is on a road, what may be done in it, and how a chase ends, with players who ask for too much."""

import numpy as np
import pytest
from test_road_powers import AHEAD, ANA, GAME, Position, with_passenger

from chasegen.kinds.roads.rules import hazards, powers, rounds, stunts
from chasegen.kinds.roads.rules.harm import take_the_wheel

BO = ANA | {"name": "Bo"}
AT_SEA = {"road": "open-water", "chased": ["speedboat"], "chasing": ["patrol-boat"]}


class Players:
    """They ask for everything in `wishes`, legal or not, and keep what they were offered."""

    def __init__(self, game, *wishes, step=(0, 0), hazard=None, spot=(1, 1)):
        self.game, self.wishes, self.step, self.spot = game, wishes, step, spot
        self.pieces = [game.piece(*hazard)] * 2 if hazard else []
        self.turns, self.offered = [], {}

    def driver(self, car, games):
        self.turns.append((int(self.game.traffic.round[0]), car.number))
        return self

    def wants(self, wish, games):
        return np.full(len(games), wish in self.wishes)

    def spends_tokens(self, games):
        return self.wants("tokens", games)

    def tries_j_turn(self, games):
        return self.wants("j-turn", games)

    def floors_it(self, games):
        return self.wants("floor-it", games)

    def tries_wheelie(self, games):
        return self.wants("wheelie", games), self.wants("lift-left", games)

    def steering(self):
        return lambda power, games: np.outer(self.step, np.ones_like(games))

    def tries_hazard(self, games):
        return np.ones(len(games), bool), self.pieces

    def spots(self, games, piece, size):
        return hazards.Spots(*(np.full((1, len(games)), each) for each in (True, *self.spot)))

    def ram_target(self, games, in_reach):
        return np.where(self.wants("ram", games), 0, -1)

    def target(self, car, games, distances):
        return np.zeros_like(games)

    def action(self, car, seat, games, rival, distance, legal):
        self.offered[seat] = {key for key in legal if legal[key][0]}
        return np.full(len(games), next((n for n, key in enumerate(legal) if key in self.wishes), -1))


def turn(game, car, *wishes, dice=(), **keys):
    players = Players(game, *wishes, **keys)
    game.do(rounds.take_turn, car, GAME, players.driver, players, dice=dice)
    return players


def idle_chase(game, *initiative):
    players, game.dice.script = Players(game), list(initiative)
    rounds.play(game.traffic, players.driver, players)
    return players.turns


def crewed(*places, **keys):
    return Position(*places, party=[ANA, BO], stunts=True, **keys)


def put_out_the_driver(game, car):
    game.cars[car].health[0, 0] = 0
    take_the_wheel(game.traffic, game.cars[car], GAME)


def vehicle(**keys):
    bike = {"name": "Bike", "size": "Large", "width": 1, "length": 2, "speed": 5, "hit_points": 32, "ac": 19}
    return bike | {"fortitude": 13, "reflex": 22, "seats": 2, "driver": "ace"} | keys


@pytest.mark.parametrize("chasers_d20, order", [(7, [1, 2, 3]), (8, [2, 3, 1])])
def test_a_side_has_its_best_initiative_the_chased_win_a_tie_and_a_round_is_a_turn_each(chasers_d20, order):
    game = Position(chasing=["police-cruiser", "sedan"])
    for car, initiative in zip(game.cars, (2, 0, 5), strict=True):
        car.initiative[0] = initiative
    assert idle_chase(game, 10, chasers_d20)[:6] == [(number, car) for number in (1, 2) for car in order]


def test_a_chase_that_goes_nowhere_is_a_catch_after_seven_rounds_a_road_and_seven_more():
    game = Position(more_roads=["bridge"])
    assert idle_chase(game, 20, 1)[-1] == (21, 2) and game.result == "caught"


def test_a_vehicle_with_no_driver_has_no_turn():
    game = Position(chasing=["police-cruiser", "sedan"], level=5)
    put_out_the_driver(game, 1)
    assert {car for _, car in idle_chase(game, 20, 1)} == {1, 3}


def test_passengers_act_first_and_the_driver_has_no_turn_once_they_have_won():
    game = with_passenger((6, 9), (6, 3))
    game.cars[1].hit_points[0] = 1
    players = turn(game, 0, stunts.AT_VEHICLE, dice=[20, ("1d6", 1), ("3d10", 3)])
    assert (game.result, players.turns) == ("escaped", [])


def test_a_turn_is_one_drive_and_one_punch_it_a_square_at_a_time_and_getting_up_costs_the_drive():
    game = Position((6, 1), (1, -20), **AT_SEA)
    game.cars[0].prone[0] = True
    turn(game, 0, step=(0, 9))
    assert game.of(0)[1] == 5
    turn(game, 0, step=(0, 9))
    assert game.of(0)[1] == 10


def test_drive_may_come_after_punch_it():
    game = Position((6, 3), (1, -20))
    players = Players(game)
    players.steering = lambda: lambda power, games: np.outer((0, power != "drive" or game.of(0)[1] > 3), games + 1)
    game.do(rounds.take_turn, 0, GAME, players.driver, players)
    assert game.of(0)[1] == 7


def test_a_j_turn_takes_the_place_of_punch_it_and_is_only_for_the_chased_when_well_behind():
    game = Position((6, 4), (8, 9))
    turn(game, 0, "j-turn", step=AHEAD, dice=[1])
    assert game.of(0)[1] == 5
    turn(game, 0, "j-turn")
    turn(Position((8, 9), (6, 4)), 1, "j-turn")


@pytest.mark.parametrize("d20, place", [(6, (7, 7)), (7, (8, 8))])
def test_a_wheelie_takes_the_place_of_drive_and_ends_on_the_next_turn(d20, place):
    game = Position((7, 4), (1, -5))
    turn(game, 0, "wheelie", "lift-left", step=AHEAD, dice=[d20])
    assert game.of(0)[:2] == place
    turn(game, 0)
    assert game.cars[0].width == 2


def test_a_motorcycle_is_too_narrow_for_a_wheelie():
    turn(Position((7, 4), (1, -5), chased=["motorcycle"]), 0, "wheelie")


def test_a_token_is_a_square_on_one_punch_it():
    game = Position((6, -9), (1, -20))
    game.cars[0].tokens[0] = 1
    for wish, row in (("none", -5), ("tokens", 0), ("tokens", 4)):
        turn(game, 0, wish, step=AHEAD)
        assert game.of(0)[1] == row


@pytest.mark.parametrize("d20, counters", [(8, 0), (9, 1)])
def test_place_hazard_is_tried_once_a_turn(d20, counters):
    game = Position((6, 3), (1, -5))
    turn(game, 0, hazard=("highway", "slow-traffic"), spot=(8, 6), dice=[d20])
    assert game.traffic.counters_used.sum() == counters


@pytest.mark.parametrize(
    "row, hazard, spot",
    [
        (0, "fruit-stands", (4, 8)),
        (3, "fruit-stands", (5, 2)),
        (3, "fruit-stands", (4, 12)),
        (3, "fruit-stands", (1, 0)),
        (3, "fruit-stands", (40, 8)),
        (3, "pedestrians", (4, 8)),
    ],
)
def test_no_hazard_is_placed_from_behind_the_line_under_a_vehicle_off_the_map_or_against_its_rule(row, hazard, spot):
    game = Position((5, row), (1, -5), road="residential")
    turn(game, 0, hazard=("residential", hazard), spot=spot)
    assert not game.traffic.counters_used.any()


def test_a_ram_needs_an_adjacent_rival_and_pushes_one_that_is_behind_further_back():
    turn(Position((6, 9), (6, 5)), 0, "ram")
    game = Position((6, 9), (6, 6))
    turn(game, 0, "ram", dice=[20, ("3d10", 10), ("1d6+3", 4)])
    assert game.of(1) == (6, 5, 66)


@pytest.mark.parametrize("row, rattled", [(9, True), (13, False)])
def test_nobody_rams_or_places_a_hazard_while_rattled_or_over_the_line(row, rattled):
    game = Position((6, row), (6, row - 3))
    game.cars[0].rattled[0] = rattled
    turn(game, 0, "ram", hazard=("highway", "slow-traffic"), spot=(8, 2))
    assert game.of(1)[2] == 76


def test_a_step_to_the_side_draws_no_side_slam():
    assert Position((6, 6), (4, 6), road="bridge").move(powers.punch_it, 1, (-1, 0))[0] == 1


def test_each_stunt_is_tried_once_a_turn_from_a_vehicle():
    game = crewed((6, 3), (1, -20))
    for _ in range(2):
        players = Players(game, "spot-a-gap")
        game.do(rounds.passengers_turn, 0, GAME, players, dice=[20])
        assert game.cars[0].boost == 2 and len(players.offered) == 2
        game.cars[0].boost[0] = 0


def test_passengers_take_turns_to_go_first():
    game = crewed((6, 3), (1, -20))
    first = list(turn(game, 0).offered)
    game.end_round()
    assert list(turn(game, 0).offered) == first[::-1]


def test_a_passenger_who_is_down_or_has_taken_the_wheel_does_not_act_as_one():
    down, driving = crewed((6, 3), (1, -20)), crewed((6, 3), (1, -20))
    down.cars[0].health[1, 0] = 0
    put_out_the_driver(driving, 0)
    assert list(turn(down, 0).offered) == list(turn(driving, 0).offered) == [2]


AT_RANGE = {stunts.AT_VEHICLE, stunts.AT_DRIVER, "shoot-a-tyre", "rattle-the-driver"}


@pytest.mark.parametrize(
    "rival, aimed",
    [
        ((6, -2), set()),
        ((6, -1), AT_RANGE | {"dump-cargo"}),
        ((6, 5), AT_RANGE | {"dump-cargo"}),
        ((6, 6), AT_RANGE | {"dump-cargo", "leap-across"}),
        ((8, 9), AT_RANGE | {"leap-across"}),
    ],
)
def test_attacks_and_stunts_reach_eight_squares_a_leap_one_and_cargo_only_falls_behind(rival, aimed):
    assert turn(with_passenger((6, 9), rival), 0).offered[1] == aimed | {"spot-a-gap", "patch-the-engine"}


def test_an_attack_that_is_out_of_range_or_at_a_vehicle_with_no_driver_does_nothing():
    turn(with_passenger((6, 9), (6, -2)), 0, stunts.AT_VEHICLE)
    game = crewed((6, 9), (6, 5), chasing=["police-cruiser", "sedan"])
    put_out_the_driver(game, 1)
    turn(game, 0, stunts.AT_DRIVER)


def test_a_save_mends_a_tyre():
    game = Position((6, 3), (1, -5))
    game.cars[0].flat[0] = 2
    turn(game, 0, dice=[10])
    assert game.cars[0].speed_now(GAME) == 3


def test_terrain_begins_at_the_start_line():
    assert Position((1, 0), (6, -5)).do(powers.power_check, 0, GAME, "wheelie", dice=[1]).dc == 15


def test_a_hazard_of_the_whole_road_spares_a_flier():
    game = Position((6, 9), (6, 3), chased=["helicopter"])
    game.dice.script = [20]
    hazards.place_on_whole_road(game.traffic, GAME, game.piece("highway", "section-missing"))
    assert not game.dice.script


def test_a_new_road_springs_its_hazards_and_gives_the_counters_back():
    roads = [{"type": "highway"}, {"type": "highway", "hazards": [{"hazard": "section-missing", "areas": []}]}]
    game, truck = Position((6, 13), (6, 9), roads=roads), ("highway", "shipping-truck")
    hazards.place_on_squares(game.traffic, GAME, game.piece(*truck), (2, 7), np.array([1]), np.array([1]))
    game.do(rounds.end_turn, 0, GAME, dice=[20, 20])
    assert hazards.may_place(game.traffic, GAME, game.piece(*truck))


@pytest.mark.parametrize(
    "keys, row, after, tokens",
    [
        ({"stunts": False}, -4, -14, 0),
        ({"stunts": True}, 4, -6, 0),
        ({"stunts": True}, 3, -6, 1),
        ({"stunts": True, "head_start": 9}, -4, -9, 1),
    ],
)
def test_a_corner_is_cut_only_with_stunts_beyond_six_squares_or_the_head_start(keys, row, after, tokens):
    game = Position((6, 13), (1, row), more_roads=["bridge"], **keys)
    game.do(rounds.end_turn, 0, GAME)
    assert (game.of(1)[1], game.cars[0].tokens) == (after, tokens)


def test_a_boat_takes_over_where_its_sides_car_left_off():
    sides = {"chased": ["sedan", "speedboat"], "chasing": ["police-cruiser", "patrol-boat"]}
    game = Position((6, 13), (1, 1), (1, 12), more_roads=["open-water"], **sides)
    game.do(rounds.end_turn, 0, GAME)
    assert (game.of(1)[1], game.of(3)[1]) == (3, 2)


@pytest.mark.parametrize("backup, result", [([], "escaped"), ([vehicle(joins=2)], None)])
def test_chasers_who_are_all_wrecked_have_lost_unless_backup_is_to_come(backup, result):
    game = Position(more_roads=["bridge"], chasing=["police-cruiser", *backup])
    game.cars[1].present[0] = False
    rounds.settle(game.traffic, GAME)
    assert game.result == result


def test_if_a_ram_wrecks_both_the_chased_are_caught():
    game = Position((6, 9), (6, 6))
    game.traffic.hit_points[:] = 1
    turn(game, 0, "ram", dice=[1, *[("3d10", 5)] * 3])
    assert game.result == "caught"


def test_there_is_no_j_turn_with_no_chaser_on_the_road():
    game = Position((6, 4), (8, 9))
    assert powers.may_j_turn(game.traffic, game.cars[0], GAME)[0]
    game.cars[1].present[GAME] = False
    assert not powers.may_j_turn(game.traffic, game.cars[0], GAME)[0]
