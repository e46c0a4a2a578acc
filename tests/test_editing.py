import re
from pathlib import Path

import pytest
from helpers import EXAMPLES, TERMINAL, all_text, by_the_book, maker, odds_of, pages, problems_with, text_of

import chasegen
from chasegen.app.scenes import edited_text, open_scene
from chasegen.engine.options import Rescaling
from chasegen.kinds.runners.chase import RunnersChase
from chasegen.kinds.runners.rolling.flights import add_skip
from chasegen.kinds.runners.rolling.rescaling import rescale
from chasegen.packs.tables import BUILT_IN_TABLES
from chasegen.zonemap.edits import add_zone, reroll_zone

KIT = Path("kit/scene.yaml")


def links(chase):
    return {
        zone.id: (set(zone.exits), zone.start, zone.finish, zone.setback and zone.setback.to) for zone in chase.zones
    }


def errors(chase):
    return [problem for problem in problems_with(chase) if not problem.warning]


def test_a_reroll_changes_one_zone_and_no_link():
    chases = [by_the_book(str(seed), zones=10, finishes=1 + seed % 2) for seed in range(12)]
    for before in [*chases, chasegen.load(TERMINAL)]:
        for old in (zone for zone in before.zones if not zone.fly_or_burrow):
            after = reroll_zone(before, old.id, maker(before))
            new = after.by_id[old.id]
            assert [zone for zone in after.zones if zone is not new] == [
                zone for zone in before.zones if zone is not old
            ]
            assert new.name not in {zone.name for zone in before.zones}
            assert links(after) == links(before)
            assert len({check.to for check in old.checks}) < 2 or new.type == "complex"
            assert (problems_with(after), after.is_as_rolled()) == ([], False)


def test_a_reroll_in_a_fitted_scene_is_fitted():
    chase = chasegen.roll("zones", "a", party=EXAMPLES / "party.yaml")
    for zone in chase.zones:
        chase = RunnersChase(chase).rerolled(zone.id, BUILT_IN_TABLES).scene
    assert odds_of(chase).party_lowest >= 0.4


def test_comments_and_edits_survive_every_reroll():
    text = TERMINAL.read_text("utf-8").replace("Ticket Hall", "'Ticket Hall'   # my favourite")
    for number in range(2, 10):
        text = text.replace(f"  - id: {number}\n", f"  # above {number}\n  - id: {number}   # beside {number}\n")
    Path("scene.yaml").write_text(text.replace("raise_dc: 5}", "raise_dc: 5}  # it's tense"), "utf-8")
    for number in range(2, 9):
        file = open_scene(Path("scene.yaml"))
        Path("scene.yaml").write_text(
            edited_text(file, reroll_zone(file.chase.scene, number, maker(file.chase.scene))), "utf-8"
        )
    edited = Path("scene.yaml").read_text("utf-8")
    assert "'Ticket Hall'   # my favourite" in edited and "# it's tense" in edited
    for number in range(2, 10):
        assert f"  # above {number}\n  - id: {number}   # beside {number}\n" in edited


def test_a_reroll_keeps_the_old_file_and_prints_what_changed(run):
    run("zones", "--seed", "harbour", "-o", "kit", "--paper", "index-card")
    original, old_cards = KIT.read_bytes(), [*map(text_of, pages("kit/cards.pdf"))]
    assert "chasegen zones --seed harbour" in all_text("kit/gm-sheet.pdf")
    run("reroll", "kit", 3, "--paper", "index-card")
    second, name = KIT.read_bytes(), chasegen.load(KIT).by_id[3].name
    # The showdown and the foe's totals may change with the card, and the foe's tricks are printed with its totals.
    reprinted = [text for text in map(text_of, pages("kit/reprint.pdf")) if "Tricks, once each" not in text]
    assert reprinted == [text for text in map(text_of, pages("kit/cards.pdf")) if text not in old_cards]
    assert [zone.id for zone in chasegen.load(KIT).zones if zone.name in " ".join(reprinted)] == [3]
    assert name in all_text("kit/cards.pdf") and "chasegen zones" not in all_text("kit/gm-sheet.pdf")
    run("reroll", KIT, 3, "--format", "html")
    assert chasegen.load(KIT).by_id[3].name != name and not Path("kit/reprint.pdf").exists()
    assert [Path(f"kit/scene.{n}.bak.yaml").read_bytes() for n in (1, 2)] == [original, second]


def test_a_hand_edit_ends_the_claim_to_the_seed_but_a_comment_does_not():
    chasegen.save(chasegen.roll("zones", "a"), KIT)
    text = KIT.read_text("utf-8")
    KIT.write_text(f"# mine\n{text}", "utf-8")
    assert chasegen.load(KIT).is_as_rolled()
    KIT.write_text(text.replace("head_start: 0", "head_start: 3"), "utf-8")
    assert chasegen.load(KIT).is_as_rolled() is False


def test_rescaling_gives_what_rolling_at_that_level_would():
    for seed in map(str, range(20)):
        # The same places suit both levels.
        rescaled = rescale(by_the_book(seed, zones=12, apl=17, opening="Run."), Rescaling(level=20, speed=45))
        assert rescaled == by_the_book(seed, zones=12, apl=20, speed=45, opening="Run.").but(origin=None)


def test_print_rescales_and_check_notices_a_hand_edit(run):
    chasegen.save(chasegen.load(TERMINAL), KIT)
    run("print", KIT, "--apl", 12, "--speed", 40, "--paper", "index-card")
    assert "35 base 27" in text_of(pages("kit/cards.pdf")[0]) and "CR 12" in text_of(pages("kit/cards.pdf")[4])
    assert "no problems" in run("check", KIT)
    KIT.write_text(KIT.read_text("utf-8").replace("apl: 12", "apl: 2").replace("speed: 40", "speed: 20"), "utf-8")
    report = run("check", KIT)
    assert all(
        words in report for words in ("where APL 2 gives", "out of step with speed 20", "trap is CR 12 at APL 2")
    )


@pytest.mark.parametrize("how", [{}, {"start": True}, {"to": 8}])
def test_a_zone_can_be_added_from_any_base(how):
    for seed in range(8):
        before = by_the_book(str(seed))
        for base in before.zones[: 7 if "to" in how else 8]:
            after = add_zone(before, maker(before), base.id, **how)
            new = after.zones[-1]
            assert (new.id, new.rolls.base_cover, errors(after)) == (9, base.cover, [])
            assert base.id in new.exits if "start" in how else 9 in after.by_id[base.id].exits
            assert sum(a != b for a, b in zip(before.zones, after.zones, strict=False)) == ("start" not in how)


def test_the_dead_sprint_past_zones(run):
    after = add_skip(chasegen.load(TERMINAL), 1, 6)
    assert (after.by_id[10].range, after.dc_of(after.by_id[10], after.by_id[10].checks[0])) == (90, 24)
    run("add-zone", TERMINAL, "--base", 1, "--to", 6, "--skip", "--paper", "index-card", "-o", "kit")
    base, new = map(text_of, pages("kit/reprint.pdf"))
    assert "may go to zone 10" in base and "24 base 18" in new
    assert "not further along" in run("add-zone", "kit", "--base", 6, "--to", 3, "--skip", fails=True)


def test_a_road_can_be_rerolled(run):
    chasegen.save(before := chasegen.roll("roads", "a", route="highway,construction-site"), KIT)
    run("reroll", KIT, 2, "--format", "html")
    after = chasegen.load(KIT)
    assert after.roads[0] == before.roads[0] and after.roads[1].hazards != before.roads[1].hazards
    assert (after.roads[1].lanes, after.roads[1].fixtures) == (before.roads[1].lanes, before.roads[1].fixtures)


def test_rerolling_without_the_scenes_pack_asks_for_it(run):
    chasegen.save(chasegen.roll("zones", "a", env="carnival", tables=EXAMPLES / "my-tables"), KIT)
    assert "Add --tables" in run("reroll", KIT, 2, fails=True)
    assert re.search(
        r"To reprint: .*2\. ", run("reroll", KIT, 2, "--tables", EXAMPLES / "my-tables", "--format", "html")
    )


def test_a_changed_card_is_printed_like_the_rest_of_its_kit(run):
    shape = ["--paper", "index-card", "--backs", "duplex", "--bleed", "3mm"]
    run("zones", "--seed", "a", "--zones", 3, "--difficulty", "book", *shape, "-o", "kit")
    size = pages("kit/cards.pdf")[0].get_size()
    run("reroll", "kit", 2)
    assert {page.get_size() for page in pages("kit/reprint.pdf")} == {size}
    assert text_of(pages("kit/reprint.pdf")[1]) in ("1", "2")
    with_backs = len(pages("kit/cards.pdf"))
    run("lock", "kit", 1, "--backs", "none")
    assert [page.get_size() for page in pages("kit/cards.pdf")] == [size] * (with_backs // 2)
    ledger = Path("kit/.chasegen-kit.json")
    ledger.write_text(ledger.read_text().replace("index-card", "papyrus"))
    assert "To reprint" not in run("lock", "kit", 2)
    assert pages("kit/cards.pdf")[0].get_size() == (612, 792)
