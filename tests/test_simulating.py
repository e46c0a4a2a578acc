"""Simulated games, and the kits whose odds they stand behind."""

import json
import re
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path
from statistics import mean

import numpy as np
import pytest
from helpers import CAST, EXAMPLES, FAULTS, ROOT, TERMINAL, all_text, odds_of, pages, text_of

import chasegen
from chasegen.app.rolling import roller_for
from chasegen.games.pf1.game import typical_side
from chasegen.games.pf1.totals import total, winning_faces
from chasegen.kinds.runners.chase import RunnersChase
from chasegen.kinds.runners.players.race import Race
from chasegen.kinds.runners.players.records import simulated_games
from chasegen.kinds.runners.rules.chances import is_legal
from chasegen.kinds.runners.views.rehearsal import told
from chasegen.packs.tables import BUILT_IN_TABLES, ENVIRONMENTS_ON_FOOT
from chasegen.zonemap.graph import zones_to_go

HERON = {"party": FAULTS / "party-with-flier.yaml", "foes": FAULTS / "spy.txt", "env": "city,rooftops,sky-city"}
BASIC = {"check", "sprint", "long-way", "wait", "delayed", "wreck", "seize", "clear-the-way", "get-out", "close-call"}
CHASES = {
    "bare": {},
    "a flier": HERON,
    "a flier by the book": HERON | {"difficulty": "book", "head_start": 6},
    "fleeing": {"fleeing": "party", "party": EXAMPLES / "party.yaml", "forks": 2},
    "a threat": {"threat": "avalanche", "env": "mountains"},
    "with tactics": {"forks": 1},
    "many ends": {"starts": 2, "finishes": 2, "zones": 12, "foes": EXAMPLES / "riders.yaml"},
}


@cache
def chase(name):
    scene = chasegen.roll("zones", "heron", **CHASES[name])
    # Such is a scene that was fitted before there were showdowns.
    return RunnersChase(scene.but(showdown=None, foe=None)).repaced().scene if name == "with tactics" else scene


def played(scene, games=2000, plain=False):
    return list(simulated_games(scene, games, plain))


@pytest.mark.parametrize("name", CHASES)
def test_the_printed_chances_are_those_of_the_games_played(name):
    scene, odds = chase(name), odds_of(chase(name))
    assert mean(game["caught"] for game in played(scene, 3000)) == pytest.approx(odds.catch_chance, abs=0.03)
    if scene.tactics:
        plain = played(scene, plain=True)
        assert odds.catch_chance == pytest.approx(0.5, abs=0.1)
        assert mean(game["caught"] for game in plain) == pytest.approx(odds.catch_chance_plain, abs=0.04)
        assert {turn["action"] for game in plain for turn in game["turns"] if turn["side"] == "party"} <= BASIC


@pytest.mark.parametrize("name", [*CHASES, "the rail terminal"])
def test_the_simulated_players_make_only_legal_moves(name):
    race, seen = Race(chase(name) if name in CHASES else chasegen.load(TERMINAL)), []

    def watch(step):
        for number in set(step.action.move.tolist()) - {-1} if step.runner else ():
            games = np.flatnonzero(step.action.move == number)
            assert is_legal(race.runners, step.runner, step.before, games, number, step.action.target[games]).all()
            seen.append(step.runner.moves[number].key)

    race.play(race.opening(400), "test", watch=watch)
    scene = race.course.scene
    last_card = {"seize", "wreck"} if scene.fleeing == "foes" else {"get-out", "clear-the-way"}
    assert {"check", *(last_card if scene.showdown else ("press-on", "lend-a-hand") * scene.tactics)} <= set(seen)


def test_the_plans_tables_and_the_engine_agree_on_the_same_dice():
    """Alone and with no tactics, each round in the engine ends on a spot that the plan's table gave for that roll."""
    scene = chasegen.load(TERMINAL)
    race = Race(
        scene.but(zones=[zone.but(timed=None) if zone.id == 5 else zone for zone in scene.zones], head_start=50)
    )
    plan, turns = race.players[0].plan, []

    def watch(step):
        if step.runner is race.runners[0]:
            turns.append((plan.spots_in(step.before, 0), step.events))
        elif not step.runner:
            spots, events = turns[-1]
            outcome = np.where(events.passed | (events.d20 == 0), 0, 1 + events.fell)
            chances, leads_to = plan.outcomes(step.after.round)
            assert (leads_to[spots, outcome] == plan.spots_in(step.after, 0)).all() and chances[spots, outcome].all()

    results = race.play(race.opening(4000), "test", watch=watch)
    assert results.rounds.mean() == pytest.approx(plan.expected_rounds(1), abs=0.15)


def test_nobody_sits_out_and_the_records_add_up(run):
    run("zones", *CAST, "--seed", "a", "--format", "html", "-o", "kit")
    lines = run("simulate", "kit", "--json", "--games", 200).splitlines()
    assert lines[0] == run("simulate", "kit", "--json").strip() and len(set(lines)) == 200
    for game in map(json.loads, lines):
        assert len({turn["who"] for turn in game["turns"] if turn["round"] == 1}) == 6
        assert game["turns"][-1]["round"] == game["rounds"]
        for turn in (turn for turn in game["turns"] if turn["d20"] not in (None, 1, 20)):
            assert turn["passed"] == (turn["total"] >= turn["dc"])
    story = run("simulate", "kit")
    assert story.startswith("Round 1\n  Vesk the Lamplighter") and f"in round {json.loads(lines[0])['rounds']}" in story


@pytest.mark.parametrize("name", CHASES)
def test_every_game_can_be_told(name):
    assert all(told(game, chase(name)).count("Round ") >= game["rounds"] - 1 for game in played(chase(name), 300))


def test_by_the_book_the_odds_count_the_flight_that_the_sheet_allows():
    scene = chase("a flier by the book")
    assert any("flying_to" in turn for game in played(scene, 20) for turn in game["turns"])
    assert odds_of(scene).catch_chance > odds_of(scene.but(without=["book-flights"])).catch_chance + 0.1


def test_a_released_scene_keeps_its_odds_and_its_cards():
    scene = chasegen.load(ROOT / "tests/stored/format-1-kit")
    printed = re.search(r"(\d+)% chance of a catch", all_text(ROOT / "tests/stored/format-1-kit/gm-sheet.pdf"))
    assert 100 * odds_of(scene).catch_chance == pytest.approx(int(printed[1]), abs=2)
    assert [card.key for card in RunnersChase(scene).cards()] == ["1", "2", "3", "long-way", "rules", "pawns"]


def test_the_kit_has_what_the_game_needs():
    scene = chase("a flier")
    chasegen.render(scene, ".", paper="index-card")
    cards, sheet, odds = list(map(text_of, pages("cards.pdf"))), all_text("gm-sheet.pdf"), odds_of(scene)
    assert all(f"{zones_to_go(scene.zones)[zone.id]} to go" in cards[n] for n, zone in enumerate(scene.zones))
    assert any(
        all(name in card for name in ("Steady", "Bold", "Helping", "skill?", "I shoot", "I cast")) for card in cards
    )
    assert not any("Beaten path" in card for card in cards) and sum("Ilsabet" in card for card in cards) == 2
    last = scene.zones[-1]
    [showdown] = [card for card in cards if f"Seize {scene.cast.foes[0].name}" in card]
    assert all(f"DC {scene.dc_of(last, check) + scene.showdown.raise_dc}" in showdown for check in last.checks)
    [flier] = [card for card in cards if "Ilsabet" in card and "up to 2 zones" in card]
    assert "Never" in flier and ("Closed" in flier) == any(zone.shelter == "closed" for zone in scene.zones)
    assert any("Tricks" in card and "19 55 21 +4 +11 +3" in card for card in cards)
    assert (
        f"{round(100 * odds.catch_chance_plain)}% if they go by" in sheet
        and "If there is a catch" in sheet
        and "fly DC" not in sheet
    )
    check = scene.zones[0].checks[0]
    heron = next(card for card in cards if "Heron" in card and "Add to the d20" in card)
    assert f"{check.check} {total(scene.cast.foes[0], check) + (scene.edge or 0):+d}" in heron


def test_with_no_foes_the_gm_still_has_a_card_to_roll_from():
    scene = chase("fleeing")
    assert [card.name for card in RunnersChase(scene).cards()][-3:-1] == [scene.foe.name] * 2
    first_rolls = (
        min(turn["round"] for turn in game["turns"] if turn["side"] == "foes" and turn["d20"])
        for game in played(scene, 50)
    )
    assert min(first_rolls) == scene.lead + 1


@pytest.mark.parametrize("name", BUILT_IN_TABLES.threats)
def test_each_threat_is_fitted_and_prints_its_schedule(name):
    scene = chasegen.roll("zones", name, threat=name, apl=len(name) * 2, ride="foot")
    chasegen.render(scene, ".", only="threat")
    assert odds_of(scene).catch_chance == pytest.approx(0.5, abs=0.1)
    assert all(words in all_text("reprint.pdf") for words in (scene.threat.name, "Overtaken", "It reaches zone"))


def test_a_gms_own_threat_and_what_cannot_go_with_one(run):
    Path("mine.yaml").write_text("threats:\n  lava: {name: Lava, stages: [It glows.], damage: 4d6}\n")
    run("zones", "--threat", "Lava", "--tables", "mine.yaml", "--zones", 4, "-o", "kit")
    run("export", "kit")
    assert "4d6" in all_text("kit/cards.pdf") and "It glows." in Path("kit/export/notes.md").read_text("utf-8")
    assert "Did you mean 'avalanche'?" in run("zones", "--threat", "avalanch", fails=True)
    assert "Leave out --foes" in run("zones", "--threat", "fire", *CAST, fails=True)


def test_both_exits_of_a_fork_are_open_and_the_shorter_route_is_harder():
    trades = []
    for seed in range(12):
        scene = chasegen.roll(
            "zones", str(seed), party=EXAMPLES / "party.yaml", forks=2, env=ENVIRONMENTS_ON_FOOT[seed % 8]
        )
        forks, to_go = [z for z in scene.zones if len({check.to for check in z.checks}) > 1], zones_to_go(scene.zones)
        assert len(forks) >= 2
        for fork in forks:
            faces = {
                to_go[check.to] + n / 9: [
                    winning_faces(check.check, total(who, check), fork.printed_dc(check, scene.speed))
                    for who in scene.cast.party
                ]
                for n, check in enumerate(fork.checks)
            }
            assert min(map(min, faces.values())) > 0
            if max(faces) - min(faces) > 0.5:
                trades.append(mean(faces[max(faces)]) > mean(faces[min(faces)]))
    assert len(trades) > 8 and mean(trades) > 0.85


@pytest.mark.parametrize("zones, forks", [(4, 1), (8, 3), (20, 9), (200, 60)])
def test_as_many_forks_as_are_asked_for(zones, forks):
    for seed in map(str, range(3 if zones < 99 else 1)):
        scene = chasegen.roll("zones", seed, zones=zones, forks=forks, difficulty="book")
        assert sum(len({check.to for check in zone.checks}) > 1 for zone in scene.zones) >= forks


@pytest.mark.parametrize("difficulty, chases", [("book", 300), ("normal", 6)])
def test_no_pair_of_checks_comes_up_three_times_in_ten_zones(difficulty, chases):
    for seed in range(chases):
        zones = chasegen.roll("zones", str(seed), zones=16, difficulty=difficulty).zones
        for first in range(7):
            pairs = Counter(frozenset(c.check for c in z.checks) for z in zones[first : first + 10] if not z.is_sprint)
            assert max(pairs.values(), default=0) <= 2


def test_a_deck_with_a_level_is_fitted_to_the_typical_party():
    deck = roller_for("deck", {"apl": 15, "cards": 30}).roll("a").scene
    for zone, who in product((zone for zone in deck.zones if not zone.is_sprint), typical_side("party", 15, 30)):
        assert max(winning_faces(c.check, total(who, c), zone.printed_dc(c, 30)) for c in zone.checks) >= 8
