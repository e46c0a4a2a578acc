"""The app in a real Chromium, used by a GM who does not wait for it."""

import json
import mimetypes
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from browsing import needs_chromium, press
from helpers import EXAMPLES, all_text, pages
from playwright.sync_api import expect

import chasegen
from chasegen.app.desk import Desk

pytestmark = needs_chromium
KIT = Path("kits/zones-spy")


@pytest.fixture
def slow(monkeypatch):
    def slowly(*arguments):
        time.sleep(0.5)
        return usual(*arguments)

    usual = Desk.with_typed
    monkeypatch.setattr(Desk, "with_typed", slowly)


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("link", name=name).click()
    return download.value.path()


def with_story_open(page, address=None):
    if address:
        page = page.context.new_page()
        page.goto(address)
    page.get_by_text("Title and story").click()
    return page


def actions():
    return len(json.loads((KIT / "game.json").read_bytes())["log"])


@pytest.mark.parametrize("is_kit", [False, True])
def test_typing_goes_on_through_a_slow_answer(page, slow, is_kit):
    if is_kit:
        press(page, "Save")
    page.get_by_label("Starts at").click()
    page.keyboard.type("masked ball")
    page.keyboard.press("Tab")
    page.keyboard.type("airship mooring spire", delay=90)
    expect(page.locator(".cards a").first).to_contain_text("Masked Ball")
    expect(page.get_by_label("Ends at")).to_be_focused()
    expect(page.get_by_label("Ends at")).to_have_value("airship mooring spire")
    page.keyboard.press("Tab")
    expect(page.locator(".cards a").last).to_contain_text("Airship Mooring Spire")


def test_typing_on_after_enter_is_kept_and_sent(page, slow):
    with_story_open(page).get_by_label("Title").click()
    page.keyboard.type("The Long\n Way Down to the Harbour", delay=60)
    expect(page.locator("h1#heading")).to_have_text("The Long")
    press(page, "Save")
    assert chasegen.load(KIT).title == "The Long Way Down to the Harbour"


def test_the_pdfs_have_what_was_typed_just_before_the_click(page, slow):
    with_story_open(page)
    for label, words in {
        "Seed": "second",
        "Title": "Treaty Night",
        "Opening": "Run, Vesk!",
        "Ends at": "airship",
    }.items():
        page.get_by_label(label, exact=True).fill(words)
    press(page, "Make the PDFs")
    sheet = all_text(downloaded(page, "gm-sheet.pdf"))
    assert all(words in sheet for words in ("seed second", "Treaty Night", "Run, Vesk!", "Airship Mooring"))
    expect(page.get_by_label("Title")).to_have_value("Treaty Night")
    assert [each.name for each in Path("kits").glob("zones-*")] == ["zones-second"]


def test_a_decks_download_is_of_the_count_and_paper_that_are_shown(page):
    page.goto("/?kind=deck&seed=d&game=pf2&cards=2")
    page.get_by_text("Printing and export").click()
    page.get_by_label("Paper").select_option("index-card")
    press(page, "Make the PDFs")
    old_link, before = page.get_by_role("link", name="cards.pdf").get_attribute("href"), downloaded(page, "cards.pdf")
    page.get_by_label("Cards", exact=True).fill("5")
    press(page, "Make the PDFs")
    assert len(pages(downloaded(page, "cards.pdf"))) == len(pages(before)) + 3
    Path("again.pdf").write_bytes(page.request.get(old_link).body())
    assert all_text("again.pdf") == all_text(before)


def test_a_story_outlasts_a_change_of_level_a_reload_and_a_click_on_a_card(page, slow):
    with_story_open(page).get_by_label("Opening", exact=True).fill("Half a thought")
    page.get_by_label("Level", exact=True).select_option("9")
    expect(page).to_have_url(re.compile("level=9.*Half"))
    page.reload()
    with_story_open(page).get_by_label("Title").fill("Typed Last")
    page.locator(".cards a").first.click()
    page.get_by_label("Read aloud").fill("Left without saving.")
    page.get_by_role("link", name="Typed Last").click()
    expect(page.locator(".story")).to_have_text("Half a thought")
    scene = chasegen.load(KIT)
    assert (scene.apl, scene.title, scene.zones[0].text) == (9, "Typed Last", "Left without saving.")


def test_back_shows_the_edited_chase_and_makes_no_second_kit(page):
    page.get_by_label("Level", exact=True).select_option("7")
    expect(page).to_have_url(re.compile("level=7"))
    page.locator(".cards a").first.click()
    page.get_by_label("Name").fill("First Edit")
    press(page, "Save")
    page.go_back()
    expect(page.get_by_label("Name")).to_have_value("First Edit")
    page.go_back()
    expect(page.locator(".cards a").first).to_contain_text("First Edit")
    press(page, "Add a zone")
    assert [each.name for each in Path("kits").glob("zones-*")] == ["zones-spy"] and len(chasegen.load(KIT).zones) == 9
    page.go_back()
    expect(page.get_by_label("Level", exact=True)).to_have_value("")


def test_two_tabs_and_an_editor_each_keep_their_change(page):
    other = with_story_open(page, "/?seed=spy")
    page.bring_to_front()
    press(page, "Save")
    file = KIT / "scene.yaml"
    file.write_text(file.read_text("utf-8").replace(chasegen.load(KIT).story.catch[:15], "From the editor"), "utf-8")
    with_story_open(page).get_by_label("Title").fill("From one tab")
    page.keyboard.press("Enter")
    expect(page.locator("h1#heading")).to_have_text("From one tab")
    other.bring_to_front()
    other.get_by_label("Opening", exact=True).fill("From the other")
    press(other, "Save")
    scene = chasegen.load(KIT)
    assert (scene.title, scene.story.opening, scene.story.catch[:15]) == (
        "From one tab",
        "From the other",
        "From the editor",
    )

    page.bring_to_front()
    page.get_by_label("Opening", exact=True).fill("A rival opening")
    page.keyboard.press("Tab")
    expect(page.locator(".error")).to_contain_text("From the other")
    press(page, "Make the PDFs")
    assert chasegen.load(KIT).story.opening == "From the other"
    press(page, "Keep mine")
    assert chasegen.load(KIT).story.opening == "A rival opening"
    other.bring_to_front()
    other.get_by_label("Opening", exact=True).fill("Third thoughts")
    other.keyboard.press("Tab")
    press(other, "Take that")
    expect(other.get_by_label("Opening", exact=True)).to_have_value("A rival opening")


def test_a_double_click_acts_once(page):
    page.goto("/?seed=spy&game=pf2")
    page.get_by_role("button", name="Add a zone").dblclick(delay=60)
    expect(page.locator(".cards a")).to_have_count(9)
    press(page, "Run the table")
    assert len(chasegen.load(KIT).zones) == 9
    page.locator("#act .option").first.dblclick(delay=80)
    expect(page.locator(".log li")).to_have_count(1)
    expect(page.locator("body.pressed")).to_have_count(0)
    # Slowly enough for the first answer to be up, as on a system that does not count the two as a double.
    box = page.locator("#act .option").first.bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + 20, box["y"] + 10)
        page.wait_for_timeout(80)
    expect(page.locator("body.pressed")).to_have_count(0)
    assert actions() == 2


def test_a_game_outlasts_back_and_starting_again_asks_and_is_undone(page):
    page.goto("/?seed=spy&game=pf2")
    press(page, "Run the table")
    press(page, page.locator("#act .option"))
    page.go_back()
    press(page, "the table")
    expect(page.locator(".log li")).to_have_count(1)
    page.get_by_text("Start again", exact=True).click()
    assert actions() == 1
    press(page, "Yes, start again")
    assert actions() == 0
    press(page, "Undo")
    expect(page.locator(".log li")).to_have_count(1)


@contextmanager
def running_program(port):
    command = [sys.executable, "-m", "chasegen", "serve", "--no-browser", "--port", str(port), "-o", "kits"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as program:
        try:
            yield program.stdout.readline().split()[-1]
        finally:
            program.kill()


def test_after_a_restart_both_screens_find_the_game_and_typing_is_kept(page):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    home, players, typing = f"http://127.0.0.1:{port}", page.context.new_page(), page.context.new_page()
    page.bring_to_front()
    with running_program(port) as address:
        page.goto(address)
        page.goto(f"{home}/?seed=spy&game=pf2")
        press(page, "Run the table")
        press(page, page.locator("#act .option"))
        players.goto(home + page.locator("#players a").get_attribute("href"))
        typing.goto(f"{home}/zone/1?kit=zones-spy")
    expect(players.get_by_role("alert")).to_contain_text("not answering")
    typing.get_by_label("Name").fill("Typed in the dark")
    typing.keyboard.press("Enter")
    expect(typing.get_by_role("alert")).to_contain_text("not answering")
    with running_program(port) as address:
        page.goto(address)
        page.get_by_role("link", name="Carry on with City Chase").click()
        press(page, page.locator("#act .option"))
        expect(players.locator(".log li")).to_have_count(2)
        expect(players.get_by_role("alert")).to_be_hidden()
        press(typing, "Save")
    assert chasegen.load(KIT).zones[0].name == "Typed in the dark"


def test_scripts_run_where_the_system_calls_them_plain_text(page, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    page.reload()
    page.get_by_label("Game", exact=True).select_option("pf2")
    expect(page.locator(".cards")).to_contain_text("Chase Points")


def test_a_download_straight_after_typing_has_what_was_typed(page):
    press(page, "Make the PDFs")
    with_story_open(page).get_by_label("Title").fill("Last Second")
    assert "Last Second" in all_text(downloaded(page, "gm-sheet.pdf"))


def test_back_after_roll_another_has_the_story_that_was_just_typed(page):
    with_story_open(page).get_by_label("Opening", exact=True).fill("Half a thought")
    press(page, "Roll another")
    expect(page).not_to_have_url(re.compile("seed=spy"))
    page.go_back()
    expect(page).to_have_url(re.compile("seed=spy"))
    expect(page.locator(".story")).to_have_text("Half a thought")


def test_reading_again_leaves_the_word_about_a_file_that_could_not_be_read(page):
    Path("bad.txt").write_text("Bob the bard")
    page.goto("/party")
    page.locator("#files").set_input_files([EXAMPLES / "foes.txt", "bad.txt"])
    expect(page.get_by_text("Found no character")).to_be_visible()
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.get_by_role("button", name="Read them").click()
    expect(page.locator("body.pressed")).to_have_count(0)
    expect(page.get_by_text("Found no character")).to_be_visible()
