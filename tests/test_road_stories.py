from itertools import product
from pathlib import Path

import pytest

from chasegen import api
from chasegen.app.earlier_chases import played_in
from chasegen.app.scenes import chase_of
from chasegen.app.story_edits import own_words
from chasegen.engine.stories import MAX_STORY
from chasegen.kinds.roads.rolling.company import STORIES
from chasegen.kinds.roads.rolling.foes import plot_for, told, with_named_foes
from chasegen.kinds.roads.scene.roads import from_roster
from chasegen.kinds.roads.scene.tables import built_in_roster
from chasegen.packs.taste import Played

PLOTS = {plot["name"]: plot for side in ("foes", "party") for plot in STORIES[side]}
ROUTES = {"land": "highway,bridge", "water": "open-water", "air": "open-sky"}


def unfitted(seed="a", **options):
    return api.roll("roads", seed, **{"difficulty": "book", "hazards": 0, "level": 5} | options)


def vehicle(name, **changes):
    return from_roster(name, built_in_roster()).but(**changes)


def drawn(scene, tone=None, seeds=150):
    return {plot_for(scene.but(seed=str(seed)), tone)["name"] for seed in range(seeds)}


def test_each_side_has_many_different_plots_and_most_are_sober():
    for side in ("foes", "party"):
        assert len(STORIES[side]) >= 40 and sum("tone" not in plot for plot in STORIES[side]) >= 24
    assert len(PLOTS) == len(STORIES["foes"]) + len(STORIES["party"]) and not {*PLOTS} & {*STORIES["others"]}
    assert all({*plot.get("vehicles", ())} <= {*built_in_roster().vehicles} for plot in PLOTS.values())


@pytest.mark.parametrize("fleeing", ["foes", "party"])
def test_every_vehicle_has_sober_plots_for_every_level(fleeing):
    scenes = {medium: unfitted(route=route, fleeing=fleeing) for medium, route in ROUTES.items()}
    for (name, kind), level in product(built_in_roster().vehicles.items(), (1, 12, 30)):
        scene = scenes[kind.medium].but(level=level, **{scenes[kind.medium].foes_side: [vehicle(name)]})
        plots = [PLOTS[each] for each in drawn(scene, "serious", 40)]
        assert len(plots) >= 6, (name, level)
        for plot in plots:
            low, high = plot.get("levels", (1, 30))
            assert low <= level <= high and "tone" not in plot and kind.medium in plot.get("media", [kind.medium])
            assert name in plot.get("vehicles", [name])


def test_a_photographer_is_never_played_by_police_cruisers():
    assert "Dex Halloran" in drawn(unfitted(chasing=["sedan"], chased=["van"]))
    assert "Dex Halloran" not in drawn(unfitted(chasing=["sedan", "police-cruiser"], chased=["van"]))


def test_nobody_carries_a_hostage_on_a_motorcycle():
    for name, has_room in (("van", True), ("motorcycle", False)):
        assert any(PLOTS[each].get("room") for each in drawn(unfitted(fleeing="foes", chased=[name]))) == has_room


def test_the_opening_counts_everyone_and_accounts_for_the_police():
    cruiser = vehicle("police-cruiser", gunners=2)
    scene = unfitted().but(chasing=[cruiser, cruiser.but(joins=3), vehicle("motorcycle", joins=3)])
    assert told(PLOTS["Silvio Carrano"], scene).opening.endswith(
        "Carrano and two enforcers follow in a police cruiser. Four more enforcers will join the chase in another "
        "police cruiser and on a motorcycle. The local police are in his pay, and lend him whatever he asks for."
    )
    scene = unfitted(fleeing="foes").but(chased=[vehicle("armoured-car")])
    assert told(PLOTS["Frankie Vane"], scene).opening.endswith(
        "Vane makes off alone in a stolen armoured car. The party has the use of a police cruiser."
    )


@pytest.mark.parametrize(
    ("route", "chasing", "is_leader", "words"),
    [
        ("highway,open-water", ["patrol-boat", "sedan"], [True, True], "has a patrol boat waiting at the water"),
        ("highway,bridge", ["helicopter", "sedan"], [True, False], "follow in a helicopter and a sedan."),
        ("highway,open-sky", ["sedan", "helicopter"], [False, True], "follow in a sedan and a helicopter."),
    ],
)
def test_the_leader_changes_vehicle_and_is_never_in_two_at_once(route, chasing, is_leader, words):
    scene, plot = unfitted(route=route, chasing=chasing), PLOTS["Nora Quill"]
    assert [each.driven_by == "Nora Quill" for each in with_named_foes(scene, plot).chasing] == is_leader
    assert words in told(plot, scene).opening


def test_the_largest_company_is_not_cut_short():
    names = ["police-cruiser", "armoured-car", "sports-car", "muscle-car", "police-helicopter", "motorcycle"]
    for side in ("foes", "party"):
        scene = unfitted(fleeing=side)
        scene = scene.but(**{scene.foes_side: [vehicle(n, gunners=3, joins=1 + i % 2) for i, n in enumerate(names)]})
        assert all(len(told(plot, scene).opening) < MAX_STORY for plot in STORIES[side])


def test_a_fitted_chase_names_its_plot_and_the_tone_changes_nothing_else():
    light = next(seed for seed in "abcdefgh" if "tone" in plot_for(unfitted(seed, roads=1)))
    scenes = [api.roll("roads", light, roads=1, tone=tone) for tone in ("light", "serious")]
    for scene, tone in zip(scenes, ("light", None), strict=True):
        plot = PLOTS[scene.chasing[0].driven_by]
        assert (plot.get("tone"), plot["weapon"], plot["catch"]) == (tone, scene.crew.weapon, scene.story.catch)
        assert not own_words(chase_of(scene))
    assert len({(s.roads, s.head_start, tuple(each.name for each in s.vehicles)) for s in scenes}) == 1


def test_a_campaign_tells_every_plot_before_any_twice():
    scene, openings = unfitted(), []
    for _ in range(30):
        openings.append(told(plot_for(scene, played=Played(openings=tuple(openings))), scene).opening)
    assert len({*openings}) == 30


def test_both_commands_avoid_a_folder_of_road_and_zone_kits(run):
    road, zone = unfitted(), api.roll("zones", "a", game="5e", difficulty="book")
    for name, scene in (("road", road), ("zone", zone)):
        Path("kits", name).mkdir(parents=True)
        api.save(scene, Path("kits", name, "scene.yaml"))
    assert road.story.opening in played_in([Path("kits/road")]).openings
    again = unfitted(avoid="kits")
    assert again.story.catch != road.story.catch and again.roads == road.roads
    assert not own_words(chase_of(again)) and "--avoid kits/road" in again.origin.command
    assert road.story.catch not in run("roads", "--seed", "a", "--difficulty", "book", "--avoid", "kits", "--json")
    other = api.roll("zones", "a", game="5e", difficulty="book", avoid="kits")
    assert not {each.name for each in zone.zones} & {each.name for each in other.zones}
