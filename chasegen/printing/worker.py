"""What runs inside a worker."""

from __future__ import annotations

import faulthandler
import gc
import os
import pickle
import select
import signal
import sys
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from chasegen.core.errors import UserError, room_remedy
from chasegen.printing.jobs import Job, Result, cannot_use_scratch
from chasegen.printing.templates import as_markdown, as_web_page, blame, compiling_ahead, filled
from chasegen.printing.typesetting import load_weasyprint, typeset

# What a GM's own templates may take: a fixed allowance, and more for each megabyte of the scene's data.
_FILLING_SECONDS, _FILLING_SECONDS_PER_MB = 4, 10
_SETTING_SECONDS, _SETTING_SECONDS_PER_MB = 15, 150
_MEMORY_MB, _MEMORY_MB_PER_MB = 1000, 1000
_OUTPUT_MB, _OUTPUT_MB_PER_MB = 5, 20
_MB = 10**6


def serve(siblings: list[int]) -> None:
    """Answer jobs from standard input until it closes. A copy serves on each socket in `siblings`."""
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    # Ctrl-C then ends a worker without a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Typesetting makes many objects and little garbage, so it is collected between jobs only.
    gc.disable()
    with suppress(UserError):
        load_weasyprint()
    if siblings:
        _multiply(siblings)
    gc.freeze()
    with suppress(EOFError, ConnectionError):
        while True:
            job, tempfile.tempdir = pickle.load(sys.stdin.buffer)
            gc.collect()
            pickle.dump(_answer(job), answers)
            answers.flush()
    # There is nothing to tidy, and the caller may be waiting.
    os._exit(0)


def _multiply(siblings: list[int]) -> None:
    """Fork a copy for each socket, once the templates that they will share are compiled, or a job comes."""
    for _ in compiling_ahead():
        if select.select([sys.stdin, *siblings], [], [], 0)[0]:
            break
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    for socket in siblings:
        if os.fork() == 0:
            os.dup2(socket, 0)
            os.dup2(socket, 1)
            break
    for socket in siblings:
        os.close(socket)


def _answer(job: Job) -> Result | Exception:
    try:
        return _do(job)
    except UserError as error:
        return error
    except Exception as error:
        if isinstance(error, OSError) and room_remedy(error):
            return cannot_use_scratch(error, Path(tempfile.gettempdir()).parent)
        if job.own_templates:
            return blame(error, job.own_templates, job.template)
        return RuntimeError(traceback.format_exc())


def _do(job: Job) -> Result:
    size = len(pickle.dumps(job.content)) / _MB if job.own_templates else 0
    with _limited(job, _FILLING_SECONDS + _FILLING_SECONDS_PER_MB * size, size):
        text = filled(job)
    if job.own_templates and len(text) > (_OUTPUT_MB + _OUTPUT_MB_PER_MB * size) * _MB:
        raise OverflowError(f"it makes over {_OUTPUT_MB} MB of text")
    if job.product in ("html", "md"):
        return Result((as_web_page(text) if job.product == "html" else as_markdown(text)).encode())
    with _limited(job, _SETTING_SECONDS + _SETTING_SECONDS_PER_MB * size, size):
        result = typeset(text, job.bleed, measure_only=job.product == "measured")
    if job.png_dpi and not result.overfull:
        # This import takes 0.03 s, and only an export needs it.
        from chasegen.printing.images import pngs

        result.content, result.pngs = b"", pngs(result.content, job.png_dpi)
    return result


@contextmanager
def _limited(job: Job, seconds: float, size: float) -> Iterator[None]:
    """Limit the time and memory of a GM's own templates. Past the time, the process ends, even inside a library."""
    with ExitStack() as limits:
        if job.own_templates:
            faulthandler.dump_traceback_later(seconds, exit=True)
            limits.callback(faulthandler.cancel_dump_traceback_later)
        # No other system enforces a limit on memory, so there the time limit stands alone.
        if job.own_templates and sys.platform == "linux":
            import resource

            limit = int((_MEMORY_MB + _MEMORY_MB_PER_MB * size) * _MB)
            before, most = resource.getrlimit(resource.RLIMIT_DATA)
            resource.setrlimit(resource.RLIMIT_DATA, (limit if most < 0 else min(limit, most), most))
            limits.callback(resource.setrlimit, resource.RLIMIT_DATA, (before, most))
        yield
