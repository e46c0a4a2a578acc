"""The program itself. Only here, and in `serve`, may a setting of the whole process be changed."""

import gc
import io
import os
import sys

from chasegen.cli import main


def run() -> None:
    # The odds use only small arrays, and starting NumPy's threads takes longer than they save.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Nobody's plug-in has any business here, and looking for them takes time.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # Imports make many objects and no garbage, so collecting during them is wasted time.
    gc.set_threshold(500_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        main(prog_name="chasegen")
    finally:
        _drop_unwritten_output()
        # Looking for garbage on the way out would take 0.1 s.
        gc.freeze()


def _drop_unwritten_output() -> None:
    """Drops what a full disk refused. It has been reported, and Python would try it again on the way out."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


if __name__ == "__main__":
    run()
