"""Emblems, pawns and the board."""

import io
from pathlib import Path

import pytest
from helpers import all_text, pages, pixels, text_of
from PIL import Image

import chasegen
from chasegen.files.built_in import TEMPLATES, built_in_data, outlines
from chasegen.packs.emblems import emblem_for
from chasegen.packs.tables import BUILT_IN_ENVIRONMENTS, BUILT_IN_TABLES


@pytest.mark.parametrize("name", BUILT_IN_ENVIRONMENTS)
def test_every_place_has_a_bundled_emblem(name):
    emblems = built_in_data(f"emblems/{name}.yaml", TEMPLATES)
    assert sorted(emblems) == sorted(each.name for each in BUILT_IN_TABLES.environment(name).obstacles)
    assert set(emblems.values()) <= set(outlines()) and len(set(emblems.values())) == len(emblems)


def test_a_gms_place_gets_a_fitting_emblem():
    assert emblem_for("Old Zeppelin", "city") == "zeppelin"
    assert emblem_for("Xyzzy", "docks") == "anchor"
    assert emblem_for("Xyzzy", "carnival") == "direction-signs"


def test_a_named_emblem_is_printed_and_a_wrong_one_is_an_error(run):
    scene = chasegen.roll("zones", "spy", difficulty="book")
    pictures = []
    for folder, emblem in (("usual", None), ("named", "Zeppelin")):
        changed = scene.but(zones=(scene.zones[0].but(emblem=emblem), *scene.zones[1:]))
        chasegen.render(changed, folder, paper="index-card", only="1")
        pictures.append(pixels(pages(f"{folder}/reprint.pdf")[0])[75:140, 18:80] < 128)
    assert all(each.mean() > 0.1 for each in pictures) and (pictures[0] != pictures[1]).mean() > 0.1
    chasegen.save(changed, "scene.yaml")
    Path("scene.yaml").write_text(Path("scene.yaml").read_text("utf-8").replace("zeppelin", "zepelin"), "utf-8")
    assert "Did you mean 'zeppelin'" in run("check", "scene.yaml", fails=True)


def test_each_participant_has_a_pawn(run):
    Path("party.yaml").write_text("".join(f"- {{name: Runner {n}, level: 3, speed: 30}}\n" for n in "ABCDEFG"))
    run("zones", "--party", "party.yaml", "--difficulty", "book", "--only", "pawns", "-o", "kit")
    assert all(all_text("kit/reprint.pdf").count(f"Runner {n}") == 2 for n in "ABCDEFG")


def test_the_board_gives_no_hidden_zone_away(run):
    boards = []
    for name in ("Goat Pasture", "Masked Ball"):
        scene = chasegen.roll("zones", "spy", difficulty="book", zones=3, hidden=True)
        chasegen.save(scene.but(zones=(*scene.zones[:2], scene.zones[2].but(name=name))), f"{name}/scene.yaml")
        run("export", name)
        boards.append(Image.open(io.BytesIO(Path(name, "export/board.png").read_bytes())))
    assert boards[0].tobytes() == boards[1].tobytes() and boards[0].width > 1400


def test_a_deck_is_exported_and_says_how_to_deal(run):
    run("deck", "--game", "5e", "--cards", "3", "--export", "-o", "deck")
    assert len(list(Path("deck/export/cards").glob("*-front.png"))) == 7
    assert "deal a row of 8" in text_of(pages("deck/cards.pdf")[-1])
