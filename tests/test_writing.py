"""A full disk, a killed run and a private file."""

import errno
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from chasegen.core.errors import UserError
from chasegen.files import writing
from chasegen.files.writing import backup_path, write_files

resource = pytest.importorskip("resource")
SMALL = ["zones", "--seed", "a", "--zones", 3, "--difficulty", "book"]
HTML = ["--format", "html"]


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*") if path.parts[0] != "home"}


def with_files_limited_to(size, *words, stdout=subprocess.PIPE):
    return subprocess.run(
        [sys.executable, "-B", "-m", "chasegen", *map(str, words)],
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        env={name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
        | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
    )


@pytest.mark.parametrize(
    ("size", "words", "cause"),
    [
        (25_000, SMALL, "temporary files (File too large)"),
        (25_000, [*SMALL, "--templates", "look"], "temporary files (File too large)"),
        (25_000, ["roads", "--roads", 1, "--difficulty", "book"], "temporary files (File too large)"),
        (25_000, ["deck", "--cards", 2], "temporary files (File too large)"),
        (25_000, ["export", "kit"], "temporary files (File too large)"),
        (25_000, ["reroll", "kit", 2], "temporary files (File too large)"),
        (0, SMALL, "The disk may be full"),
        (0, ["tables", "copy", "new/mine"], "Cannot write here (File too large)"),
        (5000, ["tables", "copy", "new/mine"], "Cannot write here (File too large)"),
    ],
)
def test_with_no_room_the_cause_is_named_and_nothing_is_changed(run, size, words, cause):
    run(*SMALL, *HTML, "-o", "kit")
    Path("look").mkdir()
    Path("look/custom.css").write_text("h1 { color: red }")
    before, ended = everything(), with_files_limited_to(size, *words)
    [said] = ended.stderr.splitlines()
    assert ended.returncode == 1 and cause in said and "try again" in said
    assert everything() == before


@pytest.mark.parametrize("words", [[*SMALL, "--json"], ["--help"], ["places", "goat"]])
def test_output_that_has_no_room_is_an_error(words):
    with Path("out").open("w") as out:
        ended = with_files_limited_to(0, *words, stdout=out)
    [said] = ended.stderr.splitlines()
    assert ended.returncode == 1 and "No room for the output (File too large)" in said


def test_a_disk_that_fills_with_the_last_draft_leaves_the_kit_as_it_was(run, monkeypatch):
    def open_until_full(name, *more, **keys):
        if ".scene.yaml." in str(name):
            raise OSError(errno.ENOSPC, "No space left on device")
        return usual(name, *more, **keys)

    run(*SMALL, *HTML, "-o", "kit")
    before, usual = everything(), os.open
    monkeypatch.setattr(os, "open", open_until_full)
    for words in (["reroll", "kit", 2], [*SMALL, "-o", "new/kit"]):
        assert "(No space left on device). Nothing was changed. Free some space" in run(*words, *HTML, fails=True)
        assert everything() == before
    with pytest.raises(UserError) as raised:
        write_files({Path("kit/scene.yaml"): b""})
    assert raised.value.problems[0].in_app == "Free some space on that disk, and try again."


def test_the_next_write_clears_up_after_a_run_that_was_killed():
    killed = "write_files({Path('kit/a'): b'a', Path('kit/b'): b'b'}, lambda: os.kill(os.getpid(), 9))"
    imports = "import os; from pathlib import Path; from chasegen.files.writing import write_files"
    subprocess.run([sys.executable, "-c", f"{imports}; {killed}"])
    assert {path.suffix or path.name for path in Path("kit").iterdir()} == {"a", ".part", writing.LOCK_FILE}
    theirs = {"film.part", ".notes.part", "a.0123abcd.part"}
    for name in theirs:
        Path("kit", name).touch()
    write_files({Path("kit/c"): b"c"})
    assert {path.name for path in Path("kit").iterdir()} == {"a", "c", *theirs}


@pytest.mark.parametrize(("signature", "age"), [("", 0), ("4242\nanother-computer\n", 600)])
def test_a_lock_that_names_no_process_here_is_broken_by_its_age(signature, age):
    lock = Path(writing.LOCK_FILE)
    lock.write_text(signature)
    os.utime(lock, (time.time() - age,) * 2)
    write_files({Path("a"): b"a"})
    assert everything() == {Path("a"): b"a"}


def test_a_writer_at_work_keeps_its_lock_and_its_drafts(monkeypatch):
    monkeypatch.setattr(writing, "_WAIT_SECONDS", 0)
    drafted, may_go_on = threading.Event(), threading.Event()
    writer = threading.Thread(target=write_files, args=[{Path("a"): b"a"}, lambda: drafted.set() or may_go_on.wait()])
    writer.start()
    try:
        assert drafted.wait(30)
        os.utime(writing.LOCK_FILE, (0, 0))
        with pytest.raises(UserError, match="Another run"):
            write_files({Path("b"): b"b"})
    finally:
        may_go_on.set()
        writer.join()
    assert everything() == {Path("a"): b"a"}


def mode_of(path):
    return Path(path).stat().st_mode & 0o777


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_an_edit_keeps_a_files_permissions_and_gives_them_to_its_backup(run, mode):
    run(*SMALL, *HTML, "-o", "kit")
    usual = mode_of("kit/gm-sheet.html")
    Path("kit/cards.html").write_text("mine")
    for name in ("scene.yaml", "cards.html"):
        Path("kit", name).chmod(mode)
    run("reroll", "kit", 2, *HTML)
    names = ("scene.yaml", "scene.1.bak.yaml", "cards.html", "cards.1.bak.html", "reprint.html")
    assert [mode_of(Path("kit", name)) for name in names] == [mode] * 4 + [usual]


def test_a_backup_with_another_suffix_is_as_private_as_its_original():
    party = Path("thursday.yaml")
    party.touch(0o600)
    write_files({backup_path(party.with_suffix(".txt")): b"old", party: b"new"})
    assert mode_of("thursday.1.bak.txt") == 0o600
