"""Armour, feats and adjustments in Pathfinder 2e and fifth edition, from the sheet to the roll."""

import json

import numpy as np
import pytest
from helpers import FAULTS, all_text, scene_text, zone
from test_team_rules import FIFTH, ONE, PF2, chase, party_in, roll

from chasegen.files.reading import Source
from chasegen.games.cast import Participant
from chasegen.games.cast_files import read_all, read_cast
from chasegen.kinds.team.fitting.approaches import ApproachFitter
from chasegen.kinds.team.players.choices import Players
from chasegen.kinds.team.scene import TeamCheck

BARD = (FAULTS / "bard.txt").read_text("utf-8")
TANK = json.loads((FAULTS / "pathbuilder-full-plate.json").read_text("utf-8"))["build"]
HAMPERED = ("Athletics", "Acrobatics", "Stealth", "Thievery")


def read(content, game=PF2, name="sheet.txt"):
    text = content if isinstance(content, str) else json.dumps(content)
    return read_all([Source(name, text, name.endswith(".csv"))], lambda source: read_cast(source, game))


def tank(strength=10, dex=10, armour="Full Plate", metal=None, **more):
    abilities = TANK["abilities"] | {"str": strength, "dex": dex}
    worn = [TANK["armor"][0] | {"name": armour, "mat": metal}]
    [who], problems = read({"build": TANK | {"abilities": abilities, "armor": worn} | more})
    return who, problems


@pytest.mark.parametrize(
    ("worn", "totals"),
    [
        ((10, 10, "Full Plate"), [4, 4, 4, -3]),
        ((18, 10, "Full Plate"), [11, 7, 7, 0]),
        ((16, 10, "Full Plate"), [7, 4, 4, -3]),
        ((16, 10, "Full Plate", "Dawnsilver (Standard-Grade)"), [10, 7, 7, 0]),
        ((10, 10, "Chain Mail"), [7, 7, 5, -2]),
        ((16, 10, "Chain Mail"), [10, 7, 5, 0]),
        ((10, 10, "Studded Leather Armor"), [6, 6, 6, -1]),
        ((10, 10, "Leather"), [7, 7, 7, 0]),
    ],
)
def test_the_check_penalty(worn, totals):
    who, problems = tank(*worn)
    assert [PF2.standing_total(who, skill) for skill in HAMPERED] == totals and not problems
    assert (PF2.standing_total(who, "Reflex"), PF2.standing_total(who, "Arcana")) == (7, 0)


def test_armour_that_is_carried_or_unknown():
    carried, _ = tank(armor=[TANK["armor"][0] | {"worn": False}])
    assert (carried.bonuses["Stealth"], carried.bulwark) == (7, False)
    _, [warning] = tank(armour="Clockwork Shell")
    assert warning.warning and "'Clockwork Shell' is not known" in warning.message


def test_a_sheets_own_totals_have_the_penalty_already():
    sheet = "Name: Bo\nLevel 3\nSpeed 20 feet\nStr +1, Dex +1, Con +2\nSkills Athletics +3\n"
    [who], _ = read(f"{sheet}Armor: full plate")
    assert [PF2.standing_total(who, skill) for skill in HAMPERED] == [3, -2, -2, -2] and who.bulwark
    [who], _ = read(f"{sheet.replace('Bo', 'Bo, Bulwark')}Gear: leather pouch")
    assert (who.armor_check_penalty, who.bulwark) == (None, False)


def test_bulwark_counts_only_against_damage():
    who, _ = tank(dex=12)
    assert (PF2.total(who, "Reflex"), PF2.save_against_damage(who, "Reflex")) == (8, 10)
    assert PF2.save_against_damage(who, "Will") == 13
    # Ana's Reflex is +3, so a 9 saves only with Bulwark.
    trap = ", complication: {kind: trap, name: Pit, text: Spikes, save_dc: 15, damage: 1d10}"
    for keys, damage in (("speed: 30", 10), ("speed: 30, bulwark: true", 5)):
        party = party_in(chase(first=trap, ana=keys))
        roll(party, 8, hazard=9)
        assert party.damage[0, 0] == damage
    delay = ", complication: {kind: delay, text: Mud, save_dc: 15}"
    party = party_in(chase(first=delay, ana="speed: 30, bulwark: true"))
    roll(party, 8, hazard=9)
    assert party.is_hindered[0, 0]


@pytest.mark.parametrize(("level", "bonus"), [(3, 1), (5, 4), (7, 7)])
def test_untrained_improvisation_covers_any_lore(level, bonus):
    who, _ = tank(level=level, feats=[["Untrained Improvisation"]])
    totals = [PF2.standing_total(who, skill) for skill in ("Sailing Lore", "Arcana", "Thievery")]
    assert totals == [bonus, bonus, bonus - 3]


@pytest.mark.parametrize(
    ("adjustment", "level", "expected"),
    [
        ("elite", 1, (2, 34, 2)),
        ("elite", -1, (1, 34, 2)),
        ("elite", 5, (6, 44, 2)),
        ("weak", 1, (-1, 14, -2)),
        ("weak", 3, (2, 9, -2)),
        (None, 1, (1, 24, 0)),
    ],
)
def test_elite_and_weak(adjustment, level, expected):
    system = {
        "abilities": {key: {"mod": 1} for key in ("str", "dex", "con", "int", "wis", "cha")},
        "attributes": {"speed": {"value": 35}, "ac": {"value": 15}, "hp": {"max": 24}, "adjustment": adjustment},
        "details": {"level": {"value": level}},
        "perception": {"mod": 5},
        "saves": {"fortitude": {"value": 6}, "reflex": {"value": 7}, "will": {"value": 3}},
        "skills": {"stealth": {"base": 8}},
    }
    [who], problems = read({"name": "Ditch Hound", "type": "npc", "system": system})
    more = expected[2]
    assert (who.level, who.hit_points, who.ac - 15) == expected and not problems
    totals = [PF2.standing_total(who, name) for name in ("Perception", "Reflex", "Stealth", "Nature")]
    assert totals == [5 + more, 7 + more, 8 + more, 1 + more]


@pytest.mark.parametrize(
    "feature", ["Features: Jack of All Trades", "Jack of All Trades. You add half of it to any check."]
)
@pytest.mark.parametrize(("level", "half"), [(2, 1), (9, 2), (17, 3)])
def test_jack_of_all_trades(feature, level, half):
    [who], _ = read(BARD.replace("Bard 9", f"Bard {level}").replace("Features: Jack of All Trades", feature), FIFTH)
    totals = [FIFTH.standing_total(who, name) for name in ("Acrobatics", "Strength", "Persuasion", "Wisdom save")]
    assert totals == [3 + half, half, 13, 0]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("", False),
        (" (disadvantage)", True),
        (" (D)", True),
        (" with disadvantage", True),
        (" (no disadvantage)", False),
        (" (advantage)", False),
        ("\nNotes: disadvantage on Dexterity (Stealth) checks", True),
        ("\nAC 16 (chain mail)", True),
        ("\nArmor: half plate", True),
        ("\nArmor: mithral half plate", False),
        ("\nArmor: half plate\nFeats: Medium Armor Master", False),
        ("\nArmor: breastplate", False),
        ("\nEquipment: rope, plate armor", True),
        ("\nEquipment: rope, a silver plate", False),
    ],
)
def test_what_gives_stealth_disadvantage(words, expected):
    [who], _ = read(f"Name: Lyra\nBard 9\nSpeed 30 ft.\nSkills: Persuasion +13, Stealth +7{words}", FIFTH)
    assert (who.bonuses["Stealth"], who.stealth_disadvantage) == (7, expected)


def test_columns_for_features():
    rows = "Name,Level,Speed,Stealth,Stealth disadvantage,Jack of All Trades\nAna,9,30,7,yes,no\nBo,9,30,7,no,x"
    cast, _ = read(rows, FIFTH, "party.csv")
    assert [(who.stealth_disadvantage, who.untrained_bonus) for who in cast] == [(True, None), (False, 2)]


def test_disadvantage_reaches_the_roll_and_the_odds():
    scene = chase("5e", ana="speed: 30, stealth_disadvantage: true")
    first = scene.zones[0]
    first = first.but(checks=(first.checks[0].but(check="Stealth", terrain=None), first.checks[1]))
    party = party_in(scene.but(zones=(first, *scene.zones[1:])))

    def favour(who, approach, is_helped=False):
        return party.terms(ONE, np.array([who]), np.array([approach]), is_helped)[2][0]

    assert (favour(0, 0), favour(0, 0, True), favour(0, 1), favour(1, 0)) == (-1, 0, 0, 0)
    assert Players(party.course).worth.chance[:, 0, 0] == pytest.approx([0.3**2, 0.3])
    party.is_hindered[0] = True
    assert (favour(0, 0), favour(0, 0, True)) == (-1, 0)
    assert roll(party, 18, second=3) == 0


@pytest.mark.parametrize(("difficulty", "floor"), [("easy", 0.55), ("normal", 0.4), ("hard", 0.3)])
def test_fitting_allows_for_disadvantage(difficulty, floor):
    zone = chase("5e").zones[0].but(checks=(TeamCheck(check="Stealth", dc=15, to=2),))

    def chance_on_one_die(is_noisy):
        who = Participant(name="Ana", speed=30, bonuses={"Stealth": 9}, stealth_disadvantage=is_noisy)
        [check] = ApproachFitter(FIFTH, [who], 5, difficulty, has_manners=False).refitted(zone).checks
        return (21 + 9 - check.dc) / 20

    assert floor <= chance_on_one_die(True) ** 2 == pytest.approx(chance_on_one_die(False), abs=0.08)
    assert chance_on_one_die(True) > chance_on_one_die(False)


@pytest.mark.parametrize(
    ("file", "words"),
    [("bard.txt", "Disadvantage on Stealth"), ("pathbuilder-full-plate.json", "Bulwark: Reflex +10 against damage")],
)
def test_the_characters_card_says_so(run, file, words):
    run("zones", "--party", FAULTS / file, "--seed", "k", "-o", "kit")
    assert words in all_text("kit/cards.pdf")


@pytest.mark.parametrize("checks", [15, 17, 21, 26])
def test_a_card_full_of_totals_has_room_for_the_note(run, tmp_path, checks):
    spells = [{"name": f"A spell with a very long name {n}", "teleport": 30} for n in range(4)]
    ana = {"name": "Ana", "level": 5, "speed": 30, "stealth_disadvantage": True, "spells": spells}
    names = [name for name in FIFTH.abilities if name != "Constitution save"][:checks]
    zones = [
        zone(n, *((name, 15, n + 1 if n < 13 else None) for name in (names * 2)[2 * n - 2 : 2 * n]), finish=n == 13)
        for n in range(1, 14)
    ]
    (tmp_path / "scene.yaml").write_text(scene_text(*zones, game="5e", cast={"party": [ana]}))
    assert "too full" not in run("check", "scene.yaml")


@pytest.mark.parametrize(
    ("typed", "scores"),
    [
        ("{str: +2, dex: 14}", [14, 14]),
        ("{str: +2, dex: 3, int: −1}", [14, 16, 8]),
        ("{str: -3, dex: 0}", [4, 10]),
        ("{str: 14, int: 2}", [14, 2]),
        ("{str: +9, con: '-'}", [28, None]),
    ],
)
def test_each_ability_is_judged_by_itself(typed, scores):
    [who], problems = read(f"- {{name: A, level: 3, speed: 25, abilities: {typed}}}", name="party.yaml")
    assert list(who.abilities.values()) == scores and not problems


@pytest.mark.parametrize(
    ("typed", "words", "is_read"),
    [
        ("{str: +2, dex: 14, con: 3}", "Con 3 could be a score or a modifier", False),
        ("{str: +16, dex: 14}", "Str +16 cannot be a modifier", False),
        ("{str: 2, dex: 14}", "Str is read as a score of 2", True),
    ],
)
def test_a_doubtful_ability_is_named(typed, words, is_read):
    cast, [problem] = read(f"- {{name: A, level: 3, speed: 25, abilities: {typed}}}", name="party.yaml")
    assert words in problem.message and bool(cast) == problem.warning == is_read
