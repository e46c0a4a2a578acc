"""The app's screen for parties."""

import shutil
from io import BytesIO
from pathlib import Path
from urllib.parse import urlencode

import pytest
from helpers import EXAMPLES, ROOT
from visiting import Visitor, fields_of, kit, messages_of

import chasegen
from chasegen.app.cast_tools import describe_cast

SAVED = Path("kits/parties/ours.yaml")
NO_SPEED = (
    "\nBroken Bob, fighter 5\nPerception +5\nSkills Athletics +7\nStr +4, Dex +1\nAC 22; Fort +9, Ref +8, Will +7\n"
)


def sent(gm, page, address="/party", **changes):
    return gm.client.post(address, data=fields_of(page) | changes, follow_redirects=True)


def pasted(gm, name, more="", address="/party"):
    return gm.client.post(address, data={"pasted": (EXAMPLES / name).read_text("utf-8") + more, "do": "read"})


def cast_in(path):
    return describe_cast([path])[0].data


@pytest.mark.parametrize("name", ["party.yaml", "riders.yaml", "foes.txt", "party-pf2.txt", "party-5e.csv"])
def test_every_number_has_a_row_and_is_saved_as_it_was_read(name):
    gm = Visitor()
    sent(gm, pasted(gm, name), name="Ours", do="save")
    assert cast_in(SAVED) == cast_in(EXAMPLES / name)


def test_one_modifier_leaves_the_other_five_alone():
    gm = Visitor()
    sent(gm, pasted(gm, "party-pf2.txt"), name="Ours", do="save", **{"cast.0.abilities.str": "+2"})
    assert cast_in(SAVED)[0]["abilities"] == cast_in(EXAMPLES / "party-pf2.txt")[0]["abilities"] | {"str": 14}


def test_the_armour_penalty_can_be_typed():
    gm = Visitor()
    page = gm.client.post("/party", data={"do": "add"})
    assert "cast.0.armor_check_penalty" in fields_of(page)
    sent(
        gm,
        page,
        name="Ours",
        do="save",
        **{"cast.0.name": "Ana", "cast.0.level": "3", "cast.0.armor_check_penalty": "-4"},
    )
    assert cast_in(SAVED)[0]["armor_check_penalty"] == -4


def test_an_unreadable_character_in_a_paste_neither_doubles_the_rest_nor_stops_the_save():
    gm = Visitor()
    page = pasted(gm, "party-pf2.txt", NO_SPEED)
    assert "Broken Bob" in messages_of(page)
    page = sent(gm, page, do="read", **{"cast.0.ac": "33"})
    sent(gm, page, name="Ours", do="save")
    assert [who["name"] for who in cast_in(SAVED)] == [who["name"] for who in cast_in(EXAMPLES / "party-pf2.txt")]
    assert cast_in(SAVED)[0]["ac"] == 33
    mended = sent(gm, page, do="read", pasted=fields_of(page)["pasted"] + "Speed 25 feet\n")
    assert [name for key, name in fields_of(mended).items() if key.endswith(".name")][3:] == ["Maro Reed", "Broken Bob"]


@pytest.mark.parametrize("kind", ["zones", "deck"])
def test_the_screen_remembers_the_chase_that_led_to_it(kind):
    gm, address = Visitor(), "/party?" + urlencode({"back": f"kind={kind}&game=5e&level=9&env=swamp&seed=a"})
    page = gm.client.post(address, data={"do": "add"})
    assert (fields_of(page)["game"], fields_of(page)["cast.0.level"]) == ("5e", "9")
    shown = fields_of(sent(gm, page, address, name="Ours", do="save", **{"cast.0.name": "Ana"}))
    assert {"game": "5e", "level": "9", "env": "swamp", "party": "ours"}.items() <= shown.items()


def test_a_party_that_is_saved_from_a_kit_joins_it():
    gm, file, address = Visitor(), kit(game="5e", level=9), "/party?back=kit%3Dk"
    sent(gm, pasted(gm, "party-5e.csv", address=address), address, name="Ours", do="save")
    assert (chasegen.load(file).level, len(chasegen.load(file).cast.party)) == (5, 4)


def test_two_tabs_correct_one_stored_party_and_both_corrections_last():
    shutil.copytree(ROOT / "tests/stored/0.2.0/parties", "kits/parties")
    gm, file = Visitor(), Path("kits/parties/thursday.yaml")
    before, (one, two, three) = cast_in(file), (gm.get("/party?name=thursday") for _ in range(3))
    sent(gm, one, do="save", **{"cast.0.ac": "19"})
    sent(gm, two, do="save", **{"cast.1.ac": "15"})
    assert cast_in(file) == [before[0] | {"ac": 19}, before[1] | {"ac": 15}, *before[2:]]
    assert "A different party is saved" in messages_of(sent(gm, three, do="save", **{"cast.0.ac": "12"}))


def test_one_damaged_file_among_several_is_named_and_the_rest_are_read():
    files = [(BytesIO(b"PK\x03\x04 cut short"), "torn.xlsx"), ((EXAMPLES / "party-5e.csv").open("rb"), "ours.csv")]
    page = Visitor().client.post("/party", data={"files": files, "do": "read"})
    assert "torn.xlsx" in messages_of(page)
    assert fields_of(page)["cast.0.name"] == cast_in(EXAMPLES / "party-5e.csv")[0]["name"]
