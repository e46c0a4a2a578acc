"""The main path in a real Firefox, driven through Mozilla's own Marionette."""

import shutil
import socket
from pathlib import Path

import pytest
from browsing import served_address
from helpers import all_text
from marionette_driver import By, Keys, Wait
from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette

import chasegen

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
pytestmark = pytest.mark.skipif(not FIREFOX, reason="There is no Firefox here, so it is not tested.")


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def until(self, found):
        return Wait(self.driver, 60, ignored_exceptions=MarionetteException).until(lambda _: found())

    def shows(self, selector, words):
        self.until(lambda: words in self.find(selector).text)

    def click(self, selector):
        self.until(lambda: self.find(f"body:not(.pressed) {selector}").click() or True)


@pytest.fixture
def firefox():
    Path("downloads").mkdir()
    Path("home").mkdir(exist_ok=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    prefs = {"browser.download.folderList": 2, "browser.download.dir": str(Path("downloads").resolve())}
    prefs |= {"pdfjs.disabled": True, "browser.download.alwaysOpenPanel": False}
    driver = Marionette(bin=FIREFOX, headless=True, port=port, prefs=prefs, gecko_log="firefox.log")
    try:
        driver.start_session()
        driver.set_window_rect(width=1400, height=900)
        yield Firefox(driver)
    finally:
        driver.instance.close(clean=True)


def test_a_chase_is_rolled_changed_printed_and_run(firefox):
    address = served_address()
    firefox.driver.navigate(address)
    firefox.driver.navigate(address.partition("?")[0] + "?seed=spy")
    firefox.click("#game [value='5e']")
    firefox.find("#first").send_keys(f"masked ball{Keys.TAB}airship{Keys.TAB}")
    firefox.shows("#card-8", "Airship Mooring Spire")
    assert [firefox.find(each).get_property("value") for each in ("#first", "#last")] == ["masked ball", "airship"]

    firefox.click("#card-2")
    firefox.find("#name").clear()
    firefox.find("#name").send_keys(f"Fox Alley{Keys.ENTER}")
    firefox.shows("#card-2", "Fox Alley")
    firefox.driver.go_back()
    firefox.driver.go_back()
    firefox.shows("#card-2", "Fox Alley")

    firefox.click("#story summary")
    firefox.find("#title").send_keys("Typed Just Now")
    firefox.click("#print")
    firefox.click("[id='download-gm-sheet.pdf']")
    sheet = Path("downloads/gm-sheet.pdf")
    firefox.until(lambda: sheet.exists() and sheet.read_bytes().rstrip().endswith(b"%%EOF"))
    assert all(words in all_text(sheet) for words in ("Typed Just Now", "Fox Alley", "Masked Ball"))
    assert chasegen.load("kits/zones-spy").game == "5e"

    firefox.click("#run")
    firefox.find("#d20").send_keys("17")
    firefox.click("#act .option")
    firefox.shows(".log", "(d20: 17)")
    assert firefox.find("#d20").get_property("value") == ""
    firefox.driver.navigate(firefox.find("#players a").get_property("href"))
    firefox.shows(".log", "(d20: 17)")
