"""Whatever `check` accepts can be edited, and the GM's text stays as typed."""

import json
import re
from pathlib import Path

import pytest
import yaml
from helpers import FAULTS, TERMINAL, read_scene
from hypothesis import given, settings, strategies

import chasegen
from chasegen.app.scenes import edited_text, open_scene
from chasegen.engine.options import NewZone, Rescaling
from chasegen.kinds.runners.rolling.rescaling import rescale
from chasegen.packs.tables import BUILT_IN_TABLES

PATH = Path("scene.yaml")
SOURCE = TERMINAL.read_text("utf-8")
DATA = yaml.safe_load(SOURCE)
CAST = "cast:\n  party:\n  - name: Ash  # the tall one\n    speed: 30 ft.\n    bonuses: {Climb: +5}\n"
SHARED = """
apl: 3
zones:
- &first
  id: 1
  name: One
  start: true
  checks: &ways
  - {check: Acrobatics, base_dc: 18, to: 3}  # both starts
  - {check: Overrun, base_dc: 23, to: 3}
- {<<: *first, id: 2, name: Two}
- {id: 4, name: Four, start: true, checks: *ways}
- id: 3
  name: Three
  finish: true
  checks: [{check: Climb, base_dc: 18},  # by the ivy
           {check: Perception, base_dc: 23}]
"""
LAYOUTS = {
    "the example": SOURCE + CAST,
    "true and a huge number": SOURCE.replace("The Last Train Out", "True").replace("last-train", "12e345"),
    "dashes and hashes": (FAULTS / "dashes-and-hashes.yaml").read_text("utf-8"),
    "aliases": SHARED,
    "JSON": json.dumps(DATA, indent=1),
    "one line": json.dumps(DATA),
    "blocks, with marks": yaml.safe_dump(DATA, explicit_start=True, explicit_end=True, width=40),
    "tags": SOURCE.replace("name: Ticket Hall", "name: !!str Ticket Hall").replace("Freight", "Fret 🐉"),
    "a comment on every line": "\n".join(f"{line}  # note {n}" for n, line in enumerate(SOURCE.splitlines())),
}


def edit(change):
    file = open_scene(PATH)
    new = change(file.chase).scene
    PATH.write_text(edited_text(file, new), "utf-8")
    assert chasegen.load(PATH) == new
    return PATH.read_text("utf-8")


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=6)
@given(dice=strategies.randoms(use_true_random=True))
def test_any_layout_takes_any_edits_in_place(layout, dice):
    PATH.write_text(text := LAYOUTS[layout], "utf-8")
    for _ in range(4):
        number = dice.randint(1, 3)
        edited = edit(
            dice.choice(
                [
                    lambda chase, number=number: chase.rerolled(number, BUILT_IN_TABLES),
                    lambda chase, number=number: chase.with_zone(NewZone(base=number), BUILT_IN_TABLES),
                    lambda chase: chase.rescaled(Rescaling(level=dice.randint(1, 20), speed=dice.randint(4, 9) * 5)),
                ]
            )
        )
    assert sorted(re.findall("  # [a-z].*?(?=  #|$)", edited.replace("\n#", "\n  #"), re.M)) == sorted(
        re.findall("  # [a-z].*?(?=  #|$)", text.replace("\n#", "\n  #"), re.M)
    )
    assert edited[:5] == text[:5] and "format: 1\nkind: zones\nseed: hand-written" not in edited, "written afresh"


def test_only_the_changed_values_change():
    PATH.write_text(SOURCE + CAST, "utf-8")
    assert edit(lambda chase: chase.rescaled(Rescaling(level=9))).endswith(CAST)
    assert edit(lambda chase: chase.rescaled(Rescaling(level=6))) == SOURCE + CAST


def test_dashes_and_hashes_in_text_stay_text():
    PATH.write_text(text := LAYOUTS["dashes and hashes"], "utf-8")
    garden, lawn, wall = chasegen.load(PATH).zones
    assert garden.text == "The sign on the gate reads: # 12 Baker Street — Halt! cries the guard."
    assert lawn.text == "The lawn is long — far too long."
    assert (wall.name, wall.text) == ("Wall #3 on the map", "Go to door #4 and knock")
    edit(lambda chase: chase.rescaled(Rescaling(level=9)))
    assert edit(lambda chase: chase.rescaled(Rescaling(level=3))) == text
    assert "#4" not in edit(lambda chase: chase.rerolled(3, BUILT_IN_TABLES))


def test_a_hash_that_may_or_may_not_be_text_draws_a_warning():
    PATH.write_text(SOURCE.replace("Ticket Hall", "Hall #B").replace("apl: 6", "apl: 6 #7 next week"), "utf-8")
    [warning] = open_scene(PATH).warnings
    assert warning.line == 13 and "'#B' is read as a comment" in warning.message
    assert read_scene(SOURCE.replace("Ticket Hall", "Hall # my favourite")).zones[0].name == "Hall"


def test_rescaling_there_and_back_gives_what_the_gm_wrote():
    PATH.write_bytes((FAULTS / "own-trap.yaml").read_bytes())
    written = chasegen.load(PATH)
    for to in ({"apl": 12}, {"speed": 20}, {"speed": 35, "apl": 1}, {"speed": 30, "apl": 3}):
        edit(lambda chase, to=to: chase.rescaled(Rescaling(level=to.get("apl"), speed=to.get("speed"))))
        assert chasegen.load(PATH).zones[0].trap == written.zones[0].trap
    assert chasegen.load(PATH) == written


def test_a_table_trap_comes_back_from_past_the_end_of_the_table():
    written = chasegen.load(TERMINAL).but(apl=3)
    high = rescale(written, Rescaling(level=20))
    assert high.by_id[5].trap.cr == 20 and rescale(high, Rescaling(level=3)) == written


def test_a_range_changed_by_hand_after_rescaling_is_the_one_that_counts():
    slow = rescale(chasegen.load(FAULTS / "own-trap.yaml"), Rescaling(speed=20))
    edited = slow.but(zones=[zone.but(range=80) for zone in slow.zones])
    assert rescale(edited, Rescaling(speed=30)).zones[1].range == 120


def test_rescaling_past_a_limit_is_an_error(run):
    PATH.write_text(SOURCE.replace("range: 150", "range: 9000"), "utf-8")
    assert "past its limits" in run("print", PATH, "--speed", 60, fails=True)
