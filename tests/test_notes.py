import json
from pathlib import Path

import pytest
from helpers import ROOT, all_text, read_scene
from hypothesis import given
from hypothesis import strategies as st

from chasegen import api
from chasegen.app.scenes import chase_of
from chasegen.core.errors import UserError
from chasegen.files.built_in import outlines
from chasegen.files.reading import Source
from chasegen.notes.reading import game_for, in_terms_of, read_notes
from chasegen.packs.kinds_of_place import place_called
from chasegen.packs.tables import BUILT_IN_TABLES
from chasegen.zonemap.views.route import outline_of

NOTES = ROOT / "tests/notes"
SAMPLES = sorted(path for path in NOTES.iterdir() if path.suffix != ".json")
THREE = {"Market": {"Athletics": 12, "Stealth": 14}, "Old Wall": {"Acrobatics": 13}, "Gate": {"Deception": 15}}
HOPELESS = "Wall - Athletics 30, Arcana 28 (5 points)\nMoat - Athletics 29 (5 points)\nKeep - Stealth 31 (5 points)\n"


def read(text, game="5e", name="notes.txt"):
    notes, source = read_notes([Source(name, text, name.endswith(".csv"))])
    return in_terms_of(BUILT_IN_TABLES.game(game), notes, source, 6)


def checks_in(notes):
    return {each.name: {check.name: check.dc for check in each.checks} for each in notes.obstacles}


def rolled(text, **options):
    Path("notes.txt").write_text(text)
    return api.roll("zones", "a", from_="notes.txt", **options)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_notes_become_a_chase_with_what_was_typed(path, run):
    expected = json.loads(path.with_suffix(".expected.json").read_text())
    scene = json.loads(run("zones", "--from", path, "--game", expected["game"], "--json", "--seed", "a"))
    assert [zone["name"] for zone in scene["zones"]] == [zone["name"] for zone in expected["zones"]]
    for zone, wanted in zip(scene["zones"], expected["zones"], strict=True):
        dcs = {check["check"]: check.get("dc") or check["base_dc"] for check in zone["checks"]}
        assert dcs == wanted["checks"] if wanted["checks"] else len(dcs) == 3
        assert zone.get("points") == wanted.get("points", zone.get("points"))
        assert "temptation" not in zone
    assert "story" not in scene


@pytest.mark.parametrize("path", [path for path in SAMPLES if path.stem != "names-only"], ids=lambda path: path.stem)
@pytest.mark.parametrize("change", [str, str.upper, str.lower, lambda text: "\n" + text.replace(" - ", " – ")])
def test_the_game_and_the_checks_are_found_in_any_case(path, change):
    expected = json.loads(path.with_suffix(".expected.json").read_text())
    notes, source = read_notes([Source(path.name, change(path.read_text()), path.suffix == ".csv")])
    game = game_for(notes, source, BUILT_IN_TABLES.games, BUILT_IN_TABLES.game("pf1"))[0]
    notes = in_terms_of(game, notes, source, 6)
    assert (game.key, notes.problems) == (expected["game"], [])
    assert list(checks_in(notes).values()) == [zone["checks"] for zone in expected["zones"]]


@pytest.mark.parametrize(
    "text",
    [
        "Market: Athletics 12, Stealth 14\nOld Wall: Acrobatics 13\nGate: Deception 15",
        "My chase\n1) Market — DC 12 Athletics or DC 14 Stealth\nOld Wall (Acrobatics DC13)\n3) Gate, deception 15",
        "Market\nAthletics 12\nStealth 14\n\nOld Wall\nIt is very high and wet.\nAcrobatics 13\n\nGate\nDeception 15",
        "- Market\n  - Athletics (DC 12)\n  - Sneak by: Stealth DC 14\n"
        "- Old Wall\n  - 13 Acrobatics\n- Gate\n  - Deception: 15",
        "# Run\n## Setup\nAt dawn.\n## Obstacles\n### Market\nA DC 12 Strength (Athletics) check shoves through, "
        "or a DC 14 Dexterity (Stealth) check.\nOn a failure, DC 9 Dex save.\n"
        "### Old Wall\n**Checks:** Acrobatics 13\n### Gate\nDeception 15",
        "Obstacle 1: Market\nSkills: Athletics 12 | Stealth 14\nObstacle 2: Old Wall\nSkills: Acrobatics 13\n"
        "Obstacle 3: Gate\nSkills: Deception 15",
        "| # | Obstacle | Checks |\n|---|---|---|\n| 1 | **Market** | Athletics 12, Stealth 14 |\n"
        "| 2 | Old Wall | DC 13 Acrobatics |\n| 3 | Gate | Deception 15 |",
        "Place\tSkill\tDC\nMarket\tAthletics\t12\n\tStealth\t14\nOld Wall\tAcrobatics\t13\nGate\tDeception\t15",
        "Name;Athletics;Stealth;Acrobatics;Deception\nMarket;12;14;;\nOld Wall;;;13;\nGate;;;;15",
        "Market\nObstacle 3\nSource Mine pg. 4\nOvercome DC12 Ath or DC14 Stealth\n\n47\n\nOld WallObstacle 3\n"
        "Overcome DC 13 Acro-\nbatics\nGATE OBSTACLE 4\nOvercome DC\n15 Decep",
        "Card 1: Market\nObstacle 1: Stalls (Str/Athletics DC 12)\nObstacle 2: Climb (Stealth, DC 14)\n"
        "Card 2: Old Wall. High. Acrobatics 13\nCard 3: Gate\nObstacle 1: A guard (Deception DC 15)",
        "# Market\n| Skill | DC |\n|-|-|\n| Athletics | 12 |\n| Stealth | 14 |\n# Old Wall\n| Skill | DC |\n|-|-|\n"
        "| Acrobatics | 13 |\n# Gate\n| Skill | DC |\n|-|-|\n| Deception | 15 |",
        "Card 1 (Market): Athletics, DC 12. Climb.\nStealth 14\nCard 2 (Old Wall) -> Acro 13\n"
        "Card 3 (Gate)\n- Skills: Deception\n- DC: 15",
        "Card|Obstacle|One way|Another\n1|Market|Athletics 12|Stealth 14\n2|Old Wall|Acrobatics 13|\n"
        "3|Gate||Deception 15",
        "Market,Athletics,12,Stealth,14\nOld Wall,Acrobatics,13\nGate,Deception,15",
    ],
)
def test_each_layout_reads_the_same(text):
    notes = read(text)
    assert (checks_in(notes), notes.problems) == (THREE, [])


@pytest.mark.parametrize(
    "points", ["(3 points)", "3 pts", "; 3 CP", "Chase Points: 3", "[3]", ", needs 3", "3 successes"]
)
def test_points_are_read_however_they_are_written(points):
    notes = read("\n".join(f"{name} - Athletics 12 {points}" for name in THREE))
    assert [(each.points, each.checks[0].dc, each.checks[0].text) for each in notes.obstacles] == [(3, 12, "")] * 3


def test_words_stay_as_typed():
    notes = read((NOTES / "book-layout.txt").read_text().replace("your footing", "your footing as they roll"), "pf2")
    stairs, geese, _ = notes.obstacles
    assert (notes.level, stairs.text) == (3, "Spray from the weir has made the steps green.")
    assert [check.text for check in stairs.checks] == ["to keep your footing as they roll", "to find the dry steps"]
    assert [check.text for check in geese.checks] == [*["to part the flock"] * 2, "to wade through and be bitten"]


def test_punctuation_stays_as_typed():
    notes = read("JUDGE’S DOOR – Arcana 12 to wait — and wait\nWall\nGate")
    assert (notes.obstacles[0].name, notes.obstacles[0].checks[0].text) == ("Judge’s Door", "to wait — and wait")


def test_a_title_and_an_afterthought_are_no_obstacles_and_are_named():
    notes = read("fey hunt\nRing | 20 Nature | 3\nStile: Arcana 9\nPond: Know (local) 9\n\nshuffle")
    assert (notes.title, [each.name for each in notes.obstacles]) == ("fey hunt", ["Ring", "Stile", "Pond"])
    assert [problem.line for problem in notes.problems] == [1, 6] and notes.obstacles[0].points == 3


def test_another_games_skills_and_ratings_are_read():
    notes = "The party flees from the Deep Ones.\n1. Pier, Extreme DEX or Luck\n2. Alley: Spot Hidden, Conceal\n3. Bus"
    scene = rolled(f"Innsmouth (3 players)\n{notes}", game="any")
    said = " ".join([*scene.showdown.lines, *scene.showdown.close_calls]).lower()
    assert said.count("one of $who") == said.count("$who") > 0
    assert (scene.title, scene.players, scene.fleeing, scene.foe.name) == ("Innsmouth", 3, "party", "The Deep Ones")
    assert [(check.check, check.dc) for check in scene.zones[0].checks] == [("DEX", 15), ("Luck", 15)]
    assert [check.check for check in scene.zones[1].checks] == ["Spot Hidden", "Conceal"]


def test_a_dc_is_printed_beside_its_rating():
    notes = read("Gate: STR DC 15 to lift\nFork: WIS 9 or INT 12\nPit", "any")
    rated = [(check.dc, check.text) for each in notes.obstacles for check in each.checks]
    assert rated == [(12, "DC 15 to lift"), (6, "DC 9"), (9, "DC 12")]


def test_fitting_leaves_the_cards_that_are_fair(run):
    fair = "Athletics 11, Perception 10 (3 points)"
    before = rolled(f"Wall: {fair}\nMoat: Arcana 25, Stealth 24 (3 points)\nYard: {fair}\nKeep: {fair}", game="5e")
    api.save(before, "kit/scene.yaml")
    assert "Fitted to normal" in run("refit", "kit")
    same = [old.checks == new.checks for old, new in zip(before.zones, api.load("kit").zones, strict=True)]
    assert same == [True, False, True, True]


def test_modifiers_are_ratings():
    notes = read(
        "Savage Worlds job\nPens: Athletics -2, Riding\nSaloon: Notice, Persuasion +1\nRoof: Shooting TN 8", "any"
    )
    rated = {
        "Pens": {"Athletics": 12, "Riding": None},
        "Saloon": {"Notice": 6, "Persuasion": 6},
        "Roof": {"Shooting": 15},
    }
    assert (checks_in(notes), notes.problems) == (rated, [])


def test_what_follows_all_of_the_checks_is_the_cards():
    notes = read(
        "Docks - lvl 5, 4 PCs, after Vesk\nA. Dogs (Nature 19 or Stealth 22, fail = 1d6 bite)\n"
        "B. Post: Insight 21, Stealth 17, a bribe works\nC. Barrels: jump (DC 15 Acrobatics)"
    )
    assert (notes.title, notes.level, notes.players, notes.foe) == ("Docks", 5, 4, "Vesk")
    assert [(each.name, each.text) for each in notes.obstacles[:2]] == [
        ("Dogs", "fail = 1d6 bite"),
        ("Post", "a bribe works"),
    ]
    assert [(check.name, check.text) for check in notes.obstacles[2].checks] == [("Acrobatics", "jump")]


def test_a_later_sentence_does_not_change_what_was_read():
    vestry = "[Card 1] Vestry -- open it (DC 15 Dexterity check using thieves' tools), 4 points\nFire earns 1 point."
    notes = read(f"Crypt (party is APL 5)\n{vestry}\n[Card 2] Nave\nIt is wet.\n[Card 3] Choir")
    assert (notes.level, notes.obstacles[0].points, notes.obstacles[0].text) == (5, 4, "Fire earns 1 point.")
    assert checks_in(notes) == {"Vestry": {"Thieves' Tools": 15}, "Nave": {}, "Choir": {}}


@pytest.mark.parametrize("numbers", ["123", ["", "", ""]])
def test_an_obstacle_may_begin_with_a_skills_name(numbers):
    lines = [
        "Dogs: Nature 12",
        "Rotten bridge, Athletics or Stealth, 1d6 damage if you fall",
        "Jump to the barge before it leaves",
    ]
    notes = read("\n".join(f"{n}{'. ' * bool(n)}{line}" for n, line in zip(numbers, lines, strict=True)))
    bridge = {"Athletics": None, "Stealth": None}
    assert checks_in(notes) == {
        "Dogs": {"Nature": 12},
        "Rotten bridge": bridge,
        "Jump to the barge before it leaves": {},
    }


@pytest.mark.parametrize(
    ("title", "foe", "party_flees"),
    [
        ("Chase: Catch Vexa the cutpurse (PF2e, lvl 4)", "Vexa the cutpurse", False),
        ("Chase the courier", "the courier", False),
        ("Chase Notes", "", False),
        ("CoC: fleeing Innsmouth", "", True),
        ("Dock chase (5e, lvl 4) - party after Skiv the fence", "Skiv the fence", False),
        ("Shadowdark: running from the ghouls", "the ghouls", True),
        ("PF2e lvl 6 - escape the burning library, 4 PCs", "", True),
        ("Escape from Innsmouth - the investigators flee the Deep Ones", "the Deep Ones", True),
    ],
)
def test_a_title_may_say_who_runs(title, foe, party_flees):
    notes = read(f"{title}\nWall: Athletics 12\nGate\nMoat")
    assert (notes.foe, notes.party_flees, len(notes.obstacles), "(" in notes.title) == (foe, party_flees, 3, False)


def test_every_line_of_a_numbered_list_is_an_obstacle():
    notes = read("1. Dogs: Nature 12\n2. Climb DC 15\n3. Swim, Athletics\n4. Gate: Stealth 9")
    assert [each.name for each in notes.obstacles] == ["Dogs", "Climb", "Swim, Athletics", "Gate"]


def test_a_line_with_its_own_name_and_checks_is_never_part_of_the_one_above():
    bridge = "Rope bridge, 30 ft long. Acrobatics DC 12, fail = 2d6 dmg"
    notes = read(f"Cart: Athletics 12\nMud\nWindow: Jump or take 1d6\nBees!!\n{bridge}\nDoor")
    assert [[check.name for check in each.checks] for each in notes.obstacles] == [
        *(["Athletics"], [], ["Jump"], [], ["Acrobatics"], [])
    ]


def test_an_ability_may_be_cut_short_or_multiplied():
    notes = read("Door: DC 10 Str\nTrestle - DEX x5\nDock; spot it w/ Perception 13")
    assert [(check.name, check.text) for each in notes.obstacles for check in each.checks] == [
        *(("Strength", ""), ("Dexterity", "x5"), ("Perception", "spot it"))
    ]


def test_hard_and_easy_move_a_fitted_dc():
    plain, rated = (rolled(f"Dogs: Nature{a}\nWall{b}\nGate", game="pf2") for a, b in (("", ""), (", hard", " (easy)")))
    assert rated.zones[0].checks[0].dc == plain.zones[0].checks[0].dc + 3
    assert sum(check.dc for check in rated.zones[1].checks) < sum(check.dc for check in plain.zones[1].checks)


def test_a_place_of_any_name_may_be_added(run):
    api.save(rolled("Wall\nGate\nMoat", game="5e"), "kit/scene.yaml")
    run("add-zone", "kit", "--base", 1, "--place", "Granny's kennel")
    chase = chase_of(api.load("kit"))
    assert [tile["name"] for tile in chase.export_pages()[2].content["zones"]] == [
        "Wall",
        "Granny's kennel",
        "Gate",
        "Moat",
    ]


def test_a_name_may_look_like_a_check():
    names = ["Pier 13", "Swim", "Test of Strength", "the inn, room 12"]
    notes = read("1. Pier 13\n2. Swim: Athletics 12\n3. Test of Strength - DC 15 Sailing\n4. the inn, room 12")
    assert checks_in(notes) == dict(zip(names, [{}, {"Athletics": 12}, {"Sailing": 15}, {}], strict=True))


def test_what_is_not_understood_is_named_by_its_line():
    notes = read(
        "1. Market: Athletcs 12, Stealth fifteen\nask Sam\n2. Wall: Arcana 9\n3. Gate: Arcana 9, Arcana 11\n4. hmm?"
    )
    said = [(problem.line, problem.message) for problem in notes.problems]
    for line, words in ((1, "read as Athletics"), (1, "Stealth fifteen"), (2, "ask Sam"), (4, "twice"), (5, "hmm")):
        assert any(at == line and words in message for at, message in said), said


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "have none"),
        ("Wall\nGate", "only 'Wall' and 'Gate'"),
        ("Skill,DC\nAthletics,12", "no column with the obstacles' names"),
        ("zones:\n  - name: Wall", "is a scene file"),
        ("a wall\n" * 3000, "over the limit"),
        ("".join(f"wall {n}x\n" for n in range(201)), "the most is 200"),
    ],
    ids=range(6),
)
def test_notes_that_make_no_chase_are_refused(text, words):
    with pytest.raises(UserError, match=f"notes.txt.*{words}"):
        rolled(text)


BITS = [
    *"\n\n\n,;:|()-#*.",
    " ",
    "DC",
    "15",
    "3 points",
    "Athletics",
    "or",
    "Lore",
    "Wall",
    "1.",
    "hard",
    "Obstacle",
    "if",
]


@given(st.lists(st.sampled_from(BITS), max_size=40).map(" ".join))
def test_any_text_is_read_or_refused(text):
    try:
        notes = read(text)
    except UserError as error:
        assert error.problems[-1].remedy
    else:
        assert all(each.name for each in notes.obstacles)


def test_an_unwinnable_chase_says_so_and_one_command_fits_it(run):
    Path("notes.txt").write_text(HOPELESS)
    said = run("zones", "--from", "notes.txt", "--game", "5e", "--level", "2", "-o", "my kit")
    assert "unwinnable" in said and "Stuck on card 2, Moat: everyone (0% at best)" in said
    assert "Wall (Obstacle, 5 points, to 2): Athletics 30, Arcana 28" in said
    assert "chasegen refit 'my kit'" in said and "unwinnable" in all_text("my kit/gm-sheet.pdf")
    assert "unwinnable" in run("odds", "my kit")
    assert "unfair" not in run("refit", "my kit")
    chase = chase_of(api.load("my kit"))
    assert abs(chase.odds.catch_chance - 0.5) <= 0.1 and chase.odds.party_lowest >= 0.4
    assert [[check.check for check in zone.checks] for zone in chase.scene.zones][1:] == [["Athletics"], ["Stealth"]]


def test_fitting_opens_a_card_that_only_the_trained_can_try(run):
    api.save(rolled("Vault: Disable Device 20, Spellcraft 15\nWall\nGate", game="pf1"), "kit/scene.yaml")
    run("refit", "kit")
    chase = chase_of(api.load("kit"))
    assert [check.check for check in chase.scene.zones[0].checks][:-1] == ["Disable Device", "Spellcraft"]
    assert chase.odds.party_lowest >= 0.4


@pytest.mark.parametrize("game", ["pf1", "pf2", "any"])
@pytest.mark.parametrize("difficulty", ["normal", "book"])
def test_what_is_left_out_is_filled_in(game, difficulty):
    dc, typed = ("hard", 12) if game == "any" else ("DC 12", 12)
    scene = rolled(
        f"the bakery\nGate ({dc})\nRiver: Swim {dc}, Perception\nRoof: Acrobatics", game=game, difficulty=difficulty
    )
    bakery, gate, river, roof = chase_of(scene).scene.zones
    assert outline_of(bakery, "city") == outlines()["bread"] and {check.text for check in bakery.checks} & {
        *place_called("oven").approaches.values()
    }
    assert {check.stored_dc for check in (*gate.checks, river.checks[0])} == {typed}
    assert river.checks[1].stored_dc and roof.checks[0].stored_dc
    assert bool(scene.showdown) == (difficulty != "book")


def test_a_place_is_known_by_its_last_noun():
    wall, funeral, nowhere = (place_called(name).approaches for name in ("wall", "funeral", "the qwxz"))
    assert place_called("over the garden walls").approaches == wall != nowhere
    assert place_called("funeral of the wall painter").approaches == funeral != wall
    assert place_called("the qwxz", "A funeral is passing.").approaches == funeral


def test_the_odds_say_what_they_assumed_unless_someone_lists_it():
    notes = "Yard: Thieves' Tools 15, Sailing 12\nWall: Athletics 12\nGate: Strength (Athletics) 13"
    assert "Thieves' Tools as Sleight of Hand and Sailing as +0" in chase_of(rolled(notes, game="5e")).claim.notes[-1]
    Path("party.yaml").write_text("- {name: Ana, level: 3, speed: 30, bonuses: {sailing: 9}}")
    chase = chase_of(rolled(notes, game="5e", party="party.yaml"))
    assert "Sailing" not in chase.claim.notes[-1] and chase.odds.participants[0].zones[0].chance == 0.9


def test_six_checks_and_a_long_description_are_printed_whole():
    text = " ".join(f"Sentence {n} of a long description." for n in range(30))
    checks = (
        "DC 12 Athletics, Acrobatics, or Stealth to slip by, DC 13 Arcana to glow, DC 14 Nature or Religion to wait"
    )
    api.render(rolled(f"# Wall\n{checks}\n{text}\n# Moat\n# Keep", game="pf2"), "kit")
    cards = " ".join(all_text("kit/cards.pdf").split())
    assert all(f"{n} " in cards for n in range(30)) and "Sentence 29 of a long description." in cards
    assert cards.count("to slip by") == 1 and "Nature or Religion" in cards


def test_notes_may_name_the_game_the_level_and_who_runs():
    scene = rolled("Run!\nSystem: Starfinder\nLevel: 7\nChased by: the warden\n\nairlock\nducts\nhangar")
    assert (scene.game, scene.level, scene.fleeing, scene.foe.name) == ("sf2", 7, "party", "The Warden")
    assert rolled("Quad: Spot Hidden (hard)\nStacks: Library Use (easy)\nRiver", difficulty="book").game == "any"


def test_notes_say_what_the_map_is():
    with pytest.raises(UserError, match="Leave out zones and forks"):
        rolled("a\nb\nc", zones=5, forks=1)


SHORT = """game: 5e
level: 3
zones:
  - name: Market  # busy
    checks: [Athletics 13, Acrobatics or Stealth 12]
  - name: Yard
    checks:
      - Thieves' Tools 15: pick it
      - Absalom Lore: 11
  - name: Wall
    checks: DC 14 Strength (Athletics), Dex save 12
  - name: Gate
    checks: [{check: Persuasion, dc: 12}]
"""


def test_a_scene_file_may_be_written_briefly(run):
    zones = read_scene(SHORT).zones
    assert [(zone.id, zone.start, zone.finish) for zone in zones][::3] == [(1, True, False), (4, False, True)]
    assert [(check.check, check.dc, check.to, check.text) for zone in zones[:3] for check in zone.checks] == [
        *[("Athletics", 13, 2, ""), ("Acrobatics", 12, 2, ""), ("Stealth", 12, 2, "")],
        *[("Thieves' Tools", 15, 3, "pick it"), ("Absalom Lore", 11, 3, "")],
        *[("Athletics", 14, 4, ""), ("Dexterity save", 12, 4, "")],
    ]
    Path("scene.yaml").write_text(SHORT)
    run("remove-zone", "scene.yaml", 2)
    assert "name: Market  # busy" in Path("scene.yaml").read_text()
    assert [zone.exits for zone in api.load("scene.yaml").zones] == [[3], [4], []]


def test_in_first_edition_dc_is_the_base_dc():
    zone = "  - {name: Wall, checks: [Climb 15, {check: Acrobatics, dc: 20}]}\n"
    scene = read_scene(f"apl: 3\nzones:\n{zone * 3}")
    assert [scene.dc_of(scene.zones[0], check) for check in scene.zones[0].checks] == [21, 26]


FAIR = """obstacles:
  - {name: Coconut Shy, approaches: {Athletics: Hurl one, thieves' tools: Unpin the awning}}
  - {name: Helter Skelter, approaches: [Acrobatics, Dexterity saving throw, Sailing]}
  - {name: Beer Tent, approaches: "Persuasion, Strength, Constitution save"}
"""


@pytest.mark.parametrize("difficulty", ["normal", "book"])
def test_an_environment_may_be_written_in_the_games_own_skills(difficulty):
    Path("fair.yaml").write_text(FAIR)
    options = {"tables": "fair.yaml", "env": "fair", "difficulty": difficulty}
    offered = {zone.name: {c.check for c in zone.checks} for zone in api.roll("zones", "a", game="5e", **options).zones}
    assert offered["Coconut Shy"] >= {"Athletics", "Thieves' Tools"}
    assert offered["Helter Skelter"] <= {"Acrobatics", "Dexterity save", "Sailing"}
    assert offered["Beer Tent"] <= {"Persuasion", "Strength", "Constitution save"}
    in_pf2 = {check.check for zone in api.roll("zones", "a", game="pf2", **options).zones for check in zone.checks}
    assert not in_pf2 & {"Persuasion", "Constitution save", "Dexterity save"}
    assert {zone.name for zone in api.roll("zones", "a", zones=12, **options).zones} == {*offered}


@pytest.mark.parametrize(("game", "players"), [("pf1", 1), ("pf2", 1), ("5e", 1), ("5e", 8)])
def test_a_typical_party_may_be_of_any_size(game, players):
    chase = chase_of(api.roll("zones", "solo", game=game, players=players))
    assert len({who.name for who in chase.runners_odds()}) == players
    assert abs(chase.odds.catch_chance - 0.5) <= 0.1
