"""A team game is a folder of tables, and needs no code."""

import json
import re
import shutil
from pathlib import Path

import pytest
from helpers import EXAMPLES, all_text
from visiting import Visitor

import chasegen

TOY = ("--tables", EXAMPLES / "burrows", "--game", "burrows")
OTHER_GAMES = "Pathfinder|fifth|Paizo|SRD|Reflex|Dexterity save|Athletics|Hero Point|Chase Point"


def pack(file="rules", old="", new=""):
    shutil.copytree(EXAMPLES / "burrows", "pack/burrows")
    path = Path(f"pack/burrows/{file}.yaml")
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
    return "--tables", "pack", "--game", "burrows"


@pytest.mark.parametrize("more", [[], ["--fleeing", "party", "--difficulty", "book"], ["--threat", "flood"]], ids=str)
def test_a_toy_game_is_rolled_printed_and_edited_with_its_own_words(run, more):
    said = run("zones", *pack(), "--seed", "toy", "--env", "forest", "--forks", 1, "-o", "kit", *more)
    shutil.rmtree("pack")
    run("reroll", "kit", 2)
    run("print", "kit", "--level", 9)
    said += run("odds", "kit") + run("simulate", "kit") + run("export", "kit")
    paper = all_text("kit/cards.pdf") + all_text("kit/gm-sheet.pdf") + Path("kit/export/notes.md").read_text("utf-8")
    assert all(words in paper for words in ("Burrows & Bolts", "Hops", "Scamper", "a lucky clover", "party of three"))
    assert not re.search(OTHER_GAMES, said + paper)
    assert more or json.loads(run("odds", "kit", "--json"))["catch_chance"] == pytest.approx(0.5, abs=0.1)


def test_it_is_dealt(run):
    run("deck", *TOY, "--cards", 8, "-o", "deck")
    paper = all_text("deck/cards.pdf")
    assert "Dealing a Chase" in paper and "Scamper" in paper and not re.search(OTHER_GAMES, paper)


def test_it_reads_its_own_characters(run):
    run("cast", "--template", "party.csv", *TOY)
    Path("party.csv").write_text(Path("party.csv").read_text().replace("Scamper,", "Scamper,9"))
    scene = json.loads(run("zones", *TOY, "--party", "party.csv", "--json"))
    assert scene["cast"]["party"][0]["bonuses"] == {"Scamper": 9}


def test_it_is_run_at_the_table():
    chasegen.save(chasegen.roll("zones", "toy", tables=TOY[1], game="Burrows"), "kits/k/scene.yaml")
    gm = Visitor()
    assert "Burrows &amp; Bolts" in gm.get("/?kit=k").text and "Burrows" in gm.get("/saved").text
    assert gm.post("/?kit=k", level="7").status_code == 200 and "Hops" in gm.post("/?kit=k", do="run").text
    while not (table := Visitor().site.games.load("k").now).ending:
        who = next(token.number for token in table.tokens() if token.may_act)
        page = gm.post("/table?kit=k", who=who, option="0", d20=20)
    assert "The quarry is caught" in page.text and "A carrot each" in page.text


@pytest.mark.parametrize("game", ["pf2", "5e"])
def test_a_copy_of_a_built_in_game_plays_like_it(run, game):
    run("tables", "copy", "mine", "--game", game)
    party = ("--party", EXAMPLES / ("party-pf2.txt" if game == "pf2" else "party-5e.csv"), "--seed", "a", "--json")
    ours, theirs = (
        json.loads(run("zones", *party, *how)) for how in (["--tables", "mine", "--game", f"my-{game}"], [])
    )
    assert (ours["zones"], ours["cast"]) == (theirs["zones"], theirs["cast"])
    assert f"my-{game}" in run("tables", "list", "--tables", "mine")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (("rules", "dodge: Bolt", "dodge: Duck"), r"rules.yaml, line \d+: error: .* no check called 'Duck'"),
        (("rules", "Scamper", "'(a+)+$'"), r"rules.yaml, line \d+: error: .* must be up to 40 letters"),
        (("rules", "{1: 1d4", "{2: 1d4"), r"rules.yaml, line \d+: error: 'hazard_damage': it needs a row for level 1"),
        (("rules", "[0, 0, 1, 3]", "[3, 1, 0, 0]"), r"rules.yaml, line \d+: error: .* from worst to best"),
        (("rules", "[0, 0, 1, 3]", "[0, 1, 3]"), r"rules.yaml, line \d+: error: 'points': it takes 4 numbers"),
        (("wording", "$damage", "$damge"), r"wording.yaml, line 2: error: .* Did you mean 'damage'"),
        (("typical-cast", "[5, 14]", "5"), r"typical-cast.yaml, line 2: error: 'Dig': it takes 2 numbers"),
        (("approaches", "Climb", "Clamber"), r"approaches.yaml, line \d+: error: .* Did you mean 'Climb'"),
        (("typical-cast", "Scamper", "Skamper"), r"typical-cast.yaml, line \d+: error: .* Did you mean 'Scamper'"),
    ],
)
def test_a_mistake_in_a_game_has_its_file_and_line(run, change, said):
    assert re.search(said, run("zones", *pack(*change), "--json", fails=True))


def test_a_missing_file_or_game_is_named(run):
    options = pack()
    assert re.search("no game called 'burrows'.* needs --tables", run("zones", *options[2:], fails=True))
    misnamed = Path("pack/burrows/wording.yaml").rename("pack/burrows/wordings.yaml")
    assert "Did you mean wording.yaml?" in run("check", "pack", fails=True)
    misnamed.unlink()
    Path("pack/burrows/typical-cast.yaml").unlink()
    assert "has no typical-cast.yaml" in run("check", "pack", fails=True)
    Path("pack/burrows/rules.yaml").rename("pack/burrows/rule.yaml")
    assert "Did you mean rules.yaml?" in run("check", "pack", fails=True)
    Path("pack/burrows/rule.yaml").rename("pack/burrows/rules.yaml").write_text("")
    assert "rules.yaml" in run("check", "pack", fails=True).splitlines()[0]


def test_a_games_words_stay_text(run):
    run("zones", *pack("wording", "a lucky clover", "<img src=x> {{ 7 * 7 }}"), "-o", "kit", "--format", "html")
    assert "&lt;img src=x&gt; {{ 7 * 7 }}" in Path("kit/cards.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        ("2, 1, 0.5, 0", "half on a pass, none on a pass by 10, double on a miss by 10."),
        ("1, 1, 0, 0", ": none on a pass."),
    ],
)
def test_a_house_ruled_copy_prints_its_own_numbers(run, damage, said):
    run("tables", "copy", "house", "--game", "pf2")
    rules = Path("house/my-pf2/rules.yaml")
    text = rules.read_text("utf-8").replace("2, 1, 0.5, 0", damage).replace("perfect: 2, ", "")
    rules.write_text(text.replace("points: Chase Point", "points: Momentum\nplural: Momentum"), "utf-8")
    run("zones", "--tables", "house", "--game", "my-pf2", "--seed", "house", "-o", "kit")
    paper = all_text("kit/cards.pdf")
    assert said in paper and "Momentum" in paper and not re.search("basic|if it is perfect|Momentums", paper)


def test_a_game_with_every_rule_has_two_rules_cards(run):
    run("tables", "copy", "house", "--game", "5e")
    rules = Path("house/my-5e/rules.yaml")
    rules.write_text(rules.read_text("utf-8").replace("naturals: false", "naturals: true"), "utf-8")
    run("zones", "--tables", "house", "--game", "my-5e", "--difficulty", "book", "-o", "kit")
    paper = all_text("kit/cards.pdf")
    assert [paper.count(words) for words in ("Running a Chase", "A natural 20", "Dash:", "Stuck")] == [2, 1, 1, 1]
