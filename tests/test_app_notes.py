"""The GM's own chase, pasted into the app."""

import io
import re
from pathlib import Path

import pytest
from visiting import Visitor, fields_of, messages_of, value_of

import chasegen

NOTES = """Fish <b>Auction: Athletics 15, Society 13 (3 points)
Chain Bridge: Acrobatics 16, Crafting 14 (2 points)

Pilot Boat: Athletics 17, Diplomacy 15 (3 points)"""
TYPED = [
    ("Fish <b>Auction", 3, [("Athletics", 15), ("Society", 13)]),
    ("Chain Bridge", 2, [("Acrobatics", 16), ("Crafting", 14)]),
    ("Pilot Boat", 3, [("Athletics", 17), ("Diplomacy", 15)]),
]


def address_of(page):
    return page.headers.get("HX-Push-Url") or page.headers["HX-Replace-Url"]


def saved(gm, address, **form):
    """The address of the kit that comes of this change, and its scene."""
    address = address_of(gm.post(address, do="save", **form))
    return address, chasegen.load(Path("kits", address.removeprefix("/?kit=")))


def cards_of(scene):
    return [(zone.name, zone.points, [(check.check, check.dc) for check in zone.checks]) for zone in scene.zones]


def test_notes_replace_a_rolled_map_and_come_back_from_their_address():
    address = address_of(Visitor().post("/?seed=a&length=long&first=bridge", notes=NOTES.replace("\n", "\r\n")))
    gm = Visitor()
    page = gm.get(address)
    assert value_of(page, "notes") == NOTES and "taken to be for Pathfinder 2e" in messages_of(page)
    address, scene = saved(gm, address)
    assert cards_of(scene) == TYPED and value_of(gm.get(address), "notes") == NOTES
    assert "length" in fields_of(gm.post(address, notes=""))


@pytest.mark.parametrize(
    "change", [{"level": "9"}, {"players": "2"}, {"game": "5e"}, {"fleeing": "party"}, {"fleeing": "rivals"}], ids=str
)
def test_no_setting_takes_away_what_was_typed_in_the_notes_or_on_a_card(change):
    gm = Visitor()
    address, _ = saved(gm, "/?seed=a&level=2", notes=NOTES, title="Mine")
    gm.post(address.replace("/", "/zone/2"), do="save", text="It sways.", **{"checks.0.dc": "21"})
    address, scene = saved(gm, address, **change)
    assert cards_of(scene) == [TYPED[0], ("Chain Bridge", 2, [("Acrobatics", 21), ("Crafting", 14)]), TYPED[2]]
    assert (scene.title, scene.zones[1].text) == ("Mine", "It sways.")
    assert change.items() <= fields_of(gm.get(address)).items()


def test_a_kit_whose_cards_are_as_read_keeps_its_very_notes_and_mended_ones_give_the_title():
    gm = Visitor()
    address, _ = saved(gm, "/?seed=a&level=2", notes=f"# Old\n{NOTES}")
    assert value_of(gm.post(address, fleeing="party"), "notes") == f"# Old\n{NOTES}"
    assert saved(gm, address, notes=f"# New\n{NOTES}")[1].title == "New"


def test_a_chase_that_a_command_read_keeps_its_cards_too():
    Path("notes.txt").write_text(NOTES)
    chasegen.save(chasegen.roll("zones", "a", level=2, from_="notes.txt"), "kits/k/scene.yaml")
    scene = saved(Visitor(), "/?kit=k", fleeing="party")[1]
    assert (cards_of(scene), scene.fleeing) == (TYPED, "party")


def test_one_button_fits_an_unfair_chase_and_undo_brings_back_the_numbers():
    gm = Visitor()
    address = address_of(gm.post("/?seed=a&level=1", notes=NOTES.replace(" 1", " 3")))
    assert 'id="make-fair"' in gm.get(address.replace("/", "/odds")).text
    page = gm.post(address, do="refit")
    assert "make-fair" not in page.text and 35 < int(re.search(r'class="figure">(\d+)%', page.text)[1]) < 75
    gm.post(address, do="undo")
    assert chasegen.load("kits/zones-a").zones[0].checks[0].dc == 35


def test_a_refusal_and_a_doubt_name_their_line_and_no_file():
    gm = Visitor()
    refused = gm.post("/?seed=a&difficulty=book", notes="Chain Bridge: Acrobatics 16")
    assert refused.status_code == 422 and 'id="notes-error"><p>Line 1 (“Chain Bridge' in refused.text
    doubt = messages_of(gm.post("/?seed=a&difficulty=book", notes=NOTES.replace("Diplomacy", "Athletics")))
    assert "Line 4 (“Pilot Boat" in doubt and not re.search(r"`|--|\$|\.txt", doubt + messages_of(refused))
    assert "The box is empty" in messages_of(gm.post("/?seed=a&difficulty=book", do="read"))
    assert "Paste them again" in messages_of(gm.get("/?seed=a&notes=../../notes"))


def test_a_chosen_file_gives_its_words_or_a_reason():
    def chosen(data):
        return Visitor().client.post("/text", data={"files": (io.BytesIO(data), "notes.txt")})

    assert chosen(NOTES.encode("utf-16")).json == {"text": NOTES}
    assert "not a text file" in messages_of(chosen(b"a\0\0\0b\1"))


def test_a_race_is_an_answer_to_who_runs_in_the_team_games_alone():
    gm = Visitor()
    assert 'value="rivals"' not in gm.get("/?seed=a&difficulty=book").text
    address, scene = saved(gm, "/?seed=a&game=5e&length=4&fleeing=party", fleeing="rivals")
    assert scene.is_race and value_of(gm.get(address), "fleeing") == "rivals"
    refused = messages_of(gm.post(address, game="pf1"))
    assert "race" in refused and not re.search(r"`|--|\$", refused)
    assert not saved(gm, address, fleeing="")[1].is_race
