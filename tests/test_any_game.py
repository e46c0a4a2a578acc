"""A game with ratings: its paper has no d20 in it, and its numbers are what the paper says."""

import json
import re
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
from helpers import EXAMPLES, all_text, read_scene
from visiting import Visitor, kit, messages_of, value_of

import chasegen
from chasegen.app.scenes import chase_of
from chasegen.core.dice import Dice
from chasegen.core.errors import UserError
from chasegen.engine.options import Simulation
from chasegen.engine.table import TableAction
from chasegen.files.reading import Source
from chasegen.games.cast_files import read_cast
from chasegen.games.team.game import team_game
from chasegen.kinds.team.views.rolls import rolls_cards
from chasegen.printing.previews import piece

ANY = team_game("any")
D20_WORDS = re.compile(
    r"\b(?:DCs?|AC|HP|XP|[Ss]aves|[Ss]aving throw|slots?|[Ll]evel \d+|hit points|critical|(?:dis)?advantage|\d+ damage"
    r"|\d+ (?:ft|feet)|\d+d(?!6)\d+|Helping \+\d)\b"
)
BY_HAND = """
kind: zones
game: any
level: 1
fleeing: party
lead: 2
showdown: {rounds: 3, helping: 2, tricks: [{name: Smoke, effect: obstruct, amount: 1}]}
cast: {party: [Ana, {name: Bo, bonuses: {Climb: 5, Swim: -1}}]}
zones:
  - id: 1
    name: Wall
    start: true
    points: 9
    complication: {kind: trap, name: Glass, save_dc: standard}
    checks:
      - {check: Climb, dc: Very Easy, to: 2}
      - {check: Talk, dc: 9, manner: helping, to: 2}
      - {check: Swim, dc: hard, manner: bold, to: 2}
  - {id: 2, name: Yard, checks: [{check: Run, dc: easy, to: 3}]}
  - {id: 3, name: Gate, finish: true, checks: [{check: Force, dc: easy}]}
"""


def words_in(html):
    return " ".join(re.sub(r"(?s)<(svg|style|script).*?</\1>|<[^>]+>", " ", html).split())


def test_the_dice_on_the_card_give_the_chances_that_the_engine_plays():
    chase = chase_of(chasegen.roll("zones", "dice", game="any"))
    tried, passed = Counter(), Counter()
    for game in chase.rehearsals(Simulation(games=200)):
        for turn in (turn for turn in game.data["turns"] if turn["action"] == "check"):
            needs = turn["dc"] - turn["total"] + turn["d20"]
            tried[needs] += 1
            passed[needs] += turn["passed"]
    rows = rolls_cards(ANY)[0].content["rows"]
    assert {*tried} <= {row["d20"] for row in rows} and sum(count > 500 for count in tried.values()) >= 2
    for row in rows:
        chance = row["percent"] / 100
        assert sum(face >= row["d20"] for face in range(1, 21)) / 20 == chance
        assert sum(a + b >= row["on_2d6"] for a, b in product(range(1, 7), repeat=2)) / 36 == pytest.approx(
            chance, abs=0.035
        )
        assert 1 - (5 / 6) ** row["pool"] == pytest.approx(chance, abs=0.035)
        if tried[row["d20"]] > 500:
            assert passed[row["d20"]] / tried[row["d20"]] == pytest.approx(chance, abs=0.05)


@pytest.mark.parametrize(
    "options",
    [
        {"forks": 1},
        {"fleeing": "party", "difficulty": "hard"},
        {"threat": "fire"},
        {"rivals": True, "players": 3},
        {"difficulty": "book"},
        {"players": 1},
    ],
    ids=str,
)
def test_a_chase_is_fair_and_says_nothing_of_the_d20(options):
    chase = chase_of(chasegen.roll("zones", "words", game="any", **options))
    assert {check.dc for zone in chase.scene.zones for check in zone.checks} <= {6, 9, 12}
    assert not chase.scene.fitting or chase.odds.catch_chance == pytest.approx(0.5, abs=0.1)
    said = [
        *chase.summary(),
        chase.odds_report().text(),
        *(each.text() for each in chase.rehearsals(Simulation(games=9))),
    ]
    said += [
        words_in(piece(card.template, **card.content, look="city")) for card in chase.cards() if card.key != "pawns"
    ]
    table = chase.table(Dice(""))
    while not table.ending:
        said += [str(each) for token in table.tokens() for each in (*token.notes, *token.secrets)]
        said += [note for notes in table.zone_notes().values() for note in notes]
        who = [token.number for token in table.tokens() if token.may_act][-1]
        options = table.options(who)
        said += [f"{each.label} {each.detail} {each.save}" for each in options]
        table = table.after(TableAction(kind="option", who=who, option=options[0].key), Dice(str(len(said))))
    assert not D20_WORDS.findall(" ".join([*said, *(line.text for line in table.lines)]))


def test_each_manner_is_worth_choosing():
    chase = chase_of(chasegen.roll("zones", "manners", game="any"))
    turns = [turn for game in chase.rehearsals(Simulation(games=50)) for turn in game.data["turns"]]
    chosen = Counter(turn["manner"] for turn in turns if "manner" in turn)
    assert min(chosen[manner] for manner in ("steady", "helping", "bold")) > 0.15 * chosen.total()


def test_the_paper_and_exports_speak_in_ratings(run):
    Path("party.txt").write_text("Ana: good at climb\nBo\n")
    said = run("zones", "--game", "any", "--seed", "paper", "--zones", 4, "--party", "party.txt", "-o", "kit")
    said += run("export", "kit") + run("cast", "party.txt", "--game", "any")
    paper = all_text("kit/cards.pdf") + all_text("kit/gm-sheet.pdf") + Path("kit/export/notes.md").read_text("utf-8")
    assert "What to Roll" in paper and "one step easier" in paper and "Ana: skilled at Climb" in said
    assert not D20_WORDS.findall(said + paper)


def test_a_deck_speaks_in_ratings(run):
    said = run("deck", "--game", "any", "--cards", 3, "-o", "deck") + all_text("deck/cards.pdf")
    assert "What to Roll" in said and "Dealing a Chase" in said and not D20_WORDS.findall(said)


def test_every_help_and_hindrance_is_a_step_and_none_goes_past_an_end():
    def ratings(table, who):
        return [(each.rating, each.chance) for each in table.options(who)[:3]]

    table = chase_of(read_scene(BY_HAND)).table(Dice(""))
    assert ratings(table, 0) == [("very easy", 0.9), ("standard", 0.6), ("hard", 0.45)]
    assert ratings(table, 1) == [("very easy", 0.9), ("standard", 0.6), ("very hard", 0.3)]
    smoked = table.after(TableAction(kind="option", who=2, option="0.0"), Dice(""))
    assert ratings(smoked, 1) == [("very easy", 0.9), ("hard", 0.45), ("very hard", 0.3)]
    helped = table.after(TableAction(kind="option", option="1", d20=20), Dice(""))
    assert ratings(helped, 1) == [("very easy", 0.9), ("easy", 0.75), ("hard", 0.45)]


@pytest.mark.parametrize("typed", ["13", "tricky"])
def test_what_is_no_rating_is_refused_with_its_line(typed):
    with pytest.raises(UserError) as raised:
        read_scene(BY_HAND.replace("dc: hard", f"dc: {typed}"))
    [problem] = raised.value.problems
    assert problem.line == 18 and "easy, standard or hard" in problem.message


def test_the_gm_says_that_a_roll_passed_or_failed():
    chasegen.save(read_scene(BY_HAND), "kits/k/scene.yaml")
    gm = Visitor()
    page = gm.post("/?kit=k", do="run")
    assert "Hard Swim" in words_in(gm.get(f"/watch/{gm.site.players_secret}").text)
    assert "Passed" in page.text and "d20" not in words_in(page.text)
    assert "very hard roll, a success. +2" in gm.post("/table?kit=k", who=1, passed="2").text
    page = gm.post("/table?kit=k", who=0, failed="0", save_d20="1")
    assert "very easy roll, a failure, and takes 1 minor wound" in page.text
    assert not D20_WORDS.findall(words_in(page.text))


def test_the_app_edits_ratings_and_converts_a_chase():
    kit(game="5e", zones=4)
    gm = Visitor()
    assert not messages_of(gm.post("/?kit=k", game="any")).strip()
    assert value_of(gm.get("/?kit=k"), "level") is None
    gm.post("/zone/2?kit=k", do="save", **{"checks.0.dc": "very hard"})
    assert value_of(gm.get("/zone/2?kit=k"), "checks.0.dc") == "very hard"
    assert chasegen.load("kits/k/scene.yaml").zones[1].checks[0].dc == 15


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("party.txt", "Party:\n1. Ana – good at climb and STEALTH, but bad at Talk\n2. Dr. Bo\n"),
        ("party.md", "# Our lot\n\n* **Ana** (skilled: Climb, Sneak; unskilled: Talk)\n* Dr. Bo"),
        ("party.csv", 'Name,Skilled,Unskilled\nAna,"Climb, Sneak",Talk\nDr. Bo,,\n'),
        ("party.yaml", "- {name: Ana, bonuses: {Climb: 1, Sneak: 1, Talk: -1}}\n- Dr. Bo"),
    ],
)
def test_a_party_is_a_list_of_names(file, text):
    (ana, bo), problems = read_cast(Source(file, text), ANY)
    assert (ana.name, ana.bonuses, bo.name, bo.bonuses) == ("Ana", {"Climb": 1, "Sneak": 1, "Talk": -1}, "Dr. Bo", {})
    assert not problems


def test_names_may_share_a_line_and_a_sheet_is_not_taken_for_names():
    assert [who.name for who in read_cast(Source("p", "Ana, Bo and Cyr"), ANY)[0]] == ["Ana", "Bo", "Cyr"]
    cast, [problem] = read_cast(Source("p", (EXAMPLES / "party-pf2.txt").read_text("utf-8")), ANY)
    assert not cast and "no sheets are needed" in problem.message


def test_a_gms_own_game_may_have_other_ratings(run):
    run("tables", "copy", "mine", "--game", "any")
    [rules] = Path("mine").rglob("rules.yaml")
    rules.write_text(rules.read_text("utf-8").replace("standard: 9, hard: 12", "standard: 10, hard: 14"), "utf-8")
    text = run("zones", "--tables", "mine", "--game", "my-any", "--seed", "a", "--rivals", "--json")
    scene = json.loads(text)
    assert {check["dc"] for zone in scene["zones"] for check in zone["checks"]} == {6, 10, 14}
    obstruction = next(trick for trick in scene["showdown"]["tricks"] if trick["effect"] == "obstruct")
    assert scene["showdown"]["helping"] == obstruction["amount"] == 4
    assert scene["rivals"]["harder_by"] == 4 and read_scene(text).game_tables.rules.ratings.step == 4
