"""Sharing jobs out among the cores."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import Any

from chasegen.printing.jobs import Job, Result
from chasegen.printing.workers import WORKERS, run_job

Progress = Callable[[Iterable[Any], int], Iterable[Any]]


def results_of(jobs: Iterable[Job], progress: Progress | None, meanwhile: Callable[[], object]) -> list[Result]:
    """Run each job as soon as it is made, and give the results in order. `meanwhile` gets the first idle core."""
    waiting: list[tuple[int, Job]] = []
    threads, cores, tasks = ThreadPoolExecutor(WORKERS), threading.Semaphore(WORKERS), []

    def do_one() -> tuple[int, Result]:
        with cores:
            # The latest first, since a long chase's sheet comes last and takes longest.
            number, job = waiting.pop()
            return number, run_job(job)

    try:
        # The last job waits for the odds, so working them out keeps a core to itself.
        with cores:
            for numbered in enumerate(jobs):
                waiting.append(numbered)
                tasks.append(threads.submit(do_one))
        spare_work, done = threads.submit(meanwhile), as_completed(tasks)
        results = dict(task.result() for task in (progress(done, len(tasks)) if progress else done))
        spare_work.result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
    return [results[number] for number in sorted(results)]
