"""The house rules of a fitted team chase, played at the table with dice that are told how to fall."""

import json
import re
from pathlib import Path
from statistics import median

import pytest
from helpers import ROOT, all_text, font_sizes, pages, read_scene, story_rows, text_of, wordiest_lines
from visiting import Visitor, kit, messages_of

import chasegen
from chasegen.app.scenes import chase_of
from chasegen.core.dice import Dice
from chasegen.engine.options import Simulation
from chasegen.engine.table import TableAction
from chasegen.packs.tables import BUILT_IN_ENVIRONMENTS, BUILT_IN_TABLES
from chasegen.zonemap.graph import stages, zones_to_go
from chasegen.zonemap.scene import MAX_CHECKS

STEADY, HELPING, BOLD, OWN_SKILL = f"012{MAX_CHECKS}"
ANA, BO, FOE = range(3)
SHOWDOWN = """
showdown:
  rounds: 2
  lines: [$who saddles up., $who mounts.]
  close_calls: [$who drops a mask., A purse falls.]
  tricks: [{name: Smoke, effect: obstruct, amount: 3}, {name: Dart, effect: strike, amount: 12},
    {name: Shove, effect: setback, amount: 2}]
"""


class Game:
    """Ana and Bo have +0, on eight cards of 3 points, and 6 for the last. The DCs are 10, 11 and 13."""

    def __init__(self, top="", game="5e", speed=30, bold_to=2):
        lines = [
            f"format: 3\nkind: zones\ngame: {game}\nlevel: 1\n{top}{SHOWDOWN}foe: {{name: Vex, speed: {speed}}}\nzones:"
        ]
        for n in range(1, 9):
            to = n + 1 if n < 8 else "null"
            ways = [
                ("Arcana", 10, "steady", to),
                ("Nature", 11, "helping", to),
                ("Stealth", 13, "bold", to if n > 1 else bold_to),
            ]
            checks = ", ".join("{{check: {}, dc: {}, manner: {}, to: {}}}".format(*way) for way in ways)
            more = (
                "start: true, type: complex, temptation: {text: A child., ending: Thanks.}, "
                if n == 1
                else f"finish: {n == 8}, "
            )
            lines.append(f"- {{id: {n}, name: Z{n}, {more}points: {6 if n == 8 else 3}, checks: [{checks}]}}")
        lines.append("cast: {party: [{name: Ana, speed: 30}, {name: Bo, speed: 30}]}")
        self.table = chase_of(read_scene("\n".join(lines))).table(Dice(""))

    def do(self, kind="option", **action):
        self.table = self.table.after(TableAction(kind=kind, **action), Dice(""))
        return self.points

    def roll(self, who, approach, d20=None, **more):
        return self.do(who=who, option=approach, d20=d20, is_final=True, **more)

    def wait(self, rounds=1):
        for _ in range(rounds):
            self.do("end-round")

    @property
    def points(self):
        return int(self.table.party.points[0])

    @property
    def cards(self):
        """The party's, and the foe's."""
        return self.table.tokens()[ANA].zone, self.table.tokens()[FOE].zone

    @property
    def showdown(self):
        return int(re.search(r"(\d+) (Chase )?[Pp]oint", self.table.zone_notes()[8][0])[1])

    def keys(self, who):
        return [option.key for option in self.table.options(who)]


def test_a_bold_approach_earns_one_more_or_loses_one():
    game = Game()
    assert [game.roll(ANA, BOLD, 12), game.roll(BO, BOLD, 13)] == [0, 2]
    game.wait()
    assert [game.roll(ANA, STEADY, 9), game.roll(BO, BOLD, 12)] == [2, 1]


def test_a_helping_approach_adds_to_the_next_roll_alone():
    game = Game()
    assert [game.roll(ANA, HELPING, 10), game.roll(BO, STEADY, 9)] == [0, 0]
    game.wait()
    assert [game.roll(ANA, HELPING, 11), game.roll(BO, STEADY, 7), game.roll(ANA, STEADY, 9)] == [1, 2, 2]
    assert not game.table.helpers(ANA)


@pytest.mark.parametrize(("first_d20", "card"), [(13, 3), (12, 2)])
def test_a_bold_failure_shuts_a_shortcut(first_d20, card):
    game = Game("lead: 3", bold_to=3)
    game.roll(ANA, BOLD, first_d20)
    game.do("points", bonus=2 - game.points)
    game.roll(BO, BOLD, 13)
    assert game.cards[0] == card


def test_a_quarry_has_two_close_calls_and_pays_for_each():
    game = Game()
    assert game.cards == (1, 3)
    game.do("move", zone=3)
    assert (game.cards, game.showdown) == ((3, 5), 4) and "Vex drops a mask." in game.table.lines[-1].text
    game.wait()
    assert game.cards == (3, 5), "it never moves back"
    game.do("move", zone=5)
    assert (game.cards, game.showdown, game.table.ending) == ((5, 7), 2, None)
    game.do("move", zone=7)
    assert game.table.ending.is_caught and game.table.ending.spoils == (
        "In a close call: Vex drops a mask.",
        "In a close call: A purse falls.",
    )


@pytest.mark.parametrize("clears_it", [True, False])
def test_a_quarry_waits_on_the_last_card_until_its_lines_run_out(clears_it):
    game = Game()
    game.wait(5)
    assert game.cards == (1, 8) and game.table.lines[-1].text == "Vex saddles up."
    game.wait()
    game.do("move", zone=8)
    assert not game.table.ending and game.showdown == 6
    game.do("points", bonus=6 if clears_it else 5)
    if not clears_it:
        game.wait()
    assert (game.table.ending.is_caught, game.table.round) == (clears_it, 7)


def test_a_fleeing_party_has_two_close_calls_and_pays_for_each():
    game = Game("fleeing: party")
    assert game.cards == (1, None)
    game.wait()
    assert (game.cards, game.showdown) == ((2, 1), 8)
    game.wait()
    assert (game.cards, game.showdown, game.table.ending) == ((3, 2), 10, None)
    game.wait()
    assert game.table.ending.is_caught


def test_a_pursuer_stays_off_the_last_card_until_time_is_up():
    game = Game("fleeing: party")
    game.do("move", zone=8)
    assert game.cards == (8, 7)
    game.wait(8)
    assert game.cards == (8, 7) and not game.table.ending
    game.wait()
    assert (game.table.ending.is_caught, game.table.round) == (True, 9)


@pytest.mark.parametrize(("d20", "cards"), [(10, (1, None)), (9, (2, 1))])
def test_blocking_the_way_earns_nothing_and_stops_one_move_short(d20, cards):
    game = Game("fleeing: party")
    assert game.roll(ANA, f"block.{STEADY}", d20) == 0 and not {"block.0", "hit"} & {*game.keys(BO)}
    game.wait()
    assert game.cards == cards and "block.0" not in Game().keys(ANA)


def test_a_foes_speed_sets_its_pace():
    def card_in_round_4(speed):
        game = Game(speed=speed)
        game.wait(3)
        return game.cards[1]

    assert list(map(card_in_round_4, (10, 30, 60))) == [4, 6, 8]


def test_an_attack_or_a_spell_on_the_foe_eases_the_showdown_once_a_round():
    game = Game("lead: 4")
    game.do(who=ANA, option="hit")
    assert game.showdown == 5 and "hit" not in game.keys(BO)
    game.wait()
    game.do(who=ANA, option="spell-works")
    game.wait()
    game.do(who=ANA, option="miss")
    assert (game.showdown, game.points) == (3, 0)
    game.wait()
    game.do("move", zone=8)
    game.do(who=ANA, option="hit")
    assert game.showdown == 2 and not game.table.ending
    game.do(who=BO, option="critical-hit")
    assert game.table.ending.is_caught, "there, everyone may"


def test_one_spell_to_a_card_in_any_game():
    game = Game(game="pf2")
    assert game.do(who=ANA, option="perfect-spell") == 2 and "spell" not in game.keys(BO)


def test_a_temptation_costs_a_turn_and_shows_in_the_ending():
    game = Game()
    game.do(who=ANA, option="stop")
    assert "Thanks" in game.table.lines[-1].text and "Thanks" not in game.table.lines[-1].public
    assert not game.keys(ANA) and "stop" not in game.keys(BO)
    game.wait(7)
    assert game.table.ending.spoils == ("For stopping at Z1: Thanks.",)


def test_each_trick_is_played_once_and_one_in_a_round():
    game = Game("lead: 2")
    game.do(who=FOE, option="0.0")
    assert not game.keys(FOE) and [game.roll(ANA, STEADY, 12), game.roll(BO, BOLD, 16)] == [0, 2]
    game.wait()
    assert game.keys(FOE) == ["1.0", "1.1", "2.0"] and game.do(who=FOE, option="2.0") == 0
    assert game.roll(ANA, STEADY, 10) == 1
    game.wait()
    before = game.table
    for d20, keeps_the_turn in ((12, True), (11, False)):
        game.table = before
        game.do(who=FOE, option="1.1", d20=d20)
        assert bool(game.keys(BO)) == keeps_the_turn


def test_another_skill_rolls_against_the_highest_dc_and_is_steady():
    game = Game()
    with pytest.raises(chasegen.UserError, match="their bonus in it, or their total"):
        game.roll(ANA, OWN_SKILL, 20)
    assert [game.roll(ANA, OWN_SKILL, 8, skill=5), game.roll(BO, OWN_SKILL, total=12)] == [1, 1]


@pytest.mark.parametrize(("typed", "points"), [({"total": 20}, 2), ({"total": 19}, 1), ({"total": 12, "d20": 20}, 2)])
def test_a_total_stands_for_the_die_and_is_never_a_natural(typed, points):
    assert Game(game="pf2").roll(ANA, STEADY, **typed) == points


@pytest.mark.parametrize(("save_d20", "notes"), [(15, ()), (14, ("winded",))])
def test_a_player_rolls_their_own_save(save_d20, notes):
    game = Game()
    for who in (ANA, BO, ANA):
        game.roll(who, STEADY, 2, save_d20=save_d20)
    assert game.table.tokens()[ANA].notes == notes


def test_the_app_casts_the_perfect_spell_and_takes_a_total():
    gm, _ = Visitor(), kit(game="pf2")
    assert "+2. 2 of" in gm.post("/table?kit=k", who=0, option="perfect-spell").text
    assert "does not list that skill" in messages_of(gm.post("/table?kit=k", who=1, option=OWN_SKILL))
    assert "another skill: 44 against" in gm.post("/table?kit=k", who=1, option=OWN_SKILL, total=44).text


# Rolling and printing


@pytest.mark.parametrize("game", ["pf2", "5e"])
@pytest.mark.parametrize("options", [{}, {"fleeing": "party"}, {"threat": "mob"}, {"clock": 0}], ids=str)
def test_a_fitted_chase_is_decided_on_its_last_and_biggest_card(game, options):
    chase = chase_of(chasegen.roll("zones", "shape", game=game, **options))
    *cards, last = chase.scene.zones
    assert max(zone.points for zone in cards) <= 6 < last.points
    assert all(sorted(check.manner for check in zone.checks) == ["bold", "helping", "steady"] for zone in cards)
    assert sum(bool(zone.temptation) for zone in cards) == 2 and not last.temptation
    games = [each.data for each in chase.rehearsals(Simulation(games=200))]
    rolls_there = [any(turn["d20"] and turn["zone"] == last.id for turn in each["turns"]) for each in games]
    assert sum(rolls_there) > 140 and 6 <= chase.odds.median_rounds <= 9


def test_open_runs_stand_apart_and_no_two_cards_offer_the_same_checks():
    party = ROOT / "examples/party-5e.csv"
    chases = (chasegen.roll("zones", f"otter-{n}", party=party, env="rooftops", zones=10).zones for n in range(20))
    zones = next(each for each in chases if sum(zone.is_sprint for zone in each) >= 2)
    runs = {zone.id for zone in zones if zone.is_sprint}
    assert not any(zone.finish or runs & {*zone.exits} for zone in zones if zone.is_sprint)
    assert len({frozenset(check.check for check in zone.checks) for zone in zones}) == len(zones)


def test_a_fitted_maps_shortcuts_skip_one_card():
    maps = [chasegen.roll("zones", seed, game="pf2", zones=12, catch=50).zones for seed in range(6)]
    skips = {stages(zones)[to] - stages(zones)[zone.id] - 1 for zones in maps for zone in zones for to in zone.exits}
    assert skips == {0, 1} and min(zones_to_go(zones)[1] for zones in maps) >= 9


def test_the_book_has_no_house_rule_and_a_refit_brings_them(run):
    run("zones", "--game", "pf2", "--difficulty", "book", "--seed", "book", "-o", "kit")
    assert not re.search(
        "(?i)showdown|close call|bold|give up a turn", all_text("kit/cards.pdf") + all_text("kit/gm-sheet.pdf")
    )
    run("refit", "kit")
    assert "The Showdown" in all_text("kit/cards.pdf") and all(z.checks[0].manner for z in chasegen.load("kit").zones)


def test_a_stored_scene_keeps_its_rules_through_a_refit(run):
    chasegen.save(chasegen.load(ROOT / "tests/stored/0.2.0/5e"), "kit/scene.yaml")
    run("refit", "kit", "--catch", 30, "--format", "html")
    assert not chasegen.load("kit").showdown
    assert json.loads(run("odds", "kit", "--json"))["catch_chance"] == pytest.approx(0.3, abs=0.1)


def test_the_getaway_follows_the_last_card_unless_the_gm_wrote_it():
    chase = chase_of(chasegen.roll("zones", "last", game="5e", last="Penny Bridge"))
    moved = chase.with_place(8, "Coaching Inn Yard", BUILT_IN_TABLES).scene.showdown
    assert moved.lines != chase.scene.showdown.lines and moved.way_out == "the mail coach"
    own = chase_of(chase.scene.but(showdown=chase.scene.showdown.but(lines=("Mine.",))))
    assert own.with_place(8, "Coaching Inn Yard", BUILT_IN_TABLES).scene.showdown.lines == ("Mine.",)


def test_the_gm_names_the_foe_in_the_app_and_it_lasts():
    gm, _ = Visitor(), kit(game="5e")
    for change in ({"foe.name": "Mab"}, {"env": "swamp"}, {"game": "pf2"}):
        assert gm.post("/?kit=k", **change).status_code == 200
        assert chasegen.load("kits/k").foe.name == "Mab"


@pytest.mark.parametrize("name", BUILT_IN_ENVIRONMENTS)
def test_every_last_place_has_a_getaway(name):
    environment = BUILT_IN_TABLES.environment(name)
    ends = [environment, *(place for place in environment.obstacles if place.finish)]
    assert all(each.way_out and len(each.getaway) == 3 for each in ends) and len(environment.temptations) >= 10


@pytest.mark.parametrize("game", ["pf2", "5e"])
@pytest.mark.parametrize("command", [["zones"], ["zones", "--fleeing", "party"], ["deck", "--cards", 4]], ids=str)
def test_the_players_rules_take_one_card_in_type_no_smaller_than_the_books(run, game, command):
    def usual_size(*more):
        run(*command, "--game", game, "--seed", "type", "--only", "rules", "-o", folder := f"kit{len(more)}", *more)
        [page] = pages(next(Path(folder).glob("*.pdf")))
        assert text_of(page).count("Running a Chase") == 1
        return median(round(size, 1) for _, size in font_sizes(page))

    assert usual_size() >= usual_size("--difficulty", "book") > 8


@pytest.mark.parametrize("options", [{}, {"fleeing": "party"}, {"threat": "avalanche"}], ids=str)
def test_the_wordiest_story_fits_its_cards(options):
    name = max((row.get("name", "") for row in story_rows()), key=len)
    trick = max((each for row in story_rows() for each in row["tricks"].values()), key=len)
    scene = chasegen.roll("zones", "wordy", game="pf2", level=20, zones=12, **options)
    lines, close_calls = wordiest_lines(name)
    tricks = [each.but(name=trick) for each in scene.showdown.tricks]
    showdown = scene.showdown.but(lines=lines, close_calls=close_calls, tricks=tricks)
    chasegen.render(scene.but(showdown=showdown, foe=scene.foe and scene.foe.but(name=name)), "kit")
    assert all_text("kit/cards.pdf").count(trick) == 3 and "The third time" in all_text("kit/cards.pdf")
