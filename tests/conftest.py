import gc
import os

import pytest
from click.testing import CliRunner
from hypothesis import settings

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
