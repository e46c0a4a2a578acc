"""Pathfinder 2e's Chase Points and our fifth-edition rules, against games worked by hand."""

import numpy as np
import pytest
from helpers import read_scene

from chasegen.engine.luck import TurnDice
from chasegen.games.team.game import team_game
from chasegen.kinds.team.players.forecast import team_forecast
from chasegen.kinds.team.rules.course import Course
from chasegen.kinds.team.rules.degrees import degree, prospect
from chasegen.kinds.team.rules.party import NOBODY, Party
from chasegen.kinds.team.rules.pursuit import close_round, settle

PF2, FIFTH = team_game("pf2"), team_game("5e")
ONE = np.array([0])


def chase(game="pf2", top="", first="", points=2, ana="speed: 30", zones=4):
    """Ana has +5 on both approaches, and Bo +0. Every DC is 15."""
    lines = [f"kind: zones\ngame: {game}\nlevel: 1\n{top}\nzones:"]
    for n in range(1, zones + 1):
        to = f", to: {n + 1}" if n < zones else ""
        checks = f"[{{check: Athletics, dc: 15, terrain: climb{to}}}, {{check: Arcana, dc: 15{to}}}]"
        ends = f"start: {n == 1}, finish: {n == zones}"
        lines.append(f"- {{id: {n}, name: Z{n}, {ends}, points: {points}, checks: {checks}{first if n == 1 else ''}}}")
    lines.append(f"cast: {{party: [{{name: Ana, level: 1, {ana}, bonuses: {{Athletics: 5, Arcana: 5}}}},")
    return read_scene("\n".join([*lines, "  {name: Bo, level: 1, speed: 30}]}"]))


def party_in(scene):
    return Party(Course(scene, team_game(scene.game)), 1)


def dice(d20=10, second=10, hazard=10, dash=10):
    return TurnDice(*(np.array([each]) for each in (d20, second, hazard, dash, 0.999)))


def roll(party, d20, who=0, approach=0, helped=False, is_dash=False, **more):
    to = party.course.leads_to[party.place, approach]
    helper = np.array([1 - who if helped else NOBODY], int)
    party.has_acted[:] = is_dash
    return int(party.roll(ONE, np.array([who]), np.array([approach]), to, helper, dice(d20, **more)).result.points[0])


def end_round(party):
    """The names of what happens as it closes."""
    return [deed.action for deed in close_round(party) if len(deed.games)]


def standing(party):
    return int(party.place[0]) + 1, int(party.points[0])


@pytest.mark.parametrize(
    ("d20", "bonus", "expected"),
    [(15, 10, 3), (14, 10, 2), (5, 10, 2), (4, 10, 1), (6, 0, 1), (5, 0, 0), (20, -6, 2), (20, -15, 1), (20, 0, 3),
     (1, 14, 1), (1, 24, 2), (1, 10, 0)],
)  # fmt: skip
def test_degrees_of_success_against_dc_15(d20, bonus, expected):
    assert degree(PF2, d20, bonus, 15) == expected


def test_what_a_roll_is_worth():
    # Needing 10: a 20 is +2, 10 to 19 are +1, and a 1 is -1. In fifth edition a 1 costs nothing.
    assert prospect(PF2, 10) == pytest.approx((0.55, (2 + 10 - 1) / 20))
    assert prospect(FIFTH, 10) == pytest.approx((0.55, (2 + 10) / 20))
    assert prospect(FIFTH, 11, 1).chance == 0.75
    assert (prospect(FIFTH, 21).chance, prospect(FIFTH, 1).chance) == (0, 1)


def test_a_game_of_chase_points():
    party = party_in(chase(top="clock: 20"))
    assert (roll(party, 3, who=1), standing(party)) == (-1, (1, 0))
    assert (roll(party, 10), standing(party)) == (1, (1, 1))
    end_round(party)
    # The spare point is lost, and Bo goes on to the next obstacle in the same round.
    assert (roll(party, 20), standing(party)) == (2, (2, 0))
    assert (roll(party, 15, who=1), standing(party)) == (1, (2, 1))
    end_round(party)
    assert (roll(party, 1), standing(party)) == (-1, (2, 0))
    assert (roll(party, 14, who=1), standing(party)) == (0, (2, 0))
    assert ["way-round" in end_round(party) for _ in range(3)] == [False, False, True]
    assert standing(party) == (3, 0)


def test_the_books_points_and_dcs():
    assert [[PF2.book_points(size, n) for n in range(2)] for size in (2, 4, 6)] == [[1, 1], [3, 2], [5, 4]]
    dcs = [PF2.book_dcs(level, False) for level in (1, 5, 8, 11, 12)]
    assert dcs == [[13, 15], [18, 20], [20, 25], [25, 30], [28, 30]]


@pytest.mark.parametrize(
    ("top", "steps", "caught", "rounds"),
    [
        ("", [2, 4, 4], True, 1),
        ("", [1, 3, 4], True, 2),
        # The quarry goes first, so it is out in round 3 before the party arrives.
        ("", [1, 2, 4], False, 3),
        ("fleeing: party", [0, 2, 4], True, 1),
        ("fleeing: party", [1, 1, 4], True, 2),
        ("fleeing: party\nlead: 2", [1, 1, 2, 3, 4], False, 5),
        # The pursuers move before the lead is counted, and a catch that comes first stands.
        ("fleeing: party\nescape_lead: 3", [3, 3, 3, 3], False, 1),
        ("fleeing: party\nescape_lead: 3", [2, 3, 3, 3], True, 4),
        ("fleeing: party\nescape_lead: 2", [0, 3, 3, 3], True, 1),
        ("fleeing: party", [3, 3, 3, 3], True, 4),
        ("escape_lead: 1", [0, 0, 0], False, 3),
        ("clock: 3", [0, 0, 4], False, 3),
        ("clock: 3", [1, 2, 3, 4], True, 3),
        ("fleeing: party\nthreat: {name: T, stages: [a], enters: 1, rounds_per_zone: 1}", [0, 2, 3, 4], False, 4),
        ("fleeing: party\nthreat: {name: T, stages: [a], enters: 1, rounds_per_zone: 1}", [0, 2, 2, 4], True, 3),
    ],
)
def test_how_a_chase_ends(top, steps, caught, rounds):
    party = party_in(chase(top=top))
    for step in steps:
        if not party.ended_in[0]:
            party.go(ONE, np.array([step]))
            list(settle(party, ONE))
            end_round(party)
    assert (party.caught[0], party.ended_in[0]) == (caught, rounds)


def test_the_odds_of_a_race_that_can_be_worked_out():
    """Three obstacles of a point each, in two rounds: three of four rolls must succeed."""
    scene = chase(top="clock: 2", points=1, zones=3)
    ana, bo = 0.55, 0.3
    in_time = (ana * bo) ** 2 + 2 * ana * (1 - ana) * bo**2 + 2 * bo * (1 - bo) * ana**2
    assert team_forecast(scene, PF2).catch_chance == pytest.approx(1 - in_time, abs=0.02)


TRAP = ", type: complex, complication: {kind: trap, name: Net, damage: 1d10, save_dc: 15}"
DELAY = ", type: complex, complication: {kind: delay, save_dc: 15}"


@pytest.mark.parametrize(
    ("game", "save", "damage"),
    [("pf2", 2, 20), ("pf2", 11, 10), ("pf2", 12, 5), ("pf2", 20, 0), ("5e", 1, 10), ("5e", 20, 5)],
)
def test_a_hazard_strikes_on_a_failure(game, save, damage):
    party = party_in(chase(game, first=TRAP))
    roll(party, 10, hazard=save)
    assert party.damage.sum() == 0
    roll(party, 9, hazard=save)
    assert party.damage[0, 0] == damage


@pytest.mark.parametrize("game", ["pf2", "5e"])
def test_a_delay_hinders_one_roll(game):
    party = party_in(chase(game, first=DELAY))
    assert [roll(party, 9, hazard=2), roll(party, 11, second=9, hazard=19), roll(party, 11, second=9)] == [0, 0, 1]


def test_help_speed_flight_spells_and_the_dash():
    party = party_in(chase("5e", points=20))
    assert [roll(party, 1), roll(party, 19), roll(party, 20)] == [0, 1, 2]
    assert [roll(party, 2, second=10, helped=True), roll(party, 10, second=10, helped=True)] == [1, 2]
    party.cast_spell(ONE, ONE)
    assert not party.may_cast(ONE).any()
    assert (standing(party), party.spells[:, 0].tolist()) == ((1, 8), [0, 1])
    for d20, is_winded in ((15, False), (14, True)):
        roll(party, 1, is_dash=True, dash=d20)
        assert party.is_winded[0, 0] == is_winded
    fast, flier = (party_in(chase("5e", points=20, ana=f"speed: '{speed}'")) for speed in ("45", "30 ft., fly 30 ft."))
    assert [roll(fast, 7), roll(fast, 6), roll(fast, 9, approach=1)] == [1, 0, 0]
    assert [roll(flier, 2, second=10), roll(flier, 2, second=10, approach=1)] == [1, 0]
    assert roll(party_in(chase("pf2", ana="speed: 60")), 9) == 0


def test_one_spell_to_a_card_and_it_takes_the_casters_turn():
    party = party_in(chase("5e", points=3))
    party.cast_spell(ONE, ONE)
    assert party.waiting(ONE).tolist() == [[False, True]] and not party.may_cast(ONE).any()
    party.earn(ONE, 1, np.array([1]))
    assert party.may_cast(ONE).tolist() == [[False, True]]


def test_the_winded_cannot_dash_again():
    party = party_in(chase("5e", points=20))
    roll(party, 1, is_dash=True, dash=1)
    end_round(party)
    party.has_acted[:] = True
    assert party.may_dash(ONE).tolist() == [[False, True]]


def test_one_help_a_round():
    party = party_in(chase("5e", points=20))
    roll(party, 1, helped=True)
    party.has_acted[:] = False
    assert not party.may_help(ONE).any()
    end_round(party)
    assert party.may_help(ONE).all()


@pytest.mark.parametrize(("game", "left"), [("pf2", 0), ("5e", 1)])
def test_passing_costs_a_chase_point(game, left):
    party = party_in(chase(game))
    roll(party, 10)
    party.pass_turn(ONE, np.array([1]))
    assert standing(party) == (1, left)


def test_a_collapse_raises_the_dcs_only_after_its_round():
    party = party_in(chase(first=", type: complex, timed: {after_rounds: 1, raise_dc: 2}", points=20))
    assert roll(party, 10) == 1
    end_round(party)
    assert [roll(party, 11), roll(party, 12)] == [0, 1]


def test_a_hindrance_ends_with_the_next_roll_even_if_that_passes():
    party = party_in(chase(first=DELAY, points=20))
    assert [roll(party, 9, hazard=2), roll(party, 12), roll(party, 10)] == [0, 1, 1]


def test_a_lead_counts_only_once_the_round_has_ended():
    party = party_in(chase(top="fleeing: party\nescape_lead: 3"))
    party.go(ONE, np.array([3]))
    assert not list(settle(party, ONE)) and not party.ended_in[0]
    end_round(party)
    assert party.by_lead[0] and party.ended_in[0] == 1
