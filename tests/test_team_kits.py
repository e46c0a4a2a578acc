"""Pathfinder 2e and fifth-edition kits, from the command line."""

import json
import re
from pathlib import Path

import pytest
from helpers import EXAMPLES, TERMINAL, all_text, font_sizes, pages

import chasegen
from chasegen.app.scenes import chase_of
from chasegen.cli.options import config_path
from chasegen.games.team.game import team_game
from chasegen.packs.tables import BUILT_IN_ENVIRONMENTS, BUILT_IN_TABLES

GAMES = ["pf2", "5e"]
FIRST_EDITION = (
    r"APL|Dead Sprint|Complex Zone|Finish Zone|CMB|\bpace \+|Long Way|Disable Device|Sense Motive|Knowledge \("
)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("more", [[], ["--fleeing", "party", "--level", "20"], ["--clock"], ["--threat", "fire"]])
def test_a_kit_has_its_games_words_alone(run, game, more):
    said = run("zones", "--game", game, "--seed", "k", "--forks", "1", "-o", "kit", *more)
    cards, sheet = all_text("kit/cards.pdf"), all_text("kit/gm-sheet.pdf")
    assert not re.search(FIRST_EDITION, said + cards + sheet + run("odds", "kit") + run("simulate", "kit"))
    assert ("Chase Point" in cards, "Creative Commons Attribution 4.0" in sheet) == (game == "pf2", game == "5e")
    assert len(pages("kit/gm-sheet.pdf")) == 1
    assert min(size for page in pages("kit/cards.pdf") for _, size in font_sizes(page)) >= 7.99
    assert "no problems" in run("check", "kit")


@pytest.mark.parametrize("game", GAMES)
def test_the_seed_gives_the_same_map(game):
    for seed in "abc":
        ours, first = (chasegen.roll("zones", seed, game=each, difficulty="book") for each in (game, "pf1"))
        assert [(z.rolls, z.name, set(z.exits)) for z in ours.zones] == [
            (z.rolls, z.name, set(z.exits)) for z in first.zones
        ]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("level", "difficulty", "floor"), [(1, "easy", 0.55), (9, "hard", 0.3), (20, "normal", 0.4)])
def test_fitting_keeps_the_floor_and_meets_the_catch(game, level, difficulty, floor):
    scene = chasegen.roll("zones", "fit", game=game, level=level, difficulty=difficulty, catch=70, forks=2)
    odds = chase_of(scene).odds
    assert odds.party_lowest >= floor and odds.catch_chance == pytest.approx(0.7, abs=0.1)
    assert all(2 <= len({check.check for check in zone.checks}) == len(zone.checks) <= 3 for zone in scene.zones)


@pytest.mark.parametrize("game", GAMES)
def test_every_mapped_approach_is_a_check(game):
    game = team_game(game)
    places = {o.name: o for name in BUILT_IN_ENVIRONMENTS for o in BUILT_IN_TABLES.environment(name).obstacles}
    checks = {game.check_for(approach) for place in places.values() for approach in place.approaches}
    assert all(game.spell_check(check) == check for check in checks - {None})


@pytest.mark.parametrize("game", GAMES)
def test_simulated_games_agree_with_the_odds(run, game):
    run("zones", "--game", game, "--seed", "sim", "-o", "kit", "--format", "html")
    games = list(map(json.loads, run("simulate", "kit", "--games", "600", "--json").splitlines()))
    chance = json.loads(run("odds", "kit", "--json"))["catch_chance"]
    assert sum(each["caught"] for each in games) / 600 == pytest.approx(chance, abs=0.07)
    for each in games[:50]:
        last = each["turns"][-1]
        is_third_time_level = sum(turn["action"] == "close-call" for turn in each["turns"]) == 2 and each["rounds"] < 8
        assert each["caught"] == (last["side"] == "party" and last["to"] is None) or is_third_time_level


@pytest.mark.parametrize("game", GAMES)
def test_editing_a_team_chase(run, game):
    run("zones", "--game", game, "--seed", "edit", "--forks", "1", "-o", "kit", "--format", "html")
    before = chasegen.load("kit")
    fork = next(zone for zone in before.zones if len(zone.exits) > 1)
    run("reroll", "kit", str(fork.id), "--format", "html")
    run("add-zone", "kit", "--base", "1", "--format", "html")
    after = chasegen.load("kit")
    new = after.by_id[fork.id]
    assert new.name != fork.name and len(new.exits) == 2 and after.by_id[9].points
    assert chase_of(before).redrawn(fork.id, BUILT_IN_TABLES, None).scene.by_id[fork.id].points == fork.points
    run("print", "kit", "--level", "17", "--format", "html")
    assert chasegen.load("kit").zones[0].checks[0].dc > after.zones[0].checks[0].dc
    # With no fitting to keep up, going there and back is exact.
    chasegen.save(after.but(fitting=None), "kit/scene.yaml", overwrite=True)
    for level in (17, 5):
        run("print", "kit", "--level", level)
    assert chasegen.load("kit").zones == after.zones


def test_the_game_comes_from_the_flag_the_files_or_the_config(run):
    def game_of(*words):
        return json.loads(run("zones", "--json", "--difficulty", "book", *words).splitlines()[-1]).get("game", "pf1")

    first, second, fifth = (str(EXAMPLES / name) for name in ("foes.txt", "party-pf2.txt", "party-5e.csv"))
    assert [game_of("--party", each) for each in (first, second, fifth)] == ["pf1", "pf2", "5e"]
    mixed = run("zones", "--party", second, "--foes", fifth, fails=True)
    assert "Pathfinder 2e in" in mixed and "fifth edition in" in mixed
    assert "--game is 5e" in run("zones", "--game", "5e", "--party", second, fails=True)
    config_path().parent.mkdir(parents=True, exist_ok=True)
    config_path().write_text("game: PF2\n")
    assert [game_of(), game_of("--game", "5e"), game_of("--party", first)] == ["pf2", "5e", "pf1"]


@pytest.mark.parametrize("game", GAMES)
def test_a_deck(run, game):
    run("deck", "--game", game, "--level", "9", "--cards", "10", "-o", "deck")
    text = all_text("deck/cards.pdf")
    assert text.count("Level 9") == 10 and "Dealing a Chase" in text and not re.search(FIRST_EDITION, text)


def test_the_foundry_journal(run):
    """The keys are those of JournalEntry and JournalEntryPage in foundry-vtt-types 13.345.1."""
    scene = chasegen.roll("zones", "vtt", game="pf2", difficulty="book")
    first = scene.zones[0].but(text="<script>x</script> @UUID[Actor.a] [[/r 1d20]] **Stealth DC 1**")
    chasegen.save(scene.but(zones=(first, *scene.zones[1:])), "scene.yaml")
    run("export", "scene.yaml", "-o", "out")
    entry = json.loads(Path("out/journal.json").read_text())
    assert set(entry) == {"name", "pages", "_stats"} and entry["_stats"]["coreVersion"]
    assert [page["name"] for page in entry["pages"][1:]] == [f"{zone.id}. {zone.name}" for zone in scene.zones]
    assert all(set(page) == {"name", "type", "text", "sort"} and page["text"]["format"] == 1 for page in entry["pages"])
    content, check = entry["pages"][1]["text"]["content"], first.checks[0]
    assert f"@Check[{check.check.lower()}|dc:{check.dc}]" in content
    assert not re.search(r"<script|@UUID|\[\[|dc:1\]", content)


@pytest.mark.parametrize("name", BUILT_IN_ENVIRONMENTS)
def test_the_wordiest_places_fit_their_cards(name):
    """As a fork with a hazard and a collapse, and the three longest approaches."""

    def longest(place):
        return sorted(place.approaches.values(), key=len)[-3:]

    def wordiness(place):
        return len(
            "".join(
                [max(place.text, place.start, key=len), *longest(place), place.delay, getattr(place.twist, "text", "")]
            )
        )

    scene = chasegen.roll("zones", "full", game="5e", difficulty="book", forks=1, zones=4)
    fork = next(zone for zone in scene.zones if len(zone.exits) > 1)
    place = max(BUILT_IN_TABLES.environment(name).obstacles, key=wordiness)
    names, exits = ["Athletics", "Acrobatics", "Constitution save"], [*fork.exits, fork.exits[0]]
    checks = [
        {"check": c, "text": t, "dc": 20, "terrain": "climb", "to": to}
        for c, t, to in zip(names, longest(place), exits, strict=True)
    ]
    full = fork.but(
        text=max(place.text, place.start, key=len),
        points=12,
        checks=checks,
        complication={"kind": "delay", "text": place.delay, "save_dc": 11},
        timed={"text": getattr(place.twist, "text", ""), "after_rounds": 3, "raise_dc": 2},
    )
    scene = scene.but(zones=[full if zone is fork else zone for zone in scene.zones])
    assert chasegen.render(scene, "kit", only=str(fork.id)) == []


FLEEING_BY_THE_BOOK = ["zones", "--seed", "k", "--fleeing", "party", "--difficulty", "book"]


def test_by_pathfinders_book_a_fleeing_party_escapes_by_a_lead_of_three(run):
    said = "or is 3 steps ahead of them as a round ends"
    assert "escapes if it leads by 3" in run(*FLEEING_BY_THE_BOOK, "--game", "pf2", "--lead", 2, "-o", "kit")
    run("export", "kit")
    assert said in all_text("kit/cards.pdf") and said in all_text("kit/gm-sheet.pdf")
    assert said in Path("kit/export/notes.md").read_text("utf-8")
    games = list(map(json.loads, run("simulate", "kit", "--games", 200, "--json").splitlines()))
    leads = [(game, game["turns"][-2]["step"] - game["turns"][-1]["step"]) for game in games if "by_lead" in game]
    assert leads and all(lead >= 3 and not game["caught"] for game, lead in leads)
    assert run("simulate", "kit", "--games", 200).count(", by leading by 3 steps.") == len(leads)


@pytest.mark.parametrize(
    "options",
    [
        {"game": "5e", "fleeing": "party", "difficulty": "book"},
        {"game": "pf2", "fleeing": "party"},
        {"game": "pf2", "difficulty": "book"},
        {"game": "pf2", "clock": 0, "difficulty": "book"},
    ],
)
def test_no_other_chase_has_an_escape_by_a_lead(options):
    assert chasegen.roll("zones", "k", **options).escape_lead is None


def test_first_edition_refuses_an_escape_by_a_lead(run):
    Path("scene.yaml").write_text(TERMINAL.read_text("utf-8") + "escape_lead: 3\n", "utf-8")
    assert "'escape_lead' is not a key that belongs here. It is not for Pathfinder 1e" in run(
        "check", "scene.yaml", fails=True
    )


def test_pathfinder_has_lengths_of_its_own_and_the_gms_come_first(run):
    def lengths(game, *more):
        roll = ["zones", "--game", game, "--difficulty", "book", "--json", *more, "--length"]
        return [len(json.loads(run(*roll, name))["zones"]) for name in ("short", "medium", "long", "epic")]

    Path("lengths.yaml").write_text("lengths: {short: 5}")
    assert (lengths("pf2"), lengths("5e")) == ([6, 8, 10, 20], [5, 8, 12, 20])
    assert lengths("pf2", "--tables", "lengths.yaml") == [5, 8, 10, 20]
    assert re.search(r"long +12 +10", run("tables", "show", "lengths"))


@pytest.mark.parametrize("game", ["pf1", *GAMES])
def test_the_emblems_are_credited_with_their_licence(run, game):
    run("zones", "--game", game, "--zones", 3, "--difficulty", "book", "-o", "kit")
    run("export", "kit")
    run("deck", "--game", game, "--cards", 1, "--export", "-o", "deck")
    texts = [all_text(path) for path in ("kit/cards.pdf", "kit/gm-sheet.pdf", "deck/cards.pdf")]
    texts += [Path(folder, "export/notes.md").read_text("utf-8") for folder in ("kit", "deck")]
    assert all("game-icons.net. CC BY 3.0, https://creativecommons.org/licenses/by/3.0/" in text for text in texts)
    assert ("Unlike 2024’s" in texts[0]) == (game == "5e")
