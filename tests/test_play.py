"""The turn engine, against games worked by hand. Everyone moves at 30 ft., so movement and pace cancel out."""

from copy import copy

import numpy as np
import pytest
from helpers import plain_zone, runner, scene, sprint, zone

from chasegen.engine.batches import damage_rolled
from chasegen.engine.luck import TurnDice
from chasegen.kinds.runners.players.records import simulated_games
from chasegen.kinds.runners.rules.chances import is_legal, is_running
from chasegen.kinds.runners.rules.course import Course
from chasegen.kinds.runners.rules.rounds import move_on, waiting, with_traps_spotted
from chasegen.kinds.runners.rules.state import Phase, opening
from chasegen.kinds.runners.rules.turns import Action, apply
from chasegen.kinds.runners.rules.ways import runners_on

TRAP = {"kind": "trap", "name": "Pit", "cr": 1, "perception_dc": 15, "disable_dc": 15, "reflex_dc": 12, "damage": "2d6"}


class Table:
    """One game, played a move at a time with the dice given."""

    def __init__(self, *zones, party, foes=(), **keys):
        keys = {"head_start": 0, "speed": 30, "format": 2, "tactics": True} | keys
        self.course = Course(scene(*zones, cast={"party": party, "foes": list(foes)}, **keys))
        self.runners = runners_on(self.course)
        self.named = {each.who.name: each for each in self.runners}
        self.state = opening(self.course, self.runners, 1)
        self.move_on()

    def _action(self, name, key, target):
        who = self.named[name]
        number = next(n for n, move in enumerate(who.moves) if key in (move.key, move.effect.value))
        return who, number, np.array([self.named[target].index if isinstance(target, str) else target])

    def may(self, name, key, target=0):
        who, number, target = self._action(name, key, target)
        return bool(is_legal(self.runners, who, self.state, np.array([0]), number, target)[0])

    def do(self, name, key, d20=1, target=0, second=1, save=1, spot=1, damage=0.5):
        assert self.may(name, key, target)
        who, number, target = self._action(name, key, target)
        dice = TurnDice(*(np.array([each]) for each in (d20, second, save, spot, damage)))
        self.state, events = apply(who, self.state, Action(np.array([number]), target), dice)
        return int(events.total[0]), int(events.dc[0])

    def move_on(self):
        self.state = move_on(self.runners, self.state, lambda: np.array([0.0]))

    def end_round(self):
        """Whether the quarry is caught."""
        while self.state.phase is not Phase.JUDGED:
            self.move_on()
        caught = bool(self.state.caught[0])
        self.move_on()
        return caught

    def zones(self):
        return self.course.zone_id[self.state.place[:, 0]].tolist()


def line(count=6, **keys):
    return [plain_zone(n, n + 1 if n < count else None, dc=10, **keys) for n in range(1, count + 1)]


def test_a_whole_chase_with_every_tactic_and_trick():
    table = Table(*line(), party=[runner("Ash"), runner("Bo")], foes=[runner("Hare")], lead=2, edge=1)
    assert table.zones() == [3, 1, 1]
    # Round 1. Nobody is behind, so nobody may press on.
    assert table.do("Hare", "check", 8) == (15, 16)
    assert not table.may("Ash", "press-on")
    assert table.do("Ash", "check", 10) == (16, 16)
    assert table.do("Bo", "check", 9) == (15, 16), "Ash was not ahead as the round began"
    assert (table.end_round(), table.zones()) == (False, [3, 2, 1])
    # Round 2. The hare blocks zone 3. Bo has +5 for the Beaten path, less 5 for pressing on, and then neither.
    table.do("Hare", "obstruct", 9)
    assert table.do("Bo", "press-on", 10) == (16, 16) and not table.may("Bo", "harry", "Hare")
    assert table.do("Bo", "check", 10) == (16, 16)
    table.do("Ash", "harry", target="Hare")
    assert (table.end_round(), table.zones()) == (False, [4, 2, 3])
    # Round 3. The hare is harried once, and zone 3 is 10 harder.
    assert table.do("Hare", "advantage", 3, second=12) == (15, 16)
    assert not table.may("Ash", "harry", "Hare") and not table.may("Hare", "advantage")
    table.do("Bo", "lend-a-hand", target="Ash")
    assert table.do("Ash", "check", 19) == (25, 26), "pulled level, Ash has no bonus"
    assert (table.end_round(), table.zones()) == (False, [4, 3, 3])
    # Round 4. The block has gone. One pursuer alone lets the hare slip, at +5.
    assert table.do("Hare", "check", 1) == (8, 16)
    assert table.do("Ash", "check", 10) == (16, 16)
    table.move_on()
    assert table.do("Hare", "slip", 4) == (16, 16)
    assert (table.end_round(), table.zones()) == (False, [5, 4, 3])
    # Round 5.
    table.do("Hare", "check", 2)
    table.do("Ash", "check", 10)
    table.move_on()
    assert not table.may("Hare", "slip") and table.end_round()


def test_two_pursuers_hold_the_quarry_and_press_on_is_used_up():
    table = Table(*line(), party=[runner("Ash"), runner("Bo")], foes=[runner("Hare")], lead=1)
    table.do("Ash", "check", 20)
    alone = copy(table)
    alone.move_on()
    assert alone.may("Hare", "slip") and not table.may("Hare", "slip"), "only as the round closes"
    table.do("Bo", "check", 20)
    table.move_on()
    assert not table.may("Hare", "slip")

    table = Table(*line(), party=[runner("Ash"), runner("Bo")], foes=[runner("Hare")], lead=5)
    for _ in range(2):
        table.do("Ash", "check", 20)
        table.end_round()
        table.do("Bo", "press-on", 1)
    assert table.do("Bo", "check", 1) == (17, 16) and not table.may("Bo", "press-on")


def test_a_relentless_pursuer_goes_on_once_when_it_passes_by_ten():
    table = Table(*line(), party=[runner("Ash")], foes=[runner("Hound")], fleeing="party", lead=4)
    for d20, goes_again in ((19, False), (20, True), (20, False)):
        table.do("Hound", "check", d20)
        assert table.state.goes_again[0] == goes_again


def test_a_trap_is_spotted_saved_against_and_disabled_and_can_drop_a_runner():
    trapped = zone(2, ("Perception", 10, 3), ("Reflex", 15, 3), type="complex", complication=TRAP)
    party = [runner("Ash", **{"Disable Device": 5}), runner("Bo") | {"hit_points": 10}]
    table = Table(line()[0], trapped, *line()[2:], party=party, foes=[runner("Hare")], lead=4)
    table.do("Bo", "check", 20, spot=20)
    table.do("Ash", "check", 20, spot=15)
    table.do("Bo", "check", 1, save=12, damage=0.5)
    assert table.state.damage[2, 0] == 3, "half of 7"
    table.do("Bo", "check", 1, save=11, damage=0.999)
    assert table.state.damage[2, 0] == 15 and not is_running(table.named["Bo"], table.state)[0]
    assert not table.may("Bo", "disable") and table.do("Ash", "disable", 10) == (15, 15)
    table.do("Ash", "check", 1)
    assert table.state.damage[1, 0] == 0


def test_a_fall_counts_from_the_base_dc_and_a_delay_costs_a_turn():
    climb = ("Climb", 20, 2, {"fall": {"feet": 20, "to": 3}})
    cliff = zone(1, climb, ("Bluff", 15, 2), type="complex", complication={"kind": "delay"})
    table = Table(cliff, *line()[1:], party=[runner("Ash")], foes=[runner("Hare")], lead=4)
    assert table.do("Ash", "check", 15) == (16, 26) and table.zones()[1] == 1
    assert not table.may("Ash", "check")
    table.do("Ash", "delayed")
    table.do("Ash", "check", 14, damage=0)
    assert (table.zones()[1], table.state.damage[1, 0], table.may("Ash", "check")) == (3, 2, False)


def test_a_dead_sprint_and_the_long_way_round():
    table = Table(line()[0], sprint(2, 3, 300), *line()[2:], party=[runner("Ash")], foes=[runner("Hare")], lead=1)
    assert table.do("Hare", "check", 20) == (44, 66)
    table.do("Ash", "wait")
    assert not table.may("Ash", "long-way")
    table.do("Ash", "check", 1)
    table.do("Ash", "long-way")
    assert table.do("Ash", "check", 12) == (36, 36)
    assert (table.zones(), table.end_round()) == ([2, 2], False), "the hare is 120 ft. further in"
    table.do("Ash", "check", 1)
    assert table.end_round()


def test_a_leap_keeps_to_its_limits():
    spells = [{"name": "Fly", "speed": {"fly": 60}, "ability": "int"}, {"name": "Hop", "teleport": 40}]
    zones = [*line()[:2], sprint(3, 4, 90), plain_zone(4, 5), plain_zone(5, 6, cover="closed"), line()[5]]
    table = Table(*zones, party=[runner("Ash") | {"spells": spells}], foes=[runner("Hare")], lead=5)
    fly, hop = (
        [[to for to in row if to > 0] for row in each[1:7].tolist()] for each in table.named["Ash"].leaps.values()
    )
    assert (fly, hop) == ([[2, 3], [3], [], [], [], []], [[2], [3], [], [], [], []])
    table.do("Ash", "teleport")
    assert table.zones()[1] == 2 and not table.may("Ash", "teleport") and table.may("Ash", "fly")


def test_a_threat_overtakes_by_its_schedule_and_twice_loses_the_chase():
    threat = {"name": "Flood", "stages": ["Water."], "damage": "1d4+1", "enters": 1, "rounds_per_zone": 1.5}
    table = Table(*line(), party=[runner("Ash")], fleeing="party", threat=threat)
    assert not table.end_round() and table.state.damage[0, 0] == 2
    table.do("Ash", "check", 20)
    assert [table.end_round(), table.end_round()] == [False, True], "it reaches zone 2 in round 3"


def test_applying_an_action_leaves_the_old_state_whole():
    table = Table(*line(), party=[runner("Ash")], foes=[runner("Hare")], lead=2)
    table.do("Hare", "check", 20)
    before = table.state
    table.do("Hare", "check", 20)
    assert (before.place[0, 0], table.state.place[0, 0]) == (4, 5)


def test_damage_rolls_have_the_dices_own_odds():
    rolled = damage_rolled("2d6+1", (np.arange(36) + 0.5) / 36)
    assert sorted(rolled) == sorted(a + b + 1 for a in range(1, 7) for b in range(1, 7))


def test_a_trap_is_spotted_by_whoever_begins_in_its_zone():
    trapped = zone(1, ("Perception", 10, 2), ("Reflex", 15, 2), type="complex", complication=TRAP)
    party = [runner(name, **{"Disable Device": 5}) for name in ("Ash", "Bo")]
    table = Table(trapped, *line()[1:], party=party, foes=[runner("Hare")], lead=4)
    table.state = with_traps_spotted(table.course, table.state, np.array([[20], [15], [14]]))
    assert table.state.sees_trap[:, 0].tolist() == [False, True, False]
    assert table.may("Ash", "disable") and not table.may("Bo", "disable")


def test_simulated_runners_disable_a_trap_in_the_start_zone():
    trapped = zone(1, ("Perception", 30, 2), ("Reflex", 35, 2), type="complex", complication=TRAP)
    cast = {"party": [runner("Ash", **{"Disable Device": 5})], "foes": [runner("Hare")]}
    chase = scene(trapped, *line()[1:], cast=cast, lead=2, head_start=0, speed=30, tactics=True)
    first_turns = [played["turns"][1]["action"] for played in simulated_games(chase, 1000, False)]
    assert first_turns.count("disable") / 1000 == pytest.approx(6 / 20, abs=0.04)


FALL = ("Climb", 20, 3, {"fall": {"feet": 20, "to": 1}})


@pytest.mark.parametrize(
    "cornered_in",
    [
        zone(2, ("Bluff", 20, 3), ("Will", 20, 3), type="complex", setback={"to": 1}),
        zone(2, FALL, ("Will", 20, 3), type="complex"),
        sprint(2, 3, 300),
    ],
)
@pytest.mark.parametrize("failed_slip_moves", [False, True])
def test_a_quarry_that_fails_to_slip_away_stays_caught(cornered_in, failed_slip_moves):
    rules = {"lead": 1, "without": ["held-slips"] * failed_slip_moves}
    table = Table(line()[0], cornered_in, *line()[2:], party=[runner("Ash")], foes=[runner("Hare")], **rules)
    table.do("Ash", "check", 20)
    table.move_on()
    assert [each.who.name for each in waiting(table.runners, table.state)] == ["Hare"]
    table.do("Hare", "slip", 1)
    assert table.end_round() != failed_slip_moves
    assert (table.state.damage[0, 0] > 0) == ("fall" in cornered_in["checks"][0])


def test_a_quarry_that_drops_is_caught_with_nobody_near():
    trapped = zone(4, ("Perception", 10, 5), ("Reflex", 15, 5), type="complex", complication=TRAP)
    hare = runner("Hare") | {"hit_points": 5}
    table = Table(*line()[:3], trapped, *line()[4:], party=[runner("Ash")], foes=[hare], lead=3)
    table.do("Hare", "check", 1, save=1, damage=0.999)
    assert table.end_round() and table.zones() == [4, 1]


def test_nobody_has_a_turn_once_the_quarry_is_out():
    table = Table(*line(3), party=[runner("Ash")], foes=[runner("Hare")], lead=2)
    table.do("Hare", "check", 20)
    assert not list(waiting(table.runners, table.state)) and not table.end_round() and table.state.is_over[0]


def test_a_zone_gives_way_once_enough_have_entered():
    timed = {"after_participants": 2, "raise_dc": 5}
    weak = zone(2, ("Perception", 10, 3), ("Reflex", 15, 3), type="complex", timed=timed)
    table = Table(line()[0], weak, *line()[2:], party=[runner("Ash"), runner("Bo")], foes=[runner("Hare")], lead=4)
    table.do("Ash", "check", 20)
    table.end_round()
    assert table.do("Ash", "check", 1)[1] == 16
    table.do("Bo", "check", 20)
    table.end_round()
    assert table.do("Ash", "check", 1)[1] == 21


def test_a_dead_sprint_cannot_be_obstructed():
    table = Table(line()[0], sprint(2, 3, 120), *line()[2:], party=[runner("Ash")], foes=[runner("Hare")], lead=1)
    assert table.may("Hare", "check") and not table.may("Hare", "obstruct")


def test_a_hand_reaches_only_an_ally_on_their_feet_in_the_zone_before():
    trapped = zone(1, ("Perception", 10, 2), ("Reflex", 15, 2), type="complex", complication=TRAP)
    party = [runner("Ash"), runner("Bo"), runner("Cy") | {"hit_points": 1}]
    table = Table(trapped, *line()[1:], party=party, foes=[runner("Hare")], lead=4)
    table.do("Ash", "check", 20)
    table.do("Cy", "check", 1)
    assert table.may("Ash", "lend-a-hand", "Bo") and not table.may("Ash", "lend-a-hand", "Cy")
    table.do("Ash", "check", 20)
    assert not table.may("Ash", "lend-a-hand", "Bo")


def test_a_trick_that_needs_a_pass_is_not_spent_on_a_failure():
    table = Table(*line(), party=[runner("Ash")], foes=[runner("Hare")], lead=1)
    table.do("Hare", "obstruct", 1)
    assert table.may("Hare", "obstruct")
    table.do("Hare", "obstruct", 20)
    assert not table.may("Hare", "obstruct")
