import gc
import os

import pytest
from browsing import CHROMIUM, DESKTOP, served_address
from click.testing import CliRunner
from hypothesis import settings
from playwright.sync_api import sync_playwright

from chasegen.cli import main

# For speed, as in the program itself.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(100_000)
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Each test has a working folder of its own, no config file and no locale."""
    monkeypatch.chdir(tmp_path)
    for name in ("XDG_CONFIG_HOME", "HOME", "APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture
def run():
    """Runs a command in this process, and checks how it ended."""

    def command(*words, fails=False):
        result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False, prog_name="chasegen")
        assert (result.exit_code != 0) == fails, result.output
        return result.output if fails else result.stdout

    return command


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser):
    """The app, showing a roll. No script may fail, and nothing may ask whether to leave a page."""
    address = served_address()
    context, faults = browser.new_context(viewport=DESKTOP, base_url=address), []
    context.on("weberror", lambda fault: faults.append(fault.error.stack))
    context.on("dialog", lambda dialog: (faults.append(dialog.type), dialog.accept()))
    page = context.new_page()
    page.goto(address)
    page.goto("/?seed=spy")
    yield page
    context.close()
    assert faults == []
