import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import CAST, EXAMPLES, ROOT, by_the_book, read_scene
from hypothesis import given, strategies

import chasegen
from chasegen.app.scenes import scene_text
from chasegen.engine.seeds import folder_name


@pytest.mark.parametrize("hash_seed", ["0", "4242"])
def test_the_catalogue_is_the_same_under_any_hash_seed(hash_seed):
    command = [sys.executable, ROOT / "tests/catalogue.py", "-"]
    rolled = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": hash_seed}).decode()
    assert rolled == (ROOT / "tests/seed-catalogue.txt").read_text("utf-8")


@given(strategies.text() | strategies.sampled_from(["007", "null", "~", "yes", "a: b", " x ", "../up", "1e3", "\xa0"]))
def test_any_seed_survives_the_scene_file_and_names_a_safe_folder(seed):
    scene = by_the_book(seed, zones=3)
    loaded = read_scene(scene_text(scene))
    assert loaded == scene
    assert loaded.is_as_rolled()
    assert re.fullmatch(r"zones[a-z0-9-]{1,50}", folder_name("zones", seed))


def test_seeds_that_differ_only_in_case_get_different_folders():
    assert folder_name("zones", "harbour") == "zones-harbour"
    assert len({folder_name("zones", seed) for seed in ("harbour", "Harbour", "harbour!")}) == 3


def test_another_level_or_speed_keeps_the_map():
    def shape(**options):
        return [(z.type, z.cover, z.exits) for z in by_the_book("same", zones=20, **options).zones]

    assert shape(apl=1) == shape(apl=20, speed=60)


def test_with_no_seed_a_short_one_is_picked_and_shown(run):
    seed = re.search(r"seed ([a-z]+-[a-z]+-\d\d)\n", run("zones", "--format", "html"))[1]
    assert chasegen.load(Path(f"output/zones-{seed}")) == chasegen.roll("zones", seed)


@pytest.mark.parametrize("kind", ["zones", "roads"])
def test_each_scene_of_a_count_is_made_by_its_own_seed(run, kind):
    lines = run(kind, "--count", 2, "--json").splitlines()
    assert len(set(lines)) == 2
    assert [run(kind, "--seed", json.loads(line)["seed"], "--json").strip() for line in lines] == lines
    assert not Path("output").exists()


@pytest.mark.parametrize(
    "words",
    [
        ["zones", "--length", "long", "--env", "Forest, SWAMP", "--hidden", "--starts", 2, "--head-start", 0],
        ["zones", *CAST, "--fleeing", "party", "--catch", 0, "--difficulty", "hard", "--seed", "-it's"],
        ["roads", "--route", "choose", "--hazards", 0, "--chased", "van:ace,truck", "--head-start", 0],
        ["deck", "--cards", 5, "--apl", 3],
    ],
)
def test_the_printed_command_makes_the_same_scene(run, words):
    shutil.copytree(EXAMPLES, ".", dirs_exist_ok=True)
    first = json.loads(run(*words, "--json"))
    again = json.loads(run(*shlex.split(first["origin"]["command"])[1:], "--json"))
    assert again["origin"]["checksum"] == first["origin"]["checksum"]
