"""Draws the manual's pictures, from real kits and the real app."""

import io
import os
import shutil
import tempfile
import threading
from itertools import accumulate
from pathlib import Path

import pypdfium2
from PIL import Image
from playwright.sync_api import sync_playwright

import chasegen
from chasegen.app.config import Config
from chasegen.web.serving import serving

ROOT = Path(__file__).parent.parent
GAP = 24


def pages(scene, name, paper, dpi):
    with tempfile.TemporaryDirectory() as folder:
        chasegen.render(scene, folder, paper=paper)
        pdf = pypdfium2.PdfDocument(Path(folder, name).read_bytes())
    return [page.render(dpi / 72).to_pil() for page in pdf]


def row_of(cards, name):
    *lefts, width = accumulate((card.width + GAP for card in cards), initial=GAP)
    picture = Image.new("RGB", (width, cards[0].height + 2 * GAP), "#4a4540")
    for left, card in zip(lefts, cards, strict=True):
        picture.paste(card, (left, GAP))
    save(picture, name)


def save(picture, name):
    picture.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE).save(ROOT / "docs" / name, optimize=True)


def screens():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        served = serving(Path(folder), Config(), 0, lan=False)
        threading.Thread(target=served.run, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1600, "height": 940}, base_url=served.address)
        page.goto(served.address)
        page.goto(
            "/?seed=treaty&game=5e&first=masked+ball&env=rooftops&last=airship&story.opening=The+spy+has+the+treaty."
        )
        page.evaluate("document.fonts.ready")
        save(Image.open(io.BytesIO(page.screenshot())), "app.png")
        page.get_by_role("button", name="Run the table").click()
        page.get_by_label("The d20 rolled").fill("17")
        page.locator("#act .option").first.click()
        page.wait_for_selector(".log")
        save(Image.open(io.BytesIO(page.screenshot(clip={"x": 0, "y": 0, "width": 1600, "height": 780}))), "table.png")


def main():
    os.chdir(ROOT)
    journey = chasegen.roll("zones", "harbour", env="mansion,city,docks,desert,tundra", zones=5, first="ballroom")
    row_of(pages(journey, "cards.pdf", "index-card", 110)[:5], "kit.png")
    places = {"first": "masked ball", "env": "rooftops", "last": "airship"}
    spy = chasegen.roll("zones", "spy", party="examples/party-5e.csv", opening="The spy has the treaty.", **places)
    row_of(pages(spy, "cards.pdf", "index-card", 110)[:4], "evening.png")
    rules = pages(spy, "cards.pdf", "letter", 90)[2].crop((110, 42, 655, 948))
    row_of([pages(spy, "gm-sheet.pdf", "letter", 90)[0].crop((0, 0, 765, 906)), rules], "evening-sheet.png")
    screens()


if __name__ == "__main__":
    main()
