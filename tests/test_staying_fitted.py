"""What an edit must leave as it was: locks, what the GM gave, the fit, the kit's look and the file's own form."""

import json
import re
import shutil
from pathlib import Path

import pytest
from helpers import EXAMPLES, ROOT, TERMINAL, by_the_book, pages, plain_zone, problems_with, scene_text

import chasegen
from chasegen.app.converting import in_game
from chasegen.app.scenes import chase_of
from chasegen.engine.chase import Inputs
from chasegen.engine.options import NewZone, Refitting, Rescaling
from chasegen.games.recognising import built_in_game
from chasegen.games.team.game import team_game
from chasegen.packs.emblems import emblem_for
from chasegen.packs.tables import BUILT_IN_TABLES
from chasegen.zonemap.card_edits import with_zone_fields
from chasegen.zonemap.removal import remove_zone

GAMES = ["pf1", "pf2", "5e"]
KIT, HTML = Path("kit/scene.yaml"), ("--format", "html")


def rolled(seed="lantern", **options):
    return chase_of(chasegen.roll("zones", seed, **options))


def edits(chase):
    yield chase.all_rerolled(BUILT_IN_TABLES)
    yield chase.refitted(Refitting(difficulty="hard", catch=30), Inputs())[0]
    yield chase.rescaled(Rescaling(level=9))
    yield chase.with_zone(NewZone(), BUILT_IN_TABLES)


def is_fitted(chase):
    dcs = [
        dc for zone in chase.scene.zones for check in zone.checks if (dc := getattr(check, check.dc_key)) is not None
    ]
    return abs(chase.odds.catch_chance - 0.5) <= 0.1 and chase.odds.party_lowest >= 0.4 and min(dcs) > 0


@pytest.mark.parametrize("game", GAMES)
def test_locked_means_untouched_and_a_given_lead_stays(game):
    before = rolled(game=game, level=4, lead=2).with_locks([2, 5], True)
    for after in edits(before):
        assert [after.scene.by_id[n] for n in (2, 5)] == [before.scene.by_id[n] for n in (2, 5)]
        assert after.scene.lead == 2 and after.scene != before.scene


def test_a_given_head_start_stays():
    assert {after.scene.head_start for after in edits(rolled(head_start=3))} == {3}


def test_a_lead_that_was_given_to_the_last_release_stays(run):
    shutil.copytree(ROOT / "tests/stored/0.2.0/pf1", "kit")
    run("lock", "kit", 3, *HTML)
    assert json.loads(run("refit", "kit", "--catch", 95, "--json"))["lead"] == 2


@pytest.mark.parametrize("game", GAMES)
def test_a_fitted_chase_is_still_fitted_as_it_grows_and_shrinks(game):
    chase = rolled("grow", game=game)
    for base in (None, 2, None):
        assert is_fitted(chase := chase.with_zone(NewZone(base=base), BUILT_IN_TABLES))
    for number in (3, 9, 1):
        assert is_fitted(chase := chase.without_zone(number))


@pytest.mark.parametrize(("game", "party"), [("pf1", "party.yaml"), ("pf2", "party-pf2.txt"), ("5e", "party-5e.csv")])
def test_a_fitted_chase_is_still_fitted_at_another_level(game, party):
    assert is_fitted(rolled(game=game, level=20, first="masked ball").rescaled(Rescaling(level=1)))
    assert is_fitted(rolled(party=EXAMPLES / party).rescaled(Rescaling(level=18)))


def test_a_rerolled_road_keeps_the_chase_on_target():
    chase = chase_of(chasegen.roll("roads", "a", roads=1))
    for _ in range(4):
        chase = chase.rerolled(1, BUILT_IN_TABLES)
        assert abs(100 * chase.odds.catch_chance - chase.scene.fitting.catch) <= 10


def test_a_missed_target_has_its_reason():
    held = rolled(game="5e").with_locks(range(1, 9), True).refitted(Refitting(catch=75, difficulty="easy"), Inputs())[0]
    assert all(re.search(": .*locked card", note) for note in held.outlook()["notes"]) and held.outlook()["notes"]
    Path("one.yaml").write_text("- {name: Ana, game: pf2, level: 3, speed: 25}")
    assert all(": " in note for note in rolled(party="one.yaml", catch=95).outlook()["notes"] or [""])


@pytest.mark.parametrize("where", [{}, {"base": 2}, {"base": 2, "to": 6}, {"base": 2, "to": 6, "skip": True}])
def test_a_zone_that_is_added_to_a_hidden_chase_is_hidden(where):
    after = chase_of(by_the_book("a", hidden=True)).with_zone(NewZone(**where), BUILT_IN_TABLES).scene
    assert [zone.id for zone in after.zones if not zone.hidden] == [1]


def test_any_zone_can_be_removed_and_the_route_holds():
    for seed in range(25):
        before = by_the_book(str(seed), zones=10, forks=seed % 4, finishes=1 + seed % 2, starts=1 + (seed % 5 == 0))
        for gone in before.zones:
            after = remove_zone(before, gone.id)
            assert [each for each in problems_with(after) if not each.warning] == []
            assert [zone.name for zone in after.zones] == [zone.name for zone in before.zones if zone is not gone]


def test_removing_a_zone_leaves_each_comment_with_its_own(run):
    text = re.sub(r"  - id: (\d)\n", r"  - id: \1   # beside \1\n", TERMINAL.read_text("utf-8"))
    Path("scene.yaml").write_text(text, "utf-8")
    run("remove-zone", "scene.yaml", 2, *HTML)
    assert re.findall(r"id: (\d)   # beside \1", Path("scene.yaml").read_text("utf-8")) == list("13456789")


def test_an_edit_keeps_the_kits_templates_and_format(run):
    Path("look").mkdir()
    Path("look/custom.css").write_text(".card { color: rebeccapurple }")
    run("zones", "--zones", 3, "--difficulty", "book", "--templates", Path("look").resolve(), "-o", "kit", *HTML)
    for edit in (["reroll", "kit", 2], ["print", "kit", "--level", 7]):
        run(*edit)
        assert "rebeccapurple" in Path("kit/cards.html").read_text("utf-8") and not list(Path("kit").glob("*.pdf"))
    assert str(Path.cwd()) not in Path("kit/.chasegen-kit.json").read_text("utf-8")


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\r\n"), ("utf-8-sig", "\n"), ("utf-16", "\r\n")])
def test_an_edit_keeps_the_line_ends_the_encoding_and_the_mode(run, encoding, line_end):
    chasegen.save(by_the_book("a", zones=3), KIT)
    text = KIT.read_text("utf-8")
    KIT.write_text(text, encoding, newline=line_end)
    KIT.chmod(0o600)
    run("lock", "kit", 1, *HTML)
    edited = KIT.read_bytes().decode(encoding)
    assert set(re.findall("\r?\n", edited)) == {line_end} and edited.encode(encoding) == KIT.read_bytes()
    assert "locked: true" in edited and KIT.stat().st_mode & 0o777 == 0o600


def test_an_edit_writes_no_guess_at_an_encoding_into_the_file(run):
    chasegen.save(by_the_book("a", zones=3), KIT)
    comment = "# Погоня по крышам, для пятницы\n".encode("cp1251")
    KIT.write_bytes(comment + KIT.read_text("utf-8").replace("’", "").encode("ascii"))
    run("reroll", "kit", 2, "--place", "Gammon's Pawnshop", *HTML)
    assert KIT.read_bytes().removeprefix(comment).isascii() and chasegen.load(KIT).zones[1].name == "Gammon’s Pawnshop"


def test_an_edit_changes_the_file_that_a_linked_scene_leads_to(run):
    chasegen.save(by_the_book("a", zones=3), "notes/chase.yaml")
    KIT.parent.mkdir()
    KIT.symlink_to(Path("notes/chase.yaml").resolve())
    run("lock", "kit", 1, *HTML)
    assert KIT.is_symlink() and chasegen.load("notes/chase.yaml").zones[0].locked


def test_removing_the_first_zone_leaves_the_comments_in_place(run):
    run("zones", "--seed", "night", "--format", "html", "-o", "kit")
    path = Path("kit/scene.yaml")
    text = path.read_text().replace("  - id: 6\n", "  - id: 6  # Sue knows\n")
    path.write_text(text.replace("  - id: 2\n", "  # a side-street\n  - id: 2\n"))
    run("remove-zone", "kit", 1)
    assert "  # a side-street\n  - id: 2\n" in path.read_text()
    assert "  - id: 6  # Sue knows\n" in path.read_text()


def test_a_set_back_to_a_removed_zone_leads_further_back_and_a_locked_card_never_loses_one(run):
    zones = [plain_zone(n, n + 1 if n < 5 else None, type="complex") for n in range(1, 6)]
    zones[2] |= {"setback": {"text": "A trapdoor.", "to": 2}, "locked": True}
    Path("scene.yaml").write_text(scene_text(*zones))
    run("remove-zone", "scene.yaml", 2, "--format", "html")
    assert dict(chasegen.load("scene.yaml").by_id[3].setback) == {"text": "A trapdoor.", "to": 1}
    assert "Zone 3 is locked" in run("remove-zone", "scene.yaml", 1, fails=True)


def test_a_locked_card_keeps_its_printed_dcs_for_a_faster_party_and_the_reprint_outlasts_a_lock(run):
    run("zones", "--seed", "night", "--format", "html", "-o", "kit")
    run("reroll", "kit", 2)
    reprint = Path("kit/reprint.html").read_bytes()
    run("lock", "kit", 3)
    assert Path("kit/reprint.html").read_bytes() == reprint
    before = chasegen.load("kit")
    Path("fast.yaml").write_text("- {name: Quick, level: 5, speed: 60}")
    run("refit", "kit", "--party", "fast.yaml")
    after = chasegen.load("kit")
    assert (after.speed, after.by_id[3]) == (before.speed, before.by_id[3])


def test_a_few_cards_or_a_hand_edit_are_printed_to_match_the_kit(run):
    run("zones", "--seed", "night", "--zones", 3, "--paper", "a4", "--backs", "duplex", "-o", "kit")
    run("print", "kit", "--only", 3)
    assert [round(page.get_width()) for page in pages("kit/reprint.pdf")] == [595, 595]
    path = Path("kit/scene.yaml")
    path.write_text(path.read_text() + "title: Mine\n")
    run("print", "kit")
    assert round(pages("kit/cards.pdf")[0].get_width()) == 595
    run("print", "kit")
    assert round(pages("kit/cards.pdf")[0].get_width()) == 612


def test_a_renamed_card_keeps_its_picture_and_another_game_keeps_the_gms_words_for_a_check():
    rolled = chasegen.roll("zones", "gm", zones=4)
    old = next(zone for zone in rolled.zones if not zone.is_sprint)
    chase = with_zone_fields(chase_of(rolled), old.id, {"name": "Grib Alley", "checks.0.text": "My own stunt"})
    new = in_game(chase, built_in_game("5e"), BUILT_IN_TABLES).scene.by_id[old.id]
    assert (new.name, new.emblem) == ("Grib Alley", emblem_for(old.name, "city"))
    [reworded] = (check.check for check in new.checks if check.text == "My own stunt")
    assert reworded == team_game("5e").check_for(old.checks[0].check)
