"""The built-in places and stories have enough for any level, tone, game and ride."""

from itertools import product

import pytest
from helpers import story_rows

from chasegen.files.built_in import outlines
from chasegen.games.team.game import team_game
from chasegen.packs.rides import STATIONS
from chasegen.packs.tables import BUILT_IN_ENVIRONMENTS, BUILT_IN_TABLES
from chasegen.packs.taste import ANY_LEVEL, Taste
from chasegen.zonemap.stories import plots_in

GRIM = [Taste(level, "serious") for level in (1, 10, 20)]
GAMES = [team_game(key) for key in ("pf2", "sf2", "5e", "any")]


def suited(things, taste):
    return [each for each in things if not any(taste.objections(each.tone, each.levels))]


@pytest.mark.parametrize("name", BUILT_IN_ENVIRONMENTS)
def test_every_area_has_places_a_showdown_and_temptations_for_a_serious_chase_at_any_level(name):
    environment = BUILT_IN_TABLES.environment(name)
    assert len(environment.obstacles) >= 60 and all(
        each.where and each.area in environment.ways for each in environment.obstacles
    )
    for area, taste in product(environment.ways, GRIM):
        places = [each for each in suited(environment.obstacles, taste) if each.area == area and not each.sprint]
        assert environment.ways[area].keys() == environment.ways.keys()
        assert len(places) >= 4 and any(each.finish and len(each.getaway) == 3 for each in places)
        assert sum(area in each.areas for each in suited(environment.temptations, taste)) >= 2


@pytest.mark.parametrize("name", BUILT_IN_ENVIRONMENTS)
def test_every_side_has_a_serious_story_at_any_level_wherever_it_begins(name):
    places = {each.name for each in BUILT_IN_TABLES.environment(name).obstacles}
    for side, taste in product(["foes", "party", "clock", "rivals"], GRIM):
        plots = plots_in(name, side)
        assert all({*plot.get("first", ())} <= places for plot in plots)
        free = [plot for plot in plots if "first" not in plot]
        assert any(not any(taste.objections(plot.get("tone"), plot.get("levels", ANY_LEVEL))) for plot in free), side


@pytest.mark.parametrize("name", BUILT_IN_ENVIRONMENTS)
def test_every_place_fills_a_card_with_its_own_lines_in_every_game(name):
    for ride, game in product(BUILT_IN_TABLES.rides_in(name) or [None], GAMES):
        for place in BUILT_IN_TABLES.on(ride).environment(name).obstacles:
            words = [word for word in place.approaches if game.suits(word, ())]
            assert len({game.check_for(word) for word in words}) >= 3, place.name
            if ride in ("wagon", "ship"):
                assert {place.station_of(word, ride) for word in words} == {*STATIONS}, place.name


def test_every_threat_has_a_story_where_it_usually_comes_and_every_foe_a_pawn():
    for key, threat in BUILT_IN_TABLES.threats.items():
        assert any(plot["threat"] == key for plot in plots_in(threat.environment or "city", "threats")), key
    assert {each.environment for each in BUILT_IN_TABLES.threats.values()} >= {"highroad", "sea", "modern", "station"}
    assert {row["pawn"] for row in story_rows() if "name" in row} <= {*outlines()}
