"""What the tests in a real Chromium share."""

import shutil
import threading
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from chasegen.app.config import Config
from chasegen.web.serving import serving

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="There is no Chromium here, so it is not tested.")
PHONE, DESKTOP = {"width": 375, "height": 740}, {"width": 1400, "height": 900}
expect.set_options(timeout=20_000)


def served_address():
    served = serving(Path("kits").resolve(), Config(paper="letter"), 0, lan=False)
    threading.Thread(target=served.run, daemon=True).start()
    return served.address


def press(page, name):
    """And wait for the page that comes of it."""
    page.evaluate("document.querySelector('main').dataset.old = ''")
    (page.get_by_role("button", name=name) if isinstance(name, str) else name).first.click()
    expect(page.locator("main[data-old], body.pressed")).to_have_count(0)
    page.wait_for_load_state()


def is_sound(page):
    for size in (PHONE, DESKTOP):
        page.set_viewport_size(size)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    ids = page.evaluate("[...document.querySelectorAll('[id]:not(svg *)')].map((each) => each.id)")
    assert len(ids) == len(set(ids))
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
