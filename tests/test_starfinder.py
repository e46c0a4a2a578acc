"""Starfinder 2e, which is Pathfinder 2e's tables with two more skills."""

import json

import pytest
from helpers import EXAMPLES, FAULTS
from visiting import Visitor, fields_of

import chasegen
from chasegen.app.cast_tools import describe_sources
from chasegen.core.errors import UserError
from chasegen.files.containers import sources_in
from chasegen.games.team.game import team_game

SHEET = "Name: Ana\nLevel 3\nSpeed 25 feet\nFort +6, Ref +9, Will +7\nSkills Athletics +5, Thievery +9"
SF2, PF2 = team_game("sf2"), team_game("pf2")


def read(*texts, game=None):
    report, problems = describe_sources([each for text in texts for each in sources_in("ana.txt", text.encode())], game)
    return report.data, problems


@pytest.mark.parametrize(
    ("more", "game"),
    [
        (", Computers +8", "sf2"),
        (", Piloting: 8", "sf2"),
        ("", "pf2"),
        (", Piloting Lore +8", "pf2"),
        (", Lore (Piloting) +8", "pf2"),
        (", Lore: Piloting +8", "pf2"),
    ],
)
def test_its_two_skills_show_the_game(more, game):
    [who], _ = read(SHEET + more)
    assert (who["game"], list(who["bonuses"].values()).count(8)) == (game, bool(more))


def test_a_sheet_with_neither_skill_joins_a_starfinder_party():
    assert [who["game"] for who in read(SHEET, SHEET + ", Computers +8")[0]] == ["sf2", "sf2"]
    assert read(SHEET, game="sf2")[0][0]["bonuses"]["Thievery"] == 9
    with pytest.raises(UserError, match="Starfinder 2e in ana"):
        read(SHEET + ", Computers +8", game="pf2")


@pytest.mark.parametrize(("rank", "game"), [(0, "pf2"), (2, "sf2")])
def test_an_export_is_starfinders_only_if_it_is_trained_in_one(rank, game):
    export = json.loads((FAULTS / "pathbuilder-full-plate.json").read_text())
    export["build"]["proficiencies"] |= {"computers": rank, "piloting": 0}
    export["build"]["lores"] = [["Piloting", 2]]
    [who], _ = read(json.dumps(export, indent=1))
    assert (who["game"], "Computers" in who["bonuses"]) == (game, bool(rank))


def test_first_edition_is_refused():
    cast, [problem] = read(SHEET + ", Computers +8\nEAC 12; KAC 13", game="sf2")
    assert not cast and "Starfinder 1e" in problem.message


def test_both_skills_come_up_on_cards():
    scenes = [chasegen.roll("zones", seed, game="sf2") for seed in "abc"]
    assert {"Computers", "Piloting"} <= {check.check for each in scenes for zone in each.zones for check in zone.checks}


def test_its_rules_keep_step_with_pathfinders():
    assert SF2.rules.but(name=PF2.name, skills=PF2.rules.skills, environment=None) == PF2.rules
    assert not list(SF2.unknown_checks())


def test_the_app_reads_a_party_and_has_rows_for_both():
    page = Visitor().client.post("/party", data={"pasted": (EXAMPLES / "party-sf2.txt").read_text(), "do": "read"})
    shown = fields_of(page)
    assert (shown["game"], shown["cast.1.bonuses.Piloting"], shown["cast.3.bonuses.Computers"]) == ("sf2", "+12", "")
