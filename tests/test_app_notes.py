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


def edited(gm, notes=NOTES, **fields):
    address, _ = saved(gm, "/?seed=a&level=2", notes=notes)
    gm.post(address.replace("/", "/zone/2"), do="save", **fields)
    return address


def scene_at(page):
    return chasegen.load(Path("kits", address_of(page).removeprefix("/?kit=")))


def test_card_edits_follow_their_obstacle_through_one_mending_after_another():
    gm = Visitor()
    page = gm.get(address := edited(gm, name="Old Span", text="It sways.", **{"checks.0.dc": "21"}))
    assert 'id="other-numbers"' in page.text
    longer = f"Quay: Stealth 12 (1 point)\n{NOTES}".replace("Pilot", "Mail")
    for notes in (NOTES.replace("Pilot", "Mail"), longer, longer.replace("(2 points)", "(4 points)")):
        address = address_of(page := gm.post(address, do="read", notes=notes))
        assert value_of(page, "notes") == notes and "could not" not in messages_of(page)
    scene = scene_at(page)
    assert cards_of(scene)[2:] == [
        ("Old Span", 4, [("Acrobatics", 21), ("Crafting", 14)]),
        ("Mail Boat", *TYPED[2][1:]),
    ]
    assert scene.zones[2].text == "It sways." and scene.zones[2].locked


def test_an_edit_that_the_notes_overrule_or_have_no_place_for_is_named():
    gm = Visitor()
    address = edited(gm, text="It sways.", **{"checks.0.dc": "21"})
    page = gm.post(address, do="read", notes=NOTES.replace("16", "18"))
    assert "Your change to the Acrobatics check of “Chain Bridge” could not be carried over" in messages_of(page)
    assert (scene_at(page).zones[1].checks[0].dc, scene_at(page).zones[1].text) == (18, "It sways.")
    page = gm.post(address, do="read", notes=NOTES.replace("Chain Bridge: Acrobatics 16", "Yard: Stealth 12"))
    assert "no longer have that obstacle" in messages_of(page) and "It sways" not in page.text


def test_added_and_removed_cards_stay_so():
    gm = Visitor()
    address, _ = saved(gm, "/?seed=a&level=2", notes=NOTES)
    gm.post(address.replace("/", "/zone/1"), do="add")
    gm.post(address.replace("/", "/zone/2"), do="remove")
    before = saved(gm, address)[1]
    page = gm.post(address, fleeing="party")
    assert cards_of(scene_at(page)) == cards_of(before) and len(before.zones) == 3 and 2 not in before.by_id
    assert value_of(page, "notes") == NOTES


def test_a_chase_that_was_made_fair_says_how_and_keeps_its_notes_and_stays_fair():
    gm, notes = Visitor(), "# Docks\nQuarry: Vesk\n" + NOTES.replace(" 1", " 3")
    address, _ = saved(gm, "/?seed=a&level=1", notes=notes)
    assert "other-numbers" not in gm.get(address).text
    page = gm.post(address, do="refit")
    dcs = [check.dc for zone in scene_at(page).zones for check in zone.checks]
    assert f"the DCs from 33–37 to {min(dcs)}–{max(dcs)}" in messages_of(page) and "other-numbers" in page.text
    gm.post(address, level="3", players="5")
    scene = scene_at(page := gm.post(address, fleeing="party"))
    assert value_of(page, "notes") == notes and (scene.title, scene.foe.name, scene.level) == ("Docks", "Vesk", 3)
    assert scene.fitting and max(check.dc for zone in scene.zones for check in zone.checks) < 30
    assert scene_at(gm.post(address_of(page), do="undo")).zones[0].checks[0].dc == 35


def test_a_number_that_is_mended_after_fitting_is_taken_as_typed_and_no_other_comes_back():
    gm, notes = Visitor(), NOTES.replace(" 1", " 3")
    address, _ = saved(gm, "/?seed=a&level=1", notes=notes)
    gm.post(address, do="refit")
    gm.post(address.replace("/", "/zone/2"), do="save", **{"checks.0.text": "Hop it", "checks.1.dc": "21"})
    scene = scene_at(gm.post(address, do="read", notes=notes.replace("Crafting 34", "Crafting 9").replace(" 35", " 8")))
    hop, craft = scene.zones[1].checks
    assert (hop.text, craft.dc, scene.zones[0].checks[0].dc, scene.fitting) == ("Hop it", 9, 8, None)
    assert max(check.dc for zone in scene.zones for check in zone.checks) < 30


def test_a_checks_words_outlast_a_new_dc_in_the_notes():
    gm = Visitor()
    page = gm.post(edited(gm, **{"checks.0.text": "Hop it"}), do="read", notes=NOTES.replace("16", "18"))
    check = scene_at(page).zones[1].checks[0]
    assert (check.text, check.dc) == ("Hop it", 18) and "could not" not in messages_of(page)


def test_the_form_shows_who_the_notes_say_runs_and_can_overrule_them():
    gm = Visitor()
    page = gm.post("/?seed=a", do="read", notes=f"The party flees from the owlbear\n{NOTES}")
    assert '<option value="party" selected>' in page.text
    address, scene = saved(gm, address_of(gm.post(address_of(page), fleeing="")))
    mended = gm.post(address, do="read", notes=f"The party flees from the bear\n{NOTES}")
    assert scene.fleeing == saved(gm, address_of(mended))[1].fleeing == "foes"


def test_a_checks_manner_can_be_changed_where_there_is_a_showdown():
    gm = Visitor()
    address = edited(gm, **{"checks.0.manner": "helping"})
    assert scene_at(gm.post(address, fleeing="party")).zones[1].checks[0].manner == "helping"
    assert "checks.0.manner" not in fields_of(gm.get("/zone/2?seed=a&game=pf2&difficulty=book"))


def test_saved_tells_chases_of_one_title_apart():
    gm = Visitor()
    saved(gm, saved(gm, "/?seed=a&level=2&players=3", notes=NOTES)[0], fleeing="rivals")
    page = gm.get("/saved").text
    assert "a race · 3 cards · 3 players · numbers as written" in page and "the party gives chase" in page


def test_the_table_names_a_characters_spells_and_a_pawn_has_a_long_name_whole():
    gm, address = Visitor(), "/?kit=k"
    Path("notes.txt").write_text(f"Quarry: Vesk the smuggler\n{NOTES}")
    Path("party.yaml").write_text(
        "- {name: Ana, game: 5e, level: 3, speed: 30, spells: [{name: Misty Step, teleport: 30}]}"
    )
    scene = chasegen.roll("zones", "a", game="5e", from_="notes.txt", party=["party.yaml"])
    chasegen.save(scene, "kits/k/scene.yaml")
    assert re.search(r">Vesk the</text>\s*<text[^>]*>smuggler<", gm.get(address).text)
    assert "they have misty step" in gm.post(address, do="run").text.lower()
