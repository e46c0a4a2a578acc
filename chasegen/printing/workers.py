"""The processes that fill templates and set type.

WeasyPrint wants its own environment, logger and garbage collector, and a stranger's template needs a time limit.
Keeping all that in processes of our own leaves the caller's untouched, and uses the other cores.
"""

from __future__ import annotations

import atexit
import os
import pickle
import selectors
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import IO

from chasegen.core.errors import mistake
from chasegen.printing.jobs import Job, Result, cannot_use_scratch

_CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
# A kit has at most four jobs. More workers start when a long run needs them.
WORKERS, _AT_FIRST = min(_CORES, 8), min(_CORES, 4)
# With the caller's own import path, so that nothing is loaded from the working folder, which may be a stranger's.
_START = "import sys; sys.path[:] = sys.argv[1:]; from chasegen.printing.worker import serve; serve({})"


class _Worker:
    def __init__(self, jobs: IO[bytes], answers: IO[bytes], has_ended: Callable[[], bool], end: Callable[[], None]):
        self._jobs, self._answers, self.has_ended, self._end = jobs, answers, has_ended, end

    def do(self, job: Job) -> Result | Exception:
        """Have the job done in a temporary folder. WeasyPrint writes its fonts there, and would leave them behind."""
        try:
            folder = tempfile.TemporaryDirectory(prefix="chasegen-", ignore_cleanup_errors=True)
        except OSError as error:
            raise cannot_use_scratch(error, Path(error.filename).parent if error.filename else "") from error
        with folder as scratch:
            pickle.dump((job, scratch), self._jobs)
            self._jobs.flush()
            answer: Result | Exception = pickle.load(self._answers)
        return answer

    def stop(self) -> None:
        with suppress(OSError), self._jobs, self._answers:
            self._end()


def _started(count: int) -> list[_Worker]:
    """Start this many workers. On Linux, where it is safe, one loads WeasyPrint and then copies itself."""
    if count > 1 and sys.platform != "linux":
        return [worker for _ in range(count) for worker in _started(1)]
    pairs = [socket.socketpair() for _ in range(count - 1)]
    # The caller may have given all new sockets a time limit.
    for end in chain(*pairs):
        end.setblocking(True)
    theirs = [far.fileno() for _, far in pairs]
    # Without a fixed date, the fonts inside a PDF carry the time of day, and no two runs give the same bytes.
    environment = {"SOURCE_DATE_EPOCH": "1700000000", **os.environ}
    command = [sys.executable, "-c", _START.format(theirs), *map(str, sys.path)]
    process = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=environment, pass_fds=theirs)
    assert process.stdin and process.stdout
    for _, far in pairs:
        far.close()

    def kill() -> None:
        process.kill()
        process.wait()

    first = _Worker(process.stdin, process.stdout, lambda: process.poll() is not None, kill)
    return [first, *(_copy_on(near) for near, _ in pairs)]


def _copy_on(line: socket.socket) -> _Worker:
    """The forked worker at the far end of this socket. It ends when the socket is closed."""

    def has_ended() -> bool:
        # An idle worker sends nothing, so only its end can be read.
        with selectors.DefaultSelector() as watch:
            watch.register(line, selectors.EVENT_READ)
            return bool(watch.select(0))

    return _Worker(line.makefile("wb"), line.makefile("rb"), has_ended, line.close)


class _Pool:
    """Workers that stay warm between jobs. Any number of threads may share them."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._idle: list[_Worker] = []
        self._turns = threading.BoundedSemaphore(WORKERS)
        self._starting, self._is_warm = threading.Lock(), False

    def warm_up(self) -> None:
        """Start the workers now, so that WeasyPrint loads while the dice are rolled."""
        with self._starting:
            if not self._is_warm:
                self._idle += _started(_AT_FIRST)
                self._is_warm = True

    def stop(self) -> None:
        while self._idle:
            self._idle.pop().stop()

    def do(self, job: Job) -> Result | Exception:
        with self._turns:
            worker = self._take()
            try:
                answer = worker.do(job)
            except BaseException:
                worker.stop()
                raise
            self._idle.append(worker)
            return answer

    def _take(self) -> _Worker:
        self.warm_up()
        with suppress(IndexError):
            while (worker := self._idle.pop()).has_ended():
                worker.stop()
            return worker
        return _started(1)[0]


_POOL = _Pool()
warm_up = _POOL.warm_up
atexit.register(_POOL.stop)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_POOL.forget)


def run_job(job: Job) -> Result:
    try:
        answer = _POOL.do(job)
    except (EOFError, ConnectionError, pickle.UnpicklingError) as error:
        if job.own_templates:
            message = f"These templates take too much time or memory to make {job.template}."
            remedy = "Look for a loop that runs on, or use the built-in ones."
            raise mistake(message, remedy, job.own_templates.name) from error
        raise mistake("Printing was stopped from outside, perhaps for lack of memory.", "Try again.") from error
    if isinstance(answer, Exception):
        raise answer
    return answer
