"""An option that the chase has no room for is refused by its own name."""

import json
import re

import pytest
from helpers import plain_zone, scene

import chasegen
from chasegen.core.errors import UserError


def rolled(run, *words):
    return json.loads(run("zones", "--seed", "a", "--json", *words))


@pytest.mark.parametrize(
    ("words", "said", "flags"),
    [
        ("--zones 3 --starts 3", "3 Start Zones needs at least 5 zones, and this has 3", "zones starts"),
        ("--zones 3 --finishes 4 --game pf2", "4 Finish Zones needs at least 12", "zones finishes"),
        ("--length short --forks 9", "9 forks needs at least 20", "zones length forks"),
        ("--forks 200", "at least 402 zones, and the most is 200", "forks"),
        ("--zones 3 --via ballroom --via airship", "2 places on the way needs at least 4", "zones via"),
        ("--zones 3 --env city,docks,forest,swamp", "4 environments needs at least 4", "zones env"),
        ("--game 5e --lead 0", "a catch before anyone acts", "lead"),
        ("--game pf2 --fleeing party --difficulty book --lead 4", "Give 3 or less", "lead difficulty"),
        ("--threat fire --lead 99", "beyond the Finish Zone", "lead"),
    ],
)
def test_the_message_names_the_options_at_fault(run, words, said, flags):
    message = run("zones", "--seed", "a", "--json", *words.split(), fails=True)
    assert said in message and set(re.findall(r"--(\w+)", message)) == set(flags.split())


@pytest.mark.parametrize("game", ["pf1", "pf2", "5e"])
@pytest.mark.parametrize("fleeing", ["foes", "party"])
@pytest.mark.parametrize("difficulty", ["book", "normal"])
def test_the_longest_lead_that_a_message_offers_is_the_longest_that_is_taken(game, fleeing, difficulty):
    def roll(lead):
        return chasegen.roll("zones", "a", zones=3, game=game, fleeing=fleeing, difficulty=difficulty, lead=lead)

    with pytest.raises(UserError) as raised:
        roll(99)
    most = int(re.search(r"room for (\d+)", str(raised.value))[1])
    chase = roll(most)
    assert (chase.lead, chase.given) == (most, ("lead",))
    assert game != "pf1" or len(list(chase.route_of_a_lead(1))) == most + 1
    with pytest.raises(UserError, match="room for"):
        roll(most + 1)


def test_a_stored_lead_with_no_room_still_opens():
    assert scene(plain_zone(1, 2), plain_zone(2, 3), plain_zone(3, None), lead=99).lead == 99


@pytest.mark.parametrize(
    ("words", "given"),
    [
        ("", None),
        ("--lead 0", ["lead"]),
        ("--lead 1 --head-start 0 --difficulty book", ["lead", "head_start"]),
        ("--game 5e --lead 1", ["lead"]),
    ],
)
def test_a_scene_lists_the_openings_that_the_gm_gave(run, words, given):
    assert rolled(run, "--zones", 4, *words.split()).get("given") == given


def test_a_chosen_place_is_kept_and_not_locked(run):
    first = rolled(run, "--first", "ballroom", "--difficulty", "book")["zones"][0]
    assert first["kept"] and "locked" not in first
