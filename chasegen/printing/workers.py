"""The processes that fill templates and set type.

WeasyPrint wants its own environment, logger and garbage collector, and a stranger's template needs a time limit.
Keeping all that in processes of our own leaves the caller's untouched, and uses a second core.
"""

from __future__ import annotations

import atexit
import os
import pickle
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from chasegen.core.errors import UserError, mistake
from chasegen.printing.jobs import Job, Result

WORKERS = 2
# With the caller's own import path, so that nothing is loaded from the working folder, which may be a stranger's.
_START = "import sys; sys.path[:] = sys.argv[1:]; from chasegen.printing.worker import serve; serve()"


class _Worker:
    def __init__(self) -> None:
        # Without a fixed date, the fonts inside a PDF carry the time of day, and no two runs give the same bytes.
        environment = {"SOURCE_DATE_EPOCH": "1700000000", **os.environ}
        command = [sys.executable, "-c", _START, *map(str, sys.path)]
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment)

    def do(self, job: Job) -> Result | Exception:
        assert self.process.stdin and self.process.stdout
        # WeasyPrint leaves folders of fonts behind, so each job has a scratch folder that goes when it ends.
        with tempfile.TemporaryDirectory(prefix="chasegen-", ignore_cleanup_errors=True) as scratch:
            pickle.dump((job, scratch), self.process.stdin)
            self.process.stdin.flush()
            answer: Result | Exception = pickle.load(self.process.stdout)
        return answer

    def stop(self) -> None:
        self.process.kill()
        with suppress(OSError), self.process:
            pass


class _Pool:
    """Workers stay warm between jobs. Any number of threads may share them."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._idle: list[_Worker] = []
        self._turns = threading.BoundedSemaphore(WORKERS)

    def warm_up(self) -> None:
        self._idle += [_Worker() for _ in range(WORKERS - len(self._idle))]

    def stop(self) -> None:
        while self._idle:
            self._idle.pop().stop()

    @contextmanager
    def lend(self) -> Iterator[_Worker]:
        with self._turns:
            worker = self._take()
            try:
                yield worker
            except BaseException:
                worker.stop()
                raise
            self._idle.append(worker)

    def _take(self) -> _Worker:
        with suppress(IndexError):
            while (worker := self._idle.pop()).process.poll() is not None:
                worker.stop()
            return worker
        return _Worker()


_POOL = _Pool()
atexit.register(_POOL.stop)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_POOL.forget)


def warm_up() -> None:
    """Start the workers now, so that WeasyPrint loads while the dice are rolled."""
    _POOL.warm_up()


def run_job(job: Job) -> Result:
    try:
        with _POOL.lend() as worker:
            answer = worker.do(job)
    except (EOFError, BrokenPipeError, pickle.UnpicklingError) as error:
        raise _stopped(job) from error
    if isinstance(answer, Exception):
        raise answer
    return answer


def _stopped(job: Job) -> UserError:
    if job.own_templates:
        message = f"These templates take too much time or memory to make {job.template}."
        return mistake(message, "Look for a loop that runs on, or use the built-in ones.", job.own_templates.name)
    return mistake("Printing was stopped from outside, perhaps for lack of memory.", "Try again.")
