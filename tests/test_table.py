"""Games at the table, without a browser."""

import json
import re
import shutil
from pathlib import Path
from random import Random

import pytest
from helpers import ROOT, plain_zone, runner, scene
from visiting import Visitor, kit, messages_of

import chasegen
from chasegen.app.scenes import chase_of
from chasegen.core.dice import Dice
from chasegen.engine.table import TableAction
from chasegen.kinds.runners.table import RunnersTable

STORED = ROOT / "tests/stored/0.2.0"
PIT = {"kind": "trap", "name": "Pit", "cr": 1, "perception_dc": 1, "disable_dc": 25, "reflex_dc": 99, "damage": "1d6"}


def test_the_players_are_sent_no_secret_and_a_game_survives_a_restart():
    scene = chasegen.roll("zones", "spy", hidden=True, lead=2)
    trap = {
        "kind": "trap",
        "name": "Secret Pit",
        "cr": 1,
        "perception_dc": 40,
        "disable_dc": 9,
        "reflex_dc": 9,
        "damage": "1d6",
    }
    chasegen.save(
        scene.but(zones=(scene.zones[0].but(type="complex", complication=trap), *scene.zones[1:])), "kits/k/scene.yaml"
    )
    gm = Visitor()
    tricks = re.findall(r"(\w[\w ]+) ×1", gm.post("/?kit=k", do="run").text)
    ours = gm.post("/table?kit=k", kind="auto").text
    theirs = gm.get(f"/watch/{gm.site.players_secret}").text
    hidden = [zone.name for zone in scene.zones[1:] if zone.name.isascii()]
    assert tricks and scene.zones[0].name in theirs and all(each in ours for each in ("Secret Pit", *hidden))
    assert not any(each in theirs for each in ("Secret Pit", "spy", *hidden, *tricks))
    assert scene.foe.name in Visitor().site.games.load("k").now.lines[0].text
    assert Visitor().site.players_secret == gm.site.players_secret
    assert Visitor().site.games.load("k").now.lines == gm.site.games.load("k").now.lines


def table_for(scene):
    return chase_of(scene).table(Dice(""))


@pytest.mark.parametrize(
    "options",
    [{}, {"difficulty": "book", "forks": 2}, {"threat": "fire", "forks": 1}, {"fleeing": "party", "forks": 2},
     {"game": "pf2", "forks": 1}, {"game": "5e", "fleeing": "party"}, {"game": "5e", "threat": "fire"},
     {"game": "pf2", "clock": 0}],
    ids=str,
)  # fmt: skip
def test_any_legal_play_ends_and_the_opening_chance_is_the_odds(options):
    scene = chasegen.roll("zones", "table", **options)
    assert table_for(scene).catch_chance() == pytest.approx(chase_of(scene).odds.catch_chance, abs=0.08)
    for game in range(4):
        table, luck = table_for(scene), Random(game)
        for turn in range(600):
            who = luck.choice([token for token in table.tokens() if token.may_act]).number
            kind, option = luck.choice(["option", "option", "pass"]), luck.choice(table.options(who)).key
            action = TableAction(kind=kind, who=who, option=option, skill=3)
            if turn == 3 and game % 2:
                action = TableAction(kind="remove", who=1)
            table = table.after(action, Dice("play", game, turn))
            if table.ending:
                break
            assert turn % 7 or 0 <= table.catch_chance() <= 1
        assert table.ending and "round" in table.ending.text and table.ending.xp


@pytest.mark.parametrize("game", ["pf1", "pf2"])
def test_the_gm_overrules(game):
    table, dice = table_for(chasegen.roll("zones", "spy", game=game, difficulty="book")), Dice("")
    first = next(each for each in table.options(0) if each.dc)
    failed = table.after(TableAction(kind="option", option=first.key, d20=2), dice)
    helped = table.after(TableAction(kind="option", option=first.key, d20=2, bonus=30), dice)
    granted = table.after(TableAction(kind="pass", option=first.key), dice)
    totals = [re.search(r"(-?\d+) against", each.lines[-1].text)[1] for each in (failed, helped, granted)]
    assert list(map(int, totals)) == [2 + first.bonus, 32 + first.bonus, first.dc]
    assert table.after(TableAction(kind="move", zone=2), dice).tokens()[0].zone == 2 and table.tokens()[0].zone == 1
    assert len(table.after(TableAction(kind="remove", who=1), dice).tokens()) == len(table.tokens()) - 1


def test_range_and_cover():
    scene = chasegen.roll("zones", "spy", difficulty="book")
    table = table_for(scene).after(TableAction(kind="move", zone=2), Dice(""))
    assert table.between(1, 2).startswith("The same zone") and table.between(1, 0).startswith("30 ft. ")


def test_a_typed_party_is_taken_and_helps_and_dashes():
    gm, _ = Visitor(), kit(game="5e", difficulty="book")
    assert "Name of character 1" in gm.client.post("/party", data={"do": "add", "game": "5e"}).text
    typed = {
        f"cast.{n}.{key}": value
        for n in (0, 1)
        for key, value in {"name": "AB"[n], "level": "3", "speed": "30"}.items()
    }
    gm.client.post("/party", data=typed | {"do": "save", "game": "5e", "name": "Two", "cast.0.more": "Athletics +5"})
    assert gm.post("/?kit=k", party="two").status_code == 200
    scene = chasegen.load("kits/k")
    assert (scene.level, scene.cast.party[0].bonuses) == (3, {"Athletics": 5})
    helped = gm.post("/table?kit=k", who=0, option="0", helper=1, d20=1, second_d20=1).text
    assert "helped by B" in helped and "may Dash" in helped
    assert "Round 2" in gm.post("/table?kit=k", who=1, option="0", d20=1).text


@pytest.mark.parametrize("name", ["pf1", "pf2", "5e"])
def test_a_game_from_the_last_release_stands_where_it_stood_and_goes_on(name):
    shutil.copytree(STORED / name, "kits/k")
    gm, expected = Visitor(), json.loads((STORED / "games.expected.json").read_bytes())[name]

    def totals(table):
        return [int(total) for line in table.lines for total in re.findall(r"(-?\d+) against", line.text)]

    table = gm.site.games.load("k").now
    assert {
        "round": table.round,
        "zones": {t.name: t.zone for t in table.tokens()},
        "totals": totals(table),
    } == expected
    assert "have been changed" not in messages_of(gm.get("/table?kit=k"))
    gm.post("/table?kit=k", kind="end-round")
    again = Visitor().site.games.load("k")
    assert (again.file.format, totals(again.now)) == (2, expected["totals"]) and again.now.round >= table.round


@pytest.mark.parametrize(
    ("damage", "actions_left"),
    [(lambda text: text[:-60], range(4, 7)),
     (lambda text: b'"bogus"'.join(text.rsplit(b'"option", "who"', 1)), range(7)),
     (lambda text: text[:200], [0]), (lambda text: b"", [0]), (lambda text: b"[1]", [0])],
)  # fmt: skip
def test_a_damaged_game_is_carried_on_as_far_as_it_reads_and_kept(damage, actions_left):
    shutil.copytree(STORED / "pf2", "kits/k")
    gm, file = Visitor(), Path("kits/k/game.json")
    file.write_bytes(damaged := damage(file.read_bytes()))
    assert "Start a new game" in gm.post("/?kit=k", do="run").text
    assert "’s turn" in gm.post("/table?kit=k", kind="carry-on").text
    assert len(gm.site.games.load("k").file.log) in actions_left
    assert Path("kits/k/game.1.bak.json").read_bytes() == damaged


def test_an_action_that_is_sent_twice_does_nothing():
    gm, _ = Visitor(), kit(game="pf2", difficulty="book")
    page = gm.get("/table?kit=k")
    for form in ({"who": 0, "option": "0"}, {"kind": "end-round"}, {"kind": "start-again"}, {"kind": "undo"}):
        gm.post("/table?kit=k", page, **form)
    assert len(gm.site.games.load("k").file.log) == 1


def test_a_helped_roll_uses_only_the_dice_that_are_told():
    table = table_for(chasegen.roll("zones", "spy", game="5e", difficulty="book"))
    bonus = table.options(0)[0].bonus
    for game in range(10):
        for typed in ({"d20": 2}, {"d20": 2, "second_d20": 9}, {}):
            action = TableAction(kind="option", option="0", helper=1, is_final=len(typed) == 1, **typed)
            line = table.after(action, Dice("", game)).lines[-1].text
            faces = list(map(int, re.search(r"\(d20: (.*)\)", line)[1].split(" and ")))
            assert f": {max(faces) + bonus} against" in line
            assert faces == [*typed.values()] if typed else len(faces) == 2


def test_a_threat_hurts_a_team_and_names_who_is_lost():
    table = table_for(chasegen.roll("zones", "spy", game="5e", threat="fire"))
    table = table.after(TableAction(kind="option", who=2, option="0", d20=1), Dice(""))
    while not table.ending:
        table = table.after(TableAction(kind="end-round"), Dice("", table.round))
    hits = [int(hit) for line in table.lines for hit in re.findall(r"overtakes the party: (\d+) damage", line.text)]
    assert len(hits) == 3 and table.tokens()[0].notes == (f"{sum(hits)} damage",)
    assert table.ending.text.startswith(table.tokens()[2].name)


def test_a_trap_at_the_start_is_spotted_and_a_bonus_counts_toward_disabling_it():
    cast = {"party": [runner("Ana", **{"Disable Device": 4})]}
    zones = plain_zone(1, 2, type="complex", complication=PIT), plain_zone(2, 3), plain_zone(3, None)
    table = RunnersTable(scene(*zones, cast=cast, fleeing="party", format=3), Dice(""))
    [disable] = (option for option in table.options(0) if "Disable" in option.label)

    def told(**action):
        return table.after(TableAction(**action, option=disable.key), Dice("")).lines[-1].text

    assert "14 against DC 25: no luck" in told(kind="option", d20=10)
    assert "25 against DC 25: it is safe" in told(kind="option", d20=10, bonus=11)
    assert "it is safe" in told(kind="pass")


def test_a_foe_who_is_hurt_on_a_face_down_card_does_not_give_its_trap_away():
    zones = plain_zone(1, 2), plain_zone(2, 3, hidden=True, type="complex", complication=PIT), plain_zone(3, None)
    chasegen.save(scene(*zones, lead=1, head_start=0, format=3), "kits/k/scene.yaml")
    gm = Visitor()
    check = next(option for option in gm.site.games.open("k").now.options(0) if "Perception" in option.label)
    for form in ({"option": check.key, "d20": 1}, {"kind": "move", "zone": 3}):
        assert re.search(r"<small>\d+ damage", gm.post("/table?kit=k", who=0, **form).text)
        assert "damage" not in gm.get(f"/watch/{gm.site.players_secret}").text


def test_the_log_shows_a_traps_attack_and_the_save():
    trap = PIT | {"attack": 7, "reflex_dc": 12}
    zones = plain_zone(1, 2, type="complex", complication=trap), plain_zone(2, 3), plain_zone(3, None)
    cast = {"party": [runner("Ash", Reflex=3) | {"ac": 15}], "foes": [runner("Hare")]}
    table = RunnersTable(scene(*zones, cast=cast, lead=1, head_start=0), Dice("", 0))
    for who in (0, 1):
        table = table.after(TableAction(kind="option", who=who, option="2.0", d20=1), Dice("", who))
    assert re.search(r"attacks AC 15: \d+\+7. Reflex save, DC 12: \d+\+3", table.lines[-1].text)


def test_the_log_shows_a_teams_saves():
    rolled = chasegen.roll("zones", "spy", game="5e", clock=9)
    hazard = {"kind": "trap", "name": "Glass", "damage": "1d4", "save_dc": 11}
    table = table_for(rolled.but(zones=(rolled.zones[0].but(type="complex", complication=hazard), *rolled.zones[1:])))
    for who in (0, 1, 2, 3, 0):
        table = table.after(TableAction(kind="option", who=who, option="0", d20=1, is_final=True), Dice("", who))
    line = table.lines[-1].text
    d20, bonus = re.search(r"Glass, DC 11: \d+.\d+. Constitution save for the Dash, DC 15: (\d+)\+(\d+)", line).groups()
    assert ("winded" in line) == (int(d20) + int(bonus) < 15)


def test_the_board_says_what_an_obstruction_adds():
    zones = [plain_zone(n, n + 1 if n < 4 else None) for n in range(1, 5)]
    table = RunnersTable(scene(*zones, lead=1, head_start=0, tactics=True), Dice("", 0))
    foe = table.race.runners[0]
    trick = next(n for n, move in enumerate(foe.moves) if move.effect.value == "obstruct")
    table = table.after(TableAction(kind="pass", option=f"{trick}.0"), Dice("", 0))
    assert table.zone_notes()[2] == ["Obstructed: DCs +10 for pursuers"]
