"""The processes that print, and what a terminal shows while they do."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from helpers import all_text

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these look at Linux's processes and terminals")
DECK = ["deck", "--cards", "20", "--seed", "a", "-o"]


def in_session(leader):
    members = []
    for pid in filter(str.isdigit, os.listdir("/proc")):  # noqa: PTH208
        with suppress(OSError):
            if os.getsid(int(pid)) == leader and ") Z" not in Path(f"/proc/{pid}/stat").read_text():
                members.append(int(pid))
    return members


def test_one_core_prints_the_same_bytes_as_all():
    one = {min(os.sched_getaffinity(0))}
    command = [sys.executable, "-m", "chasegen", *DECK]
    subprocess.run([*command, "one"], check=True, preexec_fn=lambda: os.sched_setaffinity(0, one))
    subprocess.run([*command, "all"], check=True)
    assert Path("one/cards.pdf").read_bytes() == Path("all/cards.pdf").read_bytes()


def test_workers_that_are_killed_are_replaced_and_none_outlives_its_program():
    script = "import chasegen as c, socket; socket.setdefaulttimeout(0.01)\n"
    script += "s = c.roll('zones', 'a', difficulty='book', zones=3)\n"
    script += "c.render(s, 'first'); input('ready\\n'); c.render(s, 'second')"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], start_new_session=True, **pipes) as program:
        program.stdout.readline()
        workers = set(in_session(program.pid)) - {program.pid}
        assert len(workers) == min(len(os.sched_getaffinity(0)), 4)
        for pid in workers:
            os.kill(pid, signal.SIGKILL)
        while in_session(program.pid) != [program.pid]:
            pass
        program.communicate(b"\n", timeout=120)
    assert program.returncode == 0 and all_text("second/cards.pdf") == all_text("first/cards.pdf")
    assert in_session(program.pid) == []


def test_a_terminal_shows_progress_and_is_left_clean():
    script = "from chasegen.cli import output; output._QUIET_SECONDS = 0; from chasegen.__main__ import run; run()"
    screen, terminal = os.openpty()
    shown = b""
    with subprocess.Popen([sys.executable, "-c", script, *DECK, "deck"], stdout=terminal, stderr=terminal):
        os.close(terminal)
        with suppress(OSError):
            while more := os.read(screen, 999):
                shown += more
    os.close(screen)
    assert re.search(r"Printing \[[#-]{30}\] \d+%  \d+ s", shown.decode())
    left = []
    for line in shown.decode().split("\r\n"):
        left.append("")
        for written in line.split("\r"):
            left[-1] = written + left[-1][len(written) :]
    assert left[-2].rstrip() == "Wrote deck: cards.pdf" and not re.search(r"Printing|Working|\d s\b", "".join(left))
