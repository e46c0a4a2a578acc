"""Workbooks, folders and documents: nobody in them is dropped in silence."""

import shutil
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import pytest
from helpers import FAULTS
from openpyxl import Workbook, load_workbook

from chasegen.app.cast_tools import describe_cast, describe_sources
from chasegen.core.errors import UserError
from chasegen.engine.chase import Inputs
from chasegen.files.containers import sources_in

FIFTH = {"Level": 5, "Speed": 30, "Str": 18, "Dex": 10, "Con": 16, "Int": 8, "Wis": 12, "Cha": 10}
FIFTH |= {"Saves": "Str +7, Con +6", "Skills": "Athletics +7, Perception +4"}
BONUSES = {"Strength save": 7, "Constitution save": 6, "Athletics": 7, "Perception": 4}
ACROSS, DOWN = [list(FIFTH), list(FIFTH.values())], list(FIFTH.items())
PARTY = [["Name", *FIFTH], ["Ana", *FIFTH.values()], ["Bo", *FIFTH.values()]]


def read(path, game=None):
    report, problems = describe_cast([Path(path)], game)
    return {who["name"]: who for who in report.data}, problems


def workbook(**tabs):
    book = Workbook()
    for title, rows in tabs.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save("party.xlsx")
    return "party.xlsx"


def document(body):
    with zipfile.ZipFile("sheet.docx", "w", zipfile.ZIP_DEFLATED) as file:
        namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
        file.writestr("word/document.xml", f'<w:document xmlns:w="{namespace}"><w:body>{body}</w:body></w:document>')
    return "sheet.docx"


def paragraph(text):
    return f"<w:p><w:r><w:t>{escape(str(text))}</w:t></w:r></w:p>"


def table(rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


@pytest.mark.parametrize(
    ("file", "names", "said"),
    [
        ("hidden-first-tab.xlsx", ["Hesper", "Dorrin"], ["'Last campaign' is hidden"]),
        ("notes-tab-first.xlsx", ["Brannock", "Sable", "Ilyra", "Tobit"], ["tab 'Sheet', line 1: warning: This tab"]),
        ("tab-per-character.xlsx", ["Hesper", "Dorrin", "Quill", "Maro"], []),
    ],
)
def test_every_visible_tab_is_read(file, names, said):
    cast, problems = read(FAULTS / file)
    assert list(cast) == names
    assert all(each.warning and words in str(each) for each, words in zip(problems, said, strict=True))


@pytest.mark.parametrize("rows", [ACROSS, DOWN])
def test_a_tab_names_its_character(rows):
    cast, problems = read(workbook(Ana=rows, Bo=rows))
    assert {name: who["bonuses"] for name, who in cast.items()} == {"Ana": BONUSES, "Bo": BONUSES}
    assert all(each.warning for each in problems)


@pytest.mark.parametrize(
    "notes",
    [
        [["In our last game it was CMB against CMD"]],
        [["The wagon"], ["Speed 40 ft."]],
        [["Name", "Level"], ["Fireball", 3], ["Fly", 3]],
        [["Name", "Speed"], ["Pony", 40]],
    ],
)
def test_notes_give_no_character_and_no_game(notes):
    cast, [problem] = read(workbook(Notes=notes, Party=PARTY))
    assert {name: who["game"] for name, who in cast.items()} == {"Ana": "5e", "Bo": "5e"}
    assert problem.warning and "Notes" in problem.file and "passed over" in problem.message


def test_a_workbook_of_nobody_is_an_error():
    cast, problems = read(workbook(Notes=[["Rations"]], More=[["Rope"]]))
    assert not cast and [each.warning for each in problems] == [False, False]
    with pytest.raises(UserError, match="limit of 50 tabs"):
        read(workbook(**{f"Day {n}": [] for n in range(50)}))


@pytest.mark.parametrize("game", [None, "4e"])
def test_a_road_party_on_several_tabs(game):
    rider = [["Level", 5], ["Dex", 16], ["Athletics", 7]]
    weapons = [["Name", "Attack", "Damage"], ["Rifle", 9, "1d10"]]
    cast, problems = read(workbook(Notes=[["Top speed matters"]], Ana=rider, Bo=rider, Guns=weapons), game)
    assert {name: who["athletics"] for name, who in cast.items()} == {"Ana": 7, "Bo": 7}
    assert [each.file[-7:] for each in problems if "passed over" in each.message] == ["'Notes'", " 'Guns'"]
    assert all(each.warning for each in problems)


def test_a_folder_has_its_documents_read_and_its_other_files_named():
    shutil.copytree(FAULTS / "players-folder", "players")
    for name in ("map.png", "ana.odt", "bo.doc", "README", ".DS_Store", "~$quill.docx", "Thumbs.db"):
        Path("players", name).write_bytes(b"\0")
    cast, problems = read("players")
    assert list(cast) == ["Dorrin Ash", "Hesper Vane", "Maro Reed", "Quill"]
    assert (cast["Maro Reed"]["bonuses"]["Nature"], cast["Quill"]["bonuses"]["Arcana"]) == (13, 13)
    assert {Path(each.file).name for each in problems} == {"map.png", "ana.odt", "bo.doc", "README"}
    assert all(each.warning for each in problems)


@pytest.mark.parametrize("rows", [PARTY, list(zip(*PARTY, strict=True))])
def test_a_table_in_a_word_document(rows):
    cast, problems = read(document(paragraph("Our party") + table(rows)))
    assert {name: who["bonuses"] for name, who in cast.items()} == {"Ana": BONUSES, "Bo": BONUSES} and not problems


def test_an_upload_of_rtf_keeps_its_letters():
    rtf = rb"{\rtf1\ansi\ansicpg1251 Name: \'c0\'ed\'ff Zo\u235?\par Speed 30 ft.\par Skills Climb +7\par}"
    [who] = describe_sources(sources_in("upload", rtf))[0].data
    assert (who["name"], who["bonuses"]) == ("Аня Zoë", {"Climb": 7})


@pytest.mark.parametrize(
    ("body", "words"),
    [("<w:p>", "is damaged"), ("", "no text"), (paragraph("a" * 2_000_001), "2 MB"), (" " * 20_000_001, "20 MB")],
    ids=range(4),
)
def test_bad_documents_are_refused(body, words):
    with pytest.raises(UserError, match=words):
        read(document(body))


def test_rows_with_no_names_stay_apart():
    cast, [problem] = read(FAULTS / "no-name-column.csv")
    assert [who["abilities"]["str"] for who in cast.values()] == [18, 10, 8, 8]
    assert list(cast) == [f"Character {n}" for n in (1, 2, 3, 4)] and "no Name heading" in problem.message
    assert "Stealth" not in cast["Character 1"]["bonuses"]


def test_one_row_shows_its_game():
    cast, problems = read(FAULTS / "one-5e-character.csv")
    assert (cast["Brannock"]["game"], cast["Brannock"]["bonuses"]["Strength save"], problems) == ("5e", 7, [])


@pytest.mark.parametrize(
    ("text", "usual", "game"),
    [
        ("Name,Speed,Athletics,Fort\nAna,25,7,9", "pf1", "pf2"),
        ("Name,Speed,Athletics,Stealth\nAna,25,7,9", "pf1", "5e"),
        ("Name,Speed,Athletics,Stealth\nAna,25,7,9", "pf2", "pf2"),
        ("Name,Speed,Deception,Diplomacy\nAna,25,7,9", "pf1", "pf2"),
        ("Name,Speed,Climb,Stealth\nAna,25,7,9", "pf1", "pf1"),
    ],
)
def test_skills_that_first_edition_lacks_hint_at_another_game(text, usual, game):
    [who] = describe_sources(sources_in("ana.csv", text.encode()), None, Inputs(usual_game=usual))[0].data
    assert who["game"] == game and sorted(who["bonuses"].values()) == [7, 9]


@pytest.mark.parametrize(
    "data",
    [
        b"Rations and rope",
        b"title: Our party\n",
        b"%PDF-1.7",
        b'{"type": "character", "system": {"attributes": {}}}',
        b"Name: Ana\nEAC 12; KAC 13\nSpeed 30 ft.",
    ],
)
def test_the_app_is_not_told_of_commands_or_the_manual(data):
    try:
        problems = describe_sources(sources_in("ana.yaml" if b"title" in data else "ana", data))[1]
    except UserError as error:
        problems = error.problems
    assert [each.in_app.endswith("press “Type one in”.") for each in problems] == [True]


def test_labels_may_stand_to_the_right_of_their_numbers():
    cast, _ = read(workbook(Ana=[row[::-1] for row in DOWN]))
    assert (cast["Ana"]["abilities"]["str"], cast["Ana"]["bonuses"]) == (18, BONUSES)


def test_a_column_of_remarks_is_nobody():
    cast, problems = read(workbook(Party=[["Name", "Ana", "Remarks"], *([*row, "checked"] for row in DOWN)]))
    assert list(cast) == ["Ana"] and not problems


def test_hidden_rows_and_columns_are_passed_over_with_a_warning():
    book = load_workbook(workbook(Party=PARTY))
    book["Party"].row_dimensions[2].hidden = book["Party"].row_dimensions[9].hidden = True
    book["Party"].column_dimensions.group("D", "E", hidden=True)
    book.save("party.xlsx")
    cast, [hidden, no_scores] = read("party.xlsx")
    assert list(cast) == ["Bo"] and list(cast["Bo"]["abilities"]) == ["con", "int", "wis", "cha"]
    assert hidden.warning and hidden.message.endswith("row 2 ('Ana'), column D ('Str') and column E ('Dex').")
    assert no_scores.line == 3


def test_a_formula_with_no_saved_value_is_named():
    cast, [problem] = read(workbook(Party=[[*PARTY[0], "Stealth"], [*PARTY[1], "=2+3"], [*PARTY[2], 4]]))
    assert [who["bonuses"].get("Stealth") for who in cast.values()] == [None, 4]
    assert problem.warning and "no saved value" in problem.message and problem.message.endswith("'Party': L2.")
