"""What each of the drivers' powers does. Their numbers are in tables/roads/rules.yaml."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from chasegen.engine.batches import Flags, Ints
from chasegen.kinds.roads.rules import harm
from chasegen.kinds.roads.rules.ground import COLS, EMPTY, ROAD_ROWS, Piece
from chasegen.kinds.roads.rules.hazards import place_on_squares, place_on_whole_road
from chasegen.kinds.roads.rules.moving import Rectangle, Step, enter, force, is_taken, pieces_at
from chasegen.kinds.roads.rules.placement import Size
from chasegen.kinds.roads.rules.traffic import Car, Traffic
from chasegen.kinds.roads.scene.house import FloorIt
from chasegen.kinds.roads.scene.tables import LENGTH, POWERS

# For a power and some games: each one's next step across and along, where no step at all is a wish to stop.
Steering = Callable[[str, Ints], tuple[Ints, Ints]]
_DIFFICULT_COST = 2


def power_dc(traffic: Traffic, games: Ints, power: str) -> Ints:
    return np.asarray(POWERS[power]["dc"] + traffic.ground.modifier[traffic.layout[games]])


def power_check(traffic: Traffic, car: Car, games: Ints, power: str) -> harm.Rolled:
    return harm.vehicle_check(traffic, car, games, POWERS[power]["check"], power_dc(traffic, games, power))


def must_wait(traffic: Traffic, car: Car, games: Ints) -> Flags:
    """Whether it must stay on this road, as a chaser must before the last, unless each road is a race."""
    return ~traffic.on_last_road(games) & (not car.flees and not traffic.stakes)


def punch_it(traffic: Traffic, car: Car, games: Ints, steer: Steering) -> None:
    squares = car.speed_now(games) + car.boost[games]
    car.boost[games] = 0
    moved = move(traffic, car, games, "punch-it", squares, steer)
    traffic.note(car, games, action="punch-it", squares=moved)


def floor_it(traffic: Traffic, car: Car, games: Ints, gamble: FloorIt) -> None:
    """The house's gamble. It is a driver's check like any other, so oncoming traffic adds to its DC and its damage."""
    rolled = harm.vehicle_check(traffic, car, games, "Dexterity", gamble.dc)
    car.boost[games[rolled.passed]] += gamble.squares
    traffic.note(car, games, action="floor-it", **rolled._asdict())
    failed = games[~rolled.passed & car.present[games]]
    harm.mishap(traffic, car, failed, "A skid", traffic.dice.roll(gamble.damage, len(failed)))


def drive(traffic: Traffic, car: Car, games: Ints, steer: Steering) -> Ints:
    """Shifts the vehicle, and returns the games in which it moved."""
    moved = games[move(traffic, car, games, "drive", POWERS["drive"]["shift"], steer) > 0]
    traffic.note(car, moved, action="drive")
    return moved


def move(traffic: Traffic, car: Car, games: Ints, power: str, squares: Ints | int, steer: Steering) -> Ints:
    """Moves a step at a time, and returns the steps taken. Unless it is a shift, each rival has one Side Slam at it."""
    left, steps = np.full(len(games), squares), np.zeros(len(games), np.intp)
    slammed = np.zeros((len(traffic.rivals(car)), len(games)), bool)
    going, waits = np.flatnonzero((left > 0) & car.present[games]), must_wait(traffic, car, games)
    slammers = [] if "shift" in POWERS[power] else [each for each in traffic.rivals(car) if each.is_driven(games).any()]
    while len(going):
        moving = games[going]
        across, along = map(np.sign, steer(power, moving))
        step = Step(traffic, car, moving, across, along)
        cost = np.where(step.is_difficult(), _DIFFICULT_COST, 1)
        goes = ((across != 0) | (along != 0)) & (cost <= left[going]) & step.is_open()
        goes &= (step.row <= LENGTH) | (along <= 0) | ~waits[going]
        for n, rival in enumerate(slammers):
            drawn = np.flatnonzero(goes & (along > 0) & ~slammed[n, going] & may_slam(rival, car, moving))
            if len(drawn):
                slammed[n, going[drawn]] = True
                goes[drawn] = ~side_slam(traffic, rival, car, moving[drawn])
        stopped = step.take(goes)
        left[going] -= cost
        steps[going] += goes
        going = going[goes & ~stopped & (left[going] > 0)]
    return steps


def may_slam(car: Car, target: Car, games: Ints) -> Flags:
    """Whether its driver is able to, and the target is alongside: touching, with a row in common."""
    across, along = target.col[games] - car.col[games], target.row[games] - car.row[games]
    alongside = ((across == car.width[games]) | (across == -target.width[games])) & (along < target.length[games])
    return np.asarray(alongside & (along > -car.length[games]) & car.is_driven(games) & ~car.rattled[games])


def side_slam(traffic: Traffic, car: Car, target: Car, games: Ints) -> Flags:
    """Slams the target, and returns where it hit."""
    rolled = _attack(traffic, car, target, games, "side-slam")
    damage = np.where(rolled.passed, traffic.dice.roll(POWERS["side-slam"]["damage"], len(games)), 0)
    harm.batter(target, games, damage)
    traffic.note(car, games, action="side-slam", target=target, damage=damage, **rolled._asdict())
    harm.clear_wrecks(traffic, target, games)
    _push_away(traffic, car, target, games[rolled.passed], POWERS["side-slam"]["push"])
    return rolled.passed


def ram(traffic: Traffic, car: Car, target: Car, games: Ints) -> None:
    power = POWERS["ram"]
    rolled, damage = _attack(traffic, car, target, games, "ram"), traffic.dice.roll(power["damage"], len(games))
    harm.batter(car, games, damage)
    harm.batter(target, games, damage)
    traffic.note(car, games, action="ram", target=target, damage=damage, **rolled._asdict())
    hit = games[rolled.passed]
    bruises = traffic.dice.roll(power["rider_damage"], len(hit))
    for seat in range(len(target.riders)):
        harm.wound(target, seat, hit, bruises)
    target.prone[hit] = True
    harm.clear_wrecks(traffic, target, games)
    harm.take_the_wheel(traffic, target, hit)
    _push_away(traffic, car, target, hit, power["push"])
    harm.clear_wrecks(traffic, car, games)


def _attack(traffic: Traffic, car: Car, target: Car, games: Ints, power: str) -> harm.Rolled:
    attack, against = POWERS[power]["attack"].lower(), POWERS[power]["against"].lower()
    return harm.roll_against(traffic, car.driving[attack][games], target.defences[against][games])


def _push_away(traffic: Traffic, car: Car, target: Car, games: Ints, squares: int) -> None:
    """Pushes the target back if it is behind, and otherwise aside. Nobody has to push, so it is never forward."""
    if not len(games):
        return
    behind, apart = target.row[games] < car.rear(games), target.col[games] - car.col[games]
    aside = np.sign(apart) * (~behind & ((apart >= car.width[games]) | (apart <= -target.width[games])))
    pushed = behind | (aside != 0)
    force(traffic, target, games[pushed], aside[pushed], np.where(behind, -1, 0)[pushed], squares)


def place_hazard(
    traffic: Traffic, car: Car, games: Ints, piece: Piece, size: Size | None, col: Ints, row: Ints
) -> None:
    rolled = power_check(traffic, car, games, "place-hazard")
    where = {"hazard_col": col, "hazard_row": row, "size": size} if size else {}
    traffic.note(car, games, action="place-hazard", hazard=piece.name, **where, **rolled._asdict())
    if size:
        place_on_squares(traffic, games[rolled.passed], piece, size, col[rolled.passed], row[rolled.passed])
    else:
        place_on_whole_road(traffic, games[rolled.passed], piece)


def may_j_turn(traffic: Traffic, car: Car, games: Ints) -> Flags:
    if not car.flees:
        return np.zeros(len(games), bool)
    chasers, nearest = traffic.rows_of(flees=False), traffic.distances(car, games).argmin(axis=0)
    rear = traffic.row[chasers][nearest, games] - traffic.length[chasers][nearest, games] + 1
    return np.asarray(traffic.present[chasers][nearest, games] & (rear - car.row[games] >= POWERS["j-turn"]["behind"]))


def j_turn(traffic: Traffic, car: Car, games: Ints) -> None:
    """Tries a J-Turn. Rows always count from the start line of the moment, so a success turns the whole road over."""
    rolled = power_check(traffic, car, games, "j-turn")
    turned = games[rolled.passed]
    traffic.turned[turned] ^= 1
    traffic.row[:, turned] = LENGTH - traffic.row[:, turned] + traffic.length[:, turned]
    traffic.squares[turned, ROAD_ROWS] = traffic.squares[turned, ROAD_ROWS][:, ::-1]
    traffic.note(car, games, action="j-turn", **rolled._asdict())


def wheelie(traffic: Traffic, car: Car, games: Ints, lifts_left: Flags) -> Flags:
    """Tries to go up on two wheels, or to stay up, and returns where that worked."""
    rolled = power_check(traffic, car, games, "wheelie")
    rises = rolled.passed & ~car.is_on_two_wheels(games)
    car.width[games[rises]] -= POWERS["wheelie"]["shrink"]
    car.col[games[rises & lifts_left]] += POWERS["wheelie"]["shrink"]
    traffic.note(car, games, action="wheelie", **rolled._asdict())
    return rolled.passed


def come_down(traffic: Traffic, car: Car, games: Ints, only_if_clear: bool = False) -> None:
    """Ends a Wheelie, on whichever side has less in the way. With no room at all, the vehicle stays up."""
    games = games[car.is_on_two_wheels(games) & car.present[games]]
    if not len(games):
        return
    col, row, width, length = car.col[games], car.row[games], car.width[games], car.length[games]
    back = np.arange(length.max())[:, None]
    sides = []
    for strip in (col - 1, col + width):
        squares = traffic.front_left(games, strip, row) - np.minimum(back, length - 1) * COLS
        pieces = np.where(back < length, pieces_at(traffic, car, games, squares), EMPTY)
        taken = is_taken(traffic, games, Rectangle(strip, row, 1, length))
        shut = taken | traffic.ground.is_blocking[pieces].any(axis=0)
        sides.append((squares, pieces, np.where(shut, LENGTH, (pieces != EMPTY).sum(axis=0))))
    to_left = sides[0][2] < sides[1][2]
    squares, pieces, clutter = (np.where(to_left, left, right) for left, right in zip(*sides, strict=True))
    lands = clutter == 0 if only_if_clear else clutter < LENGTH
    car.col[games[lands & to_left]] -= 1
    car.width[games[lands]] += 1
    enter(traffic, car, games, squares, np.where(lands, pieces, EMPTY))
