"""Chosen places, locks, refitting and stories."""

import json
import shlex
from pathlib import Path

import networkx as nx
import pytest
from helpers import EXAMPLES, ROOT, all_text, pages, text_of

import chasegen
from chasegen.app.scenes import chase_of
from chasegen.packs.tables import BUILT_IN_TABLES

HTML = ("--format", "html")
SPY = {"first": "masked ball", "env": "rooftops", "last": "airship"}


def words_of(scene):
    return [(z.name, z.text, [(c.check, c.text, c.to) for c in z.checks]) for z in scene.zones]


@pytest.mark.parametrize(
    ("words", "name"),
    [("ballroom", "The Ballroom"), ("MASKED-BALL", "Masked Ball"), ("airshp mooring", "Airship Mooring Spire"),
     ("city:masked", "Masked Ball")],
)  # fmt: skip
def test_places_are_found_by_a_forgiving_name(run, words, name):
    assert json.loads(run("places", *words.split(), "--json"))[0]["name"] == name


def test_a_place_that_is_nowhere(run):
    assert "chasegen places" in run("zones", "--via", "zzzqqq", "--json", fails=True)
    assert "more --zones" in run("zones", "--zones", "3", "--via", "goat", "--via", "library", "--json", fails=True)


@pytest.mark.parametrize("game", ["pf1", "pf2"])
def test_chosen_places_come_first_last_and_on_every_route(game):
    for seed in range(12):
        scene = chasegen.roll(
            "zones", seed, game=game, difficulty="book", via=["goat pasture", "parapet gutter"], forks=seed % 3, **SPY
        )
        ids, graph = {z.name: z.id for z in scene.zones}, nx.DiGraph({z.id: z.exits for z in scene.zones})
        assert (
            len(ids) == len(scene.zones)
            and ids["Masked Ball"] == 1
            and scene.by_id[ids["Airship Mooring Spire"]].finish
        )
        for route in nx.all_simple_paths(graph, 1, ids["Airship Mooring Spire"]):
            assert route.index(ids["Goat Pasture"]) < route.index(ids["Parapet Gutter"])
        assert chase_of(scene).scene == scene


def test_the_sheet_tells_the_story_the_overrides_and_the_command(run):
    spy = ["--first", "masked ball", "--env", "rooftops", "--last", "airship", "--seed", "spy"]
    run("zones", *spy, "--opening", "A spy <b>runs</b>.", "-o", "kit")
    scene, (first, *_) = chasegen.load("kit"), pages("kit/gm-sheet.pdf")
    assert "The place keeps its own cover" in all_text("kit/gm-sheet.pdf")
    assert all(
        part in text_of(first)
        for part in ("A spy <b>runs</b>.", "Route", "Position", scene.story.catch[:20], "chance of a")
    )
    assert json.loads(run(*shlex.split(scene.origin.command)[1:], "--json"))["origin"]["checksum"] == scene.checksum()


def test_a_story_suits_the_place_and_names_the_foe():
    scene = chasegen.roll("zones", "a", env="tundra", foes=EXAMPLES / "foes.txt", difficulty="book")
    assert scene.story.opening.startswith(scene.cast.foes[0].name)
    assert BUILT_IN_TABLES.environment("tundra").place_of(scene.zones[0].name).where in scene.story.opening
    assert chasegen.roll("roads", "a", difficulty="book").story.escape


@pytest.mark.parametrize("game", ["pf1", "5e"])
def test_named_places_and_locks(run, game):
    run("zones", "--game", game, "--seed", "spy", "-o", "kit", *HTML)
    run("reroll", "kit", "2", "--place", "ballroom", *HTML)
    run("add-zone", "kit", "--place", "airship", *HTML)
    run("lock", "kit", "4", *HTML)
    before = chasegen.load("kit")
    assert [(z.name, z.environment) for z in (before.by_id[2], before.by_id[9])] == [
        ("The Ballroom", "mansion"),
        ("Airship Mooring Spire", "sky-city"),
    ]
    assert "locked" in run("reroll", "kit", "4", fails=True)
    run("reroll", "kit", "--unlocked", *HTML)
    after = chasegen.load("kit")
    assert [z.id for z in after.zones if z.name == before.by_id[z.id].name] == [2, 4, 9]
    assert chase_of(after).odds.catch_chance == pytest.approx(0.5, abs=0.1)
    run("lock", "kit", "4", "--undo", *HTML)
    run("reroll", "kit", "4", *HTML)


@pytest.mark.parametrize(("game", "party"), [("pf1", "party.yaml"), ("pf2", "party-pf2.txt"), ("5e", "party-5e.csv")])
def test_refitting_moves_only_the_numbers(run, game, party):
    run("zones", "--game", game, "--level", "14", "--seed", "spy", "--difficulty", "book", "-o", "kit", *HTML)
    before, file = chasegen.load("kit"), Path("kit/scene.yaml")
    file.write_text("# Mine\n" + file.read_text("utf-8"), "utf-8")
    run("refit", "kit", "--party", EXAMPLES / party, "--catch", "60", *HTML)
    after = chasegen.load("kit")
    odds = chase_of(after).odds
    assert words_of(after) == words_of(before) and after.level == 5 and file.read_text("utf-8").startswith("# Mine")
    assert odds.party_lowest >= 0.4 and odds.catch_chance == pytest.approx(0.6, abs=0.1)


def test_refitting_names_the_zone_that_needs_another_approach():
    from chasegen.app.editing import refitting

    def room(number, *names):
        to = {"to": number + 1} if number < 3 else {}
        checks = [{"check": name, "base_dc": 15, **to} for name in names]
        return {"id": number, "name": f"Room {number}", "start": number == 1, "finish": number == 3, "checks": checks}

    rooms = [room(1, "Climb", "Perception"), room(2, "Ride", "Disable Device"), room(3, "Swim", "Bluff")]
    cast = {"party": [{"name": "Ana", "level": 3, "speed": 30, "bonuses": {"Diplomacy": 9}}]}
    Path("scene.yaml").write_text(json.dumps({"kind": "zones", "apl": 3, "zones": rooms, "cast": cast}, indent=1))
    [warning] = refitting(Path("scene.yaml"), {}).warnings
    assert (
        "Zone 2, Room 2, needs another approach" in warning.message and "Diplomacy" in warning.remedy and warning.line
    )


def test_a_gms_few_obstacles_are_used_in_their_places():
    pack = ROOT / "tests/faults/own-obstacles"
    own = ["The Grand Ballroom", "Champagne Tower", "Portrait Gallery", "Servants' Stair", "The Airship Dock"]
    for seed in range(6):
        zones = chasegen.roll("zones", seed, tables=pack, env="palace", game="pf2" if seed else "pf1").zones
        names = [each.name for each in zones]
        assert (names[0], names[-1]) == (own[0], own[-1]) and len({*names} & {*own}) >= 4 and len({*names}) == 8


def test_a_whole_environment_of_a_newer_name_stands_alone():
    Path("pack").mkdir()
    Path("pack/desert.yaml").write_text((ROOT / "tables/zonemap/environments/docks.yaml").read_text("utf-8"), "utf-8")
    ours, docks = (
        chasegen.roll("zones", "a", difficulty="book", **each)
        for each in ({"env": "desert", "tables": "pack"}, {"env": "docks"})
    )
    assert words_of(ours) == words_of(docks)
