"""Pathfinder 1e on horseback, and decks on a ride. At the table all add +10, and each card's DCs are 20 and 25."""

import pytest
from helpers import EXAMPLES, all_text
from test_runners_showdown import NUMBERS, WORDS, Game

import chasegen
from chasegen.app.converting import in_game
from chasegen.app.rolling import roller_for
from chasegen.app.scenes import chase_of
from chasegen.engine.options import Simulation
from chasegen.games.cast import Cast, Participant
from chasegen.games.pf1.game import PF1
from chasegen.kinds.runners.rules.entrants import entrants
from chasegen.packs.tables import BUILT_IN_TABLES
from chasegen.zonemap.stories import plot_told


def riding(manner="steady", **keys):
    showdown = NUMBERS | WORDS | {"spurs": 2, "blown": 2}
    return Game(manner, 7, ride="horses", speed=50, lead=5, showdown=showdown, **keys).do("Hare", "Wait")


def text_of(chase, folder, name="cards.pdf"):
    chasegen.render(chase.scene, folder)
    return " ".join(all_text(folder / name).split())


def test_a_spur_carries_a_pass_one_card_further_and_is_spent_on_a_failure_too():
    game = riding().do("Ash", "Spur: Perception → 3", d20=10).do("Bo", "Spur: Perception", d20=9)
    assert game.zones() == [6, 3, 1]
    assert all(game.token(name).secrets == ("Spur ×1",) for name in ("Ash", "Bo"))


def test_the_last_spur_blows_the_horse_after_its_roll():
    game = riding().do("Ash", "Spur: Perception", d20=1).end().do("Hare", "Wait")
    assert game.option("Ash", "Perception").bonus == 10
    assert game.do("Ash", "Spur: Perception", d20=10).zones()[1] == 3 and "blown" in game.table.lines[-1].text
    game.end().do("Hare", "Wait")
    assert [game.option(name, "Perception").bonus for name in ("Ash", "Bo")] == [8, 10]
    assert "horse blown" in game.token("Ash").notes and not game.option("Ash", "Spur")
    assert game.put(Ash=7).option("Ash", "Cut it off").bonus == 8


def test_a_spur_is_for_a_turns_first_roll_and_never_passes_the_last_card():
    game = riding("bold").do("Ash", "Spur: Perception", d20=10)
    assert game.option("Ash", "Perception → 4") and not game.option("Ash", "Spur")
    game = riding().put(Ash=5, Bo=6)
    assert game.option("Ash", "Spur: Perception → 7") and not game.option("Bo", "Spur")
    assert not game.option("Ash", "Spur: A spell")


def test_simulated_riders_spur_and_gain_by_it():
    chase = roller_for("zones", {"ride": "horses"}).roll("spurs")

    def spurs(**keys):
        games = chase.rehearsals(Simulation(games=20, **keys))
        return [turn for game in games for turn in game.data["turns"] if turn["action"] == "spur"]

    assert {turn["side"] for turn in spurs()} == {"party"} and not spurs(plain=True)
    unspurred = chase_of(chase.scene.but(showdown=chase.scene.showdown.but(spurs=0)))
    assert unspurred.odds.catch_chance < chase.odds.catch_chance - 0.05
    assert not chasegen.roll("zones", "spurs").showdown.spurs


@pytest.mark.parametrize("ride", ["foot", "horses"])
def test_a_quarrys_tricks_are_those_of_its_story(ride):
    chase = roller_for("zones", {"ride": ride}).roll("tricks")
    names = {plot_told(chase.scene)["tricks"][effect] for effect in ("obstruct", "setback")}
    assert {move.name for move in entrants(chase.scene)[0].moves if move.uses} == names
    games = chase.rehearsals(Simulation(games=30))
    assert {turn["trick"] for game in games for turn in game.data["turns"] if "trick" in turn} == names


def test_a_riders_kit_has_nobody_on_foot(tmp_path):
    chase = roller_for("zones", {"ride": "horses", "party": EXAMPLES / "party.yaml"}).roll("kit")
    cards = text_of(chase, tmp_path)
    assert "The Horses" in cards and "your horse stumbles" in cards
    assert not any(words in cards.lower() for words in ("climb or swim", "swim 12", "climb 12", "you ran"))
    assert "on horseback" in all_text(tmp_path / "gm-sheet.pdf") and "on horseback" in next(iter(chase.summary()))


def test_the_pace_stays_a_horses_with_a_new_party_or_game():
    chase = roller_for("zones", {"ride": "horses"}).roll("pace")
    dwarf, drake = Participant(name="Dwarf", speed=20), Participant(name="Drake", speed={"land": 30, "fly": 90})
    assert chase.recast(Cast(party=(dwarf,)), None, True).scene.speed == 50
    assert chase.recast(Cast(foes=(drake.but(speed=100),)), None, False).scene.speed == 50
    mounts = [each.who.mount for each in entrants(chase.scene.but(cast=Cast(party=(dwarf,), foes=(drake,))))]
    assert [bool(mount) for mount in mounts] == [False, True]
    assert (
        in_game(roller_for("zones", {"ride": "horses", "game": "5e"}).roll("pace"), PF1, BUILT_IN_TABLES).scene.speed
        == 50
    )


def test_the_dice_log_has_the_cover_that_was_rolled(tmp_path):
    chases = (roller_for("zones", {}).roll(f"log-{n}") for n in range(20))
    chase, zone = next((each, zone) for each in chases for zone in each.scene.zones if zone.rolls.rolled_cover)
    sheet, rolls = text_of(chase, tmp_path, "gm-sheet.pdf"), zone.rolls
    assert rolls.rolled_cover != zone.cover and "chosen" not in sheet and sheet.count("keeps its own cover") == 1
    assert f"{rolls.base_cover.title()}, {rolls.cover_d6} → {rolls.rolled_cover.title()}*" in sheet


def test_a_dealt_wagon_is_for_any_size_of_party(run, tmp_path):
    run("deck", "--game", "5e", "--ride", "wagon", "--cards", "2", "-o", tmp_path)
    cards = " ".join(all_text(tmp_path / "cards.pdf").split())
    assert "one damage box for each character" in cards and "half the party’s size" in cards


@pytest.mark.parametrize("game", ["pf1", "pf2", "sf2", "5e", "any"])
def test_a_deck_on_a_ride_has_points_of_its_own(game):
    def points(game, ride):
        cards = roller_for("deck", {"game": game, "ride": ride, "cards": 1}).roll("deck").cards()
        return next(card.content["points"] for card in cards if card.key == "dealing")

    for ride in ("wagon", "ship"):
        assert points(game, ride) and (game == "pf1" or points(game, ride) != points(game, "foot"))
