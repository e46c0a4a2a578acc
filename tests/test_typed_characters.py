"""Characters who are typed in a line or a few."""

from itertools import permutations

import pytest

from chasegen.app.cast_tools import describe_sources
from chasegen.files.reading import Source
from chasegen.games.recognising import built_in_game

MIRA = "Mira, wizard 5, speed 30, {0} +7, Stealth +1, Acrobatics +2, spells: misty step, fly"
KREE = "Kree, aarakocra rogue 5, speed 25, fly 50, Stealth +10, Acrobatics +7, Perception +4"
BORS = "Sir Bors, paladin 5, {0} +7, Survival +6, Stealth +3, rides a warhorse (speed 60)"
KREES = {"Stealth": 10, "Acrobatics": 7, "Perception": 4}


def read(text, game="5e"):
    report, problems = describe_sources([Source("party.txt", text)], game)
    return {who["name"]: who for who in report.data}, problems


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("game, skill", [("5e", "Arcana"), ("pf1", "Fly"), ("pf2", "Society"), ("sf2", "Piloting")])
def test_each_keeps_their_own_numbers_spells_and_mount(game, skill, gap):
    for lines in permutations([MIRA, KREE, BORS]):
        cast, problems = read(gap.join(lines).format(skill), game)
        mira, kree, bors = cast["Mira"], cast["Kree"], cast["Sir Bors"]
        assert [who["level"] for who in cast.values()] == [5, 5, 5]
        assert mira["bonuses"] == {skill: 7, "Stealth": 1, "Acrobatics": 2}
        assert [spell["name"] for spell in mira["spells"]] == ["Misty Step", "Fly"]
        assert (kree["bonuses"], kree["speed"]) == (KREES, {"land": 25, "fly": 50})
        assert bors["bonuses"] == {skill: 7, "Survival": 6, "Stealth": 3}
        assert (bors["speed"], bors["mount"]["speed"]) == ({"land": 30}, {"land": 60})
        assert all(problem.warning and "found no" in problem.message for problem in problems)
        assert any("Sir Bors: found no speed on foot" in problem.message for problem in problems)


@pytest.mark.parametrize(
    "start",
    [
        "Bors, paladin 5,",
        "Bors, paladin,",
        "Bors paladin 5",
        "Bors, blood hunter 5,",
        "Bors (level 5):",
        "Bors - 5th-level paladin -",
        "Bors, paladin 5\n",
        "Bors, paladin 5. History +1, Insight +2, Nature +0,",
        "Bors, paladin 5, mount: none,",
        "Dex, paladin 5,",
    ],
)
def test_someone_on_foot_with_no_speed_is_an_error_that_names_them(start):
    cast, problems = read(f"{KREE}\n{start} Athletics +7\n{KREE.replace('Kree', 'Zed')}")
    assert [who["bonuses"] for who in cast.values()] == [KREES, KREES]
    name = start.split()[0].strip(",")
    assert [(each.line, each.message) for each in problems if not each.warning] == [(2, f"{name}: found no Speed.")]


@pytest.mark.parametrize(
    "text",
    [
        "Bors, paladin 5, speed 25, Athletics +7, rides a pony, speed 50, spells: misty step",
        "Bors, paladin 5, mount: pony (50 ft.), spells: misty step, speed 25, Athletics +7",
        "Bors, paladin 5, speed 25, spells: misty step; Athletics +7 (rides a pony, speed 50)",
        "Bors, paladin 5. Speed 25. Athletics +7. Casts misty step and rides a pony (speed 50).",
        "Bors\npaladin 5\nspeed 25\nAthletics +7\nRides a pony, speed 50\nSpells: misty step",
    ],
)
def test_spells_and_a_mount_may_stand_anywhere(text):
    bors = read(f"{KREE}\n\n{text}")[0]["Bors"]
    assert (bors["speed"], bors["bonuses"], bors["spell"]["name"]) == ({"land": 25}, {"Athletics": 7}, "Misty Step")
    assert (bors["mount"]["name"], bors["mount"]["speed"]) == ("Pony", {"land": 50})


def test_a_spell_or_mount_that_is_left_out_is_named():
    said = " ".join(each.message for each in read(f"{KREE}, spells: bless, rides a giant goat")[1])
    assert "'bless'" in said and "'giant goat'" in said


def test_only_a_built_in_games_skill_shows_the_wrong_game():
    game = built_in_game("5e")
    assert [game.spell_bonus(name) for name in ("streetwise", "Endurance")] == ["Streetwise", "Endurance"]
    for name in ("Thievery", "Sense Motive"):
        with pytest.raises(ValueError, match="no check called"):
            game.spell_bonus(name)
