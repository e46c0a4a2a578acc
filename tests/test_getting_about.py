"""Spells, flight, teleports, mounts and tools, in a spreadsheet and in the app."""

import csv
import io
from pathlib import Path

import pytest
from helpers import all_text
from visiting import Visitor, fields_of

import chasegen
from chasegen.app.cast_tools import describe_sources
from chasegen.app.party_table import cast_of, column_of
from chasegen.app.rolling import roller_for
from chasegen.app.scenes import chase_of
from chasegen.files.containers import sources_in
from chasegen.games.cast import Participant
from chasegen.games.recognising import built_in_game

BASE = {"Name": "Ana", "Level": 7, "Speed": 30, "Str": 10, "Dex": 14, "Con": 12, "Int": 10, "Wis": 12, "Cha": 18}
SAVES = {"5e": "Dex +5", "pf1": "Fort +3, Ref +5, Will +6", "pf2": "Fort +9, Ref +11, Will +12"}


def sheet(game, *rows, down=False):
    rows = [BASE | {"Saves": SAVES[game], "Stealth": 9, "Perception": 8} | row for row in rows]
    table, text = [list(rows[0]), *(list(row.values()) for row in rows)], io.StringIO()
    csv.writer(text).writerows(zip(*table, strict=True) if down else table)
    return text.getvalue()


def read(game, *rows, down=False):
    report, problems = describe_sources(sources_in("party.csv", sheet(game, *rows, down=down).encode()), game)
    return report.data, problems


def spells_of(who):
    spells = [who["spell"]] if "spell" in who else who.get("spells", [])
    return [(each["name"], each.get("teleport") or each["speed"], each.get("uses")) for each in spells]


@pytest.mark.parametrize("down", [False, True])
@pytest.mark.parametrize(
    ("game", "heading", "cell", "spells"),
    [
        ("5e", "Spells", "fly, misty step x2", [("Fly", {"fly": 60}, None), ("Misty Step", 30, 2)]),
        (
            "5e",
            "Spells known",
            "2nd: MISTY STEP, 3/day\nhop (teleport 15')",
            [("Misty Step", 30, 3), ("Hop", 15, None)],
        ),
        ("pf1", "Spells", "Dimension Door (2/day)", [("Dimension Door", 680, 2)]),
        ("pf2", "Spells", "Dimension Door (2/day)", [("Dimension Door", 120, 2)]),
        ("pf2", "Spell 1", "fly, fly", [("Fly", {"fly": 30}, 2)]),
        (
            "pf1",
            "Spells",
            "haste; spider climb",
            [("Haste", {"land": 60}, None), ("Spider Climb", {"climb": 20}, None)],
        ),
        ("pf1", "Teleport", "30 ft. x2", [("Teleport", 30, 2)]),
        ("5e", "Flight", "40 ft. (1/day)", [("Flight", {"fly": 40}, 1)]),
        ("5e", "Spells", "none", []),
    ],
)
def test_spells_are_read_as_typed_with_their_games_numbers(game, heading, cell, spells, down):
    [who], problems = read(game, {heading: cell}, down=down)
    assert (spells_of(who), who["speed"], problems) == (spells, {"land": 30}, [])


@pytest.mark.parametrize(
    ("game", "cells", "speed", "strength"),
    [
        ("5e", {"Mount": "horse"}, {"land": 60}, 16),
        ("pf1", {"Mount": "Bessie (war horse)"}, {"land": 50}, 20),
        ("pf2", {"Mount": "Pony (40 ft.)"}, {"land": 40}, 16),
        ("5e", {"Mount": "griffon, fly 70"}, {"land": 30, "fly": 70}, 18),
        ("pf1", {"Mount": "giant goat", "Mount speed": 45}, {"land": 45}, 16),
    ],
)
def test_mounts(game, cells, speed, strength):
    [who], problems = read(game, cells)
    assert (who["mount"]["speed"], who["mount"]["strength"], who["speed"], problems) == (
        speed,
        strength,
        {"land": 30},
        [],
    )


@pytest.mark.parametrize(("cell", "speed", "skill"), [("8", None, 8), ("60 ft.", 60, None), ("yes", 30, None)])
def test_first_editions_fly_column_is_a_skill_or_a_speed(cell, speed, skill):
    [who], problems = read("pf1", {"Fly": cell})
    assert (who["speed"].get("fly"), who["bonuses"].get("Fly"), len(problems)) == (speed, skill, cell == "yes")


@pytest.mark.parametrize(
    ("heading", "cell", "remedy"),
    [
        ("Spells", "misty stpe", "Misty Step"),
        ("Spells", "yes", "fly, misty step x2"),
        ("Flight", "18 m", "60 ft."),
        ("Teleport", "shadow step", "Give its feet"),
        ("Mount", "giant goat", "Give its speed"),
        ("Mount", "horse 9999", "Check its numbers"),
    ],
)
def test_a_cell_that_cannot_be_read_is_named_and_changes_nothing(heading, cell, remedy):
    cast, [problem] = read("5e", {heading: cell})
    assert f"'{cell}' under {heading}" in problem.message and remedy in problem.remedy
    assert (cast, problem.warning, problem.line) == (read("5e", {})[0], True, 2)


def test_other_spells_and_other_columns_are_each_named_once():
    rest = {"Player": "Jo", "Race": "Elf", "Notes": "owes 5 gp", "Familiar": "owl", "Features": "Darkvision"}
    cast, [columns, spells] = read(
        "5e", rest | {"Spells": "Shield, fly"}, rest | {"Name": "Bo", "Spells": "shield; bless"}
    )
    assert columns.message == "Nothing under 'Familiar' is read."
    assert "'shield' or 'bless'." in spells.message
    assert [len(spells_of(who)) for who in cast] == [1, 0]


def test_a_full_sheets_prepared_spells_are_not_read():
    text = b"Name: Ana\nLevel 7\nSpeed 30 ft.\nCMB +3\nSpells: fly, dimension door, haste\nMount: horse\n"
    text += b"Str 10, Dex 14, Con 12, Int 18, Wis 10, Cha 8\nFort +3, Ref +4, Will +5\nSkills: Climb +2\n"
    [who] = describe_sources(sources_in("ana.txt", text))[0].data
    assert not who.keys() & {"spell", "spells", "mount"}


@pytest.mark.parametrize(
    ("game", "heading", "cell", "printed"),
    [
        ("pf1", "Spells", "dimension door x2", "Dimension Door"),
        ("pf1", "Mount", "horse", "Rates of Horse"),
        ("pf2", "Teleport", "30 ft. x3", "Teleport"),
        ("5e", "Mount", "pegasus", "Pegasus: 60 ft., fly 90 ft."),
    ],
)
def test_they_raise_the_odds_and_are_on_the_card(run, game, heading, cell, printed):
    for name, more in (("without", {}), ("with", {heading: cell})):
        Path(f"{name}.csv").write_text(sheet(game, *(more | {"Name": each} for each in ("Ana", "Bo", "Cy"))))
    without, with_it = (chasegen.roll("zones", "c", game=game, party=f"{name}.csv") for name in ("without", "with"))
    aided = without.but(cast=with_it.cast)
    assert chase_of(aided).odds.catch_chance > chase_of(without).odds.catch_chance + 0.05
    run("zones", "--game", game, "--party", "with.csv", "--seed", "c", "-o", "kit")
    assert printed in all_text("kit/cards.pdf")


def test_the_gm_is_told_where_speed_plays_no_part(run):
    text = sheet("pf2", {"Mount": "horse", "Flight": "40"})
    Path("party.csv").write_text(text)
    [warning] = roller_for("zones", {"game": "pf2", "party": "party.csv", "ride": "foot"}).warnings
    assert "leave out Ana's flight and Ana's mount" in warning.message
    assert warning.message in " ".join(run("cast", "party.csv", "--game", "pf2").split())
    assert not roller_for("zones", {"game": "pf2", "foes": "party.csv"}).warnings
    [riding] = roller_for("zones", {"game": "pf2", "party": "party.csv"}).warnings
    assert riding.message.endswith("leave out Ana's flight.")


def test_the_template_has_the_rows_that_count(run):
    for game, rows in (("5e", "Spells Flight Teleport Mount"), ("sf2", "Spells Teleport Mount Str"), ("any", "Pawn")):
        run("cast", "--template", f"{game}.csv", "--game", game)
        assert [row[0] for row in csv.reader(Path(f"{game}.csv").read_text().splitlines())][3:7] == rows.split()


def test_the_apps_rows_are_saved_and_a_bad_cell_stops_the_save():
    gm, typed = Visitor(), {"name": "Ana", "level": "7", "spells": "haste", "teleport": "30 ft x2", "flight": "50"}
    form = fields_of(gm.client.post("/party", data={"do": "add"})) | {"name": "Ours", "do": "save"}
    form |= {f"cast.0.{key}": value for key, value in typed.items()}
    assert "Give its speed" in gm.client.post("/party", data=form | {"cast.0.mount": "goat"}).text
    assert not Path("kits/parties/ours.yaml").exists()
    gm.client.post("/party", data=form | {"cast.0.mount": "pony"})
    shown = fields_of(gm.get("/party?name=ours"))
    cells = [shown[f"cast.0.{key}"] for key in ("speed", "spells", "flight", "teleport", "mount")]
    assert cells == ["30 ft.", "Haste", "50 ft.", "30 ft. x2", "Pony"]


@pytest.mark.parametrize(
    ("keys", "is_plain"),
    [
        ({"spell": {"name": "Fly", "speed": {"fly": 40}, "ability": "wis", "score": 19, "run": 3}}, True),
        ({"spells": [{"name": "Hop", "teleport": 15, "uses": 3}, {"name": "Teleport", "teleport": 900}]}, True),
        ({"spell": {"name": "Zephyr", "speed": {"land": 50, "swim": 20}, "ability": "int"}}, True),
        ({"mount": {"name": "Nightmare", "speed": {"land": 40, "fly": 90}, "strength": 19, "run": 5}}, True),
        ({"spell": {"name": "Hop, skip and jump (No. 2)", "teleport": 15}}, False),
        ({"mount": {"name": "Griffon", "speed": {"fly": 80}, "strength": 16}}, False),
        ({"speed": {"land": 20, "fly": 0}}, True),
        ({"speed": {"fly": 60}}, True),
    ],
)
def test_the_apps_table_loses_nothing(keys, is_plain):
    who = Participant.model_validate({"name": "Ana", "level": 5, "speed": 30} | keys)
    column = column_of(who, "pf1")
    assert (cast_of([column], built_in_game("pf1")), not any("." in key for key in column)) == ([who], is_plain)


@pytest.mark.parametrize("game", list(SAVES))
def test_a_column_may_be_a_tool_a_lore_or_a_skill_that_the_game_lacks(game):
    cells = {
        "Thieves’ tools": 7,
        "Harbour Lore": "−1",
        "Disguise Kit": "+3",
        "Juggling": "+5",
        "Luck": 3,
        "Stelth": "+2",
    }
    [who], problems = read(game, cells)
    own = {name: bonus for name, bonus in who["bonuses"].items() if name not in read(game, {})[0][0]["bonuses"]}
    assert own == {"Thieves' Tools": 7, "Harbour Lore": -1, "Disguise Kit": 3, "Juggling": 5}
    assert sorted(each.message.split("'")[1] for each in problems) == ["Juggling +5", "Luck", "Stelth +2"]


@pytest.mark.parametrize(
    ("line", "bonuses"),
    [
        ("Skills Stealth +5, Thieves' Tools +7, Harbour Lore +4", {"Thieves' Tools": 7, "Harbour Lore": 4}),
        ("Tools: thieves' tools +7; Vehicles (land) +3", {"Thieves' Tools": 7, "Vehicles (land)": 3}),
        ("Tools Thieves' Tools +7", {"Thieves' Tools": 7}),
        ("Gear: rope, thieves' tools +1", {}),
    ],
)
def test_a_sheets_line_may_give_a_tool(line, bonuses):
    text = f"Name: Ana\nLevel 7\nSpeed 30 ft.\nSkills Stealth +5\nLanguages Common\n{line}\n"
    [who] = describe_sources(sources_in("ana.txt", text.encode()), "5e")[0].data
    assert who["bonuses"] == {"Stealth": 5} | bonuses
