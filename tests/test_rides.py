"""Horses, wagons and ships."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest
import yaml
from helpers import EXAMPLES, all_text, read_scene, story_rows

import chasegen
from chasegen.app.scenes import chase_of, scene_text
from chasegen.core.dice import Dice
from chasegen.core.words import squash
from chasegen.engine.options import Simulation
from chasegen.engine.table import TableAction
from chasegen.packs.rides import RIDES, STATIONS
from chasegen.packs.tables import BUILT_IN_TABLES

GAMES = ["pf1", "pf2", "sf2", "5e", "any"]


@cache
def ridden(game, ride, **options):
    return chase_of(chasegen.roll("zones", "hoof", game=game, ride=ride, **options))


@pytest.mark.parametrize("ride", RIDES)
@pytest.mark.parametrize("game", GAMES)
def test_every_game_rides_fairly_with_only_the_rides_own_lines(game, ride):
    chase = ridden(game, ride, fleeing="party" if len(game + ride) % 2 else "foes")
    home = BUILT_IN_TABLES.on(ride).environment(RIDES[ride]["home"])
    assert (chase.scene.environment, chase.scene.ride) == (RIDES[ride]["home"], ride)
    for zone in chase.scene.zones:
        assert {check.text for check in zone.checks} <= {*home.place_of(zone.name).approaches.values()}
        if ride != "horses":
            assert tuple(check.station for check in zone.checks) == STATIONS
    assert abs(chase.odds.catch_chance - 0.5) <= 0.1 and chase.odds.party_lowest >= 0.3
    assert read_scene(scene_text(chase.scene)) == chase.scene


@pytest.mark.parametrize("game", ["pf1", "pf2", "5e"])
@pytest.mark.parametrize("level", [1, 20])
def test_everyone_aboard_has_a_fair_roll_even_once_the_helm_is_taken(game, level):
    table = ridden(game, "ship", level=level).table(Dice(""))
    course, chances = table.course, table.players.worth.chance
    elsewhere = np.where(course.drives[:, : chances.shape[-1]], 0, chances).max(axis=-1)
    assert ((elsewhere < 0.3).sum(axis=0) <= 1).all() and chances.max(axis=-1).min() >= 0.3


def test_the_ride_and_the_setting_follow_from_each_other():
    def setting(**options):
        scene = chasegen.roll("zones", "x", difficulty="book", **{"game": "5e"} | options)
        return scene.ride, scene.environment

    assert setting(env="sea") == ("ship", "sea")
    assert setting(env="highroad") == ("horses", "highroad")
    assert setting(env="sea", game="pf1") == ("ship", "sea")
    assert setting(first="The Waterspouts") == ("ship", "sea")
    assert setting(ride="Boat", env="ocean", tone="grim") == ("ship", "sea")
    assert setting(game="sf2") == (None, "station")
    assert setting(game="sf2", ride="Wagon") == ("wagon", "highroad")


def test_a_ride_through_another_environment_keeps_to_its_part_of_the_highroad():
    scene, highroad = ridden("5e", "wagon", env="desert").scene, BUILT_IN_TABLES.environment("highroad")
    assert scene.environment == "desert" and {highroad.place_of(zone.name).area for zone in scene.zones} == {"desert"}


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--ride", "ship", "--env", "desert"], "Choose docks, sea or swamp"),
        (["--ride", "horses", "--env", "modern"], "For cars, there are road chases"),
        (["--ride", "foot", "--env", "sea"], "no places for a chase on foot"),
        (["--ride", "ship", "--first", "Widow Marl"], "no place for a chase under sail"),
        (["--ride", "horse and cart"], "horses, wagon"),
        (["--ride", "wagon", "--head-start", "2"], "not for a wagon or a ship"),
    ],
)
def test_what_cannot_be_ridden_is_refused(run, words, said):
    assert said in " ".join(run("zones", *words, "--json", fails=True).split())


def mounted_party(*feet):
    riders = [
        {"name": f"Rider {n}", "level": 5, "speed": 25, "mount": {"name": "Steed", "speed": each, "strength": 16}}
        for n, each in enumerate(feet)
    ]
    Path("riders.yaml").write_text(yaml.safe_dump(riders))
    return "riders.yaml"


def test_a_mounted_party_rides_and_in_pathfinder_2e_each_mounts_speed_counts():
    chase = chase_of(chasegen.roll("zones", "x", game="pf2", party=mounted_party(30, 40, 50, 120)))
    assert (chase.scene.ride, chase.scene.environment) == ("horses", "highroad")
    bonus = chase.table(Dice("")).course.bonus[:, :, 0]
    assert (bonus - bonus[1] == np.array([[-1], [0], [1], [2]])).all()
    assert chasegen.roll("zones", "x", game="pf2", party="riders.yaml", ride="foot").ride is None
    assert chasegen.roll("zones", "x", game="pf2", party="riders.yaml", env="mansion").ride is None


def table_on(ride, riding, tricks=(), game="5e"):
    checks = [{"check": name, "dc": 10} for name in ("Perception", "Athletics", "Investigation", "Survival")]
    checks = [each | {"station": at} for each, at in zip(checks, STATIONS, strict=True)] if ride != "horses" else checks
    zones = [{"name": f"Place {n}", "points": 30, "checks": checks} for n in range(5)]
    party = [{"name": name, "level": 1, "speed": 30} for name in "ABCD"]
    keys = {"ride": ride, "riding": riding, "clock": 9, "showdown": {"tricks": list(tricks)}, "cast": {"party": party}}
    scene = read_scene(yaml.safe_dump({"kind": "zones", "game": game, "level": 1, "zones": zones, **keys}))
    return chase_of(scene).table(Dice(""))


def after(table, *turns):
    for who, option, d20 in turns:
        table = table.after(TableAction(kind="option", who=who, option=option, d20=d20), Dice(""))
    return table


def option(table, who, key):
    return next((each for each in table.options(who) if each.key == key), None)


def test_a_spur_earns_a_point_and_the_last_blows_the_horse():
    table = after(table_on("horses", {"spurs": 2, "spur_points": 1, "penalty": 2}), (0, "spur.0", 10))
    assert table.party.points[0] == 2
    table = after(table.after(TableAction(kind="end-round"), Dice("")), (0, "spur.0", 9))
    assert table.party.points[0] == 2 and "The horse is blown." in table.lines[-1].text
    table = table.after(TableAction(kind="end-round"), Dice(""))
    assert (option(table, 0, "0").bonus, option(table, 0, "spur.0")) == (-2, None)
    assert (option(table, 1, "0").bonus, option(table, 1, "spur.0").bonus) == (0, 0)


CREW = {"boxes": 2, "mends": 2, "penalty": 2}


def test_failures_make_a_wagon_limp_until_it_is_repaired():
    table = after(table_on("wagon", CREW), (0, "0", 2))
    assert option(table, 1, "2").bonus == 0
    table = after(table, (1, "2", 9))
    assert [option(table, 2, key).bonus for key in "0123"] == [-2, -2, 0, -2] and "2 of 2, and" in table.lines[-1].text
    table = after(table, (2, "2", 10))
    assert (table.party.wear[0], table.party.points[0], option(table, 3, "0").bonus) == (0, 1, 0)


def test_one_character_a_round_has_the_reins_and_nobody_dashes():
    table = after(table_on("wagon", CREW), (0, "3", 15))
    assert option(table, 1, "3") is None
    table = after(table, (1, "0", 15), (2, "0", 15), (3, "0", 15))
    assert table.round == 2 and option(table, 1, "3").label.startswith("Reins: Survival")


def test_boarders_do_damage_each_round_until_the_defence_succeeds():
    trick = {"name": "Pirates", "effect": "boarders", "amount": 2}
    table = after(table_on("ship", CREW | {"boxes": 9}, [trick]), (4, "0.0", None), (0, "1", 3))
    assert table.party.wear[0] == 3
    table = table.after(TableAction(kind="end-round"), Dice(""))
    assert table.party.wear[0] == 5
    table = after(table, (0, "1", 15))
    assert "thrown off" in table.lines[-1].text
    assert table.after(TableAction(kind="end-round"), Dice("")).party.wear[0] == 5


def test_the_simulated_crew_keeps_to_the_rules_and_uses_every_station():
    games = [each.data for each in ridden("pf2", "wagon").rehearsals(Simulation(games=60))]
    for game in games:
        driven = [turn["round"] for turn in game["turns"] if turn.get("station") == "driver"]
        assert len(driven) == len({*driven})
    turns = [turn for game in games for turn in game["turns"]]
    assert {turn.get("station") for turn in turns} >= {*STATIONS} and "boarders" in {turn["action"] for turn in turns}


def test_stations_in_a_chase_on_foot_are_refused():
    text = scene_text(ridden("5e", "wagon").scene).replace("ride: wagon\n", "")
    with pytest.raises(chasegen.UserError, match="Only a wagon or a ship has stations"):
        read_scene(text)


def test_notes_on_a_wagon_have_stations_and_a_bare_name_has_the_wagons_lines():
    Path("notes.txt").write_text("Toll Gate: Perception 14, Intimidation 12, Animal Handling 15\nThe Ford\nThe Barn\n")
    gate, ford, _ = chasegen.roll("zones", "x", game="5e", ride="wagon", from_="notes.txt").zones
    assert [check.station for check in gate.checks] == ["lookout", "defence", "driver"]
    lines = {line for lines in RIDES["wagon"]["anywhere"].values() for line in lines.values()}
    assert {check.text for check in ford.checks} <= lines


@pytest.mark.parametrize(
    ("game", "ride", "party", "said"),
    [
        ("pf1", "ship", "party.yaml", ["The Ship", "HELM", "the ship limps", "under sail", "untrained"]),
        ("any", "wagon", None, ["The Wagon", "REINS", "every approach but Repairs is one step harder"]),
        ("5e", "horses", "party-5e.csv", ["The Horses", "your horse is blown", "on horseback"]),
    ],
)
def test_a_kit_says_all_that_its_ride_needs(run, game, ride, party, said):
    run(
        "zones",
        "--game",
        game,
        "--ride",
        ride,
        "--seed",
        "x",
        "-o",
        "kit",
        *(["--party", EXAMPLES / party] if party else []),
    )
    text = all_text("kit/cards.pdf") + all_text("kit/gm-sheet.pdf")
    assert [words for words in said if words not in text] == [] and "Dash:" not in text


@pytest.mark.parametrize("ride", RIDES)
@pytest.mark.parametrize("game", ["pf2", "any"])
def test_the_wordiest_places_fit_a_fork_and_a_last_card_with_all_that_those_may_have(game, ride):
    environment = BUILT_IN_TABLES.on(ride).environment(RIDES[ride]["home"])
    goal = max((row["goal"] for row in story_rows(["clock", "threats", "rivals"])), key=len)
    temptation = max(environment.temptations, key=lambda each: len(each.text)).as_printed
    scene = ridden(game, ride, fleeing="party", forks=1, players=8).scene
    fork, last = next(zone for zone in scene.zones if len(zone.exits) > 1), scene.zones[-1]

    def lines(place):
        by_station = [[place.horses[word]] for word in place.horses] if ride == "horses" else []
        by_station = by_station or [getattr(place, ride)[station].values() for station in STATIONS]
        return sorted((max(each, key=len) for each in by_station), key=len)[-len(last.checks) :]

    def filled(zone, place, **more):
        checks = [check.but(text=line) for check, line in zip(zone.checks, lines(place), strict=True)]
        hazard = {"kind": "delay", "text": place.delay, "save_dc": zone.checks[0].dc}
        return zone.but(name=place.name, text=place.text, checks=checks, complication=hazard, **{"timed": None} | more)

    def wordiest(places):
        return max(places, key=lambda each: len("".join([each.text, each.delay, *lines(each)])))

    full = [filled(fork, wordiest(environment.obstacles), temptation=temptation)]
    twist = max((each.twist.text for each in environment.obstacles if each.twist), key=len)
    timed = {"text": twist, "after_rounds": 7, "raise_dc": 3}
    full.append(filled(last, wordiest(each for each in environment.obstacles if each.finish), timed=timed))
    zones = {zone.id: zone for zone in (*scene.zones, *full)}.values()
    chasegen.render(scene.but(zones=tuple(zones), showdown=scene.showdown.but(goal=goal)), "kit")
    printed = squash(all_text("kit/cards.pdf"))
    assert [each for each in (goal, twist, temptation.text, full[0].text) if squash(each) not in printed] == []
