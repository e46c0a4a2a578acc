"""What users stored with earlier releases opens whole. The files in tests/stored are never made again."""

import json
import re
import shutil
from pathlib import Path

import pytest
import yaml
from helpers import ROOT, all_text
from visiting import Visitor

import chasegen

STORED = ROOT / "tests/stored"
SCENES = sorted(path for path in STORED.glob("**/*.yaml") if path.parent.name != "parties")
HTML = ("--format", "html")
HAND_WRITTEN = """\
# The ferry job
kind: zones
game: 5E
APL: 3          # they are level 3
speed: 30       # never mattered
clock: 4
zones:
  - {id: 1, name: Kitchens, start: true, range: 30, checks: &ways [{check: Acrobatics, base_dc: 12, to: 2}]}
  - id: 2
    name: Garden Wall   # Sue knows
    checks:
      - check: Athletics
        "Base DC": 13   # hard on purpose
        to: 3
    complication: {kind: trap, name: Broken glass, damage: 1d10, reflex_dc: 11, cr: 2}
  - {id: 3, name: The Ferry, finish: true, checks: [{check: Deception, base_dc: 12}]}
cast: {party: [{name: Ana, level: 3, cr: 1, speed: 40}]}
"""


@pytest.mark.parametrize("path", SCENES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_stored_scene_has_all_that_it_had_under_todays_keys(run, path):
    text = path.read_text("utf-8")
    if re.search("game: (pf2|5e)", text):
        text = re.sub(r"(?m)^(speed|head_start|    range): \d+\n", "", text)
        text = text.replace("\napl:", "\nlevel:").replace("base_dc:", "dc:").replace("reflex_dc:", "save_dc:")
    stored, now = yaml.safe_load(text), json.loads(run("print", path, "--json"))
    assert now.pop("without", []) == ["hunting", "book-flights", "foe-card"] * (
        stored["format"] == 1 and "zones" in now
    )
    assert now.pop("given", []) == ["lead"] * ("--lead" in text)
    assert (now.pop("format"), now.pop("origin")["command"]) == (3, stored.pop("origin")["command"])
    assert now == {key: value for key, value in stored.items() if key != "format"}
    scene = chasegen.load(path)
    chasegen.save(scene, "again.yaml")
    assert scene.is_as_rolled() and chasegen.load("again.yaml") == scene


@pytest.mark.parametrize("name", ["pf1", "pf2", "5e", "roads"])
def test_printing_a_stored_kit_changes_no_file_of_the_gms_and_knows_its_printouts(run, name):
    shutil.copytree(STORED / "0.2.0" / name, "kit")
    before = {path.name: path.read_bytes() for path in Path("kit").iterdir() if path.name != ".chasegen.json"}
    assert run("print", "kit", "--only", "rules" if name != "roads" else "driving").endswith("Wrote kit: reprint.pdf\n")
    assert all(Path("kit", name).read_bytes() == content for name, content in before.items())


@pytest.mark.parametrize("name", ["pf2", "5e"])
def test_an_edit_brings_a_stored_team_scene_up_to_date_and_keeps_its_comments(run, name):
    text = re.sub(
        r"  - id: (\d)\n", r"  - id: \1  # card \1\n", (STORED / "0.2.0" / name / "scene.yaml").read_text("utf-8")
    )
    Path("scene.yaml").write_text(text, "utf-8")
    before = chasegen.load("scene.yaml")
    run("lock", "scene.yaml", 2, *HTML)
    after = Path("scene.yaml").read_text("utf-8")
    assert "format: 3" in after and not re.search("apl|base_dc|reflex_dc|head_start|  range:", after)
    assert re.findall(r".*# card.*", after) == re.findall(r".*# card.*", text)
    assert [zone.checks for zone in chasegen.load("scene.yaml").zones] == [zone.checks for zone in before.zones]


def test_a_hand_written_team_scene_with_no_format(run):
    Path("scene.yaml").write_text(HAND_WRITTEN)
    scene = chasegen.load("scene.yaml")
    assert (scene.game, scene.level, scene.zones[1].checks[0].dc, scene.zones[1].complication.save_dc) == (
        "5e",
        3,
        13,
        11,
    )
    assert (scene.cast.party[0].cr, scene.cast.party[0].speed.land) == ("1", 40)
    run("print", "scene.yaml", "--level", 9)
    after = Path("scene.yaml").read_text()
    assert re.findall("#.*", after) == re.findall("#.*", HAND_WRITTEN)
    assert "level: 9          # they are" in after and '"dc": 17   # hard on purpose' in after
    assert "DC 11 Dexterity save" in all_text("cards.pdf")


def test_a_mistake_under_an_old_key_is_reported_at_its_line(run):
    Path("scene.yaml").write_text(HAND_WRITTEN.replace('"Base DC": 13', '"Base DC": hard'))
    assert "scene.yaml, line 13: error: 'dc': 'hard' is not a whole number" in run("check", "scene.yaml", fails=True)


def test_a_lead_that_an_old_command_gave_is_still_the_gms():
    text = (STORED / "0.2.0/pf1/scene.yaml").read_text("utf-8")
    Path("scene.yaml").write_text(text.replace("command: chasegen zones", "command: chasegen zones --lead 1"), "utf-8")
    assert chasegen.load("scene.yaml").given == ("lead",)


def test_an_old_game_replays_as_it_was_played():
    """Its second die was rolled by the app, its bonus did nothing to disable a trap, and a failed slip could move."""
    shutil.copytree(STORED / "0.2.0/pf1", "kits/k")
    game = json.loads(Path("kits/k/game.json").read_bytes())
    pit = {
        "kind": "trap",
        "name": "Pit",
        "cr": 1,
        "perception_dc": 1,
        "disable_dc": 25,
        "reflex_dc": 9,
        "damage": "1d6",
    }
    game["scene"]["zones"][0] |= {"type": "complex", "complication": pit}
    game["scene"] |= {
        "fleeing": "party",
        "lead": 0,
        "cast": {"party": [{"name": "Ana", "speed": 30, "bonuses": {"Disable Device": 4}}]},
    }
    game["log"] = [{"kind": "option", "who": 0, "option": "4.0", "d20": 10, "bonus": 11}]
    Path("kits/k/game.json").write_text(json.dumps(game))
    table = Visitor().site.games.load("k").now
    assert "14 against DC 25" in table.lines[0].text and table.scene.without == ("held-slips",)
