"""The source's own numbers and worked examples."""

import json

import pytest
from helpers import TERMINAL, plain_zone, scene, sprint, zone

from chasegen.app.scenes import open_scene
from chasegen.games.cast import Participant
from chasegen.games.pf1 import totals
from chasegen.games.pf1.game import PF1
from chasegen.games.pf1.rates import accelerated_climb, rates, sprints
from chasegen.games.pf1.rules import falls_at, final_dc, movement_modifier, sprint_dc
from chasegen.games.pf1.totals import winning_faces
from chasegen.kinds.runners.rules.experience import XP, award
from chasegen.kinds.runners.rules.sightlines import Distances
from chasegen.kinds.runners.rules.traps import rescaled_trap, trap_at
from chasegen.kinds.runners.scene import RunnerCheck
from chasegen.packs.map_rules import average_speed


def total(who, check, base_dc=None, **keys):
    return totals.total(who, RunnerCheck(check=check, base_dc=base_dc, **keys))


def person(speed=30, **keys):
    return Participant.model_validate({"name": "Someone", "speed": speed, **keys})


def test_ninety_feet_run_gives_18_and_twice_that_36():
    [way] = sprints(person(run=3))
    assert way.feet == 90
    assert [movement_modifier(feet) for feet in (90, 180)] == [18, 36]


def test_an_18_on_a_dc_20_climb_does_not_fall_though_pace_makes_it_25():
    assert final_dc(20, 25) == 25
    assert falls_at(20) == 15


def test_dc_10_knowledge_can_be_tried_untrained_though_pace_makes_it_20():
    assert final_dc(10, 50) == 20
    assert total(person(), "Knowledge (local)", 10) == 6
    assert total(person(), "Knowledge (local)", 11) is None


def test_accelerated_climbing_breaks_even_at_100_feet():
    assert [accelerated_climb(person(speed)) for speed in (30, 100, 200)] == [-2, 5, 15]
    assert [total(person(speed), "Climb") for speed in (30, 100, 200)] == [1, 5, 15]


def test_speeds_and_dead_sprint_dcs_round_as_ruled():
    assert average_speed([30, 30, 20, 35]) == 25
    assert (sprint_dc(150, 30), sprint_dc(151, 30)) == (36, 37)


def test_the_nine_rates():
    def nine(who):
        return {mode: (rate.regular, rate.run) for mode, rate in rates(who).items()}

    assert nine(person()) == {"land": (30, 120), "climb": (7.5, 15), "swim": (7.5, 15), "fly": (0, 0), "burrow": (0, 0)}
    gifted = person({"land": 40, "climb": 20, "swim": 30, "fly": 60, "burrow": 10}, run=5)
    assert list(nine(gifted).values()) == [(40, 200), (20, 40), (30, 150), (60, 300), (10, 0)]


@pytest.mark.parametrize(
    "means, bonus, feet",
    [
        ({}, -1, 120),
        ({"mount": {"name": "Horse", "speed": 50, "strength": 16, "run": 5}}, 3, 250),
        ({"vehicle": {"name": "Cart", "speed": 40}}, 2, 160),
        ({"spell": {"name": "Fly", "speed": {"fly": 60}, "ability": "Intelligence"}}, 4, 240),
        ({"item": {"name": "Boots", "speed": {"fly": 60}, "caster_level": 7}}, 1, 240),
    ],
)
def test_what_a_dead_sprint_rolls(means, bonus, feet):
    way = sprints(person(abilities={"str": 8, "int": 18, "wis": 14}, **means))[0]
    assert (way.bonus, way.feet, way.total) == (bonus, feet, bonus + feet // 5)


def test_who_can_try_what():
    who = person(abilities={"dex": 14}, bonuses={"Bluff": 7, "CMB": 3, "Trip": 5})
    assert [total(who, check) for check in ("Feint", "Overrun", "Trip", "Stealth")] == [13, 9, 11, 8]
    assert [total(who, check) for check in ("Fly", "Ride", "Disable Device")] == [None] * 3
    assert total(who, "Ride", mount=True) == 8


def test_naturals_count_on_saves_and_maneuvers_only():
    assert [winning_faces(check, 0, 40) for check in ("Will", "Trip", "Climb", "Strength")] == [1, 1, 0, 0]
    assert [winning_faces(check, 40, 5) for check in ("Will", "Trip", "Feint")] == [19, 19, 20]


@pytest.mark.parametrize("levels, apl", [([4, 5, 5, 5], 5), ([4, 4, 5, 5], 5), ([5] * 3, 4), ([5] * 6, 6), ([1], 1)])
def test_the_average_party_level_is_the_core_rulebooks(levels, apl):
    assert PF1.party_level([person(level=level) for level in levels]) == apl


@pytest.mark.parametrize("dodged", [True, False])
@pytest.mark.parametrize("cr", range(1, 21))
def test_a_traps_numbers_add_up_to_its_cr(cr, dodged):
    def from_dc(dc):
        return -1 + (dc > 15) + (dc > 20) + (dc > 25) + (dc > 29)

    trap = trap_at(cr, "Trap", dodged, "fire")
    hit = from_dc(trap.reflex_dc) if dodged else -2 + sum(trap.attack > limit for limit in (0, 5, 10, 15))
    count, sides = map(int, trap.damage.split("d"))
    damage = count * (sides + 1) / 2
    assert dodged or trap.attack <= 20
    automatic_reset = 1
    assert from_dc(trap.perception_dc) + from_dc(trap.disable_dc) + hit + round(damage / 10) + automatic_reset == cr


def test_range_cover_and_teleporting():
    chase = scene(
        plain_zone(1, 2, cover="closed"),
        plain_zone(2, 3, cover="default"),
        sprint(3, 4, 120, cover="crowded"),
        zone(4, ("Bluff", 15, 5), ("Trip", 20, 6), type="complex", cover="open"),
        plain_zone(5, 7, cover="crowded"),
        plain_zone(6, 7, cover="cluttered"),
        plain_zone(7, None, cover="default"),
    )

    def between(origin, target):
        line = Distances(chase).between(chase.by_id[origin], chase.by_id[target])
        return line.feet, line.cover, line.teleport, line.perception_dc, line.skip_dc, line.estimate

    assert between(1, 2) == (30, "default", "blind", 13, None, False)
    assert between(2, 1) == (30, "closed", "blind", 13, None, False)
    assert between(2, 3) == (15, "open", "sight", 11, None, False)
    assert between(2, 4) == (150, "open", "sight", 25, 36, False)
    assert between(2, 5) == (180, "crowded", "perception", 28, 42, False)
    assert between(5, 2) == (180, "default", "sight", 28, None, False)
    assert between(5, 6) == (30, "cluttered", "perception", 13, None, True)


def test_xp_by_cr():
    assert [XP[cr] for cr in ("1/8", "1/3", "2", "5", "20", "25")] == [50, 135, 600, 1600, 307_200, 1_638_400]


@pytest.mark.parametrize(
    "apl, covered, cr", [(3, 2, "1"), (3, 3, "2"), (3, 5, "2"), (3, 6, "3"), (1, 1, "1/2"), (2, 1, "1/2")]
)
def test_the_chases_cr_goes_by_zones_covered(apl, covered, cr):
    chase = scene(*(plain_zone(n, n + 1) for n in range(1, 6)), plain_zone(6, None), apl=apl)
    assert award(chase, covered).encounter_level == cr


def test_xp_adds_traps_and_combat(run):
    earned = json.loads(run("xp", TERMINAL, "--covered", 6, "--trap", 5, "--combat", 4, "--characters", 5, "--json"))
    assert (earned["xp"], earned["encounter_level"], earned["xp_each"]) == (1600 + 2400 + 1200, "8", 1040)
    assert "Zone 4 has no trap" in run("xp", TERMINAL, "--trap", 4, fails=True)
    assert "no XP" in run("xp", TERMINAL, "--covered", 0)


def test_the_armor_check_penalty_is_for_unlisted_str_and_dex_skills_alone():
    knight = person(20, abilities={"str": 18}, bonuses={"Climb": 2}, acp=6)
    assert [total(knight, check) for check in ("Swim", "Stealth", "Climb", "Strength", "Reflex")] == [-1, -2, 3, 8, 4]


def test_sleight_of_hand_to_dc_10_and_a_domestic_animal_need_no_training():
    assert [total(person(), "Sleight of Hand", dc) for dc in (10, 11)] == [6, None]
    assert [total(person(), "Handle Animal", 15, domestic=tame) for tame in (True, False)] == [6, None]


def test_a_released_scenes_traps_still_rescale_and_draw_no_advice():
    old = trap_at(6, "Pit", True, "acid").but(cr=5)
    assert rescaled_trap(old, 20).damage == "32d6" and rescaled_trap(rescaled_trap(old, 20), 5) == old
    assert open_scene(TERMINAL.parent.parent / "tests/stored/format-1-zones.yaml").warnings == []
