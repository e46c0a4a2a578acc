"""Pathfinder 1e's showdown, close calls and manners, at the table. All add +6, and each card's DCs are 16 and 21."""

import pytest
from helpers import EXAMPLES, ROOT, all_text, runner, scene, wordiest_lines, zone

import chasegen
from chasegen.app.converting import in_game
from chasegen.app.rolling import roller_for
from chasegen.app.scenes import chase_of
from chasegen.core.dice import Dice
from chasegen.core.errors import UserError
from chasegen.engine.options import NewZone, Simulation
from chasegen.engine.table import TableAction
from chasegen.games.pf1.game import PF1
from chasegen.kinds.runners.rolling.staging import with_manners
from chasegen.kinds.runners.rules.sightlines import Distances
from chasegen.kinds.runners.views.showdown import showdown_of
from chasegen.packs.tables import BUILT_IN_TABLES

NUMBERS = {"raise_dc": 10, "preparations": 2, "prepared": 3, "close_call": 7, "stumble": 5}
WORDS = {"lines": ["One.", "Two.", "Three."], "close_calls": ["$who drops a hat.", "A boot."]}
FIRE = {"name": "Fire", "stages": ["Smoke."], "enters": 1, "rounds_per_zone": 1}


class Game:
    def __init__(self, manner="steady", cards=5, sidekicks=(), **keys):
        zones = [
            zone(n, ("Perception", 10, to, {"manner": manner}), ("Escape Artist", 15, to), finish=to is None)
            for n, to in enumerate([*range(2, cards + 1), None], 1)
        ]
        zones[0]["temptation"] = {"text": "A purse.", "ending": "It is full."}
        cast = {
            "party": [runner("Ash"), runner("Bo")],
            "foes": [] if "threat" in keys else [runner("Hare") | {"ac": 15}, *map(runner, sidekicks)],
        }
        keys = {"head_start": 0, "speed": 30, "format": 3, "showdown": NUMBERS | WORDS, "cast": cast} | keys
        keys |= {} if "threat" in keys else {"foe": {"name": "Hare"}}
        self.table = chase_of(scene(*zones, **keys)).table(Dice(""))

    def token(self, name):
        return next(token for token in self.table.tokens() if token.name == name)

    def option(self, name, label):
        return next((each for each in self.table.options(self.token(name).number) if label in each.label), None)

    def do(self, name, label, **dice):
        return self.act(kind="option", who=self.token(name).number, option=self.option(name, label).key, **dice)

    def act(self, **action):
        self.table = self.table.after(TableAction(**action), Dice(""))
        return self

    def put(self, **zones):
        for name, number in zones.items():
            self.act(kind="move", who=self.token(name).number, zone=number)
        return self

    def end(self, rounds=1):
        for _ in range(rounds):
            self.act(kind="end-round")
        return self

    def zones(self):
        return [token.zone for token in self.table.tokens()]


def test_a_bold_pass_rolls_again_once_and_a_failure_stumbles_once():
    game = Game("bold", lead=3).do("Hare", "Wait").do("Ash", "Perception", d20=10)
    assert game.token("Ash").may_act and not game.token("Bo").may_act
    assert not game.do("Ash", "Perception", d20=10).token("Ash").may_act and game.zones() == [4, 3, 1]
    game.do("Bo", "Perception", d20=9).do("Hare", "Wait")
    assert game.option("Bo", "Escape").bonus == 1
    assert game.do("Bo", "Escape", d20=2).end().do("Hare", "Wait").option("Bo", "Escape").bonus == 6


def test_a_trap_never_drops_a_foe():
    game = Game(lead=1)
    pit = {
        "kind": "trap",
        "name": "Pit",
        "cr": 1,
        "perception_dc": 9,
        "disable_dc": 9,
        "reflex_dc": 99,
        "damage": "9d6",
    }
    was = game.table.scene
    zones = [each.but(type="complex", complication=pit) for each in was.zones]
    cast = was.cast.but(foes=[was.cast.foes[0].but(hit_points=1)])
    game.table = chase_of(was.but(zones=zones, cast=cast)).table(Dice(""))
    assert not game.do("Hare", "Perception", d20=2).end().table.ending and game.table.state.damage[0, 0]


def test_a_foe_has_no_manners():
    game = Game("bold", lead=1).do("Hare", "Perception", d20=10)
    assert game.zones() == [3, 1, 1] and not game.token("Hare").may_act


def test_helping_brings_on_a_friend_who_is_not_ahead_and_they_keep_their_turn():
    game = Game("helping", lead=3).do("Hare", "Wait").do("Ash", "bringing Bo on", d20=10)
    assert game.zones() == [4, 2, 2] and game.token("Bo").may_act
    assert game.do("Bo", "bringing Ash on", d20=9).zones() == [4, 2, 2]
    game.put(Ash=3).do("Hare", "Wait")
    assert game.option("Ash", "bringing Bo on") and not game.option("Bo", "bringing on")


def test_two_close_calls_and_then_a_catch():
    game = Game(lead=1)
    assert game.put(Ash=2).end().zones() == [3, 2, 1] and "Hare drops a hat." in game.table.lines[-1].text
    assert game.put(Ash=3).end().zones() == [4, 3, 1] and not game.table.ending
    ending = game.put(Ash=4).end().table.ending
    assert ending.is_caught and "Ash" in ending.text and "A boot." in ending.spoils[1]


def test_a_sidekick_who_is_reached_is_out_and_costs_the_quarry_no_close_call():
    game = Game(lead=1, sidekicks=["Pup"], tactics=True)
    assert len(game.table.options(0)) > len(game.table.options(1)), "it has no tricks"
    assert game.put(Hare=4, Ash=2).end().zones() == [4, None, 2, 1] and "Pup is reached" in game.table.lines[-1].text
    assert (game.table.state.close_calls[0], game.table.state.prepared[0], game.table.ending) == (0, 1, None)


def test_only_the_first_foe_begins_the_showdown_or_can_be_seized():
    game = Game(lead=1, sidekicks=["Pup"]).put(Pup=5, Ash=5).end().do("Hare", "Wait")
    assert not game.table.state.showdown_rounds[0] and not game.option("Ash", "Seize")
    assert not game.do("Ash", "Shoot Pup", d20=20).table.state.prepared[0]
    assert game.put(Pup=3, Hare=5).end().table.state.showdown_rounds[0] == 1
    assert game.act(kind="remove", who=0).table.ending.is_caught


def test_a_pursuer_attacks_in_the_showdown_and_a_hit_is_a_stumble():
    game = Game(fleeing="party", lead=1).put(Ash=5, Bo=5)
    assert not game.option("Hare", "Attack")
    game.end().do("Ash", "Wait").do("Bo", "Wait")
    assert [each.label for each in game.table.options(2)] == ["Wait", "Attack Ash", "Attack Bo"]
    game.do("Hare", "Attack Bo", d20=20)
    assert [game.option(name, "Get out").bonus for name in ("Ash", "Bo")] == [6, 1]
    assert not game.table.state.prepared[0] and not game.table.state.damage.any()
    assert "Hare attacks Ash" in "".join(
        line.text for line in game.do("Ash", "Wait").do("Bo", "Wait").act(kind="auto").table.lines
    )


def test_a_quarry_gets_away_after_three_boxes_though_the_party_is_with_it():
    game = Game(lead=4).put(Ash=5)
    assert not game.token("Hare").may_act and "One." in game.table.lines[0].text
    assert not game.end(2).table.ending and "Three." in game.table.lines[-1].text
    assert not game.end().table.ending.is_caught


def test_cutting_it_off_and_close_calls_make_the_quarry_easier_to_seize():
    game = Game(lead=3).put(Ash=4, Bo=5)
    assert game.option("Bo", "Cut it off") and not game.option("Bo", "Seize")
    game.end().put(Ash=5)
    assert (game.option("Ash", "Seize").bonus, game.option("Ash", "Seize").dc) == (6, 19)
    game.do("Ash", "Cut it off", d20=10).do("Bo", "Cut it off", d20=10)
    assert game.option("Ash", "Seize").dc == 13 and not game.option("Ash", "Cut it off")
    assert not game.option("Ash", "A spell or item") and not game.do("Ash", "Seize", total=12).table.ending
    assert game.do("Bo", "Seize", total=13).table.ending.text == "Caught in round 3, by Bo."


def test_a_fleeing_party_begins_on_the_first_card_and_shares_a_close_call():
    game = Game(fleeing="party", lead=2)
    assert game.zones() == [1, 1, None] and game.end().zones() == [1, 1, 1]
    assert game.end().zones() == [2, 2, 1] and game.table.state.close_calls[0] == 1
    assert game.put(Ash=5).option("Ash", "Get out").dc == 33


@pytest.mark.parametrize("d20, is_caught", [(17, False), (16, True)])
@pytest.mark.parametrize("keys", [{"lead": 4}, {"threat": FIRE | {"enters": 9}}], ids=["a pursuer", "a threat"])
def test_everyone_must_get_out_before_the_last_box(keys, d20, is_caught):
    game = Game(fleeing="party", **keys).put(Ash=5).do("Ash", "Clear the way", d20=10).end()
    assert not game.table.state.showdown_rounds[0], "Bo is still on the way"
    game.put(Bo=5).end().do("Ash", "Get out", d20=17).end(2)
    assert not game.table.ending and game.zones()[:2] == [None, 5]
    assert game.do("Bo", "Get out", d20=d20).table.ending.is_caught == is_caught


def test_a_threat_hurts_and_takes_the_close_calls():
    game = Game(fleeing="party", threat=FIRE).put(Bo=4)
    assert game.end(2).zones() == [3, 4] and game.table.state.damage[0, 0] > 0
    assert not game.table.ending and game.end().table.ending.is_caught


def test_the_long_way_round_needs_no_roll_and_never_leaves_the_last_card():
    game = Game(fleeing="party", lead=4).put(Bo=5)
    for _ in range(2):
        assert not game.option("Ash", "Long Way")
        game.do("Ash", "Perception", d20=2).do("Bo", "Get out", d20=2)
    assert not game.option("Bo", "Long Way") and game.do("Ash", "Long Way").zones()[0] == 2


def test_a_temptation_costs_a_turn_and_shows_in_the_ending():
    game = Game(lead=4).do("Ash", "Give up a turn")
    assert not game.token("Ash").may_act and not game.option("Bo", "Give up a turn")
    assert game.end(3).table.ending.spoils == ("For stopping on card 1: It is full.",)


def test_another_skill_is_steady_at_the_higher_dc_and_a_spell_needs_no_roll():
    game = Game("bold", lead=3).do("Hare", "Wait")
    with pytest.raises(UserError, match="does not list"):
        game.do("Ash", "Another skill", d20=10)
    assert game.do("Ash", "Another skill", d20=10, skill=4).do("Bo", "Another skill", d20=10, skill=5).zones() == [
        4,
        1,
        2,
    ]
    assert game.do("Hare", "Wait").do("Ash", "A spell or item", d20=1).zones() == [4, 2, 2]


def test_a_shot_makes_it_stumble_and_one_spell_costs_it_a_turn():
    game = Game(lead=2).do("Hare", "Wait")
    assert game.option("Ash", "Shoot").dc == 17, "its card gives partial cover"
    assert "stumbling" not in game.do("Ash", "Shoot", total=16).token("Hare").notes
    assert game.do("Bo", "Shoot", d20=10, skill=7).option("Hare", "Perception").bonus == 1
    assert not game.do("Hare", "Wait").do("Ash", "Cast").option("Bo", "Cast")
    assert [each.label for each in game.end().table.options(0)] == ["Lose this turn"]
    assert Game(lead=4).do("Ash", "Shoot", total=17).table.state.prepared[0] == 1


def test_another_skill_risks_what_the_card_says():
    game = Game(lead=3)
    was = game.table.scene
    zones = [each.but(type="complex", complication={"kind": "delay"}) for each in was.zones]
    game.table = chase_of(was.but(zones=zones)).table(Dice(""))
    assert "loses a turn" in game.do("Hare", "Wait").do("Ash", "Another skill", d20=2, skill=0).token("Ash").notes


def test_only_the_targets_own_card_gives_cover():
    was = Game(lead=3).table.scene
    was = was.but(zones=[each.but(cover="crowded") if each.id == 2 else each for each in was.zones])
    first, *_, last = was.zones
    assert Distances(was).between(first, last).cover == last.cover
    assert Distances(was.but(showdown=None, foe=None)).between(first, last).cover == "crowded"


def test_the_showdown_card_has_the_dc_that_the_table_asks_for():
    game = Game(lead=3).put(Ash=4, Bo=5).end().do("Bo", "Cut it off", d20=10).put(Ash=5)
    card = showdown_of(game.table.scene)
    assert game.option("Ash", "Seize").dc == card["checks"][0]["dc"] - card["prepared"] - card["close_call"] == 16


def test_a_sidekick_has_one_card_and_no_card_tells_of_what_the_chase_lacks():
    chase = chase_of(Game(lead=1, sidekicks=["Pup"], tactics=True).table.scene)
    cards = {card.key: card.content for card in reversed(chase.cards())}
    assert [card.key for card in chase.cards()].count("Pup") == 1
    assert not cards["Ash"]["sprints"] and not cards["rules"]["showdown"]["has_sprints"]


def test_the_first_card_waits_for_no_crowd():
    was = Game(lead=1).table.scene
    zones = [each.but(type="complex", timed={"after_participants": 3, "raise_dc": 5}) for each in was.zones]
    first, second, *_ = with_manners(was.but(zones=zones), [1, 2]).zones
    assert (first.timed.after_rounds, first.timed.after_participants, second.timed.after_participants) == (1, None, 3)


def test_edits_keep_the_manners_and_the_fit():
    chase = chase_of(chasegen.roll("zones", "edits", zones=6))
    for edited in (
        chase.rerolled(2, BUILT_IN_TABLES),
        chase.with_zone(NewZone(), BUILT_IN_TABLES),
        chase.without_zone(3),
    ):
        checked = [zone for zone in edited.scene.zones if not zone.is_sprint]
        assert all(len({check.manner for check in zone.checks} - {None}) > 1 for zone in checked)
        assert edited.odds.catch_chance == pytest.approx(0.5, abs=0.1)


def test_a_chase_from_another_game_keeps_its_foe_and_is_fitted():
    team = chase_of(chasegen.roll("zones", "moved", game="5e", zones=5))
    chase = in_game(team, PF1, BUILT_IN_TABLES)
    assert chase.scene.foe.name == team.scene.foe.name and chase.odds.catch_chance == pytest.approx(0.5, abs=0.1)


def test_a_stored_scene_gains_no_showdown_from_an_edit():
    chase = chase_of(chasegen.load(ROOT / "tests/stored/0.2.0/pf1")).rerolled(2, BUILT_IN_TABLES)
    assert not chase.scene.showdown and not any(check.manner for zone in chase.scene.zones for check in zone.checks)
    assert {"tactics", "long-way"} <= {card.key for card in chase.cards()}


@pytest.mark.parametrize("fleeing", ["foes", "party"])
def test_a_short_chase_builds_to_its_last_card(fleeing):
    chase = chase_of(chasegen.roll("zones", "short", party=EXAMPLES / "party.yaml", length="short", fleeing=fleeing))
    games = [report.data for report in chase.rehearsals(Simulation(games=200))]
    assert sum(game["rounds"] <= 3 for game in games) < 40
    assert sum(any(t["zone"] == 5 and t["side"] == "party" and t["d20"] for t in game["turns"]) for game in games) > 120


def test_only_a_fitted_deck_has_the_house_rules():
    fitted, book = (
        roller_for("deck", {"apl": 5, "cards": 9, "difficulty": each}).roll("a") for each in ("normal", "book")
    )
    assert [card.key for card in fitted.cards()].count("showdown") == 2
    assert sum(bool(zone.temptation) for zone in fitted.scene.zones) in (1, 2, 3)
    assert not {"showdown", "choices"} & {card.key for card in book.cards()}


@pytest.mark.parametrize("fleeing", ["foes", "party"])
def test_the_wordiest_story_fits_its_cards(fleeing):
    scene = chasegen.roll("zones", "wordy", fleeing=fleeing, foes=EXAMPLES / "foes.txt")
    lines, close_calls = wordiest_lines("Vesk the Lamplighter")
    last = scene.zones[-1]
    checks = [
        each.but(check=name)
        for each, name in zip(last.checks, ("Knowledge (engineering)", "Use Magic Device"), strict=True)
    ]
    showdown = scene.showdown.but(lines=lines, close_calls=close_calls, way_out="the harbourmaster’s barge")
    chasegen.render(
        scene.but(showdown=showdown, zones=(*scene.zones[:-1], last.but(type="complex", checks=checks))), "kit"
    )
    assert "The third time" in all_text("kit/cards.pdf")
