"""Typesetting on two cores. The workers start early, so that WeasyPrint loads while the dice are rolled."""

from __future__ import annotations

import contextlib
import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from chasegen.errors import UserError, mistake
from chasegen.render.typesetting import Job, Proof, load_weasyprint, typeset

WORKERS = 2


def _start_worker() -> None:
    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    # Ctrl-C then ends a worker without a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    gc.disable()
    # The first job reports a missing Pango.
    with contextlib.suppress(UserError):
        load_weasyprint()
    gc.freeze()


def _work(job: Job) -> Proof:
    # Clearing up before a job, not after, spares a short run the wait.
    gc.collect()
    return typeset(job)


class Press:
    """With no workers, jobs are set in this process."""

    def __init__(self, workers: int = 0) -> None:
        self.used = False
        self.pool = ProcessPoolExecutor(workers, initializer=_start_worker) if workers else None
        if self.pool:
            # A pool starts its workers only when it is given something to do.
            self.pool.map(int, range(workers))

    def run(self, jobs: Iterable[Job]) -> Iterator[Proof]:
        """Proofs in the order of the jobs. Each job starts as soon as it has been made."""
        self.used = True
        return self.pool.map(_work, jobs) if self.pool else map(typeset, jobs)

    def __enter__(self) -> Press:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if self.pool:
            # Workers that never had a job may still be loading, and an error should not wait for that.
            for worker in [] if self.used else multiprocessing.active_children():
                worker.terminate()
            self.pool.shutdown(cancel_futures=True)
        if isinstance(error, BrokenProcessPool):
            raise mistake("Printing was stopped from outside, perhaps for lack of memory.", "Try again.") from error
