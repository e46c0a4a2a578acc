"""Emblems that suit a GM's places, and pawns that suit who they are."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from helpers import cast_from
from visiting import Visitor, fields_of, kit, messages_of, value_of

import chasegen
from chasegen.app.scenes import chase_of
from chasegen.cli import main
from chasegen.files.built_in import outlines
from chasegen.packs import emblems
from chasegen.packs.emblems import emblem_for, emblem_table, every_figure
from chasegen.packs.tables import BUILT_IN_TABLES

NAMES = {outline: name for name, outline in outlines().items()}


def pawns_of(scene):
    cards = [card for card in chase_of(scene).cards() if card.key == "pawns"]
    return {pawn["name"]: NAMES[pawn["outline"]] for card in cards for pawn in card.content["pawns"]}


def side(file, *people):
    Path(file).write_text("".join(f"- {{name: {each}, level: 3, speed: 30}}\n" for each in people))
    return file


def by_the_book(**options):
    return chasegen.roll("zones", "spy", difficulty="book", **options)


@pytest.mark.parametrize(
    ("name", "environment", "emblem"),
    [
        ("Fruit Cart", "city", "fruit-bowl"),
        ("Runaway Cart", "city", "old-wagon"),
        ("Guard Dog", "city", "sitting-dog"),
        ("Choir Stalls", "city", "sing"),
        ("Across the Leads", "city", "chimney"),
        ("the churchyard wall", "city", "stone-wall"),
        ("Hot-dog Stand", "modern", "hot-dog"),
        ("Locked Doors", "dungeon", "wooden-door"),
        ("Locked Doors", "station", "steel-door"),
        ("Left Bank", "docks", "anchor"),
        ("Fruit Cart", "../looks", "fruit-bowl"),
    ],
)
def test_a_place_has_the_emblem_of_its_subject(name, environment, emblem):
    assert emblem_for(name, environment) == emblem


def test_a_built_in_place_needs_only_its_own_file(monkeypatch):
    asked, read = [], emblems.built_in_data
    monkeypatch.setattr(emblems, "built_in_data", lambda name, *folder: asked.append(name) or read(name, *folder))
    emblems._places_of.cache_clear()
    assert emblem_for("Bread Riot", "city") == "bread" and set(asked) == {"looks.yaml", "city.yaml"}
    assert emblem_for("Ford Below the Mill", "forest") == "water-mill"


def test_every_emblem_in_the_table_is_bundled():
    named = {each for part in ("words", "elsewhere") for words in emblem_table()[part].values() for each in words}
    assert {*named, *every_figure()} <= {*outlines()}


@pytest.mark.parametrize("game", ["pf1", "5e"])
def test_a_pawn_is_by_choice_or_name_or_class(game):
    party = side("party.yaml", "Ana, class: Wizard", "Bo, class: wizard", "Wizard Cy, pawn: Fox Head", "Di Wall")
    foes = side("foes.yaml", "Guard Dog", "Goblin Archer", "Security Drone", "The Lich's Cook")
    assert pawns_of(by_the_book(game=game, party=party, foes=foes)).items() >= {
        *{"Ana": "wizard-face", "Bo": "pointy-hat", "Wizard Cy": "fox-head", "Di Wall": "visored-helm"}.items(),
        *{"Guard Dog": "sitting-dog", "Goblin Archer": "goblin-head", "Security Drone": "delivery-drone"}.items(),
        ("The Lich's Cook", "cook"),
    }


def test_no_two_of_the_largest_party_look_alike():
    party = side("party.yaml", *(f"Wizard {n}" for n in range(38)), "Zed, emblem: wizard-face")
    pawns = pawns_of(by_the_book(party=party))
    assert len(set(pawns.values())) == len(pawns) == 40 and pawns["Zed"] == "wizard-face"


@pytest.mark.parametrize("environment", ["modern", "station"])
def test_stand_ins_suit_other_worlds(environment):
    assert "wizard-face" in (usual := set(pawns_of(by_the_book()).values()))
    assert not usual & set(pawns_of(by_the_book(env=environment)).values())


@pytest.mark.parametrize("game", ["pf1", "5e"])
def test_a_threat_has_its_own_pawn(game):
    scene = chasegen.roll("zones", "spy", game=game, threat="avalanche", length="short")
    assert pawns_of(scene)["Avalanche"] == "falling-rocks"
    assert pawns_of(scene.but(threat=scene.threat.but(emblem="snowing")))["Avalanche"] == "snowing"
    for threat in BUILT_IN_TABLES.threats.values():
        assert pawns_of(scene.but(threat=threat.as_stored))[threat.name] != emblem_table()["any_threat"]["emblem"]


def test_the_party_is_its_ride_and_the_foe_is_the_storys():
    scene = chasegen.roll("zones", "spy", game="5e", ride="wagon")
    assert pawns_of(scene) == {"The party": "old-wagon", scene.foe.name: scene.foe.emblem}


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("pf1", "Name,Class,Level,Speed,Pawn\nAna,Rogue,3,30,Fox head\nBo,Bard,3,30,wolf-haed\n"),
        ("5e", "Name,Ana,Bo\nLevel,3,3\nSpeed,30,30\nEmblem,fox-head,wolf-haed\n"),
        ("any", "Name,Pawn\nAna,fox-head\nBo,wolf-haed\n"),
    ],
)
def test_a_spreadsheet_may_choose_pawns(run, game, text):
    Path("party.csv").write_text(text)
    assert [who.get("emblem") for who in json.loads(run("cast", "party.csv", "--game", game, "--json"))] == [
        "fox-head",
        None,
    ]
    done = CliRunner().invoke(main, ["cast", "party.csv", "--game", game])
    assert (
        "fox-head" in done.stdout
        and "Bo: There is no emblem called 'wolf-haed'. Did you mean 'wolf-head'" in done.output
    )


def test_a_sheet_gives_the_class_but_a_feat_does_not():
    Path("party.txt").write_text(
        "Ana, elf wizard 5, speed 30, Stealth +7\n\nName: Bo\nLevel: 3\nSpeed: 30\nFeats: Witch Hunter"
    )
    assert [who.character_class for who in cast_from(Path("party.txt"))] == ["wizard", None]


def test_a_misspelt_pawn_in_yaml_is_an_error(run):
    assert "Did you mean 'wolf-head'" in run("cast", side("party.yaml", "Ana, emblem: wolf-haed"), fails=True)


def test_emblems_are_searched_by_meaning_and_by_name(run):
    assert {"sitting-dog", "wolf-head"} <= {*json.loads(run("emblems", "puppy", "wolf", "--json"))}
    assert "no emblem like 'qqq'" in run("emblems", "qqq", fails=True)
    page = Visitor().get("/emblems?search=puppy").text
    assert outlines()["sitting-dog"] in page and "wolf-head" not in page


def test_the_foes_pawn_follows_a_new_name_until_the_gm_chooses_one():
    file, gm = kit(game="5e", length="short"), Visitor()
    gm.post("/?kit=k", **{"foe.name": "Guard Dog"})
    assert pawns_of(chasegen.load(file))["Guard Dog"] == "sitting-dog"
    assert "Did you mean 'wolf-head'" in messages_of(gm.post("/?kit=k", **{"foe.emblem": "wolf-haed"}))
    gm.post("/?kit=k", **{"foe.emblem": "Wolf head"})
    for change in ({"foe.name": "Goblin"}, {"level": "9"}, {"do": "refit"}, {"game": "pf2"}, {"env": "forest"}):
        gm.post("/?kit=k", **change)
        assert chasegen.load(file).foe.emblem == "wolf-head", change
    scene = chasegen.load(file)
    assert (scene.game, scene.level, scene.environment) == ("pf2", 9, "forest")
    assert value_of(gm.post("/?kit=k", forks="0"), "foe.emblem") == "wolf-head"


def test_the_party_table_chooses_a_pawn():
    gm = Visitor()
    form = fields_of(gm.client.post("/party", data={"pasted": "Ana, rogue 3, speed 30, Stealth +7", "do": "read"}))
    form |= {"name": "Us", "do": "save"}
    assert "Did you mean 'fox-head'" in messages_of(gm.client.post("/party", data=form | {"cast.0.emblem": "fox-haed"}))
    gm.client.post("/party", data=form | {"cast.0.emblem": "fox-head"})
    assert value_of(gm.get("/party?name=us"), "cast.0.emblem") == "fox-head"
