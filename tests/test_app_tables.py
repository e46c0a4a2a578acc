"""The GM's own places and table files, in the app."""

import io
import re
import zipfile
from pathlib import Path

import pytest
from helpers import EXAMPLES
from visiting import Visitor, fields_of, kit, messages_of, value_of

import chasegen

BELL = {"name": "The Drowned Bell", "text": "Knee-deep: door #4.", "skill.0": "Athletics", "does.0": "Wade"}
BELL |= {"skill.1": "Harbour Lore", "does.1": "Know the tides", "do": "save"}
LAVA = b"threats:\n  hot:\n    name: Rising Lava\n    stages: [The floor glows.]\n"
FLOAT = b"""vehicles:
  float: {name: Carnival Float, size: Huge, width: 2, length: 3, speed: 3, hit_points: 64, ac: 17, fortitude: 17,
    reflex: 16, seats: 5}
"""
CARNIVAL = (EXAMPLES / "my-tables/carnival.yaml").read_bytes()
BURROWS = {path.name: path.read_bytes() for path in (EXAMPLES / "burrows").iterdir()}


def upload(gm, files):
    return gm.client.post("/tables", data={"files": [(io.BytesIO(data), name) for name, data in files.items()]})


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


RABBITS = zipped({f"/x/Rabbits/{name}": data for name, data in BURROWS.items()} | {"../../out.yaml": CARNIVAL})


def on_disk():
    files = Path().rglob("*.yaml")
    return sorted(
        path.as_posix().removeprefix("kits/tables/") for path in files if not {".old", "zones-a"} & {*path.parts}
    )


@pytest.mark.parametrize("setting", [{"setting": "mansion"}, {"setting": "", "new_setting": "Salt Market"}])
def test_a_new_place_is_rolled_among_others_here_and_by_command(setting):
    gm, env = Visitor(), setting["setting"] or "salt-market"
    for _ in range(2):
        assert gm.post("/place", **BELL, **setting).text.count("<b>The Drowned Bell") == 1
    gm.post(f"/?seed=a&game=pf2&env={env}", do="save")
    zones = chasegen.load("kits/zones-a").zones
    [bell] = [zone for zone in zones if zone.name == BELL["name"]]
    assert bell.text == BELL["text"] and {"Athletics", "Harbour Lore"} <= {check.check for check in bell.checks}
    by_command = chasegen.roll("zones", "a", game="pf2", env=env, tables="kits/tables")
    assert by_command.zones == zones


def test_a_place_is_found_and_swapped_into_a_saved_chase():
    gm, file = Visitor(), kit(difficulty="book")
    gm.post("/place", **BELL, setting="docks")
    first = re.search('name="place" value="([^"]+)"', gm.get("/places?search=bell").text)[1]
    gm.post("/zone/2?kit=k", place=first)
    assert chasegen.load(file).zones[1].name == BELL["name"]


def test_a_deck_and_a_road_chase_use_them_too():
    gm = Visitor()
    upload(gm, {"carnival.yaml": CARNIVAL, "cars.yaml": FLOAT})
    assert "Hall of Mirrors" in gm.get("/?kind=deck&seed=a&env=carnival&cards=120&difficulty=book").text
    page = gm.post("/?kind=roads&seed=a&roads=1&difficulty=book&chased=float", do="save")
    assert ">Carnival Float</option>" in page.text and "Carnival Float" in Path("kits/roads-a/scene.yaml").read_text(
        "utf-8"
    )


def test_changing_moving_and_removing_a_place_leave_the_rest_of_its_file():
    gm, file = Visitor(), Path("kits/tables/carnival.yaml")
    upload(gm, {"Carnival.YML": CARNIVAL + b"# Mine\n"})
    first, second, *rest = gm.site.own_tables.tables().additions_to("carnival")
    address, stale = f"/place?file=carnival.yaml&name={first.name}", {"was.text": first.text}
    gm.post(address, text="New words", **stale)
    assert "now reads “New words”" in messages_of(gm.post(address, text="Others", **stale))
    before = file.read_text("utf-8")
    gm.post(address, do="remove")
    assert gm.site.own_tables.tables().additions_to("carnival") == [second, *rest] and "# Mine" in file.read_text(
        "utf-8"
    )
    undo = gm.site.own_tables.undoable()
    assert [gm.post("/tables", undo=undo).status_code for _ in range(2)] == [200, 422]
    assert file.read_text("utf-8") == before
    gm.post(address, setting="docks")
    assert gm.site.own_tables.tables().additions_to("docks") == [first.but(text="New words")]
    assert first.name not in file.read_text("utf-8")


@pytest.mark.parametrize(
    ("wrong", "field"),
    [({"name": ""}, "name"), ({"name": "x" * 200}, "name"), ({"skill.1": "athletics"}, "skill.1"),
     ({"skill.1": "", "does.1": ""}, "skill.1"), ({"does.2": "Swim"}, "skill.2"), ({"skill.1": "x" * 200}, "skill.1"),
     ({"setting": "", "new_setting": "../"}, "new_setting"), ({"text": "Words and words. " * 100}, "text")],
    ids=lambda each: str(each)[:30],
)  # fmt: skip
def test_a_mistake_in_a_place_is_shown_by_its_field(wrong, field):
    page = Visitor().post("/place", **BELL | wrong)
    assert f'id="{field}-error"' in page.text and not on_disk()
    assert not re.search(r"`|--|\$|(?i:yaml)|'\w+:|chasegen", messages_of(page))


@pytest.mark.parametrize(
    ("game", "key"),
    [(BURROWS, "burrows-bolts"), ({"a.zip": RABBITS}, "rabbits")],
    ids=["loose", "zip"],
)  # fmt: skip
def test_uploaded_settings_threats_and_games_are_offered_and_rolled(game, key):
    gm = Visitor()
    assert upload(gm, {"carnival.yaml": CARNIVAL, "lava.yaml": LAVA, **game}).status_code == 200
    assert on_disk() == sorted(["carnival.yaml", "lava.yaml", *(f"{key}/{name}" for name in BURROWS)])
    chosen = {"game": key, "env": "carnival", "threat": "hot"}
    form = gm.get("/?seed=a&difficulty=book").text
    assert all(f'<option value="{each}"' in form for each in chosen.values())
    gm.post("/?seed=a&length=4&" + "&".join(map("=".join, chosen.items())), do="save")
    page = gm.post("/?kit=zones-a", do="reroll")
    assert chosen.items() <= fields_of(page).items() and "Rising Lava" in page.text and not messages_of(page).strip()
    gm.post("/tables", remove=f"{key}/")
    assert on_disk() == ["carnival.yaml", "lava.yaml"] and value_of(gm.get("/?kit=zones-a"), "game") == key


@pytest.mark.parametrize(
    ("files", "words"),
    [({"bad.yaml": LAVA.replace(b"stages", b"stags")}, "bad.yaml, line 4"), ({"bad.yaml": b"a: [\n"}, "bad.yaml, line"),
     ({"rules.yaml": BURROWS["rules.yaml"]}, "burrows-bolts/rules.yaml: This game has no"),
     ({"wording.yaml": BURROWS["wording.yaml"]}, "one file of a game"), ({"a.zip": b"PK"}, "a.zip: This zip"),
     ({"map.png": b"\0"}, "map.png: This is not a table")],
    ids=lambda each: str(each)[:20],
)  # fmt: skip
def test_one_bad_upload_is_named_and_none_is_written(files, words):
    said = messages_of(upload(Visitor(), {"lava.yaml": LAVA} | files))
    assert words in said and not re.search("`|--|chasegen", said) and not on_disk()


def test_files_that_break_on_disk_are_left_out_and_the_rest_goes_on():
    gm = Visitor()
    upload(gm, {"carnival.yaml": CARNIVAL, **BURROWS})
    Path("kits/tables/burrows-bolts/wording.yaml").write_text("a: [\n")
    Path("kits/tables/city.yaml").write_bytes(b"obstacles:\n  - text: \0")
    Path("outside.yaml").write_bytes(LAVA)
    Path("kits/tables/link.yaml").symlink_to(Path("outside.yaml").resolve())
    page = gm.get("/?seed=a&env=carnival&difficulty=book")
    assert page.status_code == 200 and "Rising Lava" not in page.text and "Bolts" not in page.text
    assert all(name in messages_of(page) for name in ("wording.yaml", "city.yaml", "link.yaml"))
    assert "burrows-bolts/wording.yaml, line" in messages_of(gm.get("/tables"))
    assert "Mend or remove it first" in messages_of(gm.post("/place", **BELL, setting="city"))
    assert upload(gm, {"lava.yaml": LAVA}).status_code == 200
    gm.post("/tables", remove="city.yaml")
    assert "city.yaml" not in on_disk() and Path("kits/tables/.old/city.1.bak.yaml").exists()
