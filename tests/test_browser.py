"""The app, in a real Chromium."""

import re
import shutil
import threading
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from helpers import EXAMPLES, all_text
from playwright.sync_api import expect, sync_playwright

import chasegen
from chasegen.app.config import Config
from chasegen.web.serving import serving

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="There is no Chromium here, so the browser is not tested.")
PHONE, DESKTOP = {"width": 375, "height": 740}, {"width": 1400, "height": 900}
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser):
    served = serving(Path("kits").resolve(), Config(paper="letter"), 0, lan=False)
    threading.Thread(target=served.run, daemon=True).start()
    context, faults = browser.new_context(viewport=DESKTOP, base_url=served.address), []
    context.on("weberror", faults.append)
    page = context.new_page()
    page.goto(served.address)
    expect(page.locator(".cards a")).to_have_count(8)
    page.goto("/?seed=spy")
    yield page
    context.close()
    assert faults == []


def press(page, name):
    """And wait for the page that comes of it."""
    page.evaluate("document.querySelector('main').dataset.old = ''")
    (page.get_by_role("button", name=name) if isinstance(name, str) else name).first.click()
    expect(page.locator("main[data-old]")).to_have_count(0)


def is_sound(page):
    for size in (PHONE, DESKTOP):
        page.set_viewport_size(size)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def test_the_first_screen_has_a_chase_and_the_address_holds_it(page):
    expect(page.locator(".odds")).to_contain_text("chance that the party makes the catch")
    is_sound(page)
    page.get_by_label("Game", exact=True).select_option("pf2")
    expect(page.locator(".cards")).to_contain_text("Chase Points")
    page.get_by_label("Starts at").fill("masked ball")
    page.keyboard.press("Enter")
    expect(page.locator(".cards a").first).to_contain_text("Masked Ball")
    shown = page.locator(".cards").inner_text()
    page.reload()
    assert page.locator(".cards").inner_text() == shown
    page.get_by_label("Ends at").fill("zzzqqq")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("no place like")
    expect(page.get_by_label("Ends at")).to_have_value("zzzqqq")


def test_changing_a_card(page):
    page.goto("/?seed=spy")
    page.locator(".cards a").first.click()
    words = '<img src=x onerror="boom()"> & co'
    page.get_by_label("Name").fill(words)
    page.get_by_label("DC").first.fill("lots")
    press(page, "Save")
    expect(page.get_by_label("DC").first).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_label("Name")).to_have_value(words)
    assert not Path("kits").exists()
    is_sound(page)
    page.get_by_label("DC").first.fill("31")
    press(page, "Save")
    expect(page.locator(".cards a").first).to_contain_text(words)
    assert chasegen.load("kits/zones-spy").zones[0].checks[0].base_dc == 31 - 6
    press(page, "Undo")
    expect(page.locator(".cards a").first).not_to_contain_text(words)
    press(page, "Redo")
    press(page, "Refit")
    page.locator(".cards a").nth(1).click()
    page.get_by_label("Search the places").fill("library")
    page.keyboard.press("Enter")
    press(page, "mansion")
    expect(page.get_by_role("button", name="Unlock")).to_be_visible()
    page.get_by_role("link", name="City Chase").click()
    press(page, "Make the PDFs")
    with page.expect_download() as download:
        page.get_by_role("link", name="cards.pdf").click()
    assert "Library" in all_text(download.value.path())
    page.goto("/saved")
    expect(page.locator(".shelf svg")).to_have_count(4)
    is_sound(page)


def test_a_party_is_read_corrected_and_saved(page):
    page.goto("/party")
    page.locator("#files").set_input_files(EXAMPLES / "party-5e.csv")
    expect(page.get_by_label("Name of character 2")).to_have_value("Sable")
    page.get_by_label("Stealth of character 2").fill("sneaky")
    page.get_by_label("Name this party").fill("../Thursday Night")
    press(page, "Save")
    expect(page.get_by_label("Stealth of character 2")).to_have_attribute("aria-invalid", "true")
    is_sound(page)
    page.get_by_label("Stealth of character 2").fill("+9")
    press(page, "Save")
    expect(page.locator(".cards")).to_contain_text("Sable")
    scene = chasegen.roll("zones", "a", party="kits/parties/thursday-night.yaml", difficulty="book")
    assert scene.game == "5e" and scene.cast.party[1].bonuses["Stealth"] == 9 and scene.cast.party[2].speed.fly == 30


def test_a_roads_hazards_follow_the_placing_rules(page):
    page.goto("/?kind=roads&seed=getaway&roads=1&difficulty=book&hazards=0")
    is_sound(page)
    page.locator(".roads a").click()
    page.get_by_label("on any free squares").first.check()
    page.locator(".squares").click()
    expect(page.get_by_role("radio", name="Move ")).to_have_count(1)
    page.get_by_role("radio", name="Move ").check()
    page.get_by_label("Column, from").fill("40")
    press(page, "Place it there")
    expect(page.get_by_role("alert")).to_contain_text("off the map")
    is_sound(page)
    press(page, "Remove")
    assert chasegen.load("kits/roads-getaway").roads[0].hazards == ()


@pytest.mark.parametrize("game", ["pf1", "pf2", "5e"])
def test_a_game_is_played_to_its_end_on_both_screens(page, game):
    page.goto(f"/?seed=spy&game={game}&length=short&hidden=true")
    press(page, "Run the table")
    players = page.context.new_page()
    players.goto(page.locator("#players a").get_attribute("href"))
    expect(players.locator(".name").last).to_contain_text("?")
    is_sound(page)
    is_sound(players)
    # Chromium draws a tab that is behind another only once a second.
    page.bring_to_front()
    while not page.locator(".notice.good").count():
        if page.locator("#auto").count():
            press(page, "Play the foes")
        else:
            page.get_by_label("The d20 rolled").fill("19")
            press(page, page.locator("#act .option"))
    expect(players.locator("h1")).to_have_text(page.locator(".notice.good h2").inner_text(), timeout=2000)
    page.reload()
    press(page, "Undo")
    expect(page.locator(".odds")).to_be_visible()


def test_a_story_that_is_being_typed_outlasts_a_change_of_level(page):
    page.get_by_text("Title and story").click()
    page.get_by_label("Opening", exact=True).fill("Half a thought")
    page.get_by_label("Level", exact=True).select_option("9")
    expect(page).to_have_url(re.compile("level=9"))
    expect(page.get_by_label("Opening", exact=True)).to_have_value("Half a thought")
