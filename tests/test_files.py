import json
import shutil
from pathlib import Path

import jsonschema
import pytest
import yaml
from helpers import CAST, EXAMPLES, ROOT, TERMINAL, all_text, process, read_scene
from hypothesis import given, settings, strategies

import chasegen
from chasegen.app.scenes import scene_text
from chasegen.core.errors import UserError
from chasegen.files.writing import write_files

SOURCE = TERMINAL.read_text("utf-8")


@pytest.mark.parametrize(
    "content",
    [
        SOURCE.replace("\n", "\r\n").encode("utf-8-sig"),
        SOURCE.replace("\n", "\r").encode("utf-16"),
        f"My chase\n\n```yaml\n{SOURCE}```\n".encode(),
        SOURCE.replace("\n    ", "\n\t\t").replace("  - ", "  – ").encode("cp1252"),
        SOURCE.replace("base_dc", "Base DC")
        .replace("dead-sprint", "Dead Sprint")
        .replace("Bull Rush", "bullrush")
        .encode(),
        SOURCE.replace("range: 150", "range: 150 ft.").replace("true", "Yes").replace("crowded", "CROWDED").encode(),
    ],
)
def test_a_scene_as_people_save_it(content):
    Path("scene.yaml").write_bytes(content)
    assert chasegen.load("scene.yaml") == chasegen.load(TERMINAL)


def test_utf_8_is_never_taken_for_another_encoding():
    Path("scene.yaml").write_text(SOURCE.replace("Ticket Hall", "踞绷隔姑’"), "utf-8")
    assert chasegen.load("scene.yaml").zones[0].name == "踞绷隔姑’"


def test_every_problem_is_reported_at_once_with_its_line(run):
    changes = {
        "cover: crowded": ("cover: crowdd", "error", "Did you mean 'crowded'?"),
        "check: Escape Artist": ("check: Escpe Artist", "error", "Did you mean 'Escape Artist'?"),
        "range: 150": ("rnage: 150", "error", "Did you mean 'range'?"),
        "base_dc: 16, to: 6": ("base_dc: 16, to: 60", "error", "there is no zone 60"),
        "Feint, base_dc: 21": ("Feint, base_dc: 24", "warning", "less than 5 apart"),
        "check: Intimidate": ("check: Reflex", "warning", "both use Dex"),
    }
    text = SOURCE
    for old, (new, _, _) in changes.items():
        text = text.replace(old, new)
    Path("scene.yaml").write_text(text, "utf-8")
    report = run("check", "scene.yaml", fails=True).splitlines()
    for old, (_, kind, words) in changes.items():
        start = f"scene.yaml, line {SOURCE[: SOURCE.index(old)].count(chr(10)) + 1}: {kind}"
        assert any(line.startswith(start) and words in line for line in report), (old, report)
    assert report[-1] == "scene.yaml: 4 errors and 2 warnings."


def test_a_mistyped_environment_and_a_party_of_another_level_draw_warnings(run):
    cast = "cast: {party: [{name: Ash, level: 15, speed: 30}]}\n"
    Path("scene.yaml").write_text(SOURCE.replace("sky-city", "forrest").replace("6d6", "6d6+2") + cast, "utf-8")
    first, second, _ = run("check", "scene.yaml").splitlines()
    assert "Did you mean 'forest'?" in first and "The party is APL 14" in second


def test_a_casts_problems_are_reported_at_once(run):
    Path("cast.yaml").write_text("party:\n- name: A\n  speed: fast\n- name: B\n  speed: 30\n  bonuses: {Stelth: 4}\n")
    first, second, _ = run("check", "cast.yaml", fails=True).splitlines()
    assert "line 3" in first and "fast" in first and "line 6" in second and "Stelth" in second


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    "content, words",
    [
        (f"kind: zones\n{BOMB}", "more than 100,000 values"),
        ("kind: zones\nzones: " + "[" * 50 + "]" * 50, "nested more than 20 deep"),
        ("#" * 2_000_001, "over the limit of 2 MB"),
        (SOURCE.replace("format: 1", "format: 4"), "Upgrade chasegen"),
        (SOURCE.replace("apl: 6", "apl: 6\nAPL: 7"), "'APL' is given twice"),
        (SOURCE.replace("apl: 6", "apl: !!python/object/apply:os.mkdir [owned]"), "must be a whole number"),
        (SOURCE.replace("base_dc: 21, to: 7", "base_dc: 21, to: 3"), "runs in a circle"),
        (SOURCE.replace("like a plough", "like a plough, roaring"), "put the sentence in quotes"),
        (SOURCE.replace("Ticket Hall", "Hall: Tickets"), "line 13: error: This is not valid YAML"),
        ("\0\1\2", "not a text file"),
    ],
    ids=range(10),
)
def test_bad_files_are_refused_and_nothing_is_written(run, content, words):
    Path("scene.yaml").write_text(content, "utf-8")
    assert words in run("print", "scene.yaml", fails=True)
    assert [path.name for path in Path().iterdir()] == ["scene.yaml"]


ROAD_SOURCE = scene_text(chasegen.roll("roads", "fuzz", route="residential,construction-site"))
JUNK = ["", "0", "-1", "3", "999", "x", "[]", "{}", "[1]", "true", "closed", "²", "{a: 1}", "[[]]"]


@settings(max_examples=500)
@given(strategies.sampled_from([SOURCE, ROAD_SOURCE]), strategies.randoms(use_true_random=True))
def test_a_damaged_scene_loads_or_is_refused_with_a_line(source, dice):
    data = yaml.load(source, yaml.CSafeLoader)
    for _ in range(2):
        holder = data
        while True:
            key = dice.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (holder[key] and isinstance(holder[key], dict | list)) or dice.random() < 0.15:
                break
            holder = holder[key]
        holder[key] = yaml.safe_load(dice.choice(JUNK))
    try:
        assert read_scene(json.dumps(data, indent=1)).kind in ("zones", "roads")
    except UserError as error:
        assert all(problem.line for problem in error.problems)


def test_a_different_scene_is_never_overwritten_unasked(run):
    roll = ["zones", "--seed", "a", "--format", "html", "-o", "kit"]
    run(*roll)
    path = Path("kit/scene.yaml")
    path.write_bytes(mine := path.read_bytes() + b"# my note\n")
    run(*roll)
    assert "--force" in run(*roll, "--apl", 9, fails=True)
    assert "holds a chase" in run("deck", "-o", "kit", fails=True)
    assert path.read_bytes() == mine
    run(*roll, "--apl", 9, "--force")
    assert (chasegen.load(path).apl, Path("kit/scene.1.bak.yaml").read_bytes()) == (9, mine)


def test_an_interrupted_write_leaves_the_old_files_whole():
    class Interrupting(dict):
        def __getitem__(self, path):
            if path.name == "second":
                raise KeyboardInterrupt
            return b"new"

    Path("first").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_files(Interrupting.fromkeys([Path("first"), Path("second")]))
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"first": "old"}


@pytest.mark.parametrize("words", [["zones", *CAST], ["roads"]])
def test_print_makes_the_same_bytes_from_the_scene(words):
    assert process(*words, "--seed", "same", "-o", "a", PYTHONHASHSEED="1").returncode == 0
    Path("b").mkdir()
    shutil.copy("a/scene.yaml", "b")
    assert process("print", "b", PYTHONHASHSEED="2").stderr == ""
    assert {p.name: p.read_bytes() for p in Path("a").iterdir()} == {
        p.name: p.read_bytes() for p in Path("b").iterdir()
    }


def test_a_users_text_stays_text(run):
    Path("secret.txt").write_text("swordfish")
    nasty = "</style><img src=secret.txt>{{7*7}}&lt;"
    Path("scene.yaml").write_text(
        SOURCE.replace("Ticket Hall", f"'{nasty}'").replace("last-train", "'\"</style>'"), "utf-8"
    )
    run("print", "scene.yaml")
    run("print", "scene.yaml", "--format", "html")
    for name in ("cards", "gm-sheet"):
        assert nasty.replace(" ", "") in all_text(f"{name}.pdf").replace(" ", "")
        assert 'seed "</style> · edition 1' in all_text(f"{name}.pdf")
        html = Path(f"{name}.html").read_text("utf-8")
        assert "<img" not in html and html.count("</style>") == 1


def test_the_published_schema_is_current_and_accepts_our_files(run):
    schema = json.loads((ROOT / "docs/scene.schema.json").read_text("utf-8"))
    assert schema.keys() == json.loads(run("schema")).keys()
    for name, definition in json.loads(run("schema"))["$defs"].items():
        assert schema["$defs"][name]["properties"].keys() == definition["properties"].keys()
    for data in (yaml.safe_load(SOURCE), json.loads(run("roads", "--json")), json.loads(run("zones", *CAST, "--json"))):
        jsonschema.validate(data, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(SOURCE.replace("crowded", "busy")), schema)
    for kind, file in {"cast": "riders.yaml", "environment": "my-tables/carnival.yaml"}.items():
        jsonschema.validate(yaml.safe_load((EXAMPLES / file).read_text("utf-8")), json.loads(run("schema", kind)))


def test_tabs_among_spaces_are_named_as_the_cause(run):
    Path("scene.yaml").write_text(
        "kind: zones\nzones:\n  - name: Gate\n    checks:\n\tskill: Climb\n    text: Locked.\n"
    )
    assert "both tabs and spaces" in run("check", "scene.yaml", fails=True)
