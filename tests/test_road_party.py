"""A road chase's party, as people write it down, and where it sits."""

import csv
import zipfile
from pathlib import Path

import pytest
import yaml
from helpers import EXAMPLES
from openpyxl import Workbook

import chasegen
from chasegen.app.rolling import roller_for
from chasegen.kinds.roads.rules.seating import seating

CREW = EXAMPLES / "crew.csv"
ROWS = list(csv.reader(CREW.read_text().splitlines()))


def rolled(party, **options):
    return chasegen.roll("roads", "a", party=party, difficulty="book", hazards=0, **options)


def names(scene):
    return [[rider.name for rider in riders] for riders in seating(scene).values()]


def joined(rows, separator):
    return "\r\n".join(map(separator.join, rows))


def test_the_best_driver_drives_with_half_their_level_added():
    scene = rolled(CREW)
    assert names(scene)[0] == ["Mara Voss", "Dutch", "Ines Okoro", "Teddy Lim"] and scene.level == 5
    assert [seating(scene)[1][0].bonuses[check] for check in ("dexterity", "constitution", "interaction")] == [7, 4, 9]
    assert names(rolled(CREW, fleeing="foes"))[1][0] == "Mara Voss"
    assert names(rolled(CREW, chased=["van:ace"]))[0][:2] == ["Ace", "Mara Voss"]
    assert list(map(len, names(rolled(CREW, chased=["motorcycle", "sports-car"]))[:2])) == [2, 2]
    assert names(rolled(CREW, route="bridge,open-water"))[:2] == [names(scene)[0]] * 2


@pytest.mark.parametrize(
    "text, encoding",
    [
        (joined([["Our crew"], [], *ROWS, [], ["Updated in May"]], ";"), "cp1252"),
        (joined(zip(*ROWS, strict=True), "\t"), "utf-16"),
        (joined([["", *map(str.upper, ROWS[0][1:]), "Notes"], *ROWS[1:]], " , "), "utf-8-sig"),
        (yaml.safe_dump([dict(zip(ROWS[0], row, strict=True), Class="Rogue") for row in ROWS[1:]]), "utf-8"),
    ],
)
def test_any_layout_gives_the_same_party(text, encoding):
    Path("party.txt").write_text(text, encoding, newline="")
    assert rolled("party.txt").party == rolled(CREW).party


def test_a_workbook():
    book = Workbook()
    for row in [["Crew"], *ROWS]:
        book.active.append([None, *(int(cell) if cell.lstrip("+").isdigit() else cell for cell in row)])
    book.save("party.xlsx")
    assert rolled("party.xlsx").party == rolled(CREW).party


def test_a_large_party_gets_a_van_and_a_volunteer_drives():
    rows = [f"PC {n},3,{10 + n},{'x' if n == 1 else ''},+2,+7" for n in range(7)]
    Path("party.csv").write_text("\n".join(["Name,Level,Dex,Driver,Bluff,Intimidate", *rows]))
    scene = rolled("party.csv")
    assert (scene.chased[0].name, names(scene)[0][0], scene.party[0].interaction) == ("Van", "PC 1", 7)


def test_missing_numbers_are_named():
    Path("party.yaml").write_text("- name: Ana\n  dex: 16\n  percepton: 9\n")
    [warning] = roller_for("roads", {"party": "party.yaml"}).warnings
    assert "perception" in warning.message and "Not used: percepton" in warning.remedy and warning.line == 1


@pytest.mark.parametrize(
    "text, words",
    [
        ("Name,Dex\nAna,16\nBo,+3\n", "line 3: error: 'dexterity': '+3' looks like a modifier"),
        ("Name,Dex\nAna,16\nAna,12\n", "line 3: error: Two characters are called Ana"),
        ("Name,Ana,Bo\nDex,16,12\nBluff,3,lots\n", "'lots' is not a whole number"),
        ("Name,Dex,dex\nAna,16,12\n", "two headings"),
        ("Dear diary\n", "not a party for a road chase"),
    ],
)
def test_mistakes_have_their_line(run, text, words):
    Path("party.csv").write_text(text)
    assert words in run("roads", "--party", "party.csv", fails=True)


def test_too_few_seats_and_bad_workbooks(run):
    assert "has 2 seats in the --chased" in run("roads", "--party", CREW, "--chased", "sports-car", fails=True)
    for size, words in ((10, "not a workbook"), (21_000_000, "over the limit")):
        with zipfile.ZipFile("party.xlsx", "w", zipfile.ZIP_DEFLATED) as file:
            file.writestr("xl/workbook.xml", " " * size)
        assert words in run("roads", "--party", "party.xlsx", fails=True)
