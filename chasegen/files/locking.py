"""One writer at a time in a folder, whatever became of the last."""

from __future__ import annotations

import platform
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from chasegen.core.errors import mistake

LOCK_FILE = ".chasegen-lock"
_WAIT_SECONDS, _LOOK_SECONDS = 30, 0.25
# A lock is signed at once, and no write takes minutes.
_UNSIGNED_SECONDS, _FOREIGN_SECONDS = 1, 300


class _Held(threading.local):
    def __init__(self) -> None:
        self.folders: set[Path] = set()


_HELD = _Held()


@contextmanager
def lock_on(folder: Path) -> Iterator[None]:
    """Waits for any other run or thread to leave the folder, and keeps them out. A thread may take it twice."""
    if (key := folder.resolve()) in _HELD.folders:
        yield
        return
    # This import takes 0.03 s, and only runs that write need it.
    from filelock import SoftFileLock, Timeout

    lock, deadline = SoftFileLock(folder / LOCK_FILE), time.monotonic() + _WAIT_SECONDS
    while not lock.is_locked:
        _break_if_abandoned(folder / LOCK_FILE)
        try:
            lock.acquire(_LOOK_SECONDS)
        except Timeout as error:
            if time.monotonic() > deadline:
                remedy = f"Wait for it to end. If none is running, delete {LOCK_FILE}."
                in_app = "Wait a few minutes, and try again."
                raise mistake("Another run of chasegen is writing here.", remedy, folder, in_app=in_app) from error
    _HELD.folders.add(key)
    try:
        yield
    finally:
        _HELD.folders.remove(key)
        lock.release()


def _break_if_abandoned(path: Path) -> None:
    """Removes an old lock that is empty or another computer's. filelock itself breaks that of a dead process here."""
    with suppress(OSError):
        found = path.lstat()
        if path.is_file() and platform.node() not in path.read_text("utf-8", "replace").splitlines():
            patience = _FOREIGN_SECONDS if found.st_size else _UNSIGNED_SECONDS
            if time.time() - found.st_mtime > patience and path.lstat().st_mtime == found.st_mtime:
                path.unlink()
