"""A race against rivals: its rules at the table, its fitting, its paper, and what edits make of it."""

import json
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest
from helpers import EXAMPLES, all_text, read_scene, story_rows
from visiting import Visitor, kit

import chasegen
from chasegen.app.converting import in_game
from chasegen.app.scenes import chase_of
from chasegen.core.dice import Dice
from chasegen.engine.options import NewZone, Rescaling, Simulation
from chasegen.engine.table import TableAction
from chasegen.kinds.team.fitting.pacing import fitted_pace
from chasegen.packs.tables import BUILT_IN_TABLES

ANA, BO, RIVALS = range(3)


def written(rivals="track: [1, 3, 3, 3, 4]", points=1, party=("Ana", "Bo"), top=""):
    """Four cards, at DC 10 for characters who have +0."""
    zones = [
        f"- {{id: {n}, name: Z{n}, start: {n == 1}, finish: {n == 4}, points: {points}, "
        f"checks: [{{check: Arcana, dc: 10, to: {n + 1 if n < 4 else 'null'}}}]}}"
        for n in range(1, 5)
    ]
    lines = [
        f"format: 3\nkind: zones\ngame: 5e\nlevel: 1\n{top}",
        f"rivals: {{{rivals}, bursts: [They sprint.], stumbles: [They trip.], finish: Nearly there.}}",
        "showdown: {tricks: [{name: Smoke, effect: obstruct, amount: 3}]}",
        f"cast: {{party: [{', '.join(f'{{name: {name}, speed: 30}}' for name in party)}]}}",
    ]
    return read_scene("\n".join([*lines, "zones:", *zones]))


class Race:
    def __init__(self, *rivals):
        self.table = chase_of(written(*rivals)).table(Dice(""))

    def do(self, who, option, d20=None):
        self.table = self.table.after(TableAction(kind="option", who=who, option=option, d20=d20), Dice(""))

    def wait(self, rounds=1):
        for _ in range(rounds):
            self.table = self.table.after(TableAction(kind="end-round"), Dice(""))
        return self.their_card

    @property
    def their_card(self):
        return self.table.tokens()[RIVALS].zone

    def keys(self, who):
        return [option.key for option in self.table.options(who)]


@cache
def rolled(game="pf2"):
    return chase_of(chasegen.roll("zones", "race", game=game, rivals=True))


def test_rivals_go_down_their_track_and_win_below_its_last_row():
    race = Race()
    assert [race.their_card, *(race.wait() for _ in range(4))] == [1, 3, 3, 3, 4] and not race.table.ending
    race.wait()
    assert race.table.ending.text == "The rivals win the race in round 5." and not race.table.ending.is_caught
    log = " ".join(line.text for line in race.table.lines)
    assert log.index("They sprint.") < log.index("Smoke") < log.index("They trip.") < log.index("Nearly there.")


def test_a_tie_goes_to_the_party():
    race = Race("track: [1, 4]")
    for _ in range(2):
        race.do(ANA, "0", 10)
        race.do(BO, "0", 10)
        race.wait(not race.table.ending)
    assert race.table.ending.text == "The party wins the race in round 2." and race.table.ending.is_caught


@pytest.mark.parametrize(("d20", "wins"), [(10, True), (9, False)])
def test_a_short_last_round_gives_the_party_only_so_many_turns(d20, wins):
    race = Race("track: [1, 2, 4], last_turns: 1")
    for d20s in ((10, 10), (10, 1)):
        race.do(ANA, "0", d20s[ANA])
        race.do(BO, "0", d20s[BO])
        race.wait()
    race.do(ANA, "0", d20)
    assert race.table.ending.is_caught == wins


@pytest.mark.parametrize(
    ("option", "d20", "cards"),
    [
        ("hinder.0", 13, [1, 1, 2]),
        ("hinder.0", 12, [2, 3, 4]),
        ("rivals-hit", None, [1, 1, 2]),
        ("rivals-miss", None, [2, 3, 4]),
        ("rivals-spell-works", None, [1, 1, 2]),
        ("rivals-spell-fails", None, [1, 2, 3]),
    ],
)
def test_hindering_costs_the_rivals_a_move_or_gives_them_one(option, d20, cards):
    race = Race("track: [1, 2, 3, 4]")
    race.do(ANA, option, d20)
    assert not race.keys(ANA) and race.table.tokens()[ANA].zone == 1
    assert [race.their_card, race.wait(), race.wait()] == cards


def test_hindering_ends_after_two_tries_or_on_the_last_card():
    spent, late = Race(), Race()
    spent.do(ANA, "rivals-hit")
    spent.do(BO, "rivals-hit")
    assert spent.wait(2) == 1 and "hinder.0" not in spent.keys(ANA) and "rivals-hit" not in spent.keys(ANA)
    assert late.wait(3) == 3 and "hinder.0" in late.keys(ANA)
    assert late.wait() == 4 and "hinder.0" not in late.keys(ANA)


def test_a_trick_is_only_for_the_row_where_they_stopped_for_it():
    race = Race()
    assert [bool(race.wait() and race.keys(RIVALS)) for _ in range(3)] == [False, True, False]


@pytest.mark.parametrize("game", ["pf2", "5e"])
def test_a_rolled_race_is_fair_and_uneven_and_hindering_is_a_choice(game):
    chase = rolled(game)
    gains = [to - at for at, to in pairwise(chase.scene.rivals.track)]
    assert chase.odds.catch_chance == pytest.approx(0.5, abs=0.07) and min(gains) == 0 and max(gains) > 1
    games = [json.loads(json.dumps(report.data)) for report in chase.rehearsals(Simulation(games=100))]
    tries = {sum(turn["action"] == "hinder" for turn in each["turns"]) for each in games}
    assert tries == {0, 1, 2} and chase.settings({})["rivals"] == "true"


@pytest.mark.parametrize(("characters", "catch"), [(1, 50), (4, 25), (8, 50), (8, 75)])
def test_the_track_alone_fits_a_race_whose_points_are_fixed(characters, catch):
    chase = chase_of(written(points=max(3, characters), party=[f"P{n}" for n in range(characters)]))
    fitted = fitted_pace(chase.scene, chase.game, catch, False, only=())
    assert fitted.zones == chase.scene.zones
    assert 100 * chase_of(fitted).odds.catch_chance == pytest.approx(catch, abs=8)


@pytest.mark.parametrize(
    "edit",
    [
        lambda chase: chase.without_zone(next(z.id for z in chase.scene.zones[1:-1] if len(z.exits) == 1)),
        lambda chase: chase.with_zone(NewZone(), BUILT_IN_TABLES),
        lambda chase: chase.rerolled(8, BUILT_IN_TABLES),
        lambda chase: chase.rescaled(Rescaling(level=12)),
        lambda chase: in_game(chase, BUILT_IN_TABLES.game("5e"), BUILT_IN_TABLES),
    ],
    ids=["remove", "add", "reroll", "level", "game"],
)
def test_an_edited_race_stays_fair_and_keeps_the_gms_lines(edit):
    scene = rolled().scene
    chase = edit(chase_of(scene.but(rivals=scene.rivals.but(finish="Mine."))))
    assert (chase.scene.rivals.finish, chase.scene.rivals.track[-1]) == ("Mine.", chase.scene.length)
    assert chase.odds.catch_chance == pytest.approx(0.5, abs=0.08)


@pytest.mark.parametrize(
    "options", [{"game": "pf1"}, {"threat": "fire"}, {"clock": 0}, {"fleeing": "party"}, {"lead": 1}], ids=str
)
def test_what_cannot_go_with_a_race_is_refused(options):
    with pytest.raises(chasegen.UserError, match=f"rivals.*{next(iter(options))}"):
        chasegen.roll("zones", "race", **{"game": "5e", "rivals": True} | options)


def test_a_race_cannot_become_a_1e_chase_or_hold_what_it_has_no_rule_for():
    with pytest.raises(chasegen.UserError, match="no races against rivals"):
        in_game(rolled(), BUILT_IN_TABLES.game("pf1"), BUILT_IN_TABLES)
    with pytest.raises(chasegen.UserError, match="no 'clock'"):
        written(top="clock: 3")
    with pytest.raises(chasegen.UserError, match="never go back"):
        written("track: [1, 3, 2, 4]")


def test_a_race_by_the_book_is_plain_until_it_is_refitted(run):
    run("zones", "--game", "5e", "--rivals", "--difficulty", "book", "--seed", "race", "--format", "html", "-o", "kit")
    table = chase_of(chasegen.load("kit")).table(Dice(""))
    assert [row.step for row in table.course.track] == list(range(table.course.length))
    assert not any("hinder" in option.key for option in table.options(0))
    run("refit", "kit", "--catch", 30, "--format", "html")
    chase = chase_of(chasegen.load("kit"))
    assert chase.scene.rivals.hinders and chase.odds.catch_chance == pytest.approx(0.3, abs=0.07)


def test_foes_name_the_rivals():
    scene = chasegen.roll("zones", "race", rivals=True, zones=3, foes=EXAMPLES / "party-pf2.txt")
    assert scene.foe.name == scene.cast.foes[0].name and scene.story.opening.startswith(scene.foe.name)


def test_the_paper_and_the_notes_have_the_wordiest_rivals_whole(run):
    rows, scene = story_rows(["rivals"]), rolled("5e").scene
    words = {
        key: max((row[key] for row in rows), key=lambda each: len(str(each)))
        for key in ("bursts", "stumbles", "finish")
    }
    rivals = scene.rivals.but(track=[1, 3, 3, 3, 3, 3, 3, 5, 6, 7, 8, 8], last_turns=2, **words)
    assert not chasegen.render(scene.but(rivals=rivals), "kit")
    chasegen.save(scene.but(rivals=rivals), "scene/scene.yaml")
    run("export", "scene", "-o", "out")
    for text in (all_text("kit/cards.pdf"), next(Path("out").rglob("*.md")).read_text().replace("\\", "")):
        expected = [*rivals.bursts, *rivals.stumbles, *(trick.name for trick in scene.showdown.tricks)]
        # PDF readers see a space in the wide kerning of an italic "fl".
        text = text.replace("f l", "fl")
        assert all(each.replace("f l", "fl") in text for each in [*expected, "I shoot them", "has had 2 turns"])
    assert "If the rivals win" in all_text("kit/gm-sheet.pdf")


def test_the_app_runs_a_race():
    gm, _ = Visitor(), kit(game="5e", rivals=True)
    page = gm.get("/table?kit=k").text
    assert "the party wins the race" in page and "Hinder them with" in page
