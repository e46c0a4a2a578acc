"""The Python door agrees with the command line, and leaves its process alone."""

import gc
import logging
import multiprocessing
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from helpers import TERMINAL, all_text, pages

import chasegen
from chasegen.cli.options import config_path
from chasegen.files.reading import decoded

SMALL = chasegen.roll("zones", "a", zones=3)


@pytest.mark.parametrize(
    "call, words",
    [
        (lambda: chasegen.roll("boats"), "no kind of chase"),
        (lambda: chasegen.roll(None), "no kind of chase"),
        (lambda: chasegen.roll(seed=["a"]), "seed must be text"),
        (lambda: chasegen.roll(apl="five"), "apl: 'five' is not a whole number"),
        (lambda: chasegen.roll(apl=True), "not a whole number"),
        (lambda: chasegen.roll(apl=2.5), "apl"),
        (lambda: chasegen.roll(head_start=99), "head_start: it cannot be 99"),
        (lambda: chasegen.roll(fleeing="them"), "Choose from: foes, party"),
        (lambda: chasegen.roll(zones=5, length="long"), "zones and length both"),
        (lambda: chasegen.roll(zone=5), "Did you mean 'zones'?"),
        (lambda: chasegen.roll(party=7), "party must be a path"),
        (lambda: chasegen.roll(party="x" * 999), "error"),
        (lambda: chasegen.roll(env=7), "env must be text"),
        (lambda: chasegen.roll("roads", chased=7), "chased must be a list"),
        (lambda: chasegen.load(None), "path must be a path"),
        (lambda: chasegen.load("a\0"), "path must be a path"),
        (lambda: chasegen.save("scene", "a.yaml"), "scene is not a scene"),
        (lambda: chasegen.save(SMALL, "a.yaml", overwrite="no"), "True or False"),
        (lambda: chasegen.save(SMALL.model_copy(update={"apl": 99}), "a.yaml"), "'apl' is too high"),
        (lambda: chasegen.save(SMALL, "."), "a folder has that name"),
        (lambda: chasegen.render(SMALL, 7), "folder must be a path"),
        (lambda: chasegen.render(SMALL.but(zones=SMALL.zones[:2]), "."), "at least 3 zones"),
        (lambda: chasegen.render(SMALL, ".", backs="both"), "backs: 'both' is not allowed"),
        (lambda: chasegen.render(SMALL, ".", colour=True), "no option called 'colour'"),
        (lambda: chasegen.render(SMALL, ".", templates="nowhere"), "no such folder"),
    ],
)
def test_every_wrong_argument_is_a_user_error(call, words):
    with pytest.raises(chasegen.UserError, match=re.escape(words)) as raised:
        call()
    assert not re.search(r"\$|--(?!templates DIR)", str(raised.value))
    assert list(Path().iterdir()) == []


def test_the_command_lines_spellings_work_and_give_the_same_files(run):
    run(
        "zones",
        "--seed",
        7,
        "--apl",
        5,
        "--zones",
        3,
        "--fleeing",
        "PARTY",
        "--paper",
        "A4",
        "--ink",
        "Low",
        "-o",
        "cli",
    )
    scene = chasegen.roll("Zones", 7, apl="5", zones="3", fleeing="PARTY")
    chasegen.save(scene, "api/scene.yaml")
    chasegen.render(scene, "api", paper="A4", ink="Low")
    assert all(path.read_bytes() == Path("api", path.name).read_bytes() for path in Path("cli").iterdir())
    assert chasegen.roll("roads", "a", chased="van:ace,truck") == chasegen.roll(
        "roads", "a", chased=["van:ace", "truck"]
    )
    chasegen.render(scene, "shop", paper="Index Card", ink="color", bleed="3mm", only="1,2")
    assert len(pages("shop/reprint.pdf")) == 2


def test_a_card_that_the_command_refuses_is_refused_here_too():
    scene = chasegen.load(TERMINAL)
    wordy = scene.but(zones=(scene.zones[0].but(text="WORDY " * 300), *scene.zones[1:]))
    with pytest.raises(chasegen.UserError, match="too full"):
        chasegen.render(wordy, "kit", format="html")


def test_a_copy_of_a_record_is_checked():
    with pytest.raises(ValueError, match="less than or equal to 20"):
        SMALL.but(apl=99)


def test_threads_get_their_own_files_and_warnings_and_the_process_is_left_alone():
    def settings():
        return dict(os.environ), gc.isenabled(), gc.get_threshold(), list(logging.getLogger("weasyprint").handlers)

    def render(number):
        title = f"Kit {number}" + chr(0x10FFF0 + number) * (number % 2)
        return [each.message for each in chasegen.render(SMALL.but(title=title), str(number))]

    bystander, before = multiprocessing.get_context("spawn").Process(target=time.sleep, args=(99,)), settings()
    bystander.start()
    with ThreadPoolExecutor(6) as threads:
        warnings = list(threads.map(render, range(6)))
    assert bystander.is_alive() and settings() == before
    bystander.kill()
    for number, messages in enumerate(warnings):
        assert re.findall(r"U\+10FFF(\d)", " ".join(messages)) == [str(number)] * (number % 2)
        assert f"Kit {number}" in all_text(f"{number}/gm-sheet.pdf")


def test_a_road_chase_loads_no_other_kind():
    roll = "from chasegen.cli import main; main(['roads', '--json'], standalone_mode=False)"
    script = f"import sys; {roll}; print([name for name in sys.modules if 'zonemap' in name])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("\n[]\n")


def test_an_empty_config_file_and_any_bytes_are_read_in_silence(run):
    config_path().parent.mkdir(parents=True)
    config_path().touch()
    assert subprocess.run([sys.executable, "-m", "chasegen", "config"], capture_output=True).stderr == b""
    assert decoded("cast", b"Zo\xeb \x81").text == "Zoë \x81"
