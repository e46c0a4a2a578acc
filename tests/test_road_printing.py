import base64
import io
import json
import re
from html import escape
from pathlib import Path

import numpy as np
import pytest
import yaml
from helpers import TERMINAL, all_text, font_sizes, inked_box, pages, pixels, text_of
from markdown_it import MarkdownIt
from PIL import Image

import chasegen

PAPERS = {"letter": (792, 612), "a4": (841.89, 595.28), "tabloid": (792, 1224), "a3": (841.89, 1190.55)}


def line_positions(strip):
    """The middles of the thin dark lines that cross a strip of pixels, in inches at 300 dpi."""
    dark = np.flatnonzero(strip < 215)
    runs = np.split(dark, np.flatnonzero(np.diff(dark) > 1) + 1)
    return [run.mean() / 300 for run in runs if len(run) <= 5]


@pytest.mark.parametrize("paper", PAPERS)
def test_a_square_is_an_inch_inside_the_printers_margins(run, paper):
    run("roads", "--route", "open-water,superhighway", "--difficulty", "book", "--paper", paper, "-o", "kit")
    sheets = pages("kit/roads.pdf")
    rows = 12 if paper in ("tabloid", "a3") else 6
    for sheet in sheets:
        left, top, right, bottom = inked_box(sheet)
        assert sheet.get_size() == pytest.approx(PAPERS[paper], abs=0.01) and "exactly 1 inch" in text_of(sheet)
        assert min(left, top, sheet.get_width() - right, sheet.get_height() - bottom) >= 17.5
    assert ["Open Water" in text_of(sheet) for sheet in sheets[: 12 // rows + 1]] == [True] * (12 // rows) + [False]
    image = pixels(sheets[0], 300)
    middle = image.shape[0] // 2 + (0 if rows == 12 else -172)
    across = line_positions(image[middle + 30])
    down = [y for y in line_positions(image[:, round(across[0] * 300) + 30]) if abs(y - middle / 300) < rows / 2 - 0.5]
    assert list(np.diff(across)) == pytest.approx([1] * 10, abs=0.01)
    assert list(np.diff(down)) == pytest.approx([1] * (rows - 2), abs=0.01)
    assert pages("kit/cards.pdf")[0].get_width() == pytest.approx(
        612 if paper in ("letter", "tabloid") else 595.28, abs=0.01
    )


def test_the_cards_have_each_roads_own_numbers(run):
    vehicles = ["--chased", "truck", "--chasing", "helicopter", "--chasing", "motorcycle"]
    run("roads", "--route", "superhighway,bridge", *vehicles, "--paper", "index-card", "--seed", "a", "-o", "kit")
    cards = list(map(text_of, pages("kit/cards.pdf")))

    def card(*words):
        [found] = [text for text in cards if all(each in text for each in words)]
        return found

    assert "J-Turn Dexterity 27 32" in card("Road 1 of 2") and "Fall Out 4d10" in card("Road 1 of 2")
    assert card("Hazards · place one at DC 27", "Superhighway", "takes 5d10", "DC 35 Reflex", "pulled 2 squares")
    assert card("Hazards · place one at DC 25", "Bridge", "takes 3d10", "DC 30 Reflex")
    assert "Stunts 19 Shoot a tyre 22" in card("Road 1 of 2")
    assert "Bloodied at 65" in card("V1") and "Destroyed at 0: 5d10" in card("V1")
    assert "ignores all hazards" in card("V2")
    assert "both vehicles take the same 3d10" in card("Crashes and Exits") and "regains 3d10" in cards[-1]
    assert all(size >= 7.95 for page in pages("kit/cards.pdf") for _, size in font_sizes(page))
    counters = "".join(text_of(page) for page in pages("kit/roads.pdf")[4:]).replace(" ", "")
    assert all(name in counters for name in ("V1", "V2", "SlowTraffic", "ShippingTruck"))
    sheet = all_text("kit/gm-sheet.pdf")
    assert all(
        words in sheet for words in ("Chased: Truck", "Safe line for a 3×5", "Dice log", "chasegen roads --seed a")
    )


def test_every_vehicle_and_road_prints(run):
    chased, chasing = "motorcycle,compact,sedan,sports-car,van,truck", "police-cruiser,police-helicopter,truck,truck"
    run("roads", "--route", "choose", "--chased", chased, "--chasing", chasing, "--hazards", 40, "-o", "kit")
    assert all_text("kit/gm-sheet.pdf").count("Safe line") == 6
    assert "the chased pick each one" in all_text("kit/gm-sheet.pdf")


def test_a_road_exports_at_exact_pixels_with_walls_on_blocking_terrain(run):
    Path("scene.yaml").write_text(
        """
roads:
  - type: construction-site
    fixtures: [{hazard: i-beam, areas: [{col: 2, row: 10}]}]
    hazards: [{hazard: trench, areas: [{col: 4, row: 5, width: 4}]}]
  - type: train-yard
    hazards: [{hazard: racing-the-train, areas: [{col: 5, row: 1, width: 2, length: 12}]}]
"""
    )
    run("export", "scene.yaml")
    site, yard = (
        json.loads(Path(f"export/roads/{name}.uvtt").read_text()) for name in ("1-construction-site", "2-train-yard")
    )

    def walls(uvtt):
        return [[(point["x"], point["y"]) for point in wall] for wall in uvtt["line_of_sight"]]

    assert walls(site) == [[(1, 2), (2, 2), (2, 3), (1, 3), (1, 2)]]
    assert walls(yard) == [[(0, 0), (0, 12)], [(9, 0), (9, 12)], [(4, 0), (6, 0), (6, 12), (4, 12), (4, 0)]]
    assert (site["format"], site["portals"], site["lights"]) == (0.3, [], [])
    assert site["resolution"] == {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 9, "y": 12}, "pixels_per_grid": 100}
    png = Path("export/roads/1-construction-site.png")
    assert Image.open(io.BytesIO(base64.b64decode(site["image"]))).size == (900, 1200), "Foundry's grid is 100"
    image = Image.open(png).convert("L")
    assert image.size == (630, 840) and image.getpixel((105, 175)) < 128, "the I-beam is drawn where its wall is"
    token = Image.open("export/tokens/01-sedan-2x3.png")
    assert (token.size, token.getpixel((1, 1))[3], token.getpixel((70, 30))[3]) == ((140, 210), 0, 255)
    assert "DC 13 Wisdom" in Path("export/notes.md").read_text("utf-8")
    run("export", "scene.yaml", "--pixels", 101, "-o", "big")
    assert Image.open("big/roads/2-train-yard.png").size == (909, 1212)
    big = json.loads(Path("big/roads/2-train-yard.uvtt").read_text())
    assert base64.b64decode(big["image"]) == Path("big/roads/2-train-yard.png").read_bytes()
    Path("export/tokens/mine.png").touch()
    run("export", TERMINAL, "-o", "export")
    assert [path.name for folder in ("roads", "tokens") for path in Path("export").glob(f"{folder}/*")] == ["mine.png"]


def test_a_zone_export_keeps_the_secrets_off_the_players_map(run):
    run("export", TERMINAL, "-o", "first")
    secrets = (
        TERMINAL.read_text("utf-8").replace("Freight Undercroft", "<b>Cellar</b>").replace("base_dc: 26", "base_dc: 31")
    )
    secrets = (
        secrets.replace("{check: Reflex", "{check: Will")
        .replace("kind: delay", "kind: none")
        .replace("rounds: 9", "rounds: 2")
    )
    Path("scene.yaml").write_text(secrets, "utf-8")
    run("export", "scene.yaml", "-o", "second")
    assert Path("first/players-map.png").read_bytes() == Path("second/players-map.png").read_bytes()
    assert Path("first/cards/05-zone-back.png").read_bytes() == Path("second/cards/05-zone-back.png").read_bytes()
    assert Path("first/cards/05-zone-front.png").read_bytes() != Path("second/cards/05-zone-front.png").read_bytes()
    assert {Image.open(path).size for path in Path("first/cards").iterdir()} == {(900, 1500)}
    assert len(list(Path("first/cards").iterdir())) == 2 * (len(chasegen.load(TERMINAL).zones) + 3)
    assert "## 5. \\<b\\>Cellar\\</b\\>" in Path("second/notes.md").read_text("utf-8")


def test_a_hazards_name_reprints_its_card_and_spare_places_hold_useful_cards(run):
    run("roads", "--route", "bridge", "--chasing", "sedan", "--paper", "index-card", "--seed", "a", "-o", "kit")
    cards = list(map(text_of, pages("kit/cards.pdf")))
    assert len(cards) == 8 and "Lookout" in cards[-1]
    run("print", "kit", "--only", "drawbridge")
    assert "DC 20 Wisdom" in all_text("kit/reprint.pdf")


def test_the_notes_have_the_story_and_the_party_as_the_gm_wrote_them(run):
    story = {"opening": "# Run <img src=x> *now*", "catch": "![a](b) & <b>cuffs</b>", "escape": "Free | clear"}
    party = [{"name": "Ana | *Ace*", "level": 5, "hit_points": 41, "attack": 10, "damage": "1d8+4"}]
    scene = {"kind": "roads", "roads": [{"type": "bridge"}], "story": story, "party": party}
    Path("scene.yaml").write_text(yaml.safe_dump(scene))
    run("export", "scene.yaml")
    page = MarkdownIt("commonmark").enable("table").render(Path("export/notes.md").read_text("utf-8"))
    assert all(escape(words) in page for words in story.values())
    assert re.search(r"<td>Ana \| \*Ace\*</td>\s*<td>\w+ V1</td>\s*<td>\S+</td>\s*<td>41</td>", page)
    assert "<td>+10, 1d8+4</td>" in page
